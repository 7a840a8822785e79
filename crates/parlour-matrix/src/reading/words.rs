//! Text as words: split, folded, with contractions and shorthand written out and inflections taken off.

use std::ops::Range;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::english::grammar::GRAMMAR;

/// A word, a number or a mark of punctuation.
#[derive(Clone, Debug, Default)]
pub(super) struct Word {
    /// In lower case, without accents.
    pub text: String,
    pub stem: String,
    /// Its bytes in the text.
    pub span: Range<usize>,
    pub capital: bool,
    /// Whether it begins a sentence, where a capital says nothing.
    pub opens: bool,
    /// Whether it is followed by a possessive "'s".
    pub owns: bool,
    pub quoted: bool,
    /// Whether it was taken for a slip of spelling, and mended.
    pub slip: bool,
}

impl Word {
    /// Whether it is in one of the lists of `grammar.txt`.
    pub fn is(&self, list: &str) -> bool {
        GRAMMAR.lists(list, &self.text)
    }

    pub fn among(&self, words: &[&str]) -> bool {
        words.contains(&self.text.as_str())
    }

    pub fn is_mark(&self) -> bool {
        !self.text.chars().any(char::is_alphanumeric)
    }

    /// Whether it is only grammar.
    pub fn is_small(&self) -> bool {
        ["determiner", "preposition", "conjunction", "pronoun", "auxiliary", "adverb", "particle"]
            .iter()
            .any(|it| self.is(it))
    }

    /// Whether it means something by itself, and is neither grammar nor a mark.
    pub fn tells(&self) -> bool {
        !self.is_mark() && !self.is_small()
    }

    /// Whether a clause's subject could begin with it.
    pub fn may_lead(&self) -> bool {
        !self.is_mark() && !self.is("conjunction") && !self.is_adverb()
    }

    pub fn ends_sentence(&self) -> bool {
        self.among(&[".", "!", "?", ";"])
    }

    /// Whether it could be a past participle.
    pub fn is_past(&self) -> bool {
        (self.text.ends_with("ed") && !self.text.ends_with("eed")) || GRAMMAR.is_past(&self.text)
    }

    /// Whether it ends as a plural does, or a verb after "he".
    pub fn has_s(&self) -> bool {
        self.text.ends_with('s') && !self.text.ends_with("ss") && !self.text.ends_with("us")
    }

    pub fn is_adverb(&self) -> bool {
        self.is("adverb") || (self.text.len() > 5 && self.text.ends_with("ly"))
    }

    /// Whether it is written as a name is.
    pub fn is_proper(&self) -> bool {
        self.capital && !self.opens && self.text != "i"
    }

    pub fn number(&self) -> Option<i32> {
        let spelled = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
        self.text.parse().ok().or_else(|| spelled.iter().zip(1..).find(|it| *it.0 == self.text).map(|it| it.1))
    }
}

/// Whether a stem is one short syllable, as "hop" is, so that a final "e" makes another word of it.
fn is_short(stem: &str) -> bool {
    let vowel = |letter: &u8| b"aeiou".contains(letter);
    match stem.as_bytes() {
        [head @ .., middle, last] => !head.iter().any(vowel) && vowel(middle) && !b"aeiouwxy".contains(last),
        _ => false,
    }
}

/// A word less its inflection, with British and American spellings made one. A stemmer that also takes off
/// derivations would confuse "prisoner" with "prison" and "informer" with "inform".
pub(super) fn stem(word: &str) -> String {
    let plural = word.strip_suffix('s').filter(|it| it.len() > 5 && it.ends_with("ing"));
    let mut stem = GRAMMAR.base(plural.unwrap_or(word)).to_owned();
    let cut = |stem: &str, ending: &str| {
        stem.strip_suffix(ending)
            .filter(|rest| rest.len() > 1 && rest.contains(['a', 'e', 'i', 'o', 'u', 'y']))
            .map(str::to_owned)
    };
    if let Some(rest) = cut(&stem, "ies")
        .or_else(|| cut(&stem, "ied"))
        .or_else(|| stem.strip_suffix("ies").filter(|it| it.len() > 1).map(str::to_owned))
    {
        stem = rest + "y";
    } else if let Some(rest) = cut(&stem, "ing").or_else(|| cut(&stem, "ed").filter(|_| !stem.ends_with("eed"))) {
        stem = if is_short(&rest) { rest + "e" } else { rest };
    } else if stem.len() > 3 && stem.ends_with('s') && !stem.ends_with("ss") && !stem.ends_with("us") {
        stem.pop();
    }
    if stem.len() > 3 && stem.strip_suffix('e').is_some_and(|rest| !is_short(rest) && !rest.ends_with('e')) {
        stem.pop();
    }
    if matches!(stem.as_bytes(), [_, _, .., one, other] if one == other && b"bdgklmnprt".contains(one)) {
        stem.pop();
    }
    for (british, american) in [("isation", "ization"), ("our", "or"), ("enc", "ens"), ("is", "iz")] {
        if let Some(rest) = stem.strip_suffix(british).filter(|rest| rest.len() > 2) {
            return format!("{rest}{american}");
        }
    }
    stem
}

