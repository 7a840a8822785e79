//! N20 to N23: taking the cannon, taking Clara, and her escape.

use parlour_core::{Sink, dice::Dice};

use super::Referee;
use crate::{Condition, Detail, Event, FigureId, Gait, Liberty, Part, Position, Side, Square};

impl Position {
    /// Whether a figure is one of Clara's captors: a Mouse fighter or the standing King in her square (N21).
    #[inline]
    pub fn is_escort(&self, id: FigureId) -> bool {
        let figure = &self[id];
        self.affairs.clara == Liberty::Captive
            && figure.at == self[FigureId::CLARA].at
            && figure.part.side() == Side::Mice
            && figure.condition.is_standing()
    }

    /// The strength of `mice` in Clara's square, with two more if the King stands there.
    fn strength_at_clara(&self, mice: u16) -> u16 {
        mice + 2 * u16::from(self.leader(Side::Mice) == Some(self[FigureId::CLARA].at))
    }

    /// Whether a move to `to` is open to Clara, who may have to get nearer to the Prince (N23).
    #[inline]
    pub(super) fn may_run_to(&self, to: Square) -> bool {
        self.affairs.clara != Liberty::Running || {
            let route = self.floor.route(self[FigureId::PRINCE].at);
            route.steps(to) < route.steps(self[FigureId::CLARA].at)
        }
    }

    /// N23: Clara stops running once she is beside the Prince, or he is dead. Nothing else can stop her getting nearer.
    pub(super) fn review_running(&mut self) {
        let (clara, prince) = (self[FigureId::CLARA], self[FigureId::PRINCE]);
        if self.affairs.clara == Liberty::Running
            && (prince.condition == Condition::Gone || clara.at.distance(prince.at) <= 1)
        {
            self.affairs.clara = Liberty::Free;
        }
    }

    /// Where Clara runs to: as near as she can get to the Prince or, if he is dead, the tree.
    fn refuge(&self) -> Option<Square> {
        let (from, prince) = (self[FigureId::CLARA].at, self[FigureId::PRINCE]);
        let route = if prince.condition == Condition::Gone {
            self.floor.homeward(Side::Toys)
        } else {
            self.floor.route(prince.at)
        };
        route.nearest(self.strides(Side::Toys, from)).filter(|&to| route.steps(to) < route.steps(from))
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    /// Frees Clara or captures her, as her square now stands (N21, N23).
    pub(super) fn watch_clara(&mut self) {
        if self.position.affairs.clara == Liberty::Captive { self.watch_escort() } else { self.seize_clara() }
    }

    fn seize_clara(&mut self) {
        let square = self.position[FigureId::CLARA].at;
        let strength = self.position.strength_at_clara(self.position.crowd(square).ready_mice());
        if strength >= 4 && self.position.fighters(Side::Toys, square) == 0 {
            (self.position.affairs.clara, self.position.affairs.just_captured) = (Liberty::Captive, true);
            self.tell(|| Detail::Captured { square });
        }
    }

    /// N23: a captive Clara escapes from an escort that is beaten or too weak.
    pub(super) fn watch_escort(&mut self) {
        let position = &*self.position;
        let strength = position.strength_at_clara(position.fighters(Side::Mice, position[FigureId::CLARA].at));
        if position.affairs.clara != Liberty::Captive || (strength >= 3 && position.affairs.fray.escort_losses < 2) {
            return;
        }
        self.position.affairs.clara = Liberty::Running;
        self.tell(|| Detail::Escaped);
        if let Some(to) = self.position.refuge() {
            self.shift(FigureId::CLARA, to, Gait::Run);
        }
        self.position.review_running();
        self.seize_clara();
    }

    /// N23: a running Clara whom nobody has moved runs by herself.
    pub(super) fn keep_running(&mut self) {
        if self.position.affairs.clara == Liberty::Running
            && self.position[FigureId::CLARA].is_fresh()
            && let Some(to) = self.position.refuge()
        {
            self.spend_move(FigureId::CLARA, to, Gait::Run);
            self.position.review_running();
        }
    }

    /// N20: the cannon is the Toys' again once a standing Soldier is with it and no Mouse fighter.
    #[inline]
    pub(super) fn watch_cannon(&mut self) {
        if let Some(cannon) = self.position.affairs.cannon
            && cannon.owner == Side::Mice
            && self.position.crowd(cannon.at).standing(Side::Toys) > 0
            && self.position.crowd(cannon.at).standing(Side::Mice) == 0
        {
            self.hand_over_cannon(Side::Toys);
        }
    }

    /// N20: four ready, unengaged Mice take the cannon at their second turn's end with it.
    pub(super) fn besiege_cannon(&mut self) {
        let Some(cannon) = self.position.affairs.cannon.filter(|cannon| cannon.owner == Side::Toys) else { return };
        let position = &*self.position;
        let held = position.crowd(cannon.at).ready_mice() >= 4
            && position.each(Part::Mice).any(|(id, mouse)| mouse.at == cannon.at && !position.is_engaged(id));
        if held && cannon.besieged {
            self.hand_over_cannon(Side::Mice);
        } else if let Some(cannon) = &mut self.position.affairs.cannon {
            cannon.besieged = held;
        }
    }

    fn hand_over_cannon(&mut self, by: Side) {
        if let Some(cannon) = &mut self.position.affairs.cannon {
            (cannon.owner, cannon.besieged) = (by, false);
        }
        self.tell(|| Detail::CannonTaken { by });
    }
}
