//! Clara, the Prince and the King each go to the square that scores best.

use parlour_core::{PlayerRng, Sink};
use rand::RngExt;

use super::{Hand, turns_left};
use crate::v2::{
    Condition, Event, FigureId, Finale, Liberty, Part, Position, Prize, Side, Square, Task,
    players::{
        errands::Errands,
        threats::{is_covered, is_seizable, mice_at_hand, prince_reaches},
    },
};

/// How good a square is, and the chief reason.
pub(crate) type Verdict = (i32, &'static str);

pub(crate) fn move_principals<S: Sink<Event>>(hand: &mut Hand<'_, '_, S>, rng: &mut PlayerRng) {
    for id in [FigureId::PRINCE, FigureId::CLARA, FigureId::KING] {
        let (position, part) = (hand.position(), hand.position()[id].part);
        if hand.holds(part) {
            let errand = Errands::of(position, part.side()).best(position, id);
            go_to_best(hand, id, rng, |position, square| verdict(position, id, errand, square));
        }
    }
}

/// How good a square is for a principal, who may have an errand from [`Errands::best`].
#[inline]
pub(crate) fn verdict(
    position: &Position,
    id: FigureId,
    errand: Option<(Square, &'static str)>,
    square: Square,
) -> Verdict {
    let (score, why) = match id {
        FigureId::CLARA => for_clara(position, square, errand.is_some()),
        FigureId::PRINCE => for_prince(position, square),
        _ => for_king(position, square),
    };
    let Some((goal, purpose)) = errand else { return (score, why) };
    let route = position.floor().route_for(position[id].part.side(), goal);
    let [before, after] = [position[id].at, square].map(|square| route.steps(square).min(99) as i32);
    let arrival = if square.is_on_floor() { 10 } else { 200 } * i32::from(square == goal);
    (score - 20 * after + arrival, if after < before { purpose } else { why })
}

/// Why a principal might go to a square, whoever chose it.
pub(crate) fn reason(position: &Position, id: FigureId, square: Square) -> &'static str {
    verdict(position, id, Errands::of(position, position[id].part.side()).best(position, id), square).1
}

/// Moves a principal to the best square in reach, if that is not its own. A little noise settles near ties.
pub(crate) fn go_to_best<S: Sink<Event>>(
    hand: &mut Hand<'_, '_, S>,
    id: FigureId,
    rng: &mut PlayerRng,
    judge: impl Fn(&Position, Square) -> Verdict,
) {
    let position = hand.position();
    if position.check_mover(id).is_err() {
        return;
    }
    let from = position[id].at;
    let must_run = id == FigureId::CLARA && position.affairs().clara == Liberty::Running;
    let mut best = (if must_run { i32::MIN } else { judge(position, from).0 + 3 }, "", from);
    let mut noise: u64 = rng.random();
    for to in position.destinations(id) {
        let (score, why) = judge(position, to);
        noise = noise.rotate_left(2);
        let score = score + (noise & 3) as i32;
        if score > best.0 {
            best = (score, why, to);
        }
    }
    if best.2 != from && hand.walk(id, best.2) {
        hand.because(best.1);
    }
}

/// Whether a helper in `square` would find a fallen Soldier, and peace to raise him.
fn can_help(position: &Position, square: Square) -> bool {
    position.crowd(square).down() > 0
        && position.contacts(square).standing(Side::Mice) == 0
        && position
            .each(Part::Soldiers)
            .any(|(_, soldier)| soldier.at == square && soldier.condition == Condition::Fallen && !soldier.just_down)
}

/// Whether Clara wins the battle by getting to a square (N42).
fn is_winning_post(position: &Position, square: Square) -> bool {
    position.open_goals(Side::Toys).map(|goal| &position.script().goals[goal]).any(|goal| {
        (goal.task, goal.prize, goal.count) == (Task::Reach, Prize::Win, 1)
            && goal.who.contains(&FigureId::CLARA)
            && goal.at.contains(&square)
    })
}

fn for_clara(position: &Position, square: Square, has_errand: bool) -> Verdict {
    if has_errand && is_winning_post(position, square) {
        return (1000, "That wins the battle.");
    }
    let near = position.neighbours(square);
    let mice = i32::from(near.standing(Side::Mice));
    let guards = i32::from(position.fighters(Side::Toys, square));
    let friends = i32::from(near.standing(Side::Toys)).min(8);
    let from_door = position.floor().homeward(Side::Mice).steps(square).min(8) as i32;
    let exits = position.floor().ways(square, Side::Toys).len() as i32;

    let comfort = 4 * friends + 6 * guards + 3 * exits;
    // On an errand, her liking for company and for the far end of the room must not outweigh a step toward it.
    let mut score = match has_errand {
        true => comfort / 3 - 10 * mice.min(8),
        false => 10 * from_door + comfort - 14 * mice.min(8),
    };
    if is_covered(position, square) || (from_door == 1 && !has_errand) {
        score -= 400 / (1 + guards + friends / 3);
    }
    let prince = &position[FigureId::PRINCE];
    if prince.condition == Condition::Stunned && prince.at == square && mice == 0 {
        return (score + 60, "{clara} can help {prince} up.");
    }
    // A broken Prince never gets up by himself, so he is worth a journey, unless she has another to make.
    if prince.condition == Condition::Fallen && (!has_errand || prince.at == square) {
        let [before, after] =
            [position[FigureId::CLARA].at, square].map(|from| position.floor().route(prince.at).steps(from).min(99));
        score += 80 * i32::from(after == 0) - 20 * after as i32;
        if after < before || after == 0 {
            return (score, "Only {clara} can mend {prince}.");
        }
    }
    if can_help(position, square) {
        return (score + 35, "{clara} can help a fallen {soldier} up there.");
    }
    (
        score,
        if guards > 0 {
            "{clara} is safest among her guards."
        } else if friends >= 3 {
            "{clara} can stay close to the {soldiers}, who will guard her."
        } else {
            "{clara} should keep well away from the {mice} and the door."
        },
    )
}

pub(crate) fn for_prince(position: &Position, square: Square) -> Verdict {
    let king = position.leader(Side::Mice);
    if king.is_some_and(|king| king.touches(square)) && position.script().ends_by(Finale::KingBeaten) {
        let rescuers = i32::from(position.neighbours(square).standing(Side::Toys));
        let foes = i32::from(position.contacts(square).standing(Side::Mice));
        return (1000 + 5 * rescuers - 3 * foes, "If {prince} wins a duel with {king}, the battle is won.");
    }
    let (near, touching) = (position.neighbours(square), position.contacts(square));
    let foes = i32::from(touching.standing(Side::Mice));
    let outnumbered = (i32::from(near.ready_mice()) - i32::from(near.standing(Side::Toys))).max(0);
    let clara = position[FigureId::CLARA].at;
    let from_clara = clara.distance(square).min(12) as i32;
    if position.affairs().clara == Liberty::Captive {
        let score = 60 * i32::from(square.touches(clara)) - 20 * from_clara - 4 * outnumbered;
        return (score, "{prince} must beat the escort to set {clara} free.");
    }
    let from_king = king.map_or(0, |king| king.distance(square).min(6)) as i32;
    let hunts = if turns_left(position) > 2 { 5 } else { 0 };
    let score = -14 * outnumbered - 6 * (foes - 2).max(0) - 6 * (from_clara - 1).max(0) - hunts * from_king;
    if can_help(position, square) {
        (score + 35, "{prince} can help a fallen {soldier} up there.")
    } else if (1..=2).contains(&foes) {
        (score + 12, "{prince} is more than a match for one or two {mice}.")
    } else if king.is_none() || !position.is_here(FigureId::CLARA) {
        (score, "{prince} should keep friends about him.")
    } else {
        (score, "{prince} should stay between {clara} and {king}, with friends about him.")
    }
}

pub(crate) fn for_king(position: &Position, square: Square) -> Verdict {
    let (clara, prince) = (position[FigureId::CLARA].at, &position[FigureId::PRINCE]);
    let captive = position.affairs().clara == Liberty::Captive;
    if !square.is_on_floor() {
        // With the King indoors and the room cleared, the Toys win (N35).
        return (-150, "{king} is safe from {prince} in {kitchen}.");
    }
    // Near dawn, a lost duel costs nothing that waiting would not.
    let caution = if captive || turns_left(position) > 3 { 400 } else { 20 };
    let is_exposed = prince_reaches(position, square);
    let mut score = -caution * i32::from(is_exposed);
    score -= caution * i32::from(position.leader(Side::Toys).is_some_and(|prince| prince.touches(square)));
    score -= 8 * clara.distance(square) as i32 * i32::from(clara.is_on_floor());

    let crowd = position.crowd(square);
    let idle = i32::from(crowd.standing(Side::Mice) - crowd.ready_mice());
    let in_need = |mouse: &crate::v2::Figure| {
        mouse.at == square && matches!(mouse.condition, Condition::Stunned | Condition::Fleeing) && !mouse.just_down
    };
    let down = if crowd.down() == 0 {
        0
    } else {
        position.each(Part::Mice).filter(|(_, mouse)| in_need(mouse)).count() as i32
    };
    score += 22 * down + 14 * idle;

    if prince.condition == Condition::Stunned && prince.at.touches(square) {
        (score + 120, "{prince} is down, and at the mercy of {king}.")
    } else if square == clara && captive {
        // As part of the escort he can be attacked, and one defeat frees her.
        let attackers =
            position.contacts(square).standing(Side::Toys) + position.neighbours(square).standing(Side::Toys);
        (
            score
                + if crowd.ready_mice() < 4 {
                    90
                } else if attackers > 0 {
                    -60
                } else {
                    0
                },
            "{king} is needed to drag {clara} away.",
        )
    } else if square == clara && is_seizable(position) {
        // No capture is passed up, even at the risk of a duel.
        (
            score + if mice_at_hand(position, square) < 4 { 1000 } else { 150 },
            "{king} and two {mice} can capture {clara}.",
        )
    } else if down + idle > 0 {
        (score, "{king} can get those {mice} back into the fight.")
    } else if position.leader(Side::Toys).is_some_and(|prince| prince.touches(square)) {
        (score, "A duel with {prince} is the best chance that {king} has.")
    } else if is_exposed {
        (score, "{king} is needed at the front, even at the risk of a duel.")
    } else if position.leader(Side::Toys).is_none() {
        (score, "{king} has nobody to fear, and should keep up with his army.")
    } else {
        (score, "{king} should follow his army, out of reach of {prince}.")
    }
}
