//! Going back through a table's steps, in a bounded share of memory and time.
//!
//! A request folds a few steps at a time, goes no further than it needs to, and leaves copies of the table along the
//! way. Later ones start from the nearest copy. Only so many requests work at once, and addresses take turns.

use std::sync::{Arc, Mutex, Weak};

use parlour_core::table::{AnyTable, Damage};

use crate::{
    Failure, Host,
    cores::Rank,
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

/// A table after so many of its stored steps. It may have taken fewer, since a screen leaves some out.
struct Place {
    steps: u64,
    table: Box<dyn AnyTable>,
}

impl Place {
    fn fork(&self) -> Result<Self, Damage> {
        Ok(Self { steps: self.steps, table: self.table.fork()? })
    }
}

struct Bookmarks {
    /// The opening, the first step, each multiple of the spacing and the furthest step.
    places: Vec<Place>,
    spacing: u64,
}

impl Bookmarks {
    /// Keeps a copy of a place if it is the furthest yet, and says whether it was.
    fn extend(&mut self, place: &Place) -> Result<bool, Damage> {
        if self.places.last().is_some_and(|last| last.steps >= place.steps) {
            return Ok(false);
        }
        self.spacing <<= u32::from(self.places.len() >= BOOKMARKS);
        self.places.retain(|it| it.steps <= 1 || it.steps.is_multiple_of(self.spacing));
        self.places.push(place.fork()?);
        Ok(true)
    }

    /// A copy of the last that is `early` enough, or else of the opening.
    fn nearest(&self, early: impl FnMut(&Place) -> bool) -> Result<Place, Damage> {
        self.places[self.places.partition_point(early).saturating_sub(1)].fork()
    }
}

/// One table through one screen.
struct Trail {
    slot: Weak<Slot>,
    number: Number,
    screen: Screen,
    /// The table before its first step.
    opening: Box<dyn AnyTable>,
    bookmarks: Mutex<Bookmarks>,
}

#[derive(Default)]
pub struct Pasts {
    /// The most recently used last.
    trails: Mutex<Vec<Arc<Trail>>>,
}

impl Pasts {
    /// Lets go of the bookmarks of tables that have left memory, or of `all`.
    pub fn forget(&self, all: bool) {
        lock(&self.trails).retain(|it| !all && it.slot.strong_count() > 0);
    }
}

/// A table's past up to some moment, as one caller may have it. It does not hold the table.
#[derive(Clone)]
pub struct Past {
    host: Arc<Host>,
    trail: Arc<Trail>,
    /// Whose turns it takes.
    address: String,
    steps: u64,
}

/// What gathers something from a table on its way through the steps.
pub trait Reader: Send + 'static {
    /// What it gathers.
    type Found: Send + 'static;
    /// Has the table absorb a step, and says whether it wants the next.
    fn read(&mut self, table: &mut dyn AnyTable, step: &str) -> Result<bool, Damage>;
    /// What it has gathered, with the table as it left it.
    fn finish(self, table: Box<dyn AnyTable>) -> Result<Self::Found, Failure>;
}

/// Wants only the table.
struct Folding;

impl Reader for Folding {
    type Found = Box<dyn AnyTable>;

    fn read(&mut self, table: &mut dyn AnyTable, step: &str) -> Result<bool, Damage> {
        table.absorb_stored(step).map(|()| true)
    }

    fn finish(self, table: Box<dyn AnyTable>) -> Result<Self::Found, Failure> {
        Ok(table)
    }
}

impl Past {
    pub fn of(host: &Arc<Host>, guard: &TableGuard<'_>, screen: Screen) -> Result<Self, Failure> {
        let (mut trails, slot) = (lock(&host.pasts.trails), Arc::downgrade(guard.slot));
        let trail = match trails.iter().position(|it| it.slot.ptr_eq(&slot) && it.screen.is(&screen)) {
            Some(n) => trails.remove(n),
            None => {
                let opening = guard.table().rewound()?;
                let bookmarks = Bookmarks { places: vec![Place { steps: 0, table: opening.fork()? }], spacing: SLICE };
                Arc::new(Trail { slot, number: guard.slot.number, screen, opening, bookmarks: bookmarks.into() })
            }
        };
        trails.push(Arc::clone(&trail));
        if trails.len() > KEPT {
            trails.remove(0);
        }
        let address = host.scheduler.visitor(guard.slot);
        Ok(Self { host: Arc::clone(host), trail, address, steps: guard.table().steps() })
    }

    /// The table as it now stands.
    pub async fn table(&self) -> Result<Box<dyn AnyTable>, Failure> {
        self.read(|_| true, |_| Folding).await
    }

    /// The table after its first step.
    pub async fn begun(&self) -> Result<Box<dyn AnyTable>, Failure> {
        Self { steps: 1, ..self.clone() }.table().await
    }

    /// Has a reader `start` from a table that is `early` enough for it, and take steps for as long as it wants them.
    /// All that it gathers is gathered in one turn.
    pub async fn read<R: Reader>(
        &self,
        early: impl Fn(&dyn AnyTable) -> bool,
        start: impl Fn(&dyn AnyTable) -> R,
    ) -> Result<R::Found, Failure> {
        let early = |place: &Place| place.steps <= self.steps && early(&*place.table);
        'turns: loop {
            let _turn = self.host.scheduler.cores.turn(Rank::Past, &self.address).await;
            let mut place = lock(&self.trail.bookmarks).nearest(early)?;
            let (mut reader, mut more) = (start(&*place.table), true);
            while more && place.steps < self.steps {
                (place, reader, more) = self.slice(place, reader).await?;
                if more && lock(&self.trail.bookmarks).extend(&place)? && early(&place) {
                    // Nothing is lost by starting again from here, so others may go first.
                    continue 'turns;
                }
            }
            return self.host.work(move |_| reader.finish(place.table)).await;
        }
    }

    /// Reads up to the next place where there could be a bookmark, and says whether the reader wanted more than that.
    async fn slice<R: Reader>(&self, mut place: Place, mut reader: R) -> Result<(Place, R, bool), Failure> {
        let (trail, first) = (Arc::clone(&self.trail), place.steps);
        let count = if first == 0 { 1 } else { (SLICE - first % SLICE).min(self.steps - first) };
        let steps = self.host.platform.store.some_steps(trail.number, first, count).await?;
        let read = self.host.work(move |_| {
            let mut more = !steps.is_empty();
            place.steps += steps.len() as u64;
            for step in trail.screen.apply(&*trail.opening, first, steps, false)? {
                more = more && reader.read(&mut *place.table, &step)?;
            }
            Ok((place, reader, more))
        });
        read.await
    }
}
