//! What a large database and a long game cost.

use std::time::Instant;

use serde_json::{Value, json};

use crate::{
    cpu_seconds, rounded, rss_mib,
    support::{Link, Server, Socket, fresh_key},
};

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    rounded(start.elapsed().as_secs_f64() * 1e3)
}

/// One battle in its third turn is copied `count` times, with its steps and tokens.
pub fn stored(count: u32) -> Value {
    let mut server = Server::start();
    let table = server.battle();
    server.follow_hints(&table, 4);
    server.kill();
    let copy = format!(
        "BEGIN;
         WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < {count})
         INSERT INTO tables (number, id, format, game, title, scenario, options, setup, created, wake, result)
             SELECT n, 'copy' || n, format, game, title, scenario, options, setup, created, wake, result
             FROM copies, tables WHERE number = 1;
         INSERT INTO steps (table_number, number, body)
             SELECT tables.number, steps.number, body FROM tables, steps WHERE tables.number > 1 AND table_number = 1;
         INSERT INTO passes (table_number, hash, holder)
             SELECT number, hash, holder FROM tables, passes WHERE number > 1 AND table_number = 1;
         COMMIT;"
    );
    server.database().execute_batch(&copy).unwrap();
    let start_ms = milliseconds(|| {
        server.restart();
        server.send("GET", "api/health", &[], b"").ok();
    });
    let idle = rss_mib(server.child.id());
    let open_ms = milliseconds(|| drop(server.page(&Link { id: format!("copy{}", count / 2), ..table.watch })));
    json!({ "stored_tables": count, "start_ms": start_ms, "open_ms": open_ms, "idle_rss_mib": idle })
}

/// The King steps in and the step is undone, so that old and new games do just the same work.
fn dither(socket: &mut Socket, page: &mut Value, times: u64) {
    for action in [json!({ "type": "move", "figures": [2], "to": "e6" }), json!({ "type": "undo" })]
        .iter()
        .cycle()
        .take(2 * times as usize)
    {
        socket.send(&json!({ "prompt": page["prompt"]["id"], "key": fresh_key(), "action": action }));
        *page = socket.next();
        assert!(socket.next()["done"].is_string());
    }
}

pub fn long(entries: u64) -> Value {
    let server = Server::start();
    let sit = || {
        let mut socket = server.socket(server.battle().seat("mice"));
        let page = socket.next();
        (socket, page)
    };
    let (mut old, mut page) = sit();
    while page["log"][0]["id"].as_u64() < Some(entries) {
        dither(&mut old, &mut page, 1);
    }
    let (process, rounds, mut costs) = (server.child.id(), entries / 200, [0.0; 2]);
    for _ in 0..rounds {
        let (mut new, mut first) = sit();
        for (cost, (socket, page)) in costs.iter_mut().zip([(&mut new, &mut first), (&mut old, &mut page)]) {
            let before = cpu_seconds(process);
            dither(socket, page, 128);
            *cost += (cpu_seconds(process) - before) * 1e6 / (rounds * 256) as f64;
        }
    }
    json!({ "entries": entries, "new_cpu_us": costs[0].round(), "long_cpu_us": costs[1].round(), "ratio": rounded(costs[1] / costs[0]) })
}
