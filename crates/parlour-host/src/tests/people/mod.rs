//! Members, teams and the host's controls.

mod again;
mod door;
mod moderation;
mod post;
mod secrets;
mod teams;

use std::sync::Arc;

use serde_json::{Value, json};

use super::rig::{Link, Rig, done, link, refused};
use crate::{
    api::{Hello, Session},
    runtime::lock,
};

/// A table with a door, on a host of its own.
struct Room {
    rig: Rig,
    made: Value,
    host: Link,
    keys: u32,
}

impl Room {
    fn new(table: Value) -> Self {
        let mut rig = Rig::new(false);
        let made = rig.ok("POST /tables", None, &table);
        Self { host: link(&made, "/host"), rig, made, keys: 0 }
    }

    fn battle(door: &str) -> Self {
        Self::new(json!({ "scenario": "nutcracker", "door": door }))
    }

    /// Dresden at its first moves: Ann (the captain) and Abe in seat 1, Bo and Bea in seat 2, and the referee.
    fn class_at_moves(settings: Value) -> (Self, [Link; 5]) {
        let table = json!({ "scenario": "dresden", "players": 2, "door": "open", "settings": settings });
        let mut room = Self::new(table);
        let [ann, abe, bo, bea] =
            [("Ann", 1), ("Abe", 1), ("Bo", 2), ("Bea", 2)].map(|(name, seat)| room.join(name, seat));
        let referee = link(&room.made, "/seats/0/token");
        room.manage("/deal/parts", json!({}));
        room.play(&referee, json!({ "type": "deal_sides" }));
        room.play(&referee, json!({ "type": "begin" }));
        (room, [ann, abe, bo, bea, referee])
    }

    /// The same at its first arguments.
    fn class(settings: Value, controls: Value) -> (Self, [Link; 5]) {
        let (mut room, [ann, abe, bo, bea, referee]) = Self::class_at_moves(settings);
        room.play(&ann, json!({ "type": "ready" }));
        room.play(&bo, json!({ "type": "ready" }));
        room.manage("/controls", controls);
        (room, [ann, abe, bo, bea, referee])
    }

    fn knock(&mut self, name: &str, seat: impl Into<Value>) -> (u16, Value) {
        self.rig.call("POST /join", None, &json!({ "code": self.made["code"], "name": name, "seat": seat.into() }))
    }

    #[track_caller]
    fn join(&mut self, name: &str, seat: impl Into<Value>) -> Link {
        link(&done(self.knock(name, seat)), "/token")
    }

    fn television(&mut self) -> Link {
        link(&self.rig.ok("POST /screens", None, &json!({ "code": self.made["code"] })), "/token")
    }

    fn post(&mut self, link: &Link, route: &str, body: Value) -> (u16, Value) {
        self.rig.call(&format!("POST {route}"), Some(link), &body)
    }

    fn look(&mut self, link: &Link, route: &str) -> (u16, Value) {
        self.rig.call(&format!("GET {route}"), Some(link), &Value::Null)
    }

    #[track_caller]
    fn manage(&mut self, route: &str, body: Value) -> Value {
        done(self.post(&self.host.clone(), route, body))
    }

    #[track_caller]
    fn people(&mut self, link: &Link) -> Value {
        self.rig.get(link, "/people")
    }

    /// The route of a token's own member.
    fn member(&mut self, link: &Link) -> String {
        format!("/members/{}", self.people(link)["you"])
    }

    #[track_caller]
    fn set(&mut self, link: &Link, change: Value) -> Value {
        let route = self.member(link);
        self.manage(&route, change)
    }

    #[track_caller]
    fn seat_of(&mut self, link: &Link) -> Value {
        self.rig.get(link, "")["table"]["you"].take()
    }

    fn key(&mut self) -> String {
        self.keys += 1;
        format!("key {}", self.keys)
    }

    fn act(&mut self, link: &Link, action: Value) -> (u16, Value) {
        let request = json!({ "prompt": self.rig.get(link, "")["prompt"]["id"], "key": self.key(), "action": action });
        self.post(link, "/actions", request)
    }

    #[track_caller]
    fn play(&mut self, link: &Link, action: Value) -> Value {
        done(self.act(link, action))
    }

    fn finish(&mut self, referee: &Link) {
        self.play(referee, json!({ "type": "end" }));
        self.play(referee, json!({ "type": "verdict" }));
    }

    /// Every byte that a token can ask for.
    fn everything(&mut self, link: &Link) -> String {
        let routes =
            ["", "/log", "/replay"].map(|route| ["", "?as=0", "?as=1", "?as=2"].map(|eyes| [route, eyes].concat()));
        let others = ["/people", "/record", "/luck", "/said", "/contributions"].map(String::from);
        routes.iter().flatten().chain(&others).map(|route| self.look(link, route).1.to_string()).collect()
    }

    /// Opens a socket that wants the people too, and gives the place where its messages gather.
    fn listen(&mut self, link: &Link, eyes: Option<usize>) -> Arc<std::sync::Mutex<Vec<Value>>> {
        let (host, id, heard) = (Arc::clone(self.rig.api.host()), link.0.clone(), Arc::default());
        let hello = json!({ "token": link.1, "people": true, "as": eyes }).to_string();
        let gather = Arc::<std::sync::Mutex<Vec<Value>>>::clone(&heard);
        drop(self.rig.start(async move {
            let mut session = Session::open(&host, &id, Hello::read(hello.as_bytes()).unwrap()).await.unwrap();
            loop {
                session.changed().await;
                match session.update().await {
                    Ok(message) => lock(&gather).extend(message.map(|it| serde_json::from_str::<Value>(&it).unwrap())),
                    Err(failure) => return lock(&gather).push(json!({ "closed": failure.status() })),
                }
            }
        }));
        heard
    }
}

fn argue(text: &str) -> Value {
    json!({ "type": "argue", "text": text })
}

fn each(list: &Value, field: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
