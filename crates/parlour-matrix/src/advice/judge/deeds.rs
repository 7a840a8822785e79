//! What speaks for and against each kind of effect: journeys, thefts, tracks and the rarer kinds.

use super::{Appraisal, Figure, Opposition, Scene};
use crate::v2::{
    advice::phrase::{Forms, Phrase, say},
    scenario::{Condition, Skill, Track},
    wire::{Effect, Text},
    world::{Entry, Key, Kind, Slot, Spot},
};

const GUARDED: Forms = &["{a} [is] on the watch", "it would have to get past {a}"];
const KNOWN: Forms = &["there is evidence against {a}", "{a} [is] already under suspicion"];
const PRIZED: Forms = &["{a} [is] closely kept", "nobody leaves {a} lying about"];

/// One ordinary push on a track: a tenth of its length.
pub(in crate::v2::advice) fn stride(track: &Track) -> i32 {
    ((track.max - track.min) / 10).max(1)
}

pub(super) fn described(skill: Skill, helps: bool) -> Forms {
    match (skill, helps) {
        (Skill::Stealth, true) => &["{a} [is] {w}", "{a} [is] {w}, and [leaves] no trace"],
        (Skill::Stealth, false) => &["{a} [is] {w}", "{a} [is] {w}, and [does] nothing quietly"],
        (Skill::Persuasion, true) => {
            &["{a} [is] {w}", "{a} [is] {w}, and hard to refuse", "people listen to {a}, who [is] {w}"]
        }
        (Skill::Persuasion, false) => &["{a} [is] {w}", "{a} [is] {w}, and [makes] few friends"],
        (Skill::Watching, true) => {
            &["{a} [is] {w}", "{a} [is] {w}, and [misses] very little", "not much gets past {a}, who [is] {w}"]
        }
        (Skill::Watching, false) => &["{a} [is] {w}", "{a} [is] {w}, and will not notice a thing"],
        (Skill::Travel, true) => &["{a} [is] {w}", "{a} [is] {w}, and will make good time"],
        (Skill::Travel, false) => &["{a} [is] {w}", "{a} [is] {w}, and [travels] badly"],
        (Skill::Force, true) => &["{a} [is] {w}", "{a} [is] {w}, and used to trouble"],
        (Skill::Force, false) => &["{a} [is] {w}", "{a} [is] {w}, and no use in a scuffle"],
        (Skill::Loyalty, true) => &["{a} [is] {w}", "{a} [is] {w}, and not easily turned"],
        (Skill::Loyalty, false) => &["{a} [is] {w}", "{a} [is] {w}, and open to offers"],
    }
}

impl<'a> Scene<'a> {
    pub(super) fn deed(&self, effect: &Effect<Key>, it: &mut Appraisal) {
        match *effect {
            Effect::Move { character, to } => self.journey(character, to, it),
            Effect::Recruit { character } => self.recruitment(character, it),
            Effect::Steal { thief, treasure, .. } => self.theft(thief, treasure, it),
            Effect::HandOver { treasure, .. } => self.gift(treasure, it),
            Effect::GrantAccess { treasure, .. } => {
                it.add(-1, say(&["it would put {a} within reach from anywhere"], &[treasure]));
                it.add(-i32::from(self.is_prize(treasure)), say(PRIZED, &[treasure]));
            }
            Effect::Crime { .. } => it.add(1, say(&["a crime is easily alleged while nobody is accused"], &[])),
            Effect::Evidence { against, .. } => self.inquiry(against, it),
            Effect::Arrest { officer, suspect } => self.arrest(officer, suspect, it),
            Effect::Release { character } => self.release(character, it),
            Effect::Reveal { .. } if self.cast.is_empty() => it.add(-1, say(&["secrets are well kept here"], &[])),
            Effect::Reveal { .. } => it.add(1, say(&["a secret is easy to tell, once it is known"], &[])),
            Effect::Admit { character, place } => {
                it.add(-1, say(&["{a} [is] particular about visitors"], &[place]));
                self.welcome(character, place)
                    .grounds
                    .into_iter()
                    .for_each(|ground| it.add(ground.weight, ground.phrase));
            }
            Effect::ChangeSide { player, .. } if player.is_some_and(|who| who != self.by) => {
                it.add(-3, say(&["other players choose their own sides"], &[]));
            }
            Effect::ChangeSide { .. } => it.add(-2, say(&["neither side trusts a turncoat"], &[])),
            Effect::Remove { character } => self.removal(character, it),
            Effect::AddCharacter { mine, place, .. } => {
                it.add(-i32::from(mine), say(&["the newcomer would come ready recruited"], &[]));
                if let Some(place) = place.filter(|&place| self.is_restricted(place)) {
                    it.add(-1, say(&["{a} [is] closed to strangers"], &[place]));
                }
            }
            Effect::AddPlace { .. } | Effect::AddTreasure { .. } => {}
            Effect::Counter { counter, by, .. } => self.attrition(counter, by, it),
            Effect::Track { ref track, by } => self.push(track, by, it),
        }
    }

