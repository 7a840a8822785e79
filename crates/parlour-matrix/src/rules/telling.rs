//! Saying what happened (M5): narration, an outcome in the referee's words, and what needs no throw.

use parlour_core::Audience;

use super::{Play, Played};
use crate::v2::{
    check::{Checked, illegal, line, untimely, words},
    scenario::SecretThrow,
    wire::{ArgumentId, Effect, Fate, LIMITS, Margin, Narrations, Ruling, Stage, Who},
    world::{Argument, Circle, Happened, Mind, News, Ruled},
};

impl Play<'_> {
    pub(super) fn foretell(&mut self, ruling: &Ruling, lines: &Narrations, colour: bool) -> Checked<()> {
        let read = |field, text| line(field, text, LIMITS.line);
        let lines = Narrations {
            success: read("success", &lines.success)?,
            triumph: read("triumph", &lines.triumph)?,
            failure: read("failure", &lines.failure)?,
            near_miss: read("near_miss", &lines.near_miss)?,
            in_vain: read("in_vain", &lines.in_vain)?,
        };
        let id = self.rate(ruling, None, colour)?;
        self.tell([Who::REFEREE], Happened::Foretold(id, Some(Box::new(lines))));
        Ok(())
    }

    pub(super) fn drop_narrations(&mut self, id: ArgumentId) -> Option<Narrations> {
        let lines = self.private(Who::REFEREE).foretold.iter().find(|it| it.0 == id)?.1.clone();
        self.tell([Who::REFEREE], Happened::Foretold(id, None));
        Some(lines)
    }

    /// Reads out the sentence that the referee had ready for the way that an argument has gone.
    pub(super) fn read_out(&mut self, id: ArgumentId) {
        let (Some(lines), Ok(argument)) = (self.drop_narrations(id), self.argument(id)) else { return };
        let narration = match (argument.fate, argument.margin(&self.game.book.procedure)) {
            (Some(Fate::Succeeded), Some(Margin::YesAnd)) => lines.triumph.or(lines.success),
            (Some(Fate::Succeeded), _) => lines.success,
            (Some(Fate::Failed), Some(Margin::NoBut)) => lines.near_miss.or(lines.failure),
            (Some(Fate::Failed), _) => lines.failure,
            (Some(Fate::Discovered | Fate::Lapsed), _) => lines.in_vain,
            _ => None,
        };
        if narration.is_some() {
            self.set_argument(id, |argument| argument.told.narration = narration);
            self.report_on(id, News::Narrated(id));
        }
    }

    /// An argument succeeds with no throw, and any that were to be thrown against it fail.
    pub(super) fn allow(&mut self, id: Option<ArgumentId>) -> Played {
        let mut winner = self.on_desk(id, Stage::may_reconsider)?;
        let id = winner.id;
        (winner.told.allowed, winner.test, winner.conflict) = (true, None, None);
        // The table sees a die for every secret, or it would know how this one ended.
        let mut faces = Vec::new();
        if winner.plea.secret
            && !winner.plea.sealed
            && id.part == 0
            && self.game.book.settings.secret_throw == SecretThrow::Open
        {
            faces = self.cast(&winner, self.game.book.usual_dice())?;
        }
        self.store(winner.clone());
        self.report_on(id, News::Allowed(id));
        let mut rivals = self.parts(id.number);
        rivals.retain(|it| it.id != id && !matches!(it.stage, Stage::Settled | Stage::Conflict));
        self.conclude(id, Some(winner), &rivals, Some(faces));
        Ok(())
    }

    /// The referee's words become the fact, and any effects happen as well, in sight of the argument's readers.
    pub(super) fn tell_outcome(&mut self, id: ArgumentId, text: &str, effects: &[Effect]) -> Checked<()> {
        let (number, truth) = (id.number, self.truth());
        let main = self.argument(ArgumentId::main(number))?;
        if truth.common.docket(number).is_some_and(|docket| docket.live) {
            return untimely("M5", format!("Argument {number} is not settled yet."));
        }
        let decisive = |it: &&Argument| matches!(it.fate, Some(Fate::Succeeded | Fate::Struck));
        let before = truth.parts(number).iter().find(decisive).cloned().unwrap_or(main);
        match before.fate {
            Some(Fate::Withdrawn) => {
                return illegal("M5", format!("Argument {number} was withdrawn, and has no outcome."));
            }
            Some(Fate::Struck) => return illegal("M11", format!("Fact {number} has been struck out.")),
            _ => {}
        }
        let (text, effects) = (words("text", text, LIMITS.text)?, truth.read_effects(effects)?);
        let room = before.told.effects.len() + effects.len() <= LIMITS.list;
        self.require(room, "M5", &format!("An outcome has at most {} effects.", LIMITS.list))?;
        let plan = Mind { me: Some(before.by), ..truth }.decree(&effects, self.state.counter)?;

        let (mut argument, circle) = (before.clone(), self.readers(number));
        argument.told.text = Some(text);
        argument.told.effects.extend(effects.iter().cloned());
        self.remedy = Default::default();
        self.emit(Audience::NOBODY, Happened::Counter(plan.counter));
        self.introduce(&circle, effects.iter().flat_map(Effect::cards));
        self.store(argument);
        self.report(&circle, News::Outcome(before.id));
        self.carry_out(&circle, before.by, plan.deeds, (circle != Circle::All).then_some(number));
        self.record(Ruled::Judged(Box::new(before)), circle, format!("the outcome of argument {number}"));
        Ok(())
    }
}
