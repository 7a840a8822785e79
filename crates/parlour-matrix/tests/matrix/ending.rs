//! M12 and M17: scoring, verdicts, factions and tracks.

use parlour_core::{Knowledge, Outcome, Status};
use parlour_matrix::v2::wire::{Fate, Phase};
use serde_json::{Value, json};

use crate::rig::*;

fn finish(rig: &mut Rig, mut verdict: Value) -> Outcome {
    verdict["type"] = "verdict".into();
    rig.act(REFEREE, json!({ "type": "end" }));
    rig.act(REFEREE, verdict);
    let Status::Over(outcome) = rig.seat(PUBLIC).status() else { panic!("the game goes on") };
    outcome
}

fn strike() -> Rig {
    let mut rig = Rig::new(STRIKE, json!({ "style": "role-play" }), &[]);
    rig.act(REFEREE, json!({ "type": "begin" }));
    rig
}

fn push(track: &str, by: i32) -> Value {
    json!([{ "type": "track", "track": track, "by": by }])
}

#[test]
fn m12_war_comes_after_the_set_number_of_turns_or_never() {
    for (turns, played) in [(json!(10), 10), (json!(1), 1), (json!("none"), 12)] {
        let mut rig = Rig::dresden_with(if turns == 10 { json!({}) } else { json!({ "turns": turns }) });
        while rig.view(PUBLIC).phase != Phase::Verdict && rig.view(PUBLIC).turn < 12 {
            rig.pass(&[ANN, BO, CY]);
        }
        assert_eq!(rig.view(PUBLIC).turn, played);
    }
}

#[test]
fn m12_the_referee_may_move_the_last_turn() {
    let mut rig = Rig::dresden();
    rig.refuses(REFEREE, json!({ "type": "set_turns", "turns": 0 }), "action.turns");
    rig.act(REFEREE, json!({ "type": "set_turns", "turns": 1 }));
    rig.pass(&[ANN, BO, CY]);
    assert_eq!(rig.view(PUBLIC).phase, Phase::Verdict);
}

#[test]
fn m12_saxony_scores_every_treasure_that_has_not_reached_prussia() {
    let mut rig = Rig::scene();
    rig.wins(CY, json!([steal("lady-maxen", "army-table")[0], go("lady-maxen", "prussia")[0]]));
    rig.wins(CY, go("maxen", "saxony"));
    assert_eq!(finish(&mut rig, json!({})).text, "Victory goes to Saxony (Bo). The score: Prussia 1, Saxony 2.");
}

#[test]
fn m12_true_positions_score_copies_and_knowers_count_and_players_win_with_their_final_side() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, json!([copy("lady-maxen", "army-table")[0], steal("lady-maxen", "defence-plan")[0]]));
    rig.wins_secretly(CY, go("lady-maxen", "prussia"));
    rig.wins_secretly(ANN, json!([{ "type": "change_side", "side": "saxony" }]));
    assert_eq!([BO, CY].map(|who| rig.view(who).scoring.iter().filter(|it| it.met == Some(true)).count()), [0, 2]);
    let outcome = finish(&mut rig, json!({}));
    assert_eq!((outcome.winners, outcome.ending.as_str()), (vec!["prussia".to_owned()], "score"));
    assert_eq!(outcome.text, "Victory goes to Prussia (Cy). The score: Prussia 2, Saxony 1.");
}

#[test]
fn m12_the_referee_may_give_another_verdict() {
    let mut rig = Rig::scene();
    rig.refuses(REFEREE, json!({ "type": "verdict" }), "M12");
    let outcome = finish(&mut rig, json!({ "winners": ["prussia"], "text": "On style." }));
    assert_eq!((outcome.winners, outcome.ending.as_str()), (vec!["prussia".to_owned()], "verdict"));
    rig.refuses(ANN, says("One more thing."), "M12");
}

#[test]
fn m12_at_the_end_every_side_and_secret_is_shown_to_all() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, go("hans", "saxony"));
    rig.act(CY, json!({ "type": "reveal", "secret": 1, "to": [BO] }));
    rig.tries(CY, secret(go("hans", "prussia")), 5);
    finish(&mut rig, json!({}));
    for who in [BO, PUBLIC] {
        let (content, view) = (rig.content(who, "2").expect("it is out"), rig.view(who));
        assert_eq!((content.odds.map(|odds| odds.label), &content.rolls[0].faces), (Some("average".into()), &vec![5]));
        assert!(view.players.iter().all(|player| player.side.is_some()));
        assert_eq!(rig.place(who, "hans"), "prussia");
    }
}

#[test]
fn m17_private_briefs_and_objectives_reach_only_their_player_and_the_referee_until_the_end() {
    let mut rig = strike();
    for text in ["The strike fund is empty.", "Keep the leader in office"] {
        assert_eq!([REFEREE, 1, 2, PUBLIC].map(|who| rig.everything(who).contains(text)), [true, true, false, false]);
        assert!(!format!("{:?}", rig.seat(2)).contains(text), "it is not even held");
    }
    assert!(rig.everything(2).contains("Win a rise"));
    finish(&mut rig, json!({}));
    assert!(rig.everything(PUBLIC).contains("The strike fund is empty."));
}

