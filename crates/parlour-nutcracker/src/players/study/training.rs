//! Fits the weights by actor-critic learning, in games against themselves and against a league of other players.

use std::{cell::RefCell, fmt::Write};

use parlour_core::{PlayerRng, Sink, Stop, Unheard, dice::Seeded};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{Contender, Rival, Scheme};
use crate::v2::{
    Action, Battle, Event, Level, Side, Step,
    players::{
        Hand, Player,
        instinct::{
            Appraisal, Instinct, Knack, Note, ROWS, WEIGHTS,
            network::{Row, UNITS, add_gradient},
            score,
        },
        playout::{NAMES, play_while},
    },
    rules::Referee,
};

/// How much of a go's target comes from later goes' targets, and not from the next go's estimate.
const LAMBDA: f32 = 0.75;
/// How many games go into each step of the weights.
const BATCH: usize = 16;
/// A game with no clock is called a draw after this many turns.
const LONGEST: u32 = 70;
/// How many schemes the league holds for each side.
const SCHEMES: usize = 48;
/// The league gains a copy of the learner after each run of this many games.
const GENERATION: usize = 20_000;

/// The size of the first step and of the last.
const RATE: [f32; 2] = [0.0018, 0.00012];
/// What a principal is paid, at first and at last, for keeping its choices open. A troop is paid a quarter of it.
const CURIOSITY: [f32; 2] = [0.0035, 0.001];

/// Goes on from the shipped weights for `games` games, taking `battles` in turn. Gives the new text of `weights.in`.
///
/// # Errors
/// As for [`Battle::play`].
pub fn train(battles: &[&Battle], games: usize) -> Result<String, Stop> {
    let mut school = School::new();
    for (battle, game) in battles.iter().cycle().zip(1..=games) {
        let progress = game as f32 / games as f32;
        let [rate, curiosity] = [RATE, CURIOSITY].map(|[first, last]| first + (last - first) * progress);
        school.lesson(battle, curiosity)?;
        if game.is_multiple_of(BATCH) {
            school.step(rate);
        }
        if game.is_multiple_of(GENERATION) {
            school.elders.push(school.weights.clone());
        }
    }
    Ok(school.source())
}

/// Weights that are being learnt, and their league.
struct School {
    weights: Vec<Row>,
    /// The gradient of this batch, then Adam's running means of it and of its square.
    slopes: [Vec<Row>; 3],
    /// For the Toys, then for the Mice. One that beats the learner breeds, and one that loses may be replaced.
    schemes: [[Scheme; SCHEMES]; 2],
    elders: Vec<Vec<Row>>,
    rng: PlayerRng,
}

/// The learner, or whoever plays a side in its place.
#[derive(Clone, Copy)]
enum Pupil<'a> {
    Instinct(Instinct<'a>),
    Rival(Rival),
}

impl Player for Pupil<'_> {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        match self {
            Self::Instinct(instinct) => instinct.play(hand, rng),
            Self::Rival(rival) => rival.play(hand, rng),
        }
    }
}

impl School {
    fn new() -> Self {
        let mut rng = PlayerRng::seed_from_u64(0);
        let weights = WEIGHTS.to_vec();
        let schemes = [(); 2].map(|()| [(); SCHEMES].map(|()| Scheme::any(&mut rng)));
        let slopes = [0.0, 0.0, 1.0].map(|start| vec![[start; UNITS]; ROWS]);
        Self { elders: vec![weights.clone()], weights, slopes, schemes, rng }
    }

