//! What a reason says that could be looked up on the table. Whether it is so is for `truth` to find.
//!
//! Only a plain statement in the present is firm enough to be called false. What is merely implied may be found true.

use crate::{
    advice::phrase::named,
    scenario::common_meanings,
    world::{Key, Kind, Mind},
};

/// Something said of a card.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Said {
    Trait(String),
    Authority,
    Motive(String),
    At(Key),
    With(Key),
    Admitted(Key),
    Captive,
    Has(Key),
    Accused,
    /// That this fact stands. It is said of no card.
    Fact(u32),
}

#[derive(Debug)]
pub(super) struct Claim {
    /// Whom it is about; `None` for a pronoun, which may be anyone who takes part.
    pub about: Option<Key>,
    pub said: Said,
    pub denied: bool,
    pub firm: bool,
}

#[derive(PartialEq)]
enum Token {
    Card(Key),
    Word(String),
}

const BE: &str = "is are am being remains remain stands stand stays stay";
const WANT: &str = "wants want loves love craves crave cares care motivated driven";
const HAVE: &str = "has have holds hold carries carry carrying knows know";
const NOT: &str = "not never no hardly neither nor";
/// After these, nothing more is being said of how things are.
const UNREAL: &str = "was were had will would might could should may if unless pretends thinks believes says seems \
    looks poses disguised hopes claims used";
const FILLER: &str = "a an the very so too also both quite rather really extremely famously notoriously already now \
    still currently right just and , about for by deeply only most all own there";
const PRONOUNS: &str = "he she they i we";
const MONEY: &str = "money gold cash coin coins silver pay payment bribe bribes wages";

fn among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|it| it == word)
}

/// A text's words in lower case, with `.` for each full stop or the like, and `,` for a comma.
pub(in crate::advice) fn words_of(text: &str) -> Vec<String> {
    let mut plain = text.to_lowercase().replace('’', "'");
    for (short, long) in [
        ("can't", "can not"),
        ("won't", "will not"),
        ("n't", " not"),
        ("'re", " are"),
        ("'m", " am"),
        ("'ll", " will"),
        ("'s", " s"),
    ] {
        plain = plain.replace(short, long);
    }
    let spaced = plain.replace(['.', '!', '?', ';', ':', '\n'], " . ").replace(',', " , ");
    let words = spaced.split(|c: char| !c.is_alphanumeric() && c != '.' && c != ',');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn tokens(mind: &Mind, text: &str) -> Vec<Token> {
    let (mut tokens, mut end) = (Vec::new(), 0);
    for (card, span) in named(mind, text) {
        if let Some(between) = text.get(end..span.start) {
            tokens.extend(words_of(between).into_iter().map(Token::Word).chain([Token::Card(card)]));
            end = span.end;
        }
    }
    tokens.extend(words_of(text.get(end..).unwrap_or_default()).into_iter().map(Token::Word));
    tokens
}

/// The word that a trait or a motive is known by: its last, in the singular.
pub(super) fn head(phrase: &str) -> String {
    let lower = phrase.to_lowercase();
    let last = lower.rsplit(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty()).unwrap_or_default();
    let many = last.len() > 3 && last.ends_with('s') && !last.ends_with("ss") && !last.ends_with("us");
    last[..last.len() - usize::from(many)].to_owned()
}

/// What the verb so far would have the next words say.
#[derive(Clone, Copy, Default, PartialEq)]
enum Verb {
    #[default]
    None,
    Be,
    Want,
    Have,
    /// Some other verb, so that what follows is at most implied.
    Other,
    Unreal,
}

#[derive(Default)]
struct Clause {
    /// Each subject; `None` for a pronoun.
    subjects: Vec<Option<Key>>,
    verb: Verb,
    denied: bool,
}

/// Reads the reasons given at one table.
pub(super) struct Ear<'a> {
    mind: &'a Mind<'a>,
    traits: Vec<String>,
    motives: Vec<String>,
}

