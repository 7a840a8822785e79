//! The host's webhook, which says whose turn it is. It repeats only what a spectator is told.

use std::{
    collections::HashMap,
    sync::mpsc::{self, RecvTimeoutError},
    time::{Duration, Instant},
};

use parlour_host::{Notice, Notices};
use serde_json::json;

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
    pub url: String,
    pub dialect: Dialect,
    /// How long a table must wait for the same people before they are told, so that live games stay quiet.
    pub delay: Duration,
}

pub struct Outbox(mpsc::SyncSender<Notice>);

impl Notices for Outbox {
    fn tell(&self, notice: Notice) {
        self.0.try_send(notice).ok();
    }
}

impl Webhook {
    /// Starts the thread that sends the messages.
    pub fn start(self) -> std::io::Result<Outbox> {
        let (sender, notices) = mpsc::sync_channel(4096);
        std::thread::Builder::new().name("webhook".to_owned()).spawn(move || self.serve(&notices))?;
        Ok(Outbox(sender))
    }

    fn serve(&self, incoming: &mpsc::Receiver<Notice>) {
        let agent = crate::outbound::agent(Duration::from_secs(10));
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
                let (media_type, body) = self.dialect.message(&notice.text);
                // The address is itself a secret, and an error may quote it.
                if let Err(error) = agent.post(&self.url).content_type(media_type).send(body) {
                    let status = if let ureq::Error::StatusCode(status) = error { Some(status) } else { None };
                    tracing::warn!(table, status, "the webhook did not take a message");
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
    }
}
