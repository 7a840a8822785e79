//! People come first. The rig has one core, so whatever is not first waits.

use serde_json::{Value, json};

use super::{
    battle,
    rig::{Link, Rig, done, link},
};
use crate::runtime::lock;

/// A battle between computers, and its spectator's link.
fn exhibition(rig: &mut Rig) -> Link {
    let seats = json!([{ "name": "mice", "computer": "quick" }, { "name": "toys", "computer": "quick" }]);
    link(&rig.ok("POST /tables", None, &json!({ "scenario": "nutcracker", "seats": seats })), "/watch")
}

/// The Mice's link at a battle against the computer.
fn against_computer(rig: &mut Rig) -> Link {
    let seats = json!([{ "name": "toys", "computer": "quick" }]);
    let made = rig.ok("POST /tables", None, &json!({ "scenario": "nutcracker", "seats": seats }));
    let person = made["seats"].as_array().unwrap().iter().position(|seat| seat["token"].is_string()).unwrap();
    link(&made, &format!("/seats/{person}/token"))
}

/// Whether the first table takes a step of its own in the next second.
fn plays(rig: &mut Rig) -> bool {
    let before = rig.steps(0);
    rig.wait(1);
    rig.steps(0) > before
}

fn hold_slow_work(rig: &Rig) {
    let mut parts = lock(&rig.machine.0);
    (parts.slow, parts.tick) = (Some(Default::default()), 10);
}

fn slow_work(rig: &Rig) -> usize {
    lock(&rig.machine.0).slow.as_ref().unwrap().len()
}

/// Makes a request while slow work is held, and gives its reply with the pieces of work that came before it.
fn answer(rig: &mut Rig, line: &str, link: Option<&Link>, body: &Value) -> ((u16, Value), usize) {
    let mut reply = rig.begin(line, link, body);
    for pieces in 0..1000 {
        if let Some(reply) = reply.try_recv().unwrap() {
            return (reply, pieces);
        }
        rig.work_once();
    }
    panic!("{line} was never answered");
}

/// The same, for a request that succeeds.
fn pieces_until(rig: &mut Rig, line: &str, link: Option<&Link>, body: &Value) -> (Value, usize) {
    let (reply, pieces) = answer(rig, line, link, body);
    (done(reply), pieces)
}

/// Starts a study while slow work is held, and gives its route.
fn study(rig: &mut Rig, body: &Value) -> String {
    format!("/studies/{}", pieces_until(rig, "POST /studies", None, body).0["id"].as_str().unwrap())
}

fn long_game() -> Value {
    json!({ "scenario": "dresden", "games": 1, "settings": { "turns": 1000 } })
}

#[test]
fn computers_play_each_other_only_while_someone_polls_or_listens() {
    let mut rig = Rig::new(false);
    let watch = exhibition(&mut rig);
    assert!(plays(&mut rig), "its maker is watching");
    rig.wait(60);
    assert!(!plays(&mut rig));
    assert_eq!(rig.call("GET", Some(&Link(watch.0.clone(), "guess".into())), &Value::Null).0, 401);
    assert!(!plays(&mut rig), "only someone with a link can watch");

    for _ in 0..3 {
        rig.get(&watch, "");
        rig.wait(50);
        assert!(plays(&mut rig));
    }
    rig.wait(60);
    let session = rig.listen(&watch);
    rig.wait(600);
    assert!(plays(&mut rig));
    drop(session);
    rig.wait(1);
    assert!(!plays(&mut rig));
}

#[test]
fn a_restart_does_not_set_unwatched_computers_going() {
    let mut rig = Rig::new(false);
    let watch = exhibition(&mut rig);
    rig.restart();
    assert!(!plays(&mut rig));
    assert!(rig.api.host().tables.known(&watch.0).is_none(), "it is not even loaded");
    rig.get(&watch, "");
    assert!(plays(&mut rig));
}

