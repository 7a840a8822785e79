//! The computer referee and players: what they do in set positions, and whole games between them.

mod games;
mod players;
mod reasons;
mod referee;
mod riders;
mod talk;

use parlour_core::{Knowledge, PlayerRng};
use parlour_matrix::v2::wire::Action;
use rand::SeedableRng;

use crate::rig::Rig;

fn advice(rig: &Rig, who: u8, seed: u64) -> Action {
    advised(rig, who, None, seed)
}

/// What a computer in the seat does, where [`advice`] is a hint for a person.
fn seated(rig: &Rig, who: u8, level: &str) -> Action {
    advised(rig, who, Some(level), 0)
}

fn advised(rig: &Rig, who: u8, level: Option<&str>, seed: u64) -> Action {
    rig.seat(who).advise(level, &mut PlayerRng::seed_from_u64(seed)).expect("an asked seat has advice").action
}
