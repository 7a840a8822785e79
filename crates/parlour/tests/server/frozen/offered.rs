//! All that a release offered to programs must still be offered: routes, fields, messages, flags and exit codes.
//!
//! A listing maps a path to a fact. A path that begins `takes` is for something sent to Parlour, and one that begins
//! `gives` for something sent back. Their facts are types, such as `required null|string`. Other facts never change.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{FROZEN, files, read, thawed};
use crate::support::*;

type Listing = BTreeMap<String, String>;

#[test]
fn all_that_each_release_offered_is_still_offered() {
    let now = listing();
    for file in files("offered.json") {
        let broken = breaks(&serde_json::from_value(read(&file)).unwrap(), &now);
        assert!(broken.is_empty(), "{}:\n{}", file.display(), broken.join("\n"));
    }
}

#[test]
fn a_release_may_add_but_not_take_away_retype_or_ask_for_more() {
    let of = |way: &str, fields: Value, required: Value| {
        let mut lister = Lister::default();
        lister.schema(way, "T", &json!({ "type": "object", "properties": fields, "required": required }), &json!({}));
        lister.facts
    };
    let (text, either) = (json!({ "type": "string" }), json!({ "type": ["string", "null"] }));
    let changes = [
        (json!({ "a": text, "b": either, "c": text }), json!(["a"]), [0, 0]),
        (json!({ "a": text }), json!(["a"]), [1, 1]),
        (json!({ "a": { "type": "integer" }, "b": either }), json!(["a"]), [1, 1]),
        (json!({ "a": text, "b": either, "c": text }), json!(["a", "b", "c"]), [2, 0]),
        (json!({ "a": text, "b": text }), json!(["a"]), [1, 0]),
        (json!({ "a": either, "b": either }), json!(["a"]), [0, 1]),
        (json!({ "a": text, "b": either }), json!([]), [0, 1]),
    ];
    for (fields, required, wanted) in changes {
        let found = ["takes", "gives"].map(|way| {
            let then = of(way, json!({ "a": text, "b": either }), json!(["a"]));
            breaks(&then, &of(way, fields.clone(), required.clone())).len()
        });
        assert_eq!(found, wanted, "{fields} {required}");
    }
}

/// What a program written for `then` would miss `now`.
fn breaks(then: &Listing, now: &Listing) -> Vec<String> {
    let is_required = |fact: &str| fact.starts_with("required ");
    // Whether all that one side may send is understood by the other.
    let fits = |sent: &str, read: &str| {
        let types = |fact: &str| fact.trim_start_matches("required ").split('|').map(str::to_owned).collect();
        let [sent_types, read_types]: [BTreeSet<String>; 2] = [types(sent), types(read)];
        (is_required(sent) || !is_required(read)) && (read_types.contains("any") || sent_types.is_subset(&read_types))
    };
    let changed = then.iter().filter_map(|(path, then)| {
        // A type that goes both ways is described as it may be sent, which does not say what always comes back.
        let both_ways = now.contains_key(&path.replacen("gives", "takes", 1));
        let Some(now) = now.get(path) else { return Some(format!("{path} is gone")) };
        let kept = match path.split(' ').next() {
            Some("takes") => fits(then, now),
            Some("gives") if both_ways => fits(now, then.trim_start_matches("required ")),
            Some("gives") => fits(now, then),
            _ => then == now,
        };
        (!kept).then(|| format!("{path} was {then}, and is {now}"))
    });
    let demanded = now.iter().filter(|&(path, fact)| {
        let is_in_old = path.rsplit_once('/').is_some_and(|(holder, _)| then.contains_key(holder));
        path.starts_with("takes") && is_required(fact) && is_in_old && !then.contains_key(path)
    });
    changed.chain(demanded.map(|(path, _)| format!("{path} is new, and required"))).collect()
}

