//! Fast, repeatable dice for simulations and searches.

use std::fmt;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Dice, Throw};
use crate::{Audience, Stop};

/// Dice that follow from a number. They are predictable, so no real table uses them.
#[derive(Clone, Debug)]
pub struct Seeded(Xoshiro256PlusPlus);

impl Seeded {
    /// The dice of `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl Dice for Seeded {
    #[inline]
    fn throw(&mut self, throw: Throw<'_>, faces: &mut [u8]) -> Result<(), Stop> {
        for face in faces {
            *face = self.0.random_range(1..=throw.sides.max(1));
        }
        Ok(())
    }

    #[inline]
    fn lot(&mut self, among: u32, _: fmt::Arguments<'_>, _: Audience) -> u32 {
        self.0.random_range(0..among.max(1))
    }
}
