//! The tables in play. Each has a slot, which loads it on demand and lets it go when it is idle.

mod guard;
mod loading;
mod open;
mod slot;
mod unsaved;

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

pub(crate) use guard::TableGuard;
use open::OpenTable;
pub(crate) use open::{Commit, plays_itself};
use parlour_core::{FORMAT, dice::Digest, table::Viewer};
pub(crate) use slot::{Listener, Observer, Slot};
pub use unsaved::UnsavedTable;
pub(crate) use unsaved::{SavedGame, Source};

use crate::{
    Failure, Platform,
    access::{Holder, Pass},
    limits::{self, Rate},
    people::Roster,
    runtime::lock,
    store::{NewTable, Number, Origin, Write},
};

pub(crate) struct Tables {
    platform: Arc<Platform>,
    observer: Arc<dyn Observer>,
    slots: Mutex<HashMap<String, Arc<Slot>>>,
    stored: AtomicU64,
    making: Mutex<Rate>,
}

/// The tokens of a new table. They are never seen again.
pub(crate) struct Tokens {
    pub id: String,
    pub host: String,
    pub watch: String,
    /// None for a computer's seat.
    pub seats: Vec<Option<String>>,
}

impl Tables {
    pub async fn open(platform: Arc<Platform>, observer: Box<dyn Observer>) -> Result<Arc<Self>, Failure> {
        let (stored, making) = (platform.store.count().await?.into(), Mutex::new(Rate::of_new_tables()));
        Ok(Arc::new(Self { platform, observer: observer.into(), slots: Mutex::default(), stored, making }))
    }

    /// The slot of a stored table, made if need be.
    pub fn enter(&self, id: &str, number: Number, open: Option<OpenTable>) -> Arc<Slot> {
        let made = || Slot::new(Arc::clone(&self.platform), Arc::clone(&self.observer), id, number, open);
        Arc::clone(lock(&self.slots).entry(id.to_owned()).or_insert_with(made))
    }

    /// The slot of the table with this id.
    pub async fn find(&self, id: &str) -> Result<Arc<Slot>, Failure> {
        if let Some(slot) = self.known(id) {
            return Ok(slot);
        }
        Ok(self.enter(id, self.platform.store.number(id).await?, None))
    }

    /// The slot of the table with this id, if it has one.
    pub fn known(&self, id: &str) -> Option<Arc<Slot>> {
        lock(&self.slots).get(id).cloned()
    }

    /// Checks that there is room for another table, before the work of making it.
    pub async fn check_room(&self) -> Result<(), Failure> {
        let is_full = || self.stored.load(Ordering::Relaxed) >= limits::TABLES;
        if is_full() {
            // Another program may have deleted some.
            self.stored.store(self.platform.store.count().await?, Ordering::Relaxed);
        }
        if is_full() {
            return Err(Failure::TooMany(format!("This server holds its limit of {} tables.", limits::TABLES)));
        }
        match lock(&self.making).allows(self.platform.runtime.now()) {
            true => Ok(()),
            false => Err(Failure::TooMany("Tables are being made too fast. Wait a second.".to_owned())),
        }
    }

    /// Stores a new table and issues its tokens. A finished one gets none for its seats.
    pub async fn add(&self, unsaved: UnsavedTable, roster: Option<Roster>) -> Result<Tokens, Failure> {
        let (runtime, info) = (&self.platform.runtime, unsaved.table.info(Viewer::Public));
        let mut passes = Vec::new();
        let mut issue = |holder| {
            let (token, pass) = Pass::issue(holder, runtime.random());
            passes.push(pass);
            token
        };
        let seats = info.seats.iter().enumerate().filter(|_| unsaved.table.outcome().is_none());
        let seats = seats.map(|(n, seat)| seat.computer.is_none().then(|| issue(Holder::Seat(n)))).collect();
        let (host, watch) = (issue(Holder::Host), issue(Holder::Watcher));
        Ok(Tokens { id: self.store(unsaved, passes, roster).await?, host, watch, seats })
    }

