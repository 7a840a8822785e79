//! `random`: any legal move.

use parlour_core::{Sink, Whim};
use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use smallvec::{SmallVec, smallvec};

use super::{Hand, Player, settle_by_chance};
use crate::{Action, Condition, Event, FigureId, Gang, Part, Position, Side, Square, Step};

/// Moves each figure to one of the places that it can reach, or leaves it, with no plan.
pub(crate) struct Random;

impl Player for Random {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, whim: &mut Whim) -> Action {
        hand.because("It is as good as anything else.");
        let position = hand.position();
        match position.affairs().step {
            Step::Principals | Step::Troops => {
                Part::among(hand.asked()).for_each(|part| wander(hand, part, whim));
                Action::Next {}
            }
            Step::Rally => super::quick::rally(hand),
            Step::Orders if whim.random() => Action::OpenBox {},
            Step::Orders => Action::Next {},
            Step::Cannon => {
                let Ok(cannon) = position.check_loaded() else { return Action::Next {} };
                let reach = position.settings().cannon_range.min(crate::BOARD_LIMIT.into()) as i32;
                let mut shots = (0..8).filter_map(|_| {
                    let [east, north] = [(); 2].map(|()| whim.random_range(-reach..=reach));
                    let target = position.floor().layout().offset(cannon.at, east, north)?;
                    Some(Action::Fire { target, facing: Some(cannon.best_facing(target)?) })
                });
                shots.next().unwrap_or(Action::Next {})
            }
            Step::Combat => settle_by_chance(position),
        }
    }
}

fn wander<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, part: Part, whim: &mut Whim) {
    let side = part.side();
    if part.is_troops() {
        move_gangs(hand, side, whim);
    }
    // One choice more than there are ways, for standing still. A step into a full square is not taken either.
    let mut step = |position: &Position, from: Square| {
        let ways = position.floor().ways(from, side);
        let choice = (u64::from(whim.next_u32()) * (ways.len() as u64 + 1)) >> 32;
        *ways.get(choice as usize).unwrap_or(&from)
    };
    if !part.is_troops() {
        for id in hand.position().ids(part) {
            let position = hand.position();
            let first = step(position, position[id].at);
            let to = if position.halts(side, first) { first } else { step(position, first) };
            if to != position[id].at {
                hand.walk(id, to);
            }
        }
        return;
    }
    let position = hand.position();
    // Choosing every step before taking any keeps unpredictable branches out of the loop.
    let mut steps: SmallVec<[(FigureId, Square); 30]> =
        smallvec![(FigureId::CLARA, Square::BOX); position.ids(part).count()];
    let (slots, mut kept) = (steps.as_mut_slice(), 0);
    for (id, troop) in position.each(part) {
        let to = step(position, troop.at);
        slots[kept] = (id, to);
        kept += usize::from(troop.is_fresh() & (to != troop.at));
    }
    for &(id, to) in &slots[..kept] {
        hand.walk(id, to);
    }
}

/// Each gang that can move as one does so half of the time.
fn move_gangs<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, side: Side, whim: &mut Whim) {
    let somewhere = |hand: &Hand<'_, '_, S>, gang: Option<Gang>, whim: &mut Whim| {
        gang.filter(|_| whim.random()).and_then(|gang| hand.position().gang_steps(&gang).choose(whim))
    };
    if let Some(to) = somewhere(hand, hand.position().haulers(side).ok(), whim) {
        hand.haul(side, to);
    }
    if side == Side::Toys {
        return;
    }
    if let Some(to) = somewhere(hand, hand.position().draggers().ok(), whim) {
        hand.drag(to);
    }
    if !hand.position().anyone_is(Condition::Stunned) {
        return;
    }
    let stunned = hand.position().those(Part::Mice, |mouse| mouse.condition == Condition::Stunned);
    let mouse: Option<FigureId> = stunned.choose(whim).copied();
    if let Some((mouse, to)) =
        mouse.zip(somewhere(hand, mouse.and_then(|mouse| hand.position().bearers(mouse).ok()), whim))
    {
        hand.carry(mouse, to);
    }
}
