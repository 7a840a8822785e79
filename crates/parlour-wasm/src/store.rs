//! The host's questions, put as JSON to the worker's `Store`, which keeps tables in IndexedDB.

use std::cell::Cell;

use parlour_core::{Fault, Refusal, dice::Digest};
use parlour_host::{
    Failure,
    access::{Holder, Pass},
    store::{Answer, Entry, NewTable, Number, Origin, Store, Write},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::outside::awaited;

thread_local!(static OVERTAKEN: Cell<u64> = const { Cell::new(0) });

/// Tries again while an attempt has `failed` and a write was refused meanwhile because another tab had changed its
/// table. The host has then let go of that table, so the next attempt is judged on what is stored.
pub async fn unless_overtaken<T>(mut attempt: impl AsyncFnMut() -> T, failed: impl Fn(&T) -> bool) -> T {
    loop {
        let (before, outcome) = (OVERTAKEN.get(), attempt().await);
        if OVERTAKEN.get() == before || !failed(&outcome) {
            return outcome;
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome<T> {
    Value(T),
    Missing,
    Overtaken,
    Failed(String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredHolder {
    Host,
    Watcher,
    #[serde(untagged)]
    Seat(usize),
}

impl From<Holder> for StoredHolder {
    fn from(holder: Holder) -> Self {
        match holder {
            Holder::Host => Self::Host,
            Holder::Watcher => Self::Watcher,
            Holder::Seat(seat) => Self::Seat(seat),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredPass {
    hash: Digest,
    holder: StoredHolder,
}

impl From<StoredPass> for Pass {
    fn from(StoredPass { hash, holder }: StoredPass) -> Self {
        let holder = match holder {
            StoredHolder::Host => Holder::Host,
            StoredHolder::Watcher => Holder::Watcher,
            StoredHolder::Seat(seat) => Holder::Seat(seat),
        };
        Self { hash, holder }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Origin")]
struct OriginFields {
    format: u32,
    scenario: String,
    options: String,
    setup: String,
}

#[derive(Serialize, Deserialize)]
struct StoredOrigin(#[serde(with = "OriginFields")] Origin);

/// A device has only its own games to fold, so it keeps no log parts.
fn stored(Entry { total, steps, snapshot, revoked, passes, documents, standing, .. }: Entry) -> Value {
    let passes: Vec<_> = passes.iter().map(|pass| StoredPass { hash: pass.hash, holder: pass.holder.into() }).collect();
    let revoked = revoked.map(StoredHolder::from);
    let mut entry =
        json!({ "total": total, "steps": steps, "snapshot": snapshot, "revoked": revoked, "passes": passes });
    entry["documents"] = json!(documents);
    if let Some((wake, _)) = standing {
        entry["wake"] = json!(wake);
    }
    entry
}

fn ask<T: DeserializeOwned>(method: &str, arguments: Value) -> Answer<T> {
    let said = awaited(|outside| outside.store(method, &arguments.to_string()));
    Box::pin(async {
        let outcome = serde_json::from_str(&said.await.ok_or(Failure::Bug)?);
        match outcome.map_err(|_| Failure::Damaged("its stored data is damaged".to_owned()))? {
            Outcome::Value(value) => Ok(value),
            Outcome::Missing => Err(Failure::Missing("table")),
            Outcome::Overtaken => {
                OVERTAKEN.set(OVERTAKEN.get() + 1);
                Err(Refusal::new(Fault::Untimely, "This game has just moved on in another tab.").into())
            }
            Outcome::Failed(sentence) => Err(Failure::Disk(sentence)),
        }
    })
}

/// For what the host asks as it opens. With storage blocked, the editor, the Lab and printing must still work.
fn or_nothing<T: Default + 'static>(answer: Answer<T>) -> Answer<T> {
    Box::pin(async { Ok(answer.await.unwrap_or_default()) })
}

pub struct IndexedDb {
    /// Whether to tell the host of tables that need waking.
    pub wake: bool,
}

impl Store for IndexedDb {
    fn write(&self, write: Write) -> Answer<Number> {
        match write {
            Write::Create(table, entry) => {
                let NewTable { id, game, title, created, origin } = *table;
                let table = json!({ "id": id, "game": game, "title": title, "created": created });
                ask("create", json!([table, StoredOrigin(origin), stored(entry)]))
            }
            Write::Append(table, entry) => ask("append", json!([table, stored(entry)])),
            Write::Delete(table) => ask("delete", json!([table])),
        }
    }

    fn number(&self, id: &str) -> Answer<Number> {
        ask("number", json!([id]))
    }

    fn origin(&self, table: Number) -> Answer<Origin> {
        let origin = ask::<StoredOrigin>("origin", json!([table]));
        Box::pin(async { Ok(origin.await?.0) })
    }

    fn snapshot(&self, table: Number) -> Answer<Option<(u64, String)>> {
        ask("snapshot", json!([table]))
    }

    fn steps(&self, table: Number, first: u64) -> Answer<Vec<String>> {
        ask("steps", json!([table, first]))
    }

    fn some_steps(&self, table: Number, first: u64, count: u64) -> Answer<Vec<String>> {
        ask("steps", json!([table, first, count.min(u32::MAX.into())]))
    }

    fn passes(&self, table: Number) -> Answer<Vec<Pass>> {
        let passes = ask::<Vec<StoredPass>>("passes", json!([table]));
        Box::pin(async { Ok(passes.await?.into_iter().map(Pass::from).collect()) })
    }

    fn documents(&self, table: Number) -> Answer<Vec<(String, String)>> {
        ask("documents", json!([table]))
    }

    /// A host on its players' own device gives out no codes.
    fn with_code(&self, _: &str) -> Answer<String> {
        Box::pin(async { Err(Failure::Missing("table")) })
    }

    fn to_wake(&self) -> Answer<Vec<(String, Number, u64)>> {
        if self.wake { or_nothing(ask("toWake", json!([]))) } else { Box::pin(async { Ok(Vec::new()) }) }
    }

    fn count(&self) -> Answer<u64> {
        or_nothing(ask("count", json!([])))
    }
}
