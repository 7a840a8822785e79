//! Each person's notices, sent to a stand-in for ntfy on loopback.

use std::{process::Command, sync::Mutex};

use serde_json::json;

use crate::{
    model::mock::{Mock, response},
    support::*,
};

#[test]
fn a_notice_that_was_on_its_way_at_a_kill_is_sent_again_and_holds_no_secret() {
    static ANSWERING: Mutex<()> = Mutex::new(());
    let silence = ANSWERING.lock().unwrap();
    let ntfy = Mock::start(|_| ANSWERING.lock().map(|_| response("200 OK", "{}")).unwrap());
    let mut server =
        Server::with(&["--ntfy", &ntfy.url, "--notice-delay", "0", "--public-url", "https://club.example"]);
    assert_eq!(server.fetch("api/server").ok()["ntfy"], format!("{}/", ntfy.url));
    let table = server.battle();
    let wishes = json!({ "url": "http://127.0.0.1:9/", "topic": "mine" });
    let topic = server.post(table.seat("mice"), "/notices", &wishes).ok()["topic"].take();
    eventually("the first try", || ntfy.asked().pop());
    server.kill();
    drop(silence);

    let mut command = Command::new(BINARY);
    command.env("PARLOUR_NTFY_TOKEN", "tk_hush");
    server.restart_as(command);
    let asked = eventually("both notices", || Some(ntfy.asked()).filter(|asked| asked.len() == 3));
    let (title, click) =
        (&server.page(&table.watch)["table"]["title"], format!("https://club.example/#/table/{}", table.host.id));
    for (asked, message) in asked[1..].iter().zip(["Your notices from this table will come here.", "It is your turn."])
    {
        assert_eq!(asked.body, json!({ "topic": topic, "title": title, "message": message, "click": click }));
        assert!(asked.head.starts_with("post /v1/ ") && asked.head.contains("bearer tk_hush"), "{}", asked.head);
    }
    assert!(topic != "mine" && !server.log().contains(topic.as_str().unwrap()));
}

#[test]
fn a_server_with_no_ntfy_says_so_and_an_address_that_players_must_not_see_is_refused() {
    let server = Server::with(&[]);
    server.post(server.battle().seat("mice"), "/notices", &json!({})).fails(403, "--ntfy");
    let refused = server.beside(&["serve", "--no-open", "--ntfy", "http://me:hush@127.0.0.1:9"]);
    let said = text(&refused.stderr);
    assert!(said.contains("PARLOUR_NTFY_TOKEN") && !said.contains("hush"), "{said}");
}
