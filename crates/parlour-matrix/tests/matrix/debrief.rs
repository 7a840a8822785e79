//! Marked moments and assessments (M32).

use serde_json::{Value, json};

use crate::rig::*;

fn strike() -> Rig {
    let text = format!("questions = [\"Who blinked?\"]\n{STRIKE}");
    let mut rig = Rig::new(&text, json!({ "style": "role-play" }), &[]);
    rig.act(REFEREE, json!({ "type": "begin" }));
    rig
}

fn assess(goal: &str, grade: &str) -> Value {
    json!({ "type": "assess", "goal": goal, "grade": grade, "text": "We held out." })
}

fn finish(rig: &mut Rig) {
    rig.act(REFEREE, json!({ "type": "end" }));
    rig.act(REFEREE, json!({ "type": "verdict" }));
}

#[test]
fn marks_leave_no_trace_until_the_curtain() {
    let mut rig = strike();
    rig.tries(ANN, says("We walk out."), 6);
    let before = [ANN, PUBLIC].map(|who| rig.everything(who));
    rig.refuses(ANN, json!({ "type": "mark", "text": "Mine." }), "M11");
    rig.refuses(REFEREE, json!({ "type": "mark" }), "action.text");
    rig.refuses(REFEREE, json!({ "type": "mark", "argument": "9" }), "action.argument");
    rig.act(REFEREE, json!({ "type": "mark", "text": "A slip." }));
    rig.act(REFEREE, json!({ "type": "mark", "argument": "1" }));
    rig.act(REFEREE, json!({ "type": "mark", "argument": "1", "text": "No way back." }));
    rig.act(REFEREE, json!({ "type": "unmark", "moment": 1 }));
    assert_eq!([ANN, PUBLIC].map(|who| rig.everything(who)), before);

    finish(&mut rig);
    let debrief = json!(rig.view(PUBLIC).debrief);
    assert_eq!(debrief["moments"], json!([{ "number": 2, "turn": 1, "argument": "1", "text": "No way back." }]));
    assert_eq!(debrief["questions"], json!(["Who blinked?"]));
}

#[test]
fn each_player_assesses_their_own_objectives_before_the_verdict_or_after() {
    let mut rig = strike();
    rig.refuses(ANN, assess("the-union-aim-1", "partly"), "M32");
    rig.act(REFEREE, json!({ "type": "end" }));
    assert_eq!(rig.view(ANN).debrief.to_assess, ["the-union-aim-1", "the-union-private-1"]);
    rig.refuses(BO, assess("the-union-aim-1", "missed"), "M32");
    rig.act(ANN, assess("the-union-private-1", "partly"));
    let counts = |rig: &Rig| [REFEREE, ANN, BO, PUBLIC].map(|who| rig.view(who).debrief.assessments.len());
    assert_eq!(counts(&rig), [1, 1, 0, 0]);

    rig.act(REFEREE, json!({ "type": "verdict" }));
    rig.act(BO, assess("the-mill-private-1", "achieved"));
    rig.act(ANN, assess("the-union-private-1", "missed"));
    assert_eq!(counts(&rig), [2; 4]);
    assert_eq!(json!(rig.view(PUBLIC).debrief.assessments)[0]["grade"], "missed");
}
