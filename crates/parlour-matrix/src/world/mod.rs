//! Who knows what (M10).
//!
//! There is one [`Common`], which holds what the whole table has heard, and for each seat one [`Private`], which
//! holds what that seat alone has heard. A seat's picture of the table is the common board with its private
//! [`Belief`]s laid over it, oldest first. The referee hears every true belief, so the referee's picture is the truth.
//!
//! A public change therefore looks the same to an outsider whether it is real or befalls only a stand-in: those who
//! know better hold a belief that covers it. A real one comes with [`Happened::Cleared`], which clears those beliefs.

mod beliefs;
mod copies;
mod deals;
mod event;
mod files;
mod ids;
mod memory;
mod mind;
mod notes;
mod proceedings;
mod score;
mod waiting;
mod words;

pub(crate) use beliefs::{Belief, Beliefs};
pub(crate) use copies::{Copied, Revision};
pub(crate) use deals::*;
pub use event::Event;
pub(crate) use event::{Happened, News};
pub(crate) use files::{Arguments, Folder, Topic};
pub(crate) use ids::Ids;
pub use memory::State;
pub(crate) use memory::*;
pub(crate) use mind::*;
pub(crate) use notes::*;
pub(crate) use proceedings::*;
pub(crate) use words::{name_on, role_id};

pub(crate) use crate::v2::board::*;
