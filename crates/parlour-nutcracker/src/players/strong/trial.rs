//! One trial of a plan: fast players carry on from it for a turn or so, and the judge says how that went.

use std::{cell::Cell, sync::LazyLock};

use parlour_core::{PlayerRng, Roles, Sink, Stop, Unheard, dice::Seeded};
use rand::{RngExt, SeedableRng};

use super::{judge::Judge, plans::stock_drills};
use crate::{
    Action, Event, Names, Position, Side, Sign, Stage, Step,
    players::{Hand, Player, drill::Drilled, playout::play_until},
    rules::Referee,
};

/// Trials tell no story, so any names will do.
pub(super) static NAMES: LazyLock<Names> = LazyLock::new(Names::default);

/// Of the 27 ways that three rounds of signs can go, how many each leader wins.
const DUEL_WINS: u32 = 10;
const DUEL_WAYS: u32 = 27;

/// A stand-in moves its troops as `quick` does, or by one of this many stock drills.
const HABITS: usize = 3;

/// How many turns after this one a trial plays: none, if the enemy's whole answer comes within this one.
pub(super) fn horizon(position: &Position, side: Side) -> u32 {
    u32::from(position.affairs().to_come != side.other().roles())
}

/// Finishes the step of `roles` with `closing`, plays on with the luck of `seed`, and gives the worth to `side`.
pub(super) fn trial(
    judge: &Judge,
    mut position: Position,
    (side, roles): (Side, Roles),
    closing: &Action,
    seed: u64,
) -> Result<f32, Stop> {
    let (mut dice, mut rng, mut events) = (Seeded::new(seed), PlayerRng::seed_from_u64(!seed), Unheard);
    let last_turn = position.affairs().turn.saturating_add(horizon(&position, side));
    let unbeaten = Cell::new(1.0);
    let [toys, mice] = [Side::Toys, Side::Mice].map(|side| {
        let drill = stock_drills(side).get(rng.random_range(0..HABITS)).filter(|_| rng.random_ratio(2, 3));
        StandIn { habit: Drilled(drill.copied()), side, unbeaten: &unbeaten }
    });
    let mut referee = Referee::new(&mut position, &NAMES, &mut dice, &mut events);
    if referee.position.affairs().ending.is_none() {
        referee.perform(roles, closing)?;
    }
    play_until(&mut referee, last_turn, toys, mice, &mut rng)?;
    let worth = unbeaten.get() * judge.worth(&position);
    Ok(if side == Side::Mice { worth } else { 1.0 - worth })
}

/// Plays one side of a trial. A lost duel ends the game, which would swamp a small sample with luck. So in a trial
/// the King only wins or draws, in the true proportion, and `unbeaten` keeps the chance that he was so lucky.
struct StandIn<'a> {
    habit: Drilled,
    side: Side,
    unbeaten: &'a Cell<f32>,
}

impl Player for StandIn<'_> {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        let affairs = hand.position().affairs();
        if affairs.step != Step::Combat || affairs.fray.stage != Stage::Duel {
            return self.habit.play(hand, rng);
        }
        let decides = self.side == Side::Mice && affairs.fray.rounds.is_empty();
        if decides {
            self.unbeaten.set(self.unbeaten.get() * (DUEL_WAYS - DUEL_WINS) as f32 / DUEL_WAYS as f32);
        }
        let wins = decides && rng.random_ratio(DUEL_WINS, DUEL_WAYS - DUEL_WINS);
        Action::Sign { sign: Some(if wins { Sign::Thrust } else { Sign::Cut }) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Settings, odds};

    #[test]
    fn a_trial_counts_a_duel_at_its_exact_odds() {
        let odds = odds::duel(&Settings::default());
        for chance in [odds.king_beaten, odds.prince_beaten] {
            assert!((chance - f64::from(DUEL_WINS) / f64::from(DUEL_WAYS)).abs() < 1e-12);
        }
    }
}
