//! What each released format stored must open whole and play on. The folders of `tests/frozen` never change.

mod freeze;
mod offered;
mod upgrade;

use std::{
    fs,
    path::{Path, PathBuf},
};

use parlour_core::FORMAT;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    model::mock::{Mock, response},
    support::*,
};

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

/// A folder whose `data` holds a copy of a frozen database.
fn thawed(database: &Path) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::copy(database, folder.path().join("data/parlour.db")).unwrap();
    folder
}

/// A server for `folder` that offers notices, and sends them to a stand-in.
fn with_notices(folder: TempDir) -> Server {
    Server::in_folder(folder, &["--ntfy", &Mock::start(|_| response("200 OK", "{}")).url])
}

/// How many pages each link's replay has.
fn frames(server: &Server, table: &Table) -> Value {
    table.links().map(|link| server.get(link, "/replay?count=0").ok()["total"].take()).collect()
}

#[test]
fn the_present_format_is_frozen() {
    assert!(Path::new(FROZEN).join(FORMAT.to_string()).is_dir(), "run scripts/freeze");
}

#[test]
fn every_frozen_table_opens_as_it_was_and_plays_to_an_end_that_can_be_verified() {
    for database in files("parlour.db") {
        let mut server = with_notices(thawed(&database));
        let mut finished = Vec::new();
        for (name, then) in read(&database.with_file_name("tables.json")).as_object().unwrap() {
            let table = Table::from(&then["made"]);
            // A game by post goes on by itself once its deadline, ten years after the freeze, has passed.
            if then["due"].as_u64().is_none_or(|due| now() < due) {
                for (token, people) in then["people"].as_object().into_iter().flatten() {
                    let link = Link { token: token.clone(), ..table.host.clone() };
                    assert_kept(people, &server.get(&link, "/people").ok(), name);
                }
                assert_kept(&then["pages"], &server.pages(&table).into(), name);
                assert_eq!(then["frames"], frames(&server, &table), "{name}");
            }

            let held = server.get(&table.host, "/people").ok()["held"].take();
            for held in held.as_array().unwrap() {
                server.post(&table.host, &format!("/held/{}", held["id"]), &json!({ "approve": true })).ok();
                server.post(&table.host, "/controls", &json!({ "hold": false })).ok();
            }
            server.finish(&table);
            server.get(&table.watch, "/luck").ok();

            // Today's steps may follow the old ones, so the record is in today's format.
            let mut record = server.get(&table.watch, "/record").ok();
            assert_eq!(record["format"], FORMAT, "{name}");
            let frozen = database.with_file_name(format!("{name}.record.json"));
            if frozen.exists() {
                record["format"] = read(&frozen)["format"].take();
                assert_kept(&read(&frozen), &record, name);
            }
            finished.push((server.pages(&table), table));
        }
        server.restart();
        finished.iter().for_each(|(pages, table)| assert_eq!(*pages, server.pages(table)));
    }
}

#[test]
fn every_frozen_saved_game_is_taken_up_where_it_was_left() {
    let server = Server::start();
    for file in files(".saved.json") {
        let name = file.file_name().unwrap().to_str().unwrap().trim_end_matches(".saved.json");
        let then = read(&file.with_file_name("tables.json"))[name]["pages"].take();
        let table = Table::from(&server.send("POST", "api/records", &[], &fs::read(&file).unwrap()).ok());
        for (then, now) in then.as_array().unwrap().iter().zip(server.pages(&table)) {
            assert_kept(&then["view"], &now["view"], name);
        }
        let (link, request) = server.hinted(&table).unwrap();
        server.post(link, "/actions", &request).ok();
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
