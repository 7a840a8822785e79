//! Clauses, and how far each says that something happens: a wish, a question or a denial does not.

use std::ops::Range;

use super::{
    english::LEXICON,
    index::Class,
    mentions::{Form, Mention},
    phrases::{Cue, Sense},
    words::Word,
};

#[derive(Debug)]
pub(super) struct Clause {
    pub span: Range<usize>,
    pub sentence: usize,
}

/// Marks the mentions that "and" joins into one subject or object.
pub(super) fn pair(words: &[Word], mentions: &mut [Mention]) {
    let ends = |at: usize| {
        words
            .get(at)
            .is_none_or(|it| it.is_mark() || it.is("conjunction") || it.is("preposition") || it.among(&["too", "both"]))
    };
    for n in 1..mentions.len() {
        let (first, second) = (&mentions[n - 1], &mentions[n]);
        let between = &words[first.span.end..second.lead.max(first.span.end)];
        let joined = matches!(between, [and] if and.among(&["and", "plus"]))
            || matches!(between, [and, also] if and.text == "and" && also.text == "also");
        let alike =
            [Class::Character, Class::Treasure, Class::Track].iter().any(|&it| first.may_be(it) && second.may_be(it));
        let opens =
            words[..first.lead].last().is_none_or(|it| it.is_mark() || it.is("conjunction") || it.text == "both");
        let subjects = opens && first.preposition.is_none();
        let objects = ends(second.span.end) && !words[second.span.start].among(&["i", "we", "he", "she", "they"]);
        if joined && alike && !first.qualifies && !second.qualifies && (subjects || objects) {
            (mentions[n].partner, mentions[n].preposition) = (true, first.preposition);
        }
    }
}

pub(super) fn split(words: &[Word], mentions: &[Mention]) -> Vec<Clause> {
    let (mut clauses, mut start, mut sentence) = (Vec::new(), 0, 0);
    for (at, word) in words.iter().enumerate() {
        let joins = mentions
            .iter()
            .any(|it| (it.span.start < at && at < it.span.end) || (it.partner && (at + 1..at + 3).contains(&it.lead)));
        let signs = word.among(&["+", "-"]) && words.get(at + 1).is_some_and(|it| it.number().is_some());
        let subject_follows = mentions.iter().any(|it| {
            it.lead == at + 1 && words.get(it.span.end).is_some_and(|it| !it.is_mark() && !it.is("preposition"))
        });
        let conjunction = word.is("conjunction") && (subject_follows || !word.is("preposition"));
        // People who leave out their commas still begin again with "I".
        let restarts = word.among(&["i", "we"])
            && words[start..at]
                .last()
                .is_some_and(|it| !it.is("determiner") && !it.is("auxiliary") && !it.is("leading"))
            && !words[start..at].iter().any(|it| LEXICON.reports(&it.stem))
            && words[start..at].iter().any(|it| it.tells());
        let breaks = (word.is_mark() || conjunction || restarts) && !joins && !signs && at > start;
        if breaks && words[start..at].iter().any(|it| !it.is_mark() && !it.is("conjunction")) {
            clauses.push(Clause { span: start..at, sentence });
            start = at;
        }
        if word.ends_sentence() {
            (start, sentence) = (at + 1, sentence + 1);
        }
    }
    clauses.extend((start < words.len()).then_some(Clause { span: start..words.len(), sentence }));
    clauses
}

/// The doubt from which a word is no longer taken as support for another.
pub(super) const DISBELIEF: f32 = 2.0;
/// The doubt that rules a deed out.
pub(super) const UNREAL: f32 = 9.0;

