//! What each thing at the table may be called: its name, aliases, title, trade and nation, and their synonyms.

pub(super) use super::phrases::Class;
use super::{
    english::{LEXICON, Noun},
    words::{Word, split, stem},
};
use crate::v2::{
    wire::Who,
    world::{Card, Key, Kind, Mind},
};

/// Something that words can refer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Referent {
    Character(Key),
    Place(Key),
    Treasure(Key),
    Side(usize),
    Track(usize),
    Player(Who),
}

impl Referent {
    pub fn class(self) -> Class {
        match self {
            Self::Character(_) => Class::Character,
            Self::Place(_) => Class::Place,
            Self::Treasure(_) => Class::Treasure,
            Self::Side(_) => Class::Side,
            Self::Track(_) => Class::Track,
            Self::Player(_) => Class::Player,
        }
    }

    pub fn key(self) -> Option<Key> {
        if let Self::Character(key) | Self::Place(key) | Self::Treasure(key) = self { Some(key) } else { None }
    }
}

/// The weight of a name, which leaves no doubt.
pub(super) const SURE: f32 = 3.0;
/// The most words of a description that are read.
const DESCRIPTION: usize = 60;

/// A word or phrase that points to a referent.
pub(super) struct Term {
    pub stems: Vec<String>,
    /// A single word as the scenario spells it.
    pub text: String,
    pub weight: f32,
    /// Whether it can name the referent alone, and not only narrow another term down.
    pub head: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gender {
    He,
    She,
}

pub(super) struct Entry {
    pub referent: Referent,
    pub terms: Vec<Term>,
    pub gender: Option<Gender>,
}

pub(super) fn gender(word: &Word) -> Option<Gender> {
    word.is("he").then_some(Gender::He).or_else(|| word.is("she").then_some(Gender::She))
}

impl Entry {
    fn new(referent: Referent) -> Self {
        Self { referent, terms: Vec::new(), gender: None }
    }

    fn add(&mut self, stems: Vec<String>, text: &str, weight: f32, head: bool) {
        match self.terms.iter_mut().find(|term| term.stems == stems) {
            Some(term) => (term.weight, term.head) = (term.weight.max(weight), term.head || head),
            None if !stems.is_empty() => self.terms.push(Term { stems, text: text.to_owned(), weight, head }),
            None => {}
        }
    }

    fn word(&mut self, word: &Word, weight: f32, head: bool) {
        self.add(vec![word.stem.clone()], &word.text, weight, head);
    }

    /// A whole phrase, less any article before it.
    fn phrase(&mut self, phrase: &str, weight: f32) {
        let words: Vec<Word> = split(phrase).into_iter().skip_while(|it| it.is("article")).collect();
        let text = if let [only] = &words[..] { only.text.as_str() } else { "" };
        self.add(words.iter().map(|it| it.stem.clone()).collect(), text, weight, true);
    }

    /// The other names of whatever the last of `words` calls it, if that is one of these `nouns`.
    fn synonyms(&mut self, words: &[Word], nouns: &[Noun], weight: f32, head: bool) {
        let Some(last) = words.last() else { return };
        let ends = |name: &Vec<String>| {
            name.len() <= words.len() && name.iter().rev().zip(words.iter().rev()).all(|(a, b)| *a == b.stem)
        };
        for group in LEXICON.ending_in(&last.stem).filter(|it| nouns.contains(&it.noun) && it.names.iter().any(ends)) {
            // A name of several words leaves no doubt, wherever it stands on the card.
            let whole = head || weight >= 0.9 || nouns.contains(&Noun::Person) && !nouns.contains(&Noun::Thing);
            let whole = whole && group.names.iter().any(|name| name.len() > 1 && ends(name));
            let (weight, head) = if whole { (weight.max(1.8), true) } else { (weight, head) };
            for (names, weight) in [(&group.names, weight), (&group.looser, weight - 0.4)] {
                for name in names {
                    self.add(name.clone(), "", weight + 0.6 * (name.len() - 1) as f32, head);
                }
            }
        }
    }

    fn name(&mut self, name: &str, nouns: &[Noun]) {
        let words = split(name);
        let end = words.iter().skip(1).position(|it| it.is("preposition")).map_or(words.len(), |n| n + 1);
        let thing = nouns.contains(&Noun::Thing);
        for (n, word) in words.iter().enumerate().filter(|(_, word)| word.tells()) {
            let (last, ordinary) = (n + 1 == end, LEXICON.knows(&word.stem));
            let named = nouns.iter().any(|&noun| LEXICON.names(&word.stem, noun));
            let (weight, head) = match word {
                _ if n >= end && thing && named && !LEXICON.is_place(&word.stem) => (1.9, true),
                _ if n >= end || word.owns => (1.2, !thing && !word.owns),
                _ if word.is("adjective") => (1.0, false),
                _ if word.capital && !ordinary => (SURE, true),
                _ if last && word.capital => (SURE, true),
                _ if last => (2.2, true),
                _ if named => (2.0, true),
                _ => (1.4, !thing),
            };
            self.word(word, weight, head);
            self.synonyms(&words[..=n], nouns, weight.min(2.0) - 0.2, head);
            self.synonyms(&words[..=n], &[Noun::Person, Noun::Place, Noun::Thing], 0.8, false);
            self.gender = self.gender.or_else(|| gender(word));
        }
    }

