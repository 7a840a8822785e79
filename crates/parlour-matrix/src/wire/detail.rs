//! What a page needs to illustrate a line of the log.
#![allow(missing_docs, reason = "each variant's comment explains its fields")]

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{ArgumentId, Fate, Text, Who};

/// The meaning of a log line. `private` marks a line that the table did not hear.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Detail {
    /// A turn begins.
    Turn { turn: u32 },
    /// A free move; `seeming` if this seat knows that only a stand-in moved.
    Moved { character: String, to: Option<String>, seeming: bool, private: bool },
    /// An argument is made; look it up in the view.
    Argued { argument: ArgumentId, by: Who, private: bool },
    /// It is rated, amended, answered, sent back or ranked.
    Ruled { argument: ArgumentId, private: bool },
    /// Dice fall. `passed` is null for a secret that this seat has not read.
    Thrown { argument: ArgumentId, by: Who, faces: Vec<u8>, sides: u8, passed: Option<bool>, private: bool },
    /// An argument ends. `fate` is null for a secret that this seat has not read.
    Settled { argument: ArgumentId, fate: Option<Fate>, private: bool },
    /// Something on the table changes, or this seat learns how it truly stands.
    Changed { cards: Vec<String>, private: bool },
    /// This seat reads a secret.
    Learned { secret: u32, private: bool },
    /// Talk. `to` is null for the table, and `voice` is the name of the character spoken as.
    Talk { from: Who, to: Option<Vec<Who>>, character: Option<String>, voice: Option<Text>, text: Text },
    /// The referee narrates, or whispers to those in `to`.
    Narration { to: Option<Vec<Who>>, text: Text },
    /// News from the world, for those in `to` or else everyone.
    Inject { name: Text, text: Text, picture: Option<Text>, to: Option<Vec<Who>> },
    /// The referee throws dice for no argument.
    Rolled { faces: Vec<u8>, sides: u8, total: i32, private: bool },
    /// A turn's report, or a paragraph of it for those in `to`.
    Report { turn: u32, text: Text, to: Option<Vec<Who>> },
    /// The game ends.
    Curtain,
}
