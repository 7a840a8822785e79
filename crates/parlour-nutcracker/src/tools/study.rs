//! The Nutcracker battle as the subject of a study.

use std::sync::Arc;

use parlour_core::{
    Fault, Game, Refusal, Unheard,
    record::Record,
    scenario::{Options, Scenario, load},
    table::SeatPlan,
    tools::study::{Board, Contender, Counts, Levels, Played, Shape, Subject, UNFINISHED, assign, at_table, endless},
};

use crate::{Backdrop, Battle, Going, Level, PLAYOUT_TURN_LIMIT, Position, Sequence, Side, Square, Summary, Tally};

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
        let contender = |side: Side, title: &str, level: Level| Contender {
            id: side.id().into(),
            title: title.into(),
            level: level.choice().value.into(),
        };
        let shape = Shape {
            title: battle.about().title,
            settings: scenario.settings.clone(),
            clock: battle.house_rules().turn_limit.turns().unwrap_or(PLAYOUT_TURN_LIMIT),
            sides: vec![contender(Side::Mice, &names.mice, mice), contender(Side::Toys, &names.toys, toys)],
            endings: battle.finales().into_iter().map(|finale| (finale.id(), Tally::ending(battle, finale))).collect(),
            rules: Tally::rules(battle),
            always_first: match battle.house_rules().sequence {
                Sequence::Classic => Some((place(Side::Mice), BY_CHANCE)),
                Sequence::Phased => Some((place(Side::Toys), BY_CHANCE)),
                Sequence::Diced | Sequence::Cards => None,
            },
            board: Some(board(&battle.opening)),
            maps: Tally::maps(battle).collect(),
        };
        Ok(Self { scenario, mice, toys, shape })
    }

    fn summary(&self, seed: u64, tally: Option<&mut Tally<'_>>) -> Result<Summary, Refusal> {
        let battle = &self.scenario.game;
        let played = match tally {
            Some(tally) => battle.play(seed, self.toys, self.mice, tally),
            None => battle.play(seed, self.toys, self.mice, &mut Unheard),
        };
        played.map_err(|stop| Refusal::new(Fault::Illegal, format!("The rules refused a computer's move: {stop}")))
    }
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
    Board { width, height, landmarks: landmarks.collect() }
}

impl Subject for Battles {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn play(&self, seed: u64, tallied: bool) -> Result<Played, Refusal> {
        let mut tally = tallied.then(|| Tally::new(&self.scenario.game));
        let Summary { ending, turns, figure_moves } = self.summary(seed, tally.as_mut())?;
        Ok(Played {
            winner: ending.and_then(|ending| ending.winner).map(place),
            ending: ending.map_or(UNFINISHED, |ending| ending.finale.id()),
            turns,
            figure_moves,
            counts: tally.map(|tally| Counts { first: tally.first.map(place), fired: tally.fired, heat: tally.heat }),
        })
    }

    fn record(&self, seed: u64) -> Result<Record, Refusal> {
        let mut studied = Tally::new(&self.scenario.game);
        let summary = self.summary(seed, Some(&mut studied))?;
        summary.ending.ok_or_else(endless)?;
        let seat =
            |side: &Contender| SeatPlan { name: side.id.clone(), roles: None, computer: Some(side.level.clone()) };
        // A study asks the Toys before the Mice when both must choose, and a table asks its seats in order.
        let seats = self.shape.sides.iter().rev().map(seat).collect();
        let mut saved = Tally::new(&self.scenario.game);
        let (table, record) = at_table(&self.scenario, seats, seed, &mut saved)?;
        let affairs = table.state().position().affairs();
        if saved != studied || (affairs.ending, affairs.turn) != (summary.ending, summary.turns) {
            return Err(Refusal::new(Fault::Illegal, "These computer players did not repeat that game at a table."));
        }
        Ok(record)
    }
}
