//! A drill is one order for a whole army: where to go, and in what spirit. It stands for a go's worth of single moves.

use parlour_core::{Sink, Sorting};
use smallvec::SmallVec;

use super::{
    Hand,
    crews::{Crews, man_the_cannon},
    errands::{self, Errands, has_usual_aims, is_clara_at_stake, quarry},
};
use crate::v2::{Condition, Event, FigureId, Liberty, Nearness, Part, Position, Side, Square};

/// Where a drill sends its troops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Wherever this figure is.
    Figure(FigureId),
    /// The enemy troop that is nearest to Clara.
    Front,
    /// For each troop, the enemy troop that is nearest to it.
    Nearest,
    /// The cannon.
    Cannon,
    /// The door.
    Door,
    /// For each troop, where it stands.
    Here,
    /// This square.
    Square(Square),
    /// For each troop, where one of the scenario's goals wants it: this one, or else the most pressing.
    Errand(Option<usize>),
}

/// What a drill does with the cannon, a captive Clara or the stunned, before the other troops move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chore {
    /// The crew brings the cannon within range and stays with it.
    Usual,
    /// The crew hauls the cannon, or the escort drags Clara, to this square.
    To(Square),
    /// The crew hauls the cannon toward this square, and stays with it there.
    Post(Square),
    /// The crew leaves the cannon and fights.
    Abandon,
    /// Mice carry their stunned friends, and a captured cannon, toward the door.
    Carry,
}

/// Each troop takes the step that scores best. A step nearer to the goal scores 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Drill {
    pub goal: Goal,
    /// Within this many steps of the goal, nearer is no better.
    pub ring: u32,
    /// The score for being in contact with the enemy.
    pub zeal: i32,
    /// The score, in contact, for each friend at hand more than there are enemies.
    pub prudence: i32,
    /// The score for each friend in the same square.
    pub huddle: i32,
    /// How many troops make straight for Clara instead, or for their errands if she is not at stake.
    pub guards: usize,
    pub chore: Chore,
}

impl Drill {
    /// Each troop makes for the most pressing of the scenario's goals, and picks its fights on the way.
    pub(crate) const ERRANDS: Self = Self { prudence: 1, ..Self::march(Goal::Errand(None)) };

    /// Each troop keeps by its friends, and out of any fight at bad odds.
    pub(crate) const LIE_LOW: Self = Self { zeal: -15, prudence: 6, huddle: 4, ..Self::march(Goal::Here) };

    /// Straight for `goal`, whatever is in the way.
    pub(crate) const fn march(goal: Goal) -> Self {
        Self { goal, ring: 0, zeal: 0, prudence: 0, huddle: 0, guards: 0, chore: Chore::Usual }
    }

    /// Moves the troops that `hand` holds.
    pub(crate) fn carry_out<S: Sink<Event>>(self, hand: &mut Hand<'_, '_, S>) {
        self.carry_out_but(hand, &[]);
    }

    /// The same, but for some troops, who first go to the squares that are given for them, or stay there.
    pub(crate) fn carry_out_but<S: Sink<Event>>(self, hand: &mut Hand<'_, '_, S>, exceptions: &[(FigureId, Square)]) {
        let side = hand.marching_side();
        hand.walk_all(side.troops(), exceptions);
        let mut crews = self.do_chore(hand, side);
        let position = hand.position();
        let clara = position[FigureId::CLARA].at;
        let cannon = position.affairs().cannon.map(|cannon| cannon.at);
        let (foes, errands) = (foe_squares(position, side), Errands::of(position, side));
        let front = position.floor().route(clara).nearest(foes.iter().copied());
        let mut lane = position.lane().filter(|_| side == Side::Mice);
        let mut guards = self.guards;
        let is_usual = has_usual_aims(position);
        let duty = if is_clara_at_stake(position) { Goal::Figure(FigureId::CLARA) } else { Goal::Errand(None) };
        let mut errands_of_all =
            position.ids(side.troops()).filter(|_| !is_usual).filter_map(|id| errands.best(position, id));
        let head = errands_of_all.next().map_or(clara, |(to, _)| to);

        for id in column(position, side, head) {
            let position = hand.position();
            let at = position[id].at;
            if crews.keep(at) || position.is_escort(id) || exceptions.contains(&(id, at)) {
                continue;
            }
            let drill = if guards > 0 { Self::march(duty) } else { self };
            guards = guards.saturating_sub(1);
            let nearest = || foes.iter().copied().min_by_key(|&foe| at.straight(foe));
            let goal = match drill.goal {
                Goal::Figure(figure) => Some(position[figure].at),
                Goal::Front => front,
                Goal::Square(square) => Some(square),
                Goal::Nearest => nearest().filter(|_| at.is_on_floor()),
                Goal::Cannon => cannon.filter(|cannon| cannon.is_on_floor()),
                Goal::Door => position.floor().route(clara).nearest(position.floor().layout().doors.iter().copied()),
                Goal::Here => Some(at).filter(|at| at.is_on_floor()),
                Goal::Errand(goal) => goal.and_then(|goal| position.errand(goal, id)),
            };
            let errand =
                || errands.best(position, id).map(|(to, _)| to).or_else(|| quarry(position, id, &foes)).unwrap_or(at);
            let goal = goal.unwrap_or_else(|| if is_usual { clara } else { errand() });
            let to = drill.best_step(position, id, goal, &foes, lane);
            if to != at && hand.walk(id, to) && to == clara && side == Side::Mice {
                lane = hand.position().lane();
            }
        }
    }