/// The spans of a text's words and marks.
fn spans(text: &str) -> Vec<Range<usize>> {
    let (mut spans, mut letters): (Vec<Range<usize>>, _) = (Vec::new(), text.char_indices().peekable());
    let mut within = false;
    while let Some((at, letter)) = letters.next() {
        let joins = letters.peek().is_some_and(|next| next.1.is_alphanumeric());
        let part =
            letter.is_alphanumeric() || (within && (is_combining_mark(letter) || (joins && "'’".contains(letter))));
        match spans.last_mut() {
            Some(span) if part && within => span.end = at + letter.len_utf8(),
            _ if letter == '-' && within && joins => {}
            _ if part || ".,;:!?()\"“”—–-+&…\n".contains(letter) => spans.push(at..at + letter.len_utf8()),
            _ => {}
        }
        within = part;
    }
    spans
}

pub(super) fn split(text: &str) -> Vec<Word> {
    let (mut words, mut quoted): (Vec<Word>, _) = (Vec::new(), false);
    for span in spans(text) {
        let written = &text[span.clone()];
        let folded: String = written.nfkd().filter(|&it| !is_combining_mark(it)).flat_map(char::to_lowercase).collect();
        let folded = folded.replace('’', "'");
        let arrow = written == "→" || written == ">" && words.pop_if(|last| last.text == "-").is_some();
        let after = |list| words.last().is_some_and(|last| last.is(list));
        let (plain, owns) = match folded.strip_suffix("'s") {
            _ if "\"“”".contains(written) => {
                quoted = written == "“" || (written == "\"" && !quoted);
                continue;
            }
            _ if written == "." && after("abbreviation") => continue,
            _ if arrow => ("to".to_owned(), false),
            _ if written == "\n" => (".".to_owned(), false),
            _ if written == "…" => (",".to_owned(), false),
            _ if GRAMMAR.longhand(&folded).is_some() => (folded, false),
            Some(owner) => (owner.replace('\'', ""), true),
            None => (folded, text[span.end..].starts_with(['\'', '’']) && written.ends_with('s')),
        };
        let contractions = [("n't", " not"), ("'ll", " will"), ("'ve", " have"), ("'re", " are"), ("'d", " would")];
        let contracted =
            || contractions.iter().find_map(|(end, full)| Some(format!("{}{full}", plain.strip_suffix(end)?)));
        let full =
            GRAMMAR.longhand(&plain).map(str::to_owned).or_else(contracted).unwrap_or_else(|| plain.replace('\'', ""));
        for (n, part) in full.split_whitespace().enumerate() {
            let opens = words.last().is_none_or(|last| last.ends_sentence() || last.text == ":");
            let capital = n == 0
                && written.chars().any(char::is_uppercase)
                && (written.len() < 3 || written.chars().any(char::is_lowercase));
            words.push(Word {
                text: part.to_owned(),
                stem: stem(part),
                span: span.clone(),
                capital,
                opens,
                owns,
                quoted,
                slip: false,
            });
        }
    }
    spell_out_is(words)
}

/// "Zorba's my man" has an "is" where "Zorba's hat" has an owner.
fn spell_out_is(words: Vec<Word>) -> Vec<Word> {
    let mut spelled: Vec<Word> = Vec::with_capacity(words.len());
    for word in words {
        let follows_is = word.is("determiner") || word.is("after-is");
        if let Some(last) = spelled.last_mut().filter(|last| last.owns && follows_is) {
            last.owns = false;
            let is = Word { text: "is".into(), stem: stem("is"), span: last.span.clone(), ..Word::default() };
            spelled.push(is);
        }
        spelled.push(word);
    }
    spelled
}
