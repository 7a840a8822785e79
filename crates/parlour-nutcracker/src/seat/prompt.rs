//! The one sentence that asks a seat, or tells it whom it is waiting for.

use parlour_core::Roles;

use super::{Seat, story::and};
use crate::v2::{FigureId, Finale, Liberty, Part, Position, Stage, Step};

/// What is left for `asked` to do in the present step, as words that follow "then".
fn task(position: &Position, asked: Roles) -> Option<String> {
    let choosers = Part::among(position.choosers(asked));
    let first = choosers.clone().next()?;
    let king_is_needed =
        || position.is_escort(FigureId::KING) && position.draggers().is_ok_and(|escort| escort.room < 4);
    let words = match (position.affairs.step, first) {
        (Step::Principals, Part::Clara) if position.affairs.clara == Liberty::Running => "run {clara} toward {prince}",
        (Step::Principals, Part::King) if king_is_needed() => {
            "keep {king} with {clara}, who cannot be dragged without him"
        }
        (Step::Troops, Part::Mice) if position.draggers().is_ok() && position.script().ends_by(Finale::CarriedOff) => {
            "drag {clara} toward the door and move the {mice}"
        }
        (Step::Troops, Part::Mice) if position.draggers().is_ok() => "drag {clara} and move the {mice}",
        (Step::Troops, _) if position.ids(first).any(|id| position.kind(id).is_some()) => "move your troops",
        (Step::Principals | Step::Troops, _) => return Some(format!("move {}", and(choosers.map(Part::key)))),
        (Step::Rally, Part::King) if position.rousable().next().is_some() => "rouse the stunned {mice}",
        (Step::Rally, Part::King) => "rally the fleeing {mice}",
        (Step::Rally, _) => "help the fallen up",
        (Step::Orders, _) => "open the box",
        (Step::Cannon | Step::Combat, _) => "fire the cannon",
    };
    Some(words.to_owned())
}

impl Seat {
    pub(super) fn question(&self) -> String {
        let affairs = &self.position().affairs;
        let text = match (affairs.step, affairs.fray.stage) {
            (Step::Combat, Stage::Duel) => {
                format!("Round {} of the duel: Cut, Parry or Thrust?", affairs.fray.rounds.len() + 1)
            }
            (Step::Combat, Stage::Mercy) => {
                "{prince} is down, and {king} stands over him! Who will save him?".to_owned()
            }
            (Step::Combat, _) => "Choose three signs for each of your bouts, or leave them to chance.".to_owned(),
            _ => {
                let mut tasks = Vec::new();
                self.each_step(|position| tasks.extend(task(position, self.asked(position))));
                match tasks.as_slice() {
                    [] => "There is nobody left to move. Finish when you are ready.".to_owned(),
                    [only] => format!("{only}."),
                    [first, second, ..] => format!("{first}, then {second}."),
                }
            }
        };
        self.names.say(&text)
    }

    /// A number that changes with the question, and not when a partner moves or an enemy chooses a sign.
    pub(super) fn topic(&self) -> u64 {
        let affairs = &self.position().affairs;
        let go = Part::among(affairs.go).map(|part| 1 << part as u64).sum();
        let small = [go, affairs.step as u64, affairs.fray.stage as u64, affairs.fray.rounds.len() as u64];
        small.into_iter().fold(affairs.turn.into(), |topic: u64, part| topic << 5 | part)
    }

    pub(super) fn waiting(&self) -> String {
        let affairs = &self.position().affairs;
        if affairs.waiting.is_empty() {
            return "Waiting for the battle to begin.".to_owned();
        }
        let task = match (affairs.step, affairs.fray.stage) {
            (Step::Principals | Step::Troops, _) => "move",
            (Step::Rally, _) => "help those who are down",
            (Step::Orders, _) => "open the box",
            (Step::Cannon, _) => "fire the cannon",
            (Step::Combat, Stage::Mercy) => "be rescued",
            (Step::Combat, Stage::Duel) => "choose a sign",
            (Step::Combat, _) => "choose signs",
        };
        self.names.say(&format!("Waiting for {} to {task}.", and(Part::among(affairs.waiting).map(Part::key))))
    }
}
