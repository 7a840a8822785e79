//! Learnt play with no search: each figure in turn draws its move by the scores of a small network.
//! It proposes `strong`'s plans, and plays both sides of its trials.

mod chooser;
mod features;
mod gunnery;
mod judge;
pub(super) mod network;
mod reasons;
mod senses;

use std::{cell::RefCell, ops::Range, sync::LazyLock};

pub(super) use chooser::Note;
use chooser::{Chooser, INPUTS};
pub(super) use features::{FEATURES, features};
pub(super) use judge::{Appraisal, score};
use network::Row;
use parlour_core::{PlayerRng, Sink};
use rand::RngExt;
use senses::{SIGHT, Survey};

use super::{
    Hand, Player,
    drill::column,
    quick::{Quick, reason},
};
use crate::v2::{Action, Condition, Event, FigureId, Gang, Liberty, Part, Position, Side, Square, Step};

/// How many rows of weights there are: each knack's, then the judge's.
pub(super) const ROWS: usize = Knack::ROWS + judge::ROWS;

/// The weights that `strong` plays by.
pub(super) static WEIGHTS: LazyLock<Vec<Row>> =
    LazyLock::new(|| THOUSANDTHS.iter().map(|row| row.map(|weight| f32::from(weight) / 1000.0)).collect());

const WIDTH: usize = size_of::<Row>() / size_of::<f32>();

/// They are written to three places, and as whole numbers they take half the room in the program.
static THOUSANDTHS: [[i16; WIDTH]; ROWS] = {
    #[allow(clippy::approx_constant, reason = "they are learnt")]
    let written: &[Row; ROWS] = &include!("weights.in");
    let (mut whole, mut n) = ([[0; WIDTH]; ROWS], 0);
    while n < WIDTH * ROWS {
        let weight = written[n / WIDTH][n % WIDTH];
        assert!(weight.abs() < 32.0);
        whole[n / WIDTH][n % WIDTH] = (weight * 1000.0).round() as i16;
        n += 1;
    }
    whole
};

/// A kind of choice, which has a network of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Knack {
    Clara,
    Prince,
    King,
    Soldier,
    Mouse,
    Haul,
    Drag,
    Carry,
    Shot,
}

impl Knack {
    const ROWS: usize = (Self::Shot as usize + 1) * (INPUTS + 1);

    /// Its network's place among the weights.
    pub(super) const fn rows(self) -> Range<usize> {
        self as usize * (INPUTS + 1)..(self as usize + 1) * (INPUTS + 1)
    }

    /// Whether its moves are measured toward the door, and not toward Clara.
    const fn is_homeward(self) -> bool {
        matches!(self, Self::Haul | Self::Drag | Self::Carry)
    }

    /// The score for each step that way, before any learning. Without it the Mice would never find out how to win.
    const fn eagerness(self) -> f32 {
        match self {
            Self::Drag => 4.0,
            Self::Mouse => 2.5,
            Self::Soldier | Self::Haul => 1.5,
            _ => 0.0,
        }
    }
}

/// Extra scores that bend a whole army one way for a go, so that a search has plans that truly differ.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Whim {
    /// For a step toward Clara.
    pub onward: f32,
    /// For being in contact with the enemy.
    pub zeal: f32,
    /// For friends in the same square.
    pub huddle: f32,
    /// For being near the cannon.
    pub cannon: f32,
}

impl Whim {
    /// One made up on the spot, in which each leaning is as likely as not to be absent.
    pub(super) fn any(rng: &mut PlayerRng) -> Self {
        let [onward, zeal, huddle, cannon] =
            [1.5, 3.0, 1.5, 3.0].map(|most: f32| if rng.random() { rng.random_range(-most..most) } else { 0.0 });
        Self { onward, zeal, huddle, cannon }
    }
}

/// Plays any of the five parts by a set of weights.
#[derive(Clone, Copy)]
pub(super) struct Instinct<'a> {
    pub weights: &'a [Row],
    /// What the scores are multiplied by: 1 in training, and more to keep closer to the best.
    pub care: f32,
    pub whim: Whim,
    /// Where its choices are written down, in training.
    pub notes: Option<&'a RefCell<Vec<Note>>>,
}

impl<'a> Instinct<'a> {
    pub(super) fn new(weights: &'a [Row], care: f32) -> Self {
        Self { weights, care, whim: Whim::default(), notes: None }
    }

    /// The places where a principal may end its move, in the order that they have been offered to the chooser.
    fn weigh_walks(self, position: &Position, survey: &Survey, id: FigureId) -> (Chooser<'a>, Vec<Square>) {
        let knack = [Knack::Clara, Knack::Prince, Knack::King][id.index()];
        let (mut chooser, mut squares) = (Chooser::new(self, knack, position), position.destinations(id).to_vec());
        let (part, from) = (position[id].part, position[id].at);
        if squares.is_empty() || id != FigureId::CLARA || position.affairs().clara != Liberty::Running {
            squares.push(from);
        }
        squares.iter().for_each(|&to| chooser.offer_move(position, survey, (part, false), (from, to)));
        (chooser, squares)
    }

    /// Each place where a principal may end its move, with its score.
    pub(super) fn walks(self, position: &Position, id: FigureId) -> Vec<(Square, f32)> {
        let (chooser, squares) = self.weigh_walks(position, &Survey::of(position, position[id].part.side()), id);
        squares.into_iter().zip(chooser.scores()).collect()
    }

