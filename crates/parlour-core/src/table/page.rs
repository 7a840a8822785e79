//! What a seat sends, and what it is sent.

use std::{any::Any, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{Outcome, RoleCard, dice::NeedThrow, json::Json};

/// Whose eyes a table is seen through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    /// A seat, by its place in [`TableInfo::seats`].
    Seat(usize),
    /// A spectator, or the host.
    Public,
}

/// A seat's action.
#[derive(Clone, Debug, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// The id of the prompt that it answers. Undo and asides, such as talk, need none.
    #[ts(optional = nullable)]
    pub prompt: Option<u64>,
    /// Any text that the seat has not used before. A resend with the same key acts once.
    pub key: String,
    /// The game's action, or `{"type": "undo"}`, or `{"type": "faces", "faces": [3, 5]}` for real dice.
    #[ts(type = "unknown")]
    pub action: Json,
    /// Randomness of the seat's own, mixed into this and all later dice.
    #[ts(optional = nullable)]
    pub entropy: Option<String>,
}

/// The actions that a table takes in any game.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "lowercase", deny_unknown_fields)]
pub enum TableAction {
    /// Takes back the seat's last action, while its page's `undo` is true.
    Undo {},
    /// Answers a prompt that has a `throw`.
    Faces {
        /// The faces thrown. With none, the program throws.
        #[serde(default)]
        faces: Vec<u8>,
    },
}

/// A table as one seat sees it. `V` is the game's view and `L` a [`LogEntry`].
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[schemars(rename = "Page")]
pub struct Page<V, L> {
    /// Goes up when anything here changes, and at no other time.
    pub version: u64,
    /// The game's view.
    pub view: V,
    /// For a client that asked for abridged pages: the view's fields that are to be completed from the page before.
    /// A list holds only its changed items, matched by `id`. Anything else is null, and has not changed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub abridged: Vec<&'static str>,
    /// What this seat is asked, if anything.
    pub prompt: Option<Prompt>,
    /// Whom the table is waiting for, when this seat is not asked.
    pub waiting: Option<String>,
    /// For a referee: when the next seat will be made to pass, in milliseconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub deadline: Option<u64>,
    /// Whether `undo` would be accepted.
    pub undo: bool,
    /// The recent log; in a push or a replay, only what is new.
    pub log: Vec<L>,
    /// How the game ended.
    pub result: Option<Outcome>,
    /// The seats and settings. A push leaves this out while it is unchanged.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub table: Option<TableInfo>,
}

/// A question to one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
pub struct Prompt {
    /// Counts this seat's prompts.
    pub id: u64,
    /// The question.
    pub text: String,
    /// The real dice that are wanted. Answer with a `faces` action; one with no faces lets the program throw.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub throw: Option<NeedThrow>,
    /// When the seat will be made to pass, in milliseconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub deadline: Option<u64>,
}

/// One entry of a seat's log. `D` is the game's detail.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[schemars(rename = "LogEntry")]
pub struct LogEntry<D> {
    /// Counts this seat's entries from 1.
    pub id: u64,
    /// The page version that brought it; entries of one action share it.
    pub version: u64,
    /// When it happened, in milliseconds since 1970.
    pub at: u64,
    /// Plain text, perhaps empty.
    pub text: String,
    /// The rule behind it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rule: Option<&'static str>,
    /// What a page needs to illustrate it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub detail: Option<D>,
    /// Set on news of the table rather than the game, such as a reissued seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub notice: Option<bool>,
}

/// What everyone may know of a table.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
pub struct TableInfo {
    /// The game's name.
    pub game: &'static str,
    /// The scenario's title.
    pub title: String,
    /// The value of every setting.
    #[ts(type = "Record<string, unknown>")]
    pub settings: Map<String, Value>,
    /// The roles.
    pub roles: Vec<RoleCard>,
    /// The seats. Routes name a seat by its place in this list.
    pub seats: Vec<SeatInfo>,
    /// The viewer's place in `seats`.
    pub you: Option<usize>,
    /// Whether people throw their own dice.
    pub real_dice: bool,
    /// The time allowed for each prompt.
    pub turn_seconds: Option<u32>,
    /// The SHA-256 of the dice's seed, in hex.
    pub commitment: String,
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
pub struct SeatInfo {
    /// Its name.
    pub name: String,
    /// The ids of its roles.
    pub roles: Vec<String>,
    /// The level of the computer that plays it.
    pub computer: Option<String>,
    /// Whether a browser has opened its link.
    pub joined: bool,
}

/// How much of a table a connection has been sent, so that a push can leave the rest out.
#[derive(Debug, Default)]
pub struct Seen {
    pub(super) version: Option<u64>,
    pub(super) entries: u64,
    pub(super) arrangement: Option<u64>,
    pub(super) abridges: bool,
    pub(super) links: bool,
    /// The game's [`Shown`](crate::Knowledge::Shown).
    pub(super) shown: Option<Box<dyn Any + Send + Sync>>,
    pub(super) patches: bool,
    pub(super) viewless: bool,
    /// The game's [`Edition`](super::edition::Edition).
    pub(super) edition: Option<Arc<dyn Any + Send + Sync>>,
}

impl Seen {
    /// Nothing yet, on a connection that `abridges` its views or sends them whole.
    pub fn new(abridges: bool) -> Self {
        Self { abridges, ..Self::default() }
    }

    /// Nothing yet, on a connection that takes a `patch` in place of a view. In a game whose view does not grow, it is
    /// sent abridged views.
    pub fn patching() -> Self {
        Self { patches: true, ..Self::new(true) }
    }

    /// Nothing yet, on a connection whose pages have null for a view.
    pub fn viewless() -> Self {
        Self { viewless: true, ..Self::default() }
    }

    /// The same, on a connection that is sent `links` to pictures or the pictures themselves.
    pub fn linking(self, links: bool) -> Self {
        Self { links, ..self }
    }
}
