//! Counters on a map (M30), and tracks that are labelled, owned or secret (M31).

use parlour_core::{
    Game, Knowledge, PlayerRng,
    scenario::{Options, load},
    testing::{random_play, seeded},
};
use parlour_matrix::v2::{Matrix, Seat};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::{
    random::{mixes, seeds},
    rig::*,
    wild::{Wild, typed},
};

const RED: u8 = 1;
const BLUE: u8 = 2;

const BORDER: &str = r##"
game = "matrix"
format = 1
title = "The border"
places = [
  { name = "Westland", outline = [[0, 0], [40, 0], [40, 100], [0, 100]], colour = "#aabbcc", passage = ["The Ford"] },
  { name = "The Ford", position = [50, 50] },
  { name = "Eastport", position = [90, 20] },
  { name = "The Depot", position = [10, 10], inside = "Westland" },
]
links = [{ between = ["The Ford", "Eastport"], kind = "rail" }]
tracks = [{ name = "Alert", steps = ["Calm", "Tense", "War"], faction = "Blue" }, SECRET_TRACK]
counters = [
  HIDDEN
  { name = "1st Brigade", faction = "Red", symbol = "Armour", strength = 4, position = [30, 50] },
  { name = "Border Guards", faction = "Blue", symbol = "infantry", strength = 2, status = "dug in", place = "The Ford" },
  { name = "Refugees", marker = true, symbol = "⛺", position = [88, 22] },
]

[[factions]]
name = "Red"
objectives = [{ text = "Reach the sea", when = { character = "1st Brigade", reaches = "Eastport" } }]

[[factions]]
name = "Blue"
colour = "#2b5494"
"##;
const RAIDERS: &str = r#"{ name = "Raiders", faction = "Red", strength = 3, position = [20, 80], hidden = true },"#;
const COUP: &str = r#"{ name = "Coup", faction = "Red", secret = true, start = 2 }"#;

fn border(hidden: &str, track: &str) -> String {
    BORDER.replace("HIDDEN", hidden).replace("SECRET_TRACK", track)
}

fn begun(text: &str, style: &str) -> Rig {
    let mut rig = Rig::new(text, json!({ "style": style }), &[]);
    rig.act(REFEREE, json!({ "type": "begin" }));
    rig
}

fn scene() -> Rig {
    begun(&border(RAIDERS, COUP), "role-play")
}

fn place(counter: &str, position: [f64; 2]) -> Value {
    json!({ "type": "place", "counter": counter, "position": position })
}

fn edit(edit: Value, to: Value) -> Value {
    json!({ "type": "change", "edits": [edit], "to": to })
}

fn weaken(counter: &str, by: i32) -> Value {
    json!({ "type": "counter", "counter": counter, "by": -by })
}

/// A counter as a seat sees it, by name; null if it does not.
fn seen(rig: &Rig, who: u8, name: &str) -> Value {
    json!(rig.view(who).characters.into_iter().find(|it| *it.card.name == *name))
}

#[test]
fn a_point_lies_at_a_pin_close_by_or_in_its_region_or_at_the_nearest_pin() {
    let mut rig = scene();
    for (position, at) in [
        ([11.0, 11.0], "the-depot"),
        ([39.0, 50.0], "westland"),
        ([41.0, 2.0], "nowhere"),
        ([70.0, 60.0], "the-ford"),
        ([99.99, 0.25], "eastport"),
    ] {
        rig.act(REFEREE, place("refugees", position));
        assert_eq!(rig.place(PUBLIC, "refugees"), at, "{position:?}");
        assert_eq!(seen(&rig, PUBLIC, "Refugees")["position"], json!(position));
    }
}

#[test]
fn a_player_shifts_their_own_counter_freely_but_changes_its_place_only_by_the_rules() {
    let mut rig = begun(&border(RAIDERS, COUP), "matrix");
    rig.refuses(BLUE, place("1st-brigade", [31.0, 50.0]), "M30");
    rig.act(RED, place("1st-brigade", [31.0, 60.0]));
    assert!(!rig.log(PUBLIC).contains("Brigade"));
    assert!(rig.refuses(RED, place("1st-brigade", [90.0, 20.0]), "M3").contains("takes an argument"));
    rig.act(RED, place("1st-brigade", [51.0, 50.0]));
    assert!(rig.log(PUBLIC).contains("1st Brigade goes to the Ford."));
    rig.refuses(RED, place("1st-brigade", [30.0, 50.0]), "M3");
    rig.ready();
    rig.act(RED, place("1st-brigade", [52.0, 52.0]));
    rig.wins(RED, go("1st-brigade", "eastport"));
    assert_eq!(seen(&rig, PUBLIC, "1st Brigade")["position"], Value::Null);
    assert_eq!(rig.view(RED).dossier.expect("a dossier").objectives[0].met, Some(true));
}

