//! Whole games, worked out before the clock starts. The benchmark owns the server's database, so it reads each
//! table's seed and has `quick` play every seat of a copy; the server then spends nothing on hints.

use std::{iter, sync::Arc};

use parlour_core::{
    scenario::AnyScenario,
    table::{Request, SeatPlan, Setup, Viewer},
};
use parlour_host::registry;
use serde_json::{Value, json};

use crate::support::{Link, Server, Table};

/// The devices of a class: a referee, a television and the pupils.
const CLASS: usize = 40;

pub struct Script {
    /// The first for each seat sends its actions.
    pub devices: Vec<(Link, Viewer)>,
    pub moves: Vec<Move>,
}

pub struct Move {
    pub seat: usize,
    pub request: String,
    /// Who is pushed a page.
    pub shown: Vec<Viewer>,
}

/// What is played at each table.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    /// The usual battle, move by move as a page sends it.
    Battle,
    /// The same, with each go sent as one action.
    BattleByGoes,
    /// Dresden, in six teams.
    Class,
}

pub struct Playwright {
    occasion: Occasion,
    database: rusqlite::Connection,
    scenario: Option<Arc<dyn AnyScenario>>,
}

impl Playwright {
    pub fn new(server: &Server, occasion: Occasion) -> Self {
        Self { occasion, database: server.database(), scenario: None }
    }

    pub fn script(&mut self, server: &Server) -> Script {
        let asked = match self.occasion {
            Occasion::Class => json!({ "scenario": "dresden", "players": 6, "door": "open" }),
            _ => json!({ "scenario": "nutcracker" }),
        };
        let made = server.create(&asked).ok();
        let table = Table::from(&made);
        let sql = "SELECT options, setup FROM tables WHERE id = ?";
        let (options, setup): (String, String) =
            self.database.query_row(sql, [&table.host.id], |row| row.try_into()).unwrap();
        let scenario = self.scenario.get_or_insert_with(|| {
            let file = server.send("GET", &format!("api/scenarios/{}", asked["scenario"].as_str().unwrap()), &[], b"");
            registry::load(&file.text, &serde_json::from_str(&options).unwrap()).unwrap()
        });
        let computer = |name: &String| SeatPlan { name: name.clone(), roles: None, computer: Some("quick".into()) };
        let seats = table.seats.iter().map(|(name, _)| computer(name)).collect();
        let mut copy = Arc::clone(scenario).table(Setup { seats, ..serde_json::from_str(&setup).unwrap() }).unwrap();
        copy.begin(None, 0).unwrap();

        let viewers: Vec<_> = (0..table.seats.len()).map(Viewer::Seat).chain([Viewer::Public]).collect();
        let mut moves = Vec::new();
        while let Some(&seat) = copy.computers_asked().first() {
            let advice = (copy.thought(seat).unwrap().think)().unwrap();
            let advised: Value = serde_json::from_str(advice.action.get()).unwrap();
            let parts = advised["actions"].as_array().filter(|_| self.occasion == Occasion::Battle).cloned();
            for (n, action) in parts.unwrap_or(vec![advised]).into_iter().enumerate() {
                let prompt = copy.prompt(seat).map(|prompt| prompt.id);
                if n > 0 && prompt.is_none() {
                    break;
                }
                let request = json!({ "prompt": prompt, "key": moves.len().to_string(), "action": action }).to_string();
                let before: Vec<_> = viewers.iter().map(|&viewer| (viewer, copy.version(viewer))).collect();
                copy.act(seat, &serde_json::from_str::<Request>(&request).unwrap(), 0).unwrap();
                let shown = before.into_iter().filter(|&(viewer, version)| copy.version(viewer) != version);
                moves.push(Move { seat, request, shown: shown.map(|(viewer, _)| viewer).collect() });
            }
        }
        assert!(copy.outcome().is_some());
        let devices = match made["code"].as_str() {
            Some(code) => class(server, &table, code),
            None => table.seats.into_iter().map(|(_, link)| link).zip(viewers).collect(),
        };
        Script { devices, moves }
    }
}

/// Brings in a television and the pupils by the table's code.
fn class(server: &Server, table: &Table, code: &str) -> Vec<(Link, Viewer)> {
    let enter = |route: &str, body: Value| {
        let token = server.send("POST", route, &[], body.to_string().as_bytes()).ok()["token"].as_str().unwrap().into();
        Link { id: table.host.id.clone(), token }
    };
    let television = (enter("api/screens", json!({ "code": code })), Viewer::Public);
    let pupils = (1..table.seats.len()).cycle().enumerate().map(|(n, seat)| {
        (enter("api/join", json!({ "code": code, "name": format!("Pupil {n}"), "seat": seat })), Viewer::Seat(seat))
    });
    let referee = iter::once((table.seats[0].1.clone(), Viewer::Seat(0)));
    let devices = referee.chain([television]).chain(pupils).take(CLASS).collect();
    server.post(&table.host, "/admit", &json!({})).ok();
    devices
}
