//! Nobody gets where they do not belong.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

fn notices(page: &Value) -> Vec<&str> {
    let entries = page["log"].as_array().unwrap().iter();
    entries.filter(|entry| entry["notice"] == true).map(|entry| entry["text"].as_str().unwrap()).collect()
}

#[test]
fn a_token_opens_one_seat_at_one_table() {
    let server = Server::start();
    let (table, other) = (server.battle(), server.battle());
    let mice = table.seat("mice");
    server.get(&Link { id: other.host.id, token: mice.token.clone() }, "").fails(401, "token");
    server.fetch(&format!("api/tables/{}", mice.id)).fails(401, "token");
    assert_eq!(server.socket(&Link { token: "guess".to_owned(), ..mice.clone() }).close_code(), 4401);
    for route in ["?as=0", "/log?as=0", "/replay?as=0"] {
        for link in [mice, &table.host, &table.watch] {
            server.get(link, route).fails(403, "referee");
        }
    }
    for link in [mice, &table.host, &table.watch] {
        server.get(link, "/scenario").fails(403, "referee");
    }
    for link in [&table.host, &table.watch] {
        server.act(link, json!({ "type": "resign" })).fails(403, "watches");
        server.get(link, "/hint").fails(403, "watches");
    }
    for link in [mice, &table.watch] {
        server.post(link, "/seats/0/link", &json!({})).fails(403, "host");
        server.post(link, "/seats/0/computer", &json!({ "level": "quick" })).fails(403, "host");
        server.post(link, "/roles/clara", &json!({ "seat": "me" })).fails(403, "host");
        server.post(link, "/timer", &json!({ "turn_seconds": 9 })).fails(403, "host");
        server.post(link, "/watch", &json!({})).fails(403, "host");
        server.delete(link).fails(403, "host");
    }
    assert_eq!(server.page(&table.host), server.page(&table.watch));
}

#[test]
fn tokens_are_in_neither_the_database_nor_the_log() {
    let server = Server::with(&["--log-json"]);
    let table = server.battle();
    server.follow_hints(&table, 2);
    server.socket(table.seat("mice")).next();
    let files = fs::read_dir(server.path("data")).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    let kept = files.map(|bytes| text(&bytes)).collect::<String>() + &server.log();
    assert!(kept.contains(&table.host.id));
    for link in table.links().chain([&table.host]) {
        assert_eq!(link.token.len(), 40);
        assert!(!kept.contains(&link.token));
    }
    let made: Value =
        serde_json::from_str(server.log().lines().find(|line| line.contains("table made")).unwrap()).unwrap();
    assert_eq!(made["fields"]["table"], table.host.id);
}

#[test]
fn a_reissue_cuts_off_the_old_link_and_its_socket_and_is_announced() {
    let mut server = Server::start();
    let table = server.battle();
    let old = &table.seats[0].1;
    let mut socket = server.socket(old);
    socket.next();
    let token = server.post(&table.host, "/seats/0/link", &json!({})).ok()["token"].as_str().unwrap().to_owned();
    assert_eq!([&socket.next()["kind"], &socket.next()["closed"]], [&json!("token"), &json!(4401)]);
    server.restart();
    server.get(old, "").fails(401, "token");
    assert_eq!(server.page(&Link { token, ..old.clone() })["table"]["you"], 0);
    assert_eq!(
        notices(&server.page(&table.seats[1].1)),
        ["The seat “toys” has a new link. The old one no longer works."]
    );
}

#[test]
fn a_seat_opened_on_a_second_device_is_announced_once() {
    let server = Server::start();
    let table = server.battle();
    let (path, bearer) = (format!("api/tables/{}", table.host.id), format!("Bearer {}", table.seat("mice").token));
    for (device, announced) in [("tablet", 0), ("tablet", 0), ("phone", 1), ("tablet", 1), ("phone", 1)] {
        server.send("GET", &path, &[("authorization", &bearer), ("x-parlour-device", device)], b"").ok();
        assert_eq!(notices(&server.page(&table.watch)), vec!["The seat “mice” was opened on a new device."; announced]);
    }
}

#[test]
fn a_deleted_table_is_gone_with_its_sockets_and_rows() {
    let server = Server::start();
    let table = server.battle();
    let mut socket = server.socket(&table.watch);
    socket.next();
    server.delete(&table.host).ok();
    assert_eq!(socket.close_code(), 4404);
    for rows in ["tables", "steps", "passes", "scenarios"] {
        assert_eq!(server.count(rows), 0, "{rows}");
    }
}

#[test]
fn foreign_hosts_and_origins_are_refused_and_pages_carry_a_strict_policy() {
    let server = Server::with(&["--public-url", "https://club.example"]);
    let health = |headers: &[(&str, &str)]| server.send("GET", "api/health", headers, b"");
    health(&[("host", "rebound.example")]).fails(403, "Host");
    for origin in ["https://other.example", "null", "http://127.0.0.1:1", "http://club.example"] {
        health(&[("origin", origin)]).fails(403, "Origin");
    }
    health(&[("origin", server.url.trim_end_matches('/'))]).ok();
    health(&[("host", "club.example"), ("origin", "https://club.example")]).ok();
    health(&[("origin", "https://club.example")]).ok();

    let page = server.fetch("");
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(page.text.contains("<html") && policy.contains("default-src 'none'") && !policy.contains("unsafe"));
    assert_eq!(page.headers["referrer-policy"], "no-referrer");
}

#[test]
fn a_host_can_ask_for_a_key_to_make_tables_but_not_to_play() {
    let server = Server::with(&["--key", "sugar-plum"]);
    let body = br#"{"scenario": "nutcracker"}"#;
    assert_eq!(server.fetch("api/server").ok()["needs_key"], true);
    server.send("POST", "api/tables", &[], body).fails(401, "key");
    server.send("POST", "api/records", &[], body).fails(401, "key");
    server.send("POST", "api/tables", &[("x-parlour-key", "sugar")], body).fails(401, "key");
    let table = Table::from(&server.send("POST", "api/tables", &[("x-parlour-key", "sugar-plum")], body).ok());
    server.follow_hints(&table, 1);
}

#[test]
fn a_hosts_link_stops_working_as_soon_as_the_command_line_replaces_it() {
    let server = Server::start();
    let table = server.battle();
    server.page(&table.host);
    assert!(server.beside(&["tables", "--reissue", &table.host.id]).status.success());
    server.post(&table.host, "/seats/0/link", &json!({})).fails(401, "token");
}

#[test]
fn a_wrong_method_or_a_missing_upgrade_is_refused_like_anything_else() {
    let server = Server::start();
    assert_eq!(server.send("PUT", "api/tables", &[], b"").fails(404, "method")["kind"], "missing");
    assert_eq!(server.get(&server.battle().watch, "/live").fails(400, "WebSocket")["kind"], "malformed");
}
