//! How an argument turned out, beyond success and failure (M5).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Text, WordedEffect};

/// How far a throw was from what it needed. It binds nobody, and suggests how to tell the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Margin {
    /// Two or more to spare.
    YesAnd,
    /// One to spare.
    Yes,
    /// Only just.
    YesBut,
    /// One short.
    NoBut,
    /// Two short.
    No,
    /// Three or more short.
    NoAnd,
}

/// A sentence for each way that a throw may go. The one that fits is read out, and changes no fact.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Narrations {
    /// For a success.
    pub success: Option<Text>,
    /// In its place, for a success with two or more to spare.
    pub triumph: Option<Text>,
    /// For a failure.
    pub failure: Option<Text>,
    /// In its place, for a failure by one.
    pub near_miss: Option<Text>,
    /// For a success that finds nothing there (M10d).
    pub in_vain: Option<Text>,
}

/// What the referee and the dice have added to an argument.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct OutcomeView {
    /// The margin of its throw.
    pub margin: Option<Margin>,
    /// What happened, in the referee's words. It is the fact, whatever the throw.
    pub text: Option<Text>,
    /// The effects that the referee added afterwards.
    pub effects: Vec<WordedEffect>,
    /// The sentence that was read out at the throw.
    pub narration: Option<Text>,
    /// Whether it is only colour, which never stands as a fact.
    pub colour: bool,
    /// Whether the referee ruled that it just happens.
    pub allowed: bool,
}

/// What the computer makes of one thing that a reason says.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct ReasonCheck {
    /// The steps that it moves the computer's rating: 1, 0 or -1.
    pub steps: i32,
    /// What was checked, and what was found.
    pub text: String,
}
