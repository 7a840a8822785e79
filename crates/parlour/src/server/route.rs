//! A route describes itself: what it takes and gives is read from its handler's signature.

use axum::{
    extract::{State, ws::WebSocketUpgrade},
    handler::Handler,
    http::HeaderMap,
    response::Response,
    routing::{MethodRouter, delete, get, post},
};
use parlour_core::scenario::Shape;
use schemars::{JsonSchema, SchemaGenerator};

use super::{
    Shared,
    reply::{Reply, Text},
    request::{Body, Caller, Keyholder, Params, Raw},
};
use crate::failure::Failure;

/// A number in a route's query: its name and meaning.
pub type Query = (&'static str, &'static str);

pub struct Route {
    pub method: &'static str,
    pub path: &'static str,
    /// What a generated client calls it.
    pub name: &'static str,
    pub summary: &'static str,
    pub query: &'static [Query],
    pub terms: Terms,
    pub handler: MethodRouter<Shared>,
}

macro_rules! methods {
    ($($method:ident)*) => {$(
        pub fn $method<H, T: 'static, A>(path: &'static str, name: &'static str, handler: H, summary: &'static str) -> Self
        where
            H: Handler<T, Shared> + Signature<A>,
        {
            let (method, handler) = (stringify!($method), $method(handler));
            Self { method, path, name, summary, query: &[], terms: H::terms(), handler }
        }
    )*};
}

impl Route {
    methods!(get post delete);

    pub fn query(self, query: &'static [Query]) -> Self {
        Self { query, ..self }
    }
}

/// What a handler takes and gives.
#[derive(Default)]
pub struct Terms {
    pub token: bool,
    pub key: bool,
    pub body: Option<Content>,
    /// None for a socket.
    pub reply: Option<Content>,
}

#[derive(Clone, Copy)]
pub enum Content {
    Json(Shape),
    /// A file's bytes.
    File,
    Text,
}

/// One of a handler's arguments, or its result.
pub trait Term {
    fn state(_terms: &mut Terms) {}
}

impl Term for State<Shared> {}
impl Term for Params {}
impl Term for HeaderMap {}
impl<Rejection> Term for Result<WebSocketUpgrade, Rejection> {}
impl Term for Result<Response, Failure> {}

impl Term for Caller {
    fn state(terms: &mut Terms) {
        terms.token = true;
    }
}

impl Term for Keyholder {
    fn state(terms: &mut Terms) {
        terms.key = true;
    }
}

impl<T: JsonSchema, const LIMIT: usize> Term for Body<T, LIMIT> {
    fn state(terms: &mut Terms) {
        terms.body = Some(Content::Json(SchemaGenerator::subschema_for::<T>));
    }
}

impl<const LIMIT: usize> Term for Raw<LIMIT> {
    fn state(terms: &mut Terms) {
        terms.body = Some(Content::File);
    }
}

impl<T: JsonSchema> Term for Reply<T> {
    fn state(terms: &mut Terms) {
        terms.reply = Some(Content::Json(SchemaGenerator::subschema_for::<T>));
    }
}

impl Term for Result<Text, Failure> {
    fn state(terms: &mut Terms) {
        terms.reply = Some(Content::Text);
    }
}

/// A handler whose arguments are `A`.
pub trait Signature<A> {
    fn terms() -> Terms;
}

macro_rules! signatures {
    ($([$($argument:ident)*])*) => {$(
        impl<H: FnOnce($($argument),*) -> F, F: Future<Output: Term>, $($argument: Term),*> Signature<($($argument,)*)> for H {
            fn terms() -> Terms {
                let mut terms = Terms::default();
                $($argument::state(&mut terms);)*
                F::Output::state(&mut terms);
                terms
            }
        }
    )*};
}

signatures!([] [A] [A B] [A B C] [A B C D]);
