//! The address at which a model answers. An error's body may quote the request, so it is never logged.

use std::{
    collections::VecDeque,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use axum::http::{Response, Uri};
use parlour_core::{Refusal, consult::Lapse};
use serde_json::{Value, json};

use super::{chat::Chat, reply};
use crate::outbound::{self, Client};

/// Where the host puts the key.
pub const KEY_VARIABLE: &str = "PARLOUR_MODEL_KEY";
/// The bytes in a response.
const RESPONSE_LIMIT: u64 = 1 << 20;
/// A shorter key is a placeholder for a server that wants none, and may be an ordinary word.
const REAL_KEY: usize = 8;
/// After this many questions in a row that were taken only without a `response_format`, it is left out…
const PLAIN_AFTER: u32 = 3;
/// …but for one question in this many.
const RETRY_FORMAT: u32 = 20;
const DAY: Duration = Duration::from_secs(86_400);

pub struct Endpoint {
    pub(super) model: String,
    client: Client,
    /// How many questions in a row have been taken without a `response_format`.
    plain: AtomicU32,
    /// The most requests in a day, and the times of the last day's.
    budget: Option<(usize, Mutex<VecDeque<Instant>>)>,
}

pub(super) struct Failed {
    pub lapse: Lapse,
    pub retry_after: Option<Duration>,
}

impl From<Lapse> for Failed {
    fn from(lapse: Lapse) -> Self {
        Self { lapse, retry_after: None }
    }
}

impl From<ureq::Error> for Failed {
    fn from(error: ureq::Error) -> Self {
        tracing::warn!(cause = outbound::cause(&error), "the language model gave no reply");
        match error {
            ureq::Error::Timeout(_) => Lapse::Slow.into(),
            ureq::Error::BodyExceedsLimit(_) => Lapse::Unusable.into(),
            _ => Lapse::Unreachable.into(),
        }
    }
}

/// The chat route under a base address, which may already name it.
fn chat_url(base: &Uri) -> String {
    let path = base.path().trim_end_matches('/').trim_end_matches("/chat/completions");
    let authority = base.authority().map_or("", |authority| authority.as_str());
    let query = base.query().map_or_else(String::new, |query| format!("?{query}"));
    format!("{}://{authority}{path}/chat/completions{query}", base.scheme_str().unwrap_or("https"))
}

impl Endpoint {
    pub fn new(base: &Uri, model: String, key: Option<String>, calls: Option<usize>) -> anyhow::Result<Self> {
        if !outbound::is_local(base) && base.scheme_str() == Some("http") {
            tracing::warn!(
                "the language model's address is not https, so its key and the tables' text travel unencrypted"
            );
        }
        let budget = calls.map(|calls| (calls, Mutex::default()));
        Ok(Self { model, client: Client::new(chat_url(base).parse()?, key), plain: AtomicU32::new(0), budget })
    }

    /// What the model says next.
    pub(super) fn complete(&self, chat: &Chat, deadline: Instant) -> Result<String, Failed> {
        let in_a_row = self.plain.load(Relaxed);
        let mut plain = in_a_row >= PLAIN_AFTER && !in_a_row.is_multiple_of(RETRY_FORMAT);
        let mut response = self.post(chat.request(&self.model, plain), deadline)?;
        if !plain && matches!(response.status().as_u16(), 400 | 422) {
            (response, plain) = (self.post(chat.request(&self.model, true), deadline)?, true);
        }
        if !response.status().is_success() {
            return Err(refusal(&response));
        }
        self.plain.store(if plain { in_a_row.wrapping_add(1) } else { 0 }, Relaxed);
        let body = response.body_mut().with_config().limit(RESPONSE_LIMIT).read_to_vec()?;
        Ok(reply::content(&serde_json::from_slice(&body).unwrap_or_default()).ok_or(Lapse::Unusable)?)
    }

    fn post(&self, body: String, deadline: Instant) -> Result<Response<ureq::Body>, Failed> {
        let left = deadline.checked_duration_since(Instant::now()).ok_or(Lapse::Slow)?;
        self.spend()?;
        Ok(self.client.post("application/json", &body, left)?)
    }

    fn spend(&self) -> Result<(), Lapse> {
        let Some((calls, times)) = &self.budget else { return Ok(()) };
        let mut times = times.lock().unwrap_or_else(PoisonError::into_inner);
        while times.pop_front_if(|time| time.elapsed() > DAY).is_some() {}
        if times.len() >= *calls {
            tracing::warn!(calls, "the language model has had the day's requests that --model-calls allows");
            return Err(Lapse::Absent);
        }
        times.push_back(Instant::now());
        Ok(())
    }

    /// The object in a reply. One that repeats the key is refused.
    pub(super) fn object_in(&self, content: &str) -> Result<Value, Refusal> {
        let keys = self.client.token.iter().filter(|key| key.len() >= REAL_KEY).map(|key| json!(key).to_string());
        let repeats_key = |object: &Value| keys.clone().any(|key| object.to_string().contains(&key[1..key.len() - 1]));
        let object = reply::object_in(content).filter(|object| !repeats_key(object));
        object.ok_or_else(|| Refusal::malformed("reply", "Send one JSON object."))
    }
}

fn refusal(response: &Response<ureq::Body>) -> Failed {
    let status = response.status().as_u16();
    let (lapse, cause) = match status {
        401..=403 => (Lapse::Absent, "it does not accept the key in PARLOUR_MODEL_KEY, or the key has no credit"),
        404 => (Lapse::Absent, "it has no such address or model; check --model-url and --model"),
        300..400 => (Lapse::Unreachable, "it has moved; give --model-url its new address"),
        429 | 503 => (Lapse::Busy, "it is busy"),
        400..500 => (Lapse::Unusable, "it cannot take the question, which may be too long for its context"),
        _ => (Lapse::Unreachable, "it has a fault of its own"),
    };
    tracing::warn!(status, cause, "the language model refused a request");
    Failed { lapse, retry_after: outbound::retry_after(response) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_be_a_base_or_the_route_itself() {
        for base in ["http://localhost:1/v1", "http://localhost:1/v1/", "http://localhost:1/v1/chat/completions"] {
            assert_eq!(chat_url(&base.parse().unwrap()), "http://localhost:1/v1/chat/completions");
        }
        assert_eq!(chat_url(&"https://localhost?v=2".parse().unwrap()), "https://localhost/chat/completions?v=2");
    }

    #[test]
    fn a_reply_that_repeats_the_key_is_refused_however_it_is_spelt() {
        let base = Uri::from_static("http://localhost");
        let endpoint = Endpoint::new(&base, String::new(), Some("sk-\"12345".into()), None).unwrap();
        assert!(endpoint.object_in(r#"{"a":"It is sk."}"#).is_ok());
        assert!(endpoint.object_in(r#"{"a":"It is \u0073k-\"12345."}"#).is_err());
    }
}
