//! The API, apart from any transport. `routes.rs` lists the routes, and `docs/api.md` explains them.

mod again;
mod authoring;
mod catalogue;
mod door;
mod history;
mod lab;
mod members;
mod moderation;
mod network;
mod openapi;
mod play;
mod post;
mod reply;
mod request;
mod route;
mod router;
mod routes;
mod seats;
mod session;
mod shapes;
mod tables;
mod teams;
#[cfg(test)]
mod typescript;

pub use reply::Response;
pub use request::Request;
pub use router::Api;
pub use session::{Hello, Session};
