//! A scenario's own procedure (M20 to M22).

use parlour_core::scenario::{Options, load};
use parlour_matrix::v2::{
    Matrix,
    wire::{Ask, Fate, Phase},
};
use serde_json::{Value, json};

use crate::rig::*;

/// The strike in its first turn, with more lines at the end of its file.
pub fn strike(more: &str, settings: Value) -> Rig {
    let mut rig = Rig::new(&format!("{STRIKE}{more}"), settings, &["Ann", "Bo", "Cy"]);
    rig.act(REFEREE, json!({ "type": "begin" }));
    rig
}

fn under(procedure: &str) -> Rig {
    strike(&format!("[procedure]\n{procedure}"), json!({ "order": "fixed" }))
}

pub fn push(by: i32) -> Value {
    json!([{ "type": "track", "track": "wages", "by": by }])
}

pub fn wages(rig: &Rig, who: u8) -> i32 {
    rig.view(who).tracks[0].value
}

fn ladder(rig: &Rig) -> Vec<String> {
    rig.desk().ratings.iter().map(|it| format!("{}: {}, {:.0}%", it.label, it.needs, 100.0 * it.chance)).collect()
}

fn bonuses(rig: &Rig) -> Vec<i32> {
    rig.view(PUBLIC).players.iter().map(|it| it.bonuses).collect()
}

#[test]
fn m20_each_rating_throws_its_own_formula() {
    let mut rig = under(
        r#"needs = 4
        ratings = [{ name = "Edge", dice = "2d6kh1" }, { name = "Pool", dice = "3d6>=5", needs = 2 }, { name = "Snag", dice = "2d6kl1" }]"#,
    );
    let expected = [
        "Edge: 4 or more on 2d6, keeping the highest, 75%",
        "Pool: 2 or more on 3d6, counting each 5 or more, 26%",
        "Snag: 4 or more on 2d6, keeping the lowest, 25%",
    ];
    assert_eq!(ladder(&rig), expected);
    for (who, rating, faces) in [(ANN, "very_strong", &[1, 4][..]), (BO, "average", &[4, 4, 6]), (CY, "weak", &[6, 3])]
    {
        rig.act(who, open(push(1)));
        rig.rate(rating);
        rig.throw(who, faces);
    }
    assert_eq!(["1", "2", "3"].map(|id| rig.fate(id) == Some(Fate::Succeeded)), [true, false, false]);
}

#[test]
fn m20_dice_alone_give_the_usual_ratings_their_nearest_chances() {
    let needs: Vec<String> = under("dice = \"1d20\"").desk().ratings.into_iter().map(|it| it.needs).collect();
    assert_eq!(needs, [4, 8, 11, 14, 18, 21].map(|n| format!("{n} or more on 1d20")));
}

#[test]
fn m20_ratings_that_alone_name_dice_need_an_even_chance_on_the_middle_ones() {
    let rig = under(
        r#"ratings = [{ name = "Good", dice = "3d6+1" }, { name = "Fair", dice = "3d6" }, { name = "Bad", dice = "3d6-1" }]"#,
    );
    assert_eq!(
        ladder(&rig),
        ["Good: 11 or more on 3d6+1, 62%", "Fair: 11 or more on 3d6, 50%", "Bad: 11 or more on 3d6-1, 38%"]
    );
}

#[test]
fn m20_past_six_a_rating_is_given_by_its_place() {
    let ratings: Vec<String> = (2..=10).map(|n| format!("{{ name = \"R{n}\", needs = {n} }}")).collect();
    let mut rig = under(&format!("dice = \"1d10\"\nratings = [{}]", ratings.join(", ")));
    assert_eq!(ladder(&rig), Vec::from_iter((2..=10).map(|n| format!("R{n}: {n} or more on 1d10, {}%", 110 - 10 * n))));
    let rate = |rung| json!({ "type": "adjust", "argument": "1", "rung": rung, "ruling": { "note": "Hm." } });
    rig.act(ANN, open(push(1)));
    rig.refuses(REFEREE, rate(9), "action.rung");
    rig.act(REFEREE, rate(8));
    assert!(rig.log(PUBLIC).ends_with("Argument 1: R10. It needs 10 or more on 1d10. “Hm.”"));
    rig.throw(ANN, &[9]);
    assert_eq!(rig.fate("1"), Some(Fate::Failed));
    rig.act(REFEREE, json!({ "type": "take_back" }));
    rig.rate("very_weak");
    rig.throw(ANN, &[9]);
    let heard = json!({ "type": "hear", "player": BO, "case": { "text": "" }, "rung": 1 });
    rig.attempt(REFEREE, heard, &[2]).expect("it is heard");
    assert_eq!(["1", "2"].map(|id| rig.fate(id)), [Some(Fate::Succeeded), Some(Fate::Failed)]);
}

