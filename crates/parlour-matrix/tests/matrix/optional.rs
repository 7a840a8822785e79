//! M14 to M16: counter-arguments, pros and cons, and the poll.

use parlour_matrix::v2::{
    contest_odds, odds,
    wire::{Fate, Phase, Rating, Test},
};
use serde_json::{Value, json};

use crate::rig::*;

/// Ann, Bo and Cy each argue that Hans is theirs.
fn contest(ratings: [&str; 3]) -> Rig {
    let mut rig = Rig::arguing(json!({ "counter_arguments": true }));
    [ANN, BO, CY].into_iter().for_each(|who| rig.act(who, open(recruit("hans"))));
    for rating in ratings {
        assert_eq!(rig.asked(), [REFEREE], "each is rated before any is thrown");
        rig.rate(rating);
    }
    rig
}

fn vote(percent: u8) -> Value {
    json!({ "type": "vote", "percent": percent })
}

#[test]
fn the_optional_rules_are_off_in_dresden() {
    let mut rig = Rig::arguing(json!({}));
    rig.act(ANN, says("It rains."));
    rig.refuses(BO, says("No, it snows."), "M4");
    rig.refuses(BO, json!({ "type": "answer", "cons": ["It is dry."] }), "M14");
    rig.refuses(BO, vote(50), "M16");
    rig.refuses(REFEREE, json!({ "type": "rate", "cons": ["It is dry."] }), "M15");
}

#[test]
fn m14_all_throw_failures_drop_out_and_they_repeat_until_one_stands() {
    let mut rig = contest(["average", "strong", "weak"]);
    rig.throw(ANN, &[3, 3, 5, /* Ann is out */ 2, 5]);
    assert_eq!(["1", "1.1", "1.2"].map(|id| rig.fate(id)), [Fate::Failed, Fate::Failed, Fate::Succeeded].map(Some));
    assert_eq!((rig.controller(PUBLIC, "hans"), rig.asked()), (Some(CY), vec![BO]));
}

#[test]
fn m14_if_all_fail_they_throw_again_unless_none_can_succeed() {
    let mut rig = contest(["average"; 3]);
    rig.throw(ANN, &[1, 2, 3, 4, 1, 1]);
    assert_eq!(rig.controller(PUBLIC, "hans"), Some(ANN));
    let mut rig = contest(["stupid"; 3]);
    rig.throw(ANN, &[6, 6, 6]);
    assert!(rig.facts(PUBLIC).is_empty());
}

#[test]
fn m14_an_uncountered_argument_gets_one_throw_and_a_secret_cannot_be_countered() {
    let mut rig = Rig::arguing(json!({ "counter_arguments": "on" }));
    rig.act(ANN, says("It rains."));
    rig.refuses(BO, secret(json!([])), "M10");
    rig.pass(&[BO, CY]);
    rig.rate("average");
    rig.throw(ANN, &[1]);
    rig.act(BO, secret(json!([])));
    assert_eq!((rig.fate("1"), rig.asked()), (Some(Fate::Failed), vec![REFEREE]));
}

#[test]
fn m15_two_dice_need_seven_with_one_for_each_accepted_pro_and_con() {
    for (faces, fate) in [([2, 4], Fate::Succeeded), ([2, 3], Fate::Failed)] {
        let mut rig = Rig::arguing(json!({ "adjudication": "pros-and-cons" }));
        rig.act(ANN, json!({ "type": "argue", "text": "It rains.", "reasons": ["Clouds", "Wishes", "November"] }));
        rig.act(BO, json!({ "type": "answer", "cons": ["A red sky", "Spite"] }));
        rig.act(CY, json!({ "type": "answer", "pros": ["My knee"] }));
        rig.refuses(REFEREE, json!({ "type": "rate", "rating": "strong" }), "M15");
        rig.act(REFEREE, json!({ "type": "rate", "accept": [0, 2, 3, 5], "cons": ["The glass is high"] }));
        assert_eq!(rig.content(PUBLIC, "1").and_then(|it| it.odds).map(|it| it.label), Some("3 pros, 2 cons".into()));
        rig.throw(ANN, &faces);
        assert_eq!(rig.fate("1"), Some(fate));
    }
}

#[test]
fn m16_the_median_of_a_secret_poll_is_thrown_on_a_hundred_sided_die() {
    for (face, fate) in [(37, Fate::Succeeded), (38, Fate::Failed)] {
        let mut rig = Rig::arguing(json!({ "adjudication": "poll" }));
        rig.act(ANN, says("It rains."));
        rig.refuses(BO, vote(101), "action.percent");
        rig.act(ANN, vote(100));
        rig.refuses(ANN, vote(100), "M16");
        rig.act(BO, vote(37));
        assert!(!rig.everything(CY).contains("37"));
        rig.act(CY, vote(0));
        rig.throw(ANN, &[face]);
        assert_eq!(rig.fate("1"), Some(fate));
    }
}

