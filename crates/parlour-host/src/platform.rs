//! All that a host needs from outside.

use std::sync::Arc;

use parlour_core::{
    consult::{Lapse, Question},
    table::Json,
};

use crate::{Runtime, Task, store::Store};

/// The adapters of one host.
#[non_exhaustive]
pub struct Platform {
    /// Its clock, randomness and threads.
    pub runtime: Arc<dyn Runtime>,
    /// Where it keeps tables.
    pub store: Arc<dyn Store>,
    /// Its language model, if it has one.
    pub model: Option<Arc<dyn Model>>,
    /// Where it says whose turn it is, if anywhere.
    pub notices: Option<Arc<dyn Notices>>,
}

impl Platform {
    /// A platform with no outside services.
    pub fn new(runtime: Arc<dyn Runtime>, store: Arc<dyn Store>) -> Self {
        Self { runtime, store, model: None, notices: None }
    }
}

/// A language model. It is asked away from every table, and a reply is only ever a proposal.
pub trait Model: Send + Sync {
    /// Its name, which players are shown.
    fn name(&self) -> &str;
    /// The actions that its answer comes to.
    fn ask(self: Arc<Self>, question: Question<Json>) -> Task<Result<Vec<Json>, Lapse>>;
}

/// Passes on what tables are waiting for.
pub trait Notices: Send + Sync {
    /// Must not wait: a notice is dropped sooner than a table is held up.
    fn tell(&self, notice: Notice);
}

/// What a table is waiting for. It repeats only what a spectator is told.
#[non_exhaustive]
pub struct Notice {
    /// The table's id.
    pub table: String,
    /// A sentence.
    pub text: String,
    /// Whether the game has ended.
    pub over: bool,
}
