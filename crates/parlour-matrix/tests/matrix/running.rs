//! Running a game: the world (M23), aloud (M24) and by the turn (M25).

use parlour_core::{
    Knowledge,
    table::{AnyTable, Setup, Table, Viewer},
    testing::seeded,
};
use parlour_matrix::v2::wire::{Ask, Fate, Phase, Who};
use serde_json::{Value, json};

use crate::{
    procedure::{push, strike, wages},
    rig::*,
};

const INJECTS: &str = r#"
[[injects]]
name = "Frost"
turn = 2
effects = [{ track = "Unrest", by = 1 }]
[[injects]]
name = "Layoffs"
when = { track = "Wages", at_least = 7 }
effects = [{ faction = "The mayor", status = "out" }]
[[injects]]
name = "A tip"
text = "The safe is open."
to = ["The mill"]
effects = [{ track = "Wages", by = -1 }]
"#;

fn heard(player: u8, text: &str, effects: Value) -> Value {
    let test = json!({ "type": "rated", "rating": "average" });
    json!({ "type": "hear", "player": player, "case": { "text": text, "effects": effects }, "test": test })
}

fn take_back(rig: &mut Rig) {
    rig.act(REFEREE, json!({ "type": "take_back" }));
}

#[test]
fn m23_opening_facts_can_be_cited_and_only_the_referee_reads_the_notes() {
    let text = STRIKE.replace("tracks =", "facts = [\"It is winter.\"]\nnotes = \"Hurry them.\"\ntracks =");
    let mut rig = Rig::new(&text, json!({}), &["Ann", "Bo"]);
    rig.act(REFEREE, json!({ "type": "begin" }));
    rig.act(ANN, json!({ "type": "argue", "text": "We are cold.", "cites": [1] }));
    assert_eq!([REFEREE, ANN, PUBLIC].map(|who| rig.everything(who).contains("Hurry them.")), [true, false, false]);
}

#[test]
fn m23_an_inject_comes_by_turn_by_what_the_table_sees_of_a_track_or_by_hand() {
    let mut rig = strike(INJECTS, json!({ "order": "fixed" }));
    rig.wins_secretly(ANN, push(2));
    assert!(["Frost", "Layoffs", "A tip"].iter().all(|name| !rig.everything(BO).contains(name)));
    rig.wins(BO, push(2));
    let view = rig.view(PUBLIC);
    assert_eq!((view.factions[2].out, view.turn, view.tracks[1].value), (true, 2, 1));

    rig.act(REFEREE, json!({ "type": "release", "inject": 2 }));
    assert_eq!([ANN, BO, PUBLIC].map(|who| rig.everything(who).contains("The safe is open.")), [false, true, false]);
    assert_eq!([BO, PUBLIC].map(|who| wages(&rig, who)), [6, 7]);
    rig.refuses(REFEREE, json!({ "type": "release", "inject": 2 }), "M23");
    take_back(&mut rig);
    assert_eq!((wages(&rig, BO), rig.desk().running.injects[2].released), (7, false));
}

#[test]
fn m23_taking_back_a_throw_takes_back_the_injects_that_it_led_to() {
    let mut rig = strike(INJECTS, json!({}));
    rig.wins(ANN, push(2));
    rig.act(BO, says("And so."));
    take_back(&mut rig);
    assert!(!rig.view(PUBLIC).factions[2].out && rig.desk().running.injects.iter().all(|it| !it.released));
    rig.rate("average");
    rig.throw(ANN, &[1]);
    assert_eq!(rig.content(PUBLIC, "3").map(|it| it.text), Some("And so.".into()));
}

#[test]
fn m23_the_referee_argues_for_the_world_and_throws_any_dice() {
    let mut rig = strike("", json!({}));
    rig.attempt(REFEREE, heard(REFEREE, "Prices soar.", push(-2)), &[4]).expect("it is thrown at once");
    assert_eq!((wages(&rig, PUBLIC), rig.asked()), (3, vec![ANN]));

    let mut table = Table::new(scenario(STRIKE, json!({}), &[]), seeded(1)).expect("a table");
    table.begin(None, 0).expect("it begins");
    table.play(0, &json!({ "type": "roll", "dice": "3d20kh2+1", "text": "Weather", "to": [1] })).expect("a throw");
    let told = |seat| table.page(Viewer::Seat(seat)).contains("The referee throws 3d20kh2+1 (“Weather”)");
    assert_eq!([0, 1, 2].map(told), [true, true, false]);
}

