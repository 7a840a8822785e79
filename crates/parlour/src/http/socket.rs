//! The WebSocket, which carries a host's session. The next push is made only once the last has been taken.

use std::{
    net::{IpAddr, SocketAddr},
    pin::pin,
    sync::Arc,
    time::Duration,
};

use axum::{
    extract::{
        Path, Request, State,
        ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use futures_util::SinkExt;
use parlour_host::{
    Failure,
    api::{Hello, Session},
};
use tokio::time::{Instant, interval_at, timeout};

use super::{
    Shared, limits,
    requests::{self, bearer, respond},
    shares::Sender,
};

/// How often a socket is pinged, which keeps proxies from closing it and finds dead ones.
const HEARTBEAT: Duration = Duration::from_secs(45);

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
    Path(id): Path<String>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    request: Request,
) -> Response {
    let Ok(upgrade) = upgrade else { return requests::answer(State(server), request).await };
    let Ok(permit) = Arc::clone(&server.sockets).try_acquire_owned() else {
        return respond(Failure::TooMany(format!("This server has its limit of {} open pages.", limits::SOCKETS)));
    };
    let Some((peer, Sender(sender))) = request.extensions().get().map(SocketAddr::ip).zip(request.extensions().get())
    else {
        return respond(Failure::Bug);
    };
    let Ok(share) = server.own_sockets.of(sender).try_acquire_owned() else {
        return respond(Failure::TooMany(format!(
            "Your network has its limit of {} open pages.",
            limits::SENDER_SOCKETS
        )));
    };
    let hello = bearer(request.headers()).map(Hello::of);
    let upgrade = upgrade.read_buffer_size(1024).max_message_size(limits::BODY).max_frame_size(limits::BODY);
    upgrade.on_upgrade(async move |mut socket| {
        let Err(end) = converse(&server, peer, &id, hello, &mut socket).await;
        close(socket, end).await;
        drop((permit, share));
    })
}

async fn converse(
    server: &Shared,
    peer: IpAddr,
    id: &str,
    hello: Option<Hello>,
    socket: &mut WebSocket,
) -> Result<std::convert::Infallible, End> {
    let mut stopping = server.stopping.subscribe();
    let hello = match hello {
        Some(hello) => hello,
        None => match timeout(limits::PATIENCE, socket.recv()).await {
            Ok(Some(Ok(message))) => Hello::read(&message.into_data())?,
            _ => return Err(End::Gone),
        },
    };
    let mut session = Session::open(server.api.host(), id, hello).await?;
    let mut stopped = pin!(server.dismisses(peer, &mut stopping));
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    loop {
        let outgoing = tokio::select! {
            biased;
            () = &mut stopped => return Err(End::Stopping),
            () = session.changed() => [session.update().await?.map(Message::from), None, None],
            message = socket.recv() => match message {
                Some(Ok(message @ (Message::Text(_) | Message::Binary(_)))) => {
                    session.answer(&message.into_data()).await?.map(|text| text.map(Message::from))
                }
                Some(Ok(_)) => continue,
                Some(Err(error)) => return Err(broken(error)),
                None => return Err(End::Gone),
            },
            _ = heartbeat.tick() => [Some(Message::Ping(Default::default())), None, None],
        };
        if outgoing.iter().any(Option::is_some) {
            send(socket, outgoing.into_iter().flatten()).await?;
        }
    }
}

fn broken(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Failure::TooLarge(limits::BODY).into(),
        _ => End::Gone,
    }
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
        End::Failed(failure) => {
            let (last_word, code) = Session::farewell(failure);
            (code, Some(last_word.into()))
        }
    };
    let frame = Message::Close(Some(CloseFrame { code, reason: Default::default() }));
    send(&mut socket, last_word.into_iter().chain([frame])).await.ok();
}
