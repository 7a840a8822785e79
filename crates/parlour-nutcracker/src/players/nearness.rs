//! What the goals of N42 ask of each figure, and how near they are to being met.

use parlour_core::Sorting;
use smallvec::SmallVec;

use crate::v2::{Condition, Deed, Figure, FigureId, Goal, Part, Position, Progress, Side, Square, Task};

/// The most that a goal can seem to be done before it is.
const ALL_BUT: f32 = 0.95;

impl Position {
    /// How near a side is to winning by a goal, from 0 to 1: the mean of the steps on its most advanced way.
    #[doc(hidden)]
    pub fn nearness_to_win(&self, side: Side) -> f32 {
        let mean = |last| {
            self.chain(last).map(|step| self.nearness_to_goal(step)).sum::<f32>() / self.chain(last).count() as f32
        };
        self.winning_goals(side).map(mean).fold(0.0, f32::max)
    }

    /// How near a goal is to being met, from 0 to 1. It rises with each step toward it.
    fn nearness_to_goal(&self, number: usize) -> f32 {
        match self.progress(number) {
            Progress::Met => return 1.0,
            Progress::Failed | Progress::Waiting => return 0.0,
            Progress::Open => {}
        }
        let goal = &self.script.goals[number];
        let done = (self.tally(number) as f32 / goal.needed().max(1) as f32).min(1.0);
        let on_the_way = |count: u16| self.closeness(number, count.into());
        let nearness = match goal.task {
            Task::Reach => on_the_way(goal.count),
            Task::Hold => {
                0.4 * on_the_way(goal.count) + if self.is_held(goal) { 0.15 + 0.45 * done } else { 0.3 * done }
            }
            Task::Escort => on_the_way(1),
            Task::Fetch => match goal.thing.and_then(|thing| self.whereabouts(thing)) {
                Some((at, Some(bearer))) if self[bearer].part.side() == goal.side => {
                    0.4 + 0.6 * self.closeness_of(goal.side, at, &goal.at)
                }
                Some((at, bearer)) => {
                    0.2 * on_the_way(1) + 0.2 * f32::from(bearer.is_none()) * self.closeness_of(goal.side, at, &goal.at)
                }
                None => 0.0,
            },
            Task::Survive => {
                let last = goal.turns.or(self.settings.turn_limit.turns());
                let time = last.map_or(0.0, |last| (self.affairs.turn as f32 / last as f32).min(1.0));
                if goal.count == 0 { time } else { time * done }
            }
            Task::Defeat | Task::Do => done + 0.5 * on_the_way(1) / goal.needed().max(1) as f32,
            Task::Avoid => 1.0 - done,
            Task::Win => 0.0,
        };
        ALL_BUT * nearness.min(1.0)
    }

    /// 1 in one of `places`, falling to 0 for a walk as long as two sides of the board.
    fn closeness_of(&self, side: Side, from: Square, places: &[Square]) -> f32 {
        let (route, layout) = (self.floor.route_for(side, from), self.floor.layout());
        let steps = places.iter().map(|&place| route.steps(place)).min().unwrap_or(0);
        (1.0 - steps as f32 / f32::from(layout.width + layout.height)).max(0.0)
    }

    /// The mean closeness to their errands of the `count` nearest figures that a goal is about.
    fn closeness(&self, number: usize, count: usize) -> f32 {
        let goal = &self.script.goals[number];
        let is_about = |id: &FigureId| match goal.task {
            Task::Reach | Task::Hold | Task::Escort => goal.who.contains(id) && self[*id].condition.is_standing(),
            _ => self[*id].part.side() == goal.side && self.is_at_large(*id),
        };
        let closeness = |id: FigureId| match goal.task {
            Task::Reach | Task::Hold | Task::Escort => Some(self.closeness_of(goal.side, self[id].at, &goal.at)),
            _ => Some(self.closeness_of(goal.side, self[id].at, &[self.errand(number, id)?])),
        };
        let figures = (0..self.figures.len() as u16).map(FigureId);
        let mut all: SmallVec<[f32; 32]> = figures.filter(is_about).filter_map(closeness).collect();
        all.order_by(|a, b| b.total_cmp(a));
        all.iter().take(count).sum::<f32>() / count.max(1) as f32
    }

