//! M1 to M3: sitting down, the cards, and free moves.

use parlour_core::{
    Game,
    table::{AnyTable, Change, Viewer},
    testing::{begun, seeded},
};
use parlour_matrix::v2::wire::Phase;
use serde_json::json;

use crate::rig::*;

fn unpicked() -> Rig {
    Rig::new(DRESDEN, json!({}), &["Ann", "Bo", "Cy"])
}

#[test]
fn the_default_seats_are_a_referee_and_four_players() {
    let game = &scenario(DRESDEN, json!({}), &[]).game;
    let seats: Vec<String> = game.roles(&game.opening()).into_iter().map(|role| role.seat).collect();
    assert_eq!(seats, ["referee", "player1", "player2", "player3", "player4"]);
}

#[test]
fn a_seat_that_nobody_named_is_announced_by_its_title() {
    let mut table = begun(&scenario(DRESDEN, json!({}), &[]), seeded(1));
    table.change(Change::Computer(2, "quick".into()), 0).expect("the computer sits down");
    assert!(table.page(Viewer::Public).contains("The computer has taken the seat “Player 2”."));
}

#[test]
fn m1_players_pick_different_characters_in_seat_order() {
    let mut rig = unpicked();
    let pick = |character| json!({ "type": "pick", "character": character });
    rig.refuses(BO, pick("hans"), "M1");
    rig.act(ANN, pick("hans"));
    rig.refuses(ANN, pick("karl"), "M1");
    rig.refuses(BO, pick("hans"), "M1");
    rig.act(BO, pick("Karl der Postman"));
    assert_eq!((rig.controller(PUBLIC, "hans"), rig.controller(PUBLIC, "karl")), (Some(ANN), Some(BO)));
    rig.refuses(REFEREE, json!({ "type": "begin" }), "M1");
}

#[test]
fn m1_only_the_player_and_the_referee_see_a_side() {
    let rig = Rig::dresden();
    let sides = |who| rig.view(who).players.into_iter().map(|it| it.side.unwrap_or_default()).collect::<Vec<_>>();
    assert_eq!(sides(REFEREE), ["prussia", "saxony", "prussia"]);
    assert_eq!(sides(BO), ["", "saxony", ""]);
    assert_eq!(sides(PUBLIC), ["", "", ""]);
}

#[test]
fn m1_the_referee_is_warned_when_all_pick_one_side_and_may_deal_sides() {
    let mut rig = unpicked();
    [ANN, BO, CY].into_iter().for_each(|who| rig.act(who, json!({ "type": "pick", "side": "saxony" })));
    assert!(rig.desk().warnings[0].contains("Saxony"));
    rig.act(REFEREE, json!({ "type": "deal_sides" }));
    let mut sides: Vec<_> = rig.view(REFEREE).players.into_iter().filter_map(|it| it.side).collect();
    sides.sort();
    assert_eq!(sides, ["prussia", "prussia", "saxony"]);
    assert!(rig.desk().warnings.is_empty());
    Rig::dresden().refuses(REFEREE, json!({ "type": "deal_sides" }), "M1");
}

#[test]
fn m1_changing_side_takes_an_argument() {
    let mut rig = unpicked();
    rig.act(ANN, json!({ "type": "pick", "side": "saxony" }));
    rig.refuses(ANN, json!({ "type": "pick", "side": "prussia" }), "M1");

    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, json!([{ "type": "change_side", "side": "saxony" }]));
    assert_eq!(rig.view(REFEREE).players[0].side.as_deref(), Some("saxony"));
    assert_eq!(rig.view(BO).players[0].side, None);
    rig.wins_secretly(ANN, json!([{ "type": "change_side", "side": "prussia", "player": BO }]));
    assert_eq!(rig.view(BO).players[1].side.as_deref(), Some("prussia"));
    assert!(rig.content(BO, "2").is_none());
}