#[test]
fn a_person_who_plays_by_post_is_answered_though_the_server_restarts_first() {
    let mut rig = Rig::new(false);
    let mice = against_computer(&mut rig);
    hold_slow_work(&rig);
    assert!(rig.act(&mice, json!({ "type": "end" })).1["prompt"].is_null());
    let before = rig.steps(0);
    rig.restart();
    lock(&rig.machine.0).slow = None;
    rig.wait(3600);
    assert!(rig.steps(0) > before);
    assert!(rig.get(&mice, "")["prompt"].is_object());
}

#[test]
fn a_hint_and_an_opponent_wait_only_for_the_thought_that_has_begun() {
    let mut rig = Rig::new(false);
    let mice = against_computer(&mut rig);
    (0..20).for_each(|_| drop(exhibition(&mut rig)));
    hold_slow_work(&rig);
    study(&mut rig, &long_game());
    rig.wait(1);
    assert_eq!(slow_work(&rig), 1, "twenty tables and a study take one core");
    assert_eq!(pieces_until(&mut rig, "GET /hint", Some(&mice), &Value::Null).1, 2);

    rig.act(&mice, json!({ "type": "end" }));
    let before = rig.steps(0);
    (0..2).for_each(|_| rig.work_once());
    assert!(rig.steps(0) > before);
}

#[test]
fn one_table_cannot_fill_the_queue_with_hints() {
    let mut rig = Rig::new(false);
    let ((_, greedy), (_, other)) = (battle(&mut rig), battle(&mut rig));
    hold_slow_work(&rig);
    let _hints: Vec<_> = (0..20).map(|_| rig.begin("GET /hint", Some(&greedy), &Value::Null)).collect();
    assert_eq!(pieces_until(&mut rig, "GET /hint", Some(&other), &Value::Null).1, 2);
}

#[test]
fn one_visitor_at_many_tables_counts_as_one_person() {
    let mut rig = Rig::new(false);
    let mice = against_computer(&mut rig);
    rig.address = "greedy";
    let tables: Vec<Link> = (0..20).map(|_| against_computer(&mut rig)).collect();
    hold_slow_work(&rig);
    tables[..10].iter().for_each(|link| drop(rig.act(link, json!({ "type": "end" }))));
    let _hints: Vec<_> = tables[10..].iter().map(|link| rig.begin("GET /hint", Some(link), &Value::Null)).collect();
    assert_eq!(slow_work(&rig), 3);

    rig.address = "home";
    assert_eq!(pieces_until(&mut rig, "GET /hint", Some(&mice), &Value::Null).1, 4, "it begins at once");
    rig.act(&mice, json!({ "type": "end" }));
    assert_eq!(slow_work(&rig), 4, "and so does the opponent");
}

#[test]
fn a_watched_table_takes_turns_with_all_of_another_visitors_together() {
    let mut rig = Rig::new(false);
    rig.address = "greedy";
    (0..20).for_each(|_| drop(exhibition(&mut rig)));
    rig.address = "home";
    exhibition(&mut rig);
    hold_slow_work(&rig);
    rig.wait(1);
    let before = rig.steps(20);
    (0..3).for_each(|_| rig.work_once());
    assert!(rig.steps(20) > before);
}

#[test]
fn one_visitors_slow_requests_of_every_kind_run_one_to_a_core_and_hold_up_nobody() {
    let mut rig = Rig::new(false);
    let (_, mice) = battle(&mut rig);
    hold_slow_work(&rig);
    rig.address = "greedy";
    let (end, named) = (json!({ "action": { "type": "end" } }), json!({ "scenario": "nutcracker" }));
    let mut replies =
        vec![rig.begin("POST /preview", Some(&mice), &end), rig.begin("POST /studies", None, &long_game())];
    let posts = ["tables", "records", "scenarios/describe", "drafts/read", "drafts/write", "drafts/reference"];
    replies.extend(posts.map(|route| rig.begin(&format!("POST /{route}"), None, &named)));
    replies.push(rig.begin("POST /drafts/cast", None, &json!({ "draft": {} })));
    replies.extend(["GET /scenarios", "GET /openapi.json"].map(|line| rig.begin(line, None, &Value::Null)));
    assert!(replies.iter_mut().all(|reply| reply.try_recv() == Ok(None)));
    assert_eq!(slow_work(&rig), 1);

    rig.address = "home";
    assert_eq!(rig.act(&mice, json!({ "type": "undo" })).0, 422, "a preview does not hold its table");
    assert_eq!(pieces_until(&mut rig, "POST /tables", None, &named).1, 2);
}

