//! HTTP and WebSocket. Nothing here knows any game. `routes.rs` lists the routes, and `docs/api.md` explains them.

mod assets;
mod authoring;
mod catalogue;
mod founding;
mod guard;
mod history;
mod lab;
mod listen;
mod live;
mod openapi;
mod play;
mod reply;
mod request;
mod route;
mod routes;
mod seats;
#[cfg(test)]
mod typescript;

use std::sync::Arc;

use axum::{Router, middleware, response::Redirect, routing::get};
pub use guard::Reach;
pub use listen::listen;
use parlour_core::dice::Digest;
use tokio::sync::{Semaphore, watch};

use crate::{failure::Failure, hall::Hall, limits, shelf::Shelf};

/// What every request can use.
pub struct Server {
    hall: Arc<Hall>,
    shelf: Shelf,
    bench: crate::lab::Bench,
    reach: Reach,
    /// The hash of the key that making tables takes, if the host has set one.
    key: Option<Digest>,
    sockets: Arc<Semaphore>,
    uploads: Arc<Semaphore>,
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
            uploads: Arc::new(Semaphore::new(limits::UPLOADS)),
            stopping: watch::Sender::new(false),
        })
    }
}

fn router(server: &Shared) -> Router {
    let routes =
        routes::routes().into_iter().fold(Router::new(), |router, route| router.route(route.path, route.handler));
    let routes = routes
        .method_not_allowed_fallback(async || Failure::Missing("method for this route"))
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
