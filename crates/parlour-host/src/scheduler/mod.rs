//! What a table does with nobody at it: computer seats play, deadlines pass, and notices go out.

mod computers;
mod consult;
mod deadlines;
mod post;

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex},
    time::Duration,
};

use async_lock::Semaphore;
use parlour_core::table::Viewer;

use crate::{
    Notice, Platform,
    cores::Cores,
    runtime::lock,
    store::Number,
    tables::{Observer, Slot, TableGuard},
};

/// The pause before trying again after a failure, such as a full disk.
const RETRY: Duration = Duration::from_secs(10);

pub struct Scheduler {
    platform: Arc<Platform>,
    pub cores: Arc<Cores>,
    alarms: Mutex<HashMap<Number, deadlines::Alarm>>,
    /// The tasks that are under way.
    busy: Mutex<HashSet<(Number, Chore)>>,
    /// By its id, the address that each table in memory was last asked for from. Its thinking takes that address's turns.
    visitors: Mutex<HashMap<String, String>>,
    /// Bounds the letters that are on their way at once.
    couriers: Semaphore,
    public_address: Option<String>,
}

/// What a task does for a table. No two do the same at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Chore {
    PlayComputers,
    Run(post::Errand),
}

/// A place in [`Scheduler::busy`], which is given up however its task ends.
struct Busy(Arc<Scheduler>, (Number, Chore));

impl Drop for Busy {
    fn drop(&mut self) {
        lock(&self.0.busy).remove(&self.1);
    }
}

impl Scheduler {
    pub fn new(platform: Arc<Platform>, public_address: Option<String>) -> Arc<Self> {
        let cores = Cores::new(Arc::clone(&platform.runtime));
        let (alarms, busy, visitors) = Default::default();
        Arc::new(Self { platform, cores, alarms, busy, visitors, couriers: Semaphore::new(8), public_address })
    }

    /// Takes on a chore, unless it is under way.
    fn claim(self: &Arc<Self>, slot: &Slot, chore: Chore) -> Option<Busy> {
        let free = lock(&self.busy).insert((slot.number, chore));
        free.then(|| Busy(Arc::clone(self), (slot.number, chore)))
    }

    pub fn note_visitor(&self, table: &str, address: &str) {
        lock(&self.visitors).insert(table.to_owned(), address.to_owned());
    }

    pub fn forget_visitors(&self, is_in_memory: impl Fn(&str) -> bool) {
        lock(&self.visitors).retain(|table, _| is_in_memory(table));
    }

    pub fn visitor(&self, slot: &Slot) -> String {
        lock(&self.visitors).get(&slot.id).cloned().unwrap_or_default()
    }

    /// Where players reach the host, unless only its own machine can.
    pub fn address(&self) -> Option<String> {
        self.public_address.clone().or_else(|| self.platform.network.as_ref()?.address())
    }
}

impl Observer for Arc<Scheduler> {
    fn opened(&self, guard: &TableGuard<'_>) {
        let timer = guard.table().deadline().filter(|_| guard.is_running());
        self.set_alarm(guard.slot, timer.into_iter().chain(self.start_errands(guard)).min());
        if computers::have_work(guard) {
            self.start_computers(guard.slot);
        }
    }

    fn changed(&self, guard: &TableGuard<'_>) {
        self.opened(guard);
        let (Some(notices), table) = (&self.platform.notices, guard.table()) else { return };
        if let Some(standing) = table.outcome().map(|outcome| outcome.text.as_str()).or(table.waiting()) {
            let (id, title) = (&guard.slot.id, table.info(Viewer::Public).title);
            let text = format!("{title} (table {}): {standing}", &id[..id.floor_char_boundary(4)]);
            notices.tell(Notice { table: id.clone(), text, over: table.outcome().is_some() });
        }
    }
}
