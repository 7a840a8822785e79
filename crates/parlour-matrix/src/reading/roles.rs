//! Who does what to whom: the mentions around a cue, each with how well it fits a part in the deed.

use parlour_core::Sorting;

use super::{
    english::LEXICON,
    index::{Class, Referent},
    mentions::{Form, Mention},
    parse::Parse,
    phrases::{Cue, Sense},
};
use crate::v2::world::{Key, Kind};

/// One way to fill a part.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pick {
    pub referent: Referent,
    pub fit: f32,
    /// The mention that it comes from, unless it is only implied.
    pub mention: Option<usize>,
}

impl Pick {
    /// One that the words do not mention.
    pub fn implied(referent: Referent, fit: f32) -> Self {
        Self { referent, fit, mention: None }
    }

    /// Its card. A side, track or player has none, and is never asked for one.
    pub fn key(&self) -> Key {
        self.referent.key().unwrap_or(Key(u32::MAX))
    }

    pub fn less(self, doubt: f32) -> Self {
        Self { fit: self.fit - doubt, ..self }
    }
}

/// The most ways to fill one part.
const PICKS: usize = 4;

/// The best picks, one for each referent.
pub(super) fn best(picks: impl IntoIterator<Item = Pick>) -> Vec<Pick> {
    let mut picks: Vec<Pick> = picks.into_iter().collect();
    picks.order_by(|a, b| b.fit.total_cmp(&a.fit));
    let mut kept: Vec<Pick> = Vec::new();
    for pick in picks {
        if kept.len() < PICKS && !kept.iter().any(|it| it.referent == pick.referent) {
            kept.push(pick);
        }
    }
    kept
}

pub(super) fn less(picks: Vec<Pick>, doubt: f32) -> impl Iterator<Item = Pick> {
    picks.into_iter().map(move |it| it.less(doubt))
}

