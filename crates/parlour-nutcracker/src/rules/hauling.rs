//! Figures that move as one: a crew with the cannon (N14, N20), bearers (N18) and Clara's escort (N22).

use parlour_core::{Sink, dice::Dice};

use super::{Foul, Referee};
use crate::{
    CannonMove, Cause, Condition, Event, Facing, FigureId, Figures, Finale, Gait, Liberty, Pace, Part, Position, Side,
    Square,
};

/// Figures that are able to move as one.
#[derive(Clone, Debug)]
pub(crate) struct Gang {
    /// Where they are.
    pub from: Square,
    /// Who would move, with whoever is dragged or carried first.
    pub figures: Figures,
    /// Whose troops they are.
    pub part: Part,
    /// The room that they need (N4).
    pub room: u16,
}

impl Position {
    /// Where a gang may go.
    pub(crate) fn gang_steps(&self, gang: &Gang) -> impl Iterator<Item = Square> + Clone + use<'_> {
        self.steps_with_room(gang.part.side(), gang.from, gang.room)
    }

    /// The first `count` of a part in a square that can still move, if there are so many.
    fn fresh_in(&self, part: Part, square: Square, count: usize) -> Option<Figures> {
        if usize::from(self.crowd(square).standing(part.side())) < count {
            return None;
        }
        let fresh = self.those(part, |figure| (figure.at == square) & figure.is_fresh());
        (fresh.len() >= count).then(|| fresh.take(count).collect())
    }

    /// Those who can haul the cannon for `side`.
    pub(crate) fn haulers(&self, side: Side) -> Result<Gang, Foul> {
        let from = self.check_cannon(side)?.at;
        let figures = match side {
            Side::Toys if from == Square::BOX && !self.affairs.box_open => Err(Foul::BoxShut),
            Side::Toys => self.fresh_in(Part::Soldiers, from, 3).ok_or(Foul::NoCrew),
            Side::Mice => {
                self.fresh_in(Part::Mice, from, 4).filter(|mice| !self.is_engaged(mice[0])).ok_or(Foul::NoHaulers)
            }
        };
        // Three Soldiers and the cannon, or four Mice.
        Ok(Gang { from, figures: figures?, part: side.troops(), room: 4 })
    }

    /// Clara and those of her escort who can drag her. The King goes too if he has not moved.
    pub(crate) fn draggers(&self) -> Result<Gang, Foul> {
        if self.affairs.clara != Liberty::Captive {
            return Err(Foul::NotCaptive);
        } else if self.affairs.just_captured {
            return Err(Foul::JustCaptured);
        }
        let from = self[FigureId::CLARA].at;
        let [king, mice] =
            [Part::King, Part::Mice].map(|part| self.those(part, |figure| figure.at == from && figure.is_fresh()));
        if mice.len() + 2 * king.len() < 4 {
            return Err(Foul::WeakEscort);
        }
        let room = mice.len() as u16;
        Ok(Gang {
            from,
            figures: [FigureId::CLARA].into_iter().chain(king).chain(mice).collect(),
            part: Part::Mice,
            room,
        })
    }

    /// A stunned Mouse and the two who can carry it.
    pub(crate) fn bearers(&self, mouse: FigureId) -> Result<Gang, Foul> {
        let figure = &self[mouse];
        if (figure.part, figure.condition) != (Part::Mice, Condition::Stunned) {
            return Err(Foul::NotStunned);
        } else if figure.pace == Pace::Moved {
            return Err(Foul::AlreadyMoved(Part::Mice));
        }
        let mut figures = self.fresh_in(Part::Mice, figure.at, 2).ok_or(Foul::NoBearers)?;
        figures.insert(0, mouse);
        Ok(Gang { from: figure.at, figures, part: Part::Mice, room: 2 })
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    fn move_gang(&mut self, gang: &Gang, to: Square, how: Gait) -> Result<(), Foul> {
        self.position.check_step(gang.part, gang.from, to, gang.room)?;
        self.pause();
        for &id in &gang.figures {
            // N11: being dragged is a forced move, which leaves Clara her own.
            if id == FigureId::CLARA {
                self.shift(id, to, how);
            } else {
                self.spend_move(id, to, how);
            }
        }
        Ok(())
    }

    pub(crate) fn haul(&mut self, side: Side, to: Square) -> Result<(), Foul> {
        let gang = self.position.haulers(side)?;
        self.move_gang(&gang, to, Gait::Haul)?;
        let from = gang.from;
        // Out of the box, it has come from the part of the box that is nearest.
        let toy_box = self.position.floor.layout().toy_box.iter().copied();
        let start = if from == Square::BOX { toy_box.min_by_key(|side| side.straight(to)) } else { Some(from) };
        if let Some(cannon) = &mut self.position.affairs.cannon {
            let way = start.filter(|_| to.is_on_floor()).map(|start| Facing::toward(start, to));
            (cannon.at, cannon.facing, cannon.used) = (to, way.unwrap_or(cannon.facing), true);
            self.narration.cannon = Some(CannonMove { from, to, facing: cannon.facing });
        }
        self.after_move(side, from, to);
        Ok(())
    }

    pub(crate) fn drag(&mut self, to: Square) -> Result<(), Foul> {
        let gang = self.position.draggers()?;
        self.move_gang(&gang, to, Gait::Drag)?;
        if to == Square::KITCHEN {
            self.end(Finale::CarriedOff, Some(Side::Mice));
            return Ok(());
        }
        if gang.figures.contains(&FigureId::KING) {
            self.scold_feasters();
        }
        self.after_move(Side::Mice, gang.from, to);
        Ok(())
    }

    pub(crate) fn carry(&mut self, mouse: FigureId, to: Square) -> Result<(), Foul> {
        let gang = self.position.bearers(mouse)?;
        self.move_gang(&gang, to, Gait::Carry)?;
        if to == Square::KITCHEN || self.position.floor.is_door(to) {
            self.make(mouse, Condition::Rallied, Cause::Revived);
        }
        self.after_move(Side::Mice, gang.from, to);
        Ok(())
    }
}
