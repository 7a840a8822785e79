//! The core's tests.

mod dice;
mod typescript;
mod v1;
