//! Dice that fall as they are told.

use std::{collections::VecDeque, fmt};

use super::{Dice, Throw};
use crate::{Audience, Stop};

/// Listed faces and lots, for tests. Out of faces it asks for a throw; out of lots it draws 0.
///
/// ```
/// use parlour_core::{Role, dice::{Dice, Scripted, Throw}};
/// let mut dice = Scripted::new([6]);
/// assert_eq!(dice.one(Throw::open(Role(0), format_args!("luck"))), Ok(6));
/// assert!(dice.one(Throw::open(Role(0), format_args!("more luck"))).is_err());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Scripted {
    faces: VecDeque<u8>,
    lots: VecDeque<u32>,
}

impl Scripted {
    /// Dice that show `faces`, in order.
    pub fn new(faces: impl IntoIterator<Item = u8>) -> Self {
        Self { faces: faces.into_iter().collect(), lots: VecDeque::new() }
    }

    /// The same dice, drawing `lots` in order.
    pub fn with_lots(self, lots: impl IntoIterator<Item = u32>) -> Self {
        Self { lots: lots.into_iter().collect(), ..self }
    }

    /// How many faces and lots have not been used.
    pub fn left(&self) -> usize {
        self.faces.len() + self.lots.len()
    }
}

impl Dice for Scripted {
    fn throw(&mut self, throw: Throw<'_>, faces: &mut [u8]) -> Result<(), Stop> {
        let count = faces.len();
        if self.faces.len() < count {
            return Err(throw.needed(count));
        }
        for (face, scripted) in faces.iter_mut().zip(self.faces.drain(..count)) {
            *face = scripted;
        }
        Ok(())
    }

    fn lot(&mut self, among: u32, _: fmt::Arguments<'_>, _: Audience) -> u32 {
        self.lots.pop_front().unwrap_or(0) % among.max(1)
    }
}
