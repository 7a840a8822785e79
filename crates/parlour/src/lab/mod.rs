//! The laboratory: many games between computer players, summed up. `docs/lab.md` explains the figures.
//!
//! A [`Design`] becomes a [`Study`], whose threads add each game to running totals that never grow with the number
//! of games. A [`Report`] can be made from those at any moment.

mod battle;
mod bench;
mod design;
mod estimate;
mod matrix;
mod print;
mod report;
mod study;
mod subject;
mod totals;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use bench::{Bench, Progress};
pub use design::{Design, Sweep};
pub use print::{csv, table};
pub use report::Report;
pub use study::{Study, cores};

/// Takes a lock, even after a panic in a thread that held it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
