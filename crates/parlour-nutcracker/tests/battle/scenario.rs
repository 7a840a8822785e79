//! Scenario files, the presents and the rulebook.

use parlour_core::{
    Game, Knowledge, PlayerRng, Unheard,
    dice::{Scripted, Seeded},
    scenario::{Options, load},
};
use parlour_nutcracker::v2::{Battle, Draft, FigureId, Level, Part, Settings, Side, Square, State};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::{USUAL, drawn, usual};

pub fn problems(text: &str) -> String {
    let problems = load::<Battle>(text, &Options::default()).err().expect("the scenario is refused").0;
    problems.iter().map(|problem| format!("{}: {}\n", problem.path, problem.message)).collect()
}

fn begun(battle: &Battle, dice: &mut impl parlour_core::dice::Dice) -> State {
    let mut state = battle.opening();
    battle.begin(&mut state, dice, &mut Unheard).unwrap();
    state
}

#[test]
fn n1_n2_n5_the_usual_battle_starts_with_the_published_cast_in_their_places() {
    let state = usual(&Options::default()).game.opening();
    let (position, layout) = (state.position(), state.position().floor().layout());
    let count = |part, at: &str| position.those(part, |figure| figure.at.to_string() == at).len();
    let cast = [
        (Part::Clara, "d2"),
        (Part::Prince, "e2"),
        (Part::Soldiers, "box"),
        (Part::King, "kitchen"),
        (Part::Mice, "kitchen"),
    ];
    assert_eq!((cast.map(|(part, at)| count(part, at)), position.figures().len()), ([1, 1, 20, 1, 25], 48));
    assert_eq!(position.affairs().cannon.unwrap().at, Square::BOX);
    assert_eq!(
        format!("{:?}", (layout.width, layout.height, &layout.doors, &layout.pot, &layout.toy_box)),
        "(10, 6, [e6, f6], [e1], [f1])"
    );
    assert_eq!(position.settings(), &Settings::default());
}

#[test]
fn n3_four_presents_fall_on_free_squares_within_three_of_the_pot_and_never_beside_the_box() {
    let scenario = usual(&Options::default());
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let presents = begun(&scenario.game, &mut Seeded::new(seed)).position().floor().layout().presents.clone();
        assert_eq!(presents.len(), 4);
        seen.extend(presents);
    }
    let seen: Vec<String> = seen.iter().map(Square::to_string).collect();
    assert_eq!(seen.join(" "), "b1 c1 d1 h1 b2 c2 h2 b3 c3 d3 e3 f3 g3 h3 b4 c4 d4 e4 f4 g4 h4");
}

#[test]
fn n3_a_present_never_cuts_a_square_off_from_the_door() {
    let text = format!("presents = 1\n{}", drawn("D # .\n. . P\nT # C", "soldiers = 0\ncannon = false"));
    let scenario = load::<Battle>(&text, &Options::default()).unwrap();
    // The first lot falls on b2, which is the only way across.
    let state = begun(&scenario.game, &mut Scripted::default().with_lots([1, 1]));
    assert_eq!(state.position().floor().layout().presents.last().unwrap().to_string(), "c3");
}

