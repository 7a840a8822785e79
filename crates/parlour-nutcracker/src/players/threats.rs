//! Who could reach a square in one go, and what they could do to Clara there.

use crate::v2::{FigureId, Position, Side, Square};

/// The steps from a place to a square, coming in by the best door if the place is the Kitchen.
#[inline]
pub(crate) fn steps_between(position: &Position, from: Square, to: Square) -> u32 {
    if from == Square::KITCHEN { position.floor().homeward(Side::Mice).steps(to) } else { from.distance(to) }
}

/// Whether the standing King is within one move of a square.
#[inline]
pub(crate) fn king_reaches(position: &Position, square: Square) -> bool {
    position.leader(Side::Mice).is_some_and(|king| steps_between(position, king, square) <= 2)
}

/// Whether the standing Prince could come into contact with `square` in one move.
pub(crate) fn prince_reaches(position: &Position, square: Square) -> bool {
    let Some(prince) = position.leader(Side::Toys).filter(|prince| prince.distance(square) <= 3) else { return false };
    let floor = position.floor();
    let onward = |by: Square| by != square && position.crowd(by).standing(Side::Mice) == 0;
    let leads_there = |&by: &Square| {
        by.touches(square)
            || (by.distance(square) <= 2
                && onward(by)
                && floor.ways(by, Side::Toys).iter().any(|to| to.touches(square)))
    };
    prince.touches(square) || floor.ways(prince, Side::Toys).iter().any(leads_there)
}

/// The ready Mice that are within one step of a square, with those behind it if it is a door.
#[inline]
pub(crate) fn mice_at_hand(position: &Position, square: Square) -> u16 {
    let behind = if position.floor().is_door(square) { position.crowd(Square::KITCHEN).ready_mice() } else { 0 };
    position.neighbours(square).ready_mice() + behind
}

/// Whether enough of the enemy could be in a square after one move to hold Clara there (N21).
#[inline]
pub(crate) fn is_covered(position: &Position, square: Square) -> bool {
    mice_at_hand(position, square) + 2 * u16::from(king_reaches(position, square)) >= 4
}

/// Whether the Mice could seize Clara where she stands, with no die thrown.
#[inline]
pub(crate) fn is_seizable(position: &Position) -> bool {
    let clara = position[FigureId::CLARA].at;
    position.fighters(Side::Toys, clara) == 0 && is_covered(position, clara)
}
