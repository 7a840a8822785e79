//! How long `strong` thinks, when it is asked as a table asks it.

use cpu_time::ThreadTime;
use parlour_core::{Game, Knowledge, PlayerRng, Unheard, dice::Seeded, scenario::Options};
use parlour_nutcracker::v2::Side;
use rand::SeedableRng;

use crate::{Fallible, battle};

/// Prints the CPU time of a side's whole turn, over `games` games of each scenario.
pub fn print_times(games: u64, texts: &[String], options: &Options) -> Fallible {
    println!("| scenario | goes | mean | slowest |\n|---|--:|--:|--:|");
    for text in texts {
        let battle = &battle(text, options)?.game;
        let mut goes = std::collections::BTreeMap::<_, f64>::new();
        for seed in 0..games {
            let (mut state, mut dice, mut rng) = (battle.opening(), Seeded::new(seed), PlayerRng::seed_from_u64(seed));
            battle.begin(&mut state, &mut dice, &mut Unheard)?;
            while let Some(side) = Side::of(state.position().affairs().waiting) {
                let (go, started) = ((seed, state.position().affairs().turn, side.id()), ThreadTime::now());
                let advice = battle.knowledge(&state, side.roles()).advise(Some("strong"), &mut rng);
                *goes.entry(go).or_default() += started.elapsed().as_secs_f64() * 1000.0;
                battle.act(&mut state, side.roles(), &advice.ok_or("no move")?.action, &mut dice, &mut Unheard)?;
            }
        }
        let mean = goes.values().sum::<f64>() / goes.len() as f64;
        let slowest = goes.values().copied().fold(0.0, f64::max);
        println!("| {} | {} | {mean:.0} ms | {slowest:.0} ms |", battle.about().title, goes.len());
    }
    Ok(())
}
