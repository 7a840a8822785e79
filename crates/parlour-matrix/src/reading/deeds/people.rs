//! Winning characters over, letting them in and doing away with them, and changing sides.

use super::Guess;
use crate::v2::{
    reading::{
        index::{Class, Referent},
        mentions::Form,
        parse::Parse,
        phrases::{Cue, Sense},
        roles::{Pick, best, less},
    },
    wire::Effect,
    world::Kind,
};

impl Parse<'_> {
    pub(super) fn is_author(&self, pick: &Pick) -> bool {
        pick.mention.is_none_or(|n| self.mentions[n].form == Form::Author)
    }

    /// Whom a cue is about, when it may be the verb's object, its subject or neither: "is in my pocket", "into custody".
    pub(super) fn concerned(&self, cue: &Cue) -> Vec<Pick> {
        let slotted = self.slotted(cue, Class::Character);
        if !slotted.is_empty() {
            return slotted;
        }
        let clause = self.clause_span(cue.at());
        let beside = self.gather(Class::Character, |it| {
            let after = if it.span.start > cue.at() { 0.2 } else { 0.0 };
            clause.contains(&it.span.start).then_some(0.2 + after + if it.qualifies { 0.6 } else { 0.0 })
        });
        best(self.subjects(cue, Class::Character).into_iter().chain(beside).chain(self.nearby(
            cue,
            Class::Character,
            0.8,
        )))
    }

    pub(super) fn recruitments(&self, cue: &Cue) -> Vec<Guess> {
        let mut picks = match cue.sense {
            Sense::Recruit => self.patients(cue, Class::Character),
            Sense::Join => self.subjects(cue, Class::Character),
            _ => self.concerned(cue),
        };
        let free = |it: &Pick| !self.is_mine(it.key()) && !self.is_author(it);
        // "Balbi's men bribe Hans" is the author's deed only if the briber is not someone else's.
        let rival = cue.sense == Sense::Recruit
            && self.agents(cue).first().is_some_and(|it| !self.is_mine(it.key()) && it.fit > -0.4);
        let lost = cue.sense == Sense::Recruit && picks.first().is_some_and(|it| self.is_author(it));
        picks.retain(free);
        if picks.is_empty() && !lost {
            picks.extend(
                self.nearby(cue, Class::Character, if cue.sense == Sense::Recruit { 1.4 } else { 0.9 })
                    .into_iter()
                    .filter(free),
            );
        }
        // "Works for Balbi" wins a character only for whoever plays Balbi.
        let master = cue.slots.last().filter(|_| matches!(cue.sense, Sense::Join | Sense::Theirs));
        // No one word need say it: the signs add up.
        let signs = [Sense::Recruit, Sense::Join, Sense::Mine, Sense::Theirs, Sense::Lure].into_iter();
        let signs = signs
            .filter(|&it| it != cue.sense && cue.weight < 1.0 && self.strongest(it, |at| at != cue.at()).is_some());
        let mut doubt: f32 = if rival { 1.0 } else { 0.0 };
        doubt -= 0.45 * signs.take(2).count() as f32;
        if let Some(&n) = master {
            let ours = |it: &(Referent, f32)| match it.0 {
                Referent::Character(key) => self.is_mine(key),
                Referent::Side(side) => self.mind.board.side(self.me()) == Some(side),
                Referent::Player(who) => who == self.me(),
                _ => false,
            };
            let mention = &self.mentions[n];
            let anyone = mention.form == Form::Pronoun || mention.form == Form::Author;
            doubt += if mention.referents.iter().any(ours) {
                0.0
            } else if anyone {
                0.3
            } else {
                3.0
            };
            if cue.sense == Sense::Theirs {
                picks = best(
                    self.subjects(cue, Class::Character)
                        .into_iter()
                        .chain(self.nearby(cue, Class::Character, 0.4))
                        .filter(free),
                );
            }
            picks.retain(|it| it.mention != Some(n));
        }
        picks.into_iter().map(|it| Guess::each(self, it, -doubt, |character| Effect::Recruit { character })).collect()
    }

    pub(super) fn defections(&self, cue: &Cue) -> Vec<Guess> {
        let (sides, doers) = (&self.mind.book.sides, self.doers(cue));
        let player = self.subjects(cue, Class::Player).into_iter().find_map(|it| match it.referent {
            Referent::Player(who) if who != self.me() => Some(who),
            _ => None,
        });
        let someone_else = doers.first().is_some_and(|it| !self.is_mine(it.key()) && it.fit > -0.4)
            || self.has_stranger(cue) && !self.words[..cue.at()].iter().any(|it| it.stem == "my");
        let present = self.mind.board.side(player.unwrap_or(self.me()));
        let mut picks = self.slotted(cue, Class::Side);
        if cue.sense == Sense::Defect {
            picks = self.nearby(cue, Class::Side, 0.0);
            let others = (0..sides.len()).filter(|&side| present.is_some_and(|it| it != side) && sides.len() == 2);
            picks.extend(others.map(|side| Pick::implied(Referent::Side(side), -0.2)));
        }
        let doubt = if someone_else && player.is_none() { 2.6 } else { 0.0 };
        let mut guesses = Vec::new();
        for pick in picks {
            let Referent::Side(side) = pick.referent else { continue };
            if present != Some(side) || player.is_some() {
                guesses.push(Guess::new(Effect::ChangeSide { side: sides[side].id.clone(), player }, &pick, -doubt));
            }
        }
        // A character who changes sides comes over to the author.
        let ours = self
            .nearby(cue, Class::Side, 0.0)
            .first()
            .is_none_or(|it| Some(it.referent) == present.map(Referent::Side));
        let turncoats = doers.iter().filter(|it| ours && !self.is_mine(it.key()));
        guesses.extend(turncoats.map(|it| Guess::new(Effect::Recruit { character: it.key() }, it, -0.3)));
        guesses
    }

    pub(super) fn removals(&self, cue: &Cue) -> Vec<Guess> {
        let picks = match cue.sense {
            Sense::Kill => self.patients(cue, Class::Character),
            Sense::Die => self.subjects(cue, Class::Character),
            _ => self.concerned(cue),
        };
        let guess = |it: Pick| {
            let doubt = if self.is_author(&it) {
                1.9
            } else if self.is_mine(it.key()) {
                0.4
            } else {
                0.0
            };
            Guess::each(self, it, -doubt, |character| Effect::Remove { character })
        };
        picks.into_iter().map(guess).collect()
    }

    pub(super) fn admissions(&self, cue: &Cue) -> Vec<Guess> {
        let guests = match cue.sense {
            Sense::Admit => self.patients(cue, Class::Character),
            Sense::Enters => self.doers(cue),
            _ => self.beneficiaries(cue),
        };
        let mut places = best(self.slotted(cue, Class::Place).into_iter().chain(self.nearby(cue, Class::Place, 0.1)));
        places.retain(|it| self.mind.board.is(it.key(), Kind::Place));
        let lasting = self.in_sentence(cue, Sense::Pass).map_or(0.0, |_| 0.2);
        let mut guesses = Vec::new();
        for place in places {
            for &guest in &guests {
                let needless = if !self.mind.book.is_restricted(place.key()) {
                    1.6
                } else if self.mind.lets_in(&self.mind.board, guest.key(), place.key()) {
                    0.9
                } else {
                    0.0
                };
                let admit = |character| Effect::Admit { character, place: place.key() };
                guesses.push(Guess {
                    about: place.mention,
                    ..Guess::each(self, guest, place.fit + lasting - needless, admit)
                });
            }
        }
        guesses
    }

    /// Who gains by a pass or by access: "gives Hans a key", "Hans is given a key", "a key for Hans", "I get a key".
    pub(super) fn beneficiaries(&self, cue: &Cue) -> Vec<Pick> {
        let clause = self.clause_span(cue.at());
        let last = self.mentions.iter().rposition(|it| {
            clause.contains(&it.span.start)
                && it.span.start < cue.at()
                && it.may_be(Class::Character)
                && !it.qualifies
                && self.preposition(it) != "by"
        });
        let picks = last.into_iter().flat_map(|n| self.picks(n, Class::Character, 0.1));
        let named =
            self.governed(cue, Class::Character, &["for", "to"]).into_iter().chain(self.slotted(cue, Class::Character));
        best(
            named
                .chain(picks)
                .chain(less(self.doers(cue), 0.4))
                .chain(self.nearby(cue, Class::Character, 0.7))
                .chain(self.implied(0.8)),
        )
    }
}
