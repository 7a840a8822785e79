//! What the computer referee makes of reasons and of colour, and what it narrates.

use parlour_core::Knowledge;
use parlour_matrix::v2::wire::Action;
use serde_json::{Value, json};

use super::{
    referee::{ruling, with},
    seated,
};
use crate::rig::*;

fn reasoned(argument: &Value, reasons: &[&str]) -> Value {
    with(argument.clone(), "reasons", json!(reasons))
}

/// How many steps some reasons move the rating of one of Ann's arguments.
#[track_caller]
fn steps(rig: &mut Rig, argument: &Value, reasons: &[&str]) -> i32 {
    let [bare, given] = [&[], reasons].map(|it| ruling(rig, ANN, reasoned(argument, it)).rating.expect("a rating"));
    bare as i32 - given as i32
}

/// Balbi in the Palace, about to copy the plans: an average argument.
fn in_the_palace() -> (Rig, Value) {
    let mut rig = Rig::scene();
    rig.walk(ANN, "balbi", "palace");
    rig.walk(BO, "hesselbach", "dresden");
    (rig, open(copy("balbi", "fortress-plans")))
}

#[test]
fn a_true_reason_that_is_to_the_point_adds_a_step_however_it_is_put() {
    let (rig, theft) = &mut in_the_palace();
    for reason in [
        "Balbi is an engineer.",
        "he's an engineer",
        "As an engineer, Balbi knows what to look for.",
        "Being an engineer he can draw",
        "Colonel Balbi, who is an engineer, reads plans easily",
        "I am an engineer",
        "Balbi is observant.",
        "Balbi wants glory.",
        "He would do anything for royal favour",
        "Balbi is already in the Palace.",
        "Balbi is admitted to the Palace",
        "Hesselbach is in Dresden.",
        "Hesselbach isn't in the Palace",
    ] {
        assert_eq!(steps(rig, theft, &[reason]), 1, "{reason}");
    }
    let offer = open(recruit("louven"));
    for reason in ["Louven needs money.", "he loves gold", "Louven is in the Fortress"] {
        assert_eq!(steps(rig, &offer, &[reason]), 1, "{reason}");
    }
    let because = with(theft.clone(), "text", json!("Balbi copies the plans, because he is an engineer."));
    assert_eq!(ruling(rig, ANN, because), ruling(rig, ANN, reasoned(theft, &["Balbi is an engineer"])));
}

#[test]
fn a_false_reason_costs_a_step() {
    let (rig, theft) = &mut in_the_palace();
    for reason in [
        "Balbi is light-fingered.",
        "Balbi is very stealthy",
        "Balbi is not conspicuous",
        "Balbi cares about charity.",
        "Balbi is in Prussia.",
        "Hesselbach is under arrest",
        "Balbi has the army's table of organisation",
        "See fact 99.",
    ] {
        assert_eq!(steps(rig, theft, &[reason]), -1, "{reason}");
    }
}

#[test]
fn what_cannot_be_checked_or_is_beside_the_point_changes_nothing() {
    let (rig, theft) = &mut in_the_palace();
    for reason in [
        "It is a dark night.",
        "Kunagunda is practical.",
        "Balbi is conspicuous.",
        "Balbi will soon be in Prussia.",
        "If Balbi is in Prussia, all is well.",
        "Balbi was in Saxony last year.",
        "Balbi's horse is mounted.",
        "Balbi pretends to be devout.",
        "Balbi is well liked in Prussia.",
        "Hesselbach thinks Balbi is devout.",
        "Balbi wants a horse.",
        "The guards are slow.",
        "Balbi knows that the guards are slow.",
        "é😀 fact fact 's n't Balbi's",
    ] {
        assert_eq!(steps(rig, theft, &[reason]), 0, "{reason}");
    }
}

