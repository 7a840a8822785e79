//! Tokens, and who may do what.

mod guessing;
mod keyring;
mod permissions;
mod tokens;

pub(crate) use guessing::Guessing;
pub(crate) use keyring::Keyring;
pub(crate) use permissions::{Right, eyes};
pub use tokens::{Holder, Pass};
pub(crate) use tokens::{device_number, hash};
