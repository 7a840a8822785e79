//! N42: goals.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::v2::{FigureId, Side, Square};

/// Something for one side to do. Once met, it stays met.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Goal {
    /// It, in words.
    pub text: String,
    /// Whose it is.
    pub side: Side,
    /// What is to be done.
    pub task: Task,
    /// What comes of it.
    pub prize: Prize,
    /// The figures that it is about: the enemy's for `defeat`, and Clara for the Mice's `escort`.
    pub who: Vec<FigureId>,
    /// How many figures, guards or deeds it takes.
    pub count: u16,
    /// Where.
    pub at: Vec<Square>,
    /// What the scenario calls those squares, if anything.
    pub place: String,
    /// For `hold`, how many turns running; for `survive`, until the end of which.
    pub turns: Option<u32>,
    /// For `fetch`, which of the things.
    pub thing: Option<usize>,
    /// For `do` and `avoid`, what.
    pub deed: Option<Deed>,
    /// The last turn in which it can be met.
    pub by_turn: Option<u32>,
    /// An earlier goal that must be met first.
    pub after: Option<usize>,
}

/// What a goal asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Task {
    /// Stand in a place.
    Reach,
    /// Have fighters in a place, and the enemy none, at the end of some turns running.
    Hold,
    /// Bring a figure to a place, with fighters in or beside its square.
    Escort,
    /// Pick a thing up, and carry it to a place if one is given.
    Fetch,
    /// Be standing at the end of a turn, or else at dawn; for a star, at the end of the battle.
    Survive,
    /// Knock down or put to flight so many different enemies.
    Defeat,
    /// Do a deed so many times.
    Do,
    /// End the battle before the enemy has done a deed so many times.
    Avoid,
    /// Win the battle.
    Win,
}

/// What comes of meeting a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Prize {
    /// The side wins.
    #[default]
    Win,
    /// The side has a star, if it goes on to win.
    Star,
    /// Nothing, but other goals and arrivals may wait for it.
    None,
}

/// Something that a side does, and that goals count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Deed {
    /// The Toys open the box.
    OpenBox,
    /// The Toys help a figure up.
    HelpUp,
    /// The Toys fire a cannon.
    Fire,
    /// The Toys stun a Mouse with cheese.
    Stun,
    /// Clara throws a shoe.
    ThrowShoe,
    /// The Toys save the Prince from the King.
    SavePrince,
    /// Clara breaks free.
    FreeClara,
    /// The Mice capture Clara.
    CaptureClara,
    /// The King rouses or rallies a Mouse.
    Rouse,
    /// Either side takes a cannon from the other.
    TakeCannon,
    /// Either side's leader wins a duel.
    WinDuel,
    /// Either side knocks an enemy down or puts one to flight.
    Beat,
}

impl Deed {
    /// How many kinds there are.
    pub(crate) const COUNT: usize = Self::Beat as usize + 1;

    /// The side that alone can do it.
    pub(crate) const fn doer(self) -> Option<Side> {
        match self {
            Self::CaptureClara | Self::Rouse => Some(Side::Mice),
            Self::TakeCannon | Self::WinDuel | Self::Beat => None,
            _ => Some(Side::Toys),
        }
    }
}
