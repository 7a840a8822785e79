//! Saying what happened (M5), and evidence of a crime (M8).

use parlour_core::Knowledge;
use parlour_matrix::v2::wire::{Fate, Margin};
use serde_json::{Value, json};

use crate::rig::*;

fn outcome(argument: u32, text: &str, effects: Value) -> Value {
    json!({ "type": "outcome", "argument": argument, "text": text, "effects": effects })
}

fn fact(rig: &Rig, who: u8, number: u32) -> Option<String> {
    rig.view(who).facts.iter().find(|it| it.number == number).map(|it| it.text.to_string())
}

fn citing(number: u32) -> Value {
    json!({ "type": "argue", "text": "So.", "cites": [number] })
}

#[test]
fn the_referees_words_become_the_fact_and_can_be_taken_back() {
    let rig = &mut Rig::scene();
    rig.wins(ANN, recruit("hans"));
    rig.act(REFEREE, outcome(1, "Hans agrees, and brings Karl.", recruit("karl")));
    assert_eq!(fact(rig, PUBLIC, 1).as_deref(), Some("Hans agrees, and brings Karl."));
    assert_eq!([rig.controller(PUBLIC, "hans"), rig.controller(PUBLIC, "karl")], [Some(ANN); 2]);
    assert_eq!(&*rig.content(PUBLIC, "1").expect("it is open").text, "It happens.", "the author's words are kept");

    rig.act(REFEREE, json!({ "type": "take_back" }));
    assert_eq!(fact(rig, PUBLIC, 1).as_deref(), Some("It happens."));
    assert_eq!([rig.controller(PUBLIC, "hans"), rig.controller(PUBLIC, "karl")], [Some(ANN), None]);
}

#[test]
fn a_failure_may_have_consequences_which_stand_as_a_fact_until_struck() {
    let rig = &mut Rig::scene();
    rig.tries(CY, open(steal("lady-maxen", "army-table")), 1);
    rig.refuses(BO, citing(1), "action.cites");
    rig.act(REFEREE, outcome(1, "She drops her fan.", frame("lady-maxen")));
    assert_eq!((rig.fate("1"), rig.lies(PUBLIC, "army-table")), (Some(Fate::Failed), "palace".to_owned()));
    rig.wins(BO, arrest("hesselbach", "lady-maxen"));
    rig.tries(BO, citing(1), 1);

    rig.act(REFEREE, json!({ "type": "strike", "fact": 1 }));
    assert_eq!((rig.fate("1"), fact(rig, BO, 1)), (Some(Fate::Failed), None));
    rig.act(REFEREE, json!({ "type": "take_back" }));
    assert_eq!((rig.fate("1"), fact(rig, BO, 1)), (Some(Fate::Failed), Some("She drops her fan.".to_owned())));
}

#[test]
fn an_old_fact_can_be_reworded_but_only_by_the_referee_and_not_before_the_throw() {
    let rig = &mut Rig::scene();
    rig.wins(ANN, recruit("hans"));
    rig.wins(BO, recruit("karl"));
    rig.act(CY, says("It rains."));
    rig.refuses(REFEREE, outcome(3, "It pours.", json!([])), "M5");
    rig.refuses(REFEREE, outcome(9, "It pours.", json!([])), "action.argument");
    rig.refuses(REFEREE, outcome(1, " ", json!([])), "action.text");
    rig.refuses(ANN, outcome(1, "Hans adores Balbi.", json!([])), "M11");
    rig.act(REFEREE, json!({ "type": "outcome", "argument": 1, "text": "Hans is bought." }));
    assert_eq!(fact(rig, PUBLIC, 1).as_deref(), Some("Hans is bought."));
}

#[test]
fn a_secrets_outcome_is_part_of_the_secret() {
    let (plain, told) = (&mut Rig::scene(), &mut Rig::scene());
    for rig in [&mut *plain, told] {
        rig.tries(CY, secret(steal("lady-maxen", "army-table")), 2);
    }
    told.act(REFEREE, outcome(1, "She takes the wrong paper.", steal("lady-maxen", "fortress-plans")));
    assert_eq!(plain.everything(BO), told.everything(BO));
    told.wins(BO, steal("hesselbach", "secret-1"));
    assert_eq!(told.lies(BO, "fortress-plans"), "lady-maxen");
    assert!(told.log(BO).contains("The outcome: “She takes the wrong paper.”"), "{}", told.log(BO));
}

#[test]
fn the_margin_suggests_how_to_tell_it() {
    let rig = &mut Rig::scene();
    (1..=6).for_each(|face| rig.tries(ANN, says("It rains."), face));
    let margins = rig.view(PUBLIC).arguments.into_iter().filter_map(|it| it.content?.outcome.margin);
    use Margin::{No, NoAnd, NoBut, Yes, YesAnd, YesBut};
    assert_eq!(margins.collect::<Vec<_>>(), [NoAnd, No, NoBut, YesBut, Yes, YesAnd]);
}

#[test]
fn what_just_happens_needs_no_throw_and_beats_its_counter_arguments() {
    let rig = &mut Rig::arguing(json!({ "counter_arguments": "on" }));
    rig.act(ANN, open(recruit("hans")));
    rig.act(BO, open(recruit("hans")));
    rig.pass(&[CY]);
    rig.act(REFEREE, json!({ "type": "allow", "argument": "1" }));
    assert_eq!([rig.fate("1"), rig.fate("1.1")], [Some(Fate::Succeeded), Some(Fate::Failed)]);
    assert_eq!((rig.controller(PUBLIC, "hans"), rig.asked()), (Some(ANN), vec![BO]));
    rig.act(REFEREE, json!({ "type": "take_back" }));
    assert_eq!((rig.controller(PUBLIC, "hans"), rig.fate("1")), (None, None));
}

