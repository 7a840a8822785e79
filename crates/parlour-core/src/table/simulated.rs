//! A study's game, played at a table so that it can be kept and watched.

use std::{fmt, sync::Arc};

use rand::SeedableRng;

use super::{AnyTable, Cause, SeatPlan, Sender, Setup, Step, StepOf, Table, Viewer, to_json};
use crate::{
    Audience, Fault, Game, Knowledge, PlayerRng, Refusal, Stop,
    dice::{Dice, Digest, Draw, Seeded, Throw},
    loading::Scenario,
    pausing::{finish, pause},
};

/// A simulated game that takes more steps than this is given up.
const STEP_LIMIT: u64 = 50_000;

impl<G: Game> Table<G> {
    /// Lets computers play every seat, with the dice and choices that a study has for `seed`, and shows `each` step to
    /// the caller. The table that comes back is finished, unless the game would not end.
    pub fn simulate(
        scenario: Arc<Scenario<G>>,
        seats: Vec<SeatPlan>,
        seed: u64,
        each: impl FnMut(&StepOf<G>),
    ) -> Result<Self, Refusal> {
        finish(Self::simulate_pausing(scenario, seats, seed, each))
    }

    /// The same, with a [`pause`] before each step.
    pub async fn simulate_pausing(
        scenario: Arc<Scenario<G>>,
        seats: Vec<SeatPlan>,
        seed: u64,
        mut each: impl FnMut(&StepOf<G>),
    ) -> Result<Self, Refusal> {
        let setup =
            Setup { seed: Digest::of(&[&seed.to_be_bytes()]), seats, simulated: Some(seed), ..Setup::default() };
        let mut table = Self::new(scenario, setup)?;
        let (mut dice, mut rng) =
            (Noted { dice: Seeded::new(seed), index: 0, draws: Vec::new() }, PlayerRng::seed_from_u64(!seed));
        while table.outcome().is_none() && table.kept.steps < STEP_LIMIT {
            pause().await;
            let (mut state, mut events) = (table.kept.state.clone(), Vec::new());
            let played = if table.kept.steps == 0 {
                table.game().begin(&mut state, &mut crate::dice::any(&mut dice), &mut events).map(|()| Cause::Begin)
            } else {
                let (seat, action) = table.next_move(&mut rng)?;
                let by = Sender { seat, key: None, aside: G::is_aside(&action), late: false };
                let stands = Some("A computer has played.".to_owned());
                let played = table.game().act(
                    &mut state,
                    table.roles_at(seat + 1),
                    &action,
                    &mut crate::dice::any(&mut dice),
                    &mut events,
                );
                played.map(|_| Cause::Action { by, action: to_json(&action), stands })
            };
            let cause = played.map_err(|stop| match stop {
                Stop::Refused(refusal) => *refusal,
                Stop::NeedThrow(_) => stuck(),
            })?;
            let step = Step { at: 0, cause, entropy: None, draws: std::mem::take(&mut dice.draws), events };
            table.absorb(&step);
            each(&step);
        }
        Ok(table)
    }

    /// The first computer seat that is asked, and what it does.
    fn next_move(&self, rng: &mut PlayerRng) -> Result<(usize, G::Action), Refusal> {
        let seat = *self.computers_asked().first().ok_or_else(stuck)?;
        let level = self.kept.seating.seats[seat].computer.as_deref();
        let advice = self.knowledge(Viewer::Seat(seat)).advise(level, rng).ok_or_else(stuck)?;
        Ok((seat, advice.action))
    }
}

fn stuck() -> Refusal {
    Refusal::new(Fault::Untimely, "The game is waiting for something that no computer player can do.")
}

/// A study's dice, noting each draw as a table's do.
struct Noted {
    dice: Seeded,
    index: u64,
    draws: Vec<Draw>,
}

impl Noted {
    fn keep(&mut self, draw: Draw) {
        self.index = draw.end();
        self.draws.push(draw);
    }
}

impl Dice for Noted {
    fn throw(&mut self, throw: Throw<'_>, faces: &mut [u8]) -> Result<(), Stop> {
        self.dice.throw(throw, faces)?;
        if !faces.is_empty() {
            self.keep(Draw::of_throw(self.index, throw, faces));
        }
        Ok(())
    }

    fn lot(&mut self, among: u32, purpose: fmt::Arguments<'_>, audience: Audience) -> u32 {
        let lot = self.dice.lot(among, purpose, audience);
        self.keep(Draw::of_lot(self.index, among, purpose, audience, lot));
        lot
    }
}
