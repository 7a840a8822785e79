//! Killing a server again and again while games are played and classes come in. `scripts/kill-test` does it for longer.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    net::TcpStream,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tungstenite::{Message, Utf8Bytes, WebSocket};

use crate::support::*;

/// The server has stopped answering.
struct Gone(String);

impl<E: std::error::Error> From<E> for Gone {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

/// What a link must show ever after, because a change was acknowledged.
enum Promise {
    /// An action brought a page of this version, whose view has this hash.
    Page(u64, u64),
    /// One of these routes has this text.
    Shown(&'static [&'static str], String),
    CutOff,
}

/// Someone's connection to the server, and all that it has promised them.
struct Visit {
    client: Client,
    sockets: HashMap<String, WebSocket<TcpStream>>,
    promises: Vec<(Link, Promise)>,
}

fn hash(view: &Value) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(view)
}

impl Visit {
    fn post(&self, link: &Link, route: &str, body: &Value) -> Result<Value, Gone> {
        Ok(self.client.attempt_at(link, "POST", route, body.to_string().as_bytes())?.ok())
    }

    fn shown(&mut self, link: &Link, routes: &'static [&'static str], text: &str) {
        self.promises.push((link.clone(), Promise::Shown(routes, text.to_owned())));
    }

    /// Gives the table and its code.
    fn create(&mut self, request: &Value) -> Result<(Table, Value), Gone> {
        let mut made = self.client.attempt("POST", "api/tables", &[], request.to_string().as_bytes())?.ok();
        let table = Table::from(&made);
        self.shown(&table.host, &["/log?limit=1"], "log");
        Ok((table, made["code"].take()))
    }

    fn join(&mut self, code: &Value, name: &str, seat: &str) -> Result<Link, Gone> {
        let body = json!({ "code": code, "name": name, "seat": seat }).to_string();
        let member = Link::of(&self.client.attempt("POST", "api/join", &[], body.as_bytes())?.ok());
        self.shown(&member, &["/people"], name);
        Ok(member)
    }

    /// Sends an action on the link's socket, and gives the last page before it is said to be done.
    fn push(&mut self, link: &Link, request: &Value) -> Result<Value, Gone> {
        let socket = match self.sockets.entry(link.token.clone()) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(place) => {
                let url = format!("ws://{}/api/tables/{}/live", self.client.address(), link.id);
                let stream = TcpStream::connect(self.client.address())?;
                stream.set_nodelay(true)?;
                stream.set_read_timeout(Some(Duration::from_secs(60)))?;
                let (mut socket, _) = tungstenite::client(url, stream)?;
                socket.send(json!({ "token": link.token }).to_string().into())?;
                place.insert(socket)
            }
        };
        socket.send(request.to_string().into())?;
        let mut page: Option<Utf8Bytes> = None;
        loop {
            let Message::Text(text) = socket.read()? else { continue };
            assert!(!text.starts_with("{\"refused\""), "{text}");
            if text.starts_with("{\"done\"") {
                return Ok(serde_json::from_str(page.as_deref().unwrap()).unwrap());
            }
            page = Some(text);
        }
    }
}

/// People who keep a server busy. They come back to the same table after a kill.
trait Load: Send {
    fn go_on(&mut self, visit: &mut Visit) -> Result<(), Gone>;
}

/// One game after another, by hints. With a door, its players are members.
struct Games {
    request: Value,
    by_socket: bool,
    /// The seat that last acted comes first.
    seats: Vec<Link>,
}

