//! The database file: damage to it is noticed, and what is in it stays private.

use std::fs;

use serde_json::json;

use crate::support::*;

#[test]
fn a_change_on_the_disk_that_still_reads_as_json_is_reported_as_damage() {
    let mut server = Server::with(&[]);
    let changes = [
        "UPDATE steps SET body = replace(body, '\"at\":1', '\"at\":2') WHERE table_number = 1",
        "UPDATE tables SET setup = replace(setup, 'false', 'true') WHERE number = 2",
        "UPDATE steps SET body = CAST(x'ff' AS TEXT) WHERE table_number = 3",
        "UPDATE scenarios SET text = text || ' ' WHERE text LIKE '%Dresden%'",
    ];
    let tables = [server.battle(), server.battle(), server.battle(), server.table(json!({ "scenario": "dresden" }))];
    let sound = server.battle();
    server.kill();
    changes.iter().for_each(|change| assert!(server.database().execute(change, []).unwrap() > 0, "{change}"));
    server.database().execute("UPDATE passes SET holder = 0 WHERE table_number = 5 AND holder = -2", []).unwrap();
    server.restart();
    tables.iter().for_each(|table| drop(server.get(&table.watch, "").fails(500, "damaged")));
    server.get(&sound.watch, "").fails(401, "token");
    server.follow_hints(&sound, 1);
}

#[test]
fn an_old_page_of_the_log_needs_no_steps_and_is_made_from_them_if_it_is_damaged() {
    let mut server = Server::with(&[]);
    let table = server.table(json!({ "scenario": "dresden", "players": 2 }));
    let ann = table.seat("player1");
    for n in 0..60 {
        server.act(ann, json!({ "type": "say", "text": format!("Gingerbread {n}.") })).ok();
    }
    let page = |server: &Server| server.get(ann, "/log?before=20&limit=10").ok();
    let first = page(&server);
    assert!(first.to_string().contains("Gingerbread"), "{first}");
    server.database().execute("UPDATE steps SET number = -1 WHERE number = 3", []).unwrap();
    assert_eq!(page(&server), first);

    server.kill();
    server.database().execute("UPDATE steps SET number = 3 WHERE number = -1", []).unwrap();
    let damage = "UPDATE log_parts SET body = replace(body, 'Gingerbread', 'Marzipan')";
    assert!(server.database().execute(damage, []).unwrap() > 0);
    server.restart();
    assert_eq!(page(&server), first);

    server.delete(&table.host).ok();
    assert_eq!(server.count("log_parts"), 0);
}

#[test]
fn a_database_of_no_bytes_is_not_taken_for_a_new_one() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("parlour.db"), "").unwrap();
    let refused = parlour(&["serve", "--no-open", "--port", "0", "--data", folder.path().to_str().unwrap()]);
    assert!(!refused.status.success() && text(&refused.stderr).contains("it is empty"), "{refused:?}");
}

#[test]
fn nothing_of_a_deleted_table_stays_in_the_files() {
    let server = Server::with(&[]);
    let table = server.table(json!({ "scenario": "dresden", "players": 2 }));
    let holds_it = || {
        let mut files = fs::read_dir(server.path("data")).unwrap();
        files.any(|file| text(&fs::read(file.unwrap().path()).unwrap()).contains("gingerbread"))
    };
    server.act(table.seat("player1"), json!({ "type": "say", "text": "The password is gingerbread." })).ok();
    assert!(holds_it());
    server.delete(&table.host).ok();
    assert!(!holds_it());
}

#[cfg(unix)]
#[test]
fn in_folders_that_were_there_already_the_database_and_its_backup_are_their_owners_alone() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    ["data", "copy"].iter().for_each(|name| fs::create_dir(folder.path().join(name)).unwrap());
    let server = Server::in_folder(folder, &[]);
    server.battle();
    assert!(server.beside(&["backup", &server.path("copy")]).status.success());
    for file in ["data/parlour.db", "data/parlour.db-wal", "data/parlour.db-shm", "copy/parlour.db"] {
        assert_eq!(fs::metadata(server.path(file)).unwrap().permissions().mode() & 0o777, 0o600, "{file}");
    }
}

#[cfg(unix)]
#[test]
fn a_backup_that_does_not_fit_says_so_and_leaves_nothing() {
    let server = Server::with(&[]);
    server.battle();
    let failed =
        cramped(16, false).args(["backup", &server.path("copy"), "--data", &server.path("data")]).output().unwrap();
    assert!(text(&failed.stderr).contains("no backup was made") && text(&failed.stderr).contains("full"), "{failed:?}");
    assert_eq!(fs::read_dir(server.path("copy")).unwrap().count(), 0);
}
