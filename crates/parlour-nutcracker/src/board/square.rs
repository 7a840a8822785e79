//! Where a figure can be, and the eight ways from there.

use std::{borrow::Cow, fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ts_rs::TS;

/// The most columns, and the most rows, that a board may have.
pub const BOARD_LIMIT: u8 = 40;

/// Rows 0 and 2 are margins. Row 1 holds the Kitchen and the box, which are so in contact with nothing (N5).
pub(super) const FIRST_ROW: u8 = 3;

/// Cells in a row: wide enough for any board and its margins, and the bits of one word.
const STRIDE: u16 = 64;
const ROW: i16 = STRIDE as i16;

/// A place: a column letter and a row number such as `"d2"` (after `z` comes `aa`), or `"kitchen"`, or `"box"`.
/// Row 1 is at the bottom of the scenario's diagram.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, JsonSchema, TS)]
#[schemars(with = "String")]
pub struct Square(#[ts(type = "string")] u16);

impl Square {
    pub(crate) const CELLS_IN_A_ROW: usize = STRIDE as usize;

    /// Behind the door.
    pub const KITCHEN: Self = Self::from_bits(1, 1);
    /// Inside the Soldiers' box.
    pub const BOX: Self = Self::from_bits(3, 1);

    /// The square at a column and a row, both counted from 0. Squares sort by row, then column.
    ///
    /// # Panics
    /// If either is [`BOARD_LIMIT`] or more.
    #[inline]
    pub const fn at(column: u8, row: u8) -> Self {
        assert!(column < BOARD_LIMIT && row < BOARD_LIMIT);
        Self::from_bits(column + 1, row + FIRST_ROW)
    }

    #[inline]
    pub(super) const fn from_bits(x: u8, y: u8) -> Self {
        Self(y as u16 * STRIDE + x as u16)
    }

    /// Its entry in a list that has one for every place, and for the margins.
    #[inline]
    pub(crate) const fn cell(self) -> usize {
        self.0 as usize
    }

    /// False for the Kitchen and the box.
    #[inline]
    pub const fn is_on_floor(self) -> bool {
        self.y() >= FIRST_ROW
    }

    /// Its column and row from 0, unless it is the Kitchen or the box.
    #[inline]
    pub fn column_and_row(self) -> Option<(u8, u8)> {
        Some((self.x().checked_sub(1)?, self.y().checked_sub(FIRST_ROW)?))
    }

    #[inline]
    pub(super) const fn x(self) -> u8 {
        (self.0 % STRIDE) as u8
    }

    #[inline]
    pub(super) const fn y(self) -> u8 {
        (self.0 / STRIDE) as u8
    }

    /// The eight squares round this one, lowest first.
    #[inline]
    pub(crate) fn adjacent(self) -> [Self; 8] {
        [-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1].map(|by| Self(self.0.wrapping_add_signed(by)))
    }

    /// Whether `other` is one of the eight squares round this one.
    #[inline]
    pub(crate) fn is_beside(self, other: Self) -> bool {
        // Counted from the square to the south-west, it lies in the first three columns of the first three rows.
        let offset = (other.0 + STRIDE + 1).wrapping_sub(self.0);
        (offset % STRIDE < 3) & (offset < 3 * STRIDE) & (self != other)
    }

    /// How far east and north `other` lies.
    #[inline]
    pub(crate) fn to(self, other: Self) -> (i32, i32) {
        (i32::from(other.x()) - i32::from(self.x()), i32::from(other.y()) - i32::from(self.y()))
    }

    /// King-moves between two squares. The Kitchen and the box are further than any square.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        let (east, north) = self.to(other);
        if self.is_on_floor() && other.is_on_floor() { east.unsigned_abs().max(north.unsigned_abs()) } else { 999 }
    }

    /// The square of the distance in a straight line.
    #[inline]
    pub(crate) fn straight(self, other: Self) -> u32 {
        let (east, north) = self.to(other);
        (east * east + north * north).unsigned_abs()
    }

    /// Whether two squares are the same or share an edge.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        let apart = self.0.abs_diff(other.0);
        self.is_on_floor() & ((apart <= 1) | (apart == STRIDE))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spell(&mut [0; 4]))
    }
}

impl Square {
    /// A view names hundreds of squares, so this avoids the formatting machinery.
    fn spell(self, buffer: &mut [u8; 4]) -> &str {
        let Some((column, row)) = self.column_and_row() else {
            return if self == Self::BOX { "box" } else { "kitchen" };
        };
        let row = row + 1;
        let letters =
            [(column >= 26, b'a'), (true, b'a' + column % 26), (row >= 10, b'0' + row / 10), (true, b'0' + row % 10)];
        let mut length = 0;
        for (_, letter) in letters.into_iter().filter(|(needed, _)| *needed) {
            buffer[length] = letter;
            length += 1;
        }
        str::from_utf8(&buffer[..length]).unwrap_or_default()
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a column letter and a row number, such as \"d2\", or else \"kitchen\"")]
pub struct NotASquare;

impl FromStr for Square {
    type Err = NotASquare;

    fn from_str(text: &str) -> Result<Self, NotASquare> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("kitchen") {
            return Ok(Self::KITCHEN);
        }
        if text.eq_ignore_ascii_case("box") {
            return Ok(Self::BOX);
        }
        let (letters, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit()).ok_or(NotASquare)?);
        let number = |letter: u8| letter.to_ascii_lowercase().checked_sub(b'a').filter(|&n| n < 26);
        let column = match *letters.as_bytes() {
            [letter] => number(letter),
            [b'a' | b'A', letter] => number(letter).map(|n| n + 26),
            _ => None,
        };
        match (column, digits.parse()) {
            (Some(column @ ..BOARD_LIMIT), Ok(row @ 1..=BOARD_LIMIT)) => Ok(Self::at(column, row - 1)),
            _ => Err(NotASquare),
        }
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.spell(&mut [0; 4]))
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Cow::<str>::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// One of the eight directions. North is toward higher rows, east toward later columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "points of the compass")]
pub enum Facing {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

impl Facing {
    /// Clockwise from north.
    pub const ALL: [Self; 8] = [Self::N, Self::NE, Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW];

    /// One square this way, as east and north.
    #[inline]
    pub(crate) const fn vector(self) -> (i32, i32) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)][self as usize]
    }

    /// Turned clockwise by eighths of a circle.
    #[inline]
    pub(crate) const fn turned(self, eighths: i32) -> Self {
        Self::ALL[((self as i32 + eighths) & 7) as usize]
    }

    /// The way from one square to another, by the signs of the difference alone.
    pub(crate) fn toward(from: Square, to: Square) -> Self {
        let (east, north) = from.to(to);
        Self::ALL.into_iter().find(|facing| facing.vector() == (east.signum(), north.signum())).unwrap_or(Self::N)
    }
}
