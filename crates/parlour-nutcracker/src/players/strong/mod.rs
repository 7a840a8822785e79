//! `strong`: for each part in turn, tries plans out on copies of the position and keeps the one that fares best.

mod features;
mod judge;
mod plans;
mod search;
mod training;
mod trial;

use judge::{JUDGE, Judge};
use parlour_core::{PlayerRng, Roles, Sink};
use plans::Plan;
use search::Search;
pub use training::train;

use super::{Hand, Player, quick::Quick};
use crate::{Action, Event, FigureId, Part, Step};

/// The work of one go at an effort of 100, in figures × turns played out.
const WORK: usize = 300_000;

/// A searching player. It holds nothing between steps, so a position and a seed decide its move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strong<'a> {
    effort: u16,
    judge: &'a Judge,
}

impl Strong<'_> {
    /// A player that does `effort` per cent of the work of the level `strong`.
    pub(crate) fn new(effort: u16) -> Self {
        Self { effort, judge: &JUDGE }
    }

    /// Plays the best of `plans` for `part`, for `share` per cent of a go's work. The parts in `done` have moved.
    fn choose<S: Sink<Event>>(
        self,
        hand: &mut Hand<'_, '_, S>,
        (part, done): (Part, Roles),
        share: usize,
        rng: &mut PlayerRng,
        plans: impl FnOnce(&Search<'_>, &mut PlayerRng) -> Vec<Plan>,
    ) -> Action {
        let work = WORK / 100 * share / 100 * usize::from(self.effort);
        let search = Search { judge: self.judge, position: hand.position(), part, done, work };
        let plans = plans(&search, rng);
        let plan = search.best(plans, rng);
        if let Some(why) = plan.why(hand.position(), part.side()) {
            hand.because(why);
        }
        plan.play(hand, rng)
    }
}

impl Player for Strong<'_> {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        let position = hand.position();
        let alone = |part| (part, Roles::NONE);
        match position.affairs().step {
            Step::Principals => {
                let mut done = Roles::NONE;
                for (id, share) in [(FigureId::PRINCE, 25), (FigureId::CLARA, 25), (FigureId::KING, 45)] {
                    let part = hand.position()[id].part;
                    if hand.holds(part) && hand.position().can_move(id) {
                        self.choose(hand, (part, done), share, rng, |search, _| plans::walks(search.position, id));
                        done = done.with(part.role());
                    }
                }
                Action::Next {}
            }
            Step::Troops => {
                let (part, share) = if hand.holds(Part::Soldiers) { (Part::Soldiers, 40) } else { (Part::Mice, 55) };
                self.choose(hand, alone(part), share, rng, |search, rng| {
                    plans::drills(search.position, part.side(), search.breadth(), rng)
                })
            }
            Step::Cannon => {
                self.choose(hand, alone(Part::Soldiers), 10, rng, |search, _| plans::shots(search.position))
            }
            Step::Rally
                if hand.holds(Part::King) && position.rousable().count() > 0 && position.check_rally().is_ok() =>
            {
                self.choose(hand, alone(Part::King), 5, rng, |_, _| {
                    [Action::Rouse {}, Action::Rally {}].map(Plan::Act).into()
                })
            }
            // Nothing is gained by keeping the box shut or leaving the fallen, and any pattern in signs could be read.
            Step::Rally | Step::Orders | Step::Combat => Quick.play(hand, rng),
        }
    }
}
