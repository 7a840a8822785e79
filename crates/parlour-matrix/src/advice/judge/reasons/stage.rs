//! Which true things are to the point: who takes part in some effects, where, and what would help them.

use super::claims::{Said, head};
use crate::v2::{
    advice::judge::{Scene, pushed},
    scenario::Skill::{self, Force, Loyalty, Persuasion, Stealth, Travel, Watching},
    wire::Effect,
    world::{Key, Kind, Spot},
};

/// Who and what an argument concerns.
#[derive(Default)]
pub(super) struct Stage {
    /// The arguer's characters who do the deed, or if it names none, those near enough to.
    pub ours: Vec<Key>,
    pub others: Vec<Key>,
    pub cards: Vec<Key>,
    /// Where the deed is done.
    pub spots: Vec<Spot>,
    /// What helps the doer, and what tells if the other party lacks it. The first of each matters most.
    strengths: Vec<Skill>,
    weaknesses: Vec<Skill>,
    tracks: Vec<usize>,
    /// Whether the other party is to be won over, and whether they might at least be tempted.
    wooing: bool,
    tempting: bool,
}

fn skills(effect: &Effect<Key>, prying: bool) -> [&'static [Skill]; 2] {
    match effect {
        Effect::Steal { .. } if prying => [&[Watching, Stealth, Persuasion], &[Stealth, Watching]],
        Effect::Steal { .. } | Effect::GrantAccess { .. } => [&[Stealth, Watching, Persuasion], &[Watching, Loyalty]],
        Effect::Move { .. } | Effect::HandOver { .. } => [&[Travel, Stealth], &[Watching, Loyalty]],
        Effect::Evidence { .. } => [&[Watching, Stealth, Persuasion], &[Stealth, Watching]],
        Effect::Arrest { .. } => [&[Force, Watching, Travel], &[Force, Travel, Stealth, Watching]],
        Effect::Release { .. } | Effect::Admit { .. } => [&[Stealth, Persuasion], &[Watching, Loyalty]],
        Effect::Remove { .. } => [&[Force, Stealth], &[Force, Watching]],
        Effect::Track { .. } | Effect::Counter { .. } => [&[], &[]],
        Effect::Crime { .. } => [&[Watching, Persuasion], &[]],
        _ => [&[Persuasion], &[Loyalty, Watching]],
    }
}

impl Scene<'_> {
    pub(super) fn stage(&self, effects: &[Effect<Key>]) -> Stage {
        let (board, mut stage) = (&self.mind.board, Stage::default());
        for effect in effects {
            let prying = effect.cards().iter().any(|&it| matches!(board.kind(it), Some(Kind::Secret(_))));
            let [strengths, weaknesses] = skills(effect, prying);
            stage.strengths.extend(strengths);
            stage.weaknesses.extend(weaknesses);
            stage.cards.extend(effect.cards());
            stage.tracks.extend(pushed(self.mind, effect).map(|it| it.0));
            stage.wooing |= matches!(effect, Effect::Recruit { .. });
            stage.tempting |= weaknesses.contains(&Loyalty);
            stage.spots.extend(match *effect {
                Effect::Steal { thief: it, .. } => Some(self.at(it)),
                Effect::Move { to: place, .. } | Effect::Admit { place, .. } => Some(Spot::At(place)),
                _ => effect.cards().last().map(|&it| board.place_of(it)),
            });
        }
        let (mut named, holders) =
            (stage.cards.clone(), |&it: &Key| self.mind.seen().knowers(it).chain(board.carrier(it)));
        named.retain(|&it| self.figure(it).is_some());
        (stage.ours, stage.others) = named.into_iter().partition(|&it| self.is_ours(it));
        stage.others.extend(stage.cards.iter().flat_map(holders).filter(|it| !stage.ours.contains(it)));
        if stage.ours.is_empty() {
            let near = |at| stage.spots.is_empty() || stage.spots.iter().any(|&spot| self.distance(at, spot) == 0);
            stage.ours = self.crew().filter(|it| near(it.at)).map(|it| it.key).collect();
        }
        stage
    }

    /// Whether a trait is one of these strengths in a doer, or of these weaknesses in the other party.
    fn tells(&self, stage: &Stage, key: Key, word: &str, skills: usize) -> bool {
        let (ours, other) = (stage.ours.contains(&key), stage.others.contains(&key));
        let mut talents =
            self.mind.book.extra(key).into_iter().flat_map(|it| &it.talents).filter(|it| head(&it.word) == word);
        let among = |list: &[Skill], skill| list.iter().take(skills).any(|&it| it == skill);
        let mut wanted = stage.tracks.iter().flat_map(|&n| &self.mind.track(n).traits);
        ours && wanted.any(|it| head(it) == word)
            || talents.any(|it| {
                if it.helps {
                    ours && among(&stage.strengths, it.skill)
                } else {
                    other && among(&stage.weaknesses, it.skill)
                }
            })
    }

    /// Whether something true is a reason to expect these effects.
    pub(super) fn helps(&self, stage: &Stage, key: Key, said: &Said, denied: bool) -> bool {
        let (ours, other, at) = (stage.ours.contains(&key), stage.others.contains(&key), self.at(key));
        let guard = !other && !self.is_ours(key) && self.figure(key).is_some_and(|it| it.authority);
        let scenes = || stage.spots.iter().copied().chain(stage.ours.iter().map(|&it| self.at(it)));
        match said {
            Said::At(_) | Said::With(_) if guard => !stage.spots.is_empty() && scenes().all(|spot| !spot.meets(at)),
            Said::Accused if denied => ours,
            Said::Accused => other,
            _ if denied => false,
            Said::Trait(word) => self.tells(stage, key, word, usize::MAX),
            Said::Authority => ours && matches!(stage.strengths.first(), Some(Watching | Persuasion | Force)),
            Said::Motive(_) => other && stage.tempting || ours && !stage.wooing && stage.tracks.is_empty(),
            Said::At(_) | Said::With(_) if other => stage.ours.iter().any(|&it| self.distance(self.at(it), at) == 0),
            Said::At(_) | Said::With(_) => {
                self.is_ours(key) && stage.spots.iter().any(|&it| self.distance(at, it) == 0)
            }
            Said::Admitted(place) => {
                let closed = self.mind.book.extra(*place).is_some_and(|it| it.restricted);
                ours && closed && stage.spots.contains(&Spot::At(*place))
            }
            Said::Captive => guard || other && stage.wooing,
            Said::Compatriot(_) => other && stage.wooing,
            Said::Described(_) => stage.strengths.first() == Some(&Stealth),
            Said::Here | Said::Has(_) | Said::Fact(_) => false,
        }
    }

    /// Whether a reason that helps would also convince a person who read it.
    pub(super) fn is_apt(&self, stage: &Stage, key: Key, said: &Said) -> bool {
        let doer = stage.ours.contains(&key) && stage.cards.contains(&key);
        match said {
            Said::Trait(word) => self.tells(stage, key, word, if stage.wooing { 1 } else { 2 }),
            Said::Motive(_) if stage.wooing => true,
            Said::Motive(_) => doer && stage.strengths.first() == Some(&Travel),
            Said::At(place) => !stage.wooing && stage.ours.contains(&key) && stage.spots.contains(&Spot::At(*place)),
            Said::Admitted(_) => doer && stage.tempting,
            _ => !stage.tempting || stage.wooing,
        }
    }
}
