//! M10: secrets.

use parlour_core::Knowledge;
use parlour_matrix::v2::wire::{Fate, Manner};
use serde_json::{Value, json};

use crate::rig::*;

fn moving(character: &str, to: &str, manner: &str) -> Value {
    json!({ "type": "move", "character": character, "to": to, "manner": manner })
}

fn disclosing(mut argument: Value) -> Value {
    argument["disclose"] = true.into();
    argument
}

#[test]
fn m10a_a_secret_uses_the_turn_and_others_see_only_its_author_its_die_and_a_card() {
    let mut rig = Rig::arguing(json!({}));
    rig.tries(ANN, secret(recruit("hans")), 5);
    assert_eq!(rig.asked(), [BO]);
    let seen = rig.view(BO).arguments.remove(0);
    assert_eq!((seen.by.0, seen.seen_faces, seen.content), (ANN, vec![5], None));
    assert!(rig.treasure(BO, "secret-1").face_down && !rig.treasure(ANN, "secret-1").face_down);
    assert_eq!(rig.lies(BO, "secret-1"), "balbi");
    assert!(!rig.everything(BO).contains("Hush") && !rig.log(BO).contains("average"));
}

#[test]
fn m10a_a_failure_leaves_the_same_card_and_a_hidden_throw_shows_no_die() {
    let [won, lost] = [6, 1].map(|face| {
        let mut rig = Rig::arguing(json!({ "secret_throw": "hidden" }));
        rig.tries(ANN, secret(recruit("hans")), face);
        rig
    });
    assert_eq!([won.controller(ANN, "hans"), lost.controller(ANN, "hans")], [Some(ANN), None]);
    assert_eq!(won.everything(BO), lost.everything(BO));
    assert_eq!(lost.lies(BO, "secret-1"), "balbi");
}

#[test]
fn m10a_the_card_lies_under_a_character_of_the_players_choosing_or_at_a_place_if_they_have_none() {
    let mut rig = Rig::scene();
    let under = |card| json!({ "type": "argue", "text": "Hush.", "secret": true, "under": card });
    rig.wins(ANN, recruit("hesselbach"));
    rig.refuses(ANN, under("hans"), "M10");
    rig.refuses(ANN, under("palace"), "M10");
    rig.tries(ANN, under("balbi"), 1);
    rig.tries(BO, under("fortress"), 1);
    assert_eq!([rig.lies(PUBLIC, "secret-2"), rig.lies(PUBLIC, "secret-3")], ["balbi", "fortress"]);
}

#[test]
fn m10b_a_secrets_effects_are_true_but_unseen() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, steal("lady-maxen", "fortress-plans"));
    assert_eq!(
        [REFEREE, CY, BO, PUBLIC].map(|who| rig.lies(who, "fortress-plans")),
        ["lady-maxen", "lady-maxen", "palace", "palace"]
    );
    let marked = rig.treasure(REFEREE, "fortress-plans");
    assert_eq!((marked.card.secrets, marked.seems.and_then(|seems| seems.place)), (vec![1], Some("palace".into())));
}

#[test]
fn m10b_a_character_who_secretly_left_stays_as_a_stand_in_that_its_seeming_controller_may_move() {
    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, go("hesselbach", "prussia"));
    rig.walk(BO, "hesselbach", "fortress");
    assert_eq!(
        [REFEREE, ANN, BO, CY].map(|who| rig.place(who, "hesselbach")),
        ["prussia", "prussia", "fortress", "fortress"]
    );
    assert!(rig.log(ANN).ends_with("So far as the table knows, Count Hesselbach goes to the Fortress."));
}

#[test]
fn m10b_a_secretly_recruited_character_obeys_its_true_controller_unseen() {
    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, recruit("hesselbach"));
    rig.walk(BO, "hesselbach", "fortress");
    assert_eq!(rig.place(REFEREE, "hesselbach"), "palace");
    let before = rig.everything(BO);
    rig.walk(ANN, "hesselbach", "dresden");
    assert_eq!((rig.place(REFEREE, "hesselbach"), rig.everything(BO)), ("dresden".into(), before));
}

