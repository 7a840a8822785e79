//! A sentence for what a learnt march did, read from the positions before and after it.

use super::senses::live_cannon;
use crate::v2::{FigureId, Liberty, Position, Side, players::threats::is_covered};

/// The chief point of a side's march, as a sentence for [`crate::v2::Names::say`].
pub(super) fn for_march(before: &Position, after: &Position, side: Side) -> &'static str {
    let clara = after[FigureId::CLARA].at;
    let [was_held, is_held] = [before, after].map(|position| position.affairs().clara == Liberty::Captive);
    let cannon = live_cannon(after);
    let mut troops = after.ids(side.troops()).filter(|&id| after[id].condition.is_standing());
    let is_under_fire = |id: FigureId| cannon.is_some_and(|cannon| after.in_range(cannon, after[id].at));
    let fights = troops.clone().any(|id| after.is_engaged(id));
    match side {
        Side::Mice if is_held && !was_held => "Enough {mice} can reach {clara} to capture her.",
        Side::Mice if is_held => "Get {clara} to {kitchen}, and keep her rescuers off the escort.",
        Side::Mice if after.crowd(clara).standing(side) > 0 => "Crowd in on {clara}, and knock down any guards.",
        Side::Mice if cannon.is_some_and(|at| after.crowd(at).standing(side) > 0) => {
            "One {mouse} in its square silences the cannon."
        }
        Side::Mice if fights => "Gang up where the {soldiers} are few, and work round toward {clara}.",
        Side::Mice if troops.any(is_under_fire) => {
            "Come on from more than one side, so that no cheese can stop everyone."
        }
        Side::Mice => "Bring the whole army up before the fight begins: numbers win.",
        Side::Toys if is_held => "Beat two of the escort, and {clara} runs free.",
        Side::Toys if is_covered(after, clara) && after.crowd(clara).standing(side) > 0 => {
            "The {mice} can reach {clara}, but cannot take her while a guard stands."
        }
        Side::Toys if cannon.is_some() && cannon != live_cannon(before) => {
            "Haul the cannon to where it will have {mice} to shoot at, and keep it guarded."
        }
        Side::Toys if fights => "Fall on the nearest {mice} together: numbers win fights.",
        Side::Toys => "Form up between {clara} and the {mice}, close enough to help each other.",
    }
}
