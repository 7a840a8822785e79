//! The lexicon's phrases, and finding them in a text.
//!
//! A phrase is words, in any inflection unless marked `=`. `a/b` is either word and `a?` may be left out. `@`, `$`, `#`,
//! `%` and `~` stand for a character, a treasure, a place, a side and a track, and `..` for a few words of one clause.
//! Articles and adverbs may come between any two parts.

use std::ops::Range;

use super::{
    english::LEXICON,
    index::Class,
    mentions::Mention,
    words::{Word, stem},
};

macro_rules! senses {
    (verbs: $($(#[$verb_doc:meta])* $verb:ident)*; others: $($(#[$doc:meta])* $other:ident)*) => {
        /// What a phrase can mean. Its name heads a part of the lexicon.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Sense { $($(#[$verb_doc])* $verb,)* $($(#[$doc])* $other,)* }

        impl Sense {
            pub fn named(name: &str) -> Self {
                let all = [$((stringify!($verb), Self::$verb),)* $((stringify!($other), Self::$other),)*];
                all.into_iter().find(|it| it.0 == name).expect("a heading of the lexicon names a sense").1
            }

            /// Whether its words mean something else after an article: "a press release".
            pub fn is_verb(self) -> bool {
                matches!(self, $(Self::$verb)|*)
            }
        }
    };
}

senses! {
    verbs:
    Go Enter Send Bring Summon
    Recruit Join Defect Kill Die Admit Enters
    Steal Learn Give Tell Receive Drop Reveal
    Arrest Release Escape Accuse Witness Find Show Declare
    Appear Build Hire
    /// Something that moves no card, and whose objects are not to be guessed at: looking, talking, waiting.
    Idle;
    others:
    /// What people are won with, which makes a doubtful recruitment likelier.
    Lure
    Toward Beside Theirs Mine Side Gone Pass
    Copy Access Secret Public
    Held Free Proof Clue Offence Wrong
    Up Down Better Worse Heat Calm Much
    New Named Exists
    /// An idiom that hides the phrases within it: "steal the show".
    Idiom
    /// An idiom that hides only the doubts within it: "nobody notices".
    Undoubted
    Not Without Maybe Can Wish Say If Because While Later Vain
}

impl Sense {
    fn is_doubt(self) -> bool {
        matches!(
            self,
            Self::Not | Self::Without | Self::Maybe | Self::Can | Self::Wish | Self::Say | Self::If | Self::Later
        )
    }
}

#[derive(Debug)]
enum Part {
    /// Stems, and exact words with their `=`.
    Word(Vec<String>),
    Card(Class),
    Gap,
}

#[derive(Debug)]
pub(super) struct Phrase {
    pub sense: Sense,
    weight: f32,
    /// Each part, and whether it may be left out.
    parts: Vec<(Part, bool)>,
}

/// A phrase found in the text.
#[derive(Clone, Debug)]
pub(super) struct Cue {
    pub sense: Sense,
    pub weight: f32,
    pub span: Range<usize>,
    /// The words that the phrase spells out.
    pub words: Vec<usize>,
    /// The mentions that stand in it.
    pub slots: Vec<usize>,
}

impl Cue {
    /// Its first word, which is the verb if it has one.
    pub fn at(&self) -> usize {
        self.words.first().copied().unwrap_or(self.span.start)
    }
}

/// The most words in a gap.
const GAP: usize = 5;

impl Phrase {
    pub fn read(written: &str, sense: Sense, weight: f32) -> Self {
        let parts = written.split(' ').map(|part| {
            let (part, optional) = part.strip_suffix('?').map_or((part, false), |part| (part, true));
            let form = |word: &str| if word.starts_with('=') { word.to_owned() } else { stem(word) };
            let part = match part {
                "@" => Part::Card(Class::Character),
                "$" => Part::Card(Class::Treasure),
                "#" => Part::Card(Class::Place),
                "%" => Part::Card(Class::Side),
                "~" => Part::Card(Class::Track),
                ".." => Part::Gap,
                _ => Part::Word(part.split('/').map(form).collect()),
            };
            (part, optional)
        });
        Self { sense, weight, parts: parts.collect() }
    }

    pub fn openers(&self) -> impl Iterator<Item = String> {
        match &self.parts[0].0 {
            Part::Word(forms) => forms.iter().map(|it| it.strip_prefix('=').map_or_else(|| it.clone(), stem)).collect(),
            _ => vec![String::new()],
        }
        .into_iter()
    }
}

struct Matcher<'a> {
    words: &'a [Word],
    mentions: &'a [Mention],
}

impl Matcher<'_> {
    /// Matches `parts` from the word `at`, adding to `cue`.
    fn rest(&self, parts: &[(Part, bool)], at: usize, cue: &mut Cue) -> bool {
        let Some(((part, optional), later)) = parts.split_first() else {
            cue.span.end = at;
            return true;
        };
        let (word, begun) = (self.words.get(at), at > cue.span.start);
        match (part, word) {
            (Part::Word(forms), Some(word)) => {
                if forms.iter().any(|form| form.strip_prefix('=').map_or(*form == word.stem, |it| it == word.text)) {
                    cue.words.push(at);
                    if self.rest(later, at + 1, cue) {
                        return true;
                    }
                    cue.words.pop();
                }
            }
            (Part::Card(class), Some(_)) => {
                let here = |it: &Mention| (it.span.start == at || (begun && it.lead == at)) && it.may_be(*class);
                if let Some(n) = self.mentions.iter().position(here) {
                    cue.slots.push(n);
                    if self.rest(later, self.mentions[n].span.end, cue) {
                        return true;
                    }
                    cue.slots.pop();
                }
            }
            (Part::Gap, _) => {
                let open = self.words[at.min(self.words.len())..]
                    .iter()
                    .take_while(|it| !it.is_mark() && !it.is("conjunction"));
                return (0..=open.count().min(GAP)).any(|skipped| self.rest(later, at + skipped, cue));
            }
            (_, None) => {}
        }
        let filler = begun && word.is_some_and(|it| it.is("article") || it.is_adverb());
        (filler && self.rest(parts, at + 1, cue)) || (*optional && self.rest(later, at, cue))
    }
}

