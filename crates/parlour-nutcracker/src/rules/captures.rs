//! N20 to N23: taking the cannon, taking Clara, and her escape.

use parlour_core::{Sink, dice::Dice};

use super::Referee;
use crate::v2::{Cannon, Condition, Deed, Detail, Event, FigureId, Gait, Liberty, Part, Position, Side, Square};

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

    /// Whether those in Clara's square are enough to keep her (N23).
    pub(crate) fn is_escort_strong(&self) -> bool {
        self.strength_at_clara(self.fighters(Side::Mice, self[FigureId::CLARA].at)) >= 3
    }

    /// Whether a move to `to` is open to Clara, who may have to get nearer to the Prince (N23).
    #[inline]
    pub(super) fn may_run_to(&self, to: Square) -> bool {
        self.affairs.clara != Liberty::Running || {
            let route = self.floor.route_for(Side::Toys, self[FigureId::PRINCE].at);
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
            self.floor.route_for(Side::Toys, prince.at)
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
            self.position.credit(Side::Mice, Deed::CaptureClara);
            self.position.note_beaten(FigureId::CLARA);
            self.tell(|| Detail::Captured { square });
        }
    }

    /// N23: a captive Clara escapes from an escort that is beaten or too weak.
    pub(super) fn watch_escort(&mut self) {
        let position = &*self.position;
        if position.affairs.clara != Liberty::Captive
            || (position.is_escort_strong() && position.affairs.fray.escort_losses < 2)
        {
            return;
        }
        self.position.affairs.clara = Liberty::Running;
        self.position.credit(Side::Toys, Deed::FreeClara);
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

    /// N20: a cannon is the Toys' again once a standing Soldier is with it and no Mouse fighter.
    #[inline]
    pub(super) fn watch_cannon(&mut self) {
        if !self.position.is_plain() || self.position.affairs.cannon.is_some_and(|cannon| cannon.owner == Side::Mice) {
            self.retake_cannon();
        }
    }

    #[inline(never)]
    fn retake_cannon(&mut self) {
        let is_won = |position: &Position, cannon: Cannon| {
            let crowd = position.crowd(cannon.at);
            cannon.owner == Side::Mice && crowd.standing(Side::Toys) > 0 && crowd.standing(Side::Mice) == 0
        };
        loop {
            let won = self.position.cannons().position(|cannon| is_won(self.position, cannon));
            let Some(number) = won else { return };
            self.hand_over_cannon(number, Side::Toys);
        }
    }

    /// N20: four ready, unengaged Mice take a cannon at their second turn's end with it.
    pub(super) fn besiege_cannon(&mut self) {
        for number in 0..self.position.cannons().count() {
            let position = &*self.position;
            let Some(cannon) = position.cannons().nth(number).filter(|cannon| cannon.owner == Side::Toys) else {
                continue;
            };
            let held = position.crowd(cannon.at).ready_mice() >= 4
                && position.each(Part::Mice).any(|(id, mouse)| mouse.at == cannon.at && !position.is_engaged(id));
            if held && cannon.besieged {
                self.hand_over_cannon(number, Side::Mice);
            } else if let Some(cannon) = self.position.cannons_mut().nth(number) {
                cannon.besieged = held;
            }
        }
    }

    fn hand_over_cannon(&mut self, number: usize, by: Side) {
        if let Some(cannon) = self.position.cannons_mut().nth(number) {
            (cannon.owner, cannon.besieged) = (by, false);
        }
        self.position.credit(by, Deed::TakeCannon);
        self.tell(|| Detail::CannonTaken { by });
    }
}