    /// Gives the Soldiers who should stay with the cannon.
    fn do_chore<S: Sink<Event>>(self, hand: &mut Hand<'_, '_, S>, side: Side) -> Crews {
        let (mut crews, cannon) = (Crews::default(), hand.position().haulers(Side::Toys).ok().map(|crew| crew.from));
        match (side, self.chore) {
            (Side::Toys, Chore::Abandon) => {}
            (Side::Toys, Chore::To(to)) if cannon.is_some_and(|from| hand.haul(from, to)) => {}
            (Side::Toys, Chore::Post(post)) => {
                let step = |from| hand.position().step_toward(side, from, post, 4, None);
                if let Some((from, to)) = cannon.map(|from| (from, step(from)))
                    && !to.is_some_and(|to| hand.haul(from, to))
                    && hand.position().cheeses_left() != Some(0)
                {
                    crews.add(from);
                }
            }
            (Side::Toys, _) => return man_the_cannon(hand),
            (Side::Mice, Chore::To(to)) if hand.drag(to) => {}
            (Side::Mice, chore) => {
                hand.lead_clara_off();
                if chore == Chore::Carry {
                    carry_home(hand);
                }
            }
        }
        crews
    }

    #[inline]
    fn best_step(
        self,
        position: &Position,
        id: FigureId,
        goal: Square,
        foes: &[Square],
        shun: Option<Square>,
    ) -> Square {
        let (side, at, is_plain) = (position[id].part.side(), position[id].at, position.is_plain());
        let route = position.floor().route_for(side, goal);
        let minds_foes = (self.zeal, self.prudence) != (0, 0);
        let score = |to: Square| {
            let steps = route.steps(to).min(999);
            if !to.is_on_floor() {
                return if to == goal && !is_plain { 20 } else { -10 * steps.max(self.ring + 1) as i32 - 8 };
            }
            let askew = if steps > self.ring { (to.straight(goal).saturating_sub(steps * steps)).min(6) } else { 0 };
            let friends = i32::from(position.crowd(to).standing(side)) - i32::from(to == at);
            let mut score = self.huddle * friends - (10 * steps.max(self.ring) + askew) as i32;
            if minds_foes && position.contacts(to).standing(side.other()) > 0 {
                let near = position.neighbours(to);
                let odds = i32::from(near.standing(side)) - i32::from(near.standing(side.other()));
                score += self.zeal + self.prudence * odds.clamp(-4, 4);
            }
            if is_plain { score } else { score + vantage(position, id, to, foes) }
        };
        let steps = position.destinations(id).into_iter().filter(|&to| Some(to) != shun);
        let better = |best: (i32, Square), to| Some((score(to), to)).filter(|step| step.0 > best.0).unwrap_or(best);
        steps.fold((score(at), at), better).1
    }

