//! All that a host needs from outside.

use std::{sync::Arc, time::Duration};

use parlour_core::{
    consult::{Lapse, Question},
    table::Json,
};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::{Failure, Runtime, Task, store::Store};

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
    /// What takes each person their own notices, if anything does.
    pub courier: Option<Arc<dyn Courier>>,
    /// The local network, if it can be let in and shut out.
    pub network: Option<Arc<dyn Network>>,
}

impl Platform {
    /// A platform with no outside services.
    pub fn new(runtime: Arc<dyn Runtime>, store: Arc<dyn Store>) -> Self {
        Self { runtime, store, model: None, notices: None, courier: None, network: None }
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

/// Takes letters to the one notification server that the host has named.
pub trait Courier: Send + Sync {
    /// That server's address, ending in a slash, at which people subscribe.
    fn address(&self) -> &str;
    /// How long a table waits for someone before they are told, so that live games stay quiet.
    fn delay(&self) -> Duration;
    /// Makes one try.
    fn deliver(self: Arc<Self>, letter: Letter) -> Task<Result<(), Undelivered>>;
}

/// A notice for one person. It holds no token, and nothing of the game but its title.
#[non_exhaustive]
pub struct Letter {
    /// Where that person listens. The host made it up.
    pub topic: String,
    /// The table's title.
    pub title: String,
    /// A sentence or two.
    pub text: String,
    /// The table's page, which opens only in a browser that has a seat there.
    pub link: Option<String>,
}

/// Why a letter did not arrive.
pub struct Undelivered {
    /// For the log. It must not quote the topic.
    pub cause: String,
    /// How long the server asked to be left alone.
    pub retry_after: Option<Duration>,
}

/// Whether, and where, other devices on the local network reach the host.
pub trait Network: Send + Sync {
    /// The address for invitations, as last seen, if other devices may join.
    fn address(&self) -> Option<String>;
    /// Lets other devices in or shuts them out, and chooses one of the [addresses](Reach::addresses), where either is
    /// given. Then it looks at the network afresh.
    fn change(self: Arc<Self>, open: Option<bool>, ip: Option<String>) -> Task<Result<Reach, Failure>>;
}

/// How other devices reach this machine.
#[derive(Serialize, JsonSchema, TS)]
#[schemars(rename = "Network")]
#[ts(rename = "Network")]
#[non_exhaustive]
pub struct Reach {
    /// Whether they may join.
    pub open: bool,
    /// The address that invitations use; null on no network.
    pub ip: Option<String>,
    /// This machine's addresses, the likeliest first.
    pub addresses: Vec<Address>,
}

impl Reach {
    /// A machine with these addresses.
    pub fn new(open: bool, ip: Option<String>, addresses: Vec<Address>) -> Self {
        Self { open, ip, addresses }
    }
}

/// One of this machine's addresses.
#[derive(Serialize, JsonSchema, TS)]
#[schemars(rename = "NetworkAddress")]
#[ts(rename = "NetworkAddress")]
#[non_exhaustive]
pub struct Address {
    /// Such as `10.0.0.23`.
    pub ip: String,
    /// The system's name for its adapter.
    pub adapter: String,
}

impl Address {
    /// An adapter's address.
    pub fn new(ip: String, adapter: String) -> Self {
        Self { ip, adapter }
    }
}