    /// What a description begins with is what the card is. Its other words only tell one card from another.
    fn description(&mut self, description: &str, noun: Noun) {
        let words: Vec<Word> = split(description).into_iter().take(DESCRIPTION).collect();
        let breaks = |it: &Word| it.is_mark() || (it.is_small() && !it.is("determiner"));
        let opening = words.iter().enumerate().position(|(n, it)| breaks(it) || n > 0 && it.is("determiner"));
        let opening = opening.unwrap_or(words.len());
        let mut follows = true;
        for (n, word) in words.iter().enumerate() {
            self.gender = self.gender.or_else(|| gender(word).filter(|_| !word.owns));
            let nation = LEXICON.names(&word.stem, Noun::Nation);
            if word.is("preposition") || word.is("conjunction") || word.is_mark() {
                follows = word.among(&["and", "as", ",", "."]) || (noun != Noun::Person);
            }
            if !word.tells() {
                continue;
            }
            let from = n > 0 && words[n - 1].among(&["from", "a", "an"]);
            let (weight, head) = match word {
                _ if nation && noun == Noun::Person && (n < opening || from) => (1.8, true),
                _ if word.owns => (0.9, false),
                _ if LEXICON.names(&word.stem, noun) && n < opening => (1.9, true),
                _ if LEXICON.names(&word.stem, noun) => (if follows { 1.5 } else { 0.7 }, follows),
                _ if n < opening && word.is_proper() && !LEXICON.knows(&word.stem) => (1.9, true),
                _ if n + 1 == opening && words[0].is("article") && !word.is("adjective") && !word.has_s() => {
                    (1.6, true)
                }
                _ => (if n < opening { 0.8 } else { 0.5 }, false),
            };
            self.word(word, weight, head);
            self.synonyms(&words[..=n], &[noun, Noun::Nation], weight - 0.1, head);
        }
    }

    fn card(mind: &Mind, key: Key, card: &Card) -> Option<Self> {
        let (referent, noun) = match card.kind {
            Kind::Character => (Referent::Character(key), Noun::Person),
            Kind::Place => (Referent::Place(key), Noun::Place),
            Kind::Thing | Kind::Knowledge | Kind::Secret(_) => (Referent::Treasure(key), Noun::Thing),
            _ => return None,
        };
        let mut entry = Self::new(referent);
        if let Kind::Secret(number) = card.kind {
            entry.phrase("secret", 1.8);
            for before in ["secret", "secret number", "argument"] {
                entry.phrase(&format!("{before} {number}"), SURE + 1.0);
            }
            return Some(entry);
        }
        // A copy goes by its original's names.
        let source = if card.kind == Kind::Thing { mind.board.original(key) } else { key };
        let original = mind.board.card(source)?;
        entry.name(&original.name, &[noun, Noun::Nation]);
        entry.description(&original.description, noun);
        if mind.board.captor(key).is_some() {
            ["prisoner", "captive", "detainee"].iter().for_each(|it| entry.phrase(it, 2.0));
        }
        if source != key {
            entry.phrase("copy", 1.6);
        }
        if card.kind == Kind::Thing {
            ["loot", "goods", "prize", "treasure", "swag", "package", "papers", "document"]
                .iter()
                .for_each(|it| entry.phrase(it, 0.8));
        }
        if let Some(extra) = mind.book.extra(source) {
            entry.aliases(mind, &original.name);
            extra.short.iter().for_each(|short| entry.phrase(short, SURE + 0.3));
            for words in extra.traits.iter().map(|it| split(it)) {
                let trade = words.last().is_some_and(|it| LEXICON.names(&it.stem, Noun::Person));
                words
                    .iter()
                    .filter(|it| it.tells())
                    .for_each(|it| entry.word(it, if trade { 1.4 } else { 0.8 }, trade));
                entry.synonyms(&words, &[Noun::Person], 1.3, true);
            }
            for word in extra.spots.iter().flat_map(|it| split(it)).filter(Word::tells) {
                let head = LEXICON.names(&word.stem, Noun::Place) || !LEXICON.knows(&word.stem) && word.capital;
                let head = head && !word.is("vague") && !LEXICON.names(&word.stem, Noun::Nation);
                entry.word(&word, if head { 1.4 } else { 0.5 }, head);
            }
        }
        Some(entry)
    }

