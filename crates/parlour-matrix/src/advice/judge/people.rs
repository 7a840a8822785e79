//! What speaks for and against winning, accusing, seizing, freeing and letting in a character.

use parlour_core::scenario::same_word;

use super::{Appraisal, Figure, Scene, pushed};
use crate::v2::{
    advice::phrase::say,
    grammar::midsentence,
    scenario::Skill,
    wire::{Effect, Text},
    world::{Entry, Key, Kind},
};

impl<'a> Scene<'a> {
    /// A motive that two characters have in common.
    pub fn shared_motive(&self, one: Key, other: Key) -> Option<&'a Text> {
        let (ours, theirs) = (&self.mind.book.extra(one)?.motives, &self.mind.book.extra(other)?.motives);
        theirs.iter().find(|motive| ours.iter().any(|it| same_word(it, motive)))
    }

    fn rapport(&self, envoy: Key, target: Key, it: &mut Appraisal) {
        self.trait_of(envoy, Skill::Persuasion, 1, it);
        let lean = |key| self.mind.book.extra(key)?.side;
        if let Some(motive) = self.shared_motive(envoy, target) {
            let forms = &["{a} and {b} both care about {w}", "{a} can talk to {b} about {w} all evening"];
            it.add(1, say(forms, &[envoy, target]).word(motive.clone()));
        }
        if let Some(side) = lean(target).filter(|&side| lean(envoy) != Some(side)) {
            let side = self.mind.book.sides[side].name.clone();
            let forms = &["{a} [leans] to {w} more than {b} [b:does]"];
            it.add(-1, say(forms, &[target, envoy]).word(midsentence(&side)));
        }
    }

    /// The arguer's character who is best placed to make an offer, if any is within a free move.
    pub fn envoy(&self, target: Key) -> Option<Key> {
        let near = self.crew().filter(|it| it.key != target && self.distance(it.at, self.at(target)) == 0);
        near.map(|it| it.key).max_by_key(|&envoy| {
            let mut it = Appraisal::default();
            self.rapport(envoy, target, &mut it);
            it.steps
        })
    }

    pub(super) fn recruitment(&self, target: Key, it: &mut Appraisal) {
        if self.is_ours(target) {
            return it.add(1, say(&["{a} [needs] only to be sent for"], &[target]));
        }
        match self.envoy(target) {
            Some(envoy) => self.rapport(envoy, target, it),
            None if self.crew().next().is_none() => {}
            None => it.add(-1, say(&["nobody is near enough to make {a} an offer in person"], &[target])),
        }
        self.trait_of(target, Skill::Loyalty, -1, it);
        let seen = self.mind.seen();
        if seen.all(Kind::Knowledge).any(|known| self.is_prize(known) && seen.knowers(known).any(|it| it == target)) {
            it.add(-1, say(&["{a} [has] a secret to keep"], &[target]));
        }
        if let Some(master) = self.figure(target).and_then(|it| it.controller) {
            it.add(-1, say(&["{a} already [serves] another player", "{a} [is] spoken for"], &[target]));
            let alone = seen.controlled_by(master).all(|it| it == target);
            it.add(-i32::from(alone), say(&["that player has nobody else"], &[]));
        }
    }

    /// The arguer's character who is best placed to keep an eye on a suspect.
    pub fn watcher(&self, suspect: Key) -> Option<Key> {
        let beside = self.crew().filter(|it| it.key != suspect && it.at.meets(self.at(suspect)));
        beside.max_by_key(|it| (self.skill(it.key, Skill::Watching), it.authority)).map(|it| it.key)
    }

    pub(super) fn inquiry(&self, suspect: Key, it: &mut Appraisal) {
        match self.watcher(suspect) {
            Some(watcher) => self.trait_of(watcher, Skill::Watching, 1, it),
            None => it.add(-1, say(&["nobody is there to keep an eye on {a}"], &[suspect])),
        }
        self.trait_of(suspect, Skill::Stealth, -1, it);
        self.rank(suspect, it);
    }

    fn rank(&self, suspect: Key, it: &mut Appraisal) {
        let forms = &["{a} [is] among the authorities", "it is a bold thing to accuse {a}"];
        it.add(-i32::from(self.figure(suspect).is_some_and(|it| it.authority)), say(forms, &[suspect]));
    }

    pub(super) fn arrest(&self, officer: Key, suspect: Key, it: &mut Appraisal) {
        self.trait_of(officer, Skill::Force, 1, it);
        self.rank(suspect, it);
        let Some(figure) = self.figure(suspect) else { return };
        let friend =
            |other: &Figure| other.key != suspect && other.at == figure.at && other.controller == figure.controller;
        let spirited = [Skill::Force, Skill::Travel].iter().any(|&skill| self.skill(suspect, skill) > 0);
        if spirited || self.is_theirs(suspect) && self.bystanders().any(friend) {
            self.oppose(officer, suspect, say(&["{a} will not come quietly"], &[suspect]), it);
        }
    }

    /// The arguer's character who is best placed to get a prisoner out, and the skill that it would use.
    pub fn rescuer(&self, prisoner: Key) -> Option<(Key, Skill)> {
        let beside = self.crew().filter(|it| it.key != prisoner && it.at.meets(self.at(prisoner)));
        let ways = beside.flat_map(|it| [Skill::Stealth, Skill::Persuasion].map(|skill| (it.key, skill)));
        ways.max_by_key(|&(key, skill)| self.skill(key, skill))
    }

    pub(super) fn release(&self, prisoner: Key, it: &mut Appraisal) {
        let captor = self.figure(prisoner).and_then(|it| it.captor);
        if let Some(captor) = captor.filter(|&key| self.is_ours(key)) {
            return it.add(2, say(&["{a} [has] the key"], &[captor]));
        }
        it.add(-1, say(&["{a} [is] under lock and key"], &[prisoner]));
        let Some((friend, skill)) = self.rescuer(prisoner) else {
            return self.trait_of(prisoner, Skill::Stealth, 1, it);
        };
        it.add(1, say(&["{a} [is] there to help"], &[friend]));
        self.trait_of(friend, skill, 1, it);
        if let Some(gaoler) = self.bystanders().find(|it| Some(it.key) == captor && it.at.meets(self.at(prisoner))) {
            self.oppose(friend, gaoler.key, say(&["{a} [is] standing guard"], &[gaoler.key]), it);
        }
    }

    pub(super) fn removal(&self, victim: Key, it: &mut Appraisal) {
        if self.is_ours(victim) {
            return it.add(-1, say(&["nobody leaves the story easily"], &[]));
        }
        it.add(-2, say(&["nobody is put out of the story easily"], &[]));
        let assailants = self.crew().filter(|it| it.at.meets(self.at(victim)));
        let Some(assailant) = assailants.map(|it| it.key).max_by_key(|&key| self.skill(key, Skill::Force)) else {
            return it.add(-1, say(&["nobody is there to see to {a}"], &[victim]));
        };
        self.trait_of(assailant, Skill::Force, 1, it);
        self.oppose(assailant, victim, say(&["{a} will have something to say about it"], &[victim]), it);
    }

    /// What speaks for and against letting a character into a place. Leave is given if it comes out above average.
    pub fn welcome(&self, character: Key, place: Key) -> Appraisal {
        let mut it = Appraisal::default();
        let seen = self.mind.seen();
        if let Some(sponsor) = self.crew().find(|it| seen.entry(it.key, place) == Entry::Always) {
            it.add(1, say(&["{a} can vouch for {b}"], &[sponsor.key, character]));
        }
        let best = [Skill::Stealth, Skill::Persuasion].into_iter().max_by_key(|&skill| self.skill(character, skill));
        self.trait_of(character, best.unwrap_or(Skill::Persuasion), 1, &mut it);
        if let Some(figure) = self.figure(character) {
            it.add(figure.authority.into(), say(&["{a} [comes] on official business"], &[character]));
            it.add(-3 * i32::from(figure.wanted), say(&["there is evidence against {a}"], &[character]));
        }
        it
    }

    /// Whether a character could do anything about an argument: it is where the action is, or has the right trait.
    pub fn has_a_hand(&self, figure: &Figure, effects: &[Effect<Key>]) -> bool {
        effects.iter().any(|effect| match pushed(self.mind, effect) {
            Some((track, _)) => self.aptitude(figure.key, self.mind.track(track)).is_some(),
            None => effect.cards().iter().any(|&card| figure.at.key() == Some(card) || self.at(card).meets(figure.at)),
        })
    }
}
