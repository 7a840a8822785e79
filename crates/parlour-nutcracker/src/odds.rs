//! Exact odds, worked out from the same tables that the rules use. Nothing here is sampled.

use parlour_core::Sorting;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::v2::{
    Aim, Attack, Combat, Die, Facing, Fate, FigureId, Landing, Part, Position, Round, Settings, Side, Sign, Square,
    rules::stuns,
};

const FACES: std::ops::RangeInclusive<u8> = 1..=6;

/// The chance of each result of a fight, for one figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema, TS)]
pub struct MeleeOdds {
    /// Nothing happens.
    pub unscathed: f64,
    /// It steps back.
    pub retires: f64,
    /// It is knocked over.
    pub falls: f64,
    /// It lies senseless.
    pub stunned: f64,
    /// It runs for the door.
    pub flees: f64,
}

/// The chance of each result of a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema, TS)]
pub struct DuelOdds {
    /// The King is beaten, and the Toys win the battle.
    pub king_beaten: f64,
    /// The Prince is beaten, and lies at the King's mercy.
    pub prince_beaten: f64,
    /// Neither.
    pub level: f64,
}

/// The chances of a shot at Mice who stand alone on an open floor, straight ahead of the cannon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct CannonOdds {
    /// The cheese lands in their square.
    pub on_target: f64,
    /// It stuns 0, 1, 2 or 3 of them.
    pub stuns: [f64; 4],
    /// It lands beside them and they feast for 1 to 6 turns; the first entry is the chance that they do not.
    pub feast_turns: [f64; 7],
}

impl MeleeOdds {
    /// The chance of one result.
    pub fn of(mut self, fate: Fate) -> f64 {
        *self.entry(fate)
    }

    fn entry(&mut self, fate: Fate) -> &mut f64 {
        match fate {
            Fate::Unscathed => &mut self.unscathed,
            Fate::Retires => &mut self.retires,
            Fate::Falls => &mut self.falls,
            Fate::Stunned => &mut self.stunned,
            Fate::Flees => &mut self.flees,
        }
    }
}

/// The chance of losing a bout by more than `edge` rounds, and by one at least, if either side's signs are random.
fn chance_of_losing_a_bout(edge: i8) -> f64 {
    let round = |toys: usize| Round::between(Sign::ALL[toys % 3], Sign::Cut);
    let lost = (0..27).filter(|&n| Round::lead(Side::Mice, &[n, n / 3, n / 9].map(round)) > edge.max(0));
    lost.count() as f64 / 27.0
}

/// What may become of `defender` against `attackers`, of whom one is the enemy's leader if `leader` (N25, N26).
///
/// ```
/// use parlour_nutcracker::v2::{Part, Settings, odds};
/// let lone_soldier = odds::melee(&Settings::default(), Part::Soldiers, 2, false);
/// assert!((lone_soldier.falls - 0.75).abs() < 1e-12);
/// ```
pub fn melee(settings: &Settings, defender: Part, attackers: usize, leader: bool) -> MeleeOdds {
    Melee { defender, attackers, leader, row: None, edge: 0, are_shots: false }.odds(settings)
}

/// An attack on one figure, with all that a scenario may add to it (N37 to N39).
pub(crate) struct Melee {
    pub defender: Part,
    pub attackers: usize,
    /// One of them is the enemy's leader.
    pub leader: bool,
    /// The defender's own row of the table.
    pub row: Option<[Fate; 6]>,
    /// Its cover, less each attacker's strike.
    pub edge: i8,
    pub are_shots: bool,
}

impl Melee {
    pub(crate) fn odds(&self, settings: &Settings) -> MeleeOdds {
        let Self { defender, attackers, leader, row, edge, are_shots } = *self;
        let dice = (0..attackers).map(|nth| {
            let (outnumbered, leader) =
                if are_shots { (0, 0) } else { settings.penalties(defender, nth, attackers, leader && nth == 0) };
            Die { attacker: FigureId::KING, face: 0, outnumbered, leader, edge: edge + i8::from(are_shots) }
        });
        match settings.combat {
            Combat::Dice => {
                by_dice(dice, |score| row.map_or(settings.fate(defender, score), |row| row[usize::from(score - 1)]))
            }
            Combat::CutParryThrust => by_signs(dice, defender),
        }
    }
}

fn by_signs(dice: impl Iterator<Item = Die>, defender: Part) -> MeleeOdds {
    let unscathed = dice.map(|die| 1.0 - chance_of_losing_a_bout(die.edge)).product();
    let mut odds = MeleeOdds { unscathed, ..MeleeOdds::default() };
    *odds.entry(defender.on_losing()) += 1.0 - unscathed;
    odds
}

