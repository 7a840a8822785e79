//! Tracks going up and down.

use super::Guess;
use crate::v2::{
    reading::{
        english::{LEXICON, Noun},
        index::{Class, Referent},
        parse::Parse,
        phrases::{Cue, Sense},
        roles::{Pick, best},
        words::split,
    },
    wire::Effect,
};

impl Parse<'_> {
    /// The share of a phrase's telling words that are in the sentence around a word.
    pub(super) fn overlap(&self, phrase: &str, at: usize) -> f32 {
        let telling: Vec<_> = split(phrase).into_iter().filter(|it| it.tells() && !it.is("light")).collect();
        let clauses = self.clauses.iter().filter(|it| it.sentence == self.sentence_at(at));
        let said: Vec<_> = clauses.flat_map(|it| &self.words[it.span.clone()]).collect();
        let shared = telling.iter().filter(|word| said.iter().any(|it| it.stem == word.stem)).count();
        shared as f32 / telling.len().max(2) as f32
    }

    fn is_bane(&self, track: usize) -> bool {
        split(&self.mind.track(track).name).iter().any(|it| LEXICON.names(&it.stem, Noun::Bane))
    }

    /// Whether a track measures how angry people are, so that calming them moves it without its being named.
    fn is_temper(&self, track: usize) -> bool {
        split(&self.mind.track(track).name).iter().any(|it| it.is("temper"))
    }

    /// How far a cue moves its track: the number after it, or else 2 if it is said to be much.
    pub(super) fn step(&self, cue: &Cue) -> i32 {
        let clause = self.clause_at(cue.at());
        let next = self.clauses.get(clause + 1).filter(|it| {
            it.span.len() <= 5
                && !self.mentions.iter().any(|m| it.span.contains(&m.span.start) && m.may_be(Class::Track))
        });
        let end = next.unwrap_or(&self.clauses[clause]).span.end;
        let counts = |at: usize| {
            let (before, after) = (&self.words[at - 1], self.words.get(at + 1));
            let alone = after.is_none_or(|it| {
                it.is_mark()
                    || it.is("conjunction")
                    || it.is("unit")
                    || self.mentions.iter().any(|m| m.span.start == at + 1 && m.may_be(Class::Track))
            });
            let in_name = self.mentions.iter().any(|it| it.span.contains(&at));
            (alone || before.among(&["+", "-"])) && before.text != "to" && !in_name
        };
        let number = (cue.at() + 1..end).filter(|&at| counts(at)).find_map(|at| self.words[at].number());
        let much = self.strongest(Sense::Much, |at| (self.clauses[clause].span.start..end).contains(&at));
        number.filter(|it| (1..=100).contains(it)).unwrap_or(if much.is_some() { 2 } else { 1 })
    }

    pub(super) fn shifts(&self, cue: &Cue) -> Vec<Guess> {
        let clause = self.clause_at(cue.at());
        if self.words[cue.at()].is_mark() && self.words.get(cue.at() + 1).is_none_or(|it| it.number().is_none()) {
            return Vec::new();
        }
        let mut picks = self.gather(Class::Track, |it| {
            let (there, apart) = (self.clause_at(it.span.start), it.span.start.abs_diff(cue.at()) as f32);
            let aside =
                if it.preposition.is_some() && !it.qualifies && !["in", "to", "on"].contains(&self.preposition(it)) {
                    0.5
                } else {
                    0.0
                };
            let elsewhere = if there == clause { 0.0 } else { 0.9 };
            (!it.span.contains(&cue.at()) && there.abs_diff(clause) <= 1).then_some(aside + elsewhere + 0.06 * apart)
        });
        picks.extend(self.slotted(cue, Class::Track));
        picks.extend(self.implied_tracks(cue));
        if matches!(cue.sense, Sense::Heat | Sense::Calm) {
            picks.retain(|it| matches!(it.referent, Referent::Track(n) if self.is_temper(n)));
            let tempers = self.mind.tracks().map(|it| it.0).filter(|&n| self.is_temper(n));
            picks.extend(tempers.map(|n| Pick::implied(Referent::Track(n), -0.3)));
        }
        let mut guesses = Vec::new();
        for pick in best(picks) {
            let Referent::Track(n) = pick.referent else { continue };
            let rises = match cue.sense {
                Sense::Up | Sense::Heat => true,
                Sense::Better => !self.is_bane(n),
                Sense::Worse => self.is_bane(n),
                _ => false,
            };
            // A queue, or good relations, is the track upside down; "less angry" turns a temper round.
            let opposite = pick.mention.is_some_and(|m| {
                self.words[self.mentions[m].span.start.saturating_sub(3)..self.mentions[m].span.end]
                    .iter()
                    .any(|it| it.is("opposite"))
            }) && matches!(cue.sense, Sense::Up | Sense::Down);
            let less = matches!(cue.sense, Sense::Heat | Sense::Calm)
                && self.words[..cue.at()].last().is_some_and(|it| it.text == "less");
            let (sign, step) = (if rises != (opposite || less) { 1 } else { -1 }, self.step(cue));
            let shift = |by: i32, doubt: f32| {
                Guess::new(Effect::Track { track: self.mind.track(n).id.clone(), by }, &pick, -doubt)
            };
            guesses.extend([
                shift(sign * step, 0.0),
                shift(sign * if step == 1 { 2 } else { 1 }, 0.9),
                shift(-sign * step, 1.2),
            ]);
        }
        guesses
    }

    /// The tracks that a phrase for better or worse names by one of its own words: a blockade is of shipping.
    fn implied_tracks(&self, cue: &Cue) -> Vec<Pick> {
        let words = cue.words.iter().map(|&at| &self.words[at]).filter(|it| it.is("opposite"));
        let groups = words.filter(|_| matches!(cue.sense, Sense::Better | Sense::Worse));
        let names: Vec<_> = groups.flat_map(|it| LEXICON.ending_in(&it.stem)).flat_map(|it| &it.names).collect();
        let is_meant = |name: &str| split(name).iter().any(|word| names.iter().any(|it| it.contains(&word.stem)));
        let meant = self.mind.tracks().filter(|it| is_meant(&it.1.name));
        meant.map(|it| Pick::implied(Referent::Track(it.0), 0.0)).collect()
    }

    /// What the scenario says raises or lowers a track, told in much the same words.
    pub(super) fn stock_shifts(&self) -> Vec<(usize, Vec<Guess>)> {
        let mut found = Vec::new();
        for sentence in self.clauses.chunk_by(|a, b| a.sentence == b.sentence) {
            let (start, end) = (sentence[0].span.start, sentence[sentence.len() - 1].span.end);
            let doubt = (start..end).map(|at| self.doubt_at(at)).sum::<f32>() / (end - start).max(1) as f32;
            let ways = self
                .mind
                .tracks()
                .flat_map(|(_, track)| [(track, &track.raised_by, 1), (track, &track.lowered_by, -1)]);
            let guesses = ways.map(|(track, phrases, by)| {
                let fit = phrases.iter().map(|it| self.overlap(it, start)).fold(0.0, f32::max);
                Guess::bare(Effect::Track { track: track.id.clone(), by }, 2.4 * fit.min(0.7) - 1.1 - doubt)
            });
            found.push((end.saturating_sub(1), guesses.filter(|it| it.score > -0.5).collect()));
        }
        found
    }
}
