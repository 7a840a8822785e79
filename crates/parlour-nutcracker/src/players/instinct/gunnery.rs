//! What a gunner notices of each shot.

use smallvec::SmallVec;

use super::senses::{SIGHT, flag, groups, up_to};
use crate::v2::{
    Action, Cannon, FigureId, Liberty, Position, Side, Square,
    players::{quick::shot, threats::king_reaches},
};

/// How many numbers describe a square of Mice.
const TRAITS: usize = 10;

/// The moves that a feast costs in all, on average, by the number of Mice that share it (N19).
const MEALS: [f32; 5] = [0.0, 3.5, 4.0, 4.5, 5.3];

fn traits(position: &Position, cannon: Square, square: Square) -> [f32; TRAITS] {
    let (clara, ready) = (position[FigureId::CLARA].at, position.crowd(square).ready_mice());
    let many = f32::from(ready.min(4)) / 4.0;
    [
        MEALS[usize::from(ready.min(4))] / 5.0,
        many,
        up_to(position.crowd(square).standing(Side::Mice), 3) / 2.0,
        many * flag(position.contacts(square).standing(Side::Toys) > 0),
        many * flag(square.distance(clara) <= 1),
        many * (2.0 - up_to(square.distance(clara), 5)),
        many * flag(square.distance(cannon) <= 1),
        many * flag(king_reaches(position, square)),
        flag(square == clara && position.affairs().clara == Liberty::Captive),
        many * up_to(position.floor().homeward(Side::Mice).steps(square), 6),
    ]
}

/// Each shot at a square with Mice on or beside it. Its sight is the Mice that it would hit, then those that it would
/// tempt, each weighed by that chance.
pub(super) fn shots(position: &Position, cannon: Cannon) -> Vec<(Action, [f32; SIGHT])> {
    let describe = |&(square, _): &(Square, u16)| (square, traits(position, cannon.at, square));
    let mice: SmallVec<[_; 16]> = groups(position, Side::Mice).iter().map(describe).collect();
    let is_worth_a_look =
        |&target: &Square| position.in_range(cannon.at, target) && position.neighbours(target).standing(Side::Mice) > 0;
    let aimed = |target| {
        let facing = cannon.best_facing(target)?;
        let landings: SmallVec<[Square; 6]> =
            (1..=6).filter_map(|face| position.landing(target, facing, face)).collect();
        let mut sight = [0.0; SIGHT];
        for (square, traits) in &mice {
            for (apart, sums) in (0..2).zip(sight.chunks_mut(TRAITS)) {
                let chance = landings.iter().filter(|landing| landing.distance(*square) == apart).count() as f32 / 6.0;
                sums.iter_mut().zip(traits).for_each(|(sum, each)| *sum += chance * each);
            }
        }
        Some((shot(position, cannon, target, facing), sight))
    };
    position.floor().layout().squares().filter(is_worth_a_look).filter_map(aimed).collect()
}

/// A rough worth of a shot, from its sight.
pub(super) fn lean(sight: &[f32; SIGHT]) -> f32 {
    6.0 * sight[2] + 2.0 * sight[TRAITS]
}