impl Load for Games {
    fn go_on(&mut self, visit: &mut Visit) -> Result<(), Gone> {
        for _ in 0..self.seats.len() {
            let link = &self.seats[0];
            let hint = visit.client.attempt_at(link, "GET", "/hint", b"")?;
            if hint.status != 409 {
                let hint = hint.ok();
                let request = json!({ "prompt": hint["prompt"], "key": fresh_key(), "action": hint["action"] });
                let page = if self.by_socket {
                    visit.push(link, &request)?
                } else {
                    visit.post(link, "/actions", &request)?
                };
                let promise = Promise::Page(page["version"].as_u64().unwrap(), hash(&page["view"]));
                visit.promises.push((link.clone(), promise));
                return Ok(());
            }
            self.seats.rotate_left(1);
        }
        let (table, code) = visit.create(&self.request)?;
        let seats = table.seats.into_iter().map(|(seat, link)| match code.is_null() || seat == "referee" {
            true => Ok(link),
            false => visit.join(&code, &format!("At {seat}"), &seat),
        });
        self.seats = seats.collect::<Result<_, _>>()?;
        self.go_on(visit)
    }
}

/// Pupils who come in one by one, talk, draft and speak, and their teacher.
#[derive(Default)]
struct Classes {
    /// The teacher's link, and the code.
    class: Option<(Link, Value)>,
    pupils: usize,
}

impl Load for Classes {
    fn go_on(&mut self, visit: &mut Visit) -> Result<(), Gone> {
        // A seat may have only ten texts held.
        if self.pupils.is_multiple_of(16) {
            let (table, code) =
                visit.create(&json!({ "scenario": "dresden", "door": "open", "controls": { "hold": true } }))?;
            visit.post(&table.host, "/schedule", &json!({ "seconds": 86_400 }))?;
            visit.shown(&table.host, &["/people"], "\"schedule\":{");
            self.class = Some((table.host, code));
        }
        self.pupils += 1;
        let (n, (teacher, code)) = (self.pupils, self.class.as_ref().unwrap());
        let pupil = visit.join(code, &format!("Pupil {n}"), ["player1", "player2"][n % 2])?;
        visit.post(teacher, "/admit", &json!({}))?;
        let [talk, draft, speech] = ["talk", "draft", "speech"].map(|kind| format!("{kind}{n}."));
        visit.post(&pupil, "/team/talk", &json!({ "text": talk }))?;
        visit.shown(&pupil, &["/people"], &talk);
        visit.post(&pupil, "/team/draft", &json!({ "name": "text", "base": "", "text": draft, "key": draft }))?;
        visit.shown(&pupil, &["/people"], &draft);
        visit.post(&pupil, "/actions", &json!({ "key": speech, "action": { "type": "say", "text": speech } }))?;
        visit.shown(teacher, &["/people", "/log"], &speech);

        let people = visit.client.attempt_at(teacher, "GET", "/people", b"")?.ok();
        let held = people["held"].as_array().unwrap().iter().find(|held| held["words"][0] == speech).unwrap();
        visit.post(teacher, &format!("/held/{}", held["id"]), &json!({ "approve": true }))?;
        visit.shown(teacher, &["/log"], &speech);
        let token = visit.post(teacher, "/watch", &json!({}))?["token"].take();
        let spectator = Link::of(&json!({ "id": teacher.id, "token": token }));
        if n.is_multiple_of(2) {
            visit.post(teacher, "/revoke", &json!({ "token": token }))?;
            visit.promises.push((spectator, Promise::CutOff));
        } else {
            visit.shown(&spectator, &["/people"], "members");
        }
        Ok(())
    }
}

/// Sets every load going, kills the server `delay` after each has been answered, and gives what it had promised.
fn kill_under(loads: &mut [Box<dyn Load>], server: &mut Server, delay: Duration) -> Vec<(Link, Promise)> {
    let (url, killed, (unanswered, all_answered)) = (server.url.clone(), AtomicBool::new(false), mpsc::channel::<()>());
    let run = &|load: &mut dyn Load, unanswered: mpsc::Sender<()>| {
        let mut visit = Visit { client: Client::of(&url), sockets: HashMap::new(), promises: Vec::new() };
        let mut going = load.go_on(&mut visit);
        drop(unanswered);
        loop {
            if let Err(Gone(cause)) = going {
                assert!(killed.load(Ordering::SeqCst), "the server failed before it was killed: {cause}");
                return visit.promises;
            }
            going = load.go_on(&mut visit);
        }
    };
    thread::scope(|scope| {
        let loads = loads.iter_mut().zip(std::iter::repeat(unanswered));
        let running: Vec<_> =
            loads.map(|(load, unanswered)| scope.spawn(move || run(load.as_mut(), unanswered))).collect();
        all_answered.recv().unwrap_err();
        thread::sleep(delay);
        killed.store(true, Ordering::SeqCst);
        server.kill();
        running.into_iter().flat_map(|load| load.join().unwrap()).collect()
    })
}