fn by_dice(dice: impl Iterator<Item = Die> + Clone, fate: impl Fn(u8) -> Fate) -> MeleeOdds {
    // The worst score is at least `score` just when every die's is.
    let at_least = |score: u8| {
        let chances =
            dice.clone().map(|die| FACES.filter(|&face| Die { face, ..die }.score() >= score).count() as f64 / 6.0);
        if score > 6 { 0.0 } else { chances.product() }
    };
    let mut odds = MeleeOdds::default();
    FACES.for_each(|score| *odds.entry(fate(score)) += at_least(score) - at_least(score + 1));
    odds
}

/// The chances of one duel (N28). With signs, they hold for anyone who chooses at random, whatever the other does.
pub fn duel(settings: &Settings) -> DuelOdds {
    let (king_beaten, prince_beaten) = match settings.duel {
        Combat::CutParryThrust => (chance_of_losing_a_bout(0), chance_of_losing_a_bout(0)),
        Combat::Dice => {
            let throws = FACES.flat_map(|prince| FACES.map(move |king| (prince, king)));
            let winners = throws.map(|(prince, king)| {
                Fate::duel_winner(settings.fate(Part::Prince, prince), settings.fate(Part::King, king))
            });
            let chance = |side| winners.clone().filter(|&winner| winner == Some(side)).count() as f64 / 36.0;
            (chance(Side::Toys), chance(Side::Mice))
        }
    };
    DuelOdds { king_beaten, prince_beaten, level: 1.0 - king_beaten - prince_beaten }
}

/// The chance that cheese landing among `mice` stuns 0, 1, 2 and 3 of them (N17).
fn stun_chances(mice: usize, cover: i8) -> [f64; 4] {
    [0, 1, 2, 3].map(|count| FACES.filter(|&face| stuns(face, cover).min(mice) == count).count() as f64 / 6.0)
}

/// The chances of a shot at a square of `mice` ready Mice (N16, N17, N19).
pub fn cannon(settings: &Settings, mice: usize) -> CannonOdds {
    cannon_in_cover(settings, mice, 0)
}

/// [`cannon`], for Mice in cover (N38).
pub(crate) fn cannon_in_cover(settings: &Settings, mice: usize, cover: i8) -> CannonOdds {
    let misses = settings.scatter.offsets().map(|[beyond, right]| beyond.unsigned_abs().max(right.unsigned_abs()));
    let [on_target, beside] = [0, 1].map(|by| misses.iter().filter(|&&miss| miss == by).count() as f64 / 6.0);
    let mut odds = CannonOdds {
        on_target,
        stuns: stun_chances(mice, cover).map(|chance| chance * on_target),
        ..CannonOdds::default()
    };
    odds.stuns[0] += 1.0 - on_target;
    odds.feast_turns[0] = 1.0 - beside;
    for face in FACES.map(usize::from) {
        odds.feast_turns[if mice == 0 { 0 } else { face.div_ceil(mice) }] += beside / 6.0;
    }
    odds
}

impl Position {
    /// What may become of the one figure on which all of `attacks` are made, where everyone now stands.
    pub(crate) fn odds_against(&self, attacks: &[Attack]) -> MeleeOdds {
        let Some(&Attack { on, .. }) = attacks.first() else {
            return MeleeOdds { unscathed: 1.0, ..MeleeOdds::default() };
        };
        match self.settings.combat {
            Combat::Dice => by_dice(self.dice_against(attacks), |score| self.fate(on, score)),
            Combat::CutParryThrust => by_signs(self.dice_against(attacks), self[on].part),
        }
    }

    /// The chances of a shot from the cannon at `from`, in this position.
    pub(crate) fn shot_odds(&self, from: Square, target: Square, facing: Facing) -> Aim {
        let squares = FACES.map(|face| self.landing(target, facing, face));
        let mut landings: Vec<Landing> = Vec::new();
        for square in squares.clone() {
            if landings.iter().all(|landing| landing.square != square) {
                let in_danger = square.map(|square| self.in_danger(square).to_vec()).unwrap_or_default();
                let feasting =
                    square.into_iter().flat_map(Square::adjacent).flat_map(|beside| self.hungry(beside)).collect();
                let chance = squares.clone().filter(|&other| other == square).count() as f64 / 6.0;
                let stuns = stun_chances(in_danger.len(), square.map_or(0, |square| self.cover(square)));
                landings.push(Landing { square, chance, stuns, in_danger, feasting });
            }
        }
        landings.order_by(|a, b| b.chance.total_cmp(&a.chance));
        let mean = |count: fn(&Landing) -> f64| landings.iter().map(|landing| landing.chance * count(landing)).sum();
        let stunned = mean(|landing| landing.stuns[1] + 2.0 * landing.stuns[2] + 3.0 * landing.stuns[3]);
        let feasting = mean(|landing| landing.feasting.len() as f64);
        let in_arc = |&square: &Square| self.in_range(from, square) && facing.covers(from, square);
        Aim { facing, arc: self.floor.layout().squares().filter(in_arc).collect(), landings, stunned, feasting }
    }
}
