//! Where each figure is wanted, in a battle that has other ways to win than the usual ones (N42).

use smallvec::SmallVec;

use crate::v2::{FigureId, Finale, Position, Prize, Side, Square, Task};

/// How many steps further a figure will go for the side of the race that matters more.
const PRIORITY: u32 = 3;

/// Whether the Mice can win by carrying Clara off.
#[inline]
pub(crate) fn is_clara_at_stake(position: &Position) -> bool {
    position.is_plain() || (position.is_here(FigureId::CLARA) && position.script().ends_by(Finale::CarriedOff))
}

/// Whether a battle is won in the usual ways and no others, whatever its troops and terrain.
#[inline]
pub(crate) fn has_usual_aims(position: &Position) -> bool {
    let has_goals = || position.script().goals.iter().any(|goal| goal.prize == Prize::Win);
    position.is_plain() || (is_clara_at_stake(position) && !has_goals())
}

/// The open goals that lead to a win: a side's own, then the enemy's.
pub(crate) fn vital_goals(position: &Position, side: Side) -> impl Iterator<Item = usize> {
    position.open_goals(side).chain(position.open_goals(side.other())).filter(|&goal| position.leads_to_win(goal))
}

/// The goals that one side must further or thwart, each with the steps that count against going to it.
pub(crate) struct Errands(SmallVec<[(usize, u32); 4]>);

impl Errands {
    /// A side sees to its own goals first, unless it is well behind.
    pub(crate) fn of(position: &Position, side: Side) -> Self {
        if has_usual_aims(position) {
            return Self(SmallVec::new());
        }
        let is_behind = position.nearness_to_win(side) + 0.2 < position.nearness_to_win(side.other());
        let handicap = |goal: usize| PRIORITY * u32::from((position.script().goals[goal].side == side) == is_behind);
        Self(vital_goals(position, side).map(|goal| (goal, handicap(goal))).collect())
    }

    /// Where a figure is most wanted, and why.
    pub(crate) fn best(&self, position: &Position, id: FigureId) -> Option<(Square, &'static str)> {
        let side = position[id].part.side();
        let steps = |to| position.floor().route_for(side, to).steps(position[id].at);
        let errands = self.0.iter().filter_map(|&(goal, handicap)| {
            let to = position.errand(goal, id)?;
            Some((steps(to) + handicap, to, why(position, side, goal)))
        });
        let clara =
            Some(position[FigureId::CLARA].at).filter(|_| position[id].part.is_troops() && is_clara_at_stake(position));
        let clara = clara.map(|to| (steps(to) + PRIORITY, to, "The battle may be won or lost where {clara} is."));
        errands.chain(clara).min_by_key(|&(steps, ..)| steps).map(|(_, to, why)| (to, why))
    }
}

/// Where a troop goes that no goal wants: at the nearest of the enemy, and a troop before a principal.
pub(crate) fn quarry(position: &Position, id: FigureId, foes: &[Square]) -> Option<Square> {
    let (at, enemy) = (position[id].at, position[id].part.side().other());
    let principals = [FigureId::PRINCE, FigureId::CLARA, FigureId::KING].into_iter().map(|id| position[id]);
    let mut principals =
        principals.filter(|it| it.part.side() == enemy && it.condition.is_standing() && it.at.is_on_floor());
    foes.iter().copied().min_by_key(|&foe| at.straight(foe)).or_else(|| principals.next().map(|it| it.at))
}

/// Whether a side has only to keep its troops on their feet until its time is up.
pub(crate) fn must_lie_low(position: &Position, side: Side) -> bool {
    let is_about_losses = |goal: usize| {
        let goal = &position.script().goals[goal];
        goal.who.len() != 1 && matches!((goal.task, goal.side == side), (Task::Survive, true) | (Task::Defeat, false))
    };
    let counts_losses = |goal: usize| position.script().goals[goal].count > 0;
    position.script().wins_at_dawn(position.settings()) == Some(side)
        && !is_clara_at_stake(position)
        && vital_goals(position, side).all(is_about_losses)
        && vital_goals(position, side).any(counts_losses)
}

/// Why a side should attend to a goal, as a sentence for [`crate::v2::Names::say`].
pub(crate) fn why(position: &Position, side: Side, goal: usize) -> &'static str {
    let goal = &position.script().goals[goal];
    match (goal.task, goal.side == side) {
        (Task::Reach, true) => "Make for the place that you must reach.",
        (Task::Hold, true) => "Get into the place that you must hold, and clear the enemy out of it.",
        (Task::Hold, false) => "One fighter in the place that the enemy must hold will spoil it.",
        (Task::Escort, true) => "Keep together, and press on to the end of the journey.",
        (Task::Reach | Task::Escort, false) => "Catch the enemy before they get where they are going.",
        (Task::Fetch, true) => "Go for what you must fetch, and guard whoever carries it.",
        (Task::Fetch, false) => "Keep the enemy from what they must fetch: a bearer who is beaten drops it.",
        (Task::Survive, true) | (Task::Defeat, false) => "Stand by whoever must not fall.",
        (Task::Defeat, true) | (Task::Survive, false) => "Gang up on those whom you must beat.",
        (_, true) => "That brings your goal nearer.",
        (_, false) => "That keeps the enemy from their goal.",
    }
}
