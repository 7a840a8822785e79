//! Going back through a table's steps, in a bounded share of memory and time.
//!
//! The first request for a table's past folds it once, a few steps at a time, and keeps copies of the table along the
//! way. Later ones start from the nearest copy. Only so many requests work at once, and the rest wait their turn.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, Weak},
};

use async_lock::{Semaphore, SemaphoreGuard};
use parlour_core::table::{AnyTable, Damage};

use crate::{
    Failure, Host,
    people::Screen,
    runtime::lock,
    store::Number,
    tables::{Slot, TableGuard},
};

/// The steps that are read at once, and between bookmarks until there are too many.
const SLICE: u64 = 32;
/// The bookmarks of one table.
const BOOKMARKS: usize = 128;
/// The tables, or screens on them, whose bookmarks are kept.
const KEPT: usize = 8;

/// A table after so many of its stored steps.
#[derive(Clone)]
pub struct Bookmark {
    steps: u64,
    pub table: Arc<dyn AnyTable>,
}

/// One table through one screen.
struct Trail {
    slot: Weak<Slot>,
    number: Number,
    screen: Screen,
    /// The table before its first step.
    opening: Arc<dyn AnyTable>,
    /// The opening, the first step, each multiple of the spacing and the furthest step; and that spacing.
    bookmarks: async_lock::Mutex<(Vec<Bookmark>, u64)>,
}

pub struct Pasts {
    turns: Semaphore,
    /// The most recently used last.
    trails: Mutex<Vec<Arc<Trail>>>,
}

impl Pasts {
    /// They get half of the cores.
    pub fn new(cores: usize) -> Self {
        Self { turns: Semaphore::new((cores / 2).max(1)), trails: Mutex::default() }
    }

    /// Lets go of the bookmarks of tables that have left memory, or of `all`.
    pub fn forget(&self, all: bool) {
        lock(&self.trails).retain(|it| !all && it.slot.strong_count() > 0);
    }

    /// Waits for a turn at reading steps. Whoever has one must not wait for a table.
    pub async fn turn(&self) -> SemaphoreGuard<'_> {
        self.turns.acquire().await
    }
}

/// A table's past up to some moment, as one caller may have it. It does not hold the table.
pub struct Past {
    host: Arc<Host>,
    trail: Arc<Trail>,
    steps: u64,
}

/// A table on its way through the stored steps.
struct Place {
    table: Box<dyn AnyTable>,
    steps: u64,
    /// Those that come next, if the store gave more than it was asked for.
    ahead: VecDeque<String>,
}

impl Place {
    fn at(bookmark: &Bookmark) -> Result<Self, Damage> {
        Ok(Self { table: bookmark.table.fork()?, steps: bookmark.steps, ahead: VecDeque::new() })
    }
}

/// Absorbs a step into a table, and says whether it wants the next.
pub type Reader<T> = fn(&mut T, &mut dyn AnyTable, &str) -> Result<bool, Damage>;

impl Past {
    pub fn of(host: &Arc<Host>, guard: &TableGuard<'_>, screen: Screen) -> Result<Self, Failure> {
        let (mut trails, slot) = (lock(&host.pasts.trails), Arc::downgrade(guard.slot));
        let trail = match trails.iter().position(|it| it.slot.ptr_eq(&slot) && it.screen.is(&screen)) {
            Some(n) => trails.remove(n),
            None => {
                let opening: Arc<dyn AnyTable> = guard.table().rewound()?.into();
                let bookmarks = (vec![Bookmark { steps: 0, table: Arc::clone(&opening) }], SLICE).into();
                Arc::new(Trail { slot, number: guard.slot.number, screen, opening, bookmarks })
            }
        };
        trails.push(Arc::clone(&trail));
        if trails.len() > KEPT {
            trails.remove(0);
        }
        Ok(Self { host: Arc::clone(host), trail, steps: guard.table().steps() })
    }

    /// The opening, the first step, some later ones, and the table as it now stands.
    pub async fn bookmarks(&mut self) -> Result<Vec<Bookmark>, Failure> {
        let mut held = self.trail.bookmarks.lock().await;
        let (bookmarks, spacing) = &mut *held;
        let (mut place, mut more) = (Place::at(bookmarks.last().ok_or(Failure::Bug)?)?, true);
        while more && place.steps < self.steps {
            // Others take the turn while the store is awaited.
            self.fetch(&mut place).await?;
            let _turn = self.host.pasts.turn().await;
            (place, (), more) =
                self.slice(place, (), |(), table, step| table.absorb_stored(step).map(|()| true)).await?;
            *spacing <<= u32::from(bookmarks.len() >= BOOKMARKS);
            bookmarks.retain(|it| it.steps <= 1 || it.steps.is_multiple_of(*spacing));
            bookmarks.push(Bookmark { steps: place.steps, table: place.table.fork()?.into() });
        }
        // A later request may have gone further.
        self.steps = place.steps;
        Ok(bookmarks.clone())
    }

    /// The table as it now stands.
    pub async fn table(mut self) -> Result<Box<dyn AnyTable>, Failure> {
        Ok(self.bookmarks().await?.last().ok_or(Failure::Bug)?.table.fork()?)
    }

    /// Has `reader` take the steps after a bookmark for as long as it wants them, and then `finish`es, all in one turn.
    pub async fn read<T: Send + 'static, R: Send + 'static>(
        &self,
        from: &Bookmark,
        mut state: T,
        reader: Reader<T>,
        finish: fn(T) -> Result<R, Failure>,
    ) -> Result<R, Failure> {
        let _turn = self.host.pasts.turn().await;
        let (mut place, mut more) = (Place::at(from)?, true);
        while more && place.steps < self.steps {
            self.fetch(&mut place).await?;
            (place, state, more) = self.slice(place, state, reader).await?;
        }
        self.host.work(move |_| finish(state)).await
    }

    /// How far it is to the next place where there could be a bookmark.
    fn stride(&self, place: &Place) -> u64 {
        if place.steps == 0 { 1 } else { (SLICE - place.steps % SLICE).min(self.steps - place.steps) }
    }

    async fn fetch(&self, place: &mut Place) -> Result<(), Failure> {
        if place.ahead.is_empty() {
            let steps = self.host.platform.store.some_steps(self.trail.number, place.steps, self.stride(place));
            place.ahead = steps.await?.into();
        }
        Ok(())
    }

    /// Reads one stride of the steps that have been fetched, and says whether to go further.
    async fn slice<T: Send + 'static>(
        &self,
        mut place: Place,
        mut state: T,
        reader: Reader<T>,
    ) -> Result<(Place, T, bool), Failure> {
        let (trail, first) = (Arc::clone(&self.trail), place.steps);
        let count = self.stride(&place);
        let read = self.host.work(move |_| {
            let steps: Vec<String> = place.ahead.drain(..place.ahead.len().min(count as usize)).collect();
            let mut more = !steps.is_empty();
            place.steps += steps.len() as u64;
            for step in trail.screen.apply(&*trail.opening, first, steps, false)? {
                more = more && reader(&mut state, &mut *place.table, &step)?;
            }
            Ok((place, state, more))
        });
        read.await
    }
}
