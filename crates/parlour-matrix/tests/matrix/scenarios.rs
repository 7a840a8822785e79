//! Reading scenario files.

use parlour_core::scenario::{Options, load};
use parlour_matrix::v2::Matrix;
use serde_json::json;

use crate::rig::*;

const HEAD: &str = "game = \"matrix\"\nformat = 1\ntitle = \"Test\"\n";

fn problems(body: &str, options: &Options) -> Vec<String> {
    let problems = load::<Matrix>(&format!("{HEAD}{body}"), options).err().expect("it is refused");
    problems.0.into_iter().map(|problem| format!("{}: {}", problem.path, problem.message)).collect()
}

#[test]
fn a_short_game_is_offered_only_where_it_is_shorter() {
    let offered = |turns: u32| {
        let about = parlour_core::Game::about(&scenario(DRESDEN, json!({ "turns": turns }), &["Ann", "Bo"]).game);
        about.presets.iter().any(|preset| preset.settings.contains_key("turns"))
    };
    assert_eq!([4, 5, 6].map(offered), [false, false, true]);
}

#[test]
fn a_condition_that_has_lost_its_track_or_its_place_says_so_at_that_key() {
    let body = r#"
sides = [{ name = "Red" }, { name = "Blue" }]
characters = [{ name = "Cook" }, { name = "Maid" }, { name = "Page" }, { name = "Groom" }]
scoring = [{ side = "red", when = { at_least = 3 } }, { side = "blue", when = { character = "cook" } }]
"#;
    let found = problems(body, &Options::default());
    let lost = [
        "scoring[0].when.track: Choose the track that this depends on.",
        "scoring[1].when.reaches: Choose the place that must be reached.",
    ];
    assert!(lost.iter().all(|line| found.contains(&line.to_string())), "{found:?}");
}

#[test]
fn every_problem_is_reported_at_once() {
    let body = r#"
sides = [{ name = "Red" }, { name = "Blue" }, { name = "Green" }]
places = [{ name = "Attic", inside = "Cellar" }, { name = "Cellar", inside = "attic", position = [0, 101] }]
characters = [{ name = "Cook", place = "Celar" }, { name = "COOK", picture = "data:image/svg+xml;base64,AA" }]
treasures = [{ name = "Pie" }]
tracks = [{ name = "Heat", start = 11 }]
scoring = [{ side = "red", otherwise = "blue", when = { track = "heat", at_least = 12 } }, { side = "red", when = {} }]
"#;
    let mut found = problems(body, &Options::default());
    found.sort();
    expect_test::expect![[r#"
        characters[0].place: No place is called "Celar". Did you mean "Cellar"?
        characters[1].name: Another character is already called "COOK".
        characters[1].picture: A picture is a PNG, JPEG or WebP written as "data:image/png;base64,…".
        places[0].inside: Attic would lie inside itself.
        places[1].inside: Cellar would lie inside itself.
        places[1].position: A position is two numbers from 0 to 100.
        scoring[0].when: Nobody can win this: Heat runs from 0 to 10.
        scoring[1].when: Choose a treasure or character and the place that it reaches, or a track and how it must end.
        sides[2]: Green can never win: no line of scoring names it.
        tracks[0].start: It must start from 0 to 10.
        treasures[0]: Say where it starts, with a place or a holder."#]]
    .assert_eq(&found.join("\n"));
}

#[test]
fn a_table_takes_two_to_twenty_four_players_with_different_names() {
    let named = |names: Vec<String>| problems("", &Options { players: names, ..Options::default() }).join("");
    assert!(named(vec!["Ann".into()]).contains("2 to 24 players, not 1"));
    assert!(named((0..25).map(|n| format!("P{n}")).collect()).contains("not 25"));
    assert!(named(vec!["Ann".into(), "ann".into()]).contains("already a seat"));
    assert!(named(vec!["Ann".into(), "Referee".into()]).contains("already a seat"));
}

#[test]
fn a_table_with_no_referee_needs_a_last_turn_and_cannot_role_play() {
    let options = Options::default().set("referee", "none").set("turns", "none").set("style", "role-play");
    assert_eq!(problems("", &options).len(), 2);
}

#[test]
fn a_cast_past_the_limit_is_refused_with_the_limit_named() {
    let body: String = (0..501).map(|n| format!("[[characters]]\nname = \"C{n}\"\n")).collect();
    assert_eq!(problems(&body, &Options::default()), ["characters: There are 501 characters; the limit is 500."]);
}

#[test]
fn a_title_alone_is_a_game_and_the_referee_names_its_winner() {
    let mut rig = Rig::new(HEAD, json!({ "turns": 1 }), &["Ann", "Bo"]);
    rig.act(REFEREE, json!({ "type": "begin" }));
    rig.pass(&[ANN, BO]);
    rig.act(REFEREE, json!({ "type": "verdict", "winners": ["player2"] }));
    assert!(rig.log(PUBLIC).ends_with("By the referee's verdict, victory goes to Bo."));
}

#[test]
fn with_no_map_everyone_is_together_and_a_characters_private_brief_goes_to_its_controller() {
    let body = r#"
characters = [{ name = "Blücher", private_brief = "You hid the key." }, { name = "李" }]
treasures = [{ name = "Key", holder = "BLÜCHER" }]
"#;
    let mut rig = Rig::new(&format!("{HEAD}{body}"), json!({ "style": "role-play" }), &["Ann", "Bo", "Cy"]);
    rig.pass(&[ANN, BO]);
    rig.act(REFEREE, json!({ "type": "begin" }));
    rig.wins(BO, steal("李", "key"));
    assert_eq!(rig.lies(PUBLIC, "key"), "李");
    rig.wins(CY, recruit("blücher"));
    assert_eq!([ANN, BO, CY].map(|who| rig.everything(who).contains("You hid the key.")), [true, false, true]);
}
