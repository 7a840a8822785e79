//! One connection to the database file.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, anyhow, bail};
use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use super::faults::cause;

const FILE: &str = "parlour.db";
const MIGRATIONS: &[M<'_>] = &[
    M::up(include_str!("schema.sql")),
    M::up(include_str!("checksums.sql")),
    M::up(include_str!("people.sql")),
    M::up(include_str!("upkeep.sql")),
    M::up(include_str!("logs.sql")),
];

/// One connection. Commands use it directly, beside a running server or without one.
pub struct Database(pub(super) Connection);

impl Database {
    /// Opens the database in a folder that has one. It is not migrated under a server, which could then store nothing.
    pub fn existing(folder: &Path) -> anyhow::Result<Self> {
        let found = Self::as_found(folder)?;
        if version(&found.0)? == MIGRATIONS.len() as i64 {
            return Ok(found);
        }
        let Some(_lock) = lock(folder)? else {
            bail!("an earlier Parlour is serving {}; stop it, and start this one in its place", folder.display());
        };
        found.migrated(folder)
    }

    /// The same, but left at its version, for a backup that the Parlour which wrote it can serve.
    pub fn as_found(folder: &Path) -> anyhow::Result<Self> {
        if !folder.join(FILE).exists() {
            bail!("{} holds no Parlour data", folder.display());
        }
        Self::connect(folder)
    }

    /// Opens the database in a folder whose [`lock`] is held, making it if there is none.
    pub(super) fn open(folder: &Path) -> anyhow::Result<Self> {
        Self::connect(folder)?.migrated(folder)
    }

    /// Every step is in one transaction.
    fn migrated(mut self, folder: &Path) -> anyhow::Result<Self> {
        let migrated = Migrations::from_slice(MIGRATIONS).to_latest(&mut self.0);
        migrated.with_context(|| format!("cannot bring {} up to date", folder.join(FILE).display()))?;
        Ok(self)
    }

    fn connect(folder: &Path) -> anyhow::Result<Self> {
        let path = folder.join(FILE);
        let opened = || {
            match fs::metadata(&path) {
                Ok(file) if file.len() == 0 => bail!(
                    "it is empty, so its games have been lost or a copy of it failed; put a backup in its place, or \
                     delete it to start with no games"
                ),
                Ok(_) => {}
                Err(_) => drop(File::create_new(&path)?),
            }
            // SQLite gives a new journal the database's permissions.
            ["", "-wal", "-shm"].iter().for_each(|suffix| keep_private(&folder.join(format!("{FILE}{suffix}"))));
            Self::prepare(Connection::open(&path)?)
        };
        opened().with_context(|| format!("cannot open {}", path.display()))
    }

    fn prepare(connection: Connection) -> anyhow::Result<Self> {
        connection.busy_timeout(Duration::from_secs(5))?;
        let version = version(&connection)?;
        if version > MIGRATIONS.len() as i64 {
            bail!(
                "a newer Parlour wrote it (version {version}; this one reads up to {}), so it is left untouched",
                MIGRATIONS.len()
            );
        }
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")?;
        // What is deleted or replaced may be private.
        connection.pragma_update(None, "secure_delete", true)?;
        Ok(Self(connection))
    }

    /// Folds the journal into the database, and empties it.
    pub fn checkpoint(&self) {
        if let Err(error) = self.0.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)") {
            tracing::warn!(cause = cause(&error), "the journal stays beside the database");
        }
    }

    /// Copies the data, as it stands at one instant, into a new data folder.
    pub fn back_up(&self, folder: &Path) -> anyhow::Result<PathBuf> {
        let (copy, partial) = (folder.join(FILE), folder.join("parlour.db.partial"));
        if copy.exists() {
            bail!("{} already exists; name a new folder", copy.display());
        }
        make_private_folder(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let copied = || {
            File::create(&partial)?;
            keep_private(&partial);
            let name = partial.to_str().context("the folder's name is not Unicode")?;
            self.0.execute("VACUUM INTO ?1", [name]).map_err(|error| anyhow!(cause(&error)))?;
            File::options().write(true).open(&partial)?.sync_all()?;
            anyhow::Ok(fs::rename(&partial, &copy)?)
        };
        let copied = copied().inspect_err(|_| drop(fs::remove_file(&partial)));
        copied.with_context(|| format!("no backup was made in {}", folder.display()))?;
        Ok(copy)
    }
}

/// How many migrations a database has had.
fn version(connection: &Connection) -> rusqlite::Result<i64> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Keeps any server from a data folder while the file is open. There is none if one is there already.
pub(super) fn lock(folder: &Path) -> anyhow::Result<Option<File>> {
    let file =
        File::create(folder.join("server.lock")).with_context(|| format!("cannot write in {}", folder.display()))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        locked => locked.map(|()| Some(file)).context("cannot lock the data folder"),
    }
}

/// The data holds every secret and seed, so other users of the machine are kept out.
pub fn make_private_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// The same for a file, since its folder may have been there already. Some file systems have no permissions to set.
fn keep_private(file: &Path) {
    #[cfg(unix)]
    fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o600)).ok();
    #[cfg(not(unix))]
    let _ = file;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_connection_syncs_fully_to_a_write_ahead_log() {
        let folder = tempfile::tempdir().unwrap();
        let made = Database::open(folder.path()).unwrap();
        for Database(connection) in [made, Database::existing(folder.path()).unwrap()] {
            let query = "SELECT synchronous, journal_mode FROM pragma_synchronous, pragma_journal_mode";
            let modes: (i64, String) = connection.query_row(query, [], |row| row.try_into()).unwrap();
            assert_eq!(modes, (2, "wal".to_owned()), "2 is FULL");
        }
    }

    fn outline(connection: &Connection) -> (i64, String, String) {
        let query = "SELECT user_version, (SELECT group_concat(sql) FROM sqlite_schema) || (SELECT body FROM steps),
                     integrity_check FROM pragma_user_version, pragma_integrity_check";
        connection.query_row(query, [], |row| row.try_into()).unwrap()
    }

    /// A kill leaves the start of what would have been written to the journal.
    #[test]
    fn from_any_version_a_migration_that_is_cut_short_anywhere_leaves_the_database_as_it_was() {
        for start in 1..MIGRATIONS.len() {
            let folder = tempfile::tempdir().unwrap();
            let mut old = Database::connect(folder.path()).unwrap();
            Migrations::from_slice(MIGRATIONS).to_version(&mut old.0, start).unwrap();
            old.0.execute("INSERT INTO steps (table_number, number, body) VALUES (1, 0, 'kept')", []).unwrap();
            old.checkpoint();
            let (before, file) = (outline(&old.0), fs::read(folder.path().join(FILE)).unwrap());
            let new = old.migrated(folder.path()).unwrap();
            let (after, journal) = (outline(&new.0), fs::read(folder.path().join("parlour.db-wal")).unwrap());
            assert!(before != after && after.2 == "ok" && !journal.is_empty());
            for cut in (1..journal.len()).rev().step_by(4000) {
                let killed = tempfile::tempdir().unwrap();
                fs::write(killed.path().join(FILE), &file).unwrap();
                fs::write(killed.path().join("parlour.db-wal"), &journal[..cut]).unwrap();
                let found = Database::as_found(killed.path()).unwrap();
                assert_eq!(outline(&found.0), before, "version {start}, byte {cut}");
                assert_eq!(outline(&found.migrated(killed.path()).unwrap().0), after, "version {start}, byte {cut}");
            }
        }
    }
}