    /// The point of this drill, as a sentence for [`crate::v2::Names::say`].
    pub(crate) fn why(self, position: &Position, side: Side) -> &'static str {
        let captive = position.affairs().clara == Liberty::Captive;
        match (side, self.goal) {
            (Side::Mice, _) if captive => "Get {clara} to {kitchen}, and keep her rescuers off the escort.",
            (Side::Toys, _) if captive => "Beat two of the escort, and {clara} runs free.",
            _ if self.zeal < -5 => "Keep out of the fight until the odds are better.",
            (_, Goal::Errand(Some(goal))) => errands::why(position, side, goal),
            (_, Goal::Square(_) | Goal::Errand(None)) => "Make for the place that will decide the battle.",
            (_, Goal::Here) => "Hold this ground, and let the enemy come.",
            (Side::Mice, Goal::Figure(FigureId::CLARA)) if self.ring > 0 => {
                "Spread out round {clara}, so that she has nowhere to run."
            }
            (Side::Mice, Goal::Figure(FigureId::CLARA)) => "Go straight for {clara}.",
            (Side::Toys, Goal::Figure(FigureId::CLARA)) => "Close ranks round {clara}.",
            (Side::Mice, Goal::Figure(FigureId::PRINCE)) => "With {prince} down, {king} has nothing to fear.",
            (Side::Toys, Goal::Figure(FigureId::PRINCE)) => "Stay by {prince}, who may need rescuing.",
            (Side::Mice, Goal::Figure(_)) => "Gather round {king}.",
            (Side::Toys, Goal::Figure(_)) => "Press toward {king}, and leave him no room.",
            (Side::Mice, Goal::Cannon) => "One {mouse} in its square silences the cannon.",
            (Side::Toys, Goal::Cannon) => "Keep the cannon manned and guarded.",
            (Side::Mice, Goal::Door) => "Gather by the door before going on.",
            (Side::Toys, Goal::Door) => "The {mice} can only come in a few at a time, so meet them at the door.",
            (_, Goal::Front | Goal::Nearest) => "Fall on the nearest of the enemy: numbers win fights.",
        }
    }
}

/// What cover, and a clear shot from out of contact, add to a square's score.
fn vantage(position: &Position, id: FigureId, square: Square, foes: &[Square]) -> i32 {
    let is_unengaged = || position.contacts(square).standing(position[id].part.side().other()) == 0;
    let shoots =
        position.range(id) > 0 && is_unengaged() && foes.iter().any(|&foe| position.can_shoot(id, square, foe));
    let cover = i32::from(position.cover(square));
    let cover_counts = cover != 0 && foes.iter().any(|foe| foe.distance(square) <= 2);
    8 * i32::from(shoots) + 4 * cover * i32::from(cover_counts)
}

/// The troops of a side that can still move, the nearest to `goal` first.
pub(crate) fn column(position: &Position, side: Side, goal: Square) -> impl Iterator<Item = FigureId> + use<> {
    let route = position.floor().route(goal);
    let fresh = position.each(side.troops()).filter(|(_, troop)| troop.is_fresh());
    let mut column: SmallVec<[(Nearness, FigureId); 32]> =
        fresh.map(|(id, troop)| (route.nearness(troop.at), id)).collect();
    column.order();
    column.into_iter().map(|(_, id)| id)
}

/// The squares that hold standing troops of the enemy.
pub(crate) fn foe_squares(position: &Position, side: Side) -> SmallVec<[Square; 32]> {
    let standing = position.each(side.other().troops()).filter(|(_, foe)| foe.condition.is_standing());
    let mut squares: SmallVec<[Square; 32]> = standing.map(|(_, foe)| foe.at).filter(|at| at.is_on_floor()).collect();
    squares.order();
    squares.dedup();
    squares
}

fn carry_home<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>) {
    let homeward = |position: &Position, from: Square, room| {
        let step = position.step_toward(Side::Mice, from, Square::KITCHEN, room, position.lane());
        step.filter(|_| from != position[FigureId::CLARA].at)
    };
    if let Ok(gang) = hand.position().haulers(Side::Mice)
        && let Some(to) = homeward(hand.position(), gang.from, 4)
    {
        hand.haul(gang.from, to);
    }
    for mouse in hand.position().those(Part::Mice, |mouse| mouse.condition == Condition::Stunned) {
        let (position, at) = (hand.position(), hand.position()[mouse].at);
        if let Some(to) = homeward(position, at, 2).filter(|_| position.floor().homeward(Side::Mice).steps(at) <= 3) {
            hand.carry(mouse, to);
        }
    }
}
