//! `quick`: rules of thumb for either side, with no search.

mod gunnery;
mod leaders;
mod troops;

pub(super) use gunnery::{shot, shot_worth};
pub(super) use leaders::{Verdict, go_to_best, reason, verdict};
use parlour_core::{PlayerRng, Sink};
use rand::seq::IndexedRandom;
pub(super) use troops::advance;

use super::{Hand, Player, errands::has_usual_aims, settle_by_chance};
use crate::v2::{Action, Event, FigureId, Part, Position, Sign, Stage, Step};

/// Plays any of the five parts, one step at a time.
pub(crate) struct Quick;

impl Player for Quick {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        match hand.position().affairs().step {
            Step::Principals => leaders::move_principals(hand, rng),
            Step::Rally => return rally(hand),
            Step::Orders => {
                hand.because("The sooner the {soldiers} are out of the box, the safer {clara} is.");
                return Action::OpenBox {};
            }
            Step::Troops if !has_usual_aims(hand.position()) => troops::run_errands(hand),
            Step::Troops if hand.holds(Part::Soldiers) => troops::move_soldiers(hand),
            Step::Troops => troops::move_mice(hand),
            Step::Cannon => return gunnery::fire(hand),
            Step::Combat => return fight(hand, rng),
        }
        Action::Next {}
    }
}

/// Helps, rouses or rallies whoever can be.
pub(crate) fn rally<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>) -> Action {
    let position = hand.position();
    if hand.holds(Part::King) {
        // A rally stops two on average, and they would have come back by themselves.
        let (stunned, fleeing) = (position.rousable().count(), position.ralliable().count());
        hand.because("Every {mouse} back in the fight counts.");
        return if stunned > 0 && stunned * 2 >= fleeing.min(3) { Action::Rouse {} } else { Action::Rally {} };
    }
    let helpers = [FigureId::CLARA, FigureId::PRINCE].into_iter().filter(|&by| hand.holds(position[by].part));
    let help = helpers.filter_map(|by| Some(Action::Help { by, figure: position.helpable(by).next()? })).next();
    hand.because("Whoever is helped up can fight again at once.");
    help.unwrap_or(Action::Next {})
}

fn fight<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
    let stage = hand.position().affairs().fray.stage;
    hand.because(match stage {
        Stage::Mercy => "Try everything that might save {prince}, and keep the shoes for last.",
        _ => "No sign is better than another, so be impossible to guess.",
    });
    if stage == Stage::Duel {
        Action::Sign { sign: Sign::ALL.choose(rng).copied() }
    } else {
        settle_by_chance(hand.position())
    }
}

/// The turns left after this one before dawn.
pub(crate) fn turns_left(position: &Position) -> u32 {
    position.settings().turn_limit.turns().map_or(u32::MAX, |limit| limit.saturating_sub(position.affairs().turn))
}