    fn weigh_shots(self, position: &Position) -> (Chooser<'a>, Vec<Action>) {
        let (mut chooser, mut actions) = (Chooser::new(self, Knack::Shot, position), vec![Action::Next {}]);
        chooser.offer([0.0; SIGHT], true, 0.0);
        for (action, sight) in position.loaded_cannons().flat_map(|cannon| gunnery::shots(position, cannon)) {
            chooser.offer(sight, false, gunnery::lean(&sight));
            actions.push(action);
        }
        (chooser, actions)
    }

    /// Holding fire and each useful shot, with its score.
    pub(super) fn shots(self, position: &Position) -> Vec<(Action, f32)> {
        let (chooser, actions) = self.weigh_shots(position);
        actions.into_iter().zip(chooser.scores()).collect()
    }

    fn move_principals<S: Sink<Event>>(self, hand: &mut Hand<'_, '_, S>, side: Side, rng: &mut PlayerRng) {
        let survey = Survey::of(hand.position(), side);
        for id in [FigureId::PRINCE, FigureId::CLARA, FigureId::KING] {
            if hand.holds(hand.position()[id].part) && hand.position().can_move(id) {
                let (mut chooser, squares) = self.weigh_walks(hand.position(), &survey, id);
                let to = squares[chooser.choose(rng)];
                let why = S::LISTENS.then(|| reason(hand.position(), id, to));
                if hand.walk(id, to)
                    && let Some(why) = why
                {
                    hand.because(why);
                }
            }
        }
    }

    /// Where a gang goes, if anywhere. Its `lane` may be full, since those in it can step aside.
    fn steer(self, position: &Position, survey: &Survey, knack: Knack, gang: &Gang, rng: &mut PlayerRng) -> Square {
        let mut chooser = Chooser::new(self, knack, position);
        let lane = position.lane().filter(|_| knack == Knack::Drag);
        let steps = position.gang_steps(gang).filter(|&to| Some(to) != lane);
        let squares: Vec<Square> = steps.chain(lane).chain([gang.from]).collect();
        let tied = knack == Knack::Carry;
        squares.iter().for_each(|&to| chooser.offer_move(position, survey, (gang.part, tied), (gang.from, to)));
        squares[chooser.choose(rng)]
    }

    fn move_gangs<S: Sink<Event>>(self, hand: &mut Hand<'_, '_, S>, survey: &Survey, rng: &mut PlayerRng) {
        if survey.side == Side::Toys {
            if let Ok(crew) = hand.position().haulers(Side::Toys)
                && hand.position().cheeses_left() != Some(0)
            {
                hand.haul(crew.from, self.steer(hand.position(), survey, Knack::Haul, &crew, rng));
            }
            return;
        }
        if let Ok(escort) = hand.position().draggers() {
            let to = self.steer(hand.position(), survey, Knack::Drag, &escort, rng);
            let _ = if Some(to) == hand.position().lane() { hand.lead_clara_off() } else { hand.drag(to) };
        }
        for mouse in hand.position().troops_who_are(Condition::Stunned) {
            if let Ok(bearers) = hand.position().bearers(mouse) {
                hand.carry(mouse, self.steer(hand.position(), survey, Knack::Carry, &bearers, rng));
            }
        }
    }

    fn move_troops<S: Sink<Event>>(self, hand: &mut Hand<'_, '_, S>, side: Side, rng: &mut PlayerRng) {
        let survey = Survey::of(hand.position(), side);
        self.move_gangs(hand, &survey, rng);
        let knack = if side == Side::Toys { Knack::Soldier } else { Knack::Mouse };
        let mut chooser = Chooser::new(self, knack, hand.position());
        for id in column(hand.position(), side, hand.position()[FigureId::CLARA].at) {
            let position = hand.position();
            let (from, mut squares) = (position[id].at, position.destinations(id));
            if squares.is_empty() || position.check_mover(id).is_err() {
                continue;
            }
            squares.push(from);
            let serves = senses::live_cannon(position) == Some(from) && position.crowd(from).standing(Side::Toys) == 3;
            let tied = if side == Side::Toys { serves } else { position.is_escort(id) };
            squares.iter().for_each(|&to| chooser.offer_move(position, &survey, (side.troops(), tied), (from, to)));
            let to = squares[chooser.choose(rng)];
            if to != from {
                hand.walk(id, to);
            }
        }
    }
}

impl Player for Instinct<'_> {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        let side = if hand.holds(Part::King) || hand.holds(Part::Mice) { Side::Mice } else { Side::Toys };
        match hand.position().affairs().step {
            Step::Principals => self.move_principals(hand, side, rng),
            Step::Troops => {
                let before = S::LISTENS.then(|| hand.position().clone());
                self.move_troops(hand, side, rng);
                if let Some(before) = before {
                    hand.because(reasons::for_march(&before, hand.position(), side));
                }
            }
            Step::Cannon => {
                let (mut chooser, mut actions) = self.weigh_shots(hand.position());
                hand.because("Cheese there will do the most to hold up the {mice}.");
                return actions.swap_remove(chooser.choose(rng));
            }
            Step::Rally | Step::Orders | Step::Combat => return Quick.play(hand, rng),
        }
        Action::Next {}
    }
}
