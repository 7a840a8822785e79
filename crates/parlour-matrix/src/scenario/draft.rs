//! A scenario file as written. Anything is referred to by its name or its id, in any letter case.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{CounterDraft, InjectDraft, LinkDraft, ProcedureDraft, Settings};
use crate::v2::wire::Nature;

/// A Matrix Game scenario. Only the title is required.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Draft {
    /// The title.
    pub title: String,
    /// A sentence or two for the new-game page.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub blurb: String,
    /// The situation, which everyone reads.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub brief: String,
    /// The usual number of players: by default one for each faction, or else 4.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub players: Option<usize>,
    /// The key of a built-in map drawing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub art: Option<String>,
    /// A map, as a base64 `data:` URL of a PNG, JPEG or WebP.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// Crimes that computer players may allege: "Spying for a foreign power".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub crimes: Vec<String>,
    /// Evidence that computer players may find: "a letter in cipher".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<String>,
    /// The house rules.
    #[serde(default)]
    pub settings: Settings,
    /// The scenario's own dice and procedure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub procedure: Option<ProcedureDraft>,
    /// Facts that stand from the start, which arguments may cite.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub facts: Vec<String>,
    /// What only the referee reads.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
    /// What the world does.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub injects: Vec<InjectDraft>,
    /// The sides, of which each player picks one in secret.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sides: Vec<SideDraft>,
    /// The factions, one to a player. With factions, nobody picks a character.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub factions: Vec<FactionDraft>,
    /// The places.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<PlaceDraft>,
    /// The cast.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub characters: Vec<CharacterDraft>,
    /// The treasures.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub treasures: Vec<TreasureDraft>,
    /// The units and markers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counters: Vec<CounterDraft>,
    /// The links that have a kind.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<LinkDraft>,
    /// Questions for the debrief.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<String>,
    /// The tracks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tracks: Vec<TrackDraft>,
    /// How the sides score.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scoring: Vec<ScoringDraft>,
    /// What the cast's traits mean to computer seats. Common words need no entry.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<TraitDraft>,
    /// What else players may call a character, place, treasure, side, faction or track, under its name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(as = "Option<BTreeMap<String, Vec<String>>>", optional)]
    pub aliases: BTreeMap<String, Vec<String>>,
}

/// What a trait means to computer seats.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct TraitDraft {
    /// The trait, as it reads after "is": "clever", "a gambler".
    pub name: String,
    /// What it makes easier.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub helps: Vec<Skill>,
    /// What it makes harder.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hinders: Vec<Skill>,
}

/// Something that a trait may help or hinder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    /// Stealing, and leaving no evidence.
    Stealth,
    /// Winning people over, and talking a way in.
    Persuasion,
    /// Finding evidence and secrets, and noticing a thief.
    Watching,
    /// Making a journey, and running from an arrest.
    Travel,
    /// Making or resisting an arrest, and standing first in a conflict.
    Force,
    /// Refusing to be recruited.
    Loyalty,
}

/// A side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct SideDraft {
    /// Its name.
    pub name: String,
    /// Its name for programs; by default made from its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// What it wants. Everyone may read this.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub brief: String,
}

/// A faction.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FactionDraft {
    /// Its name. A player of this name gets it; the rest go in seat order.
    pub name: String,
    /// Its name for programs; by default made from its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// What everyone knows of it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub brief: String,
    /// What only its player and the referee read.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub private_brief: String,
    /// The colour of its counters, as `#rrggbb`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<String>,
    /// What it is after.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objectives: Vec<ObjectiveDraft>,
    /// Whether it plays from the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub status: Option<FactionStatus>,
}

/// Whether a faction is in the game (M22).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FactionStatus {
    /// It argues every turn.
    #[default]
    Playing,
    /// It has a seat, and waits to be brought in or has been eliminated.
    Out,
    /// It is given no seat. The referee may argue for it.
    Unplayed,
}

