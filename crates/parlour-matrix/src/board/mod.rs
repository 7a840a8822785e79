//! The cards on the table, as a set of slots that each hold one value.

mod counters;
mod index;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use self::counters::{STRENGTH_LIMIT, Token};
use crate::v2::{
    ledger::Ledger,
    wire::{Nature, Position, Text, Who},
};

/// A card's name inside the rules. Secrets use keys up, so a key never reaches a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Key(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Place,
    Character,
    Thing,
    Knowledge,
    /// The face-down card of the argument with this number.
    Secret(u32),
    Crime,
    Evidence,
}

impl Kind {
    pub fn is_treasure(self) -> bool {
        matches!(self, Self::Thing | Self::Knowledge | Self::Secret(_))
    }
}

impl From<Nature> for Kind {
    fn from(nature: Nature) -> Self {
        match nature {
            Nature::Thing => Self::Thing,
            Nature::Knowledge => Self::Knowledge,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub kind: Kind,
    pub name: Text,
    pub description: Text,
    /// The place around a place, the original of a copy, or the suspect of a piece of evidence.
    pub of: Option<Key>,
    /// The crime that a piece of evidence was said to be of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crime: Option<Key>,
    /// Makes a character a counter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<Arc<Token>>,
}

impl Card {
    pub fn new(kind: Kind, name: Text, description: Text, of: Option<Key>) -> Self {
        Self { kind, name, description, of, crime: None, token: None }
    }

    pub fn counter(name: Text, description: Text, token: Token) -> Self {
        Self { token: Some(Arc::new(token)), ..Self::new(Kind::Character, name, description, None) }
    }
}

/// Where a character or a treasure is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Spot {
    /// Off the map. In a scenario with no map, everyone is here together.
    Nowhere,
    /// In a place, or in a character's hands.
    At(Key),
    /// Looked for and not found.
    Missing,
}

impl Spot {
    pub fn key(self) -> Option<Key> {
        if let Self::At(key) = self { Some(key) } else { None }
    }

    pub fn meets(self, other: Self) -> bool {
        self == other && self != Self::Missing
    }
}

/// Where in its place a character stands. No rule depends on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pose {
    pub near: Option<Key>,
    pub spot: Option<Text>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
}

/// Whether a restricted place lets a character in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Entry {
    Barred,
    Once,
    Always,
}

