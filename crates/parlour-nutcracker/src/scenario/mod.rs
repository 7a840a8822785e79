//! A scenario file, and the checks that make a [`Battle`] of it.

mod diagram;
mod names;
mod presets;

use std::sync::Arc;

use diagram::Diagram;
pub use names::Names;
use parlour_core::scenario::{Problem, check_name};
pub(crate) use presets::presets;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Battle, Cannon, Facing, Figure, Floor, Part, Position, Presents, Settings, Side, Square, TurnState};

/// The most figures in a battle, with Clara and both leaders.
pub const FIGURE_LIMIT: usize = 500;

/// A battle as its file describes it, not yet checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// Its title.
    pub title: String,
    /// A sentence or two that invite play.
    #[serde(default)]
    pub blurb: String,
    /// The floor, one line for each row, from 3 by 3 to 40 by 40. `.` is floor, `D` a door square on the edge, `T` the
    /// tree's pot, `B` the Soldiers' box, `#` a present, `C` Clara and `P` the Prince. `K` (the King), `M` (a Mouse),
    /// `S` (a Soldier) and `G` (the cannon and three Soldiers) start those on the floor.
    pub board: String,
    /// How many more presents are scattered at random round the tree.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub presents: usize,
    /// The armies, counting any that are drawn on the board.
    #[serde(default)]
    pub forces: Forces,
    /// What the cast are called.
    #[serde(default)]
    pub names: Names,
    /// The house rules.
    #[serde(default)]
    #[ts(type = "Record<string, unknown>")]
    pub settings: Settings,
}

/// The size of the armies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Forces {
    /// The Toys' troops.
    pub soldiers: usize,
    /// The Mice's troops.
    pub mice: usize,
    /// Whether the Toys have their cannon.
    pub cannon: bool,
}

impl Default for Forces {
    fn default() -> Self {
        Self { soldiers: 20, mice: 25, cannon: true }
    }
}

impl Draft {
    /// The marks of each row of the board, from the top.
    pub fn rows(&self) -> Vec<Vec<char>> {
        diagram::rows(&self.board)
    }

    pub(crate) fn check(self) -> Result<Battle, Vec<Problem>> {
        let mut problems = Vec::new();
        self.check_words(&mut problems);
        self.check_settings(&mut problems);
        let diagram = Diagram::read(&self.board, &mut problems);
        self.check_forces(diagram.as_ref(), &mut problems);
        let Some(diagram) = diagram.filter(|_| problems.is_empty()) else { return Err(problems) };

        let opening = self.muster(diagram);
        let presents = Presents { count: self.presents, squares: opening.present_squares() };
        let room = presents.squares.len();
        if presents.count > room {
            let message = format!(
                "Only {room} free squares lie within 3 of the pot and away from the box. Ask for fewer presents."
            );
            return Err(vec![Problem::new("presents", message)]);
        }
        let Self { title, blurb, names, .. } = self;
        Ok(Battle { title, blurb, presents, names: Arc::new(names), opening })
    }

    fn check_words(&self, problems: &mut Vec<Problem>) {
        if self.title.trim().is_empty() || self.title.chars().count() > 120 {
            problems.push(Problem::new("title", "Give a title of 1 to 120 characters."));
        }
        if self.blurb.chars().count() > 2000 {
            problems.push(Problem::new("blurb", "Keep the blurb to 2,000 characters."));
        }
        for (key, name) in self.names.each() {
            problems.extend(check_name(name).err().map(|message| Problem::new(format!("names.{key}"), message)));
        }
    }

    /// A file's settings have been read against these ranges already; a draft made by a program has not.
    fn check_settings(&self, problems: &mut Vec<Problem>) {
        let written = serde_json::to_value(self.settings).unwrap_or_default();
        for setting in Settings::described() {
            if let (Some((least, most)), Some(number)) = (setting.range, written[setting.name].as_u64())
                && !(least.into()..=most.into()).contains(&number)
            {
                let message = format!("`{}` takes {}.", setting.name, setting.takes());
                problems.push(Problem::new(format!("settings.{}", setting.name), message));
            }
        }
    }

    fn check_forces(&self, diagram: Option<&Diagram>, problems: &mut Vec<Problem>) {
        let Forces { soldiers, mice, cannon } = self.forces;
        let mut fault = |path: &str, message: String| problems.push(Problem::new(path, message));
        if soldiers.saturating_add(mice) > FIGURE_LIMIT - 3 {
            fault(
                "forces",
                format!("A battle has at most {FIGURE_LIMIT} figures, so {} troops in all.", FIGURE_LIMIT - 3),
            );
        }
        if mice < 2 {
            fault(
                "forces.mice",
                "It takes two Mice and the King to capture Clara, so with fewer they cannot win.".into(),
            );
        }
        if cannon && soldiers < 3 {
            fault("forces.cannon", "The cannon needs a crew of three. Add Soldiers, or set cannon = false.".into());
        }
        let Some(diagram) = diagram else { return };
        for (path, drawn, all) in
            [("forces.soldiers", diagram.soldiers.len(), soldiers), ("forces.mice", diagram.mice.len(), mice)]
        {
            if drawn > all {
                fault(path, format!("The board shows {drawn} of these, so there must be at least as many, not {all}."));
            }
        }
        if diagram.cannon.is_some() && !cannon {
            fault("forces.cannon", "The board shows the cannon (G). Take it off, or set cannon = true.".into());
        }
        if diagram.layout.toy_box.is_empty()
            && (soldiers > diagram.soldiers.len() || cannon && diagram.cannon.is_none())
        {
            fault("board", "The board needs a box (B) for the Soldiers and the cannon to come out of.".into());
        }
    }

    /// N5: whoever is not drawn on the board starts in the box or the Kitchen.
    fn muster(&self, diagram: Diagram) -> Position {
        let Diagram { layout, clara, prince, king, soldiers, mice, cannon } = diagram;
        let mut figures = vec![Figure::new(Part::Clara, clara), Figure::new(Part::Prince, prince)];
        figures.push(Figure::new(Part::King, king.unwrap_or(Square::KITCHEN)));
        let troops = [
            (Part::Soldiers, soldiers, Square::BOX, self.forces.soldiers),
            (Part::Mice, mice, Square::KITCHEN, self.forces.mice),
        ];
        for (part, drawn, home, count) in troops {
            figures
                .extend(drawn.into_iter().chain(std::iter::repeat(home)).take(count).map(|at| Figure::new(part, at)));
        }
        figures
            .iter_mut()
            .for_each(|figure| figure.entered = figure.part.side() == Side::Mice && figure.at.is_on_floor());
        let intruders = figures.iter().filter(|figure| figure.entered).count() as u16;
        let box_open = figures.iter().all(|figure| figure.at != Square::BOX);

        let facing = cannon.map_or(Facing::N, |at| Facing::toward(at, layout.doors[0]));
        let at = cannon.unwrap_or(Square::BOX);
        let cannon =
            self.forces.cannon.then_some(Cannon { at, facing, owner: Side::Toys, used: false, besieged: false });
        Position::new(
            self.settings,
            Arc::new(Floor::new(layout)),
            figures,
            TurnState::opening(cannon, intruders, box_open),
        )
    }
}
