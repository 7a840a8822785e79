//! What every game's tests share.

mod patching;
mod random_play;
#[cfg(any(not(feature = "lean"), feature = "whole"))]
mod typescript;

use std::sync::Arc;

pub use patching::apply_patch;
pub use random_play::random_play;
#[cfg(any(not(feature = "lean"), feature = "whole"))]
pub use typescript::TypeScript;

use crate::{
    Game,
    dice::Digest,
    scenario::Scenario,
    table::{AnyTable, Setup, Table},
};

/// A table's setup whose dice follow from `seed`.
pub fn seeded(seed: u64) -> Setup {
    Setup { seed: Digest::of(&[&seed.to_be_bytes()]), ..Setup::default() }
}

/// A table that has begun.
///
/// # Panics
/// If the seats are refused.
pub fn begun<G: Game>(scenario: &Arc<Scenario<G>>, setup: Setup) -> Table<G> {
    let mut table = Table::new(Arc::clone(scenario), setup).expect("the seats are valid");
    table.begin(None, 0).expect("the game begins");
    table
}
