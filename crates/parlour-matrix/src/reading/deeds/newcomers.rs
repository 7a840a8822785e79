//! New characters, places and treasures: a noun phrase or a name that is at no card yet.

use std::ops::Range;

use super::Guess;
use crate::v2::{
    grammar::{capital, start_of},
    reading::{
        clauses::DISBELIEF,
        english::{LEXICON, Noun},
        index::{Class, Referent},
        mentions::Form,
        parse::Parse,
        phrases::{Cue, Sense},
        roles::Pick,
        words::Word,
    },
    wire::{Effect, LIMITS, Nature, Text},
    world::Key,
};

/// Something that the text speaks of and the table lacks.
struct Stranger {
    span: Range<usize>,
    noun: Option<Noun>,
    /// Whether it is a name, and not a description.
    proper: bool,
    fit: f32,
}

impl Parse<'_> {
    fn is_card(&self, at: usize) -> bool {
        self.mentions.iter().any(|it| it.span.contains(&at) && it.form != Form::Description && !it.referents.is_empty())
    }

    fn noun_of(&self, span: Range<usize>) -> Option<Noun> {
        let noun = |at: usize| {
            [Noun::Person, Noun::Place, Noun::Thing].into_iter().find(|&it| LEXICON.names(&self.words[at].stem, it))
        };
        let titled = self.words[span.start].is("title").then_some(Noun::Person);
        titled.or_else(|| span.rev().find_map(noun))
    }

    /// The end of the noun phrase whose first word, after any article, is at `start`.
    fn phrase_end(&self, start: usize) -> usize {
        let mut end = start;
        while let Some(word) = self.words.get(end).filter(|it| end < start + 5 && !it.is_mark()) {
            let after_noun = end > start && !self.words[end - 1].owns && !self.words[end - 1].is("adjective");
            let cued = self
                .cues
                .iter()
                .any(|it| it.at() == end && (it.sense.is_verb() || matches!(it.sense, Sense::Named | Sense::Exists)));
            let verb = after_noun
                && (word.is_past()
                    || word.text.ends_with("ing")
                    || (cued && !word.is_proper() && (word.text.ends_with('s') || !LEXICON.is_noun(&word.stem))));
            let name_begins = after_noun && word.is_proper() && !self.words[end - 1].capital;
            if (word.is_small() && !word.is("particle")) || verb || name_begins {
                break;
            }
            end += 1;
        }
        end
    }

    /// The word `n` before the one `at`.
    fn before(&self, at: usize, n: usize) -> Option<&Word> {
        at.checked_sub(n).map(|it| &self.words[it])
    }

    /// Whether a word follows "called" or the like.
    fn is_christened(&self, at: usize) -> bool {
        let after_article = self.before(at, 1).is_some_and(|it| it.is("article"));
        let leads_here = |cue: &Cue| cue.span.end == at || (cue.span.end + 1 == at && after_article);
        self.cues.iter().any(|it| it.sense == Sense::Named && leads_here(it))
    }

    fn begins_name(&self, at: usize) -> bool {
        let word = &self.words[at];
        let unknown = word.capital && ((!LEXICON.knows(&word.stem) && !word.slip) || word.is("title"));
        !word.is_small()
            && !self.is_card(at)
            && (word.is_proper() || unknown)
            && !LEXICON.names(&word.stem, Noun::Nation)
    }

    fn begins_description(&self, at: usize) -> bool {
        let introduced = self.before(at, 1).is_some_and(|it| it.is("determiner") || it.text == ":");
        self.is_christened(at) || introduced || self.words[at].text == "new"
    }

    /// The end of the name that begins here, and its bearer if that is a stranger.
    fn name_at(&self, at: usize) -> (usize, Option<Stranger>) {
        let (word, christened) = (&self.words[at], self.is_christened(at));
        let is_of_name = |it: &&Word| (it.capital && it.text != "i") || it.is("particle");
        let mut end = at + self.words[at..].iter().take(5).take_while(is_of_name).count().max(1);
        let noun = self.noun_of(at..end);
        // "The Charter of King Olaf."
        let more = self.words.iter().skip(end + 1).take(3).take_while(|it| it.is_proper()).count();
        if more > 0 && self.words[end].text == "of" && !self.is_card(end + 1) {
            end += more + 1;
        }
        let known =
            self.mentions.iter().any(|it| it.span.start <= at && it.span.end >= end && !it.referents.is_empty());
        let fit = match end - at {
            _ if christened => 0.5,
            1 if LEXICON.knows(&word.stem) => -1.5,
            1 if word.opens => -0.8,
            _ => 0.0,
        };
        (end, (!known || christened).then_some(Stranger { span: at..end, noun, proper: true, fit }))
    }

    /// The end of the noun phrase that begins here, and what it describes if that is a stranger.
    fn description_at(&self, at: usize) -> (usize, Option<Stranger>) {
        let (is_new, christened) = (self.words[at].text == "new", self.is_christened(at));
        let end = self.phrase_end(at).max(at + 1);
        let span = at + usize::from(is_new && end > at + 1)..end;
        let indefinite = is_new || self.before(at, 1).is_some_and(|it| it.among(&["a", "an", "some", "another"]));
        let apposed = self.before(at, 2).is_some_and(|it| it.among(&[",", ":", "-", "—"]));
        let is_known = |n| self.mentions.iter().any(|it| it.span.contains(&n) && !it.referents.is_empty());
        let is_stranger = christened || indefinite || !span.clone().all(is_known);
        let fit = match (christened, indefinite || apposed) {
            (true, _) => 0.4,
            (_, true) => -0.2,
            _ => -0.7,
        };
        (end, is_stranger.then(|| Stranger { noun: self.noun_of(span.clone()), span, proper: christened, fit }))
    }

    /// The strangers in a cue's sentence, and in those on either side.
    fn strangers(&self, cue: &Cue) -> Vec<Stranger> {
        let sentence = self.sentence_at(cue.at());
        let near: Vec<_> =
            self.clauses.iter().filter(|it| it.sentence.abs_diff(sentence) <= 1).map(|it| &it.span).collect();
        let (mut found, mut at): (Vec<Stranger>, _) = (Vec::new(), near.first().map_or(0, |it| it.start));
        while let Some(word) = self.words.get(at).filter(|_| near.last().is_some_and(|it| at < it.end)) {
            let (end, stranger) = if self.begins_name(at) {
                self.name_at(at)
            } else if word.tells() && self.begins_description(at) {
                self.description_at(at)
            } else {
                (at + 1, None)
            };
            found.extend(stranger);
            at = end;
        }
        // "The Elector's cipher book" is one thing, and not an Elector.
        for stranger in found.iter_mut().filter(|it| self.words[it.span.end - 1].owns) {
            stranger.span.end = self.phrase_end(stranger.span.end);
            stranger.noun = self.noun_of(stranger.span.end - 1..stranger.span.end);
        }
        found
    }

    pub(super) fn newcomers(&self, cue: &Cue) -> Vec<Guess> {
        let mut strangers = self.strangers(cue);
        strangers.retain(|it| self.doubt_at(it.span.start) < DISBELIEF);
        let is_label = |it: &Stranger| self.words[it.span.end - 1].is("label") && !it.proper;
        let announced = strangers.iter().find(|it| is_label(it)).and_then(|it| it.noun);
        let described = strangers
            .iter()
            .filter(|it| !it.proper)
            .min_by_key(|it| (it.noun.is_none(), it.span.start.abs_diff(cue.at())))
            .and_then(|it| it.noun);
        let others = [Sense::Appear, Sense::Build, Sense::Hire, Sense::New, Sense::Named, Sense::Exists]
            .into_iter()
            .filter(|&it| it != cue.sense);
        let support = (others.filter_map(|sense| self.strongest(sense, |_| true)).count() as f32 * 0.4).min(0.8);
        let mut guesses = Vec::new();
        for stranger in strangers.iter().filter(|it| !is_label(it)) {
            let usual = match cue.sense {
                Sense::Build => Noun::Place,
                _ if stranger.proper => Noun::Person,
                _ => Noun::Thing,
            };
            let noun = announced.or(if stranger.proper { described.or(stranger.noun) } else { stranger.noun });
            let clause = self.clause_at(stranger.span.start).abs_diff(self.clause_at(cue.at())) as f32;
            let governed =
                self.words[..stranger.span.start].iter().rev().find(|it| !it.is("determiner")).is_some_and(|it| {
                    it.is("preposition") && !it.among(&["as", "in", "up", "on"])
                        || it.among(&["in", "on"]) && cue.span.end + 1 < stranger.span.start
                });
            let nameless = match (stranger.proper, noun) {
                (true, _) => 0.0,
                _ if announced.is_some() => 0.1,
                (_, Some(Noun::Person)) => 1.0,
                (_, Some(_)) => 0.4,
                (_, None) => 1.2,
            };
            let fit = stranger.fit + support - nameless - 0.1 * clause - if governed { 1.0 } else { 0.0 }
                + if announced.is_some() { 0.5 } else { 0.0 };
            let name: Text = start_of(&capital(self.typed(stranger.span.clone())), LIMITS.name).into();
            let outside = |it: &Pick| it.mention.is_none_or(|n| !stranger.span.contains(&self.mentions[n].span.start));
            let noun = noun.unwrap_or(usual);
            let other_noun = if noun == Noun::Thing { Noun::Place } else { Noun::Thing };
            let mut effects = self.additions(cue, noun, &name, &outside);
            effects.extend(
                self.additions(cue, other_noun, &name, &outside).into_iter().take(1).map(|it| (it.0, it.1 - 1.0)),
            );
            guesses.extend(effects.into_iter().map(|(effect, more)| Guess::bare(effect, fit + more)));
        }
        guesses
    }

    /// The ways to add a card of this name, each with its fit.
    fn additions(
        &self,
        cue: &Cue,
        noun: Noun,
        name: &Text,
        outside: &dyn Fn(&Pick) -> bool,
    ) -> Vec<(Effect<Key>, f32)> {
        let places = self.gather(Class::Place, |it| {
            let placing = ["in", "at", "on", "inside", "to", "into", "within", "under", "beneath"];
            let aside = if placing.contains(&self.preposition(it)) { 0.0 } else { 0.4 };
            (self.preposition(it) != "from" && it.form != Form::Pronoun)
                .then_some(aside + 0.01 * it.span.start.abs_diff(cue.at()) as f32)
        });
        let place = places.iter().find(|it| outside(it) && it.fit > -1.0).map(Pick::key);
        let (name, description, placed) = (name.clone(), None, if place.is_some() { 0.2 } else { -0.3 });
        match noun {
            Noun::Person => {
                let ours = |it: &Cue| {
                    matches!(it.sense, Sense::Hire | Sense::Mine | Sense::Join | Sense::Theirs | Sense::Recruit)
                        && it.weight >= 0.9
                        && self.believes(it)
                };
                let mine = self.cues.iter().any(ours);
                let add = |mine| Effect::AddCharacter { name: name.clone(), description: None, place, mine };
                vec![(add(mine), placed), (add(!mine), placed - 0.5)]
            }
            Noun::Place => vec![(Effect::AddPlace { name, description, inside: place }, placed)],
            _ => {
                let holders = self.gather(Class::Character, |it| Some(if it.form == Form::Author { 0.3 } else { 0.0 }));
                let holder = holders
                    .iter()
                    .find(|it| outside(it) && matches!(it.referent, Referent::Character(_)))
                    .map(Pick::key);
                let nature = self.words.iter().any(|it| it.is("knowledge")).then_some(Nature::Knowledge);
                let carried = self.words.iter().any(|it| it.is("carrying"));
                let spots = if carried || place.is_none() { [holder.or(place), place] } else { [place, holder] };
                let add = |at| Effect::AddTreasure { name: name.clone(), description: None, nature, at };
                spots.into_iter().zip([placed, placed - 0.5]).map(|(at, fit)| (add(at), fit)).collect()
            }
        }
    }
}
