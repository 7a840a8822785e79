//! A socket's protocol: the same pages and actions, pushed. A page is made only when the transport asks for it, so a
//! slow reader skips versions and costs no memory.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::Arc,
};

use parlour_core::{
    Fault, Refusal,
    dice::Digest,
    read_json,
    table::{AnyTable, Request, Seen, Viewer},
};
use serde::{Deserialize, Serialize};

use super::play;
use crate::{
    Complaint, Failure, Host, access,
    past::Past,
    people::PeopleView,
    tables::{Listener, Slot, TableGuard},
};

/// A client's first message. A browser cannot set headers on a socket, and an address would end up in logs.
#[derive(Default, Deserialize)]
pub struct Hello {
    token: String,
    device: Option<String>,
    #[serde(rename = "as")]
    eyes: Option<serde_json::Value>,
    /// `true` or 1 if the client can put together a page that has `abridged` lists, and 2 if it takes a `patch` too.
    abridged: Option<serde_json::Value>,
    /// Whether the client wants `{"people": ...}` too, at first and whenever they change.
    #[serde(default)]
    people: bool,
    /// Whether the client fetches pictures for itself.
    #[serde(default)]
    linked: bool,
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

    fn abridged(&self) -> Result<usize, Refusal> {
        let Some(asked) = &self.abridged else { return Ok(0) };
        let level = asked.as_bool().map(u64::from).or(asked.as_u64()).filter(|&level| level <= 2);
        let unknown = || Refusal::malformed("abridged", "`abridged` must be true, false, 0, 1 or 2.");
        level.map(|level| level as usize).ok_or_else(unknown)
    }
}

/// Nothing seen yet, by a client that asks for pages abridged to this level.
pub(super) fn seen_at(level: usize) -> Seen {
    if level == 2 { Seen::patching() } else { Seen::new(level > 0) }
}

#[derive(Serialize)]
struct Done<'a> {
    done: &'a str,
}

#[derive(Serialize)]
struct Present {
    people: PeopleView,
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
    /// Whose eyes it has borrowed.
    eyes: Option<Viewer>,
    /// What it reads in place of the table, when those eyes heard private talk that it may not.
    copy: Option<Box<dyn AnyTable>>,
    abridged: usize,
    linked: bool,
    seen: Seen,
    /// Whose pages it has been sent, and their revision.
    shown: Option<(Viewer, u32)>,
    /// A hash of the people as last sent, if it wants them.
    people: Option<u64>,
}

impl Session {
    /// Opens a session at the table with this id.
    pub async fn open(host: &Arc<Host>, id: &str, hello: Hello) -> Result<Self, Failure> {
        let abridged = hello.abridged()?;
        let (slot, token) = (host.tables.find(id).await?, access::hash(&hello.token));
        let mut guard = slot.lock().await?;
        if !hello.people || guard.member(token).is_none_or(|member| member.admitted) {
            guard = guard.arrive(token, access::device_number(hello.device.as_deref())).await?.0;
        }
        let named = hello.eyes.map(|eyes| eyes.as_str().map_or_else(|| eyes.to_string(), str::to_owned));
        let (eyes, mut copy) = (named.map(|named| access::eyes(&named)).transpose()?, None);
        if let Some(eyes) = eyes {
            let own = guard.holder(token)?.viewer();
            guard.table().check_sight(own, eyes)?;
            let screen = guard.people().screen(guard.table(), own, Some(eyes));
            if screen.keeps_talk() {
                copy = Some(Past::of(host, &guard, screen)?.table().await?);
            }
        }
        let listener = slot.listen(token, guard.member(token).is_some())?;
        let shown = eyes.map(|eyes| (eyes, guard.people().hidden.revision(eyes)));
        drop(guard);
        let (host, people) = (Arc::clone(host), hello.people.then_some(0));
        let (linked, seen) = (hello.linked, seen_at(abridged).linking(hello.linked));
        Ok(Self { host, slot, listener, token, eyes, copy, abridged, linked, seen, shown, people })
    }

