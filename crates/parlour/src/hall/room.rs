//! One table, held by one visitor at a time. A change is on disk before the visitor lets go, so nobody is ever
//! shown what a crash could take back.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, atomic::Ordering},
    time::{Duration, Instant},
};

use parlour_core::{
    Refusal,
    dice::Digest,
    table::{AnyTable, Change},
};
use tokio::sync::{Mutex, MutexGuard, watch};

use super::{Hall, attend::Duties, loading, now};
use crate::{
    failure::{Failure, lock},
    limits::{self, Rate},
    store::{Entry, Number, Write},
    token::{Holder, Pass},
};

/// Opening a table takes in at most this many steps after its snapshot.
const SNAPSHOT_EVERY: u64 = 128;

pub struct Room {
    pub hall: Arc<Hall>,
    pub id: String,
    pub number: Number,
    /// Empty until the table is needed, and again whenever memory might differ from the disk.
    open: Mutex<Option<Open>>,
    changed: watch::Sender<()>,
    /// Each token's listeners hold a share of its counter.
    listeners: std::sync::Mutex<Vec<(Digest, Arc<()>)>>,
    pub(super) duties: Duties,
}

pub struct Listener {
    pub changed: watch::Receiver<()>,
    _counted: Arc<()>,
}

pub(super) struct Open {
    table: Box<dyn AnyTable>,
    passes: Vec<(Pass, Rate)>,
    snapshot_at: u64,
    /// When to wake the table and whether it is over, as last stored.
    pub standing: Option<(Option<u64>, bool)>,
    used: Instant,
}

/// What a visitor changed.
#[derive(Default)]
pub struct Commit {
    pub steps: Vec<Box<str>>,
    /// The holder whose tokens stop working.
    pub revoked: Option<Holder>,
    pub passes: Vec<Pass>,
}

impl Commit {
    pub fn of(steps: impl IntoIterator<Item = Box<str>>) -> Self {
        Self { steps: steps.into_iter().collect(), ..Self::default() }
    }
}

fn standing(table: &dyn AnyTable) -> (Option<u64>, bool) {
    (if table.computers_asked().is_empty() { table.deadline() } else { Some(0) }, table.outcome().is_some())
}

fn with_rates(passes: impl IntoIterator<Item = Pass>) -> impl Iterator<Item = (Pass, Rate)> {
    passes.into_iter().map(|pass| (pass, Rate::of_link()))
}

impl Open {
    pub fn new(table: Box<dyn AnyTable>, passes: Vec<Pass>, snapshot_at: u64) -> Self {
        let standing = Some(standing(&*table));
        Self { table, passes: with_rates(passes).collect(), snapshot_at, standing, used: Instant::now() }
    }

    /// What must be written for the disk to agree with memory after `commit`.
    pub fn entry(&mut self, Commit { steps, revoked, passes }: Commit) -> Entry {
        self.passes.retain(|(pass, _)| Some(pass.holder) != revoked);
        self.passes.extend(with_rates(passes.iter().copied()));
        let mut entry = Entry { total: self.table.steps(), steps, revoked, passes, ..Entry::default() };
        if entry.total >= self.snapshot_at + SNAPSHOT_EVERY {
            self.snapshot_at = entry.total;
            entry.snapshot = Some(self.table.snapshot().into());
        }
        let standing = standing(&*self.table);
        if self.standing.replace(standing) != Some(standing) {
            entry.standing = Some((standing.0, self.table.outcome().map(|outcome| outcome.text.clone())));
        }
        entry
    }
}

impl Room {
    pub(super) fn new(hall: Arc<Hall>, id: &str, number: Number, open: Option<Open>) -> Arc<Self> {
        let changed = watch::Sender::new(());
        Arc::new(Self {
            hall,
            id: id.to_owned(),
            number,
            open: Mutex::new(open),
            changed,
            listeners: Default::default(),
            duties: Duties::default(),
        })
    }

