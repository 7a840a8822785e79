//! A view that is kept up by patches is the whole view, whatever happens and however many versions are skipped.

use parlour_core::{
    Knowledge, PlayerRng,
    table::{AnyTable, Seen, Table, Viewer},
    testing::{apply_patch, begun, seeded},
};
use parlour_matrix::v2::{Matrix, wire::View};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    random::{mixes, own_procedure, seeds},
    rig::*,
    wild::Wild,
};

struct Connection {
    viewer: Viewer,
    seen: Seen,
    view: Value,
}

impl Connection {
    fn to(viewer: Viewer) -> Self {
        Self { viewer, seen: Seen::patching(), view: Value::Null }
    }

    /// Takes its next page, and gives that page's size if it was a patch.
    fn catch_up(&mut self, table: &Table<Matrix>) -> Option<usize> {
        let sent = table.update(self.viewer, &mut self.seen)?;
        let mut page: Value = serde_json::from_str(&sent).expect("a page");
        let Some(patch) = page.get("patch") else {
            self.view = page["view"].take();
            return None;
        };
        apply_patch(&mut self.view, patch);
        Some(sent.len())
    }

    fn check(&self, table: &Table<Matrix>, after: &Value) {
        let whole: Value = serde_json::from_str(&table.page(self.viewer)).expect("a page");
        for (name, field) in whole["view"].as_object().expect("a view") {
            let patched = &self.view[name];
            let pairs = field.as_array().into_iter().flatten().zip(patched.as_array().into_iter().flatten());
            let (wanted, got) = pairs.into_iter().find(|(a, b)| a != b).unwrap_or((field, patched));
            assert!(wanted == got, "{:?} after {after}: {name} has\n{got}\nand not\n{wanted}", self.viewer);
        }
    }
}

/// A change by the referee to something that old arguments and cards speak of. It may be refused.
fn meddling(view: &View, rng: &mut PlayerRng) -> Value {
    let characters: Vec<&String> = view.characters.iter().map(|it| &it.card.id).collect();
    let treasures: Vec<&String> = view.treasures.iter().map(|it| &it.card.id).collect();
    let places: Vec<&String> = view.places.iter().map(|it| &it.card.id).collect();
    let charges: Vec<&String> = view.crimes.iter().chain(&view.evidence).map(|it| &it.id).collect();
    let card = [&characters, &treasures, &places, &charges][rng.random_range(0..4)].choose(rng);
    let (character, treasure, name) =
        (characters.choose(rng), treasures.choose(rng), format!("No. {}", rng.random::<u8>()));
    let edit = match rng.random_range(0..7) {
        0 => json!({ "type": "describe", "card": card, "name": name, "description": "" }),
        1 => json!({ "type": "remove", "card": card, "removed": rng.random_bool(0.7) }),
        2 => json!({ "type": "knows", "character": character, "treasure": treasure, "knows": rng.random_bool(0.7) }),
        3 => json!({ "type": "access", "character": character, "treasure": treasure, "granted": true }),
        4 => json!({ "type": "put", "card": character, "at": places.choose(rng) }),
        5 => json!({ "type": "rename", "faction": view.factions.choose(rng).map(|it| &it.id), "name": name }),
        _ => json!({ "type": "effect", "effect": { "type": "evidence", "against": character, "text": name } }),
    };
    json!({ "type": "change", "edits": [edit], "to": rng.random_bool(0.4).then_some([1]) })
}

/// One action by a seat that is asked, unless the game is over.
fn play(table: &mut Table<Matrix>, wild: bool, rng: &mut PlayerRng) -> Option<Value> {
    let seats = 0..table.info(Viewer::Public).seats.len();
    let seat = *seats.filter(|&seat| table.prompt(seat).is_some()).collect::<Vec<_>>().choose(rng)?;
    if wild && rng.random_ratio(1, 8) {
        let action = meddling(&table.knowledge(Viewer::Seat(0)).view(), rng);
        if table.play(0, &action).is_ok() {
            return Some(action);
        }
    }
    let knowledge = table.knowledge(Viewer::Seat(seat));
    let action = match wild && rng.random_bool(0.6) {
        true => json!(Wild::new(knowledge, rng).action()),
        false => json!(knowledge.advise(None, rng)?.action),
    };
    assert!(table.play(seat, &action).is_ok() || wild, "{action}");
    Some(action)
}

#[test]
fn a_patched_view_is_the_whole_view() {
    let (mixes, mut patches) = (mixes(), 0);
    for seed in seeds(4) {
        let (text, mut settings) = match seed % 4 {
            0 => (DRESDEN.to_owned(), json!({})),
            1 => (DRESDEN.to_owned(), mixes[(seed as usize * 5) % mixes.len()].clone()),
            _ => own_procedure(seed),
        };
        settings["turns"] = json!(if seed < 4 { 3 } else { 6 });
        println!("seed {seed}: {settings}");
        let mut table = begun(&scenario(&text, settings, &["Ann", "Bo", "Cy"]), seeded(seed));
        let rng = &mut PlayerRng::seed_from_u64(seed);
        let viewers = [Viewer::Seat(0), Viewer::Seat(1), Viewer::Seat(1), Viewer::Seat(2), Viewer::Public];
        let mut connections = viewers.map(Connection::to);
        for _ in 0..if seed < 4 { 70 } else { 400 } {
            let Some(action) = play(&mut table, true, rng) else { break };
            for (connection, keen) in connections.iter_mut().zip([0.4, 0.5, 0.1, 0.1, 0.1]) {
                if rng.random_bool(keen) {
                    patches += usize::from(connection.catch_up(&table).is_some());
                    connection.check(&table, &action);
                }
            }
        }
    }
    assert!(patches > 100, "{patches}");
}

#[test]
fn a_seats_connections_are_sent_the_same_small_patches_early_and_late() {
    let mut table = begun(&scenario(STRIKE, json!({ "turns": 40 }), &["Ann", "Bo"]), seeded(1));
    let (mut connections, mut sizes) = ([Viewer::Seat(1); 2].map(Connection::to), Vec::new());
    let rng = &mut PlayerRng::seed_from_u64(1);
    while play(&mut table, false, rng).is_some() {
        let [one, other] = connections.each_mut().map(|connection| connection.catch_up(&table));
        assert_eq!(one, other);
        sizes.extend(one);
    }
    let tenth = sizes.len() / 10;
    let [early, late] = [&sizes[..tenth], &sizes[sizes.len() - tenth..]].map(|it| it.iter().sum::<usize>() / tenth);
    assert!(2 * late < 3 * early && late < 4000, "{early} bytes at first, and {late} in the end");
}
