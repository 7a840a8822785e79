//! A sorted map whose copies share every leaf that neither has changed.

use std::sync::Arc;

/// The most entries in a leaf.
const LEAF: usize = 32;

/// In order of key, and never empty.
type Leaf<T> = Arc<Vec<(u128, T)>>;

#[derive(Clone)]
pub(super) struct Tree<T> {
    /// Each leaf, with a key that is at least its last and below the next leaf's first.
    leaves: Arc<Vec<(u128, Leaf<T>)>>,
    len: usize,
}

impl<T> Default for Tree<T> {
    fn default() -> Self {
        Self { leaves: Arc::default(), len: 0 }
    }
}

impl<T: Clone> Tree<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    /// The place of the only leaf that could hold a key.
    fn place(&self, key: u128) -> usize {
        self.leaves.partition_point(|leaf| leaf.0 < key)
    }

    pub fn get(&self, key: u128) -> Option<&T> {
        let leaf = &self.leaves.get(self.place(key))?.1;
        leaf.get(leaf.partition_point(|entry| entry.0 < key)).filter(|entry| entry.0 == key).map(|entry| &entry.1)
    }

    /// The entries from one key to another, which is no lower.
    pub fn range(&self, first: u128, last: u128) -> impl DoubleEndedIterator<Item = &(u128, T)> + use<'_, T> {
        let leaves = &self.leaves[self.place(first)..self.leaves.len().min(self.place(last) + 1)];
        leaves.iter().flat_map(move |(_, leaf)| {
            &leaf[leaf.partition_point(|entry| entry.0 < first)..leaf.partition_point(|entry| entry.0 <= last)]
        })
    }

    pub fn insert(&mut self, key: u128, value: T) -> Option<T> {
        let place = self.place(key).min(self.leaves.len().saturating_sub(1));
        let leaves = Arc::make_mut(&mut self.leaves);
        if leaves.is_empty() {
            leaves.push((key, Arc::default()));
        }
        let (bound, leaf) = &mut leaves[place];
        let leaf = Arc::make_mut(leaf);
        match leaf.binary_search_by_key(&key, |entry| entry.0) {
            Ok(n) => return Some(std::mem::replace(&mut leaf[n].1, value)),
            Err(n) => leaf.insert(n, (key, value)),
        }
        (*bound, self.len) = (key.max(*bound), self.len + 1);
        if leaf.len() > LEAF {
            let upper = Arc::new(leaf.split_off(LEAF / 2));
            let upper = (std::mem::replace(bound, leaf[LEAF / 2 - 1].0), upper);
            leaves.insert(place + 1, upper);
        }
        None
    }

    pub fn remove(&mut self, key: u128) -> Option<T> {
        let place = self.place(key);
        let n = self.leaves.get(place)?.1.binary_search_by_key(&key, |entry| entry.0).ok()?;
        let leaves = Arc::make_mut(&mut self.leaves);
        let (_, value) = Arc::make_mut(&mut leaves[place].1).remove(n);
        if leaves[place].1.is_empty() {
            leaves.remove(place);
        }
        self.len -= 1;
        Some(value)
    }

    /// The entries in the leaves that `other` does not share.
    pub fn unshared<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a (u128, T)> {
        let leaves = if Arc::ptr_eq(&self.leaves, &other.leaves) { &[] } else { &self.leaves[..] };
        let mut theirs = other.leaves.iter().peekable();
        let own = leaves.iter().filter(move |(_, leaf)| {
            while theirs.next_if(|it| it.0 < leaf[0].0).is_some() {}
            !theirs.peek().is_some_and(|it| Arc::ptr_eq(&it.1, leaf))
        });
        own.flat_map(|(_, leaf)| leaf.iter())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use parlour_core::PlayerRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_tree_agrees_with_a_plain_map_and_a_change_leaves_its_copy_alone_and_mostly_shared() {
        let (mut tree, mut map, mut rng) = (Tree::default(), BTreeMap::new(), PlayerRng::seed_from_u64(1));
        for n in 0..4000_u32 {
            let (copy, key) = (tree.clone(), rng.random_range(0..400_u128));
            let before = map.get(&key).copied();
            // It fills and empties by turns.
            if rng.random_bool(if n % 2000 < 1000 { 0.9 } else { 0.02 }) {
                assert_eq!(tree.insert(key, n), map.insert(key, n));
                assert!(tree.unshared(&copy).any(|entry| entry.0 == key));
            } else {
                assert_eq!(tree.remove(key), map.remove(&key));
            }
            assert_eq!((tree.len(), tree.get(key), copy.get(key).copied()), (map.len(), map.get(&key), before));
            assert!(tree.unshared(&copy).count() <= LEAF + 1);
            let last = key + rng.random_range(0..60_u128);
            assert!(tree.range(key, last).rev().map(|it| (&it.0, &it.1)).eq(map.range(key..=last).rev()));
        }
    }
}
