//! An edited record does not pass for a true one.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

type Edit = fn(&mut Value);

fn steps(record: &mut Value) -> &mut Vec<Value> {
    record["steps"].as_array_mut().unwrap()
}

fn draws(record: &mut Value) -> impl Iterator<Item = &mut Value> {
    steps(record).iter_mut().filter_map(|step| step.get_mut("draws")?.as_array_mut()).flatten()
}

/// The first die that is shown within `value`.
fn face(value: &mut Value) -> Option<&mut Value> {
    match ["/face", "/faces/0"].into_iter().find(|at| value.pointer(at).is_some_and(Value::is_u64)) {
        Some(at) => value.pointer_mut(at),
        None => inner(value).into_iter().find_map(face),
    }
}

fn inner(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Array(items) => items.iter_mut().collect(),
        _ => Vec::new(),
    }
}

/// Each edit, and the cause that is given for disbelieving it.
const EDITS: [(Edit, &str); 7] = [
    (
        |record| *steps(record).iter_mut().find_map(|step| face(&mut step["events"])).unwrap() = 9.into(),
        "the rules give",
    ),
    (|record| record["result"]["winners"] = json!(["nobody"]), "lead to its result"),
    (|record| steps(record).clear(), "lead to its result"),
    (
        |record| steps(record).iter_mut().rfind(|step| step["draws"].is_array()).unwrap()["draws"] = json!([]),
        "the rules give",
    ),
    (
        |record| {
            let draw = draws(record).find(|draw| draw["lot"].is_u64() && draw["range"] != 1).unwrap();
            (draw["range"], draw["lot"]) = (1.into(), 0.into());
        },
        "the rules give",
    ),
    (
        |record| {
            record["setup"]["real_dice"] = true.into();
            for draw in draws(record).filter(|draw| draw["dice"].is_array()) {
                draw["dice"].as_array_mut().unwrap().fill(6.into());
                draw["entered"] = true.into();
            }
        },
        "the commitment was made for",
    ),
    (|record| record["options"]["settings"]["turns"] = 9.into(), "the commitment was made for"),
];

fn finished(server: &Server) -> (Table, Value) {
    let table = server.table(json!({ "scenario": "dresden", "players": 2, "settings": { "turns": 2 } }));
    // A passed pick is made by lot.
    server.act(table.seat("player1"), json!({ "type": "pass" })).ok();
    server.finish(&table);
    let record = server.get(&table.watch, "/record").ok();
    (table, record)
}

#[test]
fn verify_refuses_every_edit_and_names_its_kind() {
    let server = Server::start();
    let (_, record) = finished(&server);
    let verify = |record: &Value| {
        server.on_record(&["verify", "--commitment", record["commitment"].as_str().unwrap()], record).0
    };
    assert!(verify(&record).unwrap().starts_with("All "));
    for (n, (edit, cause)) in EDITS.into_iter().enumerate() {
        let mut edited = record.clone();
        edit(&mut edited);
        let complaint = verify(&edited).unwrap_err();
        assert!(complaint.contains(cause), "edit {n}: {complaint}");
    }
    let mut disguised = record.clone();
    let argued = steps(&mut disguised).iter_mut().find_map(|step| step.pointer_mut("/cause/action/action/text"));
    *argued.unwrap() = "[hidden]".into();
    assert!(verify(&disguised).unwrap_err().contains("only --fingerprint"));
}

#[test]
fn the_ending_and_the_roles_are_told_from_the_steps_whatever_the_record_calls_them() {
    let server = Server::start();
    let (table, record) = finished(&server);
    let mut edited = record.clone();
    edited["result"]["text"] = "Victory goes to the editor.".into();
    edited["roles"].as_array_mut().unwrap().swap(1, 2);
    for command in [&["verify"][..], &["verify", "--json"], &["replay"]] {
        let told = server.on_record(command, &edited).0.unwrap();
        assert!(told.contains(record["result"]["text"].as_str().unwrap()), "{told}");
        assert_eq!(told, server.on_record(command, &record).0.unwrap());
    }
    let uploaded = Table::from(&server.submit("api/records", &edited).ok());
    assert_eq!(server.get(&uploaded.watch, "/luck").ok(), server.get(&table.watch, "/luck").ok());
}

#[test]
fn of_an_older_record_verify_says_first_what_it_could_not_check() {
    let server = Server::start();
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/1/battle.record.json");
    let record: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    assert!(server.on_record(&["verify"], &record).0.unwrap().starts_with("This game began in an older Parlour"));
    for (edit, _) in [EDITS[0], EDITS[3], EDITS[5]] {
        let mut edited = record.clone();
        edit(&mut edited);
        assert!(server.on_record(&["verify"], &edited).0.unwrap().starts_with("From step "));
    }
}

#[test]
fn the_closing_fingerprint_covers_even_what_the_rules_would_allow_and_outlasts_a_new_link() {
    let server = Server::start();
    let (table, record) = finished(&server);
    let fingerprint = server.get(&table.watch, "/luck").ok()["fingerprint"].take();
    let verify =
        |record: &Value| server.on_record(&["verify", "--fingerprint", fingerprint.as_str().unwrap()], record).0;
    server.post(&table.host, "/seats/1/link", &json!({})).ok();
    assert!(verify(&server.get(&table.watch, "/record").ok()).unwrap().contains(fingerprint.as_str().unwrap()));
    let mut edited = record;
    edited["steps"][1]["at"] = 1.into();
    assert!(verify(&edited).unwrap_err().contains("has been edited"));
}

#[test]
fn replay_and_upload_warn_of_dice_that_do_not_check() {
    let server = Server::start();
    let (_, mut record) = finished(&server);
    let upload = |record: &Value| server.submit("api/records", record).ok()["warnings"].take();
    assert_eq!((upload(&record), server.on_record(&["replay"], &record).1), (json!([]), String::new()));
    let die = &mut draws(&mut record).find(|draw| draw["dice"].is_array()).unwrap()["dice"][0];
    *die = (die.as_u64().unwrap() % 6 + 1).into();
    let (story, warning) = server.on_record(&["replay"], &record);
    assert!(story.is_ok() && warning.contains("is not what the seed gives"), "{warning}");
    assert!(upload(&record)[0].as_str().unwrap().contains("cannot be believed"));
}