#[test]
fn m24_one_action_enters_rates_and_throws_what_was_said_and_a_phone_plays_as_ever() {
    let mut rig = Rig::dresden();
    rig.act(REFEREE, json!({ "type": "room", "players": [ANN, CY] }));
    rig.act(BO, json!({ "type": "ready" }));
    assert_eq!(rig.view(REFEREE).asks, [Ask::Hear { player: Who(ANN) }]);
    rig.refuses(REFEREE, heard(CY, "", json!([])), "M24");
    rig.attempt(REFEREE, heard(ANN, "", recruit("hans")), &[4]).expect("it is heard");
    assert_eq!((rig.controller(PUBLIC, "hans"), rig.asked()), (Some(ANN), vec![BO]));
    rig.wins(BO, json!([]));
    assert_eq!(rig.view(REFEREE).asks, [Ask::Hear { player: Who(CY) }]);
    assert_eq!(rig.seat(CY).forfeit(), None);
}

#[test]
fn m24_pros_and_cons_are_tallies() {
    let mut rig = strike("", json!({ "adjudication": "pros-and-cons", "order": "together" }));
    rig.act(REFEREE, json!({ "type": "room", "players": [ANN, BO, CY] }));
    let mut said = heard(ANN, "A march", push(1));
    said["test"] = json!({ "type": "pros_and_cons", "pros": 3, "cons": 1 });
    rig.attempt(REFEREE, said, &[2, 3]).expect("it is heard");
    assert_eq!((wages(&rig, PUBLIC), rig.view(REFEREE).asks), (6, vec![Ask::Hear { player: Who(BO) }]));
}

/// A turn's submissions, rated last first and thrown together. Ann's is `anns`, and throws `face`.
fn submitted(anns: Value, face: u8) -> Rig {
    let mut rig = strike("", json!({ "order": "by-the-turn" }));
    rig.act(ANN, anns);
    rig.act(CY, json!({ "type": "argue", "text": "We mediate\nOutcome: peace", "reasons": ["We are trusted"], "effects": push(1) }));
    rig.pass(&[BO]);
    for argument in ["2", "1"] {
        rig.act(REFEREE, json!({ "type": "rate", "argument": argument, "rating": "average" }));
    }
    assert_eq!(rig.asked(), [REFEREE]);
    rig.attempt(REFEREE, json!({ "type": "throw_all" }), &[face, 6]).expect("they are thrown");
    rig
}

#[test]
fn m25_submissions_are_thrown_together_and_the_table_learns_only_what_the_report_tells() {
    let mut rig = submitted(json!({ "type": "argue", "text": "We walk out.", "effects": push(2) }), 6);
    assert_eq!([REFEREE, BO].map(|who| wages(&rig, who)), [8, 5]);
    let drafted = rig.desk().running.report.expect("a report is due");
    assert_eq!(&*drafted.text, "Ann: We walk out.\n\nCy: We mediate. Outcome: peace.");
    let private = json!([{ "to": [BO], "text": "Your foreman is wavering." }]);
    rig.act(REFEREE, json!({ "type": "report", "text": "Wages rise.", "private": private, "show": [2] }));
    assert_eq!((wages(&rig, PUBLIC), rig.view(PUBLIC).turn), (8, 2));
    let known = |who, words| rig.everything(who).contains(words);
    assert!(known(PUBLIC, "Wages rise.") && known(PUBLIC, "We are trusted") && known(BO, "wavering"));
    assert!(!known(BO, "We walk out.") && !known(CY, "wavering"));
}

#[test]
fn m25_no_outsider_can_tell_one_submission_from_another_before_the_report_or_one_secret_after_it() {
    let seen = |rig: &Rig| [BO, CY, PUBLIC].map(|who| rig.everything(who));
    assert_eq!(seen(&submitted(open(push(2)), 6)), seen(&submitted(says("Nothing much."), 1)));
    let [first, second] = [secret(push(2)), secret(push(-3))].map(|plot| {
        let mut rig = submitted(plot, 6);
        let mut report = json!(rig.desk().running.report);
        report["type"] = "report".into();
        rig.act(REFEREE, report);
        seen(&rig)
    });
    assert_eq!(first, second);
}

#[test]
fn m25_prompts_speak_of_factions_and_submissions_in_good_english() {
    let text = STRIKE.replace("The union", "The weavers");
    let mut rig = Rig::new(&text, json!({ "order": "by-the-turn" }), &[]);
    assert!(rig.everything(REFEREE).contains("Begin the first turn when everyone is ready."));
    rig.act(REFEREE, json!({ "type": "begin" }));
    rig.act(ANN, says("So."));
    assert!(rig.everything(REFEREE).contains("Rate the weavers' submission 1."));
    assert!(rig.everything(PUBLIC).contains("Waiting for the mill and the mayor to argue."));
}

