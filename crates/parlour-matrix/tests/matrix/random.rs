//! Whole games under every mix of settings, in the core's random-play harness.

use parlour_core::{
    Game, Knowledge, PlayerRng, Role, Roles,
    table::{AnyTable, Setup, Table, Viewer},
    testing::{random_play, seeded},
};
use parlour_matrix::v2::{Matrix, Seat, State};
use rand::{SeedableRng, seq::IndexedRandom};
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

fn wild(seat: &Seat, rng: &mut PlayerRng) -> parlour_matrix::v2::wire::Action {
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

/// The strike or Dresden under a whole procedure, and settings that go through every order and way of judging.
pub fn own_procedure(seed: u64) -> (String, Value) {
    let order = ["by-the-turn", "fixed", "together", "by-the-turn", "rotating"][seed as usize % 5];
    let adjudication = ["rating", "pros-and-cons", "poll"][seed as usize % 3];
    let counters = if seed % 7 < 2 { "on" } else { "off" };
    let text =
        if seed % 4 == 3 { with_procedure(DRESDEN, PROCEDURE) } else { format!("{STRIKE}{PROCEDURE}{UPHEAVALS}") };
    (text, json!({ "order": order, "adjudication": adjudication, "counter_arguments": counters, "turns": 2 }))
}

#[test]
fn wild_play_ends_under_a_scenarios_own_procedure() {
    for seed in seeds(20) {
        let (text, settings) = own_procedure(seed);
        println!("seed {seed}: {settings}");
        let check = if text.starts_with(STRIKE) { |_: &Matrix, _: &State| {} } else { conserved };
        random_play(&scenario(&text, settings, &["Ann", "Bo", "Cy"]), seeded(seed), 3000, wild, check);
    }
}

/// With real dice, the players all walk away at some moment, and the referee must finish the game alone.
#[test]
fn no_absent_player_can_block_a_table() {
    let mut abandoned_throws = 0;
    for seed in seeds(12) {
        let (text, settings) = own_procedure(4 * seed + seed % 3);
        let setup = Setup { real_dice: true, ..seeded(seed) };
        let mut table = Table::new(scenario(&text, settings, &["Ann", "Bo", "Cy"]), setup).expect("a table");
        table.begin(None, 0).expect("it begins");
        let (rng, mut gone) = (&mut PlayerRng::seed_from_u64(seed), false);
        for step in 0.. {
            let seats = table.info(Viewer::Public).seats.len();
            let asked: Vec<usize> = (0..seats).filter(|&seat| table.prompt(seat).is_some()).collect();
            let throwing = |seat: &usize| table.prompt(*seat).is_some_and(|prompt| prompt.throw.is_some());
            let Some(&anyone) = asked.choose(rng) else { break };
            if !gone && step > seed && (anyone > 0 && throwing(&anyone) || step > 40) {
                (gone, abandoned_throws) = (true, abandoned_throws + usize::from(throwing(&anyone)));
            }
            let seat = if gone { 0 } else { anyone };
            let knowledge = table.knowledge(Viewer::Seat(seat));
            let action = if throwing(&seat) {
                json!({ "type": "faces" })
            } else if !gone {
                json!(wild(knowledge, rng))
            } else if asked.contains(&0) {
                json!(knowledge.advise(None, rng).expect("a hint").action)
            } else {
                json!({ "type": "skip", "player": knowledge.view().desk.expect("a desk").awaited[0].player })
            };
            table.play(seat, &action).unwrap_or_else(|refusal| panic!("seed {seed}: {action}: {refusal}"));
            assert!(step < 2000, "seed {seed}: it never ends");
        }
        assert!(table.outcome().is_some(), "seed {seed}: nobody can act");
    }
    assert!(abandoned_throws > 2);
}