/// What the binary offers.
pub fn listing() -> Listing {
    let (mut lister, server) = (Lister::default(), Server::unseeded());
    lister.routes(&server.fetch("api/openapi.json").ok());
    lister.scenarios(&server);
    lister.conversation(&server);
    lister.command(&[]);
    lister.runs();
    lister.facts
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn word(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// What stands in `text` between `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: char) -> Option<&'a str> {
    text.split_once(start)?.1.split(end).next()
}

#[derive(Default)]
struct Lister {
    facts: Listing,
    /// In a file's schema, whose types' names nobody sees and which are listed in place: those that are being listed.
    unnamed: Option<Vec<String>>,
}

impl Lister {
    fn note(&mut self, path: String, fact: impl ToString) {
        self.facts.insert(path, fact.to_string());
    }

    /// Lists a JSON Schema, and those of the `named` ones that it mentions.
    fn schema(&mut self, way: &str, path: &str, schema: &Value, named: &Value) {
        self.field(way, path, false, schema, named);
    }

    fn field(&mut self, way: &str, path: &str, required: bool, schema: &Value, named: &Value) {
        self.note(format!("{way} {path}"), "");
        let types = Vec::from_iter(self.types(way, path, schema, named)).join("|");
        self.note(format!("{way} {path}"), if required { format!("required {types}") } else { types });
    }

    /// The types that a value may have. Its fields, items, variants and keywords are listed under its path.
    fn types(&mut self, way: &str, path: &str, schema: &Value, named: &Value) -> BTreeSet<String> {
        let mut types: BTreeSet<String> =
            items(&schema["type"]).chain([&schema["type"]]).filter_map(Value::as_str).map(str::to_owned).collect();
        if let Some(name) = schema["$ref"].as_str().and_then(|pointer| pointer.rsplit('/').next()) {
            match &mut self.unnamed {
                Some(open) if !open.iter().any(|it| it == name) => {
                    open.push(name.to_owned());
                    types.extend(self.types(way, path, &named[name], named));
                    self.unnamed.as_mut().and_then(Vec::pop);
                }
                Some(_) => {}
                None => {
                    if !self.facts.contains_key(&format!("{way} {name}")) {
                        self.schema(way, name, &named[name], named);
                    }
                    types.insert(name.to_owned());
                }
            }
        }
        for keyword in items(&schema["enum"]).chain(schema.get("const")) {
            self.note(format!("{way} {path}={}", word(keyword)), "");
        }
        let required = |schema: &Value| items(&schema["required"]).map(word).collect::<Vec<_>>();
        for (name, field) in entries(&schema["properties"])
            .filter(|(name, _)| !path.contains(&format!("({name}=")) || !path.ends_with(')'))
        {
            self.field(way, &format!("{path}/{name}"), required(schema).contains(name), field, named);
        }
        let each = ["items", "additionalProperties"].into_iter().map(|key| &schema[key]).filter(|it| it.is_object());
        each.for_each(|item| self.schema(way, &format!("{path}/*"), item, named));
        items(&schema["prefixItems"])
            .zip(0..)
            .for_each(|(item, n)| self.schema(way, &format!("{path}/{n}"), item, named));
        for choice in ["oneOf", "anyOf", "allOf"].into_iter().flat_map(|key| items(&schema[key])) {
            if choice["properties"].is_object() {
                let tag = entries(&choice["properties"])
                    .find_map(|(name, it)| Some(format!("{name}={}", word(it.get("const")?))));
                self.schema(way, &format!("{path}({})", tag.unwrap_or(required(choice).join(","))), choice, named);
                types.insert("object".to_owned());
            } else {
                types.extend(self.types(way, path, choice, named));
            }
        }
        if types.is_empty() { ["any".to_owned()].into() } else { types }
    }

    /// Lists a value that was given, to some depth. A null shows no type.
    fn sample(&mut self, path: &str, value: &Value, depth: usize) {
        let kind = match value {
            Value::Null => return,
            Value::Bool(_) => "boolean",
            Value::Number(_) => "number",
            Value::String(_) => "string",
            Value::Array(_) => "array",
            Value::Object(_) => "object",
        };
        self.note(format!("gives {path}"), kind);
        items(value).take(1).for_each(|item| self.sample(&format!("{path}/*"), item, depth));
        let fields = entries(value).filter(|_| depth > 0);
        fields.for_each(|(name, field)| self.sample(&format!("{path}/{name}"), field, depth - 1));
    }

    fn routes(&mut self, api: &Value) {
        let named = &api["components"]["schemas"];
        for (path, methods) in entries(&api["paths"]) {
            for (method, operation) in entries(methods) {
                let route = format!("{} {path}", method.to_uppercase());
                self.note(
                    format!("route {route}"),
                    format!("{} {}", word(&operation["operationId"]), operation["security"]),
                );
                self.note(format!("takes {route}"), "");
                for it in items(&operation["parameters"]).filter(|it| it["in"] != "path") {
                    self.field(
                        "takes",
                        &format!("{route}/?{}", word(&it["name"])),
                        it["required"] == true,
                        &it["schema"],
                        named,
                    );
                }
                for (media, body) in entries(&operation["requestBody"]["content"]) {
                    let media = media.replace('/', "-");
                    self.field("takes", &format!("{route}/{media}"), true, &body["schema"], named);
                }
                for (status, response) in entries(&operation["responses"]) {
                    for (media, body) in entries(&response["content"]) {
                        self.schema("gives", &format!("{route} {status} {media}"), &body["schema"], named);
                    }
                }
            }
        }
        for (name, scheme) in entries(&api["components"]["securitySchemes"]) {
            self.note(format!("credential {name}"), word(scheme.get("name").unwrap_or(&scheme["scheme"])));
        }
    }

    /// The built-in scenarios' names, settings, levels and roles, and the keys of their games' files.
    fn scenarios(&mut self, server: &Server) {
        let mut games = BTreeSet::new();
        for scenario in items(&server.fetch("api/scenarios").ok()) {
            let (name, game) = (word(&scenario["name"]), word(&scenario["game"]));
            self.note(format!("scenario {name}"), &game);
            items(&scenario["roles"]).for_each(|role| self.note(format!("role {game}/{}", word(&role["id"])), ""));
            for level in items(&scenario["about"]["levels"]) {
                self.note(format!("level {game}/{}", word(&level["value"])), "");
            }
            for setting in items(&scenario["settings"]) {
                let path = format!("setting {game}/{}", word(&setting["name"]));
                items(&setting["choices"]).for_each(|it| self.note(format!("{path}={}", word(&it["value"])), ""));
                self.note(path, "");
            }
            games.insert(game);
        }
        for game in games {
            let schema: Value = serde_json::from_slice(&parlour(&["scenario", "schema", &game]).stdout).unwrap();
            self.unnamed = Some(Vec::new());
            self.schema("takes", &format!("{game} file"), &schema, &schema["$defs"]);
        }
    }

    /// What the description of the routes leaves out: a socket's messages, and the status of each kind of failure.
    fn conversation(&mut self, server: &Server) {
        let table = server.battle();
        let mice = table.seat("mice");
        let hello = json!({ "token": mice.token, "device": "tablet", "abridged": true });
        let mut socket = server.socket_saying(mice, &hello);
        let first = socket.next();
        self.sample("socket's first page", &first, 1);
        let request =
            |key: &str, action: Value| json!({ "prompt": first["prompt"]["id"], "key": key, "action": action });
        let moves = ["a1", "e6", "e6"].into_iter().zip(["illegal", "legal", "late"]);
        for (to, key) in moves {
            socket.send(&request(key, json!({ "type": "move", "figures": [2], "to": to })));
            let messages = socket.drain();
            self.note(format!("kind of refusal on a socket, {key} move"), &messages.last().unwrap()["kind"]);
            for (message, n) in messages.iter().zip(1..) {
                self.sample(&format!("socket's message {n}, {key} move"), message, 1);
            }
        }
        let public = server.socket_saying(&table.watch, &json!({ "token": table.watch.token, "as": "public" })).next();
        self.sample("socket's page through other eyes", &public, 1);

        let (stranger, nowhere) = (Link { token: "0".into(), ..mice.clone() }, Link { id: "0".into(), ..mice.clone() });
        for (name, link) in [("bad token", &stranger), ("no table", &nowhere)] {
            self.note(format!("close code, {name}"), server.socket(link).close_code());
        }
        let failures = [
            ("bad token", server.get(&stranger, "")),
            ("no table", server.get(&nowhere, "")),
            ("another's eyes", server.get(mice, "?as=0")),
            ("not asked", server.get(table.seat("toys"), "/hint")),
            ("early record", server.get(mice, "/record")),
            ("unknown field", server.create(&json!({ "scenery": 1 }))),
            ("illegal move", server.act(mice, json!({ "type": "move", "figures": [3], "to": "a1" }))),
            ("home page", server.fetch("")),
        ];
        for (name, reply) in failures {
            self.note(format!("status, {name}"), format!("{} {}", reply.status, word(&reply.json["kind"])));
        }
    }

    /// A command's arguments, flags and variables, and those of the commands within it, from its help.
    fn command(&mut self, words: &[&str]) {
        let (help, name) =
            (text(&parlour(&[words, &["-h"]].concat()).stdout), [&["parlour"], words].concat().join(" "));
        let usage = between(&help, "Usage: ", '\n').unwrap();
        self.note(format!("takes {name}"), "");
        let variables =
            help.split(|c: char| !c.is_ascii_uppercase() && c != '_').filter(|it| it.starts_with("PARLOUR_"));
        variables.for_each(|variable| self.note(format!("variable {variable}"), ""));
        for (heading, lines) in help.split("\n\n").filter_map(|section| section.split_once(":\n")) {
            // A long line goes on below, further in.
            let lines = lines.replace("\n        ", " ");
            for (line, n) in lines.lines().map(str::trim).zip(1..) {
                let form = line.split("  ").next().unwrap();
                let flags: Vec<_> =
                    form.split([' ', ',']).filter(|it| it.starts_with('-')).map(str::to_owned).collect();
                let (names, required) = match heading {
                    "Commands" if form != "help" => {
                        self.command(&[words, &[form]].concat());
                        continue;
                    }
                    "Arguments" => (vec![n.to_string()], form.starts_with('<')),
                    _ if line.starts_with('-') => {
                        (flags.clone(), usage.split(' ').any(|it| flags.iter().any(|flag| flag == it)))
                    }
                    _ => continue,
                };
                let choices = between(line, "[possible values: ", ']').unwrap_or("any").replace(", ", "|");
                for path in names.iter().map(|it| format!("{name}/{it}")) {
                    self.note(format!("takes {path}"), format!("{}{choices}", if required { "required " } else { "" }));
                    self.note(format!("form {path}"), if form.contains(['<', '[']) { "value" } else { "switch" });
                    let usual = between(line, "[default: ", ']').filter(|it| it.parse::<u64>().is_ok());
                    usual.into_iter().for_each(|usual| self.note(format!("default {path}"), usual));
                }
            }
        }
    }

    /// The exit codes and output of commands that scripts run, on the first release's files.
    fn runs(&mut self) {
        let first = std::path::Path::new(FROZEN).join("1");
        let folder = thawed(&first.join("parlour.db"));
        let id = word(&read(&first.join("tables.json"))["battle"]["made"]["id"]);
        let runs = [
            "scenario list --json",
            "scenario check 1/dresden.toml --json",
            "scenario check 1/battle.record.json --json",
            "scenario check 1/battle.record.json",
            "scenario show nowhere",
            "sim 1/nutcracker.toml --games 2 --json",
            "sim 1/nutcracker.toml --games 2 --set turn_limit=1 --sweep cannon_range=1,2 --json",
            "sim 1/nutcracker.toml --games 2 --set turn_limit=1 --csv",
            "sim 1/dresden.toml --games 2 --players 2 --set turns=1 --json",
            "odds melee --defender soldier --attackers 2 --json",
            "odds cannon --mice 4 --json",
            "odds duel --json",
            "odds argument --json",
            "odds argument --rating strong --against weak --json",
            "verify 1/battle.record.json --json",
            "verify 1/battle.record.json --commitment 00",
            "replay 1/battle.record.json --as nobody",
            "tables --data DATA --json",
            "tables --data DATA --reissue ID --json",
            "tables --data DATA --reissue ID",
            "--no-such-flag",
        ];
        for run in runs {
            let fill = |word: &str| match word {
                "DATA" => folder.path().join("data").to_str().unwrap().to_owned(),
                "ID" => id.clone(),
                _ => word.replacen("1/", &format!("{FROZEN}/1/"), 1),
            };
            let words: Vec<String> = run.split(' ').map(fill).collect();
            let ran = parlour(&words.iter().map(String::as_str).collect::<Vec<_>>());
            let printed = text(&ran.stdout);
            self.note(format!("exit code, {run}"), ran.status.code().unwrap());
            if run.ends_with("--json") {
                // The whole of a study's report is among the routes' types.
                let depth = if run.starts_with("sim") { 1 } else { 3 };
                self.sample(run, &serde_json::from_str(&printed).unwrap(), depth);
            } else if run.ends_with("--csv") {
                printed
                    .lines()
                    .take(1)
                    .flat_map(|line| line.split(','))
                    .for_each(|it| self.note(format!("column {it}"), ""));
            } else if let Some((link, _token)) = printed.split_once(&id) {
                self.note("host's link".to_owned(), link);
            }
        }
    }
}
