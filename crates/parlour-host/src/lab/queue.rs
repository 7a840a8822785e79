//! A host's studies. They take turns on the cores that people do not need.

use std::{
    collections::VecDeque,
    pin::pin,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_util::future::{Either, select, try_join_all};
use parlour_core::record::Record;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Report, Study};
use crate::{Failure, Runtime, cores::Cores, runtime::lock};

/// How many studies may be running. As many again are taken from addresses that have none.
const UNFINISHED_LIMIT: usize = 4;
/// How many are remembered.
const KEPT: usize = 16;
/// A study stops when nobody has asked after it for this many milliseconds. A hidden tab asks once a minute.
const NEGLECT: u64 = 150_000;

pub struct Queue {
    runtime: Arc<dyn Runtime>,
    jobs: Mutex<VecDeque<Arc<Job>>>,
    cores: Arc<Cores>,
}

pub struct Job {
    id: String,
    /// Where it was asked for from.
    address: String,
    pub study: Study,
    clock: Mutex<Clock>,
    /// Held while one of its games is played again at a table.
    replaying: async_lock::Mutex<()>,
}

struct Clock {
    asked_after: u64,
    began: u64,
    ended: Option<(u64, Option<String>)>,
}

/// A study's results so far.
#[derive(Serialize, JsonSchema, TS)]
pub struct Progress {
    /// The study's id.
    id: String,
    /// Whether it has finished, been stopped, or failed.
    over: bool,
    /// How many games each variant is to play.
    games: u64,
    /// How long it has run.
    seconds: f64,
    /// Why it failed, if it did.
    error: Option<String>,
    /// One for each variant.
    reports: Vec<Report>,
}

impl Queue {
    pub fn new(runtime: Arc<dyn Runtime>, cores: Arc<Cores>) -> Arc<Self> {
        Arc::new(Self { runtime, jobs: Mutex::default(), cores })
    }

    /// Sets a study going.
    pub fn start(self: &Arc<Self>, study: Study, address: &str) -> Result<Arc<Job>, Failure> {
        let (mut jobs, now) = (lock(&self.jobs), self.runtime.now());
        let running: Vec<_> = jobs.iter().filter(|job| !job.is_over()).collect();
        let shares = if running.iter().any(|job| job.address == address) { 1 } else { 2 };
        if running.len() >= shares * UNFINISHED_LIMIT {
            return Err(Failure::TooMany(format!(
                "The Lab already has {} studies in hand. Try again soon.",
                running.len()
            )));
        }
        let clock = Mutex::new(Clock { asked_after: now, began: now, ended: None });
        let (id, address) = (hex::encode(self.runtime.random::<16>()), address.to_owned());
        let job = Arc::new(Job { id, address, study, clock, replaying: Default::default() });
        if let Some(oldest) = jobs.iter().position(|job| job.is_over()).filter(|_| jobs.len() >= KEPT) {
            jobs.remove(oldest);
        }
        jobs.push_back(Arc::clone(&job));
        self.runtime.spawn(Box::pin(Arc::clone(self).run(Arc::clone(&job))));
        Ok(job)
    }

    /// Forgets the studies that have ended, and that nobody has lately asked after.
    pub fn forget_neglected(&self) {
        let now = self.runtime.now();
        lock(&self.jobs).retain(|job| !job.is_over() || lock(&job.clock).asked_after + NEGLECT > now);
    }

    /// The study with this id.
    pub fn job(&self, id: &str) -> Result<Arc<Job>, Failure> {
        lock(&self.jobs).iter().find(|job| job.id == id).cloned().ok_or(Failure::Missing("study"))
    }

    /// One of a study's games, played again.
    pub async fn record(&self, job: Arc<Job>, variant: usize, game: u64) -> Result<Record, Failure> {
        let (_alone, own) = (job.replaying.lock().await, Arc::clone(&job));
        let record = Box::pin(async move { own.study.record(variant, game).await });
        Ok(self.cores.think_in_slices(&job.address, record).await??)
    }

    async fn run(self: Arc<Self>, job: Arc<Job>) {
        let workers = Vec::from_iter((0..self.cores.spare()).map(|_| self.work(Arc::clone(&job))));
        let error = match select(pin!(try_join_all(workers)), pin!(self.neglected(&job))).await {
            Either::Left((worked, _)) => worked.err().map(|failure| failure.to_string()),
            Either::Right(_) => None,
        };
        job.end(self.runtime.now(), error);
    }

    async fn work(&self, job: Arc<Job>) -> Result<(), Failure> {
        let address = job.address.clone();
        Ok(self.cores.think_in_slices(&address, Box::pin(async move { job.study.work_pausing().await })).await??)
    }

    /// Completes when nobody has asked after a study for too long.
    async fn neglected(&self, job: &Job) {
        let patience = || (lock(&job.clock).asked_after + NEGLECT).saturating_sub(self.runtime.now());
        while let left @ 1.. = patience() {
            self.runtime.sleep(Duration::from_millis(left)).await;
        }
    }
}

impl Job {
    /// Ends it at once, unless it has ended. Games under way are not counted.
    pub fn end(&self, now: u64, error: Option<String>) {
        self.study.stop();
        lock(&self.clock).ended.get_or_insert((now, error));
    }

    fn is_over(&self) -> bool {
        lock(&self.clock).ended.is_some()
    }

    /// Its results so far. Asking keeps it running.
    pub fn progress(&self, now: u64) -> Progress {
        let mut clock = lock(&self.clock);
        clock.asked_after = now;
        let (until, error) = clock.ended.clone().unwrap_or((now, None));
        let (over, seconds) = (clock.ended.is_some(), until.saturating_sub(clock.began) as f64 / 1000.0);
        drop(clock);
        Progress { id: self.id.clone(), over, games: self.study.games(), seconds, error, reports: self.study.reports() }
    }
}
