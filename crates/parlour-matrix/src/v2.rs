//! Today's game, under the names that a new program should use.
//!
//! Each module uses only those above it.
//!
//! | module | job |
//! |---|---|
//! | `wire` | what a seat sends and is shown |
//! | `formula` | dice, and the chance of each total |
//! | `ledger` | lists that grow with the game, and stay cheap to copy and search |
//! | `board` | the cards on the table |
//! | `scenario` | the file and its checks |
//! | `trial` | what an argument must throw, and what a throw means |
//! | `world` | what is true, and who knows it |
//! | `check` | whether something may be done, on one seat's knowledge alone |
//! | `reading` | the effects that an argument's words tell of |
//! | `advice` | what the computer would do in a seat |
//! | `rules` | what an action does, and who hears of it |
//! | `seat` | views, prompts and the log |
//! | `consult` | what it would ask a language model |
//! | `tools` | its part in the Lab, `parlour odds` and the scenario tools |

mod advice;
mod board;
mod check;
mod consult;
mod formula;
mod game;
mod grammar;
mod knowledge;
mod ledger;
mod odds;
mod reading;
mod rules;
pub mod scenario;
mod seat;
mod settings;
mod tally;
mod teams;
mod tools;
mod trial;
#[cfg(test)]
mod typescript;
pub mod wire;
mod world;

pub use odds::{CONTEST_LIMIT, contest_odds, odds};
pub use scenario::Matrix;
pub use seat::Seat;
pub use tally::Tally;
pub use tools::MatrixTools;
pub use world::{Event, State};
