use std::collections::{BTreeMap, BTreeSet};

use parlour_core::{
    Game, Knowledge,
    table::{AnyTable, SeatPlan, Table, Viewer},
};
use parlour_matrix::{Matrix, Tally};
use serde_json::{Value, json};

use crate::rig::{DRESDEN, STRIKE, scenario};

const STRAIT: &str = Matrix::SCENARIOS[1].1;

/// A scenario that the computer was not made for, with none of the keys that are for computer seats.
const MUSEUM: &str = r#"
game = "matrix"
format = 1
title = "The museum"
sides = [{ name = "The gang" }, { name = "The curators" }]
places = [
  { name = "The square", passage = ["The gallery"], links = ["The docks"] },
  { name = "The gallery", restricted = true },
  { name = "The docks" },
]
characters = [
  { name = "Ada", place = "The square", traits = ["nimble"], motives = ["money"] },
  { name = "Bram", place = "The docks" },
  { name = "The porters", place = "The gallery", admitted = ["The gallery"], traits = ["greedy"] },
  { name = "Inspector Cole", place = "The square", admitted = ["The gallery"], authority = true },
  { name = "Dot", place = "The square", traits = ["left-handed"] },
]
treasures = [{ name = "The emerald", place = "The gallery" }]
scoring = [{ side = "The gang", when = { treasure = "The emerald", reaches = "The docks" }, otherwise = "The curators" }]
"#;

const BARE: &str = "game = \"matrix\"\nformat = 1\ntitle = \"Anything\"\n";

/// The game that `parlour sim` plays for a seed.
fn played(text: &str, settings: &Value, seed: u64) -> Table<Matrix> {
    let scenario = scenario(text, settings.clone(), &[]);
    let roles = scenario.game.roles(&scenario.game.opening());
    let seats = roles.into_iter().map(|role| SeatPlan { name: role.seat, roles: None, computer: Some("quick".into()) });
    let table = Table::simulate(scenario.clone(), seats.collect(), seed, |_| {});
    let table = table.unwrap_or_else(|refusal| panic!("seed {seed}, {settings}: {refusal}"));
    assert!(table.outcome().is_some(), "seed {seed}, {settings}: it never ends");
    check_english(&table);
    table
}

/// In how many games each side wins, and each counted thing happens.
fn study(text: &str, games: u64) -> BTreeMap<String, u64> {
    let mut counts = BTreeMap::new();
    for table in (0..games).map(|seed| played(text, &json!({}), seed)) {
        let fired = Tally::rules(table.game()).into_iter().zip(Tally::of(table.game(), table.state()).fired);
        let winners = table.outcome().into_iter().flat_map(|outcome| outcome.winners.clone());
        for id in fired.filter(|it| it.1 > 0).map(|it| it.0.0).chain(winners) {
            *counts.entry(id).or_default() += 1;
        }
    }
    counts
}

/// Each argument's text, and then its reasons and the referee's note.
fn words(table: &Table<Matrix>) -> Vec<Vec<String>> {
    let contents = table.knowledge(Viewer::Public).view().arguments.into_iter().filter_map(|it| it.content);
    contents
        .map(|it| [it.text].into_iter().chain(it.reasons).chain(it.note).map(|it| it.to_string()).collect())
        .collect()
}

fn check_english(table: &Table<Matrix>) {
    for text in words(table).into_iter().flatten() {
        let slips = [
            "{",
            "[",
            "  ",
            " .",
            " ,",
            "..",
            "something unseen",
            "the The",
            "the the",
            "Somebody spends",
            "The Dragoons is ",
            "The porters has ",
        ];
        let opens = text.starts_with(|it: char| it.is_uppercase() || it.is_numeric() || it == '“');
        assert!(opens && text.ends_with(['.', '!', '?', '”']) && !slips.iter().any(|it| text.contains(it)), "{text}");
    }
}

#[test]
fn in_dresden_each_side_wins_three_games_in_ten_and_theft_arrest_conflict_and_stolen_secrets_all_occur() {
    let counts = study(DRESDEN, 40);
    for (id, least) in
        [("prussia", 12), ("saxony", 12), ("theft", 20), ("arrest", 4), ("conflict", 4), ("stolen-secret", 4)]
    {
        assert!(counts.get(id) >= Some(&least), "{id}: {counts:?}");
    }
}

#[test]
fn a_new_scenario_needs_no_keys_for_computer_seats() {
    let counts = study(MUSEUM, 16);
    for id in ["the-gang", "the-curators", "recruit", "theft", "evidence", "arrest", "stolen-secret"] {
        assert!(counts.contains_key(id), "{id}: {counts:?}");
    }
}

#[test]
fn factions_pursue_their_objectives_on_the_map_and_on_the_tracks() {
    let counts = study(STRAIT, 10);
    // The coastguard lands, the recorder is taken home, ships move, and the harbour mistress joins the talks.
    for id in ["norvale-aim-1", "norvale-private-1", "the-mediators-private-2", "the-islanders-private-1"] {
        assert!(counts.contains_key(&format!("goal-{id}")), "{id}: {counts:?}");
    }
}

#[test]
fn hardly_two_arguments_in_a_game_read_alike() {
    for text in [DRESDEN, STRAIT] {
        let stories: Vec<String> = words(&played(text, &json!({}), 0)).into_iter().map(|mut it| it.remove(0)).collect();
        let different: BTreeSet<&String> = stories.iter().collect();
        assert!(stories.len() >= 30 && different.len() * 10 >= stories.len() * 9, "{stories:#?}");
    }
}

#[test]
fn computers_finish_every_kind_of_scenario_under_every_kind_of_setting() {
    let mixes = [
        json!({ "turns": 4, "order": "together", "secret_throw": "hidden", "adjudication": "rating" }),
        json!({ "turns": 4, "style": "role-play", "counter_arguments": "on", "adjudication": "pros-and-cons" }),
        json!({ "turns": 4, "adjudication": "poll", "counter_arguments": "on" }),
        json!({ "turns": 4, "referee": "none" }),
        json!({ "turns": "none", "adjudication": "poll" }),
    ];
    for seed in crate::random::seeds(1) {
        for (text, mix) in
            [DRESDEN, STRAIT, STRIKE, MUSEUM, BARE].into_iter().flat_map(|it| mixes.iter().map(move |mix| (it, mix)))
        {
            played(text, mix, seed);
        }
    }
}
