//! What a game brings besides its rules: studies, exact odds and help for authors.

pub mod odds;
pub mod study;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use study::{Levels, Subject};
use ts_rs::TS;

use crate::{
    Refusal,
    file::{Options, Problem, Problems},
};

/// A game's part in the Lab, `parlour odds` and the scenario tools.
pub trait Tools: Sync {
    /// What one of its scenarios is, in a few words: "A toy battle".
    fn summary(&self) -> &'static str;

    /// Other names by which the command line knows the game.
    fn aliases(&self) -> &'static [&'static str] {
        &[]
    }

    /// A small, commented scenario file to start from.
    fn starter(&self) -> &'static str;

    /// Puts a draft in the one form that the editor and the print kit expect.
    fn tidy(&self, _draft: &mut Value) {}

    /// How it adds a spreadsheet's cast to a draft, if its scenarios have a cast.
    fn cast_importer(&self) -> Option<CastImporter> {
        None
    }

    /// What a printed kit says of the rules, under a scenario file's names and settings.
    fn reference(&self, _text: &str) -> Result<Value, Problems> {
        Ok(Value::Null)
    }

    /// A scenario with its settings and computer players, ready to be played many times.
    fn study(&self, text: &str, options: &Options, levels: &Levels) -> Result<Box<dyn Subject>, Refusal>;

    /// The ids of the sides that every scenario has, each of which may have its own computer player in a study.
    fn sides(&self) -> &'static [&'static str] {
        &[]
    }

    /// The questions that it can answer exactly.
    fn odds(&self) -> Vec<odds::Question> {
        Vec::new()
    }
}

/// Adds the cast in a spreadsheet's text to a draft.
pub type CastImporter = fn(&str, Value) -> Result<Imported, Problems>;

/// A draft with a cast added.
#[derive(Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Imported {
    /// The draft.
    #[ts(type = "unknown")]
    pub draft: Value,
    /// What was done, and anything that was left out.
    pub notes: Vec<String>,
    /// Each character that the list adds or brings up to date, as the draft names them.
    pub names: Vec<String>,
    /// The code page that was guessed for a file which is not Unicode, and whose names should be looked over.
    pub encoding: Option<&'static str>,
    /// The line that gave each name to each list: `("places", "The inn", 4)`.
    #[serde(skip)]
    pub sources: Vec<(&'static str, String, usize)>,
}

impl Imported {
    /// A draft with nothing added yet.
    pub fn new(draft: Value) -> Self {
        Self { draft, notes: Vec::new(), names: Vec::new(), encoding: None, sources: Vec::new() }
    }

    /// A problem of the written scenario, moved to the line of the list that caused it.
    pub fn trace(&self, problem: Problem) -> Problem {
        let source = problem.path.split_once('[').and_then(|(list, rest)| {
            let name = &self.draft[list][rest.split_once(']')?.0.parse::<usize>().ok()?]["name"];
            self.sources.iter().find(|(other, written, _)| *other == list && name == written)
        });
        Problem { line: source.map(|&(.., line)| line), column: None, ..problem }
    }
}
