//! What an argument's reasons are worth, once checked against the table.
//!
//! There are four sorts of reason, and each sort counts at most once for an argument and once against it. So nothing
//! is gained or lost by saying a thing twice, in other words, or among things that cannot be checked.

mod claims;
mod recall;
mod stage;
mod truth;

pub(in crate::v2::advice) use claims::words_of;
use claims::{Claim, Ear, Said, after_because, head, is_denial};
use parlour_core::Sorting;
use recall::Stems;
use stage::Stage;

use super::{Appraisal, Ground, REACH, Scene, facts::Fact};
use crate::v2::{
    advice::phrase::Phrase,
    wire::{Effect, Fate},
    world::{Key, Plea},
};

/// The most steps that reasons add, and the most that false ones cost.
pub(in crate::v2::advice) const CAP: usize = 2;

/// What came of checking a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::v2::advice) enum Worth {
    Counts,
    False,
    /// It would count, but its sort already does, or enough do.
    Surplus,
    /// It has already led this player to a success.
    UsedUp,
    /// It is true, and no help with these effects.
    Idle,
}

/// A claim that could be checked.
#[derive(Clone)]
pub(in crate::v2::advice) struct Finding {
    pub worth: Worth,
    /// What was claimed.
    pub phrase: Phrase,
    claim: (Said, Option<Key>, bool),
}

impl Said {
    fn sort(&self) -> u8 {
        match self {
            Self::Trait(_) | Self::Authority | Self::Compatriot(_) => 0,
            Self::Motive(_) => 1,
            Self::At(_) | Self::Here | Self::Described(_) | Self::With(_) | Self::Admitted(_) | Self::Captive => 2,
            Self::Has(_) | Self::Accused | Self::Fact(_) => 3,
        }
    }
}

