//! N42: judging a scenario's goals.

use parlour_core::{Sink, dice::Dice};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::Referee;
use crate::v2::{Event, FigureId, Finale, Goal, Liberty, News, Position, Prize, Side, Square, Task};

/// How a goal stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Progress {
    /// Another must be met first.
    Waiting,
    /// It can be met now.
    Open,
    /// It has been met.
    Met,
    /// It is too late for it.
    Failed,
}

impl Position {
    /// How one of the script's goals stands.
    ///
    /// # Panics
    /// If there is no such goal.
    pub fn progress(&self, number: usize) -> Progress {
        let goal = &self.script.goals[number];
        let last_turn = goal.turns.filter(|_| goal.task == Task::Survive).or(goal.by_turn);
        let is_spoilt = goal.task == Task::Avoid && self.tally(number) >= goal.count.into();
        if self.plot.goals[number].met {
            Progress::Met
        } else if is_spoilt || last_turn.is_some_and(|last| self.affairs.turn > last) {
            Progress::Failed
        } else {
            match goal.after.map(|after| self.progress(after)) {
                None | Some(Progress::Met) => Progress::Open,
                Some(Progress::Failed) => Progress::Failed,
                Some(Progress::Open | Progress::Waiting) => Progress::Waiting,
            }
        }
    }

    /// The goals that a side can meet now, by their places in the script.
    pub fn open_goals(&self, side: Side) -> impl Iterator<Item = usize> + Clone {
        let is_open =
            move |&number: &usize| self.script.goals[number].side == side && self.progress(number) == Progress::Open;
        (0..self.script.goals.len()).filter(is_open)
    }

    /// A goal, then the one that it waits for, and so on.
    pub(crate) fn chain(&self, number: usize) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(Some(number), |&number| self.script.goals[number].after)
    }

    /// The goals that would win for a side, and have not failed.
    pub(crate) fn winning_goals(&self, side: Side) -> impl Iterator<Item = usize> {
        let wins = move |&number: &usize| {
            let goal = &self.script.goals[number];
            (goal.side, goal.prize) == (side, Prize::Win) && self.progress(number) != Progress::Failed
        };
        (0..self.script.goals.len()).filter(wins)
    }

    /// Whether a goal wins for its side, or is waited for by one that does.
    pub(crate) fn leads_to_win(&self, number: usize) -> bool {
        let Some(goal) = self.script.goals.get(number) else { return false };
        self.winning_goals(goal.side).any(|last| self.chain(last).any(|step| step == number))
    }

    /// The stars that a side has earned, which it keeps only by winning.
    pub fn stars(&self, side: Side) -> usize {
        let lost = self.affairs.ending.is_some_and(|ending| ending.winner != Some(side));
        let goals = self.script.goals.iter().zip(&self.plot.goals);
        goals.filter(|(goal, headway)| !lost && headway.met && (goal.side, goal.prize) == (side, Prize::Star)).count()
    }

    /// What has been done toward a goal, in the units of [`Goal::needed`].
    pub(crate) fn tally(&self, number: usize) -> u32 {
        let goal = &self.script.goals[number];
        let those = |test: &dyn Fn(FigureId) -> bool| goal.who.iter().filter(|&&id| test(id)).count() as u32;
        let times = |side| goal.deed.map_or(0, |deed| self.times(side, deed).into());
        match goal.task {
            Task::Reach => those(&|id| self.is_at_large(id) && goal.at.contains(&self[id].at)),
            Task::Hold => self.plot.goals[number].held,
            Task::Escort => those(&|id| self.is_escorted(goal, id)),
            Task::Fetch => self.is_fetched(goal).into(),
            Task::Survive => those(&|id| self.is_at_large(id)),
            Task::Defeat => those(&|id| self.plot.beaten.binary_search(&id).is_ok()),
            Task::Do => times(goal.side),
            Task::Avoid => times(goal.side.other()),
            Task::Win => self.affairs.ending.is_some_and(|ending| ending.winner == Some(goal.side)).into(),
        }
    }

    /// The Mice escort Clara only as their captive.
    fn is_escorted(&self, goal: &Goal, id: FigureId) -> bool {
        let at = self[id].at;
        let is_ours = self[id].part.side() == goal.side;
        let in_hand = if is_ours { self.is_at_large(id) } else { self.affairs.clara == Liberty::Captive };
        let guards = || {
            let near: u16 = at
                .adjacent()
                .into_iter()
                .chain([at])
                .filter(|&square| self.floor.is_open(square))
                .map(|square| self.fighters(goal.side, square))
                .sum();
            near - u16::from(is_ours && self.is_fighter(id))
        };
        in_hand && at.is_on_floor() && goal.at.contains(&at) && guards() >= goal.count
    }

    pub(super) fn is_fighter(&self, id: FigureId) -> bool {
        self[id].condition.is_standing() && id != FigureId::CLARA && id != FigureId::KING
    }

    fn is_fetched(&self, goal: &Goal) -> bool {
        let Some((at, Some(bearer))) = goal.thing.and_then(|thing| self.whereabouts(thing)) else { return false };
        self[bearer].part.side() == goal.side && (goal.at.is_empty() || goal.at.contains(&at))
    }

    /// Whether a goal's place has enough of its side's fighters in it, and none of the enemy's.
    pub(crate) fn is_held(&self, goal: &Goal) -> bool {
        let holders = goal.who.iter().filter(|&&id| self.is_fighter(id) && goal.at.contains(&self[id].at));
        let is_contested = |&square: &Square| self.fighters(goal.side.other(), square) > 0;
        holders.count() >= goal.count.into() && !goal.at.iter().any(is_contested)
    }

    /// Whether an open goal is met at this moment.
    fn meets(&self, number: usize, at_turns_end: bool) -> bool {
        let (goal, is_over) = (&self.script.goals[number], self.affairs.ending.is_some());
        let is_time = match (goal.task, goal.turns) {
            (Task::Avoid, _) => return is_over,
            (Task::Survive, None) if goal.prize == Prize::Star => is_over,
            (Task::Survive, turns) => {
                at_turns_end && turns.or(self.settings.turn_limit.turns()).is_some_and(|last| self.affairs.turn >= last)
            }
            _ => true,
        };
        is_time && self.tally(number) >= goal.needed()
    }
}

