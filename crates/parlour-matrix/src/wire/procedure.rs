//! A scenario's own procedure, as a page needs it (M20 to M22).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ArgumentId, Ruling, Text, Who};

/// How this table's game is run, and what that lets this seat do.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct ProcedureView {
    /// Whether the dice or ratings are the scenario's own.
    pub own_dice: bool,
    /// The sides on the dice that the table sees thrown for a secret.
    pub sides: u8,
    /// The words on the argument form.
    pub labels: Labels,
    /// How many arguments each player makes in a turn.
    pub arguments: u8,
    /// Whether turn 0 is played, for practice.
    pub practice: bool,
    /// What each turn is called, from the first.
    pub dates: Vec<Text>,
    /// What a partner adds to a throw, if arguments may be joint.
    pub joint: Option<i32>,
    /// What players earn and spend, if anything.
    pub bonus: Option<BonusView>,
    /// The most successes that a project may take, if there are projects.
    pub projects: Option<u8>,
    /// Whether there are saving arguments.
    pub saving: bool,
    /// The players whose argument this seat may `join`.
    pub may_join: Vec<Who>,
    /// The arguments on which this seat may `spend` a bonus.
    pub may_spend: Vec<ArgumentId>,
}

/// The words on the argument form, where they are not the usual.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Labels {
    /// For what is done.
    pub action: Option<Text>,
    /// For what comes of it, which is sent as a second line of the argument's text.
    pub outcome: Option<Text>,
    /// For a reason.
    pub reason: Option<Text>,
}

/// Something that players earn, and spend on a throw.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct BonusView {
    /// Its name.
    pub name: Text,
    /// What one adds to a throw.
    pub worth: i32,
    /// How many each player starts with.
    pub start: i32,
    /// How many a player may hold.
    pub most: i32,
    /// Whether a failed argument earns one.
    pub on_failure: bool,
}

/// A band of results, or a special.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Cue {
    /// Its name.
    pub name: Text,
    /// What the referee is asked to tell.
    pub prompt: Text,
}

/// What the scenario's procedure adds to an argument.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Riders {
    /// The name of the faction for which the referee made it.
    pub faction: Option<Text>,
    /// Whether it is a fact from the scenario, which nobody argued.
    pub given: bool,
    /// The players who joined in it.
    pub partners: Vec<Who>,
    /// The bonuses spent on it.
    pub spent: u8,
    /// The project that it is a stage of.
    pub project: Option<ProjectView>,
    /// The players who get a saving argument if it succeeds.
    pub saves: Vec<Who>,
    /// Whether its `conflict` is those players' saving arguments.
    pub saving: bool,
    /// The sides on its dice.
    pub sides: u8,
    /// What its last throw came to, where that is not plain from the dice.
    pub total: Option<i32>,
    /// The band of that throw, then its specials.
    pub cues: Vec<Cue>,
}

/// One stage of a project.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct ProjectView {
    /// Which success this is, or would be.
    pub stage: u8,
    /// How many the project takes. Its effects wait for the last.
    pub stages: u8,
    /// Whether this is its latest success, and more are needed.
    pub open: bool,
}

/// Changes to an argument before its throw. What is left out stays as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Adjustment {
    /// The argument.
    pub argument: ArgumentId,
    /// How many successes it takes; 1 makes it no project.
    pub stages: Option<u8>,
    /// The players who join in it.
    pub partners: Option<Vec<Who>>,
    /// The players who get a saving argument.
    pub saves: Option<Vec<Who>>,
    /// Rates it, by a place in the desk's `ratings`, from 0. Past six ratings, their names do not tell them apart.
    pub rung: Option<u8>,
    /// With `rung`, the rest of the ruling. Its `argument` and `rating` are not read.
    pub ruling: Option<Ruling>,
}