impl Scene<'_> {
    fn check(&self, stage: &Stage, effects: &[Effect<Key>], claim: &Claim) -> Vec<Finding> {
        if let Said::Fact(number) = claim.said {
            return Vec::from_iter(self.check_fact(stage, effects, number));
        }
        let others = stage.others.iter().filter(|_| !claim.own);
        let anyone = stage.ours.iter().chain(others).copied().filter(|_| claim.about.is_none());
        let findings = claim.about.into_iter().chain(anyone).filter_map(|key| {
            let (holds, said) = self.truth(key, &claim.said)?;
            let worth = match holds != claim.denied {
                true if self.helps(stage, key, &said, claim.denied) => Worth::Counts,
                true => Worth::Idle,
                false => claim.firm.then_some(Worth::False)?,
            };
            Some(Finding {
                worth,
                phrase: self.worded(key, &said, claim.denied),
                claim: (said, Some(key), claim.denied),
            })
        });
        findings.collect()
    }

    fn check_fact(&self, stage: &Stage, effects: &[Effect<Key>], number: u32) -> Option<Finding> {
        let mind = self.mind;
        // Whether an unread secret succeeded is not for a rating to tell.
        if mind.common.docket(number).is_some() && !mind.may_read(number) {
            return None;
        }
        let worth = mind.fact(number).map_or(Worth::False, |fact| {
            let fresh = Fact::all(mind, self.by, Some(&[number]));
            let shares = fact.deeds().iter().flat_map(Effect::cards).any(|it| stage.cards.contains(&it));
            match fresh.first() {
                None => Worth::UsedUp,
                Some(it) if shares || effects.iter().any(|effect| it.help(mind, effect).is_some()) => Worth::Counts,
                Some(_) => Worth::Idle,
            }
        });
        let said = Said::Fact(number);
        Some(Finding { worth, phrase: self.worded(Key(0), &said, false), claim: (said, None, false) })
    }

    /// The facts, and what the cards say of the scene, that a sentence with no other claim retells: nearly all of its
    /// longer words, of at least four, are theirs.
    fn echoes(&self, stage: &Stage, reason: &str, says_nothing: impl Fn(&str) -> bool) -> Vec<Claim> {
        let sentences = reason.split(['.', ';', '!', '?']).map(|sentence| (sentence, Stems::of(sentence)));
        let sentences: Vec<_> = sentences.filter(|it| it.1.count() >= 4 && says_nothing(it.0)).collect();
        if sentences.is_empty() {
            return Vec::new();
        }
        let echoed = self.mind.lately_read().filter(|folder| sentences.iter().any(|said| said.1.retell_fact(folder)));
        let mut claims: Vec<Claim> = echoed.map(|folder| Claim::implied(None, Said::Fact(folder.number))).collect();
        for place in stage.spots.iter().filter_map(|it| it.key()) {
            let lines = self.mind.board.card(place).into_iter().flat_map(|card| card.description.split('.'));
            let said = |line: &&str| {
                let told = Stems::of(line);
                sentences.iter().any(|it| it.1.retell(&told) && is_denial(it.0) == is_denial(line))
            };
            claims.extend(
                lines.filter(said).map(|line| Claim::implied(Some(place), Said::Described(line.trim().into()))),
            );
        }
        claims
    }

    fn findings<'t>(&self, ear: &Ear, effects: &[Effect<Key>], reasons: impl Iterator<Item = &'t str>) -> Vec<Finding> {
        let stage = self.stage(effects);
        let says_nothing = |text: &str| ear.claims(text).iter().all(|it| self.check(&stage, effects, it).is_empty());
        let claims = reasons.flat_map(|it| ear.claims(it).into_iter().chain(self.echoes(&stage, it, says_nothing)));
        claims.flat_map(|claim| self.check(&stage, effects, &claim)).collect()
    }

    /// Whether a finding only says again what a fact does: it is that fact, or the evidence which that fact found.
    fn is_counted_in(&self, fact: u32, finding: &Finding) -> bool {
        match finding.claim {
            (Said::Fact(number), ..) => number == fact,
            (Said::Accused, Some(suspect), false) => self.mind.fact(fact).is_some_and(|it| {
                it.deeds().iter().any(|deed| matches!(*deed, Effect::Evidence { against, .. } if against == suspect))
            }),
            _ => false,
        }
    }

    /// What was found in the reasons for the arguer's recent successes. Only a fact or a description can be an echo, so
    /// those are looked for only `with_echoes`.
    fn used(&self, ear: &Ear, with_echoes: bool) -> Vec<Finding> {
        let mut used = Vec::new();
        for folder in self.mind.lately_read() {
            let parts = folder.parts.iter().enumerate();
            for (part, won) in parts.filter(|it| it.1.by == self.by && it.1.fate == Some(Fate::Succeeded)) {
                let effects = &won.plea.effects;
                if with_echoes {
                    used.extend(self.findings(ear, effects, reasons_of(&won.plea)));
                } else if let claims @ [_, ..] = &ear.recall(folder, part)[..] {
                    let stage = self.stage(effects);
                    used.extend(claims.iter().flat_map(|claim| self.check(&stage, effects, claim)));
                }
            }
        }
        used
    }

    /// Marks what has been used up, and puts findings in an order that owes nothing to how they were worded.
    fn sifted(&self, ear: &Ear, mut found: Vec<Finding>, cited: &[u32]) -> Vec<Finding> {
        let hopeful = || found.iter().filter(|it| it.worth == Worth::Counts);
        let with_echoes = hopeful().any(|it| matches!(it.claim.0, Said::Fact(_) | Said::Described(_)));
        let used = if hopeful().next().is_some() { self.used(ear, with_echoes) } else { Vec::new() };
        for it in found.iter_mut().filter(|it| it.worth == Worth::Counts) {
            if used.iter().any(|used| used.claim == it.claim && used.worth != Worth::False) {
                it.worth = Worth::UsedUp;
            } else if cited.iter().any(|&number| self.is_counted_in(number, it)) {
                it.worth = Worth::Surplus;
            }
        }
        found.order_by(|a, b| (a.worth, &a.claim).cmp(&(b.worth, &b.claim)));
        found.dedup_by(|a, b| a.claim == b.claim);
        found
    }

    /// Everything in an argument's reasons that could be checked, what counts first. `cited` facts already do.
    pub fn examine(&self, plea: &Plea, cited: &[u32]) -> Vec<Finding> {
        if plea.effects.is_empty() || reasons_of(plea).next().is_none() {
            return Vec::new();
        }
        let ear = Ear::new(self.mind);
        capped(self.sifted(&ear, self.findings(&ear, &plea.effects, reasons_of(plea)), cited))
    }

    /// Whether a text says nothing that could be checked.
    pub fn is_opinion(&self, effects: &[Effect<Key>], text: &str) -> bool {
        self.findings(&Ear::new(self.mind), effects, [text].into_iter()).is_empty()
    }

    /// Every reason that would count for some effects, and is worth a sentence.
    pub fn good_reasons(&self, effects: &[Effect<Key>]) -> Vec<Finding> {
        let (stage, mut claims) = (self.stage(effects), Vec::new());
        for &key in stage.ours.iter().chain(&stage.others) {
            let extra = self.mind.book.extra(key).into_iter();
            let traits = extra.clone().flat_map(|it| &it.traits).map(|it| Said::Trait(head(it)));
            let motives = extra.flat_map(|it| &it.motives).map(|it| Said::Motive(head(it)));
            let here = self.at(key).key().map(Said::At);
            let doors = stage.spots.iter().filter_map(|it| it.key()).map(Said::Admitted);
            let all = traits.chain(motives).chain(here).chain(doors).chain([Said::Accused]);
            let apt = all.filter(|said| self.is_apt(&stage, key, said));
            claims.extend(apt.map(|said| Claim::implied(Some(key), said)));
        }
        let found = claims.iter().flat_map(|claim| self.check(&stage, effects, claim)).collect();
        let mut found = self.sifted(&Ear::new(self.mind), found, &self.weigh(effects).cites);
        found.retain(|it| it.worth == Worth::Counts);
        found
    }

    /// Moves an appraisal by an argument's reasons. None rescues a stupid argument, or makes an argument stupid.
    pub(super) fn persuade(&self, plea: &Plea, appraisal: &mut Appraisal) {
        let floor = -REACH - i32::from(self.on_two_dice());
        let mut found = self.examine(plea, &appraisal.cites);
        // Among pros and cons a ground is already a point, and is not counted twice.
        let repeated = |it: &Finding| appraisal.grounds.iter().any(|ground| ground.phrase.concerns_same(&it.phrase));
        found.retain(|it| !(self.on_two_dice() && it.worth == Worth::Counts && repeated(it)));
        let grounds = found.into_iter().filter_map(|it| match it.worth {
            Worth::Counts if appraisal.steps >= floor => Some(Ground { weight: 1, phrase: it.phrase }),
            Worth::False => Some(Ground { weight: -1, phrase: it.phrase }),
            _ => None,
        });
        appraisal.reasons = grounds.collect();
        let moved = appraisal.steps + appraisal.reasons.iter().map(|it| it.weight).sum::<i32>();
        appraisal.steps = moved.clamp(floor.min(appraisal.steps), REACH.max(appraisal.steps));
    }
}

impl Finding {
    pub fn same_sort(&self, other: &Self) -> bool {
        self.claim.0.sort() == other.claim.0.sort()
    }
}

fn reasons_of(plea: &Plea) -> impl Iterator<Item = &str> {
    plea.reasons.iter().map(|it| &**it).chain(after_because(&plea.text))
}

/// Lets each sort count once either way, up to the cap.
fn capped(found: Vec<Finding>) -> Vec<Finding> {
    let mut kept: Vec<Finding> = Vec::new();
    for mut it in found {
        let alike = || kept.iter().filter(|other| other.worth == it.worth);
        let spare = alike().count() >= CAP || alike().any(|other| other.same_sort(&it));
        match it.worth {
            Worth::False if spare => continue,
            Worth::Counts if spare => it.worth = Worth::Surplus,
            _ => {}
        }
        kept.push(it);
    }
    kept
}