#[test]
fn m2_dresden_lays_out_twenty_characters_five_places_and_three_treasures() {
    let rig = Rig::dresden();
    let view = rig.view(PUBLIC);
    assert_eq!((view.characters.len(), view.places.len(), view.treasures.len()), (20, 5, 3));
    let parents: Vec<_> = view.places.iter().map(|place| place.parent.as_deref().unwrap_or("")).collect();
    assert_eq!(parents, ["", "saxony", "dresden", "dresden", ""]);
    assert_eq!(
        ["fortress-plans", "army-table", "defence-plan"].map(|it| rig.lies(PUBLIC, it)),
        ["palace", "palace", "maxen"]
    );
    let cast = |test: &dyn Fn(&parlour_matrix::v2::wire::CharacterView) -> bool| {
        view.characters.iter().filter(|it| test(it)).map(|it| it.card.id.as_str()).collect::<Vec<_>>().join(" ")
    };
    let starts = |place: &str| cast(&|it| it.standing.place.as_deref() == Some(place));
    assert_eq!(starts("palace"), "hesselbach maxen lady-maxen munchausen");
    assert_eq!(starts("fortress"), "blucher provosts louven dangelo herental sudrovich dog");
    assert_eq!(starts("dresden"), "balbi dragoons maria magdelena hans karl ludwig");
    assert_eq!(starts("saxony"), "kunagunda zorba");
    assert_eq!(cast(&|it| it.authority), "hesselbach blucher provosts dragoons");
    assert_eq!(
        cast(&|it| it.admitted.len() == 2),
        "hesselbach blucher dragoons louven maxen dangelo herental sudrovich"
    );
    assert_eq!(cast(&|it| it.admitted == ["palace"]), "balbi lady-maxen munchausen");
    assert_eq!(cast(&|it| it.admitted == ["fortress"]), "provosts dog");
}

#[test]
fn m3_a_turn_opens_with_one_free_move_for_each_character_controlled() {
    let mut rig = Rig::dresden();
    rig.refuses(ANN, walk("hesselbach", "dresden"), "M3");
    rig.walk(ANN, "balbi", "palace");
    assert_eq!(rig.place(PUBLIC, "balbi"), "palace");
    rig.refuses(ANN, walk("balbi", "dresden"), "M3");
    rig.ready();
    rig.refuses(BO, walk("hesselbach", "dresden"), "M3");
    rig.wins(ANN, recruit("dragoons"));
    rig.pass(&[BO, CY]);
    rig.walk(ANN, "balbi", "dresden");
    rig.walk(ANN, "dragoons", "fortress");
}

#[test]
fn m3_passage_is_free_among_the_city_its_palace_and_its_fortress_but_nowhere_else() {
    let mut rig = Rig::dresden();
    assert!(rig.refuses(BO, walk("hesselbach", "saxony"), "M3").contains("takes an argument"));
    assert_eq!(rig.view(BO).may.moves[0].to, ["dresden", "fortress"]);
    rig.walk(BO, "hesselbach", "fortress");
}

#[test]
fn m3_the_wrong_sort_stay_put_and_leave_is_good_for_one_visit() {
    let mut rig = Rig::scene();
    let ask = json!({ "type": "ask_leave", "character": "balbi", "place": "fortress" });
    let rule = |grant| json!({ "type": "leave", "character": "balbi", "place": "fortress", "grant": grant });
    assert!(rig.refuses(ANN, walk("balbi", "fortress"), "M3").contains("leave"));
    rig.act(ANN, ask.clone());
    assert!(rig.asked().contains(&REFEREE));
    rig.act(REFEREE, rule(false));
    rig.refuses(ANN, walk("balbi", "fortress"), "M3");
    rig.act(ANN, ask);
    rig.act(REFEREE, rule(true));
    assert!(rig.desk().leave.is_empty());
    rig.walk(ANN, "balbi", "fortress");
    rig.walk(ANN, "balbi", "dresden");
    rig.refuses(ANN, walk("balbi", "fortress"), "M3");
}

#[test]
fn m3_the_admit_effect_is_permanent() {
    let mut rig = Rig::scene();
    rig.wins(ANN, json!([{ "type": "admit", "character": "balbi", "place": "fortress" }]));
    ["fortress", "dresden", "fortress"].into_iter().for_each(|to| rig.walk(ANN, "balbi", to));
}

#[test]
fn m3_a_free_move_may_say_whom_a_character_is_near_and_where() {
    let mut rig = Rig::dresden();
    rig.refuses(ANN, json!({ "type": "move", "character": "balbi", "near": "maxen" }), "M3");
    rig.act(ANN, json!({ "type": "move", "character": "balbi", "to": "palace", "near": "maxen", "spot": "at cards" }));
    let standing = rig.character(PUBLIC, "balbi").standing;
    assert_eq!((standing.near.as_deref(), standing.spot.as_deref()), (Some("maxen"), Some("at cards")));
}

