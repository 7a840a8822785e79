//! A route describes itself: who may call it, and what it takes and gives, are read from its handler's types.

use std::sync::Arc;

use parlour_core::{
    read_json,
    scenario::{Shape, shape},
};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::{
    reply::{JsonOf, Response},
    request::{Body, BodyReader, Call, Caller, Keyholder, Raw},
};
use crate::{Failure, Task};

/// A number in a route's query: its name and meaning.
pub type Query = (&'static str, &'static str);

type Handler = Box<dyn Fn(Call, BodyReader) -> Task<Result<Response, Failure>> + Send + Sync>;

/// Takes a caller who has been checked, and their body.
type Run<C> = Arc<dyn Fn(C, Vec<u8>) -> Task<Result<Response, Failure>> + Send + Sync>;

/// Checks the caller, and only then fetches any body. It is compiled for each kind of caller, and not for each route.
fn checked<C: Access>(run: Run<C>, limit: Option<usize>) -> Handler {
    Box::new(move |call, read| {
        let run = Arc::clone(&run);
        Box::pin(async move {
            let caller = C::check(call).await?;
            let body = if let Some(limit) = limit { read(limit).await? } else { Vec::new() };
            run(caller, body).await
        })
    })
}

pub struct Route {
    pub method: &'static str,
    pub path: &'static str,
    /// What a generated client calls it.
    pub name: &'static str,
    pub summary: &'static str,
    pub query: &'static [Query],
    pub credential: Credential,
    pub body: Option<Content>,
    /// None for a socket.
    pub reply: Option<Content>,
    pub handler: Handler,
}

impl Route {
    /// `line` is a method and a path, as in `GET /api/health`.
    pub fn new<C: Access, I: Input, O: Output, F: Future<Output = Result<O, Failure>> + Send + 'static>(
        line: &'static str,
        name: &'static str,
        handler: fn(C, I) -> F,
        summary: &'static str,
    ) -> Self {
        let run: Run<C> = Arc::new(move |caller, body| {
            Box::pin(async move {
                let input = I::read(body)?;
                Ok(handler(caller, input).await?.into())
            })
        });
        let handler = checked(run, I::CONTENT.map(|_| I::LIMIT));
        let (method, path) = line.split_once(' ').expect("a method and a path");
        let (credential, body, reply) = (C::CREDENTIAL, I::CONTENT, Some(O::CONTENT));
        Self { method, path, name, summary, query: &[], credential, body, reply, handler }
    }

    pub fn query(self, query: &'static [Query]) -> Self {
        Self { query, ..self }
    }

    /// Describes the route as a socket. A transport opens a [`Session`](super::Session) for it.
    pub fn socket(self) -> Self {
        Self { reply: None, ..self }
    }
}

/// What a caller must show.
#[derive(Clone, Copy)]
pub enum Credential {
    None,
    Key,
    Token,
}

#[derive(Clone, Copy)]
pub enum Content {
    Json(Shape),
    /// A file's bytes.
    File,
    Text,
}

/// A handler's first argument: who may call it.
pub trait Access: Sized + Send + 'static {
    const CREDENTIAL: Credential;
    fn check(call: Call) -> impl Future<Output = Result<Self, Failure>> + Send;
}

impl Access for Call {
    const CREDENTIAL: Credential = Credential::None;
    async fn check(call: Call) -> Result<Self, Failure> {
        Ok(call)
    }
}

impl Access for Keyholder {
    const CREDENTIAL: Credential = Credential::Key;
    async fn check(call: Call) -> Result<Self, Failure> {
        Self::of(call)
    }
}

impl Access for Caller {
    const CREDENTIAL: Credential = Credential::Token;
    async fn check(call: Call) -> Result<Self, Failure> {
        Self::of(call).await
    }
}

/// A handler's second argument: its body.
pub trait Input: Sized + Send + 'static {
    const CONTENT: Option<Content>;
    const LIMIT: usize;
    fn read(body: Vec<u8>) -> Result<Self, Failure>;
}

impl Input for () {
    const CONTENT: Option<Content> = None;
    const LIMIT: usize = 0;
    fn read(_: Vec<u8>) -> Result<Self, Failure> {
        Ok(())
    }
}

impl<const LIMIT: usize> Input for Raw<LIMIT> {
    const CONTENT: Option<Content> = Some(Content::File);
    const LIMIT: usize = LIMIT;
    fn read(body: Vec<u8>) -> Result<Self, Failure> {
        Ok(Self(body))
    }
}

impl<T: DeserializeOwned + JsonSchema + Send + 'static, const LIMIT: usize> Input for Body<T, LIMIT> {
    const CONTENT: Option<Content> = Some(Content::Json(shape::<T>()));
    const LIMIT: usize = LIMIT;
    fn read(body: Vec<u8>) -> Result<Self, Failure> {
        Ok(Self(read_json("", &body)?))
    }
}

/// What a handler gives.
pub trait Output: Into<Response> + 'static {
    const CONTENT: Content;
}

impl<T: JsonSchema + 'static> Output for JsonOf<T> {
    const CONTENT: Content = Content::Json(shape::<T>());
}

impl Output for Response {
    const CONTENT: Content = Content::Text;
}
