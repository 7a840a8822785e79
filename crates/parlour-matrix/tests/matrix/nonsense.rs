//! Whatever any seat sends, at any time, is played or refused: nothing panics, and the game can go on.

use parlour_core::{
    Knowledge, PlayerRng,
    table::{AnyTable, Viewer},
    testing::{begun, seeded},
};
use parlour_matrix::v2::wire::View;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    random::{mixes, seeds},
    rig::{DRESDEN, PROCEDURE, STRIKE, scenario, with_procedure},
    wild::Wild,
};

/// One of every action, effect and edit. Each `$word` is filled in at random, and any field may be left out.
const SHAPES: &str = r#"{
"action": [
  {"type": "pick", "character": "$card", "side": "$camp"}, {"type": "ready"}, {"type": "pass"},
  {"type": "move", "character": "$character", "to": "$place", "near": "$card", "spot": "$text", "manner": "$manner"},
  {"type": "ask_leave", "character": "$character", "place": "$place", "text": "$text"},
  {"type": "argue", "text": "$text", "secret": "$flag", "effects": "$effects", "disclose": true},
  {"type": "argue", "text": "$text", "secret": "$flag", "cites": ["$number"], "under": "$card", "reasons": "$texts"},
  {"type": "answer", "argument": "$argument", "pros": "$texts", "cons": "$texts", "counter": "$case"},
  {"type": "vote", "percent": "$who", "argument": "$argument"}, {"type": "throw", "argument": "$argument"},
  {"type": "reveal", "secret": "$number", "to": "$whos"},
  {"type": "say", "text": "$text", "to": "$whos", "character": "$card"},
  {"type": "begin"}, {"type": "deal_sides"}, {"type": "take_back"}, {"type": "take_back"}, {"type": "next_turn"},
  {"type": "rate", "argument": "$argument", "rating": "$rating", "on_clash": "override", "conflict": "$partys"},
  {"type": "rate", "accept": ["$number"], "pros": "$texts", "cons": "$texts", "note": "$text"},
  {"type": "send_back", "argument": "$argument", "note": "$text"},
  {"type": "amend", "argument": "$argument", "effects": "$effects", "waive": "$flag"},
  {"type": "call", "player": "$who", "case": "$case", "rating": "$rating"},
  {"type": "for", "player": "$who", "action": "$action"},
  {"type": "rank", "argument": "$argument", "parties": "$partys"}, {"type": "close_conflict", "argument": "$argument"},
  {"type": "leave", "character": "$character", "place": "$place", "grant": "$flag"},
  {"type": "narrate", "text": "$text"}, {"type": "whisper", "to": "$whos", "text": "$text"},
  {"type": "change", "edits": "$edits", "to": "$whos"}, {"type": "change", "edits": ["$edit"]},
  {"type": "change", "edits": ["$edit"], "to": ["$who"]},
  {"type": "strike", "fact": "$number"}, {"type": "waive", "rule": "$rule", "waived": "$flag"},
  {"type": "skip", "player": "$who"}, {"type": "away", "player": "$who", "away": "$flag"},
  {"type": "add_player", "name": "$text"}, {"type": "set_turns", "turns": "$number"},
  {"type": "parley", "with": "$who", "terms": "$term", "stance": "$stance", "text": "$text", "why": "$text"},
  {"type": "foretell", "ruling": {"rating": "$rating"}, "narrations": {"success": "$text"}, "colour": "$flag"},
  {"type": "allow", "argument": "$argument"},
  {"type": "outcome", "argument": "$argument", "text": "$text", "effects": "$effects"},
  {"type": "join", "player": "$who"}, {"type": "spend", "argument": "$argument"}, {"type": "throw_all"},
  {"type": "adjust", "argument": "$argument", "stages": "$who", "partners": "$whos", "saves": "$whos"},
  {"type": "release", "inject": "$number"}, {"type": "roll", "dice": "$dice", "text": "$text", "to": "$whos"},
  {"type": "room", "players": "$whos"},
  {"type": "hear", "player": "$who", "faction": "$camp", "case": "$case", "test": {"type": "rated", "rating": "$rating"}},
  {"type": "report", "text": "$text", "private": [{"to": "$whos", "text": "$text"}], "show": ["$number"]},
  {"type": "verdict", "met": ["$camp"], "winners": ["$camp"], "text": "$text"}
],
"effect": [
  {"type": "move", "character": "$character", "to": "$place"}, {"type": "recruit", "character": "$character"},
  {"type": "steal", "thief": "$character", "treasure": "$treasure", "copy": "$flag"},
  {"type": "hand_over", "treasure": "$treasure", "to": "$card"},
  {"type": "grant_access", "character": "$character", "treasure": "$treasure"},
  {"type": "crime", "text": "$text"}, {"type": "evidence", "against": "$character", "text": "$text"},
  {"type": "arrest", "officer": "$character", "suspect": "$character"}, {"type": "release", "character": "$character"},
  {"type": "reveal", "secret": "$number", "to": "$whos"}, {"type": "admit", "character": "$card", "place": "$place"},
  {"type": "change_side", "side": "$camp", "player": "$who"}, {"type": "remove", "character": "$character"},
  {"type": "add_character", "name": "$text", "description": "$text", "place": "$place", "mine": "$flag"},
  {"type": "add_place", "name": "$text", "inside": "$place"},
  {"type": "add_treasure", "name": "$text", "nature": "$nature", "at": "$card"},
  {"type": "track", "track": "$track", "by": "$signed"}
],
"edit": [
  {"type": "put", "card": "$card", "at": "$card"}, {"type": "control", "character": "$character", "player": "$who"},
  {"type": "knows", "character": "$character", "treasure": "$treasure", "knows": "$flag"},
  {"type": "captor", "character": "$character", "captor": "$character"},
  {"type": "admit", "character": "$character", "place": "$place", "admitted": "$flag"},
  {"type": "access", "character": "$character", "treasure": "$treasure", "granted": "$flag"},
  {"type": "authority", "character": "$character", "authority": "$flag"},
  {"type": "remove", "card": "$card", "removed": "$flag"},
  {"type": "describe", "card": "$card", "name": "$text", "description": "$text"},
  {"type": "side", "player": "$who", "side": "$camp"}, {"type": "track", "track": "$track", "value": "$signed"},
  {"type": "bonus", "player": "$who", "by": "$signed"}, {"type": "rename", "faction": "$camp", "name": "$text"},
  {"type": "effect", "effect": "$effect"}, {"type": "effect", "effect": "$effect"}
],
"case": [{"text": "$text", "secret": "$flag", "effects": "$effects", "disclose": true}],
"party": [{"character": "$character"}, {"player": "$who"}, {"character": "$card", "player": "$who"}],
"card": ["$character", "$place", "$treasure", "crime", "evidence", "$text"],
"text": ["Lo", "Lo", "The", "The ", "Secret 1", "A ß", "ﬁn", "~", "", " ", "\u0000", "<b>\n“", "李"],
"who": [0, 1, 1, 2, 2, 3, 4, 13, 255], "number": [0, 1, 2, 3, 4, 5, 4294967295],
"signed": [0, 1, -1, 2147483647, -2147483648], "flag": [true, false],
"camp": ["prussia", "saxony", "the-mill", "score-1", ""], "track": ["wages", "Unrest", ""],
"rating": ["very_strong", "stupid"], "rule": ["M3", "M7", "M8"], "nature": ["thing", "knowledge"],
"dice": ["1d20", "none", "0d0", "$text"],
"manner": ["unseen", "stand_in", "openly"],
"term": ["alliance", "trade", "stand_aside"], "stance": ["offer", "accept", "refuse", "betray"]
}"#;

