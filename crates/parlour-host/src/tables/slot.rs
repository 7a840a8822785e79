//! One table's lock, and those who listen for its changes.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicU64, Ordering::SeqCst},
};

use event_listener::Event;
use parlour_core::dice::Digest;

use super::{OpenTable, TableGuard, loading};
use crate::{
    Failure, Platform,
    access::Keyring,
    limits,
    runtime::lock,
    store::{Number, Write, day},
};

/// A table counts as watched for this many milliseconds after a request, so that a program may poll it.
const ATTENTION: u64 = 60_000;

/// Is shown each table, still locked, whenever it may need something done.
pub trait Observer: Send + Sync {
    /// It has been made or loaded, has changed with no step, or is watched again.
    fn opened(&self, guard: &TableGuard<'_>);
    /// A step has been stored.
    fn changed(&self, guard: &TableGuard<'_>);
}

pub struct Slot {
    pub id: String,
    pub number: Number,
    pub(super) platform: Arc<Platform>,
    pub(super) observer: Arc<dyn Observer>,
    /// Empty until the table is needed, and again whenever memory might differ from the store.
    open: async_lock::Mutex<Option<Box<OpenTable>>>,
    signals: AtomicU64,
    signalled: Event,
    /// Each token's listeners hold a share of its counter.
    listeners: Mutex<Vec<(Digest, Arc<()>)>>,
    /// When it stops counting as watched, unless it has a listener.
    watched_until: AtomicU64,
    /// The last day on which the store is known to have it as opened.
    visited: AtomicU64,
    /// Held during a hint, so that no table can fill the queue with them.
    pub hinting: async_lock::Mutex<()>,
}

impl Slot {
    pub(super) fn new(
        platform: Arc<Platform>,
        observer: Arc<dyn Observer>,
        id: &str,
        number: Number,
        open: Option<OpenTable>,
    ) -> Arc<Self> {
        let (id, open, signals, signalled) =
            (id.to_owned(), open.map(Box::new).into(), AtomicU64::new(1), Event::new());
        let (listeners, watched_until, visited, hinting) = Default::default();
        Arc::new(Self {
            id,
            number,
            platform,
            observer,
            open,
            signals,
            signalled,
            listeners,
            watched_until,
            visited,
            hinting,
        })
    }

    /// Whether anyone has it open, or has lately made a request of it.
    pub fn is_watched(&self) -> bool {
        self.watched_until.load(SeqCst) > self.platform.runtime.now() || self.has_listeners()
    }

    pub(super) fn has_listeners(&self) -> bool {
        lock(&self.listeners).iter().any(|(_, count)| Arc::strong_count(count) > 1)
    }

    /// Counts a request as watching, and says whether the last was too long ago to count.
    pub(super) fn watch(&self, now: u64) -> bool {
        self.watched_until.swap(now + ATTENTION, SeqCst) <= now
    }

    /// Tells the store that it has been opened today, unless that is known.
    pub async fn note_visit(&self) -> Result<(), Failure> {
        let today = day(self.platform.runtime.now());
        if self.visited.load(SeqCst) < today {
            self.platform.store.note_visit(self.number, today).await?;
            self.visited.store(today, SeqCst);
        }
        Ok(())
    }

    /// Whether anything of it can be seen without asking the store.
    pub(super) fn is_in_use(&self) -> bool {
        self.open.try_lock().is_none_or(|place| place.is_some()) || self.has_listeners()
    }

    /// Waits for the table, loading it if need be.
    pub async fn lock(self: &Arc<Self>) -> Result<TableGuard<'_>, Failure> {
        let mut place = self.open.lock().await;
        let (mut open, loaded) = match place.take() {
            Some(open) => (open, false),
            None => (Box::new(Box::pin(loading::load(&self.platform, self.number)).await?), true),
        };
        open.used = self.platform.runtime.now();
        let guard = TableGuard::new(self, place, open);
        if loaded {
            self.observer.opened(&guard);
        }
        Ok(guard)
    }

    /// Listens for commits, unless the token has its limit of listeners. The first signal comes at once. The coming and
    /// going of one who is `seen` is a signal to the others.
    pub fn listen(self: &Arc<Self>, token: Digest, seen: bool) -> Result<Listener, Failure> {
        let mut listeners = lock(&self.listeners);
        listeners.retain(|(_, count)| Arc::strong_count(count) > 1);
        let count = listeners.iter().find(|(other, _)| *other == token).map(|(_, count)| Arc::clone(count));
        let count = count.unwrap_or_else(|| Arc::clone(&listeners.push_mut((token, Arc::default())).1));
        // The list holds one share itself.
        if Arc::strong_count(&count) > limits::LINK_SOCKETS + 1 {
            return Err(Failure::TooMany(format!("A link may be open on at most {} pages.", limits::LINK_SOCKETS)));
        }
        if seen {
            self.signal();
        }
        Ok(Listener { slot: Arc::clone(self), heard: 0, counted: Some(count), seen })
    }

    /// The tokens that have a listener.
    pub(super) fn listening(&self) -> Vec<Digest> {
        let listeners = lock(&self.listeners);
        listeners.iter().filter(|(_, count)| Arc::strong_count(count) > 1).map(|&(token, _)| token).collect()
    }

    pub(super) fn signal(&self) {
        self.signals.fetch_add(1, SeqCst);
        self.signalled.notify(usize::MAX);
    }

    pub(super) async fn delete(&self, token: Digest) -> Result<(), Failure> {
        let (mut place, store) = (self.open.lock().await, &self.platform.store);
        Keyring::of(&store.passes(self.number).await?).holder(token).ok_or(Failure::BadToken)?.check_delete()?;
        self.erase(&mut place).await
    }

    /// Deletes it, unless someone has come since the store found it unopened from this day on.
    pub(super) async fn expire(&self, day: u64) -> Result<bool, Failure> {
        let mut place = self.open.lock().await;
        if self.visited.load(SeqCst) >= day || self.is_watched() {
            return Ok(false);
        }
        self.erase(&mut place).await.map(|()| true)
    }

    async fn erase(&self, place: &mut Option<Box<OpenTable>>) -> Result<(), Failure> {
        *place = None;
        self.platform.store.write(Write::Delete(self.number)).await?;
        self.signal();
        Ok(())
    }

    /// Lets go of the table, and has its listeners load it again.
    pub async fn unload(&self) {
        *self.open.lock().await = None;
        self.signal();
    }

    /// Lets go of a table that `is_idle`, and says whether the slot is empty.
    pub(super) fn unload_if(&self, is_idle: impl FnOnce(&OpenTable) -> bool) -> bool {
        self.open.try_lock().is_some_and(|mut place| {
            place.take_if(|open| is_idle(open));
            place.is_none()
        })
    }
}

pub struct Listener {
    slot: Arc<Slot>,
    heard: u64,
    counted: Option<Arc<()>>,
    seen: bool,
}

impl Drop for Listener {
    fn drop(&mut self) {
        if self.counted.take().is_some() && self.seen {
            self.slot.signal();
        }
    }
}

impl Listener {
    /// Completes when there has been a signal since the last that was heard. It may be cancelled.
    pub async fn changed(&mut self) {
        loop {
            let next = self.slot.signalled.listen();
            if self.catch_up() {
                return;
            }
            next.await;
        }
    }

    /// Has [`changed`](Self::changed) complete at once, since there is more to send.
    pub fn fall_behind(&mut self) {
        self.heard = 0;
    }

    /// Counts every signal so far as heard, and says whether any was new.
    pub fn catch_up(&mut self) -> bool {
        let signals = self.slot.signals.load(SeqCst);
        std::mem::replace(&mut self.heard, signals) != signals
    }
}