    fn is_restricted(&self, place: Key) -> bool {
        self.mind.book.extra(place).is_some_and(|extra| extra.restricted)
    }

    /// Counts a character's trait: for the argument if `sign` is 1, or for the other side if -1.
    pub(super) fn trait_of(&self, key: Key, skill: Skill, sign: i32, it: &mut Appraisal) {
        if let Some(talent) = self.talent(key, skill) {
            let forms = described(skill, talent.helps);
            it.add(if talent.helps { sign } else { -sign }, say(forms, &[key]).word(talent.word.clone()));
        }
    }

    /// Someone stands in the way of one of the arguer's characters.
    pub(super) fn oppose(&self, ours: Key, theirs: Key, why: Phrase, it: &mut Appraisal) {
        match self.opposition {
            Opposition::Fights if it.fight.is_none() && ours != theirs && self.figure(ours).is_some() => {
                it.fight = Some((ours, theirs));
            }
            Opposition::Settled => {}
            _ => it.add(-1, why),
        }
    }

    /// An authority at a spot that is not the arguer's; a player's, if there is one.
    pub fn guard(&self, at: Spot, besides: Key) -> Option<&Figure> {
        let guards = self.bystanders().filter(|it| it.authority && it.at.meets(at) && it.key != besides);
        guards
            .filter(|it| it.controller != Some(self.by))
            .max_by_key(|it| (it.controller.is_some(), self.skill(it.key, Skill::Watching)))
    }

    fn journey(&self, character: Key, to: Key, it: &mut Appraisal) {
        let Some(figure) = self.figure(character) else { return };
        let far = self.distance(figure.at, Spot::At(to));
        it.add((far == 0).into(), say(&["it is only a step to {a}", "{a} [is] a short walk away"], &[to]));
        it.add(-i32::from(far >= 2), say(&["it is a long way to {a}", "much can go wrong on the way to {a}"], &[to]));
        it.add(-i32::from(far >= 3), say(&["there are {w} stages to the journey"], &[]).word(far.to_string()));
        if !self.mind.lets_in(&self.mind.board, character, to) {
            it.add(-1, say(&["{a} [is] not admitted to {b}", "nobody has asked {a} to {b}"], &[character, to]));
        }
        if !self.is_ours(character) {
            it.add(-1, say(&["{a} [has] no reason to oblige"], &[character]));
            return it.add(
                -i32::from(self.is_theirs(character)),
                say(&["{a} [takes] orders from another player"], &[character]),
            );
        } else if far > 0 {
            self.trait_of(character, Skill::Travel, 1, it);
        }
        let scores = |when| matches!(when, Condition::Reaches { card, place } if (card, place) == (character, to));
        let contested = self.mind.book.aims.iter().filter_map(|aim| aim.when).any(scores);
        let played = |guard: &&Figure| guard.controller.is_some();
        if let Some(guard) = self.guard(Spot::At(to), character).filter(played).filter(|_| contested) {
            self.oppose(character, guard.key, say(&["{a} got there first"], &[guard.key]), it);
        }
        match self.guard(figure.at, character).filter(played).filter(|_| far > 0) {
            Some(guard) if figure.wanted => self.oppose(character, guard.key, say(GUARDED, &[guard.key]), it),
            Some(guard) => it.add(-1, say(&["{a} [is] watching who leaves"], &[guard.key])),
            None => it.add(-i32::from(figure.wanted && far > 0), say(KNOWN, &[character])),
        }
    }

