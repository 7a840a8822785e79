//! One seat: what it has heard, and the view, prompt and log made from that alone.

mod abridged;
mod arguments;
mod cards;
mod deals;
mod desk;
mod log;
mod may;
mod offers;
mod procedure;
mod procedure_log;
mod prompt;
mod rows;
mod stale;
mod view;

use std::sync::Arc;

pub(crate) use abridged::Shown;

use crate::v2::{
    scenario::PublicScenario,
    wire::Who,
    world::{Common, Mind, Private},
};

/// What one seat, or the public, knows of a Matrix Game.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub(crate) book: Arc<PublicScenario>,
    pub(crate) common: Common,
    pub(crate) private: Private,
    pub(crate) me: Option<Who>,
}

impl Seat {
    pub(crate) fn mind(&self) -> Mind<'_> {
        Mind::new(&self.book, &self.common, &self.private, self.me)
    }
}
