//! A study in progress: workers take the games in order, and add each to the totals.

use std::sync::{
    Mutex,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use parlour_core::{Refusal, record::Record, tools::study::Played};

use super::{
    Design, Report,
    design::{Variant, game_seed},
    totals::Totals,
};
use crate::runtime::lock;

/// A checked design, and its results so far.
pub struct Study {
    variants: Vec<Variant>,
    games: u64,
    tallied: u64,
    seed: u64,
    /// How many games have been taken by a thread.
    taken: AtomicU64,
    stopped: AtomicBool,
    /// One for each variant. They are whole numbers, so the order in which games arrive changes nothing.
    totals: Mutex<Vec<Totals>>,
}

impl Study {
    /// Checks a design. Nothing is played yet.
    pub fn new(design: &Design) -> Result<Self, Refusal> {
        let variants = design.variants()?;
        let totals = Mutex::new(variants.iter().map(|variant| Totals::new(variant.subject.shape())).collect());
        let Design { games, tallied, seed, .. } = *design;
        Ok(Self { variants, games, tallied, seed, taken: AtomicU64::new(0), stopped: AtomicBool::new(false), totals })
    }

    /// Plays until every game is taken, the study is stopped, or `wanted` says no. Several threads may do so at once.
    pub fn work(&self, wanted: impl Fn() -> bool) -> Result<(), Refusal> {
        self.play(wanted).inspect_err(|_| self.stop())
    }

    fn play(&self, wanted: impl Fn() -> bool) -> Result<(), Refusal> {
        let mut round: Vec<Played> = Vec::new();
        while !self.is_stopped() && wanted() {
            let game = self.taken.fetch_add(1, Relaxed) + 1;
            if game > self.games {
                break;
            }
            let seed = game_seed(self.seed, game);
            round.clear();
            for variant in &self.variants {
                let played = variant.subject.play(seed, game <= self.tallied);
                round.push(played.map_err(|fault| Refusal { message: format!("Game {game}: {fault}"), ..fault })?);
            }
            for (totals, played) in lock(&self.totals).iter_mut().zip(&round) {
                totals.add(game, played, round[0].winner);
            }
        }
        Ok(())
    }

    /// Starts no more games. Those under way are finished, so the result is that of a shorter study.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// Whether it was told to stop.
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// How many games each variant is to play.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The most turns that any variant's clock allows.
    pub fn longest_clock(&self) -> u32 {
        self.variants.iter().map(|variant| variant.subject.shape().clock).max().unwrap_or(0)
    }

    /// How many games each variant has played.
    pub fn played(&self) -> u64 {
        lock(&self.totals)[0].games
    }

    /// How many variants there are.
    pub fn variants(&self) -> usize {
        self.variants.len()
    }

    /// The results so far, for each variant.
    pub fn reports(&self) -> Vec<Report> {
        let totals = lock(&self.totals).clone();
        let variants = self.variants.iter().zip(&totals).enumerate();
        variants.map(|(n, (variant, totals))| Report::new(variant, totals, self.seed, self.games, n > 0)).collect()
    }

    /// One game of one variant, played again as a record.
    pub fn record(&self, variant: usize, game: u64) -> Result<Record, Refusal> {
        let unknown =
            || Refusal::malformed("variant", format!("The variants count from 0 to {}.", self.variants() - 1));
        self.variants.get(variant).ok_or_else(unknown)?.subject.record(game_seed(self.seed, game))
    }
}
