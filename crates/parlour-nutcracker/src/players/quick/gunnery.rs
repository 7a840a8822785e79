//! Hauling the cannon into place, and choosing where to shoot.

use parlour_core::Sink;

use super::{Hand, within_a_step};
use crate::{Action, Event, Facing, FigureId, Liberty, Part, Position, Side, Square};

/// Hauls the cannon if it has nothing to shoot at. Gives the number of Soldiers who should stay with it.
pub(crate) fn man_the_cannon<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>) -> usize {
    let position = hand.position();
    let Ok(crew) = position.haulers(Side::Toys) else { return 0 };
    let in_range = |mouse: &crate::Figure| mouse.condition.is_standing() && position.in_range(crew.from, mouse.at);
    let covers_door = position.floor().layout().doors.iter().any(|&door| position.in_range(crew.from, door));
    if crew.from != Square::BOX && (covers_door || position.each(Part::Mice).any(|(_, mouse)| in_range(mouse))) {
        return 3;
    }
    let hauled = position
        .step_toward(Side::Toys, crew.from, Square::KITCHEN, crew.room, None)
        .is_some_and(|to| hand.haul(Side::Toys, to));
    if hauled { 0 } else { 3 }
}

/// What cheese landing on a square is worth: stunned Mice stay down, and a feast costs a turn or two.
pub(crate) fn worth(position: &Position, square: Square) -> i32 {
    let here = position.crowd(square);
    let stunned = [0, 25, 40, 45][usize::from(here.standing(Side::Mice).min(3))];
    let feasting = i32::from(within_a_step(position, square).ready_mice() - here.ready_mice());
    let escort = match position[FigureId::CLARA].at.distance(square) {
        _ if position.affairs().clara != Liberty::Captive => 0,
        0 => 120,
        1 => 100,
        _ => 0,
    };
    stunned + 10 * feasting + escort
}

/// The best of the shots at squares with Mice in them, and its worth.
pub(crate) fn best_shot(position: &Position) -> Option<(i32, Square, Facing)> {
    let cannon = position.check_loaded().ok()?;
    let mut best: Option<(i32, Square, Facing)> = None;
    let has_mice =
        |&square: &Square| position.crowd(square).standing(Side::Mice) > 0 && position.in_range(cannon.at, square);
    for target in position.floor().layout().squares().filter(has_mice) {
        let Some(facing) = cannon.best_facing(target) else { continue };
        let landings = (1..=6).filter_map(|face| position.landing(target, facing, face));
        let total = landings.map(|square| worth(position, square)).sum();
        if best.is_none_or(|(most, ..)| total > most) {
            best = Some((total, target, facing));
        }
    }
    best
}

pub(crate) fn fire<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>) -> Action {
    let Some((_, target, facing)) = best_shot(hand.position()) else { return Action::Next {} };
    hand.because("Cheese there will stun or tempt the most {mice}.");
    Action::Fire { target, facing: Some(facing) }
}
