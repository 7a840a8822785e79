//! Estimates the Mice's chance of winning, with a small network that [`super::training`] has fitted.

use super::features::{FEATURES, features};
use crate::{Dawn, Position, Side};

/// How many hidden units the network has.
pub(super) const UNITS: usize = 16;

/// One hidden layer of rectified units. It uses only exactly rounded arithmetic, so every machine plays alike.
#[derive(Clone, Debug)]
pub(super) struct Judge {
    /// For each feature, its weight in each unit; then the units' biases.
    pub inward: [[f32; UNITS]; FEATURES + 1],
    /// The weight of each unit in the result.
    pub outward: [f32; UNITS],
}

/// The judge that `strong` plays by.
pub(super) static JUDGE: Judge = include!("weights.in");

impl Judge {
    /// The hidden units' values, and the chance that they add up to.
    #[inline]
    pub(super) fn weigh(&self, features: &[f32; FEATURES]) -> ([f32; UNITS], f32) {
        let mut units = self.inward[FEATURES];
        for (feature, weights) in features.iter().zip(&self.inward) {
            units.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += feature * weight);
        }
        let units = units.map(|unit| unit.max(0.0));
        let sum: f32 = units.iter().zip(&self.outward).map(|(unit, weight)| unit * weight).sum();
        (units, 0.5 + 0.5 * sum / (4.0 + sum * sum).sqrt())
    }

    /// What a position at the start of a turn, or a finished one, is worth to the Mice: 1 for a win, 0 for a loss.
    pub(super) fn worth(&self, position: &Position) -> f32 {
        if let Some(ending) = position.affairs().ending {
            return score(ending.winner);
        }
        let (_, chance) = self.weigh(&features(position));
        let settings = position.settings();
        // Most games that the Mice do not win last until dawn.
        let consolation = if settings.dawn == Dawn::Draw && settings.turn_limit.turns().is_some() { 0.4 } else { 0.0 };
        chance + (1.0 - chance) * consolation
    }
}

/// What a result is worth to the Mice.
pub(super) fn score(winner: Option<Side>) -> f32 {
    winner.map_or(0.5, |side| f32::from(u8::from(side == Side::Mice)))
}
