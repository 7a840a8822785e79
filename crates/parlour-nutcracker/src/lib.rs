//! The Nutcracker battle: Arthur Harman's *Tchaikovsky meets Morschauser*, after Joseph Morschauser and Bob Cordery.
//!
//! [`Battle`] is the game that a table hosts, and plays whole games for studies. Its rules run on a [`Position`], which
//! holds all that is public. A [`Seat`] makes views, prompts, logs and advice from one. [`odds`] gives exact chances.
//! Rule numbers such as N25 are those of `RULEBOOK.md`.

mod action;
mod board;
mod cast;
mod detail;
mod event;
mod game;
pub mod odds;
mod players;
mod position;
mod rules;
mod scenario;
mod seat;
mod settings;
mod tally;

pub use action::{Action, Order, Rescue, Sign};

use board::Region;
pub use board::{BOARD_LIMIT, Facing, Floor, Layout, Nearness, NotASquare, Route, Square};
pub use cast::{Condition, Figure, FigureId, Pace, Part, Side};
pub use detail::*;
pub use event::{Event, Seal, State};
pub use game::Battle;
pub use odds::{DuelOdds, MeleeOdds};
pub use players::{Level, PLAYOUT_TURN_LIMIT, Summary, UnknownLevel, study};
pub use position::{Affairs, Cannon, Change, Crowd, Figures, Fray, Liberty, Position, Stage, Step};
use rules::{Attack, Gang};
pub use scenario::{Draft, FIGURE_LIMIT, Forces, Names};
pub use seat::*;
pub use settings::*;
pub use tally::Tally;