    fn aliases(&mut self, mind: &Mind, name: &str) {
        let aliases = mind.book.aliases.iter().filter(|it| *it.0 == *name).flat_map(|it| &it.1);
        aliases.for_each(|alias| self.phrase(alias, SURE - 0.2));
    }

    fn has(&self, stem: &str, weight: f32) -> bool {
        self.terms.iter().any(|term| term.weight >= weight && term.stems == [stem])
    }
}

/// "Sir Fritz's wife" makes Sir Fritz a husband, and "the chairman's daughter" makes the chairman a father.
fn add_kin(entries: &mut [Entry], mind: &Mind) {
    const KIN: [(&str, &str); 4] = [
        ("wife", "husband"),
        ("husband", "wife"),
        ("daughter", "father dad daddy papa"),
        ("son", "father dad daddy papa"),
    ];
    for key in mind.board.all(Kind::Character) {
        let words = split(mind.board.card(key).map_or("", |card| &card.description));
        let Some(at) = words.iter().position(|it| it.owns) else { continue };
        let kin = words[at + 1..].iter().take(2).find_map(|word| KIN.iter().find(|it| it.0 == word.text));
        let other = |it: &&mut Entry| it.referent.class() == Class::Character && it.referent.key() != Some(key);
        if let Some(((_, names), owner)) =
            kin.zip(entries.iter_mut().filter(other).find(|it| it.has(&words[at].stem, 1.8)))
        {
            let names =
                if owner.gender == Some(Gender::She) && names.contains("father") { "mother mum mom" } else { names };
            names.split(' ').for_each(|name| owner.phrase(name, 1.7));
        }
    }
}

/// Everything that this seat can refer to.
pub(super) fn entries(mind: &Mind) -> Vec<Entry> {
    let cards = mind.board.cards().filter(|(key, _)| !mind.board.removed(*key));
    let mut entries: Vec<Entry> = cards.filter_map(|(key, card)| Entry::card(mind, key, card)).collect();
    add_kin(&mut entries, mind);
    for (n, side) in mind.book.sides.iter().enumerate() {
        let mut entry = Entry::new(Referent::Side(n));
        entry.name(&side.name, &[Noun::Nation, Noun::Person, Noun::Thing]);
        entry.aliases(mind, &side.name);
        entries.push(entry);
    }
    for (n, track) in mind.tracks() {
        let mut entry = Entry::new(Referent::Track(n));
        entry.name(&track.name, &[Noun::Boon, Noun::Bane]);
        entry.aliases(mind, &track.name);
        entries.push(entry);
    }
    for player in &mind.common.players {
        let mut entry = Entry::new(Referent::Player(player.who));
        entry.phrase(&mind.person(player.who), 2.0);
        if let Some(faction) = player.faction.and_then(|n| mind.book.factions.get(n)) {
            let words = split(&faction.name);
            words.iter().find(|it| it.tells()).into_iter().for_each(|it| entry.word(it, 2.0, true));
            entry.aliases(mind, &faction.name);
        }
        entries.push(entry);
    }
    entries
}

/// Mends the slips of spelling among `words`: towards a name at the table for choice, or else a word of the lexicon.
pub(super) fn mend(words: &mut [Word], entries: &[Entry]) {
    let terms = || entries.iter().flat_map(|it| &it.terms);
    let names: Vec<&str> = terms().filter(|it| it.weight >= 1.4 && it.text.len() > 3).map(|it| &*it.text).collect();
    for word in words.iter_mut().filter(|it| it.text.len() > 3 && !LEXICON.knows(&it.stem)) {
        if terms().any(|term| term.stems.contains(&word.stem)) {
            continue;
        }
        let length = word.text.len();
        let distance = |right: &str, allowed: usize| {
            let near = right.len().abs_diff(length) <= allowed + 1;
            let forms = [&*word.text, word.text.trim_end_matches('s'), &*word.stem];
            near.then(|| forms.iter().map(|it| strsim::osa_distance(it, right)).min())
                .flatten()
                .filter(|it| *it <= allowed)
        };
        let same_start = |right: &&str| right.as_bytes()[0] == word.text.as_bytes()[0];
        let name = names.iter().filter(|it| same_start(it) || word.capital || length > 6).filter_map(|&name| {
            let allowed =
                if name.len().min(length) > 6 { 2 } else { usize::from(length > 4 || word.capital || name.len() > 4) };
            Some((distance(name, allowed)?, name))
        });
        // Among short words, a changed letter more often makes another word than a slip.
        let plausible = |right: &&str| {
            !word.is_proper()
                && length > 4
                && (length > 6 || right.len() > length || right.chars().all(|it| word.text.contains(it)))
        };
        let common = || {
            LEXICON.spellings.iter().copied().filter(same_start).filter(plausible).find(|it| distance(it, 1).is_some())
        };
        if let Some(right) = name.min_by_key(|it| it.0).map(|it| it.1).or_else(common) {
            word.slip = true;
            word.stem = stem(right);
        }
    }
}
