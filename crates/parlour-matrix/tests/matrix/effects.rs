//! M6 to M8, and the other effects of M4.

use serde_json::json;

use crate::rig::*;

#[test]
fn m6_an_argument_wins_a_character_even_from_another_player_who_still_argues() {
    let mut rig = Rig::arguing(json!({}));
    rig.wins(ANN, recruit("hesselbach"));
    assert_eq!(rig.controller(PUBLIC, "hesselbach"), Some(ANN));
    rig.tries(BO, open(recruit("zorba")), 3);
    assert_eq!(rig.controller(PUBLIC, "zorba"), None);
    rig.pass(&[CY]);
    rig.refuses(BO, walk("hesselbach", "dresden"), "M3");
}

#[test]
fn m6_the_new_controller_learns_the_true_place_and_possessions() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, json!([steal("lady-maxen", "army-table")[0], go("lady-maxen", "saxony")[0]]));
    rig.wins(BO, recruit("lady-maxen"));
    assert_eq!([rig.place(BO, "lady-maxen"), rig.lies(BO, "army-table")], ["saxony", "lady-maxen"]);
    assert_eq!([rig.place(ANN, "lady-maxen"), rig.lies(ANN, "army-table")], ["palace", "palace"]);
    assert!(rig.content(BO, "1").is_none());
}

#[test]
fn m7_theft_needs_a_thief_of_ones_own_with_access() {
    let mut rig = Rig::scene();
    rig.refuses(ANN, open(steal("lady-maxen", "fortress-plans")), "M7");
    rig.refuses(ANN, open(steal("balbi", "fortress-plans")), "M7");
    rig.walk(ANN, "balbi", "palace");
    rig.tries(ANN, open(steal("balbi", "fortress-plans")), 3);
    assert_eq!(rig.lies(PUBLIC, "fortress-plans"), "palace");
    rig.wins(ANN, steal("balbi", "fortress-plans"));
    assert_eq!(rig.lies(PUBLIC, "fortress-plans"), "balbi");
}

#[test]
fn m7_a_carried_thing_is_reached_in_its_holders_place() {
    let mut rig = Rig::scene();
    rig.wins(CY, steal("lady-maxen", "army-table"));
    rig.walk(CY, "lady-maxen", "dresden");
    rig.refuses(BO, open(steal("hesselbach", "army-table")), "M7");
    rig.wins(ANN, steal("balbi", "army-table"));
    assert_eq!(rig.lies(PUBLIC, "army-table"), "balbi");
}

#[test]
fn m7_granted_access_reaches_from_anywhere() {
    let mut rig = Rig::scene();
    rig.wins(ANN, json!([{ "type": "grant_access", "character": "balbi", "treasure": "army-table" }]));
    rig.refuses(ANN, open(steal("balbi", "fortress-plans")), "M7");
    rig.wins(ANN, steal("balbi", "army-table"));
    assert_eq!(rig.lies(PUBLIC, "army-table"), "balbi");
}

#[test]
fn m7_a_thing_may_be_copied_and_knowledge_is_only_ever_copied() {
    let mut rig = Rig::scene();
    rig.wins(CY, copy("lady-maxen", "fortress-plans"));
    let copy = rig.treasure(PUBLIC, "a-copy-of-the-plans-of-the-fortress");
    assert_eq!((copy.copy_of.as_deref(), copy.lies.holders), (Some("fortress-plans"), vec!["lady-maxen".into()]));
    assert_eq!(rig.lies(PUBLIC, "fortress-plans"), "palace");
    rig.refuses(ANN, open(steal("balbi", "defence-plan")), "M7");
    rig.wins(CY, steal("lady-maxen", "defence-plan"));
    assert_eq!(rig.lies(PUBLIC, "defence-plan"), "maxen lady-maxen");
}

