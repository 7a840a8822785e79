//! Exact odds, worked out from the same tables that the rules use. Nothing here is sampled.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Aim, Combat, Die, Facing, Fate, FigureId, Landing, Part, Position, Round, Settings, Side, Sign, Square,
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

/// The chance that a given side loses a bout in which either chooses its signs at random.
fn chance_of_losing_a_bout() -> f64 {
    let round = |toys: usize| Round::between(Sign::ALL[toys % 3], Sign::Cut);
    let lost = (0..27).filter(|&n| Round::winner_of(&[n, n / 3, n / 9].map(round)) == Some(Side::Mice));
    lost.count() as f64 / 27.0
}

/// What may become of `defender` against `attackers`, of whom one is the enemy's leader if `leader` (N25, N26).
///
/// ```
/// use parlour_nutcracker::{Part, Settings, odds};
/// let lone_soldier = odds::melee(&Settings::default(), Part::Soldiers, 2, false);
/// assert!((lone_soldier.falls - 0.75).abs() < 1e-12);
/// ```
pub fn melee(settings: &Settings, defender: Part, attackers: usize, leader: bool) -> MeleeOdds {
    if settings.combat == Combat::Dice {
        return by_dice(settings, defender, attackers, leader);
    }
    let unscathed = (1.0 - chance_of_losing_a_bout()).powf(attackers as f64);
    let mut odds = MeleeOdds { unscathed, ..MeleeOdds::default() };
    *odds.entry(defender.on_losing()) += 1.0 - unscathed;
    odds
}

fn by_dice(settings: &Settings, defender: Part, attackers: usize, leader: bool) -> MeleeOdds {
    // The worst score is at least `score` just when every die's is.
    let at_least = |score: u8| {
        let chances = (0..attackers).map(|nth| {
            let (outnumbered, leader) = settings.penalties(defender, nth, attackers, leader && nth == 0);
            let good =
                FACES.filter(|&face| Die { attacker: FigureId::KING, face, outnumbered, leader }.score() >= score);
            good.count() as f64 / 6.0
        });
        if score > 6 { 0.0 } else { chances.product() }
    };
    let mut odds = MeleeOdds::default();
    FACES.for_each(|score| *odds.entry(settings.fate(defender, score)) += at_least(score) - at_least(score + 1));
    odds
}

/// The chances of one duel (N28). With signs, they hold for anyone who chooses at random, whatever the other does.
pub fn duel(settings: &Settings) -> DuelOdds {
    let (king_beaten, prince_beaten) = match settings.duel {
        Combat::CutParryThrust => (chance_of_losing_a_bout(), chance_of_losing_a_bout()),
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
fn stun_chances(mice: usize) -> [f64; 4] {
    [0, 1, 2, 3].map(|count| FACES.filter(|&face| stuns(face).min(mice) == count).count() as f64 / 6.0)
}

/// The chances of a shot at a square of `mice` ready Mice (N16, N17, N19).
pub fn cannon(settings: &Settings, mice: usize) -> CannonOdds {
    let misses = settings.scatter.offsets().map(|[beyond, right]| beyond.unsigned_abs().max(right.unsigned_abs()));
    let [on_target, beside] = [0, 1].map(|by| misses.iter().filter(|&&miss| miss == by).count() as f64 / 6.0);
    let mut odds =
        CannonOdds { on_target, stuns: stun_chances(mice).map(|chance| chance * on_target), ..CannonOdds::default() };
    odds.stuns[0] += 1.0 - on_target;
    odds.feast_turns[0] = 1.0 - beside;
    for face in FACES.map(usize::from) {
        odds.feast_turns[if mice == 0 { 0 } else { face.div_ceil(mice) }] += beside / 6.0;
    }
    odds
}

impl Position {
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
                landings.push(Landing { square, chance, stuns: stun_chances(in_danger.len()), in_danger, feasting });
            }
        }
        landings.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        let mean = |count: fn(&Landing) -> f64| landings.iter().map(|landing| landing.chance * count(landing)).sum();
        let stunned = mean(|landing| landing.stuns[1] + 2.0 * landing.stuns[2] + 3.0 * landing.stuns[3]);
        let feasting = mean(|landing| landing.feasting.len() as f64);
        let in_arc = |&square: &Square| self.in_range(from, square) && facing.covers(from, square);
        Aim { facing, arc: self.floor.layout().squares().filter(in_arc).collect(), landings, stunned, feasting }
    }
}
