//! The plans that a search chooses among, the likeliest first.

use std::cmp::Reverse;

use parlour_core::{PlayerRng, Sorting};
use rand::{RngExt, seq::IndexedRandom};

use super::{
    Method,
    drills::{CLARA, any_drill, stock_drills},
    plan::Plan,
    search::Search,
};
use crate::v2::{
    FigureId, Liberty, Side, Square,
    players::{
        drill::{Chore, Drill, Goal},
        errands::{Errands, is_clara_at_stake, vital_goals},
        instinct::{Instinct, WEIGHTS, Whim},
        quick::{shot, shot_worth, verdict},
    },
};

/// The doubt for each place down a list of plans that rules of thumb have put in order.
const DOUBT_BY_PLACE: f32 = 0.005;
/// The doubt for each point that instinct scores a plan below its best.
const DOUBT_BY_SCORE: f32 = 0.04;
/// The doubts of a march on a whim and of a drill, beside instinct's own march.
const DOUBT_OF_WHIM: f32 = 0.08;
const DOUBT_OF_DRILL: f32 = 0.3;
/// How closely instinct keeps to its best moves on a whim.
const CARE_ON_A_WHIM: f32 = 2.5;
/// The doubt of a change to a plan that has already won a search.
const DOUBT_OF_CHANGE: f32 = 0.2;

/// Plans that rules of thumb have put in order, each with its doubt.
pub(super) fn in_order(plans: impl IntoIterator<Item = Plan>) -> Vec<(Plan, f32)> {
    plans.into_iter().zip(0_u16..).map(|(plan, place)| (plan, DOUBT_BY_PLACE * f32::from(place))).collect()
}

/// Plans that instinct has scored, the best first, each with its doubt.
fn by_score(plans: impl IntoIterator<Item = (Plan, f32)>) -> Vec<(Plan, f32)> {
    let mut plans: Vec<_> = plans.into_iter().collect();
    plans.order_by(|a, b| b.1.total_cmp(&a.1));
    let best = plans.first().map_or(0.0, |plan| plan.1);
    plans.into_iter().map(|(plan, score)| (plan, DOUBT_BY_SCORE * (best - score).min(8.0))).collect()
}

/// Every square that a principal may end its move in.
pub(super) fn walks(search: &Search<'_>, id: FigureId) -> Vec<(Plan, f32)> {
    let position = search.position;
    let errand = Errands::of(position, search.part.side()).best(position, id);
    let mut squares = position.destinations(id);
    squares.insert(0, position[id].at);
    squares.order_by_cached_key(|&square| Reverse(verdict(position, id, errand, square).0));
    if search.method != Method::Learnt {
        return in_order(squares.into_iter().map(|square| Plan::Walk(id, square)));
    }
    let walks = Instinct::new(&WEIGHTS, 1.0).walks(position, id);
    let mut plans = by_score(walks.into_iter().map(|(square, score)| (Plan::Walk(id, square), score)));
    // What `quick` would do is always looked at, in case instinct is blind to it.
    if let Some(place) = plans.iter().position(|(plan, _)| *plan == Plan::Walk(id, squares[0])).filter(|&at| at > 2) {
        plans[2..=place].rotate_right(1);
    }
    plans
}

/// Every shot that might stun or tempt a Mouse.
pub(super) fn shots(search: &Search<'_>) -> Vec<(Plan, f32)> {
    let position = search.position;
    if search.method == Method::Learnt {
        let shots = Instinct::new(&WEIGHTS, 1.0).shots(position);
        return by_score(shots.into_iter().map(|(action, score)| (Plan::Act(action), score)));
    }
    let mut shots = Vec::new();
    for cannon in position.loaded_cannons() {
        for target in position.floor().layout().squares().filter(|&square| position.in_range(cannon.at, square)) {
            for facing in cannon.facings(target) {
                let worth = shot_worth(position, target, facing);
                shots.extend((worth > 0).then(|| (Reverse(worth), shot(position, cannon, target, facing))));
            }
        }
    }
    shots.order_by_key(|&(worth, _)| worth);
    in_order(shots.into_iter().map(|(_, shot)| Plan::Act(shot)))
}

