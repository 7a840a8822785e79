//! Figures that move as one: a crew with the cannon (N14, N20), bearers (N18) and Clara's escort (N22).

use parlour_core::{Sink, dice::Dice};

use super::{Foul, Referee};
use crate::v2::{
    Cannon, CannonMove, Cause, Condition, Event, Facing, FigureId, Figures, Finale, Gait, Liberty, Pace, Part,
    Position, Side, Square,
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
    /// What they are doing.
    how: Gait,
}

impl Position {
    /// Where a gang may go.
    pub(crate) fn gang_steps(&self, gang: &Gang) -> impl Iterator<Item = Square> + Clone + use<'_> {
        let how = gang.how;
        self.steps_with_room(gang.part.side(), gang.from, gang.room).filter(move |&to| self.check_load(how, to).is_ok())
    }

    /// Checks that what a gang has with it may go into a place.
    #[inline]
    fn check_load(&self, how: Gait, to: Square) -> Result<(), Foul> {
        match how {
            _ if self.is_plain() => Ok(()),
            _ if !self.floor.is_common(to) => Err(Foul::TooNarrow),
            Gait::Haul if to.is_on_floor() && self.has_cannon(to) => Err(Foul::CannonThere),
            Gait::Drag if to == Square::KITCHEN && !self.script.ends_by(Finale::CarriedOff) => Err(Foul::NotThatWay),
            _ => Ok(()),
        }
    }

    fn check_gang_step(&self, gang: &Gang, to: Square) -> Result<(), Foul> {
        self.check_step(gang.part, gang.from, to, gang.room).and_then(|()| self.check_load(gang.how, to))
    }

    /// The first `count` of a part in a square that can still move, if there are so many.
    fn fresh_in(&self, part: Part, square: Square, count: usize) -> Option<Figures> {
        if usize::from(self.crowd(square).standing(part.side())) < count {
            return None;
        }
        let fresh = self.those(part, |figure| (figure.at == square) & figure.is_fresh());
        (fresh.len() >= count).then(|| fresh.take(count).collect())
    }

    /// Those who can haul a cannon for `side`: the first that can be hauled.
    pub(crate) fn haulers(&self, side: Side) -> Result<Gang, Foul> {
        self.first_cannon(side, None, |cannon| self.crew_of(cannon))
    }

    /// Those who can haul the cannon in a place.
    pub(crate) fn haulers_at(&self, side: Side, from: Square) -> Result<Gang, Foul> {
        self.first_cannon(side, Some(from), |cannon| self.crew_of(cannon))
    }

    fn crew_of(&self, Cannon { at: from, owner: side, .. }: Cannon) -> Result<Gang, Foul> {
        let figures = match side {
            Side::Toys if from == Square::BOX && !self.affairs.box_open => Err(Foul::BoxShut),
            Side::Toys => self.fresh_in(Part::Soldiers, from, 3).ok_or(Foul::NoCrew),
            Side::Mice => {
                self.fresh_in(Part::Mice, from, 4).filter(|mice| !self.is_engaged(mice[0])).ok_or(Foul::NoHaulers)
            }
        };
        // Three Soldiers and the cannon, or four Mice.
        Ok(Gang { from, figures: figures?, part: side.troops(), room: 4, how: Gait::Haul })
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
            how: Gait::Drag,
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
        Ok(Gang { from: figure.at, figures, part: Part::Mice, room: 2, how: Gait::Carry })
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    fn move_gang(&mut self, gang: &Gang, to: Square) -> Result<(), Foul> {
        self.position.check_gang_step(gang, to)?;
        let how = gang.how;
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

    /// Hauls the first cannon that can go to a place.
    pub(crate) fn haul(&mut self, side: Side, to: Square) -> Result<(), Foul> {
        let position = &*self.position;
        let able =
            |cannon| position.crew_of(cannon).and_then(|gang| position.check_gang_step(&gang, to).map(|()| gang));
        self.haul_by(&position.first_cannon(side, None, able)?, to)
    }

    pub(crate) fn haul_from(&mut self, side: Side, from: Square, to: Square) -> Result<(), Foul> {
        self.haul_by(&self.position.haulers_at(side, from)?, to)
    }

    fn haul_by(&mut self, gang: &Gang, to: Square) -> Result<(), Foul> {
        self.move_gang(gang, to)?;
        let (side, from) = (gang.part.side(), gang.from);
        // Out of the box, it has come from the part of the box that is nearest.
        let toy_box = self.position.floor.layout().toy_box.iter().copied();
        let start = if from == Square::BOX { toy_box.min_by_key(|side| side.straight(to)) } else { Some(from) };
        if let Some(cannon) = self.position.cannons_mut().find(|cannon| cannon.at == from) {
            let way = start.filter(|_| to.is_on_floor()).map(|start| Facing::toward(start, to));
            (cannon.at, cannon.facing, cannon.used) = (to, way.unwrap_or(cannon.facing), true);
            self.narration.cannon = Some(CannonMove { from, to, facing: cannon.facing });
        }
        self.after_move(side, from, to);
        Ok(())
    }

    pub(crate) fn drag(&mut self, to: Square) -> Result<(), Foul> {
        let gang = self.position.draggers()?;
        self.move_gang(&gang, to)?;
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
        self.move_gang(&gang, to)?;
        if to == Square::KITCHEN || self.position.floor.is_door(to) {
            self.make(mouse, Condition::Rallied, Cause::Revived);
        }
        self.after_move(Side::Mice, gang.from, to);
        Ok(())
    }
}
