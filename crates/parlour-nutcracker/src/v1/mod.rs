//! The first release's names, in their released shapes. Whatever has not changed is today's own type.

mod game;
mod position;
mod seat;
pub mod study;
mod tally;
mod types;

pub use game::Battle;
pub use position::{Position, State};
pub use seat::Seat;
pub use tally::Tally;
pub use types::*;

pub use crate::v2::{
    Aim, Arrow, BOARD_LIMIT, Bout, BoutView, Cannon, CannonMove, CannonView, Cause, Change, Combat,
    CombatState as Fray, Condition, Crowd, Dawn, Draft, DuelOdds, DuelView, FIGURE_LIMIT, Facing, Fate, Feast,
    FightOdds, Figure, FigureId, FigureSet, FigureView, FledMice, Floor, Forces, Gait, HelpUp, Idle, Landing, Layout,
    Level, Liberty, MeleeOdds, MouseThree, Names, NoClock, NotASquare, Order, Outnumbering, PLAYOUT_TURN_LIMIT, Pace,
    Part, Pattern, Preview, Rescue, Round, Scatter, Seal, Sequence, Settings, Shot, Side, Sign, Square, Stack, Stage,
    Step, Target, Team, Teamwork, TurnLimit, UnknownLevel, Warning, odds,
};