/// For each word, how much a deed that begins there is doubted.
pub(super) fn doubts(words: &[Word], mentions: &[Mention], clauses: &[Clause], cues: &[Cue]) -> Vec<f32> {
    let mut doubts = vec![0.0_f32; words.len()];
    let mut doubt =
        |span: Range<usize>, by: f32| doubts.iter_mut().take(span.end).skip(span.start).for_each(|it| *it = it.max(by));
    let all_quoted = words.iter().all(|it| it.quoted || it.is_mark());
    (0..words.len()).filter(|&at| words[at].quoted && !all_quoted).for_each(|at| doubt(at..at + 1, 1.2));
    for (n, clause) in clauses.iter().enumerate() {
        let sentence = || clauses.iter().filter(|it| it.sentence == clause.sentence);
        let whole =
            sentence().map(|it| it.span.start).min().unwrap_or(0)..sentence().map(|it| it.span.end).max().unwrap_or(0);
        let links = |it: &Clause, links: &[&str]| words[it.span.clone()].iter().take(2).any(|word| word.among(links));
        // The end of the clauses that run on from this one, for as long as `runs` says so.
        let reach = |runs: &dyn Fn(&Clause) -> bool| {
            let on = clauses[n + 1..].iter().take_while(|it| it.sentence == clause.sentence && runs(it));
            on.last().unwrap_or(clause).span.end
        };
        let subjectless = |it: &Clause| {
            let first = it.span.clone().find(|&at| words[at].may_lead());
            first.is_some_and(|at| {
                !mentions.iter().any(|it| it.lead == at)
                    && !words[at].is("determiner")
                    && !words[at].text.ends_with('s')
            })
        };
        let turns = |it: &Clause| links(it, &["but", "so", "yet", "instead", "therefore"]);
        if words.get(whole.end).is_some_and(|it| it.text == "?")
            || asks(&words[clause.span.clone()], clause.span.start == whole.start)
        {
            doubt(clause.span.start..whole.end, UNREAL);
        }
        for cue in cues.iter().filter(|cue| clause.span.contains(&cue.at())) {
            let (after, by) = (cue.span.end, if cue.weight > 0.0 { cue.weight } else { UNREAL });
            let is_card =
                mentions.iter().any(|it| it.form != Form::Author && it.span.contains(&cue.at()) && it.lead < cue.at());
            match cue.sense {
                _ if is_card => {}
                Sense::Not => doubt(after..reach(&|it| links(it, &["or", "nor"])), by),
                Sense::Without => doubt(after..clause.span.end.min(after + 3), by),
                // An attempt that the same sentence calls a failure.
                Sense::Wish
                    if cues.iter().any(|it| it.sense == Sense::Vain && (after..whole.end).contains(&it.at())) =>
                {
                    doubt(after..whole.end, UNREAL)
                }
                Sense::Maybe | Sense::Wish | Sense::Can => doubt(after..reach(&|it| subjectless(it) && !turns(it)), by),
                Sense::Say => {
                    doubt(after..reach(&|it| !turns(it) && (subjectless(it) || !links(it, &[",", "and", "then"]))), by)
                }
                Sense::If => {
                    // An "if" within a reason casts no doubt on the deed.
                    let reason =
                        |it: &&Cue| it.sense == Sense::Because && (whole.start + 1..cue.at()).contains(&it.at());
                    doubt(cues.iter().find(reason).map_or(whole.start, Cue::at)..whole.end, by);
                }
                Sense::Later => doubt(clause.span.start..reach(&|it| !turns(it)), by),
                Sense::Because if words[cue.at()].stem == "reason" => doubt(after..words.len(), by),
                Sense::Because if clause.span.start > whole.start => {
                    doubt(after..reach(&|it| !turns(it) && !links(it, &["then"])), by)
                }
                Sense::Because | Sense::While => doubt(after..clause.span.end, by),
                _ => {}
            }
        }
    }
    doubts
}

/// Whether a clause begins as a question does, with or without its mark.
fn asks(clause: &[Word], opens: bool) -> bool {
    let mut words =
        clause.iter().skip_while(|it| it.is_mark() || it.is("interjection") || it.among(&["or", "so", "but", "and"]));
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
    let inverted =
        first.is("asking") && second.among(&["i", "we", "you", "he", "she", "they", "anyone", "someone", "there"]);
    let verb = second.is("auxiliary") || LEXICON.is_verb(&second.stem);
    inverted || (opens && first.among(&["who", "what", "why", "how", "where", "anyone"]) && verb)
}
