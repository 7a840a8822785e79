//! Waking a table when a seat's time is up.

use std::{sync::Arc, time::Duration};

use futures_channel::oneshot;
use futures_util::future::{Either, select};
use parlour_core::table::AnyTable;

use super::{RETRY, Scheduler};
use crate::{
    Failure,
    people::People,
    runtime::lock,
    tables::{Commit, Observer, Slot},
};

/// The clock is looked at this often, in milliseconds, since the machine may have slept.
const LONGEST_SLEEP: u64 = 60_000;

/// Dropping it before its time calls it off.
pub struct Alarm {
    time: u64,
    _wanted: oneshot::Sender<()>,
}

fn expire(table: &mut dyn AnyTable, people: &mut People, now: u64) -> Result<Commit, Failure> {
    if people.roster.controls.is_stopped() {
        return Ok(Commit::default());
    }
    match people.count_late(table, now) {
        Some(votes) => Ok(Commit::of([votes])),
        None => Ok(Commit::of(table.expire(now)?)),
    }
}

impl Scheduler {
    /// Wakes the table at `time`, in place of any earlier alarm.
    pub fn set_alarm(self: &Arc<Self>, slot: &Arc<Slot>, time: Option<u64>) {
        let mut alarms = lock(&self.alarms);
        match time {
            None => drop(alarms.remove(&slot.number)),
            Some(time) if alarms.get(&slot.number).is_some_and(|alarm| alarm.time == time) => {}
            Some(time) => {
                let (_wanted, called_off) = oneshot::channel();
                alarms.insert(slot.number, Alarm { time, _wanted });
                self.platform.runtime.spawn(Box::pin(Arc::clone(self).ring(Arc::clone(slot), time, called_off)));
            }
        }
    }

    async fn ring(self: Arc<Self>, slot: Arc<Slot>, time: u64, mut called_off: oneshot::Receiver<()>) {
        let runtime = &self.platform.runtime;
        while let left @ 1.. = time.saturating_sub(runtime.now()) {
            let sleep = runtime.sleep(Duration::from_millis(left.min(LONGEST_SLEEP)));
            if let Either::Left(_) = select(&mut called_off, sleep).await {
                return;
            }
        }
        self.forget_alarm(&slot, time);
        let expired = async { slot.lock().await?.commit_with(expire).await };
        match expired.await {
            Ok(guard) => self.opened(&guard),
            Err(Failure::Disk(_)) => self.set_alarm(&slot, Some(runtime.now() + RETRY.as_millis() as u64)),
            Err(_) => tracing::warn!(table = slot.id, "a deadline could not be enforced"),
        }
    }

    fn forget_alarm(&self, slot: &Slot, time: u64) {
        let mut alarms = lock(&self.alarms);
        if alarms.get(&slot.number).is_some_and(|alarm| alarm.time == time) {
            alarms.remove(&slot.number);
        }
    }
}