    fn theft(&self, thief: Key, treasure: Key, it: &mut Appraisal) {
        let (board, here) = (&*self.mind.board, self.at(thief));
        // Who else has learned it may be a secret; who the table thinks has it is not.
        let knowers = self.mind.seen().knowers(treasure).filter(|&key| key != thief);
        let holder =
            board.carrier(treasure).or(knowers.min_by_key(|&key| (!self.at(key).meets(here), !self.is_ours(key))));
        let there = holder.map_or(board.at(treasure), |key| self.at(key));
        if !there.meets(here) && self.mind.seen().holds(Slot::Access(thief, treasure)) {
            it.add(-1, say(&["{a} must work from a distance"], &[thief]));
        }
        if matches!(board.kind(treasure), Some(Kind::Secret(_))) {
            let best = [Skill::Watching, Skill::Stealth]
                .into_iter()
                .max_by_key(|&skill| self.skill(thief, skill).abs() * 2 + self.skill(thief, skill));
            self.trait_of(thief, best.unwrap_or(Skill::Stealth), 1, it);
            let discreet = holder.filter(|&key| !self.is_ours(key));
            return discreet.into_iter().for_each(|key| self.trait_of(key, Skill::Stealth, -1, it));
        }
        self.trait_of(thief, Skill::Stealth, 1, it);
        if let Some(friend) = holder.filter(|&key| self.is_ours(key)) {
            return it.add(1, say(&["{a} will not make it difficult"], &[friend]));
        }
        it.add(-i32::from(self.is_prize(treasure)), say(PRIZED, &[treasure]));
        if let Some(place) = here.key().filter(|&it| self.is_restricted(it) && board.entry(thief, it) == Entry::Always)
        {
            let forms =
                &["{a} [has] the run of {b}", "nobody looks twice at {a} in {b}", "{a} [knows] every door in {b}"];
            it.add(1, say(forms, &[thief, place]));
        }
        it.add(-i32::from(self.figure(thief).is_some_and(|it| it.wanted)), say(KNOWN, &[thief]));
        if let Some(holder) = holder.filter(|&key| self.figure(key).is_some()) {
            self.trait_of(holder, Skill::Watching, -1, it);
            if board.is(treasure, Kind::Thing) && self.figure(holder).is_some_and(|it| it.captor.is_none()) {
                return self.oppose(thief, holder, say(&["{a} will not give {b} up"], &[holder, treasure]), it);
            }
        }
        // A good enough thief is never caught in the act.
        let noticed = self.skill(thief, Skill::Stealth) <= 0;
        match self.guard(here, thief) {
            Some(guard) if guard.controller.is_some() && noticed => {
                self.oppose(thief, guard.key, say(GUARDED, &[guard.key]), it)
            }
            Some(guard) => it.add(-1, say(GUARDED, &[guard.key])),
            None => {}
        }
    }

    fn gift(&self, treasure: Key, it: &mut Appraisal) {
        let holders = self.mind.board.knowers(treasure).chain(self.mind.board.carrier(treasure));
        if holders.into_iter().any(|key| self.is_ours(key)) {
            it.add(2, say(&["anyone may give away what is theirs"], &[]));
        } else {
            it.add(-2, say(&["whoever has {a} has no reason to oblige"], &[treasure]));
        }
    }

    /// The arguer's character who is best at moving a track, and the trait that makes it so.
    pub fn expert(&self, track: &'a Track) -> Option<(Key, &'a Text)> {
        self.crew().find_map(|it| Some((it.key, self.aptitude(it.key, track)?)))
    }

    /// The trait that makes a character good at moving a track.
    pub fn aptitude(&self, key: Key, track: &'a Track) -> Option<&'a Text> {
        let traits = &self.mind.book.extra(key)?.traits;
        track.traits.iter().find(|wanted| traits.iter().any(|it| parlour_core::scenario::same_word(it, wanted)))
    }

    fn push(&self, id: &str, by: i32, it: &mut Appraisal) {
        let Ok(n) = self.mind.find_track("track", id) else { return };
        let track = self.mind.track(n);
        let strides = by.unsigned_abs().div_ceil(stride(track).unsigned_abs()).min(9) as i32;
        let forms = &[
            "moving the {x} track {w} points is a lot to ask",
            "the {x} track will hardly move {w} points in one turn",
        ];
        it.add(1 - strides, say(forms, &[]).word(by.unsigned_abs().to_string()).word(track.name.clone()));
        // Secret pushes are left out of the table's sum, and so out of this.
        let now = self.mind.seen().track(n, track);
        let room = if by > 0 { track.max - now } else { now - track.min };
        let forms = &["the {w} track is already very {x}", "the {w} track has little room left to move"];
        it.add(
            -i32::from(room <= stride(track)),
            say(forms, &[]).word(track.name.clone()).word(if by > 0 { "high" } else { "low" }),
        );
        if let Some((expert, word)) = self.expert(track) {
            let forms = &["{a} [is] {w}", "this calls for someone {w}, and {a} will do", "it helps that {a} [is] {w}"];
            it.add(1, say(forms, &[expert]).word(word.clone()));
        }
    }
}
