//! A public host that is left alone: its budgets, and what it does with idle and abandoned tables.

use serde_json::{Value, json};

use super::{
    battle,
    rig::{Link, Rig, link, refused},
};
use crate::{Budget, Config, Failure, runtime::lock};

const DAY: u64 = 86_400;

fn budgeted(budget: Budget) -> Rig {
    Rig::with(Config { budget, ..Config::default() })
}

fn expiring(days: u32) -> Config {
    Config { expiry_days: Some(days), ..Config::default() }
}

fn make(rig: &mut Rig) -> (u16, Value) {
    rig.call("POST /tables", None, &json!({ "scenario": "nutcracker" }))
}

fn pass_days(rig: &mut Rig, days: u64) -> Vec<i64> {
    (0..days).for_each(|_| rig.wait(DAY));
    lock(&rig.machine.0).tables.keys().copied().collect()
}

#[test]
fn past_the_disk_budget_no_route_makes_a_table_and_games_go_on_until_one_is_deleted() {
    let mut rig = budgeted(Budget { disk: Some(20_000), ..Budget::default() });
    let (made, mice) = battle(&mut rig);
    rig.follow_hints(&made, 2000);
    let record = rig.get(&mice, "/record");
    let studied = rig.ok("POST /studies", None, &json!({ "scenario": "nutcracker", "games": 1 }));
    let watch = format!("POST /studies/{}/watch", studied["id"].as_str().unwrap());

    refused(make(&mut rig), 429, "disk");
    refused(rig.call("POST /records", None, &record), 429, "disk");
    refused(rig.call("POST /again", Some(&mice), &json!({})), 429, "disk");
    refused(rig.call(&watch, None, &json!({ "game": 1 })), 429, "disk");
    rig.ok("DELETE", Some(&link(&made, "/host")), &Value::Null);
    battle(&mut rig);
}

#[test]
fn past_the_memory_budget_idle_tables_leave_memory_new_ones_are_refused_and_games_go_on() {
    let mut rig = budgeted(Budget { memory: Some(1000), ..Budget::default() });
    let (_, mice) = battle(&mut rig);
    let is_loaded = |rig: &Rig| rig.api.host().tables.known(&mice.0).is_some();
    rig.wait(60);
    assert!(is_loaded(&rig));

    lock(&rig.machine.0).memory = 1000;
    refused(make(&mut rig), 429, "memory");
    rig.wait(5);
    assert!(!is_loaded(&rig));
    assert_eq!(rig.act(&mice, json!({ "type": "end" })).0, 200);

    lock(&rig.machine.0).memory = 999;
    battle(&mut rig);
}

#[test]
fn a_finished_table_leaves_memory_sooner_than_one_in_play() {
    let mut rig = Rig::new(false);
    let [(finished, over), (_, in_play)] = [(); 2].map(|()| battle(&mut rig));
    rig.follow_hints(&finished, 2000);
    rig.get(&in_play, "");
    (0..2).for_each(|_| rig.wait(5));
    assert_eq!([&over, &in_play].map(|link| rig.api.host().tables.known(&link.0).is_some()), [false, true]);
    assert!(rig.get(&over, "")["result"].is_object());
}

#[test]
fn past_the_memory_budget_no_study_starts_and_those_that_nobody_reads_are_forgotten() {
    let mut rig = budgeted(Budget { memory: Some(1000), ..Budget::default() });
    let asked = json!({ "scenario": "nutcracker", "games": 1, "settings": { "turn_limit": 2 } });
    let [read, left] =
        [(); 2].map(|()| format!("GET /studies/{}", rig.ok("POST /studies", None, &asked)["id"].as_str().unwrap()));
    rig.wait(150);
    rig.ok(&read, None, &Value::Null);

    lock(&rig.machine.0).memory = 1000;
    refused(rig.call("POST /studies", None, &asked), 429, "memory");
    rig.wait(5);
    assert_eq!([read, left].map(|line| rig.call(&line, None, &Value::Null).0), [200, 404]);
}

#[test]
fn an_address_may_make_its_hours_tables_at_once_and_uses_up_no_other_addresss() {
    let mut rig = budgeted(Budget { tables_per_address: Some(6), ..Budget::default() });
    rig.address = "school";
    assert_eq!(rig.call("POST /tables", None, &json!({ "text": "game =" })).0, 400, "a mistake costs nothing");
    let made = [(); 6].map(|()| battle(&mut rig));
    refused(make(&mut rig), 429, "6 an hour. Try again in 10 minutes");
    assert_eq!(rig.act(&made[0].1, json!({ "type": "resign" })).0, 200);
    refused(rig.call("POST /again", Some(&made[0].1), &json!({})), 429, "6 an hour");

    rig.address = "home";
    battle(&mut rig);

    rig.address = "school";
    rig.wait(601);
    rig.ok("POST /again", Some(&made[0].1), &json!({}));
    refused(make(&mut rig), 429, "6 an hour");
}

