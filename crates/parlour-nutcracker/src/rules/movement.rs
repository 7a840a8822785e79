//! N13: moving by choice. N27: retiring and fleeing.

use parlour_core::{Sink, dice::Dice};
use smallvec::SmallVec;

use super::{Foul, Referee};
use crate::v2::{
    Cause, Combat, Condition, Event, FigureId, FledMice, Gait, Going, Liberty, Order, Pace, Part, Position, Region,
    Side, Square,
};

/// A list of squares that needs no allocation for a two-square move.
pub(crate) type Squares = SmallVec<[Square; 32]>;

impl Position {
    /// Checks that a figure is on its feet and at liberty.
    #[inline]
    pub(crate) fn check_able(&self, id: FigureId) -> Result<(), Foul> {
        let figure = &self[id];
        if figure.condition != Condition::Ready {
            return Err(if !self.is_plain() && self.is_away(id) {
                Foul::NotHere(figure.part)
            } else {
                Foul::Unable(figure.part, figure.condition)
            });
        }
        if id == FigureId::CLARA && self.affairs.clara == Liberty::Captive { Err(Foul::Captive) } else { Ok(()) }
    }

    /// Checks that a figure has its move to make.
    #[inline]
    pub(crate) fn check_mover(&self, id: FigureId) -> Result<(), Foul> {
        self.check_able(id)?;
        let figure = &self[id];
        match figure.pace {
            Pace::Moved => Err(Foul::AlreadyMoved(figure.part)),
            Pace::Winded => Err(Foul::JustHelpedUp),
            Pace::Fresh if !self.affairs.box_open & (figure.at == Square::BOX) => Err(Foul::BoxShut),
            Pace::Fresh => Ok(()),
        }
    }

    /// Whether a figure has its move to make, and somewhere to go.
    #[inline(always)]
    pub(crate) fn can_move(&self, id: FigureId) -> bool {
        let figure = &self[id];
        let has_room = || self.steps_with_room(figure.part.side(), figure.at, 1).next().is_some();
        self.check_mover(id).is_ok()
            && if self.is_plain() { !figure.part.is_troops() || has_room() } else { !self.destinations(id).is_empty() }
    }

    /// The places one step from `from` that have room for `troops` more of a side.
    #[inline]
    pub(crate) fn steps_with_room(
        &self,
        side: Side,
        from: Square,
        troops: u16,
    ) -> impl Iterator<Item = Square> + Clone {
        self.floor.ways(from, side).iter().copied().filter(move |&to| self.room(side, to) >= troops)
    }

    /// Checks one step of `troops` figures that move as one.
    #[inline(always)]
    pub(super) fn check_step(&self, part: Part, from: Square, to: Square, troops: u16) -> Result<(), Foul> {
        if !self.floor.leads(from, to, part.side()) {
            return Err(self.why_unreachable(part, from, to));
        }
        if self.room(part.side(), to) < troops { Err(Foul::NoRoom(self.settings.square_capacity)) } else { Ok(()) }
    }

    #[cold]
    fn why_unreachable(&self, part: Part, from: Square, to: Square) -> Foul {
        let ways = |from| self.floor.ways(from, part.side());
        match to {
            _ if to == from => Foul::AlreadyThere,
            Square::BOX => Foul::NoWayBack,
            Square::KITCHEN if part.side() == Side::Toys => Foul::NotForToys,
            Square::KITCHEN if self.floor.layout().doors.is_empty() => Foul::NoDoor,
            _ if to.is_on_floor() && !self.floor.open_to(part.side()).contains(to) => self.why_closed(to),
            _ if !part.is_troops() && ways(from).iter().any(|&by| ways(by).contains(&to)) => Foul::Blocked,
            _ => Foul::TooFar(part),
        }
    }

    /// Why a side cannot enter a square of the floor.
    pub(super) fn why_closed(&self, square: Square) -> Foul {
        if self.floor.terrain(square).is_some() { Foul::Closed } else { Foul::Obstacle }
    }

    /// Whether a move of `side` ends on entering a square, because the enemy is there.
    #[inline]
    pub(crate) fn halts(&self, side: Side, square: Square) -> bool {
        let foes = side.other();
        square.is_on_floor() && (self.crowd(square).standing(foes) > 0 || self.leader(foes) == Some(square))
    }

