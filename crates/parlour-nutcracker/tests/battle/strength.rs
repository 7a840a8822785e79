//! The levels against each other. `strong` has a sliver of its budget here; the `study` example gives it all.

use parlour_core::{
    PlayerRng,
    scenario::{Options, load},
};
use parlour_nutcracker::v2::{
    Battle, Level, Side,
    study::{Contender, Idea, Rival, Scheme, play, spar, train},
};
use rand::SeedableRng;

use crate::{chooser, invented, usual};

/// A small battle for each kind of goal. No player has learnt from them.
const SKIRMISHES: [&str; 6] = [
    include_str!("../../examples/study/skirmishes/reach.toml"),
    include_str!("../../examples/study/skirmishes/hold.toml"),
    include_str!("../../examples/study/skirmishes/escort.toml"),
    include_str!("../../examples/study/skirmishes/fetch.toml"),
    include_str!("../../examples/study/skirmishes/survive.toml"),
    include_str!("../../examples/study/skirmishes/defeat.toml"),
];

/// The games that `side` wins out of `seeds`.
fn won_by(side: Side, battle: &Battle, seeds: u64, toys: &str, mice: &str) -> usize {
    let winner =
        |seed| spar(battle, seed, toys.parse().unwrap(), mice.parse().unwrap()).unwrap().ending.unwrap().winner;
    (0..seeds).filter(|&seed| winner(seed) == Some(side)).count()
}

/// The games that `player` wins out of twice `seeds`, half of them on each side.
fn wins_in(battle: &Battle, seeds: u64, player: &str, opponent: &str) -> usize {
    won_by(Side::Toys, battle, seeds, player, opponent) + won_by(Side::Mice, battle, seeds, opponent, player)
}

fn wins(seeds: u64, player: &str, opponent: &str) -> usize {
    wins_in(&usual(&Options::default()).game, seeds, player, opponent)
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
fn sitting_and_firing_beats_the_first_release_but_not_strong() {
    let first_rules = &usual(&Options::default().set("cheeses", "endless")).game;
    let then = won_by(Side::Toys, first_rules, 10, "sit-and-fire", "first@1");
    let now = won_by(Side::Toys, &usual(&Options::default()).game, 10, "sit-and-fire", "strong@1");
    assert!(then >= 7 && now <= 3, "it won {then} and then {now} of 10");
}

#[test]
fn the_lure_catches_a_careless_clara_but_neither_strong_nor_the_hints() {
    let battle = &usual(&Options::default()).game;
    let [careless, hints, strong] =
        ["random", "hints", "strong@1"].map(|toys| won_by(Side::Mice, battle, 12, toys, "lure"));
    assert!(careless >= 3 && hints == 0 && strong == 0, "it won {careless}, {hints} and {strong} of 12");
}

#[test]
fn strong_does_not_stake_the_opening_on_a_duel() {
    let battle = &usual(&Options::default()).game;
    let bait = "column.f,leader.post,clara.prince,goal.clara,guards.6,cannon.ahead".parse().unwrap();
    let is_over_early = |&seed: &u64| spar(battle, seed, bait, "strong@2".parse().unwrap()).unwrap().turns <= 5;
    let lost = (0..12).filter(is_over_early).count();
    assert!(lost <= 1, "{lost} games of 12 were over in five turns");
}

#[test]
fn toys_who_take_every_hint_have_a_fair_chance_against_quick() {
    let won = won_by(Side::Toys, &usual(&Options::default()).game, 200, "hints", "quick");
    assert!(won >= 70, "they won {won} of 200");
}

#[test]
fn quick_beats_gentle_at_every_kind_of_goal() {
    for text in SKIRMISHES {
        let battle = &load::<Battle>(text, &Options::default()).unwrap().game;
        let won = wins_in(battle, 50, "quick", "gentle");
        assert!(won >= 55, "quick won {won} of 100 in {text}");
    }
}

#[test]
fn strong_beats_quick_in_battles_that_it_never_learnt() {
    let battles = SKIRMISHES.map(|text| load::<Battle>(text, &Options::default()).unwrap());
    let won: usize = battles.iter().map(|battle| wins_in(&battle.game, 4, "strong@3", "quick")).sum();
    assert!(won >= 28, "strong won {won} of 48");
}

#[test]
fn every_rival_finishes_any_scenario_from_either_side() {
    let rng = &mut PlayerRng::seed_from_u64(9);
    for seed in 0..24 {
        let text = invented::scenario(rng);
        let battle = &load::<Battle>(&text, &Options::default()).unwrap().game;
        let named = ["strong@1", "gentle", "instinct", "quick", "first@1", "random"].map(|name| name.parse().unwrap());
        let other = if seed % 4 == 0 { Rival::Scheme(Scheme::any(rng)) } else { named[seed as usize % named.len()] };
        for (toys, mice) in [(named[0], other), (other, named[0])] {
            assert!(spar(battle, seed, toys, mice).is_ok_and(|game| game.ending.is_some()), "{toys}:{mice} in {text}");
        }
    }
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
fn training_writes_weights_of_the_shape_that_is_shipped() {
    let shape = |text: &str| text.replace(|c: char| c.is_ascii_digit() || c == '-', "");
    let trained = train(&[&usual(&Options::default()).game], 3).unwrap();
    assert_eq!(shape(&trained), shape(include_str!("../../src/players/instinct/weights.in")));
}

#[test]
fn contenders_are_named_as_they_are_read() {
    for name in ["deep", "strong@10", "huddle"] {
        assert_eq!(name.parse::<Contender>().unwrap().to_string(), name);
    }
    assert!("strong@lots".parse::<Contender>().is_err());
    for name in
        ["deep", "first", "first@5", "instinct", "hints", "lure", "sit-and-fire", "column.c,row.4,wait.5,aim.most"]
    {
        assert_eq!(name.parse::<Rival>().unwrap().to_string(), name);
    }
    assert!("wait.4".parse::<Rival>().unwrap_err().to_string().contains("wait.4"));
}
