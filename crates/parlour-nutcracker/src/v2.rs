//! Today's game, under the names that a new program should use.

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
mod script;
mod seat;
mod settings;
mod tally;
mod tools;
#[cfg(test)]
mod typescript;

pub use action::{Action, Order, Rescue, Sign};
pub use board::{BOARD_LIMIT, Facing, Floor, Going, Layout, NotASquare, Square, Terrain, TerrainPicture};
use board::{Ground, Nearness, Region};
pub use cast::{Condition, Figure, FigureId, Pace, Part, Side};
pub use detail::*;
pub use event::{Event, Seal, State};
pub use game::{Battle, ENTRY};
pub use odds::{DuelOdds, MeleeOdds};
pub use players::{Level, PLAYOUT_TURN_LIMIT, Summary, UnknownLevel, study};
pub use position::{Cannon, Change, CombatState, Crowd, FigureSet, Liberty, Position, Stage, Step, TurnState};
use position::{Figures, Whereabouts};
pub use rules::Progress;
use rules::{Attack, Gang, Presents};
pub(crate) use scenario::BattleFile;
pub use scenario::{Draft, FIGURE_LIMIT, Forces, Names};
pub use script::*;
pub use seat::*;
use settings::HouseRules;
pub use settings::{
    Combat, Dawn, FledMice, HelpUp, MouseThree, NoClock, Outnumbering, Pattern, Scatter, Sequence, Settings, TurnLimit,
    UnsavedPrince,
};
pub use tally::Tally;
pub use tools::BattleTools;
