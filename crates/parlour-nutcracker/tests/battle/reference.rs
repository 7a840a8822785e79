use parlour_core::tools::Tools;
use parlour_nutcracker::v2::BattleTools;
use serde_json::json;

use super::drawn;

#[test]
fn the_printed_opening_has_the_crew_of_a_cannon_that_starts_on_the_floor() {
    let reference = BattleTools.reference(&drawn("..D..\nG....\nCPTB.", "soldiers = 5")).unwrap();
    let figures = reference["opening"]["figures"].as_array().unwrap();
    let soldiers = |at: &str| figures.iter().filter(|it| it["part"] == "soldiers" && it["at"] == at).count();
    assert_eq!((soldiers("a2"), soldiers("box"), &reference["opening"]["cannon"]["at"]), (3, 2, &json!("a2")));
}
