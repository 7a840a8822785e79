//! Counting results, and saying how sure they are.

use std::ops::Range;

use parlour_core::Stop;
use parlour_nutcracker::v2::{
    Battle, Finale, Side, Summary,
    study::{Rival, spar},
};

/// The games of one pairing.
pub struct Tally(Vec<Summary>);

impl Tally {
    /// Plays a game for each seed.
    pub fn of(battle: &Battle, seeds: Range<u64>, toys: Rival, mice: Rival) -> Result<Self, Stop> {
        seeds.map(|seed| spar(battle, seed, toys, mice)).collect::<Result<_, _>>().map(Self)
    }

    pub fn games(&self) -> usize {
        self.0.len()
    }

    pub fn wins(&self, side: Side) -> usize {
        self.0.iter().filter(|game| game.ending.is_some_and(|ending| ending.winner == Some(side))).count()
    }

    pub fn draws(&self) -> usize {
        self.games() - self.wins(Side::Toys) - self.wins(Side::Mice)
    }

    pub fn ended_by(&self, finale: Finale) -> usize {
        self.0.iter().filter(|game| game.ending.is_some_and(|ending| ending.finale == finale)).count()
    }

    pub fn mean_turns(&self) -> f64 {
        self.0.iter().map(|game| f64::from(game.turns)).sum::<f64>() / self.games() as f64
    }
}

/// `count` out of `games`, in per cent.
pub fn share(count: usize, games: usize) -> String {
    format!("{:.1}%", 100.0 * count as f64 / games as f64)
}

/// The same, with its 95% Wilson interval.
pub fn share_and_interval(count: usize, games: usize) -> String {
    const Z: f64 = 1.96;
    let (hits, n) = (count as f64, games as f64);
    let reach = Z * (hits * (n - hits) / n + Z * Z / 4.0).sqrt();
    let [low, high] = [-reach, reach].map(|reach| 100.0 * (hits + Z * Z / 2.0 + reach) / (n + Z * Z));
    format!("{} ({:.0}–{:.0})", share(count, games), low.abs(), high)
}
