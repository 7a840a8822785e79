//! What the reader knows of English. It is all in the text files beside this one, each of which explains its form.

pub(super) mod grammar;

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use grammar::{items, lines};

use super::{
    phrases::{Phrase, Sense},
    words::stem,
};

/// What a noun can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Noun {
    Person,
    Place,
    Thing,
    Nation,
    /// A quantity of which more is better.
    Boon,
    /// A quantity of which more is worse.
    Bane,
}

/// Names for one thing, each as its stems.
pub(super) struct Synonyms {
    pub noun: Noun,
    /// The names by which a card is known to be such a thing.
    pub names: Vec<Vec<String>>,
    /// Further names that it may then be called.
    pub looser: Vec<Vec<String>>,
}

#[derive(Default)]
pub(super) struct Lexicon {
    pub phrases: Vec<Phrase>,
    /// The phrases that can begin with each stem. Those that begin with a card are under "".
    pub openers: HashMap<String, Vec<usize>>,
    pub synonyms: Vec<Synonyms>,
    /// The synonyms that have a name ending in each stem.
    endings: HashMap<String, Vec<usize>>,
    /// The stem of every word in the files.
    known: HashSet<String>,
    /// The words of which a slip is worth mending, in the files' order.
    pub spellings: Vec<&'static str>,
}

pub(super) static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let mut lexicon = Lexicon::default();
    let files = [
        include_str!("travel.txt"),
        include_str!("people.txt"),
        include_str!("treasures.txt"),
        include_str!("law.txt"),
        include_str!("changes.txt"),
        include_str!("moods.txt"),
    ];
    for (heading, line) in files.into_iter().flat_map(lines) {
        let (sense, weight) = heading.split_once(' ').unwrap_or((heading, "0"));
        let (sense, weight) = (Sense::named(sense), weight.parse().expect("a heading's weight is a number"));
        for phrase in items(line).map(|item| Phrase::read(item, sense, weight)) {
            phrase.openers().for_each(|opener| lexicon.openers.entry(opener).or_default().push(lexicon.phrases.len()));
            lexicon.phrases.push(phrase);
        }
        lexicon.learn(line, true);
    }
    lines(include_str!("nouns.txt")).for_each(|(heading, line)| lexicon.add_synonyms(heading, line));
    lines(include_str!("grammar.txt")).for_each(|(_, line)| lexicon.learn(line, false));
    lexicon
});

impl Lexicon {
    fn learn(&mut self, line: &'static str, telling: bool) {
        for word in line.split(|letter: char| !letter.is_alphabetic()) {
            if self.known.insert(stem(word)) && telling && word.len() > 4 {
                self.spellings.push(word);
            }
        }
    }

    fn add_synonyms(&mut self, heading: &str, line: &'static str) {
        let noun = match heading {
            "person" => Noun::Person,
            "place" => Noun::Place,
            "thing" => Noun::Thing,
            "nation" => Noun::Nation,
            "boon" => Noun::Boon,
            _ => Noun::Bane,
        };
        let stems = |part| items(part).map(|name| name.split(' ').map(stem).collect()).collect::<Vec<Vec<String>>>();
        let (names, looser) = line.split_once('>').unwrap_or((line, ""));
        let synonyms = Synonyms { noun, names: stems(names), looser: stems(looser) };
        for ending in synonyms.names.iter().chain(&synonyms.looser).filter_map(|name| name.last()) {
            self.endings.entry(ending.clone()).or_default().push(self.synonyms.len());
        }
        self.synonyms.push(synonyms);
        self.learn(line, false);
    }

    pub fn knows(&self, stem: &str) -> bool {
        self.known.contains(stem)
    }

    /// The synonyms with a name that ends in this stem.
    pub fn ending_in(&self, stem: &str) -> impl Iterator<Item = &Synonyms> {
        self.endings.get(stem).into_iter().flatten().map(|&n| &self.synonyms[n])
    }

    /// Whether this word alone can name such a thing.
    pub fn names(&self, stem: &str, noun: Noun) -> bool {
        let alone = |it: &Synonyms| it.names.iter().chain(&it.looser).any(|name| name.len() == 1 && name[0] == stem);
        self.ending_in(stem).any(|it| it.noun == noun && alone(it))
    }

    pub fn is_place(&self, stem: &str) -> bool {
        self.names(stem, Noun::Place)
    }

    pub fn is_noun(&self, stem: &str) -> bool {
        [Noun::Person, Noun::Place, Noun::Thing].into_iter().any(|noun| self.names(stem, noun))
    }

    /// Whether this word begins a phrase that goes on to what is wished or said.
    pub fn reports(&self, stem: &str) -> bool {
        let reports = |&n: &usize| matches!(self.phrases[n].sense, Sense::Wish | Sense::Say | Sense::Maybe);
        self.openers.get(stem).is_some_and(|all| all.iter().any(reports))
    }

    /// Whether this word begins a phrase as a verb.
    pub fn is_verb(&self, stem: &str) -> bool {
        self.openers.get(stem).is_some_and(|all| all.iter().any(|&n| self.phrases[n].sense.is_verb()))
    }
}