#[test]
fn a_secret_that_just_happens_looks_like_any_other() {
    let (thrown, allowed) = (&mut Rig::scene(), &mut Rig::scene());
    thrown.tries(ANN, secret(recruit("hans")), 1);
    allowed.act(ANN, secret(recruit("hans")));
    allowed.attempt(REFEREE, json!({ "type": "allow" }), &[1]).expect("a die is thrown for show");
    assert_eq!(allowed.controller(ANN, "hans"), Some(ANN));
    assert_eq!(thrown.everything(BO), allowed.everything(BO));
}

#[test]
fn of_the_sentences_made_ready_only_the_one_that_fits_is_ever_heard() {
    let narrations = json!({ "success": "Aye.", "triumph": "Huzzah.", "failure": "Nay.", "near_miss": "Alas." });
    for (face, heard) in [(1, "Nay."), (3, "Alas."), (4, "Aye."), (6, "Huzzah.")] {
        let rig = &mut Rig::scene();
        rig.act(ANN, open(recruit("hans")));
        rig.act(REFEREE, json!({ "type": "foretell", "ruling": { "rating": "average" }, "narrations": narrations }));
        rig.throw(ANN, &[face]);
        let all = rig.everything(ANN);
        assert_eq!(
            Vec::from_iter(["Aye.", "Huzzah.", "Nay.", "Alas."].into_iter().filter(|it| all.contains(it))),
            [heard]
        );
    }
}

#[test]
fn colour_is_no_fact_and_has_no_effects() {
    let rig = &mut Rig::scene();
    let colour = json!({ "type": "foretell", "ruling": { "rating": "average" }, "narrations": {}, "colour": true });
    rig.act(ANN, says("The King lands by balloon."));
    rig.act(REFEREE, colour.clone());
    rig.throw(ANN, &[6]);
    assert!(rig.facts(ANN).is_empty() && rig.log(BO).contains("is recorded as colour"));
    assert!(rig.refuses(ANN, citing(1), "action.cites").contains("only colour"));
    rig.act(ANN, open(recruit("hans")));
    rig.refuses(REFEREE, colour, "M5");
}

fn crime(text: &str) -> Value {
    json!({ "type": "crime", "text": text })
}

fn evidence(against: &str) -> Value {
    json!({ "type": "evidence", "against": against, "text": "A glove" })
}

#[test]
fn evidence_of_one_crime_allows_no_arrest_for_another() {
    let rig = &mut Rig::scene();
    rig.wins(BO, json!([crime("Arson")]));
    rig.wins(BO, json!([crime("Bigamy")]));
    rig.wins(BO, json!([evidence("lady-maxen"), crime("arson")]));
    let view = rig.view(PUBLIC);
    assert_eq!((view.crimes.len(), view.evidence[0].crime.as_ref()), (2, Some(&view.crimes[0].id)));

    let charge = |name: &str| json!([crime(name), arrest("hesselbach", "lady-maxen")[0]]);
    assert!(rig.refuses(BO, open(charge("Bigamy")), "M8").contains("is of “Arson”, not of “Bigamy”"));
    rig.wins(BO, charge(&view.crimes[0].id));
    assert_eq!(rig.character(PUBLIC, "lady-maxen").standing.captor.as_deref(), Some("hesselbach"));
}

#[test]
fn evidence_falls_with_its_crime_and_if_it_names_none_is_of_the_latest() {
    let rig = &mut Rig::scene();
    rig.wins(BO, json!([crime("Arson"), evidence("lady-maxen")]));
    rig.wins(BO, json!([crime("Bigamy")]));
    rig.wins(BO, json!([evidence("maxen")]));
    let view = rig.view(PUBLIC);
    assert_eq!(view.evidence[1].crime.as_ref(), Some(&view.crimes[1].id));
    rig.act(REFEREE, json!({ "type": "change", "edits": [{ "type": "remove", "card": "Arson", "removed": true }] }));
    rig.refuses(BO, open(arrest("hesselbach", "lady-maxen")), "M8");
    rig.wins(BO, arrest("hesselbach", "maxen"));
}

#[test]
fn open_evidence_of_a_secret_crime_gives_the_secret_away() {
    let rig = &mut Rig::scene();
    rig.wins_secretly(BO, json!([crime("Arson")]));
    assert!(rig.refuses(BO, open(json!([crime("Arson"), evidence("balbi")])), "M10").contains("secret 1"));
    // One who does not know of it may still allege the like.
    rig.wins(ANN, json!([crime("Arson"), evidence("hans")]));
    assert!(rig.content(ANN, "1").is_none());
}

#[test]
fn an_outcomes_words_are_read_for_the_referee_alone_and_what_has_happened_is_not_offered_again() {
    let mut rig = Rig::scene();
    rig.wins(ANN, recruit("hans"));
    let told = crate::wild::typed(outcome(1, "Balbi recruits Hans, and bribes Karl as well.", json!([])));
    let preview = rig.seat(REFEREE).preview(&told).expect("it is sound").expect("a preview");
    assert_eq!(json!(preview.readings[0].effects), recruit("karl"));
    assert_eq!(rig.seat(BO).preview(&told), Ok(None));
}
