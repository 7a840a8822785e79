//! M11: the referee's powers.

use parlour_matrix::v2::wire::{Fate, Phase};
use serde_json::{Value, json};

use crate::rig::*;

fn take_back(rig: &mut Rig) {
    rig.act(REFEREE, json!({ "type": "take_back" }));
}

/// The cards as a seat sees them.
fn cards(rig: &Rig, who: u8) -> Value {
    let view = rig.view(who);
    let cast: Vec<_> = view.characters.into_iter().filter(|it| !it.standing.removed).map(|it| it.standing).collect();
    let loot: Vec<_> = view.treasures.into_iter().filter(|it| it.secret.is_none()).map(|it| it.lies).collect();
    json!([cast, loot, view.crimes, view.evidence])
}

#[test]
fn m11_narration_is_for_everyone_and_a_whisper_for_those_named() {
    let mut rig = Rig::dresden();
    rig.act(REFEREE, json!({ "type": "narrate", "text": "Snow falls." }));
    rig.act(REFEREE, json!({ "type": "whisper", "to": [BO], "text": "Footprints." }));
    assert!(rig.log(PUBLIC).contains("Snow falls."));
    assert_eq!([ANN, BO].map(|who| rig.log(who).contains("Footprints.")), [false, true]);
    rig.refuses(ANN, json!({ "type": "narrate", "text": "I win." }), "M11");
}

#[test]
fn m11_the_referee_enters_moves_and_arguments_for_a_player_under_that_players_rules() {
    let mut rig = Rig::dresden();
    let entered = |action| json!({ "type": "for", "player": ANN, "action": action });
    rig.refuses(REFEREE, entered(walk("balbi", "fortress")), "M3");
    rig.refuses(REFEREE, entered(entered(walk("balbi", "palace"))), "M11");
    rig.act(REFEREE, entered(walk("balbi", "palace")));
    rig.ready();
    rig.act(REFEREE, entered(open(steal("balbi", "army-table"))));
    rig.rate("average");
    rig.attempt(REFEREE, entered(json!({ "type": "throw" })), &[4]).expect("the referee throws for her");
    assert_eq!(rig.lies(PUBLIC, "army-table"), "balbi");
    assert!(rig.log(ANN).contains("The referee acts for Ann."));
}

#[test]
fn m11_the_referee_changes_anything_in_sight_of_everyone_or_of_a_few() {
    let mut rig = Rig::dresden();
    rig.act(
        REFEREE,
        json!({ "type": "change", "edits": [
        { "type": "control", "character": "dog", "player": CY },
        { "type": "captor", "character": "balbi", "captor": "dog" },
        { "type": "authority", "character": "dog", "authority": true },
        { "type": "admit", "character": "hesselbach", "place": "fortress", "admitted": false },
        { "type": "access", "character": "dog", "treasure": "army-table", "granted": true },
        { "type": "knows", "character": "maxen", "treasure": "defence-plan", "knows": false },
        { "type": "describe", "card": "dog", "name": "Corporal Dog", "description": "Promoted." },
        { "type": "remove", "card": "fortress-plans", "removed": true },
        { "type": "side", "player": ANN, "side": "saxony" },
        { "type": "effect", "effect": { "type": "crime", "text": "Arson" } },
    ] }),
    );
    let (dog, view) = (rig.character(PUBLIC, "dog"), rig.view(PUBLIC));
    assert_eq!((&*dog.card.name, dog.authority, dog.access), ("Corporal Dog", true, vec!["army-table".into()]));
    assert_eq!((rig.controller(PUBLIC, "dog"), rig.lies(PUBLIC, "defence-plan")), (Some(CY), String::new()));
    assert_eq!((view.treasures.len(), view.crimes.len(), view.players[0].side.clone()), (2, 1, None));
    assert_eq!(rig.view(ANN).players[0].side.as_deref(), Some("saxony"));
    rig.refuses(ANN, walk("balbi", "palace"), "M8");
    rig.refuses(BO, walk("hesselbach", "fortress"), "M3");

    let before = rig.everything(ANN);
    rig.act(
        REFEREE,
        json!({ "type": "change", "to": [BO], "edits": [{ "type": "put", "card": "hans", "at": "prussia" }] }),
    );
    assert_eq!([REFEREE, BO].map(|who| rig.place(who, "hans")), ["prussia"; 2]);
    assert_eq!(rig.everything(ANN), before);
}

#[test]
fn m11_the_referee_may_waive_m3_m7_or_m8_for_the_table() {
    let cases = [
        ("M3", walk("balbi", "prussia")),
        ("M7", open(steal("balbi", "army-table"))),
        ("M8", open(arrest("balbi", "dog"))),
    ];
    for (rule, action) in cases {
        let mut rig = Rig::scene();
        for waived in [true, false] {
            rig.act(REFEREE, json!({ "type": "waive", "rule": rule, "waived": waived }));
        }
        rig.refuses(ANN, action.clone(), rule);
        rig.act(REFEREE, json!({ "type": "waive", "rule": rule, "waived": true }));
        rig.act(ANN, action);
    }
}