/// Every phrase in a text, in order, less those within an idiom and the verbs that are used as nouns.
pub(super) fn find(words: &[Word], mentions: &[Mention]) -> Vec<Cue> {
    let (matcher, mut cues) = (Matcher { words, mentions }, Vec::new());
    for (at, word) in words.iter().enumerate() {
        let card = mentions.iter().any(|it| it.span.start == at).then_some("");
        let phrases =
            [Some(&*word.stem), card].into_iter().flatten().filter_map(|it| LEXICON.openers.get(it)).flatten();
        let before = at.checked_sub(1).map(|n| &words[n]);
        let is_noun =
            before.is_some_and(|it| it.owns || (it.is("determiner") && !it.among(&["her", "that", "both", "all"])));
        for phrase in phrases.map(|&n| &LEXICON.phrases[n]) {
            let (sense, weight) = (phrase.sense, phrase.weight - if word.slip { 0.4 } else { 0.0 });
            let mut cue = Cue { sense, weight, span: at..at, words: Vec::new(), slots: Vec::new() };
            let verbal = sense.is_verb() || matches!(sense, Sense::Wish | Sense::Say);
            if matcher.rest(&phrase.parts, at, &mut cue) && !(is_noun && verbal && cue.words.first() == Some(&at)) {
                cues.push(cue);
            }
        }
    }
    let idioms: Vec<usize> =
        cues.iter().filter(|it| it.sense == Sense::Idiom).flat_map(|it| it.words.clone()).collect();
    cues.retain(|cue| cue.sense == Sense::Idiom || !idioms.contains(&cue.at()));
    let sure: Vec<usize> =
        cues.iter().filter(|it| it.sense == Sense::Undoubted).flat_map(|it| it.words.clone()).collect();
    cues.retain(|cue| !(cue.sense.is_doubt() && sure.contains(&cue.at())));
    cues
}
