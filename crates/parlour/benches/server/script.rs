//! Whole battles, worked out before the clock starts. The benchmark owns the server's database, so it reads each
//! table's seed and plays `quick` against `quick` on a copy; the server then spends nothing on hints.

use std::sync::Arc;

use parlour_core::{
    Game,
    scenario::{self, Options, Scenario},
    table::{AnyTable, Request, Viewer},
    testing::begun,
};
use parlour_nutcracker::v2::Battle;
use serde_json::{Value, json};

use crate::support::{Server, Table};

pub struct Script {
    pub table: Table,
    pub moves: Vec<Move>,
}

pub struct Move {
    pub seat: usize,
    pub request: String,
    /// Whether the opponent is pushed a page.
    pub shown: bool,
}

pub struct Playwright {
    scenario: Arc<Scenario<Battle>>,
    database: rusqlite::Connection,
    /// Whether a go is sent as `quick`'s one plan, or as the separate actions in it.
    whole_goes: bool,
}

impl Playwright {
    pub fn new(server: &Server, whole_goes: bool) -> Self {
        let scenario = scenario::load(Battle::SCENARIOS[0].1, &Options::default()).unwrap();
        Self { scenario, database: server.database(), whole_goes }
    }

    pub fn script(&self, server: &Server) -> Script {
        let table = server.battle();
        let sql = "SELECT setup FROM tables WHERE id = ?";
        let setup: String = self.database.query_row(sql, [&table.host.id], |row| row.get(0)).unwrap();
        let mut copy = begun(&self.scenario, serde_json::from_str(&setup).unwrap());
        let mut moves = Vec::new();
        while let Some((seat, thought)) = (0..2).find_map(|seat| Some((seat, copy.thought(seat)?))) {
            let advised: Value = serde_json::from_str((thought.think)().unwrap().action.get()).unwrap();
            let parts = advised["actions"].as_array().filter(|_| !self.whole_goes).cloned();
            for action in parts.unwrap_or(vec![advised]) {
                let Some(prompt) = copy.prompt(seat) else { break };
                let key = moves.len().to_string();
                let request = json!({ "prompt": prompt.id, "key": key, "action": action }).to_string();
                let (opponent, parsed) = (Viewer::Seat(1 - seat), serde_json::from_str::<Request>(&request).unwrap());
                let before = copy.version(opponent);
                copy.act(seat, &parsed, 0).unwrap();
                moves.push(Move { seat, request, shown: copy.version(opponent) != before });
            }
        }
        Script { table, moves }
    }
}
