//! What any scenario file is, whatever its game: its text, its settings and its problems.

mod about;
mod conform;
pub(crate) mod document;
mod problem;
mod reader;
pub(crate) mod settings;

pub use about::{About, Choice, PlayerCount, Preset, Setting};
pub(crate) use conform::conform;
pub(crate) use document::Document;
pub use problem::{Problem, Problems};
pub(crate) use problem::{either, excerpt};
pub(crate) use reader::Parsed;
pub use reader::Reader;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

/// The largest scenario file, in bytes, not counting its pictures.
pub const TEXT_LIMIT: usize = 2 << 20;
/// The largest scenario file with its pictures, in bytes.
pub const FILE_LIMIT: usize = 8 << 20;
/// The version of the scenario format. Each only adds keys and values, and none changes what a missing key means.
pub const FORMAT: u64 = 2;
/// The longest name of a player or seat, in characters.
pub const NAME_LIMIT: usize = 40;

/// What a table chooses on top of a scenario file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct Options {
    /// Settings that replace the file's.
    #[ts(type = "Record<string, unknown>")]
    pub settings: Map<String, Value>,
    /// The players' names, in games that take them.
    pub players: Vec<String>,
}

impl Options {
    /// These options and one more setting.
    pub fn set(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.settings.insert(name.to_owned(), value.into());
        self
    }
}

/// Checks the name of a player or a seat.
pub fn check_name(name: &str) -> Result<(), String> {
    if name.trim().is_empty() || name.chars().count() > NAME_LIMIT || name.chars().any(char::is_control) {
        return Err(format!("A name is one line of 1 to {NAME_LIMIT} characters."));
    }
    Ok(())
}

/// Whether two keywords differ only in letter case, outer spaces, or the mark between their words.
pub fn same_word(a: &str, b: &str) -> bool {
    fn letters(word: &str) -> impl Iterator<Item = char> {
        word.trim().chars().flat_map(char::to_lowercase).map(|c| if matches!(c, ' ' | '_') { '-' } else { c })
    }
    letters(a).eq(letters(b))
}
