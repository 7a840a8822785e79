//! What a reason says that could be looked up on the table. Whether it is so is for `truth` to find.
//!
//! Only a plain statement in the present is firm enough to be called false. What is merely implied may be found true.

use crate::v2::{
    advice::names::{Named, Names},
    reading::is_nation,
    scenario::common_meanings,
    world::{Key, Kind, Mind},
};

/// Something said of a card.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Said {
    Trait(String),
    Authority,
    /// Of this nation, as one of the arguer's characters is.
    Compatriot(String),
    Motive(String),
    At(Key),
    Here,
    /// What this sentence of a place's description says.
    Described(String),
    With(Key),
    Admitted(Key),
    Captive,
    Has(Key),
    Accused,
    /// That this fact stands. It is said of no card.
    Fact(u32),
}

#[derive(Clone, Debug)]
pub(super) struct Claim {
    /// Whom it is about; `None` for a pronoun, which may be anyone who takes part.
    pub about: Option<Key>,
    /// Whether that pronoun is "I" or "we", and so can only be one of the arguer's.
    pub own: bool,
    pub said: Said,
    pub denied: bool,
    pub firm: bool,
}

impl Claim {
    /// One that may be found true, but never false.
    pub fn implied(about: Option<Key>, said: Said) -> Self {
        Self { about, own: false, said, denied: false, firm: false }
    }
}

#[derive(PartialEq)]
enum Token {
    Card(Key),
    Word(String),
}

const BE: &str = "is are am being remains remain stands stand stays stay";
const WANT: &str = "wants want loves love craves crave cares care motivated driven";
const HATE: &str = "hates hate despises despise scorns scorn loathes loathe detests detest dislikes dislike spurns";
/// Shortly before a motive, these say that someone cares about it, or is offered it.
const KEEN: &str = "needs need likes like adores enjoys seeks values fond keen eager hungry greedy desperate short passion \
    weakness lives live puts put anything deal";
const OFFER: &str = "offer offers offering promise promises give gives can";
const HAVE: &str = "has have holds hold carries carry carrying knows know";
const NOT: &str = "not never no hardly neither nor";
/// After these, nothing more is being said of how things are.
const UNREAL: &str = "was were had will would might could should may if unless pretends thinks believes says seems \
    looks poses disguised hopes claims used";
const FILLER: &str = "a an the very so too also both quite rather really extremely famously notoriously already now \
    still currently right just and , about for by deeply only most all own there";
const PRONOUNS: &str = "he she they i we";
const MONEY: &str = "money gold cash coin coins silver pay payment bribe bribes wages";
/// Common traits, each with everyday words for it. These are too loose to be called false.
const PARAPHRASES: [(&str, &str); 12] = [
    ("indebted", "debt debts broke poor skint penniless bankrupt creditors owes owe owing"),
    ("mercenary", "greedy venal bribable hireling sellsword"),
    ("homesick", "pining pines nostalgic"),
    ("gambler", "gambles gambling bets"),
    ("dim", "stupid thick idiot fool foolish dense"),
    ("clever", "smart intelligent brilliant sharp genius brainy"),
    ("drunk", "tipsy drunken sozzled"),
    ("unnoticed", "inconspicuous invisible overlooked ignored"),
    ("stealthy", "sneaky furtive"),
    ("charming", "charismatic smooth suave charm"),
    ("mounted", "horseback"),
    ("strong", "burly muscular brawny"),
];

pub(super) fn is_denial(text: &str) -> bool {
    words_of(text).iter().any(|word| among(NOT, word))
}

fn among(list: &str, word: &str) -> bool {
    list.contains(word) && list.split_whitespace().any(|it| it == word)
}

