//! A secret never reaches a wire that should not carry it.

use serde_json::{Value, json};

use crate::support::*;

const SECRET: &str = "marzipan-7f3a9";

/// Plays on until `link` may argue. Nobody moves and the others pass, so the table stays as it is.
fn until_arguing(server: &Server, table: &Table, link: &Link) {
    for _ in 0..200 {
        if server.get(link, "/hint").json["action"]["type"] == "argue" {
            return;
        }
        let (asked, mut request) = server.hinted(table).unwrap();
        match request["action"]["type"].as_str().unwrap() {
            "move" | "ask_leave" => request["action"] = json!({ "type": "ready" }),
            "argue" => request["action"] = json!({ "type": "pass" }),
            _ => {}
        }
        server.post(asked, "/actions", &request).ok();
    }
    panic!("the seat never came to argue");
}

/// Makes an argument that is rated very strong and throws a six.
fn succeed(server: &Server, table: &Table, link: &Link, argument: Value) {
    until_arguing(server, table, link);
    server.act(link, argument).ok();
    server.act(table.seat("referee"), json!({ "type": "rate", "rating": "very_strong" })).ok();
    server.act(link, json!({ "type": "throw" })).ok();
    server.act(link, json!({ "type": "faces", "faces": [6] })).ok();
}

fn sealed(view: &Value) -> Value {
    view["treasures"].as_array().unwrap().iter().find(|card| card["nature"] == "secret").unwrap()["id"].clone()
}

/// Every byte that a link can get: by joining, reloading, replaying, exporting, and making mistakes.
fn everything(server: &Server, link: &Link, socket: &mut Socket) -> String {
    let looks = ["", "/hint", "/log", "/replay", "/record", "/luck", "/scenario", "?as=0", "/log?as=1", "/replay?as=0"];
    let mistakes = (0..4).flat_map(|n| {
        [
            json!({ "type": "reveal", "secret": n, "to": [99] }),
            json!({ "type": "throw", "argument": n + 90 }),
            json!({ "type": "rate", "argument": n, "rating": "weak" }),
            json!({ "type": "argue", "text": "", "cites": [n] }),
            json!({ "type": "undo" }),
        ]
    });
    let errors = mistakes
        .flat_map(|action| [server.post(link, "/preview", &json!({ "action": action })), server.act(link, action)]);
    let replies = looks.map(|route| server.get(link, route)).into_iter().chain(errors);
    let pushed = socket.drain().into_iter().chain(server.socket(link).drain());
    replies
        .map(|reply| format!("{:?}{}", reply.headers, reply.text))
        .chain(pushed.map(|page| page.to_string()))
        .collect()
}

#[test]
fn a_secret_is_in_no_byte_sent_to_outsiders_and_a_thief_alone_gains_it() {
    let server = Server::start();
    let table =
        server.table(json!({ "scenario": "dresden", "players": ["owner", "thief", "other"], "real_dice": true }));
    let links = [
        table.seat("referee"),
        table.seat("owner"),
        table.seat("thief"),
        table.seat("other"),
        &table.watch,
        &table.host,
    ];
    let mut sockets = links.map(|link| server.socket(link));
    let mut knowing = || -> Vec<bool> {
        links
            .iter()
            .zip(&mut sockets)
            .map(|(link, socket)| everything(&server, link, socket).contains(SECRET))
            .collect()
    };
    for (link, character) in links[1..4].iter().zip(["Karl der Postman", "Magdelena", "Sister Maria"]) {
        server.act(link, json!({ "type": "pick", "character": character, "side": "Prussia" })).ok();
    }
    succeed(
        &server,
        &table,
        links[1],
        json!({ "type": "argue", "text": format!("The word is {SECRET}."), "secret": true }),
    );
    assert_eq!(knowing(), [true, true, false, false, false, false]);

    let card = sealed(&server.page(links[2])["view"]);
    let theft = json!([{ "type": "steal", "thief": "Magdelena", "treasure": card }]);
    succeed(&server, &table, links[2], json!({ "type": "argue", "text": "She reads his letters.", "effects": theft }));
    assert_eq!(knowing(), [true, true, true, false, false, false]);
    assert!(!server.log().contains(SECRET));
}

