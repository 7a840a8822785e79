use serde_json::{Value, json};

use crate::support::*;

#[test]
fn following_hints_alone_finishes_every_built_in_scenario() {
    let server = Server::start();
    let scenarios = server.fetch("api/scenarios").ok();
    for scenario in scenarios.as_array().unwrap() {
        let table = server.table(json!({ "scenario": scenario["name"] }));
        let result = server.finish(&table);
        for page in server.pages(&table) {
            assert_eq!((&page["result"], &page["prompt"]), (&result, &Value::Null));
        }
    }
}

#[test]
fn a_computer_seat_plays_a_whole_battle_and_has_no_token() {
    let server = Server::start();
    let table = server.table(json!({ "scenario": "nutcracker", "seats": [{ "name": "mice", "computer": "quick" }] }));
    assert_eq!(table.seats.iter().map(|(name, _)| name).collect::<Vec<_>>(), ["toys"]);
    assert_eq!(server.finish(&table)["winners"].as_array().unwrap().len(), 1);
}

#[test]
fn a_bad_action_names_its_rule_or_field_and_changes_nothing() {
    let server = Server::start();
    let table = server.battle();
    let (mice, before) = (table.seat("mice"), server.pages(&table));
    let far = server.act(mice, json!({ "type": "move", "figures": [2], "to": "a1" })).fails(422, "");
    assert_eq!(far["rule"], "N13");
    server.act(mice, json!({ "type": "fly" })).fails(400, "action.type");
    server.act(mice, json!({ "type": "move", "figures": [2] })).fails(400, "`to`");
    server.act(mice, json!({ "type": "end", "please": true })).fails(400, "please");
    server.act(mice, json!(7)).fails(400, "`type`");
    server.act(mice, json!({ "type": "undo" })).fails(422, "nothing to undo");
    server.act(table.seat("toys"), json!({ "type": "end" })).fails(409, "not your turn");
    server.post(mice, "/actions", &json!({ "prompt": 1, "action": { "type": "end" } })).fails(400, "`key`");
    server.post(mice, "/actions", &json!({ "key": "k", "action": { "type": "end" } })).fails(400, "`prompt`");
    server.attempt_at(mice, "POST", "/actions", b"{").unwrap().fails(400, "body");
    assert_eq!(server.pages(&table), before);
}

#[test]
fn a_bad_request_for_a_table_names_what_would_do() {
    let server = Server::start();
    let battle = |more: Value| {
        let mut body = json!({ "scenario": "nutcracker" });
        body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        server.create(&body)
    };
    battle(json!({ "scenario": "chess" })).fails(400, "nutcracker");
    battle(json!({ "settings": { "canon_range": 3 } })).fails(400, r#"Did you mean \"cannon_range\""#);
    battle(json!({ "settings": { "sequence": "backwards" } })).fails(400, "classic, diced, cards or phased");
    battle(json!({ "seats": [{ "name": "mice", "computer": "oracle" }] })).fails(400, "quick");
    battle(json!({ "seats": [{ "name": "both", "roles": ["clara", "king"] }] })).fails(400, "cannot share a seat");
    battle(json!({ "seats": [{ "name": "nobody" }] })).fails(400, "no role");
    battle(json!({ "turn_seconds": 0 })).fails(400, "turn_seconds");
    battle(json!({ "colour": "red" })).fails(400, "colour");
}

#[test]
fn a_socket_gets_the_same_pages_as_http_and_no_push_when_nothing_changed() {
    let server = Server::start();
    let table = server.battle();
    let (mut mice, mut toys) = (server.socket(table.seat("mice")), server.socket(table.seat("toys")));
    assert_eq!(mice.next(), server.page(table.seat("mice")));
    let mut log = toys.next()["log"].as_array().unwrap().clone();

    mice.send(&json!({ "prompt": 1, "key": "bad", "action": { "type": "fly" } }));
    assert_eq!(mice.next()["refused"], "bad");
    assert_eq!(toys.drain(), [] as [Value; 0]);

    let (_, request) = server.hinted(&table).unwrap();
    mice.send(&request);
    assert_eq!(mice.next()["view"], server.page(table.seat("mice"))["view"]);
    assert_eq!(mice.next(), json!({ "done": request["key"] }));
    let (pushed, fetched) = (toys.next(), server.page(table.seat("toys")));
    log.extend(pushed["log"].as_array().unwrap().clone());
    assert_eq!(
        (&pushed["view"], &pushed["prompt"], &json!(log)),
        (&fetched["view"], &fetched["prompt"], &fetched["log"])
    );
}

#[test]
fn the_log_pages_back_to_its_start_and_the_replay_shows_each_page_as_it_was() {
    let server = Server::start();
    let table = server.battle();
    let toys = table.seat("toys");
    let mut views = Vec::new();
    for _ in 0..20 {
        for action in [json!({ "type": "move", "figures": [2], "to": "e6" }), json!({ "type": "undo" })] {
            server.act(table.seat("mice"), action).ok();
            views.push(server.page(toys));
        }
    }
    let mut log = views[39]["log"].as_array().unwrap().clone();
    assert!(log[0]["id"] != 1, "the page should hold only the recent log");
    while log[0]["id"] != 1 {
        let older = server.get(toys, &format!("/log?before={}&limit=7", log[0]["id"])).ok();
        log.splice(0..0, older["log"].as_array().unwrap().clone());
    }
    assert!(log.iter().zip(1..).all(|(entry, id)| entry["id"] == id));

    let replay = server.get(toys, "/replay").ok();
    let frames = replay["frames"].as_array().unwrap();
    assert_eq!(frames.iter().flat_map(|frame| frame["log"].as_array().unwrap().clone()).collect::<Vec<_>>(), log);
    for page in views {
        assert_eq!(frames.iter().find(|frame| frame["version"] == page["version"]).unwrap()["view"], page["view"]);
    }
    assert_eq!(server.get(toys, "/replay?from=3&count=1").ok()["frames"][0]["log"], frames[3]["log"]);
}

#[test]
fn a_role_moves_to_a_new_seat_and_a_seat_to_the_computer_in_mid_game() {
    let server = Server::start();
    let mut table = server.battle();
    server.follow_hints(&table, 4);
    server.post(&table.host, "/roles/clara", &json!({ "seat": "mice" })).fails(400, "cannot share");
    server.post(&table.host, "/roles/clara", &json!({ "seat": "Ada" })).ok();
    let token = server.post(&table.host, "/seats/2/link", &json!({})).ok()["token"].as_str().unwrap().to_owned();
    let ada = Link { token, ..table.host.clone() };
    assert_eq!(server.page(&ada)["table"]["seats"][2]["roles"], json!(["clara"]));

    let mice = table.seats.iter().position(|(name, _)| name == "mice").unwrap();
    server.post(&table.host, &format!("/seats/{mice}/computer"), &json!({ "level": "quick" })).ok();
    server.get(&table.seats.remove(mice).1, "").fails(401, "token");
    table.seats.push(("Ada".to_owned(), ada));
    server.finish(&table);
}
