//! M4 and M5: making, rating and throwing an argument.

use parlour_core::Knowledge;
use parlour_matrix::v2::wire::{Action, Fate, Phase};
use serde_json::json;

use crate::rig::*;

#[test]
fn m4_each_player_makes_one_argument_in_turn_and_the_first_seat_rotates() {
    let mut rig = Rig::arguing(json!({}));
    rig.refuses(BO, says("Me first."), "M4");
    rig.tries(ANN, says("It rains."), 1);
    rig.refuses(ANN, says("It pours."), "M4");
    rig.pass(&[BO, CY]);
    rig.ready();
    assert_eq!((rig.view(PUBLIC).turn, rig.asked()), (2, vec![BO]));
    rig.pass(&[BO, CY, ANN]);
    rig.ready();
    assert_eq!(rig.asked(), [CY]);
}

#[test]
fn m4_an_argument_sent_during_the_free_moves_waits_unseen_for_its_turn() {
    let mut rig = Rig::dresden();
    rig.act(BO, says("Fog."));
    [ANN, CY].into_iter().for_each(|who| rig.act(who, json!({ "type": "ready" })));
    assert!(!rig.everything(ANN).contains("Fog"));
    rig.pass(&[ANN]);
    assert_eq!((rig.asked(), &*rig.content(ANN, "1").expect("it is open").text), (vec![REFEREE], "Fog."));
}

#[test]
fn m4_written_together_arguments_are_unseen_until_all_are_in_then_heard_in_order() {
    let mut rig = Rig::arguing(json!({ "order": "together" }));
    assert_eq!(rig.asked(), [ANN, BO, CY]);
    rig.act(CY, says("Third."));
    rig.act(ANN, says("Draft."));
    rig.act(ANN, says("First."));
    assert!(rig.view(BO).arguments.is_empty() && !rig.everything(BO).contains("First."));
    rig.pass(&[BO]);
    assert!(rig.everything(BO).contains("First.") && !rig.everything(BO).contains("Third."));
    rig.rate("average");
    rig.throw(ANN, &[4]);
    assert_eq!(&*rig.content(BO, "2").expect("it is open").text, "Third.");
}

#[test]
fn m4_effects_are_rechecked_at_the_throw_and_apply_all_or_none() {
    let mut rig = Rig::arguing(json!({ "order": "together" }));
    rig.act(ANN, open(go("lady-maxen", "saxony")));
    rig.pass(&[BO]);
    rig.act(CY, open(json!([recruit("hans")[0], steal("lady-maxen", "army-table")[0]])));
    for who in [ANN, CY] {
        rig.rate("average");
        rig.throw(who, &[6]);
    }
    assert_eq!(rig.fate("2"), Some(Fate::Lapsed));
    assert_eq!((rig.controller(REFEREE, "hans"), rig.lies(REFEREE, "army-table")), (None, "palace".into()));
    assert_eq!(rig.facts(PUBLIC), [1]);
}

#[test]
fn m4_each_effect_may_build_on_those_before_it() {
    let mut rig = Rig::scene();
    rig.wins(ANN, json!([recruit("hans")[0], go("hans", "palace")[0], steal("hans", "army-table")[0]]));
    assert_eq!(rig.lies(PUBLIC, "army-table"), "hans");
}

#[test]
fn m4_every_success_stands_as_a_numbered_fact_that_later_arguments_can_cite() {
    let mut rig = Rig::scene();
    rig.tries(ANN, says("It snows."), 3);
    rig.tries(ANN, says("It rains."), 4);
    assert_eq!(rig.facts(PUBLIC), [2]);
    rig.refuses(BO, json!({ "type": "argue", "text": "Sledges.", "cites": [1] }), "action.cites");
    rig.act(BO, json!({ "type": "argue", "text": "Mud.", "cites": [2] }));
    assert_eq!(rig.desk().queue[0].cited, ["Fact 2: It rains."]);
}

#[test]
fn m4_text_past_a_limit_is_refused_with_the_limit_named() {
    let mut rig = Rig::scene();
    assert!(rig.refuses(ANN, says(&"é".repeat(4001)), "action.text").contains("4000"));
    rig.refuses(ANN, says(" \n"), "action.text");
    let reasons = |reasons| json!({ "type": "argue", "text": "So.", "reasons": reasons });
    assert!(rig.refuses(ANN, reasons(vec!["x".repeat(501)]), "action.reasons").contains("500"));
    assert!(rig.refuses(ANN, reasons(vec!["x".to_owned(); 17]), "action.reasons").contains("16"));
    rig.refuses(ANN, open(recruit("napoleon")), "action.effects[0]");
    rig.act(ANN, says(&"é".repeat(4000)));
}

#[test]
fn m5_the_six_ratings_need_two_three_four_five_six_and_never() {
    let mut rig = Rig::scene();
    let mut number = 0;
    for (rating, needs) in ["very_strong", "strong", "average", "weak", "very_weak", "stupid"].into_iter().zip(2..) {
        for face in [needs - 1, needs.min(6)] {
            rig.act(ANN, says("Perhaps."));
            rig.rate(rating);
            rig.throw(ANN, &[face]);
            number += 1;
            assert_eq!(rig.facts(PUBLIC).contains(&number), face >= needs, "{rating} on a {face}");
        }
    }
}

