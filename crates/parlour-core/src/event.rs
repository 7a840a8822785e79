//! Events as the rules emit them, and the log lines made from them later.

use serde::{Deserialize, Serialize};

use crate::Audience;

/// An event and who may know it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AddressedEvent<E> {
    /// Who hears it.
    pub audience: Audience,
    /// What happened.
    pub event: E,
}

/// Where the rules send events.
pub trait Sink<E> {
    /// False if events are dropped, so that the rules may skip building a costly one.
    const LISTENS: bool = true;

    /// Sends an event. Nothing is public unless its audience says so.
    fn emit(&mut self, audience: Audience, event: E);
}

impl<E> Sink<E> for Vec<AddressedEvent<E>> {
    fn emit(&mut self, audience: Audience, event: E) {
        self.push(AddressedEvent { audience, event });
    }
}

/// The sink of a search or a simulation.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unheard;

impl<E> Sink<E> for Unheard {
    const LISTENS: bool = false;

    #[inline]
    fn emit(&mut self, _: Audience, _: E) {}
}

/// One line of a seat's log.
#[derive(Clone, Debug, PartialEq)]
pub struct Line<D> {
    /// Plain text. It may be empty if the line only carries a detail.
    pub text: String,
    /// The rule behind it, such as `N25`.
    pub rule: Option<&'static str>,
    /// What a page needs to illustrate it.
    pub detail: Option<D>,
}