#[test]
fn m25_what_the_last_report_shows_still_brings_its_inject() {
    let mut rig = strike(INJECTS, json!({ "order": "by-the-turn", "turns": 1 }));
    rig.act(ANN, open(push(2)));
    rig.pass(&[BO, CY]);
    rig.rate("average");
    rig.attempt(REFEREE, json!({ "type": "throw_all" }), &[6]).expect("it is thrown");
    assert!(!rig.log(PUBLIC).contains("Layoffs"));
    rig.act(REFEREE, json!({ "type": "report", "text": "Wages rise." }));
    assert!(rig.log(PUBLIC).contains("Layoffs") && rig.view(PUBLIC).phase == Phase::Verdict);
}

#[test]
fn m25_the_whole_throw_can_be_taken_back_until_the_report() {
    let mut rig = submitted(open(push(2)), 6);
    take_back(&mut rig);
    assert_eq!((wages(&rig, REFEREE), rig.desk().queue.len(), rig.fate("2")), (5, 2, None));
    rig.refuses(REFEREE, json!({ "type": "report", "text": "Too soon." }), "M25");
}

#[test]
fn m11_taking_back_a_turns_last_throw_puts_the_whole_table_back() {
    let mut rig = Rig::arguing(json!({ "order": "fixed" }));
    let officer = json!([{ "type": "control", "character": "hesselbach", "player": CY }]);
    rig.act(REFEREE, json!({ "type": "change", "edits": officer }));
    rig.act(REFEREE, json!({ "type": "waive", "rule": "M8", "waived": true }));
    rig.pass(&[ANN, BO]);
    rig.wins(CY, arrest("hesselbach", "balbi"));
    let before = rig.place(PUBLIC, "lady-maxen");
    rig.walk(CY, "lady-maxen", if before == "palace" { "dresden" } else { "palace" });
    rig.act(BO, says("Written early."));

    take_back(&mut rig);
    let view = rig.view(PUBLIC);
    assert_eq!((view.turn, view.phase, rig.place(PUBLIC, "lady-maxen")), (1, Phase::Arguing, before.clone()));
    rig.refuses(ANN, walk("balbi", "palace"), "M3");
    rig.rate("average");
    rig.throw(CY, &[6]);
    assert_eq!((rig.fate("1"), rig.view(PUBLIC).turn), (Some(Fate::Succeeded), 2));
    rig.walk(CY, "lady-maxen", if before == "palace" { "dresden" } else { "palace" });
    rig.ready();
    rig.pass(&[ANN]);
    assert_eq!(rig.content(PUBLIC, "2").map(|it| it.text), Some("Written early.".into()));
}

#[test]
fn m11_a_player_who_walks_off_with_real_dice_holds_nobody_up() {
    let ways = [
        json!({ "type": "for", "player": 1, "action": { "type": "throw" } }),
        json!({ "type": "skip", "player": 1 }),
        json!({ "type": "away", "player": 1, "away": true }),
    ];
    for way in ways {
        let setup = Setup { real_dice: true, ..seeded(1) };
        let mut table = Table::new(scenario(STRIKE, json!({}), &[]), setup).expect("a table");
        table.begin(None, 0).expect("it begins");
        let rate = json!({ "type": "rate", "rating": "average" });
        let (begin, throw) = (json!({ "type": "begin" }), json!({ "type": "throw" }));
        let steps = [
            (0, begin),
            (1, says("So.")),
            (0, rate),
            (1, throw),
            (0, way),
            (0, json!({ "type": "faces", "faces": [6] })),
        ];
        steps.iter().for_each(|(seat, action)| drop(table.play(*seat, action).expect("the way is open")));
        assert_eq!(table.knowledge(Viewer::Public).view().facts.len(), 1);
    }
}

#[test]
fn m11_someone_who_is_away_is_not_said_to_have_written() {
    let mut rig = strike("", json!({ "order": "together" }));
    rig.act(REFEREE, json!({ "type": "away", "player": CY, "away": true }));
    rig.act(ANN, says("So."));
    let log = rig.log(PUBLIC);
    assert!(log.contains("Ann puts pen to paper.") && !log.contains("Cy puts"), "{log}");
}

#[test]
fn m10_a_faction_with_no_characters_lays_its_secret_on_the_table_within_any_thiefs_reach() {
    let cast = "[[places]]\nname = \"The office\"\n[[places]]\nname = \"The yard\"\n\
                [[characters]]\nname = \"Spy\"\nplace = \"The yard\"\nfaction = \"The mill\"";
    let mut rig = strike(cast, json!({ "style": "role-play" }));
    rig.wins_secretly(ANN, push(1));
    assert_eq!(rig.lies(PUBLIC, "secret-1"), "");
    rig.wins(BO, steal("spy", "secret-1"));
    assert!(rig.content(BO, "1").is_some());
}
