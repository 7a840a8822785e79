//! What one host will take. `docs/hosting.md` states the same figures.

/// The bytes in an action or any other small request.
pub const BODY: usize = 256 << 10;
/// The bytes in a request that carries a scenario file, which JSON may double.
pub const SCENARIO_BODY: usize = 5 << 20;
/// The bytes in an uploaded record.
pub const RECORD_BODY: usize = 32 << 20;
/// The tables stored.
pub const TABLES: u64 = 1_000_000;
/// The steps of one table.
pub const STEPS: u64 = 200_000;
/// The further steps in which a table at that limit can be ended.
pub const CLOSING_STEPS: u64 = 1_000;
/// The spectators' links of one table.
pub const WATCH_LINKS: usize = 100;
/// The open sockets of one link.
pub const LINK_SOCKETS: usize = 200;
/// The log entries or replay frames in one reply.
pub const PAGE: usize = 200;

/// An allowance that refills steadily.
#[derive(Debug)]
pub(crate) struct Rate {
    per_second: f64,
    left: f64,
    /// When it was last used, in milliseconds since 1970.
    at: u64,
}

impl Rate {
    /// How many seconds' worth may be spent at once.
    const BURST: f64 = 5.0;

    fn new(per_second: f64) -> Self {
        Self { per_second, left: per_second * Self::BURST, at: 0 }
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
    pub fn allows(&mut self, now: u64) -> bool {
        let earned = now.saturating_sub(self.at) as f64 / 1000.0 * self.per_second;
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
        let mut spend = |seconds: u64| (0..100).filter(|_| rate.allows(1000 * seconds)).count();
        assert_eq!([spend(0), spend(0), spend(1), spend(1000)], [10, 0, 2, 10]);
    }
}
