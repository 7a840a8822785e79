//! What the HTTP server will take, beside the limits of its host. `docs/hosting.md` states the same figures.

use std::time::Duration;

pub use parlour_host::limits::BODY;

/// The requests larger than [`BODY`] in hand at once. Reading one can take a hundred times its size.
pub const UPLOADS: usize = 2;
/// Those of one sender, on a public server.
pub const SENDER_UPLOADS: usize = 1;
/// All the requests in hand of one sender, on a public server.
pub const SENDER_REQUESTS: usize = 1_000;
/// The open sockets of one sender, on a public server: a hundred classes.
pub const SENDER_SOCKETS: usize = 4_000;
/// The open connections, sockets apart.
pub const CONNECTIONS: usize = 4_000;
/// The open sockets of all tables.
pub const SOCKETS: usize = 10_000;
/// The open files that those need, with some to spare.
pub const FILES: u64 = (CONNECTIONS + SOCKETS + 1_000) as u64;
/// How long a client may take to send a request, or to take a push.
pub const PATIENCE: Duration = Duration::from_secs(30);
