//! Writes the present format's folder, for `scripts/freeze`.

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
};

use parlour_core::FORMAT;
use serde_json::{Value, json};

use super::{FROZEN, frames, offered, with_notices};
use crate::support::*;

const DAY: u64 = 86_400_000;

fn write(format: &str, name: &str, contents: impl AsRef<[u8]>) {
    let folder = Path::new(FROZEN).join(format);
    fs::create_dir_all(&folder).unwrap();
    File::create_new(folder.join(name)).expect("a format is frozen only once").write_all(contents.as_ref()).unwrap();
}

/// It asks only the binary, so `PARLOUR_BIN` may name that of an earlier release.
#[test]
#[ignore = "run by scripts/freeze"]
fn what_is_offered() {
    let starter = text(&parlour(&["scenario", "new"]).stdout);
    let format = starter.lines().find_map(|line| line.strip_prefix("format = ")).unwrap();
    write(format, "offered.json", format!("{:#}\n", json!(offered::listing())));
}

#[test]
#[ignore = "run by scripts/freeze"]
fn what_is_stored() {
    let mut sample = Sample { server: with_notices(tempfile::tempdir().unwrap()), tables: json!({}) };
    for scenario in sample.server.fetch("api/scenarios").ok().as_array().unwrap() {
        let name = scenario["name"].as_str().unwrap();
        Sample::write(&format!("{name}.toml"), parlour(&["scenario", "show", name]).stdout);
    }
    sample.battles();
    sample.matrix_games();
    sample.class();
    sample.game_by_post();

    let Sample { server, tables } = sample;
    for (rows, least) in
        [("snapshots", 2), ("pictures", 1), ("(SELECT DISTINCT rtrim(name, '0123456789') FROM documents)", 9)]
    {
        assert!(server.count(rows) >= least, "too few {rows}");
    }
    Sample::write("tables.json", tables.to_string());
    assert!(server.beside(&["backup", &server.path("copy")]).status.success());
    Sample::write("parlour.db", fs::read(server.path("copy/parlour.db")).unwrap());
}

/// Some of everything that a host stores. Typed words have no spaces, so that they are compared exactly.
struct Sample {
    server: Server,
    /// What each table's links showed.
    tables: Value,
}

impl Sample {
    fn write(name: &str, contents: impl AsRef<[u8]>) {
        write(&FORMAT.to_string(), name, contents);
    }

    /// Makes a table, follows some hints, and gives the reply that made it.
    fn begin(&self, request: Value, hints: usize) -> (Value, Table) {
        let made = self.server.create(&request).ok();
        let table = Table::from(&made);
        self.server.follow_hints(&table, hints);
        (made, table)
    }

    fn keep(&mut self, name: &str, (made, table): (Value, Table), members: &[Link]) {
        let server = &self.server;
        let pages: Value = server.pages(&table).into_iter().map(facts).collect();
        let people = members.iter().chain([&table.host]).map(|link| (&link.token, server.get(link, "/people").ok()));
        let people: Value = people.collect();
        let due = people[&table.host.token]["schedule"]["due"].clone();
        if !pages[0]["result"].is_null() {
            Self::write(&format!("{name}.record.json"), server.get(&table.host, "/record").text);
        }
        self.tables[name] =
            json!({ "made": made, "pages": pages, "frames": frames(server, &table), "people": people, "due": due });
    }