#[test]
fn m20_with_no_dice_the_rating_settles_it() {
    let mut rig = under("dice = \"none\"");
    for (who, rating) in [(ANN, "strong"), (BO, "weak")] {
        rig.act(who, open(push(1)));
        rig.rate(rating);
    }
    assert_eq!((rig.fate("1"), rig.fate("2"), wages(&rig, PUBLIC)), (Some(Fate::Succeeded), Some(Fate::Failed), 6));
}

#[test]
fn m20_a_throw_falls_in_a_band_and_may_be_special() {
    let mut rig = under(
        r#"dice = "2d6"
        bands = [{ name = "Rout", margin = -9 }, { name = "Close", margin = -1 }, { name = "Clear", margin = 1 }]
        specials = [{ name = "Twist", on = "doubles" }, { name = "Glory", on = "highest" }, { name = "Ruin", on = "lowest" }]"#,
    );
    for (who, faces, cues) in
        [(ANN, [6, 6], "Clear Twist Glory"), (BO, [2, 4], "Close"), (CY, [1, 1], "Rout Twist Ruin")]
    {
        rig.act(who, says("So."));
        rig.rate("average");
        rig.throw(who, &faces);
        let riders = rig.content(PUBLIC, &who.to_string()).expect("it is open").riders;
        assert_eq!(riders.cues.iter().map(|it| &*it.name).collect::<Vec<_>>().join(" "), cues);
    }
}

