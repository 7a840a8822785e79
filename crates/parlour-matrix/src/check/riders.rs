//! What a scenario's own procedure lets a player add to an argument (M21).

use crate::v2::{
    scenario::Condition,
    wire::{ArgumentId, Effect, Fate, Phase, Stage, Who},
    world::{Argument, Key, Mind, Plea, Project, Sort, Step, Topic},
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

    /// The players who get a saving argument if this one succeeds: those whom it is against (M18), and those whose
    /// factions' public objectives it sets back. It goes by what the table sees.
    pub fn savers(&self, argument: &Argument) -> Vec<Who> {
        let effects = &argument.plea.effects;
        if !self.book.procedure.saving || argument.plea.secret || argument.sort != Sort::Main {
            return Vec::new();
        }
        let set_back = |when| {
            let Condition::Track { track: n, at_least, at_most } = when else { return false };
            let (track, now) = (self.track(n), self.seen().track(n, self.track(n)));
            let after = effects.iter().fold(now, |value, effect| match effect {
                Effect::Track { track: id, by } if self.find_track("", id).is_ok_and(|it| it == n) => {
                    value.saturating_add(*by).clamp(track.min, track.max)
                }
                _ => value,
            });
            let short = |value: i32| value.abs_diff(value.max(at_least).min(at_most));
            short(after) > short(now)
        };
        let aimed_at = self.aimed_at(argument.by, effects);
        let hurt = |who: &Who| {
            let mut aims = self.book.aims.iter().filter(|aim| self.faction_id(*who).as_ref() == Some(&aim.owner));
            aimed_at.contains(who) || aims.any(|aim| aim.when.is_some_and(set_back))
        };
        self.common.players.iter().map(|it| it.who).filter(|&who| who != argument.by).filter(hurt).collect()
    }

    /// The successes of a project. Secret and open ones are counted apart, so that neither tells of the other.
    pub fn stages_done(&self, of: u32, open: bool) -> u8 {
        let numbers = self.on(Topic::Project(of)).filter(|&number| self.common.is_open(number) == open);
        let stages = numbers.filter_map(|number| self.parts(number).first());
        stages.filter(|it| it.fate == Some(Fate::Succeeded) && it.rider.project.is_some_and(|it| it.of == of)).count()
            as u8
    }

    /// Whether this seat's unfinished project with these effects, if it has one, is a secret.
    pub fn project_with(&self, effects: &[Effect<Key>]) -> Option<bool> {
        self.book.procedure.projects.filter(|_| !effects.is_empty())?;
        let (text, reasons, cites, under, sealed) = Default::default();
        let plea = Plea { text, secret: false, reasons, cites, effects: effects.to_vec(), under, sealed };
        let (earlier, _) = self.carried_on(&plea).or_else(|| self.carried_on(&Plea { secret: true, ..plea }))?;
        Some(earlier.plea.secret && !earlier.plea.sealed)
    }

    /// The unfinished project of this seat's that a new argument carries on, by having its effects, or by having none
    /// and citing it. It comes with the argument that last worked on it.
    pub fn carried_on(&self, plea: &Plea) -> Option<(&Argument, Project)> {
        self.book.procedure.projects?;
        let turn = self.common.clock.turn;
        let filed = if plea.secret { &self.private.arguments } else { &self.common.arguments };
        let stages = filed.on(Topic::Projects, 0).rev().filter_map(|number| self.common.docket(number));
        let own = stages.filter(|it| Some(it.by) == self.me && (it.turn > 0 || turn == 0));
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
