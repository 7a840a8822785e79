//! Units that lose or regain strength.

use super::Guess;
use crate::v2::{
    reading::{
        index::Class,
        parse::Parse,
        phrases::{Cue, Sense},
    },
    wire::Effect,
};

impl Parse<'_> {
    pub(super) fn attritions(&self, cue: &Cue) -> Vec<Guess> {
        let mut units = match cue.sense {
            Sense::Suffer => self.subjects(cue, Class::Character),
            _ => self.patients(cue, Class::Character),
        };
        units.retain(|it| self.mind.board.strength(it.key()).is_some());
        let (sign, step) = (if cue.sense == Sense::Reinforce { 1 } else { -1 }, self.step(cue));
        let sizes = [(step, 0.0), (if step == 1 { 2 } else { 1 }, -0.9)];
        let guess = |unit, (by, fit): (i32, f32)| {
            Guess::each(self, unit, fit, |counter| Effect::Counter { counter, by: sign * by, status: None })
        };
        units.into_iter().flat_map(|unit| sizes.map(|size| guess(unit, size))).collect()
    }
}
