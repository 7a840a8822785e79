//! Whole games between computer players.

use parlour_core::{Happening, Unheard, scenario::Options};
use parlour_nutcracker::{Detail, Event, Level, Side};

use crate::usual;

#[test]
fn a_seed_gives_the_same_game_whether_or_not_anyone_listens() {
    let battle = &usual(&Options::default()).game;
    for seed in 0..10 {
        let mut events: Vec<Happening<Event>> = Vec::new();
        let heard = battle.play(seed, Level::Quick, Level::Quick, &mut events).unwrap();
        assert_eq!(heard, battle.play(seed, Level::Quick, Level::Quick, &mut Unheard).unwrap());
        let moves = |told: &Happening<Event>| {
            if let Event::Told(Detail::Moved { arrows, .. }) = &told.event { arrows.len() } else { 0 }
        };
        assert_eq!(events.iter().map(moves).sum::<usize>() as u64, heard.figure_moves);
        assert_eq!(events.last().unwrap().event, Event::Told(Detail::Ended(heard.ending.unwrap())));
    }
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