    /// Where a figure should make for: to further a goal of its own side, or to thwart one of the enemy's.
    #[doc(hidden)]
    pub fn errand(&self, number: usize, id: FigureId) -> Option<Square> {
        let (goal, side) = (self.script.goals.get(number)?, self[id].part.side());
        let route = self.floor.route_for(side, self[id].at);
        let place = || route.nearest(goal.at.iter().copied());
        let nearest_of = |test: &dyn Fn(FigureId) -> bool| {
            let about =
                goal.who.iter().filter(|&&other| other != id && self[other].condition.is_standing() && test(other));
            route.nearest(about.map(|&other| self[other].at).filter(|at| at.is_on_floor()))
        };
        let (is_ours, is_named) = (side == goal.side, goal.who.contains(&id));
        let needs_mending = || self.is_prince_broken() && goal.who.contains(&FigureId::PRINCE);
        match goal.task {
            _ if is_ours && id == FigureId::CLARA && needs_mending() => Some(self[FigureId::PRINCE].at),
            Task::Reach | Task::Hold if is_ours && is_named => place(),
            Task::Escort if is_ours && (is_named || self.is_escort(id)) => place(),
            Task::Fetch => match self.whereabouts(goal.thing?)? {
                (_, Some(bearer)) if bearer == id => place().filter(|_| is_ours),
                (at, _) => Some(at).filter(|at| at.is_on_floor()),
            },
            // Clara fights nobody, and so has no part in the rest but what she alone can do.
            _ if id == FigureId::CLARA && goal.task != Task::Do => None,
            Task::Hold => place(),
            Task::Reach | Task::Escort => nearest_of(&|_| true).or_else(place),
            Task::Survive => nearest_of(&|_| !is_ours || goal.who.len() == 1).filter(|_| goal.count > 0),
            Task::Defeat if is_ours => nearest_of(&|foe| self.plot.beaten.binary_search(&foe).is_err()),
            Task::Defeat => nearest_of(&|_| goal.who.len() == 1),
            Task::Do if is_ours => self.scene_of(goal, id),
            Task::Avoid if !is_ours => self.scene_of(goal, id),
            Task::Do | Task::Avoid | Task::Win => None,
        }
    }

    /// Where a figure must be to help with a goal's deed.
    fn scene_of(&self, goal: &Goal, id: FigureId) -> Option<Square> {
        let (part, side) = (self[id].part, self[id].part.side());
        let route = self.floor.route_for(side, self[id].at);
        let nearest = |part, test: fn(&Figure) -> bool| {
            route.nearest(self.those(part, |other| test(other) && other.at.is_on_floor()).map(|other| self[other].at))
        };
        let cannon = |owner| {
            route.nearest(
                self.cannons()
                    .filter(|cannon| cannon.owner == owner && cannon.at.is_on_floor())
                    .map(|cannon| cannon.at),
            )
        };
        let is_here = |figure: &Figure| figure.condition != Condition::Gone;
        match (goal.deed?, part) {
            (Deed::HelpUp, Part::Clara | Part::Prince) => {
                nearest(Part::Soldiers, |soldier| soldier.condition == Condition::Fallen)
            }
            (Deed::ThrowShoe, Part::Clara) | (Deed::SavePrince, Part::Clara | Part::Soldiers) => {
                nearest(Part::Prince, is_here)
            }
            (_, Part::Clara) => None,
            (Deed::Fire | Deed::Stun, Part::Soldiers) => cannon(side).or_else(|| cannon(side.other())),
            (Deed::TakeCannon, _) => cannon(side.other()),
            (Deed::FreeClara | Deed::CaptureClara, _) => nearest(Part::Clara, is_here),
            (Deed::Rouse, Part::King) => nearest(Part::Mice, |mouse| mouse.condition == Condition::Stunned),
            (Deed::WinDuel | Deed::ThrowShoe | Deed::SavePrince, Part::Prince | Part::King) => {
                nearest(side.other().leader(), is_here)
            }
            (Deed::Beat, Part::Prince | Part::Soldiers | Part::Mice) => {
                nearest(side.other().troops(), |foe| foe.condition.is_standing())
            }
            _ => None,
        }
    }
}
