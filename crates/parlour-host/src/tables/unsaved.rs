//! A table that is not yet stored: a new one, or one from a file.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex, Weak},
};

use parlour_core::{
    FORMAT, Refusal,
    dice::Digest,
    read_json,
    record::Record,
    scenario::{AnyScenario, Options},
    table::{AnyTable, Damage, Json, LogCuts, LogPart, Setup},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{audit, limits, registry, runtime::lock};

/// What a table is made from.
pub struct Source {
    pub scenario: String,
    pub options: Options,
    pub setup: Setup,
}

impl Source {
    /// The table before its first step.
    pub fn table(&self) -> Result<Box<dyn AnyTable>, Refusal> {
        shared(&self.scenario, &self.options)?.table(self.setup.clone())
    }
}

/// Tables of one scenario with the same options share its checked form. The store has the text, so they do not.
fn shared(text: &str, options: &Options) -> Result<Arc<dyn AnyScenario>, Refusal> {
    static IN_USE: LazyLock<Mutex<HashMap<Digest, Weak<dyn AnyScenario>>>> = LazyLock::new(Mutex::default);
    let key = Digest::of(&[&serde_json::to_vec(options).unwrap_or_default(), text.as_bytes()]);
    if let Some(scenario) = lock(&IN_USE).get(&key).and_then(Weak::upgrade) {
        return Ok(scenario);
    }
    let mut scenario = registry::load(text, options)?;
    Arc::get_mut(&mut scenario).into_iter().for_each(AnyScenario::forget_text);
    let mut in_use = lock(&IN_USE);
    in_use.retain(|_, scenario| scenario.strong_count() > 0);
    in_use.insert(key, Arc::downgrade(&scenario));
    Ok(scenario)
}

/// A game in progress as a file, with every secret and the seed.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct SavedGame {
    /// The version of this format.
    pub format: u32,
    /// Always true. The record of a finished game has no such field.
    pub in_progress: bool,
    /// The scenario file's text.
    pub scenario: String,
    /// The table's settings and players.
    pub options: Options,
    /// Its seed and seats.
    pub setup: Setup,
    /// What has happened, as in a record.
    pub steps: Vec<Json>,
}

/// A table that is not yet stored.
pub struct UnsavedTable {
    /// The table.
    pub table: Box<dyn AnyTable>,
    /// What is doubtful about the record that it came from.
    pub warnings: Vec<String>,
    pub(super) source: Source,
    pub(super) steps: Vec<Box<str>>,
    pub(super) log_parts: Vec<LogPart>,
}

impl UnsavedTable {
    pub(crate) fn begin(mut source: Source, entropy: Option<String>, now: u64) -> Result<Self, Refusal> {
        source.setup.seed = audit::sealed(&source.scenario, &source.options, &source.setup);
        let mut table = source.table()?;
        let steps = vec![table.begin(entropy, now)?];
        Ok(Self { table, warnings: Vec::new(), source, steps, log_parts: Vec::new() })
    }

    /// Opens a record or a saved game. A saved one is told that it was brought in, and `secret` is mixed into its dice.
    pub(crate) fn from_file(text: &str, secret: Digest, now: u64) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Heading {
            format: u32,
            in_progress: bool,
        }
        let Ok(Heading { format: 1..=FORMAT, in_progress: true }) = serde_json::from_str(text) else {
            return Self::audited(Record::read(text)?);
        };
        let SavedGame { scenario, options, setup, steps, .. } = read_json("record", text.as_bytes())?;
        let mut opened = Self::after(Source { scenario, options, setup }, steps.into_iter().map(Into::into).collect())?;
        if opened.table.outcome().is_none() {
            opened.steps.push(opened.table.begin(Some(secret.to_string()), now)?);
        }
        Ok(opened)
    }

    /// The finished table of a record that came from outside.
    pub fn audited(record: Record) -> Result<Self, Refusal> {
        let opened = Self::from_record(record.clone())?;
        Ok(Self { warnings: audit::warnings(&record), ..opened })
    }

    pub(crate) fn from_record(record: Record) -> Result<Self, Refusal> {
        let steps = record.stored_steps().into_iter().map(Into::into).collect();
        let Record { scenario, options, setup, result, .. } = record;
        let opened = Self::after(Source { scenario, options, setup }, steps)?;
        if !opened.table.outcome().is_some_and(|own| own.agrees_with(&result)) {
            return Err(Refusal::malformed("record.steps", "This record's steps do not lead to its result."));
        }
        Ok(opened)
    }

    /// The size of its scenario, steps and logs.
    pub(crate) fn bytes(&self) -> usize {
        let logs = self.log_parts.iter().map(|part| part.entries.len());
        self.source.scenario.len() + self.steps.iter().map(|step| step.len()).chain(logs).sum::<usize>()
    }

    /// Only a file gives a new table a past and a future.
    pub(crate) fn is_brought_in(&self) -> bool {
        self.steps.len() > 1 && self.table.outcome().is_none()
    }

    fn after(source: Source, steps: Vec<Box<str>>) -> Result<Self, Refusal> {
        if !(1..=limits::STEPS + limits::CLOSING_STEPS).contains(&(steps.len() as u64)) {
            return Err(Refusal::malformed("record.steps", format!("A table has from 1 to {} steps.", limits::STEPS)));
        }
        let (mut table, mut cuts, mut log_parts) = (source.table()?, LogCuts::default(), Vec::new());
        for (n, step) in steps.iter().enumerate() {
            let unreadable = |Damage(cause)| {
                Refusal::malformed(format!("record.steps[{n}]"), format!("Step {n} cannot be read: {cause}."))
            };
            table.absorb_stored(step).map_err(unreadable)?;
            log_parts.extend(table.cut_logs(&mut cuts));
        }
        Ok(Self { table, warnings: Vec::new(), source, steps, log_parts })
    }
}