#[test]
fn the_referee_may_see_as_any_seat_and_manage_them() {
    let server = Server::start();
    let table = server.table(json!({ "scenario": "dresden", "players": 2 }));
    server.pages(&table);
    server.follow_hints(&table, 6);
    let referee = table.seat("referee");
    assert_eq!(server.get(referee, "?as=2").ok(), server.page(table.seat("player2")));

    server.act(referee, json!({ "type": "add_player", "name": "late" })).ok();
    let token = server.post(referee, "/seats/3/link", &json!({})).ok()["token"].as_str().unwrap().to_owned();
    let late = server.page(&Link { token, ..referee.clone() });
    assert_eq!((&late["table"]["seats"][3]["name"], &late["log"]), (&json!("late"), &server.page(&table.watch)["log"]));
}

#[test]
fn with_real_dice_the_throws_of_a_secret_conflict_leave_no_trace_for_outsiders() {
    let server = Server::start();
    let table = server.table(json!({ "scenario": "dresden", "players": 3, "real_dice": true }));
    let [referee, ann, bo, cy] = ["referee", "player1", "player2", "player3"].map(|name| table.seat(name));
    for (link, character) in [(ann, "balbi"), (bo, "hesselbach"), (cy, "lady-maxen")] {
        server.act(link, json!({ "type": "pick", "character": character, "side": "prussia" })).ok();
    }
    server.act(referee, json!({ "type": "begin" })).ok();
    [ann, bo, cy].iter().for_each(|link| drop(server.act(link, json!({ "type": "ready" })).ok()));
    let throw = |link, face: u8, before_the_faces: &dyn Fn()| {
        server.act(link, json!({ "type": "throw" })).ok();
        before_the_faces();
        server.act(link, json!({ "type": "faces", "faces": [face] })).ok();
    };
    server.act(ann, json!({ "type": "argue", "text": "Hush.", "secret": true })).ok();
    let parties = json!([{ "character": "lady-maxen" }, { "character": "balbi" }]);
    server.act(referee, json!({ "type": "rate", "rating": "average", "conflict": parties })).ok();
    throw(ann, 6, &|| {});

    let outside = || [bo, &table.watch].map(|link| server.page(link));
    let before = outside();
    server.act(cy, json!({ "type": "argue", "text": "She screams." })).ok();
    server.act(referee, json!({ "type": "rate", "rating": "weak" })).ok();
    throw(cy, 1, &|| assert_eq!(outside(), before));
    assert_eq!(outside(), before);

    server.act(ann, json!({ "type": "argue", "text": "He runs." })).ok();
    server.act(referee, json!({ "type": "rate", "rating": "weak" })).ok();
    throw(ann, 6, &|| drop(server.act(bo, json!({ "type": "say", "text": "Is anybody there?" })).ok()));
}

#[test]
fn a_seats_first_prompt_is_timed_from_its_opening_and_only_the_referee_sees_the_clocks_of_others() {
    let server = Server::start();
    let table = server.table(json!({ "scenario": "dresden", "players": 2, "turn_seconds": 600 }));
    let referee = table.seat("referee");
    assert_eq!(server.page(referee)["deadline"], Value::Null);

    let opened = now();
    let deadline = server.page(table.seat("player1"))["prompt"]["deadline"].clone();
    assert!(deadline.as_u64() >= Some(opened + 600_000), "{deadline}");
    assert_eq!(server.page(referee)["deadline"], deadline);
    assert_eq!(server.page(&table.watch)["deadline"], Value::Null);
}

#[test]
fn an_argument_sent_for_an_old_prompt_is_refused_and_talk_is_not() {
    let server = Server::start();
    let table = server.table(json!({ "scenario": "dresden", "players": 2 }));
    let player = table.seat("player1");
    until_arguing(&server, &table, player);
    let late = |action| server.post(player, "/actions", &json!({ "prompt": 1, "key": fresh_key(), "action": action }));
    late(json!({ "type": "argue", "text": "Too late." })).fails(409, "moved on");
    late(json!({ "type": "say", "text": "Still here." })).ok();
    server.act(player, json!({ "type": "argue", "text": "In time." })).ok();
}
