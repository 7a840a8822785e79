//! The Matrix Game's tests.

mod hints;
mod typescript;
