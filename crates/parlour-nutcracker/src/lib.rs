//! The Nutcracker battle: Arthur Harman's *Tchaikovsky meets Morschauser*, after Joseph Morschauser and Bob Cordery.
//!
//! [`Battle`] is the game that a table hosts, and plays whole games for studies. Its rules run on a [`Position`], which
//! holds all that is public. A [`Seat`] makes views, prompts, logs and advice from one. [`odds`] gives exact chances.
//! Rule numbers such as N25 are those of `RULEBOOK.md`.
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

#[cfg(not(feature = "typescript"))]
extern crate parlour_no_typescript as ts_rs;

// With a path, its modules are the files and folders beside it.
#[path = "v2.rs"]
pub mod v2;

pub use v2::*;

/// The first release's name for [`TurnState`].
#[deprecated(note = "renamed to `TurnState`")]
pub type Affairs = TurnState;

/// The first release's name for [`CombatState`].
#[deprecated(note = "renamed to `CombatState`")]
pub type Fray = CombatState;
