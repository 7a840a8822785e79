//! The server's promises, tested against the real binary.
#![allow(clippy::unwrap_used, reason = "tests fail by panicking")]

mod abridged;
mod access;
mod dice;
mod durable;
mod edited;
mod editions;
mod frozen;
mod fuzz;
mod hosting;
mod limits;
mod model;
mod network;
mod ntfy;
mod outside;
mod play;
mod secrets;
mod stored;
#[path = "../support/mod.rs"]
mod support;
