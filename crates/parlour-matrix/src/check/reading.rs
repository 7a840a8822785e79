//! Reading what a seat sends: texts within their limits, and ids as that seat knows them.

use parlour_core::{Sorting, scenario::same_word};

use super::{Checked, malformed};
use crate::v2::{
    grammar::start_of,
    wire::{Effect, LIMITS, Text, Wanted, Who},
    world::{Card, Key, Kind, Mind},
};

/// Text that must be there, trimmed.
pub(crate) fn words(field: &str, text: &str, limit: usize) -> Checked<Text> {
    let text = text.trim();
    match text.chars().count() {
        0 => malformed(field, "Write something first."),
        length if length > limit => {
            malformed(field, format!("“{}…” has {length} characters, and the limit is {limit}.", start_of(text, 20)))
        }
        _ => Ok(text.into()),
    }
}

/// Text that may be left out or blank.
pub(crate) fn line(field: &str, text: &Option<Text>, limit: usize) -> Checked<Option<Text>> {
    text.as_deref().filter(|text| !text.trim().is_empty()).map(|text| words(field, text, limit)).transpose()
}

pub(crate) fn list<'a, T>(field: &str, items: &'a [T]) -> Checked<&'a [T]> {
    if items.len() > LIMITS.list {
        return malformed(field, format!("This list has {} entries, and the limit is {}.", items.len(), LIMITS.list));
    }
    Ok(items)
}

/// Short texts, less the blank ones.
pub(crate) fn lines(field: &str, texts: &[Text]) -> Checked<Vec<Text>> {
    let filled = list(field, texts)?.iter().filter(|text| !text.trim().is_empty());
    filled.map(|text| words(field, text, LIMITS.line)).collect()
}

impl Wanted {
    fn fits(self, kind: Kind) -> bool {
        match self {
            Self::Character | Self::Counter => kind == Kind::Character,
            Self::Place => kind == Kind::Place,
            Self::Treasure => kind.is_treasure(),
            Self::CharacterOrPlace => matches!(kind, Kind::Character | Kind::Place),
            Self::Any => true,
        }
    }

    fn noun(self) -> &'static str {
        ["character", "counter", "place", "treasure", "character or place", "card"][self as usize]
    }
}

impl Effect<Key> {
    /// The cards that it names.
    pub(crate) fn cards(&self) -> Vec<Key> {
        let mut cards = Vec::new();
        let Ok(_) = self.map(|&key, _| {
            cards.push(key);
            Ok::<_, std::convert::Infallible>(())
        });
        cards
    }
}

fn unknown<T>(field: &str, noun: &str, id: &str) -> Checked<T> {
    let id = start_of(id, LIMITS.name);
    malformed(field, format!("There is no {noun} \"{id}\"."))
}

impl Mind<'_> {
    /// The card with this id, or else this name.
    pub fn find(&self, field: &str, id: &str, wanted: Wanted) -> Checked<Key> {
        let fits = |card: &Card| wanted.fits(card.kind) && (card.token.is_some() || !matches!(wanted, Wanted::Counter));
        let by_id = self.key(id).filter(|&key| self.board.card(key).is_some_and(fits));
        let by_name = || self.board.cards().find(|(_, card)| fits(card) && same_word(&card.name, id));
        by_id.or_else(|| by_name().map(|(key, _)| key)).map_or_else(|| unknown(field, wanted.noun(), id), Ok)
    }

    pub fn find_side(&self, field: &str, id: &str) -> Checked<usize> {
        let found = self.book.sides.iter().position(|side| same_word(&side.id, id) || same_word(&side.name, id));
        found.map_or_else(|| unknown(field, "side", id), Ok)
    }

    pub fn find_faction(&self, field: &str, id: &str) -> Checked<usize> {
        let called = |&n: &usize| same_word(&self.book.factions[n].id, id) || same_word(&self.faction_name(n), id);
        (0..self.book.factions.len()).find(called).map_or_else(|| unknown(field, "faction", id), Ok)
    }

    pub fn find_track(&self, field: &str, id: &str) -> Checked<usize> {
        let found = self.tracks().find(|(_, track)| same_word(&track.id, id) || same_word(&track.name, id));
        found.map_or_else(|| unknown(field, "track", id), |it| Ok(it.0))
    }

    pub fn find_player(&self, field: &str, who: Who) -> Checked<Who> {
        self.common.player(who).map_or_else(|| unknown(field, "player", &who.0.to_string()), |_| Ok(who))
    }

    /// The people listed, in seat order and once each. The referee may be among them.
    pub fn find_people(&self, field: &str, people: &[Who]) -> Checked<Vec<Who>> {
        let mut people = list(field, people)?.to_vec();
        people.order();
        people.dedup();
        for &who in people.iter().filter(|who| !(who.is_referee() && self.book.settings.refereed())) {
            self.find_player(field, who)?;
        }
        Ok(people)
    }

    pub fn read_effects(&self, effects: &[Effect]) -> Checked<Vec<Effect<Key>>> {
        let read =
            |(n, effect): (usize, &Effect)| effect.map(|id, wanted| self.find(&format!("effects[{n}]"), id, wanted));
        // A crime may be named by its id, which differs from seat to seat, so its words are kept instead.
        let worded = |effect| match effect {
            Effect::Crime { text } => {
                let known = self.key(&text).filter(|&key| self.board.is(key, Kind::Crime));
                Effect::Crime { text: known.map_or(text, |key| self.name(key).into()) }
            }
            other => other,
        };
        list("effects", effects)?.iter().enumerate().map(|it| read(it).map(worded)).collect()
    }

    /// An effect in this seat's ids, if the seat has seen every card and track that it names.
    pub fn write_effect(&self, effect: &Effect<Key>) -> Option<Effect> {
        if let Effect::Track { track, .. } = effect {
            self.find_track("", track).ok()?;
        }
        effect.map(|&key, _| self.board.card(key).map(|_| self.id(key)).ok_or(())).ok()
    }
}
