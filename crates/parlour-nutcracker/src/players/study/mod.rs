//! Measuring and training the computer players, and using them to measure house rules. The `study` example runs these.

mod scheme;
mod training;

use std::{fmt, str::FromStr};

use parlour_core::{PlayerRng, Sink, Stop, Unheard};
pub use scheme::{Scheme, UnknownKnob};
pub use training::train;

use super::{
    Hand, Hints, Level, Player, Summary, UnknownLevel,
    instinct::{Instinct, WEIGHTS},
    strong::Strong,
};
use crate::v2::{Action, Battle, Event, Part};

/// One idea, held to all game on either side. Whatever it leaves open is played as `quick` plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Clara only runs, to wherever the Mice are fewest. As the Mice, the King only runs from the Prince.
    Run,
    /// The Prince and the Soldiers camp on the door. As the Mice, they camp there until turn 11.
    Camp,
    /// The leader and all his troops hunt the enemy's leader.
    Hunt,
    /// The leader and all his troops rush in one column: the Mice at Clara, the Toys at the Mouse nearest to her.
    Rush,
    /// Everyone huddles round Clara, who keeps far from the door. As the Mice, they huddle round the King.
    Huddle,
}

impl Idea {
    /// Every idea.
    pub const ALL: [Self; 5] = [Self::Run, Self::Camp, Self::Hunt, Self::Rush, Self::Huddle];

    /// Its name for programs.
    pub const fn name(self) -> &'static str {
        ["run", "camp", "hunt", "rush", "huddle"][self as usize]
    }

    /// Its schemes, for the Toys and for the Mice.
    const fn knobs(self) -> [&'static str; 2] {
        match self {
            Self::Run => ["clara.run", "later.run"],
            Self::Camp => ["later.door,goal.door", "column.e,row.6,wait.11"],
            Self::Hunt => ["later.hunt,goal.king", "later.hunt,goal.prince"],
            Self::Rush => ["later.front,goal.front", "later.clara,goal.clara"],
            Self::Huddle => ["clara.far,later.clara,goal.clara", "goal.king"],
        }
    }
}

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

/// A [`Contender`], or one of the sparring partners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Rival {
    /// A level or an idea.
    Contender(Contender),
    /// `first`: the first release's search and judge, with this percentage of its work.
    First(u16),
    /// `instinct`: what `strong` has learnt, with no search.
    Instinct,
    /// `hints`: someone who takes every hint.
    Hints,
    /// A simple plan.
    Scheme(Scheme),
}

/// [`Battle::play`], for contenders.
///
/// # Errors
/// As for that.
pub fn play(battle: &Battle, seed: u64, toys: Contender, mice: Contender) -> Result<Summary, Stop> {
    spar(battle, seed, Rival::Contender(toys), Rival::Contender(mice))
}

/// [`Battle::play`], for rivals.
///
/// # Errors
/// As for that.
#[doc(hidden)]
pub fn spar(battle: &Battle, seed: u64, toys: Rival, mice: Rival) -> Result<Summary, Stop> {
    battle.play_between(seed, toys, mice, &mut Unheard)
}

impl Player for Contender {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        match self {
            Self::Level(level) => level.play(hand, rng),
            Self::Strong(effort) => Strong::new(*effort).play(hand, rng),
            Self::Idea(idea) => {
                let knobs = idea.knobs()[usize::from(hand.holds(Part::King) || hand.holds(Part::Mice))];
                knobs.parse::<Scheme>().unwrap_or_default().play(hand, rng)
            }
        }
    }
}

impl Player for Rival {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        match self {
            Self::Contender(contender) => contender.play(hand, rng),
            Self::First(effort) => Strong::first(*effort).play(hand, rng),
            Self::Instinct => Instinct::new(&WEIGHTS, 3.0).play(hand, rng),
            Self::Hints => Hints.play(hand, rng),
            Self::Scheme(scheme) => scheme.play(hand, rng),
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

impl FromStr for Rival {
    type Err = Box<dyn std::error::Error + Send + Sync>;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let first = word.strip_prefix("first@").and_then(|effort| effort.parse().ok());
        Ok(match (word, first, word.parse()) {
            ("instinct", ..) => Self::Instinct,
            ("hints", ..) => Self::Hints,
            ("first", ..) => Self::First(100),
            (_, Some(effort), _) => Self::First(effort),
            (.., Ok(scheme)) => Self::Scheme(scheme),
            (.., Err(knob)) if word.contains('.') => return Err(Box::new(knob)),
            _ => Self::Contender(word.parse()?),
        })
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

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Contender(contender) => contender.fmt(f),
            Self::First(100) => f.write_str("first"),
            Self::First(effort) => write!(f, "first@{effort}"),
            Self::Instinct => f.write_str("instinct"),
            Self::Hints => f.write_str("hints"),
            Self::Scheme(scheme) => scheme.fmt(f),
        }
    }
}
