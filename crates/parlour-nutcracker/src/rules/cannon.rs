//! N14 to N19: firing the cannon, and what the cheese does.

use parlour_core::{
    Sink, Sorting, Stop,
    dice::{Dice, Throw},
};

use super::{Foul, Referee, Said};
use crate::v2::{
    Action, Cannon, Cause, Condition, Deed, Detail, Event, Facing, Feast, FigureSet, Figures, Pace, Part, Position,
    Shot, Side, Square,
};

/// The order in which cheese hits Mice (N17).
const HIT_FIRST: [Condition; 4] = [Condition::Ready, Condition::Rallied, Condition::Feasting, Condition::Fleeing];

/// How many Mice a face of the second die stuns, if there are so many, in a square with this cover (N17, N38).
pub(crate) fn stuns(face: u8, cover: i8) -> usize {
    usize::from(face.saturating_sub(cover.max(0).unsigned_abs()) / 2)
}

impl Facing {
    /// How squarely this points from one square at another: 1 straight at it, and 0.5 at the edge of the arc.
    #[inline]
    fn alignment(self, from: Square, target: Square) -> Option<f32> {
        let ((east, north), (ahead_east, ahead_north)) = (from.to(target), self.vector());
        let along = east * ahead_east + north * ahead_north;
        let lengths = (east * east + north * north) * (ahead_east * ahead_east + ahead_north * ahead_north);
        (along > 0 && 2 * along * along >= lengths).then(|| (along * along) as f32 / lengths as f32)
    }

    /// Whether `target` lies within 45° of this facing (N15).
    #[inline]
    pub(crate) fn covers(self, from: Square, target: Square) -> bool {
        self.alignment(from, target).is_some()
    }
}

impl Cannon {
    /// The facings, within a quarter turn, that cover `target` (N14, N15).
    #[inline]
    pub(crate) fn facings(self, target: Square) -> impl Iterator<Item = Facing> + Clone {
        [0, -1, 1, -2, 2]
            .into_iter()
            .map(move |turn| self.facing.turned(turn))
            .filter(move |&way| way.covers(self.at, target))
    }

    /// Of those, the one that points most nearly at it.
    pub(crate) fn best_facing(self, target: Square) -> Option<Facing> {
        let better = |best: Facing, other: Facing| {
            if other.alignment(self.at, target) > best.alignment(self.at, target) { other } else { best }
        };
        self.facings(target).reduce(better)
    }
}

impl Position {
    /// What `check` makes of the first cannon that passes it, of those that `side` may still use this turn. If none
    /// does, the reason is that of the first to be tried.
    #[inline]
    pub(super) fn first_cannon<T>(
        &self,
        side: Side,
        from: Option<Square>,
        check: impl Fn(Cannon) -> Result<T, Foul>,
    ) -> Result<T, Foul> {
        let (mut unusable, mut unfit) = (Foul::NoCannon, None);
        for cannon in self.cannons() {
            if cannon.at == Square::KITCHEN || from.is_some_and(|from| from != cannon.at) {
                continue;
            } else if cannon.owner != side {
                unusable = Foul::NotYourCannon;
            } else if cannon.used {
                unusable = Foul::CannonUsed;
            } else {
                match check(cannon) {
                    Ok(passed) => return Ok(passed),
                    Err(foul) => unfit = unfit.or(Some(foul)),
                }
            }
        }
        Err(unfit.unwrap_or(unusable))
    }

    /// The first cannon that can be fired (N15).
    pub(crate) fn check_loaded(&self) -> Result<Cannon, Foul> {
        self.first_cannon(Side::Toys, None, |cannon| self.check_crew(cannon))
    }

    /// Each cannon that can be fired.
    #[inline]
    pub(crate) fn loaded_cannons(&self) -> impl Iterator<Item = Cannon> {
        let loaded_at = |from| self.first_cannon(Side::Toys, Some(from), |cannon| self.check_crew(cannon)).ok();
        self.cannons().filter_map(move |cannon| loaded_at(cannon.at))
    }

    fn check_crew(&self, cannon: Cannon) -> Result<Cannon, Foul> {
        let serves = |soldier: &crate::v2::Figure| {
            (soldier.at == cannon.at) & soldier.condition.is_standing() & (soldier.pace != Pace::Moved)
        };
        if cannon.at == Square::BOX {
            Err(Foul::CannonInBox)
        } else if self.cheeses_left() == Some(0) {
            Err(Foul::NoCheese)
        } else if self.crowd(cannon.at).standing(Side::Toys) < 3 || self.those(Part::Soldiers, serves).len() < 3 {
            Err(Foul::NoCrew)
        } else if self.fighters(Side::Mice, cannon.at) > 0 {
            Err(Foul::MouseAtCannon)
        } else {
            Ok(cannon)
        }
    }

    /// Whether a cannon at `from` can reach a square.
    #[inline]
    pub(crate) fn in_range(&self, from: Square, target: Square) -> bool {
        self.is_near_enough(from, target) && self.floor.is_clear(from, target)
    }

    #[inline]
    fn is_near_enough(&self, from: Square, target: Square) -> bool {
        target.is_on_floor() && (1..=self.settings.cannon_range).contains(&from.distance(target))
    }

    /// Checks a plain `fire`, and gives the facing that it is fired from.
    pub(crate) fn aim(&self, target: Square, facing: Option<Facing>) -> Result<Facing, Foul> {
        self.check_shot(&Action::Fire { target, facing }).map(|(_, facing)| facing)
    }

