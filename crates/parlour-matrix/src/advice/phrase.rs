//! Sentences with blanks, and the pen that fills them in.
//!
//! In a form, `{a}`, `{b}` and `{c}` are cards and `{w}` and `{x}` are words. A verb is written in the singular, as
//! `[goes]`, and agrees with `{a}`; `[b:goes]` agrees with `{b}`.

use parlour_core::{PlayerRng, Sorting};
use rand::seq::SliceRandom;

use super::heard::{Heard, count_in, words};
use crate::v2::{
    grammar::{capital, is_plural, joined, midsentence},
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

    /// Other forms, with the same blanks.
    pub fn reworded(&self, forms: Forms) -> Self {
        Self { forms, ..self.clone() }
    }

    /// Whether two phrases fill their blanks alike, and so most likely say the same.
    pub fn concerns_same(&self, other: &Self) -> bool {
        (self.cards, &self.words) == (other.cards, &other.words)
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

/// Openings that make a sentence new when every form of it has been heard.
const AGAIN: Forms =
    &["once more,", "as before,", "even now,", "still,", "yet again,", "this time too,", "as ever,", "to repeat,"];
/// Openings for what is done in a secret.
pub(super) const UNSEEN: Forms = &[
    "with nobody the wiser,",
    "while all eyes are elsewhere,",
    "out of sight of the rest,",
    "under cover of a dull afternoon,",
    "with the shutters closed,",
    "on a day when nothing seems to happen,",
    "with no fuss at all,",
    "unknown to the gossips,",
    "between two respectable engagements,",
    "in the strictest privacy,",
    "while it is raining too hard for witnesses,",
    "without a word to anyone,",
    "at an hour when sensible people are indoors,",
];
/// Openings for what is reasoned in a secret.
pub(super) const ASIDES: Forms = &[
    "of course,",
    "mind you,",
    "as it happens,",
    "in any case,",
    "to be frank,",
    "as things stand,",
    "in fairness,",
    "between ourselves,",
    "as I see it,",
    "after all,",
    "for what it is worth,",
    "to my mind,",
    "plainly,",
];
/// Openings for what comes of a secret.
pub(super) const UPSHOTS: Forms = &[
    "in the event,",
    "as it turns out,",
    "when it comes to it,",
    "and so",
    "on the day,",
    "as luck has it,",
    "this time",
    "after all that,",
    "when the moment comes,",
    "so it is that",
    "for better or worse,",
    "as it falls out,",
    "the upshot is that",
];
/// How far apart in those lists the openings of one text's sentences are, to keep clear of the next secret's.
const STRIDE: usize = 5;

/// Writes phrases out, naming each character in full only once.
pub(super) struct Pen<'a> {
    mind: &'a Mind<'a>,
    /// The cards named so far; `None` if every name may be short.
    named: Option<Vec<Key>>,
    /// For a secret: the openings that its sentences take, and which is next.
    openings: Option<(Forms, usize)>,
    /// What has been said in that secret so far.
    earlier: Vec<Text>,
}

impl<'a> Pen<'a> {
    pub fn formal(mind: &'a Mind<'a>) -> Self {
        Self { mind, named: Some(Vec::new()), openings: None, earlier: Vec::new() }
    }

    pub fn familiar(mind: &'a Mind<'a>) -> Self {
        Self { named: None, ..Self::formal(mind) }
    }

    /// Writes for the secret with this number, if there is one, which `reader` has read or is about to make. Nobody
    /// else can avoid its sentences, so they take `openings` that no open argument has, and that vary by secret.
    pub fn hushed(self, reader: &Mind, secret: Option<u32>, openings: Forms) -> Self {
        let Some(number) = secret else { return self };
        let made = reader.common.dockets.len().min((number as usize).saturating_sub(1));
        let open = made.saturating_sub(reader.common.secrets().take_while(|&it| it < number).count());
        let earlier = reader.parts(number).iter().flat_map(words).cloned().collect();
        Self { openings: Some((openings, (number as usize).saturating_sub(open))), earlier, ..self }
    }

    /// The plainest form, to stand inside a sentence.
    pub fn clause(&mut self, phrase: &Phrase) -> String {
        self.fill(phrase, phrase.forms[0])
    }

    /// Some phrases as one clause, in which a subject is not named twice running.
    pub fn together<'p>(&mut self, phrases: impl Iterator<Item = &'p Phrase>) -> String {
        let mut groups: Vec<(Option<Key>, Vec<String>)> = Vec::new();
        for phrase in phrases {
            let predicate = phrase.forms[0].strip_prefix("{a} ").filter(|rest| !rest.starts_with("and "));
            let subject = predicate.and(phrase.subject());
            match (groups.last_mut().filter(|group| subject.is_some() && group.0 == subject), predicate) {
                (Some(group), Some(predicate)) => group.1.push(self.fill(phrase, predicate)),
                _ => groups.push((subject, vec![self.clause(phrase)])),
            }
        }
        let clauses: Vec<String> = groups.into_iter().map(|group| joined(group.1)).collect();
        match &clauses[..] {
            [first @ .., last] if !first.is_empty() => format!("{}, and {last}", first.join(", ")),
            _ => clauses.concat(),
        }
    }

    /// The plainest form, as a sentence.
    pub fn plain(&mut self, phrase: &Phrase) -> String {
        sentence(&self.clause(phrase))
    }

    /// Every form, as a sentence.
    pub fn every(&mut self, phrase: &Phrase) -> Vec<String> {
        phrase.forms.iter().map(|form| sentence(&self.fill(phrase, form))).collect()
    }

    /// The form that this seat has read least, as a sentence that it has never read.
    pub fn fresh(&mut self, phrase: &Phrase, rng: &mut PlayerRng) -> String {
        let (heard, mut forms) = (Heard::by(self.mind), phrase.forms.to_vec());
        forms.shuffle(rng);
        forms.order_by_cached_key(|form| heard.count(tail(mark(form))) + count_in(&self.earlier, tail(mark(form))));
        self.first_new(phrase, &forms, &heard)
    }

    /// Whether something that needs saying only once has yet to be said in the open, and can be now.
    pub fn is_news(&self, words: &str) -> bool {
        self.openings.is_none() && Heard::by(self.mind).count(words) == 0
    }

    /// Of the forms that this seat has used least in its replies, the first from `start` on.
    pub fn in_turn(&mut self, phrase: &Phrase, start: usize) -> String {
        let mut forms = phrase.forms.to_vec();
        forms.rotate_left(start % phrase.forms.len().max(1));
        forms.order_by_cached_key(|form| count_in(&self.mind.private.replies, tail(mark(form))));
        self.first_new(phrase, &forms, &Heard::by(self.mind))
    }

    fn first_new(&mut self, phrase: &Phrase, forms: &[&str], heard: &Heard) -> String {
        let openings: Vec<Option<&str>> = match &mut self.openings {
            Some((all, next)) => {
                *next += STRIDE;
                all.iter().cycle().skip(*next % all.len()).take(all.len()).copied().map(Some).collect()
            }
            None => [None].into_iter().chain(AGAIN.iter().copied().map(Some)).collect(),
        };
        let (named, mut written) = (self.named.clone(), String::new());
        for opening in openings {
            for form in forms {
                self.named.clone_from(&named);
                let clause = self.fill(phrase, form);
                written = sentence(&opening.map_or_else(|| clause.clone(), |opening| format!("{opening} {clause}")));
                if heard.count(&written) + count_in(&self.earlier, &written) == 0 {
                    return written;
                }
            }
        }
        written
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

/// The longest run of a form's own words, by which it is known however its blanks are filled.
fn mark(form: &str) -> &str {
    form.split(['{', '}', '[', ']']).max_by_key(|part| part.len()).unwrap_or(form)
}

/// A mark without its first letter, which may have become a capital.
fn tail(mark: &str) -> &str {
    let mut letters = mark.chars();
    letters.next();
    letters.as_str()
}

/// The choice whose `mark` a seat has read least lately, and how often.
pub(super) fn least_worn<'c, T>(
    mind: &Mind,
    choices: &'c [T],
    mark: impl Fn(&'c T) -> &'c str,
    rng: &mut PlayerRng,
) -> Option<(&'c T, usize)> {
    let (heard, mut choices) = (Heard::by(mind), choices.iter().collect::<Vec<_>>());
    choices.shuffle(rng);
    choices.into_iter().map(|choice| (choice, heard.count(tail(mark(choice))))).min_by_key(|it| it.1)
}
