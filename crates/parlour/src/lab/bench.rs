//! A server's studies. They take turns, on threads of their own, leaving a core for the tables.

use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use parlour_core::Refusal;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Report, Study, cores};
use crate::{
    failure::{Failure, lock},
    token,
};

/// How many studies may be running.
const UNFINISHED_LIMIT: usize = 4;
/// How many are remembered.
const KEPT: usize = 16;
/// A study stops when nobody has asked after it for this long. A hidden tab asks once a minute.
const NEGLECT: Duration = Duration::from_secs(150);
/// How long a study plays before the next has its turn.
const SLICE: Duration = Duration::from_millis(250);

type Turn = tokio::sync::Mutex<()>;

#[derive(Default)]
pub struct Bench {
    jobs: Mutex<VecDeque<Arc<Job>>>,
    /// Held by the study that is playing. This kind of lock is given in the order asked for.
    turn: Arc<Turn>,
}

pub struct Job {
    pub id: String,
    pub study: Study,
    clock: Mutex<Clock>,
}

struct Clock {
    asked_after: Instant,
    began: Instant,
    ended: Option<(Instant, Option<String>)>,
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

impl Bench {
    /// Sets a study going.
    pub fn start(&self, study: Study) -> Result<Arc<Job>, Failure> {
        let mut jobs = lock(&self.jobs);
        if jobs.iter().filter(|job| !job.is_over()).count() >= UNFINISHED_LIMIT {
            return Err(Failure::TooMany(format!(
                "The Lab already has {UNFINISHED_LIMIT} studies in hand. Try again soon."
            )));
        }
        let clock = Mutex::new(Clock { asked_after: Instant::now(), began: Instant::now(), ended: None });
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
    fn run(&self, turn: &Turn) {
        let error = match catch_unwind(AssertUnwindSafe(|| self.play(turn))) {
            Ok(played) => played.err().map(|refusal| refusal.message),
            Err(_) => Some(Failure::Bug.to_string()),
        };
        lock(&self.clock).ended = Some((Instant::now(), error));
    }

    fn play(&self, turn: &Turn) -> Result<(), Refusal> {
        let study = &self.study;
        while study.played() < study.games() && !study.is_stopped() && !self.is_neglected() {
            let (_turn, slice) = (turn.blocking_lock(), Instant::now());
            study.run(cores() - 1, || slice.elapsed() < SLICE)?;
        }
        Ok(())
    }

    fn is_neglected(&self) -> bool {
        lock(&self.clock).asked_after.elapsed() > NEGLECT
    }

    fn is_over(&self) -> bool {
        lock(&self.clock).ended.is_some()
    }

    /// Its results so far. Asking keeps it running.
    pub fn progress(&self) -> Progress {
        let mut clock = lock(&self.clock);
        clock.asked_after = Instant::now();
        let (until, error) = clock.ended.clone().unwrap_or((clock.asked_after, None));
        let (over, seconds) = (clock.ended.is_some(), (until - clock.began).as_secs_f64());
        drop(clock);
        Progress { id: self.id.clone(), over, games: self.study.games(), seconds, error, reports: self.study.reports() }
    }
}
