//! `gentle`: plays as `quick` does, but with a child's lapses. Like every level, it never sees a die.

use parlour_core::{PlayerRng, Sink};
use rand::{RngExt, seq::IndexedRandom};

use super::{
    Hand, Player,
    drill::{column, foe_squares},
    errands::{Errands, has_usual_aims, quarry},
    quick::{Quick, Verdict, advance, go_to_best, shot, verdict},
    threats::prince_reaches,
};
use crate::v2::{Action, Event, FigureId, Liberty, Part, Position, Side, Square, Step};

/// The chance that a step is played carelessly.
const LAPSE: f64 = 0.5;
/// The chance that a careless go leaves any one troop standing.
const FORGOTTEN: f64 = 0.4;
/// For this many turns the leaders shun the duel, which could end a child's game before it had begun.
const OPENING: u32 = 6;

/// Knows what each side is trying to do, and is often careless about how.
pub(crate) struct Gentle;

impl Player for Gentle {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        match hand.position().affairs().step {
            // Nobody forgets the box, and a fight leaves nothing to be careless about.
            Step::Orders | Step::Combat => return Quick.play(hand, rng),
            Step::Principals => move_principals(hand, rng.random_bool(LAPSE), rng),
            _ if !rng.random_bool(LAPSE) => return Quick.play(hand, rng),
            Step::Rally => {}
            Step::Troops => straggle(hand, rng),
            Step::Cannon => return shoot_at_any_mouse(hand, rng),
        }
        Action::Next {}
    }
}

/// Each principal goes where `quick` would, or else follows an impulse. Neither leader is in a hurry to duel.
fn move_principals<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, careless: bool, rng: &mut PlayerRng) {
    for id in [FigureId::PRINCE, FigureId::CLARA, FigureId::KING] {
        let dawdles = careless && (id == FigureId::CLARA || hand.position().is_escort(id));
        if hand.holds(hand.position()[id].part) && !dawdles {
            let position = hand.position();
            let errand = Errands::of(position, position[id].part.side()).best(position, id);
            go_to_best(hand, id, rng, |position, square| {
                let (score, why) = match impulse(position, id, square).filter(|_| careless) {
                    Some(impulse) => impulse,
                    None => verdict(position, id, errand, square),
                };
                (score - 2000 * i32::from(risks_an_early_duel(position, id, square)), why)
            });
        }
    }
}

/// A leader takes one step toward what he wants, if that is in the battle, without counting the enemy.
fn impulse(position: &Position, id: FigureId, square: Square) -> Option<Verdict> {
    let (wanted, why) = match id {
        FigureId::PRINCE => (FigureId::KING, "{prince} is spoiling for a fight."),
        _ => (FigureId::CLARA, "{king} cannot wait to catch {clara}."),
    };
    let steps = |goal: FigureId| position.floor().route(position[goal].at).steps(square) as i32;
    position.is_here(wanted).then(|| (-10 * steps(wanted) - 30 * (steps(id) - 1).max(0), why))
}

fn risks_an_early_duel(position: &Position, id: FigureId, square: Square) -> bool {
    let affairs = position.affairs();
    match id {
        _ if affairs.turn > OPENING || affairs.clara == Liberty::Captive || !square.is_on_floor() => false,
        FigureId::PRINCE => position.leader(Side::Mice).is_some_and(|king| king.touches(square)),
        FigureId::KING => prince_reaches(position, square),
        _ => false,
    }
}

/// Troops make straight for Clara or their errands, some are overlooked, and so is the cannon.
fn straggle<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) {
    let side = hand.marching_side();
    let (is_usual, errands) = (has_usual_aims(hand.position()), Errands::of(hand.position(), side));
    hand.because(if is_usual { "Everyone wants to be where {clara} is." } else { "Everyone hurries on." });
    hand.lead_clara_off();
    let clara = hand.position()[FigureId::CLARA].at;
    for id in column(hand.position(), side, clara) {
        let position = hand.position();
        let lane = position.lane().filter(|_| side == Side::Mice);
        let goal = if is_usual { Some(clara) } else { errands.best(position, id).map(|(to, _)| to) };
        let goal = goal.or_else(|| quarry(position, id, &foe_squares(position, side)));
        if let Some(goal) = goal.filter(|_| !position.is_tied(id) && !rng.random_bool(FORGOTTEN)) {
            advance(hand, id, goal, lane);
        }
    }
}

fn shoot_at_any_mouse<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
    let position = hand.position();
    let mut shots = Vec::new();
    for cannon in position.loaded_cannons() {
        let mice =
            position.those(Part::Mice, |mouse| mouse.condition.is_standing() && position.in_range(cannon.at, mouse.at));
        let targets = mice.map(|id| position[id].at);
        shots.extend(targets.filter_map(|target| Some(shot(position, cannon, target, cannon.best_facing(target)?))));
    }
    hand.because("There is a {mouse} there.");
    shots.choose(rng).cloned().unwrap_or(Action::Next {})
}
