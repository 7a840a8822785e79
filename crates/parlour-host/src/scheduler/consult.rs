//! A computer seat that consults the language model. While it waits it holds neither its table nor a thinker.

use std::sync::Arc;

use parlour_core::{
    Audience,
    consult::Lapse,
    table::{Change, ModelJob},
};

use super::Scheduler;
use crate::{
    Failure,
    cores::Rank,
    tables::{Commit, Slot},
};

/// What came of consulting.
pub(super) enum Consulted {
    /// The seat has played, or its question has passed.
    Done,
    /// The seat must play by itself, and then make this announcement, if any.
    Offline(Option<Change>),
}

impl Scheduler {
    pub(super) async fn consult(
        &self,
        slot: &Arc<Slot>,
        seat: usize,
        job: ModelJob,
        rank: Rank,
    ) -> Result<Consulted, Failure> {
        let ModelJob { prompt, word } = job;
        let Some(question) = self.cores.think(rank, &self.visitor(slot), word).await? else {
            return Ok(Consulted::Offline(None));
        };
        let audience = question.audience;
        let answer = match &self.platform.model {
            Some(model) => Arc::clone(model).ask(question).await,
            None => Err(Lapse::Absent),
        };

        // Arguments and rulings need no prompt, so the rules would not notice that this one has passed.
        let guard = slot.lock().await?;
        if !guard.is_running() || guard.table().inquiry(seat).is_none_or(|now| now.prompt != prompt) {
            return Ok(Consulted::Done);
        }
        let actions = match answer {
            Ok(actions) => actions,
            Err(lapse) => return Ok(unanswered(slot, audience, lapse)),
        };
        // Whatever was played before a refusal has changed the table, and must be stored.
        let mut played = 0;
        let committed = guard.commit(|table, now| {
            let steps: Vec<_> =
                actions.iter().map_while(|action| table.act_for(seat, prompt, action, now).ok()).collect();
            played = steps.len();
            Ok(Commit::of(steps))
        });
        committed.await?;
        Ok(if played == actions.len() { Consulted::Done } else { unanswered(slot, audience, Lapse::Unusable) })
    }
}

fn unanswered(slot: &Slot, audience: Audience, lapse: Lapse) -> Consulted {
    tracing::warn!(table = slot.id, ?lapse, "a computer seat played without the language model");
    Consulted::Offline(Some(Change::Unanswered(audience, lapse)))
}
