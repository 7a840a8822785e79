//! Stealing, copying, passing on and reaching treasures, and bringing secrets out.

use super::Guess;
use crate::v2::{
    reading::{
        index::{Class, Referent},
        mentions::Form,
        parse::Parse,
        phrases::{Cue, Sense},
        roles::{Pick, best, less},
    },
    wire::{Effect, Who},
    world::{Key, Kind},
};

impl Parse<'_> {
    /// The treasure that a cue is about: its object, or failing that any that the text names.
    fn loot(&self, cue: &Cue, doubt: f32) -> Vec<Pick> {
        let patients = self.patients(cue, Class::Treasure);
        let other_object = self.words.get(cue.span.end).is_some_and(|it| it.is("determiner")) && cue.sense.is_verb();
        let clause = self.clause_at(cue.at());
        let elsewhere = self.nearby(cue, Class::Treasure, doubt + if other_object { 0.6 } else { 0.0 });
        let meant = |it: &Pick| {
            it.mention.is_some_and(|n| {
                self.mentions[n].form != Form::Pronoun || self.clause_at(self.mentions[n].lead) == clause
            })
        };
        let mut picks = best(patients.into_iter().chain(elsewhere.into_iter().filter(meant)));
        if picks.is_empty()
            && matches!(cue.sense, Sense::Tell | Sense::Learn)
            && self.words.iter().any(|it| it.is("known"))
        {
            // "He tells me everything" is whatever he knows.
            let knows = |who: &Pick, it: Key| !self.is_mine(who.key()) && self.mind.board.has(who.key(), it);
            let people = self.nearby(cue, Class::Character, 0.0);
            let known = self
                .mind
                .board
                .all(Kind::Knowledge)
                .filter(|&it| people.iter().any(|who| who.fit > -0.7 && knows(who, it)));
            picks.extend(known.map(|it| Pick::implied(Referent::Treasure(it), -0.9)));
        }
        // "Sir Fritz's plan" is the one that he has.
        let owners = self.nearby(cue, Class::Character, 0.0);
        let owned = |it: &Pick| {
            owners.iter().any(|owner| !self.is_mine(owner.key()) && self.mind.board.has(owner.key(), it.key()))
        };
        best(picks.into_iter().map(|it| it.less(if owned(&it) { -0.25 } else { 0.0 })))
    }

    fn is_held(&self, treasure: Key) -> bool {
        self.held.iter().any(|it| it.0.key() == Some(treasure))
    }

    fn theft(&self, thief: &Pick, treasure: Pick, copy: bool, fit: f32) -> Guess {
        let board = &self.mind.board;
        let is_copy = if board.original(treasure.key()) == treasure.key() { 0.0 } else { 0.2 };
        let own = if self.is_held(treasure.key()) && !copy { 1.0 } else { 0.0 };
        Guess::each(self, treasure, fit + thief.fit - is_copy - own, |treasure| Effect::Steal {
            thief: thief.key(),
            treasure,
            copy: copy && board.is(treasure, Kind::Thing),
        })
    }

    pub(super) fn thefts(&self, cue: &Cue) -> Vec<Guess> {
        let copied = self.strongest(Sense::Copy, |at| self.clause_at(at) == self.clause_at(cue.at()));
        let copy = cue.sense == Sense::Copy || cue.sense == Sense::Learn || copied.is_some_and(|it| it >= 1.5);
        let mut thieves =
            if cue.sense.is_verb() || self.words[cue.at()].is_past() { self.agents(cue) } else { self.doers(cue) };
        if thieves.is_empty() {
            thieves = self.implied(0.9);
        }
        let loot = self.loot(cue, if cue.sense == Sense::Steal { 1.1 } else { 0.5 });
        if self.is_reported(cue) {
            return Vec::from_iter(loot.first().and_then(|it| self.reported_theft(cue, it)));
        }
        let mut guesses = Vec::new();
        for treasure in loot {
            let thing = self.mind.board.is(treasure.key(), Kind::Thing);
            let fit = match cue.sense {
                Sense::Learn if thing => -1.0,
                Sense::Copy
                    if self.words[cue.at()].stem == "copy"
                        && self.is_held(treasure.key())
                        && self.in_clause(self.clause_at(cue.at()), Sense::Give).is_some() =>
                {
                    -2.0
                }
                _ => 0.0,
            };
            for thief in &thieves {
                if !copy && self.is_held(treasure.key()) && !self.mind.board.has(thief.key(), treasure.key()) {
                    // Whoever takes what the author has is given it.
                    let handed = Effect::HandOver { treasure: treasure.key(), to: thief.key() };
                    guesses.push(Guess::new(handed, &treasure, thief.fit - 0.1));
                }
                guesses.push(self.theft(thief, treasure, copy, fit));
                guesses.extend(thing.then(|| self.theft(thief, treasure, !copy, fit - 1.3)));
            }
        }
        guesses
    }

    /// A treasure as the object of a verb that the lexicon lacks is most often stolen.
    pub(super) fn unworded_thefts(&self) -> Vec<(usize, Vec<Guess>)> {
        let objects = self
            .mentions
            .iter()
            .enumerate()
            .filter(|(_, it)| it.preposition.is_none() && it.form != Form::Pronoun && it.lead > 0);
        let guesses = objects.filter(|(_, it)| it.may_be(Class::Treasure)).filter_map(|(n, mention)| {
            let at = (0..mention.lead).rev().find(|&at| !self.words[at].is_adverb())?;
            let (verb, clause) = (&self.words[at], self.clause_at(at));
            let known = self.cues.iter().any(|it| {
                it.span.contains(&at)
                    && (it.sense.is_verb()
                        || !it.slots.is_empty()
                        || matches!(it.sense, Sense::Idiom | Sense::Wish | Sense::Say | Sense::Copy))
            });
            if known
                || !verb.tells()
                || clause != self.clause_at(mention.span.start)
                || self.mentions.iter().any(|it| it.span.contains(&at))
            {
                return None;
            }
            let cue = Cue { sense: Sense::Steal, weight: 0.0, span: at..at + 1, words: vec![at], slots: vec![n] };
            if self.is_foiled(&cue) || self.is_reported(&cue) {
                return None;
            }
            let guesses = [self.thefts(&cue), self.handovers(&Cue { sense: Sense::Give, ..cue })].concat();
            Some((
                at,
                guesses.into_iter().map(|it| Guess { score: it.score + 0.45 - self.doubt_at(at), ..it }).collect(),
            ))
        });
        guesses.collect()
    }

    /// Who is given something: after "to", or as a first object, or as the subject of "is handed".
    fn recipients(&self, cue: &Cue) -> Vec<Pick> {
        if cue.sense == Sense::Receive {
            return self.doers(cue);
        }
        let governed = |prepositions: &[&str], doubt| less(self.governed(cue, Class::Character, prepositions), doubt);
        let named = governed(&["to", "into", "onto"], 0.0).chain(governed(&["with", "at", "in", "for", "on"], 0.5));
        let direct = less(self.patients(cue, Class::Character), if cue.sense == Sense::Drop { 1.0 } else { 0.1 });
        let mut picks = best(named.chain(direct).chain(self.nearby(cue, Class::Character, 1.2)));
        let giver = self.subjects(cue, Class::Character).first().copied().filter(|_| !self.is_passive(cue));
        if let Some(giver) = giver.filter(|it| cue.sense != Sense::Drop && !self.is_mine(it.key())) {
            // What someone else gives up, with no word of who gets it, comes to the author.
            picks.retain(|it| it.referent != giver.referent);
            picks.extend(self.implied(0.5));
        }
        best(picks)
    }

    pub(super) fn handovers(&self, cue: &Cue) -> Vec<Guess> {
        let mut treasures = self.loot(cue, if cue.sense == Sense::Tell { 0.6 } else { 0.9 });
        if treasures.is_empty() && cue.sense != Sense::Receive {
            treasures.extend(self.held.iter().map(|it| Pick::implied(it.0, -2.2)));
        }
        let mut targets = self.recipients(cue);
        let places = self.governed(
            cue,
            Class::Place,
            &["in", "at", "on", "to", "into", "inside", "under", "behind", "with", "by"],
        );
        if cue.sense == Sense::Drop {
            let here =
                self.agents(cue).into_iter().filter_map(|it| Some((self.mind.board.at(it.key()).key()?, it.fit)));
            targets.extend(here.take(1).map(|(place, fit)| Pick::implied(Referent::Place(place), fit - 0.5)));
        }
        targets.extend(
            less(places, if cue.sense == Sense::Drop { 0.0 } else { 0.5 }).filter(|_| cue.sense != Sense::Receive),
        );
        let mut guesses = Vec::new();
        for treasure in treasures {
            let thing = self.mind.board.is(treasure.key(), Kind::Thing);
            let secret = self.mind.board.is_secret(treasure.key());
            let fit =
                if (cue.sense == Sense::Tell && thing) || (cue.sense == Sense::Drop && secret) { -1.8 } else { 0.0 };
            let held = self.is_held(treasure.key());
            for to in &targets {
                let to_me = to.referent.class() == Class::Character && self.is_mine(to.key());
                if to_me && !held && cue.sense != Sense::Drop {
                    // Being told or handed what is another's is a theft by persuasion.
                    guesses.push(self.theft(to, treasure, false, fit + 0.05));
                }
                let unheld = if held {
                    0.0
                } else if cue.sense == Sense::Drop {
                    0.5
                } else {
                    0.2
                };
                guesses.push(Guess::each(self, treasure, fit + to.fit - unheld, |treasure| Effect::HandOver {
                    treasure,
                    to: to.key(),
                }));
            }
        }
        guesses
    }

    /// A treasure is carried or sent somewhere, which takes a journey by whoever has it.
    pub(super) fn deliveries(&self, cue: &Cue) -> Vec<Guess> {
        let (board, mut guesses) = (&self.mind.board, Vec::new());
        let couriers = self.governed(cue, Class::Character, &["with", "by", "via"]);
        let carriers = best(couriers.into_iter().chain(less(self.agents(cue), 0.1)));
        for cargo in self.patients(cue, Class::Treasure) {
            let treasure = cargo.key();
            for (to, carrier) in self.destinations(cue).iter().flat_map(|to| carriers.iter().map(move |it| (to, it))) {
                let (character, score) = (carrier.key(), cargo.fit + to.fit + carrier.fit);
                let journey = Effect::Move { character, to: to.key() };
                let mut guess =
                    |effects, doubt: f32| guesses.push(Guess { effects, score: score - doubt, about: to.mention });
                let has = self.mind.board.has(character, treasure);
                guess(vec![journey.clone()], if has { 0.0 } else { 0.5 });
                guess(vec![journey.clone(), Effect::HandOver { treasure, to: to.key() }], 0.6);
                if !has && self.is_held(treasure) {
                    guess(vec![Effect::HandOver { treasure, to: character }, journey], 0.1);
                } else if !has {
                    guess(vec![Effect::Steal { thief: character, treasure, copy: false }, journey], 0.3);
                } else if board.at(character).key() == Some(to.key()) {
                    guess(vec![Effect::HandOver { treasure, to: to.key() }], 0.0);
                }
            }
            for to in self.governed(cue, Class::Character, &["to"]) {
                guesses.push(Guess::new(Effect::HandOver { treasure, to: to.key() }, &cargo, to.fit));
            }
        }
        guesses
    }

    pub(super) fn grants(&self, cue: &Cue) -> Vec<Guess> {
        let (people, mut guesses) = (self.beneficiaries(cue), Vec::new());
        for treasure in self.nearby(cue, Class::Treasure, 0.0) {
            let grant = |character| Effect::GrantAccess { character, treasure: treasure.key() };
            guesses.extend(
                people
                    .iter()
                    .map(|&it| Guess { about: treasure.mention, ..Guess::each(self, it, treasure.fit, grant) }),
            );
        }
        guesses
    }

    pub(super) fn revelations(&self, cue: &Cue) -> Vec<Guess> {
        let (mind, me) = (self.mind, self.me());
        let number = |key| if let Some(Kind::Secret(number)) = mind.board.kind(key) { Some(number) } else { None };
        let named = self.nearby(cue, Class::Treasure, 0.0);
        let spoken_of = self.strongest(Sense::Secret, |_| true);
        let players = self
            .governed(cue, Class::Character, &["to", "with"])
            .into_iter()
            .chain(self.objects(cue, Class::Character));
        let mut to: Vec<Who> = players
            .filter(|it| it.fit > -0.55)
            .filter_map(|it| mind.board.controller(it.key()))
            .filter(|&it| it != me)
            .take(1)
            .collect();
        to.retain(|_| self.in_sentence(cue, Sense::Public).is_none());
        let mut guesses = Vec::new();
        let secrets =
            mind.board.treasures().filter_map(|key| Some((key, number(key)?))).filter(|it| !mind.common.is_open(it.1));
        for (age, (key, secret)) in secrets.collect::<Vec<_>>().into_iter().rev().enumerate() {
            let own = mind.common.docket(secret).is_some_and(|it| it.by == me);
            let pick = named.iter().find(|it| it.key() == key);
            let numbered = pick.and_then(|it| it.mention).is_some_and(|n| self.mentions[n].span.len() > 1);
            let fit = match spoken_of {
                _ if numbered => 1.0,
                Some(weight) => weight - 1.5,
                None => -1.7,
            };
            let doubt = if own || numbered {
                0.0
            } else if mind.has_read(secret) {
                0.4
            } else {
                1.5
            };
            let effect = Effect::Reveal { secret, to: (!to.is_empty()).then(|| to.clone()) };
            guesses.push(Guess {
                effects: vec![effect],
                score: fit - doubt - 0.05 * age as f32,
                about: Some(usize::MAX),
            });
        }
        guesses
    }
}
