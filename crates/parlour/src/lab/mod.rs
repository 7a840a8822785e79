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

pub use bench::{Bench, Progress};
pub use design::{Design, Sweep};
pub use print::{csv, table};
pub use report::Report;
pub use study::{Study, cores};
