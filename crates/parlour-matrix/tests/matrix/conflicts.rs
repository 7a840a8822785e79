//! M9: conflicts.

use parlour_matrix::v2::wire::Fate;
use serde_json::{Value, json};

use crate::rig::*;

fn declare(rig: &mut Rig, cause: Value, parties: &[&str], face: u8) {
    rig.act(ANN, cause);
    let parties: Vec<Value> = parties.iter().map(|it| json!({ "character": it })).collect();
    rig.act(REFEREE, json!({ "type": "rate", "rating": "average", "conflict": parties }));
    rig.throw(ANN, &[face]);
}

fn fight(parties: &[&str]) -> Rig {
    let mut rig = Rig::arguing(json!({}));
    declare(&mut rig, open(go("balbi", "fortress")), parties, 4);
    rig
}

#[test]
fn m9_a_conflict_runs_only_if_its_argument_succeeds() {
    let mut rig = Rig::arguing(json!({}));
    declare(&mut rig, says("A duel."), &["lady-maxen", "balbi"], 3);
    assert_eq!((rig.fate("1"), rig.asked()), (Some(Fate::Failed), vec![BO]));
}

#[test]
fn m9_parties_argue_strongest_first_and_only_the_first_success_takes_effect() {
    let mut rig = fight(&["lady-maxen", "hesselbach", "balbi"]);
    assert_eq!(rig.asked(), [CY]);
    rig.refuses(ANN, says("Me next."), "M4");
    rig.tries(CY, open(go("balbi", "prussia")), 3);
    rig.tries(BO, json!({ "type": "argue", "text": "He is shown out.", "effects": go("balbi", "saxony") }), 4);
    assert_eq!(rig.place(PUBLIC, "balbi"), "saxony");
    let facts = rig.view(PUBLIC).facts;
    assert_eq!((facts.len(), &*facts[0].text, rig.fate("1")), (1, "He is shown out.", Some(Fate::Fought)));
    assert_eq!(rig.asked(), [BO], "a free argument does not use the turn's");
}

#[test]
fn m9_a_party_may_pass_and_after_the_weakest_the_strongest_tries_again() {
    let mut rig = fight(&["lady-maxen", "balbi"]);
    rig.pass(&[CY]);
    rig.tries(ANN, says("He slips past."), 1);
    assert_eq!(rig.asked(), [CY]);
    rig.pass(&[CY]);
    assert_eq!(rig.asked(), [ANN]);
    rig.pass(&[ANN]);
    assert_eq!((rig.fate("1"), rig.place(PUBLIC, "balbi")), (Some(Fate::Stalemate), "dresden".into()));
}

#[test]
fn m9_free_arguments_start_no_conflicts() {
    let mut rig = fight(&["lady-maxen", "balbi"]);
    rig.act(CY, says("She screams."));
    let again = json!({ "type": "rate", "rating": "strong", "conflict": [{ "player": ANN }, { "player": BO }] });
    rig.refuses(REFEREE, again, "M9");
}

#[test]
fn m9_the_referee_argues_for_characters_that_nobody_controls() {
    let mut rig = fight(&["dog", "balbi"]);
    assert_eq!(rig.asked(), [REFEREE]);
    rig.wins(REFEREE, go("balbi", "saxony"));
    assert_eq!(rig.place(PUBLIC, "balbi"), "saxony");
}

#[test]
fn m9_a_secret_that_causes_a_conflict_is_shown_to_its_parties_and_nobody_else() {
    let (mut rig, mut quiet) = (Rig::arguing(json!({})), Rig::arguing(json!({})));
    declare(&mut rig, secret(go("balbi", "fortress")), &["lady-maxen", "balbi"], 4);
    assert_eq!(&*rig.content(CY, "1").expect("a party reads it").text, "Hush.");
    rig.wins(CY, go("balbi", "saxony"));
    assert_eq!([ANN, BO, CY].map(|who| rig.place(who, "balbi")), ["saxony", "dresden", "saxony"]);
    quiet.tries(ANN, secret(json!([])), 4);
    assert_eq!(rig.everything(BO), quiet.everything(BO));
}

#[test]
fn m11_the_referee_may_rank_a_conflict_afresh_or_close_it_with_nothing_changed() {
    let mut rig = fight(&["lady-maxen", "balbi"]);
    let parties = json!([{ "character": "hesselbach" }, { "character": "balbi" }]);
    rig.act(REFEREE, json!({ "type": "rank", "argument": "1", "parties": parties }));
    rig.act(BO, open(go("balbi", "saxony")));
    rig.act(REFEREE, json!({ "type": "close_conflict", "argument": "1" }));
    assert_eq!((rig.fate("1"), rig.fate("1.1")), (Some(Fate::Stalemate), Some(Fate::Withdrawn)));
    assert_eq!((rig.place(REFEREE, "balbi"), rig.facts(REFEREE)), ("dresden".into(), vec![]));
}
