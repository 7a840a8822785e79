//! The Matrix Game's tests.

mod typescript;
