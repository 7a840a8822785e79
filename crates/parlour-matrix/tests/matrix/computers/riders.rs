//! Computer players under a scenario's own procedure (M21), and at the debrief (M32).

use parlour_core::Knowledge;
use parlour_matrix::v2::wire::{Ask, Fate};
use serde_json::{Value, json};

use super::seated;
use crate::{
    deals::parley,
    procedure::{push, strike, wages},
    rig::*,
};

/// Plays what a computer in the seat would, and gives it.
fn plays(rig: &mut Rig, who: u8) -> Value {
    let action = json!(seated(rig, who, "strong"));
    rig.act(who, action.clone());
    action
}

#[test]
fn it_joins_an_ally_who_argues_for_what_it_wants_but_not_turn_after_turn() {
    for (allied, by, joins) in [(true, -1, true), (true, 1, false), (false, -1, false)] {
        let rig = &mut strike("[procedure]\njoint = 1", json!({ "order": "fixed" }));
        if allied {
            rig.act(ANN, parley(BO, "alliance", "offer"));
            rig.act(BO, parley(ANN, "alliance", "accept"));
        }
        rig.act(ANN, open(push(by)));
        assert_eq!(rig.seat(BO).would_speak(), joins);
        if joins {
            assert_eq!(plays(rig, BO), json!({ "type": "join", "player": ANN }));
            rig.rate("average");
            rig.throw(ANN, &[3]);
            assert_eq!(wages(rig, PUBLIC), 4);
            rig.pass(&[CY]);
            rig.act(ANN, open(push(by)));
            assert!(!rig.seat(BO).would_speak());
        }
    }
}

#[test]
fn it_spends_a_bonus_on_a_submission_that_is_in_doubt() {
    let rig = &mut strike("[procedure]\nbonus = { name = \"Grit\", start = 2 }", json!({ "order": "by-the-turn" }));
    for (who, rating) in [(ANN, "average"), (BO, "very_strong")] {
        rig.act(who, open(push(1)));
        rig.rate(rating);
    }
    assert!(rig.seat(ANN).would_speak() && !rig.seat(BO).would_speak());
    assert_eq!(plays(rig, ANN), json!({ "type": "spend", "argument": "1" }));
    assert!(!rig.seat(ANN).would_speak());
}

#[test]
fn it_carries_a_project_on_and_makes_a_saving_argument() {
    let rig = &mut strike("[procedure]\nprojects = 2\nsaving = true", json!({ "order": "fixed" }));
    let first = json!(seated(rig, ANN, "strong"));
    rig.act(ANN, open(first["effects"].clone()));
    rig.act(REFEREE, json!({ "type": "adjust", "argument": "1", "stages": 2 }));
    rig.rate("average");
    rig.throw(ANN, &[6]);
    rig.pass(&[BO, CY]);
    assert_eq!(wages(rig, PUBLIC), 5);
    // It may offer a deal first.
    let next = (0..20).map(|seed| json!(super::advised(rig, ANN, Some("strong"), seed)));
    let next: Vec<Value> = next.filter(|it| it["type"] == "argue").collect();
    assert!(
        next.len() > 9 && next.iter().all(|it| it["effects"] == first["effects"] && it["secret"] == false),
        "{next:?}"
    );
    rig.wins(ANN, first["effects"].clone());
    let won = wages(rig, PUBLIC);
    assert!(won > 5);

    rig.wins(BO, push(-3));
    assert!(matches!(rig.view(ANN).asks[0], Ask::Conflict { .. }));
    plays(rig, ANN);
    rig.rate("average");
    rig.throw(ANN, &[6]);
    assert!(rig.fate("3") == Some(Fate::Fought) && wages(rig, PUBLIC) >= won);
}

#[test]
fn it_assesses_its_factions_objectives_before_the_verdict() {
    let rig = &mut strike("", json!({}));
    rig.wins(ANN, push(1));
    rig.act(REFEREE, json!({ "type": "end" }));
    for who in [ANN, ANN, BO] {
        assert!(rig.seat(who).would_speak());
        plays(rig, who);
    }
    assert!([ANN, BO, CY].iter().all(|&who| !rig.seat(who).would_speak()));
    let said = json!(rig.view(REFEREE).debrief.assessments);
    assert_eq!([0, 1, 2].map(|n| said[n]["grade"].clone()), ["partly", "missed", "missed"]);
    assert_eq!(said[0]["text"], "Wages began at 5 and ended at 6.");
}

#[test]
fn the_referee_gives_a_stupid_argument_no_chance_whatever_the_scenarios_ratings() {
    let ratings = r#"{ name = "Likely", needs = 3 }, { name = "Even" }, { name = "Long shot", needs = 5 }"#;
    for (last, by, expected) in [
        ("", 3, "Long shot"),
        ("", 9, "sends argument 1 back"),
        (r#"{ name = "Never", fails = true }"#, 9, "Never"),
        (r#"{ name = "Never", fails = true }"#, 3, "Long shot"),
    ] {
        let rig = &mut strike(&format!("[procedure]\nratings = [{ratings}, {last}]"), json!({}));
        rig.act(ANN, open(push(by)));
        plays(rig, REFEREE);
        assert!(rig.log(PUBLIC).contains(expected), "{}", rig.log(PUBLIC));
    }
}
