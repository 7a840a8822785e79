//! M10: what a curious player might work out. Most tests play two games that differ in a secret.

use parlour_matrix::v2::wire::Fate;
use serde_json::{Value, json};

use crate::rig::*;

/// Asserts that after `then` these seats cannot tell Cy's secret from one that did nothing. Gives the game where it did.
#[track_caller]
fn unnoticed(plot: Value, outsiders: &[u8], then: impl Fn(&mut Rig)) -> Rig {
    let [plotted, quiet] = [plot, json!([])].map(|effects| {
        let mut rig = Rig::scene();
        rig.wins_secretly(CY, effects);
        then(&mut rig);
        rig
    });
    for &who in outsiders {
        assert_eq!(plotted.log(who), quiet.log(who));
        assert!(plotted.everything(who) == quiet.everything(who), "seat {who} has another view");
    }
    plotted
}

fn overrides(rig: &mut Rig, who: u8, argument: Value) {
    rig.act(who, argument);
    rig.act(REFEREE, json!({ "type": "rate", "rating": "average", "on_clash": "override" }));
    rig.throw(who, &[4]);
}

#[test]
fn m10d_an_override_looks_like_any_other_success_except_to_those_in_the_secret() {
    let theft = steal("hesselbach", "army-table");
    let rig = unnoticed(go("hesselbach", "prussia"), &[ANN, BO, PUBLIC], |rig| overrides(rig, BO, open(theft.clone())));
    assert_eq!([REFEREE, CY].map(|who| rig.place(who, "hesselbach")), ["palace"; 2]);
    assert!(rig.log(CY).contains("It turns out that Count Hesselbach is in the Palace."));
}

#[test]
fn m10d_a_secret_override_tells_neither_its_author_nor_the_player_overridden() {
    let theft = steal("hesselbach", "army-table");
    let rig = unnoticed(go("hesselbach", "prussia"), &[ANN, BO], |rig| overrides(rig, BO, secret(theft.clone())));
    assert_eq!([REFEREE, CY].map(|who| rig.place(who, "hesselbach")), ["palace", "prussia"]);
    assert_eq!(rig.lies(REFEREE, "army-table"), "hesselbach");
}

#[test]
fn m10b_a_secret_removal_tells_its_author_nothing_of_unseen_moves() {
    unnoticed(recruit("maxen"), &[BO], |rig| {
        if rig.controller(CY, "maxen").is_some() {
            rig.act(CY, json!({ "type": "move", "character": "maxen", "spot": "behind the arras" }));
        }
        rig.wins_secretly(BO, json!([{ "type": "remove", "character": "maxen" }]));
    });
}

#[test]
fn m10c_the_suggested_rating_goes_by_what_the_author_knows() {
    let [plotted, quiet] = [recruit("hans"), json!([])].map(|effects| {
        let mut rig = Rig::scene();
        rig.wins_secretly(CY, effects);
        rig.act(BO, open(recruit("hans")));
        rig.desk().queue.remove(0).suggestion.expect("it waits for a rating")
    });
    assert_eq!(plotted, quiet);
}

#[test]
fn m10b_a_latecomers_pick_learns_no_secret_and_undoes_none() {
    let rig = unnoticed(json!([recruit("hans")[0], go("hans", "prussia")[0]]), &[BO, 4, PUBLIC], |rig| {
        rig.act(REFEREE, json!({ "type": "add_player" }));
        rig.act(4, json!({ "type": "pick", "character": "hans", "side": "saxony" }));
    });
    assert_eq!([REFEREE, CY, 4].map(|who| rig.controller(who, "hans")), [Some(CY), Some(CY), Some(4)]);
}

#[test]
fn m10b_leave_given_unasked_is_heard_by_all_whoever_truly_controls_the_character() {
    let rig = unnoticed(recruit("balbi"), &[ANN, PUBLIC], |rig| {
        rig.act(REFEREE, json!({ "type": "leave", "character": "balbi", "place": "fortress", "grant": true }));
    });
    assert_eq!(rig.character(PUBLIC, "balbi").leave, ["fortress"]);
}

#[test]
fn m10b_leave_for_a_character_that_moves_unseen_is_asked_given_and_used_up_in_private() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, recruit("hans"));
    let before = rig.everything(BO);
    rig.act(CY, json!({ "type": "ask_leave", "character": "hans", "place": "palace" }));
    rig.act(REFEREE, json!({ "type": "leave", "character": "hans", "place": "palace", "grant": true }));
    ["palace", "dresden"].into_iter().for_each(|to| rig.walk(CY, "hans", to));
    rig.refuses(CY, walk("hans", "palace"), "M3");
    assert!(rig.everything(BO) == before);
}

