//! Matrix Games: players say what happens next, a referee rates how likely it is, and a die decides.
//!
//! [`Matrix`] runs any such game from a [`scenario::Draft`]. Seats send and receive the types in [`wire`], and each
//! has a [`Seat`] that holds only what it has heard.
//!
//! | folder | job |
//! |---|---|
//! | `scenario` | the file, its checks and the settings |
//! | `world` | what is true, and who knows it |
//! | `check` | whether something may be done, on one seat's knowledge alone |
//! | `rules` | what an action does, and who hears of it |
//! | `seat` | views, prompts and the log |
//! | `advice` | what the computer would do in a seat |

mod advice;
mod check;
mod game;
mod odds;
mod rules;
pub mod scenario;
mod seat;
mod tally;
pub mod wire;
mod world;

pub use odds::{CONTEST_LIMIT, contest_odds, odds};
pub use scenario::Matrix;
pub use seat::Seat;
pub use tally::Tally;
pub use world::{Event, State};
