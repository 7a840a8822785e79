//! Deeds that the words speak of and that are not the author's to do: those that are caught, stopped, forbidden or laid
//! at someone's door, and thefts that are only reported.

use super::{
    index::Class,
    parse::Parse,
    phrases::{Cue, Sense},
    words::Word,
};
use crate::v2::world::{Key, Slot};

/// Whether `verb`, after these words, tells what the person before them is at: "of stealing", "as he steals".
fn continues(between: &[Word], verb: &Word) -> bool {
    let mut between = between.iter().filter(|it| !it.is_adverb());
    let attempt = between.clone().any(|it| it.among(&["trying", "attempting", "about", "having"]));
    let glue = |it: &Word| it.is("caught-at") || attempt && it.text == "to";
    if between.clone().all(glue) {
        return attempt || verb.text.ends_with("ing");
    }
    between.next().is_some_and(|it| it.among(&["as", "while", "when", "before"]))
        && between.next().is_some_and(|it| it.among(&["he", "she", "they"]))
        && between.all(|it| it.is("auxiliary") || it.among(&["tries", "try", "to"]))
}

impl Parse<'_> {
    /// Whether a cue's verb is what someone is caught at, kept from, accused of or forbidden to do.
    pub fn is_foiled(&self, cue: &Cue) -> bool {
        let at = cue.at();
        self.cues.iter().filter(|it| it.sense == Sense::Foil && it.span.end <= at).any(|foil| {
            let between = &self.words[foil.span.end..at];
            if self.words[foil.span.end - 1].text == "to" {
                return between.iter().all(Word::is_adverb);
            }
            // The author's own characters may be seen doing what they do.
            let ours = || self.patients(foil, Class::Character).first().is_none_or(|it| self.is_mine(it.key()));
            continues(between, &self.words[at]) && (foil.weight > 0.0 || !ours())
        })
    }

    /// Whether a theft is told as news: by somebody unknown, or by another player's character in the past, or with no
    /// thief at all when it is past, announced, or told by an officer of the law.
    pub fn is_reported(&self, cue: &Cue) -> bool {
        let (at, verb) = (cue.at(), &self.words[cue.at()]);
        let before = &self.words[self.clause_span(at).start.min(at)..at];
        let subject = self.subjects(cue, Class::Character).first().copied().filter(|it| it.fit > -0.3);
        let vanishes = self.words[cue.span.end - 1].among(&["missing", "gone"]);
        if !vanishes && !self.is_passive(cue) {
            return match subject {
                Some(thief) => verb.is_past() && verb.text != verb.stem && self.is_rival(thief.key()),
                None => before.iter().any(|it| it.is("culprit")) && !before.iter().any(|it| it.stem == "my"),
            };
        }
        if let Some(thief) = self.governed(cue, Class::Character, &["by"]).first() {
            return self.is_rival(thief.key());
        }
        let officer = self.own.iter().filter_map(|it| it.0.key()).any(|it| self.mind.board.holds(Slot::Authority(it)));
        let takes_part = |it: &Word| it.is("author") || it.stem == "my";
        let carried = !self.governed(cue, Class::Place, &["to", "into"]).is_empty();
        let past = before.iter().any(|it| it.among(&["been", "was", "were"]));
        let told = self.in_sentence(cue, Sense::Declare).is_some();
        !carried && (told || (past || officer) && !self.words.iter().any(takes_part))
    }

    fn is_rival(&self, character: Key) -> bool {
        self.mind.board.controller(character).is_some_and(|who| who != self.me())
    }
}
