//! Abridged pages say the same in fewer bytes.

use serde_json::{Value, json};

use crate::support::*;

const PICTURE: &str = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/// The whole view of each page, as `docs/api.md` says to make it.
fn completed(pages: &[Value]) -> Vec<Value> {
    let complete = |before: &mut Value, page: &Value| {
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
    let dresden = format!("picture = \"{PICTURE}\"\n{}", server.send("GET", "api/scenarios/dresden", &[], b"").text);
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
