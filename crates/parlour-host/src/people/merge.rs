//! Joining two people's changes to one text, word by word. A word goes only if someone who had seen it took it out.

use similar::{Algorithm, DiffOp, capture_diff_slices};

/// A word and the space before it. Space at the very end has an empty word.
#[derive(Clone, Copy)]
struct Token<'a> {
    space: &'a str,
    word: &'a str,
}

fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while !text.is_empty() {
        let (space, rest) = text.split_at(text.len() - text.trim_start().len());
        let (word, rest) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        tokens.push(Token { space, word });
        text = rest;
    }
    tokens
}

/// One writer's changes to a base.
struct Changes<'a> {
    /// Each token of the base as they now have it, if they do.
    kept: Vec<Option<Token<'a>>>,
    /// What they put before each token of the base, and at its end. A replacement follows what it replaces.
    added: Vec<Vec<Token<'a>>>,
}

fn changes<'a>(base: &[Token<'_>], text: &'a str) -> Changes<'a> {
    let now = tokens(text);
    let old: Vec<&str> = base.iter().map(|token| token.word).collect();
    let new: Vec<&str> = now.iter().map(|token| token.word).collect();
    let mut changes = Changes { kept: vec![None; base.len()], added: vec![Vec::new(); base.len() + 1] };
    let mut passed = 0;
    for step in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (removed, written) = (step.old_range().len(), &now[step.new_range()]);
        if matches!(step, DiffOp::Equal { .. }) {
            written.iter().enumerate().for_each(|(n, &token)| changes.kept[passed + n] = Some(token));
        } else {
            changes.added[passed + removed].extend(written);
        }
        passed += removed;
    }
    changes
}

/// `theirs` with the changes that led from `base` to `mine`. Where both wrote in one place, mine come first, which keeps
/// each writer's run of words together while two type at once.
pub fn merge(base: &str, mine: &str, theirs: &str) -> String {
    if base == theirs {
        return mine.to_owned();
    }
    let base = tokens(base);
    let (mine, theirs) = (changes(&base, mine), changes(&base, theirs));
    let mut merged = String::new();
    let mut write = |Token { space, word }: Token<'_>| {
        let glued = space.is_empty() && merged.ends_with(|c: char| !c.is_whitespace());
        merged.extend([if glued { " " } else { space }, word]);
    };
    for n in 0..=base.len() {
        mine.added[n].iter().chain(&theirs.added[n]).for_each(|&token| write(token));
        if let (Some(was), Some(Some(own)), Some(Some(other))) = (base.get(n), mine.kept.get(n), theirs.kept.get(n)) {
            write(if own.space == was.space { *other } else { *own });
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::merge;

    #[test]
    fn changes_in_different_places_both_stand_and_a_clash_keeps_both() {
        let base = "Hans steals the plans.";
        assert_eq!(merge(base, "Old Hans steals the plans.", "Hans steals the keys."), "Old Hans steals the keys.");
        assert_eq!(merge(base, "Hans burns the plans.", "Hans hides the plans."), "Hans burns hides the plans.");
        assert_eq!(merge(base, "", "Hans steals the plans. Quietly.").trim(), "Quietly.");
        assert_eq!(merge("", "one", "two"), "one two");
        assert_eq!(merge("a\nb", "a\nb\nc", "z\na\nb"), "z\na\nb\nc");
    }

    #[test]
    fn three_who_type_letter_by_letter_at_once_lose_no_word_and_keep_their_order() {
        let lines = ["Balbi creeps into the Palace by night", "while Hans holds a ladder", "und niemand hört ihn"];
        for seed in 0..200 {
            let mut rng = parlour_core::PlayerRng::seed_from_u64(seed);
            let (mut shared, mut typed) = (String::new(), [0; 3]);
            while let Some(who) =
                (0..3).cycle().skip(rng.random_range(0..3)).take(3).find(|&n| typed[n] < lines[n].len())
            {
                let upto = lines[who].ceil_char_boundary((typed[who] + rng.random_range(1..6)).min(lines[who].len()));
                shared = merge(&lines[who][..typed[who]], &lines[who][..upto], &shared);
                typed[who] = upto;
            }
            for line in lines {
                let mut words = shared.split_whitespace();
                assert!(line.split(' ').all(|word| words.any(|it| it == word)), "seed {seed}: {shared}");
            }
        }
    }
}
