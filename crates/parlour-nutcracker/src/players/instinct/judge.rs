//! Estimates the Mice's chance of winning from the start of a go.

use super::{
    Knack,
    features::{FEATURES, features},
    network::{Row, UNITS, add_gradient, feed, output},
    senses::{OUTLOOK, flag, groups, live_cannon, outlook, up_to, within_two},
};
use crate::v2::{
    Condition, Dawn, FigureId, FledMice, HelpUp, Liberty, MouseThree, Outnumbering, Part, Position, Side, Step,
    players::{
        quick::turns_left,
        threats::{is_covered, king_reaches, mice_at_hand, prince_reaches},
    },
};

const DETAILS: usize = 34;
const INPUTS: usize = FEATURES + OUTLOOK + DETAILS;
/// The judge is the sum of this many networks.
const NETWORKS: usize = 2;
pub(super) const ROWS: usize = NETWORKS * (INPUTS + 1);

/// What a result is worth to the Mice.
pub(crate) fn score(winner: Option<Side>) -> f32 {
    winner.map_or(0.5, |side| flag(side == Side::Mice))
}

fn details(position: &Position, scripted: Option<Side>) -> [f32; DETAILS] {
    let (affairs, settings) = (position.affairs(), position.settings());
    let [clara, prince, king] = [FigureId::CLARA, FigureId::PRINCE, FigureId::KING].map(|id| position[id].at);
    let [toys, mice] = [Side::Toys, Side::Mice].map(|side| groups(position, side));
    let (captive, cannon) = (affairs.clara == Liberty::Captive, live_cannon(position));
    let (mice_near, nearest_mouse) = within_two(&mice, clara);
    let stunned = position.troops_who_are(Condition::Stunned).map(|id| position[id].at);
    let safe_to_rouse = stunned.filter(|&at| king_reaches(position, at) && !prince_reaches(position, at)).count();
    let exposure = |groups: &[(_, u16)], foe| -> u16 {
        groups.iter().map(|&(at, count)| position.neighbours(at).standing(foe).min(2 * count)).sum()
    };
    let best_shot = cannon.and_then(|cannon| {
        let in_reach = mice.iter().filter(|&&(at, _)| at.distance(cannon) <= settings.cannon_range + 1);
        in_reach.map(|&(at, _)| position.neighbours(at).ready_mice()).max()
    });
    let cheeses = position.cheeses_left().unwrap_or(u32::MAX);
    [
        flag(scripted == Some(Side::Toys)),
        flag(scripted == Some(Side::Mice)),
        flag(affairs.step != Step::Principals),
        flag(affairs.to_come.contains(Part::Mice.role()) || affairs.go.contains(Part::Mice.role())),
        flag(affairs.to_come.contains(Part::Soldiers.role()) || affairs.go.contains(Part::Soldiers.role())),
        flag(!captive && is_covered(position, clara)),
        flag(king_reaches(position, clara)),
        up_to(mice_at_hand(position, clara), 4),
        up_to(mice_near, 20),
        2.0 - up_to(nearest_mouse, 5),
        up_to(within_two(&toys, clara).0, 20),
        up_to(position.floor().ways(clara, Side::Toys).len() as u32, 8) - 1.0,
        flag(captive) * up_to(position.crowd(clara).ready_mice(), 4),
        flag(captive) * up_to(position.neighbours(clara).standing(Side::Toys), 5),
        flag(captive && cannon.is_some_and(|cannon| position.in_range(cannon, clara))),
        flag(captive && prince_reaches(position, clara)),
        flag(affairs.clara == Liberty::Running),
        flag(cannon == Some(clara)),
        flag(prince == clara),
        up_to(position.neighbours(prince).ready_mice(), 10),
        up_to(position.neighbours(prince).standing(Side::Toys), 10),
        flag(king.is_on_floor()) * up_to(position.floor().homeward(Side::Mice).steps(king), 6),
        up_to(safe_to_rouse as u32, 6),
        up_to(mice.len() as u32, 16),
        up_to(toys.len() as u32, 16),
        up_to(exposure(&toys, Side::Mice), 30),
        up_to(exposure(&mice, Side::Toys), 30),
        up_to(best_shot.unwrap_or(0), 16),
        up_to(turns_left(position).saturating_sub(cheeses), 20),
        flag(settings.dawn == Dawn::Draw),
        flag(settings.fled_mice == FledMice::Stay),
        flag(settings.help_up == HelpUp::All),
        flag(settings.mouse_three == MouseThree::Flees),
        flag(settings.outnumbering == Outnumbering::Rising),
    ]
}

/// The judge's view of one position.
pub(crate) struct Appraisal {
    inputs: [f32; INPUTS],
    units: [Row; NETWORKS],
    /// What it is worth to the Mice: 1 for a sure win, and 0 for a sure loss.
    pub worth: f32,
}

impl Appraisal {
    /// In training, `scripted` is a side that does not learn, so that its faults do not colour the judge's view.
    pub(crate) fn of(weights: &[Row], position: &Position, scripted: Option<Side>) -> Self {
        let mut inputs = [0.0; INPUTS];
        inputs[..FEATURES].copy_from_slice(&features(position));
        inputs[FEATURES..][..OUTLOOK].copy_from_slice(&outlook(position));
        inputs[FEATURES + OUTLOOK..].copy_from_slice(&details(position, scripted));
        let (mut units, mut sum) = ([[0.0; UNITS]; NETWORKS], 0.0);
        for (rows, units) in weights[Knack::ROWS..].chunks(INPUTS + 1).zip(&mut units) {
            *units = feed(*units, rows, &inputs);
            sum += output(rows, units);
        }
        Self { inputs, units, worth: 0.5 + 0.5 * sum / (4.0 + sum * sum).sqrt() }
    }

    /// Adds to `slopes` the way to move the weights so that the worth comes nearer to `target`.
    pub(crate) fn correct(&self, slopes: &mut [Row], weights: &[Row], target: f32) {
        let networks = slopes[Knack::ROWS..].chunks_mut(INPUTS + 1).zip(weights[Knack::ROWS..].chunks(INPUTS + 1));
        for ((slopes, rows), units) in networks.zip(&self.units) {
            add_gradient(slopes, rows, &self.inputs, units, target - self.worth);
        }
    }
}
