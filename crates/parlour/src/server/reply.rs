//! Replies: JSON, and failures with their status codes.

use axum::{
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use parlour_core::Fault;
use serde::Serialize;
use ts_rs::TS;

use crate::failure::Failure;

pub type Reply = Result<Response, Failure>;

/// Replies with JSON that has already been written.
pub fn written(json: String) -> Reply {
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}

pub fn json(value: &impl Serialize) -> Reply {
    written(serde_json::to_string(value).map_err(|_| Failure::Bug)?)
}

/// The body of every failed request.
#[derive(Serialize, TS)]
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
        (status, [(header::CONTENT_TYPE, "application/json")], body).into_response()
    }
}
