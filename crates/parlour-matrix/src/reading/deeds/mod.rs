//! From cues to guesses at effects. A guess's score is its cue's weight, less every doubt about its parts and its mood.

mod law;
mod newcomers;
mod people;
mod tracks;
mod travel;
mod treasures;
mod units;

use parlour_core::Sorting;

use super::{
    parse::Parse,
    phrases::{Cue, Sense},
    roles::Pick,
};
use crate::v2::{wire::Effect, world::Key};

/// One thing that a cue may mean.
#[derive(Clone, Debug)]
pub(super) struct Guess {
    pub effects: Vec<Effect<Key>>,
    /// Above 0 it is likelier than not.
    pub score: f32,
    /// The mention that it is about. A reading gives a mention one meaning for each kind of deed.
    pub about: Option<usize>,
}

impl Guess {
    fn new(effect: Effect<Key>, about: &Pick, fit: f32) -> Self {
        Self { effects: vec![effect], score: about.fit + fit, about: about.mention }
    }

    /// One that is about no mention.
    fn bare(effect: Effect<Key>, score: f32) -> Self {
        Self { effects: vec![effect], score, about: None }
    }

    /// The same deed done to each of a company.
    fn each(parse: &Parse, about: Pick, fit: f32, effect: impl Fn(Key) -> Effect<Key>) -> Self {
        let effects = parse.company(about).iter().map(|it| effect(it.key())).collect();
        Self { effects, score: about.fit + fit, about: about.mention }
    }
}

/// The guesses that compete for one word, of which a reading takes at most one.
#[derive(Debug)]
pub(super) struct Choice {
    pub at: usize,
    /// Best first.
    pub guesses: Vec<Guess>,
}

/// The score below which a guess is not worth trying, and the most guesses and choices that are.
const FAINT: f32 = -1.0;
const GUESSES: usize = 6;
const CHOICES: usize = 12;
/// The most cues that are looked into, which bounds the work on a long text.
const CUES: usize = 160;

impl Parse<'_> {
    fn guesses(&self, cue: &Cue) -> Vec<Guess> {
        use Sense::*;
        match cue.sense {
            _ if self.is_foiled(cue) && !matches!(cue.sense, Offence | Wrong | Proof | Clue) => Vec::new(),
            Eject => self.ejections(cue),
            Go | Enter | Toward | Beside => self.journeys(cue),
            Send | Bring | Summon => [self.errands(cue), self.deliveries(cue)].concat(),
            Recruit | Join | Theirs | Mine | Lure => self.recruitments(cue),
            Defect | Side => self.defections(cue),
            Kill | Die | Gone => self.removals(cue),
            Harm | Suffer | Reinforce => self.attritions(cue),
            Admit | Enters | Pass => self.admissions(cue),
            Steal | Learn | Copy => self.thefts(cue),
            Give | Tell | Receive | Drop => self.handovers(cue),
            Access => self.grants(cue),
            Reveal | Public => self.revelations(cue),
            Arrest | Held => self.arrests(cue),
            Release | Escape | Free => self.releases(cue),
            Accuse | Witness | Proof | Clue | Show => self.evidence(cue),
            Offence | Wrong => self.crimes(cue),
            Up | Down | Better | Worse | Heat | Calm => self.shifts(cue),
            Appear | Build | Hire | New | Named | Exists => self.newcomers(cue),
            _ => Vec::new(),
        }
    }

    /// "Goes to the Palace to steal the plans" tells of a journey, and only of the purpose of a theft.
    fn is_purpose(&self, cue: &Cue) -> bool {
        let (at, clause) = (cue.at(), self.clause_at(cue.at()));
        let journey = |it: &Cue| {
            matches!(it.sense, Sense::Go | Sense::Enter) && it.at() + 2 < at && self.clause_at(it.at()) == clause
        };
        cue.sense.is_verb() && at > 0 && self.words[at - 1].text == "to" && self.cues.iter().any(journey)
    }

    /// A phrase within a longer one is the less likely meaning.
    fn is_outdone(&self, cue: &Cue) -> bool {
        let within =
            |other: &Cue| other.words.len() > cue.words.len() && cue.words.iter().all(|at| other.words.contains(at));
        self.cues.iter().any(|other| other.sense != cue.sense && other.weight >= 1.0 && within(other))
    }

    /// Counters are named after places and events, so one is won over or accused only by its whole name.
    fn strays_to_counter(&self, guess: &Guess) -> bool {
        guess.effects.iter().any(|effect| match *effect {
            Effect::Recruit { character: it }
            | Effect::Evidence { against: it, .. }
            | Effect::Arrest { suspect: it, .. } => {
                let name = || self.mind.name(it).to_lowercase();
                let text = || self.typed(0..self.words.len()).to_lowercase();
                self.mind.board.token(it).is_some() && !text().contains(name().trim_start_matches("the "))
            }
            _ => false,
        })
    }

    /// What the text may say, in the order in which it happens.
    pub fn choices(&self) -> Vec<Choice> {
        let mut found: Vec<(usize, Vec<Guess>)> = Vec::new();
        for cue in self.cues.iter().filter(|cue| self.doubt(cue) < 4.0).take(CUES) {
            let purpose = if self.is_purpose(cue) { 1.9 } else { 0.0 };
            let base = cue.weight - self.doubt(cue) - purpose - if self.is_outdone(cue) { 0.8 } else { 0.0 };
            let guesses = self.guesses(cue).into_iter().filter(|it| !self.strays_to_counter(it));
            let guesses = guesses.map(|it| Guess { score: it.score + base, ..it });
            found.push((cue.at(), guesses.collect()));
        }
        found.extend(self.unworded_thefts());
        found.extend(self.stock_shifts());
        found.extend(self.stock_crimes());
        found.order_by_key(|it| it.0);

        let mut choices: Vec<Choice> = Vec::new();
        for same in found.chunk_by(|a, b| a.0 == b.0) {
            let mut all: Vec<&Guess> = same.iter().flat_map(|it| &it.1).filter(|it| it.score > FAINT).collect();
            all.order_by(|a, b| b.score.total_cmp(&a.score));
            let mut guesses: Vec<Guess> = Vec::new();
            for guess in all {
                if guesses.len() < GUESSES && !guesses.iter().any(|it| it.effects == guess.effects) {
                    guesses.push(guess.clone());
                }
            }
            choices.extend((!guesses.is_empty()).then_some(Choice { at: same[0].0, guesses }));
        }
        choices.order_by(|a, b| b.guesses[0].score.total_cmp(&a.guesses[0].score));
        choices.truncate(CHOICES);
        choices.order_by_key(|it| (self.turn_of(it.at), it.at));
        choices
    }

    /// Where a word's clause comes in time: "Before I go, I…" and "I go after I…" are told out of order.
    fn turn_of(&self, at: usize) -> isize {
        let n = self.clause_at(at);
        let opens = n == 0 || self.clauses[n - 1].sentence != self.clauses[n].sentence;
        let link = |links: &[&str]| self.words[self.clauses[n].span.start..at].iter().any(|it| it.among(links));
        let shift = match opens {
            true if link(&["before"]) => 3,
            false if link(&["after", "having"]) => -3,
            _ => 0,
        };
        2 * n as isize + shift
    }
}
