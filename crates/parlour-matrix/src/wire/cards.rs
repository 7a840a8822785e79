//! The cards in a view.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{CounterView, Offer, Position, Text, Who};

/// What every card has.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct CardView {
    /// Its id, unique among places, characters and treasures. It begins with `~` while the table has not seen the card.
    pub id: String,
    /// Its name.
    pub name: Text,
    /// Its text.
    pub description: Text,
    /// The key of its drawing.
    pub art: Option<Text>,
    /// The scenario's own picture, in the same form as the view's.
    pub picture: Option<Text>,
    /// Whether this seat knows something of it that the table does not.
    pub veiled: bool,
    /// The numbers of the secrets behind that.
    pub secrets: Vec<u32>,
    /// What this seat could argue about it.
    pub offers: Vec<Offer>,
}

/// A place.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct PlaceView {
    /// Its card.
    #[serde(flatten)]
    pub card: CardView,
    /// The place that contains it.
    pub parent: Option<String>,
    /// Its neighbours.
    pub links: Vec<String>,
    /// The places that a free move reaches from here in one step.
    pub passage: Vec<String>,
    /// Whether it admits only the right sort.
    pub restricted: bool,
    /// Where its centre lies, from 0 to 100 across and down the map.
    pub position: Option<[f32; 2]>,
}

/// A character.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct CharacterView {
    /// Its card.
    #[serde(flatten)]
    pub card: CardView,
    /// Where and whose it is, as this seat knows.
    #[serde(flatten)]
    pub standing: Whereabouts,
    /// The stand-in: what the table sees, if that differs.
    pub seems: Option<Whereabouts>,
    /// What it is like.
    pub traits: Vec<Text>,
    /// What it wants.
    pub motives: Vec<Text>,
    /// Whether it can arrest.
    pub authority: bool,
    /// The restricted places that let it in.
    pub admitted: Vec<String>,
    /// The places that it has leave to visit once.
    pub leave: Vec<String>,
    /// The treasures that it has been granted access to.
    pub access: Vec<String>,
    /// Set if it is a counter (M30).
    pub counter: Option<CounterView>,
}

/// Where and whose a character is.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Whereabouts {
    /// Its place; null if missing or off the map.
    pub place: Option<String>,
    /// Whether it was looked for and not found.
    pub missing: bool,
    /// Whom it is near.
    pub near: Option<String>,
    /// Where in the place.
    pub spot: Option<Text>,
    /// Its point on the map, if it has been put at one.
    pub position: Option<Position>,
    /// Who controls it.
    pub controller: Option<Who>,
    /// The character whose prisoner it is.
    pub captor: Option<String>,
    /// Whether it has left the story.
    pub removed: bool,
}

/// A treasure, a copy of one, or a secret's card.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct TreasureView {
    /// Its card. A secret's description is its text, for those who have read it.
    #[serde(flatten)]
    pub card: CardView,
    /// What sort it is.
    #[ts(type = "\"thing\" | \"knowledge\" | \"secret\"")]
    pub nature: &'static str,
    /// For a secret, its argument's number.
    pub secret: Option<u32>,
    /// Whether it is a secret that this seat has not read.
    pub face_down: bool,
    /// For a copy, the original.
    pub copy_of: Option<String>,
    /// Where it is, as this seat knows.
    #[serde(flatten)]
    pub lies: Lies,
    /// Where the table believes it is, if that differs.
    pub seems: Option<Lies>,
}

/// Where a treasure is.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct Lies {
    /// The place where it lies in nobody's hands.
    pub place: Option<String>,
    /// The character who carries it, or all who know it.
    pub holders: Vec<String>,
    /// Whether it was looked for and not found.
    pub missing: bool,
}

/// A crime, or a piece of evidence.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Charge {
    /// Its id.
    pub id: String,
    /// What it is.
    pub text: Text,
    /// For evidence, the character that it points to.
    pub against: Option<String>,
    /// Whether the table does not know of it.
    pub veiled: bool,
    /// For evidence, the id of the crime that it is evidence of, once one is known.
    pub crime: Option<String>,
}
