//! Joint arguments, bonuses, projects and saving arguments (M21).

use parlour_core::{Audience, Sorting};

use super::Play;
use crate::v2::{
    check::{Checked, Deed, illegal, malformed, untimely},
    wire::{Adjustment, ArgumentId, Effect, Ruling, Stage, Who},
    world::{Argument, Change, Circle, Conflict, Happened, Key, News, Project, Ruled, Sort},
};

impl Play<'_> {
    pub(super) fn set_pledges(&mut self, pledges: Vec<(Who, Who)>) {
        if pledges != self.private(Who::REFEREE).pledges {
            self.tell([Who::REFEREE], Happened::Pledges(pledges));
        }
    }

    /// Gives a new argument its partners, its project and those who may save against it.
    pub(super) fn add_riders(&mut self, argument: &mut Argument) {
        let pledges = self.private(Who::REFEREE).pledges.iter().copied();
        let (theirs, rest): (Vec<_>, Vec<_>) = pledges.partition(|pledge| pledge.1 == argument.by);
        self.set_pledges(rest);
        argument.rider.partners = theirs.into_iter().map(|pledge| pledge.0).collect();
        argument.rider.partners.order();
        argument.rider.partners.dedup();
        if let Some((earlier, project)) = self.mind(argument.by).carried_on(&argument.plea) {
            (argument.plea.effects, argument.rider.project) = (earlier.plea.effects.clone(), Some(project));
        }
        argument.rider.saves = self.truth().savers(argument);
    }

    /// Gives an argument other effects. Those who may save against it follow, unless the referee has named them.
    pub(super) fn set_effects(&self, argument: &mut Argument, effects: Vec<Effect<Key>>) {
        let named = argument.rider.saves != self.truth().savers(argument);
        argument.plea.effects = effects;
        if !named {
            argument.rider.saves = self.truth().savers(argument);
        }
    }

    /// A ruling that is taken back restores its argument whole, and would drop what a player has added since.
    fn build_on(&mut self, id: ArgumentId) {
        if self.state.last_ruling.as_ref().is_some_and(|last| matches!(&last.ruled, Ruled::Judged(it) if it.id == id)) {
            self.forget_ruling();
        }
    }

    pub(super) fn join(&mut self, by: Who, with: Who) -> Checked<()> {
        self.require(self.game.book.procedure.joint.is_some(), "M21", "This scenario has no joint arguments.")?;
        if !self.mind(by).may_join().contains(&with) {
            return untimely("M21", "You need an argument to give up, and they need one that is not yet settled.");
        }
        let truth = self.truth();
        let open = |it: &&Argument| it.by == with && it.sort == Sort::Main && it.is_unthrown();
        let found = truth.unsettled().filter(open).find(|it| !it.rider.partners.contains(&by)).map(|it| it.id);
        if let Some(id) = found {
            self.build_on(id);
            self.set_argument(id, |argument| argument.rider.partners.push(by));
        } else {
            self.set_pledges(self.private(Who::REFEREE).pledges.iter().copied().chain([(by, with)]).collect());
        }
        self.use_argument(by);
        let circle = if self.game.book.settings.by_the_turn() { Circle::Only(vec![by, with]) } else { Circle::All };
        self.report(&circle, News::Backed(by, with));
        Ok(())
    }

    pub(super) fn spend(&mut self, by: Who, id: ArgumentId) -> Checked<()> {
        if !self.mind(by).may_spend().contains(&id) {
            return illegal("M21", "You need a bonus, and an argument of your own whose dice are not yet thrown.");
        }
        self.build_on(id);
        self.pay(by, -1);
        self.set_argument(id, |argument| argument.rider.spent += 1);
        self.report_on(id, News::Spent(id));
        Ok(())
    }

    /// Changes a player's bonuses in everyone's sight, and as no ruling.
    pub(super) fn pay(&mut self, who: Who, by: i32) {
        if by != 0 {
            let change = Change::Bonus(Key(self.count()), who, by);
            self.emit(Audience::All, Happened::Shown(vec![change]));
        }
    }

    /// Gives what a throw has earned. A secret earns nothing, since the count would tell how it went.
    pub(super) fn reward(&mut self, argument: &Argument) {
        let (procedure, number) = (&self.game.book.procedure, argument.id.number);
        let (Some(bonus), Some(trial), Some(roll)) =
            (&procedure.bonus, argument.trial(procedure), argument.rolls.last())
        else {
            return;
        };
        let earned = trial.upshots(&roll.faces).iter().map(|it| it.earns).sum::<i32>();
        let (earned, held) =
            (earned + i32::from(bonus.on_failure && !roll.passed), self.mind(argument.by).bonuses(argument.by));
        let earned = (held + earned).clamp(0, bonus.most) - held;
        let hidden = self.state.common.docket(number).is_some_and(|docket| docket.secret);
        if earned != 0 && !hidden && !argument.by.is_referee() {
            let (circle, change) = (self.readers(number), Change::Bonus(Key(self.count()), argument.by, earned));
            self.carry_out(&circle, argument.by, vec![Deed::Change(change)], (circle != Circle::All).then_some(number));
        }
    }

    pub(super) fn adjust(&mut self, wish: &Adjustment) -> Checked<()> {
        let Some(rung) = wish.rung else {
            return if wish.ruling.is_some() {
                malformed("rung", "A ruling needs its `rung`.")
            } else {
                self.set_riders(wish)
            };
        };
        if wish.stages.is_some() || wish.partners.is_some() || wish.saves.is_some() {
            self.set_riders(wish)?;
        }
        let (argument, rating) = (Some(wish.argument), Some(self.rating_at(rung)?));
        self.rate(&Ruling { argument, rating, ..wish.ruling.clone().unwrap_or_default() }, Some(rung), false).map(drop)
    }

    fn set_riders(&mut self, wish: &Adjustment) -> Checked<()> {
        let (procedure, truth) = (&self.game.book.procedure, self.truth());
        let before = self.on_desk(Some(wish.argument), Stage::may_reconsider)?;
        self.require(before.sort == Sort::Main, "M21", "Only an argument in its own right can be adjusted.")?;
        let (mut argument, id) = (before.clone(), before.id);
        let others = |field, allowed: bool, people: &[Who]| {
            self.require(allowed, "M21", "This scenario's procedure does not allow that.")?;
            let people = truth.find_people(field, people)?;
            let stranger = people.iter().any(|&who| who == before.by || who.is_referee());
            if stranger { malformed(field, "Name players other than its author.") } else { Ok(people) }
        };
        if let Some(partners) = &wish.partners {
            argument.rider.partners = others("partners", procedure.joint.is_some(), partners)?;
        }
        if let Some(saves) = &wish.saves {
            argument.rider.saves = others("saves", procedure.saving, saves)?;
        }
        if let Some(stages) = wish.stages {
            let begun = before.rider.project.unwrap_or(Project { of: id.number, stage: 1, stages });
            let most = procedure.projects.unwrap_or(1);
            if !(begun.stage..=most).contains(&stages) {
                return malformed("stages", format!("It can take from {} to {most} successes.", begun.stage));
            }
            argument.rider.project = (stages > 1).then_some(Project { stages, ..begun });
        }
        self.store(argument);
        self.report_on(id, News::Adjusted(id));
        self.record_revision(before, "adjusting of");
        Ok(())
    }

    /// Counts a success towards its project, and sets up any saving arguments against it.
    pub(super) fn apply_riders(&mut self, mut winner: Argument) -> Argument {
        let before = winner.clone();
        if let Some(project) = &mut winner.rider.project {
            project.stage = self.truth().stages_done(project.of, self.state.common.is_open(winner.id.number)) + 1;
        }
        if winner.conflict.is_none() && !winner.is_groundwork() && !winner.rider.saves.is_empty() {
            let parties = winner.rider.saves.iter().map(|&who| (who, None)).collect();
            winner.conflict = Some(Conflict { parties, up: 0, passes: 0, saving: true });
        }
        if winner != before {
            self.store(winner.clone());
        }
        winner
    }

    /// No saving argument has succeeded, so the argument does.
    pub(super) fn prevail(&mut self, cause: &Argument) {
        self.withdraw_free_arguments(cause.id.number);
        self.succeed(cause);
        self.close(cause.id.number, None);
    }
}