#[test]
fn m17_a_player_named_after_a_faction_gets_it_and_a_latecomer_gets_one_that_is_left() {
    let mut rig = Rig::new(STRIKE, json!({}), &["Ann", "the UNION"]);
    rig.act(REFEREE, json!({ "type": "add_player" }));
    let factions: Vec<_> = rig.view(PUBLIC).players.into_iter().filter_map(|player| player.faction).collect();
    assert_eq!(factions, ["the-mill", "the-union", "the-mayor"]);
    rig.refuses(REFEREE, json!({ "type": "add_player" }), "M1");
}

#[test]
fn m17_a_track_stays_within_its_bounds_and_a_secret_push_stays_out_of_the_tables_figure() {
    let mut rig = strike();
    rig.wins(1, push("unrest", 9));
    rig.wins(1, push("unrest", -1));
    rig.wins_secretly(1, push("wages", 2));
    rig.wins(2, push("wages", -1));
    let values = |who| rig.view(who).tracks.iter().map(|track| track.value).collect::<Vec<_>>();
    assert_eq!([values(REFEREE), values(1), values(2)], [[6, 2], [6, 2], [4, 2]]);
}

#[test]
fn m17_the_referee_gives_a_verdict_on_each_objective() {
    assert_eq!(finish(&mut strike(), json!({})).winners, ["the-mill"]);
    let outcome = finish(&mut strike(), json!({ "met": ["the-union-private-1", "the-mill-private-1"] }));
    assert_eq!(outcome.winners, ["the-union"]);
    assert!(outcome.text.ends_with("The union 2, The mill 1, The mayor 0."));
    assert!(finish(&mut strike(), json!({ "met": [] })).winners.is_empty());
}

#[test]
fn the_worked_example_in_the_referees_guide_plays_as_told() {
    let mut rig = Rig::new(DRESDEN, json!({}), &["Ann", "Bo"]);
    rig.act(ANN, json!({ "type": "pick", "character": "balbi", "side": "prussia" }));
    rig.act(BO, json!({ "type": "pick", "character": "hesselbach", "side": "saxony" }));
    rig.act(REFEREE, json!({ "type": "begin" }));
    let play = |rig: &mut Rig, who, argument, rating, face| {
        rig.act(who, argument);
        rig.rate(rating);
        rig.throw(who, &[face]);
    };
    rig.walk(ANN, "balbi", "palace");
    rig.ready();
    play(&mut rig, ANN, secret(steal("balbi", "fortress-plans")), "weak", 5);
    play(&mut rig, BO, open(steal("hesselbach", "fortress-plans")), "very_strong", 3);
    rig.ready();
    play(&mut rig, BO, open(frame("balbi")), "average", 4);
    play(&mut rig, ANN, secret(go("balbi", "prussia")), "weak", 2);
    rig.ready();
    rig.act(ANN, open(go("balbi", "dresden")));
    let conflict = json!([{ "character": "hesselbach" }, { "character": "balbi" }]);
    rig.act(REFEREE, json!({ "type": "rate", "rating": "strong", "conflict": conflict }));
    rig.throw(ANN, &[4]);
    play(&mut rig, BO, open(arrest("hesselbach", "balbi")), "strong", 2);
    play(&mut rig, ANN, open(go("balbi", "prussia")), "very_weak", 3);
    play(&mut rig, BO, open(arrest("hesselbach", "balbi")), "average", 6);
    assert_eq!((rig.facts(BO), rig.asked()), (vec![3, 5], vec![BO]));
    expect_test::expect_file!["worked-example.txt"].assert_eq(&(rig.log(BO) + "\n"));
}

#[test]
fn m17_with_no_map_a_turn_has_no_free_moves() {
    let mut rig = Rig::new(STRIKE, json!({}), &[]);
    rig.act(REFEREE, json!({ "type": "begin" }));
    assert_eq!((rig.view(PUBLIC).phase, rig.asked()), (Phase::Arguing, vec![1]));
}

#[test]
fn m17_the_referee_sets_a_track_by_hand_and_secret_pushes_stay_on_top() {
    let mut rig = strike();
    let set = |value| json!({ "type": "change", "edits": [{ "type": "track", "track": "wages", "value": value }] });
    rig.wins_secretly(1, push("wages", 2));
    rig.refuses(1, open(push("wages", 0)), "action.by");
    rig.refuses(REFEREE, set(11), "action.edits");
    rig.act(REFEREE, set(3));
    assert_eq!([REFEREE, 1, 2].map(|who| rig.view(who).tracks[0].value), [5, 5, 3]);
}

#[test]
fn m12_the_end_withdraws_what_is_unthrown_and_closes_a_running_conflict() {
    let mut rig = Rig::scene();
    rig.act(ANN, says("A duel."));
    rig.act(REFEREE, json!({ "type": "rate", "rating": "strong", "conflict": [{ "player": BO }, { "player": ANN }] }));
    rig.throw(ANN, &[3]);
    rig.act(CY, says("A last word."));
    finish(&mut rig, json!({}));
    assert_eq!(["1", "2"].map(|id| rig.fate(id)), [Fate::Stalemate, Fate::Withdrawn].map(Some));
}