impl<'a> Ear<'a> {
    pub fn new(mind: &'a Mind<'a>) -> Self {
        let extras = || mind.book.extras.iter();
        let traits = extras().flat_map(|it| &it.traits).map(|it| head(it)).collect();
        Self { mind, traits, motives: extras().flat_map(|it| &it.motives).map(|it| head(it)).collect() }
    }

    pub fn claims(&self, text: &str) -> Vec<Claim> {
        let tokens = tokens(self.mind, text);
        let word = |n: Option<usize>| match n.and_then(|n| tokens.get(n)) {
            Some(Token::Word(word)) => word.as_str(),
            _ => "",
        };
        let (mut claims, mut clause, mut last, mut start) = (Vec::new(), Clause::default(), None, 0);
        for (n, token) in tokens.iter().enumerate() {
            let before: Vec<&str> = (start..n).rev().take(5).map(|n| word(Some(n))).filter(|&it| it != "the").collect();
            let next = word(Some(n + 1));
            match token {
                Token::Card(card) => {
                    claims.extend(self.card(*card, &before, (next, word(Some(n + 2))), &mut clause));
                    last = Some(*card);
                }
                Token::Word(word) if word == "." => (clause, start) = (Clause::default(), n),
                Token::Word(word) if word == "who" => clause = Clause { subjects: vec![last], ..Clause::default() },
                Token::Word(word) if word == "fact" => {
                    let fact = |number| Claim { about: None, said: Said::Fact(number), denied: false, firm: true };
                    claims.extend(next.parse().ok().map(fact));
                }
                Token::Word(word) => claims.extend(self.word(word, &before, next, &mut clause)),
            }
        }
        claims
    }

    fn card(&self, card: Key, before: &[&str], (next, then): (&str, &str), clause: &mut Clause) -> Vec<Claim> {
        let just = before.first().copied().unwrap_or_default();
        let any = |list| before.iter().any(|word| among(list, word));
        let kind = self.mind.board.kind(card);
        let heads = among(BE, next) || among(WANT, next) || among(HAVE, next);
        match kind {
            Some(Kind::Place) if any("admitted welcome allowed run access entry") => {
                let firm = any("admitted allowed run");
                clause.claims(Said::Admitted(card), firm)
            }
            Some(Kind::Place) if among("in at inside", just) && clause.verb != Verb::Have => {
                clause.claims(Said::At(card), clause.verb == Verb::Be)
            }
            Some(Kind::Character) if just == "against" && any("evidence case proof") => {
                let firm = any("is") && !any(UNREAL);
                vec![Claim { about: Some(card), said: Said::Accused, denied: any(NOT), firm }]
            }
            Some(Kind::Character) if among("with near beside alongside", just) && clause.verb == Verb::Be => {
                clause.claims(Said::With(card), just != "with")
            }
            Some(kind) if kind.is_treasure() && clause.verb == Verb::Have && !heads => {
                clause.claims(Said::Has(card), true)
            }
            // Somebody's horse is not somebody.
            _ if next == "s" && !among("in at a an not very", then) && !self.is_trait(then) => {
                *clause = Clause::default();
                Vec::new()
            }
            Some(Kind::Character) if just == "and" && clause.verb == Verb::None && !clause.subjects.is_empty() => {
                clause.subjects.push(Some(card));
                Vec::new()
            }
            Some(Kind::Place) => Vec::new(),
            _ if heads || clause.subjects.is_empty() || among(", and but because since as so", just) => {
                let unreal = any("if unless thinks believes says pretends hopes claims");
                // "The wife of Sir Fritz is homesick" says nothing of him.
                let subjects = if among("of for to with", just) && heads { Vec::new() } else { vec![Some(card)] };
                *clause = Clause { subjects, verb: if unreal { Verb::Unreal } else { Verb::None }, denied: false };
                if self.is_trait(just) && !any(NOT) {
                    clause.claims(Said::Trait(head(just)), false)
                } else {
                    Vec::new()
                }
            }
            _ => {
                clause.soften();
                Vec::new()
            }
        }
    }

