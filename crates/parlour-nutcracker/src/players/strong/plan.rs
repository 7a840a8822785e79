//! What a search chooses.

use parlour_core::{PlayerRng, Sink};
use rand::SeedableRng;

use crate::v2::{
    Action, Event, FigureId, Position, Side, Square,
    players::{
        Hand, Player,
        drill::Drill,
        instinct::{Instinct, WEIGHTS, Whim},
        quick::{Quick, reason},
    },
};

/// One way for one part to play one step.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Plan {
    /// Whatever `quick` would do.
    Usual,
    /// A principal goes to a square, or stays in it.
    Walk(FigureId, Square),
    /// The troops follow a drill, but for some that have squares of their own to go to.
    Troops(Drill, Vec<(FigureId, Square)>),
    /// The troops move by instinct, with this care and whim and the luck of a seed.
    Instinct(f32, Whim, u64),
    /// A shot, a rousing or a rally.
    Act(Action),
}

impl Plan {
    /// Makes the plan's moves, and gives the action that follows them.
    pub(super) fn play<S: Sink<Event>>(&self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        match *self {
            Self::Usual => return Quick.play(hand, rng),
            Self::Act(ref action) => return action.clone(),
            Self::Instinct(care, whim, seed) => {
                return Instinct { whim, ..Instinct::new(&WEIGHTS, care) }
                    .play(hand, &mut PlayerRng::seed_from_u64(seed));
            }
            Self::Troops(drill, ref exceptions) => drill.carry_out_but(hand, exceptions),
            Self::Walk(id, to) => {
                hand.walk(id, to);
            }
        }
        Action::Next {}
    }

    /// Its point, as a sentence for [`crate::v2::Names::say`], unless it gives its own or does nothing.
    pub(super) fn why(&self, position: &Position, side: Side) -> Option<&'static str> {
        match *self {
            Self::Usual | Self::Instinct(..) | Self::Act(Action::Next {}) => None,
            Self::Walk(id, to) => (to != position[id].at).then(|| reason(position, id, to)),
            Self::Troops(drill, _) => Some(drill.why(position, side)),
            Self::Act(ref action) if action.is_shot() => Some("Cheese there will do the most to hold up the {mice}."),
            Self::Act(_) => Some("Every {mouse} back in the fight counts."),
        }
    }
}
