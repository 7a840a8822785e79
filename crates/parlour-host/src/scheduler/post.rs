//! A table's errands by post: standing in for those who miss a deadline, and sending people their notices.

use std::sync::Arc;

use parlour_core::table::Viewer;

use super::{Busy, Chore, RETRY, Scheduler};
use crate::{
    Failure, Letter,
    cores::Rank,
    people::StandingAction,
    tables::{Commit, Observer, Slot, TableGuard},
};

/// Each has a task of its own, so that a slow notification server holds up no game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Errand {
    StandIn,
    Send,
}

impl Errand {
    fn time(self, guard: &TableGuard<'_>) -> Option<u64> {
        match self {
            Self::StandIn => guard.people().next_stand_in().filter(|_| guard.is_running()).map(|(time, _)| time),
            Self::Send => guard.people().outbox.next_time(),
        }
    }
}

impl Scheduler {
    /// Starts the errands whose time has come, unless they are under way, and gives the time of the next.
    pub(super) fn start_errands(self: &Arc<Self>, guard: &TableGuard<'_>) -> Option<u64> {
        if parlour_core::OFFLINE {
            return None;
        }
        let (runtime, slot) = (&self.platform.runtime, guard.slot);
        let later = [Errand::StandIn, Errand::Send].into_iter().filter_map(|errand| {
            let time = errand.time(guard)?;
            if time > runtime.now() {
                return Some(time);
            }
            if let Some(busy) = self.claim(slot, Chore::Run(errand)) {
                runtime.spawn(Box::pin(Arc::clone(self).run_errand(Arc::clone(slot), errand, busy)));
            }
            None
        });
        later.min()
    }

    async fn run_errand(self: Arc<Self>, slot: Arc<Slot>, errand: Errand, busy: Busy) {
        loop {
            let _courier = if errand == Errand::Send { Some(self.couriers.acquire().await) } else { None };
            let done = match slot.lock().await {
                Ok(guard) if errand.time(&guard).is_none_or(|time| time > self.platform.runtime.now()) => {
                    // Given up while the table is held, so that no commit can slip between the look and the end.
                    drop(busy);
                    return self.opened(&guard);
                }
                Ok(guard) if errand == Errand::Send => self.send(guard).await,
                Ok(guard) => self.stand_in(guard).await,
                Err(failure) => Err(failure),
            };
            match done {
                Ok(()) => {}
                Err(Failure::Disk(_)) => self.platform.runtime.sleep(RETRY).await,
                Err(Failure::Missing(_)) => return,
                Err(_) => return tracing::warn!(table = slot.id, "a deadline or a notice could not be seen to"),
            }
        }
    }

    async fn stand_in(&self, mut guard: TableGuard<'_>) -> Result<(), Failure> {
        let (slot, (_, seat)) = (guard.slot, guard.people().next_stand_in().ok_or(Failure::Bug)?);
        let (job, mut advice) = (guard.table().thought(seat).ok_or(Failure::Bug)?, None);
        let prompt = job.prompt;
        if guard.people().standing(seat) == StandingAction::Computer {
            drop(guard);
            advice = self.cores.think(Rank::Table, &self.visitor(slot), job.think).await?.map(|advice| advice.action);
            guard = slot.lock().await?;
        }
        let done = guard
            .commit_with(|table, people, now| Ok(Commit::of(people.stand_in(table, (seat, prompt), advice, now)?)));
        done.await.map(drop)
    }

    /// Tries one letter, with the table unlocked. A host that no longer has a courier strikes it off.
    async fn send(&self, guard: TableGuard<'_>) -> Result<(), Failure> {
        let (slot, runtime) = (guard.slot, &self.platform.runtime);
        let posted = guard.people().next_letter(guard.table(), guard.keyring(), runtime.now()).ok_or(Failure::Bug)?;
        let letter = Letter {
            topic: posted.topic.clone(),
            title: guard.table().info(Viewer::Public).title,
            text: posted.text.clone(),
            link: self.address().map(|address| format!("{address}#/table/{}", slot.id)),
        };
        drop(guard);
        let undelivered = match &self.platform.courier {
            Some(courier) => Arc::clone(courier).deliver(letter).await.err(),
            None => None,
        };
        let failed = undelivered.map(|it| {
            tracing::warn!(table = slot.id, cause = it.cause, "the ntfy server did not take a notice");
            it.retry_after.unwrap_or_default()
        });
        // A full disk must not have the letter sent over and over.
        loop {
            let settled = slot.lock().await?.commit_with(|_, people, now| {
                Arc::make_mut(&mut people.outbox).settle(&posted, failed, now);
                Ok(Commit::default())
            });
            match settled.await.map(drop) {
                Err(Failure::Disk(_)) => runtime.sleep(RETRY).await,
                settled => return settled,
            }
        }
    }
}
