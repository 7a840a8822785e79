//! N38: terrain.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Layout, Square};
use crate::v2::Side;

/// One sort of terrain, and the squares that it covers. In a file those are text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Terrain<At = Vec<Square>> {
    /// As it would stand in the middle of a sentence: "the rug".
    pub name: String,
    /// How it is drawn.
    #[serde(default)]
    pub picture: TerrainPicture,
    /// Its squares. A file lists them, with two corners for a block: `"a1 c2-d4"`.
    pub at: At,
    /// What it does to a move.
    #[serde(default)]
    pub going: Going,
    /// The one side that may enter it. No cannon is hauled into it, and nobody dragged or carried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub only: Option<Side>,
    /// What a figure in it adds to its dice.
    #[serde(default)]
    #[schemars(range(min = -2, max = 2))]
    pub cover: i8,
    /// Whether it stops shots and cheese from passing over.
    #[serde(default)]
    pub screen: bool,
}

/// What terrain does to a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Going {
    /// Nothing.
    #[default]
    Open,
    /// A move ends on entering it.
    Slow,
    /// A move that enters it may go one square farther.
    Slippery,
    /// Nobody can enter it.
    Blocked,
}

/// How terrain is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TerrainPicture {
    /// A rug.
    #[default]
    Rug,
    /// Ice, or a polished floor.
    Ice,
    /// A wall of books.
    Books,
    /// A hole gnawed through.
    Mousehole,
    /// A cushion.
    Cushion,
    /// Building blocks.
    Blocks,
    /// Fir trees.
    Firs,
    /// A drift of snow or sugar.
    Drift,
    /// A stream.
    Water,
    /// Planks.
    Bridge,
}

/// What lies on a layout.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ground {
    pub terrain: Vec<Terrain>,
    /// For each side that has no tree, box or door, the square that it retires toward (N41).
    pub homes: [Option<Square>; 2],
}

impl Ground {
    /// `layout` as the figures of `side` find it, or with no side, as a cannon does: what is closed is a present.
    pub(crate) fn closing(&self, layout: &Layout, side: Option<Side>) -> Layout {
        let bars =
            |terrain: &&Terrain| terrain.going == Going::Blocked || terrain.only.is_some_and(|only| Some(only) != side);
        let mut layout = layout.clone();
        layout.presents.extend(self.terrain.iter().filter(bars).flat_map(|terrain| &terrain.at));
        layout.doors.retain(|door| !layout.presents.contains(door));
        layout
    }

    /// Whether stored data lies on this board.
    pub(crate) fn fits(&self, layout: &Layout) -> bool {
        let squares = self.terrain.iter().flat_map(|terrain| &terrain.at);
        self.terrain.len() < u8::MAX.into()
            && squares.chain(self.homes.iter().flatten()).all(|&square| layout.holds(square))
    }
}
