//! Playing a table's computer seats.

use std::{sync::Arc, time::Duration};

use parlour_core::Fault;

use super::{Busy, Chore, RETRY, Scheduler, consult::Consulted};
use crate::{
    Failure,
    cores::Rank,
    tables::{Commit, Slot, TableGuard, plays_itself},
};

/// The pause between actions when only computers play, so that people can watch.
const PACE: Duration = Duration::from_millis(600);

/// Computers answer a person who is away, but play each other only while someone watches.
pub(super) fn have_work(guard: &TableGuard<'_>) -> bool {
    guard.is_running()
        && !guard.table().computers_asked().is_empty()
        && (guard.slot.is_watched() || !plays_itself(guard.table()))
}

impl Scheduler {
    /// Has the table's computer seats play until none is asked, unless they are doing so.
    pub(super) fn start_computers(self: &Arc<Self>, slot: &Arc<Slot>) {
        if let Some(playing) = self.claim(slot, Chore::PlayComputers) {
            self.platform.runtime.spawn(Box::pin(Arc::clone(self).play_computers(Arc::clone(slot), playing)));
        }
    }

    async fn play_computers(self: Arc<Self>, slot: Arc<Slot>, playing: Busy) {
        for turn in 1.. {
            let played = match slot.lock().await {
                // Given up while the table is held, so that no commit can slip between the look and the end.
                Ok(guard) if !have_work(&guard) => return drop(playing),
                Ok(guard) => self.play_computer(guard, turn).await,
                Err(failure) => Err(failure),
            };
            match played {
                Ok(()) => {}
                // Someone else acted while it thought.
                Err(Failure::Refused(refusal)) if refusal.kind == Fault::Untimely => {
                    self.platform.runtime.sleep(PACE / 20).await;
                }
                Err(Failure::Disk(_)) => self.platform.runtime.sleep(RETRY).await,
                Err(failure) => {
                    // A refusal's words may hold a secret, so only its rule is logged. The next action tries again.
                    let rule = if let Failure::Refused(refusal) = &failure { refusal.rule.as_deref() } else { None };
                    return tracing::warn!(table = slot.id, rule, "a computer seat could not play");
                }
            }
        }
    }

    /// Plays one action for a computer seat, taking the asked ones in `turn`.
    async fn play_computer(&self, guard: TableGuard<'_>, turn: usize) -> Result<(), Failure> {
        let (slot, table, asked) = (guard.slot, guard.table(), guard.table().computers_asked());
        let seat = asked[turn % asked.len()];
        let mut job = table.thought(seat).ok_or(Failure::Bug)?;
        let only_computers = plays_itself(table);
        let rank = if !only_computers && slot.is_watched() { Rank::Person } else { Rank::Table };
        let (prompt, mut steps, question) = (job.prompt, table.steps(), table.inquiry(seat));
        drop(guard);

        if only_computers {
            self.platform.runtime.sleep(PACE).await;
        }
        let mut announcement = None;
        if let Some(question) = question {
            let Consulted::Offline(lapse) = self.consult(slot, seat, question, rank).await? else { return Ok(()) };
            // The table may have changed a good deal while the model was awaited.
            let guard = slot.lock().await?;
            let Some(fresh) = guard.table().thought(seat).filter(|fresh| fresh.prompt == prompt) else { return Ok(()) };
            (job, steps, announcement) = (fresh, guard.table().steps(), lapse);
        }
        let advice = self.cores.think(rank, &self.visitor(slot), job.think).await?.ok_or(Failure::Bug)?;
        let guard = slot.lock().await?;
        if !guard.is_running() {
            return Ok(());
        }
        let stale = guard.table().steps() != steps;
        let committed = guard.commit(|table, now| {
            let played = table.act_for(seat, prompt, &advice.action, now)?;
            let announced = announcement.and_then(|lapse| table.change(lapse, now).ok());
            Ok(Commit::of([played].into_iter().chain(announced)))
        });
        match committed.await {
            Err(Failure::Refused(_)) if stale => Ok(()),
            played => played.map(drop),
        }
    }
}
