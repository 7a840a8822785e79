//! The SQLite database: one thread writes, in groups, and nothing is acknowledged before it is on disk.

mod database;
mod faults;
mod read;
mod scenarios;
mod upkeep;
mod write;
mod writer;

use std::{
    fs::File,
    ops::Range,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::{Context, bail};
pub use database::Database;
use database::{lock, make_private_folder};
use faults::failure;
use parlour_core::table::Viewer;
use parlour_host::{
    Failure,
    access::Pass,
    store::{Answer, Expiry, Number, Origin, Store, Write},
};
pub use read::Listing;
use writer::Writer;

/// The server's hold on a data folder.
pub struct Sqlite {
    writer: Writer,
    reader: Arc<Mutex<Database>>,
    _lock: File,
}

impl Sqlite {
    /// Opens a data folder, making it if need be. Only one server may have it open.
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        make_private_folder(folder).with_context(|| format!("cannot make the data folder {}", folder.display()))?;
        let Some(lock) = lock(folder)? else {
            bail!("another Parlour is already serving {}; stop it, or give this one its own --data", folder.display());
        };
        let writer = Writer::start(Database::open(folder)?)?;
        Ok(Self { writer, reader: Arc::new(Mutex::new(Database::existing(folder)?)), _lock: lock })
    }

    /// Runs a query away from the threads that serve requests.
    fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Database) -> Result<T, Failure> + Send + 'static,
    ) -> Answer<T> {
        let reader = Arc::clone(&self.reader);
        let read = tokio::task::spawn_blocking(move || query(&reader.lock().unwrap_or_else(PoisonError::into_inner)));
        Box::pin(async { read.await.map_err(|_| Failure::Bug)? })
    }

    /// Finishes the writes in hand and folds the journal into the database. Later writes are refused.
    pub async fn close(&self) {
        self.writer.stop().await;
    }
}

impl Store for Sqlite {
    fn write(&self, write: Write) -> Answer<Number> {
        self.writer.write(write)
    }

    fn number(&self, id: &str) -> Answer<Number> {
        let id = id.to_owned();
        self.read(move |db| db.number(&id))
    }

    fn origin(&self, table: Number) -> Answer<Origin> {
        self.read(move |db| db.origin(table))
    }

    fn snapshot(&self, table: Number) -> Answer<Option<(u64, String)>> {
        self.read(move |db| db.snapshot(table))
    }

    fn steps(&self, table: Number, first: u64) -> Answer<Vec<String>> {
        self.read(move |db| db.steps(table, first as i64, i64::MAX))
    }

    fn some_steps(&self, table: Number, first: u64, count: u64) -> Answer<Vec<String>> {
        self.read(move |db| db.steps(table, first as i64, count as i64))
    }

    fn log_parts(&self, table: Number, viewer: Viewer, numbers: Range<u64>) -> Answer<Vec<String>> {
        self.read(move |db| Ok(db.log_parts(table, viewer, numbers)))
    }

    fn passes(&self, table: Number) -> Answer<Vec<Pass>> {
        self.read(move |db| db.passes(table))
    }

    fn documents(&self, table: Number) -> Answer<Vec<(String, String)>> {
        self.read(move |db| db.documents(table))
    }

    fn with_code(&self, code: &str) -> Answer<String> {
        let code = code.to_owned();
        self.read(move |db| db.with_code(&code))
    }

    fn to_wake(&self) -> Answer<Vec<(String, Number, u64)>> {
        self.read(|db| db.to_wake().map_err(failure))
    }

    fn count(&self) -> Answer<u64> {
        self.read(|db| db.count().map_err(failure))
    }

    fn check(&self) -> Answer<()> {
        self.writer.check()
    }

    fn size(&self) -> Answer<u64> {
        self.read(|db| db.size().map_err(failure))
    }

    fn deleted(&self, tables: Vec<Number>) -> Answer<Vec<Number>> {
        self.read(move |db| db.deleted(&tables).map_err(failure))
    }

    fn note_visit(&self, table: Number, day: u64) -> Answer<()> {
        self.writer.note(Box::new(move |db| upkeep::note_visit(db, table, day)))
    }

    fn unvisited(&self, day: u64) -> Answer<Vec<(String, Number)>> {
        self.read(move |db| db.unvisited(day).map_err(failure))
    }

    fn expiry(&self) -> Answer<Option<Expiry>> {
        self.read(|db| db.expiry().map_err(failure))
    }

    fn set_expiry(&self, expiry: Expiry) -> Answer<()> {
        self.writer.note(Box::new(move |db| upkeep::set_expiry(db, expiry)))
    }
}