    /// Waits for the table, loading it if need be.
    pub async fn visit(self: &Arc<Self>) -> Result<Visit<'_>, Failure> {
        let mut slot = self.open.lock().await;
        let (mut open, loaded) = match slot.take() {
            Some(open) => (open, false),
            None => (Box::pin(loading::load(&self.hall.store, self.number)).await?, true),
        };
        open.used = Instant::now();
        let visit = Visit { room: self, slot, open: Some(open) };
        if loaded {
            visit.attend();
        }
        Ok(visit)
    }

    /// Signals after each commit, unless the token has its limit of listeners.
    pub fn listen(&self, token: Digest) -> Result<Listener, Failure> {
        let mut listeners = lock(&self.listeners);
        listeners.retain(|(_, count)| Arc::strong_count(count) > 1);
        let count = listeners.iter().find(|(other, _)| *other == token).map(|(_, count)| Arc::clone(count));
        let count = count.unwrap_or_else(|| Arc::clone(&listeners.push_mut((token, Arc::default())).1));
        // The list holds one share itself.
        if Arc::strong_count(&count) > limits::LINK_SOCKETS + 1 {
            return Err(Failure::TooMany(format!("A link may be open on at most {} pages.", limits::LINK_SOCKETS)));
        }
        Ok(Listener { changed: self.changed.subscribe(), _counted: count })
    }

    /// Deletes the table for its host. It need not be one that opens.
    pub async fn delete(self: &Arc<Self>, token: Digest) -> Result<(), Failure> {
        let (mut slot, number) = (self.open.lock().await, self.number);
        let passes = self.hall.store.read(move |db| db.passes(number)).await?;
        match passes.iter().find(|pass| pass.hash == token).map(|pass| pass.holder) {
            Some(Holder::Host) => {}
            Some(_) => {
                return Err(Refusal::new(parlour_core::Fault::Forbidden, "Only the host may delete a table.").into());
            }
            None => return Err(Failure::BadToken),
        }
        *slot = None;
        self.hall.store.write(Write::Delete(number)).await?;
        self.hall.stored.fetch_sub(1, Ordering::Relaxed);
        lock(&self.hall.rooms).remove(&self.id);
        self.set_alarm(None);
        self.changed.send_replace(());
        tracing::info!(table = self.id, "table deleted");
        Ok(())
    }

    /// Lets go of a table that has been idle, and says whether the room is empty.
    pub(super) fn doze(&self, idle: Duration) -> bool {
        self.open.try_lock().is_ok_and(|mut slot| {
            slot.take_if(|open| open.used.elapsed() > idle);
            slot.is_none()
        })
    }
}

/// Sole use of a table.
pub struct Visit<'a> {
    pub room: &'a Arc<Room>,
    slot: MutexGuard<'a, Option<Open>>,
    /// Goes back into the slot at the end, unless a commit did not complete.
    open: Option<Open>,
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        *self.slot = self.open.take();
    }
}

