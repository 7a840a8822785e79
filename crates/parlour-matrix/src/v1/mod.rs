//! The first release's names, in their released shapes. Whatever has not changed is today's own type.

mod game;
pub mod scenario;
mod seat;
mod tally;
pub mod wire;

pub use game::Matrix;
pub use seat::Seat;
pub use tally::Tally;

pub use crate::v2::{CONTEST_LIMIT, Event, State, contest_odds, odds};
