//! The offline edition beside the binary. `scripts/test-offline` runs these.

use serde_json::{Value, json};

use crate::support::*;

/// A whole game by hints, as each of its steps' dice and events, and its result.
fn game(server: &Server, request: &Value) -> Vec<Value> {
    let table = server.table(request.clone());
    server.pages(&table);
    let result = server.finish(&table);
    let record = server.get(&table.watch, "/record").ok();
    // A seat may be opened before or after a computer's move, in a step with no events.
    let steps = record["steps"].as_array().unwrap().iter().filter(|step| step["events"] != json!([]));
    steps.map(|step| json!([step["draws"], step["events"]])).chain([result]).collect()
}

#[test]
#[ignore = "needs the offline edition"]
fn the_same_seed_gives_the_same_game_in_both_editions() {
    let (offline, binary) = (Server::start(), Server::with(&[]));
    let strong = json!([{ "name": "mice", "computer": "strong" }]);
    for request in [
        json!({ "scenario": "nutcracker", "settings": { "sequence": "cards" } }),
        json!({ "scenario": "nutcracker", "settings": { "turn_limit": 2 }, "seats": strong }),
        json!({ "scenario": "dresden", "players": 2 }),
    ] {
        let (ours, theirs) = (game(&offline, &request), game(&binary, &request));
        assert!(ours.iter().any(|step| step[0][0].is_object()), "no die was thrown in {request}");
        let differing = ours.iter().zip(&theirs).find(|(ours, theirs)| ours != theirs);
        assert_eq!((differing, ours.len()), (None, theirs.len()), "{request}");
    }
}

#[test]
#[ignore = "needs the offline edition"]
fn a_saved_game_goes_on_in_either_edition_and_is_marked_as_brought_in() {
    let (offline, binary) = (Server::start(), Server::with(&[]));
    for scenario in ["nutcracker", "dresden"] {
        let table = offline.table(json!({ "scenario": scenario }));
        offline.follow_hints(&table, 12);
        assert_eq!(offline.get(&table.seats[0].1, "/save").status, 403);
        let file = offline.get(&table.host, "/save").text;
        for elsewhere in [&offline, &binary] {
            let made = elsewhere.send("POST", "api/records", &[], file.as_bytes()).ok();
            let brought = Table::from(&made);
            assert_eq!(made["brought_in"], true);
            assert!(elsewhere.get(&brought.watch, "/log").text.contains("brought in from a file"));
            for (then, now) in offline.pages(&table).iter().zip(elsewhere.pages(&brought)) {
                assert_eq!(then["view"], now["view"]);
            }
            let (link, request) = elsewhere.hinted(&brought).unwrap();
            elsewhere.post(link, "/actions", &request).ok();
        }
    }
}

#[test]
#[ignore = "needs the offline edition"]
fn offline_a_long_game_survives_a_crash_and_a_deleted_one_is_gone() {
    let mut server = Server::start();
    let (kept, deleted) = (server.table(json!({ "scenario": "dresden" })), server.battle());
    server.pages(&kept);
    server.follow_hints(&kept, 140);
    let mut socket = server.socket(&deleted.watch);
    socket.next();
    server.delete(&deleted.host).ok();
    assert_eq!(socket.close_code(), 4404);
    let before = server.pages(&kept);
    server.restart();
    assert_eq!(server.pages(&kept), before);
    server.get(&deleted.host, "").fails(404, "no such table");
}
