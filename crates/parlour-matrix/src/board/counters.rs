//! Counters (M30). One is a character with a token, so that whatever moves or hides a character serves for it too.

use serde::{Deserialize, Serialize};

use super::{Board, Change, Key, Kind, Slot};
use crate::v2::wire::Text;

/// The greatest strength.
pub(crate) const STRENGTH_LIMIT: i32 = 999;

/// What is printed on a counter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Token {
    pub symbol: Text,
    pub faction: Option<usize>,
    pub marker: bool,
    /// What it begins with.
    pub strength: Option<i32>,
}

impl Board {
    pub fn token(&self, key: Key) -> Option<&Token> {
        self.card(key)?.token.as_deref()
    }

    pub fn counters(&self) -> impl Iterator<Item = Key> {
        self.all(Kind::Character).filter(|&key| self.token(key).is_some())
    }

    /// The characters that a player could pick (M1).
    pub fn unpicked(&self) -> impl Iterator<Item = Key> {
        self.all(Kind::Character).filter(|&key| self.controller(key).is_none() && self.token(key).is_none())
    }

    fn pushes(&self, counter: Key) -> impl Iterator<Item = &Change> {
        self.between(Slot::Strength(counter, Key(0)), Slot::Strength(counter, Key(u32::MAX)))
    }

    pub fn strength(&self, counter: Key) -> Option<i32> {
        Some(self.pushes(counter).fold(self.token(counter)?.strength?, |strength, push| match *push {
            Change::Strength(.., by) => strength.saturating_add(by).clamp(0, STRENGTH_LIMIT),
            _ => strength,
        }))
    }

    pub fn status(&self, counter: Key) -> Text {
        if let Change::Status(_, status) = self.value(Slot::Status(counter)) { status } else { Text::default() }
    }

    /// All that there is to see of a counter.
    pub fn sighting(&self, counter: Key) -> Vec<Change> {
        let own = [Slot::Card(counter), Slot::Control(counter)].into_iter().filter_map(|slot| self.get(slot));
        let always = [Slot::At(counter), Slot::Status(counter)].map(|slot| self.value(slot));
        own.chain(self.pushes(counter)).cloned().chain(always).collect()
    }
}
