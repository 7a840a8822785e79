//! The plans that a search chooses among, the likeliest first.

use std::cmp::Reverse;

use parlour_core::{PlayerRng, Sink};
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    Action, Event, FigureId, Position, Side, Square,
    players::{
        Hand, Player,
        drill::{Chore, Drill, Goal},
        quick::{Quick, cheese_worth, verdict},
    },
};

/// One way for one part to play one step.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Plan {
    /// Whatever `quick` would do.
    Usual,
    /// A principal goes to a square, or stays in it.
    Walk(FigureId, Square),
    /// The troops follow a drill.
    Troops(Drill),
    /// A shot, a rousing or a rally.
    Act(Action),
}

impl Plan {
    /// Makes the plan's moves, and gives the action that follows them.
    pub(super) fn play<S: Sink<Event>>(&self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        match *self {
            Self::Usual => return Quick.play(hand, rng),
            Self::Act(ref action) => return action.clone(),
            Self::Troops(drill) => drill.carry_out(hand),
            Self::Walk(id, to) => {
                hand.walk(id, to);
            }
        }
        Action::Next {}
    }

    /// Its point, as a sentence for [`crate::Names::say`], unless it gives its own or does nothing.
    pub(super) fn why(&self, position: &Position, side: Side) -> Option<&'static str> {
        match *self {
            Self::Usual => None,
            Self::Walk(FigureId::KING, to) if position.leader(Side::Toys).is_some_and(|prince| prince.touches(to)) => {
                Some("A duel with {prince} is the best chance that {king} has.")
            }
            Self::Walk(id, to) => (to != position[id].at).then(|| verdict(position, id, to).1),
            Self::Troops(drill) => Some(drill.why(position, side)),
            Self::Act(Action::Fire { .. }) => Some("Cheese there will do the most to hold up the {mice}."),
            Self::Act(_) => Some("Every {mouse} back in the fight counts."),
        }
    }
}

/// Every square that a principal may end its move in.
pub(super) fn walks(position: &Position, id: FigureId) -> Vec<Plan> {
    let mut squares = position.destinations(id);
    squares.insert(0, position[id].at);
    squares.sort_by_cached_key(|&square| Reverse(verdict(position, id, square).0));
    squares.into_iter().map(|square| Plan::Walk(id, square)).collect()
}

/// Every shot, from every facing, that might stun or tempt a Mouse.
pub(super) fn shots(position: &Position) -> Vec<Plan> {
    let Ok(cannon) = position.check_loaded() else { return Vec::new() };
    let mut shots = Vec::new();
    for target in position.floor().layout().squares().filter(|&square| position.in_range(cannon.at, square)) {
        for facing in cannon.facings(target) {
            let landings = (1..=6).filter_map(|face| position.landing(target, facing, face));
            let worth: i32 = landings.map(|square| cheese_worth(position, square)).sum();
            shots.extend((worth > 0).then_some((Reverse(worth), target, facing)));
        }
    }
    shots.sort_by_key(|&(worth, target, _)| (worth, target));
    shots.into_iter().map(|(_, target, facing)| Plan::Act(Action::Fire { target, facing: Some(facing) })).collect()
}

const CLARA: Goal = Goal::Figure(FigureId::CLARA);

const fn drill(goal: Goal, ring: u32, zeal: i32, prudence: i32, huddle: i32, guards: usize) -> Drill {
    Drill { goal, ring, zeal, prudence, huddle, guards, chore: Chore::Usual }
}

/// The drills that are always worth trying.
pub(super) const fn stock_drills(side: Side) -> &'static [Drill] {
    const TOYS: &[Drill] = &[
        drill(Goal::Nearest, 0, 4, 4, 2, 0),
        drill(CLARA, 0, 0, 0, 0, 0),
        drill(CLARA, 1, 2, 5, 2, 2),
        drill(Goal::Door, 0, 4, 2, 1, 0),
        drill(CLARA, 1, -25, 3, 1, 3),
        drill(Goal::Front, 0, 6, 3, 1, 2),
    ];
    const MICE: &[Drill] = &[
        drill(CLARA, 0, 4, 4, 2, 0),
        drill(Goal::Nearest, 0, 4, 4, 2, 0),
        drill(CLARA, 0, -25, 5, 2, 0),
        drill(CLARA, 2, 0, 2, -4, 0),
        drill(Goal::Cannon, 0, 4, 2, 3, 0),
        drill(CLARA, 1, 0, 2, -3, 4),
    ];
    match side {
        Side::Toys => TOYS,
        Side::Mice => MICE,
    }
}

/// A drill made up on the spot.
pub(super) fn any_drill(rng: &mut PlayerRng) -> Drill {
    const PRINCE: Goal = Goal::Figure(FigureId::PRINCE);
    const KING: Goal = Goal::Figure(FigureId::KING);
    let goals = [
        CLARA,
        CLARA,
        CLARA,
        Goal::Nearest,
        Goal::Nearest,
        Goal::Front,
        Goal::Cannon,
        Goal::Door,
        Goal::Here,
        PRINCE,
        KING,
    ];
    Drill {
        goal: goals.choose(rng).copied().unwrap_or(CLARA),
        ring: rng.random_range(0..5_u32).saturating_sub(2),
        zeal: rng.random_range(-30..=25),
        prudence: rng.random_range(0..=8),
        huddle: rng.random_range(-5..=9),
        guards: rng.random_range(0..8_u32).saturating_sub(3) as usize,
        chore: Chore::Usual,
    }
}

/// `quick`'s way of moving the troops, the stock drills, and made-up ones to a total of `count`.
pub(super) fn drills(position: &Position, side: Side, count: usize, rng: &mut PlayerRng) -> Vec<Plan> {
    let (gang, other) = match side {
        Side::Toys => (position.haulers(side), Chore::Abandon),
        Side::Mice => (position.draggers(), Chore::Carry),
    };
    let steps: Vec<Chore> = gang.iter().flat_map(|gang| position.gang_steps(gang)).map(Chore::To).collect();
    let made_up = std::iter::repeat_with(|| {
        let chore = match rng.random_range(0..6) {
            0 => other,
            1 | 2 => steps.choose(rng).copied().unwrap_or(Chore::Usual),
            _ => Chore::Usual,
        };
        Drill { chore, ..any_drill(rng) }
    });
    let drills = stock_drills(side).iter().copied().chain(made_up).map(Plan::Troops);
    [Plan::Usual].into_iter().chain(drills).take(count).collect()
}
