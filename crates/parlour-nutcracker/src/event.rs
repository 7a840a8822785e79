//! The truth, and the events that fold into it.

use parlour_core::Sorting;
use serde::{Deserialize, Serialize};

use crate::v2::{Change, Detail, Part, Position, Sign};

/// A battle: what everyone sees, and the signs that are still secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) position: Position,
    pub(crate) seals: Vec<Seal>,
}

/// One part's signs, chosen and not yet shown (N26).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seal {
    pub(crate) part: Part,
    /// For each of that part's bouts; in the duel, the first sign of one. `None` is left to chance.
    pub(crate) signs: Vec<[Option<Sign>; 3]>,
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event {
    /// A piece of the story.
    Told(Detail),
    /// The resulting values. One ends every action.
    Changed(Change),
    /// One part has chosen its signs. It alone is told.
    Sealed(Seal),
    /// That part's signs have been shown or taken back.
    Unsealed(Part),
}

impl State {
    /// What everyone sees.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn fold(&mut self, event: &Event) {
        match event {
            Event::Told(_) => {}
            Event::Changed(change) => self.position.apply(change),
            Event::Sealed(seal) => {
                self.seals.retain(|other| other.part != seal.part);
                self.seals.push(seal.clone());
                self.seals.order_by_key(|seal| seal.part as u8);
            }
            Event::Unsealed(part) => self.seals.retain(|seal| seal.part != *part),
        }
    }
}
