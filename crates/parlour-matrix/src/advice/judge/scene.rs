//! The table as a rating sees it: who stands where, what they are good at, and how far apart places are.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    rc::Rc,
};

use super::facts::Fact;
use crate::v2::{
    scenario::{Condition, Skill, Talent},
    wire::{Effect, Who},
    world::{Argument, Key, Kind, Mind, Slot, Spot},
};

/// A character in play.
#[derive(Clone, Copy)]
pub(in crate::v2::advice) struct Figure {
    pub key: Key,
    pub at: Spot,
    pub controller: Option<Who>,
    pub captor: Option<Key>,
    pub authority: bool,
    /// Whether the table knows of evidence against it.
    pub wanted: bool,
    /// Whether it is just as the table sees it. No other counts as a bystander, lest a reason give it away.
    plain: bool,
}

/// What comes of someone standing in the way.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::v2::advice) enum Opposition {
    /// A conflict is declared.
    Fights,
    /// None can be, so it counts against the argument.
    Hinders,
    /// This is the conflict.
    Settled,
}

/// The parts of a scene that supposing an effect does not change.
struct Backdrop {
    /// Each place's neighbours, and whether it takes an argument to reach them.
    roads: BTreeMap<Key, Vec<(Key, bool)>>,
    distances: RefCell<BTreeMap<Key, BTreeMap<Key, i32>>>,
    facts: Vec<Fact>,
}

/// One picture of the table, and whose argument is weighed on it. It is cheap to clone and try things on.
#[derive(Clone)]
pub(in crate::v2::advice) struct Scene<'a> {
    pub mind: &'a Mind<'a>,
    pub by: Who,
    pub opposition: Opposition,
    /// In order of key.
    pub cast: Vec<Figure>,
    backdrop: Rc<Backdrop>,
}

fn roads(mind: &Mind) -> BTreeMap<Key, Vec<(Key, bool)>> {
    let mut roads: BTreeMap<Key, Vec<(Key, bool)>> = BTreeMap::new();
    for place in mind.board.all(Kind::Place) {
        if let Some(extra) = mind.book.extra(place) {
            let ways = extra.links.iter().map(|&to| (to, true)).chain(extra.passage.iter().map(|&to| (to, false)));
            roads.entry(place).or_default().extend(ways);
        }
        if let Some(outer) = mind.board.outwards(place).nth(1) {
            roads.entry(place).or_default().push((outer, true));
            roads.entry(outer).or_default().push((place, true));
        }
    }
    roads
}

impl<'a> Scene<'a> {
    /// `cites` are the facts that may be built on; with `None`, every recent one that `mind` has read.
    pub fn new(mind: &'a Mind<'a>, by: Who, opposition: Opposition, cites: Option<&[u32]>) -> Self {
        let (board, seen) = (&*mind.board, mind.seen());
        let veiled = |key| {
            [Slot::Card(key), Slot::At(key), Slot::Control(key), Slot::Captor(key)]
                .iter()
                .any(|&it| !board.agrees(seen, it))
        };
        let figure = |key| Figure {
            key,
            at: board.at(key),
            controller: board.controller(key),
            captor: board.captor(key),
            authority: board.holds(Slot::Authority(key)),
            wanted: seen.evidence_against(key).next().is_some(),
            plain: mind.belief(Slot::At(key)).is_none() && mind.belief(Slot::Card(key)).is_none() || !veiled(key),
        };
        let backdrop =
            Backdrop { roads: roads(mind), distances: RefCell::default(), facts: Fact::all(mind, by, cites) };
        Self {
            mind,
            by,
            opposition,
            cast: board.all(Kind::Character).map(figure).collect(),
            backdrop: Rc::new(backdrop),
        }
    }

    /// In a conflict, the parties stand together, wherever the table last saw the one who started it.
    pub fn during(mut self, cause: &Argument) -> Self {
        let conflict = cause.conflict.as_ref().filter(|_| self.opposition == Opposition::Settled);
        let parties: Vec<(Who, Key)> =
            conflict.iter().flat_map(|it| &it.parties).filter_map(|it| Some((it.0, it.1?))).collect();
        let Some(at) = parties.iter().find(|it| it.0 != cause.by).map(|it| self.at(it.1)) else { return self };
        for (who, key) in parties {
            for it in self.cast.iter_mut().filter(|it| it.key == key) {
                (it.at, it.controller) = (at, Some(who).filter(|who| !who.is_referee()));
            }
        }
        self
    }

