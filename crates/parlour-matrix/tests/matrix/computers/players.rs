use parlour_matrix::v2::wire::{Action, Ask, Case, Effect};
use serde_json::json;

use super::advice;
use crate::rig::*;

/// Lets the computer make a player's free moves in role-play, and gives the argument that it then makes.
#[track_caller]
fn next_argument(rig: &mut Rig, who: u8, seed: u64) -> Case {
    for _ in 0..20 {
        match advice(rig, who, seed) {
            Action::Argue(case) => return case,
            action => rig.act(who, json!(action)),
        }
        if rig.view(REFEREE).asks.contains(&Ask::Leave) {
            rig.act(REFEREE, json!(advice(rig, REFEREE, seed)));
        }
    }
    panic!("it never argues");
}

/// Plays scenes in which only `who` argues, and always succeeds.
fn unopposed(rig: &mut Rig, who: u8, scenes: u64) -> Vec<Case> {
    let scene = |seed| {
        let case = next_argument(rig, who, seed);
        rig.tries(who, json!(Action::Argue(case.clone())), 6);
        rig.act(REFEREE, json!({ "type": "next_turn" }));
        case
    };
    (0..scenes).map(scene).collect()
}

fn points(rig: &Rig, side: &str) -> u32 {
    rig.desk().score.standings.iter().find(|it| it.id == side).expect("a side").points
}

#[test]
fn a_spy_steals_in_secret_builds_on_it_and_carries_enough_home_to_win() {
    let rig = &mut Rig::scene();
    let cases = unopposed(rig, ANN, 5);
    assert!(points(rig, "prussia") >= 2, "{}", rig.log(REFEREE));
    assert_eq!(rig.lies(BO, "army-table"), "palace");
    assert!(cases.iter().any(|case| !case.cites.is_empty()), "{cases:?}");
    assert!(cases.iter().all(|case| !case.reasons.is_empty()), "{cases:?}");
}

#[test]
fn a_spy_with_no_access_recruits_someone_who_has_it() {
    let mut rig = Rig::new(DRESDEN, json!({ "style": "role-play" }), &["Ann", "Bo"]);
    rig.act(ANN, json!({ "type": "pick", "character": "dog", "side": "prussia" }));
    rig.act(BO, json!({ "type": "pick", "character": "zorba", "side": "saxony" }));
    rig.act(REFEREE, json!({ "type": "begin" }));
    let cases = unopposed(&mut rig, ANN, 6);
    assert!(matches!(cases[0].effects[..], [Effect::Recruit { .. }]), "{cases:?}");
    assert!(points(&rig, "prussia") >= 2, "{}", rig.log(REFEREE));
}

#[test]
fn a_keeper_who_sees_a_theft_goes_after_the_thief_and_not_a_bystander() {
    let rig = &mut Rig::scene();
    rig.walk(ANN, "balbi", "palace");
    rig.wins(ANN, steal("balbi", "army-table"));
    rig.walk(ANN, "balbi", "dresden");
    let cases = unopposed(rig, BO, 2);
    assert_eq!(rig.lies(REFEREE, "army-table"), "hesselbach", "{cases:?}");
    assert_eq!(rig.character(REFEREE, "balbi").standing.captor.as_deref(), Some("hesselbach"), "{cases:?}");
}

#[test]
fn a_keeper_hunts_the_secret_whose_die_was_high_and_acts_on_what_it_says() {
    let rig = &mut Rig::scene();
    rig.tries(ANN, secret(recruit("hans")), 1);
    rig.wins_secretly(CY, steal("lady-maxen", "fortress-plans"));
    let cases = unopposed(rig, BO, 4);
    let hunted = |secret: &str| {
        cases
            .iter()
            .flat_map(|case| &case.effects)
            .any(|it| matches!(it, Effect::Steal { treasure, .. } if treasure == secret))
    };
    assert!(hunted("secret-2") && !hunted("secret-1"), "{cases:?}");
    assert_eq!(rig.lies(REFEREE, "fortress-plans"), "hesselbach", "{cases:?}");
}

#[test]
fn what_a_player_does_depends_on_no_secret_that_it_has_not_read() {
    let (mut plain, mut plotted) = (Rig::scene(), Rig::scene());
    plain.wins_secretly(CY, json!([]));
    plotted.wins_secretly(CY, json!([steal("lady-maxen", "army-table")[0], recruit("balbi")[0]]));
    for (who, seed) in [ANN, BO].into_iter().flat_map(|who| (0..5).map(move |seed| (who, seed))) {
        assert_eq!(next_argument(&mut plain, who, seed), next_argument(&mut plotted, who, seed));
    }
}

#[test]
fn a_spy_never_gives_its_own_theft_away() {
    let rig = &mut Rig::scene();
    rig.wins_secretly(CY, steal("lady-maxen", "army-table"));
    rig.act(REFEREE, json!({ "type": "next_turn" }));
    for seed in 0..30 {
        let case = next_argument(rig, CY, seed);
        assert!(case.secret || !case.disclose && case.cites.is_empty(), "{case:?}");
    }
}

#[test]
fn the_character_that_a_player_picks_says_nothing_of_its_side() {
    let picks = |side: &str| {
        let mut rig = Rig::new(DRESDEN, json!({}), &["Ann", "Bo"]);
        rig.act(ANN, json!({ "type": "pick", "side": side }));
        (0..20).map(|seed| json!(advice(&rig, ANN, seed))["character"].to_string()).collect::<Vec<_>>()
    };
    let mut prussian = picks("prussia");
    assert_eq!(prussian, picks("saxony"));
    prussian.sort();
    prussian.dedup();
    assert!(prussian.len() >= 5, "{prussian:?}");
}

#[test]
fn a_player_counters_what_hurts_it_and_lets_the_rest_go() {
    let rig = &mut Rig::arguing(json!({ "counter_arguments": "on" }));
    rig.act(ANN, open(recruit("hesselbach")));
    assert!(matches!(advice(rig, BO, 0), Action::Answer(answer) if answer.counter.is_some()));
    assert_eq!(advice(rig, CY, 0), Action::Pass);
}

#[test]
fn a_player_votes_what_the_referee_would_rate_and_a_little_less_for_what_hurts_it() {
    let rig = &mut Rig::arguing(json!({ "referee": "none" }));
    rig.act(ANN, open(recruit("hesselbach")));
    let votes = [ANN, BO, CY].map(|who| json!(advice(rig, who, 0))["percent"].clone());
    assert_eq!(votes, [17, 7, 17]);
}

#[test]
fn in_a_conflict_a_guard_fights_a_thief_unless_they_are_on_the_same_side() {
    for (side, fights) in [("saxony", true), ("prussia", false)] {
        let rig = &mut Rig::scene();
        rig.act(REFEREE, json!({ "type": "change", "edits": [{ "type": "side", "player": BO, "side": side }] }));
        rig.act(CY, secret(steal("lady-maxen", "army-table")));
        rig.act(REFEREE, json!(advice(rig, REFEREE, 0)));
        rig.throw(CY, &[6]);
        let accuses =
            |case: &Case| matches!(&case.effects[0], Effect::Evidence { against, .. } if against == "lady-maxen");
        match advice(rig, BO, 0) {
            Action::Argue(case) => assert!(fights && accuses(&case), "{case:?}"),
            action => assert!(!fights && action == Action::Pass, "{action:?}"),
        }
    }
}