/// A faction's objective.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct ObjectiveDraft {
    /// The objective in words.
    pub text: String,
    /// Whether everyone may read it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub public: bool,
    /// What it is worth; by default 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    /// How the program can tell that it is met. Without this, the referee says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub when: Option<ConditionDraft>,
}

/// A line of scoring.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct ScoringDraft {
    /// The side that scores if the condition holds at the end.
    pub side: String,
    /// The condition.
    pub when: ConditionDraft,
    /// The side that scores if it does not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub otherwise: Option<String>,
    /// What it is worth; by default 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
}

/// Either a `treasure` or `character` that `reaches` a place, or a `track` with `at_least`, `at_most` or both.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct ConditionDraft {
    /// A treasure. A copy counts, and so does a character who knows it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub treasure: Option<String>,
    /// A character or a counter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<String>,
    /// The place that it must be in, or within.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reaches: Option<String>,
    /// A track.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub track: Option<String>,
    /// The least that the track may show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_least: Option<i32>,
    /// The most that the track may show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_most: Option<i32>,
}

/// A place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlaceDraft {
    /// Its name.
    pub name: String,
    /// Its name for programs; by default made from its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Its card's text.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// The place that contains it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inside: Option<String>,
    /// Its neighbours. A link runs both ways, and taking it needs an argument.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<String>,
    /// The places between which and here a free move may pass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passage: Vec<String>,
    /// Whether a free move into it needs admission.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub restricted: bool,
    /// Where in it computer players set a scene: "by the card tables".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spots: Vec<String>,
    /// Where its centre lies, from 0 to 100 across and down the map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<[f32; 2]>,
    /// The corners of its region, each as a position.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outline: Vec<[f64; 2]>,
    /// Its region's tint, as `#rrggbb`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<String>,
    /// The key of a built-in drawing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub art: Option<String>,
    /// A picture, as a base64 `data:` URL of a PNG, JPEG or WebP.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
}

/// A character.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct CharacterDraft {
    /// Its name.
    pub name: String,
    /// Its name for programs; by default made from its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Its card's text.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// What only its controller and the referee read.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub private_brief: String,
    /// Where it starts; by default off the map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    /// The side that it leans to. This guides computer players and binds nobody.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<String>,
    /// The faction that controls it at the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faction: Option<String>,
    /// What it is like, a word or two each: "clever".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<String>,
    /// What it wants, a word or two each: "money".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub motives: Vec<String>,
    /// What computer seats call it once it has been named in full.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub short: Option<String>,
    /// Things that it says when the computer plays it, a sentence each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sayings: Vec<String>,
    /// Whether it can arrest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub authority: bool,
    /// The restricted places that let it in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub admitted: Vec<String>,
    /// The key of a built-in drawing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub art: Option<String>,
    /// A picture, as a base64 `data:` URL of a PNG, JPEG or WebP.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
}

/// A treasure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct TreasureDraft {
    /// Its name.
    pub name: String,
    /// Its name for programs; by default made from its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Its card's text.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// A thing, or knowledge.
    #[serde(default)]
    pub nature: Nature,
    /// The place where it lies. Give this or `holder`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    /// The character who carries or knows it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub holder: Option<String>,
    /// The key of a built-in drawing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub art: Option<String>,
    /// A picture, as a base64 `data:` URL of a PNG, JPEG or WebP.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
}

/// A number that arguments push up and down.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TrackDraft {
    /// Its name.
    pub name: String,
    /// Its name for programs; by default made from its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// What it measures.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// Its least value; by default 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub min: Option<i32>,
    /// Its greatest value; by default 10.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max: Option<i32>,
    /// Its first value; by default the least.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<i32>,
    /// A label for each value from the least: "Calm", "Tense", "War". They set `max`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<String>,
    /// The faction that it belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faction: Option<String>,
    /// Whether only that faction and the referee know of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    /// How computer players raise it, as it reads after "by": "calling a strike".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub raised_by: Vec<String>,
    /// How they lower it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lowered_by: Vec<String>,
    /// The traits that make a character good at moving it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<String>,
}