impl Visit<'_> {
    fn open(&mut self) -> &mut Open {
        self.open.as_mut().expect("a failed commit ends its visit")
    }

    pub fn table(&self) -> &dyn AnyTable {
        &*self.open.as_ref().expect("a failed commit ends its visit").table
    }

    /// Whom a token admits.
    pub fn holder(&mut self, token: Digest) -> Option<Holder> {
        self.open().passes.iter().find(|(pass, _)| pass.hash == token).map(|(pass, _)| pass.holder)
    }

    /// How many links `holder` has.
    pub fn links(&mut self, holder: Holder) -> usize {
        self.open().passes.iter().filter(|(pass, _)| pass.holder == holder).count()
    }

    /// Counts a request against its token's allowance, and says whom the token admits.
    pub fn admit(&mut self, token: Digest) -> Result<Holder, Failure> {
        let open = self.open();
        let (pass, rate) = open.passes.iter_mut().find(|(pass, _)| pass.hash == token).ok_or(Failure::BadToken)?;
        match rate.allows(open.used) {
            true => Ok(pass.holder),
            false => Err(Failure::TooMany("This link is sending requests too fast. Wait a second.".to_owned())),
        }
    }

    /// Admits a request from a device, announcing a seat's new ones.
    pub async fn arrive(mut self, token: Digest, device: u64) -> Result<(Self, Holder), Failure> {
        if matches!(self.holder(token), None | Some(Holder::Host)) {
            // `parlour tables` may have given the host a new link behind the server's back.
            let number = self.room.number;
            let passes = self.room.hall.store.read(move |db| db.passes(number)).await?;
            if passes.iter().any(|pass| self.holder(pass.hash).is_none()) {
                self.open().passes = with_rates(passes).collect();
                self.room.changed.send_replace(());
            }
        }
        let holder = self.admit(token)?;
        match holder {
            Holder::Seat(seat) if self.table().outcome().is_none() && !self.table().knows_device(seat, device) => {
                let opened =
                    |table: &mut dyn AnyTable| Ok(Commit::of([table.change(Change::Opened(seat, device), now())?]));
                Ok((self.commit(opened).await?, holder))
            }
            _ => Ok((self, holder)),
        }
    }

    /// Changes the table, stores the change, and only then tells its listeners. After a panic or a failed write
    /// the table is dropped, and the next visitor loads it from the disk.
    pub async fn commit(
        mut self,
        change: impl FnOnce(&mut dyn AnyTable) -> Result<Commit, Refusal>,
    ) -> Result<Self, Failure> {
        if self.table().steps() >= limits::STEPS {
            return Err(Failure::TooMany(format!("This table has reached its limit of {} actions.", limits::STEPS)));
        }
        let mut open = self.open.take().ok_or(Failure::Bug)?;
        let changed = catch_unwind(AssertUnwindSafe(|| change(&mut *open.table).map(|commit| open.entry(commit))));
        match changed.map_err(|_| Failure::Bug)? {
            Ok(entry) if entry.steps.is_empty() && entry.passes.is_empty() => self.open = Some(open),
            Ok(entry) => {
                self.room.hall.store.write(Write::Append(self.room.number, entry)).await?;
                self.open = Some(open);
                self.room.changed.send_replace(());
                self.attend();
                self.announce();
            }
            Err(refusal) => {
                self.open = Some(open);
                return Err(refusal.into());
            }
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::{
        scenario::Options,
        table::{Setup, Viewer},
    };

    use super::*;
    use crate::{
        hall::{Founding, Tokens},
        shelf::Shelf,
        store::Store,
        token,
    };

    async fn battle(folder: &tempfile::TempDir) -> (Arc<Room>, Tokens) {
        let hall = Hall::open(Store::open(folder.path()).unwrap(), None, None).await.unwrap();
        let scenario = Shelf::built_in().text("nutcracker").unwrap().to_owned();
        let founding = Founding::begin(scenario, Options::default(), Setup::default(), None).unwrap();
        let tokens = hall.found(founding).await.unwrap();
        (hall.room(&tokens.id).await.unwrap(), tokens)
    }

    #[tokio::test]
    async fn a_link_that_spends_its_burst_is_told_to_wait_and_others_are_not() {
        let folder = tempfile::tempdir().unwrap();
        let (room, tokens) = battle(&folder).await;
        let (mut visit, greedy) = (room.visit().await.unwrap(), token::hash(&tokens.watch));
        assert_eq!((0..30_000).take_while(|_| visit.admit(greedy).is_ok()).count(), 25_000);
        assert!(matches!(visit.admit(greedy), Err(Failure::TooMany(_))));
        assert!(visit.admit(token::hash(&tokens.host)).is_ok());
    }

    #[tokio::test]
    async fn a_panic_in_mid_change_leaves_the_table_as_it_is_on_disk() {
        let folder = tempfile::tempdir().unwrap();
        let (room, _) = battle(&folder).await;
        let before = room.visit().await.unwrap().table().page(Viewer::Public);

        let half_done = |table: &mut dyn AnyTable| {
            table.change(Change::Reissued(0), 0)?;
            panic!("a fault in the rules")
        };
        assert!(matches!(room.visit().await.unwrap().commit(half_done).await, Err(Failure::Bug)));
        assert_eq!(room.visit().await.unwrap().table().page(Viewer::Public), before);
    }
}
