//! One trial of a plan: fast players carry on from it until the enemy has answered, and a judge says how that went.

use std::cell::Cell;

use parlour_core::{PlayerRng, Roles, Sink, Stop, Unheard, dice::Seeded};
use rand::{RngExt, SeedableRng};

use super::{Method, drills::stock_drills, first, reckoning};
use crate::v2::{
    Action, Event, Finale, Liberty, Position, Side, Sign, Stage, Step,
    players::{
        Hand, Player,
        drilled::Drilled,
        instinct::{Appraisal, Instinct, WEIGHTS, score},
        playout::{NAMES, play_while},
        quick::Quick,
        threats::{is_seizable, prince_reaches},
    },
    rules::Referee,
};

/// Of the 27 ways that three rounds of signs can go, how many each leader wins.
const DUEL_WINS: u32 = 10;
const DUEL_WAYS: u32 = 27;

/// A drilled stand-in moves its troops as `quick` does, or by one of this many stock drills.
const HABITS: usize = 3;

/// How many turns a general trial plays after the enemy's answer.
const FORESIGHT: u32 = 2;
/// How closely instinct keeps to its best moves in a trial.
const CARE: f32 = 1.5;
/// How many times better than the judge the Mice rate their own odds.
const CONFIDENCE: f32 = 3.0;

impl Method {
    /// How many turns after this one a trial plays, if it plays whole turns.
    fn horizon(self, position: &Position, side: Side) -> u32 {
        let until_answered = u32::from(position.affairs().to_come != side.other().roles());
        until_answered + if self == Self::General { FORESIGHT } else { 0 }
    }

    /// The work of a trial, in figures × turns of `quick` in the usual battle.
    pub(super) fn cost(self, position: &Position, side: Side) -> usize {
        let turns = 1 + self.horizon(position, side) as usize;
        let figures = position.figures().len();
        match self {
            // Their time goes on the board and the judge, which are no quicker for a small army.
            Self::Learnt => 8 * figures.max(48),
            Self::First => turns * figures.max(48),
            Self::General => turns * (figures + 4),
        }
    }
}

/// A game that is being played on from a plan.
#[derive(Clone)]
struct Trial {
    position: Position,
    dice: Seeded,
    rng: PlayerRng,
    /// A lost duel ends the game, which would swamp a small sample with luck. So in a trial the King only wins or
    /// draws, in the true proportion, and this keeps the chance that he was so lucky.
    unbeaten: Cell<f32>,
}

/// Finishes the step of `roles` with `closing`, plays on with the luck of `seed`, and gives the worth to `side`.
pub(super) fn trial(
    method: Method,
    mut position: Position,
    (side, roles): (Side, Roles),
    closing: &Action,
    seed: u64,
) -> Result<f32, Stop> {
    let (mut dice, mut rng) = (Seeded::new(seed), PlayerRng::seed_from_u64(!seed));
    let (turn, horizon) = (position.affairs().turn, method.horizon(&position, side));
    if position.affairs().ending.is_none() {
        Referee::new(&mut position, &NAMES, &mut dice, &mut Unheard).perform(roles, closing)?;
    }
    let habits = [Side::Toys, Side::Mice].map(|side| {
        let drill = stock_drills(side).get(rng.random_range(0..HABITS)).filter(|_| rng.random_ratio(2, 3));
        Drilled(drill.copied().filter(|_| method == Method::First))
    });
    let mut trial = Trial { position, dice, rng, unbeaten: Cell::new(1.0) };
    if method == Method::Learnt {
        return trial.meet_best_reply(side, turn);
    }
    let [toys, mice] = habits;
    trial.play(toys, mice, |position| position.affairs().turn <= turn.saturating_add(horizon))?;
    Ok(trial.worth(side, if method == Method::First { first::worth } else { reckoning::worth }))
}

/// Whether `side` could now seize Clara or bring on the duel, whatever the other does.
fn has_forcing_move(position: &Position, side: Side) -> bool {
    match side {
        Side::Mice => position.affairs().clara != Liberty::Captive && is_seizable(position),
        Side::Toys => position.leader(Side::Mice).is_some_and(|king| prince_reaches(position, king)),
    }
}

