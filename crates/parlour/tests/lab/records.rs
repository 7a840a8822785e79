use std::{fs, path::Path};

use parlour_nutcracker::v2::Level;
use serde_json::{Value, json};

use super::{json, list, printed, refused, whole, with_id};

fn saved(folder: &Path, study: &str, game: u64) -> Value {
    let file = folder.join("game.json");
    fs::remove_file(&file).ok();
    printed(&format!("sim {study} --game {game} --save {}", file.display()));
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

/// Asserts that game 1's record has the moves, shots and ending that the study counted.
#[track_caller]
fn is_the_very_game(study: &str) {
    let (folder, report) = (tempfile::tempdir().unwrap(), json(&format!("sim {study} --games 1")));
    let record = saved(folder.path(), study, 1);
    let told = |kind: &'static str| {
        let details = list(&record["steps"]).flat_map(|step| list(&step["events"])).map(|it| &it["event"]["told"]);
        details.filter(move |detail| detail["type"] == kind)
    };
    let moves = told("moved").map(|moved| list(&moved["arrows"]).count()).sum::<usize>();
    assert_eq!(json!(moves), report["figure_moves"], "{study}");
    assert_eq!(json!(told("shot").count()), with_id(&report["rules"], "shot")["times"], "{study}");
    assert_eq!(record["result"]["ending"], report["endings"][0]["id"], "{study}");
}

#[test]
fn a_saved_battle_is_the_very_game_under_every_sequence_and_combat() {
    for sequence in ["classic", "diced", "cards", "phased"] {
        for combat in ["dice", "cut-parry-thrust"] {
            is_the_very_game(&format!(
                "nutcracker --set turn_limit=10 --set sequence={sequence} --set combat={combat}"
            ));
        }
    }
}

#[test]
fn a_saved_battle_is_the_very_game_at_every_level() {
    // `deep` is `strong` with more work, which takes minutes in a debug build.
    for level in Level::ALL.into_iter().filter(|&level| level != Level::Deep) {
        is_the_very_game(&format!("nutcracker --set turn_limit=3 --level {}", level.choice().value));
    }
}

#[test]
fn the_example_of_each_ending_ends_that_way() {
    let folder = tempfile::tempdir().unwrap();
    for study in ["nutcracker --seed 3 --games 12", "dresden --seed 3 --games 3 --set turns=3"] {
        for ending in list(&json(&format!("sim {study}"))["endings"]) {
            let record = saved(folder.path(), study, whole(&ending["example"]));
            assert_eq!(record["result"]["winners"][0], ending["winner"]);
        }
    }
}

#[test]
fn verify_says_that_it_is_a_simulation_and_still_finds_an_altered_die() {
    let folder = tempfile::tempdir().unwrap();
    let mut record = saved(folder.path(), "nutcracker --set turn_limit=8 --set sequence=diced", 2);
    let file = folder.path().join("game.json").display().to_string();
    assert!(printed(&format!("verify {file}")).contains("simulation"));
    assert_eq!(json(&format!("verify {file}"))["simulated"], true);
    assert!(printed(&format!("replay {file}")).contains(record["result"]["text"].as_str().unwrap()));

    let before = fs::read(&file).unwrap();
    refused(&format!("sim nutcracker --set turn_limit=1 --save {file}"), "exists");
    assert_eq!(fs::read(&file).unwrap(), before);

    let steps = record["steps"].as_array_mut().unwrap().iter_mut();
    let mut draws = steps.filter_map(|step| step.get_mut("draws")?.as_array_mut()).flatten();
    let die = &mut draws.find_map(|draw| draw.get_mut("dice")).unwrap()[0];
    *die = json!(whole(die) % 6 + 1);
    fs::write(&file, record.to_string()).unwrap();
    refused(&format!("verify {file}"), "is not what the seed gives");
}