    /// Plays one game, and adds what it teaches to the gradient.
    fn lesson(&mut self, battle: &Battle, curiosity: f32) -> Result<(), Stop> {
        let (rng, notes) = (&mut self.rng, RefCell::new(Vec::with_capacity(2048)));
        let learner = Pupil::Instinct(Instinct { notes: Some(&notes), ..Instinct::new(&self.weights, 1.0) });
        let (side, slot) = (if rng.random() { Side::Toys } else { Side::Mice }, rng.random_range(0..SCHEMES));
        let schemes = &mut self.schemes[side as usize];
        let scheme = Pupil::Rival(Rival::Scheme(schemes[slot]));
        // Some schemes hand over part way, so that the learner also plays the positions that they lead to.
        let (guest, stays_until) = match rng.random_range(0..100) {
            0..6 => (scheme, rng.random_range(2..12)),
            6..20 => (scheme, u32::MAX),
            20..22 => (Pupil::Rival(Rival::Contender(Contender::Level(Level::Quick))), u32::MAX),
            22..30 => (Pupil::Instinct(Instinct::new(self.elders.choose(rng).unwrap_or(&self.weights), 1.0)), u32::MAX),
            _ => (learner, 0),
        };

        let (mut position, mut dice, mut events) = (battle.opening.clone(), Seeded::new(rng.random()), Unheard);
        let mut referee = Referee::new(&mut position, &NAMES, &mut dice, &mut events);
        referee.begin(&battle.presents)?;
        let mut goes = Vec::with_capacity(64);
        while referee.position.affairs().ending.is_none() && referee.position.affairs().turn <= LONGEST {
            let now = (referee.position.affairs().turn, referee.position.affairs().go);
            let scripted = (stays_until == u32::MAX).then_some(side);
            goes.push((Appraisal::of(&self.weights, referee.position, scripted), notes.borrow().len()));
            let guest = if now.0 <= stays_until { guest } else { learner };
            let (toys, mice) = if side == Side::Toys { (guest, learner) } else { (learner, guest) };
            play_while(&mut referee, toys, mice, rng, |position| {
                let affairs = position.affairs();
                (affairs.turn, affairs.go) == now || affairs.step == Step::Combat
            })?;
        }
        let winner = position.affairs().ending.and_then(|ending| ending.winner);
        let is_on_trial = matches!(guest, Pupil::Rival(Rival::Scheme(_))) && stays_until == u32::MAX;
        if is_on_trial && winner == Some(side) {
            schemes[rng.random_range(0..SCHEMES)] = schemes[slot].varied(rng);
        } else if is_on_trial && rng.random_ratio(1, 16) {
            schemes[slot] = Scheme::any(rng);
        }

        let (mut notes, mut target) = (notes.into_inner(), score(winner));
        for (appraisal, first_note) in goes.into_iter().rev() {
            for Note { knack, inputs, units, credit, surprise } in notes.drain(first_note..) {
                let is_mouse = matches!(knack, Knack::King | Knack::Mouse | Knack::Drag | Knack::Carry);
                let gain = if is_mouse { target - appraisal.worth } else { appraisal.worth - target };
                let pay = if matches!(knack, Knack::Soldier | Knack::Mouse) { curiosity / 4.0 } else { curiosity };
                let (slopes, rows) = (&mut self.slopes[0][knack.rows()], &self.weights[knack.rows()]);
                add_gradient(slopes, rows, &inputs, &units, credit * (gain + pay * surprise));
            }
            appraisal.correct(&mut self.slopes[0], &self.weights, target);
            target = LAMBDA * target + (1.0 - LAMBDA) * appraisal.worth;
        }
        Ok(())
    }

    /// One step of Adam, up the batch's gradient. Each weight also shrinks a little, so that none grows unchecked.
    fn step(&mut self, rate: f32) {
        let [slopes, means, squares] = self.slopes.each_mut().map(|rows| rows.as_flattened_mut());
        let weights = self.weights.as_flattened_mut();
        for (((weight, slope), mean), square) in weights.iter_mut().zip(slopes).zip(means).zip(squares) {
            // The floor keeps the numbers of an unused weight out of the slow, subnormal range.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            *weight += rate * (*mean / (square.sqrt() + 1e-4) - 0.004 * *weight);
        }
    }

    /// The weights as a Rust expression: the text of `weights.in`.
    fn source(&self) -> String {
        let mut text = String::from("// Written by the `study` example's `train` command.\n[\n");
        for row in &self.weights {
            let _ = writeln!(text, "[{}],", row.map(|weight| format!("{weight:.3}")).join(","));
        }
        text + "]\n"
    }
}
