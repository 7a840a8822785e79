//! Whether Clara can be taken at the Mice's next move.

use super::Warning;
use crate::v2::{Condition, Figure, FigureId, Figures, Finale, Liberty, Names, Part, Position, Side, Square};

/// Whether a figure of the Mice's will be ready for its next move.
fn will_be_ready(figure: &Figure) -> bool {
    matches!((figure.condition, figure.feast), (Condition::Ready | Condition::Rallied, _) | (Condition::Feasting, 0))
}

pub(super) fn warning(position: &Position, names: &Names) -> Option<Warning> {
    let square = position[FigureId::CLARA].at;
    let captive = position.affairs.clara == Liberty::Captive;
    let may_be_taken_off = position.floor.is_door(square) && position.script().ends_by(Finale::CarriedOff);
    if position.affairs.ending.is_some() || !position.is_here(FigureId::CLARA) || (captive && !may_be_taken_off) {
        return None;
    }
    let steps: &[Square] = if captive { &[] } else { position.floor.ways(square, Side::Mice) };
    let gets_there = |id: FigureId, from: Square| match position.is_plain() {
        true => steps.contains(&from),
        false => !captive && position.reach(Side::Mice, from, position.moves(id)).contains(&square),
    };
    let mice = position
        .each(Part::Mice)
        .filter(|&(id, mouse)| will_be_ready(mouse) && (mouse.at == square || gets_there(id, mouse.at)));
    let mice: Figures = mice.map(|(id, _)| id).collect();
    if mice.len() < 2 {
        return None;
    }
    let strides_to_her = |from| !captive && position.strides(Side::Mice, from).contains(&square);
    let king = position.those(Part::King, |king| will_be_ready(king) && (king.at == square || strides_to_her(king.at)));
    let (text, rule) = match position.fighters(Side::Toys, square) {
        _ if mice.len() + 2 * king.len() < 4 => return None,
        _ if captive => ("The {mice} can drag {clara} into {kitchen} at their next move!", "N34"),
        0 => ("The {mice} can capture {clara} at their next move!", "N21"),
        _ => ("The {mice} can reach {clara} at their next move, and take her if her guards fall.", "N21"),
    };
    Some(Warning { text: names.say(text), rule, figures: king.chain(mice).collect() })
}