#[test]
fn one_visitors_many_looks_back_run_one_at_a_time_and_take_turns_with_anothers() {
    for route in ["GET /replay", "GET /record", "GET /luck", "GET /said", "GET /contributions"] {
        let mut rig = Rig::new(false);
        let [greedy, other] = [(); 2].map(|()| {
            let made = rig.ok("POST /tables", None, &json!({ "scenario": "nutcracker" }));
            assert_eq!(rig.act(&link(&made, "/seats/0/token"), json!({ "type": "resign" })).0, 200);
            link(&made, "/host")
        });
        hold_slow_work(&rig);
        let alone = pieces_until(&mut rig, "GET /replay", Some(&other), &Value::Null).1;
        rig.address = "greedy";
        let _looks: Vec<_> = (0..50).map(|_| rig.begin(route, Some(&greedy), &Value::Null)).collect();
        assert_eq!(slow_work(&rig), 1, "{route}");

        rig.address = "home";
        let crowded = pieces_until(&mut rig, "GET /replay", Some(&other), &Value::Null).1;
        assert!(crowded <= 4 * alone, "{crowded} pieces of work beside {route}, and {alone} alone");
    }
}

#[test]
fn only_the_first_visitor_waits_for_the_list_of_scenarios() {
    let mut rig = Rig::new(false);
    let first = rig.ok("GET /scenarios", None, &Value::Null);
    hold_slow_work(&rig);
    assert_eq!(pieces_until(&mut rig, "GET /scenarios", None, &Value::Null), (first, 0));
}

#[test]
fn one_visitor_cannot_fill_the_lab() {
    let mut rig = Rig::new(false);
    hold_slow_work(&rig);
    let statuses = ["a", "a", "a", "a", "a", "b", "b", "c", "d", "e", "f"].map(|address| {
        rig.address = address;
        answer(&mut rig, "POST /studies", None, &long_game()).0.0
    });
    assert_eq!(statuses, [200, 200, 200, 200, 429, 200, 429, 200, 200, 200, 429]);
}

#[test]
fn a_study_in_mid_game_shares_its_core_and_stops_at_once() {
    let mut rig = Rig::new(false);
    exhibition(&mut rig);
    hold_slow_work(&rig);
    let long = study(&mut rig, &long_game());
    let short = study(&mut rig, &json!({ "scenario": "nutcracker", "games": 1, "settings": { "turn_limit": 2 } }));
    let progress = |rig: &mut Rig, study: &str| pieces_until(rig, &format!("GET {study}"), None, &Value::Null).0;
    let finished = (0..100).map(|_| progress(&mut rig, &short)).find(|progress| progress["over"] == true);
    assert_eq!(finished.unwrap()["reports"][0]["complete"], true);

    let before = rig.steps(0);
    rig.wait(1);
    (0..3).for_each(|_| rig.work_once());
    assert!(rig.steps(0) > before, "a watched table has its turn too");

    assert_eq!(progress(&mut rig, &long)["over"], false);
    let stopped = pieces_until(&mut rig, &format!("POST {long}/stop"), None, &Value::Null).0;
    assert_eq!((&stopped["over"], &stopped["reports"][0]["games"]), (&json!(true), &json!(0)));
    assert_falls_quiet(&mut rig);
}

#[test]
fn a_study_that_nobody_asks_after_stops_in_mid_game() {
    let mut rig = Rig::new(false);
    hold_slow_work(&rig);
    study(&mut rig, &long_game());
    rig.wait(140);
    (0..5).for_each(|_| rig.work_once());
    rig.wait(10);
    assert_falls_quiet(&mut rig);
}

#[track_caller]
fn assert_falls_quiet(rig: &mut Rig) {
    for _ in 0..2 {
        if slow_work(rig) > 0 {
            rig.work_once();
        }
    }
    assert_eq!(slow_work(rig), 0);
}
