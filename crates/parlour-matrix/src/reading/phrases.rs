//! The lexicon's phrases.
//!
//! A phrase is words, in any inflection unless marked `=`. `a/b` is either word and `a?` may be left out. `@`, `$`, `#`,
//! `%` and `~` stand for a character, a treasure, a place, a side and a track, and `..` for a few words of one clause.
//! Articles and adverbs may come between any two parts.

use std::ops::Range;

use super::words::stem;

/// The kinds of thing that can fill a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Character,
    Place,
    Treasure,
    Side,
    Track,
    Player,
}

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
    Go Enter Send Bring Summon Eject
    Recruit Join Defect Kill Die Admit Enters
    Steal Learn Give Tell Receive Drop Reveal
    Arrest Release Escape Accuse Witness Find Show Declare
    Appear Build Hire Harm Suffer Reinforce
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
    /// What makes the next verb no deed: "catches Balbi stealing".
    Foil
    Not Without Maybe Can Wish Say If Because While Later Vain
}

impl Sense {
    pub fn is_doubt(self) -> bool {
        matches!(
            self,
            Self::Not | Self::Without | Self::Maybe | Self::Can | Self::Wish | Self::Say | Self::If | Self::Later
        )
    }
}

#[derive(Debug)]
pub(super) enum Part {
    /// Stems, and exact words with their `=`.
    Word(Vec<String>),
    Card(Class),
    Gap,
}

#[derive(Debug)]
pub(super) struct Phrase {
    pub sense: Sense,
    pub weight: f32,
    /// Each part, and whether it may be left out.
    pub parts: Vec<(Part, bool)>,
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
