//! Whole games under every mix of settings, in the core's random-play harness.

use parlour_core::{
    Game, Knowledge, PlayerRng, Role, Roles,
    testing::{random_play, seeded},
};
use parlour_matrix::{Matrix, Seat, State};
use serde_json::{Value, json};

use crate::{rig::*, wild::Wild};

/// How many seeds to try: few by default, and `SEEDS` times as many for a longer search.
pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("SEEDS").ok().and_then(|n| n.parse().ok()).unwrap_or(1)
}

/// Every style, order and way of judging, with and without counter-arguments.
pub fn mixes() -> Vec<Value> {
    let mut mixes = Vec::new();
    for (style, order) in [("matrix", "rotating"), ("matrix", "together"), ("role-play", "rotating")] {
        for (adjudication, referee) in
            [("rating", "seated"), ("pros-and-cons", "seated"), ("poll", "seated"), ("poll", "none")]
        {
            for (counter_arguments, secret_throw) in [("off", "open"), ("on", "hidden")] {
                let mix = json!({
                    "style": style, "order": order, "adjudication": adjudication, "referee": referee,
                    "counter_arguments": counter_arguments, "secret_throw": secret_throw, "turns": 3,
                });
                mixes.extend(((style, referee) != ("role-play", "none")).then_some(mix));
            }
        }
    }
    mixes
}

/// In truth the scenario's cast is all there, and each of its things is in exactly one place or pair of hands.
fn conserved(game: &Matrix, state: &State) {
    let view = game.knowledge(state, Roles::of(Role(0))).view();
    if view.places.is_empty() {
        return;
    }
    assert_eq!(view.characters.iter().filter(|it| it.card.art.is_some() && it.standing.place.is_some()).count(), 20);
    for id in ["fortress-plans", "army-table"] {
        let lies = &view.treasures.iter().find(|it| it.card.id == id).expect("it is in play").lies;
        assert_eq!(lies.place.iter().count() + lies.holders.len(), 1, "{id}: {lies:?}");
    }
}

fn wild(seat: &Seat, rng: &mut PlayerRng) -> parlour_matrix::wire::Action {
    Wild::new(seat, rng).action()
}

#[test]
fn wild_play_ends_under_every_mix_of_settings() {
    let mixes = mixes();
    for seed in seeds(mixes.len() as u64) {
        let mix = &mixes[seed as usize % mixes.len()];
        println!("seed {seed}: {mix}");
        random_play(&scenario(DRESDEN, mix.clone(), &["Ann", "Bo", "Cy"]), seeded(seed), 3000, wild, conserved);
        random_play(&scenario(STRIKE, mix.clone(), &["Ann", "Bo"]), seeded(seed), 3000, wild, |_, _| {});
    }
}

#[test]
fn wild_play_ends_in_a_full_game_of_dresden() {
    for seed in seeds(2) {
        println!("seed {seed}");
        random_play(&scenario(DRESDEN, json!({}), &[]), seeded(seed), 5000, wild, conserved);
    }
}

#[test]
fn hints_alone_finish_a_game_under_every_mix_of_settings() {
    let hint = |seat: &Seat, rng: &mut PlayerRng| seat.advise(None, rng).expect("an asked seat has a hint").action;
    for (mix, seed) in mixes().into_iter().zip(0..) {
        for text in [DRESDEN, STRIKE] {
            random_play(&scenario(text, mix.clone(), &["Ann", "Bo"]), seeded(seed), 1000, hint, |_, _| {});
        }
    }
}
