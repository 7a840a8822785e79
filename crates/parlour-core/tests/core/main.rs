//! The core's tests.

mod typescript;
