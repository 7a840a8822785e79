//! Writing scenarios: from a file to plain values that an editor can change, and back to a tidy file.

mod cast_file;
#[cfg(test)]
mod tests;
mod workbook;
mod writer;

use parlour_core::{
    scenario::{FORMAT, Options, Outline, Problem, Problems},
    tools::Imported,
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

pub use self::cast_file::CastFile;
use crate::registry::{self, GAMES};

/// A draft as a file.
#[derive(Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Written {
    /// The file's text.
    pub text: String,
    /// All that `parlour scenario check` finds in it.
    pub problems: Vec<Problem>,
}

/// Reads a file of any game, with each thing that can be written in several ways put in one.
pub(crate) fn read(text: &str) -> Result<Outline, Problems> {
    let game = registry::game_of(text)?;
    let mut outline = (game.entry.outline)(text)?;
    game.tools.tidy(&mut outline.draft);
    Ok(outline)
}

/// Adds the cast in a spreadsheet's text to a draft.
pub(crate) fn import(text: &str, draft: Value) -> Result<Imported, Problems> {
    let importer = draft["game"].as_str().and_then(registry::game).and_then(|game| game.tools.cast_importer());
    importer.ok_or_else(|| Problems(vec![Problem::new("", "This game's scenarios have no cast.")]))?(text, draft)
}

/// A draft from an earlier format may have been given anything since, so its file claims the present one.
fn file_of(draft: &Value) -> String {
    let (mut draft, schema) = (draft.clone(), schema(draft["game"].as_str()));
    if draft["format"].as_u64().is_some_and(|format| (1..FORMAT).contains(&format)) {
        draft["format"] = FORMAT.into();
    }
    writer::toml(draft, &schema)
}

/// Writes a draft, sound or not, and checks the result.
pub fn write(draft: &Value) -> Written {
    let text = file_of(draft);
    Written { problems: check(&text), text }
}

/// What a printed kit says of a sound draft's rules.
pub(crate) fn reference(draft: &Value) -> Result<Value, Problems> {
    let text = file_of(draft);
    registry::game_of(&text)?.tools.reference(&text)
}

/// Every problem of a file.
pub fn check(text: &str) -> Vec<Problem> {
    registry::load(text, &Options::default()).err().map(|problems| problems.0).unwrap_or_default()
}

/// The JSON Schema of one game's files, or of any game's.
pub fn schema(game: Option<&str>) -> Value {
    if let Some(game) = game.and_then(registry::game) {
        return (game.entry.schema)();
    }
    let each = GAMES.iter().map(|game| {
        // With an id of its own, each keeps its own definitions.
        let mut schema = (game.entry.schema)();
        schema["$id"] = format!("urn:parlour:scenario:{}", game.entry.name).into();
        schema
    });
    let each: Vec<Value> = each.collect();
    json!({ "$schema": each[0]["$schema"], "title": "A Parlour scenario", "type": "object", "oneOf": each })
}
