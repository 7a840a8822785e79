//! Sorting that adds little code. The standard library compiles its whole sort afresh for each comparison, which came
//! to a twentieth of the offline edition's code. Here only a short list's insertion sort is compiled for each.

use std::cmp::Ordering;

/// The longest list that is sorted by insertion.
const SHORT: usize = 24;

/// Stable sorts, in place of a slice's own.
pub trait Sorting<T> {
    /// Sorts by a comparison.
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Sorts by a key.
    #[inline]
    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    /// Sorts by a key that is costly, and so is worked out once for each item.
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    /// Sorts in the items' own order.
    #[inline]
    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            let places = places(self.len(), &mut |a, b| compare(&self[a], &self[b]));
            return arrange(places, &mut |a, b| self.swap(a, b));
        }
        for mut n in 1..self.len() {
            while n > 0 && compare(&self[n], &self[n - 1]).is_lt() {
                self.swap(n, n - 1);
                n -= 1;
            }
        }
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        arrange(places(keys.len(), &mut |a, b| keys[a].cmp(&keys[b])), &mut |a, b| self.swap(a, b));
    }
}

/// Where each item of the sorted list now stands.
fn places(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}

/// Brings each item from its place, one cycle of the permutation at a time.
fn arrange(mut places: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..places.len() {
        let mut here = start;
        loop {
            let from = std::mem::replace(&mut places[here], here);
            if from == start || from == here {
                break;
            }
            swap(here, from);
            here = from;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::PlayerRng;

    #[test]
    fn lists_short_and_long_come_out_as_from_the_standard_stable_sort() {
        let mut rng = PlayerRng::seed_from_u64(1);
        for length in 0..4 * SHORT {
            let list: Vec<(u8, usize)> = (0..length).map(|n| (rng.random_range(0..9), n)).collect();
            let [mut expected, mut plain, mut cached] = [list.clone(), list.clone(), list];
            expected.sort_by_key(|item| item.0);
            plain.order_by_key(|item| item.0);
            cached.order_by_cached_key(|item| item.0);
            assert_eq!((&plain, &cached), (&expected, &expected));
        }
    }
}