#[test]
fn m3_one_argument_may_take_a_character_anywhere() {
    let mut rig = Rig::scene();
    rig.wins(ANN, go("zorba", "fortress"));
    assert_eq!(rig.place(PUBLIC, "zorba"), "fortress");
}

#[test]
fn m13_role_play_has_no_turn_order_and_no_limit_on_arguments() {
    let mut rig = Rig::scene();
    [CY, ANN, CY].into_iter().for_each(|who| rig.act(who, says("I try something.")));
    rig.act(REFEREE, json!({ "type": "rate", "argument": 3, "rating": "strong" }));
    rig.throw(CY, &[3]);
    assert_eq!(rig.facts(PUBLIC), [3]);
    rig.refuses(REFEREE, json!({ "type": "next_turn" }), "M13");
}

#[test]
fn m13_players_speak_as_their_characters_and_the_referee_calls_for_a_throw() {
    let mut rig = Rig::dresden_with(json!({ "style": "role-play", "turns": 1 }));
    rig.act(ANN, json!({ "type": "say", "character": "balbi", "text": "Buonasera." }));
    assert!(rig.log(PUBLIC).ends_with("Colonel Balbi (Ann): “Buonasera.”"));
    rig.refuses(ANN, json!({ "type": "say", "character": "hans", "text": "Eleven." }), "M13");
    let case = json!({ "text": "Hans is charmed.", "effects": recruit("hans") });
    rig.act(REFEREE, json!({ "type": "call", "player": ANN, "case": case, "rating": "weak" }));
    rig.throw(ANN, &[5]);
    assert_eq!(rig.controller(PUBLIC, "hans"), Some(ANN));
    rig.act(REFEREE, json!({ "type": "next_turn" }));
    assert_eq!(rig.view(PUBLIC).phase, Phase::Verdict);
}

#[test]
fn talk_reaches_only_those_addressed_and_the_referee() {
    let mut rig = Rig::dresden();
    rig.act(ANN, json!({ "type": "say", "to": [CY], "text": "Midnight." }));
    rig.act(ANN, json!({ "type": "say", "to": [REFEREE], "text": "A question." }));
    let heard = |text| [REFEREE, ANN, BO, CY, PUBLIC].map(|who| rig.everything(who).contains(text));
    assert_eq!(heard("Midnight"), [true, true, false, true, false]);
    assert_eq!(heard("A question"), [true, true, false, false, false]);
}

#[test]
fn the_log_makes_its_verbs_agree_with_plural_names() {
    let mut rig = Rig::new(DRESDEN, json!({ "style": "role-play" }), &["The Smiths", "Bess"]);
    rig.act(ANN, json!({ "type": "pick", "character": "dragoons", "side": "saxony" }));
    rig.pass(&[BO]);
    rig.act(REFEREE, json!({ "type": "begin" }));
    rig.walk(ANN, "dragoons", "fortress");
    rig.act(BO, json!({ "type": "move", "character": "hesselbach" }));
    rig.pass(&[ANN, BO]);
    expect_test::expect![[r#"
        The Smiths pick the Dragoons.
        The Smiths have taken a side, in secret.
        Bess picks Count Hesselbach.
        Bess has taken a side, in secret.
        Turn 1 of 10 begins.
        The Dragoons go to the Fortress.
        Count Hesselbach stays in the Palace.
        The Smiths pass.
        Bess passes."#]]
    .assert_eq(&rig.log(PUBLIC));
}

#[test]
fn m3_a_character_can_be_near_only_someone_else_whom_the_table_sees_there() {
    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, json!([{ "type": "add_character", "name": "Twin", "place": "dresden" }]));
    rig.wins(ANN, json!([{ "type": "remove", "character": "hans" }]));
    for near in ["balbi", "~twin", "hans"] {
        rig.refuses(ANN, json!({ "type": "move", "character": "balbi", "near": near }), "M3");
    }
}

#[test]
fn m1_dealt_sides_are_as_even_as_they_can_be() {
    for players in [&["A", "B"][..], &["A", "B", "C", "D"], &["A", "B", "C", "D", "E", "F"]] {
        let mut rig = Rig::new(DRESDEN, json!({}), players);
        rig.act(REFEREE, json!({ "type": "deal_sides" }));
        let prussians = rig.view(REFEREE).players.iter().filter(|it| it.side.as_deref() == Some("prussia")).count();
        assert_eq!(prussians * 2, players.len());
    }
}