/// Asks the server for each thing once.
fn assert_kept(server: &Server, promises: &[(Link, Promise)]) {
    let (mut views, mut replies) = (HashMap::<(&String, u64), u64>::new(), HashMap::new());
    let latest = latest_pages(promises);
    for (link, promise) in promises {
        match promise {
            &Promise::Page(version, view) => {
                if !views.contains_key(&(&link.token, version)) {
                    let count = (latest[&link.token] - version + 2).min(200);
                    let replay = server.get(link, &format!("/replay?from={}&count={count}", version - 1)).ok();
                    let frames = replay["frames"].as_array().unwrap().iter();
                    views.extend(frames.map(|it| ((&link.token, it["version"].as_u64().unwrap()), hash(&it["view"]))));
                }
                assert_eq!(views.get(&(&link.token, version)), Some(&view), "lost page {version} of {link:?}");
            }
            Promise::Shown(routes, text) => {
                let shown = routes.iter().any(|route| {
                    let reply = replies.entry((&link.token, route)).or_insert_with(|| server.get(link, route));
                    reply.status == 200 && reply.text.contains(text)
                });
                assert!(shown, "lost {text} from {routes:?} of {link:?}");
            }
            Promise::CutOff => drop(server.get(link, "/people").fails(401, "token")),
        }
    }
}

/// The last version promised to each token.
fn latest_pages(promises: &[(Link, Promise)]) -> HashMap<String, u64> {
    let pages = promises.iter().filter_map(|(link, promise)| match promise {
        Promise::Page(version, _) => Some((link.token.clone(), *version)),
        _ => None,
    });
    pages.collect()
}

#[test]
fn no_acknowledged_change_is_lost_to_sigkill_under_load() {
    let kills: u64 = std::env::var("PARLOUR_KILLS").map_or(4, |kills| kills.parse().unwrap());
    let mut server = Server::unseeded();
    // The offline edition has no doors, and so no members.
    let doors = server.fetch("api/server").ok()["own_device"] == false;
    let door = doors.then_some("open");
    let games = [
        (json!({ "scenario": "nutcracker" }), false),
        (json!({ "scenario": "forest", "door": door, "real_dice": true }), true),
        (json!({ "scenario": "dresden", "players": 3 }), true),
        (json!({ "scenario": "strait", "players": 2, "door": door, "settings": { "order": "together" } }), true),
        (json!({ "scenario": "sevra", "players": 2, "door": door }), false),
    ];
    let games =
        games.map(|(request, by_socket)| Box::new(Games { request, by_socket, seats: Vec::new() }) as Box<dyn Load>);
    let mut loads: Vec<_> =
        games.into_iter().chain(doors.then(|| Box::<Classes>::default() as Box<dyn Load>)).collect();

    let (mut all, start) = (Vec::new(), Instant::now());
    for kill in 0..kills {
        let promises = kill_under(&mut loads, &mut server, Duration::from_millis(kill * 37 % 100));
        server.restart();
        assert_kept(&server, &promises);
        all.extend(promises);
    }
    let (changes, killing) = (all.len(), start.elapsed());
    let actions = all.iter().filter(|(_, promise)| matches!(promise, Promise::Page(..))).count();

    // No later kill may have undone any. A link's last page is made from every step before it.
    let latest = latest_pages(&all);
    all.retain(|(link, promise)| !matches!(promise, Promise::Page(version, _) if *version < latest[&link.token]));
    assert_kept(&server, &all);
    let (others, checking) = (changes - actions, start.elapsed() - killing);
    println!(
        "{kills} kills in {killing:.1?}, and a last check in {checking:.1?}: {actions} actions and {others} other changes kept"
    );
}
