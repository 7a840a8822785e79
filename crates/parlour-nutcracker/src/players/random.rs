//! `random`: any legal move.

use parlour_core::{Sink, Whim};
use rand::{Rng, RngExt, seq::IteratorRandom};
use smallvec::{SmallVec, smallvec};

use super::{Hand, Player, settle_by_chance};
use crate::{Action, Condition, Event, Figure, FigureId, Gang, Part, Position, Side, Square, Step};

/// Moves each figure to one of the places that it can reach, or leaves it, with no plan.
pub(crate) struct Random;

impl Player for Random {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, whim: &mut Whim) -> Action {
        hand.because("It is as good as anything else.");
        let position = hand.position();
        match position.affairs().step {
            Step::Principals => stroll(hand, whim),
            Step::Troops if hand.holds(Part::Soldiers) => wander(hand, Side::Toys, whim),
            Step::Troops => wander(hand, Side::Mice, whim),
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

/// One of the ways from `from`, or, as likely as any of them, `from` itself.
#[inline(always)]
fn any_step(position: &Position, side: Side, from: Square, whim: &mut Whim) -> Square {
    let ways = position.floor().ways(from, side);
    let choice = (u64::from(whim.next_u32()) * (ways.len() as u64 + 1)) >> 32;
    *ways.get(choice as usize).unwrap_or(&from)
}

/// Each principal takes two steps, unless the first meets the enemy.
fn stroll<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, whim: &mut Whim) -> Action {
    for id in [FigureId::CLARA, FigureId::PRINCE, FigureId::KING] {
        let position = hand.position();
        let Figure { part, at, .. } = position[id];
        if hand.holds(part) {
            let first = any_step(position, part.side(), at, whim);
            let to =
                if position.halts(part.side(), first) { first } else { any_step(position, part.side(), first, whim) };
            if to != at {
                hand.walk(id, to);
            }
        }
    }
    Action::Next {}
}

/// Each troop takes a step, unless it leads into a full square. It is inlined, so as to be compiled for each side.
#[inline(always)]
fn wander<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, side: Side, whim: &mut Whim) -> Action {
    move_gangs(hand, side, whim);
    let (position, part) = (hand.position(), side.troops());
    // Choosing every step before taking any keeps unpredictable branches out of the loop.
    let mut steps: SmallVec<[(FigureId, Square); 30]> =
        smallvec![(FigureId::CLARA, Square::BOX); position.ids(part).count()];
    let (slots, mut kept) = (steps.as_mut_slice(), 0);
    for (id, troop) in position.each(part) {
        let to = any_step(position, side, troop.at, whim);
        slots[kept] = (id, to);
        kept += usize::from(troop.is_fresh() & (to != troop.at));
    }
    hand.walk_all(part, &slots[..kept]);
    Action::Next {}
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
    let mut stunned = hand.position().troops_who_are(Condition::Stunned);
    if stunned.is_empty() {
        return;
    }
    let Some(mouse) = stunned.nth(whim.random_range(..stunned.len())) else { return };
    if let Some(to) = somewhere(hand, hand.position().bearers(mouse).ok(), whim) {
        hand.carry(mouse, to);
    }
}
