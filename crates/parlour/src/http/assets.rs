//! The browser client, which `build.rs` has built.

use axum::{
    http::{HeaderMap, HeaderValue, header},
    response::{IntoResponse, Response},
};

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/web/dist"]
struct Assets;

pub fn find(path: &str, headers: &HeaderMap) -> Option<Response> {
    let path = Some(path.trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
    let plain = Assets::get(path)?;
    // Vite names what it puts in `assets/` by its content.
    let cache = if path.starts_with("assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let media_type = plain.metadata.mimetype();
    let media_type = format!("{media_type}{}", if media_type.starts_with("text/") { "; charset=utf-8" } else { "" });
    let head =
        [(header::CONTENT_TYPE, &*media_type), (header::CACHE_CONTROL, cache), (header::VARY, "accept-encoding")];
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|accepted| accepted.to_str().ok());
    Some(match accepted.filter(|accepted| accepted.contains("gzip")).and_then(|_| Assets::get(&format!("{path}.gz"))) {
        Some(zipped) => {
            (head, [(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"))], zipped.data).into_response()
        }
        None => (head, plain.data).into_response(),
    })
}
