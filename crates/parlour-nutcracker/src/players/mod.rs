//! Computer players. Each is lent a [`Hand`], which holds the public position and no dice or secrets.
//!
//! To add a level: implement [`Player`] in a new file, and give it a line in [`Level`] and its three lists.

mod crews;
mod drill;
mod drilled;
mod errands;
mod gentle;
mod hand;
mod hints;
mod instinct;
mod nearness;
mod playout;
mod quick;
mod random;
mod strong;
pub mod study;
#[cfg(test)]
mod tests;
mod threats;

use std::str::FromStr;

pub(crate) use hand::{Hand, advise};
pub(crate) use hints::Hints;
use parlour_core::{PlayerRng, Sink, scenario::Choice};
pub use playout::{PLAYOUT_TURN_LIMIT, Summary};

use crate::v2::{Action, Event, Position, Rescue, Stage};

/// A way of playing.
pub(crate) trait Player {
    /// Plays the present step for the parts that `hand` holds: makes their moves, and gives the action that follows
    /// them, which is `Next` unless it is a shot, a rally, a sign or the like.
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action;
}

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Rules of thumb, with no search. The hints are built on it.
    Quick,
    /// Sensible, with a child's lapses.
    Gentle,
    /// Searches over plans.
    Strong,
    /// `Strong`, with ten times the work.
    Deep,
    /// Any legal move.
    Random,
}

impl Level {
    /// Every level, the usual one first.
    pub const ALL: [Self; 5] = [Self::Quick, Self::Gentle, Self::Strong, Self::Deep, Self::Random];

    /// Its name for programs, and for people.
    pub const fn choice(self) -> Choice {
        match self {
            Self::Quick => Choice { value: "quick", label: "Quick: plays with a purpose" },
            Self::Gentle => Choice { value: "gentle", label: "Gentle: makes mistakes" },
            Self::Strong => Choice { value: "strong", label: "Strong: thinks ahead" },
            Self::Deep => Choice { value: "deep", label: "Deep: thinks ten times as long" },
            Self::Random => Choice { value: "random", label: "Random: has no plan at all" },
        }
    }
}

impl Player for Level {
    #[inline]
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        match self {
            Self::Quick => quick::Quick.play(hand, rng),
            Self::Gentle => gentle::Gentle.play(hand, rng),
            Self::Strong => strong::Strong::new(100).play(hand, rng),
            Self::Deep => strong::Strong::new(1000).play(hand, rng),
            Self::Random => random::Random.play(hand, rng),
        }
    }
}

/// A word that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no computer player \"{0}\"; choose from {levels}", levels = Level::ALL.map(|level| level.choice().value).join(", "))]
pub struct UnknownLevel(pub String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(word: &str) -> Result<Self, UnknownLevel> {
        let named = |level: &Self| level.choice().value.eq_ignore_ascii_case(word.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownLevel(word.to_owned()))
    }
}

/// The plain answer to any question of a combat. Signs left to chance cannot be exploited, and the Soldiers try
/// before Clara because she has only two shoes.
pub(crate) fn settle_by_chance(position: &Position) -> Action {
    match position.affairs.fray.stage {
        Stage::Duel => Action::Sign { sign: None },
        Stage::Mercy => {
            let by = [Rescue::Soldiers, Rescue::Shoe].into_iter().find(|&by| position.check_rescue(by).is_ok());
            Action::Rescue { by: by.unwrap_or(Rescue::Nobody) }
        }
        _ => Action::Signs { bouts: Vec::new() },
    }
}
