//! N12 over terrain: troops of either side and any speed go round what is shut to them, and round full squares.

use parlour_core::PlayerRng;
use parlour_nutcracker::v2::Order;
use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::*;

/// Every square that king's moves over `open` lead to from `from`.
fn flood(from: Square, open: &[Square]) -> Vec<Square> {
    let mut reached = vec![from];
    while let Some(&next) =
        open.iter().find(|&to| !reached.contains(to) && reached.iter().any(|near| near.distance(*to) == 1))
    {
        reached.push(next);
    }
    reached
}

#[test]
fn n12_on_any_ground_a_troop_arrives_if_there_is_a_way_and_says_so_if_there_is_none() {
    let rng = &mut PlayerRng::seed_from_u64(38);
    let mut squares: Vec<Square> =
        ('a'..='g').flat_map(|column| (1..=3).map(move |row| square(&format!("{column}{row}")))).collect();
    let (mut arrivals, mut jams) = (0, 0);
    for _ in 0..400 {
        squares.shuffle(rng);
        let list =
            |from: usize, to: usize| squares[from..to].iter().map(Square::to_string).collect::<Vec<_>>().join(",");
        let (side, other, troops) = if rng.random() { ("toys", "mice", "soldiers") } else { ("mice", "toys", "mice") };
        let more = format!(
            "settings.turn_limit = 99\nkinds = [{{ name = 'Runner', side = '{side}', move = {} }}]\nterrain = [
                {{ name = 'a', at = '{}', going = 'slow' }}, {{ name = 'b', at = '{}', going = 'slippery' }},
                {{ name = 'c', at = '{}', only = '{side}' }}, {{ name = 'd', at = '{}', only = '{other}' }},
                {{ name = 'e', at = '{}', going = 'blocked' }}]",
            rng.random_range(1..=3),
            list(2, 4),
            list(4, 6),
            list(6, 7),
            list(12, 13),
            list(13, 15),
        );
        let text = file(&format!("Runner {}, {troops} {} count=4", squares[0], list(15, 21)), &more);
        if load::<Battle>(&text, &Options::default()).is_err() {
            continue;
        }

        let (from, goal, mut play) = (squares[0], squares[1], Play::of(&text));
        let runner = play.on(&from.to_string());
        play = play.act(&Action::Order { order: Order::To(goal), figures: Some(runner.clone()) }, &[]);
        let mut log = play.log.clone();
        for _ in 0..14 {
            play = play.end();
            log += &play.log;
        }
        let (at, is_told) = (play.position()[runner[0]].at, log.contains("every way full"));
        if flood(from, &squares[..12]).contains(&goal) {
            assert!(at == goal && !is_told, "from {from} to {goal}, he is on {at}:\n{text}\n{log}");
            arrivals += 1;
        } else {
            // A long move may pass over a full square.
            assert!(at == goal || is_told, "from {from} to {goal}, he is on {at}:\n{text}\n{log}");
            jams += usize::from(is_told);
        }
    }
    assert!(arrivals > 100 && jams > 10, "{arrivals} arrived and {jams} were stuck");
}
