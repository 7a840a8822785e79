//! Measuring the computer players, and using them to measure house rules. The `study` example runs these.

use std::{fmt, str::FromStr};

use parlour_core::{PlayerRng, Sink, Stop, Unheard};

use super::{Hand, Level, Player, Summary, UnknownLevel, strong::Strong};
pub use super::{one_idea::Idea, strong::train};
use crate::{Action, Battle, Event};

/// A player in a study. Its name is a level's, an idea's, or `strong@10` for `strong` with 10% of its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    /// A level that tables offer.
    Level(Level),
    /// `strong`, with this percentage of its work.
    Strong(u16),
    /// An opponent with one idea.
    Idea(Idea),
}

/// [`Battle::play`], for contenders.
///
/// # Errors
/// As for that.
pub fn play(battle: &Battle, seed: u64, toys: Contender, mice: Contender) -> Result<Summary, Stop> {
    battle.play_between(seed, toys, mice, &mut Unheard)
}

impl Player for Contender {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        match self {
            Self::Level(level) => level.play(hand, rng),
            Self::Strong(effort) => Strong::new(*effort).play(hand, rng),
            Self::Idea(idea) => idea.play(hand, rng),
        }
    }
}

impl FromStr for Contender {
    type Err = UnknownLevel;

    fn from_str(word: &str) -> Result<Self, UnknownLevel> {
        let strong = word.strip_prefix("strong@").and_then(|effort| effort.parse().ok()).map(Self::Strong);
        let idea = Idea::ALL.into_iter().find(|idea| idea.name() == word).map(Self::Idea);
        strong.or(idea).map_or_else(|| word.parse().map(Self::Level), Ok)
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => f.write_str(level.choice().value),
            Self::Strong(effort) => write!(f, "strong@{effort}"),
            Self::Idea(idea) => f.write_str(idea.name()),
        }
    }
}
