//! A player with one habit of moving its troops.

use parlour_core::{PlayerRng, Sink};

use super::{Hand, Player, drill::Drill, quick::Quick};
use crate::v2::{Action, Event, Liberty, Step};

/// Plays as `quick`, except that its troops follow a drill, if it has one, while Clara is at liberty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drilled(pub Option<Drill>);

impl Player for Drilled {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        let affairs = hand.position().affairs();
        match self.0.filter(|_| affairs.step == Step::Troops && affairs.clara != Liberty::Captive) {
            Some(drill) => drill.carry_out(hand),
            None => return Quick.play(hand, rng),
        }
        Action::Next {}
    }
}