    /// Every place, but its own, that a two-square move from `from` can end in.
    pub(crate) fn strides(&self, side: Side, from: Square) -> Squares {
        if !self.is_plain() {
            return self.reach(side, from, 2);
        }
        let (mut squares, mut listed) = (Squares::new(), Region::EMPTY);
        listed.add(from);
        let mut list = |to: Square| {
            if !listed.contains(to) {
                listed.add(to);
                squares.push(to);
            }
        };
        for &by in self.floor.ways(from, side) {
            list(by);
            if !self.halts(side, by) {
                self.floor.ways(by, side).iter().for_each(|&to| list(to));
            }
        }
        squares
    }

    /// Every place, but its own, that a move of so many squares can end in, whatever room is there (N37, N38).
    pub(crate) fn reach(&self, side: Side, from: Square, moves: u8) -> Squares {
        let ways = self.floor.ways(from, side);
        if moves == 1 && ways.iter().all(|&to| self.floor.going(to) != Going::Slippery) {
            return Squares::from_slice(ways);
        }
        let mut squares = Squares::new();
        // A square may be come to twice: by a move that has slid, and by one that has not.
        let mut seen = [Region::EMPTY, Region::EMPTY];
        seen.iter_mut().for_each(|seen| seen.add(from));
        let mut moving: SmallVec<[(Square, u8, bool); 64]> = smallvec::smallvec![(from, 0, false)];
        let mut next = 0;
        while let Some(&(at, steps, slid)) = moving.get(next) {
            next += 1;
            for &to in self.floor.ways(at, side) {
                let going = self.floor.going(to);
                let slid = slid || going == Going::Slippery;
                if seen[usize::from(slid)].contains(to) {
                    continue;
                }
                if !seen[usize::from(!slid)].contains(to) {
                    squares.push(to);
                }
                seen[usize::from(slid)].add(to);
                if steps + 1 < moves.saturating_add(slid.into()) && going != Going::Slow && !self.halts(side, to) {
                    moving.push((to, steps + 1, slid));
                }
            }
        }
        squares
    }

    /// Where a figure that has its move to make may go.
    pub(crate) fn destinations(&self, id: FigureId) -> Squares {
        let (part, from) = (self[id].part, self[id].at);
        if part.is_troops() && self.is_plain() {
            return self.steps_with_room(part.side(), from, 1).collect();
        } else if part.is_troops() {
            let mut squares = self.reach(part.side(), from, self.moves(id));
            squares.retain(|to| self.room(part.side(), *to) > 0);
            return squares;
        }
        let mut squares = self.strides(part.side(), from);
        if id == FigureId::CLARA {
            squares.retain(|to| self.may_run_to(*to));
        }
        squares
    }

    #[inline(always)]
    fn check_walk(&self, id: FigureId, to: Square) -> Result<(), Foul> {
        self.check_mover(id)?;
        let (part, from) = (self[id].part, self[id].at);
        if !self.is_plain() {
            self.check_reach(id, to)
        } else if part.is_troops() {
            self.check_step(part, from, to, 1)
        } else {
            self.check_stride(id, to)
        }
    }

    /// Checks any move at all. [`Self::check_step`] and [`Self::check_stride`] are quicker ways, for a plain battle.
    fn check_reach(&self, id: FigureId, to: Square) -> Result<(), Foul> {
        let (part, from, moves) = (self[id].part, self[id].at, self.moves(id));
        if !self.floor.leads(from, to, part.side()) && !self.reach(part.side(), from, moves).contains(&to) {
            return Err(match self.why_unreachable(part, from, to) {
                Foul::TooFar(_) | Foul::Blocked => Foul::BeyondReach(moves),
                foul => foul,
            });
        }
        match part {
            Part::Soldiers | Part::Mice if self.room(part.side(), to) == 0 => {
                Err(Foul::NoRoom(self.settings.square_capacity))
            }
            Part::Clara if !self.may_run_to(to) => Err(Foul::MustRun),
            _ => Ok(()),
        }
    }

