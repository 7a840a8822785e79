//! A table's past: its whole log, its replay and its record.

use parlour_core::{
    Fault, Refusal,
    record::{Record, Verified},
    scenario::Options,
    table::{self, AnyTable, Frames, Json, Viewer},
};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{
    openapi::{Entry, Page},
    reply::{Reply, json, json_as},
    request::Caller,
};
use crate::{
    failure::{Failure, aside},
    limits, shelf,
    token::Holder,
};

/// A finished game's dice, checked.
#[derive(Serialize, JsonSchema, TS)]
pub struct Fortune {
    /// The seed, in hex.
    seed: String,
    /// Its SHA-256, which was published before play.
    commitment: String,
    /// What the check found.
    verified: Verified,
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

/// Runs `work` on a table at its opening and its stored steps, leaving the live table free.
async fn retrace<T: 'static>(
    caller: &Caller,
    work: impl FnOnce(&mut dyn AnyTable, &[String], Viewer) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    let (visit, viewer) = caller.look().await?;
    let (mut table, number) = (visit.table().rewound()?, caller.room.number);
    drop(visit);
    let steps = caller.room.hall.store.read(move |db| db.steps(number, 0)).await?;
    aside(move || work(&mut *table, &steps, viewer)).await
}

fn page_size(caller: &Caller, name: &str) -> Result<usize, Refusal> {
    match caller.params.number(name)?.unwrap_or(limits::PAGE) {
        size @ 0..=limits::PAGE => Ok(size),
        _ => Err(Refusal::malformed(name, format!("`{name}` may be at most {}.", limits::PAGE))),
    }
}

pub async fn log(caller: Caller) -> Reply<Log> {
    let limit = page_size(&caller, "limit")?;
    let before = caller.params.number("before")?.map_or(u64::MAX, |before| before as u64);
    retrace(&caller, move |table, steps, viewer| json(&Log { log: table::log(table, steps, viewer, before, limit)? }))
        .await
}

pub async fn replay(caller: Caller) -> Reply<Frames<Page>> {
    let (from, count) = (caller.params.number("from")?.unwrap_or(0), page_size(&caller, "count")?);
    let abridged = caller.params.number("abridged")?.is_some_and(|abridged| abridged > 0);
    retrace(&caller, move |table, steps, viewer| {
        json_as(&table::frames(table, steps, viewer, from..from + count, abridged)?)
    })
    .await
}

async fn finished(caller: &Caller) -> Result<Record, Failure> {
    let (visit, _) = caller.arrive().await?;
    let unfinished = || {
        Refusal::new(Fault::Untimely, "The record holds every secret and the seed, so it comes when the game is over.")
    };
    visit.table().outcome().ok_or_else(unfinished)?;
    let number = caller.room.number;
    let steps = caller.room.hall.store.read(move |db| db.steps(number, 0)).await?;
    Ok(visit.table().record(&steps)?.ok_or_else(unfinished)?)
}

pub async fn record(caller: Caller) -> Reply<Record> {
    let record = finished(&caller).await?;
    aside(move || json(&record)).await
}

pub async fn luck(caller: Caller) -> Reply<Fortune> {
    let record = finished(&caller).await?;
    aside(move || {
        let verified = shelf::verify(&record)
            .map_err(|fault| Refusal::new(Fault::Illegal, format!("These dice cannot be believed: {fault}.")))?;
        json(&Fortune { seed: record.setup.seed.to_string(), commitment: record.commitment.to_string(), verified })
    })
    .await
}

/// A scenario may hold private briefs, so during play it is the referee's alone.
pub async fn scenario(caller: Caller) -> Reply<OwnScenario> {
    let (visit, holder) = caller.arrive().await?;
    let referee = matches!(holder, Holder::Seat(seat) if visit.table().is_referee(seat));
    if visit.table().outcome().is_none() && !referee {
        return Err(
            Refusal::new(Fault::Forbidden, "Only the referee may read the scenario before the game ends.").into()
        );
    }
    let number = caller.room.number;
    let stored = caller.room.hall.store.read(move |db| db.stored(number)).await?;
    json(&OwnScenario { text: stored.scenario, options: stored.options })
}