#[test]
fn m11_the_referee_may_waive_access_for_one_argument() {
    let mut rig = Rig::scene();
    rig.act(ANN, says("A fishing rod through the window."));
    rig.refuses(REFEREE, json!({ "type": "amend", "effects": steal("balbi", "army-table") }), "M7");
    rig.act(REFEREE, json!({ "type": "amend", "effects": steal("balbi", "army-table"), "waive": true }));
    rig.rate("very_weak");
    rig.throw(ANN, &[6]);
    assert_eq!(rig.lies(PUBLIC, "army-table"), "balbi");
    rig.refuses(ANN, open(steal("balbi", "fortress-plans")), "M7");
}

#[test]
fn m11_a_rating_taken_back_is_given_afresh_and_only_the_last_ruling_goes() {
    let mut rig = Rig::arguing(json!({}));
    rig.act(ANN, says("Perhaps."));
    rig.rate("stupid");
    take_back(&mut rig);
    rig.refuses(REFEREE, json!({ "type": "take_back" }), "M11");
    rig.rate("strong");
    rig.throw(ANN, &[3]);
    assert_eq!(rig.facts(PUBLIC), [1]);
    assert!(rig.log(PUBLIC).contains("takes back the rating of argument 1"));
}

#[test]
fn m11_a_result_taken_back_restores_every_seats_cards_and_keeps_the_throw_on_record() {
    let effects =
        json!([recruit("hans")[0], copy("hesselbach", "fortress-plans")[0], arrest("hesselbach", "lady-maxen")[0]]);
    for argument in [open(effects.clone()), secret(effects)] {
        let mut rig = Rig::scene();
        rig.wins(BO, frame("lady-maxen"));
        rig.wins_secretly(CY, json!([steal("lady-maxen", "army-table")[0], recruit("hans")[0]]));
        let seats = [REFEREE, ANN, BO, CY, PUBLIC];
        let before = seats.map(|who| cards(&rig, who));
        rig.tries(BO, argument, 6);
        assert_eq!(rig.lies(REFEREE, "army-table"), "hesselbach");
        take_back(&mut rig);
        assert_eq!(seats.map(|who| cards(&rig, who)), before);
        rig.rate("weak");
        rig.throw(BO, &[2]);
        assert_eq!((rig.fate("3"), rig.content(BO, "3").map(|it| it.rolls.len())), (Some(Fate::Failed), Some(2)));
    }
}

#[test]
fn m11_taking_back_a_theft_does_not_unread_the_secret() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, go("hans", "prussia"));
    rig.wins(BO, steal("hesselbach", "secret-1"));
    take_back(&mut rig);
    assert_eq!([rig.lies(PUBLIC, "secret-1"), rig.place(BO, "hans")], ["lady-maxen", "prussia"]);
}

#[test]
fn m11_a_change_a_struck_fact_and_the_end_of_play_can_be_taken_back() {
    let mut rig = Rig::scene();
    rig.wins(ANN, json!([]));
    rig.act(REFEREE, json!({ "type": "change", "edits": [{ "type": "put", "card": "hans", "at": "prussia" }] }));
    take_back(&mut rig);
    rig.act(REFEREE, json!({ "type": "strike", "fact": 1 }));
    assert!(rig.facts(PUBLIC).is_empty());
    take_back(&mut rig);
    rig.act(REFEREE, json!({ "type": "end" }));
    take_back(&mut rig);
    assert_eq!(
        (rig.place(PUBLIC, "hans"), rig.facts(PUBLIC), rig.view(PUBLIC).phase),
        ("dresden".into(), vec![1], Phase::Scene)
    );
}

#[test]
fn m11_a_skipped_player_passes_once_and_one_who_is_away_passes_every_time() {
    let mut rig = Rig::arguing(json!({}));
    rig.refuses(REFEREE, json!({ "type": "skip", "player": CY }), "M11");
    rig.act(REFEREE, json!({ "type": "away", "player": BO, "away": true }));
    rig.act(REFEREE, json!({ "type": "skip", "player": ANN }));
    assert_eq!(rig.asked(), [CY]);
    rig.pass(&[CY]);
    assert_eq!(rig.asked(), [ANN, CY]);
}

#[test]
fn m11_a_latecomer_knows_what_the_public_does_picks_and_plays_from_the_next_turn() {
    let mut rig = Rig::arguing(json!({}));
    rig.wins_secretly(ANN, recruit("hans"));
    rig.refuses(REFEREE, json!({ "type": "add_player", "name": "ann" }), "action.name");
    rig.act(REFEREE, json!({ "type": "add_player", "name": "Di" }));
    assert_eq!((cards(&rig, 4), rig.log(4)), (cards(&rig, PUBLIC), rig.log(PUBLIC)));
    rig.act(4, json!({ "type": "pick", "character": "zorba", "side": "saxony" }));
    rig.pass(&[BO, CY]);
    assert_eq!(json!(rig.view(PUBLIC).order), json!([2, 3, 4, 1]));
}

