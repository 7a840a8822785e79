use parlour_core::{Game, Knowledge, PlayerRng};
use parlour_matrix::v2::{
    Matrix,
    wire::{
        Action,
        Rating::{self, Average, Strong, Stupid, VeryStrong, VeryWeak, Weak},
        Ruling, Test,
    },
};
use rand::SeedableRng;
use serde_json::{Value, json};

use super::advice;
use crate::rig::*;

/// The computer's ruling on an argument in role-play, which is then withdrawn.
#[track_caller]
pub(super) fn ruling(rig: &mut Rig, who: u8, argument: Value) -> Ruling {
    rig.act(who, argument);
    let Action::Rate(ruling) = advice(rig, REFEREE, 0) else { panic!("the referee does not rate") };
    assert_eq!(rig.desk().queue[0].suggestion.as_ref().map(|it| &it.ruling), Some(&ruling), "a person is offered it");
    rig.act(REFEREE, json!({ "type": "send_back" }));
    rig.pass(&[who]);
    Ruling { argument: None, ..ruling }
}

#[track_caller]
fn rates(rig: &mut Rig, who: u8, argument: Value, rating: Rating, reason: &str) {
    let ruling = ruling(rig, who, argument);
    let note = ruling.note.expect("a ruling has reasons");
    assert!(ruling.rating == Some(rating) && note.contains(reason), "{:?}: {note}", ruling.rating);
}

pub(super) fn with(mut argument: Value, key: &str, value: Value) -> Value {
    argument[key] = value;
    argument
}

fn both(first: Value, second: Value) -> Value {
    json!([first[0], second[0]])
}

#[test]
fn a_recruitment_is_rated_by_traits_motives_and_who_is_near() {
    let rig = &mut Rig::scene();
    rates(rig, ANN, open(recruit("karl")), Average, "Nothing on the table");
    rates(rig, ANN, open(recruit("dangelo")), Strong, "For: D'Angelo is mercenary.");
    rates(rig, ANN, open(recruit("blucher")), VeryWeak, "Blucher is strict");
    rates(rig, BO, open(recruit("dragoons")), VeryStrong, "Hesselbach and the Dragoons both care about order");
    rates(rig, ANN, open(recruit("kunagunda")), Weak, "nobody is near enough");
    rates(rig, ANN, open(recruit("hesselbach")), VeryWeak, "already serves another player");
}

#[test]
fn a_journey_is_rated_by_distance_and_admission() {
    let rig = &mut Rig::scene();
    rates(rig, ANN, open(go("balbi", "palace")), Strong, "only a step");
    rates(rig, ANN, open(go("balbi", "fortress")), Average, "Balbi is not admitted to the Fortress");
    rates(rig, ANN, open(go("balbi", "saxony")), Average, "Nothing on the table");
    rates(rig, ANN, open(go("balbi", "prussia")), Weak, "a long way to Prussia");
    rates(rig, ANN, open(go("hesselbach", "saxony")), VeryWeak, "takes orders from another player");
}

#[test]
fn a_scenario_says_what_its_own_traits_mean() {
    let text = format!("{DRESDEN}\n[[traits]]\nname = \"Mercenary\"\nhelps = [\"loyalty\"]\n");
    let mut rig = Rig::new(&text, json!({ "style": "role-play" }), &["Ann", "Bo"]);
    rig.act(ANN, json!({ "type": "pick", "character": "balbi", "side": "prussia" }));
    rig.act(BO, json!({ "type": "pick", "character": "hans", "side": "saxony" }));
    rig.act(REFEREE, json!({ "type": "begin" }));
    rates(&mut rig, ANN, open(recruit("herental")), Weak, "Against: Herental is mercenary.");

    let muddled = format!("{text}hinders = [\"loyalty\"]\n[[traits]]\nname = \"mercenary\"\n");
    let problems = parlour_core::scenario::load::<Matrix>(&muddled, &Default::default()).err().expect("it is refused");
    let problems = problems.to_string();
    assert!(problems.contains("both help and hinder") && problems.contains("Another trait"), "{problems}");
}

