//! N12: finding a way, round the scenery and round one's own side.

use crate::v2::{FigureId, Nearness, Pace, Position, Region, Side, Square};

/// The squares in which a side's marching troops will find no room, because those who fill them are not moving on.
pub(super) struct Jam {
    side: Side,
    /// By cell, how many more may stay there before it is full.
    room: Vec<u16>,
    /// The squares that the side may enter, less those.
    passable: Region,
    is_empty: bool,
}

/// Every way to a troop's goal is full.
pub(super) struct NoWay;

impl Jam {
    /// The jam made by a side's cannon, and by its troops that have not moved and are not `marching`.
    pub(super) fn new(position: &Position, side: Side, marching: impl Fn(FigureId) -> bool) -> Self {
        let room = vec![position.settings.square_capacity; position.floor.cells()];
        let mut jam = Self { side, room, passable: position.floor.open_to(side).clone(), is_empty: true };
        position.cannons().filter(|_| side == Side::Toys).for_each(|cannon| jam.fill(cannon.at));
        position.ids(side.troops()).filter(|&id| !marching(id)).for_each(|id| jam.settle(position, id));
        jam
    }

    /// Counts a troop, if it is staying where it was.
    pub(super) fn settle(&mut self, position: &Position, id: FigureId) {
        if position[id].condition.is_standing() && position[id].pace != Pace::Moved {
            self.fill(position[id].at);
        }
    }

    fn fill(&mut self, square: Square) {
        let room = &mut self.room[square.cell()];
        *room = room.saturating_sub(1);
        if *room == 0 && square.is_on_floor() {
            self.passable.remove(square);
            self.is_empty = false;
        }
    }

    /// The move that takes a troop on toward the nearest that it can get to `goal`, if it can make one now.
    pub(super) fn way_round(
        &self,
        position: &Position,
        id: FigureId,
        goal: Square,
        shun: Option<Square>,
    ) -> Result<Option<Square>, NoWay> {
        let (from, floor) = (position[id].at, &position.floor);
        let (route, height) = (floor.route_for(self.side, goal), floor.layout().height);
        let direct = position.best_move(id, shun, |square| route.nearness(square));
        if self.is_empty {
            return Ok(direct);
        }

        let mut within_reach: Vec<Square> =
            floor.ways(from, self.side).iter().copied().filter(|&to| self.passable.contains(to)).collect();
        self.passable.clone().flood(&within_reach.clone(), height, |square, _| within_reach.push(square));
        let best = within_reach.iter().map(|&square| route.steps(square)).min().unwrap_or(u32::MAX);
        if best >= route.steps(from) {
            return if direct.is_none() && route.steps(from) > 1 { Err(NoWay) } else { Ok(direct) };
        } else if direct.is_some_and(|to| route.steps(to) <= best) {
            return Ok(direct);
        }

        within_reach.retain(|&square| route.steps(square) == best);
        let mut detour = vec![u32::MAX; floor.cells()];
        within_reach.iter().for_each(|square| detour[square.cell()] = 0);
        let mut passable = self.passable.clone();
        if from.is_on_floor() {
            passable.add(from);
        }
        passable.flood(&within_reach, height, |square, steps| detour[square.cell()] = steps);
        Ok(position.best_move(id, shun, |square| (detour[square.cell()], route.nearness(square))))
    }
}

impl Position {
    /// The move that brings a figure nearest to `goal`, if any brings it nearer.
    #[doc(hidden)]
    pub fn advance(&self, id: FigureId, goal: Square) -> Option<Square> {
        let route = self.floor.route_for(self[id].part.side(), goal);
        self.best_move::<Nearness>(id, None, |square| route.nearness(square))
    }

    /// The lowest of the destinations that cost least, if that is less than the cost of staying.
    fn best_move<C: Ord>(&self, id: FigureId, shun: Option<Square>, cost: impl Fn(Square) -> C) -> Option<Square> {
        let allowed = self.destinations(id).into_iter().filter(|&to| Some(to) != shun);
        allowed.min_by_key(|&to| (cost(to), to)).filter(|&to| cost(to) < cost(self[id].at))
    }

    /// The step that brings `troops` at `from` nearest to `goal`, if any brings them nearer. Several move as a gang.
    #[inline]
    pub(crate) fn step_toward(
        &self,
        side: Side,
        from: Square,
        goal: Square,
        troops: u16,
        shun: Option<Square>,
    ) -> Option<Square> {
        let route = if troops > 1 { self.floor.route(goal) } else { self.floor.route_for(side, goal) };
        let mut best = (route.nearness(from), None);
        for &to in self.floor.ways(from, side) {
            if route.nearness(to) < best.0 && self.room(side, to) >= troops && Some(to) != shun {
                best = (route.nearness(to), Some(to));
            }
        }
        best.1
    }
}