#[test]
fn m10b_a_secretly_recruited_character_keeps_its_stand_in_after_being_moved_in_the_open() {
    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, recruit("hesselbach"));
    rig.wins(CY, go("hesselbach", "dresden"));
    rig.walk(BO, "hesselbach", "fortress");
    assert_eq!([REFEREE, ANN, BO].map(|who| rig.place(who, "hesselbach")), ["dresden", "dresden", "fortress"]);
}

#[test]
fn m10b_a_player_may_move_both_a_hidden_character_and_its_stand_in_or_step_into_the_open() {
    let mut rig = Rig::arguing(json!({}));
    rig.wins_secretly(ANN, go("balbi", "fortress"));
    rig.pass(&[BO, CY]);
    let manners: Vec<_> = rig.view(ANN).may.moves.iter().filter_map(|offer| offer.manner).collect();
    assert_eq!(manners, [Manner::Unseen, Manner::StandIn, Manner::Openly]);
    rig.act(ANN, moving("balbi", "palace", "stand_in"));
    rig.act(ANN, moving("balbi", "dresden", "unseen"));
    assert_eq!([REFEREE, PUBLIC].map(|who| rig.place(who, "balbi")), ["dresden", "palace"]);
    rig.refuses(ANN, moving("balbi", "dresden", "openly"), "M3");
    rig.ready();
    rig.pass(&[BO, CY, ANN]);
    rig.act(ANN, moving("balbi", "dresden", "openly"));
    assert!(rig.log(PUBLIC).ends_with("Colonel Balbi goes to Dresden."), "the table is not told that he was there");
    assert_eq!((rig.place(PUBLIC, "balbi"), rig.character(REFEREE, "balbi").card.veiled), ("dresden".into(), false));
}

#[test]
fn m10b_cards_under_a_stand_in_are_reached_there() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, go("lady-maxen", "prussia"));
    rig.act(BO, open(steal("hesselbach", "secret-1")));
    assert!(rig.desk().queue[0].clashes.is_empty());
    rig.rate("average");
    rig.throw(BO, &[4]);
    assert_eq!(rig.place(BO, "lady-maxen"), "prussia");
}

#[test]
fn m10c_secret_crimes_evidence_and_facts_count_only_for_those_who_know_them() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, frame("maxen"));
    assert_eq!([CY, BO].map(|who| (rig.facts(who).len(), rig.view(who).crimes.len())), [(1, 1), (0, 0)]);
    rig.refuses(BO, open(arrest("hesselbach", "maxen")), "M8");
    rig.refuses(BO, json!({ "type": "argue", "text": "So.", "cites": [1] }), "action.cites");
    rig.act(CY, json!({ "type": "reveal", "secret": 1, "to": [BO] }));
    rig.wins_secretly(BO, arrest("hesselbach", "maxen"));
    assert_eq!([REFEREE, CY].map(|who| rig.character(who, "maxen").standing.captor.is_some()), [true, false]);
}

#[test]
fn m10c_ids_count_only_the_cards_that_a_seat_has_seen() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, copy("lady-maxen", "army-table"));
    rig.wins(BO, copy("hesselbach", "army-table"));
    let copies = |who| {
        rig.view(who).treasures.into_iter().filter(|it| it.copy_of.is_some()).map(|it| it.card.id).collect::<Vec<_>>()
    };
    assert_eq!(copies(BO), ["a-copy-of-the-armys-table-of-organisation"]);
    assert_eq!((copies(CY).len(), rig.view(BO).crimes[0].id.as_str()), (2, "crime"));
}

#[test]
fn m10d_the_referee_alone_is_told_of_a_clash_and_by_default_the_arguer_only_finds_the_thing_gone() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, steal("lady-maxen", "fortress-plans"));
    rig.act(BO, open(steal("hesselbach", "fortress-plans")));
    assert!(rig.desk().queue[0].clashes[0].contains("carried by Lady Von Maxen (secret 1)"));
    assert!(rig.content(BO, "2").expect("it is his").warnings.is_empty());
    rig.rate("average");
    rig.throw(BO, &[6]);
    assert_eq!((rig.fate("2"), rig.facts(BO)), (Some(Fate::Discovered), vec![]));
    assert_eq!([BO, CY, REFEREE].map(|who| rig.lies(who, "fortress-plans")), ["missing", "lady-maxen", "lady-maxen"]);
}

