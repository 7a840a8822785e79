//! The lists that grow as a game goes on. Copying one, changing it, looking something up in it and finding how it
//! differs from an earlier copy all take about the same time however long it is.

mod tree;

use std::{fmt, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use self::tree::Tree;

/// An entry in a ledger's index: which index, the heading there, and a number that leads to one item.
pub(crate) type Mark = (u8, u32, u64);

/// Three numbers as one, in the same order.
pub(crate) fn packed((first, second, third): Mark) -> u128 {
    u128::from(first) << 96 | u128::from(second) << 64 | u128::from(third)
}

/// A heading for some words, whatever their case and spacing. Other words may share it.
pub(crate) fn heading(words: &str) -> u32 {
    let letters = words.chars().flat_map(char::to_lowercase).filter(|letter| letter.is_alphanumeric());
    letters.fold(0, |hash: u32, letter| hash.wrapping_mul(31).wrapping_add(letter.into()))
}

/// What can be kept in a [`Ledger`].
pub(crate) trait Filed: PartialEq {
    /// Its place in the order. It replaces an item with the same key.
    fn key(&self) -> u128;

    /// Where else it can be looked up.
    fn marks(&self) -> Vec<Mark> {
        Vec::new()
    }
}

/// Items in order of key. It is stored as a plain list.
pub(crate) struct Ledger<T> {
    items: Tree<Arc<T>>,
    marks: Tree<()>,
}

impl<T: Filed> Ledger<T> {
    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn get(&self, key: impl Into<u128>) -> Option<&T> {
        self.items.get(key.into()).map(|item| &**item)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + use<'_, T> {
        self.between(0, u128::MAX)
    }

    pub fn between(&self, first: u128, last: u128) -> impl DoubleEndedIterator<Item = &T> + use<'_, T> {
        self.items.range(first, last).map(|entry| &*entry.1)
    }

    /// The numbers under one heading of an index, from that of `first` upwards.
    pub fn marked(&self, first: Mark) -> impl DoubleEndedIterator<Item = u64> + use<'_, T> {
        self.marks.range(packed(first), packed((first.0, first.1, u64::MAX))).map(|entry| entry.0 as u64)
    }

    pub fn put(&mut self, item: T) {
        let marks = item.marks();
        let replaced = self.items.insert(item.key(), Arc::new(item));
        self.mark(replaced, marks);
    }

    pub fn remove(&mut self, key: u128) {
        let removed = self.items.remove(key);
        self.mark(removed, Vec::new());
    }

    fn mark(&mut self, gone: Option<Arc<T>>, marks: Vec<Mark>) {
        let old = gone.map(|item| item.marks()).unwrap_or_default();
        if old != marks {
            for mark in old {
                self.marks.remove(packed(mark));
            }
            for mark in marks {
                self.marks.insert(packed(mark), ());
            }
        }
    }

    /// One version of each item that has come, gone or changed between two ledgers.
    pub fn changes<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a T> {
        let (ours, theirs) = (&self.items, &other.items);
        let changed = ours
            .unshared(theirs)
            .filter(|(key, item)| theirs.get(*key).is_none_or(|it| !Arc::ptr_eq(it, item) && it != item));
        changed.chain(theirs.unshared(ours).filter(|entry| ours.get(entry.0).is_none())).map(|entry| &*entry.1)
    }
}

impl<T> Default for Ledger<T> {
    fn default() -> Self {
        Self { items: Tree::default(), marks: Tree::default() }
    }
}

impl<T> Clone for Ledger<T> {
    fn clone(&self) -> Self {
        Self { items: self.items.clone(), marks: self.marks.clone() }
    }
}

impl<T: Filed> PartialEq for Ledger<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<T: Filed + fmt::Debug> fmt::Debug for Ledger<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.iter()).finish()
    }
}

impl<T: Filed> FromIterator<T> for Ledger<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut ledger = Self::default();
        items.into_iter().for_each(|item| ledger.put(item));
        ledger
    }
}

impl<T: Filed + Serialize> Serialize for Ledger<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Filed + Deserialize<'de>> Deserialize<'de> for Ledger<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<T>::deserialize(deserializer)?.into_iter().collect())
    }
}
