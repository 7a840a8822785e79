//! Who thinks next. People come first, and what is left is shared between tables that play themselves and the Lab.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use futures_channel::oneshot;
use parlour_core::pausing::{Pausing, advance};

use crate::{Failure, Runtime, runtime::lock};

/// More people think at once than there are cores, so that a hint does not wait for a long search to end.
const PEOPLE_TO_A_CORE: usize = 4;
/// How many milliseconds long work runs before the next has its turn. On one thread, requests wait this long.
const SLICE: u64 = 50;

/// Whom some thinking is for.
#[derive(Clone, Copy)]
pub enum Rank {
    /// Someone who is waiting for a hint, or for an opponent.
    Person,
    /// A table at which no player is waiting.
    Table,
    /// A study.
    Lab,
}

pub struct Cores {
    runtime: Arc<dyn Runtime>,
    count: usize,
    queues: Mutex<Queues>,
}

/// Each array is indexed by [`Rank`].
#[derive(Default)]
struct Queues {
    waiting: [VecDeque<oneshot::Sender<()>>; 3],
    running: [usize; 3],
    lab_is_next: bool,
}

/// A place in a queue and then on a core, which is given up however its task ends.
struct Place<'a> {
    cores: &'a Cores,
    rank: Rank,
    called: oneshot::Receiver<()>,
    running: bool,
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut queues = lock(&self.cores.queues);
        self.called.close();
        if self.running || self.called.try_recv() == Ok(Some(())) {
            queues.running[self.rank as usize] -= 1;
            self.cores.call_next(&mut queues);
        }
    }
}

impl Queues {
    /// Lets the first of a rank begin, if any is waiting.
    fn call(&mut self, rank: Rank) -> bool {
        while let Some(next) = self.waiting[rank as usize].pop_front() {
            if next.send(()).is_ok() {
                self.running[rank as usize] += 1;
                return true;
            }
        }
        false
    }
}

impl Cores {
    pub fn new(runtime: Arc<dyn Runtime>) -> Arc<Self> {
        Arc::new(Self { count: runtime.cores().max(1), runtime, queues: Mutex::default() })
    }

    /// How many may be used for others than people. One is kept free, unless it is the only one.
    pub fn spare(&self) -> usize {
        (self.count - 1).max(1)
    }

    fn call_next(&self, queues: &mut Queues) {
        while queues.running[Rank::Person as usize] < PEOPLE_TO_A_CORE * self.count && queues.call(Rank::Person) {}
        loop {
            let [people, tables, studies] = queues.running;
            if tables + studies >= self.spare() || people + tables + studies >= self.count {
                return;
            }
            let order = if queues.lab_is_next { [Rank::Lab, Rank::Table] } else { [Rank::Table, Rank::Lab] };
            let Some(called) = order.into_iter().find(|&rank| queues.call(rank)) else { return };
            queues.lab_is_next = matches!(called, Rank::Table);
        }
    }

    fn join(&self, rank: Rank) -> Place<'_> {
        let ((call, called), mut queues) = (oneshot::channel(), lock(&self.queues));
        queues.waiting[rank as usize].push_back(call);
        self.call_next(&mut queues);
        Place { cores: self, rank, called, running: false }
    }

    /// Thinks when its turn comes, away from every table and from the threads that serve requests.
    pub async fn think<T: Send + 'static>(
        &self,
        rank: Rank,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let mut place = self.join(rank);
        place.running = (&mut place.called).await.is_ok();
        self.runtime.run_blocking(move || Ok(work())).await
    }

    /// Does the Lab's long work, going to the back of the queue after each slice of it.
    pub async fn think_in_slices<T: Send + 'static>(&self, mut work: Pausing<'static, T>) -> Result<T, Failure> {
        loop {
            let runtime = Arc::clone(&self.runtime);
            let slice = move || {
                let began = runtime.now();
                while runtime.now().abs_diff(began) < SLICE {
                    if let Some(result) = advance(work.as_mut()) {
                        return Ok(result);
                    }
                }
                Err(work)
            };
            match self.think(Rank::Lab, slice).await? {
                Ok(result) => return Ok(result),
                Err(rest) => work = rest,
            }
        }
    }
}
