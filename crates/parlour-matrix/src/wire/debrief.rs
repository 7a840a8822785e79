//! What is said about a game, for its debrief (M32).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ArgumentId, Text, Who};

/// What this seat may read of the debrief. Until the curtain, that is its own assessments, or all of it for the referee.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Debrief {
    /// The scenario's questions for discussion.
    pub questions: Vec<Text>,
    /// The moments that the referee marked, in order.
    pub moments: Vec<Moment>,
    /// What the players make of their own objectives.
    pub assessments: Vec<Assessment>,
    /// The ids of the goals that this seat may `assess` now.
    pub to_assess: Vec<String>,
}

/// A moment that the referee marked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Moment {
    /// Its number, from 1.
    pub number: u32,
    /// The turn in which it came.
    pub turn: u32,
    /// The argument that it is about.
    pub argument: Option<ArgumentId>,
    /// Why it matters; perhaps empty.
    pub text: Text,
}

/// A player's own account of a goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Assessment {
    /// The player.
    pub by: Who,
    /// The goal's id.
    pub goal: String,
    /// How far they got their way in it.
    pub grade: Grade,
    /// Why; perhaps empty.
    pub text: Text,
}

/// How far a player got their way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// Wholly.
    Achieved,
    /// In part.
    Partly,
    /// Not at all.
    Missed,
}
