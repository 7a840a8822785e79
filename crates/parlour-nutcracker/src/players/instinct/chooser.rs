//! Scoring the options of one choice, and drawing one of them.

use parlour_core::PlayerRng;
use rand::RngExt;
use smallvec::SmallVec;

use super::{
    Instinct, Knack,
    network::{Row, UNITS, decay, feed, output},
    senses::{OUTLOOK, SIGHT, Survey, flag, outlook, up_to},
};
use crate::v2::{FigureId, Part, Position, Square};

/// How many numbers describe a step, besides its square's.
const STEP: usize = 8;
/// All the inputs of a knack's network.
pub(crate) const INPUTS: usize = OUTLOOK + SIGHT + STEP;

/// An option with less than this share of the chances teaches too little to be noted.
const NOTABLE: f32 = 0.04;

/// An option that was weighed, for training to learn from.
pub(crate) struct Note {
    pub knack: Knack,
    pub inputs: [f32; INPUTS],
    pub units: Row,
    /// 1 if it was taken, less its chance.
    pub credit: f32,
    /// How much lower the score of the option taken was than was to be expected.
    pub surprise: f32,
}

/// A square or a shot, which is weighed once however many figures may choose it.
struct Seen {
    sight: [f32; SIGHT],
    units: Row,
    /// How many troops have chosen to end their move there.
    settled: u16,
}

struct Weighed {
    seen: usize,
    step: [f32; STEP],
    score: f32,
}

/// Makes one knack's choices within one step of a go.
pub(super) struct Chooser<'a> {
    instinct: Instinct<'a>,
    knack: Knack,
    rows: &'a [Row],
    outlook: [f32; OUTLOOK],
    base: Row,
    seen: Vec<Seen>,
    /// For each place, 1 more than its index in `seen`, or 0.
    slots: Vec<u16>,
    options: SmallVec<[Weighed; 26]>,
}

impl<'a> Chooser<'a> {
    pub(super) fn new(instinct: Instinct<'a>, knack: Knack, position: &Position) -> Self {
        let (rows, outlook) = (&instinct.weights[knack.rows()], outlook(position));
        let (base, slots) = (feed([0.0; UNITS], rows, &outlook), vec![0; position.floor().cells()]);
        Self { instinct, knack, rows, outlook, base, seen: Vec::with_capacity(48), slots, options: SmallVec::new() }
    }

    #[inline]
    fn see(&mut self, sight: [f32; SIGHT]) -> usize {
        self.seen.push(Seen { units: feed(self.base, &self.rows[OUTLOOK..], &sight), sight, settled: 0 });
        self.seen.len() - 1
    }

    #[inline(always)]
    fn units(&self, seen: usize, step: &[f32; STEP]) -> Row {
        feed(self.seen[seen].units, &self.rows[OUTLOOK + SIGHT..], step)
    }

    #[inline(always)]
    fn weigh(&mut self, seen: usize, step: [f32; STEP], lean: f32) {
        let score = lean + output(self.rows, &self.units(seen, &step));
        self.options.push(Weighed { seen, step, score });
    }

    /// Adds an option that is not a move. `lean` is its score before any learning.
    pub(super) fn offer(&mut self, sight: [f32; SIGHT], passes: bool, lean: f32) {
        let seen = self.see(sight);
        self.weigh(seen, std::array::from_fn(|nth| flag(nth == 0 && passes)), lean);
    }

    /// Adds the option of going from one place to another, or of staying. A `tied` figure is needed where it is.
    #[inline]
    pub(super) fn offer_move(
        &mut self,
        position: &Position,
        survey: &Survey,
        (part, tied): (Part, bool),
        (from, to): (Square, Square),
    ) {
        if self.slots[to.cell()] == 0 {
            self.slots[to.cell()] = 1 + self.see(survey.sight(position, part, to)) as u16;
        }
        let (seen, side, stays) = (usize::from(self.slots[to.cell()] - 1), survey.side, from == to);
        let goal = if self.knack.is_homeward() { Square::KITCHEN } else { position[FigureId::CLARA].at };
        let route = position.floor().route(goal);
        let gain = (route.steps(from) as f32 - route.steps(to) as f32).clamp(-2.0, 2.0);
        let (indoors, settled) = (flag(to.is_on_floor()), self.seen[seen].settled * u16::from(to.is_on_floor()));
        let friends = position.crowd(to).standing(side).saturating_sub(u16::from(stays && part.is_troops()));
        let in_contact = if to.is_on_floor() { position.contacts(to).standing(side) } else { 0 };
        let step = [
            flag(stays),
            gain,
            indoors * up_to(friends, 4),
            up_to(settled, 4),
            flag(settled == 0),
            flag(settled >= 3),
            up_to(in_contact, 12),
            flag(tied && stays),
        ];
        let whim = &self.instinct.whim;
        let sight = &self.seen[seen].sight;
        let lean = (self.knack.eagerness() + whim.onward) * gain + 3.0 * step[7] + whim.huddle * step[2];
        self.weigh(seen, step, lean + whim.zeal * sight[6] + whim.cannon * sight[26]);
    }

    /// The scores of the options so far.
    pub(super) fn scores(&self) -> impl Iterator<Item = f32> {
        self.options.iter().map(|option| option.score)
    }

    /// Draws one of the options, the better the likelier, and forgets them. Gives its place among them.
    #[inline]
    pub(super) fn choose(&mut self, rng: &mut PlayerRng) -> usize {
        let best = self.scores().fold(f32::MIN, f32::max);
        let odds: SmallVec<[f32; 26]> = self.scores().map(|score| decay((score - best) * self.instinct.care)).collect();
        let total: f32 = odds.iter().sum();
        let mut lot = rng.random::<f32>() * total;
        let passed = odds.iter().take_while(|&&odds| {
            lot -= odds;
            lot >= 0.0
        });
        let chosen = passed.count().min(odds.len() - 1);
        if let Some(notes) = self.instinct.notes {
            self.note(&mut notes.borrow_mut(), &odds, NOTABLE * total, chosen);
        }
        self.seen[self.options[chosen].seen].settled += 1;
        self.options.clear();
        chosen
    }

    fn note(&self, notes: &mut Vec<Note>, odds: &[f32], least: f32, chosen: usize) {
        let notable = || (0..odds.len()).filter(|&nth| nth == chosen || odds[nth] >= least);
        let total: f32 = notable().map(|nth| odds[nth]).sum();
        let expected: f32 = notable().map(|nth| odds[nth] / total * self.options[nth].score).sum();
        for nth in notable().filter(|_| odds[chosen] < total) {
            let Weighed { seen, step, .. } = &self.options[nth];
            let mut inputs = [0.0; INPUTS];
            inputs[..OUTLOOK].copy_from_slice(&self.outlook);
            inputs[OUTLOOK..][..SIGHT].copy_from_slice(&self.seen[*seen].sight);
            inputs[OUTLOOK + SIGHT..].copy_from_slice(step);
            notes.push(Note {
                knack: self.knack,
                inputs,
                units: self.units(*seen, step),
                credit: flag(nth == chosen) - odds[nth] / total,
                surprise: expected - self.options[chosen].score,
            });
        }
    }
}
