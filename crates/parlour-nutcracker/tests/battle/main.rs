//! The battle through its public interface. The tests of single rules are in `src/rules/tests`.
#![cfg(test)]

mod chooser;
mod random_play;
mod typescript;

use std::sync::Arc;

use parlour_core::{
    Game,
    scenario::{Options, Scenario, load},
};
use parlour_nutcracker::Battle;

const USUAL: &str = Battle::SCENARIOS[0].1;

fn usual(options: &Options) -> Arc<Scenario<Battle>> {
    load(USUAL, options).unwrap()
}
