//! The hints: `quick`'s moves, but with Soldiers who count the odds, which takes too long for a level that must be quick.

use parlour_core::{PlayerRng, Sink};

use super::{
    Hand, Player,
    drill::{Drill, Goal},
    quick::Quick,
};
use crate::v2::{Action, Event, Liberty, Part, Step};

/// Two Soldiers stay with Clara. The rest keep together, and meet the nearest Mice where they have the numbers.
const CAREFUL: Drill = Drill { prudence: 3, huddle: 2, guards: 2, ..Drill::march(Goal::Front) };

/// Plays as someone does who takes every hint.
pub(crate) struct Hints;

impl Player for Hints {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        let affairs = hand.position().affairs();
        let is_guard_duty =
            affairs.step == Step::Troops && affairs.clara != Liberty::Captive && hand.holds(Part::Soldiers);
        if !is_guard_duty || !hand.position().is_plain() {
            return Quick.play(hand, rng);
        }
        hand.because("Keep two {soldiers} with {clara}, and fight only where you have the numbers.");
        CAREFUL.carry_out(hand);
        Action::Next {}
    }
}
