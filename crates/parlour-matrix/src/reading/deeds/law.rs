//! Crimes, evidence, arrests and releases.

use super::Guess;
use crate::v2::{
    grammar::{capital, start_of},
    reading::{
        clauses::DISBELIEF,
        index::{Class, Referent},
        mentions::{Form, Mention},
        parse::Parse,
        phrases::{Cue, Sense},
        roles::{Pick, best, less},
    },
    wire::{Effect, LIMITS, Text},
    world::{Key, Kind, Slot},
};

impl Parse<'_> {
    /// The sentence around a word, for a card.
    fn quotation(&self, at: usize) -> Text {
        let mut clauses = self.clauses.iter().filter(|it| it.sentence == self.sentence_at(at));
        let Some(first) = clauses.next() else { return Text::default() };
        let said = self.typed(first.span.start..clauses.next_back().unwrap_or(first).span.end);
        start_of(&capital(said), LIMITS.line).into()
    }

    pub(super) fn arrests(&self, cue: &Cue) -> Vec<Guess> {
        let board = &self.mind.board;
        let mut suspects =
            if cue.sense == Sense::Arrest { self.patients(cue, Class::Character) } else { self.concerned(cue) };
        suspects.extend(self.nearby(cue, Class::Character, 1.2));
        suspects.retain(|it| !self.is_author(it));
        if suspects.iter().all(|it| self.is_mine(it.key()))
            && self.words[cue.at()..]
                .iter()
                .take(4)
                .any(|it| it.among(&["him", "her", "them", "suspect", "spy", "culprit", "traitor"]))
        {
            // "Arrest him" is whoever the evidence points to.
            let accused = board.all(Kind::Evidence).filter_map(|it| board.card(it)?.of);
            suspects.extend(accused.map(|key| Pick::implied(Referent::Character(key), -0.9)));
        }
        let mut officers = self.agents(cue);
        if cue.sense == Sense::Held {
            officers = best(officers.into_iter().chain(self.governed(cue, Class::Character, &["by"])));
        }
        // "I arrest him" and "he is arrested" leave it to whichever of the author's can.
        let named =
            officers.iter().any(|it| !self.is_author(it) && it.fit > -0.5 && board.holds(Slot::Authority(it.key())));
        officers.extend(self.implied(if named { 3.0 } else { 0.3 }));
        let (mut guesses, charge) = (Vec::new(), self.named_crime(cue).map(|it| it.0));
        for suspect in best(suspects) {
            let accused = board.is_accused(suspect.key());
            for officer in officers.iter().filter(|it| it.referent != suspect.referent) {
                let civilian = if board.holds(Slot::Authority(officer.key())) { 0.0 } else { 0.7 };
                let fit = officer.fit - civilian + if accused { 0.5 } else { -0.3 };
                let mut guess =
                    Guess::each(self, suspect, fit, |suspect| Effect::Arrest { officer: officer.key(), suspect });
                guess.effects.splice(..0, charge.clone());
                guesses.push(guess);
            }
        }
        guesses
    }

    pub(super) fn releases(&self, cue: &Cue) -> Vec<Guess> {
        let prisoner = |key: Key| self.mind.board.captor(key).is_some();
        let mut picks = match cue.sense {
            Sense::Release => self.patients(cue, Class::Character),
            Sense::Escape => self.doers(cue),
            _ => self.concerned(cue),
        };
        picks.extend(self.nearby(cue, Class::Character, 0.6).into_iter().filter(|it| prisoner(it.key())));
        let unnamed = self.mind.board.all(Kind::Character).filter(|&key| prisoner(key));
        let spoken_of = self.words.iter().any(|it| it.is("prisoner"));
        let unnamed =
            unnamed.map(|character| Guess::bare(Effect::Release { character }, if spoken_of { -0.5 } else { -2.0 }));
        let named = picks.into_iter().map(|it| {
            Guess::each(self, it, if prisoner(it.key()) { 0.3 } else { -1.6 }, |character| Effect::Release {
                character,
            })
        });
        named.chain(unnamed).collect()
    }

    /// Whom a cue's evidence points to.
    fn accused(&self, cue: &Cue) -> Vec<Pick> {
        let mut picks: Vec<Pick> = less(self.governed(cue, Class::Character, &["against"]), -0.4).collect();
        if cue.sense == Sense::Accuse {
            picks.extend(less(self.patients(cue, Class::Character), -0.2));
        }
        picks.extend(less(self.governed(cue, Class::Character, &["on", "in", "to", "among", "under", "inside"]), 0.1));
        let finds =
            |it: &&Cue| matches!(it.sense, Sense::Find | Sense::Witness | Sense::Accuse) && !self.is_passive(it);
        let finders: Vec<Pick> = self
            .cues
            .iter()
            .filter(finds)
            .flat_map(|it| self.subjects(it, Class::Character).into_iter().take(1))
            .filter(|it| it.fit > -0.4)
            .collect();
        let anyone = self.gather(Class::Character, |it| {
            let (here, there) = (self.clause_at(cue.at()), self.clause_at(it.span.start));
            let far = if self.same_sentence(it.span.start, cue.at()) { 0.0 } else { 0.2 };
            let cleared = if self.doubt_at(it.span.start) > DISBELIEF { 1.5 } else { 0.0 };
            let doubt = 0.2
                + far
                + cleared
                + (0.08 * here.abs_diff(there) as f32).min(0.4)
                + if self.preposition(it) == "by" { 0.15 } else { 0.0 };
            // "Sir Fritz's wife" is not Sir Fritz.
            let kin =
                |other: &Mention| it.qualifies && other.span.start == it.span.end && other.may_be(Class::Character);
            let doubt = doubt + if self.mentions.iter().any(kin) { 0.8 } else { 0.0 };
            (it.form != Form::Author).then_some(doubt + if it.form == Form::Pronoun { 0.1 } else { 0.0 })
        });
        picks.extend(
            anyone
                .into_iter()
                .map(|it| it.less(if finders.iter().any(|finder| finder.referent == it.referent) { 0.9 } else { 0.0 })),
        );
        picks.retain(|it| !self.is_author(it));
        best(picks.into_iter().map(|it| it.less(if self.is_mine(it.key()) { 1.0 } else { 0.0 })))
    }

    /// The known crime that the words name, and whether it is the latest. A lone crime needs no naming.
    fn named_crime(&self, cue: &Cue) -> Option<(Effect<Key>, bool)> {
        let offence = self.in_sentence(cue, Sense::Offence).or_else(|| self.in_sentence(cue, Sense::Wrong));
        let crimes = self.mind.board.all(Kind::Crime).filter_map(|key| self.mind.board.card(key));
        // One word is only half an overlap, but it is the whole of such a name as "Arson".
        let fit = |name: &str| self.overlap(name, cue.at()) * if name.contains(' ') { 1.0 } else { 2.0 };
        let fits: Vec<(f32, &Text)> = crimes.map(|it| (fit(&it.name), &it.name)).collect();
        let &(fit, text) = fits.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        let (named, latest) = (fit >= if offence.is_some() { 0.6 } else { 0.9 }, fits.last()?.1 == text);
        (named && fits.len() > 1 && self.mind.book.procedure.charges)
            .then(|| (Effect::Crime { text: text.clone() }, latest))
    }

    /// Whether a clue is what is found by a search of someone's belongings.
    fn is_turned_up(&self, cue: &Cue) -> bool {
        let earlier = |it: &&Cue| it.at() < cue.at() && self.same_sentence(it.at(), cue.at());
        let finds = || self.cues.iter().filter(|it| it.sense == Sense::Find && self.believes(it)).filter(earlier);
        let searches = |find: &Cue| {
            self.mentions.iter().any(|it| it.lead == find.span.end && it.qualifies && it.may_be(Class::Character))
        };
        cue.sense == Sense::Clue && finds().any(|search| searches(search) && finds().any(|it| it.at() > search.at()))
    }

    /// A theft that is only reported is a crime, unless the text goes on to prove it or to punish it.
    pub(super) fn reported_theft(&self, cue: &Cue, loot: &Pick) -> Option<Guess> {
        let pursued = |it: &Cue| {
            let pursues =
                matches!(it.sense, Sense::Accuse | Sense::Witness | Sense::Proof | Sense::Arrest | Sense::Held);
            pursues && it.weight >= 0.8 && it.at() != cue.at() && self.believes(it)
        };
        let effects = vec![Effect::Crime { text: self.quotation(cue.at()) }];
        (cue.sense != Sense::Learn && !self.cues.iter().any(pursued)).then_some(Guess {
            effects,
            score: loot.fit,
            about: None,
        })
    }

    /// No one word makes evidence: the signs of it in a sentence add up.
    pub(super) fn evidence(&self, cue: &Cue) -> Vec<Guess> {
        let signs = [
            Sense::Accuse,
            Sense::Witness,
            Sense::Proof,
            Sense::Clue,
            Sense::Show,
            Sense::Find,
            Sense::Wrong,
            Sense::Offence,
        ];
        let others = signs
            .into_iter()
            .filter(|&it| it != cue.sense)
            .filter_map(|sense| self.strongest(sense, |at| at != cue.at() && self.same_sentence(at, cue.at())));
        let stock = self.mind.book.clues.iter().any(|clue| self.overlap(clue, cue.at()) >= 0.5);
        let support = (others.count() as f32 * 0.55 + if stock { 0.6 } else { 0.0 }).min(1.3);
        // Evidence is of the latest crime unless it says otherwise.
        let crime = self.named_crime(cue).filter(|(_, latest)| !latest).map(|it| it.0);
        let text = self.quotation(cue.at());
        let support = support + if self.is_turned_up(cue) { 1.5 } else { 0.0 };
        let guess = |it: Pick| {
            let mut guess = Guess::each(self, it, support, |against| Effect::Evidence { against, text: text.clone() });
            guess.effects.splice(..0, crime.clone());
            // A sentence gives one piece of evidence, unless it accuses twice.
            Guess { about: if cue.sense == Sense::Accuse { guess.about } else { None }, ..guess }
        };
        self.accused(cue).into_iter().map(guess).collect()
    }

    pub(super) fn crimes(&self, cue: &Cue) -> Vec<Guess> {
        let (clause, mut score) = (self.clause_at(cue.at()), 0.0);
        let other = if cue.sense == Sense::Offence { Sense::Wrong } else { Sense::Offence };
        score += self.strongest(other, |at| at != cue.at()).map_or(0.0, |_| 0.6);
        score += self.in_sentence(cue, Sense::Declare).unwrap_or(0.0);
        let span = &self.clauses[clause].span;
        let people = self.gather(Class::Character, |it| {
            (span.contains(&it.span.start) && it.form != Form::Author && it.form != Form::Pronoun).then_some(0.0)
        });
        let unknown = self.words[span.clone()].iter().any(|it| it.among(&["someone", "somebody", "unknown"]));
        if unknown || (self.is_passive(cue) && people.is_empty() && self.subjects(cue, Class::Treasure).is_empty()) {
            score += 0.6;
        }
        // "Proof of Balbi's treason" is evidence, and "arrested for spying" an arrest.
        let serves = |it: &Cue| {
            matches!(
                it.sense,
                Sense::Accuse
                    | Sense::Witness
                    | Sense::Proof
                    | Sense::Clue
                    | Sense::Show
                    | Sense::Arrest
                    | Sense::Held
                    | Sense::Release
            ) && it.at() != cue.at()
        };
        let before = |it: &&Cue| it.at() < cue.at() && self.same_sentence(it.at(), cue.at());
        let someone = self.gather(Class::Character, |it| (it.form != Form::Author).then_some(0.0));
        if someone.iter().any(|it| it.fit > -0.5) && self.cues.iter().filter(before).any(serves) {
            score -= if self.cues.iter().any(|it| serves(it) && self.clause_at(it.at()) == clause) { 1.9 } else { 1.3 };
        }
        vec![Guess::bare(Effect::Crime { text: self.quotation(cue.at()) }, score)]
    }

    /// The crimes that the scenario itself lists, told in much the same words.
    pub(super) fn stock_crimes(&self) -> Vec<(usize, Vec<Guess>)> {
        let starts = self.clauses.chunk_by(|a, b| a.sentence == b.sentence).map(|it| it[0].span.start);
        let told = starts.filter(|&at| self.mind.book.crimes.iter().any(|crime| self.overlap(crime, at) >= 0.65));
        let guesses = |at: usize| {
            let last = (at..self.words.len()).take_while(|&it| !self.words[it].ends_sentence()).last().unwrap_or(at);
            let cue =
                Cue { sense: Sense::Wrong, weight: 0.0, span: last..last + 1, words: vec![last], slots: Vec::new() };
            (
                at,
                self.crimes(&cue)
                    .into_iter()
                    .map(|it| Guess { score: it.score + 0.4 - self.doubt(&cue), ..it })
                    .collect(),
            )
        };
        told.map(guesses).collect()
    }
}
