//! Every way in which a request can fail, in words for the person who made it.

use parlour_core::{
    Fault, Refusal,
    scenario::{Problem, Problems},
    table::Damage,
};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

/// Why a request failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains it")]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Unsound(#[from] Problems),
    #[error("This link does not open this table. It may have been replaced; ask the host for a new one.")]
    BadToken,
    #[error("This server makes tables only for those who have its key. Ask its host.")]
    NeedsKey,
    #[error("There is no such {0} on this server.")]
    Missing(&'static str),
    #[error("This request is larger than the limit of {} KiB.", .0 >> 10)]
    TooLarge(usize),
    #[error("{0}")]
    TooMany(String),
    /// Storage failed. The store words this, since it knows what its users can do about it.
    #[error("{0}")]
    Disk(String),
    #[error("This table cannot be opened: {0}.")]
    Damaged(String),
    #[error("Parlour made a mistake of its own. Nothing was changed.")]
    Bug,
}

impl From<Damage> for Failure {
    fn from(damage: Damage) -> Self {
        Self::Damaged(format!("its stored data is damaged ({})", damage.0))
    }
}

pub(crate) fn forbidden(message: impl Into<String>) -> Refusal {
    Refusal::new(Fault::Forbidden, message)
}

pub(crate) fn untimely(message: impl Into<String>) -> Refusal {
    Refusal::new(Fault::Untimely, message)
}

/// The body of every failed request.
#[derive(Serialize, JsonSchema, TS)]
pub struct Complaint {
    /// A sentence that names the cause.
    error: String,
    /// The kind of failure.
    #[ts(
        type = r#""malformed" | "illegal" | "untimely" | "forbidden" | "token" | "key" | "missing" | "limit" | "server""#
    )]
    kind: &'static str,
    /// The rule that forbids the action.
    rule: Option<String>,
    /// The field at fault.
    field: Option<String>,
    /// The faults of a file, its settings or its players one by one, each a plain sentence apart from its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    problems: Option<Vec<Problem>>,
}

impl Failure {
    /// Its HTTP status.
    pub(crate) fn status(&self) -> u16 {
        self.class().0
    }

    pub(crate) fn class(&self) -> (u16, &'static str) {
        match self {
            Self::Refused(refusal) => match refusal.kind {
                Fault::Malformed => (400, "malformed"),
                Fault::Illegal => (422, "illegal"),
                Fault::Untimely => (409, "untimely"),
                Fault::Forbidden => (403, "forbidden"),
            },
            Self::Unsound(_) => (400, "malformed"),
            Self::BadToken => (401, "token"),
            Self::NeedsKey => (401, "key"),
            Self::Missing(_) => (404, "missing"),
            Self::TooLarge(_) => (413, "limit"),
            Self::TooMany(_) => (429, "limit"),
            Self::Disk(_) => (507, "server"),
            Self::Damaged(_) | Self::Bug => (500, "server"),
        }
    }
}

impl From<&Failure> for Complaint {
    fn from(failure: &Failure) -> Self {
        let (refusal, problems) = match failure {
            Failure::Refused(refusal) => (Some(refusal.clone()), None),
            Failure::Unsound(problems) => (Some(problems.clone().into()), Some(problems.0.clone())),
            _ => (None, None),
        };
        Self {
            error: failure.to_string(),
            kind: failure.class().1,
            rule: refusal.as_ref().and_then(|refusal| refusal.rule.as_deref()).map(str::to_owned),
            field: refusal.and_then(|refusal| refusal.field),
            problems,
        }
    }
}
