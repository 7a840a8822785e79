//! What is wrong with a scenario, and where.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

/// One fault in a scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
pub struct Problem {
    /// The value at fault, such as `characters[3].place`; empty for the whole file.
    pub path: String,
    /// A sentence that names the cause.
    pub message: String,
    /// The line in the file, from 1. The reader fills this in from `path`.
    pub line: Option<usize>,
    /// The column in that line, from 1.
    pub column: Option<usize>,
}

impl Problem {
    /// A problem with the value at `path`.
    pub fn new(path: impl Into<String>, message: impl Into<String>) -> Self {
        Self { path: path.into(), message: message.into(), line: None, column: None }
    }

    /// Adds "Did you mean…?" if one of `known` is close to `written`.
    ///
    /// ```
    /// use parlour_core::scenario::Problem;
    /// let problem = Problem::new("places[1].inside", "No place is called \"Dresdn\".").suggest("Dresdn", ["Prussia", "Dresden"]);
    /// assert!(problem.message.ends_with("Did you mean \"Dresden\"?"));
    /// ```
    pub fn suggest<'a>(mut self, written: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let written: String = written.to_lowercase().chars().take(80).collect();
        let likeness = |name: &str| strsim::jaro_winkler(&written, &name.to_lowercase());
        let scored = known.into_iter().map(|name| (likeness(name), name));
        if let Some((_, name)) = scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)) {
            self.message.push_str(&format!(" Did you mean \"{name}\"?"));
        }
        self
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

/// Every problem of a scenario, in the order of the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Problems(pub Vec<Problem>);

impl From<Problems> for crate::Refusal {
    fn from(problems: Problems) -> Self {
        let path = problems.0.first().filter(|first| first.line.is_none()).map_or("scenario", |first| &first.path);
        Self::malformed(path, problems.to_string())
    }
}

/// Lists alternatives: `a, b or c`.
pub(crate) fn either(words: impl IntoIterator<Item = impl ToString>) -> String {
    let words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// The start of something that a user wrote, short enough to quote.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
