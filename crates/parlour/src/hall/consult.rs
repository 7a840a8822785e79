//! A computer seat that consults the language model. While it waits it holds neither its table nor a thinker.

use std::sync::Arc;

use parlour_core::{
    Audience,
    consult::Lapse,
    table::{Change, ModelJob},
};

use super::{Commit, Room, now};
use crate::failure::{Failure, aside};

/// What came of consulting.
pub(super) enum Consulted {
    /// The seat has played, or its question has passed.
    Done,
    /// The seat must play by itself, and then make this announcement, if any.
    Offline(Option<Change>),
}

impl Room {
    pub(super) async fn consult(self: &Arc<Self>, seat: usize, inquiry: ModelJob) -> Result<Consulted, Failure> {
        let ModelJob { prompt, word } = inquiry;
        let thinker = self.hall.thinkers.acquire().await;
        let Some(question) = aside(move || Ok(word())).await? else { return Ok(Consulted::Offline(None)) };
        drop(thinker);
        let audience = question.audience;
        let answer = match &self.hall.model {
            Some(model) => model.ask(question).await,
            None => Err(Lapse::Absent),
        };

        // Arguments and rulings need no prompt, so the rules would not notice that this one has passed.
        let visit = self.visit().await?;
        if visit.table().inquiry(seat).is_none_or(|now| now.prompt != prompt) {
            return Ok(Consulted::Done);
        }
        let actions = match answer {
            Ok(actions) => actions,
            Err(lapse) => return Ok(self.unanswered(audience, lapse)),
        };
        // Whatever was played before a refusal has changed the table, and must be stored.
        let mut played = 0;
        let committed = visit.commit(|table| {
            let steps: Vec<_> =
                actions.iter().map_while(|action| table.act_for(seat, prompt, action, now()).ok()).collect();
            played = steps.len();
            Ok(Commit::of(steps))
        });
        committed.await?;
        Ok(if played == actions.len() { Consulted::Done } else { self.unanswered(audience, Lapse::Unusable) })
    }

    fn unanswered(&self, audience: Audience, lapse: Lapse) -> Consulted {
        tracing::warn!(table = self.id, ?lapse, "a computer seat played without the language model");
        Consulted::Offline(Some(Change::Unanswered(audience, lapse)))
    }
}
