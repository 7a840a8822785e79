//! What a host must know of a game to seat teams at it and to moderate them.

use serde::{Deserialize, Serialize};

/// What sort of thing an action is. It is `open` if the whole table is meant to read the words in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the type's comment explains `open`")]
pub enum Nature {
    /// A choice made for the seat.
    Move { open: bool },
    /// A choice that is mostly words, which a team may have drafted together.
    Argument { open: bool },
    /// Words that change nothing. The game would be the same without them.
    Talk { open: bool },
    /// A move that also says these words in private.
    Bargain(String),
    /// A vote in the poll of this name.
    Ballot(String),
    /// Several people's votes, from [`Game::count`](crate::Game::count). No client may send it.
    Count,
}

impl Nature {
    /// Whether the whole table is meant to read its words.
    pub fn is_open(&self) -> bool {
        matches!(self, Self::Move { open: true } | Self::Argument { open: true } | Self::Talk { open: true })
    }
}

/// How much a seat has been told that the public has not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Secrets {
    /// Nothing.
    #[default]
    None,
    /// Only what it was handed as the game began, such as a private brief.
    Handed,
    /// Something in the course of play.
    Learned,
}
