//! Whether there is room for another table. Nothing here ever refuses a move in a game that has begun.

use std::collections::HashMap;

use crate::{Failure, Host, limits::Rate, runtime::lock, tables::UnsavedTable};

/// The addresses told apart at once. Any more share one allowance.
const ADDRESSES: usize = 10_000;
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

/// What each address that has lately made tables may still make.
#[derive(Default)]
pub struct Allowances(HashMap<String, Rate>);

impl Allowances {
    /// Spends `cost`, if anything is left. A large table leaves a debt.
    fn spend(&mut self, address: &str, per_hour: u32, cost: usize, now: u64) -> Result<(), Failure> {
        if self.0.len() >= ADDRESSES && !self.0.contains_key(address) {
            self.0.retain(|_, rate| !rate.is_full(now));
        }
        let address = if self.0.len() < ADDRESSES || self.0.contains_key(address) { address } else { "" };
        let rate = self.0.entry(address.to_owned()).or_insert_with(|| Rate::hourly(per_hour));
        if rate.has_any(now) {
            rate.spend(cost);
            return Ok(());
        }
        let wait = match rate.seconds_to_wait().div_ceil(60) {
            0 | 1 => "a minute".to_owned(),
            minutes => format!("{minutes} minutes"),
        };
        Err(Failure::TooMany(format!(
            "Your network has started as many games as this server allows, {per_hour} an hour. Try again in {wait}. \
             Games that have begun go on."
        )))
    }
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

    /// Checks that there is room for a table from `address`, before the work of making it.
    pub(crate) async fn check_room(&self, address: &str) -> Result<(), Failure> {
        self.spend(address, 0)?;
        self.tables.check_room().await?;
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

    /// Counts a table that is about to be stored against its maker's address.
    pub(crate) fn charge(&self, address: &str, table: &UnsavedTable) -> Result<(), Failure> {
        self.spend(address, table.bytes().div_ceil(TABLE_BYTES))
    }

    fn spend(&self, address: &str, cost: usize) -> Result<(), Failure> {
        let Some(per_hour) = self.config.budget.tables_per_address else { return Ok(()) };
        lock(&self.allowances).spend(address, per_hour, cost, self.runtime().now())
    }
}
