use parlour_core::{
    Game, Knowledge,
    scenario::{Options, load},
    testing::{random_play, seeded},
};
use parlour_matrix::v2::Matrix;

#[test]
fn hints_alone_finish_dresden() {
    let scenario = load::<Matrix>(Matrix::SCENARIOS[0].1, &Options::default()).expect("Dresden loads");
    for seed in 0..3 {
        let hint = |seat: &parlour_matrix::v2::Seat, rng: &mut _| seat.advise(None, rng).expect("a hint").action;
        let outcome = random_play(&scenario, seeded(seed), 1000, hint, |_, _| {});
        assert_eq!(outcome.winners.len(), 1, "{}", outcome.text);
    }
}
