//! A study in progress: workers take the games in order, and add each to the totals.

use std::{
    collections::BTreeMap,
    pin::pin,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use parlour_core::{
    Refusal,
    pausing::{advance, finish, pause},
    record::Record,
    tools::study::Played,
};

use super::{
    Design, Report,
    design::{Variant, game_seed},
    totals::Totals,
};
use crate::runtime::lock;

/// How many results may wait for an earlier game, before no more are begun.
const EARLY_LIMIT: usize = 4096;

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
    /// Where games may be abandoned, those that finish early wait here, so that a stopped study is a shorter one.
    early: Mutex<BTreeMap<u64, Vec<Played>>>,
}

impl Study {
    /// Checks a design. Nothing is played yet.
    pub fn new(design: &Design) -> Result<Self, Refusal> {
        let variants = design.variants()?;
        let totals = Mutex::new(variants.iter().map(|variant| Totals::new(variant.subject.shape())).collect());
        let Design { games, tallied, seed, .. } = *design;
        let (taken, stopped, early) = Default::default();
        Ok(Self { variants, games, tallied, seed, taken, stopped, totals, early })
    }

    /// Plays whole games until every one is taken or the study is stopped. Several threads may do so at once.
    pub fn work(&self) -> Result<(), Refusal> {
        finish(self.play(false)).inspect_err(|_| self.stop())
    }

    /// The same, with a pause between moves. A stop abandons the game in hand.
    pub(crate) async fn work_pausing(&self) -> Result<(), Refusal> {
        let mut playing = pin!(self.play(true));
        while !self.is_stopped() {
            if let Some(ended) = advance(playing.as_mut()) {
                return ended;
            }
            pause().await;
        }
        Ok(())
    }

    async fn play(&self, pausing: bool) -> Result<(), Refusal> {
        let mut round: Vec<Played> = Vec::new();
        while !self.is_stopped() {
            let game = self.taken.fetch_add(1, Relaxed) + 1;
            if game > self.games {
                break;
            }
            let seed = game_seed(self.seed, game);
            round.clear();
            for variant in &self.variants {
                let (subject, tallied) = (&variant.subject, game <= self.tallied);
                let played =
                    if pausing { subject.play_pausing(seed, tallied).await } else { subject.play(seed, tallied) };
                round.push(played.map_err(|fault| Refusal { message: format!("Game {game}: {fault}"), ..fault })?);
            }
            if pausing {
                self.count_in_order(game, std::mem::take(&mut round));
                pause().await;
                while self.is_far_ahead() {
                    pause().await;
                }
            } else {
                self.count(game, &round);
            }
        }
        Ok(())
    }

    fn count(&self, game: u64, round: &[Played]) {
        for (totals, played) in lock(&self.totals).iter_mut().zip(round) {
            totals.add(game, played, round[0].winner);
        }
    }

    fn count_in_order(&self, game: u64, round: Vec<Played>) {
        let mut early = lock(&self.early);
        early.insert(game, round);
        while let Some((game, round)) = early.remove_entry(&(self.played() + 1)) {
            self.count(game, &round);
        }
    }

    fn is_far_ahead(&self) -> bool {
        lock(&self.early).len() * self.variants.len() >= EARLY_LIMIT
    }

    /// Starts no more games. The result is that of a shorter study.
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
    pub(crate) fn longest_clock(&self) -> u32 {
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

    /// One game of one variant, played again as a record. It [pauses](parlour_core::pausing) between moves.
    pub async fn record(&self, variant: usize, game: u64) -> Result<Record, Refusal> {
        let unknown =
            || Refusal::malformed("variant", format!("The variants count from 0 to {}.", self.variants() - 1));
        self.variants.get(variant).ok_or_else(unknown)?.subject.record(game_seed(self.seed, game)).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::registry::Scenarios;

    fn study(games: u64) -> Study {
        let text = Scenarios::default().text("nutcracker").unwrap().to_owned();
        let (options, levels, sweeps) = Default::default();
        Study::new(&Design { text, options, levels, sweeps, games, tallied: 2, seed: 1 }).unwrap()
    }

    #[test]
    fn games_that_pause_are_counted_in_order_and_come_out_as_if_they_had_not() {
        let (paused, whole) = (study(4), study(4));
        let mut slow = pin!(paused.work_pausing());
        assert!(advance(slow.as_mut()).is_none());
        finish(paused.work_pausing()).unwrap();
        assert_eq!(paused.played(), 0, "a stop now would abandon the first game");
        finish(slow).unwrap();
        whole.work().unwrap();
        let [paused, whole] = [paused.reports(), whole.reports()].map(|it| serde_json::to_value(it).unwrap());
        assert_eq!(paused, whole);
    }
}
