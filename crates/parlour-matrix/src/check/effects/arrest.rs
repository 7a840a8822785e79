//! What an arrest needs (M8).

use super::{Deed, Planner};
use crate::{
    check::{Checked, illegal},
    wire::Waiver,
    world::{Change, Key, Kind, Slot},
};

impl Planner<'_> {
    /// A crime or piece of evidence from an earlier success, an open one for choice.
    fn grounds(&self, kind: Kind, of: Option<Key>) -> Option<Key> {
        let earlier = &self.mind.board;
        let found = earlier.all(kind).filter(|&key| earlier.card(key).is_some_and(|card| card.of == of));
        found.min_by_key(|&key| self.mind.seen().card(key).is_none())
    }

    pub(super) fn arrest(&mut self, officer: Key, suspect: Key) -> Checked<()> {
        self.actor(officer, "M8", "make an arrest")?;
        let (who, whom) = (self.name(officer), self.name(suspect));
        if officer == suspect {
            return illegal("M8", "Nobody can arrest themselves.");
        } else if self.board.captor(suspect).is_some() {
            return illegal("M8", format!("Someone already holds {whom} prisoner."));
        }
        if !self.waives(Waiver::M8) {
            if !self.board.holds(Slot::Authority(officer)) {
                return illegal(
                    "M8",
                    format!("Only the authorities can make an arrest, and they do not include {who}."),
                );
            }
            let Some(crime) = self.grounds(Kind::Crime, None) else {
                return illegal("M8", "An arrest needs a crime, and you know of none.");
            };
            let Some(evidence) = self.grounds(Kind::Evidence, Some(suspect)) else {
                return illegal("M8", format!("An arrest needs evidence against {whom}, from an earlier argument."));
            };
            if !self.board.at(officer).meets(self.board.at(suspect)) {
                return illegal("M8", format!("To make the arrest, {who} must be in the same place as {whom}."));
            }
            self.reads([Slot::Authority(officer), Slot::Card(crime), Slot::Card(evidence)]);
        }
        self.reads([Slot::At(suspect), Slot::Captor(suspect)]);
        self.set(Change::Captor(suspect, Some(officer)));
        self.plan.deeds.push(Deed::Search { officer, suspect });
        Ok(())
    }
}
