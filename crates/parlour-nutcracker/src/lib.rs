//! The Nutcracker battle: Arthur Harman's *Tchaikovsky meets Morschauser*, after Joseph Morschauser and Bob Cordery.
//!
//! [`v2::Battle`] is the game that a table hosts, and plays whole games for studies. Its rules run on a
//! [`v2::Position`], which holds all that is public. A [`v2::Seat`] makes views, prompts, logs and advice from one.
//! [`v2::odds`] gives exact chances. Rule numbers such as N25 are those of `RULEBOOK.md`.
//!
//! ```
//! use parlour_core::{Game, Unheard, dice::Seeded, scenario::{Options, load}};
//! use parlour_nutcracker::v2::{Action, Battle, Order, Part, Side, Square};
//!
//! let battle = &load::<Battle>(Battle::SCENARIOS[0].1, &Options::default()).unwrap().game;
//! let (mut state, mut dice, mice) = (battle.opening(), Seeded::new(1), Side::Mice.roles());
//! battle.begin(&mut state, &mut dice, &mut Unheard).unwrap();
//!
//! // The Mice go first. One order sends in as many as the two door squares hold.
//! let advance = Action::Order { order: Order::AtClara, figures: None };
//! assert_eq!(battle.knowledge(&state, mice).forecast(&advance).unwrap().arrows.len(), 8);
//! battle.act(&mut state, mice, &advance, &mut dice, &mut Unheard).unwrap();
//! assert_eq!(state.position().those(Part::Mice, |mouse| mouse.at != Square::KITCHEN).len(), 8);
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
