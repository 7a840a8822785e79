//! How likely an argument is. The referee rules by this, and players plan and vote by it.
//!
//! A rating starts at average and moves a step for each [`Ground`]. It reads effects, cited facts, and those
//! reasons that can be checked. It never reads a player's side, and an open argument is weighed on the [`public`]
//! table alone, so neither a rating nor its note can betray a secret.

mod deeds;
mod facts;
mod people;
mod reasons;
mod scene;
mod units;

use std::sync::LazyLock;

pub(super) use deeds::stride;
pub(super) use reasons::{CAP, Finding, Worth, words_of};
pub(super) use scene::{Figure, Opposition, Scene};

use parlour_core::Sorting;

use super::phrase::{Phrase, say};
use crate::v2::{
    scenario::{Adjudication, Skill},
    wire::{Effect, Rating, Test},
    world::{Argument, Key, Mind, Private, Sort},
};

/// The steps from average to very strong, and to very weak.
const REACH: i32 = 2;

/// A reason, and how many steps it moves the rating.
#[derive(Clone)]
pub(super) struct Ground {
    pub weight: i32,
    pub phrase: Phrase,
}

/// What is to be said for and against some effects.
#[derive(Default)]
pub(super) struct Appraisal {
    pub grounds: Vec<Ground>,
    /// The reasons given that counted, and those that were false.
    pub reasons: Vec<Ground>,
    /// How far above or below average that leaves them.
    pub steps: i32,
    /// The facts that helped.
    pub cites: Vec<u32>,
    /// The arguer's character and the one in its way, if success means a conflict.
    pub fight: Option<(Key, Key)>,
}

impl Appraisal {
    pub fn side(&self, pro: bool) -> impl Iterator<Item = &Ground> {
        self.grounds.iter().filter(move |it| (it.weight > 0) == pro)
    }

    pub fn is_stupid(&self) -> bool {
        self.steps < -REACH
    }

    fn add(&mut self, weight: i32, phrase: Phrase) {
        if weight != 0 {
            self.steps += weight;
            self.grounds.push(Ground { weight, phrase });
        }
    }
}

/// The track that an effect moves, and by how much.
pub(super) fn pushed(mind: &Mind, effect: &Effect<Key>) -> Option<(usize, i32)> {
    let Effect::Track { track, by } = effect else { return None };
    Some((mind.find_track("track", track).ok()?, *by))
}

/// What a spectator knows.
pub(super) fn public<'a>(mind: &Mind<'a>) -> Mind<'a> {
    static NOTHING: LazyLock<Private> = LazyLock::new(Private::default);
    Mind::new(mind.book, mind.common, &NOTHING, None)
}

/// The picture that an argument is weighed on: its author's if nobody else may read it yet (M10c), or else the table's.
pub(super) fn picture<'a>(mind: &Mind<'a>, argument: &Argument) -> Mind<'a> {
    if argument.plea.secret && argument.sort == Sort::Main { mind.author(argument.by) } else { public(mind) }
}

/// What comes of opposition to an argument of this sort. A poll leaves the referee no moment to declare a conflict.
pub(super) fn opposition(mind: &Mind, sort: Sort, secret: bool) -> Opposition {
    match sort {
        Sort::Free(_) => Opposition::Settled,
        Sort::Main if secret || mind.book.settings.adjudication != Adjudication::Poll => Opposition::Fights,
        _ => Opposition::Hinders,
    }
}

impl<'a> Scene<'a> {
    /// The scene of an argument. `main` is the one that it answers, or else itself.
    pub fn of(picture: &'a Mind<'a>, argument: &Argument, main: &Argument) -> Self {
        let plea = &argument.plea;
        Self::new(picture, argument.by, opposition(picture, argument.sort, plea.secret), Some(&plea.cites)).during(main)
    }

    /// Weighs an argument, which is the weaker if it strays from the one that it answers.
    pub fn hear(&self, argument: &Argument, main: &Argument) -> Appraisal {
        let effects = &argument.plea.effects;
        let mut appraisal = self.weigh(effects);
        let parties = main.conflict.iter().flat_map(|it| &it.parties).filter_map(|party| party.1);
        let concerned: Vec<Key> = main.plea.effects.iter().flat_map(Effect::cards).chain(parties).collect();
        let to_the_point = |effect: &Effect<Key>| match pushed(self.mind, effect) {
            Some((track, _)) => main.plea.effects.iter().filter_map(|it| pushed(self.mind, it)).any(|it| it.0 == track),
            None => effect.cards().iter().any(|card| concerned.contains(card)),
        };
        if argument.id != main.id && !effects.is_empty() && !effects.iter().any(to_the_point) {
            appraisal.add(-REACH, say(&["it has nothing to do with the argument that it answers"], &[]));
        }
        self.persuade(&argument.plea, &mut appraisal);
        appraisal
    }

