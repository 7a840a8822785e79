//! The host's webhook, which says whose turn it is. It repeats only what a spectator is told.

use std::{
    collections::HashMap,
    sync::mpsc::{self, RecvTimeoutError},
    time::{Duration, Instant},
};

use axum::http::Uri;
use parlour_host::{Notice, Notices};
use serde_json::json;

use crate::outbound::{self, Client};

/// How long a webhook may take over a message.
const PATIENCE: Duration = Duration::from_secs(10);
/// How many times a message is sent to a webhook that says it is too busy.
const TRIES: usize = 5;

/// The shape of a webhook's message.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Dialect {
    Discord,
    Slack,
    /// Plain text
    Ntfy,
}

impl Dialect {
    pub fn of(host: &str) -> Self {
        match host.rsplit('.').nth(1) {
            Some("discord" | "discordapp") => Self::Discord,
            Some("slack") => Self::Slack,
            _ => Self::Ntfy,
        }
    }

    /// The media type and body. Names that people typed stay text: they cannot mention, link or format.
    fn message(self, text: &str) -> (&'static str, String) {
        let text = &outbound::unlinked(text);
        let body = match self {
            Self::Discord => {
                let escape = |c: char| "\\*_~`|<>[]#@".contains(c).then_some('\\').into_iter().chain([c]);
                let content: String = text.chars().take(900).flat_map(escape).collect();
                json!({ "content": content, "allowed_mentions": { "parse": [] } })
            }
            Self::Slack => {
                json!({ "text": text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"), "mrkdwn": false })
            }
            Self::Ntfy => return ("text/plain; charset=utf-8", text.to_owned()),
        };
        ("application/json", body.to_string())
    }
}

pub struct Webhook {
    pub url: Uri,
    pub dialect: Dialect,
    /// How long a table must wait for the same people before they are told, so that live games stay quiet.
    pub delay: Duration,
}

/// The way to the webhook's thread.
pub struct Inlet(mpsc::SyncSender<Notice>);

impl Notices for Inlet {
    fn tell(&self, notice: Notice) {
        self.0.try_send(notice).ok();
    }
}

impl Webhook {
    /// Starts the thread that sends the messages.
    pub fn start(self) -> std::io::Result<Inlet> {
        let (sender, notices) = mpsc::sync_channel(4096);
        std::thread::Builder::new().name("webhook".to_owned()).spawn(move || self.serve(&notices))?;
        Ok(Inlet(sender))
    }

    /// A 429 holds up the later messages too, since the limit is the webhook's.
    fn send(&self, client: &Client, text: &str) -> Result<(), String> {
        let (media_type, body) = self.dialect.message(text);
        for _ in 0..TRIES {
            let response = client.post(media_type, &body, PATIENCE).map_err(|error| outbound::cause(&error))?;
            match response.status().as_u16() {
                200..300 => return Ok(()),
                429 => std::thread::sleep(outbound::retry_after(&response).unwrap_or(PATIENCE)),
                status @ 300..400 => {
                    return Err(format!("it has moved (status {status}); give --webhook its new address"));
                }
                status => return Err(format!("status {status}")),
            }
        }
        Err(format!("it was too busy {TRIES} times (status 429)"))
    }

    fn serve(&self, incoming: &mpsc::Receiver<Notice>) {
        let client = Client::new(self.url.clone(), None);
        let mut latest: HashMap<String, String> = HashMap::new();
        let mut waiting: HashMap<String, (Notice, Instant)> = HashMap::new();
        loop {
            let next = waiting.values().map(|(_, due)| due.saturating_duration_since(Instant::now())).min();
            match incoming.recv_timeout(next.unwrap_or(Duration::MAX)) {
                Ok(notice) if latest.get(&notice.table) != Some(&notice.text) => {
                    latest.insert(notice.table.clone(), notice.text.clone());
                    waiting.insert(notice.table.clone(), (notice, Instant::now() + self.delay));
                }
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            for (table, (notice, _)) in waiting.extract_if(|_, (_, due)| *due <= Instant::now()) {
                if let Err(cause) = self.send(&client, &notice.text) {
                    tracing::warn!(table, cause, "the webhook did not take a message");
                }
                if notice.over {
                    latest.remove(&table);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_cannot_mention_or_link() {
        let name = "@everyone <!channel> [a](b)";
        let discord: serde_json::Value = serde_json::from_str(&Dialect::of("discord.com").message(name).1).unwrap();
        assert_eq!(
            discord,
            json!({ "content": r"\@everyone \<!channel\> \[a\](b)", "allowed_mentions": { "parse": [] } })
        );
        let slack: serde_json::Value = serde_json::from_str(&Dialect::of("hooks.slack.com").message(name).1).unwrap();
        assert_eq!(slack, json!({ "text": "@everyone &lt;!channel&gt; [a](b)", "mrkdwn": false }));
        assert_eq!(Dialect::of("ntfy.sh").message(name).1, name);
        for dialect in [Dialect::Discord, Dialect::Slack, Dialect::Ntfy] {
            let (_, body) = dialect.message("Dresden: Waiting for https://example.org to argue.");
            assert!(body.contains("Dresden: Waiting for https:\u{200b}//example.\u{200b}org to argue."), "{body}");
        }
    }
}
