//! A seed that vouches for its table's scenario and set-up, so that the commitment to the one covers the others.
//! `docs/dice.md` gives the method.

use parlour_core::{dice::Digest, scenario::Options, table::Setup};

/// Marks a sealed seed.
const MARK: &[u8; 3] = b"PSL";
/// Goes up whenever a mended rule makes an action give other events than it did, since an audit holds a game to
/// today's rules only if it began under them.
const RULES: u8 = 1;

/// What a seed says of its table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seal {
    /// Nothing: it is from the first release, or from a study.
    Absent,
    /// It was made for another scenario or set-up.
    Broken,
    /// It was made for this one, under other rules than today's.
    Earlier,
    /// It was made for this one, under today's rules.
    Current,
}

/// The seed of a table, made from the first half of `setup`'s.
pub fn sealed(scenario: &str, options: &Options, setup: &Setup) -> Digest {
    under(RULES, scenario, options, setup)
}

fn under(rules: u8, scenario: &str, options: &Options, setup: &Setup) -> Digest {
    let mut seed = setup.seed.0;
    seed[16..19].copy_from_slice(MARK);
    seed[19] = rules;
    let Setup { seats, real_dice, turn_seconds, simulated, seed: _ } = setup;
    let seats: Vec<_> = seats.iter().map(|seat| (&seat.name, &seat.roles, &seat.computer)).collect();
    let terms =
        serde_json::json!([scenario, options.settings, options.players, seats, real_dice, turn_seconds, simulated]);
    let tag = Digest::of(&[&seed[..20], terms.to_string().as_bytes()]);
    seed[20..].copy_from_slice(&tag.0[..12]);
    Digest(seed)
}

/// What `setup`'s seed says.
pub fn read(scenario: &str, options: &Options, setup: &Setup) -> Seal {
    match (&setup.seed.0[16..19], setup.seed.0[19]) {
        (mark, _) if mark != MARK => Seal::Absent,
        (_, rules) if under(rules, scenario, options, setup) != setup.seed => Seal::Broken,
        (_, RULES) => Seal::Current,
        _ => Seal::Earlier,
    }
}