#[test]
fn m10a_a_secret_sent_back_amended_or_rated_again_looks_like_any_other() {
    let (mut fussed, mut plain) = (Rig::scene(), Rig::scene());
    let under = |card| json!({ "type": "argue", "text": "Hush.", "secret": true, "under": card });
    [&mut fussed, &mut plain].into_iter().for_each(|rig| rig.wins(ANN, recruit("hans")));
    fussed.act(ANN, under("balbi"));
    fussed.act(REFEREE, json!({ "type": "send_back", "note": "No." }));
    fussed.act(ANN, under("hans"));
    fussed.act(REFEREE, json!({ "type": "amend", "effects": recruit("karl") }));
    fussed.rate("stupid");
    fussed.act(REFEREE, json!({ "type": "take_back" }));
    fussed.rate("strong");
    fussed.throw(ANN, &[3]);
    plain.tries(ANN, under("hans"), 3);
    assert!(fussed.everything(BO) == plain.everything(BO));
    assert_eq!(fussed.lies(BO, "secret-2"), "hans");
}

#[test]
fn m10a_a_character_held_in_secret_can_neither_take_a_secrets_card_nor_speak_to_the_table() {
    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, recruit("hans"));
    assert_eq!(rig.view(ANN).may.hide_under, ["balbi"]);
    rig.refuses(ANN, json!({ "type": "argue", "text": "Hush.", "secret": true, "under": "hans" }), "M10");
    rig.refuses(ANN, json!({ "type": "say", "text": "Ten!", "character": "hans" }), "M10");
    rig.act(ANN, json!({ "type": "say", "text": "Ten!", "character": "hans", "to": [CY] }));
    rig.act(REFEREE, json!({ "type": "say", "text": "Stamps?", "character": "karl" }));
}

#[test]
fn m10f_citing_a_secret_does_not_show_that_it_succeeded_until_it_is_out() {
    let mut rig = Rig::scene();
    let cites = |rig: &Rig, who, id| rig.content(who, id).expect("it is open").cites;
    let citing = json!({ "type": "argue", "text": "Therefore.", "cites": [1], "disclose": true });
    rig.wins_secretly(ANN, json!([]));
    rig.tries(ANN, citing.clone(), 1);
    assert_eq!([ANN, BO].map(|who| cites(&rig, who, "2")), [vec![1], vec![]]);
    rig.tries(ANN, citing, 6);
    assert_eq!(cites(&rig, BO, "3"), [1]);
}

#[test]
fn m8_an_open_search_does_not_tell_the_table_what_the_searcher_secretly_hoped_to_find() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, steal("lady-maxen", "army-table"));
    rig.act(CY, json!({ "type": "reveal", "secret": 1, "to": [BO] }));
    rig.wins_secretly(CY, json!([{ "type": "hand_over", "treasure": "army-table", "to": "maxen" }]));
    rig.wins(BO, frame("lady-maxen"));
    rig.wins(BO, arrest("hesselbach", "lady-maxen"));
    assert_eq!([PUBLIC, BO, REFEREE].map(|who| rig.lies(who, "army-table")), ["palace", "missing", "maxen"]);
}

#[test]
fn m8_an_open_search_shows_the_table_that_what_seemed_to_be_carried_is_gone() {
    let mut rig = Rig::scene();
    rig.wins(CY, steal("lady-maxen", "army-table"));
    rig.wins_secretly(CY, json!([{ "type": "hand_over", "treasure": "army-table", "to": "maxen" }]));
    rig.wins(BO, frame("lady-maxen"));
    rig.wins(BO, arrest("hesselbach", "lady-maxen"));
    assert_eq!([PUBLIC, BO, REFEREE].map(|who| rig.lies(who, "army-table")), ["missing", "missing", "maxen"]);
}

#[test]
fn m10f_giving_away_a_belief_that_is_out_of_date_does_not_make_it_true() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, go("hans", "saxony"));
    rig.act(CY, json!({ "type": "reveal", "secret": 1, "to": [BO] }));
    rig.wins_secretly(CY, go("hans", "dresden"));
    rig.wins(ANN, recruit("hans"));
    rig.tries(BO, json!({ "type": "argue", "text": "On.", "effects": go("hans", "prussia"), "disclose": true }), 6);
    assert_eq!((rig.fate("4"), rig.place(REFEREE, "hans")), (Some(Fate::Discovered), "dresden".into()));
}
