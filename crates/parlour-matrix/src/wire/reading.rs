//! What the program makes of an argument's words.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::Effect;

/// One way to read an argument. Nothing comes of it unless its effects are sent with the argument.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Reading {
    /// The effects, which the rules allow to this seat.
    pub effects: Vec<Effect>,
    /// All of them in one line.
    pub summary: String,
    /// Each of them in words.
    pub words: Vec<String>,
}

/// A deed that the words tell of, and that the rules do not allow as things stand.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Obstacle {
    /// The deed, in words.
    pub deed: String,
    /// What stands in its way.
    pub why: String,
    /// The best reading with the first step towards the deed added, if there is such a step.
    pub step: Option<Reading>,
    /// The best reading with every step and then the deed, if one argument can do it all.
    pub whole: Option<Reading>,
}