    fn is_trait(&self, word: &str) -> bool {
        self.traits.contains(&head(word)) || !common_meanings(word).is_empty()
    }

    fn word(&self, word: &str, before: &[&str], next: &str, clause: &mut Clause) -> Vec<Claim> {
        let just = before.first().copied().unwrap_or_default();
        let motive = if among(MONEY, word) { "money".to_owned() } else { head(word) };
        let verb = [(BE, Verb::Be), ("s", Verb::Be), (WANT, Verb::Want), (HAVE, Verb::Have)];
        let verb = verb.into_iter().find(|it| among(it.0, word)).map(|it| it.1);
        // "Love" may be the verb, or what is wanted.
        let wanted = self.motives.contains(&motive) && (verb.is_none() || clause.verb != Verb::None);
        if among(PRONOUNS, word) {
            let verb = if among("if unless", just) { Verb::Unreal } else { Verb::None };
            *clause = Clause { subjects: vec![None], verb, denied: false };
        } else if among("his her their my our it nobody everyone everybody", word) && clause.verb == Verb::None {
            *clause = Clause {
                subjects: Vec::from_iter(among("his her their my our", word).then_some(None)),
                verb: Verb::Other,
                denied: false,
            };
        } else if wanted {
            // Anybody may want a horse, or love somebody.
            return clause.claims(Said::Motive(motive), clause.verb == Verb::Want && !among("a an", just));
        } else if clause.verb == Verb::Unreal {
        } else if among(UNREAL, word) {
            // Whoever "would do anything for" a thing cares about it.
            clause.verb = if next == "do" { Verb::Other } else { Verb::Unreal };
        } else if among(NOT, word) && next != "only" {
            clause.denied = true;
        } else if word == "but" || word == "," && next == "and" {
            clause.denied = false;
        } else if let Some(verb) = verb {
            // After other words, the verb may have a subject that is no card.
            let ours = clause.verb != Verb::Other || among("and but ,", just);
            clause.subjects.retain(|_| ours || verb != Verb::Be);
            clause.verb = if ours { verb } else { Verb::Other };
            clause.denied &= !among("and but", just);
        } else if self.is_trait(word) {
            // "As an engineer, Balbi…" comes before its subject.
            if clause.subjects.is_empty() && before.iter().any(|it| among("as being", it)) {
                return vec![Claim { about: None, said: Said::Trait(head(word)), denied: clause.denied, firm: false }];
            }
            return clause.claims(Said::Trait(head(word)), clause.verb == Verb::Be);
        } else if among("prisoner arrest custody prison gaol jail", word) && clause.verb == Verb::Be {
            return clause.claims(Said::Captive, true);
        } else if among("authority authorities", word) {
            return clause.claims(Said::Authority, clause.verb == Verb::Be);
        } else if word == "suspicion" && just == "under" || word == "suspect" && clause.verb == Verb::Be {
            return clause.claims(Said::Accused, false);
        } else if !among(FILLER, word)
            && !among("in at inside with near beside under among one of to does do", word)
            && !self.is_trait(next)
        {
            clause.soften();
        }
        Vec::new()
    }
}

impl Clause {
    fn soften(&mut self) {
        if self.verb != Verb::Unreal {
            self.verb = Verb::Other;
        }
    }

    fn claims(&self, said: Said, firm: bool) -> Vec<Claim> {
        let subjects = self.subjects.iter().filter(|_| self.verb != Verb::Unreal);
        subjects
            .map(|&about| Claim { about, said: said.clone(), denied: self.denied, firm: firm && about.is_some() })
            .collect()
    }
}

/// The part of an argument's own text that gives a reason.
pub(super) fn after_because(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(['.', '!', '?']).filter_map(|sentence| {
        let lower = sentence.to_ascii_lowercase();
        let starts = [" because ", " since ", " for he ", " for she ", " as he ", " as she "]
            .map(|it| format!(" {lower}").find(it));
        sentence.get(starts.into_iter().flatten().min()?..)
    })
}
