//! Skips and free moves can be taken back.

use parlour_matrix::v2::wire::Phase;
use serde_json::{Value, json};

use crate::rig::*;

fn take_back() -> Value {
    json!({ "type": "take_back" })
}

fn skip(player: u8) -> Value {
    json!({ "type": "skip", "player": player })
}

#[test]
fn m3_free_moves_are_taken_back_until_their_player_is_done() {
    let mut rig = Rig::dresden();
    rig.refuses(ANN, take_back(), "M3");
    let offer = rig.view(ANN).may.moves.into_iter().find(|offer| !offer.to.is_empty()).expect("a move");
    let (character, from) = (&offer.character, rig.place(PUBLIC, &offer.character));
    rig.walk(ANN, character, &offer.to[0]);
    assert_eq!([ANN, BO].map(|who| rig.view(who).may.take_back), [Some(character.clone()), None]);
    rig.act(ANN, take_back());
    assert_eq!([REFEREE, ANN, BO, PUBLIC].map(|who| rig.place(who, character)), [&from; 4].map(String::clone));
    assert!(rig.log(PUBLIC).contains("is taken back"));
    rig.refuses(ANN, take_back(), "M3");

    rig.walk(ANN, character, &offer.to[0]);
    rig.act(ANN, json!({ "type": "ready" }));
    rig.refuses(ANN, take_back(), "M3");
}

#[test]
fn m3_a_move_that_the_referee_has_changed_since_stands() {
    let mut rig = Rig::dresden();
    let offer = rig.view(ANN).may.moves.into_iter().find(|offer| !offer.to.is_empty()).expect("a move");
    rig.walk(ANN, &offer.character, &offer.to[0]);
    let put = json!({ "type": "put", "card": offer.character, "at": "prussia" });
    rig.act(REFEREE, json!({ "type": "change", "edits": [put] }));
    rig.refuses(ANN, take_back(), "M3");
}

#[test]
fn m3_an_unseen_move_is_taken_back_unseen() {
    let mut rig = Rig::arguing(json!({}));
    rig.wins_secretly(ANN, recruit("hans"));
    rig.pass(&[BO, CY]);
    let from = rig.place(ANN, "hans");
    let offer = rig.view(ANN).may.moves.into_iter().find(|offer| offer.character == "hans").expect("a move");
    let before = [BO, PUBLIC].map(|who| rig.everything(who));
    rig.act(ANN, json!({ "type": "move", "character": "hans", "spot": "in the cellar", "to": offer.to.first() }));
    rig.act(ANN, take_back());
    assert_eq!([REFEREE, ANN].map(|who| rig.place(who, "hans")), [from.clone(), from]);
    assert!(rig.view(ANN).may.moves.contains(&offer));
    assert_eq!([BO, PUBLIC].map(|who| rig.everything(who)), before);
}

#[test]
fn m11_a_skip_is_taken_back_though_others_have_moved_meanwhile() {
    let mut rig = Rig::dresden();
    rig.act(REFEREE, skip(ANN));
    rig.act(BO, json!({ "type": "ready" }));
    rig.act(REFEREE, take_back());
    assert_eq!(rig.asked(), [ANN, CY]);
}

#[test]
fn m11_a_skip_that_ended_the_turn_is_taken_back_until_the_next_is_begun() {
    let mut rig = Rig::arguing(json!({}));
    rig.pass(&[ANN, BO]);
    rig.act(REFEREE, skip(CY));
    assert_eq!(rig.view(PUBLIC).turn, 2);
    rig.act(REFEREE, take_back());
    assert_eq!((rig.view(PUBLIC).turn, rig.view(PUBLIC).phase, rig.asked()), (1, Phase::Arguing, vec![CY]));

    rig.act(REFEREE, skip(CY));
    rig.act(ANN, json!({ "type": "ready" }));
    rig.refuses(REFEREE, take_back(), "M11");
}

#[test]
fn m11_a_skip_stands_once_the_next_player_has_argued() {
    let mut rig = Rig::arguing(json!({}));
    rig.act(REFEREE, skip(ANN));
    assert!(rig.desk().take_back.is_some_and(|words| words.starts_with("the skipping of")));
    rig.act(BO, says("Perhaps."));
    rig.refuses(REFEREE, take_back(), "M11");
}

#[test]
fn m11_a_skip_that_withdrew_an_argument_gives_it_back() {
    let mut rig = Rig::arguing(json!({}));
    rig.act(ANN, says("Perhaps."));
    rig.act(REFEREE, json!({ "type": "send_back", "note": "How?" }));
    let before = rig.view(ANN).asks;
    rig.act(REFEREE, skip(ANN));
    rig.act(REFEREE, take_back());
    assert_eq!((rig.view(ANN).asks, rig.fate("1"), rig.asked()), (before, None, vec![ANN]));
}
