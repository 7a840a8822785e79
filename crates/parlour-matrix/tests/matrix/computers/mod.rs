//! The computer referee and players: what they do in set positions, and whole games between them.

mod games;
mod players;
mod referee;

use parlour_core::{Knowledge, PlayerRng};
use parlour_matrix::wire::Action;
use rand::SeedableRng;

use crate::rig::Rig;

fn advice(rig: &Rig, who: u8, seed: u64) -> Action {
    rig.seat(who).advise(None, &mut PlayerRng::seed_from_u64(seed)).expect("an asked seat has advice").action
}
