//! What a figure notices when it chooses: the state of the battle, and each square that it might go to.
//! Every number is about 0 to 2, on any board.

use smallvec::SmallVec;

use crate::v2::{
    Combat, Condition, FigureId, Liberty, Part, Position, Sequence, Side, Square,
    players::{
        quick::turns_left,
        threats::{is_covered, is_seizable, king_reaches, mice_at_hand, prince_reaches, steps_between},
    },
};

/// How many numbers describe the state of the battle.
pub(crate) const OUTLOOK: usize = 28;
/// How many describe a square, or a shot.
pub(crate) const SIGHT: usize = 40;

#[inline(always)]
pub(crate) fn flag(is: bool) -> f32 {
    f32::from(u8::from(is))
}

/// A count as 0 to 2, which it reaches at `most`.
#[inline(always)]
pub(crate) fn up_to(count: impl Into<u32>, most: u32) -> f32 {
    count.into().min(most) as f32 * (2.0 / most as f32)
}

/// The Toys' cannon's square, if it is in the room and has cheese left.
#[inline]
pub(crate) fn live_cannon(position: &Position) -> Option<Square> {
    let cannon = position.affairs().cannon.filter(|cannon| cannon.owner == Side::Toys && cannon.at.is_on_floor());
    cannon.map(|cannon| cannon.at).filter(|_| position.cheeses_left() != Some(0))
}

/// The state of the battle.
pub(crate) fn outlook(position: &Position) -> [f32; OUTLOOK] {
    let (affairs, settings) = (position.affairs(), position.settings());
    let [clara, prince, king] = [FigureId::CLARA, FigureId::PRINCE, FigureId::KING].map(|id| position[id]);
    let (left, near, cannon) = (turns_left(position), position.neighbours(clara.at), live_cannon(position));
    let cheeses = affairs.cannon.map_or(0, |_| position.cheeses_left().unwrap_or(u32::MAX));
    let share = |condition, part| {
        3.0 * position.troops_who_are(condition).len() as f32 / position.ids(part).count().max(1) as f32
    };
    let waiting = |place, side: Side| {
        2.0 * f32::from(position.crowd(place).standing(side)) / position.ids(side.troops()).count().max(1) as f32
    };
    [
        1.0,
        flag(affairs.clara == Liberty::Captive),
        flag(affairs.clara != Liberty::Captive && is_seizable(position)),
        up_to(left, 30) - 1.0,
        2.0 - up_to(left, 10),
        2.0 - up_to(left, 3),
        up_to(position.floor().homeward(Side::Mice).steps(clara.at), 8) - 1.0,
        up_to(position.fighters(Side::Toys, clara.at), 5),
        up_to(near.standing(Side::Toys), 16),
        up_to(near.ready_mice(), 12),
        flag(prince.condition == Condition::Stunned),
        flag(matches!(prince.condition, Condition::Gone | Condition::Fallen)),
        flag(!king.at.is_on_floor()),
        flag(king.condition != Condition::Ready),
        flag(position.is_duel_due()),
        flag(cannon.is_some_and(|at| position.crowd(at).standing(Side::Toys) >= 3)),
        up_to(cheeses, 16) - 1.0,
        flag(cheeses == 0),
        up_to(settings.cannon_range, 5) - 0.8,
        share(Condition::Fallen, Part::Soldiers),
        share(Condition::Stunned, Part::Mice),
        share(Condition::Fleeing, Part::Mice) + share(Condition::Gone, Part::Mice),
        waiting(Square::BOX, Side::Toys),
        waiting(Square::KITCHEN, Side::Mice),
        flag(settings.combat == Combat::CutParryThrust),
        flag(settings.sequence == Sequence::Phased),
        flag(matches!(settings.sequence, Sequence::Cards | Sequence::Diced)),
        flag(affairs.to_come.is_empty()),
    ]
}

/// The squares that hold a side's standing troops, with how many each holds.
pub(crate) type Groups = SmallVec<[(Square, u16); 24]>;

pub(crate) fn groups(position: &Position, side: Side) -> Groups {
    let count = |square| (square, position.crowd(square).standing(side));
    position.floor().layout().squares().map(count).filter(|&(_, count)| count > 0).collect()
}

