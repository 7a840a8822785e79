//! The laboratory: many games between computer players, summed up. `docs/lab.md` explains the figures.
//!
//! A [`Design`] becomes a [`Study`], whose workers add each game to running totals that never grow with the number
//! of games. A [`Report`] can be made from those at any moment.

mod design;
mod estimate;
mod print;
mod queue;
mod report;
mod study;
mod totals;

pub use design::{Design, Sweep};
pub use print::{csv, table};
pub(crate) use queue::{Progress, Queue};
pub use report::Report;
pub use study::Study;
