//! Going from the first release's database to today's.

use std::{
    fs::{self, File},
    path::Path,
};

use rusqlite::{Connection, types::Value};
use tempfile::TempDir;

use super::{FROZEN, thawed};
use crate::support::*;

/// A folder with the first release's games, and the path of its `data`.
fn first_release() -> (TempDir, String) {
    let folder = thawed(&Path::new(FROZEN).join("1/parlour.db"));
    let data = folder.path().join("data").to_str().unwrap().to_owned();
    (folder, data)
}

fn rows(data: &str, query: &str) -> Vec<Vec<Value>> {
    let database = Connection::open(Path::new(data).join("parlour.db")).unwrap();
    let mut statement = database.prepare(query).unwrap();
    let columns = statement.column_count();
    statement.query_map([], |row| (0..columns).map(|n| row.get(n)).collect()).unwrap().map(Result::unwrap).collect()
}

/// The first release opens a database only if this is 1.
fn version(data: &str) -> i64 {
    let Value::Integer(version) = rows(data, "PRAGMA user_version")[0][0] else { unreachable!() };
    version
}

/// The system kills a program that writes past its limit on a file's size, so each try dies further on: in the journal,
/// and then as that is folded into the database.
#[cfg(unix)]
#[test]
fn an_upgrade_that_is_killed_at_any_point_leaves_a_database_that_opens_whole() {
    let contents = |data: &str| {
        assert!(parlour(&["tables", "--data", data]).status.success());
        let tables = ["pragma_integrity_check", "sqlite_schema", "scenarios", "tables", "steps", "snapshots", "passes"];
        tables.map(|table| rows(data, &format!("SELECT * FROM {table}")))
    };
    let (_folder, unharmed) = first_release();
    let whole = contents(&unharmed);
    let mut left_at = Vec::new();
    for blocks in (0..130).step_by(10).chain([600, 2100]) {
        let (_folder, data) = first_release();
        let killed = cramped(blocks, true).args(["tables", "--data", &data]).output().unwrap();
        assert_eq!(killed.status.code(), None, "it outlived {blocks} blocks");
        let copy = format!("{data}/copy");
        assert!(parlour(&["backup", &copy, "--data", &data]).status.success(), "{blocks} blocks");
        left_at.push(version(&copy));
        assert!(contents(&data) == whole, "{blocks} blocks");
    }
    left_at.dedup();
    assert_eq!(left_at, [1, version(&unharmed)]);
}

#[test]
fn a_backup_upgrades_nothing_and_nor_does_any_command_beside_an_earlier_server() {
    let (folder, data) = first_release();
    let earlier_server = File::create(folder.path().join("data/server.lock")).unwrap();
    earlier_server.lock().unwrap();
    let refused = parlour(&["tables", "--data", &data]);
    assert!(
        !refused.status.success() && text(&refused.stderr).contains("an earlier Parlour is serving"),
        "{refused:?}"
    );
    earlier_server.unlock().unwrap();

    let copy = format!("{data}/copy");
    assert!(parlour(&["backup", &copy, "--data", &data]).status.success());
    assert_eq!([version(&data), version(&copy)], [1, 1]);
    assert!(fs::metadata(format!("{copy}/parlour.db")).unwrap().len() > 1_000_000);
    assert!(parlour(&["tables", "--data", &data]).status.success() && version(&data) > 1);
}
