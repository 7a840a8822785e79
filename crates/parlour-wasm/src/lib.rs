//! Parlour's host as WebAssembly. `crates/parlour/web/src/offline/worker` is the other half: it declares these exports,
//! and lends them a clock, randomness and IndexedDB.
#![cfg(target_arch = "wasm32")]

mod outside;
mod socket;
mod store;

use std::{rc::Rc, sync::Arc};

use js_sys::{Array, Promise};
use parlour_host::{
    Config, Platform,
    api::{Api, Request, Response},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{future_to_promise, spawn_local};

use crate::{
    outside::{Outside, Worker},
    socket::{Peer, Socket},
    store::{IndexedDb, unless_overtaken},
};

/// The worker's one host.
#[wasm_bindgen]
pub struct Host(Rc<Api>);

/// Opens the host. With `wake`, it takes up the computers' turns and the deadlines of every stored table.
#[wasm_bindgen]
pub async fn open(outside: Outside, wake: bool, fixed_seed: Option<u32>) -> Result<Host, JsError> {
    outside.install();
    let mut config = Config::default();
    (config.own_device, config.fixed_seed) = (true, fixed_seed.map(u64::from));
    let platform = Platform::new(Arc::new(Worker), Arc::new(IndexedDb { wake }));
    Ok(Host(Rc::new(Api::new(parlour_host::Host::open(platform, config).await?))))
}

#[wasm_bindgen]
impl Host {
    /// Answers a request with its status, media type and body.
    pub fn answer(
        &self,
        method: String,
        path: String,
        token: Option<String>,
        device: Option<String>,
        body: Vec<u8>,
    ) -> Promise {
        let api = Rc::clone(&self.0);
        future_to_promise(async move {
            let answer = async || {
                let mut request = Request::new(&method, &path, body.clone());
                (request.token, request.device) = (token.clone(), device.clone());
                api.answer(request).await
            };
            let Response { status, media_type, body, .. } = unless_overtaken(answer, |reply| reply.status == 409).await;
            Ok(Array::of3(&status.into(), &media_type.into(), &body.into()).into())
        })
    }

    /// Opens a socket at a table.
    pub fn connect(&self, table: String, hello: String, peer: Peer) -> Socket {
        Socket::open(Arc::clone(self.0.host()), table, hello, peer)
    }

    /// Reads a table from the store again, since another tab has changed it.
    pub fn reload(&self, table: String) {
        let host = Arc::clone(self.0.host());
        spawn_local(async move { host.reload(&table).await });
    }
}
