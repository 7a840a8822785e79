//! HTTP and WebSocket. Nothing here knows any game. `docs/api.md` describes the routes.

mod assets;
mod authoring;
mod catalogue;
mod founding;
mod guard;
mod history;
mod lab;
mod listen;
mod live;
mod play;
mod reply;
mod request;
mod seats;
#[cfg(test)]
mod typescript;

use std::sync::Arc;

use axum::{
    Router, middleware,
    response::Redirect,
    routing::{get, post},
};
pub use guard::Reach;
pub use listen::listen;
use parlour_core::dice::Digest;
use tokio::sync::{Semaphore, watch};

use crate::{hall::Hall, limits, shelf::Shelf};

/// What every request can use.
pub struct Server {
    hall: Arc<Hall>,
    shelf: Shelf,
    bench: crate::lab::Bench,
    reach: Reach,
    /// The hash of the key that making tables takes, if the host has set one.
    key: Option<Digest>,
    sockets: Arc<Semaphore>,
    /// Becomes true when the server is told to stop.
    stopping: watch::Sender<bool>,
}

type Shared = Arc<Server>;

impl Server {
    pub fn new(hall: Arc<Hall>, shelf: Shelf, reach: Reach, key: Option<&str>) -> Shared {
        let (key, sockets) = (key.map(crate::token::hash), Arc::new(Semaphore::new(limits::SOCKETS)));
        Arc::new(Self {
            hall,
            shelf,
            bench: Default::default(),
            reach,
            key,
            sockets,
            stopping: watch::Sender::new(false),
        })
    }
}

fn router(server: &Shared) -> Router {
    let routes = Router::new()
        .route("/api/health", get(catalogue::health))
        .route("/api/server", get(catalogue::server))
        .route("/api/scenarios", get(catalogue::scenarios))
        .route("/api/scenarios/describe", post(catalogue::describe))
        .route("/api/scenarios/{name}", get(catalogue::scenario))
        .route("/api/rulebooks/{game}", get(catalogue::rulebook))
        .route("/api/drafts/read", post(authoring::read))
        .route("/api/drafts/write", post(authoring::write))
        .route("/api/drafts/cast", post(authoring::cast))
        .route("/api/records", post(founding::import))
        .route("/api/tables", post(founding::create))
        .route("/api/tables/{id}", get(play::page).delete(founding::delete))
        .route("/api/tables/{id}/actions", post(play::act))
        .route("/api/tables/{id}/hint", get(play::hint))
        .route("/api/tables/{id}/preview", post(play::preview))
        .route("/api/tables/{id}/live", get(live::connect))
        .route("/api/tables/{id}/log", get(history::log))
        .route("/api/tables/{id}/replay", get(history::replay))
        .route("/api/tables/{id}/record", get(history::record))
        .route("/api/tables/{id}/luck", get(history::luck))
        .route("/api/tables/{id}/scenario", get(history::scenario))
        .route("/api/tables/{id}/seats/{seat}/link", post(seats::reissue))
        .route("/api/tables/{id}/seats/{seat}/computer", post(seats::computer))
        .route("/api/tables/{id}/roles/{role}", post(seats::move_role))
        .route("/api/tables/{id}/watch", post(seats::watch))
        .route("/api/tables/{id}/timer", post(seats::timer))
        .merge(lab::routes())
        .fallback(assets::serve)
        .with_state(Arc::clone(server));
    let routes = match server.reach.base_path.as_str() {
        "" => routes,
        // The page's links are relative, so its address must end in a slash.
        base => {
            let home = Redirect::temporary(&format!("{base}/"));
            Router::new().route(base, get(home.clone())).route("/", get(home)).nest_service(&format!("{base}/"), routes)
        }
    };
    routes.layer(middleware::from_fn_with_state(Arc::clone(server), guard::guard))
}
