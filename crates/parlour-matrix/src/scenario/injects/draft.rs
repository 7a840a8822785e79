//! What the world does, as written (M23).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::v2::scenario::{ConditionDraft, FactionStatus};

/// News from the world. With neither `turn` nor `when`, it waits for the referee.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct InjectDraft {
    /// Its headline.
    pub name: String,
    /// The news.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// A picture, as a base64 `data:` URL of a PNG, JPEG or WebP.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// The factions that hear it; by default everyone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub to: Vec<String>,
    /// The turn at whose start it comes; with `when`, the earliest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<u32>,
    /// It comes as soon as the table sees that this holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub when: Option<ConditionDraft>,
    /// What it does.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<ShockDraft>,
}

/// What an inject does to one `track`, `character`, `treasure` or `faction`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ShockDraft {
    /// A track, which moves `by` a number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub track: Option<String>,
    /// How far the track moves, or the counter's strength.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<i32>,
    /// A character or a counter, which goes to a `place`, passes to a `faction` or is `removed`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<String>,
    /// A treasure, which goes to a `place` or is `removed`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub treasure: Option<String>,
    /// A faction, which takes a new `name` or `status`, or gains a `bonus`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faction: Option<String>,
    /// Where the card goes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    /// Whether the card leaves the story.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
    /// The faction's new name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Whether the faction is now `playing` or `out`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub status: Option<FactionStatus>,
    /// The bonuses that the faction gains, or loses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bonus: Option<i32>,
}
