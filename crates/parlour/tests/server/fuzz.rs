//! Seeded mutations of real actions, records and scenario files: no panic and no 5xx.

use parlour_core::PlayerRng;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::support::*;

/// `scripts/fuzz` raises the number of rounds.
fn rounds(quick: usize) -> usize {
    quick * std::env::var("PARLOUR_FUZZ").map_or(1, |times| times.parse().unwrap())
}

fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
    match value {
        Value::Array(items) => items.iter().enumerate().for_each(|(n, item)| pointers(item, format!("{at}/{n}"), all)),
        Value::Object(fields) => fields.iter().for_each(|(key, item)| pointers(item, format!("{at}/{key}"), all)),
        _ => {}
    }
    all.push(at);
}

/// Changes one part of `value`: to an odd value, a near one, or another of its own parts.
fn mutate(value: &Value, rng: &mut PlayerRng) -> Value {
    let mut all = Vec::new();
    pointers(value, String::new(), &mut all);
    let other = value.pointer(all.choose(rng).unwrap()).cloned().unwrap_or_default();
    let odd = json!([
        null,
        -1,
        0,
        1,
        47,
        48,
        255,
        65_535,
        u32::MAX,
        u64::MAX,
        0.5,
        "",
        "an40",
        "z0",
        "kitchen",
        "\u{0}é",
        [],
        {}
    ]);
    let mut mutant = value.clone();
    let Some(part) = mutant.pointer_mut(all.choose(rng).unwrap()) else { return mutant };
    match (rng.random_range(0..4), &mut *part) {
        (0 | 1, Value::Number(_)) => *part = json!([rng.random_range(0..64), rng.random_range(0..70_000)].choose(rng)),
        (0, Value::Array(items)) if !items.is_empty() => items.push(items[0].clone()),
        (1, Value::Array(items)) if !items.is_empty() => drop(items.remove(rng.random_range(0..items.len()))),
        (2, _) => *part = other,
        _ => *part = odd.as_array().unwrap().choose(rng).unwrap().clone(),
    }
    mutant
}

fn each_scenario(mut fuzz: impl FnMut(&Server, &str, &mut PlayerRng)) {
    let (server, mut rng) = (Server::start(), PlayerRng::seed_from_u64(1755));
    for scenario in server.fetch("api/scenarios").ok().as_array().unwrap() {
        let name = scenario["name"].as_str().unwrap();
        // The story's chapters are much alike, so one stands for them all.
        if !name.starts_with("chapter-") || name == "chapter-6" {
            fuzz(&server, name, &mut rng);
        }
    }
    assert!(!server.log().contains("panicked"), "{}", server.log());
}

#[track_caller]
fn survives(server: &Server, reply: &Reply, sent: &dyn std::fmt::Display) {
    assert!(reply.status < 500, "{} for {sent:.2000}\n{}", reply.text, server.log());
}

#[test]
fn mutated_actions_are_played_or_refused_and_a_refusal_changes_nothing() {
    each_scenario(|server, scenario, rng| {
        let mut table = server.table(json!({ "scenario": scenario }));
        for _ in 0..rounds(50) {
            let Some((link, hinted)) = server.hinted(&table) else {
                table = server.table(json!({ "scenario": scenario }));
                continue;
            };
            let mut request = hinted.clone();
            for _ in 0..4 {
                (request["key"], request["action"]) = (fresh_key().into(), mutate(&hinted["action"], rng));
                survives(server, &server.post(link, "/preview", &request), &request);
                let (before, reply) = (server.get(link, "").text, server.post(link, "/actions", &request));
                survives(server, &reply, &request);
                assert!(
                    reply.status == 200 || server.get(link, "").text == before,
                    "{request} was refused, but changed the page"
                );
            }
            survives(server, &server.post(link, "/actions", &hinted), &hinted);
        }
    });
}

#[test]
fn mutated_records_are_watched_or_refused() {
    each_scenario(|server, scenario, rng| {
        let table = server.table(json!({ "scenario": scenario }));
        server.finish(&table);
        let record = server.get(&table.watch, "/record").ok();
        for round in 0..rounds(6) {
            let reply = server.submit("api/records", &mutate(&record, rng));
            survives(server, &reply, &round);
            if reply.status == 200 {
                for route in ["?as=0", "/replay?as=1&count=50", "/luck"] {
                    survives(server, &server.get(&Table::from(&reply.json).watch, route), &round);
                }
            }
        }
    });
}

#[test]
fn mutated_scenario_files_are_played_or_refused() {
    each_scenario(|server, scenario, rng| {
        let file = server.fetch(&format!("api/scenarios/{scenario}")).text;
        let words: Vec<&str> = file.split_inclusive([' ', '\n']).collect();
        let odd = ["", "0 ", "-1\n", "99999999999 ", "\"\"\n", "[]\n", "é ", "[[", "\"", "T ", "D ", "\n"];
        for _ in 0..rounds(40) {
            let mut mutant = words.clone();
            let source = if rng.random() { &odd[..] } else { &words };
            mutant[rng.random_range(0..words.len())] = source.choose(rng).unwrap();
            let reply = server.create(&json!({ "text": mutant.concat() }));
            survives(server, &reply, &mutant.concat());
            if reply.status == 200 {
                server.follow_hints(&Table::from(&reply.json), 3);
            }
        }
    });
}
