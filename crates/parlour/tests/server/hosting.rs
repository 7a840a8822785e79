//! Serving beyond one machine.

mod unattended;

use std::io::{BufRead, Read};

use serde_json::json;

use crate::{
    model::mock::{Mock, response},
    support::*,
};

#[test]
fn a_plain_server_has_no_address_for_invitations_and_points_to_lan() {
    let mut server = Server::start();
    let mut line = String::new();
    server.greeting.read_line(&mut line).unwrap();
    assert!(server.invitation().is_null() && line.contains("--lan"), "{line}");
}

#[test]
fn under_lan_invitations_use_the_public_address_and_a_qr_code_is_printed() {
    let mut server = Server::with(&["--lan", "--public-url", "http://parlour.test:8080"]);
    assert_eq!(server.invitation(), "http://parlour.test:8080/");
    server.kill();
    let mut greeting = String::new();
    server.greeting.read_to_string(&mut greeting).unwrap();
    assert!(greeting.contains("open http://parlour.test:8080/") && greeting.matches('█').count() > 50, "{greeting}");
}

#[test]
fn under_lan_invitations_never_name_this_machines_loopback() {
    let address = Server::with(&["--lan"]).invitation().to_string();
    assert!(!address.contains("127.0.0.1") && !address.contains("localhost"), "{address}");
}

#[test]
fn everything_is_served_under_a_base_path() {
    let server = Server::with(&["--base-path", "club/games", "--public-url", "https://club.example"]);
    assert_eq!(server.invitation(), "https://club.example/club/games/");
    assert!(server.fetch("").text.contains("<html"));
    let root = Client::of(&format!("http://{}/", server.address()));
    assert_eq!(root.fetch("club/games").headers["location"], "/club/games/");
    assert_eq!(root.fetch("api/health").status, 404);
    let table = server.battle();
    assert_eq!(server.socket(&table.watch).next(), server.page(&table.watch));
}

#[test]
fn the_webhook_says_whose_turn_it_is_in_the_publics_words() {
    let hook = Mock::start(|_| response("500 Oops", ""));
    let url = format!("{}/hook-secret", hook.url);
    let server = Server::with(&["--webhook", &url, "--webhook-format", "slack", "--webhook-delay", "0"]);
    let table = server.battle();
    server.act(table.seat("mice"), json!({ "type": "end" })).ok();
    let waiting = server.page(&table.watch)["waiting"].as_str().unwrap().to_owned();
    let told = |sent: &String| sent.contains(&waiting);
    let sent = eventually("the webhook", || Some(format!("{:?}", hook.asked())).filter(told));
    assert!(table.links().all(|link| !sent.contains(&link.token)));
    eventually("its failure to be logged", || server.log().contains("webhook").then_some(()));
    assert!(!server.log().contains("hook-secret"));
}

#[test]
fn a_folders_scenario_replaces_a_built_in_one_and_editing_it_harms_no_game() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Dresden.toml");
    let built_in = text(&parlour(&["scenario", "show", "dresden"]).stdout);
    std::fs::write(&file, built_in.replace("Spies in Dresden", "Our own Dresden")).unwrap();
    let mut server = Server::with(&["--scenarios", folder.path().to_str().unwrap()]);
    let table = server.table(json!({ "scenario": "dresden", "players": 2 }));
    server.follow_hints(&table, 6);
    let before = server.pages(&table);
    assert_eq!(before[0]["table"]["title"], "Our own Dresden, 1755");

    std::fs::write(&file, parlour(&["scenario", "show", "strait"]).stdout).unwrap();
    server.restart();
    assert_eq!(server.pages(&table), before);
    server.follow_hints(&table, 6);
    assert_ne!(server.pages(&table), before);
}

#[test]
fn behind_a_proxy_wrong_codes_are_counted_by_whom_it_forwards_and_elsewhere_the_header_buys_nothing() {
    let guess = |server: &Server, from: &str| server.send("GET", "api/doors/BBBBBB", &[("x-forwarded-for", from)], b"");
    let (proxied, bare) = (Server::with(&["--public-url", "https://club.example"]), Server::with(&[]));
    for n in 0..30 {
        // A sender may write what it likes before the address that the proxy adds.
        assert_eq!(guess(&proxied, &format!("192.0.2.{n}, 198.51.100.7")).status, 404);
        assert_eq!(guess(&bare, &format!("192.0.2.{n}")).status, 404);
    }
    guess(&proxied, "192.0.2.99, 198.51.100.7").fails(429, "wrong codes");
    assert_eq!(guess(&proxied, "198.51.100.8").status, 404);
    guess(&bare, "198.51.100.8").fails(429, "wrong codes");
}
