//! A server that is left alone: its budgets, its pictures, and the deleting of tables. The host's own tests have the
//! rules that concern time.

use serde_json::{Value, json};

use crate::support::*;

fn picture(letter: &str) -> String {
    format!("data:image/png;base64,{}", letter.repeat(200_000))
}

/// A scenario with a map, whose text differs by its `note`.
fn pictured(server: &Server, letter: &str, note: &str) -> String {
    format!("# {note}\npicture = \"{}\"\n{}", picture(letter), server.fetch("api/scenarios/dresden").text)
}

#[test]
fn a_picture_is_stored_once_and_goes_with_the_last_table_that_has_it() {
    let mut server = Server::with(&[]);
    let texts = ["één", "two"].map(|note| pictured(&server, "A", note));
    let made =
        texts.each_ref().map(|text| server.table(json!({ "text": text, "players": 2, "settings": { "turns": 1 } })));
    assert_eq!(server.count("pictures"), 1);
    assert_eq!(server.count("scenarios WHERE length(text) > 100000"), 0);
    assert_eq!(server.count("steps WHERE length(body) > 100000"), 0);

    server.delete(&made[1].host).ok();
    server.restart();
    assert!(server.page(&made[0].watch)["view"]["picture"] == picture("A"));
    server.finish(&made[0]);
    assert!(server.get(&made[0].watch, "/record").ok()["scenario"] == texts[0]);

    server.database().execute("UPDATE pictures SET url = url || 'A'", []).unwrap();
    server.restart();
    server.get(&made[0].watch, "").fails(500, "damaged");
    server.delete(&made[0].host).ok();
    assert_eq!(["pictures", "scenario_pictures", "scenarios"].map(|rows| server.count(rows)), [0; 3]);
}

#[test]
fn past_its_disk_budget_a_server_makes_no_table_until_parlour_tables_deletes_one() {
    let server = Server::with(&["--max-disk", "250K"]);
    let (battle, large) = (server.battle(), server.table(json!({ "text": pictured(&server, "A", ""), "players": 2 })));
    server.create(&json!({ "scenario": "nutcracker" })).fails(429, "budget of disk space");
    server.follow_hints(&battle, 3);
    let listed: Value = serde_json::from_slice(&server.beside(&["tables", "--json"]).stdout).unwrap();
    assert!(listed[0]["bytes"].as_u64() > Some(200_000) && listed[1]["bytes"].as_u64() < Some(100_000), "{listed}");
    assert!(listed[0]["created"].as_str().unwrap().starts_with(listed[0]["opened"].as_str().unwrap()), "{listed}");

    let mistyped = server.beside(&["tables", "--delete", &large.host.id, "nonesuch"]);
    assert!(!mistyped.status.success() && text(&mistyped.stderr).contains("nonesuch"), "{mistyped:?}");
    assert_eq!(server.count("tables"), 2);

    server.page(large.seat("player1"));
    assert_eq!(text(&server.beside(&["tables", "--delete", &large.host.id]).stdout), "Deleted 1 table.\n");
    let say = json!({ "key": "late", "action": { "type": "say", "text": "Is anyone there?" } });
    server.post(large.seat("player1"), "/actions", &say).fails(404, "no such table");
    assert_eq!(server.count("steps WHERE table_number = 2"), 0);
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
    eventually("the rule to be noted", || (server.count("expiry") == 1).then_some(()));
    server.kill();
    server.database().execute("UPDATE tables SET created = created - 40 * 86400000", []).unwrap();
    server.restart();
    server.page(&opened.watch);
    server.kill();
    assert_eq!(server.count("tables"), 2, "the rule is new");

    server.database().execute("UPDATE expiry SET since = since - 40", []).unwrap();
    server.restart();
    eventually("the table to expire", || (server.count("tables") == 1).then_some(()));
    server.get(&abandoned.watch, "").fails(404, "no such table");
    server.page(&opened.watch);
}
