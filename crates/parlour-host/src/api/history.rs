//! A table's past: its whole log, its replay and its record.

use std::sync::Arc;

use parlour_core::{
    FORMAT, Fault, Refusal,
    record::Record,
    scenario::Options,
    table::{self, AnyTable, Damage, Frames, Json, Seen, Viewer},
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::RawValue;
use ts_rs::TS;

use super::{
    reply::{Reply, json, json_as},
    request::Caller,
    shapes::{Entry, Page},
};
use crate::{
    Failure, Host,
    access::Right,
    audit::{self, Audit},
    limits,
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

async fn steps(caller: &Caller) -> Result<Vec<String>, Failure> {
    caller.host.platform.store.steps(caller.slot.number, 0).await
}

/// Runs `work` on a table at its opening and its stored steps, leaving the live table free.
async fn retrace<T: 'static>(
    caller: &Caller,
    work: impl FnOnce(&mut dyn AnyTable, &[String], Viewer) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    let (guard, viewer, screen) = caller.look().await?;
    let mut table = guard.table().rewound()?;
    drop(guard);
    let steps = steps(caller).await?;
    let traced = caller.host.work(move |_| {
        let steps = screen.apply(&*table, steps, false)?;
        work(&mut *table, &steps, viewer)
    });
    traced.await
}

/// A copy of a table that knows only what a screen lets through.
pub async fn screened(host: &Arc<Host>, guard: &TableGuard<'_>, screen: Screen) -> Result<Box<dyn AnyTable>, Failure> {
    let (mut table, steps) = (guard.table().rewound()?, host.platform.store.steps(guard.slot.number, 0).await?);
    let copied = host.work(move |_| {
        screen.apply(&*table, steps, false)?.iter().try_for_each(|step| table.absorb_stored(step))?;
        Ok(table)
    });
    copied.await
}

fn page_size(caller: &Caller, name: &str) -> Result<usize, Refusal> {
    match caller.params.number(name)?.unwrap_or(limits::PAGE) {
        size @ 0..=limits::PAGE => Ok(size),
        _ => Err(Refusal::malformed(name, format!("`{name}` may be at most {}.", limits::PAGE))),
    }
}

pub async fn log(caller: Caller, (): ()) -> Reply<Log> {
    let limit = page_size(&caller, "limit")?;
    let before = caller.params.number("before")?.map_or(u64::MAX, |before| before as u64);
    retrace(&caller, move |table, steps, viewer| json(&Log { log: table::log(table, steps, viewer, before, limit)? }))
        .await
}

pub async fn replay(caller: Caller, (): ()) -> Reply<Frames<Page>> {
    let (from, count) = (caller.params.number("from")?.unwrap_or(0), page_size(&caller, "count")?);
    let seen = Seen::new(caller.params.flag("abridged")?).linking(caller.params.flag("linked")?);
    retrace(&caller, move |table, steps, viewer| {
        json_as(&table::frames_after(table, steps, viewer, from..from.saturating_add(count), seen)?)
    })
    .await
}

/// The record of a finished game, as the caller may have it.
async fn finished(caller: &Caller) -> Result<Record, Failure> {
    let guard = caller.with(Right::ReadRecord).await?;
    let screen = guard.people().screen(guard.table(), guard.holder(caller.token)?.viewer(), None);
    let steps = screen.apply(guard.table(), steps(caller).await?, true)?;
    let record = guard.table().record(&steps)?.ok_or(Failure::Bug)?;
    Ok(Record { scenario: Source::read(&caller.host.platform, caller.slot.number).await?.scenario, ..record })
}

pub async fn record(caller: Caller, (): ()) -> Reply<Record> {
    let record = finished(&caller).await?;
    caller.host.work(move |_| json(&record)).await
}

pub async fn luck(caller: Caller, (): ()) -> Reply<Fortune> {
    let record = finished(&caller).await?;
    caller
        .host
        .work(move |_| {
            let audit = audit::audit(&record)
                .map_err(|fault| Refusal::new(Fault::Illegal, format!("This record cannot be believed: {fault}.")))?;
            json(&Fortune { seed: record.setup.seed.to_string(), commitment: record.commitment.to_string(), audit })
        })
        .await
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
