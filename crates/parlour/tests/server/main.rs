//! The server's promises, tested against the real binary.
#![allow(clippy::unwrap_used, reason = "tests fail by panicking")]

mod abridged;
mod access;
mod dice;
mod durable;
mod editions;
mod frozen;
mod fuzz;
mod hosting;
mod limits;
mod model;
mod play;
mod secrets;
#[path = "../support/mod.rs"]
mod support;
