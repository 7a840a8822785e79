//! What a game provides in order to be studied.

use std::{collections::BTreeMap, sync::Arc};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{
    Fault, Game, Refusal, Sink,
    loading::Scenario,
    pausing::{Pausing, finish},
    record::Record,
    table::{AnyTable, SeatPlan, Table},
};

/// The ending of a game that was given up because it would not end. It counts as a draw.
pub const UNFINISHED: &str = "unfinished";

/// The computer player of each side that does not have the usual one. [`EVERY_SIDE`] stands for all the others.
pub type Levels = BTreeMap<String, String>;

/// The key in [`Levels`] for every side that is not named.
pub const EVERY_SIDE: &str = "level";

/// A scenario with its settings and computer players.
pub trait Subject: Send + Sync {
    /// What there is to count.
    fn shape(&self) -> &Shape;
    /// Plays the game that follows from `seed`. Only a `tallied` one has its rules and squares counted.
    /// It pauses between moves.
    fn play_pausing(&self, seed: u64, tallied: bool) -> Pausing<'_, Result<Played, Refusal>>;
    /// The same game with no pauses, which may be quicker.
    fn play(&self, seed: u64, tallied: bool) -> Result<Played, Refusal> {
        finish(self.play_pausing(seed, tallied))
    }
    /// The same game, as a record.
    fn record(&self, seed: u64) -> Pausing<'_, Result<Record, Refusal>>;
}

/// The names of all that a subject's games count.
#[derive(Default)]
#[non_exhaustive]
pub struct Shape {
    /// The scenario's title.
    pub title: String,
    /// The value of every setting.
    pub settings: Map<String, Value>,
    /// The turn at which a game ends or is given up, overtime apart.
    pub clock: u32,
    /// Those who can win.
    pub sides: Vec<Contender>,
    /// Each ending's id and words.
    pub endings: Vec<(&'static str, String)>,
    /// The id, rule and words of each thing that is tallied.
    pub rules: Vec<(String, &'static str, String)>,
    /// The side that goes first in every game, where there is one, and the setting that leaves this to chance.
    pub always_first: Option<(usize, &'static str)>,
    /// The board, if the game has squares.
    pub board: Option<Board>,
    /// The id and words of each map of the board.
    pub maps: Vec<(&'static str, String)>,
}

/// One side in a study.
#[derive(Clone, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Contender {
    /// Its name for programs.
    pub id: String,
    /// Its name for people.
    pub title: String,
    /// The computer player that plays it.
    pub level: String,
}

impl Contender {
    /// A side and its player.
    pub fn new(id: impl Into<String>, title: impl Into<String>, level: impl Into<String>) -> Self {
        Self { id: id.into(), title: title.into(), level: level.into() }
    }
}

/// A board of squares.
#[derive(Clone, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Board {
    /// Its columns.
    pub width: usize,
    /// Its rows.
    pub height: usize,
    /// What stands on some squares, each given by its place in a map.
    pub landmarks: Vec<(usize, &'static str)>,
}

impl Board {
    /// An empty board.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, landmarks: Vec::new() }
    }
}

/// How one game went.
#[non_exhaustive]
pub struct Played {
    /// The winner's place among the sides.
    pub winner: Option<usize>,
    /// The id of its ending.
    pub ending: &'static str,
    /// Its length.
    pub turns: u32,
    /// How many times a figure changed square.
    pub figure_moves: u64,
    /// What was counted, if it was tallied.
    pub counts: Option<Counts>,
}

impl Played {
    /// A game of which nothing more was counted.
    pub fn new(winner: Option<usize>, ending: &'static str, turns: u32) -> Self {
        Self { winner, ending, turns, figure_moves: 0, counts: None }
    }
}

/// What a tallied game adds, in the order of its [`Shape`].
#[derive(Default)]
#[non_exhaustive]
pub struct Counts {
    /// How often each rule fired.
    pub fired: Vec<u32>,
    /// A count for each square of each map.
    pub heat: Vec<u32>,
    /// The side that chance sent first.
    pub first: Option<usize>,
}

/// The level that each of `sides` is given, if any.
pub fn assign<'a>(levels: &'a Levels, sides: &[&str]) -> Result<Vec<Option<&'a str>>, Refusal> {
    if let Some(stranger) = levels.keys().find(|&key| key != EVERY_SIDE && !sides.contains(&key.as_str())) {
        let message = format!("This scenario has no side \"{stranger}\". Its sides are {}.", sides.join(", "));
        return Err(Refusal::malformed("levels", message));
    }
    Ok(sides.iter().map(|&side| levels.get(side).or(levels.get(EVERY_SIDE)).map(String::as_str)).collect())
}

/// Plays the game of `seed` at a table, telling `events` what happens, and gives that table and its record.
pub async fn at_table<G: Game>(
    scenario: &Arc<Scenario<G>>,
    seats: Vec<SeatPlan>,
    seed: u64,
    events: &mut impl Sink<G::Event>,
) -> Result<(Table<G>, Record), Refusal> {
    let mut steps = Vec::new();
    let table = Table::simulate_pausing(Arc::clone(scenario), seats, seed, |step| {
        steps.extend(serde_json::to_string(step));
        step.events.iter().for_each(|told| events.emit(told.audience, told.event.clone()));
    })
    .await?;
    let record = table.record(&steps).ok().flatten().ok_or_else(endless)?;
    Ok((table, record))
}

/// The refusal to save a game that was given up.
pub fn endless() -> Refusal {
    Refusal::new(Fault::Illegal, "That game was given up unfinished, and only a finished game has a record.")
}