#[test]
fn a_reason_counts_by_its_sense_and_not_by_its_words() {
    let (rig, theft) = &mut in_the_palace();
    let offers = [
        ("D'Angelo wants money", 1),
        ("I offer him gold", 1),
        ("he is up to his ears in debt", 1),
        ("he owes half of Venice", 1),
        ("he's broke", 1),
        ("D'Angelo is poor", 1),
        ("we are both Italian", 1),
        ("we are both Dutch", 0),
        ("I am broke", 0),
        ("I want money", 0),
        ("he broke a window", 0),
        ("D'Angelo is homesick", 0),
        ("D'Angelo is a horse", 0),
        ("D'Angelo money indebted Balbi Palace", 0),
        ("I offer him no money at all", 0),
        ("D'Angelo hates money", -1),
        ("D'Angelo does not want money", -1),
    ];
    let thefts = [
        ("I am here", 1),
        ("the general staff does not always lock the door", 1),
        ("the general staff always locks the door", 0),
    ];
    for (argument, cases) in [(&open(recruit("dangelo")), &offers[..]), (&*theft, &thefts[..])] {
        let worth = |reason: &str| {
            let action = crate::wild::typed(reasoned(argument, &[reason]));
            let preview = rig.seat(ANN).preview(&action).expect("it is sound").expect("a preview");
            preview.reasons.iter().map(|it| it.steps).sum::<i32>()
        };
        assert_eq!(Vec::from_iter(cases.iter().map(|it| (it.0, worth(it.0)))), cases);
    }
}

#[test]
fn evidence_does_not_count_again_beside_the_fact_that_found_it() {
    let (rig, _) = &mut in_the_palace();
    rig.walk(BO, "hesselbach", "palace");
    rig.wins(BO, frame("balbi"));
    let mut note = |cites: Value| {
        let arrest = with(open(arrest("hesselbach", "balbi")), "cites", cites);
        ruling(rig, BO, reasoned(&arrest, &["There is evidence against Balbi."])).note.expect("a note")
    };
    let said = [note(json!([])), note(json!([1]))].map(|it| (it.contains("fact 1"), it.contains("evidence against")));
    assert_eq!(said, [(false, true), (true, false)]);
}

#[test]
fn padding_repeating_reordering_and_rewording_change_no_word_of_a_ruling() {
    let (rig, theft) = &mut in_the_palace();
    let plain = ruling(rig, ANN, reasoned(theft, &["Balbi is an engineer.", "Balbi is in Prussia."]));
    let note = plain.note.as_deref().expect("a note");
    assert!(
        note.ends_with("Reasons that count: Balbi is an engineer. Reasons that are false: Balbi is in Prussia."),
        "{note}"
    );
    for reasons in [
        &["Balbi is in Prussia.", "Balbi is an engineer."][..],
        &["Balbi is an engineer. Balbi is in Prussia."; 16],
        &["He is an engineer!", "BALBI IS AN ENGINEER", "Colonel Balbi is right now in Prussia"],
        &[
            "The moon is full.",
            "Balbi is an engineer.",
            "Zorba is an entertainer.",
            "Balbi is in Prussia.",
            "Trust me.",
        ],
    ] {
        assert_eq!(ruling(rig, ANN, reasoned(theft, reasons)), plain, "{reasons:?}");
    }
}

#[test]
fn reasons_add_at_most_two_steps_one_for_each_sort_and_rescue_nothing_stupid() {
    let (rig, _) = &mut in_the_palace();
    let hard = open(recruit("blucher"));
    assert_eq!(steps(rig, &hard, &["Blucher cares about duty.", "Blucher loves discipline."]), 1);
    let all =
        ["Blucher is cruel.", "Blucher cares about duty.", "Blucher is in the Fortress.", "Balbi is in the Palace."];
    assert_eq!(steps(rig, &hard, &all), 2);
    let coup = open(json!([recruit("maxen")[0], steal("maxen", "army-table")[0], go("maxen", "prussia")[0]]));
    assert_eq!(steps(rig, &coup, &["Sir Fritz is a gambler.", "Sir Fritz loves cards."]), 0);
}

