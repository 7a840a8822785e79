//! Replies: JSON or other text, with a status.

use std::marker::PhantomData;

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Complaint, Failure};

const JSON: &str = "application/json";

/// The answer to a [`Request`](super::Request).
#[non_exhaustive]
pub struct Response {
    /// Its HTTP status.
    pub status: u16,
    /// The media type of its body.
    pub media_type: &'static str,
    /// Its body.
    pub body: String,
    /// Whether its address names its content, so that the caller may keep it for good.
    pub immutable: bool,
}

impl Response {
    pub(super) fn text(media_type: &'static str, body: String) -> Self {
        Self { status: 200, media_type, body, immutable: false }
    }
}

impl From<Failure> for Response {
    fn from(failure: Failure) -> Self {
        let (status, kind) = failure.class();
        if status >= 500 {
            tracing::error!(status, kind, "a request failed");
        }
        Self { status, ..Self::text(JSON, serde_json::to_string(&Complaint::from(&failure)).unwrap_or_default()) }
    }
}

pub type Reply<T> = Result<JsonOf<T>, Failure>;

/// JSON in the shape of a `T`.
pub struct JsonOf<T>(String, PhantomData<fn() -> T>);

impl<T> From<JsonOf<T>> for Response {
    fn from(written: JsonOf<T>) -> Self {
        Self::text(JSON, written.0)
    }
}

/// Replies with JSON that has already been written.
pub fn written<T>(json: String) -> Reply<T> {
    Ok(JsonOf(json, PhantomData))
}

/// Replies with a value that stands for a `T`, such as one whose parts are already written.
pub fn json_as<T>(value: &impl Serialize) -> Reply<T> {
    written(serde_json::to_string(value).map_err(|_| Failure::Bug)?)
}

pub fn json<T: Serialize>(value: &T) -> Reply<T> {
    json_as(value)
}

/// Says only that it is done.
#[derive(Serialize, JsonSchema)]
pub struct Done {}