#[test]
fn m10d_a_failed_argument_discovers_nothing_and_a_secret_discovery_stays_secret() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, steal("lady-maxen", "fortress-plans"));
    rig.tries(BO, open(steal("hesselbach", "fortress-plans")), 3);
    assert_eq!(rig.lies(BO, "fortress-plans"), "palace");
    rig.wins_secretly(BO, steal("hesselbach", "fortress-plans"));
    assert_eq!([BO, ANN].map(|who| rig.lies(who, "fortress-plans")), ["missing", "palace"]);
    rig.wins(BO, steal("hesselbach", "secret-1"));
    assert_eq!(rig.lies(BO, "fortress-plans"), "lady-maxen");
}

#[test]
fn m10d_arresting_a_stand_in_finds_nobody_unless_the_referee_overrides() {
    for (on_clash, truly, seen) in [("discovered", "prussia", "missing"), ("override", "palace", "palace")] {
        let mut rig = Rig::scene();
        rig.wins(BO, frame("lady-maxen"));
        rig.wins_secretly(CY, go("lady-maxen", "prussia"));
        rig.act(BO, open(arrest("hesselbach", "lady-maxen")));
        rig.act(REFEREE, json!({ "type": "rate", "rating": "average", "on_clash": on_clash }));
        rig.throw(BO, &[4]);
        assert_eq!([REFEREE, CY, BO].map(|who| rig.place(who, "lady-maxen")), [truly, truly, seen]);
        assert_eq!(rig.character(REFEREE, "lady-maxen").standing.captor.is_some(), on_clash == "override");
    }
}

#[test]
fn m10e_the_thiefs_player_alone_gains_a_secrets_text_result_and_effects_and_never_forgets() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, steal("lady-maxen", "fortress-plans"));
    rig.refuses(ANN, open(steal("balbi", "secret-1")), "M7");
    rig.wins(BO, steal("hesselbach", "secret-1"));
    assert_eq!(rig.content(BO, "1").and_then(|content| content.fate), Some(Fate::Succeeded));
    assert!(rig.log(BO).contains("You read secret 1: “Hush.” It happened."));
    assert_eq!([BO, ANN].map(|who| rig.lies(who, "fortress-plans")), ["lady-maxen", "palace"]);
    rig.wins(ANN, recruit("hesselbach"));
    assert_eq!([BO, ANN, PUBLIC].map(|who| rig.everything(who).contains("Hush")), [true, false, false]);
}

#[test]
fn m10e_a_stolen_secret_corrects_nothing_that_has_since_really_changed_and_tells_nothing_of_later_secrets() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, json!([steal("lady-maxen", "army-table")[0], go("hans", "saxony")[0]]));
    rig.wins_secretly(CY, go("hans", "prussia"));
    rig.act(REFEREE, json!({ "type": "change", "edits": [{ "type": "put", "card": "army-table", "at": "fortress" }] }));
    rig.wins(BO, steal("hesselbach", "secret-1"));
    assert_eq!(
        [rig.lies(BO, "army-table"), rig.place(BO, "hans"), rig.place(REFEREE, "hans")],
        ["fortress", "saxony", "prussia"]
    );
}

#[test]
fn m10e_other_secrets_that_a_stolen_secret_mentions_appear_only_as_cards() {
    let mut rig = Rig::scene();
    rig.walk(ANN, "balbi", "palace");
    rig.tries(ANN, json!({ "type": "argue", "text": "The first.", "secret": true }), 6);
    rig.wins_secretly(CY, steal("lady-maxen", "secret-1"));
    rig.wins(BO, steal("hesselbach", "secret-2"));
    assert_eq!(rig.lies(BO, "secret-1"), "balbi lady-maxen");
    assert_eq!([CY, BO].map(|who| rig.everything(who).contains("The first.")), [true, false]);
}

#[test]
fn m10e_only_its_owner_or_the_referee_may_show_a_secret() {
    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, recruit("hans"));
    rig.act(ANN, json!({ "type": "reveal", "secret": 1, "to": [CY] }));
    assert_eq!([CY, BO].map(|who| rig.controller(who, "hans")), [Some(ANN), None]);
    rig.refuses(CY, json!({ "type": "reveal", "secret": 1 }), "M10");
    rig.act(REFEREE, json!({ "type": "reveal", "secret": 1 }));
    assert_eq!((rig.controller(PUBLIC, "hans"), rig.facts(PUBLIC)), (Some(ANN), vec![1]));
    assert_eq!(rig.view(ANN).may.moves.iter().filter_map(|offer| offer.manner).count(), 0, "no stand-in is left");
}

