//! The one source of chance that the rules are handed, in its four kinds.

mod checkable;
mod enumerated;
mod scripted;
mod seeded;

use std::fmt;

pub(crate) use checkable::TableDice;
pub use checkable::{Digest, Draw, face};
pub use enumerated::{Enumerated, enumerate};
use schemars::JsonSchema;
pub use scripted::Scripted;
pub use seeded::Seeded;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Audience, Role, Stop};

/// A source of throws and lots.
pub trait Dice {
    /// Fills `faces` with one die each, from 1 to the throw's `sides`.
    /// Where people throw real dice this stops with [`Stop::NeedThrow`].
    fn throw(&mut self, throw: Throw<'_>, faces: &mut [u8]) -> Result<(), Stop>;

    /// Draws one of `0..among` for a shuffle or a random choice. The program always draws these.
    fn lot(&mut self, among: u32, purpose: fmt::Arguments<'_>, audience: Audience) -> u32;

    /// Throws a single die.
    #[inline]
    fn one(&mut self, throw: Throw<'_>) -> Result<u8, Stop> {
        let mut face = [0];
        self.throw(throw, &mut face)?;
        Ok(face[0])
    }
}

/// A table's several kinds of dice reach the rules as this one type, so that the rules are compiled once for them all.
impl Dice for &mut dyn Dice {
    fn throw(&mut self, throw: Throw<'_>, faces: &mut [u8]) -> Result<(), Stop> {
        (**self).throw(throw, faces)
    }

    fn lot(&mut self, among: u32, purpose: fmt::Arguments<'_>, audience: Audience) -> u32 {
        (**self).lot(among, purpose, audience)
    }
}

pub(crate) fn any(dice: &mut dyn Dice) -> &mut dyn Dice {
    dice
}

/// Who throws, and what for.
#[derive(Clone, Copy, Debug)]
pub struct Throw<'a> {
    /// Who picks up the dice.
    pub by: Role,
    /// Words that follow "Throw for", formatted only if a person or a record needs them.
    pub purpose: fmt::Arguments<'a>,
    /// The sides on each die.
    pub sides: u8,
    /// Who may see the faces.
    pub audience: Audience,
}

impl<'a> Throw<'a> {
    /// Six-sided dice that everyone sees.
    #[inline]
    pub fn open(by: Role, purpose: fmt::Arguments<'a>) -> Self {
        Self { by, purpose, sides: 6, audience: Audience::All }
    }

    fn needed(self, count: usize) -> Stop {
        let purpose = self.purpose.to_string();
        Stop::NeedThrow(Box::new(NeedThrow { by: self.by, purpose, count, sides: self.sides }))
    }
}

/// A throw that a person must make with real dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct NeedThrow {
    /// Who throws.
    pub by: Role,
    /// What for.
    pub purpose: String,
    /// How many dice.
    pub count: usize,
    /// The sides on each.
    pub sides: u8,
}
