//! A scenario file, as first released. [`v2::scenario`](today) explains each key.

use parlour_core::frozen;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use super::game::Matrix;
use crate::v2::scenario as today;
pub use crate::v2::scenario::{
    Adjudication, CharacterDraft, ConditionDraft, Endless, ObjectiveDraft, Referee, ScoringDraft, SecretThrow,
    SideDraft, Skill, Style, Switch, TraitDraft, TreasureDraft, Turns,
};

frozen! {
    /// A Matrix Game scenario.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(deny_unknown_fields)]
    pub struct Draft {
        pub title: String, #[serde(default, skip_serializing_if = "String::is_empty")] pub blurb: String,
        #[serde(default, skip_serializing_if = "String::is_empty")] pub brief: String,
        #[serde(default, skip_serializing_if = "Option::is_none")] pub players: Option<usize>,
        #[serde(default, skip_serializing_if = "Option::is_none")] pub art: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")] pub picture: Option<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub crimes: Vec<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub clues: Vec<String>,
        #[serde(default)] pub settings: Settings,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub sides: Vec<SideDraft>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub factions: Vec<FactionDraft>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub places: Vec<PlaceDraft>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub characters: Vec<CharacterDraft>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub treasures: Vec<TreasureDraft>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub tracks: Vec<TrackDraft>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub scoring: Vec<ScoringDraft>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub traits: Vec<TraitDraft>,
    } => { ..Default::default() }

    /// A faction.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(deny_unknown_fields)]
    pub struct FactionDraft {
        pub name: String, #[serde(default, skip_serializing_if = "Option::is_none")] pub id: Option<String>,
        #[serde(default, skip_serializing_if = "String::is_empty")] pub brief: String,
        #[serde(default, skip_serializing_if = "String::is_empty")] pub private_brief: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub objectives: Vec<ObjectiveDraft>,
    } => { ..Default::default() }

    /// A place.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(deny_unknown_fields)]
    pub struct PlaceDraft {
        pub name: String, #[serde(default, skip_serializing_if = "Option::is_none")] pub id: Option<String>,
        #[serde(default, skip_serializing_if = "String::is_empty")] pub description: String,
        #[serde(default, skip_serializing_if = "Option::is_none")] pub inside: Option<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub links: Vec<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub passage: Vec<String>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")] pub restricted: bool,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub spots: Vec<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")] pub position: Option<[f32; 2]>,
        #[serde(default, skip_serializing_if = "Option::is_none")] pub art: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")] pub picture: Option<String>,
    } => { ..Default::default() }

    /// A number that arguments push up and down.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(deny_unknown_fields)]
    pub struct TrackDraft {
        pub name: String, #[serde(default, skip_serializing_if = "Option::is_none")] pub id: Option<String>,
        #[serde(default, skip_serializing_if = "String::is_empty")] pub description: String,
        #[serde(default, skip_serializing_if = "Option::is_none")] pub min: Option<i32>,
        #[serde(default, skip_serializing_if = "Option::is_none")] pub max: Option<i32>,
        #[serde(default, skip_serializing_if = "Option::is_none")] pub start: Option<i32>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub raised_by: Vec<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub lowered_by: Vec<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] pub traits: Vec<String>,
    } => { ..Default::default() }

    /// The house rules.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(default, deny_unknown_fields)]
    pub struct Settings {
        pub style: Style, pub order: Order, pub secret_throw: SecretThrow, pub turns: Turns,
        pub adjudication: Adjudication, pub counter_arguments: Switch, pub referee: Referee,
    } => {}

    /// How a turn's arguments are made (M4).
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(rename_all = "kebab-case")]
    pub enum Order { #[default] Rotating, Together } => {}
}