    /// Stores a new table with these passes and people, and gives its id.
    pub async fn store(
        &self,
        UnsavedTable { table, source, steps, log_parts, .. }: UnsavedTable,
        passes: Vec<Pass>,
        roster: Option<Roster>,
    ) -> Result<String, Failure> {
        let (runtime, info) = (&self.platform.runtime, table.info(Viewer::Public));
        let id = hex::encode(runtime.random::<8>());
        let origin = Origin {
            format: FORMAT,
            options: serde_json::to_string(&source.options).map_err(|_| Failure::Bug)?,
            setup: serde_json::to_string(&source.setup).map_err(|_| Failure::Bug)?,
            scenario: source.scenario,
        };
        let new = NewTable { id: id.clone(), game: info.game, title: info.title, created: runtime.now(), origin };
        let mut open = OpenTable::unsaved(table);
        if let Some(roster) = roster {
            open.people.roster = Arc::new(roster);
        }
        let entry = open.entry(Commit { steps, passes, log_parts, ..Commit::default() }, &self.platform);
        let number = self.platform.store.write(Write::Create(Box::new(new), entry)).await?;
        self.stored.fetch_add(1, Ordering::Relaxed);
        tracing::info!(table = id, game = info.game, "table made");
        let slot = self.enter(&id, number, Some(open));
        slot.watch(runtime.now());
        self.observer.opened(&slot.lock().await?);
        Ok(id)
    }

    /// Deletes a table for its host. It need not be one that opens.
    pub async fn delete(&self, slot: &Arc<Slot>, token: Digest) -> Result<(), Failure> {
        slot.delete(token).await?;
        self.forget(slot, "table deleted");
        Ok(())
    }

    /// Deletes a table that nobody has opened from this day on, and says whether it was one.
    pub async fn expire(&self, slot: &Slot, day: u64) -> Result<bool, Failure> {
        let expired = slot.expire(day).await?;
        if expired {
            self.forget(slot, "table expired");
        }
        Ok(expired)
    }

    /// Closes the tables that another program has deleted.
    pub async fn forget_deleted(&self) -> Result<(), Failure> {
        let slots = self.slots_that(Slot::is_in_use);
        let numbers = slots.iter().map(|slot| slot.number).collect();
        let deleted = self.platform.store.deleted(numbers).await?;
        for slot in slots {
            if deleted.contains(&slot.number) {
                slot.unload().await;
                self.forget(&slot, "table found deleted");
            }
        }
        Ok(())
    }

    fn forget(&self, slot: &Slot, why: &str) {
        // Another host on the same store may have made it, uncounted.
        self.stored.update(Ordering::Relaxed, Ordering::Relaxed, |stored| stored.saturating_sub(1));
        lock(&self.slots).remove(&slot.id);
        tracing::info!(table = slot.id, "{why}");
    }

    /// The tables that someone is watching.
    pub fn watched(&self) -> Vec<Arc<Slot>> {
        self.slots_that(Slot::is_watched)
    }

    fn slots_that(&self, are: fn(&Slot) -> bool) -> Vec<Arc<Slot>> {
        lock(&self.slots).values().filter(|slot| are(slot)).cloned().collect()
    }

    /// Lets go of the tables that have not been used for a `usual` time, or a shorter one if they are `finished` and left.
    pub fn unload_idle(&self, usual: Duration, finished: Duration) {
        let now = self.platform.runtime.now();
        lock(&self.slots).retain(|_, slot| {
            let is_idle = |open: &OpenTable| {
                let is_done = open.table.outcome().is_some() && !slot.has_listeners();
                Duration::from_millis(now.saturating_sub(open.used)) >= if is_done { finished } else { usual }
            };
            !slot.unload_if(is_idle) || Arc::strong_count(slot) > 1
        });
    }
}
