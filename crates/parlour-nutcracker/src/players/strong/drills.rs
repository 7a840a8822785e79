//! The drills that a search tries, and that its trials play by.

use parlour_core::PlayerRng;
use rand::{RngExt, seq::IndexedRandom};

use crate::v2::{
    FigureId, Side,
    players::drill::{Chore, Drill, Goal},
};

pub(super) const CLARA: Goal = Goal::Figure(FigureId::CLARA);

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
