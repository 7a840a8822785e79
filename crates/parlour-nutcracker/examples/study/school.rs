//! Fitting the judge that `strong` plays by.

use parlour_core::scenario::Options;
use parlour_nutcracker::{Battle, study::train};

use crate::{Fallible, USUAL, battle};

/// The house rules that the judge learns under, as many times as each should count.
const SCHOOL: [(usize, &str); 17] = [
    (4, "cannon_range=2 turn_limit=24"),
    (1, "cannon_range=2 turn_limit=12"),
    (1, "cannon_range=2 turn_limit=45"),
    (2, "cannon_range=3 turn_limit=30"),
    (2, "cannon_range=4 turn_limit=30"),
    (1, "cannon_range=2 turn_limit=24 duel=dice"),
    (1, "cannon_range=4 turn_limit=30 duel=dice"),
    (1, "cannon_range=2 turn_limit=20 scatter=line"),
    (1, "cannon_range=2 turn_limit=24 sequence=diced"),
    (1, "cannon_range=2 turn_limit=24 sequence=cards"),
    (1, "cannon_range=3 turn_limit=30 sequence=cards scatter=line"),
    (1, "cannon_range=2 turn_limit=30 sequence=phased"),
    (1, "cannon_range=2 turn_limit=24 combat=cut-parry-thrust"),
    (1, "cannon_range=5 turn_limit=45 combat=cut-parry-thrust"),
    (1, "cannon_range=3 turn_limit=24 combat=cut-parry-thrust sequence=diced"),
    (1, "cannon_range=2 turn_limit=24 combat=cut-parry-thrust sequence=cards"),
    (1, "cannon_range=2 turn_limit=24 combat=cut-parry-thrust sequence=phased"),
];

/// Prints a newly fitted judge.
pub fn print_weights(games: u64) -> Fallible {
    let mut scenarios = Vec::new();
    for (times, rules) in SCHOOL {
        let settings = rules.split(' ').filter_map(|setting| setting.split_once('='));
        let options = settings.fold(Options::default(), |options, (name, value)| options.set(name, value));
        scenarios.extend(std::iter::repeat_n(battle(USUAL, &options)?, times));
    }
    let battles: Vec<&Battle> = scenarios.iter().map(|scenario| &scenario.game).collect();
    print!("{}", train(&battles, games.try_into()?)?);
    Ok(())
}
