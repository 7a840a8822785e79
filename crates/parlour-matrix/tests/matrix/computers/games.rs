use std::collections::{BTreeMap, BTreeSet};

use parlour_core::{
    Game, Knowledge,
    table::{AnyTable, SeatPlan, Table, Viewer},
    testing::{random_play, seeded},
};
use parlour_matrix::v2::{Matrix, Seat, Tally, wire::Action};
use serde_json::{Value, json};

use crate::rig::{DRESDEN, PROCEDURE, STRIKE, UPHEAVALS, scenario};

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
        check_company(&table);
        let fired = Tally::rules(table.game()).into_iter().zip(Tally::of(table.game(), table.state()).fired);
        let winners = table.outcome().into_iter().flat_map(|outcome| outcome.winners.clone());
        for id in fired.filter(|it| it.1 > 0).map(|it| it.0.0).chain(winners) {
            *counts.entry(id).or_default() += 1;
        }
    }
    counts
}

/// Each argument's text, and then its reasons and the referee's note and narration.
fn words(table: &Table<Matrix>) -> Vec<Vec<String>> {
    let contents = table.knowledge(Viewer::Public).view().arguments.into_iter().filter_map(|it| it.content);
    contents
        .map(|it| {
            [it.text]
                .into_iter()
                .chain(it.reasons)
                .chain(it.note)
                .chain(it.outcome.narration)
                .map(|it| it.to_string())
                .collect()
        })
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
            " the the ",
            " and and ",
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

/// Every sentence of every argument, reason, note and narration in a finished game.
fn sentences(table: &Table<Matrix>) -> Vec<String> {
    let texts = words(table).into_iter().flatten();
    texts.flat_map(|text| text.split_inclusive(". ").map(|it| it.trim().to_owned()).collect::<Vec<_>>()).collect()
}

/// What makes an evening: even sides, something to read in every turn, and nothing said twice.
fn check_company(table: &Table<Matrix>) {
    let view = table.knowledge(Viewer::Public).view();
    let on = |side: &str| view.players.iter().filter(|it| it.side.as_deref() == Some(side)).count();
    assert!(view.sides.iter().all(|side| on(&side.id) == on(&view.sides[0].id)), "{:?}", view.players);
    let made = || view.arguments.iter().filter(|it| it.kind == "argument");
    for player in view.players.iter().map(|it| it.id) {
        let own = || made().filter(|it| it.by == player);
        assert!(3 * own().filter(|it| it.secret).count() <= own().count(), "{player:?} has too many secrets");
        let readable = |turn| made().any(|it| it.turn == turn && it.by != player && !it.secret);
        assert!((1..=view.turn).all(readable), "{player:?} has nothing to read in some turn");
    }
    let mut seen = BTreeSet::new();
    let twice: Vec<String> = sentences(table).into_iter().filter(|it| !seen.insert(it.clone())).collect();
    assert!(twice.is_empty(), "{twice:#?}");
}

#[test]
fn a_side_whose_only_player_always_passes_seldom_wins() {
    let scenario = scenario(DRESDEN, json!({}), &["Ann", "Bo"]);
    let spy_wins = |&seed: &u64| {
        let choose = |seat: &Seat, rng: &mut _| {
            let (me, action) = (seat.view().me.map(|it| it.0), seat.advise(Some("quick"), rng).expect("advice").action);
            match (me, action) {
                (Some(me), Action::Pick { character, side }) => Action::Pick {
                    character,
                    side: side.map(|_| if me == 1 { "saxony" } else { "prussia" }.to_owned()),
                },
                (Some(1), _) => Action::Pass,
                (_, action) => action,
            }
        };
        random_play(&scenario, seeded(seed), 1000, choose, |_, _| {}).winners == ["prussia"]
    };
    assert!((0..8).filter(spy_wins).count() >= 7);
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

#[test]
fn computers_finish_the_lesson_and_play_under_a_scenarios_own_procedure() {
    played(Matrix::SCENARIOS[2].1, &json!({}), 0);
    let own = format!("{STRIKE}{PROCEDURE}{UPHEAVALS}");
    for (text, order) in [
        (&*own, "by-the-turn"),
        (&own, "together"),
        (&format!("{MUSEUM}{PROCEDURE}"), "fixed"),
        (DRESDEN, "by-the-turn"),
    ] {
        played(text, &json!({ "order": order, "turns": 3 }), 0);
    }
}
