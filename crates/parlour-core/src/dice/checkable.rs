//! The dice of a real table: hashes of a committed seed, or faces that people enter. `docs/dice.md` gives the method.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::{Dice, Throw};
use crate::{Audience, Role, Roles, Stop};

/// 32 bytes, written in hex: a seed or a SHA-256 hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(with = "String")]
pub struct Digest(#[serde(with = "hex")] pub [u8; 32]);

impl Digest {
    /// The SHA-256 of `parts`, joined.
    pub fn of(parts: &[&[u8]]) -> Self {
        let mut hash = Sha256::new();
        parts.iter().for_each(|part| hash.update(part));
        Self(hash.finalize().into())
    }

    /// What a table publishes of its seed before play.
    pub fn commitment(&self) -> Self {
        Self::of(&[&self.0])
    }

    /// This pool of players' randomness, with one more contribution.
    pub fn mixed(&self, entropy: Option<&str>) -> Self {
        entropy.map_or(*self, |entropy| Self::of(&[&self.0, entropy.as_bytes()]))
    }

    /// The first eight bytes, big-endian.
    pub fn short(&self) -> u64 {
        self.0[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// Draw number `index` of a table, from `0..range`, with no bias. A die shows one more than this.
pub fn face(seed: &Digest, pool: &Digest, index: u64, range: u32) -> u32 {
    let range = u64::from(range.max(1));
    let fair = u64::MAX / range * range;
    let mut hash = Digest::of(&[b"parlour draw", &seed.0, &pool.0, &index.to_be_bytes()]);
    while hash.short() >= fair {
        hash = Digest::of(&[&hash.0]);
    }
    (hash.short() % range) as u32
}

/// One throw or lot, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Draw {
    /// The number of its first die, counting every die and lot of the game from 0.
    pub index: u64,
    /// The sides on each die, or the number of lots.
    pub range: u32,
    /// What it was for.
    pub purpose: String,
    /// Who saw it at the time.
    pub audience: Audience,
    /// Who threw it; nobody draws a lot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Role>,
    /// A throw's faces.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<u8>,
    /// A lot's value, from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lot: Option<u32>,
    /// Whether a person threw real dice, which nobody can check.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub entered: bool,
}

impl Draw {
    pub(crate) fn of_throw(index: u64, Throw { by, purpose, sides, audience }: Throw<'_>, faces: &[u8]) -> Self {
        let (range, purpose, dice) = (sides.into(), purpose.to_string(), faces.to_vec());
        Self { index, range, purpose, audience, by: Some(by), dice, lot: None, entered: false }
    }

    pub(crate) fn of_lot(index: u64, range: u32, purpose: fmt::Arguments<'_>, audience: Audience, lot: u32) -> Self {
        let purpose = purpose.to_string();
        Self { index, range, purpose, audience, by: None, dice: Vec::new(), lot: Some(lot), entered: false }
    }

    /// The index of the draw after this one.
    pub fn end(&self) -> u64 {
        self.index.saturating_add(self.dice.len() as u64 + u64::from(self.lot.is_some()))
    }
}

/// The dice for one action at a table.
pub(crate) struct TableDice<'a> {
    pub seed: &'a Digest,
    pub pool: Digest,
    pub index: u64,
    /// The roles that throw real dice.
    pub by_hand: Roles,
    /// The faces entered for this action's throws so far; none for a throw that the program makes.
    pub entered: &'a [Vec<u8>],
    /// How many throws this action has made.
    pub throws: usize,
    pub draws: Vec<Draw>,
    /// Who may know of the throw that stopped the rules.
    pub awaited_by: Option<Audience>,
}

impl TableDice<'_> {
    fn keep(&mut self, draw: Draw) {
        self.index = draw.end();
        self.draws.push(draw);
    }
}

impl Dice for TableDice<'_> {
    fn throw(&mut self, throw: Throw<'_>, faces: &mut [u8]) -> Result<(), Stop> {
        if faces.is_empty() {
            return Ok(());
        }
        let given = self.entered.get(self.throws);
        if given.is_none() && self.by_hand.contains(throw.by) {
            self.awaited_by = Some(throw.audience).filter(|&audience| audience != Audience::All);
            return Err(throw.needed(faces.len()));
        }
        let given = given.filter(|given| given.len() == faces.len());
        match given {
            Some(given) => faces.copy_from_slice(given),
            None => {
                for (die, index) in faces.iter_mut().zip(self.index..) {
                    *die = face(self.seed, &self.pool, index, throw.sides.into()) as u8 + 1;
                }
            }
        }
        self.throws += 1;
        self.keep(Draw { entered: given.is_some(), ..Draw::of_throw(self.index, throw, faces) });
        Ok(())
    }

    fn lot(&mut self, range: u32, purpose: fmt::Arguments<'_>, audience: Audience) -> u32 {
        let lot = face(self.seed, &self.pool, self.index, range);
        self.keep(Draw::of_lot(self.index, range, purpose, audience, lot));
        lot
    }
}
