//! Soldiers and Mice move in column toward what matters most.

use parlour_core::Sink;
use smallvec::SmallVec;

use super::{Hand, gunnery};
use crate::{Condition, Event, FigureId, Liberty, Nearness, Part, Position, Side, Square};

/// The troops of a side that can still move, the nearest to `goal` first.
pub(crate) fn column(position: &Position, side: Side, goal: Square) -> impl Iterator<Item = FigureId> + use<> {
    let route = position.floor().route(goal);
    let fresh = position.each(side.troops()).filter(|(_, troop)| troop.is_fresh());
    let mut column: SmallVec<[(Nearness, FigureId); 32]> =
        fresh.map(|(id, troop)| (route.nearness(troop.at), id)).collect();
    column.sort_unstable();
    column.into_iter().map(|(_, id)| id)
}

/// Steps a troop toward `goal`, keeping out of `shun`.
#[inline]
pub(crate) fn advance<S: Sink<Event>>(
    hand: &mut Hand<'_, '_, S>,
    id: FigureId,
    goal: Square,
    shun: Option<Square>,
) -> bool {
    let position = hand.position();
    let step = position.step_toward(position[id].part.side(), position[id].at, goal, 1, shun);
    step.is_some_and(|to| hand.walk(id, to))
}

pub(crate) fn move_mice<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>) {
    if hand.lead_clara_off() {
        hand.because("Every step brings {clara} nearer to {kitchen}.");
    }
    let position = hand.position();
    let clara = position[FigureId::CLARA].at;
    let was_free = position.affairs().clara != Liberty::Captive;
    let mut lane = position.lane();
    for id in column(position, Side::Mice, clara) {
        let position = hand.position();
        if position.is_escort(id) {
            continue;
        }
        let at = position[id].at;
        let cannon = position
            .affairs()
            .cannon
            .filter(|cannon| cannon.owner == Side::Toys && position.crowd(cannon.at).standing(Side::Toys) >= 3);
        let goal = cannon
            .map(|cannon| cannon.at)
            .filter(|&cannon| at.distance(cannon) + 2 <= at.distance(clara) && at.distance(cannon) <= 1);
        if advance(hand, id, goal.unwrap_or(clara), lane)
            && lane.is_none()
            && hand.position().affairs().clara == Liberty::Captive
        {
            lane = hand.position().lane();
        }
    }
    carry_the_stunned(hand);
    hand.because(match hand.position().affairs().clara {
        Liberty::Captive if was_free => "Enough {mice} can reach {clara} to capture her.",
        Liberty::Captive => "Close round the escort, so that nobody can rescue {clara}.",
        _ => "Go for {clara}, and keep together: numbers win fights.",
    });
}

/// Mice with nothing better to do take a stunned friend to the door, if it is one step away.
fn carry_the_stunned<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>) {
    for mouse in hand.position().troops_who_are(Condition::Stunned) {
        let position = hand.position();
        let at = position[mouse].at;
        if position.floor().homeward(Side::Mice).steps(at) <= 2
            && at != position[FigureId::CLARA].at
            && let Some(to) = position.step_toward(Side::Mice, at, Square::KITCHEN, 2, position.lane())
            && (to == Square::KITCHEN || position.floor().is_door(to))
        {
            hand.carry(mouse, to);
        }
    }
}

pub(crate) fn move_soldiers<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>) {
    let position = hand.position();
    let clara = position[FigureId::CLARA].at;
    let captive = position.affairs().clara == Liberty::Captive;
    hand.because(if captive {
        "Beat two of the escort, and {clara} runs free."
    } else {
        "Stand round {clara}, and fall on any {mice} who come near."
    });
    let mut crew = gunnery::man_the_cannon(hand);
    let position = hand.position();
    let cannon = position.affairs().cannon.map(|cannon| cannon.at);
    let route = position.floor().route(clara);
    let mice = position.each(Part::Mice).filter(|(_, mouse)| mouse.condition.is_standing() && mouse.at.is_on_floor());
    let threat = route.nearest(mice.map(|(_, mouse)| mouse.at)).filter(|&threat| route.steps(threat) <= 3);

    for (rank, id) in column(position, Side::Toys, clara).enumerate() {
        let position = hand.position();
        let at = position[id].at;
        if crew > 0 && Some(at) == cannon {
            crew -= 1;
        } else if captive || rank < 3 {
            advance(hand, id, clara, None);
        } else if position.contacts(at).standing(Side::Mice) == 0 {
            advance(hand, id, threat.unwrap_or(clara), None);
        }
    }
}
