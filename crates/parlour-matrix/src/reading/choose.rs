//! Putting guesses together into whole readings that the rules allow, by a beam search.

use std::mem::discriminant;

use parlour_core::Sorting;

use super::{
    clauses::DISBELIEF,
    deeds::{Choice, Guess},
    index::Referent,
    parse::Parse,
    steps::{place_after, step_towards},
};
use crate::v2::{wire::Effect, world::Key};

/// The partial readings that are kept.
const BEAM: usize = 14;
/// What a reading gains when a second cue says what it already holds.
const ECHO: f32 = 0.3;
/// What each deed after the first costs, since most arguments tell of one.
const ANOTHER: f32 = 0.45;

#[derive(Clone, Default)]
pub(super) struct Candidate<'a> {
    pub effects: Vec<Effect<Key>>,
    pub score: f32,
    /// The guesses taken, each with its choice.
    pub taken: Vec<(&'a Choice, &'a Guess)>,
}

/// Whether two effects are the same deed, perhaps in other words or by another amount.
pub(super) fn same_deed<K: PartialEq>(one: &Effect<K>, other: &Effect<K>) -> bool {
    use Effect::*;
    match (one, other) {
        (Crime { .. }, Crime { .. }) | (ChangeSide { .. }, ChangeSide { .. }) => true,
        (
            AddCharacter { .. } | AddPlace { .. } | AddTreasure { .. },
            AddCharacter { .. } | AddPlace { .. } | AddTreasure { .. },
        ) => true,
        (Evidence { against: a, .. }, Evidence { against: b, .. })
        | (Steal { treasure: a, .. }, Steal { treasure: b, .. })
        | (Arrest { suspect: a, .. }, Arrest { suspect: b, .. })
        | (HandOver { treasure: a, .. }, HandOver { treasure: b, .. }) => a == b,
        (Track { track: a, .. }, Track { track: b, .. }) => a == b,
        _ => one == other,
    }
}

/// Whether two effects differ only in the words for a card.
fn alike(one: &Effect<Key>, other: &Effect<Key>) -> bool {
    one == other || (matches!(one, Effect::Crime { .. } | Effect::Evidence { .. }) && same_deed(one, other))
}

/// Whether two guesses give one mention two meanings, or make two pieces of evidence of one.
fn clash(one: &Guess, other: &Guess) -> bool {
    let (Some(a), Some(b)) = (one.effects.last(), other.effects.last()) else { return false };
    let same = one.about.is_some() && one.about == other.about;
    match (a, b) {
        (Effect::Evidence { .. }, Effect::Evidence { .. }) => same || one.about.is_none() || other.about.is_none(),
        (Effect::GrantAccess { .. }, Effect::GrantAccess { .. }) => true,
        (Effect::Move { .. }, Effect::Admit { .. }) | (Effect::Admit { .. }, Effect::Move { .. }) => same,
        (Effect::Move { .. }, Effect::ChangeSide { .. }) | (Effect::ChangeSide { .. }, Effect::Move { .. }) => same,
        (Effect::Steal { .. }, Effect::GrantAccess { .. } | Effect::HandOver { .. })
        | (Effect::GrantAccess { .. } | Effect::HandOver { .. }, Effect::Steal { .. }) => same,
        _ => same && discriminant(a) == discriminant(b),
    }
}

/// Whether a choice would sooner mean `other` than what was taken. If so, its words only say `other` again.
fn passes_over((choice, taken): (&Choice, &Guess), other: &Guess) -> bool {
    choice.guesses.iter().any(|it| it.score > taken.score && it.effects == other.effects)
}

/// Whether one effect makes nonsense of another, or says it better.
fn contradict(one: &Effect<Key>, other: &Effect<Key>) -> bool {
    use Effect::*;
    match (one, other) {
        (
            Recruit { character: a } | Release { character: a } | Remove { character: a },
            Evidence { against: b, .. },
        )
        | (
            Remove { character: a },
            Admit { character: b, .. } | Move { character: b, .. } | Recruit { character: b },
        )
        | (Arrest { suspect: a, .. }, Release { character: b } | Move { character: b, .. })
        | (Arrest { suspect: a, .. }, Remove { character: b } | Recruit { character: b }) => a == b,
        // What is found, broken into or used as a hiding place is not a new card as well.
        (AddTreasure { .. }, Steal { .. } | HandOver { .. } | GrantAccess { .. })
        | (AddTreasure { .. } | AddPlace { .. } | AddCharacter { .. }, Evidence { .. } | Crime { .. } | Admit { .. }) => {
            true
        }
        _ => false,
    }
}