/// A slot and its new value. Pairs of keys give the character first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Card(Key, Card),
    Removed(Key, bool),
    At(Key, Spot, Pose),
    Control(Key, Option<Who>),
    Captor(Key, Option<Key>),
    Authority(Key, bool),
    Knows(Key, Key, bool),
    Access(Key, Key, bool),
    Entry(Key, Key, Entry),
    Side(Who, Option<usize>),
    /// One push on a track. Pushes are kept apart so that a secret one can stay out of the table's sum.
    Shift(Key, usize, i32),
    /// One push on a counter's strength, kept apart in the same way: the counter, then a key for the push.
    Strength(Key, Key, i32),
    Status(Key, Text),
    /// Bonuses gained or spent (M21), kept apart as pushes are.
    Bonus(Key, Who, i32),
    /// A faction's new name.
    Renamed(usize, Option<Text>),
    /// Whether a faction has yet to join, or has been eliminated (M22).
    Out(usize, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Slot {
    Card(Key),
    Removed(Key),
    At(Key),
    Control(Key),
    Captor(Key),
    Authority(Key),
    Knows(Key, Key),
    Access(Key, Key),
    Entry(Key, Key),
    Side(Who),
    Shift(Key, usize),
    Strength(Key, Key),
    Status(Key),
    Bonus(Key, Who),
    Renamed(usize),
    Out(usize),
}

impl Slot {
    /// What the slot holds until something is put in it. A card, once seen, can only be taken out of play.
    pub fn blank(self) -> Change {
        match self {
            Self::Card(key) => Change::Removed(key, true),
            Self::Removed(key) => Change::Removed(key, false),
            Self::At(key) => Change::at(key, Spot::Nowhere),
            Self::Control(key) => Change::Control(key, None),
            Self::Captor(key) => Change::Captor(key, None),
            Self::Authority(key) => Change::Authority(key, false),
            Self::Knows(character, treasure) => Change::Knows(character, treasure, false),
            Self::Access(character, treasure) => Change::Access(character, treasure, false),
            Self::Entry(character, place) => Change::Entry(character, place, Entry::Barred),
            Self::Side(who) => Change::Side(who, None),
            Self::Shift(key, track) => Change::Shift(key, track, 0),
            Self::Strength(counter, push) => Change::Strength(counter, push, 0),
            Self::Status(counter) => Change::Status(counter, Text::default()),
            Self::Bonus(key, who) => Change::Bonus(key, who, 0),
            Self::Renamed(faction) => Change::Renamed(faction, None),
            Self::Out(faction) => Change::Out(faction, false),
        }
    }
}

impl Change {
    pub fn at(key: Key, spot: Spot) -> Self {
        Self::At(key, spot, Pose::default())
    }

    pub fn slot(&self) -> Slot {
        match *self {
            Self::Card(key, _) => Slot::Card(key),
            Self::Removed(key, _) => Slot::Removed(key),
            Self::At(key, ..) => Slot::At(key),
            Self::Control(key, _) => Slot::Control(key),
            Self::Captor(key, _) => Slot::Captor(key),
            Self::Authority(key, _) => Slot::Authority(key),
            Self::Knows(character, treasure, _) => Slot::Knows(character, treasure),
            Self::Access(character, treasure, _) => Slot::Access(character, treasure),
            Self::Entry(character, place, _) => Slot::Entry(character, place),
            Self::Side(who, _) => Slot::Side(who),
            Self::Shift(key, track, _) => Slot::Shift(key, track),
            Self::Strength(counter, push, _) => Slot::Strength(counter, push),
            Self::Status(counter, _) => Slot::Status(counter),
            Self::Bonus(key, who, _) => Slot::Bonus(key, who),
            Self::Renamed(faction, _) => Slot::Renamed(faction),
            Self::Out(faction, _) => Slot::Out(faction),
        }
    }

    /// Whether the order of play or a player's count depends on it, so that it is never made out of the table's sight.
    pub fn is_always_open(&self) -> bool {
        matches!(self, Self::Bonus(..) | Self::Renamed(..) | Self::Out(..))
    }

    /// The cards that it names, its subject first.
    pub fn mentions(&self) -> impl Iterator<Item = Key> + use<> {
        let keys = match *self {
            Self::Card(key, Card { of, crime, .. }) => [Some(key), of, crime],
            Self::Captor(key, captor) => [Some(key), captor, None],
            Self::At(key, spot, Pose { near, .. }) => [Some(key), spot.key(), near],
            Self::Removed(key, _) | Self::Control(key, _) | Self::Authority(key, _) => [Some(key), None, None],
            Self::Knows(a, b, _) | Self::Access(a, b, _) | Self::Entry(a, b, _) => [Some(a), Some(b), None],
            Self::Strength(key, ..) | Self::Status(key, _) => [Some(key), None, None],
            Self::Side(..) | Self::Shift(..) | Self::Bonus(..) | Self::Renamed(..) | Self::Out(..) => [None; 3],
        };
        keys.into_iter().flatten()
    }
}

/// Every slot that is not blank, in slot order, so the cards come first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Board(Ledger<Change>);

impl Board {
    pub fn apply(&mut self, change: Change) {
        let slot = change.slot();
        if change == slot.blank() { self.empty(slot) } else { self.0.put(change) }
    }

    pub fn empty(&mut self, slot: Slot) {
        self.0.remove(slot.rank());
    }

    pub fn get(&self, slot: Slot) -> Option<&Change> {
        self.0.get(slot.rank())
    }

    /// The entries from one slot to another.
    pub fn between(&self, first: Slot, last: Slot) -> impl Iterator<Item = &Change> {
        self.0.between(first.rank(), last.rank())
    }

    /// The slots in which two boards differ.
    pub fn changes<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Slot> {
        self.0.changes(&other.0).map(Change::slot)
    }

    /// The change that would give a slot its present value.
    pub fn value(&self, slot: Slot) -> Change {
        self.get(slot).cloned().unwrap_or_else(|| slot.blank())
    }

    /// Whether two boards agree on a slot in every way that the rules care about.
    pub fn agrees(&self, other: &Self, slot: Slot) -> bool {
        match slot {
            Slot::At(key) => self.at(key) == other.at(key),
            Slot::Card(key) => self.card(key).is_some() == other.card(key).is_some(),
            _ => self.get(slot) == other.get(slot),
        }
    }

    /// Whether a change would alter nothing that the rules care about.
    pub fn bears_out(&self, change: &Change) -> bool {
        match *change {
            Change::At(key, spot, _) => self.at(key) == spot,
            _ => self.value(change.slot()) == *change,
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Change> {
        self.0.iter()
    }

    /// Every card, those out of play too.
    pub fn cards(&self) -> impl Iterator<Item = (Key, &Card)> {
        self.0.iter().map_while(|entry| if let Change::Card(key, card) = entry { Some((*key, card)) } else { None })
    }

    pub fn card(&self, key: Key) -> Option<&Card> {
        if let Some(Change::Card(_, card)) = self.get(Slot::Card(key)) { Some(card) } else { None }
    }

    pub fn kind(&self, key: Key) -> Option<Kind> {
        self.card(key).map(|card| card.kind)
    }

    pub fn is(&self, key: Key, kind: Kind) -> bool {
        self.kind(key) == Some(kind)
    }

    /// Whether a card is a secret's.
    pub fn is_secret(&self, key: Key) -> bool {
        matches!(self.kind(key), Some(Kind::Secret(_)))
    }

    /// Whether a slot that is either true or false is true.
    pub fn holds(&self, slot: Slot) -> bool {
        self.get(slot).is_some()
    }

    pub fn removed(&self, key: Key) -> bool {
        self.holds(Slot::Removed(key))
    }

    pub fn at(&self, key: Key) -> Spot {
        if let Some(Change::At(_, spot, _)) = self.get(Slot::At(key)) { *spot } else { Spot::Nowhere }
    }

    pub fn controller(&self, key: Key) -> Option<Who> {
        if let Some(Change::Control(_, who)) = self.get(Slot::Control(key)) { *who } else { None }
    }

    /// The referee speaks for characters that nobody controls (M9).
    pub fn speaks_for(&self, key: Key) -> Who {
        self.controller(key).unwrap_or(Who::REFEREE)
    }

    pub fn controlled_by(&self, who: Who) -> impl Iterator<Item = Key> {
        self.all(Kind::Character).filter(move |&key| self.speaks_for(key) == who)
    }

    pub fn captor(&self, key: Key) -> Option<Key> {
        if let Some(Change::Captor(_, captor)) = self.get(Slot::Captor(key)) { *captor } else { None }
    }

    pub fn entry(&self, character: Key, place: Key) -> Entry {
        if let Some(Change::Entry(.., entry)) = self.get(Slot::Entry(character, place)) {
            *entry
        } else {
            Entry::Barred
        }
    }

    pub fn side(&self, who: Who) -> Option<usize> {
        if let Some(Change::Side(_, side)) = self.get(Slot::Side(who)) { *side } else { None }
    }

    pub fn renamed(&self, faction: usize) -> Option<&Text> {
        if let Some(Change::Renamed(_, name)) = self.get(Slot::Renamed(faction)) { name.as_ref() } else { None }
    }

    /// The character, in play or not, in whose hands a thing last was.
    pub fn carrier(&self, thing: Key) -> Option<Key> {
        self.at(thing).key().filter(|&key| self.is(key, Kind::Character))
    }

    /// Whether a character carries a treasure or knows it.
    pub fn has(&self, character: Key, treasure: Key) -> bool {
        self.carrier(treasure) == Some(character) || self.holds(Slot::Knows(character, treasure))
    }

    /// The place of a character, or of a treasure whether or not it is carried.
    pub fn place_of(&self, key: Key) -> Spot {
        self.at(self.carrier(key).unwrap_or(key))
    }

    /// A place, then each place around it.
    pub fn outwards(&self, place: Key) -> impl Iterator<Item = Key> {
        std::iter::successors(Some(place), |&place| self.card(place)?.of)
    }

    /// The treasure that a thing is, or is a copy of.
    pub fn original(&self, treasure: Key) -> Key {
        self.card(treasure).and_then(|card| card.of).unwrap_or(treasure)
    }
}
