//! N2: the scenery.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{BOARD_LIMIT, Region, Square};

/// The floor and what stands on it. The pot, the box and the presents cannot be entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Layout {
    /// Columns.
    pub width: u8,
    /// Rows.
    pub height: u8,
    /// The door squares, all on the edge. The Kitchen lies behind them.
    pub doors: Vec<Square>,
    /// The tree's pot, if there is a tree.
    pub pot: Vec<Square>,
    /// The squares that the Soldiers' box covers.
    #[serde(rename = "box")]
    pub toy_box: Vec<Square>,
    /// The presents.
    pub presents: Vec<Square>,
}

impl Layout {
    /// The smallest number of columns or rows.
    pub(crate) const LEAST: u8 = 3;

    /// Whether `square` is one of this board's.
    #[inline]
    pub fn holds(&self, square: Square) -> bool {
        square.column_and_row().is_some_and(|(column, row)| column < self.width && row < self.height)
    }

    /// Every square, lowest first.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Square::at(column, row)))
    }

    /// The square so far east and north of another, unless that is off the board.
    #[inline]
    pub fn offset(&self, from: Square, east: i32, north: i32) -> Option<Square> {
        let (column, row) = from.column_and_row()?;
        let (column, row) = (i32::from(column) + east, i32::from(row) + north);
        let on_board = (0..self.width.into()).contains(&column) && (0..self.height.into()).contains(&row);
        on_board.then(|| Square::at(column as u8, row as u8))
    }

    /// Whether stored data describes a board at all.
    pub(crate) fn is_sound(&self) -> bool {
        let sizes = Self::LEAST..=BOARD_LIMIT;
        let mut scenery = [&self.doors, &self.pot, &self.toy_box, &self.presents].into_iter().flatten();
        let sized = sizes.contains(&self.width) && sizes.contains(&self.height);
        sized && scenery.all(|&square| self.holds(square))
    }

    /// The squares that may be entered.
    pub(super) fn free(&self) -> Region {
        let blocked = self.pot.iter().chain(&self.toy_box).chain(&self.presents).copied().collect();
        Region::board(self.width, self.height, &blocked)
    }

    /// Whether any of `scenery` has a free square beside it.
    pub(crate) fn is_approachable(&self, scenery: &[Square]) -> bool {
        let free = self.free();
        scenery.iter().flat_map(|square| square.adjacent()).any(|square| free.contains(square))
    }

    /// The square from which all must be within reach: the first door, or else the lowest that is free.
    pub(crate) fn threshold(&self) -> Option<Square> {
        let free = self.free();
        self.doors.first().copied().or_else(|| self.squares().find(|&square| free.contains(square)))
    }

    /// The free squares from which the threshold cannot be reached.
    pub(crate) fn cut_off(&self) -> Vec<Square> {
        let mut unreached = self.free();
        unreached.flood(self.threshold().as_slice(), self.height, |_, _| {});
        if unreached.is_empty() {
            Vec::new()
        } else {
            self.squares().filter(|&square| unreached.contains(square)).collect()
        }
    }

    /// Whether every free square, and the pot, can be reached from the door (N3).
    pub(crate) fn is_whole(&self) -> bool {
        self.cut_off().is_empty() && self.is_approachable(&self.pot)
    }
}
