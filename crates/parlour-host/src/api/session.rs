//! A socket's protocol: the same pages and actions, pushed. A page is made only when the transport asks for it, so a
//! slow reader skips versions and costs no memory.

use std::sync::Arc;

use parlour_core::{
    dice::Digest,
    read_json,
    table::{Request, Seen, Viewer},
};
use serde::{Deserialize, Serialize};

use super::play;
use crate::{
    Complaint, Failure, Host, access,
    tables::{Listener, Slot, TableGuard},
};

/// A client's first message. A browser cannot set headers on a socket, and an address would end up in logs.
#[derive(Default, Deserialize)]
pub struct Hello {
    token: String,
    device: Option<String>,
    #[serde(rename = "as")]
    eyes: Option<serde_json::Value>,
    /// Whether the client can put together a page that has `abridged` lists.
    #[serde(default)]
    abridged: bool,
}

impl Hello {
    /// Reads a first message.
    pub fn read(message: &[u8]) -> Result<Self, Failure> {
        Ok(read_json("", message)?)
    }

    /// What stands for that message when the token came in a header.
    pub fn of(token: &str) -> Self {
        Self { token: token.to_owned(), ..Self::default() }
    }
}

#[derive(Serialize)]
struct Done<'a> {
    done: &'a str,
}

#[derive(Serialize)]
struct Refused<'a> {
    refused: Option<&'a str>,
    #[serde(flatten)]
    complaint: Complaint,
}

/// What one socket may see, and has seen. After any failure, send its [`farewell`](Self::farewell) and close it.
pub struct Session {
    host: Arc<Host>,
    slot: Arc<Slot>,
    listener: Listener,
    token: Digest,
    viewer: Viewer,
    seen: Seen,
}

impl Session {
    /// Opens a session at the table with this id.
    pub async fn open(host: &Arc<Host>, id: &str, hello: Hello) -> Result<Self, Failure> {
        let (slot, token) = (host.tables.find(id).await?, access::hash(&hello.token));
        let (_, holder) = slot.lock().await?.arrive(token, access::device_number(hello.device.as_deref())).await?;
        let named = hello.eyes.map(|eyes| eyes.as_str().map_or_else(|| eyes.to_string(), str::to_owned));
        let viewer = named.map_or(Ok(holder.viewer()), |named| access::eyes(&named))?;
        let (host, listener) = (Arc::clone(host), slot.listen(token)?);
        Ok(Self { host, slot, listener, token, viewer, seen: Seen::new(hello.abridged) })
    }

    /// Completes when [`update`](Self::update) may have a page, which at first is at once. It may be cancelled.
    pub async fn changed(&mut self) {
        self.listener.changed().await;
    }

    /// The page, if it has changed.
    pub async fn update(&mut self) -> Result<Option<String>, Failure> {
        let slot = Arc::clone(&self.slot);
        self.page(&slot.lock().await?)
    }

    /// What to send in reply to a message, in order. Run it to its end, as with a request.
    pub async fn answer(&mut self, message: &[u8]) -> Result<[Option<String>; 2], Failure> {
        if message == b"ping" {
            return Ok([Some("pong".to_owned()), None]);
        }
        let mut request = match read_json::<Request>("", message) {
            Ok(request) => request,
            Err(refusal) => {
                let sent: serde_json::Value = serde_json::from_slice(message).unwrap_or_default();
                return Ok([Some(refused(sent["key"].as_str(), &refusal.into())), None]);
            }
        };
        let slot = Arc::clone(&self.slot);
        let acted = async {
            let mut guard = slot.lock().await?;
            let holder = guard.admit(self.token)?;
            play::commit(&self.host, guard, holder, &mut request).await
        };
        match acted.await {
            Ok(guard) => Ok([self.page(&guard)?, Some(written(&Done { done: &request.key }))]),
            Err(failure @ (Failure::BadToken | Failure::Missing(_))) => Err(failure),
            Err(failure) => Ok([Some(refused(Some(&request.key), &failure)), None]),
        }
    }

    /// The last message of a session that has failed, and the code to close its socket with.
    pub fn farewell(failure: &Failure) -> (String, u16) {
        (refused(None, failure), 4000 + failure.status())
    }

    /// The token is tried again each time, so a reissue ends the session.
    fn page(&mut self, guard: &TableGuard<'_>) -> Result<Option<String>, Failure> {
        // The table is held, so this page covers every signal so far.
        self.listener.catch_up();
        let holder = guard.keyring().holder(self.token).ok_or(Failure::BadToken)?;
        if holder.viewer() != self.viewer {
            guard.table().check_sight(holder.viewer(), self.viewer)?;
        }
        Ok(guard.table().update(self.viewer, &mut self.seen))
    }
}

fn written(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn refused(key: Option<&str>, failure: &Failure) -> String {
    written(&Refused { refused: key, complaint: failure.into() })
}
