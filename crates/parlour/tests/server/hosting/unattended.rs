//! A server that is left alone: its budgets, its pictures, and the deleting of tables. The host's own tests have the
//! rules that concern time.

use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::support::*;

fn picture(letter: &str) -> String {
    format!("data:image/png;base64,{}", letter.repeat(200_000))
}

/// A scenario with a map, whose text differs by its `note`.
fn pictured(server: &Server, letter: &str, note: &str) -> String {
    format!(
        "# {note}\npicture = \"{}\"\n{}",
        picture(letter),
        server.send("GET", "api/scenarios/dresden", &[], b"").text
    )
}

fn count(server: &Server, rows: &str) -> i64 {
    server.database().query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0)).unwrap()
}

fn tables(server: &Server, more: &[&str]) -> std::process::Output {
    parlour(&[&["tables", "--data", &server.path("data")], more].concat())
}

#[test]
fn a_picture_is_stored_once_and_goes_with_the_last_table_that_has_it() {
    let mut server = Server::with(&[]);
    let texts = ["één", "two"].map(|note| pictured(&server, "A", note));
    let made =
        texts.each_ref().map(|text| server.table(json!({ "text": text, "players": 2, "settings": { "turns": 1 } })));
    assert_eq!(count(&server, "pictures"), 1);
    assert_eq!(count(&server, "scenarios WHERE length(text) > 100000"), 0);
    assert_eq!(count(&server, "steps WHERE length(body) > 100000"), 0);

    server.attempt_at(&made[1].host, "DELETE", "", b"").unwrap().ok();
    server.restart();
    assert!(server.page(&made[0].watch)["view"]["picture"] == picture("A"));
    server.finish(&made[0]);
    assert!(server.get(&made[0].watch, "/record").ok()["scenario"] == texts[0]);

    server.database().execute("UPDATE pictures SET url = url || 'A'", []).unwrap();
    server.restart();
    server.get(&made[0].watch, "").fails(500, "damaged");
    server.attempt_at(&made[0].host, "DELETE", "", b"").unwrap().ok();
    assert_eq!(["pictures", "scenario_pictures", "scenarios"].map(|rows| count(&server, rows)), [0; 3]);
}

#[test]
fn past_its_disk_budget_a_server_makes_no_table_until_parlour_tables_deletes_one() {
    let server = Server::with(&["--max-disk", "250K"]);
    let (battle, large) = (server.battle(), server.table(json!({ "text": pictured(&server, "A", ""), "players": 2 })));
    server.create(&json!({ "scenario": "nutcracker" })).fails(429, "budget of disk space");
    server.follow_hints(&battle, 3);
    let listed: Value = serde_json::from_slice(&tables(&server, &["--json"]).stdout).unwrap();
    assert!(listed[0]["bytes"].as_u64() > Some(200_000) && listed[1]["bytes"].as_u64() < Some(100_000), "{listed}");
    assert!(listed[0]["created"].as_str().unwrap().starts_with(listed[0]["opened"].as_str().unwrap()), "{listed}");

    let mistyped = tables(&server, &["--delete", &large.host.id, "nonesuch"]);
    assert!(!mistyped.status.success() && text(&mistyped.stderr).contains("nonesuch"), "{mistyped:?}");
    assert_eq!(count(&server, "tables"), 2);

    server.page(large.seat("player1"));
    assert_eq!(text(&tables(&server, &["--delete", &large.host.id]).stdout), "Deleted 1 table.\n");
    let say = json!({ "key": "late", "action": { "type": "say", "text": "Is anyone there?" } });
    server.post(large.seat("player1"), "/actions", &say).fails(404, "no such table");
    assert_eq!(count(&server, "steps WHERE table_number = 2"), 0);
    server.battle();
}

