//! Soldiers and Mice move in column toward what matters most.

use parlour_core::Sink;

use super::Hand;
use crate::v2::{
    Condition, Event, FigureId, Liberty, Part, Side, Square,
    players::{
        crews::man_the_cannon,
        drill::{Drill, column},
        errands::{Errands, must_lie_low},
    },
};

/// Soldiers go out to meet Mice that are within this many steps of Clara.
const SALLY: u32 = 4;
/// How many Soldiers never leave her.
const GUARDS: usize = 2;

/// Steps a troop toward `goal`, keeping out of `shun`.
#[inline]
pub(crate) fn advance<S: Sink<Event>>(
    hand: &mut Hand<'_, '_, S>,
    id: FigureId,
    goal: Square,
    shun: Option<Square>,
) -> bool {
    let position = hand.position();
    let step = match position.is_plain() {
        true => position.step_toward(position[id].part.side(), position[id].at, goal, 1, shun),
        false => position.advance(id, goal).filter(|&to| Some(to) != shun),
    };
    step.is_some_and(|to| hand.walk(id, to))
}

/// In a battle with goals of its own, each troop makes for the most pressing, and picks its fights on the way.
pub(crate) fn run_errands<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>) {
    let (position, side) = (hand.position(), hand.marching_side());
    if must_lie_low(position, side) {
        hand.because("Time is on your side, so keep together and shun any fight at bad odds.");
        return Drill::LIE_LOW.carry_out(hand);
    }
    if S::LISTENS {
        let errands = Errands::of(position, side);
        let errand = position.those(side.troops(), |troop| troop.is_fresh()).find_map(|id| errands.best(position, id));
        hand.because(errand.map_or("Fall on the nearest of the enemy: numbers win fights.", |(_, why)| why));
    }
    Drill::ERRANDS.carry_out(hand);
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
    let mut crews = man_the_cannon(hand);
    let position = hand.position();
    let route = position.floor().route(clara);
    let mice = position.each(Part::Mice).filter(|(_, mouse)| mouse.condition.is_standing() && mouse.at.is_on_floor());
    let threat = route.nearest(mice.map(|(_, mouse)| mouse.at)).filter(|&threat| route.steps(threat) <= SALLY);

    for (rank, id) in column(position, Side::Toys, clara).enumerate() {
        let position = hand.position();
        let at = position[id].at;
        if crews.keep(at) {
            continue;
        }
        if captive || rank < GUARDS {
            advance(hand, id, clara, None);
        } else if position.contacts(at).standing(Side::Mice) == 0 {
            advance(hand, id, threat.unwrap_or(clara), None);
        }
    }
}
