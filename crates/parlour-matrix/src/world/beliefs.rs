//! What a seat holds true whatever the table sees, and the picture of the table that comes of it.

use std::{
    borrow::Cow,
    fmt,
    ops::Deref,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use parlour_core::Sorting;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Board, Change, Key, Slot};

/// Something that a seat holds true whatever the table sees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Belief {
    pub change: Change,
    /// When it came about; the later of two beliefs wins. Free moves under cover of a secret take that secret's stamp.
    pub stamp: u32,
    /// The secret that it is part of.
    pub secret: Option<u32>,
}

/// One seat's beliefs, in order of stamp. They are stored as a plain list, and the rest is worked out when needed.
#[derive(Default)]
pub(crate) struct Beliefs {
    held: Arc<Held>,
    /// The last picture that was made, from which the next is.
    last: Mutex<Option<Picture>>,
}

#[derive(Default)]
struct Held {
    list: Vec<Belief>,
    index: OnceLock<Index>,
}

/// Both lists are sorted.
struct Index {
    /// Each belief's slot and place in the list.
    slots: Vec<(u128, usize)>,
    /// The slots that each card is the subject of.
    subjects: Vec<(Key, Slot)>,
}

#[derive(Clone)]
struct Picture {
    seen: Board,
    held: Arc<Held>,
    board: Board,
}

impl Slot {
    /// The cards that it is about.
    pub fn subjects(self) -> impl Iterator<Item = Key> {
        self.blank().mentions().take(if matches!(self, Self::Knows(..)) { 2 } else { 1 })
    }
}

impl Held {
    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let held = || self.list.iter().map(|belief| belief.change.slot());
            let mut slots: Vec<_> = held().map(Slot::rank).zip(0..).collect();
            let mut subjects: Vec<_> = held().flat_map(|slot| slot.subjects().map(move |key| (key, slot))).collect();
            slots.order();
            subjects.order_by_key(|it| it.0);
            Index { slots, subjects }
        })
    }
}

/// The slots of the beliefs between the first difference and the last.
fn differences<'a>(one: &'a Arc<Held>, other: &'a Arc<Held>) -> impl Iterator<Item = Slot> {
    let (one, other) = if Arc::ptr_eq(one, other) { (&[][..], &[][..]) } else { (&one.list[..], &other.list[..]) };
    let head = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let tail = one[head..].iter().rev().zip(other[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    [one, other].into_iter().flat_map(move |list| &list[head..list.len() - tail]).map(|belief| belief.change.slot())
}

impl Beliefs {
    fn last(&self) -> MutexGuard<'_, Option<Picture>> {
        self.last.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Vec<Belief>)) {
        let mut list = self.to_vec();
        change(&mut list);
        self.held = Self::from(list).held;
    }

    /// The belief that decides a slot, if there is one.
    pub fn deciding(&self, slot: Slot) -> Option<&Belief> {
        let (slots, rank) = (&self.held.index().slots, slot.rank());
        let last = slots[..slots.partition_point(|it| it.0 <= rank)].last()?;
        (last.0 == rank).then(|| &self.held.list[last.1])
    }

    /// The slots of the beliefs about a card, in no order.
    pub fn about(&self, card: Key) -> impl Iterator<Item = Slot> {
        let subjects = &self.held.index().subjects;
        subjects[subjects.partition_point(|it| it.0 < card)..].iter().take_while(move |it| it.0 == card).map(|it| it.1)
    }

    /// At least the slots about which two sets of beliefs differ.
    pub fn changes<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Slot> {
        differences(&self.held, &other.held)
    }

    /// The table that everyone has `seen`, with these laid over it.
    pub fn over<'a>(&self, seen: &'a Board) -> Cow<'a, Board> {
        let mut last = self.last();
        if last.is_none() && self.is_empty() {
            return Cow::Borrowed(seen);
        }
        let picture =
            last.get_or_insert_with(|| Picture { seen: seen.clone(), held: Arc::default(), board: seen.clone() });
        for slot in seen.changes(&picture.seen).chain(differences(&self.held, &picture.held)) {
            match self.deciding(slot).map(|belief| &belief.change).or_else(|| seen.get(slot)) {
                Some(change) => picture.board.apply(change.clone()),
                None => picture.board.empty(slot),
            }
        }
        (picture.seen, picture.held) = (seen.clone(), Arc::clone(&self.held));
        Cow::Owned(picture.board.clone())
    }
}

impl From<Vec<Belief>> for Beliefs {
    fn from(list: Vec<Belief>) -> Self {
        Self { held: Arc::new(Held { list, index: OnceLock::new() }), last: Mutex::default() }
    }
}

impl Deref for Beliefs {
    type Target = [Belief];

    fn deref(&self) -> &[Belief] {
        &self.held.list
    }
}

impl Clone for Beliefs {
    fn clone(&self) -> Self {
        Self { held: Arc::clone(&self.held), last: Mutex::new(self.last().clone()) }
    }
}

impl PartialEq for Beliefs {
    fn eq(&self, other: &Self) -> bool {
        self[..] == other[..]
    }
}

impl fmt::Debug for Beliefs {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self[..].fmt(out)
    }
}

impl Serialize for Beliefs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.held.list.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Beliefs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Belief>::deserialize(deserializer).map(Self::from)
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::PlayerRng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::v2::world::{Card, Kind};

    #[test]
    fn a_picture_that_is_kept_up_equals_one_made_afresh() {
        let (mut seen, mut beliefs, mut rng) = (Board::default(), Beliefs::default(), PlayerRng::seed_from_u64(1));
        for _ in 0..1000 {
            let (key, other) = (Key(rng.random_range(0..30)), Key(rng.random_range(0..3)));
            let change = match rng.random_bool(0.2) {
                true => Change::Card(key, Card::new(Kind::Thing, "".into(), "".into(), Some(other))),
                false => Change::Knows(other, key, rng.random_bool(0.6)),
            };
            let at = rng.random_range(0..=beliefs.len());
            match rng.random_range(0..4) {
                0 => seen.apply(change),
                1 => beliefs.edit(|list| list.retain(|it| it.change.slot() != change.slot())),
                _ => beliefs.edit(|list| list.insert(at, Belief { change, stamp: 0, secret: None })),
            }
            if rng.random_bool(0.5) {
                let mut afresh = seen.clone();
                beliefs.iter().for_each(|belief| afresh.apply(belief.change.clone()));
                let kept = beliefs.over(&seen);
                assert!(*kept == afresh && kept.knowers(key).eq(afresh.knowers(key)));
            }
        }
    }
}