#[test]
fn m4_a_treasure_is_handed_over_within_one_place() {
    let mut rig = Rig::scene();
    let hand = |treasure, to| json!([{ "type": "hand_over", "treasure": treasure, "to": to }]);
    rig.refuses(CY, open(hand("army-table", "lady-maxen")), "M7");
    rig.wins(CY, steal("lady-maxen", "army-table"));
    rig.refuses(CY, open(hand("army-table", "karl")), "M7");
    rig.walk(CY, "lady-maxen", "dresden");
    rig.wins(CY, hand("army-table", "karl"));
    assert_eq!(rig.lies(PUBLIC, "army-table"), "karl");
    rig.wins(CY, hand("army-table", "dresden"));
    rig.wins(CY, hand("defence-plan", "munchausen"));
    assert_eq!([rig.lies(PUBLIC, "army-table"), rig.lies(PUBLIC, "defence-plan")], ["dresden", "maxen munchausen"]);
}

#[test]
fn m8_an_arrest_needs_a_crime_and_evidence_against_that_person_from_an_earlier_success() {
    let mut rig = Rig::scene();
    let seize = || open(arrest("hesselbach", "lady-maxen"));
    assert!(rig.refuses(BO, seize(), "M8").contains("needs a crime"));
    rig.wins(BO, frame("balbi"));
    assert!(rig.refuses(BO, seize(), "M8").contains("needs evidence"));
    rig.refuses(BO, open(json!([frame("lady-maxen")[1], arrest("hesselbach", "lady-maxen")[0]])), "M8");
    rig.wins(ANN, json!([frame("lady-maxen")[1]]));
    rig.tries(BO, seize(), 4);
    assert_eq!(rig.character(PUBLIC, "lady-maxen").standing.captor.as_deref(), Some("hesselbach"));
}

#[test]
fn m8_an_arrest_needs_an_authority_of_ones_own_in_the_suspects_place() {
    let mut rig = Rig::scene();
    rig.wins(BO, frame("maxen"));
    assert!(rig.refuses(CY, open(arrest("lady-maxen", "maxen")), "M8").contains("authorities"));
    assert!(rig.refuses(CY, open(arrest("hesselbach", "maxen")), "M8").contains("do not control"));
    rig.walk(BO, "hesselbach", "dresden");
    assert!(rig.refuses(BO, open(arrest("hesselbach", "maxen")), "M8").contains("same place"));
}

#[test]
fn m8_a_theft_is_a_crime_and_a_prisoner_is_searched_and_can_neither_move_nor_steal_until_released() {
    let mut rig = Rig::scene();
    rig.wins(CY, steal("lady-maxen", "army-table"));
    rig.wins_secretly(CY, steal("lady-maxen", "fortress-plans"));
    rig.wins(BO, json!([frame("lady-maxen")[1]]));
    rig.wins(BO, arrest("hesselbach", "lady-maxen"));
    assert_eq!([rig.lies(PUBLIC, "army-table"), rig.lies(PUBLIC, "fortress-plans")], ["hesselbach"; 2]);
    assert_eq!(rig.lies(CY, "fortress-plans"), "hesselbach");
    rig.refuses(CY, walk("lady-maxen", "dresden"), "M8");
    rig.refuses(CY, open(go("lady-maxen", "prussia")), "M8");
    rig.refuses(CY, open(steal("lady-maxen", "defence-plan")), "M8");
    rig.wins(CY, json!([{ "type": "release", "character": "lady-maxen" }]));
    rig.walk(CY, "lady-maxen", "dresden");
}

#[test]
fn m4_a_removed_character_is_out_of_play_and_leaves_what_it_carried() {
    let mut rig = Rig::scene();
    rig.wins(CY, json!([steal("lady-maxen", "army-table")[0], go("lady-maxen", "dresden")[0]]));
    rig.wins(BO, json!([{ "type": "remove", "character": "lady-maxen" }]));
    assert_eq!(rig.lies(PUBLIC, "army-table"), "dresden");
    rig.refuses(CY, walk("lady-maxen", "palace"), "M3");
    rig.refuses(ANN, open(recruit("lady-maxen")), "M4");
    rig.wins(ANN, steal("balbi", "army-table"));
}

