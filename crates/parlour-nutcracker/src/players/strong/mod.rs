//! `strong`: for each part in turn, tries plans out on copies of the position and keeps the one that fares best.

mod drills;
mod first;
mod plan;
mod plans;
mod reckoning;
mod search;
mod trial;

use parlour_core::{PlayerRng, Roles, Sink};
use plan::Plan;
use search::Search;

use super::{Hand, Player, errands::has_usual_aims, quick::Quick};
use crate::v2::{Action, Event, FigureId, Part, Step};

/// The work of one go at an effort of 100, in figures × turns played out by `quick`.
const WORK: usize = 300_000;
/// How many times a general search amends its best march.
const AMENDMENTS: usize = 2;

/// Where a search gets its plans, who plays its trials, and what judges them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    /// All three are learnt. It is for battles with the usual aims.
    Learnt,
    /// Drills, `quick` and a reckoning of the goals. It is for any other battle.
    General,
    /// Drills, `quick` and the first release's judge.
    First,
}

/// A searching player. It holds nothing between steps, so a position and a seed decide its move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strong {
    effort: u16,
    /// How it plays a battle with the usual aims.
    method: Method,
}

impl Strong {
    /// A player that does `effort` per cent of the work of the level `strong`.
    pub(crate) fn new(effort: u16) -> Self {
        Self { effort, method: Method::Learnt }
    }

    /// The same, searching as the first release did.
    pub(crate) fn first(effort: u16) -> Self {
        Self { effort, method: Method::First }
    }

    /// Plays the best of `plans` for `part`, for `share` per cent of a go's work. The parts in `done` have moved.
    fn choose<S: Sink<Event>>(
        self,
        hand: &mut Hand<'_, '_, S>,
        (part, done): (Part, Roles),
        share: usize,
        rng: &mut PlayerRng,
        plans: impl FnOnce(&Search<'_>, &mut PlayerRng) -> Vec<(Plan, f32)>,
    ) -> Action {
        let work = WORK / 100 * share / 100 * usize::from(self.effort);
        let method = if has_usual_aims(hand.position()) { self.method } else { Method::General };
        // A drill is too coarse for a small fight over one square, so the best is then amended troop by troop.
        let is_march = hand.position().affairs().step == Step::Troops;
        let amendments = if is_march && method == Method::General { AMENDMENTS } else { 0 };
        let search = Search { method, position: hand.position(), part, done, work: work / (1 + amendments) };
        let plans = plans(&search, rng);
        let mut plan = search.best(plans, rng);
        for _ in 0..amendments {
            plan = search.best(plans::amendments(&search, &plan, rng), rng);
        }
        if let Some(why) = plan.why(hand.position(), part.side()) {
            hand.because(why);
        }
        plan.play(hand, rng)
    }
}

impl Player for Strong {
    fn play<S: Sink<Event>>(&mut self, hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) -> Action {
        let position = hand.position();
        let alone = |part| (part, Roles::NONE);
        match position.affairs().step {
            Step::Principals => {
                let mut done = Roles::NONE;
                for (id, share) in [(FigureId::PRINCE, 25), (FigureId::CLARA, 25), (FigureId::KING, 45)] {
                    let part = hand.position()[id].part;
                    if hand.holds(part) && hand.position().can_move(id) {
                        self.choose(hand, (part, done), share, rng, |search, _| plans::walks(search, id));
                        done = done.with(part.role());
                    }
                }
                Action::Next {}
            }
            Step::Troops => {
                let (part, share) = if hand.holds(Part::Soldiers) { (Part::Soldiers, 40) } else { (Part::Mice, 55) };
                self.choose(hand, alone(part), share, rng, plans::marches)
            }
            Step::Cannon => self.choose(hand, alone(Part::Soldiers), 10, rng, |search, _| plans::shots(search)),
            Step::Rally
                if hand.holds(Part::King) && position.rousable().count() > 0 && position.check_rally().is_ok() =>
            {
                self.choose(hand, alone(Part::King), 5, rng, |_, _| {
                    plans::in_order([Action::Rouse {}, Action::Rally {}].map(Plan::Act))
                })
            }
            // Nothing is gained by keeping the box shut or leaving the fallen, and any pattern in signs could be read.
            Step::Rally | Step::Orders | Step::Combat => Quick.play(hand, rng),
        }
    }
}
