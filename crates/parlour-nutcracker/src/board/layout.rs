//! N2: the scenery.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{BOARD_LIMIT, Square, square::FIRST_ROW};

/// The floor and what stands on it. The pot, the box and the presents cannot be entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Layout {
    /// Columns.
    pub width: u8,
    /// Rows.
    pub height: u8,
    /// The door squares, all on the edge. The Kitchen lies behind them.
    pub doors: Vec<Square>,
    /// The tree's pot.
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
        sized && !self.pot.is_empty() && !self.doors.is_empty() && scenery.all(|&square| self.holds(square))
    }

    /// The free squares from which the first door cannot be reached, and whether the pot can be reached from it.
    pub(crate) fn survey(&self) -> (impl Iterator<Item = Square>, bool) {
        // One word of bits for each row, margins included, flooded outward from the door.
        type Rows = [u64; BOARD_LIMIT as usize + FIRST_ROW as usize + 1];
        let rows_of = |squares: &mut dyn Iterator<Item = &Square>| {
            let mut rows: Rows = [0; _];
            squares.for_each(|square| rows[usize::from(square.y())] |= 1 << square.x());
            rows
        };
        let blocked = rows_of(&mut self.pot.iter().chain(&self.toy_box).chain(&self.presents));
        let free = move |y: usize| ((1 << self.width) - 1) << 1 & !blocked[y];
        let spread = |rows: &Rows, y: usize| {
            let near = rows[y - 1] | rows[y] | rows[y + 1];
            near << 1 | near | near >> 1
        };
        let mut reached = rows_of(&mut self.doors.iter().take(1));
        let ys = usize::from(FIRST_ROW)..usize::from(FIRST_ROW + self.height);
        let mut growing = true;
        while std::mem::take(&mut growing) {
            for y in ys.clone() {
                let row = spread(&reached, y) & free(y);
                growing |= std::mem::replace(&mut reached[y], row) != row;
            }
        }
        let pot_reached = self.pot.iter().any(|pot| spread(&reached, pot.y().into()) >> pot.x() & 1 == 1);
        let is_cut_off =
            move |square: &Square| (free(square.y().into()) & !reached[usize::from(square.y())]) >> square.x() & 1 == 1;
        (self.squares().filter(is_cut_off), pot_reached)
    }

    /// Whether every free square, and the pot, can be reached from the door (N3).
    pub(crate) fn is_whole(&self) -> bool {
        let (mut cut_off, pot_reached) = self.survey();
        pot_reached && cut_off.next().is_none()
    }
}
