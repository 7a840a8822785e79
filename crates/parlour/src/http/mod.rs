//! HTTP and WebSocket. Nothing here decides anything about a table: requests go to the host's API.

mod assets;
mod guard;
pub mod limits;
mod listen;
mod requests;
mod shares;
mod socket;

use std::{net::IpAddr, sync::Arc};

use axum::{
    Router, middleware,
    response::Redirect,
    routing::{any, get},
};
pub use guard::Site;
pub use listen::listen;
use parlour_host::api::Api;
use shares::Shares;
use tokio::sync::{Semaphore, watch};

use crate::network::Lan;

/// What every request can use.
pub struct Server {
    api: Api,
    site: Site,
    lan: Arc<Lan>,
    sockets: Arc<Semaphore>,
    uploads: Arc<Semaphore>,
    own_requests: Shares,
    own_uploads: Shares,
    own_sockets: Shares,
    /// Becomes true when the server is told to stop.
    stopping: watch::Sender<bool>,
}

type Shared = Arc<Server>;

impl Server {
    pub fn new(api: Api, site: Site, lan: Arc<Lan>) -> Shared {
        let [sockets, uploads] = [limits::SOCKETS, limits::UPLOADS].map(|limit| Arc::new(Semaphore::new(limit)));
        // Only a public server keeps some of each back from its busiest sender.
        let [own_requests, own_uploads, own_sockets] =
            [limits::SENDER_REQUESTS, limits::SENDER_UPLOADS, limits::SENDER_SOCKETS]
                .map(|each| Shares::new(if site.public_url.is_some() { each } else { Semaphore::MAX_PERMITS }));
        Arc::new(Self {
            api,
            site,
            lan,
            sockets,
            uploads,
            own_requests,
            own_uploads,
            own_sockets,
            stopping: watch::Sender::new(false),
        })
    }

    /// Completes when a connection from `peer` is to end: the server is `stopping`, or other devices are shut out.
    async fn dismisses(&self, peer: IpAddr, stopping: &mut watch::Receiver<bool>) {
        tokio::select! {
            _ = stopping.changed() => {}
            () = self.lan.shuts_out(peer) => {}
        }
    }
}

fn router(server: &Shared) -> Router {
    let routes = Router::new()
        .route("/api/tables/{id}/live", any(socket::connect))
        // Short enough to type with a television's remote control.
        .route("/tv", get(Redirect::temporary("./#/tv")))
        .fallback(requests::answer)
        .with_state(Arc::clone(server));
    let routes = match server.site.base_path.as_str() {
        "" => routes,
        // The page's links are relative, so its address must end in a slash.
        base => {
            let home = Redirect::temporary(&format!("{base}/"));
            Router::new().route(base, get(home.clone())).route("/", get(home)).nest_service(&format!("{base}/"), routes)
        }
    };
    routes.layer(middleware::from_fn_with_state(Arc::clone(server), guard::guard))
}
