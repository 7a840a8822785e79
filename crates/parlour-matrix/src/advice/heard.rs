//! What a seat has lately read, so that a computer need not repeat it. A search takes much the same time however much
//! that is, since each argument's texts have a sieve that rules nearly all of them out unread.

use std::sync::Arc;

use crate::v2::{
    wire::Text,
    world::{Argument, Mind},
};

/// The bytes in a run.
const RUN: usize = 4;
/// The most runs of some words that are looked up.
const PROBES: usize = 16;

/// Everything that was written in an argument, or of it.
pub(super) fn words(it: &Argument) -> impl Iterator<Item = &Text> {
    it.plea.reasons.iter().chain([&it.plea.text]).chain(&it.note).chain(&it.told.narration)
}

/// The hash of each run of bytes.
fn runs(text: &str) -> impl Iterator<Item = usize> {
    let hash = |run: &[u8]| u64::from(u32::from_le_bytes([run[0], run[1], run[2], run[3]]));
    text.as_bytes().windows(RUN).map(move |run| (hash(run).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize)
}

/// Some texts, and by the hash of a run, which of them may have it. Every eighth text has the same bit.
struct Sieve {
    texts: Vec<Text>,
    /// A power of two in length.
    holders: Vec<u8>,
}

impl Sieve {
    fn of<'t>(texts: impl Iterator<Item = &'t Text>) -> Self {
        let texts: Vec<Text> = texts.cloned().collect();
        let mut holders = vec![0; texts.iter().map(|it| it.len()).sum::<usize>().next_power_of_two()];
        let last = holders.len() - 1;
        for (n, text) in texts.iter().enumerate() {
            #[cfg(test)]
            super::effort::note(text);
            runs(text).for_each(|run| holders[run & last] |= 1 << (n % 8));
        }
        Self { texts, holders }
    }

    /// The bits of the texts that may have all of these runs.
    fn passing(&self, runs: &[usize]) -> u8 {
        let (mut bits, last) = (u8::MAX, self.holders.len() - 1);
        for run in runs {
            bits &= self.holders[run & last];
            if bits == 0 {
                break;
            }
        }
        bits
    }
}

fn probes(words: &str) -> Vec<usize> {
    runs(words).step_by(words.len() / PROBES + 1).collect()
}

/// The words of the recent arguments that a seat may read, and of its own replies.
pub(super) struct Heard<'a> {
    sieves: Vec<Arc<Sieve>>,
    replies: &'a [Text],
}

impl<'a> Heard<'a> {
    pub fn by(mind: &Mind<'a>) -> Self {
        let sieves = mind.lately_read().map(|folder| folder.memo(|| Sieve::of(folder.parts.iter().flat_map(words))));
        Self { sieves: sieves.collect(), replies: &mind.private.replies }
    }

    /// How many of the texts have these words.
    pub fn count(&self, words: &str) -> usize {
        let (probes, mut count) = (probes(words), count_in(self.replies, words));
        for sieve in &self.sieves {
            let bits = sieve.passing(&probes);
            if bits != 0 {
                let texts = sieve.texts.iter().enumerate();
                count += texts.filter(|(n, text)| bits >> (n % 8) & 1 == 1 && text.contains(words)).count();
            }
        }
        count
    }
}

/// How many texts have these words.
pub(super) fn count_in(texts: &[Text], words: &str) -> usize {
    texts.iter().filter(|text| text.contains(words)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sieve_finds_what_a_plain_search_does_and_rules_out_nearly_every_other_text() {
        let texts: Vec<Text> = include_str!("../../RULEBOOK.md").lines().take(240).map(Text::from).collect();
        let heard = Heard { sieves: texts.chunks(12).map(|it| Sieve::of(it.iter()).into()).collect(), replies: &[] };
        let (mut searches, mut opened) = (0, 0);
        for text in texts.iter().step_by(3) {
            for length in [0, 3, 4, 9, 40] {
                let words: String = text.chars().skip(5).take(length).collect();
                assert_eq!(heard.count(&words), count_in(&texts, &words), "{words}");
                if words.len() >= 40 {
                    searches += heard.sieves.len();
                    opened += heard.sieves.iter().filter(|it| it.passing(&probes(&words)) != 0).count();
                }
            }
        }
        assert!(searches > 400 && 10 * opened < searches, "{opened} of {searches}");
    }
}