impl Parse<'_> {
    /// What one mention may be, of this class. A player stands for their characters.
    pub fn picks(&self, n: usize, class: Class, doubt: f32) -> Vec<Pick> {
        let pick = |referent, fit: f32| Pick { referent, fit: fit - doubt, mention: Some(n) };
        let each = self.mentions[n].referents.iter().flat_map(|&(referent, fit)| match referent {
            Referent::Player(who) if class == Class::Character => {
                self.mind.board.controlled_by(who).map(|key| pick(Referent::Character(key), fit - 0.5)).collect()
            }
            _ => Vec::from_iter((referent.class() == class).then(|| pick(referent, fit))),
        });
        each.collect()
    }

    /// The mentions of this class for which `doubt` gives a figure.
    pub fn gather(&self, class: Class, doubt: impl Fn(&Mention) -> Option<f32>) -> Vec<Pick> {
        let fitting = self.mentions.iter().enumerate().filter_map(|(n, it)| Some((n, doubt(it)?)));
        best(fitting.flat_map(|(n, doubt)| self.picks(n, class, doubt)))
    }

    /// The author's characters, where the words name none.
    pub fn implied(&self, doubt: f32) -> Vec<Pick> {
        best(self.own.iter().map(|&(referent, fit)| Pick::implied(referent, fit - doubt)))
    }

    /// The cards meant by "both documents" or "all the captains". Of treasures, things are meant before knowledge.
    fn every(&self, n: usize, class: Class) -> Option<Vec<Pick>> {
        let span = &self.mentions[n].span;
        let count = self.words[..span.start].iter().rev().find(|it| !it.among(&["the", "of", "three"]))?;
        (count.among(&["both", "all"]) && self.words[span.end - 1].has_s()).then_some(())?;
        let mut all = self.picks(n, class, 0.0);
        let is_thing = |it: &Pick| self.mind.board.is(it.key(), Kind::Thing);
        if all.iter().filter(|it| is_thing(it)).count() > 1 {
            all.retain(is_thing);
        }
        let top = best(all.clone()).first()?.fit;
        all.retain(|it| it.fit > top - 0.7);
        (all.len() == 2 || all.len() > 2 && count.text == "all").then_some(all)
    }

    /// A pick, and those that "and" joins to it.
    pub fn company(&self, pick: Pick) -> Vec<Pick> {
        let Some(n) = pick.mention else { return vec![pick] };
        if let Some(all) = self.every(n, pick.referent.class()) {
            return all;
        }
        // "Them" is the last pair that was named, if the one meant is among them.
        let plural = self.words[self.mentions[n].span.start].among(&["they", "them", "both"]);
        if let Some(pair) = (0..n).rev().find(|&it| plural && self.mentions[it].partner) {
            let last = best(self.picks(pair, pick.referent.class(), 0.0));
            let all = last.first().map(|&last| self.company(last)).unwrap_or_default();
            if all.iter().any(|it| it.referent == pick.referent) {
                return all;
            }
        }
        let first = (0..=n).rev().find(|&it| !self.mentions[it].partner).unwrap_or(n);
        let all = (first..self.mentions.len()).take_while(|&it| it == first || self.mentions[it].partner);
        all.filter_map(|it| {
            if it == n { Some(pick) } else { best(self.picks(it, pick.referent.class(), 0.0)).first().copied() }
        })
        .collect()
    }

    pub fn preposition(&self, mention: &Mention) -> &str {
        mention.preposition.map_or("", |at| &self.words[at].text)
    }

    pub fn slotted(&self, cue: &Cue, class: Class) -> Vec<Pick> {
        best(cue.slots.iter().flat_map(|&n| self.picks(n, class, 0.0)))
    }

    /// The mentions in a clause, before a word, that could be a verb's subject.
    fn candidates(&self, clause: usize, before: usize) -> Vec<usize> {
        let span = self.clauses[clause].span.start..before.min(self.clauses[clause].span.end);
        let free = |it: &Mention| {
            (it.preposition.is_none_or(|at| at <= span.start && self.words[at].is("conjunction"))
                || self.words[it.span.end..].first().is_some_and(|it| it.text == "to"))
                && !it.qualifies
        };
        let dummy = |it: &Mention| it.referents.is_empty() || self.words[it.span.start].among(&["there", "here"]);
        (0..self.mentions.len())
            .filter(|&n| {
                span.contains(&self.mentions[n].span.start) && free(&self.mentions[n]) && !dummy(&self.mentions[n])
            })
            .collect()
    }

    /// Whether a clause's subject is someone or something that has no card: "a chambermaid", "the rain".
    pub fn has_stranger(&self, cue: &Cue) -> bool {
        let span = self.clause_span(cue.at()).start..cue.span.start;
        let mut words = span.filter(|&at| self.words[at].may_lead());
        words.next().is_some_and(|at| {
            let (word, mentioned) =
                (&self.words[at], self.mentions.iter().find(|it| (it.lead..it.span.end).contains(&at)));
            let stranger = word.is("determiner")
                || word.is("someone")
                || LEXICON.is_noun(&word.stem) && !LEXICON.is_verb(&word.stem)
                || word.is_proper();
            mentioned.map_or(stranger, |it| it.qualifies)
        })
    }

    /// The subject of a cue's verb: in its own clause, or else carried on from an earlier one.
    pub fn subjects(&self, cue: &Cue, class: Class) -> Vec<Pick> {
        let clause = self.clause_at(cue.at());
        let mut own = self.candidates(clause, cue.at());
        own.retain(|&n| n + 1 == self.mentions.len() || !self.mentions[n + 1].partner);
        if !own.is_empty() {
            let aside = |n: usize| if self.mentions[n].preposition.is_some() { 0.6 } else { 0.0 };
            return best(
                own.iter().rev().zip(0..).flat_map(|(&n, rank)| self.picks(n, class, 0.4 * rank as f32 + aside(n))),
            );
        } else if self.has_stranger(cue) {
            // "The minister's car drives to the talks."
            let span = self.clauses[clause].span.start..cue.at();
            return self.gather(class, |it| span.contains(&it.span.start).then_some(1.2));
        }
        let mut picks = Vec::new();
        let start = self.clauses[clause].span.start;
        if self.words[start..cue.at()].iter().any(|it| it.among(&["who", "which", "that"])) {
            let last = self.mentions.iter().rposition(|it| it.span.end <= start + 1 && it.span.end + 3 > start);
            picks.extend(last.into_iter().flat_map(|n| self.picks(n, class, 0.0)));
        }
        let mut doubt = if picks.is_empty() { 0.0 } else { 0.6 };
        for earlier in (0..clause).rev().take(4) {
            let span = &self.clauses[earlier].span;
            let verb = self.cues.iter().filter(|it| it.sense.is_verb() && span.contains(&it.at())).map(Cue::at).min();
            let found = self.candidates(earlier, verb.unwrap_or(span.end));
            let opening = self.words[span.clone()].iter().take(2).any(|it| it.is("subordinate"));
            let far = self.clauses[earlier].sentence != self.clauses[clause].sentence;
            let aside = if opening { 0.7 } else { 0.0 } + if far { 0.4 } else { 0.0 };
            picks.extend(found.first().into_iter().flat_map(|&n| self.picks(n, class, doubt + aside)));
            // "I have Hans go in and take it."
            let causee = self.candidates(earlier, span.end).into_iter().skip(found.len().min(1)).next_back();
            picks.extend(causee.into_iter().flat_map(|n| self.picks(n, class, doubt + aside + 0.7)));
            if !found.is_empty() && !opening {
                doubt += 0.6;
            }
        }
        best(picks)
    }

    /// Whether the cue's clause leaves its subject out, and no earlier one in its sentence gave one.
    fn is_terse(&self, cue: &Cue) -> bool {
        let clause = self.clause_at(cue.at());
        let mut earlier = (0..=clause).filter(|&n| self.clauses[n].sentence == self.clauses[clause].sentence);
        let subject = |n: usize| {
            let span = &self.clauses[n].span;
            let first = span.clone().find(|&at| self.words[at].may_lead());
            let aside = n < clause && self.words[span.clone()].iter().take(2).any(|it| it.is("subordinate"));
            let leads = |&m: &usize| {
                (n == clause || Some(self.mentions[m].lead) == first) && self.mentions[m].may_be(Class::Character)
            };
            !aside && self.candidates(n, cue.at()).iter().any(leads)
        };
        !self.has_stranger(cue) && !earlier.any(subject)
    }

    pub fn is_passive(&self, cue: &Cue) -> bool {
        let at = cue.at();
        let auxiliary = self.words[..at].iter().rev().find(|it| !it.is_adverb() && !it.among(&["both", "all"]));
        let by = self.words[at..].iter().skip(1).take(2).any(|it| it.text == "by");
        let object = self.mentions.iter().any(|it| it.lead == at + 1)
            || self.words.get(at + 1).is_some_and(|it| it.is("determiner"));
        let active = auxiliary.is_some_and(|it| it.stem == "have" || it.among(&["i", "we", "he", "she", "they"]));
        self.words[at].is_past()
            && (by
                || auxiliary.is_some_and(|it| it.stem == "be" || it.stem == "get")
                || (!object && !active && self.words[at].text != self.words[at].stem))
    }

    /// The character who does it: after "by" in the passive, or else the subject, or else one of the author's.
    pub fn agents(&self, cue: &Cue) -> Vec<Pick> {
        let picks = if self.is_passive(cue) {
            let by = self.governed(cue, Class::Character, &["by"]);
            if by.is_empty() { self.implied(0.1) } else { by }
        } else {
            self.doers(cue)
        };
        best(picks.into_iter().map(|it| it.less(if self.is_mine(it.key()) { 0.0 } else { 0.15 })))
    }

    /// The subject, or else one of the author's characters if it is left out.
    pub fn doers(&self, cue: &Cue) -> Vec<Pick> {
        let implied = if self.is_terse(cue) { self.implied(0.1) } else { Vec::new() };
        best(self.subjects(cue, Class::Character).into_iter().chain(implied))
    }

    /// The direct objects of a cue's verb.
    pub fn objects(&self, cue: &Cue, class: Class) -> Vec<Pick> {
        let slotted = self.slotted(cue, class);
        if !slotted.is_empty() {
            return slotted;
        }
        let (at, end) = (cue.at(), self.clause_span(cue.at()).end);
        self.gather(class, |it| {
            let between = self
                .words
                .get(cue.span.end..it.lead.max(cue.span.end))
                .filter(|_| it.span.start >= cue.span.end && it.span.start < end)?;
            let governed = it.preposition.is_some_and(|at| !cue.words.contains(&at) && !self.words[at].is("adverbial"));
            let verbs = self
                .cues
                .iter()
                .filter(|other| other.sense.is_verb() && other.at() >= cue.span.end && other.at() < it.lead);
            let doubt = 0.2 * between.iter().filter(|it| !it.is_adverb()).count() as f32
                + if verbs.count() > 0 { 0.5 } else { 0.0 };
            let owner = it.qualifies
                && (self.words[it.span.end - 1].owns || it.form == Form::Pronoun || class != Class::Treasure);
            (!governed && !it.partner && at < it.span.start).then_some(doubt + if owner { 1.5 } else { 0.0 })
        })
    }

    /// Whom or what it is done to: the object, or the subject in the passive.
    pub fn patients(&self, cue: &Cue, class: Class) -> Vec<Pick> {
        let objects = self.objects(cue, class);
        if !self.slotted(cue, class).is_empty() || !self.is_passive(cue) {
            return objects;
        }
        best(self.subjects(cue, class).into_iter().chain(less(objects, 0.2)))
    }

    /// The mentions under one of these prepositions, in the cue's clause or a verbless one beside it.
    pub fn governed(&self, cue: &Cue, class: Class, prepositions: &[&str]) -> Vec<Pick> {
        let clause = self.clause_at(cue.at());
        self.gather(class, |it| {
            (prepositions.contains(&self.preposition(it)) && !it.partner).then_some(())?;
            let there = self.clause_at(it.span.start);
            let behind = if it.span.start < cue.at() { 0.5 } else { 0.0 };
            let verb = |other: &Cue| {
                other.sense.is_verb()
                    && self.clause_at(other.at()) == there
                    && other.at() < it.lead
                    && other.at() >= cue.span.end
            };
            let taken = if self.cues.iter().any(verb) { 0.6 } else { 0.0 };
            let bare = || self.words[self.clauses[there].span.start..it.lead].iter().all(|it| !it.tells());
            let beside =
                there.abs_diff(clause) <= 2 && self.clauses[there].sentence == self.clauses[clause].sentence && bare();
            let apart = if there == clause { 0.0 } else { beside.then_some(0.3)? };
            Some(behind + taken + apart)
        })
    }

    /// Any mention of this class, the nearer to the cue the better. It is for a part that grammar could not fill.
    pub fn nearby(&self, cue: &Cue, class: Class, doubt: f32) -> Vec<Pick> {
        let clause = self.clause_at(cue.at());
        self.gather(class, |it| {
            let there = self.clause_at(it.span.start);
            let far = if self.clauses[there].sentence == self.clauses[clause].sentence { 0.0 } else { 0.2 };
            let apart = (there.abs_diff(clause) as f32 * 0.15).min(0.6) + if there > clause { 0.1 } else { 0.0 };
            (it.form != Form::Author).then_some(doubt + far + apart + if it.qualifies { 0.2 } else { 0.0 })
        })
    }

    /// The weight of the strongest cue of this sense in a clause, unless it is doubted.
    pub fn in_clause(&self, clause: usize, sense: Sense) -> Option<f32> {
        self.strongest(sense, |at| self.clause_at(at) == clause)
    }

    pub fn in_sentence(&self, cue: &Cue, sense: Sense) -> Option<f32> {
        self.strongest(sense, |at| self.same_sentence(at, cue.at()))
    }

    pub fn strongest(&self, sense: Sense, within: impl Fn(usize) -> bool) -> Option<f32> {
        let cues = self.cues.iter().filter(|it| it.sense == sense && within(it.at()) && self.believes(it));
        cues.map(|it| it.weight).reduce(f32::max)
    }
}