#[test]
fn m4_the_reveal_effect_brings_out_a_secret_that_its_arguer_has_read() {
    let mut rig = Rig::scene();
    let reveal = json!([{ "type": "reveal", "secret": 1 }]);
    rig.wins_secretly(CY, recruit("hans"));
    rig.refuses(BO, open(reveal.clone()), "M10");
    rig.wins(BO, steal("hesselbach", "secret-1"));
    rig.wins(BO, reveal);
    assert_eq!(rig.controller(PUBLIC, "hans"), Some(CY));
}

#[test]
fn m10f_an_open_argument_that_relies_on_a_secret_warns_first_and_reveals_it_only_on_success() {
    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, recruit("munchausen"));
    let theft = open(steal("munchausen", "army-table"));
    let preview = rig.seat(ANN).preview(&serde_json::from_value(theft.clone()).expect("an action")).expect("a preview");
    let preview = json!(preview);
    assert!(preview["warnings"][0].as_str().is_some_and(|warning| warning.contains("secret 1")));
    assert!(rig.refuses(ANN, theft.clone(), "M10").contains("secret 1"));
    rig.tries(ANN, disclosing(theft.clone()), 3);
    assert!(rig.content(BO, "1").is_none());
    rig.tries(ANN, disclosing(theft), 4);
    assert!(rig.content(BO, "1").is_some());
    assert_eq!(
        (rig.controller(PUBLIC, "munchausen"), rig.lies(PUBLIC, "army-table")),
        (Some(ANN), "munchausen".into())
    );
}

#[test]
fn m10f_citing_a_secret_fact_relies_on_it() {
    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, json!([]));
    let citing = json!({ "type": "argue", "text": "Therefore.", "cites": [1] });
    rig.refuses(ANN, citing.clone(), "M10");
    rig.tries(ANN, disclosing(citing), 4);
    assert_eq!(rig.facts(PUBLIC), [1, 2]);
}

#[test]
fn m10b_a_secret_admission_outlasts_leave_given_in_the_open() {
    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, json!([{ "type": "admit", "character": "balbi", "place": "fortress" }]));
    rig.act(REFEREE, json!({ "type": "leave", "character": "balbi", "place": "fortress", "grant": true }));
    ["fortress", "dresden", "fortress"].into_iter().for_each(|to| rig.walk(ANN, "balbi", to));
    assert!(rig.character(PUBLIC, "balbi").leave.is_empty());
}

#[test]
fn m10f_an_open_argument_that_relies_on_a_private_discovery_gives_that_away_and_no_secret() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, go("hans", "saxony"));
    rig.wins(BO, recruit("hans"));
    let errand = open(go("hans", "prussia"));
    assert!(rig.refuses(BO, errand.clone(), "M10").contains("Hans the stable boy is in Saxony"));
    rig.tries(BO, disclosing(errand), 4);
    assert!(rig.log(PUBLIC).contains("Hans the stable boy is in Saxony.") && rig.content(PUBLIC, "1").is_none());
    assert_eq!([PUBLIC, REFEREE].map(|who| rig.place(who, "hans")), ["prussia"; 2]);
}

#[test]
fn m10e_an_owner_who_shows_a_secret_is_told_who_has_read_it() {
    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, json!([]));
    rig.act(ANN, json!({ "type": "reveal", "secret": 1, "to": [CY] }));
    let told = |who| rig.log(who).matches("Secret 1 is now known to Cy.").count();
    assert_eq!([ANN, REFEREE, BO].map(told), [1, 1, 0]);
}

#[test]
fn m10d_a_character_who_was_found_missing_cannot_be_moved_until_recruited_again() {
    let mut rig = Rig::scene();
    rig.wins_secretly(CY, go("hesselbach", "saxony"));
    rig.wins(BO, steal("hesselbach", "army-table"));
    rig.refuses(BO, walk("hesselbach", "dresden"), "M10");
    rig.wins(BO, recruit("hesselbach"));
    assert_eq!([BO, ANN].map(|who| rig.place(who, "hesselbach")), ["saxony", "missing"]);
}
