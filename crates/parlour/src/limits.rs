//! What one server will take. `docs/hosting.md` states the same figures.

use std::time::{Duration, Instant};

/// The bytes in an action or any other small request.
pub const BODY: usize = 256 << 10;
/// The bytes in a request that carries a scenario file, which JSON may double.
pub const SCENARIO_BODY: usize = 5 << 20;
/// The bytes in an uploaded record.
pub const RECORD_BODY: usize = 32 << 20;
/// The requests larger than [`BODY`] in hand at once. Reading one can take a hundred times its size.
pub const UPLOADS: usize = 2;
/// The tables stored.
pub const TABLES: u64 = 1_000_000;
/// The steps of one table.
pub const STEPS: u64 = 200_000;
/// The spectators' links of one table.
pub const WATCH_LINKS: usize = 100;
/// The open sockets of one link.
pub const LINK_SOCKETS: usize = 200;
/// The open connections, sockets apart.
pub const CONNECTIONS: usize = 4_000;
/// The open sockets of all tables.
pub const SOCKETS: usize = 10_000;
/// The open files that those need, with some to spare.
pub const FILES: u64 = (CONNECTIONS + SOCKETS + 1_000) as u64;
/// The log entries or replay frames in one reply.
pub const PAGE: usize = 200;
/// How long a client may take to send a request, or to take a push.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// An allowance that refills steadily.
#[derive(Debug)]
pub struct Rate {
    per_second: f64,
    left: f64,
    at: Instant,
}

impl Rate {
    /// How many seconds' worth may be spent at once.
    const BURST: f64 = 5.0;

    fn new(per_second: f64) -> Self {
        Self { per_second, left: per_second * Self::BURST, at: Instant::now() }
    }

    /// The requests made with one link.
    pub fn of_link() -> Self {
        Self::new(5_000.0)
    }

    /// The tables made on one server.
    pub fn of_new_tables() -> Self {
        Self::new(1_000.0)
    }

    /// Spends one, if there is one to spend.
    pub fn allows(&mut self, now: Instant) -> bool {
        let earned = now.saturating_duration_since(self.at).as_secs_f64() * self.per_second;
        (self.left, self.at) = ((self.left + earned).min(self.per_second * Self::BURST), now);
        let allowed = self.left >= 1.0;
        self.left -= f64::from(u8::from(allowed));
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_runs_out_and_refills_no_higher_than_its_burst() {
        let mut rate = Rate::new(2.0);
        let start = rate.at;
        let mut spend = |seconds| (0..100).filter(|_| rate.allows(start + Duration::from_secs(seconds))).count();
        assert_eq!([spend(0), spend(0), spend(1), spend(1000)], [10, 0, 2, 10]);
    }
}
