//! What a scenario's own procedure lets a player add to an argument (M21).

use crate::{
    wire::{ArgumentId, Fate, Phase, Stage, Who},
    world::{Argument, Mind, Plea, Project, Step},
};

impl Argument {
    pub fn is_unthrown(&self) -> bool {
        !matches!(self.stage, Stage::Settled | Stage::Conflict)
    }
}

impl Mind<'_> {
    /// The players who have an argument on the table or still to make, if this seat has one to give up.
    pub fn may_join(&self) -> Vec<Who> {
        let turn = matches!(self.common.clock.phase, Phase::Moves | Phase::Writing | Phase::Arguing);
        let free = |me: &Who| turn && matches!(self.step(*me), Some(Step::Moving | Step::Ready));
        let Some(me) = self.me.filter(free).filter(|_| self.book.procedure.joint.is_some()) else { return Vec::new() };
        let arguing = |who: Who| self.step(who) != Some(Step::Done) || self.common.live().any(|it| it.by == who);
        self.common.clock.order.iter().copied().filter(|&who| who != me && arguing(who)).collect()
    }

    /// This seat's arguments whose throw a bonus could still help.
    pub fn may_spend(&self) -> Vec<ArgumentId> {
        let Some(me) = self.me.filter(|&me| !me.is_referee() && self.in_play() && self.bonuses(me) > 0) else {
            return Vec::new();
        };
        let helped = |it: &Argument| it.trial(&self.book.procedure).is_none_or(|trial| trial.dice().count > 0);
        let own = self.unsettled().filter(|it| it.by == me && it.is_unthrown() && it.rider.spent < u8::MAX);
        own.filter(|it| helped(it)).map(|it| it.id).collect()
    }

    /// The successes of a project. Secret and open ones are counted apart, so that neither tells of the other.
    pub fn stages_done(&self, of: u32, open: bool) -> u8 {
        let parts = self.common.dockets.iter().filter(|it| self.common.is_open(it.number) == open);
        let stages = parts.filter_map(|it| self.parts(it.number).first());
        stages.filter(|it| it.fate == Some(Fate::Succeeded) && it.rider.project.is_some_and(|it| it.of == of)).count()
            as u8
    }

    /// The unfinished project of this seat's that a new argument carries on, by having its effects, or by having none
    /// and citing it. It comes with the argument that last worked on it.
    pub fn carried_on(&self, plea: &Plea) -> Option<(&Argument, Project)> {
        self.book.procedure.projects?;
        let turn = self.common.clock.turn;
        let own = self.common.dockets.iter().rev().filter(|it| Some(it.by) == self.me && (it.turn > 0 || turn == 0));
        own.filter(|it| self.common.is_open(it.number) != plea.secret).find_map(|docket| {
            let earlier = self.parts(docket.number).first()?;
            let project = earlier.rider.project?;
            let same = if plea.effects.is_empty() {
                plea.cites.contains(&docket.number)
            } else {
                plea.effects == earlier.plea.effects
            };
            let done = self.stages_done(project.of, !plea.secret);
            (same && done < project.stages).then_some((earlier, Project { stage: done + 1, ..project }))
        })
    }
}
