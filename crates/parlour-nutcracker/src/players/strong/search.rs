//! Sequential halving: try every plan a few times, drop the worse half, and repeat with the rest.

use parlour_core::{PlayerRng, Roles, Sorting, Unheard, dice::Seeded};
use rand::RngExt;

use super::{Method, plan::Plan, trial::trial};
use crate::v2::{
    Action, Part, Position,
    players::{Hand, playout::NAMES},
    rules::Referee,
};

/// One part's choice in one step. It sees the public position only: its dice, cards and signs are all its own.
pub(super) struct Search<'a> {
    pub method: Method,
    pub position: &'a Position,
    pub part: Part,
    /// Parts that are still asked in the position, but have made up their minds.
    pub done: Roles,
    /// In figures × turns played out.
    pub work: usize,
}

/// A plan, where it leads, and the sum of its trials.
struct Runner {
    plan: Plan,
    after: Position,
    closing: Action,
    total: f32,
}

impl Search<'_> {
    fn trials(&self) -> usize {
        self.work / self.method.cost(self.position, self.part.side())
    }

    /// How many plans there is time to look at.
    pub(super) fn breadth(&self) -> usize {
        (2 * self.trials()).isqrt().max(2)
    }

    /// The plan that fares best, among the first [`Self::breadth`] that differ. Each comes with a doubt, which is
    /// taken off the sum of its trials and so tells only in a small sample.
    pub(super) fn best(&self, plans: Vec<(Plan, f32)>, rng: &mut PlayerRng) -> Plan {
        let mut field: Vec<Runner> = Vec::new();
        for (plan, doubt) in plans {
            let (after, closing) = self.rehearse(&plan, rng);
            if !field.iter().any(|other| other.closing == closing && other.after.figures() == after.figures()) {
                field.push(Runner { plan, after, closing, total: -doubt });
            }
            if field.len() == self.breadth() {
                break;
            }
        }
        let actor = (self.part.side(), self.done.with(self.part.role()));
        let rounds = field.len().next_power_of_two().ilog2() as usize;
        for _ in 0..rounds {
            for _ in 0..(self.trials() / rounds / field.len()).max(1) {
                // Every plan meets the same luck, so that less of their difference is chance.
                let seed = rng.random();
                for runner in &mut field {
                    let worth = trial(self.method, runner.after.clone(), actor, &runner.closing, seed);
                    debug_assert!(worth.is_ok(), "the rules refused a trial of {:?}: {worth:?}", runner.plan);
                    runner.total += worth.unwrap_or(0.0);
                }
            }
            field.order_by(|a, b| b.total.total_cmp(&a.total));
            field.truncate(field.len().div_ceil(2));
        }
        field.into_iter().next().map_or(Plan::Usual, |runner| runner.plan)
    }

    /// The position after a plan's moves, and the action that follows them.
    fn rehearse(&self, plan: &Plan, rng: &mut PlayerRng) -> (Position, Action) {
        let mut after = self.position.clone();
        let closing = Referee::new(&mut after, &NAMES, &mut Seeded::new(0), &mut Unheard)
            .lend(|stand_in| plan.play(&mut Hand::new(stand_in, self.part.roles()), rng));
        (after, closing)
    }
}