#[test]
fn a_program_that_keeps_asking_amiss_uses_up_nobodys_tables() {
    let mut rig = Rig::new(false);
    (0..5000).for_each(|_| assert_eq!(rig.call("POST /tables", None, &json!({})).0, 400));
    battle(&mut rig);
}

#[test]
fn tables_that_are_asked_for_together_stop_at_the_disk_budget() {
    let mut rig = budgeted(Budget { disk: Some(1), ..Budget::default() });
    lock(&rig.machine.0).slow = Some(Default::default());
    let mut replies = [(); 3].map(|()| rig.begin("POST /tables", None, &json!({ "scenario": "nutcracker" })));
    (0..3).for_each(|_| rig.work_once());
    assert_eq!(replies.each_mut().map(|reply| reply.try_recv().unwrap().unwrap().0), [200, 429, 429]);
}

#[test]
fn a_large_table_counts_as_several() {
    let mut rig = budgeted(Budget { tables_per_address: Some(3), ..Budget::default() });
    let text = format!("#{}\n{}", "x".repeat(600_000), rig.api.host().config.scenarios.text("nutcracker").unwrap());
    rig.ok("POST /tables", None, &json!({ "text": text }));
    refused(make(&mut rig), 429, "3 an hour");
}

#[test]
fn nothing_expires_unless_the_host_asks_and_days_before_then_do_not_count() {
    let mut rig = Rig::new(false);
    battle(&mut rig);
    assert_eq!(pass_days(&mut rig, 400), [0]);
    assert!(rig.ok("GET /server", None, &Value::Null)["expiry_days"].is_null());

    rig.restart_with(0, expiring(30));
    assert_eq!(rig.ok("GET /server", None, &Value::Null)["expiry_days"], 30);
    assert_eq!(pass_days(&mut rig, 20), [0]);
    rig.restart_with(0, expiring(7));
    assert_eq!(pass_days(&mut rig, 4), [0]);
    rig.restart_with(600, expiring(7));
    assert_eq!(pass_days(&mut rig, 3), [0]);
    assert!(pass_days(&mut rig, 1).is_empty());
}

#[test]
fn a_table_expires_only_when_nobody_with_a_link_has_opened_it_or_left_it_open() {
    let mut rig = Rig::with(expiring(7));
    let [abandoned, opened, left_open] = [(); 3].map(|()| link(&battle(&mut rig).0, "/watch"));
    let _session = rig.listen(&left_open);
    pass_days(&mut rig, 5);
    rig.get(&opened, "");
    assert_eq!(rig.call("GET", Some(&Link(abandoned.0.clone(), "guess".into())), &Value::Null).0, 401);
    assert_eq!(pass_days(&mut rig, 2), [0, 1, 2]);
    assert_eq!(pass_days(&mut rig, 1), [1, 2]);
    assert_eq!(rig.call("GET", Some(&abandoned), &Value::Null).0, 404);

    rig.restart_with(0, expiring(7));
    assert_eq!(pass_days(&mut rig, 4), [1, 2]);
    assert_eq!(pass_days(&mut rig, 1), [2]);
}

#[test]
fn asking_only_who_is_at_a_table_keeps_it() {
    let mut rig = Rig::with(expiring(7));
    let (_, mice) = battle(&mut rig);
    pass_days(&mut rig, 5);
    rig.get(&mice, "/people");
    assert_eq!(pass_days(&mut rig, 7), [0]);
}

#[test]
fn days_on_which_the_server_was_off_delete_nothing() {
    let mut rig = Rig::with(expiring(7));
    battle(&mut rig);
    rig.restart_with(60 * DAY, expiring(7));
    assert_eq!(pass_days(&mut rig, 7), [0]);
    assert!(pass_days(&mut rig, 1).is_empty());
}

#[test]
fn a_table_that_another_program_deletes_is_closed_for_those_who_have_it_open() {
    let mut rig = Rig::new(false);
    let ((_, mice), (_, other)) = (battle(&mut rig), battle(&mut rig));
    let mut session = rig.listen(&mice);
    let mut pushed = rig.start(async move {
        session.changed().await;
        session.update().await
    });
    lock(&rig.machine.0).tables.remove(&0);
    rig.wait(5);
    assert!(matches!(pushed.try_recv(), Ok(Some(Err(Failure::Missing(_))))));
    assert_eq!(rig.call("GET", Some(&mice), &Value::Null).0, 404);
    rig.get(&other, "");
}
