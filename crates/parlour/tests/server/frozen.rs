//! What each released format stored must open whole and play on. The folders of `tests/frozen` never change.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Value, json};

use crate::support::*;

const FROZEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen");

/// Every file of every frozen format whose name ends so.
fn files(ending: &str) -> Vec<PathBuf> {
    let within = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = within(Path::new(FROZEN)).flat_map(|format| within(&format));
    let files: Vec<_> = files.filter(|file| file.to_str().unwrap().ends_with(ending)).collect();
    assert!(!files.is_empty(), "no {ending} is frozen");
    files
}

fn read(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

/// Asserts that `now` has all that `then` had. Fields may have been added and sentences reworded.
fn assert_kept(then: &Value, now: &Value, at: &str) {
    match (then, now) {
        (Value::Object(then), Value::Object(_)) => {
            then.iter().for_each(|(key, then)| assert_kept(then, &now[key], &format!("{at}.{key}")));
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).zip(0..).for_each(|((then, now), n)| assert_kept(then, now, &format!("{at}[{n}]")));
        }
        (Value::String(then), Value::String(now)) if then.contains(' ') => assert!(!now.is_empty(), "{at}"),
        _ => assert_eq!(then, now, "{at}"),
    }
}

#[test]
fn the_present_format_is_frozen() {
    assert!(Path::new(FROZEN).join(parlour_core::FORMAT.to_string()).is_dir(), "run the ignored test `freeze`");
}

#[test]
fn every_frozen_table_opens_as_it_was_and_plays_to_its_end() {
    for database in files("parlour.db") {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("data")).unwrap();
        fs::copy(&database, folder.path().join("data/parlour.db")).unwrap();
        let server = Server::in_folder(folder, &[]);
        for (name, then) in read(&database.with_file_name("tables.json")).as_object().unwrap() {
            let table = Table::from(&then["made"]);
            assert_kept(&then["pages"], &server.pages(&table).into(), name);
            let replays = table.links().map(|link| server.get(link, "/replay?count=0").ok()["total"].take());
            assert_eq!(then["frames"], replays.collect::<Value>(), "{name}");

            server.finish(&table);
            server.get(&table.watch, "/luck").ok();
            let record = database.with_file_name(format!("{name}.record.json"));
            if record.exists() {
                assert_kept(&read(&record), &server.get(&table.watch, "/record").ok(), name);
            }
        }
    }
}

#[test]
fn every_frozen_record_is_verified_told_and_watched() {
    let server = Server::start();
    for file in files(".record.json") {
        let (path, result) = (file.to_str().unwrap(), read(&file)["result"].take());
        let verified = text(&parlour(&["verify", path]).stdout);
        assert!(verified.lines().any(|line| line.starts_with("All ")), "{path}: {verified}");
        // Format 1's arguments do not say whom they are against, so only their dice can be checked.
        assert_eq!(verified.starts_with("From step"), file.ends_with("1/dresden.record.json"), "{path}: {verified}");
        assert!(text(&parlour(&["replay", path]).stdout).contains(result["text"].as_str().unwrap()), "{path}");
        let table = Table::from(&server.send("POST", "api/records", &[], &fs::read(&file).unwrap()).ok());
        assert_eq!(server.page(&table.watch)["result"], result);
    }
}

#[test]
fn every_frozen_scenario_file_passes_its_check_and_plays() {
    let server = Server::start();
    for file in files(".toml") {
        assert!(parlour(&["scenario", "check", file.to_str().unwrap()]).status.success(), "{}", file.display());
        server.follow_hints(&server.table(json!({ "text": fs::read_to_string(file).unwrap() })), 12);
    }
}

#[test]
#[ignore = "writes the present format's folder, once, before that format is released"]
fn freeze() {
    let folder = Path::new(FROZEN).join(parlour_core::FORMAT.to_string());
    fs::create_dir_all(FROZEN).and_then(|()| fs::create_dir(&folder)).expect("a format is frozen only once");
    let server = Server::start();
    for scenario in server.send("GET", "api/scenarios", &[], b"").ok().as_array().unwrap() {
        let name = scenario["name"].as_str().unwrap();
        fs::write(folder.join(format!("{name}.toml")), parlour(&["scenario", "show", name]).stdout).unwrap();
    }

    let signs = json!({ "sequence": "cards", "combat": "cut-parry-thrust", "turn_limit": 12 });
    let games = [
        ("battle", json!({ "scenario": "nutcracker" }), None),
        ("dresden", json!({ "scenario": "dresden", "players": 3, "settings": { "turns": 6 } }), None),
        ("battle-in-play", json!({ "scenario": "nutcracker" }), Some(10)),
        ("battle-of-signs", json!({ "scenario": "nutcracker", "settings": signs }), Some(24)),
        ("dresden-in-play", json!({ "scenario": "dresden", "players": 3, "settings": { "turns": 16 } }), Some(135)),
        ("strait-real-dice", json!({ "scenario": "strait", "real_dice": true, "settings": { "turns": 2 } }), Some(0)),
    ];
    let mut tables = json!({});
    for (name, request, hints) in games {
        let made = server.create(&request).ok();
        let table = Table::from(&made);
        if name == "battle-in-play" {
            // Enough steps for a snapshot.
            for _ in 0..62 {
                server.act(table.seat("mice"), json!({ "type": "move", "figures": [2], "to": "e6" })).ok();
                server.act(table.seat("mice"), json!({ "type": "undo" })).ok();
            }
        }
        server.follow_hints(&table, hints.unwrap_or(usize::MAX));
        while request["real_dice"] == true && server.pages(&table).iter().all(|page| page["prompt"]["throw"].is_null())
        {
            server.follow_hints(&table, 1);
        }
        let pages = server.pages(&table);
        assert_eq!(pages[0]["result"].is_null(), hints.is_some(), "{name}");
        if hints.is_none() {
            fs::write(folder.join(format!("{name}.record.json")), server.get(&table.host, "/record").text).unwrap();
        }
        let frames: Value =
            table.links().map(|link| server.get(link, "/replay?count=0").ok()["total"].take()).collect();
        tables[name] =
            json!({ "made": made, "pages": pages.into_iter().map(facts).collect::<Value>(), "frames": frames });
    }
    fs::write(folder.join("tables.json"), tables.to_string()).unwrap();
    let backup = Command::new(BINARY).args(["backup", "--data", &server.path("data")]).arg(&folder).status();
    assert!(backup.unwrap().success());
}

/// A page less what today's rules offer, which is advice and not something stored.
fn facts(page: Value) -> Value {
    match page {
        Value::Object(fields) => {
            let stored = fields.into_iter().filter(|(key, _)| !["offers", "may", "desk"].contains(&key.as_str()));
            stored.map(|(key, value)| (key, facts(value))).collect()
        }
        Value::Array(items) => items.into_iter().map(facts).collect(),
        plain => plain,
    }
}