#[test]
fn m11_with_everyone_away_the_game_waits_even_for_a_latecomer_who_has_not_picked() {
    let mut rig = Rig::dresden_with(json!({ "turns": 3 }));
    rig.act(REFEREE, json!({ "type": "add_player" }));
    for player in [ANN, BO, CY] {
        rig.act(REFEREE, json!({ "type": "away", "player": player, "away": true }));
    }
    assert_eq!(rig.view(PUBLIC).turn, 1);
    rig.pass(&[4]);
    assert_eq!((rig.view(PUBLIC).turn, rig.asked()), (2, vec![4]));
}

#[test]
fn m11_leave_and_a_closed_conflict_can_be_taken_back() {
    let mut rig = Rig::scene();
    rig.act(REFEREE, json!({ "type": "leave", "character": "balbi", "place": "fortress", "grant": true }));
    take_back(&mut rig);
    rig.refuses(ANN, walk("balbi", "fortress"), "M3");
    rig.act(ANN, says("A duel."));
    rig.act(REFEREE, json!({ "type": "rate", "rating": "strong", "conflict": [{ "player": BO }, { "player": ANN }] }));
    rig.throw(ANN, &[3]);
    rig.tries(BO, says("A hit."), 1);
    take_back(&mut rig);
    rig.rate("weak");
    rig.throw(BO, &[1]);
    rig.act(REFEREE, json!({ "type": "close_conflict", "argument": "1" }));
    take_back(&mut rig);
    rig.wins(ANN, recruit("hans"));
    assert_eq!([rig.fate("1"), rig.fate("1.2")], [Some(Fate::Fought), Some(Fate::Succeeded)]);
}

#[test]
fn m11_taking_back_the_games_last_result_resumes_play() {
    let mut rig = Rig::arguing(json!({ "turns": 1 }));
    rig.pass(&[ANN, BO]);
    rig.wins(CY, recruit("hans"));
    assert_eq!(rig.view(PUBLIC).phase, Phase::Verdict);
    take_back(&mut rig);
    assert_eq!((rig.view(PUBLIC).phase, rig.controller(PUBLIC, "hans")), (Phase::Arguing, None));
}

#[test]
fn m11_a_change_by_hand_must_still_make_sense() {
    let mut rig = Rig::dresden();
    let change = |edit| json!({ "type": "change", "edits": [edit] });
    let remove = |card| change(json!({ "type": "remove", "card": card, "removed": true }));
    rig.refuses(REFEREE, change(json!({ "type": "put", "card": "palace", "at": "prussia" })), "action.edits");
    rig.refuses(REFEREE, change(json!({ "type": "put", "card": "hans", "at": "karl" })), "action.edits");
    let knows = json!({ "type": "knows", "character": "hans", "treasure": "army-table", "knows": true });
    rig.refuses(REFEREE, change(knows), "M7");
    rig.refuses(REFEREE, remove("palace"), "M11");
    rig.act(REFEREE, remove("prussia"));
    rig.act(REFEREE, change(json!({ "type": "put", "card": "army-table", "at": "karl" })));
    assert_eq!((rig.view(PUBLIC).places.len(), rig.lies(PUBLIC, "army-table")), (4, "karl".into()));
}

#[test]
fn m11_an_amendment_or_a_sending_back_can_be_taken_back() {
    let mut rig = Rig::scene();
    rig.act(ANN, open(recruit("hans")));
    for ruling in [json!({ "type": "amend", "effects": recruit("karl") }), json!({ "type": "send_back" })] {
        rig.act(REFEREE, ruling);
        take_back(&mut rig);
    }
    rig.rate("average");
    rig.throw(ANN, &[4]);
    assert_eq!(["hans", "karl"].map(|id| rig.controller(PUBLIC, id)), [Some(ANN), None]);
}

#[test]
fn m11_with_m3_waived_a_free_move_is_offered_to_every_other_place() {
    let mut rig = Rig::dresden();
    rig.act(REFEREE, json!({ "type": "waive", "rule": "M3", "waived": true }));
    assert_eq!(rig.view(ANN).may.moves[0].to, ["saxony", "fortress", "palace", "prussia"]);
}

#[test]
fn m11_a_place_can_be_removed_once_everything_in_it_is_out_of_play() {
    let mut rig = Rig::dresden();
    let remove = |card| json!({ "type": "change", "edits": [{ "type": "remove", "card": card, "removed": true }] });
    rig.act(REFEREE, json!({ "type": "change", "edits": [{ "type": "put", "card": "hans", "at": "prussia" }] }));
    rig.refuses(REFEREE, remove("prussia"), "M11");
    rig.act(REFEREE, remove("hans"));
    rig.act(REFEREE, remove("prussia"));
}
