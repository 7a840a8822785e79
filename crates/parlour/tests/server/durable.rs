//! Nothing that was acknowledged is lost.

mod kills;

use std::{fs, process::Command, thread};

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn every_game_is_the_same_after_a_kill_and_plays_on() {
    let mut server = Server::start();
    let scenarios = server.fetch("api/scenarios").ok();
    for scenario in scenarios.as_array().unwrap() {
        let table = server.table(json!({ "scenario": scenario["name"] }));
        server.pages(&table);
        server.follow_hints(&table, 7);
        let before = server.pages(&table);
        server.restart();
        assert_eq!(server.pages(&table), before);
        server.follow_hints(&table, 1);
        assert_ne!(server.pages(&table), before);
    }
}

#[test]
fn a_resend_acts_once_even_after_a_restart_and_a_late_answer_is_refused() {
    let mut server = Server::start();
    let table = server.battle();
    let (mice, prompt) = (table.seat("mice"), server.page(table.seat("mice"))["prompt"]["id"].clone());
    let request = json!({ "prompt": prompt, "key": "once", "action": { "type": "move", "figures": [2], "to": "e6" } });
    let taps: Vec<Value> = thread::scope(|scope| {
        let taps: Vec<_> = (0..4).map(|_| scope.spawn(|| server.post(mice, "/actions", &request).ok())).collect();
        taps.into_iter().map(|tap| tap.join().unwrap()).collect()
    });
    server.restart();
    let resent = server.post(mice, "/actions", &request).ok();
    assert!(taps.iter().all(|tap| *tap == resent));

    let end = json!({ "type": "end" });
    server
        .post(mice, "/actions", &json!({ "prompt": prompt, "key": "once", "action": end }))
        .fails(409, "different action");
    server.post(mice, "/actions", &json!({ "prompt": prompt, "key": "late", "action": end })).fails(409, "moved on");
    assert_eq!(server.act(mice, json!({ "type": "undo" })).ok()["undo"], false, "one undo takes it all back");
}