/// A text's words in lower case, with `.` for each full stop or the like, and `,` for a comma.
pub(in crate::v2::advice) fn words_of(text: &str) -> Vec<String> {
    #[cfg(test)]
    crate::v2::advice::effort::note(text);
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

fn tokens(text: &str, named: &Named) -> Vec<Token> {
    let (mut tokens, mut end) = (Vec::new(), 0);
    for &(card, ref span) in named {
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
    /// Whether the subject is "I" or "we".
    own: bool,
    verb: Verb,
    /// Whether it has had a verb of being, without which a word is not said of its subject.
    linked: bool,
    denied: bool,
}

/// Reads the reasons given at one table.
pub(super) struct Ear<'a> {
    mind: &'a Mind<'a>,
    pub names: Names<'a>,
    traits: Vec<String>,
    motives: Vec<String>,
}

impl<'a> Ear<'a> {
    pub fn new(mind: &'a Mind<'a>) -> Self {
        let extras = || mind.book.extras.iter();
        let traits = extras().flat_map(|it| &it.traits).map(|it| head(it)).collect();
        Self {
            mind,
            names: Names::new(mind),
            traits,
            motives: extras().flat_map(|it| &it.motives).map(|it| head(it)).collect(),
        }
    }

    pub fn claims(&self, text: &str) -> Vec<Claim> {
        self.claims_among(text, &self.names.find(text))
    }

    /// The claims of a text that names these cards. They depend on nothing else that play can change.
    pub fn claims_among(&self, text: &str, named: &Named) -> Vec<Claim> {
        let tokens = tokens(text, named);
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
                    let fact = |number| Claim { firm: true, ..Claim::implied(None, Said::Fact(number)) };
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
        let heads = among(BE, next) || among(WANT, next) || among(HATE, next) || among(HAVE, next);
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
                vec![Claim { denied: any(NOT), firm, ..Claim::implied(Some(card), Said::Accused) }]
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
                *clause =
                    Clause { subjects, verb: if unreal { Verb::Unreal } else { Verb::None }, ..Clause::default() };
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
        let verb = [(BE, Verb::Be), ("s", Verb::Be), (WANT, Verb::Want), (HATE, Verb::Want), (HAVE, Verb::Have)];
        let verb = verb.into_iter().find(|it| among(it.0, word)).map(|it| it.1);
        // "Love" may be the verb, or what is wanted.
        let wanted = self.motives.contains(&motive) && (verb.is_none() || clause.verb != Verb::None);
        if among(PRONOUNS, word) {
            let verb = if among("if unless", just) { Verb::Unreal } else { Verb::None };
            *clause = Clause { subjects: vec![None], own: among("i we", word), verb, ..Clause::default() };
        } else if among("his her their my our it nobody everyone everybody", word) && clause.verb == Verb::None {
            *clause = Clause {
                subjects: Vec::from_iter(among("his her their my our", word).then_some(None)),
                own: among("my our", word),
                verb: Verb::Other,
                ..Clause::default()
            };
        } else if wanted {
            return clause.motive(motive, before);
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
            clause.denied ^= among(HATE, word);
            clause.linked |= verb == Verb::Be;
        } else if word == "here" && clause.verb == Verb::Be {
            return clause.claims(Said::Here, false);
        } else if before.iter().any(|it| among("both fellow", it)) && is_nation(word) && !clause.denied {
            return vec![Claim::implied(None, Said::Compatriot(word.to_owned()))];
        } else if let Some(meant) = PARAPHRASES.iter().find(|it| among(it.1, word) && !self.is_trait(word)) {
            let said = clause.describes(just) || word.ends_with('s') || clause.verb == Verb::Have;
            return if said { clause.claims(Said::Trait(meant.0.to_owned()), false) } else { Vec::new() };
        } else if self.is_trait(word) {
            // "As an engineer, Balbi…" comes before its subject.
            if clause.subjects.is_empty() && before.iter().any(|it| among("as being", it)) {
                return vec![Claim { denied: clause.denied, ..Claim::implied(None, Said::Trait(head(word))) }];
            } else if !clause.describes(just) {
                return Vec::new();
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

    /// Whether a word that comes after `just` describes the subject, and is not merely near it.
    fn describes(&self, just: &str) -> bool {
        self.linked || among(", a an as his her their my our", just)
    }

    /// A motive is claimed only of someone who is said to care for it, or is offered it.
    fn motive(&self, motive: String, before: &[&str]) -> Vec<Claim> {
        let any = |list| before.iter().any(|word| among(list, word));
        if self.verb == Verb::Want || any(WANT) || any(HATE) || any(KEEN) {
            // Anybody may want a horse, or love somebody.
            let firm = self.verb == Verb::Want && !before.first().is_some_and(|it| among("a an", it));
            return self.claims(Said::Motive(motive), firm);
        }
        let offered = any(OFFER) && !self.denied && !self.subjects.is_empty() && self.verb != Verb::Unreal;
        Vec::from_iter(offered.then(|| Claim::implied(None, Said::Motive(motive))))
    }

    fn claims(&self, said: Said, firm: bool) -> Vec<Claim> {
        let claim = |&about: &Option<Key>| Claim {
            about,
            own: self.own,
            said: said.clone(),
            denied: self.denied,
            firm: firm && about.is_some(),
        };
        self.subjects.iter().filter(|_| self.verb != Verb::Unreal).map(claim).collect()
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
