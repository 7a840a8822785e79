//! The battle at a table: real dice, undo, secret signs, hints and bad requests.

use parlour_core::{
    Fault, Knowledge, PlayerRng,
    scenario::{Options, load},
    table::{AnyTable, SeatPlan, Setup, Table, Viewer},
    testing::{begun, seeded},
};
use parlour_nutcracker::v2::{Battle, Condition, FigureId, Order, Part, Square};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::{drawn, usual};

const TOYS: usize = 0;
const MICE: usize = 1;

fn table_at(board: &str, forces: &str, options: &Options, setup: Setup) -> Table<Battle> {
    begun(&load(&drawn(board, forces), options).unwrap(), setup)
}

fn page(table: &Table<Battle>, viewer: Viewer) -> Value {
    serde_json::from_str(&table.page(viewer)).unwrap()
}

#[test]
fn real_dice_are_fed_by_hand_through_a_combat() {
    let setup = Setup { real_dice: true, ..seeded(1) };
    let mut table = table_at(
        "D . . . .\n. M S M .\nC P . . T",
        "soldiers = 1\nmice = 2\ncannon = false",
        &Options::default(),
        setup,
    );
    table.play(MICE, &json!({ "type": "end" })).unwrap();
    let throws = [
        (TOYS, "one Soldier on c2, attacked by 2 (throw 1 of 3)", vec![6, 3]),
        (MICE, "one Mouse on b2, attacked by 1 (throw 2 of 3)", vec![5]),
        (MICE, "one Mouse on d2, attacked by 1 (throw 3 of 3)", vec![6]),
    ];
    for (seat, purpose, faces) in &throws {
        let need = table.prompt(*seat).unwrap().throw.unwrap();
        assert_eq!((need.purpose.as_str(), need.count), (*purpose, faces.len()));
        assert!(table.prompt(1 - seat).is_none());
        assert_eq!(
            table.state().position()[FigureId(3)].condition,
            Condition::Ready,
            "nothing falls before the last die"
        );
        table.play(*seat, &json!({ "type": "faces", "faces": faces })).unwrap();
    }
    let conditions = [3, 4, 5].map(|id| table.state().position()[FigureId(id)].condition);
    assert_eq!(conditions, [Condition::Fallen, Condition::Stunned, Condition::Ready]);
}

#[test]
fn one_action_sends_all_25_mice_forward_and_one_undo_puts_them_back() {
    let mut table = begun(&usual(&Options::default()), seeded(1));
    let before = table.state().clone();
    table.play(MICE, &json!({ "type": "order", "order": "at-clara" })).unwrap();
    let position = table.state().position();
    assert_eq!(position.those(Part::Mice, |mouse| mouse.order == Order::AtClara).len(), 25);
    assert_eq!(position.those(Part::Mice, |mouse| mouse.at != Square::KITCHEN).len(), 8);
    let log = page(&table, Viewer::Public)["log"].clone();
    let story: Vec<_> = log.as_array().unwrap().iter().map(|entry| entry["text"].as_str().unwrap()).collect();
    assert_eq!(
        story[1..],
        ["Turn 1.", "25 Mice are ordered to make for Clara.", "8 Mice creep out of the Kitchen to e6 and f6."]
    );
    table.play(MICE, &json!({ "type": "undo" })).unwrap();
    assert_eq!(table.state(), &before);
}

#[test]
fn a_sign_is_secret_and_can_be_undone_until_both_are_shown() {
    let sealed = |sign: &str| {
        let mut table = table_at("D . .\nP K .\nC . T", "soldiers = 0\ncannon = false", &Options::default(), seeded(1));
        table.play(MICE, &json!({ "type": "end" })).unwrap();
        let asked = table.prompt(MICE).unwrap().id;
        table.play(TOYS, &json!({ "type": "sign", "sign": sign })).unwrap();
        assert_eq!(table.prompt(MICE).unwrap().id, asked);
        table
    };
    let (mut cut, parry) = (sealed("cut"), sealed("parry"));
    for viewer in [Viewer::Seat(MICE), Viewer::Public] {
        assert_eq!(cut.page(viewer), parry.page(viewer));
    }
    assert_eq!(page(&cut, Viewer::Seat(TOYS))["view"]["duel"]["chosen"], "cut");
    cut.play(TOYS, &json!({ "type": "undo" })).unwrap();
    cut.play(TOYS, &json!({ "type": "sign", "sign": "thrust" })).unwrap();
    cut.play(MICE, &json!({ "type": "sign", "sign": "cut" })).unwrap();
    let too_late = cut.play(MICE, &json!({ "type": "undo" })).unwrap_err();
    assert_eq!(too_late.message, "Too late to undo. The signs have been shown.");
}

