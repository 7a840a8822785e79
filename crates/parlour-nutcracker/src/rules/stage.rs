//! N3 to N6: the presents, room in a square, and the box.

use std::sync::Arc;

use parlour_core::{Audience, Sink, dice::Dice};

use super::{Foul, Referee};
use crate::v2::{Crowd, Deed, Detail, Event, FigureId, Layout, Part, Position, Side, Square};

/// The presents that are dropped afresh for each game (N3).
#[derive(Clone, Debug, Default)]
pub(crate) struct Presents {
    pub count: usize,
    /// Where they might fall, lowest first.
    pub squares: Vec<Square>,
}

impl Position {
    /// How many more of a side's troops may choose to enter a place (N4).
    #[inline]
    pub(crate) fn room(&self, side: Side, square: Square) -> u16 {
        let cannon = (side == Side::Toys) & self.has_cannon(square);
        let capacity = if square.is_on_floor() { self.settings.square_capacity } else { u16::MAX };
        capacity.saturating_sub(self.crowd(square).standing(side) + u16::from(cannon))
    }

    /// Checks that the Prince may order the box open (N6).
    pub(crate) fn check_box(&self) -> Result<(), Foul> {
        if self.affairs.box_open {
            return Err(Foul::BoxAlreadyOpen);
        }
        if self.affairs.intruders < self.script.alarm {
            return Err(Foul::TooFewIntruders(self.script.alarm));
        }
        self.check_able(FigureId::PRINCE)
    }

    /// The squares on which a present might be dropped (N3).
    pub(crate) fn present_squares(&self) -> Vec<Square> {
        let Layout { pot, toy_box, .. } = &**self.floor.layout();
        let within =
            |square: Square, reach, scenery: &[Square]| scenery.iter().any(|piece| piece.distance(square) <= reach);
        let is_free = |square: Square| {
            let script = &self.script;
            let needed = self.floor.terrain(square).is_some()
                || script.things.iter().any(|thing| thing.at == square)
                || script.goals.iter().any(|goal| goal.at.contains(&square))
                || script.arrivals.iter().flat_map(|arrival| &arrival.figures).any(|&(_, at)| at == square);
            let principal = self.figures[..3].iter().any(|figure| figure.at == square);
            let taken = needed || self.has_cannon(square) || principal || self.crowd(square) != Crowd::default();
            self.floor.is_open(square) && !self.floor.is_door(square) && !taken
        };
        let squares = self.floor.layout().squares();
        squares.filter(|&square| within(square, 3, pot) && !within(square, 1, toy_box) && is_free(square)).collect()
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    /// N3: drops the presents, drawing again for one that would cut off a square or the tree.
    pub(super) fn scatter_presents(&mut self, presents: &Presents) {
        let mut free = presents.squares.clone();
        let fixed = self.position.floor.layout().presents.len();
        let mut layout = Layout::clone(self.position.floor.layout());
        let ground = &self.position.script.ground;
        let is_whole = |layout: &Layout| {
            if ground.terrain.is_empty() { layout.is_whole() } else { ground.closing(layout, None).is_whole() }
        };
        while layout.presents.len() < fixed + presents.count && !free.is_empty() {
            let lot = self.dice.lot(free.len() as u32, format_args!("a present's square"), Audience::All);
            layout.presents.push(free.remove(lot as usize));
            if !is_whole(&layout) {
                layout.presents.pop();
            }
        }
        if layout.presents.len() > fixed {
            self.tell(|| Detail::Presents { squares: layout.presents[fixed..].to_vec() });
            self.position.floor = Arc::new(self.position.floor.relaid(layout));
        }
    }

    pub(super) fn order_box_open(&mut self) -> Result<(), Foul> {
        self.position.check_box()?;
        self.open_box(true);
        self.dismiss(Part::Prince.roles());
        Ok(())
    }

    /// N6: with the Prince stunned, dead or away, the Soldiers need no order.
    pub(super) fn open_box_unordered(&mut self) {
        if matches!(self.position.check_box(), Err(Foul::Unable(..) | Foul::NotHere(_))) {
            self.open_box(false);
        }
    }

    fn open_box(&mut self, ordered: bool) {
        self.position.affairs.box_open = true;
        self.position.credit(Side::Toys, Deed::OpenBox);
        self.tell(|| Detail::BoxOpened { ordered });
    }
}
