//! Sentences with blanks, and the pen that fills them in.
//!
//! In a form, `{a}`, `{b}` and `{c}` are cards and `{w}` and `{x}` are words. A verb is written in the singular, as
//! `[goes]`, and agrees with `{a}`; `[b:goes]` agrees with `{b}`.

use parlour_core::PlayerRng;
use rand::seq::SliceRandom;

use crate::{
    grammar::{capital, is_plural, midsentence},
    wire::Text,
    world::{Key, Mind},
};

/// The ways of saying one thing. The first is the plainest.
pub(super) type Forms = &'static [&'static str];

/// Something to say, not yet in words. Most are weighed and thrown away, so making one costs next to nothing.
#[derive(Clone)]
pub(super) struct Phrase {
    forms: Forms,
    cards: [Option<Key>; 3],
    words: [Option<Text>; 2],
    /// The name for `{a}`, if that is no card.
    actor: Option<Text>,
}

pub(super) fn say(forms: Forms, cards: &[Key]) -> Phrase {
    Phrase { forms, cards: [0, 1, 2].map(|n| cards.get(n).copied()), words: [None, None], actor: None }
}

impl Phrase {
    /// Gives `{w}`, or if that is given, `{x}`.
    pub fn word(mut self, word: impl Into<Text>) -> Self {
        self.words[usize::from(self.words[0].is_some())] = Some(word.into());
        self
    }

    pub fn by(self, actor: Text) -> Self {
        Self { actor: Some(actor), ..self }
    }

    /// The card that it is about.
    pub fn subject(&self) -> Option<Key> {
        self.cards[0]
    }
}

fn plural(verb: &str) -> String {
    let stem = |ending| verb.strip_suffix(ending).unwrap_or(verb);
    match verb {
        "is" => "are".to_owned(),
        "has" => "have".to_owned(),
        "was" => "were".to_owned(),
        _ if verb.len() > 4 && verb.ends_with("ies") => format!("{}y", stem("ies")),
        _ if ["oes", "ches", "shes", "sses", "xes"].iter().any(|end| verb.ends_with(end)) => stem("es").to_owned(),
        _ => stem("s").to_owned(),
    }
}

/// At most `limit` characters of a text.
pub(super) fn clipped(text: &str, limit: usize) -> Text {
    if text.chars().count() <= limit {
        text.into()
    } else {
        text.chars().take(limit - 1).chain(['…']).collect::<String>().into()
    }
}

/// Whether a text has these words in it, whole and in any letter case.
pub(super) fn mentions(text: &str, words: &str) -> bool {
    let spaced = |text: &str| format!(" {} ", text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " "));
    spaced(text).contains(&spaced(words))
}

/// Whether a text names a card: in full, by its short name or by its id.
pub(super) fn names(mind: &Mind, text: &str, card: Key) -> bool {
    let (name, extra) = (mind.name(card), mind.book.extra(card));
    let others = extra.into_iter().flat_map(|it| it.short.as_deref().into_iter().chain([it.id.as_str()]));
    others.chain([name.strip_prefix("The ").unwrap_or(name)]).any(|name| mentions(text, name))
}

/// Writes phrases out, naming each character in full only once.
pub(super) struct Pen<'a> {
    mind: &'a Mind<'a>,
    /// The cards named so far; `None` if every name may be short.
    named: Option<Vec<Key>>,
}

impl<'a> Pen<'a> {
    pub fn formal(mind: &'a Mind<'a>) -> Self {
        Self { mind, named: Some(Vec::new()) }
    }

    pub fn familiar(mind: &'a Mind<'a>) -> Self {
        Self { mind, named: None }
    }

    /// The plainest form, to stand inside a sentence.
    pub fn clause(&mut self, phrase: &Phrase) -> String {
        self.fill(phrase, phrase.forms[0])
    }

    /// The plainest form, as a sentence.
    pub fn plain(&mut self, phrase: &Phrase) -> String {
        sentence(&self.clause(phrase))
    }

    /// Every form, as a sentence.
    pub fn every(&mut self, phrase: &Phrase) -> Vec<String> {
        phrase.forms.iter().map(|form| sentence(&self.fill(phrase, form))).collect()
    }

    /// The form that this seat has read least, as a sentence.
    pub fn fresh(&mut self, phrase: &Phrase, rng: &mut PlayerRng) -> String {
        let mark = |form: &&'static str| form.split(['{', '}', '[', ']']).max_by_key(|part| part.len()).unwrap_or(form);
        let form = least_worn(self.mind, phrase.forms, mark, rng).map_or("", |it| it.0);
        sentence(&self.fill(phrase, form))
    }

    fn name(&mut self, card: Key) -> String {
        let known = self.named.as_ref().is_none_or(|named| named.contains(&card));
        self.named.iter_mut().for_each(|named| named.push(card));
        let short = self.mind.book.extra(card).and_then(|extra| extra.short.as_deref());
        // The referee may have rewritten the card.
        let unchanged = self.mind.book.opening.card(card).is_some_and(|it| *it.name == *self.mind.name(card));
        short.filter(|_| known && unchanged).map_or_else(|| self.mind.mid(card), str::to_owned)
    }

    fn fill(&mut self, phrase: &Phrase, form: &str) -> String {
        let card = |letter| phrase.cards[["a", "b", "c"].iter().position(|&it| it == letter).unwrap_or(0)];
        let actor = phrase.actor.as_deref().unwrap_or("somebody");
        let (mut text, mut rest) = (String::new(), form);
        while let Some((before, after)) = rest.split_once(['{', '[']) {
            let Some((blank, after)) = after.split_once(['}', ']']) else { break };
            let filling = match blank {
                "a" | "b" | "c" => card(blank).map_or_else(|| midsentence(actor), |card| self.name(card)),
                "w" | "x" => phrase.words[usize::from(blank == "x")].as_deref().unwrap_or_default().to_owned(),
                _ => {
                    let (subject, verb) = blank.split_once(':').unwrap_or(("a", blank));
                    let many = is_plural(card(subject).map_or(actor, |card| self.mind.name(card)));
                    if many { plural(verb) } else { verb.to_owned() }
                }
            };
            text.push_str(if filling.is_empty() { before.trim_end() } else { before });
            text.push_str(&if before.ends_with(". ") { capital(&filling) } else { filling });
            rest = after;
        }
        text + rest
    }
}

fn sentence(clause: &str) -> String {
    let stop = if clause.trim_end_matches('”').ends_with(['.', '!', '?']) { "" } else { "." };
    format!("{}{stop}", capital(clause))
}

/// The choice whose `mark` is in fewest of the recent arguments that a seat can read, and in how many.
pub(super) fn least_worn<'c, T>(
    mind: &Mind,
    choices: &'c [T],
    mark: impl Fn(&'c T) -> &'c str,
    rng: &mut PlayerRng,
) -> Option<(&'c T, usize)> {
    const RECENT: usize = 60;
    let read = [&mind.common.arguments, &mind.private.arguments].map(|list| list.iter().rev().take(RECENT));
    let texts: Vec<&Text> =
        read.into_iter().flatten().flat_map(|it| it.plea.reasons.iter().chain([&it.plea.text])).collect();
    // A mark's first letter may have become a capital.
    let uses = |choice| {
        let mut mark = mark(choice).chars();
        mark.next();
        texts.iter().filter(|text| text.contains(mark.as_str())).count()
    };
    let mut choices: Vec<&T> = choices.iter().collect();
    choices.shuffle(rng);
    choices.into_iter().map(|choice| (choice, uses(choice))).min_by_key(|it| it.1)
}
