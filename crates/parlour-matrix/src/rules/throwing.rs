//! The throw (M5), and the contest between an argument and its counter-arguments (M14).

use parlour_core::{Audience, Stop, dice::Throw};

use super::{Play, Played};
use crate::v2::{
    formula::Formula,
    scenario::SecretThrow,
    trial::Trial,
    wire::{ArgumentId, Ask, Fate, Roll, Stage, Who},
    world::{Argument, Card, Change, Happened, Key, Kind, News, Ruled, Sort, Spot},
};

/// After this many rounds of a contest, the earliest argument left stands.
const ROUND_LIMIT: usize = 1000;

impl Play<'_> {
    pub(super) fn throw(&mut self, by: Who, id: Option<ArgumentId>) -> Played {
        let about = |ask| if let Ask::Throw { argument } = ask { Some(argument) } else { None };
        let id = self.asked_about(by, id, ("M5", "throw"), about)?.id;
        self.throw_for(id)
    }

    pub(super) fn throw_for(&mut self, id: ArgumentId) -> Played {
        let mut rivals = self.parts(id.number);
        rivals.retain(|part| part.stage == Stage::Throwing);
        let winner = self.contest(&mut rivals)?;
        rivals.iter().for_each(|rival| self.store(rival.clone()));
        let winner = winner.map(|n| rivals.remove(n));
        self.conclude(id, winner, &rivals, None);
        Ok(())
    }

    /// Settles an argument and those thrown against it. `faces` are dice that the table saw, and that decided nothing.
    pub(super) fn conclude(
        &mut self,
        id: ArgumentId,
        winner: Option<Argument>,
        rivals: &[Argument],
        faces: Option<Vec<u8>>,
    ) {
        rivals.iter().for_each(|loser| self.settle(loser.id, Fate::Failed));

        self.remedy = Default::default();
        let winner = winner.map(|winner| self.apply_riders(winner));
        winner.iter().chain(rivals).for_each(|thrown| self.reward(thrown));
        match (winner, rivals.first().map(|loser| loser.sort)) {
            (Some(winner), _) if winner.conflict.is_some() => self.open_conflict(&winner),
            (Some(winner), _) => {
                self.succeed(&winner);
                if let Sort::Free(_) = winner.sort {
                    self.settle(ArgumentId::main(id.number), Fate::Fought);
                }
                self.close(id.number, faces.filter(|_| id.part == 0));
            }
            (None, Some(Sort::Free(_))) => self.next_party(id.number, false),
            (None, _) => self.close(id.number, None),
        }
        self.record(Ruled::Thrown(id), self.readers(id.number), format!("the result of argument {}", id.number));
    }

    /// Throws until one argument stands or none can. One alone gets a single throw.
    fn contest(&mut self, rivals: &mut [Argument]) -> Result<Option<usize>, Stop> {
        let chance = |rival: &Argument| rival.trial(&self.game.book.procedure).map_or(0.0, Trial::chance);
        let chances: Vec<f64> = rivals.iter().map(chance).collect();
        let mut left: Vec<usize> = (0..rivals.len()).collect();
        for round in 0..ROUND_LIMIT {
            if round > 0 {
                self.report_on(rivals[0].id, News::ThrowAgain);
            }
            let mut passed = Vec::new();
            for &n in &left {
                passed.extend(self.roll(&mut rivals[n])?.then_some(n));
            }
            if passed.is_empty() && (left.len() == 1 || left.iter().all(|&n| chances[n] == 0.0)) {
                return Ok(None);
            } else if !passed.is_empty() {
                left = passed;
            }
            if left.len() == 1 || left.iter().all(|&n| chances[n] == 1.0) {
                break;
            }
        }
        Ok(left.into_iter().find(|&n| chances[n] > 0.0))
    }

    pub(super) fn cast(&mut self, argument: &Argument, dice: Formula) -> Result<Vec<u8>, Stop> {
        let (id, count, sides) = (argument.id, usize::from(dice.count), dice.sides);
        let shown = id.part == 0 && !argument.plea.sealed && self.game.book.settings.secret_throw == SecretThrow::Open;
        let audience = if shown { Audience::All } else { self.audience(&self.readers(id.number)) };
        let absent =
            self.by_proxy || self.state.common.player(argument.by).is_some_and(|player| player.away || player.in_room);
        let by = self.game.book.role(if absent { Who::REFEREE } else { argument.by });
        let mut faces = vec![0; count];
        if count > 0 {
            self.dice.throw(Throw { by, purpose: format_args!("argument {id}"), sides, audience }, &mut faces)?;
        }
        Ok(faces)
    }

    fn roll(&mut self, argument: &mut Argument) -> Result<bool, Stop> {
        let Some(trial) = argument.trial(&self.game.book.procedure) else { return Ok(false) };
        let (id, faces) = (argument.id, self.cast(argument, trial.dice())?);
        let passed = trial.spare(&faces) >= 0;
        if !faces.is_empty() {
            self.report_on(id, News::Thrown { id, faces: faces.clone(), passed });
        }
        argument.rolls.push(Roll { faces, passed });
        Ok(passed)
    }

    pub(super) fn settle(&mut self, id: ArgumentId, fate: Fate) {
        self.set_argument(id, |argument| {
            (argument.stage, argument.fate) = (Stage::Settled, Some(fate));
            argument.awaiting.clear();
        });
        self.report_on(id, News::Settled(id));
        self.read_out(id);
    }

    /// Ends a numbered argument. Only now does the table see a secret's die and card, so that a
    /// conflict fought over it takes no time that an outsider can count (M10a).
    pub(super) fn close(&mut self, number: u32, faces: Option<Vec<u8>>) {
        let Some(docket) = self.state.common.docket(number).cloned() else { return };
        let shown = docket.secret && self.game.book.settings.secret_throw == SecretThrow::Open;
        let roll = self.parts(number).first().and_then(|main| main.rolls.last().cloned()).filter(|_| shown);
        let faces = faces.or(roll.map(|roll| roll.faces)).unwrap_or_default();
        self.set_docket(number, |it| (it.live, it.faces) = (false, faces));
        if !docket.secret {
            return;
        }
        if self.truth().secret_card(number).is_none() {
            let (key, name) = (Key(self.count()), format!("Secret {number}").into());
            let card = Change::Card(key, Card::new(Kind::Secret(number), name, Default::default(), None));
            let under = self.parts(number).first().and_then(|main| main.plea.under);
            self.set_docket(number, |docket| docket.under = under);
            let lies = under.map(|under| match self.state.common.board.kind(under) {
                Some(Kind::Character) => Change::Knows(under, key, true),
                _ => Change::at(key, Spot::At(under)),
            });
            self.emit(Audience::All, Happened::Shown([card].into_iter().chain(lies).collect()));
        }
        self.announce(News::CardLaid(number));
    }
}
