//! Who thinks next. People come first, and what is left is shared between tables that play themselves and the Lab.
//! Within each rank, addresses take turns, so one visitor with many tables or requests counts as one.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use futures_channel::oneshot;
use parlour_core::pausing::{Pausing, advance};

use crate::{Failure, Runtime, runtime::lock};

/// More people think at once than there are cores, so that a hint does not wait for a long search to end.
const PEOPLE: Share = Share { all: 4, each: 3 };
/// Reading a file can take a hundred times its size in memory.
const REQUESTS: Share = Share { all: 2, each: 1 };
/// How many milliseconds long work runs before the next has its turn. On one thread, requests wait this long.
const SLICE: u64 = 50;

/// How many of a rank run at once on each core: in all, and for one address.
struct Share {
    all: usize,
    each: usize,
}

/// Whom some thinking is for.
#[derive(Clone, Copy)]
pub enum Rank {
    /// Someone who is waiting for a hint, or for an opponent.
    Person,
    /// Any other slow request, such as a preview or the checking of a file.
    Request,
    /// A table at which no player is waiting.
    Table,
    /// A study.
    Lab,
    /// Going back through a table's steps. It gets half of the cores.
    Past,
}

pub struct Cores {
    runtime: Arc<dyn Runtime>,
    count: usize,
    queues: Mutex<Queues>,
}

#[derive(Default)]
struct Queues {
    /// By [`Rank`].
    ranks: [Queue; 5],
    lab_is_next: bool,
}

#[derive(Default)]
struct Queue {
    /// Each address that is waiting, with its calls. One goes to the back when it has had a turn.
    waiting: VecDeque<(String, VecDeque<oneshot::Sender<()>>)>,
    /// The address of each that has begun.
    running: Vec<String>,
}

/// A place in a queue and then on a core, which is given up however its task ends.
pub struct Ticket<'a> {
    cores: &'a Cores,
    rank: Rank,
    address: &'a str,
    called: oneshot::Receiver<()>,
    running: bool,
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        let mut queues = lock(&self.cores.queues);
        self.called.close();
        if self.running || self.called.try_recv() == Ok(Some(())) {
            let running = &mut queues.ranks[self.rank as usize].running;
            running.iter().position(|it| it == self.address).map(|own| running.swap_remove(own));
            self.cores.call_next(&mut queues);
        }
    }
}

impl Queue {
    fn join(&mut self, address: &str, call: oneshot::Sender<()>) {
        match self.waiting.iter_mut().find(|(other, _)| other == address) {
            Some((_, calls)) => calls.push_back(call),
            None => self.waiting.push_back((address.to_owned(), [call].into())),
        }
    }

    /// Lets the next begin whose address has fewer than `each` running, if there is one.
    fn call(&mut self, each: usize) -> bool {
        loop {
            let has_room = |address: &String| self.running.iter().filter(|&it| it == address).count() < each;
            let next = self.waiting.iter().position(|(address, _)| has_room(address));
            let Some((address, mut calls)) = next.and_then(|next| self.waiting.remove(next)) else { return false };
            let called = calls.pop_front().is_some_and(|call| call.send(()).is_ok());
            self.running.extend(called.then(|| address.clone()));
            self.waiting.extend((!calls.is_empty()).then_some((address, calls)));
            if called {
                return true;
            }
        }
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
        for (rank, Share { all, each }) in [(Rank::Person, PEOPLE), (Rank::Request, REQUESTS)] {
            let queue = &mut queues.ranks[rank as usize];
            while queue.running.len() < all * self.count && queue.call(each * self.count) {}
        }
        let pasts = &mut queues.ranks[Rank::Past as usize];
        while pasts.running.len() < (self.count / 2).max(1) && pasts.call(usize::MAX) {}
        loop {
            let [people, _, tables, studies, _] = queues.ranks.each_ref().map(|queue| queue.running.len());
            if tables + studies >= self.spare() || people + tables + studies >= self.count {
                return;
            }
            let order = if queues.lab_is_next { [Rank::Lab, Rank::Table] } else { [Rank::Table, Rank::Lab] };
            let Some(called) = order.into_iter().find(|&rank| queues.ranks[rank as usize].call(usize::MAX)) else {
                return;
            };
            queues.lab_is_next = matches!(called, Rank::Table);
        }
    }

    /// Waits for a turn, which lasts as long as its ticket. Whoever has one must not wait for a table.
    pub async fn turn<'a>(&'a self, rank: Rank, address: &'a str) -> Ticket<'a> {
        let (call, called) = oneshot::channel();
        let mut ticket = Ticket { cores: self, rank, address, called, running: false };
        {
            let mut queues = lock(&self.queues);
            queues.ranks[rank as usize].join(address, call);
            self.call_next(&mut queues);
        }
        ticket.running = (&mut ticket.called).await.is_ok();
        ticket
    }

    /// Thinks when its turn comes, away from every table and from the threads that serve requests.
    pub async fn think<T: Send + 'static>(
        &self,
        rank: Rank,
        address: &str,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let _turn = self.turn(rank, address).await;
        self.runtime.run_blocking(move || Ok(work())).await
    }

    /// Does the Lab's long work, going to the back of the queue after each slice of it.
    pub async fn think_in_slices<T: Send + 'static>(
        &self,
        address: &str,
        mut work: Pausing<'static, T>,
    ) -> Result<T, Failure> {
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
            match self.think(Rank::Lab, address, slice).await? {
                Ok(result) => return Ok(result),
                Err(rest) => work = rest,
            }
        }
    }
}
