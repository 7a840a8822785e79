//! N12: standing orders. They only produce ordinary moves.

use parlour_core::{Sink, Sorting, dice::Dice};
use smallvec::SmallVec;

use super::{
    Foul, Referee,
    routing::{Jam, NoWay},
};
use crate::v2::{
    Condition, Detail, Event, FigureId, Figures, Finale, Gang, Goal, Liberty, Nearness, News, Order, Part, Position,
    Side, Square, Task,
};

impl Position {
    /// The place that an order leads to.
    pub(crate) fn goal(&self, order: Order) -> Option<Square> {
        match order {
            Order::Hold => None,
            Order::AtClara | Order::GuardClara => Some(self[FigureId::CLARA].at),
            Order::AtCannon => self.cannons().map(|cannon| cannon.at).min_by_key(|at| !at.is_on_floor()),
            Order::AtPrince => Some(self[FigureId::PRINCE].at),
            Order::AtKing => Some(self[FigureId::KING].at),
            Order::AtDoor => Some(Square::KITCHEN),
            Order::To(square) => Some(square),
        }
    }

    /// The place that a troop's order leads to: of several cannon, the nearest.
    fn goal_of(&self, id: FigureId) -> Option<Square> {
        let (order, route) = (self[id].order, || self.floor.route_for(self[id].part.side(), self[id].at));
        let cannon = self.cannons().map(|cannon| cannon.at).filter(|at| at.is_on_floor());
        (order == Order::AtCannon).then(|| route().nearest(cannon)).flatten().or_else(|| self.goal(order))
    }

    /// Whether a troop's leaving would break up an escort, a crew, or the Mice who hold the cannon.
    pub(crate) fn is_tied(&self, id: FigureId) -> bool {
        let (side, at) = (self[id].part.side(), self[id].at);
        let at_cannon = self.has_cannon(at) && at != Square::KITCHEN;
        match side {
            Side::Toys => at_cannon && self.crowd(at).standing(side) == 3,
            Side::Mice => self.is_escort(id) || (at_cannon && self.crowd(at).ready_mice() == 4),
        }
    }

    /// Where the Mice want a captive Clara: in the place of a goal to escort her (N42), or else in the Kitchen.
    fn claras_prison(&self) -> Option<Square> {
        let escorts_her = |goal: &&Goal| goal.task == Task::Escort && goal.who.contains(&FigureId::CLARA);
        let goal = self.open_goals(Side::Mice).map(|number| &self.script.goals[number]).find(escorts_her);
        match goal {
            Some(goal) => self.floor.route(self[FigureId::CLARA].at).nearest(goal.at.iter().copied()),
            None => self.script.ends_by(Finale::CarriedOff).then_some(Square::KITCHEN),
        }
    }

    /// The square that a captive Clara is best dragged to next, which other Mice keep out of.
    pub(crate) fn lane(&self) -> Option<Square> {
        if self.affairs.clara != Liberty::Captive {
            return None;
        }
        let from = self[FigureId::CLARA].at;
        let home = self.floor.route(self.claras_prison()?);
        let escort = self.crowd(from).ready_mice();
        let onward = self.floor.ways(from, Side::Mice).iter().copied().filter(|&to| home.steps(to) < home.steps(from));
        onward.min_by_key(|&to| {
            (self.room(Side::Mice, to) < escort, self.fighters(Side::Toys, to), home.nearness(to), to)
        })
    }

