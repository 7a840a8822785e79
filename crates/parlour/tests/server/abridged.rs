//! Abridged pages say the same in fewer bytes.

use parlour_core::testing::apply_patch;
use serde_json::{Value, json};

use crate::support::*;

const PICTURE: &str = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/// The whole view of each page, as `docs/api.md` says to make it.
fn completed(pages: &[Value]) -> Vec<Value> {
    let complete = |before: &mut Value, page: &Value| {
        if let Some(patch) = page.get("patch") {
            apply_patch(before, patch);
            return Some(before.clone());
        }
        let mut view = page["view"].clone();
        for name in page["abridged"].as_array().into_iter().flatten().filter_map(Value::as_str) {
            let changed = std::mem::replace(&mut view[name], before[name].take());
            for item in changed.as_array().into_iter().flatten() {
                *view[name].as_array_mut()?.iter_mut().find(|old| old["id"] == item["id"])? = item.clone();
            }
        }
        *before = view.clone();
        Some(view)
    };
    pages.iter().scan(Value::Null, complete).collect()
}

#[test]
fn abridged_pushes_and_replays_add_up_to_the_whole_views() {
    let server = Server::start();
    let dresden = format!("picture = \"{PICTURE}\"\n{}", server.fetch("api/scenarios/dresden").text);
    for (table, pictures) in [(server.battle(), 0), (server.table(json!({ "text": dresden, "players": 2 })), 1)] {
        let link = &table.seats[0].1;
        let mut socket = server.socket_saying(link, &json!({ "token": link.token, "abridged": true }));
        let first = socket.next();
        server.follow_hints(&table, 24);
        let pushed = [vec![first], socket.drain()].concat();
        assert_eq!(completed(&pushed).last(), Some(&server.page(link)["view"]));

        let [whole, short] = ["/replay", "/replay?abridged=1"].map(|route| server.get(link, route));
        assert!(short.text.len() < whole.text.len() * 3 / 4, "{} of {}", short.text.len(), whole.text.len());
        assert_eq!(short.text.matches(PICTURE).count(), pictures);
        let [whole, short] = [whole, short].map(|reply| completed(reply.ok()["frames"].as_array().unwrap()));
        assert_eq!(short, whole);
    }
}

fn patching(server: &Server, link: &Link) -> Socket {
    server.socket_saying(link, &json!({ "token": link.token, "abridged": 2 }))
}

fn list(server: &Server, link: &Link, route: &str, field: &str) -> Vec<Value> {
    server.get(link, route).ok()[field].as_array().unwrap().clone()
}

#[test]
fn patches_leave_no_trace_of_a_whisper_and_no_hidden_word_in_a_page_or_its_past() {
    let server = Server::start();
    let table = server.table(json!({ "scenario": "strait", "players": 2, "settings": { "style": "role-play" } }));
    let [referee, ann] = [0, 1].map(|seat| &table.seats[seat].1);
    let mut socket = patching(&server, &table.watch);
    let mut pushed = vec![socket.next()];
    server.act(referee, json!({ "type": "begin" })).ok();
    server.act(ann, json!({ "type": "argue", "text": "Turnips fall from the sky." })).ok();
    pushed.extend(socket.drain());
    assert!(
        pushed.last().unwrap()["patch"].is_array() && json!(completed(&pushed).last()).to_string().contains("Turnips")
    );

    server.act(referee, json!({ "type": "whisper", "text": "Hush.", "to": [1] })).ok();
    assert_eq!(socket.drain(), [] as [Value; 0]);

    let past = || ["/replay?abridged=2", "/log"].map(|route| server.get(&table.watch, route).text.contains("Turnips"));
    assert_eq!(past(), [true; 2]);
    server.post(referee, "/hide", &json!({ "text": "Turnips fall from the sky." })).ok();
    server.act(referee, json!({ "type": "say", "text": "Carry on." })).ok();
    pushed.extend(socket.drain());
    let view = completed(&pushed).pop().unwrap();
    assert!(view == server.page(&table.watch)["view"] && !view.to_string().contains("Turnips"));
    assert_eq!(past(), [false; 2]);

    let refusal = server.socket_saying(ann, &json!({ "token": ann.token, "abridged": 3 })).next();
    assert_eq!(refusal["field"], "abridged");
}

#[test]
fn any_part_of_a_log_or_a_replay_is_that_part_of_the_whole_as_the_game_goes_on() {
    let server = Server::start();
    let strait = json!({ "scenario": "strait", "players": 2, "settings": { "turns": 30 } });
    for table in [server.battle(), server.table(strait)] {
        let link = &table.seats[1].1;
        for _ in 0..2 {
            server.follow_hints(&table, 36);
            let whole = list(&server, link, "/replay", "frames");
            let log: Vec<Value> = whole.iter().flat_map(|frame| frame["log"].as_array().unwrap().clone()).collect();
            assert_eq!(whole.last().unwrap()["view"], server.page(link)["view"]);
            assert_eq!(server.get(link, "/replay?count=0").ok()["total"], whole.len());

            let parts = (0..whole.len()).step_by(11).map(|from| format!("/replay?abridged=2&count=11&from={from}"));
            let frames: Vec<Value> = parts.flat_map(|route| list(&server, link, &route, "frames")).collect();
            assert!(completed(&frames).iter().eq(whole.iter().map(|frame| &frame["view"])));
            assert!(frames.iter().map(|frame| &frame["log"]).eq(whole.iter().map(|frame| &frame["log"])));

            for (before, limit) in
                [0, 1, 2, log.len() / 2, log.len() - 9, log.len(), 9999].into_iter().zip([7, 45].into_iter().cycle())
            {
                let end = before.saturating_sub(1).min(log.len());
                let part = list(&server, link, &format!("/log?before={before}&limit={limit}"), "log");
                assert_eq!(part, log[end.saturating_sub(limit)..end], "{limit} before {before}");
            }
        }
    }
}
