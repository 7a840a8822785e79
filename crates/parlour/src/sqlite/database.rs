//! One connection to the database file.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, bail};
use parlour_host::Failure;
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

const FILE: &str = "parlour.db";
const MIGRATIONS: &[M<'_>] = &[M::up(include_str!("schema.sql"))];

/// What a host is told of a fault of SQLite's.
pub fn failure(cause: impl std::fmt::Display) -> Failure {
    Failure::Disk(format!(
        "The server could not use its disk ({cause}). Nothing was changed; try again when the host has mended it."
    ))
}

/// One connection. Commands use it directly, beside a running server or without one.
pub struct Database(pub(super) Connection);

impl Database {
    /// Opens the database in a folder that has one.
    pub fn existing(folder: &Path) -> anyhow::Result<Self> {
        if !folder.join(FILE).exists() {
            bail!("{} holds no Parlour data", folder.display());
        }
        Self::open(folder, OpenFlags::default().difference(OpenFlags::SQLITE_OPEN_CREATE))
    }

    pub(super) fn open(folder: &Path, flags: OpenFlags) -> anyhow::Result<Self> {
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
pub fn make_private_folder(folder: &Path) -> std::io::Result<()> {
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
