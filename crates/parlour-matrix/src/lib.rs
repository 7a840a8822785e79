//! Matrix Games: players say what happens next, a referee rates how likely it is, and a die decides.
//!
//! [`v2::Matrix`] runs any such game from a [`v2::scenario::Draft`]. Seats send and receive the types in [`v2::wire`],
//! and each has a [`v2::Seat`] that holds only what it has heard.
//!
//! ```
//! use parlour_core::{
//!     Game, Knowledge,
//!     scenario::{Options, load},
//!     table::{AnyTable, Setup, Table, Viewer},
//! };
//! use parlour_matrix::v2::Matrix;
//! use serde_json::json;
//!
//! let (_, dresden) = Matrix::SCENARIOS[0];
//! let options = Options { players: vec!["Ann".into(), "Bo".into()], ..Options::default() };
//! let scenario = load::<Matrix>(dresden, &options.set("style", "role-play")).expect("a sound scenario");
//! let mut table = Table::new(scenario, Setup::default())?;
//! table.begin(None, 0)?;
//!
//! let (referee, ann, bo) = (0, 1, 2);
//! table.play(ann, &json!({ "type": "pick", "character": "balbi", "side": "prussia" }))?;
//! table.play(bo, &json!({ "type": "pick", "character": "hesselbach", "side": "saxony" }))?;
//! table.play(referee, &json!({ "type": "begin" }))?;
//! table.play(ann, &json!({ "type": "argue", "text": "Balbi bribes the cook.", "secret": true }))?;
//! table.play(referee, &json!({ "type": "rate", "rating": "strong" }))?;
//! table.play(ann, &json!({ "type": "throw" }))?;
//!
//! let can_read = |seat| table.knowledge(Viewer::Seat(seat)).view().arguments[0].content.is_some();
//! assert_eq!([referee, ann, bo].map(can_read), [true, true, false]);
//! # Ok::<(), parlour_core::Refusal>(())
//! ```
//!
//! # Which names to use
//!
//! A new program should use [`v2`], whose types are `#[non_exhaustive]` wherever they may grow. The names outside it are
//! the first release's. They keep their shapes for good, and play that release's scenario files by the same rules.

#[cfg(all(feature = "lean", not(feature = "whole")))]
extern crate parlour_no_typescript as ts_rs;

#[cfg(any(not(feature = "lean"), feature = "whole"))]
mod v1;
// With a path, its modules are the files and folders beside it.
#[path = "v2.rs"]
pub mod v2;

#[cfg(any(not(feature = "lean"), feature = "whole"))]
pub use v1::*;
