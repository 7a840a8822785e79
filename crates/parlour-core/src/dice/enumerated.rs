//! Dice that take every value in turn, for exact odds.

use std::fmt;

use super::{Dice, Throw};
use crate::{Audience, Stop};

/// One path through every throw and lot. [`enumerate`] hands it out.
#[derive(Debug)]
pub struct Enumerated {
    /// Each draw so far: its value from 0, and its range.
    path: Vec<(u32, u32)>,
    next: usize,
}

/// Runs `play` once for every way that its dice can fall, and gives `tally` each result with its probability.
///
/// ```
/// use parlour_core::{Role, dice::{Dice, Throw, enumerate}};
/// let mut sevens = 0.0;
/// let two_dice = |dice: &mut parlour_core::dice::Enumerated| {
///     let mut faces = [0; 2];
///     dice.throw(Throw::open(Role(0), format_args!("a seven")), &mut faces).map(|()| faces[0] + faces[1])
/// };
/// enumerate(two_dice, |total, chance| if total == Ok(7) { sevens += chance });
/// assert!((sevens - 1.0 / 6.0_f64).abs() < 1e-12);
/// ```
pub fn enumerate<T>(mut play: impl FnMut(&mut Enumerated) -> T, mut tally: impl FnMut(T, f64)) {
    let mut dice = Enumerated { path: Vec::new(), next: 0 };
    loop {
        dice.next = 0;
        let result = play(&mut dice);
        tally(result, dice.path.iter().map(|&(_, range)| f64::from(range)).product::<f64>().recip());
        while dice.path.pop_if(|(value, range)| *value + 1 == *range).is_some() {}
        match dice.path.last_mut() {
            Some((value, _)) => *value += 1,
            None => return,
        }
    }
}

impl Enumerated {
    fn draw(&mut self, range: u32) -> u32 {
        if self.next == self.path.len() {
            self.path.push((0, range.max(1)));
        }
        self.next += 1;
        self.path[self.next - 1].0
    }
}

impl Dice for Enumerated {
    fn throw(&mut self, throw: Throw<'_>, faces: &mut [u8]) -> Result<(), Stop> {
        faces.fill_with(|| self.draw(throw.sides.into()) as u8 + 1);
        Ok(())
    }

    fn lot(&mut self, among: u32, _: fmt::Arguments<'_>, _: Audience) -> u32 {
        self.draw(among)
    }
}