/// Every shape, and the ids that one view holds.
fn stock(shapes: &Value, view: &View) -> Value {
    let mut stock = shapes.clone();
    let cast = view.characters.iter().filter(|it| it.standing.controller.is_some() || it.card.art.is_none());
    stock["character"] = cast.map(|it| &*it.card.id).chain(["maxen"]).collect();
    stock["place"] = view.places.iter().map(|it| &*it.card.id).chain(["palace"]).collect();
    stock["treasure"] = view.treasures.iter().map(|it| &*it.card.id).chain(["army-table"]).collect();
    let recent = view.arguments.iter().rev().take(2).map(|it| it.id.to_string());
    stock["argument"] = recent.chain(["4294967295.65535".to_owned()]).collect();
    stock
}

fn fill(shape: &Value, stock: &Value, rng: &mut PlayerRng) -> Value {
    match (shape, shape.as_str().and_then(|text| text.strip_prefix('$'))) {
        (_, Some(word)) => match (stock[word].as_array(), word.strip_suffix('s')) {
            (Some(choices), _) => fill(choices.choose(rng).expect("a choice"), stock, rng),
            (None, one) => {
                let one = json!(format!("${}", one.expect("a plural")));
                let length = *[0, 1, 1, 1, 2, 2, 3, 17].choose(rng).expect("a length");
                (0..length).map(|_| fill(&one, stock, rng)).collect()
            }
        },
        (Value::Array(items), _) => items.iter().map(|item| fill(item, stock, rng)).collect(),
        (Value::Object(fields), _) => {
            let kept: Vec<_> = fields.iter().filter(|(name, _)| *name == "type" || !rng.random_ratio(1, 8)).collect();
            kept.into_iter().map(|(name, value)| (name.clone(), fill(value, stock, rng))).collect()
        }
        _ => shape.clone(),
    }
}

