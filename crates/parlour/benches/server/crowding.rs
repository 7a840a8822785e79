//! What one visitor can cost the others, in waiting and in memory.

use std::{fs, thread::sleep, time::Duration};

use serde_json::{Value, json};

use crate::{
    cpu_seconds, rounded, rss_mib,
    sizes::milliseconds,
    support::{Server, Socket, eventually, fresh_key},
};

/// How long a server counts a table as watched after a request, and a little more.
const ATTENTION: Duration = Duration::from_secs(62);

/// The slowest hint and the slowest reply of a `quick` opponent, in 30 moves made ten a second.
fn waits(server: &Server) -> Value {
    let (mut hint_ms, mut reply_ms, mut moves) = (0.0_f64, 0.0_f64, 0);
    while moves < 30 {
        let table =
            server.table(json!({ "scenario": "nutcracker", "seats": [{ "name": "toys", "computer": "quick" }] }));
        let (mice, mut hint) = (table.seat("mice"), Value::Null);
        let mut socket = server.socket(mice);
        let mut page = socket.next();
        while moves < 30 && page["result"].is_null() {
            hint_ms = hint_ms.max(milliseconds(|| hint = server.get(mice, "/hint").ok()));
            reply_ms = reply_ms.max(milliseconds(|| page = answer(&mut socket, &hint)));
            moves += 1;
            sleep(Duration::from_millis(100));
        }
    }
    json!({ "hint_ms": hint_ms, "reply_ms": reply_ms })
}

/// Follows a hint, and gives the page that next asks something or ends the game.
fn answer(socket: &mut Socket, hint: &Value) -> Value {
    socket.send(&json!({ "prompt": hint["prompt"], "key": fresh_key(), "action": hint["action"] }));
    let (mut page, mut done) = (Value::Null, false);
    while !(done && (page["prompt"].is_object() || page["result"].is_object())) {
        match socket.next() {
            message if message["done"].is_string() => done = true,
            message if message["version"].is_number() => page = message,
            message => panic!("the hint was refused: {message}"),
        }
    }
    page
}

/// The cores that the server keeps busy over two seconds.
fn busy_cores(server: &Server) -> f64 {
    let before = cpu_seconds(server.child.id());
    sleep(Duration::from_secs(2));
    rounded((cpu_seconds(server.child.id()) - before) / 2.0)
}

/// A person plays beside `count` battles of `deep` against `deep`, and then beside a study of very long games too.
pub fn crowd(count: usize) -> Value {
    let mut server = Server::start();
    let alone = waits(&server);
    let seats = json!([{ "name": "mice", "computer": "deep" }, { "name": "toys", "computer": "deep" }]);
    let tables: Vec<_> =
        (0..count).map(|_| server.table(json!({ "scenario": "nutcracker", "seats": seats }))).collect();
    sleep(Duration::from_secs(1));
    let crowded = waits(&server);

    let sockets: Vec<_> = tables.iter().map(|table| server.socket(&table.watch)).collect();
    let body = json!({ "scenario": "dresden", "games": 100, "settings": { "turns": 1000 } }).to_string();
    let study = server.send("POST", "api/studies", &[], body.as_bytes()).ok();
    let (watched, route) = (waits(&server), format!("api/studies/{}", study["id"].as_str().unwrap()));
    assert_eq!(server.send("GET", &route, &[], b"").ok()["over"], false);
    let stop_ms = milliseconds(|| {
        server.send("POST", &format!("{route}/stop"), &[], b"").ok();
        eventually("the stop", || (server.send("GET", &route, &[], b"").ok()["over"] == true).then_some(()));
    });
    let cores_watched = busy_cores(&server);

    drop(sockets);
    sleep(ATTENTION);
    eventually("the last thoughts", || (busy_cores(&server) < 0.5).then_some(()));
    let cores_unwatched = busy_cores(&server);
    server.restart();
    json!({
        "tables": count,
        "alone": alone,
        "crowded": crowded,
        "watched_with_a_study": watched,
        "stop_ms": stop_ms,
        "cores": { "watched": cores_watched, "unwatched": cores_unwatched, "restarted": busy_cores(&server) },
    })
}

/// Sixty tables, each of a scenario with a 1.9 MB map. No two files are the same, though their maps may be.
pub fn pictures() -> Value {
    let measure = |maps: usize| {
        let server = Server::start();
        let (dresden, process) = (server.send("GET", "api/scenarios/dresden", &[], b"").text, server.child.id());
        let before = rss_mib(process);
        for n in 0..60 {
            let map = format!("data:image/png;base64,{:04}{}", n % maps, "A".repeat(1_900_000));
            let table = server.table(json!({ "text": format!("# {n}\npicture = \"{map}\"\n{dresden}") }));
            server.page(&table.watch);
        }
        let rss = rss_mib(process);
        server.database().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
        let disk = fs::metadata(server.path("data/parlour.db")).unwrap().len() as f64 / f64::from(1 << 20);
        json!({ "empty_rss_mib": before, "rss_mib": rss, "disk_mib": rounded(disk) })
    };
    json!({ "one_map": measure(1), "sixty_maps": measure(60) })
}
