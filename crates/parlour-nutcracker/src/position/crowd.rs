//! How many troops are in a square.

use std::ops::Add;

use crate::v2::{Figure, Side};

/// The troops in a square or several: four 16-bit counts in one word, so that one addition keeps them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crowd(u64);

const SOLDIERS: u32 = 0;
const MICE: u32 = 16;
const READY_MICE: u32 = 32;
const DOWN: u32 = 48;

impl Crowd {
    /// What one figure adds to its square.
    #[inline]
    pub(super) fn of(figure: &Figure) -> Self {
        // By part, then by condition: ready, rallied, feasting, fleeing, stunned, fallen, gone.
        const TROOPS: [[u64; 7]; 5] = {
            let (soldier, mouse, down) = (1 << SOLDIERS, 1 << MICE, 1 << DOWN);
            let soldiers = [soldier, soldier, soldier, down, down, down, 0];
            [[0; 7], [0; 7], soldiers, [0; 7], [mouse | 1 << READY_MICE, mouse, mouse, down, down, down, 0]]
        };
        Self(TROOPS[figure.part as usize][figure.condition as usize])
    }

    #[inline]
    pub(super) fn less(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    /// The standing troops of `side`: its fighters, less the Prince.
    #[inline]
    pub fn standing(self, side: Side) -> u16 {
        (self.0 >> if side == Side::Toys { SOLDIERS } else { MICE }) as u16
    }

    /// The ready Mice.
    #[inline]
    pub fn ready_mice(self) -> u16 {
        (self.0 >> READY_MICE) as u16
    }

    /// The fallen, stunned and fleeing troops of both sides.
    #[inline]
    pub fn down(self) -> u16 {
        (self.0 >> DOWN) as u16
    }
}

impl Add for Crowd {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