#[test]
fn a_theft_under_another_players_guard_is_a_conflict_ranked_by_strength() {
    let rig = &mut Rig::scene();
    let ruled = ruling(rig, CY, secret(steal("lady-maxen", "fortress-plans")));
    let parties: Vec<_> = ruled.conflict.iter().flatten().map(|party| party.character.as_deref()).collect();
    assert_eq!(parties, [Some("hesselbach"), Some("lady-maxen")]);
    assert!(
        ruled.note.is_some_and(
            |note| note.contains("Hesselbach would have the edge over Lady Von Maxen: Hesselbach is clever")
        )
    );

    rig.walk(BO, "hesselbach", "dresden");
    assert_eq!(ruling(rig, CY, secret(steal("lady-maxen", "fortress-plans"))).conflict, None);
    rates(rig, CY, secret(steal("lady-maxen", "defence-plan")), Strong, "Sir Fritz is slow");
}

#[test]
fn free_text_is_rated_average_and_the_referee_says_why() {
    rates(&mut Rig::scene(), ANN, says("The Elbe runs backwards."), Average, "cannot read free text");
}

#[test]
fn a_fact_helps_if_it_is_to_the_point_and_only_until_it_has_led_to_a_success() {
    let rig = &mut Rig::scene();
    rig.tries(ANN, says("It rains."), 6);
    rig.tries(ANN, says("Balbi buys a very fast horse."), 6);
    rig.tries(ANN, says("And Balbi learns the road."), 6);
    rig.tries(BO, says("Balbi is admired."), 6);
    let home = |cites: Value| with(open(go("balbi", "prussia")), "cites", cites);
    rates(rig, ANN, home(json!([1, 4])), Weak, "used up, or about something else");
    rates(rig, ANN, home(json!([2])), Average, "fact 2");
    rates(rig, ANN, home(json!([1, 2, 2, 3, 4])), Average, "fact 3");
    rig.tries(ANN, with(says("Balbi rides well."), "cites", json!([2])), 6);
    rates(rig, ANN, home(json!([2])), Weak, "used up");
}

fn attempts() -> Vec<Value> {
    let admit = |it: &str| json!([{ "type": "admit", "character": it, "place": "fortress" }]);
    vec![
        recruit("dangelo"),
        recruit("maxen"),
        recruit("hans"),
        go("balbi", "prussia"),
        go("hans", "saxony"),
        frame("hans"),
        admit("balbi"),
    ]
}

#[test]
fn padding_an_argument_with_reasons_or_effects_never_improves_it() {
    let rig = &mut Rig::scene();
    let easy = [recruit("balbi"), go("balbi", "palace"), json!([{ "type": "crime", "text": "Loitering" }])];
    for effects in attempts() {
        let bare = ruling(rig, ANN, open(effects.clone()));
        let reasons = json!(vec!["It is bound to work, and only a fool would doubt it. It is only a step."; 16]);
        assert_eq!(ruling(rig, ANN, with(open(effects.clone()), "reasons", reasons)), bare);
        for extra in &easy {
            assert!(
                ruling(rig, ANN, open(both(extra.clone(), effects.clone()))).rating >= bare.rating,
                "{effects} {extra}"
            );
        }
    }
}

#[test]
fn winning_the_game_in_one_argument_is_stupid() {
    let coup = json!([recruit("maxen")[0], steal("maxen", "army-table")[0], go("maxen", "prussia")[0]]);
    rates(&mut Rig::scene(), ANN, secret(coup), Stupid, "three things at once");
}

