//! What is wrong with a file, said in plain words.

use parlour_core::PlayerRng;
use parlour_nutcracker::v2::Level;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::*;
use crate::{invented, scenario::problems};

#[test]
fn every_problem_with_a_script_is_reported_at_once() {
    let more = "
        kinds = [{ name = 'Hussar', side = 'toys', move = 9, row = ['flees', 'falls', 'falls', 'falls', 'falls', 'falls'] }, { name = 'hussar', side = 'mice' }]
        terrain = [{ name = 'a wall', at = 'g1-g2', going = 'blocked' }, { name = 'a rug', at = 'f1-g1' }, { name = 'ice', at = 'z9' }]
        cannon = [{ at = 'box' }, { at = 'a1 a2' }]
        things = [{ name = 'the key', at = 'by the door' }]
        goals = [
            { side = 'toys', task = 'reach' },
            { side = 'toys', task = 'fetch', thing = 'the kye', turns = 2 },
            { side = 'mice', task = 'do', deed = 'help-up' },
            { side = 'toys', task = 'win' },
            { side = 'toys', task = 'defeat', who = 'prince' },
            { side = 'toys', task = 'reach', at = 'a1', count = 9, after = 'later' },
        ]";
    let text = file(
        "prince a1 count=2, Husar a2, soldiers g1, mice kitchen, soldiers a3 start='captive', soldiers b2 after='never'",
        more,
    );
    expect_test::expect![[r#"
        figures[0].at: There is only one of this figure.
        figures[1].who: Write clara, prince, king, soldiers, mice, or the name of a kind. Did you mean "hussar"?
        figures[2].at: This side cannot stand on g1.
        figures[3].at: There is no kitchen without a door (D).
        figures[4].start: Only Clara is ever a captive.
        figures[5].after: There is no goal with this name.
        kinds[0].move: This must be at most 4.
        kinds[0].row: A row of the Toys' has only falls, retires and unscathed.
        kinds[1].name: Another has this name already.
        terrain[1].at: There is other terrain already on g1.
        terrain[2].at: There is no square z9 on this board.
        cannon[0].at: The board needs a box (B) for this.
        cannon[1].at: A cannon stands on one square.
        things[0].at: "by" is not a square. Write a list such as "a1 c2-d4".
        goals[0].at: This task needs its squares.
        goals[1].thing: There is no thing with this name. Did you mean "the key"?
        goals[1].turns: This task has no use for a number of turns.
        goals[2].deed: Only the other side can do this.
        goals[3].prize: This is judged when the battle is over, so its prize must be "star".
        goals[4].who: Name figures of the enemy's.
        goals[5].count: There are only 2 such figures.
        goals[5].after: There is no earlier goal with this name.
    "#]]
    .assert_eq(&problems(&text));
}

#[test]
fn a_stage_that_cannot_be_played_is_refused() {
    assert!(problems(&file("clara a1 start='captive', mice a1 count=2", "")).contains("put three Mice in her square"));
    assert!(problems(&file("soldiers a1 start='down'", "")).contains("Nobody can move"));
    assert!(
        problems(&file("soldiers a1", "terrain = [{ name = 'a wall', at = 'd1-d3', only = 'mice' }]"))
            .contains("cannot be reached")
    );
    assert!(problems(&file("soldiers a1-g3 count=30", "")).contains("at most 500 figures"));
}

#[test]
fn a_script_with_any_line_lost_or_any_value_swapped_is_either_refused_or_playable() {
    let rng = &mut PlayerRng::seed_from_u64(8);
    let mut playable = 0;
    for seed in 0..150 {
        let text = invented::attempt(rng);
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let values: Vec<&str> = text
            .lines()
            .filter_map(|line| Some(line.split_once(" = ")?.1))
            .chain(["'kitchen'", "'box'", "0", "''"])
            .collect();
        let line = rng.random_range(2..lines.len());
        lines[line] = match lines[line].split_once(" = ") {
            Some((key, _)) if rng.random() => format!("{key} = {}", values.choose(rng).unwrap()),
            _ => String::new(),
        };
        if let Ok(scenario) = load::<Battle>(&lines.join("\n"), &Options::default()) {
            playable += 1;
            assert!(
                scenario
                    .game
                    .play(seed, Level::Quick, Level::Random, &mut parlour_core::Unheard)
                    .unwrap()
                    .ending
                    .is_some()
            );
        }
    }
    assert!(playable > 15, "{playable}");
}
