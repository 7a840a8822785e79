//! Measuring and training the computer players.

use parlour_core::Stop;

use super::{Battle, Summary, game::summary};
use crate::v2::study as today;
pub use crate::v2::study::{Contender, Idea};

/// [`Battle::play`], for contenders.
pub fn play(battle: &Battle, seed: u64, toys: Contender, mice: Contender) -> Result<Summary, Stop> {
    today::play(&battle.0, seed, toys, mice).map(summary)
}

/// As [`v2::study::train`](today::train).
pub fn train(battles: &[&Battle], games: usize) -> Result<String, Stop> {
    today::train(&battles.iter().map(|battle| &battle.0).collect::<Vec<_>>(), games)
}
