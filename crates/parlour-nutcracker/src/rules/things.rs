//! N40: things to pick up.

use parlour_core::{Sink, dice::Dice};

use super::Referee;
use crate::v2::{Event, FigureId, Liberty, News, Position, Side, Square, Thing, Whereabouts};

impl Position {
    /// Whether a figure is standing, and not a captive.
    pub(crate) fn is_at_large(&self, id: FigureId) -> bool {
        self[id].condition.is_standing() && (id != FigureId::CLARA || self.affairs.clara != Liberty::Captive)
    }

    /// The things that a figure has.
    pub(crate) fn borne_by(&self, id: FigureId) -> impl Iterator<Item = &Thing> {
        let things = self.script.things.iter().zip(&self.plot.things);
        things.filter(move |(_, whereabouts)| **whereabouts == Whereabouts::Borne(id)).map(|(thing, _)| thing)
    }

    /// Who picks up a thing that lies in a square: the first there who may, and whose enemy is not.
    fn finder(&self, thing: &Thing, square: Square) -> Option<FigureId> {
        let may_take = |side: Side| thing.only.is_none_or(|only| only == side) && !self.halts(side, square);
        let mut figures = (0..).map(FigureId).zip(&self.figures);
        figures
            .find(|&(id, figure)| figure.at == square && self.is_at_large(id) && may_take(figure.part.side()))
            .map(|(id, _)| id)
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    /// Those who are down, fleeing or captive let fall what they have.
    #[inline]
    pub(super) fn drop_things(&mut self) {
        for thing in 0..self.position.plot.things.len() {
            if let Some((square, Some(bearer))) = self.position.whereabouts(thing)
                && !self.position.is_at_large(bearer)
            {
                self.position.plot.things[thing] = Whereabouts::Lying(square);
                self.announce(|| News::Dropped { thing, square });
            }
        }
    }

    /// Things are dropped and picked up, as their squares now stand.
    #[inline(never)]
    pub(super) fn watch_things(&mut self) {
        self.drop_things();
        for thing in 0..self.position.plot.things.len() {
            if let Whereabouts::Lying(square) = self.position.plot.things[thing]
                && let Some(figure) = self.position.finder(&self.position.script.things[thing], square)
            {
                self.position.plot.things[thing] = Whereabouts::Borne(figure);
                self.announce(|| News::PickedUp { thing, figure, square });
            }
        }
    }
}
