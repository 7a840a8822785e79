//! Why an action was not taken.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::dice::NeedThrow;

/// A refusal, in words for the player. Games keep their own error enums and convert into this.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema, TS, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// The kind of fault.
    pub kind: Fault,
    /// A sentence that names the cause, using only what the seat knows.
    pub message: String,
    /// The rule that forbids it, such as `N13`.
    pub rule: Option<Cow<'static, str>>,
    /// The field at fault, such as `action.to`.
    pub field: Option<String>,
}

/// The kinds of refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// The request cannot be read, names something that does not exist, or is past a limit.
    Malformed,
    /// A rule of the game forbids it.
    Illegal,
    /// It comes at the wrong time, as for an old prompt.
    Untimely,
    /// This seat may not do or see that.
    Forbidden,
}

impl Refusal {
    /// An action that breaks `rule`.
    pub fn illegal(rule: &'static str, message: impl Into<String>) -> Self {
        Self { rule: Some(rule.into()), ..Self::new(Fault::Illegal, message) }
    }

    /// A request whose `field` is at fault.
    pub fn malformed(field: impl Into<String>, message: impl Into<String>) -> Self {
        Self { field: Some(field.into()), ..Self::new(Fault::Malformed, message) }
    }

    /// A refusal that no one rule or field explains.
    pub fn new(kind: Fault, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), rule: None, field: None }
    }
}

/// Why the rules stopped short. Boxed, so that their results stay small.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    /// The action is refused.
    #[error(transparent)]
    Refused(Box<Refusal>),
    /// A person must throw real dice; then the action is run again.
    #[error("a throw is needed: {}", .0.purpose)]
    NeedThrow(Box<NeedThrow>),
}

impl<T: Into<Refusal>> From<T> for Stop {
    #[cold]
    fn from(refusal: T) -> Self {
        Self::Refused(Box::new(refusal.into()))
    }
}
