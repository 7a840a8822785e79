//! Choosing where to shoot.

use parlour_core::Sink;

use super::Hand;
use crate::v2::{Action, Cannon, Event, Facing, FigureId, Liberty, Position, Side, Square};

/// What cheese landing on a square is worth: stunned Mice stay down, and a feast costs a turn or two.
pub(crate) fn worth(position: &Position, square: Square) -> i32 {
    let here = position.crowd(square);
    let stunned = [0, 25, 40, 45][usize::from(here.standing(Side::Mice).min(3))];
    let feasting = i32::from(position.neighbours(square).ready_mice() - here.ready_mice());
    let escort = match position[FigureId::CLARA].at.distance(square) {
        _ if position.affairs().clara != Liberty::Captive => 0,
        0 => 120,
        1 => 100,
        _ => 0,
    };
    stunned + 10 * feasting + escort
}

/// What a shot is worth, summed over the six faces of the die.
pub(crate) fn shot_worth(position: &Position, target: Square, facing: Facing) -> i32 {
    (1..=6).filter_map(|face| position.landing(target, facing, face)).map(|square| worth(position, square)).sum()
}

/// The action that fires a cannon. It names the cannon only if there are several.
pub(crate) fn shot(position: &Position, cannon: Cannon, target: Square, facing: Facing) -> Action {
    match position.cannons().nth(1) {
        Some(_) => Action::FireFrom { from: cannon.at, target, facing: Some(facing) },
        None => Action::Fire { target, facing: Some(facing) },
    }
}

/// Takes the best of the shots at squares with Mice in them.
pub(crate) fn fire<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>) -> Action {
    let position = hand.position();
    let mut best = (0, Action::Next {});
    for cannon in position.loaded_cannons() {
        let has_mice =
            |&square: &Square| position.crowd(square).standing(Side::Mice) > 0 && position.in_range(cannon.at, square);
        for target in position.floor().layout().squares().filter(has_mice) {
            let Some(facing) = cannon.best_facing(target) else { continue };
            let total = shot_worth(position, target, facing);
            if total > best.0 {
                best = (total, shot(position, cannon, target, facing));
            }
        }
    }
    hand.because("Cheese there will stun or tempt the most {mice}.");
    best.1
}
