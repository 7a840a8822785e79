//! A test for every rule and setting, in files named after the rulebook's headings.

mod cannon;
mod captures;
mod combat;
mod duel;
mod ending;
mod movement;
mod odds;
mod orders;
mod rallying;
mod routing;
pub(crate) mod scene;
mod seat;
mod sequence;
mod stage;

use scene::{Scene, square};

use crate::v2::{Action, Order, Rescue, Sign};

const NEXT: Action = Action::Next {};
const END: Action = Action::End {};
const CUT: Option<Sign> = Some(Sign::Cut);
const PARRY: Option<Sign> = Some(Sign::Parry);
const THRUST: Option<Sign> = Some(Sign::Thrust);

fn haul(to: &str) -> Action {
    Action::Haul { to: square(to) }
}

fn drag(to: &str) -> Action {
    Action::Drag { to: square(to) }
}

fn fire(target: &str) -> Action {
    Action::Fire { target: square(target), facing: None }
}

fn army(order: Order) -> Action {
    Action::Order { order, figures: None }
}

fn rescue(by: Rescue) -> Action {
    Action::Rescue { by }
}