#[test]
fn m5_only_the_referee_rates_only_the_author_throws_and_the_rating_comes_first_and_is_fixed() {
    let mut rig = Rig::arguing(json!({}));
    rig.act(ANN, says("Perhaps."));
    rig.refuses(ANN, json!({ "type": "throw" }), "M5");
    rig.refuses(ANN, json!({ "type": "rate", "rating": "very_strong" }), "M11");
    rig.rate("weak");
    rig.refuses(REFEREE, json!({ "type": "rate", "argument": "1", "rating": "strong" }), "M5");
    rig.refuses(BO, json!({ "type": "throw" }), "M5");
    rig.refuses(ANN, json!({ "type": "pass" }), "M4");
}

#[test]
fn m5_until_the_throw_the_referee_may_send_an_argument_back() {
    let mut rig = Rig::arguing(json!({}));
    rig.act(ANN, says("Everything."));
    rig.rate("stupid");
    rig.act(REFEREE, json!({ "type": "send_back", "note": "One thing, please." }));
    assert_eq!(rig.asked(), [ANN]);
    rig.tries(ANN, says("Something."), 4);
    assert_eq!(&*rig.view(PUBLIC).facts[0].text, "Something.");
    rig.refuses(REFEREE, json!({ "type": "send_back", "argument": "1" }), "M5");
    rig.act(BO, says("Everything else."));
    rig.act(REFEREE, json!({ "type": "send_back" }));
    rig.pass(&[BO]);
    assert_eq!((rig.fate("2"), rig.asked()), (Some(Fate::Withdrawn), vec![CY]));
}

#[test]
fn m5_the_referee_amends_effects_where_the_player_sees_it() {
    let mut rig = Rig::arguing(json!({}));
    rig.act(ANN, says("Hans takes my coin."));
    rig.act(REFEREE, json!({ "type": "amend", "effects": recruit("hans") }));
    let content = rig.content(ANN, "1").expect("it is hers");
    assert!(content.amended && content.effects[0].text == "Win control of Hans the stable boy");
    rig.rate("average");
    rig.throw(ANN, &[4]);
    assert_eq!(rig.controller(PUBLIC, "hans"), Some(ANN));
}

#[test]
fn a_missed_deadline_is_a_pass_and_the_referee_has_no_deadline() {
    let mut rig = Rig::dresden();
    assert_eq!(rig.seat(ANN).forfeit(), Some(Action::Ready));
    rig.ready();
    assert_eq!((rig.view(ANN).phase, rig.seat(ANN).forfeit()), (Phase::Arguing, Some(Action::Pass)));
    rig.act(ANN, says("In time."));
    assert_eq!(rig.seat(REFEREE).forfeit(), None);
    rig.rate("average");
    assert!(matches!(rig.seat(ANN).forfeit(), Some(Action::Throw { .. })), "a rated argument is still thrown");
}

#[test]
fn every_text_that_a_seat_can_send_has_a_limit_that_its_refusal_names() {
    let mut rig = Rig::scene();
    rig.act(ANN, says("Perhaps."));
    let effect = |effect| open(json!([effect]));
    let senders = [
        (ANN, 4000, json!({ "type": "say", "text": "…" })),
        (REFEREE, 4000, json!({ "type": "narrate", "text": "…" })),
        (ANN, 120, json!({ "type": "move", "character": "balbi", "spot": "…" })),
        (ANN, 500, json!({ "type": "ask_leave", "character": "balbi", "place": "fortress", "text": "…" })),
        (ANN, 500, effect(json!({ "type": "crime", "text": "…" }))),
        (ANN, 500, effect(json!({ "type": "evidence", "against": "hans", "text": "…" }))),
        (ANN, 120, effect(json!({ "type": "add_place", "name": "…" }))),
        (ANN, 4000, effect(json!({ "type": "add_place", "name": "Inn", "description": "…" }))),
        (REFEREE, 500, json!({ "type": "rate", "rating": "weak", "note": "…" })),
        (REFEREE, 500, json!({ "type": "send_back", "note": "…" })),
    ];
    for (who, limit, action) in senders {
        let send = |length| action.to_string().replace('…', &"é".repeat(length)).parse().expect("JSON");
        let refusal = rig.attempt(who, send(limit + 1), &[]).expect_err("it is too long");
        assert!(refusal.message.ends_with(&format!("the limit is {limit}.")), "{refusal}");
        rig.act(who, send(limit));
    }
}

#[test]
fn m5_an_argument_sent_back_keeps_its_number_unless_it_returns_as_a_secret() {
    let mut rig = Rig::arguing(json!({}));
    rig.act(ANN, says("Everything."));
    rig.act(REFEREE, json!({ "type": "send_back" }));
    rig.tries(ANN, secret(json!([])), 4);
    assert_eq!((rig.fate("1"), rig.facts(ANN)), (Some(Fate::Withdrawn), vec![2]));
    assert!(!rig.everything(BO).contains("Hush"));
}

#[test]
fn m4_written_together_a_pass_looks_like_an_argument_until_its_turn() {
    let [passed, argued] = [json!({ "type": "pass" }), says("Fog.")].map(|action| {
        let mut rig = Rig::arguing(json!({ "order": "together" }));
        rig.act(CY, action);
        rig.everything(BO)
    });
    assert!(passed == argued);
}
