use std::fs;

use serde_json::json;

use super::{json, list, printed, refused, whole, with_id};

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads() {
    for scenario in ["nutcracker --games 24 --tally 10 --set sequence=cards", "dresden --games 3 --set turns=3"] {
        let study = |options: &str| printed(&format!("sim {scenario} --json {options}"));
        assert_eq!(study("--seed 5 --threads 1"), study("--seed 5 --threads 3"));
        assert_ne!(study("--seed 5").replace("\"seed\":5", "\"seed\":6"), study("--seed 6"));
    }
}

#[test]
fn every_part_of_a_report_accounts_for_every_game() {
    let report = json("sim nutcracker --games 40 --set sequence=diced --set dawn=draw --set turn_limit=14");
    let games = |kinds| list(kinds).map(|kind| whole(&kind["games"])).sum::<u64>();
    assert_eq!(whole(&report["wins"]["mice"]) + whole(&report["wins"]["toys"]) + whole(&report["draws"]), 40);
    assert_eq!([games(&report["endings"]), games(&report["length"]["counts"]), whole(&report["tallied"])], [40; 3]);
    assert_eq!(with_id(&report["endings"], "dawn")["winner"], json!(null));
    let turns: u64 = list(&report["length"]["counts"]).map(|it| whole(&it["turns"]) * whole(&it["games"])).sum();
    assert_eq!(report["mean_turns"], turns as f64 / 40.0);
    assert!(report["always_first"].is_null() && report["sides"][0]["going_first"]["advantage"]["low"].is_f64());

    let heat = |map| list(&with_id(&report["maps"], map)["counts"]).map(whole).sum::<u64>();
    assert_eq!(heat("captures"), whole(&with_id(&report["rules"], "captured")["times"]));
    // The few steps that are not on the map lead into the Kitchen.
    let moves = whole(&report["figure_moves"]);
    assert!((moves * 4 / 5..=moves).contains(&(heat("mice") + heat("toys"))));
}

#[test]
fn tallying_changes_no_game() {
    let [heard, unheard] =
        [12, 0].map(|tally| json(&format!("sim nutcracker --games 12 --mice random --tally {tally}")));
    for key in ["wins", "endings", "length", "figure_moves"] {
        assert_eq!(heard[key], unheard[key], "{key}");
    }
}

#[test]
fn each_side_is_played_by_its_own_level() {
    assert!(whole(&json("sim nutcracker --games 10 --mice random")["wins"]["toys"]) >= 9);
    assert!(whole(&json("sim nutcracker --games 10 --level random --mice quick")["wins"]["mice"]) >= 7);
}

#[test]
fn a_sweep_plays_each_combination_on_the_seeds_of_a_plain_study() {
    let offsets = "[[0,0],[0,0],[0,0],[0,0],[0,0],[0,0]]";
    let study = json(&format!("sim nutcracker --games 8 --sweep scatter=cross,{offsets} --sweep toys=quick,random"));
    let variants: Vec<_> = list(&study["variants"]).collect();
    assert_eq!(variants.len(), 4);
    assert_eq!(variants[1]["swept"], json!({ "scatter": "cross", "toys": "random" }));
    assert_eq!(variants[1]["endings"], json("sim nutcracker --games 8 --toys random")["endings"]);
    assert_eq!(with_id(&variants[2]["rules"], "shot")["times"], with_id(&variants[2]["rules"], "on-target")["times"]);
    let [first, second] = [0, 1].map(|n| variants[n]["wins"]["mice"].as_f64().unwrap());
    assert_eq!(variants[1]["sides"][0]["change"]["value"], (second - first) / 8.0);
}

#[test]
fn a_files_title_is_no_formula_in_csv() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.toml");
    let usual = include_str!("../../../parlour-nutcracker/scenarios/nutcracker.toml");
    fs::write(&file, usual.replace("The Nutcracker battle", "=1+1, Blücher")).unwrap();
    let study = format!("sim {} --games 4 --sweep turn_limit=2,3", file.display());
    let csv = printed(&format!("{study} --csv"));
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let column = reader.headers().unwrap().iter().position(|name| name == "mean_turns").unwrap();
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!([&rows[0][0], &rows[0][column], &rows[1][column]], ["'=1+1, Blücher", "2.000000", "3.000000"]);
    assert!(printed(&study).starts_with("=1+1, Blücher: 4 games of each variant"));
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_study_that_it_has() {
    use std::process::{Command, Stdio};

    use crate::support::{BINARY, eventually};

    let arguments = "sim nutcracker --games 100000000 --threads 2 --set turn_limit=2 --json".split(' ');
    let child = Command::new(BINARY).args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    eventually("half a second of play", || {
        let stat = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        stat.split(' ').nth(13).and_then(|ticks| ticks.parse::<u32>().ok()).filter(|&ticks| ticks >= 50)
    });
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let mut stopped: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(std::mem::replace(&mut stopped["complete"], json!(true)), json!(false));
    assert_eq!(stopped, json(&format!("sim nutcracker --games {} --set turn_limit=2", stopped["games"])));
}

#[test]
fn a_matrix_study_counts_wins_by_side_and_what_was_argued() {
    let report = json("sim dresden --games 4 --players 2 --set turns=4");
    assert_eq!(whole(&report["wins"]["prussia"]) + whole(&report["wins"]["saxony"]) + whole(&report["draws"]), 4);
    assert_eq!(report["mean_turns"], 4.0);
    let times = |id| whole(&with_id(&report["rules"], id)["times"]);
    assert!((1..=4 * 2 * 4).contains(&times("argument")) && times("success") > 0);
    assert!(["theft", "arrest", "conflict", "stolen-secret"].iter().all(|id| times(id) <= times("argument")));
}

#[test]
fn a_bad_request_names_what_would_do() {
    refused("sim nutcracker --set range=3", "cannon_range");
    refused("sim nutcracker --set combat=cards", "dice or cut-parry-thrust");
    refused("sim nutcracker --set combat", "cannon_range=5");
    refused("sim nutcracker --sweep square_capacity=4,9", "from 4 to 8");
    refused("sim nutcracker --sweep dawn=", "no values");
    refused("sim nutcracker --sweep dawn=draw --sweep dawn=draw", "twice");
    refused("sim nutcracker --games 0", "--games");
    refused("sim nutcracker --toys clever", "random");
    refused("sim waterloo", "nutcracker");
    refused("sim dresden --mice quick", "plays every seat");
    refused("sim dresden --set turns=none", "must end");
}
