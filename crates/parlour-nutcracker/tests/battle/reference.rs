use parlour_core::{scenario::Options, tools::Tools};
use parlour_nutcracker::v2::BattleTools;
use serde_json::json;

use super::{drawn, usual};

#[test]
fn the_printed_combat_table_is_the_rulebooks_and_follows_the_house_rules() {
    let table = |options: Options| json!(usual(&options.set("combat", "dice")).game.rules_in_brief().combat);
    let rows = json!([
        { "scores": [5, 6], "fates": ["unscathed", "unscathed", "unscathed", "unscathed"] },
        { "scores": [4], "fates": ["unscathed", "unscathed", "unscathed", "stunned"] },
        { "scores": [3], "fates": ["unscathed", "retires", "retires", "retires"] },
        { "scores": [2], "fates": ["retires", "falls", "flees", "flees"] },
        { "scores": [1], "fates": ["stunned", "falls", "flees", "flees"] },
    ]);
    assert_eq!(table(Options::default().set("mouse_three", "retires"))["rows"], rows);
    assert_eq!(table(Options::default().set("mouse_three", "flees"))["rows"][2]["fates"][3], "flees");
}

#[test]
fn a_battle_of_hand_signs_alone_prints_no_table() {
    let signs = Options::default().set("combat", "cut-parry-thrust").set("duel", "cut-parry-thrust");
    assert_eq!(usual(&signs).game.rules_in_brief().combat, None);
}

#[test]
fn the_printed_opening_has_the_crew_of_a_cannon_that_starts_on_the_floor() {
    let reference = BattleTools.reference(&drawn("..D..\nG....\nCPTB.", "soldiers = 5")).unwrap();
    let figures = reference["opening"]["figures"].as_array().unwrap();
    let soldiers = |at: &str| figures.iter().filter(|it| it["part"] == "soldiers" && it["at"] == at).count();
    assert_eq!((soldiers("a2"), soldiers("box"), &reference["opening"]["cannon"]["at"]), (3, 2, &json!("a2")));
}
