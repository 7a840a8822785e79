//! The OpenAI chat-completions protocol, as far as one question needs it.
//!
//! The address may hold a credential and an error's body may quote the request, so neither is ever logged.

use std::{
    net::IpAddr,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use anyhow::ensure;
use axum::http::Uri;
use parlour_core::{
    Refusal,
    consult::{Lapse, Question},
    table::Json,
};
use serde_json::{Value, json};

/// Where the host puts the key. It has no flag, since other users of a machine can read a command line.
pub const KEY_VARIABLE: &str = "PARLOUR_MODEL_KEY";
/// The bytes in a response.
const RESPONSE_LIMIT: u64 = 1 << 20;
/// The characters of a bad reply that are shown to the model again.
const QUOTE_LIMIT: usize = 2000;
/// A shorter key is a placeholder for a server that wants none, and may be an ordinary word.
const REAL_KEY: usize = 8;

pub struct Endpoint {
    url: String,
    /// Whether it is on this machine, where no proxy could find it.
    local: bool,
    pub(super) model: String,
    key: Option<String>,
    agent: ureq::Agent,
    /// Set once it has refused a `response_format`, and taken the same question without one.
    plain: AtomicBool,
}

pub(super) struct Failed {
    pub lapse: Lapse,
    pub retry_after: Option<Duration>,
}

impl From<ureq::Error> for Failed {
    fn from(error: ureq::Error) -> Self {
        let lapse = match error {
            ureq::Error::Timeout(_) => Lapse::Slow,
            ureq::Error::BodyExceedsLimit(_) => Lapse::Unusable,
            _ => Lapse::Unreachable,
        };
        Self { lapse, retry_after: None }
    }
}

/// A question, and what has been said about it so far.
pub(super) struct Chat<'a> {
    question: &'a Question<Json>,
    turns: Vec<Value>,
}

fn message(role: &str, content: &str) -> Value {
    json!({ "role": role, "content": content })
}

impl<'a> Chat<'a> {
    pub fn about(question: &'a Question<Json>) -> Self {
        Self { question, turns: vec![message("user", &question.material.to_string())] }
    }

    pub fn correct(&mut self, reply: &str, refusal: &Refusal) {
        let quote: String = reply.chars().take(QUOTE_LIMIT).collect();
        // A refusal may quote a name that a player typed, so it too travels as data.
        let refused = json!({ "your_answer_was_refused": refusal.message, "next": "Answer again." });
        self.turns.extend([message("assistant", &quote), message("user", &refused.to_string())]);
    }

    /// Endpoints disagree on every other parameter, so none is sent: the schema and the time allowed bound a reply.
    fn request(&self, model: &str, plain: bool) -> String {
        let Question { name, instructions, schema, .. } = self.question;
        let mut turns = self.turns.clone();
        if plain {
            // The schema lists ids, which come of names that players typed.
            let mut material = self.question.material.clone();
            material["your_answer_must_fit_this_schema"] = schema.clone();
            turns[0] = message("user", &material.to_string());
        }
        turns.insert(0, message("system", instructions));
        let mut request = json!({ "model": model, "messages": turns });
        if !plain {
            let schema = json!({ "name": name, "strict": true, "schema": schema });
            request["response_format"] = json!({ "type": "json_schema", "json_schema": schema });
        }
        request.to_string()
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
    pub fn new(base: &Uri, model: String, key: Option<&str>) -> anyhow::Result<Self> {
        let key = key.map(str::trim).filter(|key| !key.is_empty()).map(str::to_owned);
        let fits = key.iter().flat_map(|key| key.chars()).all(|c| c.is_ascii_graphic());
        ensure!(fits, "{KEY_VARIABLE} must be ASCII letters, digits and punctuation, as it travels in a header");
        let host = base.host().unwrap_or_default().trim_matches(['[', ']']);
        let local = host == "localhost" || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback());
        if !local && base.scheme_str() == Some("http") {
            tracing::warn!(
                "the language model's address is not https, so its key and the tables' text travel unencrypted"
            );
        }
        // Each request sets its own time limit.
        let agent = crate::outbound::agent(Duration::ZERO);
        Ok(Self { url: chat_url(base), local, model, key, agent, plain: AtomicBool::new(false) })
    }

    /// What the model says next.
    pub(super) fn complete(&self, chat: &Chat, deadline: Instant) -> Result<String, Failed> {
        let plain = self.plain.load(Ordering::Relaxed);
        let mut response = self.post(chat.request(&self.model, plain), deadline)?;
        if !plain && matches!(response.status().as_u16(), 400 | 422) {
            response = self.post(chat.request(&self.model, true), deadline)?;
            if response.status().is_success() && !self.plain.swap(true, Ordering::Relaxed) {
                tracing::info!("the language model takes no response_format; schemas now go in the message");
            }
        }
        let status = response.status().as_u16();
        if !response.status().is_success() {
            tracing::warn!(status, "the language model refused a request");
            let seconds = response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
            let lapse = if matches!(status, 429 | 503) { Lapse::Busy } else { Lapse::Unreachable };
            return Err(Failed { lapse, retry_after: seconds.map(Duration::from_secs) });
        }
        let body = response.body_mut().with_config().limit(RESPONSE_LIMIT).read_to_vec()?;
        let body: Value = serde_json::from_slice(&body).unwrap_or_default();
        let content = body["choices"][0]["message"]["content"].as_str();
        content.map(str::to_owned).ok_or(Failed { lapse: Lapse::Unusable, retry_after: None })
    }

    fn post(&self, body: String, deadline: Instant) -> Result<ureq::http::Response<ureq::Body>, ureq::Error> {
        let left =
            deadline.checked_duration_since(Instant::now()).ok_or(ureq::Error::Timeout(ureq::Timeout::Global))?;
        let config = self.agent.post(&self.url).config().timeout_global(Some(left)).http_status_as_error(false);
        let mut request = if self.local { config.proxy(None) } else { config }.build();
        if let Some(key) = &self.key {
            request = request.header("authorization", format!("Bearer {key}"));
        }
        request.content_type("application/json").send(body)
    }

    /// The object in a reply, less any thinking aloud or code fence around it. One that repeats the key is refused.
    pub(super) fn object_in(&self, content: &str) -> Result<Value, Refusal> {
        let outermost = |text: &str| serde_json::from_str::<Value>(text.get(text.find('{')?..=text.rfind('}')?)?).ok();
        let object = outermost(content).or_else(|| outermost(content.split_once("</think>")?.1));
        let keys = self.key.iter().filter(|key| key.len() >= REAL_KEY).map(|key| json!(key).to_string());
        let repeats_key = |object: &Value| keys.clone().any(|key| object.to_string().contains(&key[1..key.len() - 1]));
        object.filter(|object| !repeats_key(object)).ok_or_else(|| Refusal::malformed("reply", "Send one JSON object."))
    }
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
    fn the_object_is_found_among_fences_and_thinking_unless_it_repeats_the_key() {
        let endpoint =
            Endpoint::new(&Uri::from_static("http://localhost"), String::new(), Some("sk-\"12345\n")).unwrap();
        for content in ["{\"a\":1}", "```json\n{\"a\":1}\n```", "<think>Is it {0}?</think> {\"a\":1}"] {
            assert_eq!(endpoint.object_in(content), Ok(json!({ "a": 1 })));
        }
        for content in ["", "} {", "[1]", "{\"a\":", r#"{"a":"It is \u0073k-\"12345."}"#] {
            assert!(endpoint.object_in(content).is_err(), "{content}");
        }
    }
}