    /// Completes when [`update`](Self::update) may have a page, which at first is at once. It may be cancelled.
    pub async fn changed(&mut self) {
        self.listener.changed().await;
    }

    /// The people or else the page, if either has changed.
    pub async fn update(&mut self) -> Result<Option<String>, Failure> {
        let slot = Arc::clone(&self.slot);
        let mut guard = slot.lock().await?;
        let seat = guard.holder_if_in(self.token)?.and_then(|holder| holder.seat().ok());
        if guard.member(self.token).is_some() && seat.is_some_and(|seat| guard.starts_clock(seat)) {
            guard = guard.arrive(self.token, 0).await?.0;
        }
        match self.people(&guard)? {
            Some(people) => {
                self.listener.fall_behind();
                Ok(Some(people))
            }
            None => {
                // The table is held, so this page covers every signal so far.
                self.listener.catch_up();
                self.page(&guard)
            }
        }
    }

    /// What to send in reply to a message, in order. Run it to its end, as with a request.
    pub async fn answer(&mut self, message: &[u8]) -> Result<[Option<String>; 3], Failure> {
        if message == b"ping" {
            return Ok([Some("pong".to_owned()), None, None]);
        }
        let mut request = match read_json::<Request>("", message) {
            Ok(request) => request,
            Err(refusal) => {
                let sent: serde_json::Value = serde_json::from_slice(message).unwrap_or_default();
                return Ok([Some(refused(sent["key"].as_str(), &refusal.into())), None, None]);
            }
        };
        let slot = Arc::clone(&self.slot);
        let acted = async {
            let mut guard = slot.lock().await?;
            guard.admit(self.token)?;
            play::commit(&self.host, guard, self.token, &mut request).await
        };
        match acted.await {
            Ok(guard) => {
                self.listener.catch_up();
                Ok([self.people(&guard)?, self.page(&guard)?, Some(written(&Done { done: &request.key }))])
            }
            Err(failure @ (Failure::BadToken | Failure::Missing(_))) => Err(failure),
            Err(failure) => Ok([Some(refused(Some(&request.key), &failure)), None, None]),
        }
    }

    /// The last message of a session that has failed, and the code to close its socket with.
    pub fn farewell(failure: &Failure) -> (String, u16) {
        (refused(None, failure), 4000 + failure.status())
    }

    fn people(&mut self, guard: &TableGuard<'_>) -> Result<Option<String>, Failure> {
        let Some(sent) = &mut self.people else { return Ok(None) };
        let people = guard.people_view(self.token)?;
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&people);
        Ok((std::mem::replace(sent, hash) != hash).then(|| written(&Present { people })))
    }

    /// The token is tried again each time, so a reissue ends the session. A member who has been moved, or a viewer from
    /// whom words have been hidden, starts again with a whole page.
    fn page(&mut self, guard: &TableGuard<'_>) -> Result<Option<String>, Failure> {
        let Some(own) = guard.holder_if_in(self.token)?.map(|holder| holder.viewer()) else { return Ok(None) };
        let viewer = self.eyes.unwrap_or(own);
        let showing = (viewer, guard.people().hidden.revision(viewer));
        let changed = self.shown.replace(showing) != Some(showing);
        if own != viewer {
            guard.table().check_sight(own, viewer)?;
            let keeps_talk = guard.people().screen(guard.table(), own, Some(viewer)).keeps_talk();
            if keeps_talk && (changed || self.copy.is_none()) {
                return Err(Refusal::new(Fault::Untimely, "What may be seen here has changed. Connect again.").into());
            }
        }
        if changed {
            self.seen = seen_at(self.abridged).linking(self.linked);
        }
        Ok(self.copy.as_deref().unwrap_or(guard.table()).update(viewer, &mut self.seen))
    }
}

fn written(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn refused(key: Option<&str>, failure: &Failure) -> String {
    written(&Refused { refused: key, complaint: failure.into() })
}