#[test]
fn strength_and_status_change_by_argument_and_come_back_with_the_throw() {
    let mut rig = scene();
    let face = |rig: &Rig| seen(rig, PUBLIC, "Border Guards")["counter"].clone();
    let before = face(&rig);
    rig.wins(RED, json!([{ "type": "counter", "counter": "border-guards", "by": -5, "status": "routed" }]));
    assert_eq!((&face(&rig)["strength"], &face(&rig)["status"]), (&json!(0), &json!("routed")));
    rig.act(REFEREE, json!({ "type": "take_back" }));
    assert_eq!(face(&rig), before);
    rig.refuses(BLUE, open(json!([weaken("refugees", 1)])), "M30");
}

#[test]
fn to_weaken_a_players_counter_is_to_argue_against_them() {
    let mut rig = begun(&with_procedure(&border(RAIDERS, COUP), "[procedure]\nsaving = true\n"), "role-play");
    rig.wins(RED, json!([weaken("border-guards", -1)]));
    rig.wins(RED, json!([weaken("border-guards", 1)]));
    rig.tries(BLUE, says("The line holds."), 6);
    assert_eq!(seen(&rig, PUBLIC, "Border Guards")["counter"]["strength"], 3);
}

#[test]
fn a_computer_seat_pushes_its_secret_track_only_in_secret() {
    let aim = r#"when = { track = "Coup", at_least = 9 }"#;
    let rig = begun(
        &border("", COUP).replace(r#"when = { character = "1st Brigade", reaches = "Eastport" }"#, aim),
        "role-play",
    );
    for seed in 0..10 {
        let action =
            json!(rig.seat(RED).advise(Some("strong"), &mut PlayerRng::seed_from_u64(seed)).expect("advice").action);
        assert_eq!((&action["effects"][0]["track"], &action["secret"]), (&json!("coup"), &json!(true)), "{action}");
    }
}

#[test]
fn words_about_units_are_read() {
    let rig = begun(&border(r#"{ name = "Post 12", strength = 20 },"#, COUP), "role-play");
    for (text, read) in [
        ("Our guns shell the border guards.", "Weaken Border Guards by 1"),
        ("The brigade takes heavy losses, because it is out of fuel", "Weaken 1st Brigade by"),
        ("The brigade attacks Post 12", "Weaken Post 12 by 1"),
        ("We reinforce the 1st Brigade", "Strengthen 1st Brigade by 1"),
        ("1st Brigade advances to Eastport", "Move 1st Brigade to Eastport"),
    ] {
        let readings = rig.seat(RED).preview(&typed(says(text))).expect("legal").expect("a preview").readings;
        assert!(
            readings
                .first()
                .is_some_and(|it| it.summary == read || read.ends_with("by") && it.summary.starts_with(read)),
            "{text}: {readings:?}"
        );
    }
}

#[test]
fn a_counter_is_won_over_or_accused_only_by_its_whole_name() {
    let rig = begun(Matrix::SCENARIOS[3].1, "role-play");
    let read = |text| {
        let readings = rig.seat(3).preview(&typed(says(text))).expect("legal").expect("a preview").readings;
        Vec::from_iter(readings.into_iter().map(|it| it.summary)).join(" / ")
    };
    for text in [
        "We call an emergency summit and share out gas reserves.\nOutcome: Compact unity rises.",
        "We pay the pension arrears.\nOutcome: Self-rule in Sevra falls as the mayors come over.",
    ] {
        assert!(
            read(text).contains(" by 1") && !read(text).contains("Gas cut") && !read(text).contains("Militia"),
            "{}",
            read(text)
        );
    }
    assert!(read("We bribe the Sevra Militia.").contains("Sevra Militia"));
}

#[test]
fn hidden_counters_and_secret_tracks_do_not_interfere() {
    let other = r#"{ name = "Submarine", faction = "Red", strength = 1, place = "The Ford", hidden = true },
        { name = "Raiders", position = [1, 1], hidden = true, marker = true },"#;
    let texts = [border(RAIDERS, COUP), border(other, r#"{ name = "Bomb", secret = true, max = 3 }"#)];
    let mut rigs = texts.map(|text| begun(&text, "role-play"));
    let [first, second] = &mut rigs;
    first.act(RED, place("~raiders", [49.0, 50.0]));
    first.act(REFEREE, edit(json!({ "type": "effect", "effect": weaken("~raiders", 1) }), Value::Null));
    first.act(REFEREE, edit(json!({ "type": "track", "track": "coup", "value": 7 }), Value::Null));
    first.act(REFEREE, json!({ "type": "mark", "text": "The raiders are over." }));
    second.act(REFEREE, place("~submarine", [90.0, 20.0]));
    let mines = json!({ "name": "Mines", "position": [50, 50], "faction": "red" });
    second.act(REFEREE, edit(json!({ "type": "add_counter", "counter": mines }), json!([])));
    assert_eq!(seen(second, RED, "Mines")["counter"]["hidden"], true);

    let probes = [
        open(go("Raiders", "eastport")),
        open(json!([weaken("~raiders", 1)])),
        open(json!([{ "type": "track", "track": "coup", "by": 1 }])),
        open(json!([{ "type": "track", "track": "", "by": 1 }])),
        says("We bomb the Raiders and sink the submarine, and the coup grows."),
        place("Submarine", [1.0, 1.0]),
    ];
    let shown = |rig: &mut Rig| {
        let previews: Vec<_> = probes.iter().map(|it| rig.seat(BLUE).preview(&typed(it.clone()))).collect();
        let refusal = rig.attempt(BLUE, probes[5].clone(), &[]);
        let hint = rig.seat(BLUE).advise(None, &mut PlayerRng::seed_from_u64(1));
        rig.wins(BLUE, json!([{ "type": "add_character", "name": "Raiders" }, weaken("1st-brigade", 1)]));
        (previews, refusal, hint, rig.everything(BLUE), rig.everything(PUBLIC))
    };
    assert_eq!(shown(first), shown(second));
    assert_eq!(json!(first.view(RED).tracks)[1]["value"], 7);
    assert_eq!(first.character(RED, "~raiders").counter.and_then(|it| it.strength), Some(2));
}

#[test]
fn an_open_argument_moves_a_secret_track_without_naming_it() {
    let mut rig = scene();
    rig.wins(RED, json!([{ "type": "track", "track": "coup", "by": 3 }]));
    assert_eq!([RED, REFEREE].map(|who| rig.view(who).tracks[1].value), [5, 5]);
    assert!(!rig.everything(BLUE).to_lowercase().contains("coup"));
    assert_eq!(json!(rig.view(BLUE).tracks)[0]["steps"], json!(["Calm", "Tense", "War"]));
    rig.act(REFEREE, json!({ "type": "end" }));
    rig.act(REFEREE, json!({ "type": "verdict" }));
    assert_eq!(rig.view(PUBLIC).tracks[1].value, 5);
    assert_eq!(seen(&rig, PUBLIC, "Raiders")["place"], "westland");
}

#[test]
fn one_sighting_does_not_follow_a_counter_and_the_table_can_find_it_and_lose_it() {
    let mut rig = scene();
    let show = json!({ "type": "show", "counter": "Raiders" });
    rig.act(REFEREE, edit(show.clone(), json!([BLUE])));
    rig.act(RED, place("Raiders", [25.0, 85.0]));
    let positions = |rig: &Rig| [REFEREE, BLUE, PUBLIC].map(|who| seen(rig, who, "Raiders")["position"].clone());
    assert_eq!(positions(&rig), [json!([25.0, 85.0]), json!([20.0, 80.0]), Value::Null]);

    rig.act(REFEREE, edit(show, Value::Null));
    rig.act(RED, place("Raiders", [26.0, 86.0]));
    assert_eq!(positions(&rig), [(); 3].map(|()| json!([26.0, 86.0])));

    rig.act(REFEREE, edit(json!({ "type": "hide", "counter": "Raiders" }), Value::Null));
    rig.act(RED, place("Raiders", [27.0, 87.0]));
    assert_eq!(positions(&rig), [json!([27.0, 87.0]), Value::Null, Value::Null]);
}

#[test]
fn an_open_success_gives_a_hidden_counter_away_after_a_warning() {
    let mut rig = scene();
    let mut argument = open(go("~raiders", "eastport"));
    rig.refuses(RED, argument.clone(), "M10");
    argument["disclose"] = true.into();
    rig.tries(RED, argument.clone(), 1);
    assert_eq!(seen(&rig, PUBLIC, "Raiders"), Value::Null);
    rig.tries(RED, argument, 6);
    assert_eq!(seen(&rig, PUBLIC, "Raiders")["place"], "eastport");
}

#[test]
fn a_file_is_told_what_is_wrong_with_its_map() {
    let sound = border(RAIDERS, COUP);
    for (from, to, said) in [
        ("\"Armour\"", "\"armor plated\"", "armour"),
        ("[30, 50]", "[30, 150]", "from 0 to 100"),
        ("strength = 4", "strength = -1", "from 0 to 999"),
        ("#aabbcc", "red\\\" onload=\\\"", "written like"),
        ("[[0, 0], [40, 0], [40, 100], [0, 100]]", "[[0, 0]]", "3 to 500 corners"),
        ("[\"The Ford\", \"Eastport\"]", "[\"Eastport\"]", "two different places"),
        ("faction = \"Blue\" }", "max = 9 }", "one for each value"),
        ("inside = \"Westland\"", "inside = \"The Depot\"", "inside itself"),
        (
            "when = { character = \"1st Brigade\"",
            "public = true, when = { character = \"Raiders\"",
            "Raiders is secret",
        ),
        (
            "colour = \"#2b5494\"",
            "objectives = [{ text = \"So\", when = { track = \"Coup\", at_least = 5 } }]",
            "Coup is secret",
        ),
    ] {
        let problems = load::<Matrix>(&sound.replace(from, to), &Options::default()).err().expect(to).to_string();
        assert!(problems.contains(said), "{to}: {problems}");
    }
}

#[test]
fn a_picture_is_linked_when_that_is_asked_or_it_is_large() {
    for (bytes, inline) in [(300, true), (1_500_000, false)] {
        let url = format!("data:image/png;base64,{}", "A".repeat(bytes));
        let text = format!("picture = \"{url}\"\n{}", border("", COUP));
        let rig = Rig::new(&text, json!({}), &[]);
        let link = rig.seat(PUBLIC).linked_view().picture.expect("a link");
        let game = &scenario(&text, json!({}), &[]).game;
        assert_eq!(link.strip_prefix("pictures/").and_then(|name| game.picture(name)), Some(&*url));
        assert_eq!(rig.view(PUBLIC).picture.as_deref(), Some(if inline { &*url } else { &*link }));
    }
}

#[test]
fn wild_play_and_computer_play_end_with_counters() {
    let (mixes, text) = (mixes(), border(RAIDERS, COUP));
    let wild = |seat: &Seat, rng: &mut PlayerRng| Wild::new(seat, rng).action();
    let hint = |seat: &Seat, rng: &mut PlayerRng| seat.advise(None, rng).expect("an asked seat has a hint").action;
    for seed in seeds(mixes.len() as u64) {
        let scenario = scenario(&text, mixes[seed as usize % mixes.len()].clone(), &[]);
        println!("seed {seed}");
        random_play(&scenario, seeded(seed), 3000, wild, |_, _| {});
        random_play(&scenario, seeded(seed), 1000, hint, |_, _| {});
    }
}

#[test]
fn a_computer_seat_marches_for_its_objective() {
    let rig = scene();
    let advice = rig.seat(RED).advise(None, &mut PlayerRng::seed_from_u64(1)).expect("advice");
    assert_eq!(
        json!(advice.action)["effects"][0]["character"].as_str().or(json!(advice.action)["character"].as_str()),
        Some("1st-brigade"),
        "{advice:?}"
    );
}

#[test]
fn injects_follow_a_secret_track_and_act_on_counters() {
    let injects = r#"injects = [
        { name = "Mutiny", when = { track = "Coup", at_least = 5 }, effects = [{ character = "1st Brigade", by = -3 }] },
        { name = "Caught", effects = [{ character = "Raiders", place = "The Ford" }] },
    ]"#;
    let mut rig = begun(&format!("{injects}\n{}", border(RAIDERS, COUP)), "role-play");
    assert_eq!(seen(&rig, PUBLIC, "1st Brigade")["counter"]["strength"], 4);
    rig.wins(RED, json!([{ "type": "track", "track": "coup", "by": 3 }]));
    assert_eq!(seen(&rig, PUBLIC, "1st Brigade")["counter"]["strength"], 1);
    rig.act(REFEREE, json!({ "type": "release", "inject": 1 }));
    assert_eq!(seen(&rig, PUBLIC, "Raiders")["place"], "the-ford");
}

#[test]
fn computer_seats_play_the_crisis_to_its_end() {
    let (_, text) = Matrix::SCENARIOS.iter().find(|it| it.0 == "sevra").expect("it is built in");
    let hint = |seat: &Seat, rng: &mut PlayerRng| seat.advise(None, rng).expect("an asked seat has a hint").action;
    random_play(&scenario(text, json!({ "turns": 3 }), &[]), seeded(1), 1000, hint, |_, _| {});
}
