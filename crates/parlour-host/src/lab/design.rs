//! What a study is to play, and the variants that a sweep makes of it.

use parlour_core::{
    Refusal,
    dice::Digest,
    scenario::{Options, same_word},
    tools::study::{EVERY_SIDE, Levels, Subject},
};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::registry;

/// The most variants in one study.
const VARIANT_LIMIT: usize = 256;

/// A study as it is asked for.
#[non_exhaustive]
pub struct Design {
    /// The scenario file's text.
    pub text: String,
    /// Its settings and players.
    pub options: Options,
    /// Each side's computer player.
    pub levels: Levels,
    /// What to compare.
    pub sweeps: Vec<Sweep>,
    /// How many games each variant plays.
    pub games: u64,
    /// How many of the first of those have their rules and squares counted.
    pub tallied: u64,
    /// The number that every game follows from.
    pub seed: u64,
}

/// Values to compare on the same seeds.
#[derive(Clone, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    /// A setting, or a side whose computer player is to vary.
    pub name: String,
    /// Its values; the others are compared with the first.
    pub values: Vec<String>,
}

/// One combination of the swept values.
pub struct Variant {
    pub swept: Map<String, Value>,
    pub subject: Box<dyn Subject>,
}

impl Design {
    /// How many games are tallied unless the caller says otherwise. Tallying slows a game.
    pub const TALLIED: u64 = 2000;
    /// The seed, unless the caller gives one.
    pub const SEED: u64 = 1;

    /// Games of a scenario as it is written, between the usual computer players.
    pub fn new(text: String, games: u64) -> Self {
        let (options, levels, sweeps) = Default::default();
        Self { text, options, levels, sweeps, games, tallied: Self::TALLIED, seed: Self::SEED }
    }

    /// Checks every combination of the swept values, with the last sweep varying fastest.
    pub(super) fn variants(&self) -> Result<Vec<Variant>, Refusal> {
        let refuse = |message: String| Err(Refusal::malformed("sweep", message));
        let mut grid = vec![Vec::new()];
        for (n, Sweep { name, values }) in self.sweeps.iter().enumerate() {
            if values.is_empty() {
                return refuse("There are no values to compare. Give at least one.".into());
            }
            if self.sweeps[..n].iter().any(|earlier| same_word(&earlier.name, name)) {
                return refuse(format!("`{name}` is swept twice. List all its values in one sweep."));
            }
            if grid.len().saturating_mul(values.len()) > VARIANT_LIMIT {
                return refuse(format!("A study compares at most {VARIANT_LIMIT} variants."));
            }
            grid = grid
                .iter()
                .flat_map(|row| values.iter().map(move |value| [row, &[(name, value)][..]].concat()))
                .collect();
        }
        let plain = open(&self.text, &self.options, &self.levels)?;
        grid.iter().map(|row| self.variant(&*plain, row)).collect()
    }

    fn variant(&self, plain: &dyn Subject, row: &[(&String, &String)]) -> Result<Variant, Refusal> {
        let (mut options, mut levels, mut swept) = (self.options.clone(), self.levels.clone(), Map::new());
        let sides = plain.shape().sides.iter().map(|side| side.id.as_str()).chain([EVERY_SIDE]);
        for &(name, value) in row {
            if let Some(side) = sides.clone().find(|side| same_word(side, name)) {
                levels.insert(side.to_owned(), value.clone());
                swept.insert(side.to_owned(), value.trim().to_lowercase().into());
            } else {
                options.settings.retain(|other, _| !same_word(other, name));
                options = options.set(name, value.as_str());
            }
        }
        let subject = open(&self.text, &options, &levels)?;
        let settings = subject.shape().settings.iter();
        let varied = settings.filter(|(setting, _)| row.iter().any(|(name, _)| same_word(name, setting)));
        swept.extend(varied.map(|(setting, value)| (setting.clone(), value.clone())));
        Ok(Variant { swept, subject })
    }
}

fn open(text: &str, options: &Options, levels: &Levels) -> Result<Box<dyn Subject>, Refusal> {
    registry::game_of(text)?.tools.study(text, options, levels)
}

/// The seed of a study's game, numbered from 1. No two studies share games, and it fits a JavaScript number.
pub fn game_seed(seed: u64, game: u64) -> u64 {
    Digest::of(&[&seed.to_be_bytes(), &game.to_be_bytes()]).short() >> 11
}