#[test]
fn m20_a_secrets_dice_are_hidden_where_their_number_would_show_its_rating() {
    let mut rig = under(r#"ratings = [{ name = "Good", dice = "3d6" }, { name = "Bad", dice = "1d6" }]"#);
    rig.act(ANN, secret(push(1)));
    rig.rate("strong");
    rig.throw(ANN, &[6, 6, 6]);
    assert!(rig.view(BO).arguments[0].seen_faces.is_empty() && !rig.log(BO).contains("throw"));
}

#[test]
fn m20_a_faulty_procedure_is_refused_with_each_cause() {
    let text = format!(
        r#"{STRIKE}
        [procedure]
        dice = "2d6+d4"
        arguments = 0
        bands = [{{ name = "A", from = 1, earns = 1 }}, {{ name = "B", margin = 0 }}]
        [[injects]]
        name = "Frost"
        to = ["The unoin"]
        effects = [{{ track = "Wages" }}]"#
    );
    let problems = load::<Matrix>(&text, &Options::default()).err().expect("it is refused");
    let mut paths: Vec<&str> = problems.0.iter().map(|it| &*it.path).collect();
    paths.sort_unstable();
    let expected = "injects[0].effects[0] injects[0].to[0] procedure.arguments procedure.bands[0].earns \
                    procedure.bands[0].from procedure.dice";
    assert_eq!(paths.join(" "), expected);
}

#[test]
fn m21_a_partner_gives_up_an_argument_and_adds_to_the_throw() {
    let mut rig = under("joint = 1");
    rig.act(BO, json!({ "type": "join", "player": ANN }));
    rig.act(ANN, open(push(1)));
    rig.act(CY, json!({ "type": "join", "player": ANN }));
    rig.refuses(CY, json!({ "type": "join", "player": ANN }), "M21");
    rig.rate("average");
    rig.throw(ANN, &[2]);
    assert_eq!((wages(&rig, PUBLIC), rig.view(PUBLIC).turn), (6, 2));
    strike("", json!({})).refuses(BO, json!({ "type": "join", "player": ANN }), "M21");
}

#[test]
fn m21_a_bonus_is_earned_in_the_open_spent_on_a_throw_and_taken_back_with_it() {
    let mut rig = under(r#"bonus = { name = "Grit", worth = 2, on_failure = true }"#);
    rig.tries(ANN, says("So."), 1);
    rig.tries(BO, secret(push(1)), 1);
    rig.tries(CY, says("So."), 1);
    assert_eq!(bonuses(&rig), [1, 0, 1]);
    rig.act(REFEREE, json!({ "type": "take_back" }));
    assert_eq!(bonuses(&rig), [1, 0, 0]);
    rig.rate("average");
    rig.throw(CY, &[6]);

    let spend = json!({ "type": "spend", "argument": "4" });
    rig.act(ANN, open(push(1)));
    rig.rate("average");
    rig.act(ANN, spend.clone());
    rig.refuses(ANN, spend, "M21");
    rig.throw(ANN, &[2]);
    assert_eq!((wages(&rig, PUBLIC), bonuses(&rig)), (6, vec![0, 0, 0]));
}

#[test]
fn m21_a_projects_effects_wait_for_its_last_success() {
    let mut rig = under("projects = 3");
    rig.act(ANN, open(push(3)));
    rig.refuses(REFEREE, json!({ "type": "adjust", "argument": "1", "stages": 4 }), "action.stages");
    rig.act(REFEREE, json!({ "type": "adjust", "argument": "1", "stages": 2 }));
    rig.rate("average");
    rig.throw(ANN, &[6]);
    for (face, expected) in [(1, 5), (6, 8)] {
        assert_eq!(wages(&rig, PUBLIC), 5);
        rig.pass(&[BO, CY]);
        rig.tries(ANN, json!({ "type": "argue", "text": "We go on.", "cites": [1] }), face);
        assert_eq!(wages(&rig, PUBLIC), expected);
    }
}

#[test]
fn m21_whoever_a_success_would_hurt_gets_one_saving_argument() {
    for (save, controller) in [(Some(6), BO), (Some(1), ANN), (None, ANN)] {
        let text = with_procedure(DRESDEN, "[procedure]\nsaving = true\n");
        let mut rig = Rig::dresden_from(&text, json!({ "style": "role-play" }));
        rig.wins(ANN, recruit("hesselbach"));
        assert!(matches!(rig.view(BO).asks[0], Ask::Conflict { .. }));
        match save {
            Some(face) => rig.tries(BO, says("He is not for sale."), face),
            None => rig.pass(&[BO]),
        }
        assert_eq!(rig.controller(PUBLIC, "hesselbach"), Some(controller));
        rig.act(REFEREE, json!({ "type": "take_back" }));
        assert_eq!(rig.controller(PUBLIC, "hesselbach"), Some(BO));
    }
}

#[test]
fn m21_a_save_goes_to_a_faction_whose_public_objective_is_set_back_even_by_the_referees_reading() {
    let saves = |rig: &Rig, id| json!(rig.content(PUBLIC, id).expect("it is open").riders.saves);
    let mut rig = under("saving = true");
    // The mill wants wages low, but only in private.
    rig.wins(ANN, push(1));
    assert_eq!((saves(&rig, "1"), wages(&rig, PUBLIC)), (json!([]), 6));
    rig.act(BO, says("We cut the piece rate."));
    for (by, savers) in [(-1, json!([ANN])), (1, json!([])), (-2, json!([ANN]))] {
        rig.act(REFEREE, json!({ "type": "amend", "effects": push(by) }));
        assert_eq!(saves(&rig, "2"), savers);
    }
    rig.rate("average");
    rig.throw(BO, &[6]);
    rig.tries(ANN, says("We down tools."), 6);
    assert_eq!((rig.fate("2"), wages(&rig, PUBLIC)), (Some(Fate::Fought), 6));
}

#[test]
fn m22_several_arguments_go_round_in_a_fixed_order_and_turns_have_dates() {
    let mut rig = under("arguments = 2\ndates = [\"May\", \"June\"]");
    for who in [ANN, BO, CY, ANN, BO, CY] {
        assert_eq!(rig.asked(), [who]);
        rig.tries(who, says("So."), 6);
    }
    assert_eq!(rig.asked(), [ANN]);
    assert!(rig.log(PUBLIC).ends_with("Turn 2 of 10 begins: June."));
}

#[test]
fn m22_nothing_stands_from_the_practice_turn() {
    let mut rig = Rig::dresden_from(&with_procedure(DRESDEN, "[procedure]\npractice = true\n"), json!({}));
    let opening = [REFEREE, ANN, BO].map(|who| rig.view(who).characters);
    rig.walk(ANN, "balbi", "palace");
    rig.ready();
    rig.wins_secretly(ANN, steal("balbi", "fortress-plans"));
    rig.wins(BO, recruit("hans"));
    rig.wins(CY, frame("balbi"));
    let view = rig.view(REFEREE);
    assert_eq!((view.turn, view.phase, view.facts.len(), view.crimes.len()), (1, Phase::Moves, 0, 0));
    assert_eq!([REFEREE, ANN, BO].map(|who| rig.view(who).characters), opening);
    assert_eq!(rig.lies(ANN, "fortress-plans"), "palace");
}

#[test]
fn m22_a_faction_joins_is_renamed_and_is_eliminated() {
    let mut rig = strike("status = \"out\"\n[[factions]]\nname = \"The press\"\nstatus = \"unplayed\"", json!({}));
    let change = |rig: &mut Rig, edit: Value| rig.act(REFEREE, json!({ "type": "change", "edits": [edit], "to": [] }));
    assert_eq!(json!(rig.view(PUBLIC).order), json!([ANN, BO]));
    change(&mut rig, json!({ "type": "eliminate", "faction": "the-mayor", "out": false }));
    change(&mut rig, json!({ "type": "rename", "faction": "the-mayor", "name": "The commissar" }));
    change(&mut rig, json!({ "type": "eliminate", "faction": "the-mill", "out": true }));
    rig.pass(&[ANN]);
    let view = rig.view(PUBLIC);
    assert_eq!(
        (json!(view.order), &*view.factions[2].name, view.factions[3].player),
        (json!([CY, ANN]), "The commissar", None)
    );
    assert_eq!(rig.desk().score.standings[1].points, 0);
}
