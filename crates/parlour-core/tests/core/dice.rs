use parlour_core::dice::{Digest, face};

/// The expected values were worked out in another language from `docs/dice.md` alone. Old records depend on them.
#[test]
fn draws_follow_the_documented_method() {
    let seed = Digest(std::array::from_fn(|n| n as u8));
    let pool = Digest::default().mixed(Some("ginger"));
    assert_eq!(seed.commitment().to_string(), "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
    assert_eq!(std::array::from_fn(|n| face(&seed, &pool, n as u64, 6)), [1, 3, 1, 1, 3, 4, 3, 4, 1, 4, 0, 0]);
    assert_eq!(face(&seed, &pool, 1 << 40, 100), 20);
}

#[test]
fn each_face_comes_up_as_often_as_another() {
    let mut counts = [0.0_f64; 6];
    (0..60_000).for_each(|n| counts[face(&Digest::default(), &Digest::default(), n, 6) as usize] += 1.0);
    let chi_squared: f64 = counts.iter().map(|count| (count - 10_000.0).powi(2) / 10_000.0).sum();
    assert!(chi_squared < 20.5, "fair dice stay under this 999 times in 1,000: {counts:?}");
}