    pub(super) fn facts(&self) -> &[Fact] {
        &self.backdrop.facts
    }

    pub fn figure(&self, key: Key) -> Option<Figure> {
        self.cast.binary_search_by_key(&key, |it| it.key).ok().map(|n| self.cast[n])
    }

    pub fn at(&self, key: Key) -> Spot {
        self.figure(key).map_or(Spot::Missing, |it| it.at)
    }

    pub fn is_ours(&self, key: Key) -> bool {
        self.figure(key).is_some_and(|it| it.controller == Some(self.by))
    }

    /// Whether another player controls a character.
    pub fn is_theirs(&self, key: Key) -> bool {
        self.figure(key).and_then(|it| it.controller).is_some_and(|who| who != self.by)
    }

    /// The characters whom anyone can see to be at liberty.
    pub fn bystanders(&self) -> impl Iterator<Item = &Figure> {
        self.cast.iter().filter(|it| it.plain && it.captor.is_none() && it.at != Spot::Missing)
    }

    /// The arguer's own bystanders, apart from counters, which run no errands.
    pub fn crew(&self) -> impl Iterator<Item = &Figure> {
        self.bystanders().filter(|it| it.controller == Some(self.by) && self.mind.board.token(it.key).is_none())
    }

    /// The trait that decides how good a character is at something, unless its traits cancel out.
    pub fn talent(&self, key: Key, skill: Skill) -> Option<&'a Talent> {
        let talents =
            || self.mind.book.extra(key).into_iter().flat_map(|it| &it.talents).filter(|it| it.skill == skill);
        let net: i32 = talents().map(|it| if it.helps { 1 } else { -1 }).sum();
        talents().find(|it| net != 0 && it.helps == (net > 0))
    }

    /// 1 for good, -1 for bad, or else 0.
    pub fn skill(&self, key: Key, skill: Skill) -> i32 {
        self.talent(key, skill).map_or(0, |it| if it.helps { 1 } else { -1 })
    }

    /// Whether everyone knows that a card, or what it is a copy of, scores.
    pub fn is_prize(&self, card: Key) -> bool {
        let card = self.mind.board.original(card);
        self.mind
            .book
            .aims
            .iter()
            .any(|aim| matches!(aim.when, Some(Condition::Reaches { card: it, .. }) if it == card))
    }

    /// How many borders lie between two spots. Free passage crosses none; with no road it is two, or one on a map
    /// that has no roads at all.
    pub fn distance(&self, from: Spot, to: Spot) -> i32 {
        if from.meets(to) {
            return 0;
        }
        let Backdrop { roads, distances, .. } = &*self.backdrop;
        let by_road = from.key().zip(to.key()).and_then(|(from, to)| {
            distances.borrow_mut().entry(from).or_insert_with(|| survey(roads, from)).get(&to).copied()
        });
        by_road.unwrap_or_else(|| if roads.values().all(Vec::is_empty) { 1 } else { 2 })
    }

    /// Takes an effect to have happened, so far as it changes where anyone stands.
    pub fn suppose(&mut self, effect: &Effect<Key>) {
        let by = self.by;
        for it in &mut self.cast {
            match *effect {
                Effect::Move { character, to } if character == it.key => it.at = Spot::At(to),
                Effect::Recruit { character } if character == it.key => it.controller = Some(by),
                Effect::Release { character } if character == it.key => it.captor = None,
                Effect::Arrest { officer, suspect } if suspect == it.key => it.captor = Some(officer),
                _ => {}
            }
        }
    }
}

fn survey(roads: &BTreeMap<Key, Vec<(Key, bool)>>, from: Key) -> BTreeMap<Key, i32> {
    let (mut found, mut queue) = (BTreeMap::new(), VecDeque::from([(from, 0)]));
    while let Some((place, far)) = queue.pop_front() {
        if found.contains_key(&place) {
            continue;
        }
        found.insert(place, far);
        for &(next, border) in roads.get(&place).into_iter().flatten() {
            if border { queue.push_back((next, far + 1)) } else { queue.push_front((next, far)) }
        }
    }
    found
}
