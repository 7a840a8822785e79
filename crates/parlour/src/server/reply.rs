//! Replies: JSON, and failures with their status codes.

use std::marker::PhantomData;

use axum::{
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use parlour_core::Fault;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::failure::Failure;

pub type Reply<T> = Result<Written<T>, Failure>;

/// JSON in the shape of a `T`.
pub struct Written<T>(String, PhantomData<fn() -> T>);

impl<T> IntoResponse for Written<T> {
    fn into_response(self) -> Response {
        Text("application/json", self.0).into_response()
    }
}

/// Replies with JSON that has already been written.
pub fn written<T>(json: String) -> Reply<T> {
    Ok(Written(json, PhantomData))
}

/// Replies with a value that stands for a `T`, such as one whose parts are already written.
pub fn json_as<T>(value: &impl Serialize) -> Reply<T> {
    written(serde_json::to_string(value).map_err(|_| Failure::Bug)?)
}

pub fn json<T: Serialize>(value: &T) -> Reply<T> {
    json_as(value)
}

/// A media type, and text of that type.
pub struct Text(pub &'static str, pub String);

impl IntoResponse for Text {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, self.0)], self.1).into_response()
    }
}

/// Says only that it is done.
#[derive(Serialize, JsonSchema)]
pub struct Done {}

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
}

impl Failure {
    pub(super) fn status(&self) -> StatusCode {
        self.class().0
    }

    fn class(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Refused(refusal) => match refusal.kind {
                Fault::Malformed => (StatusCode::BAD_REQUEST, "malformed"),
                Fault::Illegal => (StatusCode::UNPROCESSABLE_ENTITY, "illegal"),
                Fault::Untimely => (StatusCode::CONFLICT, "untimely"),
                Fault::Forbidden => (StatusCode::FORBIDDEN, "forbidden"),
            },
            Self::BadToken => (StatusCode::UNAUTHORIZED, "token"),
            Self::NeedsKey => (StatusCode::UNAUTHORIZED, "key"),
            Self::Missing(_) => (StatusCode::NOT_FOUND, "missing"),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "limit"),
            Self::TooMany(_) => (StatusCode::TOO_MANY_REQUESTS, "limit"),
            Self::Disk(_) => (StatusCode::INSUFFICIENT_STORAGE, "server"),
            Self::Damaged(_) | Self::Bug => (StatusCode::INTERNAL_SERVER_ERROR, "server"),
        }
    }
}

impl From<&Failure> for Complaint {
    fn from(failure: &Failure) -> Self {
        let refusal = if let Failure::Refused(refusal) = failure { Some(refusal) } else { None };
        Self {
            error: failure.to_string(),
            kind: failure.class().1,
            rule: refusal.and_then(|refusal| refusal.rule.as_deref()).map(str::to_owned),
            field: refusal.and_then(|refusal| refusal.field.clone()),
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let (status, kind) = self.class();
        if status.is_server_error() {
            tracing::error!(status = status.as_u16(), kind, "a request failed");
        }
        let body = serde_json::to_string(&Complaint::from(&self)).unwrap_or_default();
        (status, Text("application/json", body)).into_response()
    }
}
