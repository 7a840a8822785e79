//! A text taken apart, with what its reader knows of the table.

use std::ops::Range;

use super::{
    clauses::{self, Clause, DISBELIEF},
    index::{self, Referent},
    matching,
    mentions::{self, Form, Mention, Usual},
    phrases::{Cue, Sense},
    words::{self, Word},
};
use crate::v2::{
    wire::{Effect, Fate, Who},
    world::{Key, Mind},
};

pub(super) struct Parse<'a> {
    pub mind: &'a Mind<'a>,
    pub text: &'a str,
    pub words: Vec<Word>,
    pub mentions: Vec<Mention>,
    pub clauses: Vec<Clause>,
    pub cues: Vec<Cue>,
    /// The author's characters, each with how likely it is to be "I".
    pub own: Vec<(Referent, f32)>,
    /// The treasures that they hold or know.
    pub held: Vec<(Referent, f32)>,
    /// For each word, the doubt on a deed, and on a permission, which "can" does not put in doubt.
    doubts: [Vec<f32>; 2],
}

/// A player's characters. "I" is the one that they began with, sooner than one won since.
fn own(mind: &Mind) -> Vec<(Referent, f32)> {
    let Some(me) = mind.me.filter(|me| !me.is_referee()) else { return Vec::new() };
    let arguments = mind.common.arguments.iter().chain(mind.private.arguments.iter());
    let won: Vec<_> = arguments
        .filter(|it| it.by == me && it.fate == Some(Fate::Succeeded))
        .flat_map(|it| &it.plea.effects)
        .collect();
    let later = |character: Key| mind.book.extra(character).is_none() || won.contains(&&Effect::Recruit { character });
    let mine: Vec<Key> = mind.board.controlled_by(me).collect();
    let first = mine.iter().any(|&key| !later(key));
    mine.into_iter().map(|key| (Referent::Character(key), if first && later(key) { -0.35 } else { 0.0 })).collect()
}

impl<'a> Parse<'a> {
    pub fn new(mind: &'a Mind<'a>, text: &'a str) -> Self {
        let (entries, mut words, own) = (index::entries(mind), words::split(text), own(mind));
        index::mend(&mut words, &entries);
        let has = |treasure: Key| own.iter().filter_map(|it| it.0.key()).any(|it| mind.board.has(it, treasure));
        let held = mind.board.treasures().filter(|&it| has(it) && !mind.board.is_secret(it));
        let held: Vec<_> = held.map(|key| (Referent::Treasure(key), 0.0)).collect();
        let mut mentions = mentions::find(&words, &entries, &Usual { own: &own, held: &held });
        clauses::pair(&words, &mut mentions);
        let mut cues = matching::find(&words, &mentions);
        // A word is part of a card's name or of a phrase, and the longer or surer of the two has it.
        let names = |it: &Mention, cue: &Cue| {
            let within = cue.words.iter().all(|at| it.span.contains(at)) && !cue.words.is_empty();
            within
                && matches!(it.form, Form::Name | Form::Description)
                && (it.form == Form::Name || it.lead < cue.at() || it.span.len() > 1)
        };
        cues.retain(|cue| cue.sense == Sense::Secret || !mentions.iter().any(|it| names(it, cue)));
        for mention in
            mentions.iter_mut().filter(|it| it.form != Form::Name && it.form != Form::Author && it.span.len() == 1)
        {
            if cues.iter().any(|cue| {
                cue.words.len() > 1
                    && cue.words.contains(&mention.span.start)
                    && (cue.sense == Sense::Idiom
                        || mention.form == Form::Description
                        || words[mention.span.start].text == "it")
            }) {
                mention.referents.clear();
            }
        }
        let clauses = clauses::split(&words, &mentions);
        let firm: Vec<Cue> = cues.iter().filter(|it| it.sense != Sense::Can).cloned().collect();
        let doubts = [&cues, &firm].map(|cues| clauses::doubts(&words, &mentions, &clauses, cues));
        Self { mind, text, words, mentions, clauses, cues, own, held, doubts }
    }

    pub fn clause_at(&self, at: usize) -> usize {
        self.clauses.partition_point(|clause| clause.span.start <= at).saturating_sub(1)
    }

    /// The words of the clause that has this one.
    pub fn clause_span(&self, at: usize) -> &Range<usize> {
        &self.clauses[self.clause_at(at)].span
    }

    pub fn sentence_at(&self, at: usize) -> usize {
        self.clauses.get(self.clause_at(at)).map_or(0, |clause| clause.sentence)
    }

    pub fn same_sentence(&self, one: usize, other: usize) -> bool {
        self.sentence_at(one) == self.sentence_at(other)
    }

    /// How far it is doubted that what a cue says happens.
    pub fn doubt(&self, cue: &Cue) -> f32 {
        let permits = matches!(cue.sense, Sense::Access | Sense::Pass | Sense::Public);
        self.doubts[usize::from(permits)].get(cue.at()).copied().unwrap_or_default()
    }

    pub fn believes(&self, cue: &Cue) -> bool {
        self.doubt(cue) < DISBELIEF
    }

    pub fn doubt_at(&self, at: usize) -> f32 {
        self.doubts[0].get(at).copied().unwrap_or_default()
    }

    pub fn me(&self) -> Who {
        self.mind.me.unwrap_or(Who::REFEREE)
    }

    pub fn is_mine(&self, character: Key) -> bool {
        self.mind.board.controller(character) == Some(self.me())
    }

    /// Some words as they were typed.
    pub fn typed(&self, words: Range<usize>) -> &'a str {
        let mut words = self.words[words].iter().skip_while(|it| it.is_mark() || it.is("conjunction"));
        let Some(first) = words.next() else { return "" };
        &self.text[first.span.start..words.filter(|it| !it.is_mark()).last().unwrap_or(first).span.end]
    }
}