#[test]
fn a_reason_is_used_up_by_a_success_and_not_by_a_failure() {
    let (rig, theft) = &mut in_the_palace();
    let next = open(copy("balbi", "army-table"));
    rig.tries(ANN, reasoned(theft, &["Balbi wants glory."]), 1);
    assert_eq!(steps(rig, &next, &["Balbi craves glory."]), 1);
    rig.tries(ANN, reasoned(theft, &["Balbi wants glory."]), 6);
    assert_eq!(steps(rig, &next, &["Balbi craves glory."]), 0);
    assert_eq!(steps(rig, &next, &["Balbi wants royal favour."]), 1);
}

#[test]
fn a_fact_counts_once_whether_it_is_cited_numbered_or_retold() {
    let rig = &mut Rig::scene();
    rig.tries(ANN, says("Balbi buys the fastest horse in the kingdom."), 6);
    let home = open(go("balbi", "prussia"));
    for reason in ["See fact 1.", "Balbi has the fastest horse in the kingdom"] {
        assert_eq!(steps(rig, &home, &[reason]), 1, "{reason}");
        assert_eq!(steps(rig, &with(home.clone(), "cites", json!([1])), &[reason]), 0, "{reason}");
    }
}

#[test]
fn a_preview_tells_the_author_what_each_reason_is_worth() {
    let (rig, theft) = in_the_palace();
    let argument = reasoned(&theft, &["Balbi is an engineer and conspicuous", "Balbi is in Prussia", "Why not?"]);
    let preview = rig.seat(ANN).preview(&crate::wild::typed(argument)).expect("it is sound").expect("a preview");
    let checks: Vec<(i32, &str)> = preview.reasons.iter().map(|it| (it.steps, it.text.as_str())).collect();
    let expected = [
        (1, "Balbi is an engineer."),
        (-1, "The table does not bear out that Balbi is in Prussia."),
        (0, "Balbi is conspicuous: true, but no help here."),
        (0, "“Why not?” cannot be checked against the table."),
    ];
    assert_eq!(checks, expected);
}

/// Has the computer referee rule on an argument, and throws.
fn judged(rig: &mut Rig, who: u8, argument: Value, face: u8) {
    rig.act(who, argument);
    rig.act(REFEREE, json!(seated(rig, REFEREE, "quick")));
    rig.throw(who, &[face]);
}

#[test]
fn the_computer_referee_narrates_every_throw_afresh_and_records_mere_words_as_colour() {
    let rig = &mut Rig::scene();
    (0..8).for_each(|_| judged(rig, ANN, open(recruit("karl")), 1));
    judged(rig, ANN, open(recruit("karl")), 6);
    judged(rig, ANN, says("The King lands by balloon with 40,000 men."), 6);
    let told = rig.view(PUBLIC).arguments.into_iter().filter_map(|it| it.content?.outcome.narration);
    assert_eq!(told.collect::<std::collections::BTreeSet<_>>().len(), 10);
    assert_eq!(rig.facts(PUBLIC), [9]);
}

#[test]
fn no_secret_changes_what_reasons_are_worth_or_a_word_of_note_or_narration() {
    let (plain, plotted) = (&mut Rig::scene(), &mut Rig::scene());
    let plots = [go("lady-maxen", "prussia"), recruit("karl"), frame("balbi"), recruit("hans")];
    for effects in plots {
        // The table sees the same die, for a secret that fails and one that succeeds.
        plain.act(CY, secret(json!([])));
        plain.rate("stupid");
        plain.throw(CY, &[6]);
        judged(plotted, CY, reasoned(&secret(effects), &["Karl cares about correct postage"]), 6);
    }
    let probes = [
        "Lady Von Maxen is in Prussia.",
        "See fact 2.",
        "There is evidence against Balbi.",
        "Karl cares about correct postage",
    ];
    for (probe, hushed) in probes.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let argument = with(reasoned(&open(recruit("karl")), &[probe]), "secret", json!(hushed));
        let [one, other]: [Action; 2] = [&mut *plain, plotted].map(|rig| {
            rig.act(ANN, argument.clone());
            let ruling = seated(rig, REFEREE, "quick");
            rig.act(REFEREE, json!(ruling));
            rig.throw(ANN, &[1]);
            ruling
        });
        assert_eq!(one, other, "{probe}");
    }
    assert_eq!(plain.everything(ANN), plotted.everything(ANN));
}
