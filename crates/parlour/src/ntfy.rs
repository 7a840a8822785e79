//! The ntfy server that takes each person their own notices. Every request goes to the one address that the host named.

use std::{sync::Arc, time::Duration};

use anyhow::ensure;
use axum::http::Uri;
use parlour_host::{Courier, Letter, Task, Undelivered};
use serde_json::json;

use crate::outbound::{self, Client};

/// Holds the access token, for a server that asks for one.
const TOKEN_VARIABLE: &str = "PARLOUR_NTFY_TOKEN";
/// How long the server may take over a letter.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Ntfy {
    address: String,
    delay: Duration,
    client: Client,
}

impl Ntfy {
    pub fn new(url: &Uri, delay: Duration) -> anyhow::Result<Arc<Self>> {
        ensure!(
            url.query().is_none() && url.authority().is_some_and(|authority| !authority.as_str().contains('@')),
            "players are shown the --ntfy address, so it can hold no password or query; put a token in {TOKEN_VARIABLE}"
        );
        let address = format!("{}/", url.to_string().trim_end_matches('/'));
        let client = Client::new(address.parse()?, outbound::token_in(TOKEN_VARIABLE)?);
        Ok(Arc::new(Self { address, delay, client }))
    }

    /// Published as JSON, so that no typed title is ever part of a header or a path.
    fn publish(&self, Letter { topic, title, text, link, .. }: Letter) -> Result<(), Undelivered> {
        let mut body = json!({ "topic": topic, "title": outbound::unlinked(&title), "message": text });
        if let Some(link) = link {
            body["click"] = link.into();
        }
        let response = self.client.post("application/json", &body.to_string(), PATIENCE);
        let response = response.map_err(|error| Undelivered { cause: outbound::cause(&error), retry_after: None })?;
        let cause = match response.status().as_u16() {
            200..300 => return Ok(()),
            status @ 300..=399 => format!("it has moved (status {status}); give --ntfy its new address"),
            status @ (401 | 403) => {
                format!("it wants a token that may publish (status {status}); see {TOKEN_VARIABLE}")
            }
            status => format!("status {status}"),
        };
        Err(Undelivered { cause, retry_after: outbound::retry_after(&response) })
    }
}

impl Courier for Ntfy {
    fn address(&self) -> &str {
        &self.address
    }

    fn delay(&self) -> Duration {
        self.delay
    }

    fn deliver(self: Arc<Self>, letter: Letter) -> Task<Result<(), Undelivered>> {
        let sent = tokio::task::spawn_blocking(move || self.publish(letter));
        Box::pin(async { sent.await.map_err(|error| Undelivered { cause: error.to_string(), retry_after: None })? })
    }
}
