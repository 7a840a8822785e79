//! Making a table in memory: new, from a record, or from the database.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex, Weak},
};

use parlour_core::{
    Refusal,
    dice::Digest,
    record::Record,
    scenario::{AnyScenario, Options},
    table::{AnyTable, Damage, Setup},
};

use super::{Open, now};
use crate::{
    failure::{Failure, aside, lock},
    limits, shelf,
    store::{Number, Store, Stored},
};

/// A table that is not yet stored.
pub struct Founding {
    pub table: Box<dyn AnyTable>,
    pub stored: Stored,
    pub steps: Vec<Box<str>>,
}

impl Founding {
    pub fn begin(scenario: String, options: Options, setup: Setup, entropy: Option<String>) -> Result<Self, Refusal> {
        let loaded = shared(&scenario, &options)?;
        let stored = Stored { scenario, options, setup };
        let mut table = loaded.table(stored.setup.clone())?;
        let steps = vec![table.begin(entropy, now())?];
        Ok(Self { table, stored, steps })
    }

    pub fn from_record(record: Record) -> Result<Self, Refusal> {
        if record.steps.len() as u64 > limits::STEPS {
            return Err(Refusal::malformed("record.steps", format!("A table has at most {} steps.", limits::STEPS)));
        }
        let steps = record.stored_steps();
        let stored = Stored { scenario: record.scenario, options: record.options, setup: record.setup };
        let mut table = reopen(&stored)?;
        for (n, step) in steps.iter().enumerate() {
            let unreadable = |Damage(cause)| {
                Refusal::malformed(format!("record.steps[{n}]"), format!("Step {n} cannot be read: {cause}."))
            };
            table.absorb_stored(step).map_err(unreadable)?;
        }
        if table.outcome() != Some(&record.result) {
            return Err(Refusal::malformed("record.steps", "This record's steps do not lead to its result."));
        }
        Ok(Self { table, stored, steps: steps.into_iter().map(Into::into).collect() })
    }
}

/// A stored table before its first step.
fn reopen(stored: &Stored) -> Result<Box<dyn AnyTable>, Refusal> {
    shared(&stored.scenario, &stored.options)?.table(stored.setup.clone())
}

/// Tables of one scenario with the same options share its checked form.
fn shared(text: &str, options: &Options) -> Result<Arc<dyn AnyScenario>, Refusal> {
    static IN_USE: LazyLock<Mutex<HashMap<Digest, Weak<dyn AnyScenario>>>> = LazyLock::new(Mutex::default);
    let key = Digest::of(&[&serde_json::to_vec(options).unwrap_or_default(), text.as_bytes()]);
    if let Some(scenario) = lock(&IN_USE).get(&key).and_then(Weak::upgrade) {
        return Ok(scenario);
    }
    let scenario = shelf::load(text, options)?;
    let mut in_use = lock(&IN_USE);
    in_use.retain(|_, scenario| scenario.strong_count() > 0);
    in_use.insert(key, Arc::downgrade(&scenario));
    Ok(scenario)
}

/// Loads a table from its snapshot and later steps, or from all its steps if the snapshot is damaged.
pub(super) async fn load(store: &Store, number: Number) -> Result<Open, Failure> {
    match load_from(store, number, true).await {
        Err(Failure::Damaged(_) | Failure::Bug) => load_from(store, number, false).await,
        loaded => loaded,
    }
}

async fn load_from(store: &Store, number: Number, use_snapshot: bool) -> Result<Open, Failure> {
    let read = store.read(move |db| {
        let snapshot = if use_snapshot { db.snapshot(number)? } else { None };
        let steps = db.steps(number, snapshot.as_ref().map_or(0, |(steps, _)| *steps))?;
        Ok((db.stored(number)?, snapshot, steps, db.passes(number)?))
    });
    let (stored, snapshot, steps, passes) = read.await?;
    aside(move || {
        let mut table = reopen(&stored).map_err(|refusal| Damage(refusal.message))?;
        snapshot.iter().try_for_each(|(_, snapshot)| table.restore(snapshot))?;
        let snapshot_at = table.steps();
        steps.iter().try_for_each(|step| table.absorb_stored(step))?;
        match table.steps() {
            0 => Err(Damage("it has no steps".to_owned()).into()),
            _ => Ok(Open::new(table, passes, snapshot_at)),
        }
    })
    .await
}