    /// Checks a shot, and gives the square and the facing that it is fired from.
    pub(crate) fn check_shot(&self, shot: &Action) -> Result<(Square, Facing), Foul> {
        let (from, target, facing) = match *shot {
            Action::Fire { target, facing } => (None, target, facing),
            Action::FireFrom { from, target, facing } => (Some(from), target, facing),
            _ => return Err(Foul::NoCannon),
        };
        self.first_cannon(Side::Toys, from, |cannon| {
            self.check_crew(cannon)?;
            if !self.is_near_enough(cannon.at, target) {
                return Err(Foul::OutOfRange(self.settings.cannon_range));
            } else if !self.floor.is_clear(cannon.at, target) {
                return Err(Foul::Screened);
            }
            let facing = match facing {
                Some(facing) => cannon.facings(target).find(|&allowed| allowed == facing),
                None => cannon.best_facing(target),
            };
            Ok((cannon.at, facing.ok_or(Foul::OutOfArc)?))
        })
    }

    /// Where the cheese lands on a face of the first die, unless it leaves the board (N16).
    #[inline]
    pub(crate) fn landing(&self, target: Square, facing: Facing, face: u8) -> Option<Square> {
        let [beyond, right] = self.settings.scatter.offsets()[usize::from(face - 1)].map(i32::from);
        let (ahead, aside) = (facing.vector(), facing.turned(2).vector());
        self.floor.layout().offset(target, beyond * ahead.0 + right * aside.0, beyond * ahead.1 + right * aside.1)
    }

    /// The Mice that cheese landing in a square may stun, in the order that it hits them (N17).
    pub(crate) fn in_danger(&self, square: Square) -> Figures {
        let mut mice: Figures =
            self.those(Part::Mice, |mouse| mouse.at == square && HIT_FIRST.contains(&mouse.condition)).collect();
        mice.order_by_key(|&id| HIT_FIRST.iter().position(|&condition| condition == self[id].condition));
        mice
    }

    /// The Mice in a square that would stop for cheese landing beside it (N19).
    #[inline]
    pub(crate) fn hungry(&self, square: Square) -> FigureSet {
        if self.crowd(square).standing(Side::Mice) == 0 {
            return FigureSet::default();
        }
        self.those(Part::Mice, |mouse| {
            (mouse.at == square) & matches!(mouse.condition, Condition::Ready | Condition::Rallied)
        })
    }
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    /// Fires a shot that has been checked.
    pub(super) fn fire(&mut self, from: Square, target: Square, facing: Facing) -> Result<(), Stop> {
        if let Some(cannon) = self.position.cannons_mut().find(|cannon| cannon.at == from) {
            (cannon.facing, cannon.used) = (facing, true);
        }
        self.position.plot.fired += u32::from(self.position.script.cheeses.is_some());
        self.position.credit(Side::Toys, Deed::Fire);
        let gunner = Part::Soldiers.role();
        let scatter = self.dice.one(Throw::open(gunner, format_args!("where the cheese lands")))?;
        let landing = self.position.landing(target, facing, scatter);

        let mut stunned = landing.map(|square| self.position.in_danger(square)).unwrap_or_default();
        let purpose = format_args!("{}", Said(self.names, format_args!("how many {{mice}} the cheese stuns")));
        let blow = if stunned.is_empty() { None } else { Some(self.dice.one(Throw::open(gunner, purpose))?) };
        stunned.truncate(blow.zip(landing).map_or(0, |(face, square)| stuns(face, self.position.cover(square))));

        let (mut feasts, mut meals) = (Vec::new(), [0; 8]);
        let around = || landing.into_iter().flat_map(Square::adjacent);
        for (square, turns) in around().zip(&mut meals) {
            let mice = self.position.hungry(square);
            if !mice.is_empty() {
                let purpose = format_args!("how long the feast on {square} lasts");
                let face = self.dice.one(Throw::open(Part::Mice.role(), purpose))?;
                *turns = usize::from(face).div_ceil(mice.len()) as u8;
                if S::LISTENS {
                    feasts.push(Feast { square, mice: mice.collect(), face, turns: *turns });
                }
            }
        }

        self.tell(|| {
            Detail::Shot(Shot { from, facing, target, scatter, landing, blow, stunned: stunned.to_vec(), feasts })
        });
        stunned.iter().for_each(|&id| self.make(id, Condition::Stunned, Cause::Cheese));
        for (square, turns) in around().zip(meals).filter(|&(_, turns)| turns > 0) {
            for id in self.position.hungry(square) {
                self.make(id, Condition::Feasting, Cause::Cheese);
                self.position.mark(id).feast = turns;
            }
        }
        self.watch_escort();
        if self.position.check_loaded().is_err() {
            self.dismiss(Part::Soldiers.roles());
        }
        Ok(())
    }

    /// N19: the Mice's movement is over, and those who feast have missed it.
    #[inline]
    pub(super) fn miss_a_move(&mut self) {
        for id in self.position.troops_who_are(Condition::Feasting) {
            let feast = &mut self.position.mark(id).feast;
            *feast = feast.saturating_sub(1);
        }
    }

    /// N19: a feast ends after the combat that follows its last missed move.
    #[inline]
    pub(super) fn end_feasts(&mut self) {
        for id in self.position.troops_who_are(Condition::Feasting) {
            if self.position[id].feast == 0 {
                self.make(id, Condition::Ready, Cause::Full);
            }
        }
    }

    /// N19: the King frees those who feast where he ends his move.
    #[inline]
    pub(super) fn scold_feasters(&mut self) {
        for id in self.position.troops_who_are(Condition::Feasting) {
            if self.position.leader(Side::Mice) == Some(self.position[id].at) {
                self.make(id, Condition::Rallied, Cause::Scolded);
            }
        }
    }
}
