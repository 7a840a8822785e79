//! A table's past: its whole log, its replay and its record.

use parlour_core::{
    FORMAT, Fault, Refusal,
    record::Record,
    scenario::Options,
    table::{AnyTable, Damage, Frames, Json, LogReader, ReplayReader, logged},
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::RawValue;
use ts_rs::TS;

use super::{
    reply::{JsonOf, Reply, json, json_as},
    request::Caller,
    session::seen_at,
    shapes::{Entry, Page},
};
use crate::{
    Failure,
    access::Right,
    audit::{self, Audit},
    cores::Rank,
    limits,
    past::{Past, Reader},
    people::Screen,
    tables::{SavedGame, Source, TableGuard},
};

/// A finished game's dice, checked.
#[derive(Serialize, JsonSchema, TS)]
pub struct Fortune {
    /// The seed, in hex.
    seed: String,
    /// Its SHA-256, which was published before play.
    commitment: String,
    #[serde(flatten)]
    audit: Audit,
}

/// Part of a log, oldest first.
#[derive(Serialize, JsonSchema)]
pub struct Log {
    #[schemars(with = "Vec<Entry>")]
    log: Vec<Json>,
}

/// What a table was made from.
#[derive(Serialize, JsonSchema)]
pub struct OwnScenario {
    /// The scenario file.
    text: String,
    #[serde(flatten)]
    options: Options,
}

pub(super) async fn steps(caller: &Caller) -> Result<Vec<String>, Failure> {
    caller.host.platform.store.steps(caller.slot.number, 0).await
}

fn page_size(caller: &Caller, name: &str) -> Result<usize, Refusal> {
    match caller.params.number(name)?.unwrap_or(limits::PAGE) {
        size @ 0..=limits::PAGE => Ok(size),
        _ => Err(Refusal::malformed(name, format!("`{name}` may be at most {}.", limits::PAGE))),
    }
}

impl Reader for LogReader {
    type Found = JsonOf<Log>;

    fn read(&mut self, table: &mut dyn AnyTable, step: &str) -> Result<bool, Damage> {
        Self::read(self, table, step)
    }

    fn finish(self, _: Box<dyn AnyTable>) -> Reply<Log> {
        json(&Log { log: self.log.into() })
    }
}

/// The latest entries are in memory, and older ones in the store. Failing that, the steps are folded for them.
pub async fn log(caller: Caller, (): ()) -> Reply<Log> {
    let limit = page_size(&caller, "limit")?;
    let before = caller.params.number("before")?.map_or(u64::MAX, |before| before as u64);
    let start = |table: &dyn AnyTable, viewer| LogReader::new(table, viewer, before, limit);
    let (mut guard, viewer, mut screen) = caller.look().await?;
    if !screen.keeps_talk() {
        let recent = start(guard.table(), viewer);
        drop(guard);
        let (store, numbers) = (&caller.host.platform.store, recent.missing_parts());
        let parts =
            if numbers.is_empty() { Vec::new() } else { store.log_parts(caller.slot.number, viewer, numbers).await? };
        if let Some(log) = recent.completed(&parts) {
            return json(&Log { log });
        }
        guard = caller.slot.lock().await?;
        screen = guard.people().screen(guard.table(), viewer, Some(viewer));
    }
    let (past, entries) = measured(&caller, guard, screen, |table| logged(table, viewer)).await?;
    let passed = entries.min(before.saturating_sub(1)).saturating_sub(limit as u64);
    past.read(|table| logged(table, viewer) <= passed, |table| start(table, viewer)).await
}

/// The table's past, and some `measure` of where it leads.
async fn measured(
    caller: &Caller,
    guard: TableGuard<'_>,
    screen: Screen,
    measure: impl Fn(&dyn AnyTable) -> u64,
) -> Result<(Past, u64), Failure> {
    let known = (!screen.keeps_talk()).then(|| measure(guard.table()));
    let past = Past::of(&caller.host, &guard, screen)?;
    drop(guard);
    let size = match known {
        Some(size) => size,
        None => measure(&*past.table().await?),
    };
    Ok((past, size))
}

/// Some pages of a replay, and how many there are in all.
struct Replay(ReplayReader, usize);

impl Reader for Replay {
    type Found = JsonOf<Frames<Page>>;

    fn read(&mut self, table: &mut dyn AnyTable, step: &str) -> Result<bool, Damage> {
        self.0.read(table, step)
    }

    fn finish(self, _: Box<dyn AnyTable>) -> Reply<Frames<Page>> {
        json_as(&Frames { total: self.1, frames: self.0.frames })
    }
}

pub async fn replay(caller: Caller, (): ()) -> Reply<Frames<Page>> {
    let (first, count) = (caller.params.number("from")?.unwrap_or(0), page_size(&caller, "count")?);
    let (abridged, linked) = (caller.params.number("abridged")?.unwrap_or(0), caller.params.flag("linked")?);
    let (guard, viewer, screen) = caller.look().await?;
    let (past, versions) = measured(&caller, guard, screen, |table| table.version(viewer)).await?;
    // Each version is a page, and so is the first step if it makes no version.
    let unversioned = usize::from(past.begun().await?.version(viewer) == 0);
    let pages =
        |table: &dyn AnyTable| if table.steps() == 0 { 0 } else { table.version(viewer) as usize + unversioned };
    let total = versions as usize + unversioned;
    let wanted = first..first.saturating_add(count).min(total);
    if wanted.is_empty() {
        return json_as(&Frames::<Json> { total, frames: Vec::new() });
    }
    let start = |table: &dyn AnyTable| {
        Replay(ReplayReader::new(viewer, wanted.clone(), seen_at(abridged).linking(linked), pages(table)), total)
    };
    past.read(|table| pages(table) <= first, start).await
}

/// Replies from the record of a finished game, as the caller may have it.
async fn from_record<T: 'static>(caller: &Caller, reply: fn(Record) -> Reply<T>) -> Reply<T> {
    let guard = caller.with(Right::ReadRecord).await?;
    let screen = guard.people().screen(guard.table(), guard.holder(caller.token)?.viewer(), None);
    let table = guard.table().fork()?;
    drop(guard);
    let _turn = caller.turn(Rank::Past).await;
    let mut steps = steps(caller).await?;
    // Words that have been typed since, and hidden, are not in the screen.
    steps.truncate(table.steps() as usize);
    let scenario = Source::read(&caller.host.platform, caller.slot.number).await?.scenario;
    let replied = caller.host.work(move |_| {
        let record = table.record(&screen.apply(&*table, 0, steps, true)?)?.ok_or(Failure::Bug)?;
        reply(Record { scenario, ..record })
    });
    replied.await
}