#[test]
fn m16_the_referee_still_rates_secrets() {
    let mut rig = Rig::arguing(json!({ "adjudication": "poll" }));
    rig.tries(ANN, secret(recruit("hans")), 4);
    assert_eq!(rig.controller(ANN, "hans"), Some(ANN));
}

#[test]
fn m16_a_group_may_play_with_no_referee_and_then_has_no_secret_arguments() {
    let mut rig = Rig::arguing(json!({ "referee": "none", "turns": 1 }));
    assert!(rig.view(ANN).desk.is_none() && rig.view(ANN).players[1].side.is_none());
    rig.refuses(ANN, secret(json!([])), "M16");
    rig.refuses(ANN, json!({ "type": "end" }), "M11");
    rig.act(ANN, open(recruit("hans")));
    rig.act(ANN, vote(80));
    rig.act(BO, vote(41));
    rig.pass(&[CY]);
    rig.throw(ANN, &[61]);
    rig.pass(&[BO, CY]);
    assert_eq!((rig.controller(PUBLIC, "hans"), rig.view(PUBLIC).phase), (Some(ANN), Phase::Over));
}

#[test]
fn the_odds_of_each_test_are_exact() {
    assert_eq!(Rating::ALL.map(|rating| odds(Test::Rated { rating }) * 6.0), [5.0, 4.0, 3.0, 2.0, 1.0, 0.0]);
    let weighed = |pros, cons| (odds(Test::ProsAndCons { pros, cons }) * 36.0).round();
    assert_eq!([weighed(0, 0), weighed(5, 0), weighed(0, 5), weighed(0, 6)], [21.0, 36.0, 1.0, 0.0]);
    assert_eq!([0, 1, 100].map(|percent| odds(Test::Poll { percent })), [0.0, 0.01, 1.0]);
}

#[test]
fn the_odds_of_a_contest_share_out_one_win() {
    let chances = |percents: &[u8]| {
        let tests: Vec<Test> = percents.iter().map(|&percent| Test::Poll { percent }).collect();
        contest_odds(&tests).map(|all| all.into_iter().map(|it| (it * 1e4).round()).collect::<Vec<_>>())
    };
    assert_eq!(chances(&[50, 50, 50]), Some(vec![3333.0; 3]));
    assert_eq!(chances(&[75, 25, 0]), Some(vec![9000.0, 1000.0, 0.0]));
    assert_eq!(chances(&[50, 100, 100]), Some(vec![0.0, 10000.0, 0.0]));
    assert_eq!((chances(&[0, 0]), chances(&[1; 13])), (Some(vec![0.0; 2]), None));
}

#[test]
fn m16_the_referee_may_cut_a_poll_short_and_a_poll_held_again_counts_only_new_votes() {
    let mut rig = Rig::arguing(json!({ "adjudication": "poll" }));
    let needs = |rig: &Rig, id| rig.content(PUBLIC, id).and_then(|it| it.odds).expect("it is rated").needs;
    rig.act(ANN, says("It rains."));
    rig.act(BO, vote(1));
    rig.act(REFEREE, json!({ "type": "send_back" }));
    rig.act(ANN, says("It drizzles."));
    rig.pass(&[ANN, BO, CY]);
    assert_eq!(needs(&rig, "1"), "50 or less out of 100");
    rig.throw(ANN, &[51]);
    rig.act(BO, says("It snows."));
    rig.rate("weak");
    assert_eq!((needs(&rig, "2"), rig.asked()), ("5 or more".into(), vec![BO]));
}

#[test]
fn m14_if_none_can_fail_the_earliest_stands() {
    let mut rig = Rig::arguing(json!({ "counter_arguments": "on", "adjudication": "poll" }));
    [ANN, BO].into_iter().for_each(|who| rig.act(who, open(recruit("hans"))));
    rig.pass(&[CY]);
    [ANN, BO, CY, ANN, BO, CY].into_iter().for_each(|who| rig.act(who, vote(100)));
    rig.throw(ANN, &[100, 1]);
    assert_eq!(rig.controller(PUBLIC, "hans"), Some(ANN));
}

#[test]
fn m15_an_argument_sent_back_keeps_the_other_players_points_and_has_its_authors_new_ones() {
    let mut rig = Rig::arguing(json!({ "adjudication": "pros-and-cons" }));
    rig.act(ANN, json!({ "type": "argue", "text": "It rains.", "reasons": ["Wishes"] }));
    rig.act(BO, json!({ "type": "answer", "cons": ["A red sky"] }));
    rig.pass(&[CY]);
    rig.act(REFEREE, json!({ "type": "rate", "cons": ["The glass is high"] }));
    rig.act(REFEREE, json!({ "type": "send_back" }));
    rig.act(ANN, json!({ "type": "argue", "text": "It drizzles.", "reasons": ["Clouds"] }));
    let points = rig.content(PUBLIC, "1").expect("it is open").points;
    assert_eq!(points.iter().map(|point| &*point.text).collect::<Vec<_>>(), ["Clouds", "A red sky"]);
}