#[test]
fn simultaneous_choices_from_several_seats_are_all_accepted() {
    let server = Server::start();
    let seats = json!([{ "name": "king", "roles": ["king"] }]);
    let table =
        server.table(json!({ "scenario": "nutcracker", "seats": seats, "settings": { "combat": "cut-parry-thrust" } }));
    for _ in 0..400 {
        let pages: Vec<Value> = table.seats.iter().map(|(_, link)| server.page(link)).collect();
        let asked = table.seats.iter().zip(&pages).filter(|(_, page)| !page["prompt"].is_null());
        let asked: Vec<&Link> = asked.map(|((_, link), _)| link).collect();
        if asked.len() > 1 && !pages[0]["prompt"].is_null() {
            let hints: Vec<Value> = asked.iter().map(|link| server.get(link, "/hint").ok()).collect();
            for (link, hint) in asked.iter().zip(hints) {
                server
                    .post(
                        link,
                        "/actions",
                        &json!({ "prompt": hint["prompt"], "key": "mine", "action": hint["action"] }),
                    )
                    .ok();
            }
            return;
        }
        server.follow_hints(&table, 1);
    }
    panic!("the two sides were never asked at once");
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_a_clear_refusal_and_memory_still_agrees_with_it() {
    let mut server = Server::start();
    let table = server.battle();
    server.pages(&table);
    let room = fs::metadata(server.path("data/parlour.db-wal")).unwrap().len() / 512 + 100;
    server.restart_as(cramped(room, false));
    let (before, link, request) = loop {
        let (before, (link, request)) =
            (server.pages(&table), server.hinted(&table).expect("the disk fills before the end"));
        let reply = server.post(link, "/actions", &request);
        if reply.status != 200 {
            reply.fails(507, "Nothing was changed");
            break (before, link, request);
        }
    };
    assert_eq!(server.pages(&table), before);
    server.fetch("api/health").fails(507, "disk");
    server.restart();
    server.fetch("api/health").ok();
    assert_eq!(server.pages(&table), before);
    server.post(link, "/actions", &request).ok();
}

#[test]
fn a_damaged_table_harms_no_other_and_its_host_can_delete_it() {
    let mut server = Server::start();
    let (damaged, sound) = (server.battle(), server.battle());
    server.kill();
    server.database().execute("UPDATE steps SET body = 'rot' WHERE table_number = 1", []).unwrap();
    server.restart();
    server.get(&damaged.watch, "").fails(500, "damaged");
    server.follow_hints(&sound, 3);
    server.delete(&damaged.host).ok();
    server.get(&damaged.host, "").fails(404, "no such table");
}

#[test]
fn a_long_game_opens_from_its_snapshot_or_without_it() {
    let mut server = Server::start();
    let table = server.battle();
    for _ in 0..70 {
        server.act(table.seat("mice"), json!({ "type": "move", "figures": [2], "to": "e6" })).ok();
        server.act(table.seat("mice"), json!({ "type": "undo" })).ok();
    }
    let before = server.pages(&table);
    server.restart();
    assert_eq!(server.pages(&table), before);
    server.kill();
    assert_eq!(server.database().execute("UPDATE snapshots SET body = replace(body, 'Mice', 'Rats')", []), Ok(1));
    server.restart();
    assert_eq!(server.pages(&table), before);
}

#[test]
fn a_computer_answers_a_person_after_a_restart_with_nobody_looking() {
    let mut server = Server::start();
    server.table(json!({ "scenario": "nutcracker", "seats": [{ "name": "mice", "computer": "quick" }] }));
    server.kill();
    // However far it got, the table is put back to where the computer is to move.
    server.database().execute_batch("DELETE FROM steps WHERE number > 0; UPDATE tables SET wake = 0").unwrap();
    server.restart();
    eventually("the computer to play", || (server.count("steps") > 1).then_some(()));
}

#[test]
fn a_second_server_on_the_same_data_is_refused() {
    let server = Server::start();
    let second = server.beside(&["serve", "--no-open", "--port", "0"]);
    assert!(!second.status.success() && text(&second.stderr).contains("already serving"), "{second:?}");
}

#[cfg(unix)]
#[test]
fn sigterm_closes_sockets_and_leaves_one_whole_file() {
    let mut server = Server::start();
    let table = server.battle();
    let mut socket = server.socket(&table.watch);
    let before = socket.next();
    Command::new("kill").arg(server.child.id().to_string()).status().unwrap();
    assert_eq!(socket.close_code(), 1001);
    assert!(server.child.wait().unwrap().success());
    assert_eq!(fs::metadata(server.path("data/parlour.db-wal")).map_or(0, |journal| journal.len()), 0);
    server.restart();
    assert_eq!(server.page(&table.watch), before);
}

#[test]
fn data_from_a_newer_version_is_refused_untouched() {
    let mut server = Server::start();
    let table = server.battle();
    server.database().execute("UPDATE tables SET format = 99", []).unwrap();
    server.restart();
    server.get(&table.watch, "").fails(500, "newer Parlour");

    server.kill();
    server.database().pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(server.path("data/parlour.db")).unwrap();
    let refused = server.beside(&["serve", "--no-open", "--port", "0"]);
    assert!(!refused.status.success() && text(&refused.stderr).contains("newer Parlour"), "{refused:?}");
    assert!(fs::read(server.path("data/parlour.db")).unwrap() == before);
}

#[test]
fn a_backup_of_a_live_server_can_be_served() {
    let server = Server::start();
    let table = server.battle();
    server.follow_hints(&table, 5);
    let (before, folder) = (server.pages(&table), tempfile::tempdir().unwrap());
    let back_up = || server.beside(&["backup", folder.path().join("data").to_str().unwrap()]);
    assert!(back_up().status.success());
    assert!(text(&back_up().stderr).contains("already exists"));
    server.follow_hints(&table, 1);
    assert_eq!(Server::in_folder(folder, &[]).pages(&table), before);
}

#[test]
fn parlour_tables_gives_a_live_table_a_new_host_link() {
    let server = Server::start();
    let table = server.battle();
    let tables = |more: &[&str]| text(&server.beside(&[&["tables"], more].concat()).stdout);
    assert!(tables(&[]).contains(&table.host.id));
    let reissued: Value = serde_json::from_str(&tables(&["--reissue", &table.host.id, "--json"])).unwrap();
    let host = Link { token: reissued["host"].as_str().unwrap().to_owned(), ..table.host.clone() };
    server.post(&host, "/seats/0/link", &json!({})).ok();
    server.get(&table.host, "").fails(401, "token");
}