    /// Keeps a table in play, and the file that the offline edition would save of it.
    fn keep_and_save(&mut self, name: &str, begun: (Value, Table)) {
        let id = begun.1.host.id.clone();
        self.keep(name, begun, &[]);
        let query = "SELECT json_object('format', format, 'in_progress', json('true'), 'scenario', text,
                         'options', json(options), 'setup', json(setup), 'steps',
                         json((SELECT '[' || group_concat(body, ',' ORDER BY number) || ']' FROM steps
                               WHERE table_number = tables.number)))
                     FROM tables JOIN scenarios ON hash = scenario WHERE id = ?";
        let saved: String = self.server.database().query_row(query, [id], |row| row.get(0)).unwrap();
        Self::write(&format!("{name}.saved.json"), saved);
    }

    fn battles(&mut self) {
        self.keep("chapter", self.begin(json!({ "scenario": "chapter-4" }), usize::MAX), &[]);
        let short = |scenario: &str, sequence: &str, combat: &str| json!({ "scenario": scenario, "settings": { "sequence": sequence, "combat": combat, "turn_limit": 6 } });
        self.keep("attic", self.begin(short("attic", "diced", "dice"), usize::MAX), &[]);
        self.keep("battle-of-signs", self.begin(short("nutcracker", "cards", "cut-parry-thrust"), 20), &[]);
        self.keep_and_save("forest", self.begin(short("forest", "phased", "dice"), 16));

        let (made, table) = self.begin(short("nutcracker", "classic", "dice"), 0);
        // Enough steps for a snapshot.
        for _ in 0..62 {
            self.server.act(table.seat("mice"), json!({ "type": "move", "figures": [2], "to": "e6" })).ok();
            self.server.act(table.seat("mice"), json!({ "type": "undo" })).ok();
        }
        self.server.follow_hints(&table, 10);
        self.keep("battle-in-play", (made, table), &[]);

        let seats = json!([{ "name": "mice", "computer": "quick" }]);
        let (made, table) = self.begin(json!({ "scenario": "chapter-6", "seats": seats }), 0);
        eventually("the child's turn", || self.server.hinted(&table));
        self.keep("chapter-against-the-computer", (made, table), &[]);
    }

    fn matrix_games(&mut self) {
        let of_two =
            |scenario: &str, settings: Value| json!({ "scenario": scenario, "players": 2, "settings": settings });
        let together = json!({ "turns": 3, "order": "together", "counter_arguments": "on", "secret_throw": "hidden" });
        self.keep("dresden", self.begin(of_two("dresden", together), usize::MAX), &[]);
        self.keep("sevra", self.begin(of_two("sevra", json!({ "turns": 2 })), usize::MAX), &[]);
        self.keep_and_save("river", self.begin(of_two("river", json!({ "turns": 2 })), 18));

        let mut request = of_two("strait", json!({ "turns": 2 }));
        request["real_dice"] = true.into();
        let (made, table) = self.begin(request, 0);
        while self.server.pages(&table).iter().all(|page| page["prompt"]["throw"].is_null()) {
            self.server.follow_hints(&table, 1);
        }
        self.keep("strait-real-dice", (made, table), &[]);

        // One pixel, padded until it is stored apart from its scenario.
        let pixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJgggAA";
        let picture = format!("data:image/png;base64,{pixel}{}", "A".repeat(256));
        let starter = text(&parlour(&["scenario", "new", "matrix"]).stdout);
        let settings = json!({ "turns": 2, "referee": "none", "adjudication": "poll" });
        let request =
            json!({ "text": format!("picture = '{picture}'\n{starter}"), "players": 3, "settings": settings });
        self.keep("picture-and-polls", self.begin(request, 9), &[]);
    }

    fn join(&self, made: &Value, name: &str, seat: Option<&str>) -> Link {
        Link::of(&self.server.submit("api/join", &json!({ "code": made["code"], "name": name, "seat": seat })).ok())
    }

    fn class(&mut self) {
        let request = json!({ "scenario": "sevra", "players": 2, "door": "open", "settings": { "turns": 3 } });
        let (made, table) = self.begin(request, 0);
        let mut members = Vec::from(
            [("Ann", "player1"), ("Zoë", "player1"), ("Cy", "player2")]
                .map(|(name, seat)| self.join(&made, name, Some(seat))),
        );
        let (server, host) = (&self.server, &table.host);
        server.post(host, "/admit", &json!({})).ok();
        server.follow_hints(&table, 16);
        server.post(&members[0], "/team/talk", &json!({ "text": "marzipan" })).ok();
        server
            .post(&members[1], "/team/draft", &json!({ "name": "text", "base": "", "text": "nougat", "key": "1" }))
            .ok();
        server.act(&members[2], json!({ "type": "say", "text": "humbug" })).ok();
        // This takes a snapshot too.
        server.post(host, "/hide", &json!({ "text": "humbug" })).ok();
        server.post(host, "/members/3", &json!({ "muted": true })).ok();
        server.post(host, "/controls", &json!({ "hold": true, "senders": "anyone" })).ok();
        server.act(&members[1], json!({ "type": "say", "text": "gingerbread" })).ok();
        server.post(host, "/door", &json!({ "door": "knock" })).ok();
        members.push(self.join(&made, "Late", None));
        self.keep("class", (made, table), &members);
    }

    fn game_by_post(&mut self) {
        let (made, table) = self.begin(json!({ "scenario": "dresden", "players": 2, "settings": { "turns": 3 } }), 14);
        let (server, seat) = (&self.server, table.seat("player1").clone());
        server.post(&table.host, "/schedule", &json!({ "seconds": 604_800, "times": [now() + 3650 * DAY] })).ok();
        server.post(&seat, "/standing", &json!({ "standing": "computer" })).ok();
        server.post(&seat, "/notices", &json!({})).ok();
        self.keep("by-post", (made, table), &[seat]);
    }
}

/// A page less what today's rules offer, which is advice and not something stored.
fn facts(page: Value) -> Value {
    match page {
        Value::Object(fields) => {
            let stored = fields.into_iter().filter(|(key, _)| !["offers", "may", "desk"].contains(&key.as_str()));
            stored.map(|(key, value)| (key, facts(value))).collect()
        }
        Value::Array(items) => items.into_iter().map(facts).collect(),
        plain => plain,
    }
}
