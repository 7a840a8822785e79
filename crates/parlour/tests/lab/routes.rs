use serde_json::{Value, json};

use super::{
    json,
    support::{Server, Table, eventually},
    whole,
};

/// Starts a study, and gives its route.
fn start(server: &Server, body: Value) -> String {
    format!("api/studies/{}", server.submit("api/studies", &body).ok()["id"].as_str().unwrap())
}

/// A study's progress, once it has played a game and is `over` or not.
fn once(server: &Server, study: &str, over: bool) -> Value {
    let due = |progress: &Value| progress["over"] == over && whole(&progress["reports"][0]["games"]) > 0;
    eventually("the study", || Some(server.fetch(study).ok()).filter(due))
}

#[test]
fn a_servers_study_is_the_commands_and_its_games_can_be_watched() {
    let server = Server::start();
    let asked = json!({ "scenario": "nutcracker", "games": 6, "seed": 9, "levels": { "toys": "random" } });
    let study = start(&server, asked);
    let report = &once(&server, &study, true)["reports"][0];
    assert_eq!(*report, json("sim nutcracker --games 6 --seed 9 --toys random"));

    let (watch, ending) = (format!("{study}/watch"), &report["endings"][0]);
    let table = Table::from(&server.submit(&watch, &json!({ "game": ending["example"] })).ok());
    assert_eq!(server.page(&table.watch)["result"]["ending"], ending["id"]);
    assert_eq!(server.get(&table.watch, "/luck").ok()["verified"]["simulated"], true);
    server.submit(&watch, &json!({ "game": 7 })).fails(400, "from 1 to 6");
    server.submit(&watch, &json!({ "game": 1, "variant": 1 })).fails(400, "from 0 to 0");
}

#[test]
fn games_that_a_server_plays_in_slices_are_those_that_the_command_plays_whole() {
    let server = Server::start();
    let asked = json!({ "scenario": "dresden", "games": 2, "settings": { "turns": 2 } });
    assert_eq!(once(&server, &start(&server, asked), true)["reports"][0], json("sim dresden --games 2 --set turns=2"));
}

#[test]
fn long_studies_hold_up_neither_a_short_one_nor_a_table_and_can_be_stopped() {
    let (server, long) = (Server::start(), json!({ "scenario": "nutcracker", "games": 1_000_000 }));
    let studies = [(); 3].map(|()| start(&server, long.clone()));
    once(&server, &start(&server, json!({ "scenario": "nutcracker", "games": 2 })), true);
    start(&server, long.clone());
    server.submit("api/studies", &long).fails(429, "4 studies");

    server.finish(&server.table(json!({ "scenario": "nutcracker", "settings": { "turn_limit": 2 } })));
    for study in &studies {
        once(&server, study, false);
        server.submit(&format!("{study}/stop"), &json!({})).ok();
        assert_eq!(once(&server, study, true)["reports"][0]["complete"], false);
    }
}

#[test]
fn a_study_is_bounded_and_a_bad_one_says_why() {
    let server = Server::start();
    let refused = |key: &str, value: Value, cause: &str| {
        let mut asked = json!({ "scenario": "nutcracker", "games": 1 });
        asked[key] = value;
        server.submit("api/studies", &asked).fails(400, cause);
    };
    refused("games", json!(1_000_001), "1000000 games");
    refused("games", json!(0), "from 1");
    refused("sweeps", json!([{ "name": "cannon_range", "values": vec!["3"; 13] }]), "12 variants");
    refused("settings", json!({ "turn_limit": 1001 }), "1000 turns");
    refused("levels", json!({ "rats": "quick" }), "mice, toys");
    refused("text", json!("game = 'nutcracker'"), "`text`");
    server.fetch("api/studies/none").fails(404, "no such study");
}

#[test]
fn a_server_with_a_key_asks_for_it() {
    let server = Server::with(&["--key", "gingerbread-house"]);
    let asked = json!({ "scenario": "nutcracker", "games": 1 });
    server.submit("api/studies", &asked).fails(401, "key");
    server.send("POST", "api/studies", &[("x-parlour-key", "gingerbread-house")], asked.to_string().as_bytes()).ok();
}
