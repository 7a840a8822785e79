//! What words call the cards, for those who read talk and reasons.

use super::{
    english::{LEXICON, Noun},
    index::{self, Referent},
    mentions::{Form, Mention},
    parse::Parse,
    words::stem,
};
use crate::v2::world::{Key, Mind};

/// The card that each name or description in a text most likely means, in order.
pub(crate) fn cards_meant(mind: &Mind, text: &str) -> Vec<Key> {
    let parse = Parse::new(mind, text);
    let likeliest = |it: &Mention| {
        let cards = it.referents.iter().filter_map(|&(referent, fit)| Some((referent.key()?, fit)));
        cards.min_by(|a, b| b.1.total_cmp(&a.1)).map(|it| it.0)
    };
    parse.mentions.iter().filter(|it| matches!(it.form, Form::Name | Form::Description)).filter_map(likeliest).collect()
}

pub(crate) fn is_nation(word: &str) -> bool {
    LEXICON.names(&stem(word), Noun::Nation)
}

/// The characters whose cards make them natives of a nation: someone from Genoa is an Italian.
pub(crate) fn natives(mind: &Mind, nation: &str) -> Vec<Key> {
    let stems = [stem(nation)];
    let entries = index::entries(mind).into_iter().filter(|it| it.terms.iter().any(|it| it.head && it.stems == stems));
    entries.filter_map(|it| if let Referent::Character(key) = it.referent { Some(key) } else { None }).collect()
}
