//! `gentle`: plays as `quick` does, but with a child's lapses. Like every level, it never sees a die.

use parlour_core::{Sink, Whim};
use rand::{RngExt, seq::IndexedRandom};

use super::{
    Hand, Player,
    quick::{Quick, advance, column, go_to_best},
};
use crate::{Action, Event, FigureId, Part, Position, Side, Square, Step};

/// The chance that a step is played carelessly.
const LAPSE: f64 = 0.5;
/// The chance that a careless go leaves any one troop standing.
const FORGOTTEN: f64 = 0.4;

/// Knows what each side is trying to do, and is often careless about how.
pub(crate) struct Gentle;

impl Player for Gentle {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, whim: &mut Whim) -> Action {
        match hand.position().affairs().step {
            // Nobody forgets the box, and a fight leaves nothing to be careless about.
            Step::Orders | Step::Combat => return Quick.play(hand, whim),
            _ if !whim.random_bool(LAPSE) => return Quick.play(hand, whim),
            Step::Principals => follow_impulse(hand, whim),
            Step::Rally => {}
            Step::Troops => straggle(hand, whim),
            Step::Cannon => return shoot_at_any_mouse(hand, whim),
        }
        Action::Next {}
    }
}

/// The leaders take a step toward what they want without counting the enemy, and Clara dawdles.
fn follow_impulse<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, whim: &mut Whim) {
    let wishes = [
        (FigureId::PRINCE, FigureId::KING, "{prince} is spoiling for a fight."),
        (FigureId::KING, FigureId::CLARA, "{king} cannot wait to catch {clara}."),
    ];
    for (id, wanted, why) in wishes {
        let figure = hand.position()[id];
        if hand.holds(figure.part) && !hand.position().is_escort(id) {
            go_to_best(hand, id, whim, |position: &Position, square| {
                let steps = |goal: Square| position.floor().route(goal).steps(square) as i32;
                (-10 * steps(position[wanted].at) - 30 * (steps(figure.at) - 1).max(0), why)
            });
        }
    }
}

/// Troops make straight for Clara, some are overlooked, and so is the cannon.
fn straggle<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, whim: &mut Whim) {
    let side = if hand.holds(Part::Soldiers) { Side::Toys } else { Side::Mice };
    hand.because("Everyone wants to be where {clara} is.");
    hand.lead_clara_off();
    let clara = hand.position()[FigureId::CLARA].at;
    for id in column(hand.position(), side, clara) {
        let position = hand.position();
        let lane = position.lane().filter(|_| side == Side::Mice);
        if !position.is_tied(id) && !whim.random_bool(FORGOTTEN) {
            advance(hand, id, clara, lane);
        }
    }
}

fn shoot_at_any_mouse<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, whim: &mut Whim) -> Action {
    let position = hand.position();
    let standing = position.each(Part::Mice).filter(|(_, mouse)| mouse.condition.is_standing());
    let shot = |target| Some(Action::Fire { target, facing: Some(position.aim(target, None).ok()?) });
    let shots: Vec<Action> = standing.filter_map(|(_, mouse)| shot(mouse.at)).collect();
    hand.because("There is a {mouse} there.");
    shots.choose(whim).cloned().unwrap_or(Action::Next {})
}
