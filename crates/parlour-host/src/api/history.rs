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
    reply::{Reply, json, json_as},
    request::Caller,
    session::seen_at,
    shapes::{Entry, Page},
};
use crate::{
    Failure,
    access::Right,
    audit::{self, Audit},
    limits,
    past::{Bookmark, Past},
    tables::{SavedGame, Source},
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

/// The last bookmark that is `early` enough.
fn nearest(bookmarks: &[Bookmark], early: impl Fn(&dyn AnyTable) -> bool) -> Result<&Bookmark, Failure> {
    bookmarks[..bookmarks.partition_point(|it| early(&*it.table))].last().ok_or(Failure::Bug)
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
    let (guard, viewer, screen) = caller.look().await?;
    let reply = |reader: LogReader| json(&Log { log: reader.log.into() });
    let recent = LogReader::new(guard.table(), viewer, before, limit);
    if recent.is_whole() && !screen.keeps_talk() {
        return reply(recent);
    }
    let mut past = Past::of(&caller.host, &guard, screen)?;
    drop(guard);
    let bookmarks = past.bookmarks().await?;
    let last = bookmarks.last().map_or(0, |it| logged(&*it.table, viewer)).min(before.saturating_sub(1));
    let from = nearest(&bookmarks, |table| logged(table, viewer) <= last.saturating_sub(limit as u64))?;
    past.read(from, LogReader::new(&*from.table, viewer, before, limit), LogReader::read, reply).await
}

pub async fn replay(caller: Caller, (): ()) -> Reply<Frames<Page>> {
    let (first, count) = (caller.params.number("from")?.unwrap_or(0), page_size(&caller, "count")?);
    let seen = seen_at(caller.params.number("abridged")?.unwrap_or(0)).linking(caller.params.flag("linked")?);
    let (guard, viewer, screen) = caller.look().await?;
    let mut past = Past::of(&caller.host, &guard, screen)?;
    drop(guard);
    let bookmarks = past.bookmarks().await?;
    // Each version is a page, and so is the first step if it makes no version.
    let unversioned = usize::from(bookmarks.get(1).is_some_and(|it| it.table.version(viewer) == 0));
    let pages =
        |table: &dyn AnyTable| if table.steps() == 0 { 0 } else { table.version(viewer) as usize + unversioned };
    let (total, from) =
        (bookmarks.last().map_or(0, |it| pages(&*it.table)), nearest(&bookmarks, |it| pages(it) <= first)?);
    let reader = ReplayReader::new(viewer, first..first.saturating_add(count).min(total), seen, pages(&*from.table));
    let reply = |(reader, total): (ReplayReader, usize)| json_as(&Frames { total, frames: reader.frames });
    past.read(from, (reader, total), |(reader, _), table, step| reader.read(table, step), reply).await
}

/// Replies from the record of a finished game, as the caller may have it.
async fn from_record<T: 'static>(caller: &Caller, reply: fn(Record) -> Reply<T>) -> Reply<T> {
    let guard = caller.with(Right::ReadRecord).await?;
    let screen = guard.people().screen(guard.table(), guard.holder(caller.token)?.viewer(), None);
    let table = guard.table().fork()?;
    drop(guard);
    let _turn = caller.host.pasts.turn().await;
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
