//! How a battle is going: a position boiled down to numbers of about 0 to 2, on any board.

use super::senses::flag;
use crate::v2::{
    Combat, Condition, FigureId, Liberty, Part, Position, Sequence, Side, Square,
    players::{quick::turns_left, threats::prince_reaches},
};

/// How many numbers describe a position.
pub(crate) const FEATURES: usize = 53;

/// The troops of the usual battle. Counts over a whole army are scaled to it.
const USUAL_TROOPS: f32 = 45.0;

/// What one pass over an army finds.
#[derive(Default)]
struct Muster {
    standing: u16,
    indoors: u16,
    fleeing: u16,
    feasting: u16,
    /// The moves that those have yet to miss.
    meals: u16,
    down: u16,
    /// Of those who are down, how many lie within a move of someone who could raise them.
    near_help: u16,
    engaged: u16,
    /// The sum, over the standing, of how many steps short of five they are from Clara.
    pressure: u32,
    /// The same, from the door.
    at_door: u32,
}

fn muster(position: &Position, side: Side) -> Muster {
    let clara = position[FigureId::CLARA].at;
    let (to_clara, to_door) = (position.floor().route(clara), position.floor().homeward(Side::Mice));
    let helpers = [position.leader(side), (side == Side::Toys).then_some(clara)];
    let mut muster = Muster::default();
    for (_, troop) in position.each(side.troops()) {
        match troop.condition {
            Condition::Gone => {}
            Condition::Fleeing => muster.fleeing += 1,
            Condition::Fallen | Condition::Stunned => {
                muster.down += 1;
                muster.near_help += u16::from(helpers.iter().flatten().any(|helper| helper.distance(troop.at) <= 2));
            }
            _ if !troop.at.is_on_floor() => muster.indoors += 1,
            condition => {
                muster.standing += 1;
                muster.feasting += u16::from(condition == Condition::Feasting);
                muster.meals += if condition == Condition::Feasting { troop.feast.into() } else { 0 };
                muster.engaged += u16::from(position.contacts(troop.at).standing(side.other()) > 0);
                muster.pressure += 5_u32.saturating_sub(to_clara.steps(troop.at));
                muster.at_door += 5_u32.saturating_sub(to_door.steps(troop.at));
            }
        }
    }
    muster
}

/// Whether enough of the enemy are within one move of `square` to seize Clara there. Unlike the rules of thumb,
/// it counts nobody behind a door, and the weights were trained so.
fn is_covered(position: &Position, square: Square) -> bool {
    let king = position.leader(Side::Mice).is_some_and(|king| king.distance(square) <= 2);
    position.neighbours(square).ready_mice() + 2 * u16::from(king) >= 4
}

pub(crate) fn features(position: &Position) -> [f32; FEATURES] {
    let (affairs, settings) = (position.affairs(), position.settings());
    let up_to = |count: u32, most: u32| count.min(most) as f32 / most as f32;
    let few = |count: u16, most| 2.0 * up_to(count.into(), most);
    let scale = USUAL_TROOPS / (position.figures().len() as f32 - 3.0).max(1.0) / 10.0;
    let many = |count: u16| f32::from(count) * scale;

    let [clara, prince, king] = [FigureId::CLARA, FigureId::PRINCE, FigureId::KING].map(|id| position[id]);
    let [toys, mice] = [Side::Toys, Side::Mice].map(|side| muster(position, side));
    let captive = affairs.clara == Liberty::Captive;
    let left = turns_left(position);
    let from_door = 2.0 * up_to(position.floor().homeward(Side::Mice).steps(clara.at), 8);
    let (here, touching, near) = (position.crowd(clara.at), position.contacts(clara.at), position.neighbours(clara.at));
    let guards = position.fighters(Side::Toys, clara.at);
    let refuges = match captive {
        true => 0,
        false => {
            position.strides(Side::Toys, clara.at).into_iter().filter(|&to| !is_covered(position, to)).take(10).count()
        }
    };
    let leaders_apart = position.leader(Side::Toys).zip(position.leader(Side::Mice)).map_or(9, |(a, b)| a.distance(b));
    let cannon = affairs.cannon.filter(|cannon| cannon.owner == Side::Toys && cannon.at.is_on_floor());
    let manned = cannon.is_some_and(|cannon| position.crowd(cannon.at).standing(Side::Toys) >= 3);
    // 2 if the cannon can just reach a door square.
    let reach =
        |from: Square| (settings.cannon_range + 3).saturating_sub(position.floor().homeward(Side::Mice).steps(from));
    [
        flag(captive),
        2.0 * up_to(left, 40),
        up_to(left, 16),
        up_to(left, 8),
        up_to(left, 2),
        from_door,
        from_door * flag(captive),
        many(toys.standing),
        many(toys.indoors),
        many(toys.near_help),
        many(toys.engaged),
        toys.pressure as f32 * scale / 3.0,
        toys.at_door as f32 * scale / 3.0,
        many(mice.standing),
        many(mice.indoors),
        many(mice.fleeing),
        many(mice.feasting),
        many(mice.meals) / 2.0,
        many(mice.down),
        many(mice.near_help),
        many(mice.engaged),
        mice.pressure as f32 * scale / 3.0,
        mice.at_door as f32 * scale / 3.0,
        few(guards, 5),
        few(here.standing(Side::Mice), 4),
        few(touching.standing(Side::Mice), 12),
        few(near.standing(Side::Toys), 12),
        few(near.ready_mice(), 12),
        flag(!captive && guards == 0 && is_covered(position, clara.at)),
        2.0 * up_to(refuges as u32, 10),
        flag(prince.condition == Condition::Stunned),
        flag(matches!(prince.condition, Condition::Gone | Condition::Fallen)),
        up_to(prince.at.distance(clara.at), 5),
        flag(!king.at.is_on_floor()),
        flag(king.condition != Condition::Ready),
        up_to(king.at.distance(clara.at), 6),
        up_to(leaders_apart, 5),
        flag(position.is_duel_due()),
        flag(prince_reaches(position, king.at)),
        flag(position.is_escort(FigureId::KING)),
        flag(manned),
        flag(cannon.is_some_and(|cannon| position.crowd(cannon.at).standing(Side::Mice) > 0)),
        cannon.map_or(0.0, |cannon| up_to(position.contacts(cannon.at).standing(Side::Toys).into(), 10)),
        cannon.map_or(0.0, |cannon| 2.0 * up_to(reach(cannon.at), 3)),
        if affairs.cannon.is_some() { 2.0 * up_to(settings.cannon_range, 5) } else { 0.0 },
        cannon.map_or(0.0, |cannon| up_to(position.neighbours(cannon.at).standing(Side::Mice).into(), 4)),
        flag(settings.combat == Combat::CutParryThrust),
        flag(settings.sequence == Sequence::Cards),
        flag(settings.sequence == Sequence::Phased),
        flag(settings.sequence == Sequence::Diced),
        flag(!affairs.go.meets(Part::Mice.roles().union(Part::King.roles()))),
        flag(settings.duel == Combat::Dice),
        flag(settings.scatter.offsets().iter().filter(|&&offset| offset == [0, 0]).count() > 2),
    ]
}
