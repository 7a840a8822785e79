//! N41: figures that are left out, or come late.

use std::sync::Arc;

use parlour_core::{Sink, dice::Dice};

use super::Referee;
use crate::v2::{Arrival, Condition, Event, FigureId, News, Position, Side};

impl Position {
    /// The arrivals that have yet to come.
    pub(crate) fn awaited(&self) -> impl Iterator<Item = &Arrival> {
        self.script
            .arrivals
            .iter()
            .zip(&self.plot.arrived)
            .filter(|(_, arrived)| !**arrived)
            .map(|(arrival, _)| arrival)
    }

    /// Whether a figure is left out of the battle, or has yet to arrive.
    pub(crate) fn is_away(&self, id: FigureId) -> bool {
        !self.script.has(self[id].part)
            || self.awaited().any(|arrival| arrival.figures.iter().any(|&(late, _)| late == id))
    }

    /// Whether an arrival waits for nothing but its turn.
    fn is_on_its_way(&self, arrival: &Arrival) -> bool {
        arrival.after.is_none_or(|goal| self.plot.goals[goal].met)
    }

    /// Whether more of a side's figures are sure to come.
    pub(super) fn expects_more(&self, side: Side) -> bool {
        let mut figures =
            self.awaited().filter(|arrival| self.is_on_its_way(arrival)).flat_map(|arrival| &arrival.figures);
        figures.any(|&(id, _)| self[id].part.side() == side)
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    /// Those who are due come on, at the start of a turn.
    pub(super) fn bring_on_arrivals(&mut self) {
        if self.position.is_plain() {
            return;
        }
        for (number, arrival) in Arc::clone(&self.position.script).arrivals.iter().enumerate() {
            let position = &mut *self.position;
            if position.plot.arrived[number] || position.affairs.turn < arrival.turn || !position.is_on_its_way(arrival)
            {
                continue;
            }
            position.plot.arrived[number] = true;
            for &(id, at) in &arrival.figures {
                let enters = position[id].part.side() == Side::Mice && at.is_on_floor();
                position.place(id, at).entered = enters;
                position.set_condition(id, Condition::Ready);
                position.affairs.intruders += u16::from(enters);
            }
            self.announce(|| News::Arrived { arrival: number, figures: arrival.figures.clone() });
            self.watch_clara();
            self.watch_cannon();
        }
    }
}