pub async fn record(caller: Caller, (): ()) -> Reply<Record> {
    from_record(&caller, |record| json(&record)).await
}

pub async fn luck(caller: Caller, (): ()) -> Reply<Fortune> {
    let checked = from_record(&caller, |record| {
        let audit = audit::audit(&record)
            .map_err(|fault| Refusal::new(Fault::Illegal, format!("This record cannot be believed: {fault}.")))?;
        json(&Fortune { seed: record.setup.seed.to_string(), commitment: record.commitment.to_string(), audit })
    });
    checked.await
}

pub async fn save(caller: Caller, (): ()) -> Reply<SavedGame> {
    let (guard, holder) = caller.arrive().await?;
    holder.check_save(caller.host.config.own_device)?;
    let mut steps = steps(&caller).await?;
    guard.people().hidden.apply(guard.table(), 0, &mut steps)?;
    drop(guard);
    let Source { scenario, options, setup } = Source::read(&caller.host.platform, caller.slot.number).await?;
    let steps = steps.into_iter().map(RawValue::from_string);
    let steps = steps.collect::<Result<_, _>>().map_err(Damage::from)?;
    json(&SavedGame { format: FORMAT, in_progress: true, scenario, options, setup, steps })
}

pub async fn scenario(caller: Caller, (): ()) -> Reply<OwnScenario> {
    drop(caller.with(Right::ReadScenario).await?);
    let Source { scenario, options, .. } = Source::read(&caller.host.platform, caller.slot.number).await?;
    json(&OwnScenario { text: scenario, options })
}
