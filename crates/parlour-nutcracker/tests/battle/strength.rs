//! The levels against each other. `strong` has a sliver of its budget here; the `study` example gives it all.

use parlour_core::{
    PlayerRng,
    scenario::{Options, load},
};
use parlour_nutcracker::{
    Battle, Level, Side,
    study::{Contender, Idea, play, train},
};
use rand::SeedableRng;

use crate::{chooser, usual};

/// The games that `player` wins out of twice `seeds`, half of them on each side.
fn wins(seeds: u64, player: &str, opponent: &str) -> usize {
    let battle = &usual(&Options::default()).game;
    let (player, opponent) = (player.parse().unwrap(), opponent.parse().unwrap());
    let winner = |seed, toys, mice| play(battle, seed, toys, mice).unwrap().ending.unwrap().winner;
    let games = (0..seeds).map(|seed| [winner(seed, player, opponent), winner(seed, opponent, player)]);
    games.map(|[first, second]| usize::from(first == Some(Side::Toys)) + usize::from(second == Some(Side::Mice))).sum()
}

#[test]
fn gentle_lies_between_random_and_quick() {
    let (over_random, under_quick) = (wins(50, "gentle", "random"), wins(50, "quick", "gentle"));
    assert!(over_random >= 75 && under_quick >= 60, "{over_random} and {under_quick} of 100");
}

#[test]
fn strong_beats_quick_with_a_hundredth_of_its_work() {
    let won = wins(15, "strong@1", "quick");
    assert!(won >= 20, "strong won {won} of 30");
}

#[test]
fn a_seed_gives_the_same_searched_game() {
    let battle = &usual(&Options::default().set("sequence", "cards").set("turn_limit", 5)).game;
    let game = |seed| play(battle, seed, Contender::Strong(1), Contender::Strong(1)).unwrap();
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn every_contender_plays_either_side_under_any_rules_on_any_board() {
    let rng = &mut PlayerRng::seed_from_u64(5);
    let mut others = Idea::ALL.map(Contender::Idea).into_iter().chain([Contender::Level(Level::Gentle)]).cycle();
    for (sequence, seed) in ["classic", "diced", "cards", "phased"].repeat(3).into_iter().zip(0..) {
        let [combat, duel] = [seed / 4, seed / 3].map(|n| ["dice", "cut-parry-thrust"][n as usize % 2]);
        let options = chooser::other_settings(rng).set("sequence", sequence).set("combat", combat).set("duel", duel);
        let options = options.set("turn_limit", 10);
        let mut boards = std::iter::repeat_with(|| load::<Battle>(&chooser::scenario(rng), &options));
        let (battle, other) = (&boards.find_map(Result::ok).unwrap().game, others.next().unwrap());
        for (toys, mice) in [(Contender::Strong(1), other), (other, Contender::Strong(1))] {
            assert!(play(battle, seed, toys, mice).unwrap().ending.is_some());
        }
    }
}

#[test]
fn training_writes_a_judge_of_the_shape_that_is_shipped() {
    let shape = |text: &str| text.replace(|c: char| c.is_ascii_digit() || c == '-', "");
    let trained = train(&[&usual(&Options::default()).game], 3).unwrap();
    assert_eq!(shape(&trained), shape(include_str!("../../src/players/strong/weights.in")));
}

#[test]
fn contenders_are_named_as_they_are_read() {
    for name in ["deep", "strong@10", "huddle"] {
        assert_eq!(name.parse::<Contender>().unwrap().to_string(), name);
    }
    assert!("strong@lots".parse::<Contender>().is_err());
}
