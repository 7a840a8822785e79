//! The keys that every battle has.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::diagram;
use crate::v2::{BattleFile, HouseRules, Names, Settings};

/// A battle with the usual cast and goals, not yet checked. A scenario file can describe any.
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
}

impl From<Draft> for BattleFile {
    fn from(Draft { title, blurb, board, presents, forces, names, settings }: Draft) -> Self {
        let settings = HouseRules { settings, ..HouseRules::default() };
        Self { title, blurb, board, presents, forces, names, settings, ..Self::default() }
    }
}
