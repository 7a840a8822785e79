//! What any tabletop game is: seats, prompts, dice, audiences and records. No game is named here.
//!
//! A game implements [`Game`] and [`Knowledge`]. A [`scenario::Scenario`] is that game read from a file, and a
//! [`table::Table`] is one playing of it. Nothing in this crate does I/O, reads a clock or starts a thread.
//!
//! A released type never gains a field or a variant unless it is `#[non_exhaustive]`. A new program should use no name
//! that is marked deprecated.

#[cfg(all(feature = "lean", not(feature = "whole")))]
extern crate parlour_no_typescript as ts_rs;

pub mod consult;
pub mod dice;
mod entry;
mod event;
mod file;
#[doc(hidden)]
pub mod frozen;
mod game;
mod json;
mod loading;
pub mod nature;
pub mod pausing;
pub mod record;
mod refusal;
mod role;
pub mod scenario;
mod sorting;
mod step;
pub mod table;
pub mod testing;
pub mod tools;

pub use event::{AddressedEvent, Line, Sink, Unheard};
pub use game::{Advice, Data, Game, Knowledge, Outcome, PlayerRng, Status, Undoability, keep_changed};
pub use json::read_json;
use nature::{Nature, Secrets};
pub use refusal::{Fault, Refusal, Stop};
pub use role::{Audience, Role, RoleCard, Roles};
pub use sorting::Sorting;

/// The version of stored tables, records and saved games. Later ones are refused untouched. Each only adds to the one
/// before, so an earlier one is read as it stands and may be followed by steps of this one.
pub const FORMAT: u32 = 2;

/// Whether this is built for the offline edition, which leaves out the code for what needs a server.
pub const OFFLINE: bool = cfg!(target_family = "wasm");

/// The first release's name for [`PlayerRng`].
#[deprecated(note = "renamed to `PlayerRng`")]
pub type Whim = PlayerRng;

/// The first release's name for [`AddressedEvent`].
#[deprecated(note = "renamed to `AddressedEvent`")]
pub type Happening<E> = AddressedEvent<E>;

/// The first release's name for [`Undoability`]. It is a re-export, since variants cannot be imported through an alias.
pub use Undoability as Reach;
