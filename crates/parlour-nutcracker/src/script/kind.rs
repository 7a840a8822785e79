//! N37: kinds of troop.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::v2::{Fate, Side, TroopPicture};

/// A kind of troop. Those of the Toys are Soldiers in all other ways, and those of the Mice are Mice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Kind {
    /// One of them, with no article: "Hussar".
    pub name: String,
    /// Several; left out, the name with an s.
    #[serde(default)]
    pub plural: String,
    /// Whose they are.
    pub side: Side,
    /// How they are drawn; left out, as their side's plain troops.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picture: Option<TroopPicture>,
    /// How many squares they move.
    #[serde(default = "one_square", rename = "move")]
    #[schemars(range(min = 1, max = 4))]
    pub moves: u8,
    /// Their row of the combat table, for scores of 1 to 6; left out, that of their side's plain troops.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub row: Option<[Fate; 6]>,
    /// How many squares they shoot (N39); 0 if they do not.
    #[serde(default)]
    #[schemars(range(max = 8))]
    pub range: u8,
    /// What they take off an enemy's die.
    #[serde(default)]
    #[schemars(range(max = 2))]
    pub strike: u8,
}

impl Kind {
    pub(crate) fn plural_or_usual(&self) -> String {
        if self.plural.trim().is_empty() { format!("{}s", self.name) } else { self.plural.clone() }
    }
}

const fn one_square() -> u8 {
    1
}
