//! Letting other devices join.

use std::{
    env,
    io::{BufRead, BufReader, Write, stderr, stdin},
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};

use crate::support::*;

fn switch(client: &Client, headers: &[(&str, &str)], body: Value) -> Reply {
    client.send("POST", "api/network", headers, body.to_string().as_bytes())
}

#[test]
fn no_proxy_or_other_site_can_let_other_devices_join() {
    let (server, open) = (Server::with(&["--key", "k"]), json!({ "open": true }));
    for header in [
        ("x-forwarded-for", "127.0.0.1"),
        ("x-forwarded-proto", "https"),
        ("forwarded", "for=192.0.2.1"),
        ("via", "1.1 proxy"),
        ("x-real-ip", "192.0.2.1"),
        ("host", "192.0.2.1"),
        ("origin", "http://localhost:9"),
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
    ] {
        assert_eq!(switch(&server, &[header, ("x-parlour-key", "k")], open.clone()).status, 403, "{header:?}");
        assert_eq!(server.send("GET", "api/network", &[header], b"").status, 403, "{header:?}");
    }
    switch(&server, &[], open.clone()).fails(401, "key");
    switch(&server, &[("x-parlour-key", "k")], json!({ "open": true, "ip": "0.0.0.0" })).fails(400, "no such address");
    assert_eq!(server.fetch("api/network").ok()["open"], false);
    switch(&Server::with(&["--public-url", "https://club.example"]), &[], open).fails(403, "no proxy");
}

/// The test below runs itself again in each namespace, with this variable naming its part.
const PART: &str = "PARLOUR_TEST_PART";

fn in_new_namespace(flags: &str, part: &str) -> Command {
    let mut command = Command::new("unshare");
    command.arg(flags).arg(env::current_exe().unwrap()).env(PART, part);
    command.args([
        "--exact",
        "network::a_device_in_another_network_namespace_joins_only_while_it_is_let",
        "--nocapture",
    ]);
    command
}

fn ip(line: &str) {
    assert!(Command::new("ip").args(line.split(' ')).status().unwrap().success(), "ip {line}");
}

#[test]
fn a_device_in_another_network_namespace_joins_only_while_it_is_let() {
    match env::var(PART).as_deref() {
        Ok("laptop") => return laptop(),
        Ok("phone") => return phone(),
        _ => {}
    }
    let trial = Command::new("unshare").args("-rn ip link add name near0 type veth peer name far0".split(' ')).output();
    if !trial.as_ref().is_ok_and(|trial| trial.status.success()) {
        // Written past the harness, which keeps quiet about a test that passes.
        let cause = trial.map_or_else(|error| error.to_string(), |trial| text(&trial.stderr));
        let needs = "`unshare`, `ip` and the right to make them";
        return writeln!(stderr(), "SKIPPED: joining across network namespaces needs {needs}: {cause}").unwrap();
    }
    let ran = in_new_namespace("-rn", "laptop").output().unwrap();
    let said = text(&ran.stdout) + &text(&ran.stderr);
    assert!(ran.status.success() && said.contains("1 passed"), "{said}");
}

/// It ends when its input does.
struct Phone(Child, BufReader<ChildStdout>);

impl Phone {
    fn ask(&mut self, order: Value) -> Value {
        writeln!(self.0.stdin.as_mut().unwrap(), "{order}").unwrap();
        let mut lines = (&mut self.1).lines().map(Result::unwrap);
        lines.find_map(|line| serde_json::from_str(line.split_once("phone: ")?.1).ok()).unwrap()
    }
}