/// How many of `groups` are within two of a square, and how far off the nearest is.
#[inline]
pub(crate) fn within_two(groups: &Groups, square: Square) -> (u16, u32) {
    groups.iter().fold((0, u32::MAX), |(near, nearest), &(at, count)| {
        let distance = at.distance(square);
        (near + count * u16::from(distance <= 2), nearest.min(distance))
    })
}

/// What one side knows of the room as its step begins.
pub(super) struct Survey {
    pub side: Side,
    pub friends: Groups,
    pub foes: Groups,
    /// Where its troops lie that a principal could raise, one entry for each.
    down: SmallVec<[Square; 24]>,
    lane: Option<Square>,
    cannon: Option<Square>,
}

impl Survey {
    pub(super) fn of(position: &Position, side: Side) -> Self {
        let lying = position.troops_who_are(if side == Side::Toys { Condition::Fallen } else { Condition::Stunned });
        Self {
            side,
            friends: groups(position, side),
            foes: groups(position, side.other()),
            down: lying.filter(|&id| !position[id].just_down).map(|id| position[id].at).collect(),
            lane: position.lane(),
            cannon: live_cannon(position),
        }
    }

    /// A place, as a figure of `part` sees it.
    #[inline]
    pub(super) fn sight(&self, position: &Position, part: Part, square: Square) -> [f32; SIGHT] {
        if !square.is_on_floor() {
            return std::array::from_fn(|nth| flag(nth == 0));
        }
        let (side, foe, floor) = (self.side, self.side.other(), position.floor());
        let (here, touching, near) = (position.crowd(square), position.contacts(square), position.neighbours(square));
        let (clara, prince) = (position[FigureId::CLARA].at, position[FigureId::PRINCE]);
        let (standing_prince, king) = (position.leader(Side::Toys), position.leader(Side::Mice));
        let ((friends, _), (foes, nearest_foe)) = (within_two(&self.friends, square), within_two(&self.foes, square));
        let (down_here, down_near) = self.down.iter().fold((0_u16, 0_u16), |(here, near), &at| {
            (here + u16::from(at == square), near + u16::from(at.distance(square) <= 2))
        });
        let closeness = |to: Option<Square>| to.map_or(0.0, |to| 2.0 - up_to(steps_between(position, to, square), 6));
        let touches = |other: Option<Square>| flag(other.is_some_and(|other| other.touches(square)));
        let from_clara = floor.route(clara).steps(square);
        let peril = match part {
            Part::King => prince_reaches(position, square),
            Part::Clara => is_covered(position, square),
            _ => is_covered(position, square) && square == clara,
        };
        [
            0.0,
            up_to(here.standing(side), 4),
            up_to(here.standing(foe), 4),
            flag(here.standing(foe) > 0),
            up_to(touching.standing(side), 12),
            up_to(touching.standing(foe), 8),
            flag(touching.standing(foe) > 0),
            up_to(touching.standing(foe), 3),
            up_to(near.standing(Side::Toys), 14),
            up_to(mice_at_hand(position, square), 12),
            up_to(near.standing(Side::Mice) - near.ready_mice(), 8),
            up_to(here.standing(Side::Mice) - here.ready_mice(), 4),
            up_to(friends, 20),
            up_to(foes, 20),
            2.0 - up_to(nearest_foe, 5),
            up_to(down_here, 4),
            flag(down_here > 0),
            up_to(down_near, 8),
            up_to(here.down(), 4),
            flag(square == clara),
            touches(Some(clara)),
            flag(from_clara <= 1),
            2.0 - up_to(from_clara, 6),
            flag(self.cannon == Some(square)),
            touches(self.cannon),
            flag(self.cannon.is_some_and(|at| at.distance(square) <= position.settings().cannon_range + 1)),
            closeness(self.cannon),
            up_to(floor.homeward(Side::Mice).steps(square), 8) - 1.0,
            flag(floor.is_door(square)),
            touches(standing_prince),
            flag(standing_prince == Some(square)),
            closeness(standing_prince),
            flag(prince.condition == Condition::Stunned && prince.at.touches(square)),
            touches(king),
            flag(king_reaches(position, square)),
            closeness(king),
            flag(peril),
            up_to(floor.ways(square, side).len() as u32, 8) - 1.5,
            flag(self.lane == Some(square)),
            touches(self.lane),
        ]
    }
}
