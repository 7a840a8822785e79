//! Story mode's chapters. The `story` example measures them over more games.

#[expect(dead_code, reason = "the example alone counts turns and taps")]
#[path = "../../examples/story/child.rs"]
mod child;

use child::{Child, Played, play};
use parlour_core::{
    Game,
    scenario::{Options, load},
};
use parlour_nutcracker::{Battle, UnsavedPrince};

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
fn the_pointing_hand_wins_too_and_every_star_can_be_earned() {
    for ((name, hand), (_, collector)) in games(Child::Hand).zip(games(Child::Collector)) {
        assert!(percent_won(&hand) >= 70, "{name}: {}%", percent_won(&hand));
        let is_earned = |star: usize| hand.iter().chain(&collector).any(|game| game.stars[star]);
        assert_eq!([0, 1, 2].map(is_earned), [true; 3], "{name}");
    }
}