#[test]
fn following_hints_alone_finishes_the_battle() {
    for sequence in ["classic", "diced", "cards", "phased"] {
        let mut table = begun(&usual(&Options::default().set("sequence", sequence)), seeded(2));
        let rng = &mut PlayerRng::seed_from_u64(2);
        for _ in 0..1000 {
            let Some(seat) = [TOYS, MICE].into_iter().find(|&seat| table.prompt(seat).is_some()) else { break };
            let hint = table.knowledge(Viewer::Seat(seat)).advise(None, rng).unwrap();
            assert!(hint.why.ends_with('.'), "{:?}", hint.why);
            table.play(seat, &hint.action).unwrap();
        }
        assert!(table.outcome().is_some());
    }
}

#[test]
fn a_bad_action_names_its_field_or_its_rule_and_changes_nothing() {
    let mut table = begun(&usual(&Options::default()), seeded(1));
    let before = table.state().clone();
    let step = json!({ "type": "move", "figures": [23], "to": "e6" });
    let refused = [
        (json!({ "type": "end", "now": true }), Fault::Malformed, "now"),
        (json!({ "type": "move", "figures": [2], "to": "zz9" }), Fault::Malformed, "such as \"d2\""),
        (json!({ "type": "move", "figures": [2], "to": "an40" }), Fault::Malformed, "no square an40"),
        (json!({ "type": "move", "figures": [65535], "to": "e6" }), Fault::Malformed, "no figure 65535"),
        (json!({ "type": "move", "figures": [], "to": "e6" }), Fault::Malformed, "empty"),
        (json!({ "type": "order", "order": { "to": "an40" } }), Fault::Malformed, "no square an40"),
        (json!({ "type": "help", "by": 900, "figure": 3 }), Fault::Malformed, "no figure 900"),
        (
            json!({ "type": "plan", "actions": [{ "type": "plan", "actions": [step] }] }),
            Fault::Malformed,
            "none of them a plan",
        ),
        (json!({ "type": "plan", "actions": [step, step] }), Fault::Illegal, "already moved"),
        (json!({ "type": "move", "figures": [23, 24, 25, 26, 27], "to": "E6" }), Fault::Illegal, "no room"),
        (json!({ "type": "carry", "mouse": 0, "to": "box" }), Fault::Illegal, "Only stunned Mice"),
        (json!({ "type": "sign", "sign": "cut" }), Fault::Illegal, "not wanted"),
        (json!({ "type": "rescue", "by": "shoe" }), Fault::Illegal, "does not need rescuing"),
    ];
    for (action, kind, words) in refused {
        let refusal = table.play(MICE, &action).unwrap_err();
        assert!(refusal.kind == kind && refusal.message.contains(words), "{action}: {refusal:?}");
        assert!(refusal.rule.is_some() || refusal.field.is_some(), "{action}: {refusal:?}");
        assert_eq!(table.state(), &before);
    }
}

#[test]
fn a_shut_box_says_whether_it_waits_for_the_enemy_or_for_a_partner() {
    let why_after = |intruders: &[u16]| {
        let seat = |name: &str, roles: &[&str]| SeatPlan {
            name: name.into(),
            roles: Some(roles.iter().map(|&role| role.into()).collect()),
            computer: None,
        };
        let seats =
            vec![seat("Child", &["clara"]), seat("Parent", &["prince", "soldiers"]), seat("Foe", &["king", "mice"])];
        let (parent, foe) = (1, 2);
        let mut table = begun(&usual(&Options::default()), Setup { seats, ..seeded(1) });
        table.play(foe, &json!({ "type": "move", "figures": intruders, "to": "f6" })).unwrap();
        table.play(foe, &json!({ "type": "end" })).unwrap();
        let page = page(&table, Viewer::Seat(parent));
        let idle = page["view"]["offers"]["idle"].as_array().unwrap();
        idle.iter().find(|idle| idle["rule"] == "N6").unwrap()["why"].clone()
    };
    assert_eq!(why_after(&[23, 24]), "The box stays shut until 3 of the enemy have come in.");
    assert_eq!(why_after(&[23, 24, 25]), "The box can be opened once Clara has finished.");
}
