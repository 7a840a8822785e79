//! A table's socket, with messages to and from the page in place of a WebSocket.

use std::{pin::pin, sync::Arc};

use futures_channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use futures_util::{
    StreamExt,
    future::{Either, select},
};
use parlour_host::{
    Failure, Host,
    api::{Hello, Session},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::store::unless_overtaken;

#[wasm_bindgen]
extern "C" {
    /// The page's end of a socket.
    pub type Peer;
    #[wasm_bindgen(method)]
    fn message(this: &Peer, text: &str);
    #[wasm_bindgen(method)]
    fn closed(this: &Peer, code: u16);
}

/// The host's end of a socket. Freeing it closes it.
#[wasm_bindgen]
pub struct Socket(UnboundedSender<String>);

#[wasm_bindgen]
impl Socket {
    /// Takes a message from the page.
    pub fn send(&self, text: String) {
        self.0.unbounded_send(text).ok();
    }
}

impl Socket {
    pub(crate) fn open(host: Arc<Host>, table: String, hello: String, peer: Peer) -> Self {
        let (sender, messages) = mpsc::unbounded();
        spawn_local(async move {
            if let Err(failure) = converse(&host, &table, &hello, messages, &peer).await {
                let (last_word, code) = Session::farewell(&failure);
                peer.message(&last_word);
                peer.closed(code);
            }
        });
        Self(sender)
    }
}

async fn converse(
    host: &Arc<Host>,
    table: &str,
    hello: &str,
    mut messages: UnboundedReceiver<String>,
    peer: &Peer,
) -> Result<(), Failure> {
    let mut session = Session::open(host, table, Hello::read(hello.as_bytes())?).await?;
    loop {
        let message = match select(pin!(session.changed()), messages.next()).await {
            Either::Left(_) => None,
            Either::Right((None, _)) => return Ok(()),
            Either::Right((message, _)) => message,
        };
        let outgoing = match message {
            None => [session.update().await?, None, None],
            // An action that was played is followed by its `done`.
            Some(message) => {
                let answer = async || session.answer(message.as_bytes()).await;
                unless_overtaken(answer, |answer| matches!(answer, Ok([.., None]))).await?
            }
        };
        outgoing.iter().flatten().for_each(|text| peer.message(text));
    }
}
