//! Hauling the cannon into place, and keeping their crews with them.

use parlour_core::Sink;
use smallvec::SmallVec;

use super::Hand;
use crate::v2::{Event, Part, Side, Square};

/// The squares of the Soldiers who should stay with a cannon, one entry for each.
#[derive(Default)]
pub(crate) struct Crews(SmallVec<[Square; 6]>);

impl Crews {
    pub(crate) fn add(&mut self, cannon: Square) {
        self.0.extend([cannon; 3]);
    }

    /// Whether a Soldier in this square is needed there. If so, he is counted.
    #[inline]
    pub(crate) fn keep(&mut self, square: Square) -> bool {
        self.0.iter().position(|&post| post == square).map(|nth| self.0.swap_remove(nth)).is_some()
    }
}

/// Hauls each cannon that has nothing to shoot at. With no cheese left, the crews are free to fight.
pub(crate) fn man_the_cannon<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>) -> Crews {
    let mut crews = Crews::default();
    let places: SmallVec<[Square; 4]> = hand.position().cannons().map(|cannon| cannon.at).collect();
    for from in places {
        let position = hand.position();
        let Some(crew) = position.haulers_at(Side::Toys, from).ok().filter(|_| position.cheeses_left() != Some(0))
        else {
            continue;
        };
        let doors = &position.floor().layout().doors;
        let mut mice =
            position.each(Part::Mice).filter(|(_, mouse)| mouse.condition.is_standing()).map(|(_, it)| it.at);
        let goal =
            if doors.is_empty() { position.floor().route(from).nearest(mice.clone()) } else { Some(Square::KITCHEN) };
        let has_work = doors.iter().any(|&door| from.distance(door) <= position.settings().cannon_range)
            || mice.any(|at| position.in_range(from, at));
        drop(mice);
        let goal = goal.filter(|_| from == Square::BOX || !has_work);
        let step = goal.and_then(|goal| position.step_toward(Side::Toys, from, goal, crew.room, None));
        if !step.is_some_and(|to| hand.haul(from, to)) {
            crews.add(from);
        }
    }
    crews
}