#[test]
fn every_problem_is_reported_at_once() {
    let text = drawn("D # . .\n# # D .\nC C ? .\nB . . . .", "soldiers = 2\nmice = 1") + "\n[names]\nclara = ''";
    expect_test::expect![[r#"
        board: Row 2 has 4 squares, but the longest has 5.
        board: Row 3 has 4 squares, but the longest has 5.
        board: Row 4 has 4 squares, but the longest has 5.
        board: '?' on c2 means nothing. Use . D T B # C P K M S or G.
        board: Draw Clara (C) once, not on a2, b2.
        board: The board needs the Prince (P).
        board: The board needs the tree (T).
        board: A door must be on the edge of the board, and c3 is not.
        board: The door on c3 cannot be reached from a4. Clear a way.
        forces.cannon: The cannon needs a crew of three. Add Soldiers, or set cannon = false.
        forces.mice: It takes two Mice and the King to capture Clara, so with fewer they cannot win.
        names.clara: A name is one line of 1 to 40 characters.
    "#]]
    .assert_eq(&problems(&text));
}

#[test]
fn limits_are_refused_in_plain_words() {
    assert!(problems(&drawn(&format!("DCPTB{}\n", ".".repeat(36)).repeat(3), "")).contains("41 by 3"));
    assert!(problems(&USUAL.replace("mice = 25", "mice = 478")).contains("at most 500 figures"));
    assert!(problems(&USUAL.replace("presents = 4", "presents = 22")).contains("Only 21 free squares"));
    assert!(problems(&USUAL.replace("\"cross\"", "[[1, 0]]")).contains("six pairs"));
}

#[test]
fn letter_case_spacing_and_coordinates_make_no_difference() {
    let plain = drawn("D..\nCP.\n.TB", "") + "\n[settings]\ncombat = 'cut-parry-thrust'";
    let loose = drawn("3  d . .\n2  c p .\n\n1  . t b\n   a b c", "") + "\n[Settings]\nCombat = 'Cut Parry Thrust'";
    let [plain, loose] = [plain, loose].map(|text| load::<Battle>(&text, &Options::default()).unwrap().game.opening());
    assert_eq!(plain, loose);
}

#[test]
fn a_scenarios_names_are_used_in_prompts_as_plain_text() {
    let text = format!("{USUAL}\n[names]\nking = 'élise {{clara}}'\nmice = 'Rats'");
    let battle = &load::<Battle>(&text, &Options::default()).unwrap().game;
    let state = begun(battle, &mut Seeded::new(0));
    let status = format!("{:?}", battle.knowledge(&state, Side::Mice.roles()).status());
    assert!(status.contains("Move élise {clara}, then move the Rats."), "{status}");
    assert_eq!(battle.roles(&state)[3].title, "Élise {clara}");
}

#[test]
fn the_largest_battle_is_played_to_its_end() {
    let row = |marks: &str| format!("{marks:.>40}\n");
    let board = row("DDDDDDDD") + &row("").repeat(37) + &row("CP..") + &row("TBBBBBB");
    let scenario =
        load::<Battle>(&drawn(&board, "soldiers = 200\nmice = 297"), &Options::default().set("turn_limit", 45))
            .unwrap();
    assert_eq!(scenario.game.opening().position()[FigureId::CLARA].at.to_string(), "ak2");
    assert!(scenario.game.play(1, Level::Quick, Level::Quick, &mut Unheard).unwrap().ending.is_some());
}

#[test]
fn every_preset_can_be_played() {
    for preset in usual(&Options::default()).game.about().presets {
        let scenario = usual(&Options { settings: preset.settings, ..Options::default() });
        assert!(
            scenario.game.play(1, Level::Quick, Level::Quick, &mut Unheard).unwrap().ending.is_some(),
            "{}",
            preset.title
        );
    }
}

#[test]
fn any_board_text_is_either_refused_or_playable() {
    let rng = &mut PlayerRng::seed_from_u64(5);
    let marks: Vec<char> = "......DDTB#CPKMSG é7".chars().collect();
    let mut playable = 0;
    for _ in 0..3000 {
        let (width, height) = (rng.random_range(0..6), rng.random_range(0..6));
        let mut row = || (0..width).map(|_| marks.choose(rng).unwrap()).collect::<String>();
        let board = (0..height).map(|_| row()).collect::<Vec<_>>().join("\n");
        let board = if rng.random() {
            board.replace(['C', 'P', 'é', ' ', '7'], ".").replacen('.', "C", 1).replacen('.', "P", 1)
        } else {
            board
        };
        let draft: Draft = serde_json::from_value(
            serde_json::json!({ "title": "Odd", "board": board, "settings": { "turn_limit": 3 } }),
        )
        .unwrap();
        if let Ok(battle) = Battle::check(draft, &[]) {
            playable += 1;
            assert!(battle.play(0, Level::Quick, Level::Quick, &mut Unheard).unwrap().ending.is_some());
        }
    }
    assert!(playable > 5);
}

#[test]
fn the_rulebook_has_a_heading_for_every_rule_and_a_row_for_every_setting() {
    let headings: Vec<&str> =
        Battle::RULEBOOK.lines().filter_map(|line| line.strip_prefix("### ")?.split(' ').next()).collect();
    assert_eq!(headings, (1..=42).map(|number| format!("N{number}")).collect::<Vec<_>>());
    for setting in Battle::settings() {
        assert!(Battle::RULEBOOK.contains(&format!("\n| `{}` |", setting.name)), "{}", setting.name);
    }
}

#[test]
fn a_battle_names_the_settings_that_its_cast_has_no_use_for() {
    let unused = |name: &str| {
        let (_, text) = Battle::SCENARIOS.iter().find(|(known, _)| *known == name).unwrap();
        load::<Battle>(text, &Options::default()).unwrap().game.unused_settings()
    };
    assert_eq!(unused("nutcracker"), [""; 0]);
    assert_eq!(unused("chapter-5"), ["duel", "unsaved_prince"]);
    assert_eq!(unused("chapter-6"), ["cannon_range", "cheeses", "scatter"]);
    let all = unused("chapter-3");
    assert_eq!(Battle::settings().iter().filter(|setting| all.contains(&setting.name)).count(), 6);
}
