//! Finding the lexicon's phrases in a text.

use super::{
    english::LEXICON,
    mentions::Mention,
    phrases::{Cue, Part, Sense},
    words::Word,
};

/// The most words in a gap.
const GAP: usize = 5;

struct Matcher<'a> {
    words: &'a [Word],
    mentions: &'a [Mention],
}

impl Matcher<'_> {
    /// Matches `parts` from the word `at`, adding to `cue`.
    fn rest(&self, parts: &[(Part, bool)], at: usize, cue: &mut Cue) -> bool {
        let Some(((part, optional), later)) = parts.split_first() else {
            cue.span.end = at;
            return true;
        };
        let (word, begun) = (self.words.get(at), at > cue.span.start);
        match (part, word) {
            (Part::Word(forms), Some(word)) => {
                if forms.iter().any(|form| form.strip_prefix('=').map_or(*form == word.stem, |it| it == word.text)) {
                    cue.words.push(at);
                    if self.rest(later, at + 1, cue) {
                        return true;
                    }
                    cue.words.pop();
                }
            }
            (Part::Card(class), Some(_)) => {
                let here = |it: &Mention| (it.span.start == at || (begun && it.lead == at)) && it.may_be(*class);
                if let Some(n) = self.mentions.iter().position(here) {
                    cue.slots.push(n);
                    if self.rest(later, self.mentions[n].span.end, cue) {
                        return true;
                    }
                    cue.slots.pop();
                }
            }
            (Part::Gap, _) => {
                let open = self.words[at.min(self.words.len())..]
                    .iter()
                    .take_while(|it| !it.is_mark() && !it.is("conjunction"));
                return (0..=open.count().min(GAP)).any(|skipped| self.rest(later, at + skipped, cue));
            }
            (_, None) => {}
        }
        let filler = begun && word.is_some_and(|it| it.is("article") || it.is_adverb());
        (filler && self.rest(parts, at + 1, cue)) || (*optional && self.rest(later, at, cue))
    }
}

/// Every phrase in a text, in order, less those within an idiom and the verbs that are used as nouns.
pub(super) fn find(words: &[Word], mentions: &[Mention]) -> Vec<Cue> {
    let (matcher, mut cues) = (Matcher { words, mentions }, Vec::new());
    for (at, word) in words.iter().enumerate() {
        let card = mentions.iter().any(|it| it.span.start == at).then_some("");
        let phrases =
            [Some(&*word.stem), card].into_iter().flatten().filter_map(|it| LEXICON.openers.get(it)).flatten();
        let before = at.checked_sub(1).map(|n| &words[n]);
        let is_noun =
            before.is_some_and(|it| it.owns || (it.is("determiner") && !it.among(&["her", "that", "both", "all"])));
        for phrase in phrases.map(|&n| &LEXICON.phrases[n]) {
            let (sense, weight) = (phrase.sense, phrase.weight - if word.slip { 0.4 } else { 0.0 });
            let mut cue = Cue { sense, weight, span: at..at, words: Vec::new(), slots: Vec::new() };
            let verbal = sense.is_verb() || matches!(sense, Sense::Wish | Sense::Say);
            if matcher.rest(&phrase.parts, at, &mut cue) && !(is_noun && verbal && cue.words.first() == Some(&at)) {
                cues.push(cue);
            }
        }
    }
    let idioms: Vec<usize> =
        cues.iter().filter(|it| it.sense == Sense::Idiom).flat_map(|it| it.words.clone()).collect();
    cues.retain(|cue| cue.sense == Sense::Idiom || !idioms.contains(&cue.at()));
    let sure: Vec<usize> =
        cues.iter().filter(|it| it.sense == Sense::Undoubted).flat_map(|it| it.words.clone()).collect();
    cues.retain(|cue| !(cue.sense.is_doubt() && sure.contains(&cue.at())));
    cues
}
