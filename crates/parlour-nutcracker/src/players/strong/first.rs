//! The first release's judge, which the sparring partner `first` plays by.

use crate::v2::{
    Dawn, Position,
    players::instinct::{FEATURES, features, score},
};

const UNITS: usize = 16;

struct Judge {
    /// For each feature, its weight in each unit; then the units' biases.
    inward: [[f32; UNITS]; FEATURES + 1],
    /// The weight of each unit in the result.
    outward: [f32; UNITS],
}

static JUDGE: Judge = include!("first.in");

/// What a position at the start of a turn, or a finished one, is worth to the Mice.
pub(super) fn worth(position: &Position) -> f32 {
    if let Some(ending) = position.affairs().ending {
        return score(ending.winner);
    }
    let mut units = JUDGE.inward[FEATURES];
    for (feature, weights) in features(position).iter().zip(&JUDGE.inward) {
        units.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += feature * weight);
    }
    let sum: f32 = units.iter().zip(&JUDGE.outward).map(|(unit, weight)| unit.max(0.0) * weight).sum();
    let (chance, settings) = (0.5 + 0.5 * sum / (4.0 + sum * sum).sqrt(), position.settings());
    // Most games that the Mice do not win last until dawn.
    let consolation = if settings.dawn == Dawn::Draw && settings.turn_limit.turns().is_some() { 0.4 } else { 0.0 };
    chance + (1.0 - chance) * consolation
}