/// Ways of moving the troops, as many as the search has time for.
pub(super) fn marches(search: &Search<'_>, rng: &mut PlayerRng) -> Vec<(Plan, f32)> {
    let (position, side, count) = (search.position, search.part.side(), search.breadth());
    let (gang, other) = match side {
        Side::Toys => (position.haulers(side), Chore::Abandon),
        Side::Mice => (position.draggers(), Chore::Carry),
    };
    let steps: Vec<Chore> = gang.iter().flat_map(|gang| position.gang_steps(gang)).map(Chore::To).collect();
    let mut goals: Vec<Goal> = vital_goals(position, side).map(|goal| Goal::Errand(Some(goal))).collect();
    goals.extend([Goal::Errand(None), Goal::Errand(None), Goal::Nearest, Goal::Here]);
    goals.extend(is_clara_at_stake(position).then_some(CLARA));
    let made_up = |rng: &mut PlayerRng| {
        let chore = match rng.random_range(0..6) {
            0 => other,
            1 | 2 => steps.choose(rng).copied().unwrap_or(Chore::Usual),
            _ => Chore::Usual,
        };
        let drill = Drill { chore, ..any_drill(rng) };
        let goal = goals.choose(rng).copied().filter(|_| search.method == Method::General);
        Plan::Troops(Drill { goal: goal.unwrap_or(drill.goal), ..drill }, Vec::new())
    };
    let stock: Vec<Drill> = match search.method {
        Method::Learnt => {
            let plan = |place| match place {
                0 => (Plan::Instinct(8.0, Whim::default(), rng.random()), 0.0),
                2 => (Plan::Usual, DOUBT_OF_DRILL * f32::from(position.affairs().clara != Liberty::Captive)),
                _ if place % 5 == 4 => (made_up(rng), DOUBT_OF_DRILL),
                _ => (Plan::Instinct(CARE_ON_A_WHIM, Whim::any(rng), rng.random()), DOUBT_OF_WHIM),
            };
            return (0..count).map(plan).collect();
        }
        Method::General => goals.iter().map(|&goal| Drill::march(goal)).collect(),
        Method::First => stock_drills(side).into(),
    };
    let drills =
        stock.into_iter().map(|drill| Plan::Troops(drill, Vec::new())).chain(std::iter::repeat_with(|| made_up(rng)));
    // Many drills come to the same moves in a small army.
    let count = if search.method == Method::General { 3 * count } else { count };
    in_order([Plan::Usual].into_iter().chain(drills).take(count))
}

/// A march, then others that differ from it in sending one troop, or several together, somewhere else.
pub(super) fn amendments(search: &Search<'_>, march: &Plan, rng: &mut PlayerRng) -> Vec<(Plan, f32)> {
    let position = search.position;
    let (drill, exceptions) = match march {
        Plan::Troops(drill, exceptions) => (*drill, exceptions.as_slice()),
        _ => (Drill::ERRANDS, &[][..]),
    };
    let movers = position.ids(search.part).filter(|&id| position.can_move(id));
    let choices: Vec<(FigureId, Vec<Square>)> =
        movers.map(|id| (id, position.destinations(id).into_iter().chain([position[id].at]).collect())).collect();
    let amended = || {
        let (first, squares) = choices.choose(rng)?;
        let (to, company) = (*squares.choose(rng)?, rng.random_range(0..3));
        let joins = |(id, squares): &&(FigureId, Vec<Square>)| match company {
            0 => id == first,
            1 => position[*id].at == position[*first].at && squares.contains(&to),
            _ => squares.contains(&to),
        };
        let mut sent: Vec<_> = choices.iter().filter(joins).map(|&(id, _)| (id, to)).collect();
        let others: Vec<_> = exceptions.iter().filter(|(id, _)| !sent.contains(&(*id, to))).collect();
        sent.extend(others);
        Some((Plan::Troops(drill, sent), DOUBT_OF_CHANGE))
    };
    [(march.clone(), 0.0)].into_iter().chain(std::iter::from_fn(amended).take(3 * search.breadth())).collect()
}
