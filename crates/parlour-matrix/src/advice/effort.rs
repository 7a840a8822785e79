//! Counts the bytes of text that a computer takes apart, which is the most of its work.

use std::cell::Cell;

use parlour_core::{
    Game, Knowledge, PlayerRng,
    scenario::{Options, load},
    table::{AnyTable, Viewer},
    testing::{begun, seeded},
};
use rand::SeedableRng;

use crate::v2::Matrix;

thread_local!(static BYTES: Cell<usize> = const { Cell::new(0) });

pub(super) fn note(text: &str) {
    BYTES.set(BYTES.get() + text.len());
}

#[test]
fn a_move_takes_no_more_text_apart_for_having_ten_turns_in_mind() {
    let options = Options { players: vec!["Ann".into(), "Bo".into()], ..Options::default() }.set("turns", 16);
    let mut table = begun(&load::<Matrix>(Matrix::SCENARIOS[0].1, &options).expect("a sound scenario"), seeded(1));
    let (mut rng, mut by_turn) = (PlayerRng::seed_from_u64(1), [0; 18]);
    while let Some(seat) = (0..3).find(|&seat| table.prompt(seat).is_some()) {
        let knowledge = table.knowledge(Viewer::Seat(seat));
        let advice = knowledge.advise(Some("strong"), &mut rng).expect("an asked seat has advice");
        by_turn[knowledge.common.clock.turn as usize] += BYTES.take();
        table.play(seat, &advice.action).expect("advice is sound");
    }
    let [early, late] = [&by_turn[2..7], &by_turn[12..17]].map(|it| it.iter().sum::<usize>());
    assert!(late > 0 && 2 * late < 3 * early, "{by_turn:?}");
}
