//! The pictures that a scenario may choose. None changes a rule.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Where a battle is fought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Backdrop {
    /// A parquet floor on Christmas Eve.
    #[default]
    Salon,
    /// Bare boards under the rafters.
    Attic,
    /// Black and white tiles.
    Kitchen,
    /// Snow under the stars.
    Forest,
    /// The Land of Sweets.
    Sweets,
}

/// How a kind of troop is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TroopPicture {
    /// A tin soldier.
    Soldier,
    /// A rider on a rocking horse.
    Hussar,
    /// A gingerbread man.
    Gingerbread,
    /// A wooden archer.
    Archer,
    /// A Kitchen Mouse.
    Mouse,
    /// A big brown rat.
    Rat,
    /// A mouse with a catapult.
    Slinger,
}

/// How a thing is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ThingPicture {
    /// A brass key.
    #[default]
    Key,
    /// A crown.
    Crown,
    /// A sabre.
    Sword,
    /// A golden nut.
    Nut,
    /// A sugar plum.
    Sweet,
    /// A slipper.
    Slipper,
}
