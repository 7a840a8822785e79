//! Reading requests: who is calling, and what they sent.

use std::{collections::HashMap, sync::Arc};

use axum::{
    extract::{FromRequest, FromRequestParts, Path, Query, Request},
    http::{HeaderMap, header, request::Parts},
};
use parlour_core::{Refusal, dice::Digest, read_json, table::Viewer};
use serde::de::DeserializeOwned;

use super::Shared;
use crate::{
    failure::Failure,
    hall::{Room, Visit},
    limits,
    token::{self, Holder},
};

fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// The token in `Authorization`.
pub fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = header_text(headers, header::AUTHORIZATION.as_str())?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// The number by which a table knows a device; 0 for a program that names none.
pub fn device_number(name: Option<&str>) -> u64 {
    name.map_or(0, |name| token::hash(name).short() >> 11 | 1)
}

/// The named parts of a request's path and query.
pub struct Params(HashMap<String, String>);

impl FromRequestParts<Shared> for Params {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Self, Failure> {
        let query = Query::<HashMap<String, String>>::try_from_uri(&parts.uri);
        let Query(mut params) = query.map_err(|_| Refusal::malformed("query", "The query cannot be read."))?;
        let path = Path::<HashMap<String, String>>::from_request_parts(parts, server).await;
        params.extend(path.map_err(|_| Failure::Missing("page or route"))?.0);
        Ok(Self(params))
    }
}

impl Params {
    pub fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub fn number(&self, name: &str) -> Result<Option<usize>, Refusal> {
        let number = self.0.get(name).map(|text| text.parse::<u32>().map(|number| number as usize));
        number.transpose().map_err(|_| Refusal::malformed(name, format!("`{name}` must be a whole number.")))
    }
}

/// Whose eyes `as` asks to see through.
pub fn eyes(named: &str) -> Result<Viewer, Refusal> {
    match named.parse() {
        Ok(seat) => Ok(Viewer::Seat(seat)),
        Err(_) if named == "public" => Ok(Viewer::Public),
        Err(_) => Err(Refusal::malformed("as", "`as` must be a seat's number, or \"public\".")),
    }
}

/// Someone at a table's door, with a token that has not yet been tried.
pub struct Caller {
    pub room: Arc<Room>,
    pub token: Digest,
    pub params: Params,
    device: u64,
}

impl FromRequestParts<Shared> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Self, Failure> {
        let params = Params::from_request_parts(parts, server).await?;
        let room = server.hall.room(params.text("id")).await?;
        let token = bearer(&parts.headers).ok_or(Failure::BadToken)?;
        let device = device_number(header_text(&parts.headers, "x-parlour-device"));
        Ok(Self { room, token: token::hash(token), params, device })
    }
}

impl Caller {
    pub async fn arrive(&self) -> Result<(Visit<'_>, Holder), Failure> {
        self.room.visit().await?.arrive(self.token, self.device).await
    }

    /// Arrives to look: through the caller's own eyes, or those named in `?as=` if that is allowed.
    pub async fn look(&self) -> Result<(Visit<'_>, Viewer), Failure> {
        let (visit, holder) = self.arrive().await?;
        let viewer = self.params.0.get("as").map_or(Ok(holder.viewer()), |named| eyes(named))?;
        visit.table().check_sight(holder.viewer(), viewer)?;
        Ok((visit, viewer))
    }
}

/// Proof that the caller has the host's key, if the server asks for one.
pub struct Keyholder;

impl FromRequestParts<Shared> for Keyholder {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Self, Failure> {
        let given = header_text(&parts.headers, "x-parlour-key").map(token::hash);
        if server.key.is_none() || server.key == given { Ok(Self) } else { Err(Failure::NeedsKey) }
    }
}

/// A body of at most `LIMIT` bytes.
pub struct Raw<const LIMIT: usize>(pub axum::body::Bytes);

impl<const LIMIT: usize> FromRequest<Shared> for Raw<LIMIT> {
    type Rejection = Failure;

    async fn from_request(request: Request, _: &Shared) -> Result<Self, Failure> {
        let read = tokio::time::timeout(limits::PATIENCE, axum::body::to_bytes(request.into_body(), LIMIT)).await;
        let read = read.map_err(|_| Refusal::malformed("body", "The request took too long to arrive."))?;
        read.map(Self).map_err(|_| Failure::TooLarge(LIMIT))
    }
}

/// A JSON body of at most `LIMIT` bytes. The Origin check makes its content type immaterial.
pub struct Body<T, const LIMIT: usize = { limits::BODY }>(pub T);

impl<T: DeserializeOwned, const LIMIT: usize> FromRequest<Shared> for Body<T, LIMIT> {
    type Rejection = Failure;

    async fn from_request(request: Request, server: &Shared) -> Result<Self, Failure> {
        let Raw::<LIMIT>(bytes) = Raw::from_request(request, server).await?;
        Ok(Self(read_json("", &bytes)?))
    }
}
