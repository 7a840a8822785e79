//! Matrix Games: players say what happens next, a referee rates how likely it is, and a die decides.
//!
//! [`Matrix`] runs any such game from a [`scenario::Draft`]. Seats send and receive the types in [`wire`], and each
//! has a [`Seat`] that holds only what it has heard.
//!
//! ```
//! use parlour_core::{
//!     Game, Knowledge,
//!     scenario::{Options, load},
//!     table::{AnyTable, Setup, Table, Viewer},
//! };
//! use parlour_matrix::Matrix;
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
//! | `rules` | what an action does, and who hears of it |
//! | `advice` | what the computer would do in a seat |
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
pub mod wire;
mod world;

pub use odds::{CONTEST_LIMIT, contest_odds, odds};
pub use scenario::Matrix;
pub use seat::Seat;
pub use tally::Tally;
pub use tools::MatrixTools;
pub use world::{Event, State};
