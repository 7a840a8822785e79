//! Nothing that was acknowledged is lost.

use std::{fs, process::Command, thread, time::Duration};

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn every_game_is_the_same_after_a_kill_and_plays_on() {
    let mut server = Server::start();
    let scenarios = server.send("GET", "api/scenarios", &[], b"").ok();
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

/// Plays until the server dies, and gives each acknowledged request with the page that it brought.
fn play_until_killed(client: &Client, table: &Table) -> Vec<(Link, Value, Value)> {
    let mut acknowledged = Vec::new();
    for (_, link) in table.seats.iter().cycle().take(100_000) {
        let Ok(hint) = client.attempt_at(link, "GET", "/hint", b"") else { break };
        if hint.status == 200 {
            let request = json!({ "prompt": hint.json["prompt"], "key": fresh_key(), "action": hint.json["action"] });
            let Ok(reply) = client.attempt_at(link, "POST", "/actions", request.to_string().as_bytes()) else { break };
            acknowledged.push((link.clone(), request, reply.ok()));
        }
    }
    acknowledged
}

/// A battle that is played by members, and not by its seats' links.
fn of_members(client: &Client) -> Table {
    let made = client.create(&json!({ "scenario": "nutcracker", "door": "open" })).ok();
    let mut table = Table::from(&made);
    table.seats.iter_mut().for_each(|(name, link)| *link = join(client, &made["code"], name, name).unwrap());
    table
}

fn join(client: &Client, code: &Value, name: &str, seat: &str) -> Option<Link> {
    let body = json!({ "code": code, "name": name, "seat": seat }).to_string();
    let joined = client.attempt("POST", "api/join", &[], body.as_bytes()).ok()?.ok();
    Some(Link { id: joined["id"].as_str()?.to_owned(), token: joined["token"].as_str()?.to_owned() })
}

/// Seats a team, whose members then add words to their draft until the server dies. Gives each that was acknowledged.
fn join_until_killed(client: &Client, code: &Value) -> Vec<(Link, String)> {
    let team: Vec<Link> = (0..4).map_while(|n| join(client, code, &format!("Pupil {n}"), "player1")).collect();
    let written = team.iter().cycle().take(300).enumerate().map_while(|(n, link)| {
        let word = format!("w{n}.");
        let change = json!({ "name": "text", "base": "", "text": word, "key": word }).to_string();
        client.attempt_at(link, "POST", "/team/draft", change.as_bytes()).ok()?.ok();
        Some((link.clone(), word))
    });
    written.collect()
}

/// `scripts/kill-test` raises the number of kills.
#[test]
fn no_acknowledged_action_is_lost_to_sigkill_under_load() {
    let kills: u64 = std::env::var("PARLOUR_KILLS").map_or(4, |kills| kills.parse().unwrap());
    let mut server = Server::start();
    let (mut every_table, mut checked) = (Vec::new(), 0);
    // The offline edition has no doors, and so no members.
    let doors = server.send("GET", "api/server", &[], b"").ok()["own_device"] == false;
    for kill in 0..kills {
        let tables: Vec<Table> =
            (0..8).map(|n| if doors && n % 2 == 1 { of_members(&server) } else { server.battle() }).collect();
        let door = doors.then(|| server.create(&json!({ "scenario": "dresden", "door": "open" })).ok());
        let client = server.client.clone();
        let (acknowledged, members): (Vec<_>, Vec<_>) = thread::scope(|scope| {
            let members =
                scope.spawn(|| door.iter().flat_map(|door| join_until_killed(&client, &door["code"])).collect());
            let players: Vec<_> =
                tables.iter().map(|table| scope.spawn(|| play_until_killed(&client, table))).collect();
            eventually("play", || (client.page(&tables[0].watch)["version"].as_u64() > Some(3)).then_some(()));
            thread::sleep(Duration::from_millis(kill * 37 % 200));
            server.kill();
            (players.into_iter().flat_map(|player| player.join().unwrap()).collect(), members.join().unwrap())
        });
        server.restart();
        for (link, word) in &members {
            let people = server.get(link, "/people").ok();
            assert!(people["drafts"]["text"].as_str().unwrap().contains(word), "lost {word}");
        }
        for (link, request, page) in &acknowledged {
            let frames =
                server.get(link, &format!("/replay?from={}&count=1", page["version"].as_u64().unwrap() - 1)).ok();
            assert_eq!(frames["frames"][0]["view"], page["view"], "lost {request}");
        }
        checked += acknowledged.len();
        every_table.extend(tables);
    }
    every_table.iter().for_each(|table| drop(server.pages(table)));
    assert!(checked > 0);
    println!("{kills} kills: {checked} acknowledged actions kept, {} tables open", every_table.len());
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
    let mut cramped = Command::new("sh");
    cramped.args(["-c", &format!("trap '' XFSZ; ulimit -f {room}; exec \"$0\" \"$@\""), BINARY]);
    server.restart_as(cramped);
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
    server.send("GET", "api/health", &[], b"").fails(507, "disk");
    server.restart();
    server.send("GET", "api/health", &[], b"").ok();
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
    server.attempt_at(&damaged.host, "DELETE", "", b"").unwrap().ok();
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
    let steps = || server.database().query_row("SELECT count(*) FROM steps", [], |row| row.get::<_, i64>(0)).unwrap();
    eventually("the computer to play", || (steps() > 1).then_some(()));
}

#[test]
fn a_second_server_on_the_same_data_is_refused() {
    let server = Server::start();
    let second = parlour(&["serve", "--no-open", "--port", "0", "--data", &server.path("data")]);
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
    let refused = parlour(&["serve", "--no-open", "--port", "0", "--data", &server.path("data")]);
    assert!(!refused.status.success() && text(&refused.stderr).contains("newer Parlour"), "{refused:?}");
    assert!(fs::read(server.path("data/parlour.db")).unwrap() == before);
}

#[test]
fn a_backup_of_a_live_server_can_be_served() {
    let server = Server::start();
    let table = server.battle();
    server.follow_hints(&table, 5);
    let (before, folder) = (server.pages(&table), tempfile::tempdir().unwrap());
    let back_up = || parlour(&["backup", folder.path().join("data").to_str().unwrap(), "--data", &server.path("data")]);
    assert!(back_up().status.success());
    assert!(text(&back_up().stderr).contains("already exists"));
    server.follow_hints(&table, 1);
    assert_eq!(Server::in_folder(folder, &[]).pages(&table), before);
}

#[test]
fn parlour_tables_gives_a_live_table_a_new_host_link() {
    let server = Server::start();
    let table = server.battle();
    let tables = |more: &[&str]| text(&parlour(&[&["tables", "--data", &server.path("data")], more].concat()).stdout);
    assert!(tables(&[]).contains(&table.host.id));
    let reissued: Value = serde_json::from_str(&tables(&["--reissue", &table.host.id, "--json"])).unwrap();
    let host = Link { token: reissued["host"].as_str().unwrap().to_owned(), ..table.host.clone() };
    server.post(&host, "/seats/0/link", &json!({})).ok();
    server.get(&table.host, "").fails(401, "token");
}
