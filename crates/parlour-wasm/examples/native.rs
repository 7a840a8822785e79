//! Plays the battles of a study natively, on one thread, for `scripts/bench-site` to hold the site against.
//! Its arguments are a level and a number of games. It prints how many figures moved.

use std::{env, error::Error};

use parlour_core::{
    Game,
    dice::Digest,
    scenario::Options,
    tools::{Tools, study::EVERY_SIDE},
};
use parlour_nutcracker::v2::{Battle, BattleTools};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().collect();
    let [_, level, games] = &arguments[..] else { return Err("usage: native LEVEL GAMES".into()) };
    let levels = [(EVERY_SIDE.to_owned(), level.clone())].into();
    let subject = BattleTools.study(Battle::SCENARIOS[0].1, &Options::default(), &levels)?;
    let mut moves = 0;
    for game in 1..=games.parse::<u64>()? {
        // The Lab's seeds. The benchmark fails if the two come to play different games.
        let seed = Digest::of(&[&1_u64.to_be_bytes(), &game.to_be_bytes()]).short() >> 11;
        moves += subject.play(seed, true)?.figure_moves;
    }
    println!("{moves}");
    Ok(())
}
