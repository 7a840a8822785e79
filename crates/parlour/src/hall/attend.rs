//! What a table does with nobody at it: computer seats play, and deadlines pass.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use parlour_core::{
    Advice, Fault,
    table::{AdviceJob, Json, Viewer},
};
use tokio::{task::AbortHandle, time::sleep};

use super::{Commit, Room, Visit, consult::Consulted, herald::News, now};
use crate::failure::{Failure, aside, lock};

/// The pause between actions when only computers play, so that people can watch.
const PACE: Duration = Duration::from_millis(600);
/// The pause before trying again after a failure, such as a full disk.
const RETRY: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Duties {
    thinking: AtomicBool,
    alarm: Mutex<Option<(u64, AbortHandle)>>,
}

impl Visit<'_> {
    /// Starts whatever the table now needs done.
    pub(super) fn attend(&self) {
        self.room.set_alarm(self.table().deadline());
        if !self.table().computers_asked().is_empty() && !self.room.duties.thinking.swap(true, Ordering::SeqCst) {
            tokio::spawn(Arc::clone(self.room).play_computers());
        }
    }

    /// Gives the host's webhook the public's word on whose turn it is.
    pub(super) fn announce(&self) {
        let (Some(herald), table) = (&self.room.hall.herald, self.table()) else { return };
        if let Some(standing) = table.outcome().map(|outcome| outcome.text.as_str()).or(table.waiting()) {
            let (id, title) = (&self.room.id, table.info(Viewer::Public).title);
            let text = format!("{title} (table {}): {standing}", &id[..id.floor_char_boundary(4)]);
            herald.tell(News { table: id.clone(), text, over: table.outcome().is_some() });
        }
    }
}

impl Room {
    /// Thinks away from the table and from the threads that serve requests.
    pub async fn think(&self, thought: AdviceJob) -> Result<Option<Advice<Json>>, Failure> {
        let _thinker = self.hall.thinkers.acquire().await;
        aside(move || Ok((thought.think)())).await
    }

    async fn play_computers(self: Arc<Self>) {
        let mut turn = 0;
        loop {
            turn += 1;
            match self.play_computer(turn).await {
                Ok(true) => {}
                Ok(false) => return,
                // Someone else acted while it thought.
                Err(Failure::Refused(refusal)) if refusal.kind == Fault::Untimely => sleep(PACE / 20).await,
                Err(Failure::Disk(_)) => sleep(RETRY).await,
                Err(failure) => {
                    // A refusal's words may hold a secret, so only its rule is logged. The next action tries again.
                    let rule = if let Failure::Refused(refusal) = &failure { refusal.rule.as_deref() } else { None };
                    tracing::warn!(table = self.id, rule, "a computer seat could not play");
                    return self.duties.thinking.store(false, Ordering::SeqCst);
                }
            }
        }
    }

    /// Plays one action for a computer seat, taking the asked ones in `turn`. False if none is asked.
    async fn play_computer(self: &Arc<Self>, turn: usize) -> Result<bool, Failure> {
        let visit = self.visit().await?;
        let (table, asked) = (visit.table(), visit.table().computers_asked());
        let seat = asked.get(turn % asked.len().max(1)).copied();
        let Some((seat, mut thought)) = seat.and_then(|seat| Some((seat, table.thought(seat)?))) else {
            // Cleared while the table is held, so that no commit can slip between the look and the flag.
            self.duties.thinking.store(false, Ordering::SeqCst);
            return Ok(false);
        };
        let unwatched =
            table.info(Viewer::Public).seats.iter().all(|seat| seat.computer.is_some() || seat.roles.is_empty());
        let (prompt, mut steps, inquiry) = (thought.prompt, table.steps(), table.inquiry(seat));
        drop(visit);

        if unwatched {
            sleep(PACE).await;
        }
        let mut announcement = None;
        if let Some(inquiry) = inquiry {
            let Consulted::Offline(lapse) = self.consult(seat, inquiry).await? else { return Ok(true) };
            // The table may have changed a good deal while the model was awaited.
            let visit = self.visit().await?;
            let Some(fresh) = visit.table().thought(seat).filter(|fresh| fresh.prompt == prompt) else {
                return Ok(true);
            };
            (thought, steps, announcement) = (fresh, visit.table().steps(), lapse);
        }
        let advice = self.think(thought).await?.ok_or(Failure::Bug)?;
        let visit = self.visit().await?;
        let stale = visit.table().steps() != steps;
        let committed = visit.commit(|table| {
            let played = table.act_for(seat, prompt, &advice.action, now())?;
            let announced = announcement.and_then(|lapse| table.change(lapse, now()).ok());
            Ok(Commit::of([played].into_iter().chain(announced)))
        });
        match committed.await {
            Err(Failure::Refused(_)) if stale => Ok(true),
            played => played.map(|_| true),
        }
    }

    /// Visits the table at `time`, in place of any earlier alarm.
    pub(super) fn set_alarm(self: &Arc<Self>, time: Option<u64>) {
        let mut alarm = lock(&self.duties.alarm);
        if alarm.as_ref().map(|(set, _)| *set) == time {
            return;
        }
        if let Some((_, earlier)) = alarm.take() {
            earlier.abort();
        }
        *alarm = time.map(|time| {
            let room = Arc::clone(self);
            let task = tokio::spawn(async move {
                while now() < time {
                    // Looks at the clock now and then, since the machine may have slept.
                    sleep(Duration::from_millis(time.saturating_sub(now()).min(60_000))).await;
                }
                // A task of its own, so that the next alarm cannot abort it in mid-commit.
                tokio::spawn(room.ring());
            });
            (time, task.abort_handle())
        });
    }

    async fn ring(self: Arc<Self>) {
        lock(&self.duties.alarm).take_if(|(time, _)| *time <= now());
        let expired = async {
            self.visit().await?.commit(|table| Ok(Commit::of(table.expire(now())?))).await.map(|visit| visit.attend())
        };
        match expired.await {
            Ok(()) => {}
            Err(Failure::Disk(_)) => self.set_alarm(Some(now() + RETRY.as_millis() as u64)),
            Err(_) => tracing::warn!(table = self.id, "a deadline could not be enforced"),
        }
    }
}
