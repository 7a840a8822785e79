//! A scenario file as it is written. Squares and references are still text.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::v2::{Backdrop, Deed, Facing, Forces, HouseRules, Kind, Names, Prize, Side, Story, Task, Terrain, Thing};

/// A battle as its file describes it, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct BattleFile {
    /// Its title.
    pub title: String,
    /// A sentence or two that invite play.
    #[serde(default)]
    pub blurb: String,
    /// Where it is fought.
    #[serde(default)]
    pub backdrop: Backdrop,
    /// The floor, one line for each row, from 3 by 3 to 40 by 40. `.` is floor, `D` a door square on the edge, `T` the
    /// tree's pot, `B` the Soldiers' box, `#` a present, `C` Clara and `P` the Prince. `K` (the King), `M` (a Mouse),
    /// `S` (a Soldier) and `G` (a cannon and three Soldiers) start those on the floor.
    pub board: String,
    /// How many more presents are scattered at random round the tree.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub presents: usize,
    /// What the battle does without.
    #[serde(default)]
    pub without: Vec<Missing>,
    /// The usual ways to win that hold; left out, all that can.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub endings: Option<Vec<UsualWin>>,
    /// How many of the enemy must have come in before the box opens; left out, 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 500))]
    pub alarm: Option<u16>,
    /// How many shoes Clara has to throw; left out, 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 99))]
    pub shoes: Option<u8>,
    /// A few lines to read aloud.
    #[serde(default)]
    pub story: Story,
    /// The plain troops, counting any that are drawn on the board.
    #[serde(default)]
    pub forces: Forces,
    /// What the cast are called.
    #[serde(default)]
    pub names: Names,
    /// The house rules.
    #[serde(default)]
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    pub settings: HouseRules,
    /// More kinds of troop.
    #[serde(default)]
    pub kinds: Vec<Kind>,
    /// What lies on the floor.
    #[serde(default)]
    pub terrain: Vec<Terrain<String>>,
    /// Figures besides those of `forces` and the board, from the start or arriving later.
    #[serde(default)]
    pub figures: Vec<FigureEntry>,
    /// Cannon besides those of `forces` and the board. They bring no crew.
    #[serde(default)]
    pub cannon: Vec<CannonEntry>,
    /// Things to pick up.
    #[serde(default)]
    pub things: Vec<Thing<String>>,
    /// Ways to win, stars, and steps toward them.
    #[serde(default)]
    pub goals: Vec<GoalEntry>,
}

/// What a battle may do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Missing {
    /// Clara.
    Clara,
    /// The Prince.
    Prince,
    /// The King.
    King,
    /// The tree.
    Tree,
    /// The door, and the Kitchen behind it.
    Door,
}

/// A way to win the usual battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum UsualWin {
    /// The Mice drag Clara into the Kitchen.
    CarriedOff,
    /// The Prince beats the King in a duel.
    KingBeaten,
    /// The Toys drive the Mice from the room.
    DrivenOff,
}

/// How figures begin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Start {
    /// On their feet.
    #[default]
    Ready,
    /// Fallen, or stunned.
    Down,
    /// Clara alone: held by the Mice in her square.
    Captive,
}

/// Some figures of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct FigureEntry {
    /// `clara`, `prince`, `king`, `soldiers`, `mice`, or the name of a kind.
    pub who: String,
    /// Their squares, with two corners for a block: `"a1 c2-d4"`. Troops may be in the `box` or the `kitchen`.
    pub at: String,
    /// How many in each.
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 500))]
    pub count: u16,
    /// How they begin.
    #[serde(default)]
    pub start: Start,
    /// They arrive at the start of this turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 100))]
    pub turn: Option<u32>,
    /// They arrive at the start of the turn after the goal with this name is met.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    /// What is told as they arrive.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

const fn one() -> u16 {
    1
}

/// A cannon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct CannonEntry {
    /// Its square, or `box`.
    pub at: String,
    /// Where it points; left out, toward the Mice's home.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub facing: Option<Facing>,
    /// Who has it; left out, the Toys.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
}

/// A goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct GoalEntry {
    /// What `after` calls it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Whose it is.
    pub side: Side,
    /// What is to be done.
    pub task: Task,
    /// What comes of it.
    #[serde(default)]
    pub prize: Prize,
    /// Who it is about: `clara`, `prince`, `king`, `soldiers`, `mice`, or the name of a kind. Left out, it is anyone
    /// of the side; for `escort`, Clara; for `defeat`, the enemy's troops.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<String>,
    /// How many figures, guards or deeds. Left out, it is 1; for `defeat`, all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 500))]
    pub count: Option<u16>,
    /// Its squares, with two corners for a block: `"a1 c2-d4"`. For the Mice, perhaps the `kitchen`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
    /// What to call those squares: "the bridge".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    /// For `hold`, how many turns running; for `survive`, until the end of which.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 1000))]
    pub turns: Option<u32>,
    /// For `fetch`, the name of a thing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thing: Option<String>,
    /// For `do`, what the side must do; for `avoid`, what the enemy must not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deed: Option<Deed>,
    /// The last turn in which it can be met.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 1000))]
    pub by_turn: Option<u32>,
    /// The name of an earlier goal that must be met first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    /// Words for it, in place of the usual ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}
