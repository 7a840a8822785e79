//! A finished game as a file, and the checking of its dice.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use ts_rs::TS;

use crate::{
    FORMAT, Outcome, Refusal, Role, RoleCard,
    dice::{Dice, Digest, Draw, Seeded, Throw, face},
    file::Options,
    json::{Json, to_json},
    read_json,
    step::{Setup, Step},
};

/// Everything about a finished game, secrets and seed included.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Record {
    /// The version of this format.
    pub format: u32,
    /// The game's name.
    pub game: String,
    /// The scenario file's text.
    pub scenario: String,
    /// The table's settings and players.
    pub options: Options,
    /// Its seed and seats.
    pub setup: Setup,
    /// The hash of the seed that was published before play.
    pub commitment: Digest,
    /// The roles at the end.
    pub roles: Vec<RoleCard>,
    /// How it ended.
    pub result: Outcome,
    /// What happened.
    pub steps: Vec<Step<Json>>,
}

/// What checking a record's dice found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema, TS)]
pub struct Verified {
    /// The dice that follow from the seed.
    pub dice: usize,
    /// The lots, for shuffles and random choices, that follow from the seed.
    pub lots: usize,
    /// The faces that people entered, which cannot be checked.
    pub unchecked: usize,
    /// Whether the game is from a study, whose dice follow from a number that was known before play.
    pub simulated: bool,
    /// Each team's luck.
    pub luck: Vec<Luck>,
}

/// How one team's dice fell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema, TS)]
pub struct Luck {
    /// The team, or the player who is a team of one.
    pub team: String,
    /// How many dice it threw.
    pub thrown: usize,
    /// The sum of their faces.
    pub total: u64,
    /// The sum that fair dice give on average.
    pub expected: f64,
    /// The variance of that sum.
    pub variance: f64,
}

/// Why a record's dice cannot be believed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Tampering {
    /// The seed is not the one that was promised.
    #[error("the seed does not match the commitment that was published")]
    Seed,
    /// A draw was added or taken out.
    #[error("draw {0} is missing or out of order")]
    Order(u64),
    /// A draw was changed.
    #[error("draw {0} (for {1}) is not what the seed gives")]
    Altered(u64, String),
    /// A draw claims to be real dice at a table that had none.
    #[error("draw {0} is marked as entered, but this table did not use real dice")]
    Entered(u64),
}

impl Record {
    /// Reads a record, refusing a later format before anything else.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        #[serde(expecting = "the record of a game")]
        struct Heading {
            format: u32,
        }
        let json = text.trim_start_matches('\u{feff}').as_bytes();
        let heading: Heading = serde_json::from_slice(json).map_err(|error| {
            let message = match (json.trim_ascii_start().starts_with(b"{"), error.classify()) {
                (true, Category::Eof) => {
                    "This file stops part-way. It may not have been saved or downloaded in full.".to_owned()
                }
                (true, Category::Syntax) => format!("This file is damaged, at line {}.", error.line()),
                (true, _) => {
                    "This is not a game as Parlour saves one: it has no whole number as its format.".to_owned()
                }
                _ => "This is not a game as Parlour saves one.".to_owned(),
            };
            Refusal::malformed("record", message)
        })?;
        match heading.format {
            1..=FORMAT => read_json("record", json),
            other => {
                let message = format!("This record is in format {other}, and this Parlour reads up to {FORMAT}.");
                Err(Refusal::malformed("record.format", message))
            }
        }
    }

    /// The steps as a table stores them.
    pub fn stored_steps(&self) -> Vec<String> {
        self.steps.iter().map(|step| to_json(step).get().to_owned()).collect()
    }

    /// Draws every die and lot again from the seed and the players' randomness. `dice` are the game's
    /// [kinds](crate::Game::DICE), since a die of another size could be made to show any face.
    pub fn verify(&self, dice: &[u32]) -> Result<Verified, Tampering> {
        if self.setup.seed.commitment() != self.commitment {
            return Err(Tampering::Seed);
        }
        let (mut verified, mut pool, mut next) = (Verified::default(), Digest::default(), 0);
        let mut seeded = self.setup.simulated.map(Seeded::new);
        verified.simulated = seeded.is_some();
        for step in &self.steps {
            pool = pool.mixed(step.entropy.as_deref());
            for draw in &step.draws {
                if draw.index != next {
                    return Err(Tampering::Order(next));
                }
                if !draw.dice.is_empty() && !dice.contains(&draw.range) {
                    return Err(Tampering::Altered(next, draw.purpose.clone()));
                }
                next = draw.end();
                self.check(draw, &pool, seeded.as_mut(), &mut verified)?;
            }
        }
        Ok(Verified { luck: self.luck(&self.roles), ..verified })
    }

    /// Each team's luck, under the names that `roles` give. The record's own are covered by no check.
    pub fn luck(&self, roles: &[RoleCard]) -> Vec<Luck> {
        let mut luck = Vec::new();
        self.steps.iter().flat_map(|step| &step.draws).for_each(|draw| Self::count_luck(roles, draw, &mut luck));
        luck
    }

    fn check(
        &self,
        draw: &Draw,
        pool: &Digest,
        seeded: Option<&mut Seeded>,
        verified: &mut Verified,
    ) -> Result<(), Tampering> {
        if draw.entered {
            verified.unchecked += draw.dice.len();
            return if self.setup.real_dice && draw.lot.is_none() {
                Ok(())
            } else {
                Err(Tampering::Entered(draw.index))
            };
        }
        let values = draw.dice.iter().map(|&die| u32::from(die).wrapping_sub(1)).chain(draw.lot);
        let mut redrawn = seeded.map(|seeded| redraw(seeded, draw).into_iter());
        for (value, index) in values.zip(draw.index..) {
            let due = redrawn.as_mut().map_or(Some(face(&self.setup.seed, pool, index, draw.range)), Iterator::next);
            if Some(value) != due {
                return Err(Tampering::Altered(index, draw.purpose.clone()));
            }
        }
        verified.dice += draw.dice.len();
        verified.lots += usize::from(draw.lot.is_some());
        Ok(())
    }

    fn count_luck(roles: &[RoleCard], draw: &Draw, luck: &mut Vec<Luck>) {
        let Some(card) = draw.by.and_then(|role| roles.get(role.index())) else { return };
        let alone = roles.iter().filter(|other| other.team == card.team).count() == 1;
        let team = if alone { &card.title } else { &card.team };
        let place = luck.iter().position(|luck| &luck.team == team).unwrap_or_else(|| {
            luck.push(Luck { team: team.clone(), ..Luck::default() });
            luck.len() - 1
        });
        let (luck, count, sides) = (&mut luck[place], draw.dice.len() as f64, f64::from(draw.range));
        luck.thrown += draw.dice.len();
        luck.total += draw.dice.iter().map(|&die| u64::from(die)).sum::<u64>();
        luck.expected += count * (sides + 1.0) / 2.0;
        luck.variance += count * (sides * sides - 1.0) / 12.0;
    }
}

/// The values, from 0, that a study's dice give for `draw` if it comes next.
fn redraw(dice: &mut Seeded, draw: &Draw) -> Vec<u32> {
    let mut faces = vec![0; draw.dice.len()];
    let sides = u8::try_from(draw.range).unwrap_or(u8::MAX);
    // Seeded dice never stop to ask for a throw.
    let _ = dice.throw(Throw { sides, ..Throw::open(Role(0), format_args!("")) }, &mut faces);
    let lot = draw.lot.map(|_| dice.lot(draw.range, format_args!(""), draw.audience));
    faces.into_iter().map(|face| u32::from(face) - 1).chain(lot).collect()
}