#[test]
fn m4_an_argument_may_add_a_place_a_character_and_a_treasure() {
    let mut rig = Rig::scene();
    rig.wins(ANN, json!([{ "type": "add_place", "name": "Golden Goose", "inside": "dresden" }]));
    rig.wins(
        ANN,
        json!([
            { "type": "add_character", "name": "Hans", "place": "golden-goose", "mine": true },
            { "type": "add_treasure", "name": "Cipher", "nature": "knowledge", "at": "karl" },
        ]),
    );
    assert_eq!(rig.view(PUBLIC).places[5].parent.as_deref(), Some("dresden"));
    assert_eq!((rig.place(PUBLIC, "hans-2"), rig.controller(PUBLIC, "hans-2")), ("golden-goose".into(), Some(ANN)));
    assert_eq!(rig.lies(PUBLIC, "cipher"), "karl");
}

#[test]
fn tapping_a_card_offers_an_argument_with_its_effect_filled_in_or_says_what_stands_in_the_way() {
    let mut rig = Rig::scene();
    assert!(rig.treasure(ANN, "army-table").card.offers[0].obstacle.as_ref().is_some_and(|why| why.ends_with("(M7)")));
    let offer = rig.treasure(CY, "army-table").card.offers.remove(0);
    assert_eq!(
        (offer.text.as_str(), offer.obstacle),
        ("Lady Von Maxen steals the army's table of organisation.", None)
    );
    rig.wins(CY, json!(offer.effects));
    assert_eq!(rig.lies(PUBLIC, "army-table"), "lady-maxen");
}

#[test]
fn m7_knowledge_goes_where_its_knower_goes_and_dies_with_the_last_of_them() {
    let mut rig = Rig::scene();
    rig.wins(ANN, go("maxen", "dresden"));
    rig.refuses(CY, open(steal("lady-maxen", "defence-plan")), "M7");
    rig.act(ANN, open(steal("balbi", "defence-plan")));
    rig.act(REFEREE, json!({ "type": "change", "edits": [{ "type": "remove", "card": "maxen", "removed": true }] }));
    rig.rate("average");
    rig.throw(ANN, &[6]);
    assert_eq!(rig.lies(REFEREE, "defence-plan"), "");
    rig.refuses(CY, open(steal("lady-maxen", "defence-plan")), "M7");
}

#[test]
fn m7_nobody_steals_what_they_already_have_but_they_may_copy_it() {
    let mut rig = Rig::scene();
    rig.wins(CY, json!([steal("lady-maxen", "army-table")[0], steal("lady-maxen", "defence-plan")[0]]));
    for theft in
        [steal("lady-maxen", "army-table"), steal("lady-maxen", "defence-plan"), copy("lady-maxen", "defence-plan")]
    {
        rig.refuses(CY, open(theft), "M7");
    }
    rig.wins(CY, copy("lady-maxen", "army-table"));
    assert_eq!(rig.view(PUBLIC).treasures.len(), 4);
}

#[test]
fn m8_only_a_free_suspect_is_arrested_and_only_a_prisoner_released() {
    let mut rig = Rig::scene();
    rig.wins(BO, json!([frame("maxen")[0], frame("maxen")[1], frame("hesselbach")[1]]));
    rig.refuses(BO, open(json!([{ "type": "release", "character": "maxen" }])), "M8");
    assert!(rig.refuses(BO, open(arrest("hesselbach", "hesselbach")), "M8").contains("themselves"));
    rig.wins(BO, arrest("hesselbach", "maxen"));
    assert!(rig.refuses(BO, open(arrest("hesselbach", "maxen")), "M8").contains("already"));
    assert_eq!(rig.lies(PUBLIC, "defence-plan"), "maxen", "a search finds things, not knowledge");
}
