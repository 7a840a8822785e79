//! Sets of squares.

use super::{BOARD_LIMIT, Square, square::FIRST_ROW};

/// A set of places: one word for each row, margins included, and one bit for each square.
#[derive(Clone, Debug)]
pub(crate) struct Region([u64; (FIRST_ROW + BOARD_LIMIT + 1) as usize]);

impl Region {
    pub(crate) const EMPTY: Self = Self([0; _]);

    #[inline]
    pub(crate) fn add(&mut self, square: Square) {
        self.0[usize::from(square.y())] |= 1 << square.x();
    }

    #[inline]
    pub(crate) fn remove(&mut self, square: Square) {
        self.0[usize::from(square.y())] &= !(1 << square.x());
    }

    /// Adds a square of the floor and the four that share an edge with it.
    #[inline]
    pub(crate) fn add_contacts(&mut self, square: Square) {
        let (y, bit) = (usize::from(square.y()), 1 << square.x());
        self.0[y - 1] |= bit;
        self.0[y] |= bit << 1 | bit | bit >> 1;
        self.0[y + 1] |= bit;
    }

    #[inline]
    pub(crate) fn contains(&self, square: Square) -> bool {
        self.0[usize::from(square.y())] >> square.x() & 1 == 1
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    /// Takes out each square that a walk from `starts` can reach, and visits it with the length of that walk.
    #[inline]
    pub(crate) fn flood(&mut self, starts: &[Square], height: u8, mut visit: impl FnMut(Square, u32)) {
        let mut edge: Self = starts.iter().copied().collect();
        let rows = usize::from(FIRST_ROW)..usize::from(FIRST_ROW + height);
        rows.clone().for_each(|y| self.0[y] &= !edge.0[y]);
        for steps in 1.. {
            let (mut below, mut any) = (0, 0);
            for y in rows.clone() {
                let near = std::mem::replace(&mut below, edge.0[y]) | edge.0[y] | edge.0[y + 1];
                let mut row = (near << 1 | near | near >> 1) & self.0[y];
                (edge.0[y], self.0[y], any) = (row, self.0[y] & !row, any | row);
                while row != 0 {
                    visit(Square::from_bits(row.trailing_zeros() as u8, y as u8), steps);
                    row &= row - 1;
                }
            }
            if any == 0 {
                return;
            }
        }
    }

    /// Every square of a board but those of `less`.
    pub(crate) fn board(width: u8, height: u8, less: &Self) -> Self {
        let mut board = Self::EMPTY;
        for y in usize::from(FIRST_ROW)..usize::from(FIRST_ROW + height) {
            board.0[y] = ((1 << width) - 1) << 1 & !less.0[y];
        }
        board
    }
}

impl FromIterator<Square> for Region {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut region = Self::EMPTY;
        squares.into_iter().for_each(|square| region.add(square));
        region
    }
}
