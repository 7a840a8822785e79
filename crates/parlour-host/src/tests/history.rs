//! Looking back reads no more steps in a long game than in a short one.

use serde_json::{Value, json};

use super::rig::{Link, Rig, link};
use crate::runtime::lock;

/// A Matrix table at which the first player has spoken 150 times, now and then in a whisper that the second does not
/// hear. The links are the referee's and the two players'.
fn long_talk(rig: &mut Rig) -> [Link; 3] {
    let made = rig.ok("POST /tables", None, &json!({ "scenario": "dresden", "players": 2 }));
    let links = [0, 1, 2].map(|seat| link(&made, &format!("/seats/{seat}/token")));
    rig.follow_hints(&made, 5);
    for n in 0..150 {
        let action = json!({ "type": "say", "text": format!("Remark {n}."), "to": (n % 5 == 4).then_some([0]) });
        let request = json!({ "key": n.to_string(), "action": action });
        let page = rig.ok("POST /actions?brief=1", Some(&links[1]), &request);
        assert!(page["view"].is_null() && page["log"].to_string().contains(&format!("Remark {n}.")), "{page}");
        rig.wait(1);
    }
    links
}

/// A reply, and how many steps were read for it.
fn costing(rig: &mut Rig, link: &Link, route: &str) -> (Value, u64) {
    rig.wait(1);
    let reply = rig.get(link, route);
    (reply, std::mem::take(&mut lock(&rig.machine.0).steps_read))
}

/// Checks that pages of the log need no steps, and are just what folding the steps gives. Gives them as text.
fn stored_pages(rig: &mut Rig, table: i64, links: &[Link]) -> String {
    let ranges = [(1, 5), (2, 1), (17, 16), (18, 2), (33, 0), (70, 50), (110, 40), (999, 1), (999, 200)];
    let pages = |rig: &mut Rig| -> (Vec<Value>, Vec<u64>) {
        let asked = links.iter().flat_map(|link| ranges.map(|range| (link, range)));
        asked.map(|(link, (before, limit))| costing(rig, link, &format!("/log?before={before}&limit={limit}"))).unzip()
    };
    rig.restart();
    let (stored, costs) = pages(rig);
    assert_eq!(costs.iter().sum::<u64>(), 0);
    let parts = std::mem::take(&mut lock(&rig.machine.0).tables.get_mut(&table).unwrap().log_parts);
    let (folded, costs) = pages(rig);
    assert!(costs.iter().sum::<u64>() > 100);
    assert_eq!(stored, folded);
    lock(&rig.machine.0).tables.get_mut(&table).unwrap().log_parts = parts;
    json!(stored).to_string()
}

#[test]
fn no_step_is_read_for_a_page_of_the_log_after_a_restart_a_hiding_or_an_import() {
    let mut rig = Rig::new(false);
    let links = long_talk(&mut rig);
    assert!(stored_pages(&mut rig, 0, &links).contains("Remark 7."));

    rig.ok("POST /hide", Some(&links[0]), &json!({ "text": "Remark 7." }));
    let pages = stored_pages(&mut rig, 0, &links);
    assert!(pages.contains("[hidden]") && !pages.contains("Remark 7."));

    for action in ["end", "verdict"] {
        assert_eq!(rig.act(&links[0], json!({ "type": action })).0, 200);
    }
    let record = rig.get(&links[0], "/record");
    let imported = rig.ok("POST /records", None, &record);
    assert!(stored_pages(&mut rig, 1, &[link(&imported, "/watch")]).contains("Remark 8."));
}

#[test]
fn a_replay_reads_little_more_than_the_steps_of_its_frames() {
    let mut rig = Rig::new(false);
    let [_, ann, _] = long_talk(&mut rig);
    rig.restart();
    let mut frames = |from: usize, count: usize| {
        let (mut reply, cost) = costing(&mut rig, &ann, &format!("/replay?abridged=2&from={from}&count={count}"));
        let mut frames = reply["frames"].take().as_array().unwrap().clone();
        // The first of each reply has the seats and settings.
        frames[0].as_object_mut().unwrap().remove("table").unwrap();
        (frames, reply["total"].as_u64().unwrap(), cost)
    };
    let (first, total, cost) = frames(0, 10);
    assert!(first.len() == 10 && total > 150 && cost <= 34, "{cost} steps for the first of {total} frames");
    let (late, _, cost) = frames(140, 5);
    assert!(cost <= total + 2, "{cost}");
    let (again, _, cost) = frames(140, 5);
    assert!(again == late && cost <= 32, "{cost}");
    let (all, ..) = frames(0, 200);
    assert_eq!((all.len() as u64, &all[..10], &all[140..145]), (total, &first[..], &late[..]));
}
