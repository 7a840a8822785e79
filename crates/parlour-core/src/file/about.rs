//! What a scenario tells the new-game page.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

/// A scenario's description.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct About {
    /// Its title.
    pub title: String,
    /// A sentence or two that invite play.
    pub blurb: String,
    /// How many players may be named, or `None` if the roles are fixed.
    pub players: Option<PlayerCount>,
    /// The computer players, the usual one first.
    pub levels: Vec<Choice>,
    /// Named bundles of settings, the usual one first.
    pub presets: Vec<Preset>,
}

/// How many may play, not counting a referee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
pub struct PlayerCount {
    /// The fewest.
    pub min: usize,
    /// The most.
    pub max: usize,
    /// The number seated if none is given.
    pub usual: usize,
}

/// A word that programs use, and what it means to people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
pub struct Choice {
    /// The word: `cut-parry-thrust`.
    pub value: &'static str,
    /// Its meaning in plain words.
    pub label: &'static str,
}

/// A named bundle of settings.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct Preset {
    /// Its name for people.
    pub title: String,
    /// Whom it suits.
    pub blurb: String,
    /// The settings that it changes.
    #[ts(type = "Record<string, unknown>")]
    pub settings: Map<String, Value>,
}

/// A house rule. Its value is one of `choices`, a whole number within `range`, or of the `custom` form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
pub struct Setting {
    /// Its key under `settings`: `cannon_range`.
    pub name: &'static str,
    /// What it decides, in plain words.
    pub label: &'static str,
    /// The rule that it varies.
    pub rule: &'static str,
    /// The words that it takes.
    pub choices: &'static [Choice],
    /// The least and greatest number that it takes, if it takes numbers.
    pub range: Option<(u32, u32)>,
    /// Describes a list that it also takes, which the game checks itself.
    pub custom: Option<&'static str>,
}
