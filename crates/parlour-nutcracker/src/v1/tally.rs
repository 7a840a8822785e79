//! Today's counts, for the first release's game.

use std::mem::swap;

use parlour_core::{Audience, Sink, frozen::Widen};

use super::{Battle, Event, Finale, Layout, Side};
use crate::v2;

/// The counts of one battle. Hand it to [`Battle::play`] as the sink.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally<'a> {
    /// It borrows the counts for each event.
    today: v2::Tally<'a>,
    /// How often each of [`Tally::rules`] fired.
    pub fired: Vec<u32>,
    /// A count for each square of each of [`Tally::maps`]: map by map, and row by row from a1.
    pub heat: Vec<u32>,
    /// The side that chance sent first in the opening turn, in the sequences where it does (N8, N9).
    pub first: Option<Side>,
}

impl<'a> Tally<'a> {
    /// Nothing counted yet.
    pub fn new(battle: &'a Battle) -> Self {
        let mut tally = Self { today: v2::Tally::new(&battle.0), fired: Vec::new(), heat: Vec::new(), first: None };
        tally.swap_counts();
        tally
    }

    /// The id, rule and words of each thing that is counted.
    pub fn rules(battle: &Battle) -> Vec<(String, &'static str, String)> {
        v2::Tally::rules(&battle.0)
    }

    /// The id and words of each map.
    pub fn maps(battle: &Battle) -> impl Iterator<Item = (&'static str, String)> {
        v2::Tally::maps(&battle.0)
    }

    /// An ending in a few words.
    pub fn ending(battle: &Battle, finale: Finale) -> String {
        v2::Tally::ending(&battle.0, finale.widen())
    }

    /// The board that the maps are of, before any present is scattered.
    pub fn layout(&self) -> &'a Layout {
        self.today.layout()
    }

    fn swap_counts(&mut self) {
        swap(&mut self.fired, &mut self.today.fired);
        swap(&mut self.heat, &mut self.today.heat);
        swap(&mut self.first, &mut self.today.first);
    }
}

impl Sink<Event> for Tally<'_> {
    fn emit(&mut self, audience: Audience, event: Event) {
        self.swap_counts();
        self.today.emit(audience, event.widen());
        self.swap_counts();
    }
}
