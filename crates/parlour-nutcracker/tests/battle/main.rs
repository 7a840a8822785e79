//! The battle through its public interface. The tests of single rules are in `src/rules/tests`.
#![cfg(test)]

mod chooser;
mod invented;
mod players;
mod random_play;
mod reference;
mod scenario;
mod script;
mod story;
mod strength;
mod table;
mod v1;

use std::sync::Arc;

use parlour_core::{
    Game,
    scenario::{Options, Scenario, load},
};
use parlour_nutcracker::v2::Battle;

const USUAL: &str = Battle::SCENARIOS[0].1;

fn usual(options: &Options) -> Arc<Scenario<Battle>> {
    load(USUAL, options).unwrap()
}

/// The text of a scenario with this board and these lines under `[forces]`.
fn drawn(board: &str, forces: &str) -> String {
    format!("game = 'nutcracker'\nformat = 1\ntitle = 'A skirmish'\nboard = '''\n{board}'''\n[forces]\n{forces}")
}
