//! The SQLite database: one thread writes, in groups, and nothing is acknowledged before it is on disk.

mod read;
mod write;
mod writer;

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::{Context, bail};
pub use read::{Listing, Stored};
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};
pub use write::{Entry, NewTable, Write};
use writer::Writer;

use crate::failure::{Failure, aside, lock};

const FILE: &str = "parlour.db";
const MIGRATIONS: &[M<'_>] = &[M::up(include_str!("schema.sql"))];

/// A table's key within the database.
pub type Number = i64;

/// The server's hold on a data folder.
pub struct Store {
    writer: Writer,
    reader: Arc<Mutex<Database>>,
    _lock: File,
}

impl Store {
    /// Opens a data folder, making it if need be. Only one server may have it open.
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        make_private_folder(folder).with_context(|| format!("cannot make the data folder {}", folder.display()))?;
        let lock = File::create(folder.join("server.lock"))
            .with_context(|| format!("cannot write in {}", folder.display()))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                bail!(
                    "another Parlour is already serving {}; stop it, or give this one its own --data",
                    folder.display()
                )
            }
            locked => locked.context("cannot lock the data folder")?,
        }
        let writer = Writer::start(Database::open(folder, OpenFlags::default())?)?;
        Ok(Self { writer, reader: Arc::new(Mutex::new(Database::existing(folder)?)), _lock: lock })
    }

    /// Commits durably, and gives the number of the table written to.
    pub async fn write(&self, write: Write) -> Result<Number, Failure> {
        self.writer.write(write).await
    }

    /// Runs queries away from the threads that serve requests.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Database) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let reader = Arc::clone(&self.reader);
        aside(move || query(&lock(&reader))).await
    }

    /// Finishes the writes in hand and folds the journal into the database. Later writes are refused.
    pub async fn close(&self) {
        self.writer.stop().await;
    }
}

/// One connection. Commands use it directly, beside a running server or without one.
pub struct Database(Connection);

impl Database {
    /// Opens the database in a folder that has one.
    pub fn existing(folder: &Path) -> anyhow::Result<Self> {
        if !folder.join(FILE).exists() {
            bail!("{} holds no Parlour data", folder.display());
        }
        Self::open(folder, OpenFlags::default().difference(OpenFlags::SQLITE_OPEN_CREATE))
    }

    fn open(folder: &Path, flags: OpenFlags) -> anyhow::Result<Self> {
        let path = folder.join(FILE);
        let opened = Connection::open_with_flags(&path, flags).map_err(Into::into).and_then(Self::prepare);
        opened.with_context(|| format!("cannot open {}", path.display()))
    }

    fn prepare(mut connection: Connection) -> anyhow::Result<Self> {
        connection.busy_timeout(Duration::from_secs(5))?;
        let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > MIGRATIONS.len() as i64 {
            bail!(
                "a newer Parlour wrote it (version {version}; this one reads up to {}), so it is left untouched",
                MIGRATIONS.len()
            );
        }
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
        Ok(Self(connection))
    }

    /// Copies the data, as it stands at one instant, into a new data folder.
    pub fn back_up(&self, folder: &Path) -> anyhow::Result<PathBuf> {
        let (copy, partial) = (folder.join(FILE), folder.join("parlour.db.partial"));
        if copy.exists() {
            bail!("{} already exists; name a new folder", copy.display());
        }
        make_private_folder(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        File::create(&partial)?;
        self.0.execute("VACUUM INTO ?1", [partial.to_str().context("the folder's name is not Unicode")?])?;
        File::options().write(true).open(&partial)?.sync_all()?;
        fs::rename(partial, &copy)?;
        Ok(copy)
    }
}

/// The data holds every secret and seed, so other users of the machine are kept out.
fn make_private_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_connection_syncs_fully_to_a_write_ahead_log() {
        let folder = tempfile::tempdir().unwrap();
        let made = Database::open(folder.path(), OpenFlags::default()).unwrap();
        for Database(connection) in [made, Database::existing(folder.path()).unwrap()] {
            let query = "SELECT synchronous, journal_mode FROM pragma_synchronous, pragma_journal_mode";
            let modes: (i64, String) = connection.query_row(query, [], |row| row.try_into()).unwrap();
            assert_eq!(modes, (2, "wal".to_owned()), "2 is FULL");
        }
    }
}
