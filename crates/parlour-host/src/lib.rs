//! All that a Parlour host decides, with no I/O, clock or thread of its own.
//!
//! A program gives a [`Host`] a [`Platform`], and passes it requests through [`api::Api`] and sockets through
//! [`api::Session`]. The `parlour` binary does so with HTTP and SQLite, and the offline edition with a worker and
//! IndexedDB.
//!
//! | where | job |
//! |---|---|
//! | `api` | the routes, the socket's protocol and their description |
//! | `access` | tokens, and who may do what |
//! | `people` | a table's door, members and teams, the host's controls, and play by post |
//! | `tables` | the tables in memory, each under its own lock |
//! | `past` | going back through a table's steps |
//! | `scheduler` | computer seats, deadlines and notices |
//! | `cores` | who thinks next |
//! | `budget` | whether there is room for another table |
//! | `upkeep` | letting go of idle tables, and deleting abandoned ones |
//! | `audit` | checking a record |
//! | `lab` | studies |
//! | `authoring` | scenario files as plain values |
//! | `registry` | the games; nothing else here names one |

#[cfg(all(feature = "lean", not(feature = "whole")))]
extern crate parlour_no_typescript as ts_rs;

pub mod access;
pub mod api;
pub mod audit;
pub mod authoring;
mod budget;
mod cores;
mod failure;
mod host;
pub mod lab;
pub mod limits;
mod past;
mod people;
mod platform;
pub mod registry;
mod runtime;
mod scheduler;
pub mod store;
pub mod tables;
#[cfg(test)]
mod tests;
pub mod text;
mod upkeep;

pub use budget::Budget;
pub use failure::{Complaint, Failure};
pub use host::{Config, Host};
pub use platform::{Address, Courier, Letter, Model, Network, Notice, Notices, Platform, Reach, Undelivered};
pub use runtime::{Runtime, Task};
