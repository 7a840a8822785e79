//! Stealing treasures, and handing them over (M7).

use super::{Deed, Planner};
use crate::v2::{
    check::{Checked, illegal},
    wire::{Text, Waiver},
    world::{Key, Kind, Mind, Slot, Spot},
};

/// The name of the crime that a theft is.
pub(crate) fn theft_of(treasure: &str) -> String {
    format!("The theft of {treasure}")
}

impl Mind<'_> {
    /// Whether a thief has a way to a treasure (M7).
    pub fn reaches(&self, thief: Key, treasure: Key) -> bool {
        self.planner(0).access(thief, treasure).is_some()
    }
}

impl Planner<'_> {
    /// How a thief reaches a treasure (M7), as the slots that the way depends on.
    fn access(&self, thief: Key, treasure: Key) -> Option<Vec<Slot>> {
        let (board, here) = (&*self.board, self.board.at(thief));
        let lying = || [treasure].into_iter().chain(board.carrier(treasure)).map(Slot::At).collect::<Vec<_>>();
        let is_thing = board.is(treasure, Kind::Thing);
        // Knowledge lies somewhere only if it was put there, or nobody has ever had it. It dies with its last knower.
        let lies = is_thing || board.at(treasure) != Spot::Nowhere || !board.ever_known(treasure);
        // A secret's card that lies on the table is within anyone's reach.
        let loose = board.is_secret(treasure) && board.at(treasure) == Spot::Nowhere;
        if lies && (loose || board.place_of(treasure).meets(here)) {
            return Some(lying());
        }
        // Cards under a stand-in are reached where the table sees it, wherever the character has gone (M10b).
        let seen = self.mind.seen();
        if let Some(knower) = board.knowers(treasure).find(|&it| seen.card(it).is_some() && seen.at(it).meets(here)) {
            return Some(vec![Slot::Knows(knower, treasure)]);
        }
        if let Some(knower) = board.knowers(treasure).find(|&it| board.at(it).meets(here)) {
            return Some(vec![Slot::Knows(knower, treasure), Slot::At(knower)]);
        }
        let granted = Slot::Access(thief, treasure);
        let way = if board.holds(granted) { vec![granted] } else { self.waives(Waiver::M7).then(Vec::new)? };
        Some(way.into_iter().chain(is_thing.then_some(Slot::At(treasure))).collect())
    }

    pub(super) fn steal(&mut self, thief: Key, treasure: Key, copy: bool) -> Checked<()> {
        self.actor(thief, "M7", "steal")?;
        let (who, what, kind) =
            (self.name(thief), self.name(treasure), self.board.kind(treasure).unwrap_or(Kind::Thing));
        let has = match kind {
            Kind::Thing => self.board.carrier(treasure) == Some(thief),
            Kind::Secret(number) => self.mind.has_read(number) && self.board.holds(Slot::Knows(thief, treasure)),
            _ => self.board.holds(Slot::Knows(thief, treasure)),
        };
        if has && !(copy && kind == Kind::Thing) {
            return illegal("M7", format!("There is no need for {who} to steal {what} again."));
        }
        let Some(way) = self.access(thief, treasure) else {
            let need = "be in its place, or beside someone who holds or knows it, or be granted access";
            return illegal("M7", format!("There is no way for {who} to reach {what}. A thief must {need}."));
        };
        self.reads(way);
        if kind == Kind::Thing && copy {
            let original = self.board.original(treasure);
            let name = format!("A copy of {}", self.name(original)).into();
            let copy = self.new_card(Kind::Thing, name, Text::default(), Some(original));
            self.give(copy, kind, thief);
        } else {
            self.give(treasure, kind, thief);
        }
        if let Kind::Secret(number) = kind {
            self.plan.deeds.push(Deed::Read(number, Some(vec![self.by])));
        }
        self.new_card(Kind::Crime, theft_of(&what).into(), Text::default(), None);
        Ok(())
    }

    pub(super) fn hand_over(&mut self, treasure: Key, to: Key) -> Checked<()> {
        let (board, kind) = (&*self.board, self.board.kind(treasure).unwrap_or(Kind::Thing));
        let to_character = board.is(to, Kind::Character);
        let there = if to_character { board.at(to) } else { Spot::At(to) };
        let holders = board.knowers(treasure).chain(board.carrier(treasure).filter(|&it| !board.removed(it)));
        let Some(giver) = holders.into_iter().find(|&it| it != to && board.at(it).meets(there)) else {
            let (what, whom) = (self.name(treasure), self.name(to));
            return illegal(
                "M7",
                format!("Nobody who has {what} is there to hand it to {whom}. Move them together first."),
            );
        };
        if let Kind::Secret(number) = kind {
            if !self.mind.has_read(number) {
                return illegal("M10", format!("You have not read secret {number}: steal it first."));
            }
            self.plan.deeds.extend(to_character.then_some(Deed::Confide(number, to)));
        }
        let held = if kind == Kind::Thing { Slot::At(treasure) } else { Slot::Knows(giver, treasure) };
        self.reads([held, Slot::At(giver)].into_iter().chain(to_character.then_some(Slot::At(to))));
        self.give(treasure, kind, to);
        Ok(())
    }
}
