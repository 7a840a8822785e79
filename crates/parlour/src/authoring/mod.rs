//! Writing scenarios: from a file to plain values that an editor can change, and back to a tidy file.

mod cast;
mod cells;
#[cfg(test)]
mod tests;
mod tidy;
mod writer;

pub use cast::{Imported, import};
use parlour_core::scenario::{GameEntry, Options, Outline, Problem, Problems};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::shelf::{self, EDITIONS};

/// A small, commented scenario for each game, to start from.
pub const STARTERS: [(&str, &str); 2] =
    [("matrix", include_str!("starters/matrix.toml")), ("nutcracker", include_str!("starters/nutcracker.toml"))];

/// A draft as a file.
#[derive(Serialize, JsonSchema, TS)]
pub struct Written {
    /// The file's text.
    pub text: String,
    /// All that `parlour scenario check` finds in it.
    pub problems: Vec<Problem>,
}

/// Reads a file of any game, with each thing that can be written in several ways put in one.
pub fn read(text: &str) -> Result<Outline, Problems> {
    let mut outline = (GameEntry::named_in(EDITIONS, text)?.outline)(text)?;
    tidy::tidy(&mut outline.draft);
    Ok(outline)
}

/// Writes a draft, sound or not, and checks the result.
pub fn write(draft: &Value) -> Written {
    let text = writer::toml(draft);
    Written { problems: check(&text), text }
}

/// Every problem of a file.
pub fn check(text: &str) -> Vec<Problem> {
    shelf::load(text, &Options::default()).err().map(|problems| problems.0).unwrap_or_default()
}

/// The JSON Schema of one game's files, or of any game's.
pub fn schema(game: Option<&str>) -> Value {
    if let Some(edition) = game.and_then(shelf::edition) {
        return (edition.schema)();
    }
    let each = EDITIONS.iter().map(|edition| {
        // With an id of its own, each keeps its own definitions.
        let mut schema = (edition.schema)();
        schema["$id"] = format!("urn:parlour:scenario:{}", edition.name).into();
        schema
    });
    let each: Vec<Value> = each.collect();
    json!({ "$schema": each[0]["$schema"], "title": "A Parlour scenario", "type": "object", "oneOf": each })
}
