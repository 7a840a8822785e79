//! A model that fails or dawdles never stops a game.

use std::sync::{Arc, RwLock};

use super::*;

const UNAVAILABLE: &str = "has no language model now that it may use (its host's log says why)";

fn at_last(asked: &Asked) -> String {
    asked.fitting("At long last.")
}

/// A mock that holds back its answers while the lock is held for writing.
fn gated(answer: fn(&Asked) -> String) -> (Mock, Arc<RwLock<()>>) {
    let gate = Arc::new(RwLock::new(()));
    let waiting = Arc::clone(&gate);
    let mock = Mock::start(move |asked| {
        drop(waiting.read());
        answer(asked)
    });
    (mock, gate)
}

fn notices(server: &Server, link: &Link, cause: &str) -> usize {
    server.get(link, "/log").text.matches(&format!("{cause}, {WITHOUT}")).count()
}

#[test]
fn after_any_fault_the_offline_referee_rules_and_the_table_is_told_and_nothing_shows_the_key() {
    const UNUSABLE: &str = "could not be used";
    let elsewhere = Mock::start(|asked| asked.fitting("Redirected."));
    let faults = [
        (response("429 Too Many Requests\r\nretry-after: 0", KEY), "is too busy"),
        (response("401 Unauthorized", &format!("Incorrect key: {KEY}")), UNAVAILABLE),
        (response("404 Not Found", ""), UNAVAILABLE),
        (response("500 Oops", KEY), "could not be reached"),
        (response(&format!("307 Elsewhere\r\nlocation: {}", elsewhere.url), ""), "could not be reached"),
        (String::new(), "could not be reached"),
        (response("200 OK", "<html>"), UNUSABLE),
        (response("200 OK", r#"{"choices":[{"message":{"content":null,"refusal":"No."}}]}"#), UNUSABLE),
        (saying("I think it is quite likely."), UNUSABLE),
        (saying(r#"{"opinion":"Cut sho"#), UNUSABLE),
        (saying(r#"{"opinion":"It succeeds.","rating":"strong","faces":[6]}"#), UNUSABLE),
        (saying(&json!({ "opinion": KEY, "rating": "strong" }).to_string()), UNUSABLE),
        (saying(&format!(r#"{{"opinion":"Long.","rating":"strong"}}{}"#, " ".repeat(1 << 20))), UNUSABLE),
    ];
    let present = Arc::new(RwLock::new(String::new()));
    let answer = Arc::clone(&present);
    let mock = Mock::start(move |_| answer.read().unwrap().clone());
    let server = serving(&format!("{}?token=query-secret", mock.url), &[]);
    for (fault, cause) in faults {
        present.write().unwrap().clone_from(&fault);
        let (table, before) = (scene(&server, "model"), mock.asked().len());
        server.act(table.seat("ann"), journey(false)).ok();
        assert_eq!(rated(&server, &table.watch)["rolls"], json!([]));
        assert!(table.links().all(|link| notices(&server, link, cause) == 1), "{fault:.200}");
        assert!((1..=2).contains(&(mock.asked().len() - before)), "{fault:.200}");
        assert_eq!(knowing(&server, &table, KEY), [false; 4]);
    }
    assert_eq!(server.count("steps WHERE body LIKE '%gingerbread%'"), 0);
    let log = server.log();
    assert!(
        log.contains("401") && log.contains("check --model-url") && !log.contains(KEY) && !log.contains("query-secret"),
        "{log}"
    );
    assert!(elsewhere.asked().is_empty());
}

#[test]
fn after_a_time_out_the_offline_referee_rules() {
    let (mock, gate) = gated(at_last);
    let _shut = gate.write().unwrap();
    let server = serving(&mock.url, &["--model-timeout", "1"]);
    let table = scene(&server, "model");
    server.act(table.seat("ann"), journey(false)).ok();
    rated(&server, &table.watch);
    assert_eq!(notices(&server, &table.watch, "took too long"), 1);
}

#[test]
fn a_busy_model_is_left_alone_for_as_long_as_it_asks() {
    let mock = Mock::start(|_| response("429 Too Many Requests\r\nretry-after: 300", ""));
    let server = serving(&mock.url, &[]);
    for table in [scene(&server, "model"), scene(&server, "model")] {
        server.act(table.seat("ann"), journey(false)).ok();
        rated(&server, &table.watch);
        assert_eq!(notices(&server, &table.watch, "is too busy"), 1);
    }
    assert_eq!(mock.asked().len(), 1);
}

#[test]
fn a_fault_over_a_secret_is_told_to_its_author_and_leaves_no_trace_for_others() {
    let (mock, gate) = gated(|_| response("500 Oops", ""));
    let shut = gate.write().unwrap();
    let mut server = serving(&mock.url, &[]);
    let table = scene(&server, "model");
    server.act(table.seat("ann"), journey(true)).ok();
    let before = server.pages(&table);
    drop(shut);
    rated(&server, table.seat("ann"));
    assert_eq!(server.pages(&table)[1..], before[1..]);
    server.restart();
    assert_eq!(knowing(&server, &table, WITHOUT), [true, false, false, false]);
}

#[test]
fn a_slow_model_holds_up_neither_its_own_table_nor_others_nor_the_thinkers() {
    let (mock, gate) = gated(at_last);
    let shut = gate.write().unwrap();
    let server = serving(&mock.url, &["--model-timeout", "3600"]);
    // More than there are thinkers, or lines to the model.
    let count = 4 * std::thread::available_parallelism().unwrap().get() + 6;
    let waiting: Vec<Table> = (0..count).map(|_| scene(&server, "model")).collect();
    waiting.iter().for_each(|table| drop(server.act(table.seat("ann"), journey(false)).ok()));
    eventually("the lines to fill", || (mock.asked().len() == 8).then_some(()));

    let other = scene(&server, "quick");
    server.act(other.seat("ann"), journey(false)).ok();
    rated(&server, &other.watch);
    server.act(waiting[0].seat("bo"), json!({ "type": "say", "text": "Are you there?" })).ok();
    server.get(waiting[0].seat("bo"), "/hint").ok();
    assert_eq!(mock.asked().len(), 8);

    drop(shut);
    assert!(waiting.iter().all(|table| rated(&server, &table.watch)["note"] == "At long last."));
    assert_eq!(mock.asked().len(), count);
}

#[test]
fn an_answer_is_dropped_if_the_seat_has_changed_hands_meanwhile() {
    let (mock, gate) = gated(at_last);
    let shut = gate.write().unwrap();
    let server = serving(&mock.url, &[]);
    let table = scene(&server, "model");
    server.act(table.seat("ann"), journey(false)).ok();
    eventually("the question", || mock.asked().pop());
    server.post(&table.host, "/seats/0/computer", &json!({ "level": "quick" })).ok();
    drop(shut);
    assert_ne!(rated(&server, &table.watch)["note"], "At long last.");
}

#[test]
fn a_question_is_put_again_after_a_restart_and_played_offline_if_the_model_has_gone() {
    let (mock, gate) = gated(at_last);
    let _shut = gate.write().unwrap();
    let mut server = serving(&mock.url, &[]);
    let table = scene(&server, "model");
    server.act(table.seat("ann"), journey(false)).ok();
    eventually("the question", || mock.asked().pop());
    server.restart();
    eventually("the question again", || mock.asked().get(1).cloned());
    server.arguments.clear();
    server.restart();
    rated(&server, &table.watch);
    assert_eq!(notices(&server, &table.watch, UNAVAILABLE), 1);
}

#[test]
fn past_the_hosts_cap_on_calls_the_offline_referee_rules() {
    let mock = Mock::start(at_last);
    let server = serving(&mock.url, &["--model-calls", "1"]);
    for capped in 0..2 {
        let table = scene(&server, "model");
        server.act(table.seat("ann"), journey(false)).ok();
        rated(&server, &table.watch);
        assert_eq!(notices(&server, &table.watch, UNAVAILABLE), capped);
    }
    assert!(mock.asked().len() == 1 && server.log().contains("--model-calls"));
}

#[test]
fn one_passing_400_leaves_structured_output_on_and_its_schema_has_no_keyword_that_azure_refuses() {
    let mock = Mock::start(|asked| match (asked.number, asked.kind()) {
        (0, _) => response("400 Bad Request", "{}"),
        (_, "plain") => saying(r#"{"opinion": "Fine.", "rating": "weak"}"#),
        _ => at_last(asked),
    });
    let server = serving(&mock.url, &[]);
    for table in [scene(&server, "model"), scene(&server, "model")] {
        server.act(table.seat("ann"), journey(false)).ok();
        rated(&server, &table.watch);
    }
    let asked = mock.asked();
    assert_eq!(Vec::from_iter(asked.iter().map(Asked::kind)), ["ruling", "plain", "ruling"]);
    let schema = asked[2].body["response_format"].to_string();
    assert!(schema.contains("maxLength: ") && !schema.contains("Length\"") && !schema.contains("Items\""), "{schema}");
}
