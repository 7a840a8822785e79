//! Running a game aloud, by the turn, and for the world (M23 to M25).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Case, Test, Text, Who};

/// The most characters in a report, or in one of its private paragraphs.
pub(crate) const REPORT_LIMIT: usize = 20_000;

/// An argument that the referee enters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Hearing {
    /// Who said it; 0 is the world.
    pub player: Who,
    /// For the world: the faction that it is made for.
    pub faction: Option<String>,
    /// The argument, in the referee's ids. A player's may have no text.
    pub case: Case,
    /// Its chance, on which it is thrown at once. Left out, it is judged like any other.
    pub test: Option<Test>,
    /// In place of the test's rating, a place in the desk's `ratings`, from 0.
    pub rung: Option<u8>,
}

/// A turn's report.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Report {
    /// What everyone reads.
    pub text: Text,
    /// What only some read.
    pub private: Option<Vec<Paragraph>>,
    /// The numbers of the submissions that everyone may now read.
    pub show: Option<Vec<u32>>,
}

/// A private paragraph of a report.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Paragraph {
    /// Who reads it.
    pub to: Vec<Who>,
    /// What it says.
    pub text: Text,
}

/// What the referee has for running the scenario.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Running {
    /// The scenario's notes for the referee.
    pub notes: Text,
    /// Every inject, in the order of the file.
    pub injects: Vec<InjectView>,
    /// Whether `throw_all` is accepted.
    pub throw_all: bool,
    /// A report to start from, once one is due.
    pub report: Option<Report>,
}

/// An inject.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct InjectView {
    /// Its number, for `release`.
    pub number: usize,
    /// Its headline.
    pub name: Text,
    /// The news.
    pub text: Text,
    /// The names of the factions that hear it; none means everyone.
    pub to: Vec<Text>,
    /// When it comes, in words.
    pub trigger: String,
    /// What it does, in words.
    pub effects: Vec<String>,
    /// Whether it has come.
    pub released: bool,
}
