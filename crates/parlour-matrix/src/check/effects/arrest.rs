//! Crimes, the evidence of each, and what an arrest needs (M8).

use parlour_core::{Sorting, scenario::same_word};

use super::{Deed, Planner};
use crate::v2::{
    check::{Checked, illegal, words},
    wire::{Effect, LIMITS, Text, Waiver},
    world::{Card, Change, Key, Kind, Mind, Slot},
};

impl Mind<'_> {
    /// The known crime that a `crime` effect names, an open one for choice. With none, it establishes a new one.
    pub fn crime_called(&self, text: &str) -> Option<Key> {
        let called = self.board.crimes_like(text).filter(|&key| same_word(self.name(key), text.trim()));
        called.filter(|_| self.book.procedure.charges).min_by_key(|&key| self.seen().card(key).is_none())
    }

    /// Whether the table knows of a crime with this name.
    pub fn is_open_crime(&self, text: &str) -> bool {
        self.crime_called(text).is_some_and(|it| self.seen().card(it).is_some())
    }

    /// The crime that a piece of evidence is of. If its argument named none, that is the latest crime before it, or
    /// else the first after it; an open one for choice.
    pub fn crime_of(&self, evidence: Key) -> Option<Key> {
        if let Some(crime) = self.board.card(evidence)?.crime {
            return Some(crime).filter(|&crime| self.board.is(crime, Kind::Crime) && !self.board.removed(crime));
        }
        let order = |&key: &Key| (self.seen().card(key).is_none(), key > evidence, key.0.abs_diff(evidence.0));
        self.board.all(Kind::Crime).min_by_key(order)
    }

    /// Each piece of evidence against a suspect, with its crime, the open ones first.
    pub fn cases_against(&self, suspect: Key) -> Vec<(Key, Key)> {
        let evidence = self.board.evidence_against(suspect);
        let mut cases: Vec<(Key, Key)> = evidence.filter_map(|key| Some((key, self.crime_of(key)?))).collect();
        cases.order_by_key(|&(evidence, crime)| [evidence, crime].map(|key| self.seen().card(key).is_none()));
        cases
    }
}

impl Planner<'_> {
    /// Takes an argument's `crime` effects first, wherever they stand, since its evidence and arrests are of the first.
    pub(super) fn name_crimes(&mut self, effects: &[Effect<Key>]) -> Checked<()> {
        for effect in effects.iter().filter(|_| self.mind.book.procedure.charges) {
            let Effect::Crime { text } = effect else { continue };
            let (text, known) = (words("crime", text, LIMITS.line)?, self.mind.crime_called(text));
            // The referee knows every secret crime, and must not bring one out by chancing on its name.
            let known = known.filter(|&key| !self.decreed || self.mind.seen().card(key).is_some());
            self.reads(known.map(Slot::Card));
            let crime = known.unwrap_or_else(|| self.new_card(Kind::Crime, text, Text::default(), None));
            self.crime.get_or_insert(crime);
        }
        Ok(())
    }

    /// Without `charges`, each `crime` effect establishes a crime of its own, and evidence serves for any.
    pub(super) fn allege(&mut self, text: &str) -> Checked<()> {
        if !self.mind.book.procedure.charges {
            self.new_card(Kind::Crime, words("crime", text, LIMITS.line)?, Text::default(), None);
        }
        Ok(())
    }

    pub(super) fn evidence(&mut self, against: Key, text: &str) -> Checked<()> {
        let card = Card::new(Kind::Evidence, words("evidence", text, LIMITS.line)?, Text::default(), Some(against));
        let key = self.new_key();
        self.set(Change::Card(key, Card { crime: self.crime, ..card }));
        Ok(())
    }

    /// The evidence from an earlier success that an arrest rests on, and its crime.
    fn grounds(&self, suspect: Key) -> Checked<(Key, Key)> {
        let (mind, whom) = (self.mind, self.name(suspect));
        let crimes = || mind.board.all(Kind::Crime);
        let Some(any) = crimes().find(|&key| mind.seen().card(key).is_some()).or_else(|| crimes().next()) else {
            return illegal("M8", "An arrest needs a crime, and you know of none.");
        };
        let (cases, charge) = (mind.cases_against(suspect), self.crime.filter(|&key| mind.board.card(key).is_some()));
        let fits = |case: &&(Key, Key)| charge.is_none_or(|charge| same_word(mind.name(charge), mind.name(case.1)));
        match (cases.iter().find(fits), cases.first().zip(charge)) {
            (Some(&(evidence, crime)), _) => Ok((evidence, if mind.book.procedure.charges { crime } else { any })),
            (None, Some((&(_, crime), charge))) => {
                let (crime, charge) = (mind.name(crime), mind.name(charge));
                illegal("M8", format!("The evidence against {whom} is of “{crime}”, not of “{charge}”."))
            }
            (None, None) => {
                illegal("M8", format!("An arrest needs evidence against {whom}, from an earlier argument."))
            }
        }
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
            let (evidence, crime) = self.grounds(suspect)?;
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
