//! The WebSocket: the same pages and actions, pushed. The next push is made only once the last has been taken,
//! so a slow reader skips versions and costs no memory.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{
    extract::{
        State,
        ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    http::HeaderMap,
    response::Response,
};
use futures_util::SinkExt;
use parlour_core::{
    Refusal,
    dice::Digest,
    read_json,
    table::{Request, Seen, Viewer},
};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, interval_at, timeout};

use super::{
    Shared, play,
    reply::Complaint,
    request::{Params, bearer, device_number, eyes},
};
use crate::{
    failure::Failure,
    hall::{Listener, Room, Visit},
    limits, token,
};

/// How often a socket is pinged, which keeps proxies from closing it and finds dead ones.
const HEARTBEAT: Duration = Duration::from_secs(45);

/// A client's first message. A browser cannot set headers on a socket, and an address would end up in logs.
#[derive(Default, Deserialize)]
struct Hello {
    token: String,
    device: Option<String>,
    #[serde(rename = "as")]
    eyes: Option<serde_json::Value>,
    /// Whether the client can put together a page that has `abridged` lists.
    #[serde(default)]
    abridged: bool,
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

/// Why a socket ends.
enum End {
    Gone,
    Stopping,
    Failed(Failure),
}

impl<T: Into<Failure>> From<T> for End {
    fn from(failure: T) -> Self {
        Self::Failed(failure.into())
    }
}

pub async fn connect(
    State(server): State<Shared>,
    params: Params,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Failure> {
    let full = |_| Failure::TooMany(format!("This server has its limit of {} open pages.", limits::SOCKETS));
    let permit = Arc::clone(&server.sockets).try_acquire_owned().map_err(full)?;
    let upgrade = upgrade.map_err(|_| Refusal::malformed("upgrade", "This route takes a WebSocket."))?;
    let hello = bearer(&headers).map(|token| Hello { token: token.to_owned(), ..Hello::default() });
    let upgrade = upgrade.read_buffer_size(1024).max_message_size(limits::BODY).max_frame_size(limits::BODY);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        let Err(end) = converse(&server, params.text("id"), hello, &mut socket).await;
        close(socket, end).await;
        drop(permit);
    }))
}

async fn converse(
    server: &Shared,
    id: &str,
    hello: Option<Hello>,
    socket: &mut WebSocket,
) -> Result<std::convert::Infallible, End> {
    let mut stopping = server.stopping.subscribe();
    let hello = match hello {
        Some(hello) => hello,
        None => match timeout(limits::PATIENCE, socket.recv()).await {
            Ok(Some(Ok(message))) => read_json("", &message.into_data())?,
            _ => return Err(End::Gone),
        },
    };
    let room = server.hall.room(id).await?;
    let mut line = Line::open(&room, hello).await?;
    let mut listener = room.listen(line.token)?;
    listener.changed.mark_changed();
    let mut stopped = pin!(stopping.changed());
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    loop {
        let outgoing = tokio::select! {
            biased;
            _ = &mut stopped => return Err(End::Stopping),
            _ = listener.changed.changed() => [line.update(&mut room.visit().await?)?, None],
            message = socket.recv() => match message {
                Some(Ok(Message::Text(text))) if text == "ping" => [Some("pong".into()), None],
                Some(Ok(message @ (Message::Text(_) | Message::Binary(_)))) => line.answer(&room, &mut listener, &message.into_data()).await?,
                Some(Ok(_)) => continue,
                Some(Err(error)) => return Err(broken(error)),
                None => return Err(End::Gone),
            },
            _ = heartbeat.tick() => [Some(Message::Ping(Default::default())), None],
        };
        if outgoing.iter().any(Option::is_some) {
            send(socket, outgoing.into_iter().flatten()).await?;
        }
    }
}

/// What one socket may see, and has seen.
struct Line {
    token: Digest,
    viewer: Viewer,
    seen: Seen,
}

impl Line {
    async fn open(room: &Arc<Room>, hello: Hello) -> Result<Self, Failure> {
        let token = token::hash(&hello.token);
        let (_, holder) = room.visit().await?.arrive(token, device_number(hello.device.as_deref())).await?;
        let named = hello.eyes.map(|eyes| eyes.as_str().map_or_else(|| eyes.to_string(), str::to_owned));
        let viewer = named.map_or(Ok(holder.viewer()), |named| eyes(&named))?;
        Ok(Self { token, viewer, seen: Seen::new(hello.abridged) })
    }

    /// The page, if it has changed. The token is tried again each time, so a reissue cuts the line.
    fn update(&mut self, visit: &mut Visit<'_>) -> Result<Option<Message>, Failure> {
        let holder = visit.holder(self.token).ok_or(Failure::BadToken)?;
        if holder.viewer() != self.viewer {
            visit.table().check_sight(holder.viewer(), self.viewer)?;
        }
        Ok(visit.table().update(self.viewer, &mut self.seen).map(Message::from))
    }

    async fn answer(
        &mut self,
        room: &Arc<Room>,
        listener: &mut Listener,
        text: &[u8],
    ) -> Result<[Option<Message>; 2], Failure> {
        let request = match read_json::<Request>("", text) {
            Ok(request) => request,
            Err(refusal) => return Ok([Some(unreadable(text, refusal)), None]),
        };
        let acted = async {
            let mut visit = room.visit().await?;
            let holder = visit.admit(self.token)?;
            play::commit(visit, holder, &request).await
        };
        match acted.await {
            Ok(mut visit) => {
                // The table is still held, so this page covers every signal so far.
                listener.changed.mark_unchanged();
                Ok([self.update(&mut visit)?, Some(message(&Done { done: &request.key }))])
            }
            Err(failure @ (Failure::BadToken | Failure::Missing(_))) => Err(failure),
            Err(failure) => Ok([Some(refused(Some(&request.key), &failure)), None]),
        }
    }
}

fn broken(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Failure::TooLarge(limits::BODY).into(),
        _ => End::Gone,
    }
}

fn message(value: &impl Serialize) -> Message {
    serde_json::to_string(value).unwrap_or_default().into()
}

fn refused(key: Option<&str>, failure: &Failure) -> Message {
    message(&Refused { refused: key, complaint: failure.into() })
}

fn unreadable(text: &[u8], refusal: Refusal) -> Message {
    let sent: serde_json::Value = serde_json::from_slice(text).unwrap_or_default();
    refused(sent["key"].as_str(), &refusal.into())
}

async fn send(socket: &mut WebSocket, messages: impl Iterator<Item = Message>) -> Result<(), End> {
    let sent = timeout(limits::PATIENCE, async {
        for message in messages {
            socket.feed(message).await?;
        }
        socket.flush().await
    });
    sent.await.ok().and_then(Result::ok).ok_or(End::Gone)
}

async fn close(mut socket: WebSocket, end: End) {
    let (code, last_word) = match &end {
        End::Gone => return,
        End::Stopping => (1001, None),
        End::Failed(failure) => (4000 + failure.status().as_u16(), Some(refused(None, failure))),
    };
    let frame = Message::Close(Some(CloseFrame { code, reason: Default::default() }));
    send(&mut socket, last_word.into_iter().chain([frame])).await.ok();
}
