//! Training the weights that `strong` plays by.

use parlour_core::scenario::Options;
use parlour_nutcracker::v2::{Battle, study::train};

use crate::{Fallible, USUAL, battle};

/// Two more rooms, so that not all that is learnt is about the salon.
const NARROW: &str = "game = 'nutcracker'\nformat = 1\ntitle = 'Narrow'\npresents = 3
forces = { soldiers = 12, mice = 16 }
board = '''
D.......
D.......
........
....P...
.....C.B
......T.'''";
const WIDE: &str = "game = 'nutcracker'\nformat = 1\ntitle = 'Wide'\npresents = 3
forces = { soldiers = 20, mice = 22 }
board = '''
..D......D..
............
............
....#..#....
............
.....CP.....
.....TB.....'''";

/// The battles that are learnt from, with how many times each should count.
const SCHOOL: [(usize, &str, &str); 12] = [
    (6, USUAL, "turn_limit=22 cheeses=5"),
    (2, USUAL, "turn_limit=22 cheeses=4"),
    (2, USUAL, "turn_limit=26 cheeses=6"),
    (2, USUAL, "turn_limit=22 cheeses=endless"),
    (1, USUAL, "turn_limit=14 cheeses=2"),
    (1, USUAL, "turn_limit=22 cheeses=5 sequence=cards"),
    (1, USUAL, "turn_limit=26 cheeses=8 sequence=diced duel=dice"),
    (1, USUAL, "turn_limit=22 cheeses=5 sequence=phased scatter=line help_up=all"),
    (1, USUAL, "turn_limit=none cheeses=endless combat=cut-parry-thrust cannon_range=4 scatter=line"),
    (1, USUAL, "turn_limit=22 cheeses=10 combat=cut-parry-thrust cannon_range=3"),
    (1, NARROW, "turn_limit=22 cheeses=4 fled_mice=stay"),
    (1, WIDE, "turn_limit=30 cheeses=6 cannon_range=3 mouse_three=flees outnumbering=rising"),
];

/// Prints newly fitted weights.
pub fn print_weights(games: u64) -> Fallible {
    let mut scenarios = Vec::new();
    for (times, text, rules) in SCHOOL {
        let settings = rules.split(' ').filter_map(|setting| setting.split_once('='));
        let options = settings.fold(Options::default(), |options, (name, value)| options.set(name, value));
        scenarios.extend(std::iter::repeat_n(battle(text, &options)?, times));
    }
    let battles: Vec<&Battle> = scenarios.iter().map(|scenario| &scenario.game).collect();
    print!("{}", train(&battles, games.try_into()?)?);
    Ok(())
}
