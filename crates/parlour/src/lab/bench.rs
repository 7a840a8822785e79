//! A server's studies. One runs at a time, on threads of its own, leaving a core for the tables.

use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use serde::Serialize;
use ts_rs::TS;

use super::{Report, Study, cores, lock};
use crate::{failure::Failure, token};

/// How many studies may be waiting or running.
const UNFINISHED_LIMIT: usize = 4;
/// How many are remembered.
const KEPT: usize = 16;
/// A study stops when nobody has asked after it for this long. A hidden tab asks once a minute.
const NEGLECT: Duration = Duration::from_secs(150);

#[derive(Default)]
pub struct Bench {
    jobs: Mutex<VecDeque<Arc<Job>>>,
    /// Held by the study that is running.
    turn: Arc<Mutex<()>>,
}

pub struct Job {
    pub id: String,
    pub study: Study,
    clock: Mutex<Clock>,
}

struct Clock {
    asked_after: Instant,
    began: Option<Instant>,
    ended: Option<(Instant, Option<String>)>,
}

/// Where a study stands.
#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum Phase {
    /// Another study is running.
    Waiting,
    /// Its games are being played.
    Running,
    /// It has finished, been stopped, or failed.
    Over,
}

/// A study's results so far.
#[derive(Serialize, TS)]
pub struct Progress {
    /// The study's id.
    id: String,
    /// Where it stands.
    phase: Phase,
    /// How many games each variant is to play.
    games: u64,
    /// How long it has run.
    seconds: f64,
    /// Why it failed, if it did.
    error: Option<String>,
    /// One for each variant.
    reports: Vec<Report>,
}

impl Bench {
    /// Queues a study.
    pub fn start(&self, study: Study) -> Result<Arc<Job>, Failure> {
        let mut jobs = lock(&self.jobs);
        if jobs.iter().filter(|job| !job.is_over()).count() >= UNFINISHED_LIMIT {
            return Err(Failure::TooMany(format!(
                "The Lab already has {UNFINISHED_LIMIT} studies in hand. Try again soon."
            )));
        }
        let clock = Mutex::new(Clock { asked_after: Instant::now(), began: None, ended: None });
        let job = Arc::new(Job { id: hex::encode(token::random::<16>()), study, clock });
        let (running, turn) = (Arc::clone(&job), Arc::clone(&self.turn));
        let spawned = thread::Builder::new().name("lab".into()).spawn(move || running.run(&turn));
        spawned.map_err(|_| Failure::TooMany("The server has no thread to spare for a study.".into()))?;
        if let Some(oldest) = jobs.iter().position(|job| job.is_over()).filter(|_| jobs.len() >= KEPT) {
            jobs.remove(oldest);
        }
        jobs.push_back(Arc::clone(&job));
        Ok(job)
    }

    /// The study with this id.
    pub fn job(&self, id: &str) -> Result<Arc<Job>, Failure> {
        lock(&self.jobs).iter().find(|job| job.id == id).cloned().ok_or(Failure::Missing("study"))
    }
}

impl Job {
    fn run(&self, turn: &Mutex<()>) {
        let _turn = lock(turn);
        lock(&self.clock).began = Some(Instant::now());
        let wanted = || lock(&self.clock).asked_after.elapsed() < NEGLECT;
        let error = match catch_unwind(AssertUnwindSafe(|| self.study.run(cores() - 1, wanted))) {
            Ok(ran) => ran.err().map(|refusal| refusal.message),
            Err(_) => Some(Failure::Bug.to_string()),
        };
        lock(&self.clock).ended = Some((Instant::now(), error));
    }

    fn is_over(&self) -> bool {
        lock(&self.clock).ended.is_some()
    }

    /// Its results so far. Asking keeps it running.
    pub fn progress(&self) -> Progress {
        let mut clock = lock(&self.clock);
        clock.asked_after = Instant::now();
        let phase = match (clock.began, &clock.ended) {
            (None, _) if self.study.is_stopped() => Phase::Over,
            (None, _) => Phase::Waiting,
            (Some(_), None) => Phase::Running,
            (Some(_), Some(_)) => Phase::Over,
        };
        let (until, error) = clock.ended.clone().unwrap_or((clock.asked_after, None));
        let seconds = clock.began.map_or(0.0, |began| (until - began).as_secs_f64());
        drop(clock);
        Progress {
            id: self.id.clone(),
            phase,
            games: self.study.games(),
            seconds,
            error,
            reports: self.study.reports(),
        }
    }
}
