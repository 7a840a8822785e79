//! The limits of `docs/hosting.md`.

use std::{
    io::{Read, Write, read_to_string},
    net::TcpStream,
};

use serde_json::json;

use crate::support::*;

#[test]
fn past_a_limit_comes_a_4xx_that_names_it() {
    let server = Server::unseeded();
    let table = server.battle();
    let mice = table.seat("mice");
    server.act(mice, json!({ "type": "x".repeat(256 << 10) })).fails(413, "256 KiB");
    let deep = format!(r#"{{"prompt": 1, "key": "k", "action": {}{}}}"#, "[".repeat(9000), "]".repeat(9000));
    server.attempt_at(mice, "POST", "/actions", deep.as_bytes()).unwrap().fails(400, "recursion limit");
    server
        .post(mice, "/actions", &json!({ "key": "k".repeat(129), "action": { "type": "end" } }))
        .fails(400, "128 bytes");
    server.get(mice, "/replay?count=201").fails(400, "at most 200");
    server.create(&json!({ "text": "#".repeat((2 << 20) + 1) })).fails(400, "2 MiB");
    server.create(&json!({ "scenario": "nutcracker", "entropy": "e".repeat(129) })).fails(400, "128 bytes");

    let mut wordy = server.socket(mice);
    // Only the head of a text frame of 1 MiB, which is enough for it to be refused.
    wordy.0.get_mut().write_all(&[0x81, 0xff, 0, 0, 0, 0, 0, 0x10, 0, 0, 1, 2, 3, 4]).unwrap();
    assert_eq!(wordy.close_code(), 4413);

    let mut sockets: Vec<Socket> = (0..200).map(|_| server.socket(&table.watch)).collect();
    sockets.iter_mut().for_each(|socket| assert!(socket.next()["view"].is_object()));
    assert_eq!(server.socket(&table.watch).close_code(), 4429);
    server.socket(mice).next()["view"].as_object().expect("spectators cannot crowd a player out");
}

#[test]
fn a_connection_past_the_limit_is_turned_away_until_others_close() {
    assert!(rlimit::increase_nofile_limit(8_000).unwrap() >= 8_000, "this test needs 8,000 open files");
    let server = Server::start();
    let connect = || TcpStream::connect(server.address()).unwrap();
    let held: Vec<TcpStream> = std::iter::repeat_with(connect).take(4_000).collect();
    let reply = read_to_string(connect()).unwrap();
    assert!(reply.starts_with("HTTP/1.1 429") && reply.contains("4000 connections"), "{reply}");
    drop(held);
    eventually("room", || server.attempt("GET", "api/health", &[], b"").ok().filter(|reply| reply.status == 200));
}

#[test]
fn one_senders_stalled_uploads_keep_nobody_else_from_a_public_server() {
    assert!(rlimit::increase_nofile_limit(8_000).unwrap() >= 8_000, "this test needs 8,000 open files");
    let server = Server::with(&["--public-url", "https://club.example"]);
    let stall = || {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        let head = "POST /api/records HTTP/1.1\r\nhost: localhost\r\nx-forwarded-for: 192.0.2.1";
        stream.write_all(format!("{head}\r\ncontent-length: 1000000\r\n\r\n").as_bytes()).unwrap();
        stream
    };
    let _stalled: Vec<TcpStream> = std::iter::repeat_with(stall).take(1_020).collect();
    let health = || server.send("GET", "api/health", &[("x-forwarded-for", "192.0.2.1")], b"");
    let refusal = || Some(health()).filter(|reply| reply.status != 200);
    eventually("a refusal", refusal).fails(429, "1000 requests");

    let large = format!(r#"{{"scenario": "nutcracker"{}}}"#, " ".repeat(300 << 10));
    server.send("POST", "api/tables", &[("x-forwarded-for", "192.0.2.2")], large.as_bytes()).ok();
    assert!(refusal().is_some(), "it went ahead of the stalled ones, and did not outwait them");
}

#[test]
fn one_sender_cannot_take_all_of_a_public_servers_sockets() {
    assert!(rlimit::increase_nofile_limit(12_000).unwrap() >= 12_000, "this test needs 12,000 open files");
    let server = Server::with(&["--public-url", "https://club.example"]);
    let open = |sender: &str| {
        let (mut stream, mut status) = (TcpStream::connect(server.address()).unwrap(), [0; 12]);
        let head = "GET /api/tables/1/live HTTP/1.1\r\nhost: localhost\r\nconnection: upgrade\r\nupgrade: websocket\r\n\
            sec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==";
        stream.write_all(format!("{head}\r\nx-forwarded-for: {sender}\r\n\r\n").as_bytes()).unwrap();
        stream.read_exact(&mut status).unwrap();
        (String::from_utf8_lossy(&status[9..]).into_owned(), stream)
    };
    let held: Vec<_> = (0..4_000).map(|_| open("192.0.2.1")).collect();
    assert!(held.iter().all(|(status, _)| status == "101"));
    assert_eq!([open("192.0.2.1").0, open("192.0.2.2").0], ["429", "101"]);
}

#[test]
fn nothing_is_queued_for_a_slow_reader_who_skips_to_the_present() {
    let server = Server::start();
    let table = server.table(json!({ "scenario": "dresden" }));
    let (mut slow, mut referee) = (server.socket(&table.watch), server.socket(table.seat("referee")));
    let first = slow.next();
    referee.next();
    // Twice what the system's own buffers hold.
    let (words, mut pushes) = ("The clock ticks. ".repeat(50), 0);
    while pushes * first.to_string().len() < 9 << 20 {
        referee.send(&json!({ "key": fresh_key(), "action": { "type": "narrate", "text": words } }));
        while !referee.0.read().unwrap().to_text().unwrap().starts_with(r#"{"done""#) {}
        pushes += 1;
    }
    let present = server.page(&table.watch)["version"].take();
    let taken = std::iter::repeat_with(|| slow.next()).take_while(|page| page["version"] != present).count();
    assert!(taken < pushes * 9 / 10, "it was sent {taken} of {pushes} pages");
}
