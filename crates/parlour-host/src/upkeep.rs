//! Housekeeping: letting go of idle tables, and deleting abandoned ones if the host has asked for that.

use std::{sync::Arc, time::Duration};

use crate::{
    Failure, Host,
    store::{Expiry, day},
};

/// How often the tables in memory are looked over. One that is idle for this long leaves it if memory is short, or if
/// it is finished and nobody has it open.
const SWEEP: Duration = Duration::from_secs(5);
/// How long a table otherwise stays in memory with nothing happening.
const IDLE: Duration = Duration::from_secs(120);
const HOUR: Duration = Duration::from_secs(3600);
/// After a longer gap than this many days, either nobody could open a game or the clock is wrong.
const LONGEST_GAP: u64 = 2;

impl Host {
    pub(crate) fn start_upkeep(self: &Arc<Self>) {
        self.runtime().spawn(Box::pin(Arc::clone(self).sweep()));
        if let Some(days) = self.config.expiry_days {
            self.runtime().spawn(Box::pin(Arc::clone(self).expire_hourly(days)));
        }
    }

    async fn sweep(self: Arc<Self>) {
        let mut was_short = false;
        loop {
            self.runtime().sleep(SWEEP).await;
            let is_short = self.is_short_of_memory();
            if is_short && !was_short {
                tracing::warn!("the budget of memory is spent, so new tables are refused");
            }
            was_short = is_short;
            self.tables.unload_idle(if is_short { SWEEP } else { IDLE }, SWEEP);
            self.scheduler.forget_visitors(|id| self.tables.known(id).is_some());
            self.pasts.forget(is_short);
            if is_short {
                self.lab.forget_neglected();
            }
            // A store that cannot be read is reported by whoever next needs it.
            self.tables.forget_deleted().await.ok();
        }
    }

    async fn expire_hourly(self: Arc<Self>, days: u32) {
        loop {
            if let Err(failure) = self.expire(days).await {
                tracing::warn!(%failure, "abandoned tables could not be deleted");
            }
            self.runtime().sleep(HOUR).await;
        }
    }

    /// Only days on which players could be told of this very rule count towards it.
    async fn expire(&self, days: u32) -> Result<(), Failure> {
        let (store, today) = (&self.platform.store, day(self.runtime().now()));
        let before = store.expiry().await?;
        let unbroken = before.filter(|it| it.days == days && (it.checked..=it.checked + LONGEST_GAP).contains(&today));
        let expiry = Expiry { days, since: unbroken.map_or(today, |it| it.since), checked: today };
        if before != Some(expiry) {
            store.set_expiry(expiry).await?;
        }
        for slot in self.tables.watched() {
            slot.note_visit().await?;
        }
        let Some(oldest_kept) = today.checked_sub(days.into()).filter(|&day| day > expiry.since) else { return Ok(()) };
        for (id, number) in store.unvisited(oldest_kept).await? {
            let slot = self.tables.enter(&id, number, None);
            if self.tables.expire(&slot, oldest_kept).await? {
                self.scheduler.set_alarm(&slot, None);
            }
        }
        Ok(())
    }
}
