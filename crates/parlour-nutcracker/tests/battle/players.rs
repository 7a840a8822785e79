//! Whole games between computer players.

use parlour_core::{
    AddressedEvent, Game, Unheard,
    scenario::{Options, load},
};
use parlour_nutcracker::v2::{Battle, Detail, Event, Finale, Level, Side};

use crate::{drawn, usual};

#[test]
fn a_seed_gives_the_same_game_whether_or_not_anyone_listens() {
    let battle = &usual(&Options::default()).game;
    for seed in 0..10 {
        let mut events: Vec<AddressedEvent<Event>> = Vec::new();
        let heard = battle.play(seed, Level::Quick, Level::Quick, &mut events).unwrap();
        assert_eq!(heard, battle.play(seed, Level::Quick, Level::Quick, &mut Unheard).unwrap());
        let moves = |told: &AddressedEvent<Event>| {
            if let Event::Told(Detail::Moved { arrows, .. }) = &told.event { arrows.len() } else { 0 }
        };
        assert_eq!(events.iter().map(moves).sum::<usize>() as u64, heard.figure_moves);
        assert_eq!(events.last().unwrap().event, Event::Told(Detail::Ended(heard.ending.unwrap())));
    }
}

#[test]
fn gentle_seldom_lets_a_duel_end_the_game_in_its_first_six_turns() {
    let battle = &usual(&Options::default().set("turn_limit", 6)).game;
    for (toys, most) in [(Level::Gentle, 2), (Level::Quick, 10)] {
        let finale = |seed| battle.play(seed, toys, Level::Gentle, &mut Unheard).unwrap().ending.unwrap().finale;
        let beaten = (0..100).filter(|&seed| finale(seed) == Finale::KingBeaten).count();
        assert!(beaten <= most, "{toys:?} beat the King in {beaten} games of 100");
    }
}

/// 200 games of a preset: the Toys' wins, and the mean number of turns.
fn results_of(title: &str, toys: Level, mice: Level) -> (usize, u32) {
    let mut presets = usual(&Options::default()).game.about().presets.into_iter();
    let settings = presets.find(|preset| preset.title == title).unwrap().settings;
    let battle = &usual(&Options { settings, ..Options::default() }).game;
    let games: Vec<_> = (0..200).map(|seed| battle.play(seed, toys, mice, &mut Unheard).unwrap()).collect();
    let wins = games.iter().filter(|game| game.ending.unwrap().winner == Some(Side::Toys)).count();
    (wins, games.iter().map(|game| game.turns).sum::<u32>() / 200)
}

#[test]
fn the_short_game_is_short_and_either_side_may_win_it() {
    let (wins, turns) = results_of("A short game", Level::Quick, Level::Quick);
    assert!((70..=130).contains(&wins) && turns <= 14, "the Toys won {wins} of 200, in {turns} turns");
}

#[test]
fn the_kind_game_lets_careless_toys_beat_careful_mice() {
    let (wins, _) = results_of("Kind to the Toys", Level::Gentle, Level::Quick);
    assert!(wins >= 150, "the Toys won {wins} of 200");
}

#[test]
fn only_the_built_in_file_counts_its_cheeses() {
    let cheeses = |battle: &Battle| battle.opening().position().cheeses_left();
    let own = load::<Battle>(&drawn("D . . . .\n. . . . .\n. C P T B", "soldiers = 3\nmice = 3"), &Options::default())
        .unwrap();
    assert_eq!((cheeses(&own.game), own.game.house_rules().turn_limit.turns()), (None, Some(22)));
    let built_in = &usual(&Options::default()).game;
    assert!(cheeses(built_in).is_some());
    let about = built_in.about();
    let published = &about.presets.iter().find(|preset| preset.title == "As published").unwrap().settings;
    assert_eq!([&published["cheeses"], &published["scatter"], &published["turn_limit"]], ["endless", "line", "none"]);
}

#[test]
fn quick_beats_random_nineteen_times_in_twenty() {
    let battle = &usual(&Options::default()).game;
    let wins = |side, toys, mice| {
        (0..100)
            .filter(|&seed| battle.play(seed, toys, mice, &mut Unheard).unwrap().ending.unwrap().winner == Some(side))
            .count()
    };
    let won = wins(Side::Toys, Level::Quick, Level::Random) + wins(Side::Mice, Level::Random, Level::Quick);
    assert!(won >= 190, "quick won {won} of 200");
}
