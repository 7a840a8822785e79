//! The host's language model. It is asked away from every table, and a reply is only ever a proposal.

mod chat;
mod endpoint;
mod reply;

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use chat::Chat;
use endpoint::Failed;
pub use endpoint::{Endpoint, KEY_VARIABLE};
use parlour_core::{
    consult::{Lapse, Question},
    table::Json,
};
use parlour_host::Task;
use tokio::sync::Semaphore;

/// The questions that are put at once. Others wait, and the wait counts against their time.
const AT_ONCE: usize = 8;
/// How many replies a question may get. After a bad one, the model is told what was wrong.
const TRIES: usize = 2;

pub struct Model {
    endpoint: Endpoint,
    /// The time allowed for a question, in all.
    patience: Duration,
    lines: Semaphore,
    /// After a time-out or a 429, until when nothing is asked, and why.
    resting: Mutex<Option<(Instant, Lapse)>>,
}

impl parlour_host::Model for Model {
    fn name(&self) -> &str {
        &self.endpoint.model
    }

    fn ask(self: Arc<Self>, question: Question<Json>) -> Task<Result<Vec<Json>, Lapse>> {
        Box::pin(async move {
            let (deadline, model) = (Instant::now() + self.patience, Arc::clone(&self));
            let _line = tokio::time::timeout(self.patience, self.lines.acquire()).await.map_err(|_| Lapse::Slow)?;
            let asking = tokio::task::spawn_blocking(move || model.converse(&question, deadline));
            asking.await.unwrap_or(Err(Lapse::Unusable))
        })
    }
}

impl Model {
    pub fn new(endpoint: Endpoint, patience: Duration) -> Arc<Self> {
        Arc::new(Self { endpoint, patience, lines: Semaphore::new(AT_ONCE), resting: Mutex::default() })
    }

    fn converse(&self, question: &Question<Json>, deadline: Instant) -> Result<Vec<Json>, Lapse> {
        let resting = || self.resting.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, lapse)) = resting().filter(|(until, _)| Instant::now() < *until) {
            return Err(lapse);
        }
        let mut chat = Chat::about(question);
        for _ in 0..TRIES {
            let content = self.endpoint.complete(&chat, deadline).map_err(|Failed { lapse, retry_after }| {
                if matches!(lapse, Lapse::Slow | Lapse::Busy) {
                    *resting() = Some((Instant::now() + retry_after.unwrap_or(self.patience), lapse));
                }
                lapse
            })?;
            match self.endpoint.object_in(&content).and_then(|reply| question.read(reply)) {
                Ok(actions) => return Ok(actions),
                Err(refusal) => chat.correct(&content, &refusal),
            }
        }
        Err(Lapse::Unusable)
    }
}
