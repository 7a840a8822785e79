//! Whether there is room for another table, study or trial notice. Nothing here ever refuses a move in a game that has begun.

use parlour_core::dice::Digest;

use crate::{
    Failure, Host,
    limits::{PerSender, Rate},
    runtime::lock,
    tables::UnsavedTable,
};

/// A table counts against its address once for each this many bytes of its scenario and steps.
const TABLE_BYTES: usize = 256 << 10;

/// What a host will spend on tables. By default there is no limit.
#[derive(Clone, Copy, Default)]
#[non_exhaustive]
pub struct Budget {
    /// The bytes [stored](crate::store::Store::size).
    pub disk: Option<u64>,
    /// The bytes of [memory](crate::Runtime::memory).
    pub memory: Option<u64>,
    /// The tables that one address may make in an hour, all at once if it likes.
    pub tables_per_address: Option<u32>,
}

/// What those who have lately been busy may still do.
#[derive(Default)]
pub struct Allowances {
    tables: PerSender<Rate>,
    link_trials: PerSender<Rate>,
    address_trials: PerSender<Rate>,
}

/// A sender's allowance if any of it is left, or else how long they must wait, in words.
fn allowance<'a>(all: &'a mut PerSender<Rate>, sender: &str, fresh: Rate, now: u64) -> Result<&'a mut Rate, String> {
    let rate = all.of(sender, fresh, |rate| rate.is_full(now));
    if rate.has_any(now) {
        return Ok(rate);
    }
    Err(match rate.seconds_to_wait().div_ceil(60) {
        0 | 1 => "a minute".to_owned(),
        minutes => format!("{minutes} minutes"),
    })
}

fn full(budget: &str, advice: &str) -> Failure {
    Failure::TooMany(format!(
        "This server has reached its budget of {budget}, so it can start no new game. {advice} Games that have begun go on."
    ))
}

impl Host {
    pub(crate) fn is_short_of_memory(&self) -> bool {
        self.config.budget.memory.is_some_and(|budget| self.runtime().memory() >= budget)
    }

    /// A study holds its scenario once for each variant.
    pub(crate) fn check_room_to_study(&self) -> Result<(), Failure> {
        let message =
            "This server has reached its budget of memory, so it can start no study. Try again in a few minutes.";
        if self.is_short_of_memory() { Err(Failure::TooMany(message.to_owned())) } else { Ok(()) }
    }

    /// Checks that there is room for a table from `address`, before the work of making it.
    pub(crate) async fn check_room(&self, address: &str) -> Result<(), Failure> {
        self.spend(address, 0)?;
        if self.is_short_of_memory() {
            return Err(full("memory", "Try again in a few minutes."));
        }
        match self.config.budget.disk {
            Some(budget) if self.platform.store.size().await? >= budget => {
                Err(full("disk space", "Its host can make room by deleting old ones."))
            }
            _ => Ok(()),
        }
    }

    /// Counts a table that is about to be stored. The room may have been taken while it was being made.
    pub(crate) async fn charge(&self, address: &str, table: &UnsavedTable) -> Result<(), Failure> {
        self.check_room(address).await?;
        self.tables.check_room().await?;
        self.spend(address, table.bytes().div_ceil(TABLE_BYTES))
    }

    /// Counts a trial notice against a token and its address, since each spends some of the host's quota at ntfy.
    pub(crate) fn charge_trial(&self, address: &str, token: Digest) -> Result<(), Failure> {
        let (all, now) = (&mut *lock(&self.allowances), self.runtime().now());
        let enough =
            |wait| Failure::TooMany(format!("That is enough tests for now. Try again in {wait}. Your notices go on."));
        let own = allowance(&mut all.link_trials, &token.to_string(), Rate::of_link_trials(), now).map_err(enough)?;
        allowance(&mut all.address_trials, address, Rate::of_address_trials(), now).map_err(enough)?.spend(1);
        own.spend(1);
        Ok(())
    }

    /// Spends `cost`, if anything is left. A large table leaves a debt.
    fn spend(&self, address: &str, cost: usize) -> Result<(), Failure> {
        let Some(per_hour) = self.config.budget.tables_per_address else { return Ok(()) };
        let (mut all, now) = (lock(&self.allowances), self.runtime().now());
        allowance(&mut all.tables, address, Rate::hourly(per_hour), now).map(|rate| rate.spend(cost)).map_err(|wait| {
            Failure::TooMany(format!(
                "Your network has started as many games as this server allows, {per_hour} an hour. Try again in {wait}. \
                 Games that have begun go on."
            ))
})
    }
}
