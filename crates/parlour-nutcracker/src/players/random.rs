//! `random`: any legal move.

use parlour_core::{PlayerRng, Sink};
use rand::{Rng, RngExt, seq::IteratorRandom};
use smallvec::{SmallVec, smallvec};

use super::{Hand, Player, settle_by_chance};
use crate::v2::{Action, Condition, Event, Figure, FigureId, Gang, Part, Position, Side, Square, Step};

/// Moves each figure to one of the places that it can reach, or leaves it, with no plan.
pub(crate) struct Random;

impl Player for Random {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        hand.because("It is as good as anything else.");
        let position = hand.position();
        match position.affairs().step {
            Step::Principals => stroll(hand, rng),
            Step::Troops if hand.holds(Part::Soldiers) => wander(hand, Side::Toys, rng),
            Step::Troops => wander(hand, Side::Mice, rng),
            Step::Rally => super::quick::rally(hand),
            Step::Orders if rng.random() => Action::OpenBox {},
            Step::Orders => Action::Next {},
            Step::Cannon => {
                let Ok(cannon) = position.check_loaded() else { return Action::Next {} };
                let reach = position.settings().cannon_range.min(crate::v2::BOARD_LIMIT.into()) as i32;
                let mut shots = (0..8).filter_map(|_| {
                    let [east, north] = [(); 2].map(|()| rng.random_range(-reach..=reach));
                    let target = position.floor().layout().offset(cannon.at, east, north)?;
                    let facing = cannon.best_facing(target).filter(|_| position.in_range(cannon.at, target))?;
                    Some(super::quick::shot(position, cannon, target, facing))
                });
                shots.next().unwrap_or(Action::Next {})
            }
            Step::Combat => settle_by_chance(position),
        }
    }
}

/// One of the ways from `from`, or, as likely as any of them, `from` itself.
#[inline(always)]
fn any_step(position: &Position, side: Side, from: Square, rng: &mut PlayerRng) -> Square {
    let ways = position.floor().ways(from, side);
    let choice = (u64::from(rng.next_u32()) * (ways.len() as u64 + 1)) >> 32;
    *ways.get(choice as usize).unwrap_or(&from)
}

/// Each principal takes two steps, unless the first meets the enemy.
fn stroll<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
    for id in [FigureId::CLARA, FigureId::PRINCE, FigureId::KING] {
        let position = hand.position();
        let Figure { part, at, .. } = position[id];
        if hand.holds(part) {
            let first = any_step(position, part.side(), at, rng);
            let to =
                if position.halts(part.side(), first) { first } else { any_step(position, part.side(), first, rng) };
            if to != at {
                hand.walk(id, to);
            }
        }
    }
    Action::Next {}
}

/// Each troop takes a step, unless it leads into a full square. It is inlined, so as to be compiled for each side.
#[inline(always)]
fn wander<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, side: Side, rng: &mut PlayerRng) -> Action {
    move_gangs(hand, side, rng);
    let (position, part) = (hand.position(), side.troops());
    if !position.is_plain() {
        for id in position.those(part, Figure::is_fresh) {
            let squares = hand.position().destinations(id);
            squares.get(rng.random_range(0..=squares.len())).map(|&to| hand.walk(id, to));
        }
        return Action::Next {};
    }
    // Choosing every step before taking any keeps unpredictable branches out of the loop.
    let mut steps: SmallVec<[(FigureId, Square); 30]> =
        smallvec![(FigureId::CLARA, Square::BOX); position.ids(part).count()];
    let (slots, mut kept) = (steps.as_mut_slice(), 0);
    for (id, troop) in position.each(part) {
        let to = any_step(position, side, troop.at, rng);
        slots[kept] = (id, to);
        kept += usize::from(troop.is_fresh() & (to != troop.at));
    }
    hand.walk_all(part, &slots[..kept]);
    Action::Next {}
}

/// Each gang that can move as one does so half of the time.
fn move_gangs<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, side: Side, rng: &mut PlayerRng) {
    let somewhere = |hand: &Hand<'_, '_, S>, gang: Option<Gang>, rng: &mut PlayerRng| {
        gang.filter(|_| rng.random()).and_then(|gang| hand.position().gang_steps(&gang).choose(rng))
    };
    let crew = hand.position().haulers(side).ok();
    if let Some((from, to)) = crew.as_ref().map(|crew| crew.from).zip(somewhere(hand, crew, rng)) {
        hand.haul(from, to);
    }
    if side == Side::Toys {
        return;
    }
    if let Some(to) = somewhere(hand, hand.position().draggers().ok(), rng) {
        hand.drag(to);
    }
    let mut stunned = hand.position().troops_who_are(Condition::Stunned);
    if stunned.is_empty() {
        return;
    }
    let Some(mouse) = stunned.nth(rng.random_range(..stunned.len())) else { return };
    if let Some(to) = somewhere(hand, hand.position().bearers(mouse).ok(), rng) {
        hand.carry(mouse, to);
    }
}
