//! Finding the cards that a text names.

use std::ops::Range;

use parlour_core::Sorting;

use crate::v2::world::{Key, Kind, Mind};

/// The cards that a text names, in order, each with the bytes that name it.
pub(super) type Named = Vec<(Key, Range<usize>)>;

/// What the cards are called, ready for reading several texts.
pub(super) struct Names<'a> {
    mind: &'a Mind<'a>,
    /// In lower case. Secrets pile up, so theirs are looked up only when a text has their numbers.
    known: Vec<(Key, String)>,
}

fn names_of(mind: &Mind, kind: Kind) -> Vec<(Key, String)> {
    let mut names = Vec::new();
    for (key, card) in mind.board.ever(kind).filter_map(|key| Some((key, mind.board.card(key)?))) {
        let extra = mind.book.extra(key).into_iter();
        let others = extra.flat_map(|it| it.short.as_deref().into_iter().chain([it.id.as_str()]));
        let own = card.name.strip_prefix("The ").unwrap_or(&card.name);
        names.extend(others.chain([own]).map(|name| (key, name.to_ascii_lowercase())));
    }
    names
}

impl<'a> Names<'a> {
    pub fn new(mind: &'a Mind<'a>) -> Self {
        let kinds = [Kind::Place, Kind::Character, Kind::Thing, Kind::Knowledge];
        Self { mind, known: kinds.into_iter().flat_map(|kind| names_of(mind, kind)).collect() }
    }

    pub fn find(&self, text: &str) -> Named {
        let lower = text.to_ascii_lowercase();
        let numbers = lower.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        let secrets: Vec<_> = numbers.flat_map(|number| names_of(self.mind, Kind::Secret(number))).collect();
        let whole = |span: &Range<usize>| {
            !lower[..span.start].ends_with(char::is_alphanumeric)
                && !lower[span.end..].starts_with(char::is_alphanumeric)
        };
        let mut found = Named::new();
        // `contains` is many times quicker than looking for where.
        for (card, name) in self.known.iter().chain(&secrets).filter(|it| lower.contains(&it.1)) {
            let spans = lower.match_indices(name).map(|(at, it)| at..at + it.len());
            found.extend(spans.filter(whole).map(|span| (*card, span)));
        }
        found.order_by_key(|it| (it.1.start, std::cmp::Reverse(it.1.end), it.0));
        found.dedup_by(|later, first| later.1.start < first.1.end);
        found
    }
}

/// Whether a text names a card.
pub(super) fn names(mind: &Mind, text: &str, card: Key) -> bool {
    Names::new(mind).find(text).iter().any(|it| it.0 == card)
}

/// Whether a text has these words in it, whole and in any letter case.
pub(super) fn mentions(text: &str, words: &str) -> bool {
    let spaced = |text: &str| format!(" {} ", text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " "));
    spaced(text).contains(&spaced(words))
}
