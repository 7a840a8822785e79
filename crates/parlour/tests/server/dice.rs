//! Dice that can be checked, and records that travel.

use serde_json::{Value, json};

use crate::support::*;

/// The last step with a draw that has `key`.
fn step_with<'a>(record: &'a mut Value, key: &str) -> &'a mut Value {
    record["steps"].as_array_mut().unwrap().iter_mut().rfind(|step| !step["draws"][0][key].is_null()).unwrap()
}

#[test]
fn the_seed_is_promised_at_the_start_and_shown_only_at_the_end() {
    let server = Server::start();
    let table = server.battle();
    let commitment = server.page(&table.watch)["table"]["commitment"].clone();
    server.follow_hints(&table, 6);
    server.get(&table.host, "/record").fails(409, "over");
    server.get(&table.host, "/luck").fails(409, "over");
    let routes = ["", "/hint", "/log", "/replay", "/scenario", "/record", "/luck"];
    let links = table.links().chain([&table.host]);
    let told: String = links.flat_map(|link| routes.map(|route| server.get(link, route).text)).collect();

    server.finish(&table);
    let luck = server.get(&table.watch, "/luck").ok();
    assert_eq!(luck["commitment"], commitment);
    assert!(!(told + &server.log()).contains(luck["seed"].as_str().unwrap()));
    for side in luck["verified"]["luck"].as_array().unwrap() {
        assert_eq!(side["expected"], side["thrown"].as_f64().unwrap() * 3.5);
    }
}

#[test]
fn each_table_has_a_seed_of_its_own_and_the_players_randomness_counts() {
    let server = Server::unseeded();
    let commitment = || server.page(&server.battle().watch)["table"]["commitment"].clone();
    assert_ne!(commitment(), commitment());

    let table = server.table(json!({ "scenario": "nutcracker", "settings": { "turn_limit": 2 } }));
    server.finish(&table);
    let record = server.get(&table.watch, "/record").ok();
    assert!(record["steps"].as_array().unwrap().iter().any(|step| step["entropy"].is_string()));
    server.on_record(&["verify"], &record).0.unwrap();
}

#[test]
fn verify_reproduces_every_throw_and_shuffle_and_rejects_any_alteration() {
    let server = Server::start();
    let table = server.table(json!({ "scenario": "nutcracker", "settings": { "sequence": "cards", "duel": "dice" } }));
    server.finish(&table);
    let record = server.get(&table.watch, "/record").ok();
    assert!(server.on_record(&["verify"], &record).0.unwrap().contains("follow from the seed"));

    let rejected = |cause: &str, alter: &dyn Fn(&mut Value)| {
        let mut altered = record.clone();
        alter(&mut altered);
        let complaint = server.on_record(&["verify"], &altered).0.unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    };
    let next = |value: &mut Value| *value = json!(value.as_u64().unwrap() % 6 + 1);
    rejected("not what the seed gives", &|record| next(&mut step_with(record, "dice")["draws"][0]["dice"][0]));
    rejected("not what the seed gives", &|record| next(&mut step_with(record, "lot")["draws"][0]["lot"]));
    rejected("not what the seed gives", &|record| record["steps"][0]["entropy"] = json!("other"));
    rejected("missing", &|record| drop(record["steps"][0]["draws"].as_array_mut().unwrap().remove(0)));
    rejected("real dice", &|record| step_with(record, "dice")["draws"][0]["entered"] = json!(true));
    rejected("commitment", &|record| record["setup"]["seed"] = json!("00".repeat(32)));
    rejected("format 99", &|record| record["format"] = json!(99));
}

#[test]
fn real_dice_wait_across_a_restart_and_are_reported_as_unchecked() {
    let mut server = Server::start();
    let table = server.table(json!({ "scenario": "nutcracker", "real_dice": true, "settings": { "duel": "dice" } }));
    let (link, count) = loop {
        let (link, request) = server.hinted(&table).expect("somebody throws before the end");
        match server.page(link)["prompt"]["throw"]["count"].as_u64() {
            Some(count) => break (link, count as usize),
            None => drop(server.post(link, "/actions", &request).ok()),
        }
    };
    server.restart();
    server.act(link, json!({ "type": "faces", "faces": vec![7; count] })).fails(400, "from 1 to 6");
    server.act(link, json!({ "type": "faces", "faces": vec![6; count + 1] })).fails(400, "exactly");
    server.act(link, json!({ "type": "end" })).fails(409, "thrown first");
    server.act(link, json!({ "type": "faces", "faces": vec![6; count] })).ok();
    server.finish(&table);
    let mut record = server.get(link, "/record").ok();
    assert_eq!(step_with(&mut record, "entered")["draws"][0]["dice"], json!(vec![6; count]));
    assert!(server.on_record(&["verify"], &record).0.unwrap().contains(&format!("{count} faces were entered")));
}

#[test]
fn a_record_can_be_told_as_text_and_watched_on_another_server() {
    let (server, elsewhere) = (Server::start(), Server::start());
    let table = server.battle();
    let result = server.finish(&table);
    let record = server.get(&table.watch, "/record").text;
    let copy = Table::from(&elsewhere.send("POST", "api/records", &[], record.as_bytes()).ok());
    assert_eq!(elsewhere.get(&copy.watch, "/replay?as=1").ok(), server.get(&table.watch, "/replay?as=1").ok());

    let story = server.on_record(&["replay"], &record).0.unwrap();
    assert!(story.contains("Mice") && story.contains(result["text"].as_str().unwrap()), "{story}");
}

#[test]
fn a_record_cannot_bring_dice_or_seats_that_its_game_could_not_have() {
    let server = Server::start();
    let table = server.table(json!({ "scenario": "nutcracker", "settings": { "turn_limit": 6 } }));
    server.finish(&table);
    server.post(&table.host, "/timer", &json!({ "turn_seconds": 60 })).fails(409, "over");
    let record = server.get(&table.host, "/record").ok();

    let mut loaded = record.clone();
    let draw = &mut step_with(&mut loaded, "dice")["draws"][0];
    draw["range"] = 1.into();
    draw["dice"].as_array_mut().unwrap().fill(1.into());
    assert!(server.on_record(&["verify"], &loaded).0.unwrap_err().contains("not what the seed gives"));

    let mut crowded = record;
    let newcomers =
        (0..50).map(|n| json!({ "at": 0, "cause": { "change": { "role": [0, format!("seat {n}")] } }, "events": [] }));
    crowded["steps"].as_array_mut().unwrap().extend(newcomers);
    server.submit("api/records", &crowded).fails(400, "48 seats");
}