#[test]
fn no_secret_and_no_side_changes_a_word_of_an_open_ruling() {
    let (plain, plotted) = (&mut Rig::scene(), &mut Rig::scene());
    let turncoat = json!([{ "type": "change_side", "side": "saxony" }]);
    let plots =
        [(CY, recruit("hans")), (CY, go("lady-maxen", "prussia")), (BO, frame("balbi")), (BO, recruit("dragoons"))];
    let own = [(ANN, recruit("munchausen")), (ANN, recruit("dangelo")), (ANN, turncoat), (ANN, go("balbi", "saxony"))];
    for (who, effects) in plots.into_iter().chain(own) {
        plain.tries(who, secret(json!([])), 1);
        plotted.wins_secretly(who, effects);
    }
    for (who, effects) in [ANN, BO].into_iter().flat_map(|who| attempts().into_iter().map(move |it| (who, it))) {
        let argument = with(open(effects), "disclose", json!(true));
        assert_eq!(ruling(plain, who, argument.clone()), ruling(plotted, who, argument.clone()), "{argument}");
    }
    // Nor does one player's secret change the ruling on another's.
    for effects in [recruit("hans"), go("lady-maxen", "saxony"), go("balbi", "prussia")] {
        assert_eq!(ruling(plain, BO, secret(effects.clone())).conflict, ruling(plotted, BO, secret(effects)).conflict);
    }
    assert_eq!(ruling(plain, BO, secret(recruit("hans"))), ruling(plotted, BO, secret(recruit("hans"))));
}

#[test]
fn leave_goes_to_those_who_are_vouched_for_or_can_talk_a_way_in_and_never_to_a_suspect() {
    let rig = &mut Rig::scene();
    let asks = |rig: &mut Rig, who, character: &str, plea: &str| {
        rig.act(who, json!({ "type": "ask_leave", "character": character, "place": "fortress", "text": plea }));
        let advice = rig.seat(REFEREE).advise(None, &mut PlayerRng::seed_from_u64(0)).expect("a ruling");
        let Action::Leave { character, place, grant } = advice.action else { panic!("{advice:?}") };
        rig.act(REFEREE, json!({ "type": "leave", "character": character, "place": place, "grant": false }));
        (grant, advice.why)
    };
    assert!(!asks(rig, CY, "lady-maxen", "Please, please, please.").0);
    rig.wins(ANN, recruit("hans"));
    assert_eq!(asks(rig, ANN, "hans", ""), (true, "Hans is unnoticed.".to_owned()));
    rig.wins(CY, recruit("louven"));
    assert_eq!(asks(rig, CY, "lady-maxen", ""), (true, "Louven can vouch for Lady Von Maxen.".to_owned()));
    rig.wins(BO, frame("hans"));
    assert_eq!(asks(rig, ANN, "hans", ""), (false, "There is evidence against Hans.".to_owned()));
}

/// Pros less cons, once the computer has weighed Meridian's push on the spill and the Islanders' cons.
fn net(by: i32, reasons: &[&str], cons: &[&str]) -> i32 {
    let mut rig = Rig::new(Matrix::SCENARIOS[1].1, json!({}), &["Meridian Shipping", "The Islanders"]);
    rig.act(REFEREE, json!({ "type": "begin" }));
    rig.ready();
    rig.act(1, with(open(json!([{ "type": "track", "track": "Oil spill", "by": by }])), "reasons", json!(reasons)));
    rig.act(2, json!({ "type": "answer", "cons": cons }));
    rig.act(REFEREE, json!(advice(&rig, REFEREE, 0)));
    match rig.content(REFEREE, "1").and_then(|it| it.odds).map(|it| it.test) {
        Some(Test::ProsAndCons { pros, cons }) => i32::from(pros) - i32::from(cons),
        other => panic!("{other:?}"),
    }
}

#[test]
fn under_pros_and_cons_only_points_that_the_table_bears_out_count_and_each_once() {
    assert_eq!(net(1, &[], &[]), 1, "the salvage master is skilled");
    assert_eq!(net(1, &["The salvage master is skilled."; 16], &["It will not work."; 16]), 1);
    assert_eq!(net(1, &["The tide is right.", "So is the wind."], &["The harbour mistress frowns."]), 1);
    assert_eq!(net(1, &[], &["The old skipper's boats are in the way."; 16]), 0);
    assert_eq!(net(3, &[], &[]), -1);
    assert_eq!(net(i32::MAX, &["Why not?"], &[]), -6);
}
