//! A host: its tables, its scheduler and its Lab.

use std::sync::{Arc, Mutex, OnceLock};

use parlour_core::{Refusal, consult::MODEL, dice::Digest};

use crate::{
    Budget, Failure, Platform, Runtime, access::Guessing, budget::Allowances, failure::forbidden, lab::Queue,
    past::Pasts, people::code, registry::Scenarios, runtime::lock, scheduler::Scheduler, tables::Tables,
};

/// The choices of whoever runs a host.
#[derive(Default)]
#[non_exhaustive]
pub struct Config {
    /// The scenarios that it offers by name.
    pub scenarios: Scenarios,
    /// The key that making tables and using the Lab takes, if any.
    pub key: Option<String>,
    /// The address for invitations, ending in a slash. With none, it is the [network's](Platform::network).
    pub address: Option<String>,
    /// The path that the API is under: empty, or with no slash at its end.
    pub base_path: String,
    /// Whether the host runs on its players' own device. They hold its storage, so a game in progress may be saved to
    /// a file, secrets and all.
    pub own_device: bool,
    /// What it will spend on tables.
    pub budget: Budget,
    /// A table that nobody has opened for this many days is deleted. By default none ever is.
    pub expiry_days: Option<u32>,
    /// For tests: every table's dice follow from this number, and players' randomness is ignored.
    pub fixed_seed: Option<u64>,
}

/// All that is shared by the requests to one host.
pub struct Host {
    pub(crate) platform: Arc<Platform>,
    pub(crate) config: Config,
    pub(crate) tables: Arc<Tables>,
    pub(crate) scheduler: Arc<Scheduler>,
    pub(crate) lab: Arc<Queue>,
    pub(crate) guessing: Mutex<Guessing>,
    pub(crate) allowances: Mutex<Allowances>,
    pub(crate) pasts: Pasts,
    /// The list of scenarios as JSON, which takes checking every one.
    pub(crate) catalogue: OnceLock<String>,
}

impl Host {
    /// Opens a host, and takes up the thinking and the deadlines that it left when it last stopped.
    pub async fn open(platform: Platform, config: Config) -> Result<Arc<Self>, Failure> {
        let platform = Arc::new(platform);
        let scheduler = Scheduler::new(Arc::clone(&platform), config.address.clone());
        let tables = Tables::open(Arc::clone(&platform), Box::new(Arc::clone(&scheduler))).await?;
        for (id, number, time) in platform.store.to_wake().await? {
            scheduler.set_alarm(&tables.enter(&id, number, None), Some(time));
        }
        let lab = Queue::new(Arc::clone(&platform.runtime), Arc::clone(&scheduler.cores));
        let (guessing, allowances, catalogue) = Default::default();
        let pasts = Pasts::default();
        let host = Arc::new(Self { platform, config, tables, scheduler, lab, guessing, allowances, pasts, catalogue });
        host.start_upkeep();
        Ok(host)
    }

    /// For a store that several hosts share: takes up what another has done to the table with this id.
    pub async fn reload(&self, id: &str) {
        if let Some(slot) = self.tables.known(id) {
            slot.unload().await;
        }
    }

    pub(crate) fn runtime(&self) -> &dyn Runtime {
        &*self.platform.runtime
    }

    /// Does slow work away from the threads that serve requests, for a caller who has waited for a turn.
    pub(crate) async fn work<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let host = Arc::clone(self);
        self.runtime().run_blocking(move || work(&host)).await
    }

    /// The source of a new table's dice.
    pub(crate) fn seed(&self) -> Digest {
        self.config
            .fixed_seed
            .map_or_else(|| Digest(self.runtime().random()), |seed| Digest::of(&[&seed.to_be_bytes()]))
    }

    /// A code that no table has, for someone at this `address`.
    pub(crate) async fn new_code(&self, address: &str) -> Result<String, Failure> {
        if self.config.own_device {
            let message = "No other device can reach a game that is kept in this browser, so it has no door.";
            return Err(forbidden(message).into());
        }
        loop {
            let Some(code) = code::from_random(self.runtime().random()) else { continue };
            match self.platform.store.with_code(&code).await {
                Ok(_) => {}
                Err(Failure::Missing(_)) => {
                    lock(&self.guessing).tell(address, &code, self.runtime().now());
                    return Ok(code);
                }
                Err(failure) => return Err(failure),
            }
        }
    }

    /// What counts of the randomness that a player offers.
    pub(crate) fn entropy(&self, offered: Option<String>) -> Option<String> {
        offered.filter(|_| self.config.fixed_seed.is_none())
    }

    /// Refuses a seat to the language model on a host that has none.
    pub(crate) fn check_level(&self, field: &str, level: &str) -> Result<(), Refusal> {
        if level == MODEL.value && self.platform.model.is_none() {
            let message = "This server has no language model. Its host can give it one with --model-url and --model.";
            return Err(Refusal::malformed(field, message));
        }
        Ok(())
    }
}