    /// Those who must leave an escort before it could fit into a place, even an empty one (N4).
    fn surplus<'g>(&self, escort: &'g Gang, to: Square) -> impl ExactSizeIterator<Item = FigureId> + use<'g> {
        let over = if to.is_on_floor() { escort.room.saturating_sub(self.settings.square_capacity) } else { 0 };
        escort.figures.iter().rev().take(over.into()).copied()
    }

    fn has_arrived(&self, id: FigureId) -> bool {
        let figure = &self[id];
        figure.order == Order::To(figure.at) || (figure.order == Order::AtDoor && self.floor.is_door(figure.at))
    }

    fn check_order(&self, side: Side, order: Order) -> Result<(), Foul> {
        match order {
            Order::AtCannon if self.cannons().all(|cannon| cannon.at == Square::KITCHEN) => Err(Foul::NoCannon),
            Order::AtClara | Order::GuardClara if self.is_away(FigureId::CLARA) => Err(Foul::NotHere(Part::Clara)),
            Order::AtPrince if self.is_away(FigureId::PRINCE) => Err(Foul::NotHere(Part::Prince)),
            Order::AtKing if self.is_away(FigureId::KING) => Err(Foul::NotHere(Part::King)),
            Order::AtDoor | Order::To(Square::KITCHEN) if self.floor.layout().doors.is_empty() => Err(Foul::NoDoor),
            Order::To(Square::BOX) => Err(Foul::NoWayBack),
            Order::To(Square::KITCHEN) if side == Side::Toys => Err(Foul::NotForToys),
            Order::To(square) if square.is_on_floor() && !self.floor.layout().holds(square) => {
                Err(Foul::NoSuchSquare(square))
            }
            Order::To(square) if square.is_on_floor() && !self.floor.open_to(side).contains(square) => {
                Err(self.why_closed(square))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn check_ordered(&self, side: Side, id: FigureId) -> Result<(), Foul> {
        match self[id] {
            figure if figure.part.side() != side => Err(Foul::NotYours(figure.part)),
            figure if !figure.part.is_troops() => Err(Foul::NotTroops),
            figure if !figure.condition.is_standing() => Err(Foul::Unable(figure.part, figure.condition)),
            figure if figure.at == Square::BOX && !self.affairs.box_open => Err(Foul::BoxShut),
            _ => Ok(()),
        }
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    /// Gives an order to those named, or to the whole army, and marches them.
    pub(super) fn give_order(&mut self, side: Side, order: Order, named: Option<&[FigureId]>) -> Result<(), Foul> {
        let position = &*self.position;
        position.check_order(side, order)?;
        let mut troops: Figures = match named {
            Some(named) => {
                named.iter().map(|&id| position.check_ordered(side, id).map(|()| id)).collect::<Result<_, _>>()?
            }
            None => position.ids(side.troops()).filter(|&id| position.check_ordered(side, id).is_ok()).collect(),
        };
        troops.order();
        troops.dedup();
        if troops.is_empty() {
            return Err(if named.is_none() && !position.affairs.box_open { Foul::BoxShut } else { Foul::NobodyNamed });
        }
        troops.iter().for_each(|&id| self.position.set_order(id, order));
        self.tell(|| Detail::Ordered { side, count: troops.len(), order });
        self.march(side, &troops, named.is_none());
        Ok(())
    }

    /// Those under orders who have not been moved by hand take their step.
    pub(super) fn follow_orders(&mut self, side: Side) {
        if !self.position.anyone_has_orders() {
            return;
        }
        self.drop_orders(side);
        let troops: Figures = self.position.those(side.troops(), |figure| figure.order != Order::Hold).collect();
        if !troops.is_empty() {
            self.march(side, &troops, true);
        }
    }

    /// An order ends when its troop is engaged, unless it escorts Clara, since contact does not stop a drag.
    #[inline]
    pub(super) fn drop_orders(&mut self, side: Side) {
        if !self.position.anyone_has_orders() {
            return;
        }
        for id in self.position.ids(side.troops()) {
            let position = &*self.position;
            if position[id].order != Order::Hold && position.is_engaged(id) && !position.is_escort(id) {
                self.position.set_order(id, Order::Hold);
            }
        }
    }

    /// Steps each troop toward its goal, the nearest first, so that a column flows.
    fn march(&mut self, side: Side, troops: &[FigureId], keep_gangs: bool) {
        if keep_gangs {
            self.march_gangs(side, troops);
        }
        let position = &*self.position;
        let place_in_column = |&id: &FigureId| {
            let goal = position.goal_of(id).filter(|_| !position.has_arrived(id))?;
            Some((position.floor.route_for(side, goal).nearness(position[id].at), id, goal))
        };
        let mut column: SmallVec<[(Nearness, FigureId, Square); 32]> =
            troops.iter().filter_map(place_in_column).collect();
        column.order();
        // Neither a gang nor those who cannot move will clear a way for the rest.
        let is_free =
            |position: &Position, id| position.check_mover(id).is_ok() && !(keep_gangs && position.is_tied(id));
        let marching: Figures = column.iter().map(|&(_, id, _)| id).filter(|&id| is_free(position, id)).collect();
        let mut jam = Jam::new(position, side, |id| marching.contains(&id));
        let mut stuck = Vec::new();
        for (_, id, goal) in column {
            let position = &*self.position;
            if position.affairs.ending.is_none() && is_free(position, id) {
                let shun = position.lane().filter(|_| side == Side::Mice && keep_gangs);
                match jam.way_round(position, id, goal, shun) {
                    Ok(Some(to)) => self.step(id, to),
                    Ok(None) => {}
                    Err(NoWay) => stuck.push(id),
                }
            }
            if marching.contains(&id) {
                jam.settle(self.position, id);
            }
        }
        if !stuck.is_empty() {
            self.announce(|| News::NoWay { figures: stuck });
        }
        for &id in troops {
            if self.position.has_arrived(id) {
                self.position.set_order(id, Order::Hold);
            }
        }
    }

    /// Under orders a crew hauls the cannon out of the box, and Mice take what they have captured toward the door.
    fn march_gangs(&mut self, side: Side, troops: &[FigureId]) {
        let order_of = |position: &Position, gang: &[FigureId]| {
            let order = position[*gang.last()?].order;
            let agrees = |id: &FigureId| {
                !position[*id].part.is_troops() || (troops.contains(id) && position[*id].order == order)
            };
            gang.iter().all(agrees).then_some(order)
        };
        if side == Side::Mice
            && let Ok(escort) = self.position.draggers()
            && let Some(Order::AtClara | Order::GuardClara | Order::AtDoor) = order_of(self.position, &escort.figures)
        {
            // No order splits an escort, so one that is too large stays where it is.
            let surplus =
                self.position.lane().map_or(Vec::new(), |lane| self.position.surplus(&escort, lane).collect());
            self.lead_clara_off(|id| troops.contains(&id) && !escort.figures.contains(&id));
            if !surplus.is_empty() {
                self.announce(|| News::Overfull { figures: surplus });
            }
        }
        for from in self.position.cannons().map(|cannon| cannon.at).collect::<Vec<_>>() {
            let position = &*self.position;
            let Some(crew) = position.haulers_at(side, from).ok().filter(|_| position.affairs.ending.is_none()) else {
                continue;
            };
            let goal = match (side, order_of(position, &crew.figures)) {
                (Side::Mice, Some(Order::AtCannon | Order::AtDoor)) if !position.is_escort(crew.figures[0]) => {
                    Some(Square::KITCHEN)
                }
                (Side::Toys, Some(Order::AtCannon)) if from == Square::BOX => Some(Square::KITCHEN),
                (Side::Toys, Some(order)) if from == Square::BOX => position.goal(order),
                _ => None,
            };
            let Some(route) = goal.map(|goal| position.floor.route(goal)) else { continue };
            let is_onward = |&to: &Square| from == Square::BOX || route.nearness(to) < route.nearness(from);
            if let Some(to) = route.nearest(position.gang_steps(&crew).filter(is_onward)) {
                // The step was chosen from those that the haul allows.
                let _ = self.haul_from(side, from, to);
            }
        }
    }

    /// Drags Clara toward the door if that can be done. First those who `obey` step aside: from an escort that is too
    /// large for any square (N4), and from its way.
    pub(crate) fn lead_clara_off(&mut self, obeys: impl Fn(FigureId) -> bool) -> bool {
        let (Ok(escort), Some(lane)) = (self.position.draggers(), self.position.lane()) else { return false };
        let surplus = self.position.surplus(&escort, lane);
        let fits = escort.room - surplus.len() as u16;
        let in_the_way = |figure: &crate::v2::Figure| figure.at == lane && figure.condition == Condition::Ready;
        for id in surplus.chain(self.position.those(Part::Mice, in_the_way)) {
            let (position, at) = (&*self.position, self.position[id].at);
            let must_go = at != lane || position.room(Side::Mice, lane) < fits;
            if must_go && obeys(id) && position.check_mover(id).is_ok() {
                let aside = position.steps_with_room(Side::Mice, at, 1).filter(|&to| to != escort.from && to != lane);
                if let Some(to) = position.floor.route(escort.from).nearest(aside) {
                    self.step(id, to);
                }
            }
        }
        self.drag(lane).is_ok()
    }
}
