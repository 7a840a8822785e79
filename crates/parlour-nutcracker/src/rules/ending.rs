//! N34 to N36: the end of a turn, and of the battle.

use parlour_core::{Roles, Sink, dice::Dice};

use super::{Foul, Referee};
use crate::v2::{
    Cause, CombatState, Condition, Dawn, Detail, Ending, Event, FigureId, Finale, Liberty, Pace, Part, Position, Side,
};

/// How many turns past dawn a captive Clara may be fought over (N36).
pub(crate) const OVERTIME: u32 = 10;

impl Position {
    /// The ending, if any, that a turn's end brings (N35, N36).
    fn ending_at_turns_end(&self) -> Option<(Finale, Option<Side>)> {
        let limit = self.settings.turn_limit.turns();
        let past = |extra| limit.is_some_and(|limit| self.affairs.turn >= limit.saturating_add(extra));
        let is_out = |mouse: &crate::v2::Figure| !mouse.at.is_on_floor() || mouse.condition == Condition::Stunned;
        let driven_off = || {
            self.affairs.intruders >= self.script.alarm.max(1)
                && !self[FigureId::KING].at.is_on_floor()
                && self.each(Part::Mice).all(|(_, mouse)| is_out(mouse))
                && self.script.ends_by(Finale::DrivenOff)
                && !self.expects_more(Side::Mice)
        };
        if self.affairs.clara == Liberty::Captive {
            past(OVERTIME).then_some((Finale::Stalemate, None))
        } else if driven_off() {
            Some((Finale::DrivenOff, Some(Side::Toys)))
        } else {
            past(0).then_some((Finale::Dawn, (self.settings.dawn == Dawn::ToysWin).then_some(Side::Toys)))
        }
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    /// Settles the cannon and the endings, then readies everyone for the next turn.
    pub(super) fn end_turn(&mut self) {
        self.besiege_cannon();
        self.judge_turn();
        if self.position.affairs.ending.is_some() {
            return;
        }
        if let Some((finale, winner)) = self.position.ending_at_turns_end() {
            return self.end(finale, winner);
        }
        // N31: a stunned leader gets up at the end of the next turn.
        for id in [FigureId::PRINCE, FigureId::KING] {
            if self.position[id].condition == Condition::Stunned && !self.position[id].just_down {
                self.make(id, Condition::Ready, Cause::Time);
            }
        }
        self.position.troops_who_are(Condition::Rallied).for_each(|id| self.make(id, Condition::Ready, Cause::Time));
        self.position.figures.iter_mut().for_each(|figure| (figure.pace, figure.just_down) = (Pace::Fresh, false));
        self.position.affairs.just_captured = false;
        self.position.cannons_mut().for_each(|cannon| cannon.used = false);
    }

    pub(super) fn resign(&mut self, roles: Roles) -> Result<(), Foul> {
        let leads = |side: &Side| roles.contains(side.leader().role());
        let side = [Side::Toys, Side::Mice].into_iter().find(leads).ok_or(Foul::NotALeader)?;
        self.end(Finale::Resigned, Some(side.other()));
        Ok(())
    }

    pub(super) fn end(&mut self, finale: Finale, winner: Option<Side>) {
        let ending = Ending { finale, winner };
        let affairs = &mut self.position.affairs;
        (affairs.ending, affairs.waiting, affairs.fray) = (Some(ending), Roles::NONE, CombatState::default());
        self.seals.clear();
        self.award_stars();
        self.tell(|| Detail::Ended(ending));
    }
}