impl Goal {
    /// How many figures, turns or deeds meet it; for `avoid`, how many spoil it.
    pub fn needed(&self) -> u32 {
        match self.task {
            Task::Hold => self.turns.unwrap_or(1),
            Task::Escort | Task::Fetch | Task::Win => 1,
            Task::Reach | Task::Survive | Task::Defeat | Task::Do | Task::Avoid => self.count.into(),
        }
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    /// Sees to the things and the goals, after each action, step and stage of a combat.
    #[inline]
    pub(super) fn watch_plot(&mut self) {
        if !self.position.is_plain() && self.position.affairs.ending.is_none() {
            self.watch_things();
            self.judge(false);
        }
    }

    /// Counts another turn for each place that is held, and judges the goals that wait for a turn's end.
    pub(super) fn judge_turn(&mut self) {
        for goal in 0..self.position.plot.goals.len() {
            let position = &mut *self.position;
            if position.script.goals[goal].task == Task::Hold && position.progress(goal) == Progress::Open {
                let before = position.plot.goals[goal].held;
                let turns = if position.is_held(&position.script.goals[goal]) { before.saturating_add(1) } else { 0 };
                position.plot.goals[goal].held = turns;
                if turns != before {
                    self.announce(|| News::Held { goal, turns });
                }
            }
        }
        self.judge(true);
    }

    /// Marks every goal that is met. If several win, the first in the script does.
    fn judge(&mut self, at_turns_end: bool) {
        let mut winner = None;
        for number in 0..self.position.plot.goals.len() {
            let Goal { side, prize, .. } = self.position.script.goals[number];
            if (prize != Prize::Win || winner.is_none())
                && self.mark_if_met(number, at_turns_end)
                && prize == Prize::Win
            {
                winner = Some(side);
            }
        }
        if winner.is_some() {
            self.end(Finale::Goal, winner);
        }
    }

    /// The battle is over, and the winner's stars are judged for the last time.
    pub(super) fn award_stars(&mut self) {
        let winner = self.position.affairs.ending.and_then(|ending| ending.winner);
        for number in 0..self.position.plot.goals.len() {
            let Goal { side, prize, .. } = self.position.script.goals[number];
            if prize != Prize::Win && Some(side) == winner {
                self.mark_if_met(number, false);
            }
        }
    }

    fn mark_if_met(&mut self, goal: usize, at_turns_end: bool) -> bool {
        let is_met = self.position.progress(goal) == Progress::Open && self.position.meets(goal, at_turns_end);
        if is_met {
            self.position.plot.goals[goal].met = true;
            self.announce(|| News::Met { goal });
        }
        is_met
    }
}