    fn check_stride(&self, id: FigureId, to: Square) -> Result<(), Foul> {
        let (part, from) = (self[id].part, self[id].at);
        let leads_there = |&by: &Square| self.floor.leads(by, to, part.side()) && !self.halts(part.side(), by);
        let in_one = self.floor.leads(from, to, part.side());
        if to == from || !(in_one || self.floor.ways(from, part.side()).iter().any(leads_there)) {
            return Err(self.why_unreachable(part, from, to));
        }
        if id == FigureId::CLARA && !self.may_run_to(to) { Err(Foul::MustRun) } else { Ok(()) }
    }

    /// Where a defeated figure steps back to, if anywhere.
    fn retreat(&self, id: FigureId) -> Option<Square> {
        let (part, from) = (self[id].part, self[id].at);
        let home = self.floor.homeward(part.side());
        let allowed = |&to: &Square| home.steps(to) <= home.steps(from) && self.fighters(part.side().other(), to) == 0;
        home.nearest(self.steps_with_room(part.side(), from, part.is_troops().into()).filter(allowed))
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    /// Moves a figure by hand, which ends its standing order.
    #[inline(always)]
    pub(crate) fn walk(&mut self, id: FigureId, to: Square) -> Result<(), Foul> {
        self.position.check_walk(id, to)?;
        self.step(id, to);
        self.position.set_order(id, Order::Hold);
        Ok(())
    }

    /// Makes a move that has been checked.
    #[inline(always)]
    pub(super) fn step(&mut self, id: FigureId, to: Square) {
        let (part, from) = (self.position[id].part, self.position[id].at);
        self.spend_move(id, to, Gait::Walk);
        match part {
            Part::Clara | Part::Prince => self.position.review_running(),
            Part::King => self.scold_feasters(),
            Part::Soldiers | Part::Mice => {}
        }
        self.after_move(part.side(), from, to);
    }

    /// Uses a figure's move for this turn.
    #[inline(always)]
    pub(super) fn spend_move(&mut self, id: FigureId, to: Square, how: Gait) {
        self.shift(id, to, how).pace = Pace::Moved;
    }

    /// Sees whether a move has won or lost Clara, a cannon or a thing.
    #[inline(always)]
    pub(super) fn after_move(&mut self, side: Side, from: Square, to: Square) {
        let clara = self.position[FigureId::CLARA].at;
        if side == Side::Mice && (clara == from || clara == to) {
            self.watch_clara();
        }
        self.watch_cannon();
        if !self.position.is_plain() {
            self.watch_things();
        }
    }

    pub(super) fn retire(&mut self, id: FigureId) {
        if let Some(to) = self.position.retreat(id) {
            self.shift(id, to, Gait::Retire);
        }
    }

    /// Takes a fleeing figure up to `steps` toward the door, through anyone. With no door, it is gone (N41).
    pub(super) fn flee(&mut self, id: FigureId, steps: usize) {
        let floor = &self.position.floor;
        if floor.layout().doors.is_empty() {
            self.shift(id, Square::KITCHEN, Gait::Flee);
            return self.make(id, Condition::Gone, Cause::Home);
        }
        let home = floor.homeward(Side::Mice);
        let onward = |at: Square| home.nearest(floor.ways(at, Side::Mice).iter().copied()).filter(|_| at.is_on_floor());
        let to = (0..steps).fold(self.position[id].at, |at, _| onward(at).unwrap_or(at));
        self.shift(id, to, Gait::Flee);
        if to == Square::KITCHEN {
            let settings = &self.position.settings;
            let stays = id != FigureId::KING && settings.combat == Combat::Dice && settings.fled_mice == FledMice::Stay;
            self.make(id, if stays { Condition::Gone } else { Condition::Ready }, Cause::Home);
            self.position.mark(id).pace = Pace::Moved;
        }
    }

    /// The fleeing of one part take their move.
    #[inline]
    pub(super) fn keep_fleeing(&mut self, part: Part) {
        if part == Part::Mice {
            self.position.troops_who_are(Condition::Fleeing).for_each(|id| self.flee(id, 1));
        } else if self.position[FigureId::KING].condition == Condition::Fleeing {
            self.flee(FigureId::KING, 2);
        }
    }
}
