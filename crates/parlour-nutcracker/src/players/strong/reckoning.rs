//! A rough worth of any position at all, from its goals, its armies and its clock.

use crate::v2::{
    Condition, FigureId, Finale, Liberty, Position, Side,
    players::{errands::is_clara_at_stake, instinct::score, quick::turns_left},
};

/// What a lead counts for: in the race for the goals, and in fighting strength.
const FOR_GOALS: f32 = 3.0;
const FOR_VIGOUR: f32 = 3.0;

/// The share of a side's fighting strength that is on its feet. Those who flee or are on their way count for less.
fn vigour(position: &Position, side: Side) -> f32 {
    let worth = |id: FigureId| match position[id].condition {
        Condition::Ready | Condition::Rallied if position[id].at.is_on_floor() => 1.0,
        Condition::Ready | Condition::Rallied | Condition::Feasting => 0.75,
        Condition::Fleeing => 0.4,
        Condition::Stunned | Condition::Fallen => 0.15,
        Condition::Gone => 0.0,
    };
    let army = position.ids(side.troops()).chain([side.leader_id(); 2]);
    army.clone().map(worth).sum::<f32>() / army.count() as f32
}

/// How near the Mice are to carrying Clara off, from 0 to 1.
fn nearness_to_kitchen(position: &Position) -> f32 {
    let clara = position[FigureId::CLARA].at;
    let way_home = position.floor().homeward(Side::Mice).steps(clara).min(10) as f32 / 10.0;
    if position.affairs().clara == Liberty::Captive {
        return 0.95 - 0.35 * way_home;
    }
    0.35 - 0.1 * way_home + 0.03 * f32::from(position.neighbours(clara).ready_mice().min(6))
}

/// What a position is worth to the Mice, from 0 to 1.
pub(super) fn worth(position: &Position) -> f32 {
    if let Some(ending) = position.affairs().ending {
        // A result is better soon if it is a win, and late if it is a loss.
        let delay = position.affairs().turn.min(100) as f32 / 500.0;
        return score(ending.winner) * (1.0 - delay) + 0.5 * delay;
    }
    let usual = if is_clara_at_stake(position) { nearness_to_kitchen(position) } else { 0.0 };
    let [toys, mice] = [Side::Toys, Side::Mice].map(|side| position.nearness_to_win(side));
    let has_prince = position.script().ends_by(Finale::KingBeaten) && position.leader(Side::Toys).is_some();
    let lead = FOR_GOALS * (mice + usual - toys)
        + FOR_VIGOUR * (vigour(position, Side::Mice) - vigour(position, Side::Toys))
        - 0.2 * f32::from(has_prince);
    let chance = 0.5 + 0.4 * lead / (4.0 + lead * lead).sqrt();
    let dawn = score(position.script().wins_at_dawn(position.settings()));
    chance + (dawn - chance) / (2.0 + turns_left(position).min(1000) as f32)
}
