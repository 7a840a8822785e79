//! N32 and N33: helping up, rousing and rallying.

use parlour_core::{
    Sink, Stop,
    dice::{Dice, Throw},
};

use super::{Foul, Referee, Said};
use crate::v2::{Cause, Condition, Detail, Event, FigureId, FigureSet, Figures, HelpUp, Pace, Part, Position, Side};

impl Position {
    /// Whether the Prince lies broken, and waits for Clara to mend him (N30).
    pub fn is_prince_broken(&self) -> bool {
        self[FigureId::PRINCE].condition == Condition::Fallen
    }

    fn check_helper(&self, by: FigureId) -> Result<(), Foul> {
        let part = self[by].part;
        if !matches!(part, Part::Clara | Part::Prince) {
            return Err(Foul::NotAHelper);
        }
        self.check_able(by)?;
        if self.affairs.helped.contains(part.role()) {
            return Err(Foul::AlreadyHelped(part));
        }
        if self.is_engaged(by) { Err(Foul::Engaged(part)) } else { Ok(()) }
    }

    fn check_helped(&self, by: FigureId, id: FigureId) -> Result<(), Foul> {
        let figure = &self[id];
        let is_down = matches!(
            (figure.part, figure.condition),
            (Part::Soldiers | Part::Prince, Condition::Fallen) | (Part::Prince, Condition::Stunned)
        );
        if !is_down || figure.at != self[by].at {
            return Err(Foul::NobodyToHelp);
        }
        if figure.just_down { Err(Foul::JustDown) } else { Ok(()) }
    }

    /// Those whom Clara or the Prince can help up now, the Prince first (N32).
    #[inline]
    pub(crate) fn helpable(&self, by: FigureId) -> impl Iterator<Item = FigureId> {
        let prince_is_down = matches!(self[FigureId::PRINCE].condition, Condition::Stunned | Condition::Fallen);
        let mut down = FigureSet::default();
        if (prince_is_down || self.crowd(self[by].at).down() > 0) && self.check_helper(by).is_ok() {
            down = self.troops_who_are(Condition::Fallen);
            down.set(FigureId::PRINCE, prince_is_down);
        }
        down.filter(move |&id| self.check_helped(by, id).is_ok())
    }

    /// The Mice, stunned or else fleeing, that share the standing King's square.
    #[inline]
    fn with_king(&self, condition: Condition) -> impl Iterator<Item = FigureId> {
        let square = self.leader(Side::Mice).filter(|&square| self.crowd(square).down() > 0);
        let mice = square.map(|_| self.troops_who_are(condition)).unwrap_or_default();
        mice.filter(move |&id| Some(self[id].at) == square)
    }

    /// The Mice that the King can rouse now (N33).
    pub(crate) fn rousable(&self) -> impl Iterator<Item = FigureId> {
        self.with_king(Condition::Stunned).filter(|&id| !self[id].just_down)
    }

    /// The Mice that the King might stop by rallying now (N33).
    pub(crate) fn ralliable(&self) -> impl Iterator<Item = FigureId> {
        self.with_king(Condition::Fleeing).filter(|_| !self.is_engaged(FigureId::KING))
    }

    /// Checks that the King can rally. Whichever he does, rouse or rally, ends his step.
    pub(crate) fn check_rally(&self) -> Result<(), Foul> {
        self.check_able(FigureId::KING)?;
        self.with_king(Condition::Fleeing).next().ok_or(Foul::NobodyToRally)?;
        if self.is_engaged(FigureId::KING) { Err(Foul::Engaged(Part::King)) } else { Ok(()) }
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    pub(super) fn help(&mut self, by: FigureId, figure: FigureId) -> Result<(), Foul> {
        self.position.check_helper(by)?;
        self.position.check_helped(by, figure)?;
        let everyone = self.position.settings.help_up == HelpUp::All;
        let helped: Figures = self.position.helpable(by).filter(|&id| everyone || id == figure).collect();
        for id in helped {
            self.make(id, Condition::Ready, if by == FigureId::CLARA { Cause::Clara } else { Cause::Prince });
            self.position.mark(id).pace = Pace::Winded;
        }
        self.watch_cannon();
        let affairs = &mut self.position.affairs;
        affairs.helped = affairs.helped.with(self.position.figures[by.index()].part.role());
        // The other helper may have lost the only one that there was to help.
        self.ask(self.position.choosers(self.position.affairs.waiting));
        Ok(())
    }

    pub(super) fn rouse(&mut self) -> Result<(), Foul> {
        self.position.check_able(FigureId::KING)?;
        let mice: Figures = self.position.rousable().collect();
        mice.first().ok_or(Foul::NobodyToRouse)?;
        mice.into_iter().for_each(|id| self.make(id, Condition::Rallied, Cause::Roused));
        self.dismiss(Part::King.roles());
        Ok(())
    }

    /// Throws for a rally that has been checked.
    pub(super) fn rally(&mut self) -> Result<(), Stop> {
        let purpose = Said(self.names, format_args!("how many fleeing {{mice}} stop"));
        let face = self.dice.one(Throw::open(Part::King.role(), format_args!("{purpose}")))?;
        let mice: Figures = self.position.ralliable().take(face.div_ceil(2).into()).collect();
        self.tell(|| Detail::Rally { face, stopped: mice.len() });
        mice.into_iter().for_each(|id| self.make(id, Condition::Rallied, Cause::Rallied));
        self.dismiss(Part::King.roles());
        Ok(())
    }
}
