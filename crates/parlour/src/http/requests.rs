//! From an HTTP request to the host's, and back.

use std::net::SocketAddr;

use axum::{
    extract::{Request, State},
    http::{HeaderMap, Method, StatusCode, header},
    response::{IntoResponse, Redirect, Response},
};
use parlour_core::Refusal;
use parlour_host::{Failure, api};
use tokio::time::timeout;

use super::{Shared, assets, limits, shares::Sender};

fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// The token in `Authorization`.
pub fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = header_text(headers, header::AUTHORIZATION.as_str())?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

pub fn respond(response: impl Into<api::Response>) -> Response {
    let api::Response { status, media_type, body, immutable, .. } = response.into();
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let cache = if immutable { "private, max-age=31536000, immutable" } else { "no-store" };
    (status, [(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, cache)], body).into_response()
}

/// Where a link leads whose `#` a chat program has escaped. It is relative, since a proxy may add a path.
fn mended_link(path: &str) -> Option<String> {
    let page = path.strip_prefix("/%23")?;
    Some(format!("./{}#{page}", "../".repeat(page.matches('/').count())))
}

/// Serves a file of the page, or else asks the host. The Origin check makes a body's content type immaterial.
pub async fn answer(State(server): State<Shared>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let method = if head.method == Method::HEAD { Method::GET } else { head.method };
    if let Some(asset) = (method == Method::GET).then(|| assets::find(head.uri.path(), &head.headers)).flatten() {
        return asset;
    }
    if let Some(address) = (method == Method::GET).then(|| mended_link(head.uri.path())).flatten() {
        return Redirect::to(&address).into_response();
    }
    let target = head.uri.path_and_query().map_or("", |target| target.as_str());
    let mut request = api::Request::streamed(method.as_str(), target, |limit| async move {
        let read = timeout(limits::PATIENCE, axum::body::to_bytes(body, limit)).await;
        let read = read.map_err(|_| Refusal::malformed("body", "The request took too long to arrive."))?;
        read.map(Vec::from).map_err(|_| Failure::TooLarge(limit))
    });
    request.token = bearer(&head.headers).map(str::to_owned);
    request.key = header_text(&head.headers, "x-parlour-key").map(str::to_owned);
    request.device = header_text(&head.headers, "x-parlour-device").map(str::to_owned);
    if let Some((peer, Sender(sender))) = head.extensions.get::<SocketAddr>().zip(head.extensions.get()) {
        request.address.clone_from(sender);
        request.at_machine = server.site.is_at_machine(peer.ip(), head.version, &head.headers);
    }
    respond(server.api.answer(request).await)
}