/// What a position is worth to the Mice, as `side` sees it. The judge gives the odds between equals. The Mice think
/// better of theirs, so that the King does not stake the battle on a duel with someone whom he could outplay.
fn learnt_worth(position: &Position, side: Side) -> f32 {
    if let Some(ending) = position.affairs().ending {
        return score(ending.winner);
    }
    let chance = Appraisal::of(&WEIGHTS, position, None).worth;
    let odds = if side == Side::Mice { CONFIDENCE } else { 1.0 };
    chance * odds / (chance * odds + 1.0 - chance)
}

impl Trial {
    fn play(
        &mut self,
        toys: impl Player,
        mice: impl Player,
        goes_on: impl FnMut(&Position) -> bool,
    ) -> Result<(), Stop> {
        let mut events = Unheard;
        let mut referee = Referee::new(&mut self.position, &NAMES, &mut self.dice, &mut events);
        let toys = StandIn { habit: toys, side: Side::Toys, unbeaten: &self.unbeaten };
        let mice = StandIn { habit: mice, side: Side::Mice, unbeaten: &self.unbeaten };
        play_while(&mut referee, toys, mice, &mut self.rng, goes_on)
    }

    fn worth(&self, side: Side, judge: impl Fn(&Position) -> f32) -> f32 {
        let worth = self.unbeaten.get() * judge(&self.position);
        if side == Side::Mice { worth } else { 1.0 - worth }
    }

    /// The worth to `side` after the enemy's learnt reply or, if that is worse, after a forcing one, which `quick`
    /// never misses. So no trap is overlooked because the learnt player would not have sprung it.
    fn meet_best_reply(mut self, side: Side, turn: u32) -> Result<f32, Stop> {
        let (instinct, enemy) = (Instinct::new(&WEIGHTS, CARE), side.other());
        self.play(instinct, instinct, |position| {
            let affairs = position.affairs();
            affairs.turn <= turn.saturating_add(1)
                && (affairs.step == Step::Combat || !affairs.waiting.meets(enemy.roles()))
        })?;
        let (mut worst, judge) = (f32::MAX, |position: &Position| learnt_worth(position, side));
        if has_forcing_move(&self.position, enemy) {
            let (mut forced, until) = (self.clone(), until_answered(enemy, turn));
            if side == Side::Toys { forced.play(instinct, Quick, until) } else { forced.play(Quick, instinct, until) }?;
            worst = forced.worth(side, judge);
        }
        self.play(instinct, instinct, until_answered(enemy, turn))?;
        Ok(self.worth(side, judge).min(worst))
    }
}

/// Holds until the start of the go after the one in which `enemy` moves its troops, or until the next turn is over.
fn until_answered(enemy: Side, turn: u32) -> impl FnMut(&Position) -> bool {
    let mut answer = None;
    move |position| {
        let affairs = position.affairs();
        let now = (affairs.turn, affairs.go);
        if affairs.step == Step::Troops && affairs.waiting.contains(enemy.troops().role()) {
            answer = answer.or(Some(now));
        }
        affairs.step >= Step::Cannon || (affairs.turn <= turn.saturating_add(1) && answer.is_none_or(|go| go == now))
    }
}

/// Plays one side of a trial by its `habit`, but for the signs of a duel that could end the battle.
struct StandIn<'a, P> {
    habit: P,
    side: Side,
    unbeaten: &'a Cell<f32>,
}

impl<P: Player> Player for StandIn<'_, P> {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        let affairs = hand.position().affairs();
        if affairs.fray.stage != Stage::Duel || !hand.position().script().ends_by(Finale::KingBeaten) {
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
    use crate::v2::{Settings, odds};

    #[test]
    fn a_trial_counts_a_duel_at_its_exact_odds() {
        let odds = odds::duel(&Settings::default());
        for chance in [odds.king_beaten, odds.prince_beaten] {
            assert!((chance - f64::from(DUEL_WINS) / f64::from(DUEL_WAYS)).abs() < 1e-12);
        }
    }
}
