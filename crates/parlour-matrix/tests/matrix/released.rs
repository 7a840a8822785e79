//! A stored game keeps its own copy of its scenario. One from the first release has neither `charges` nor `colour`.

use parlour_core::{Knowledge, PlayerRng};
use rand::SeedableRng;
use serde_json::json;

use crate::rig::*;

fn released() -> Rig {
    let text = DRESDEN.replace("[procedure]\ncharges = true\ncolour = true\n", "");
    Rig::dresden_from(&text, json!({ "style": "role-play" }))
}

#[test]
fn m8_without_charges_evidence_serves_for_any_crime() {
    for (mut rig, arrested) in [(released(), true), (Rig::scene(), false)] {
        let bigamy = json!({ "type": "crime", "text": "Bigamy" });
        rig.wins(BO, frame("lady-maxen"));
        rig.wins(BO, json!([bigamy]));
        let charged = open(json!([bigamy, arrest("hesselbach", "lady-maxen")[0]]));
        assert_eq!(rig.seat(BO).preview(&crate::wild::typed(charged)).is_ok(), arrested);
        let dropped = json!({ "type": "remove", "card": "Spying", "removed": true });
        rig.act(REFEREE, json!({ "type": "change", "edits": [dropped] }));
        assert_eq!(rig.attempt(BO, open(arrest("hesselbach", "lady-maxen")), &[]).is_ok(), arrested);
    }
}

#[test]
fn m5_without_colour_the_computer_referee_lets_words_alone_stand_as_a_fact() {
    for (mut rig, facts) in [(released(), vec![1]), (Rig::scene(), vec![])] {
        rig.act(ANN, says("It snows."));
        let ruling = rig.seat(REFEREE).advise(Some("quick"), &mut PlayerRng::seed_from_u64(0)).expect("a ruling");
        rig.act(REFEREE, json!(ruling.action));
        rig.throw(ANN, &[6]);
        assert_eq!(rig.log(PUBLIC).contains("colour"), facts.is_empty());
        assert_eq!(rig.facts(PUBLIC), facts);
    }
}
