//! Checking a stored step against the rules, by playing it again with the dice that it records.

use std::{fmt, slice};

use super::{Cause, StepOf, Table, acting::read_action};
use crate::{
    Audience, Game, Refusal, Stop,
    dice::{Dice, Draw, Throw},
};

impl<G: Game> Table<G> {
    /// Whether the rules, from the present position, ask for just this step's draws and give just its events.
    pub(super) fn gives(&self, step: &StepOf<G>, older: bool) -> bool {
        let (game, mut state, mut events) = (self.game(), self.kept.state.clone(), Vec::new());
        let mut dice = Recorded { draws: step.draws.iter(), faithful: true };
        let played = match &step.cause {
            Cause::Begin if self.kept.steps == 0 => {
                game.begin(&mut state, &mut crate::dice::any(&mut dice), &mut events).is_ok()
            }
            _ if self.kept.steps == 0 => false,
            Cause::Action { by, action, .. } => self.kept.seating.seat(by.seat).is_ok_and(|seat| {
                let resumed = self.pending(seat.roles).filter(|pending| pending.action.get() == action.get());
                let roles = resumed.map_or(seat.roles, |pending| pending.roles);
                read_action(action).is_ok_and(|action| {
                    game.act(&mut state, roles, &action, &mut crate::dice::any(&mut dice), &mut events).is_ok()
                })
            }),
            Cause::Undo(_) => self.kept.earlier.back().map(|before| game.undo(&state, before, &mut events)).is_some(),
            Cause::Begin | Cause::Throwing(..) | Cause::Change(_) => true,
        };
        let mut given = events.iter();
        let told = step.events.iter().all(|event| given.any(|it| it == event));
        played && dice.faithful && dice.draws.len() == 0 && told && (older || events.len() == step.events.len())
    }
}

/// A step's draws, handed back in order so long as each is of the kind that is asked for.
struct Recorded<'a> {
    draws: slice::Iter<'a, Draw>,
    faithful: bool,
}

impl Dice for Recorded<'_> {
    fn throw(&mut self, throw: Throw<'_>, faces: &mut [u8]) -> Result<(), Stop> {
        if faces.is_empty() {
            return Ok(());
        }
        let fits = |draw: &&Draw| {
            (draw.by, draw.range, draw.dice.len(), draw.lot) == (Some(throw.by), throw.sides.into(), faces.len(), None)
                && draw.dice.iter().all(|face| (1..=throw.sides).contains(face))
        };
        let draw =
            self.draws.next().filter(fits).ok_or_else(|| Refusal::malformed("draws", "Another throw is due."))?;
        faces.copy_from_slice(&draw.dice);
        Ok(())
    }

    fn lot(&mut self, among: u32, _: fmt::Arguments<'_>, _: Audience) -> u32 {
        let draw = self.draws.next().filter(|draw| draw.range == among && draw.dice.is_empty());
        let lot = draw.and_then(|draw| draw.lot).filter(|&lot| lot < among.max(1));
        self.faithful &= lot.is_some();
        lot.unwrap_or(0)
    }
}
