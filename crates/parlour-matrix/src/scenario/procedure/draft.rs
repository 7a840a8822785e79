//! A scenario's own procedure, as written (M20 to M22).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How a scenario's game is run, where that is not the usual way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ProcedureDraft {
    /// The dice for every argument: `2d6`, `3d6+1`, `2d6kh1`, `5d6>=5` or `none`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dice: Option<String>,
    /// The least total that succeeds; by default the nearest to an even chance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub needs: Option<i32>,
    /// Up to nine ratings, strongest first, in place of the usual.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ratings: Vec<RatingDraft>,
    /// Names for how well a throw went.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bands: Vec<BandDraft>,
    /// What doubles and extreme faces mean.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub specials: Vec<SpecialDraft>,
    /// The words on the argument form.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub labels: Option<LabelsDraft>,
    /// How many arguments each player makes in a turn; by default 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arguments: Option<u8>,
    /// Whether play begins with a turn zero, after which the table is put back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// What each turn is called, from the first: "Monday", "Spring 1914".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dates: Vec<String>,
    /// Allows joint arguments: what each partner adds to the throw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub joint: Option<i32>,
    /// Something that players earn, and spend on a throw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bonus: Option<BonusDraft>,
    /// Allows projects: the most successes that the referee may ask for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub projects: Option<u8>,
    /// Whether those whom a success would hurt get a saving argument.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub saving: bool,
    /// Whether evidence is of one crime, which an arrest's charge must fit (M8).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub charges: bool,
    /// Whether the computer referee rules an argument with no effects to be colour, and no fact (M5).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub colour: bool,
}

/// A rating.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RatingDraft {
    /// Its name.
    pub name: String,
    /// Its dice; by default the procedure's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dice: Option<String>,
    /// The least total that succeeds; by default the procedure's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub needs: Option<i32>,
    /// Whether it always fails.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fails: bool,
}

/// A band of results. It runs up to the next band, and the lowest takes all below it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BandDraft {
    /// Its name.
    pub name: String,
    /// Its least total. Give this or `margin`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<i32>,
    /// Or the least by which the total beats what was needed; below 0, a failure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub margin: Option<i32>,
    /// What the referee is asked to tell.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub prompt: String,
    /// The bonuses that it earns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earns: Option<i32>,
}

/// A special result, which goes with success or failure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SpecialDraft {
    /// Its name.
    pub name: String,
    /// The faces that bring it.
    pub on: Omen,
    /// What the referee is asked to tell.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub prompt: String,
    /// The bonuses that it earns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earns: Option<i32>,
}

/// Faces that are special.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Omen {
    /// Two or more dice, all alike.
    #[default]
    Doubles,
    /// Every die that counts shows its highest face.
    Highest,
    /// Every die that counts shows a 1.
    Lowest,
}

/// The words on the argument form.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LabelsDraft {
    /// For what is done.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// For what comes of it. Without this, there is no such box.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<String>,
    /// For a reason.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// Something that players earn, and spend on a throw.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BonusDraft {
    /// Its name.
    pub name: String,
    /// What one adds to a throw; by default 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub worth: Option<i32>,
    /// How many each player starts with; by default none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<i32>,
    /// How many a player may hold; by default 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub most: Option<i32>,
    /// Whether a failed argument earns one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_failure: bool,
}
