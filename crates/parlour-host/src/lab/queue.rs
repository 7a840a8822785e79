//! A host's studies. They take turns, leaving a core for the tables.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use futures_util::future::join_all;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Report, Study};
use crate::{Failure, Runtime, runtime::lock};

/// How many studies may be running.
const UNFINISHED_LIMIT: usize = 4;
/// How many are remembered.
const KEPT: usize = 16;
/// A study stops when nobody has asked after it for this many milliseconds. A hidden tab asks once a minute.
const NEGLECT: u64 = 150_000;
/// How many milliseconds a study plays before the next has its turn. On one thread, requests wait this long.
const SLICE: u64 = 50;

pub struct Queue {
    runtime: Arc<dyn Runtime>,
    jobs: Mutex<VecDeque<Arc<Job>>>,
    /// Held by the task that is giving the studies their turns.
    running: async_lock::Mutex<()>,
    /// Held while a study's game is played again at a table.
    pub replaying: async_lock::Mutex<()>,
}

pub struct Job {
    id: String,
    pub study: Study,
    clock: Mutex<Clock>,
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
    pub fn new(runtime: Arc<dyn Runtime>) -> Arc<Self> {
        Arc::new(Self { runtime, jobs: Mutex::default(), running: Default::default(), replaying: Default::default() })
    }

    /// Sets a study going.
    pub fn start(self: &Arc<Self>, study: Study) -> Result<Arc<Job>, Failure> {
        let (mut jobs, now) = (lock(&self.jobs), self.runtime.now());
        if jobs.iter().filter(|job| !job.is_over()).count() >= UNFINISHED_LIMIT {
            return Err(Failure::TooMany(format!(
                "The Lab already has {UNFINISHED_LIMIT} studies in hand. Try again soon."
            )));
        }
        let clock = Mutex::new(Clock { asked_after: now, began: now, ended: None });
        let job = Arc::new(Job { id: hex::encode(self.runtime.random::<16>()), study, clock });
        if let Some(oldest) = jobs.iter().position(|job| job.is_over()).filter(|_| jobs.len() >= KEPT) {
            jobs.remove(oldest);
        }
        jobs.push_back(Arc::clone(&job));
        self.runtime.spawn(Box::pin(Arc::clone(self).run()));
        Ok(job)
    }

    /// The study with this id.
    pub fn job(&self, id: &str) -> Result<Arc<Job>, Failure> {
        lock(&self.jobs).iter().find(|job| job.id == id).cloned().ok_or(Failure::Missing("study"))
    }

    async fn run(self: Arc<Self>) {
        let _alone = self.running.lock().await;
        loop {
            let unfinished: Vec<Arc<Job>> = lock(&self.jobs).iter().filter(|job| !job.is_over()).cloned().collect();
            if unfinished.is_empty() {
                return;
            }
            for job in unfinished {
                self.give_turn(&job).await;
            }
        }
    }

    async fn give_turn(&self, job: &Arc<Job>) {
        let workers = (0..self.runtime.cores().saturating_sub(1).max(1)).map(|_| {
            let (job, runtime) = (Arc::clone(job), Arc::clone(&self.runtime));
            self.runtime.run_blocking(move || {
                let began = runtime.now();
                Ok(job.study.work(|| runtime.now().abs_diff(began) < SLICE)?)
            })
        });
        let error = join_all(workers).await.into_iter().find_map(Result::err).map(|failure| failure.to_string());
        let (study, mut clock, now) = (&job.study, lock(&job.clock), self.runtime.now());
        if error.is_some() || study.played() >= study.games() || study.is_stopped() || now > clock.asked_after + NEGLECT
        {
            clock.ended = Some((now, error));
        }
    }
}

impl Job {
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
