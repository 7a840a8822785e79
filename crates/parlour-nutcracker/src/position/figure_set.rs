//! Sets of figures.

use crate::v2::{FIGURE_LIMIT, FigureId};

const WORD: usize = u64::BITS as usize;
const WORDS: usize = FIGURE_LIMIT.div_ceil(WORD);

/// Some figures, one bit for each. As an iterator it gives them up in number order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FigureSet {
    words: [u64; WORDS],
    /// A bit for each word that is not 0, so that a small battle pays for one word only.
    filled: u32,
}

impl FigureSet {
    /// Those of `items` that pass a test, where the first item is figure number `first`.
    #[inline(always)]
    pub(super) fn passing<T>(items: &[T], first: usize, test: impl Fn(&T) -> bool) -> Self {
        let (mut set, mut start, mut rest) = (Self::default(), first, items);
        while !rest.is_empty() {
            let (run, later) = rest.split_at(rest.len().min(WORD - start % WORD));
            // Gathering a bit from every item is much faster than a branch that cannot be predicted.
            let bits = run.iter().rev().fold(0, |bits, item| bits << 1 | u64::from(test(item)));
            set.store(start / WORD, bits << (start % WORD));
            (start, rest) = (start + run.len(), later);
        }
        set
    }

    #[inline]
    fn store(&mut self, word: usize, bits: u64) {
        self.words[word] = bits;
        self.filled = self.filled & !(1 << word) | u32::from(bits != 0) << word;
    }

    /// Puts a figure in, or takes it out.
    #[inline]
    pub(crate) fn set(&mut self, id: FigureId, is_in: bool) {
        let (word, bit) = (id.index() / WORD, id.index() % WORD);
        self.store(word, self.words[word] & !(1 << bit) | u64::from(is_in) << bit);
    }

    /// Whether there is nobody.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.filled == 0
    }
}

impl Iterator for FigureSet {
    type Item = FigureId;

    #[inline]
    fn next(&mut self) -> Option<FigureId> {
        let word = self.filled.trailing_zeros() as usize;
        let bits = self.words.get_mut(word)?;
        let id = word * WORD + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        self.filled &= self.filled - u32::from(*bits == 0);
        Some(FigureId(id as u16))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let used = (u32::BITS - self.filled.leading_zeros()) as usize;
        let count = self.words.iter().take(used).map(|bits| bits.count_ones() as usize).sum();
        (count, Some(count))
    }
}

impl ExactSizeIterator for FigureSet {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_gives_its_figures_in_number_order_across_every_word() {
        let numbers: Vec<usize> = (0..FIGURE_LIMIT).collect();
        let wanted = |&number: &usize| number % 7 == 0 && !(128..256).contains(&number);
        for first in [0, 3, 63, 64, 203] {
            let set = FigureSet::passing(&numbers[first..], first, wanted);
            let expected: Vec<usize> = (first..FIGURE_LIMIT).filter(wanted).collect();
            assert_eq!((set.len(), set.map(FigureId::index).collect()), (expected.len(), expected));
        }
    }

    #[test]
    fn a_set_is_empty_again_once_everyone_is_taken_out() {
        let mut set = FigureSet::default();
        for (id, is_in, left) in [(499, true, 1), (2, true, 2), (2, true, 2), (499, false, 1), (2, false, 0)] {
            set.set(FigureId(id), is_in);
            assert_eq!((set.len(), set.is_empty()), (left, left == 0));
        }
    }
}
