//! What an argument may do to the table, and what the referee may do to it by hand.
#![allow(missing_docs, reason = "each variant's comment explains its fields")]

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Nature, Position, Text, Who};

/// What the program does if an argument succeeds (M4). Cards are named by their ids in the seat's view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(concrete(C = String))]
#[non_exhaustive]
pub enum Effect<C = String> {
    /// A character goes to any place.
    Move { character: C, to: C },
    /// The arguer wins control of a character.
    Recruit { character: C },
    /// One of the arguer's characters takes a treasure or a secret. Knowledge is always copied.
    Steal {
        thief: C,
        treasure: C,
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        copy: bool,
    },
    /// Whoever holds or knows a treasure passes it to a character in the same place, or leaves it in that place.
    HandOver { treasure: C, to: C },
    /// A character may reach a treasure from anywhere.
    GrantAccess { character: C, treasure: C },
    /// A crime is established.
    Crime { text: Text },
    /// Evidence, true or not, points to a character.
    Evidence { against: C, text: Text },
    /// One of the arguer's authorities arrests and searches a suspect.
    Arrest { officer: C, suspect: C },
    /// A prisoner goes free.
    Release { character: C },
    /// A secret, named by its number, comes out: to the players in `to`, or else to everyone.
    Reveal {
        secret: u32,
        #[ts(optional)]
        to: Option<Vec<Who>>,
    },
    /// A character is let into a place for good.
    Admit { character: C, place: C },
    /// A player, by default the arguer, changes side.
    ChangeSide {
        side: String,
        #[ts(optional)]
        player: Option<Who>,
    },
    /// A character leaves the story. What they carried lies where they were.
    Remove { character: C },
    /// A new character appears; under the arguer's control if `mine`.
    AddCharacter {
        name: Text,
        #[ts(optional)]
        description: Option<Text>,
        #[ts(optional)]
        place: Option<C>,
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        mine: bool,
    },
    /// A new place appears.
    AddPlace {
        name: Text,
        #[ts(optional)]
        description: Option<Text>,
        #[ts(optional)]
        inside: Option<C>,
    },
    /// A new treasure appears `at` a place or with a character.
    AddTreasure {
        name: Text,
        #[ts(optional)]
        description: Option<Text>,
        #[ts(optional)]
        nature: Option<Nature>,
        #[ts(optional)]
        at: Option<C>,
    },
    /// A track rises or falls, within its bounds.
    Track { track: String, by: i32 },
    /// Raises or lowers a counter's strength, gives it a status, or both. An empty status clears it (M30).
    Counter {
        counter: C,
        #[serde(default)]
        #[ts(as = "Option<i32>", optional)]
        by: i32,
        #[ts(optional)]
        status: Option<Text>,
    },
}

/// A change that the referee makes by hand, with no rule checked (M11).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Edit {
    /// Puts a character or treasure in a place, or a thing in a character's hands.
    Put { card: String, at: String },
    /// Gives a character to a player, or with null to nobody.
    Control { character: String, player: Option<Who> },
    /// Lays knowledge or a secret's card under a character, or takes it away.
    Knows { character: String, treasure: String, knows: bool },
    /// Makes a character a prisoner, or with null frees them.
    Captor { character: String, captor: Option<String> },
    /// Lets a character into a place, or bars them.
    Admit { character: String, place: String, admitted: bool },
    /// Grants or withdraws access to a treasure.
    Access { character: String, treasure: String, granted: bool },
    /// Makes a character an authority, or not.
    Authority { character: String, authority: bool },
    /// Takes a character, treasure, empty place, crime or piece of evidence out of play, or brings it back.
    Remove { card: String, removed: bool },
    /// Rewrites a card.
    Describe { card: String, name: Text, description: Text },
    /// Sets a player's side. Only that player is told.
    Side { player: Who, side: String },
    /// Sets a track.
    Track { track: String, value: i32 },
    /// Lays a new counter on the map. Its faction's player sees it in any case.
    AddCounter { counter: NewCounter },
    /// Shows a counter as it now stands.
    Show { counter: String },
    /// Takes a counter out of the sight of all but its player.
    Hide { counter: String },
    /// Gives a player bonuses, or takes some away. Everyone sees it.
    Bonus { player: Who, by: i32 },
    /// Renames a faction. Everyone sees it.
    Rename { faction: String, name: Text },
    /// Eliminates a faction, or brings it in from the next turn. Everyone sees it.
    Eliminate { faction: String, out: bool },
    /// Applies any effect but `reveal`: the way to add a card, a crime or evidence.
    Effect { effect: Effect },
}

/// A counter that the referee lays in play (M30).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct NewCounter {
    /// Its name.
    pub name: Text,
    /// Where it stands.
    pub position: Position,
    /// Its symbol, as in a scenario file.
    pub symbol: Option<Text>,
    /// Its faction.
    pub faction: Option<String>,
    /// Its strength.
    pub strength: Option<i32>,
    /// Whether it marks a thing or an event, and is no unit.
    pub marker: Option<bool>,
}