#[test]
fn nothing_that_a_seat_can_send_panics_or_leaves_the_game_stuck() {
    let (shapes, mixes) = (serde_json::from_str(SHAPES).expect("JSON"), mixes());
    let (mut accepted, mut refused) = (0, 0);
    for seed in seeds(12) {
        let mut rng = PlayerRng::seed_from_u64(seed);
        let (text, mix) = ([DRESDEN, STRIKE][seed as usize % 2], mixes.choose(&mut rng).expect("a mix"));
        let mut table = begun(
            &scenario(
                &with_procedure(text, ["\n[procedure]\n", PROCEDURE][seed as usize / 2 % 2]),
                mix.clone(),
                &["Ann", "Bo"],
            ),
            seeded(seed),
        );
        for _ in 0..60 {
            let seats = table.info(Viewer::Public).seats.len();
            let seat = rng.random_range(0..2 * seats).saturating_sub(seats);
            let stock = stock(&shapes, &table.knowledge(Viewer::Seat(seat)).view());
            for _ in 0..8 {
                let action = fill(&json!("$action"), &stock, &mut rng);
                println!("seed {seed}, seat {seat}: {action}");
                let raw = serde_json::value::to_raw_value(&action).expect("JSON");
                drop(table.preview(Viewer::Seat(seat), &raw));
                *if table.play(seat, &action).is_ok() { &mut accepted } else { &mut refused } += 1;
            }
            if table.outcome().is_some() {
                break;
            }
            let asked: Vec<usize> = (0..seats).filter(|&seat| table.prompt(seat).is_some()).collect();
            let Some(&seat) = asked.choose(&mut rng) else {
                assert!(table.info(Viewer::Public).seats.len() > seats, "seed {seed}: nobody can act");
                continue;
            };
            let action = Wild::new(table.knowledge(Viewer::Seat(seat)), &mut rng).action();
            drop(table.play(seat, &action));
        }
    }
    assert!(accepted > 150 && refused > 600, "{accepted} were accepted and {refused} refused");
}

#[test]
fn actions_entered_for_each_other_as_deep_as_json_allows_are_refused() {
    let mut table = begun(&scenario(DRESDEN, json!({}), &[]), seeded(0));
    for depth in [2, 126, 200] {
        let nest = |action, _| json!({ "type": "for", "player": 1, "action": action });
        assert!(table.play(0, &(0..depth).fold(json!({ "type": "pass" }), nest)).is_err());
    }
}
