//! The host's promises that concern time, order and failure. The API's are tested through the programs that serve it.

mod budgets;
mod fairness;
mod forged;
mod history;
mod people;
mod rig;

use std::{panic::AssertUnwindSafe, sync::Arc};

use futures_util::FutureExt;
use parlour_core::table::Change;
use rig::{Link, Rig, link};
use serde_json::{Value, json};

use crate::{
    api::{Hello, Session},
    limits,
    runtime::lock,
};

fn battle(rig: &mut Rig) -> (Value, Link) {
    let made = rig.ok("POST /tables", None, &json!({ "scenario": "nutcracker" }));
    let mice = link(&made, "/seats/1/token");
    (made, mice)
}

#[test]
fn nobody_is_told_of_a_change_until_it_is_stored_and_other_tables_do_not_wait_for_it() {
    let mut rig = Rig::new(false);
    let ((made, mice), (_, other)) = (battle(&mut rig), battle(&mut rig));
    let (request, watch) = (rig.request(&mice, json!({ "type": "end" })), link(&made, "/watch"));
    rig.get(&other, "");
    let (host, Link(id, token)) = (Arc::clone(rig.api.host()), watch.clone());
    let mut pushed = rig.start(async move {
        let mut session = Session::open(&host, &id, Hello::of(&token)).await.unwrap();
        session.update().await.unwrap();
        session.changed().await;
        session.update().await.unwrap()
    });

    lock(&rig.machine.0).held = Some(Vec::new());
    let mut acted = rig.begin("POST /actions", Some(&mice), &request);
    let mut looked = rig.begin("GET", Some(&watch), &Value::Null);
    rig.get(&other, "");
    assert_eq!((acted.try_recv(), looked.try_recv(), pushed.try_recv()), (Ok(None), Ok(None), Ok(None)));

    lock(&rig.machine.0).held = None;
    rig.settle();
    assert!(matches!([acted.try_recv(), looked.try_recv()], [Ok(Some((200, _))), Ok(Some((200, _)))]));
    assert!(matches!(pushed.try_recv(), Ok(Some(Some(_)))));
}

#[test]
fn a_panic_in_mid_change_leaves_the_table_as_it_is_stored() {
    let mut rig = Rig::new(false);
    let (_, mice) = battle(&mut rig);
    let (before, host, id) = (rig.get(&mice, ""), Arc::clone(rig.api.host()), mice.0.clone());
    let half_done = async move {
        let slot = host.tables.find(&id).await.unwrap();
        let committed = slot.lock().await.unwrap().commit(|table, now| {
            table.change(Change::Reissued(0), now)?;
            panic!("a fault in the rules")
        });
        committed.await.ok();
    };
    assert!(matches!(rig.start(AssertUnwindSafe(half_done).catch_unwind()).try_recv(), Ok(Some(Err(_)))));
    assert_eq!(rig.get(&mice, ""), before);
}

#[test]
fn a_player_who_misses_a_deadline_passes_on_time_with_nobody_looking_even_after_a_restart() {
    for restarted in [false, true] {
        let mut rig = Rig::new(false);
        let made = rig.ok("POST /tables", None, &json!({ "scenario": "dresden", "players": 2, "turn_seconds": 3600 }));
        let slow = link(&made, "/seats/1/token");
        assert_eq!(rig.get(&slow, "")["prompt"]["deadline"], 3_600_000);
        if restarted {
            rig.restart();
        }
        let late =
            |rig: &Rig| lock(&rig.machine.0).tables[&0].steps.values().any(|step| step.contains("\"late\":true"));
        rig.wait(3599);
        assert!(!late(&rig));
        rig.wait(1);
        assert!(late(&rig));
        assert!(rig.get(&slow, "/log").to_string().contains("ran out of time"));
    }
}

#[test]
fn a_table_at_its_limit_of_steps_can_be_opened_and_ended_but_not_played() {
    let mut rig = Rig::new(false);
    let (made, mice) = battle(&mut rig);
    let (host, id) = (Arc::clone(rig.api.host()), mice.0.clone());
    let mut snapshot =
        rig.start(async move { host.tables.find(&id).await.unwrap().lock().await.unwrap().table().snapshot() });
    let mut snapshot: Value = serde_json::from_str(snapshot.try_recv().unwrap().unwrap().get()).unwrap();
    snapshot["steps"] = limits::STEPS.into();
    lock(&rig.machine.0).tables.get_mut(&0).unwrap().snapshot = Some((limits::STEPS, snapshot.to_string()));
    rig.restart();

    let (status, refusal) = rig.act(&mice, json!({ "type": "end" }));
    assert!(status == 429 && refusal["error"].as_str().unwrap().contains("can only be ended"), "{refusal}");
    assert_eq!(rig.act(&mice, json!({ "type": "resign" })).0, 200);
    assert_eq!(rig.get(&link(&made, "/watch"), "")["result"]["winners"], json!(["toys"]));
}

#[test]
fn a_saved_game_plays_on_elsewhere_marked_as_brought_in_and_with_dice_that_its_file_cannot_foresee() {
    let (mut tablet, mut server) = (Rig::new(true), Rig::new(false));
    let (made, mice) = battle(&mut tablet);
    tablet.follow_hints(&made, 9);
    assert_eq!(tablet.call("GET /save", Some(&mice), &Value::Null).0, 403);
    let file = tablet.get(&link(&made, "/host"), "/save");

    let records = [(); 2].map(|()| {
        let opened = server.ok("POST /records", None, &file);
        assert_eq!(opened["brought_in"], true);
        assert_eq!(server.call("GET /save", Some(&link(&opened, "/host")), &Value::Null).0, 403);
        let page = server.get(&link(&opened, "/seats/1/token"), "");
        assert_eq!(page["view"], tablet.get(&mice, "")["view"]);
        assert!(page["log"].as_array().unwrap().last().unwrap()["text"].as_str().unwrap().contains("brought in"));
        server.follow_hints(&opened, 2000);
        let luck = server.get(&link(&opened, "/watch"), "/luck");
        assert!(luck["caveats"][0].as_str().unwrap().contains("brought in"), "{luck}");
        luck["verified"].clone()
    });
    assert_ne!(records[0], records[1]);
}

#[test]
fn a_record_opens_though_the_words_of_its_ending_have_changed_but_not_with_another_winner() {
    let mut rig = Rig::new(false);
    let (_, mice) = battle(&mut rig);
    rig.act(&mice, json!({ "type": "resign" }));
    let mut record = rig.get(&mice, "/record");
    record["result"]["text"] = "Die Mäuse geben auf.".into();
    assert_eq!(rig.ok("POST /records", None, &record)["warnings"], json!([]));
    record["result"]["winners"] = json!(["mice"]);
    assert_eq!(rig.call("POST /records", None, &record).0, 400);
}
