//! Journeys: going, being sent and taking someone along.

use super::Guess;
use crate::v2::{
    reading::{
        index::{Class, Referent},
        mentions::{Form, Mention},
        parse::Parse,
        phrases::{Cue, Sense},
        roles::{Pick, best, less},
    },
    wire::Effect,
};

impl Parse<'_> {
    /// Where a cue's journey ends.
    pub(super) fn destinations(&self, cue: &Cue) -> Vec<Pick> {
        let slotted = self.slotted(cue, Class::Place);
        if !slotted.is_empty() {
            return slotted;
        }
        let governed = |prepositions: &[&str], doubt| less(self.governed(cue, Class::Place, prepositions), doubt);
        let mut picks: Vec<Pick> =
            governed(&["to", "into", "onto", "towards", "toward", "inside", "aboard"], 0.0).collect();
        // Of several stages, the last is where it ends.
        let last = picks.iter().filter(|it| it.fit > -0.4).filter_map(|it| it.mention).max();
        picks.iter_mut().filter(|it| it.mention < last).for_each(|it| it.fit -= 0.2);
        picks.extend(governed(&["for", "in", "at", "on", "until"], 0.6));
        picks.extend(governed(&["up", "down", "by", "round", "over", "off", "through", "across"], 1.1));
        picks.extend(less(self.objects(cue, Class::Place), if cue.sense == Sense::Enter { 0.0 } else { 0.8 }));
        // Going to someone is going to their place.
        let people = self.governed(cue, Class::Character, &["to", "after"]).into_iter();
        let hosts = if cue.sense == Sense::Enter { self.objects(cue, Class::Character) } else { Vec::new() };
        picks.extend(people.chain(hosts).filter_map(|it| {
            Some(Pick { referent: Referent::Place(self.mind.board.at(it.key()).key()?), ..it.less(1.4) })
        }));
        if picks.is_empty() {
            let left = |it: &Pick| it.mention.is_some_and(|n| self.is_left(n));
            picks.extend(self.nearby(cue, Class::Place, 1.5).into_iter().filter(|it| !left(it)));
        }
        best(picks)
    }

    /// Whether a place is mentioned as where someone comes from.
    fn is_left(&self, n: usize) -> bool {
        let mention = &self.mentions[n];
        let leaves = self.words[..mention.lead].last().is_some_and(|it| ["leav", "quit", "flee"].contains(&&*it.stem));
        leaves
            || self.doubt_at(mention.span.start) > 1.0
            || ["from", "of", "off", "about"].contains(&self.preposition(mention))
    }

    fn moves(&self, cue: &Cue, travellers: &[Pick], with: &[Pick]) -> Vec<Guess> {
        let mut guesses = Vec::new();
        for to in self.destinations(cue) {
            for &traveller in travellers {
                let mut guess =
                    Guess::each(self, traveller, to.fit, |character| Effect::Move { character, to: to.key() });
                guess.about = to.mention;
                guesses.extend(with.iter().filter(|it| it.referent != traveller.referent).take(1).map(|other| {
                    let along = Effect::Move { character: other.key(), to: to.key() };
                    Guess {
                        effects: [vec![along], guess.effects.clone()].concat(),
                        score: guess.score + other.fit,
                        ..guess
                    }
                }));
                guesses.push(guess);
            }
        }
        guesses
    }

    pub(super) fn journeys(&self, cue: &Cue) -> Vec<Guess> {
        let clause = self.clause_at(cue.at());
        let bare = matches!(cue.sense, Sense::Toward | Sense::Beside);
        let explained = |it: &Cue| {
            (it.sense.is_verb() || matches!(it.sense, Sense::Pass | Sense::Idiom | Sense::Access))
                && self.clause_at(it.at()) == clause
                && it.at() < cue.at()
        };
        if bare && self.cues.iter().any(explained) {
            return Vec::new();
        }
        // In "marches them into town", it is the object that goes.
        let driven = |it: &Mention| {
            it.lead == cue.span.end && it.may_be(Class::Character) && !it.qualifies && it.form != Form::Author
        };
        let drives = cue.sense == Sense::Go && cue.slots.is_empty() && self.mentions.iter().any(driven);
        let mut travellers: Vec<Pick> = less(self.doers(cue), if drives { 0.6 } else { 0.0 }).collect();
        if cue.sense == Sense::Toward {
            // With no verb to go by, whoever is named last before the place is the one who goes.
            let span = self.clauses[clause].span.start..cue.at();
            travellers.retain(|it| {
                it.mention.is_none_or(|n| {
                    self.mentions[n].form != Form::Pronoun || span.contains(&self.mentions[n].lead) || it.fit > -0.5
                })
            });
        }
        let mut guesses = self.moves(cue, &travellers, &[]);
        for (companion, traveller) in self.governed(cue, Class::Character, &["with"]).iter().zip(&travellers).take(1) {
            let first = Pick {
                fit: if companion.mention.is_some_and(|n| self.mentions[n].qualifies) { -2.0 } else { 0.1 },
                ..*traveller
            };
            guesses.extend(self.moves(cue, &[*companion], &[first]).into_iter().filter(|it| it.effects.len() > 1));
        }
        guesses
    }

    /// Someone is thrown out, and so is in the place that lies around theirs unless the words say where.
    pub(super) fn ejections(&self, cue: &Cue) -> Vec<Guess> {
        let (board, ejector) = (&self.mind.board, self.agents(cue).first().map(|it| it.referent));
        let mut ejected = self.patients(cue, Class::Character);
        ejected.retain(|it| Some(it.referent) != ejector || self.is_passive(cue));
        if !self.governed(cue, Class::Place, &["to", "into"]).is_empty() {
            return self.moves(cue, &ejected, &[]);
        }
        let outside = |it: &Pick| {
            let to = board.outwards(board.at(it.key()).key()?).nth(1)?;
            Some(Guess::new(Effect::Move { character: it.key(), to }, it, 0.0))
        };
        ejected.iter().filter_map(outside).collect()
    }

    /// Someone is sent, fetched or taken.
    pub(super) fn errands(&self, cue: &Cue) -> Vec<Guess> {
        let sent = self.patients(cue, Class::Character);
        let escort = if cue.sense == Sense::Bring && !self.is_passive(cue) { self.doers(cue) } else { Vec::new() };
        let together =
            self.words[cue.at()..].iter().take(8).any(|it| it.among(&["along", "with"])) || cue.weight >= 2.0;
        let escort: Vec<Pick> = less(escort, if together { -0.2 } else { 0.3 }).collect();
        let mut guesses = self.moves(cue, &sent, &escort);
        if cue.sense == Sense::Summon && self.governed(cue, Class::Place, &["to", "into"]).is_empty() {
            let here = self.doers(cue).first().and_then(|it| self.mind.board.at(it.key()).key());
            guesses.extend(here.into_iter().flat_map(|to| {
                sent.iter().map(move |it| Guess::new(Effect::Move { character: it.key(), to }, it, -0.7))
            }));
        }
        if sent.iter().all(|it| it.fit < -0.8)
            && self.patients(cue, Class::Treasure).is_empty()
            && cue.sense == Sense::Bring
        {
            // "I take the night coach to Prussia."
            guesses.extend(self.moves(cue, &less(self.doers(cue), 0.5).collect::<Vec<_>>(), &[]));
        }
        guesses
    }
}