/// Does as it is told, and answers with a status, or null if it could not connect.
fn phone() {
    let mut socket = None;
    for line in stdin().lines() {
        let order: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let word = |n: usize| order[n].as_str().unwrap();
        let post = || Client::of(word(1)).attempt("POST", word(2), &[], order[3].to_string().as_bytes()).ok();
        let answer = match word(0) {
            "ip" => {
                order.as_array().unwrap()[1..].iter().for_each(|line| ip(line.as_str().unwrap()));
                Value::Null
            }
            "post" => json!(post().map(|reply| reply.status)),
            "join" => {
                let link = Link::of(&post().unwrap().ok());
                socket.insert(Client::of(word(1)).socket(&link)).next()["table"]["you"].take()
            }
            _ => json!(socket.as_mut().unwrap().close_code()),
        };
        println!("phone: {answer}");
    }
}

/// A laptop with Wi-Fi and a virtual adapter, which later moves to a hotspot.
fn laptop() {
    let mut child = in_new_namespace("-n", "phone").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (pid, answers) = (child.id(), BufReader::new(child.stdout.take().unwrap()));
    let mut phone = Phone(child, answers);
    phone.ask(json!(["ip"]));
    ["link set lo up", "link add vbox0 type veth peer name vm0", "addr add 192.168.56.2/24 dev vbox0"]
        .into_iter()
        .for_each(ip);
    ip(&format!("link add wifi0 type veth peer name air0 netns {pid}"));
    phone.ask(json!(["ip", "addr add 10.0.0.1/24 dev air0", "addr add 172.20.10.1/28 dev air0", "link set air0 up"]));
    ["vbox0", "vm0", "wifi0"].into_iter().for_each(|name| ip(&format!("link set {name} up")));
    ["addr add 10.0.0.23/24 dev wifi0", "route add default via 10.0.0.1"].into_iter().for_each(ip);

    let server = Server::with(&[]);
    let look = || server.fetch("api/network").ok();
    let at = |ip: &str| server.url.replace("127.0.0.1", ip);
    let code = server.create(&json!({ "scenario": "nutcracker", "door": "open" })).ok()["code"].take();
    let knock = |order: &str, ip: &str, name: &str| json!([order, at(ip), "api/join", { "code": code, "name": name, "seat": 1 }]);
    let both = json!([{ "ip": "10.0.0.23", "adapter": "wifi0" }, { "ip": "192.168.56.2", "adapter": "vbox0" }]);
    eventually("the links to come up", || (look()["addresses"] == both).then_some(()));
    assert_eq!((phone.ask(knock("post", "10.0.0.23", "Ann")), server.invitation()), (Value::Null, Value::Null));

    let mut own_socket = server.socket(&server.battle().watch);
    switch(&server, &[], json!({ "open": true })).ok();
    assert_eq!(server.invitation(), at("10.0.0.23"));
    assert_eq!(phone.ask(knock("join", "10.0.0.23", "Ann")), 1);
    assert_eq!(phone.ask(json!(["post", at("10.0.0.23"), "api/network", { "open": false }])), 403);

    switch(&server, &[], json!({ "open": false })).ok();
    assert_eq!(phone.ask(json!(["closed"])), 1001);
    assert_eq!((phone.ask(knock("post", "10.0.0.23", "Bo")), server.invitation()), (Value::Null, Value::Null));
    assert!(own_socket.drain().iter().all(|message| message["closed"].is_null()));

    switch(&server, &[], json!({ "open": true })).ok();
    assert!(Server::with(&["--lan"]).invitation().to_string().contains("//10.0.0.23:"));
    ["addr flush dev wifi0", "addr add 172.20.10.3/28 dev wifi0", "route add default via 172.20.10.1"]
        .into_iter()
        .for_each(ip);
    assert_eq!((look()["ip"].take(), server.invitation()), (json!("172.20.10.3"), json!(at("172.20.10.3"))));
    assert_eq!(phone.ask(knock("post", "172.20.10.3", "Bo")), 200);
    switch(&server, &[], json!({ "ip": "192.168.56.2" })).ok();
    assert_eq!(server.invitation(), at("192.168.56.2"));
    phone.0.stdin = None;
    assert!(phone.0.wait().unwrap().success());
}