#[test]
fn past_its_memory_budget_a_server_makes_no_table_and_its_games_go_on() {
    let mut server = Server::with(&["--max-memory", "8G"]);
    let table = server.battle();
    server.arguments = ["--max-memory", "1M"].map(String::from).into();
    server.restart();
    server.create(&json!({ "scenario": "nutcracker" })).fails(429, "budget of memory");
    server.act(table.seat("mice"), json!({ "type": "end" })).ok();
}

#[test]
fn behind_a_proxy_tables_are_counted_by_the_address_that_the_proxy_gives() {
    let server = Server::with(&["--public-url", "https://club.example", "--tables-per-address", "1"]);
    let from = |lines: &[&str]| {
        let headers: Vec<_> = lines.iter().map(|line| ("x-forwarded-for", *line)).collect();
        server.send("POST", "api/tables", &headers, br#"{"scenario": "nutcracker"}"#)
    };
    from(&["192.0.2.1"]).ok();
    from(&["192.0.2.9, 192.0.2.1"]).fails(429, "1 an hour");
    from(&["192.0.2.9", "192.0.2.1"]).fails(429, "1 an hour");
    from(&["192.0.2.2"]).ok();
}

#[test]
fn a_table_that_has_not_been_opened_for_the_hosts_number_of_days_is_deleted() {
    let mut server = Server::with(&["--expire-after", "30"]);
    let (abandoned, opened) = (server.battle(), server.battle());
    eventually("the rule to be noted", || (count(&server, "expiry") == 1).then_some(()));
    server.kill();
    server.database().execute("UPDATE tables SET created = created - 40 * 86400000", []).unwrap();
    server.restart();
    server.page(&opened.watch);
    server.kill();
    assert_eq!(count(&server, "tables"), 2, "the rule is new");

    server.database().execute("UPDATE expiry SET since = since - 40", []).unwrap();
    server.restart();
    eventually("the table to expire", || (count(&server, "tables") == 1).then_some(()));
    server.get(&abandoned.watch, "").fails(404, "no such table");
    server.page(&opened.watch);
}

/// A limit on the size of files kills the server in the middle of a write, at a later point each time.
#[cfg(unix)]
#[test]
fn the_first_releases_database_is_whole_wherever_its_migration_is_killed() {
    let frozen = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/1");
    let folder = tempfile::tempdir().unwrap();
    let (data, file) = (folder.path().join("data"), folder.path().join("data/parlour.db"));
    fs::create_dir(&data).unwrap();
    fs::copy(format!("{frozen}/parlour.db"), &file).unwrap();
    let state = || {
        let sql = "SELECT user_version, integrity_check, (SELECT count(*) FROM sqlite_schema),
                       (SELECT total(length(body)) FROM steps) FROM pragma_user_version, pragma_integrity_check";
        let database = rusqlite::Connection::open(&file).unwrap();
        database.query_row(sql, [], |row| <(i64, String, i64, f64)>::try_from(row)).unwrap()
    };
    let (before, mut kills) = (state(), 0);
    // Below 32 KiB it would die before it began.
    for blocks in (65..).step_by(6) {
        let mut cramped = Command::new("sh");
        cramped.args([
            "-c",
            &format!("ulimit -c 0; ulimit -f {blocks}; exec \"$0\" \"$@\""),
            BINARY,
            "tables",
            "--data",
        ]);
        assert_eq!(cramped.arg(&data).output().unwrap().status.code(), None, "it is killed");
        let after = state();
        if after != before {
            assert!(after.0 > before.0 && after.1 == "ok" && after.3 == before.3, "{after:?}");
            break;
        }
        kills += 1;
    }
    assert!(kills > 2, "only {kills} kills came in mid-migration");

    let server = Server::in_folder(folder, &[]);
    let stored: Value = serde_json::from_slice(&fs::read(format!("{frozen}/tables.json")).unwrap()).unwrap();
    stored.as_object().unwrap().values().for_each(|then| drop(server.page(&Table::from(&then["made"]).watch)));
}
