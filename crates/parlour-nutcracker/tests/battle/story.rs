//! Story mode's chapters. The `story` example measures them over more games.

#[path = "../../examples/story/child.rs"]
mod child;

use child::{Child, Played, play};
use parlour_core::{
    Game,
    scenario::{Options, load},
};
use parlour_nutcracker::v2::{Battle, UnsavedPrince};

const GAMES: u64 = 30;

/// Each chapter's name, and the games that a child plays of it.
fn games(child: Child) -> impl Iterator<Item = (String, Vec<Played>)> {
    (1..=10).map(move |number| {
        let name = format!("chapter-{number}");
        let (_, text) = Battle::SCENARIOS.iter().find(|(known, _)| *known == name).unwrap();
        let battle = &load::<Battle>(text, &Options::default()).unwrap().game;
        let opening = battle.opening();
        let script = opening.position().script();
        assert_eq!((script.story.chapter, script.unsaved_prince), (Some(number), UnsavedPrince::Breaks));
        (name, (0..GAMES).map(|seed| play(battle, child, seed).unwrap()).collect())
    })
}

fn percent_won(games: &[Played]) -> usize {
    100 * games.iter().filter(|game| game.won).count() / games.len()
}

#[test]
fn a_child_who_follows_the_hints_wins_each_chapter_seven_times_in_ten() {
    for (name, games) in games(Child::Hints) {
        assert!(percent_won(&games) >= 70, "{name}: {}%", percent_won(&games));
    }
}

#[test]
fn a_child_who_only_ends_turns_mostly_loses() {
    for (name, games) in games(Child::Idle) {
        assert!(percent_won(&games) < 50, "{name}: {}%", percent_won(&games));
    }
}

#[test]
fn the_pointing_hand_wins_too_in_five_to_eight_minutes_and_every_star_can_be_earned() {
    for ((name, hand), (_, collector)) in games(Child::Hand).zip(games(Child::Collector)) {
        assert!(percent_won(&hand) >= 70, "{name}: {}%", percent_won(&hand));
        let is_earned = |star: usize| hand.iter().chain(&collector).any(|game| game.stars[star]);
        assert_eq!([0, 1, 2].map(is_earned), [true; 3], "{name}");
        let minutes = f64::from(hand.iter().map(Played::seconds).sum::<u32>()) / 60.0 / GAMES as f64;
        assert!((5.0..=8.0).contains(&minutes.round()), "{name}: {minutes:.1} minutes");
    }
}

#[test]
fn the_hints_take_clara_to_her_goal_though_it_lies_by_the_door() {
    let goals = ["task = 'reach', at = 'a3'", "task = 'reach', at = 'b5'", "task = 'escort', at = 'a5', count = 2"];
    for goal in goals {
        let text = format!(
            "game = 'nutcracker'\nformat = 1\ntitle = 'An errand'\nwithout = ['king']\nendings = ['carried-off']\nalarm = 0
            board = '''\n. . . . . . . . T\n. . . . . . . . .\nD . . . . . . C B\n. . . . . . . P .\n. . . . . . . . .'''
            forces = {{ soldiers = 8, mice = 6, cannon = false }}
            settings = {{ turn_limit = 15, dawn = 'draw' }}
            goals = [{{ side = 'toys', who = 'clara', {goal} }}]"
        );
        let battle = &load::<Battle>(&text, &Options::default()).unwrap().game;
        let games: Vec<_> = (0..10).map(|seed| play(battle, Child::Hand, seed).unwrap()).collect();
        assert!(percent_won(&games) >= 80, "{goal}: {}%", percent_won(&games));
    }
}

#[test]
fn in_the_first_chapter_the_hand_never_loses_or_leads_her_round_in_circles() {
    let (_, games) = games(Child::Hand).next().unwrap();
    assert_eq!(games.iter().filter(|game| !game.won || game.turns > 20).count(), 0);
}