    /// The hardest effect sets the rating. Each of the others costs a step, and as many more as it is below average.
    pub fn weigh(&self, effects: &[Effect<Key>]) -> Appraisal {
        if let [effect] = effects {
            return self.weigh_one(effect);
        }
        // Finding the evidence is how a crime comes to light, and an arrest only names its charge.
        let found = effects.iter().any(|it| matches!(it, Effect::Evidence { .. } | Effect::Arrest { .. }));
        let (mut scene, mut parts) = (self.clone(), Vec::new());
        for effect in effects.iter().filter(|it| !(found && matches!(it, Effect::Crime { .. }))) {
            parts.push(scene.weigh_one(effect));
            scene.suppose(effect);
        }
        parts.order_by_key(|part| part.steps);
        let mut parts = parts.into_iter();
        let mut whole = parts.next().unwrap_or_default();
        let (mut cost, mut count) = (0, 1);
        for part in parts {
            // Only one conflict can be fought, so a second opponent counts against it.
            cost += 1 + (-part.steps).max(0) + i32::from(whole.fight.is_some() && part.fight.is_some());
            count += 1;
            whole.fight = whole.fight.or(part.fight);
            whole.cites.extend(part.cites);
        }
        let many = ["two", "three", "four"].get(usize::saturating_sub(count, 2)).unwrap_or(&"a great many");
        whole.add(-cost, say(&["it is hard to do {w} things at once"], &[]).word(*many));
        whole
    }

    fn weigh_one(&self, effect: &Effect<Key>) -> Appraisal {
        let mut it = Appraisal::default();
        self.deed(effect, &mut it);
        if let Some((number, help)) = self.facts().iter().find_map(|fact| fact.help(self.mind, effect)) {
            it.cites.push(number);
            it.add(help.weight, help.phrase);
        }
        // Any ordinary thing has one chance in six.
        let drastic = matches!(
            effect,
            Effect::Track { .. } | Effect::Counter { .. } | Effect::Remove { .. } | Effect::ChangeSide { .. }
        );
        let floor = if drastic { i32::MIN } else { -REACH - i32::from(self.on_two_dice()) };
        it.steps = it.steps.clamp(floor, REACH);
        it
    }

    fn on_two_dice(&self) -> bool {
        self.mind.book.settings.adjudication == Adjudication::ProsAndCons
    }

    /// The chance that the throw succeeds.
    pub fn chance(&self, appraisal: &Appraisal) -> f32 {
        let [pros, cons] = [appraisal.steps, -appraisal.steps].map(|it| it.clamp(0, u8::MAX.into()) as u8);
        let test = if self.on_two_dice() {
            Test::ProsAndCons { pros, cons }
        } else {
            Test::Rated { rating: self.rating(appraisal) }
        };
        self.mind.book.procedure.trial(test, 0).chance() as f32
    }

    /// The chance once some good reasons have been given.
    pub fn chance_with(&self, appraisal: &Appraisal, reasons: usize) -> f32 {
        let steps =
            if appraisal.steps < -REACH { appraisal.steps } else { (appraisal.steps + reasons as i32).min(REACH) };
        self.chance(&Appraisal { steps, ..Appraisal::default() })
    }

    /// How many steps reasons could add to an appraisal, and still be of use.
    pub fn headroom(&self, appraisal: &Appraisal) -> usize {
        (REACH - appraisal.steps).max(0) as usize
    }

    /// The rating for so many steps; under pros and cons, the one that is nearest to their chance.
    pub fn rating(&self, appraisal: &Appraisal) -> Rating {
        let sixths =
            if self.on_two_dice() { (self.chance(appraisal) * 6.0).round() as i32 } else { 3 + appraisal.steps };
        self.mind.book.procedure.rung(Rating::ALL[5 - sixths.clamp(0, 5) as usize]).rating
    }

    /// How strongly a character is placed in a conflict (M9), and the chief reason.
    pub fn standing(&self, key: Key) -> (i32, Option<Phrase>) {
        let mut it = Appraisal::default();
        let Some(figure) = self.figure(key) else { return (0, None) };
        let comrade =
            |other: &&Figure| other.key != key && other.at == figure.at && other.controller == figure.controller;
        if let Some(friend) = self.bystanders().find(comrade).filter(|_| figure.controller.is_some()) {
            it.add(1, say(&["{a} [has] {b} at hand"], &[key, friend.key]));
        }
        for skill in [Skill::Force, Skill::Stealth, Skill::Watching] {
            self.trait_of(key, skill, 1, &mut it);
        }
        it.add(figure.authority.into(), say(&["{a} [has] the law to call on"], &[key]));
        let chief = it.side(true).next().map(|ground| ground.phrase.clone());
        (it.steps, chief)
    }
}