impl Parse<'_> {
    pub fn is_legal(&self, effects: &[Effect<Key>]) -> bool {
        self.mind.plan(effects, false).is_ok()
    }

    /// Whether an effect would change nothing after these.
    pub fn is_needless(&self, earlier: &[Effect<Key>], effect: &Effect<Key>) -> bool {
        matches!(*effect, Effect::Move { character, to } if place_after(self.mind, earlier, character) == Some(to))
    }

    /// A journey that a deed needs, to a place that the text names: "steals the plans from the Palace".
    fn told_journey(&self, earlier: &[Effect<Key>], effect: &Effect<Key>) -> Option<Effect<Key>> {
        let step = step_towards(self.mind, earlier, effect)?.0;
        let Effect::Move { to, .. } = step else { return None };
        let names = |it: &(Referent, f32)| it.0 == Referent::Place(to) && it.1 > -0.7;
        self.mentions
            .iter()
            .any(|it| it.referents.iter().any(names) && self.doubt_at(it.span.start) < DISBELIEF)
            .then_some(step)
    }

    fn extend<'a>(&self, from: &Candidate<'a>, choice: &'a Choice, guess: &'a Guess) -> Option<Candidate<'a>> {
        let mut next = from.clone();
        next.taken.push((choice, guess));
        let said = |effect: &Effect<Key>| {
            let repeated = matches!(effect, Effect::Move { .. }) && !self.is_needless(&from.effects, effect);
            !repeated && from.effects.iter().any(|it| alike(it, effect))
        };
        if guess.effects.iter().all(said) {
            next.score += ECHO * (guess.score + 0.5).clamp(0.0, 1.0);
            return Some(next);
        } else if from
            .taken
            .iter()
            .any(|it| clash(it.1, guess) || passes_over(*it, guess) || passes_over((choice, guess), it.1))
        {
            return None;
        }
        next.score += guess.score - if from.effects.is_empty() { 0.0 } else { ANOTHER };
        for effect in guess.effects.iter().filter(|it| !said(it)) {
            let conflicts = |it: &Effect<Key>| {
                (same_deed(it, effect) && !matches!(it, Effect::Move { .. }))
                    || contradict(it, effect)
                    || contradict(effect, it)
            };
            if next.effects.iter().any(conflicts) {
                return None;
            } else if self.is_needless(&next.effects, effect) {
                continue;
            }
            next.effects.push(effect.clone());
            if !self.is_legal(&next.effects) {
                let last = next.effects.len() - 1;
                next.effects.insert(last, self.told_journey(&next.effects[..last], effect)?);
                next.score -= 0.3;
                self.is_legal(&next.effects).then_some(())?;
            }
        }
        // Words about where someone already is are accounted for, but only as far as they are sure.
        if next.effects.len() == from.effects.len() {
            next.score = from.score + guess.score.min(1.0) * 0.5;
        }
        Some(next)
    }

    /// The legal readings, best first. The first has no effects if the words are only colour.
    pub fn search<'a>(&self, choices: &'a [Choice]) -> Vec<Candidate<'a>> {
        let mut beam = vec![Candidate::default()];
        for choice in choices {
            let longer =
                beam.iter().flat_map(|from| choice.guesses.iter().filter_map(|guess| self.extend(from, choice, guess)));
            let mut all: Vec<Candidate> = beam.iter().cloned().chain(longer).collect();
            all.order_by(|a, b| b.score.total_cmp(&a.score));
            beam.clear();
            for candidate in all {
                let same = |it: &Candidate| {
                    it.effects.len() == candidate.effects.len()
                        && it.effects.iter().zip(&candidate.effects).all(|(a, b)| alike(a, b))
                };
                if beam.len() < BEAM && !beam.iter().any(same) {
                    beam.push(candidate);
                }
            }
        }
        beam
    }
}
