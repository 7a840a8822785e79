//! The Nutcracker battle as the subject of a study.

use std::sync::Arc;

use parlour_core::{
    Fault, Game, Refusal, Stop, Unheard,
    pausing::Pausing,
    record::Record,
    scenario::{Options, Scenario, load},
    table::SeatPlan,
    tools::study::{Board, Contender, Levels, Played, Shape, Subject, UNFINISHED, assign, at_table, endless},
};

use crate::v2::{Backdrop, Battle, Going, Level, PLAYOUT_TURN_LIMIT, Position, Sequence, Side, Square, Summary, Tally};

/// The order in which a study lists the sides.
const SIDES: [Side; 2] = [Side::Mice, Side::Toys];
/// The setting under which the dice say who goes first.
const BY_CHANCE: &str = "sequence=diced";

fn place(side: Side) -> usize {
    usize::from(side == SIDES[1])
}

pub struct Battles {
    scenario: Arc<Scenario<Battle>>,
    mice: Level,
    toys: Level,
    shape: Shape,
}

impl Battles {
    pub fn new(text: &str, options: &Options, levels: &Levels) -> Result<Self, Refusal> {
        let scenario = load::<Battle>(text, options)?;
        let given = assign(levels, &SIDES.map(Side::id))?;
        let level = |side: Side| match given[place(side)] {
            Some(word) => {
                word.parse().map_err(|unknown| Refusal::malformed("levels", format!("For {}, {unknown}.", side.id())))
            }
            None => Ok(Level::Quick),
        };
        let (mice, toys) = (level(Side::Mice)?, level(Side::Toys)?);
        let battle = &scenario.game;
        let names = battle.names();
        let contender = |side: Side, title: &str, level: Level| Contender::new(side.id(), title, level.choice().value);
        let mut shape = Shape::default();
        shape.title = battle.about().title;
        shape.settings = scenario.settings.clone();
        shape.clock = battle.house_rules().turn_limit.turns().unwrap_or(PLAYOUT_TURN_LIMIT);
        shape.sides = vec![contender(Side::Mice, &names.mice, mice), contender(Side::Toys, &names.toys, toys)];
        shape.endings =
            battle.finales().into_iter().map(|finale| (finale.id(), Tally::ending(battle, finale))).collect();
        shape.rules = Tally::rules(battle);
        shape.always_first = match battle.house_rules().sequence {
            Sequence::Classic => Some((place(Side::Mice), BY_CHANCE)),
            Sequence::Phased => Some((place(Side::Toys), BY_CHANCE)),
            Sequence::Diced | Sequence::Cards => None,
        };
        shape.board = Some(board(&battle.opening));
        shape.maps = Tally::maps(battle).collect();
        Ok(Self { scenario, mice, toys, shape })
    }

    /// A study asks the Toys before the Mice when both must choose, and a table asks its seats in order.
    fn seats(&self) -> Vec<SeatPlan> {
        let seat =
            |side: &Contender| SeatPlan { name: side.id.clone(), roles: None, computer: Some(side.level.clone()) };
        self.shape.sides.iter().rev().map(seat).collect()
    }
}

fn refused(stop: Stop) -> Refusal {
    Refusal::new(Fault::Illegal, format!("The rules refused a computer's move: {stop}"))
}

fn played(Summary { ending, turns, figure_moves }: Summary, tally: Option<Tally<'_>>) -> Played {
    let winner = ending.and_then(|ending| ending.winner).map(place);
    let mut played = Played::new(winner, ending.map_or(UNFINISHED, |ending| ending.finale.id()), turns);
    played.figure_moves = figure_moves;
    if let Some(tally) = tally {
        let counts = played.counts.get_or_insert_default();
        (counts.first, counts.fired, counts.heat) = (tally.first.map(place), tally.fired, tally.heat);
    }
    played
}

fn board(opening: &Position) -> Board {
    let (layout, script) = (opening.floor().layout(), opening.script());
    let (width, height) = (usize::from(layout.width), usize::from(layout.height));
    let index = |square: &Square| square.column_and_row().map(|(x, y)| usize::from(y) * width + usize::from(x));
    let terrain = opening.floor().all_terrain().iter();
    let terrain = terrain.map(|sort| (&sort.at, if sort.going == Going::Blocked { "wall" } else { "terrain" }));
    let goals = script.goals.iter().map(|goal| (&goal.at, "goal"));
    let obstacle = if script.backdrop == Backdrop::Salon { "gift" } else { "wall" };
    let scenery =
        [(&layout.doors, "door"), (&layout.pot, "tree"), (&layout.toy_box, "box"), (&layout.presents, obstacle)];
    let kinds = terrain.chain(goals).chain(scenery);
    let landmarks = kinds.flat_map(|(squares, kind)| squares.iter().filter_map(index).map(move |n| (n, kind)));
    let mut board = Board::new(width, height);
    board.landmarks.extend(landmarks);
    board
}

impl Subject for Battles {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn play_pausing(&self, seed: u64, tallied: bool) -> Pausing<'_, Result<Played, Refusal>> {
        Box::pin(async move {
            let battle = &self.scenario.game;
            let mut tally = tallied.then(|| Tally::new(battle));
            let summary = match &mut tally {
                Some(tally) => battle.play_pausing(seed, self.toys, self.mice, tally).await,
                None => battle.play_pausing(seed, self.toys, self.mice, &mut Unheard).await,
            };
            Ok(played(summary.map_err(refused)?, tally))
        })
    }

    fn play(&self, seed: u64, tallied: bool) -> Result<Played, Refusal> {
        let battle = &self.scenario.game;
        let mut tally = tallied.then(|| Tally::new(battle));
        let summary = match &mut tally {
            Some(tally) => battle.play(seed, self.toys, self.mice, tally),
            None => battle.play(seed, self.toys, self.mice, &mut Unheard),
        };
        Ok(played(summary.map_err(refused)?, tally))
    }

    fn record(&self, seed: u64) -> Pausing<'_, Result<Record, Refusal>> {
        Box::pin(async move {
            let battle = &self.scenario.game;
            let (mut studied, mut saved) = (Tally::new(battle), Tally::new(battle));
            let summary = battle.play_pausing(seed, self.toys, self.mice, &mut studied).await.map_err(refused)?;
            summary.ending.ok_or_else(endless)?;
            let (table, record) = at_table(&self.scenario, self.seats(), seed, &mut saved).await?;
            let affairs = table.state().position().affairs();
            if saved != studied || (affairs.ending, affairs.turn) != (summary.ending, summary.turns) {
                let message = "These computer players did not repeat that game at a table.";
                return Err(Refusal::new(Fault::Illegal, message));
            }
            Ok(record)
        })
    }
}
