//! Fits the [`Judge`] by temporal differences: to games between fast players, then to `strong`'s games against itself.

use std::fmt::Write;

use parlour_core::{PlayerRng, Sink, Stop, Unheard, dice::Seeded};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{
    Strong,
    features::{FEATURES, features},
    judge::{Judge, UNITS, score},
    plans::{any_drill, stock_drills},
    trial::NAMES,
};
use crate::{
    Action, Battle, Event, PLAYOUT_TURN_LIMIT, Side,
    players::{Hand, Player, drill::Drilled, playout::play_until},
    rules::Referee,
};

/// How much of a turn's target comes from later turns' targets, and not from the next turn's estimate.
const LAMBDA: f32 = 0.7;
/// How many games between fast players come first, for each one between searching players.
const WARM_UP: usize = 2;
/// The searching players' games are played in this many rounds, each by the judge that the last one left.
const ROUNDS: usize = 10;
/// How hard those players think.
const EFFORT: u16 = 2;

/// The start of each turn of a game, and its worth to the Mice in the end.
type Lesson = (Vec<[f32; FEATURES]>, f32);

/// Lets `strong` play itself `games` times, taking `battles` in turn. Gives the text of `weights.in`.
///
/// # Errors
/// As for [`Battle::play`].
pub fn train(battles: &[&Battle], games: usize) -> Result<String, Stop> {
    let rng = &mut PlayerRng::seed_from_u64(0);
    let mut small = || [(); UNITS].map(|()| rng.random_range(-0.15..0.15));
    let mut judge = Judge { inward: [(); FEATURES + 1].map(|()| small()), outward: small() };
    let mut battles = battles.iter().cycle();

    let mut lessons = Vec::new();
    for battle in battles.by_ref().take(WARM_UP * games) {
        let [toys, mice] = [Side::Toys, Side::Mice].map(Fickle);
        lessons.push(watch(battle, toys, mice, rng)?);
    }
    [0.01, 0.01, 0.005, 0.002].into_iter().for_each(|rate| judge.study(&lessons, rate));

    lessons.clear();
    for _ in 0..ROUNDS {
        // The oldest games are those of the weakest players.
        lessons.drain(..lessons.len() / 6);
        let player = Strong { effort: EFFORT, judge: &judge };
        for battle in battles.by_ref().take(games / ROUNDS) {
            lessons.push(watch(battle, player, player, rng)?);
        }
        [0.004, 0.003, 0.002, 0.001, 0.0005].into_iter().for_each(|rate| judge.study(&lessons, rate));
    }
    Ok(judge.source())
}

fn watch(
    battle: &Battle,
    toys: impl Player + Copy,
    mice: impl Player + Copy,
    rng: &mut PlayerRng,
) -> Result<Lesson, Stop> {
    let (mut position, mut dice, mut events) = (battle.opening.clone(), Seeded::new(rng.random()), Unheard);
    let mut referee = Referee::new(&mut position, &NAMES, &mut dice, &mut events);
    referee.begin(&battle.presents)?;
    let mut turns = Vec::new();
    while referee.position.affairs().ending.is_none() && turns.len() < PLAYOUT_TURN_LIMIT as usize {
        turns.push(features(referee.position));
        let turn = referee.position.affairs().turn;
        play_until(&mut referee, turn, toys, mice, rng)?;
    }
    Ok((turns, score(position.affairs().ending.and_then(|ending| ending.winner))))
}

/// A fast player that changes its drill from go to go, so that many kinds of position are met.
#[derive(Clone, Copy)]
struct Fickle(Side);

impl Player for Fickle {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        let drill = match rng.random_range(0..6) {
            0 => Some(any_drill(rng)),
            1 | 2 => None,
            _ => stock_drills(self.0).choose(rng).copied(),
        };
        Drilled(drill).play(hand, rng)
    }
}

impl Judge {
    /// Learns from each game once, from its last turn back to its first.
    fn study(&mut self, lessons: &[Lesson], rate: f32) {
        for (turns, result) in lessons {
            turns
                .iter()
                .rev()
                .fold(*result, |target, turn| LAMBDA * target + (1.0 - LAMBDA) * self.learn(turn, target, rate));
        }
    }

    /// One step of gradient descent toward `target`. Gives the estimate before it.
    fn learn(&mut self, features: &[f32; FEATURES], target: f32, rate: f32) -> f32 {
        let (units, estimate) = self.weigh(features);
        let step = rate * (target - estimate);
        let blame: [f32; UNITS] = std::array::from_fn(|n| if units[n] > 0.0 { step * self.outward[n] } else { 0.0 });
        self.outward.iter_mut().zip(units).for_each(|(weight, unit)| *weight += step * unit);
        for (weights, feature) in self.inward.iter_mut().zip(features.iter().chain([&1.0])) {
            weights.iter_mut().zip(blame).for_each(|(weight, blame)| *weight += blame * feature);
        }
        estimate
    }

    /// This judge as a Rust expression.
    fn source(&self) -> String {
        let row = |weights: &[f32; UNITS]| weights.map(|weight| format!("{weight:.2}")).join(", ");
        let mut text = String::from("// Written by the `study` example's `train` command.\nJudge {\n    inward: [\n");
        for weights in &self.inward {
            let _ = writeln!(text, "        [{}],", row(weights));
        }
        text + &format!("    ],\n    outward: [{}],\n}}\n", row(&self.outward))
    }
}
