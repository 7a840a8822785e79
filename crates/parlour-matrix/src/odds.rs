//! The exact chance of an argument, under each way of judging it.

use parlour_core::Sorting;

use crate::v2::wire::{OddsView, Rating, Test};

impl Test {
    /// How many dice are thrown, and their sides.
    pub fn dice(self) -> (usize, u8) {
        match self {
            Self::Rated { .. } => (1, 6),
            Self::ProsAndCons { .. } => (2, 6),
            Self::Poll { .. } => (1, 100),
        }
    }

    /// Whether dice that add up to `total` succeed.
    pub fn passed_by(self, total: u8) -> bool {
        match self {
            Self::Rated { rating } => total >= rating.needs(),
            Self::ProsAndCons { pros, cons } => i32::from(total) + i32::from(pros) - i32::from(cons) >= 7,
            Self::Poll { percent } => total <= percent,
        }
    }

    /// The test for these votes: their median, with a half rounded up. With no votes it is an even chance.
    pub fn polled(votes: &[u8]) -> Self {
        let mut votes = votes.to_vec();
        votes.order();
        let middle = |n: usize| votes.get(n / 2).map_or(50, |&vote| vote.min(100));
        Self::Poll { percent: (middle(votes.len().saturating_sub(1)) + middle(votes.len())).div_ceil(2) }
    }

    /// The test in words, with its chance.
    pub fn described(self) -> OddsView {
        let count = |n: u8, noun: &str| format!("{n} {noun}{}", if n == 1 { "" } else { "s" });
        let (label, needs) = match self {
            Self::Rated { rating: Rating::Stupid } => ("stupid".to_owned(), "a 7 on one die".to_owned()),
            Self::Rated { rating: Rating::VeryWeak } => ("very weak".to_owned(), "a 6".to_owned()),
            Self::Rated { rating } => (rating.label().to_owned(), format!("{} or more", rating.needs())),
            Self::ProsAndCons { pros, cons } => (
                format!("{}, {}", count(pros, "pro"), count(cons, "con")),
                format!("{} or more on two dice", (7 + i32::from(cons) - i32::from(pros)).max(2)),
            ),
            Self::Poll { percent } => (format!("polled at {percent}%"), format!("{percent} or less out of 100")),
        };
        OddsView { test: self, label, needs, chance: odds(self) }
    }
}

/// The chance that one throw passes `test`, by counting every way that the dice can fall.
///
/// ```
/// use parlour_matrix::v2::{odds, wire::{Rating, Test}};
/// assert_eq!(odds(Test::Rated { rating: Rating::Weak }), 2.0 / 6.0);
/// assert_eq!(odds(Test::ProsAndCons { pros: 2, cons: 1 }), 26.0 / 36.0);
/// assert_eq!(odds(Test::polled(&[10, 60, 90])), 0.6);
/// ```
pub fn odds(test: Test) -> f64 {
    let (count, sides) = test.dice();
    let totals = (0..count).fold(vec![0], |totals, _| {
        totals.into_iter().flat_map(|total: u8| (1..=sides).map(move |face| total + face)).collect()
    });
    totals.iter().filter(|&&total| test.passed_by(total)).count() as f64 / totals.len() as f64
}

/// The most arguments in a contest whose odds are worked out. Each one more triples the work.
pub const CONTEST_LIMIT: usize = 12;

/// The chance that each of an argument and its counter-arguments is the one left standing (M14), or `None` past
/// [`CONTEST_LIMIT`]. If none can succeed, none stands.
///
/// ```
/// use parlour_matrix::v2::{contest_odds, wire::{Rating, Test}};
/// let chances = contest_odds(&[Rating::Strong, Rating::Weak].map(|rating| Test::Rated { rating })).unwrap();
/// assert!((chances[0] - 0.8).abs() < 1e-12);
/// ```
pub fn contest_odds(tests: &[Test]) -> Option<Vec<f64>> {
    if tests.len() > CONTEST_LIMIT {
        return None;
    }
    let chances: Vec<f64> = tests.iter().map(|&test| odds(test)).collect();
    if chances.len() < 2 {
        return Some(chances);
    }
    let members = |set: usize| (0..chances.len()).filter(move |n| set >> n & 1 == 1);
    let step = |from: usize, to: usize| -> f64 {
        members(from).map(|n| if to >> n & 1 == 1 { chances[n] } else { 1.0 - chances[n] }).product()
    };
    // `reached[set]` is the chance that exactly `set` is ever left in. A set leads only to smaller numbers.
    let mut reached = vec![0.0; 1 << chances.len()];
    reached[(1 << chances.len()) - 1] = 1.0;
    let mut stands = vec![0.0; chances.len()];
    for set in (1..reached.len()).rev() {
        if members(set).all(|n| chances[n] == 0.0) {
            continue;
        }
        if set.is_power_of_two() || members(set).all(|n| chances[n] == 1.0) {
            stands[set.trailing_zeros() as usize] += reached[set];
            continue;
        }
        let leaving = reached[set] / (1.0 - step(set, set) - step(set, 0));
        let smaller = std::iter::successors(Some(set), |&to| Some((to - 1) & set).filter(|&to| to != 0));
        smaller.skip(1).for_each(|to| reached[to] += leaving * step(set, to));
    }
    Some(stands)
}
