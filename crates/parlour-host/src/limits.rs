//! What one host will take. `docs/hosting.md` states the same figures.

use std::collections::HashMap;

use crate::Failure;

/// The bytes in an action or any other small request.
pub const BODY: usize = 256 << 10;
/// The bytes in a request that carries a scenario file, whose text JSON may double.
pub(crate) const SCENARIO_BODY: usize = 11 << 20;
/// The bytes in an uploaded record.
pub const RECORD_BODY: usize = 32 << 20;
/// The tables stored.
pub(crate) const TABLES: u64 = 1_000_000;
/// The steps of one table.
pub(crate) const STEPS: u64 = 200_000;
/// The further steps in which a table at that limit can be ended.
pub(crate) const CLOSING_STEPS: u64 = 1_000;
/// The spectators' links of one table.
pub(crate) const WATCH_LINKS: usize = 100;
/// The people at one table.
pub(crate) const MEMBERS: usize = 60;
/// The televisions at one table.
pub(crate) const SCREENS: usize = 8;
/// The characters in a remark to one's team.
pub(crate) const REMARK: usize = 500;
/// The remarks that are kept for one team.
pub(crate) const REMARKS: usize = 100;
/// The characters in a team's draft.
pub(crate) const DRAFT: usize = 12_000;
/// The drafts of one team.
pub(crate) const DRAFTS: usize = 32;
/// The characters in a draft's name, or in the key of a remark or a change to a draft.
pub(crate) const KEY: usize = 128;
/// The messages that one seat may have waiting for approval.
pub(crate) const HELD: usize = 10;
/// The texts hidden at one table.
pub(crate) const HIDDEN: usize = 500;
/// The open sockets of one link.
pub(crate) const LINK_SOCKETS: usize = 200;
/// The log entries or replay frames in one reply.
pub(crate) const PAGE: usize = 200;

/// The senders that are told apart at once.
const SENDERS: usize = 10_000;

/// Something that is kept for each sender, such as an address. Those that there is no room for share one.
pub(crate) struct PerSender<T>(HashMap<String, T>);

impl<T> Default for PerSender<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T> PerSender<T> {
    /// A sender's own, which may be `fresh`. Room is made by forgetting any that `is_stale`.
    pub fn of(&mut self, sender: &str, fresh: T, is_stale: impl Fn(&mut T) -> bool) -> &mut T {
        let has_room = |all: &HashMap<String, T>| all.len() < SENDERS || all.contains_key(sender);
        if !has_room(&self.0) {
            self.0.retain(|_, kept| !is_stale(kept));
        }
        let sender = if has_room(&self.0) { sender } else { "" };
        self.0.entry(sender.to_owned()).or_insert(fresh)
    }
}

/// An allowance that refills steadily.
pub(crate) struct Rate {
    per_second: f64,
    /// How many may be spent at once.
    burst: f64,
    left: f64,
    /// When it was last used, in milliseconds since 1970.
    at: u64,
}

impl Rate {
    fn with_burst(per_second: f64, burst: f64) -> Self {
        Self { per_second, burst, left: burst, at: 0 }
    }

    /// Five seconds' worth may be spent at once.
    fn new(per_second: f64) -> Self {
        Self::with_burst(per_second, 5.0 * per_second)
    }

    /// The wrong codes from one address, before it can try no new code.
    pub fn of_wrong_codes() -> Self {
        Self::with_burst(1.0 / 30.0, 30.0)
    }

    /// The wrong codes from one address, before even the codes that it has had right stop working.
    pub fn of_guesses() -> Self {
        Self::with_burst(2.0, 1_000.0)
    }

    /// The requests made with one link.
    pub fn of_link() -> Self {
        Self::new(5_000.0)
    }

    /// The tables made on one server.
    pub fn of_new_tables() -> Self {
        Self::new(1_000.0)
    }

    /// The trial notices of one token.
    pub fn of_link_trials() -> Self {
        Self::with_burst(1.0 / 3600.0, 5.0)
    }

    /// The trial notices of one address: a full table's, each day.
    pub fn of_address_trials() -> Self {
        Self::with_burst(MEMBERS as f64 / 86_400.0, MEMBERS as f64)
    }

    /// An hour's worth may be spent at once.
    pub fn hourly(count: u32) -> Self {
        Self::with_burst(f64::from(count) / 3600.0, count.into())
    }

    /// Whether it has refilled altogether.
    pub fn is_full(&mut self, now: u64) -> bool {
        self.has_any(now) && self.left >= self.burst
    }

    /// Spends several, whether or not they are there.
    pub fn spend(&mut self, count: usize) {
        self.left -= count as f64;
    }

    /// How long it will be until there is one to spend.
    pub fn seconds_to_wait(&self) -> u64 {
        ((1.0 - self.left) / self.per_second).round() as u64
    }

    /// Whether there is one to spend.
    pub fn has_any(&mut self, now: u64) -> bool {
        let earned = now.saturating_sub(self.at) as f64 / 1000.0 * self.per_second;
        (self.left, self.at) = ((self.left + earned).min(self.burst), now);
        self.left >= 1.0
    }

    /// Spends one, if there is one to spend.
    pub fn allows(&mut self, now: u64) -> bool {
        let allowed = self.has_any(now);
        self.left -= f64::from(u8::from(allowed));
        allowed
    }

    /// Spends one of a token's requests.
    pub fn check_link(&mut self, now: u64) -> Result<(), Failure> {
        match self.allows(now) {
            true => Ok(()),
            false => Err(Failure::TooMany("This link is sending requests too fast. Wait a second.".to_owned())),
        }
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
