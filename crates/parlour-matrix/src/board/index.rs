//! Finding cards and pushes without going through the whole board, which gains some with every turn.

use super::{Board, Change, Key, Kind, Slot};
use crate::v2::{
    ledger::{Filed, Mark, heading, packed},
    wire::Who,
};

/// Cards by kind, and those of secrets by number.
const KIND: u8 = 0;
const SECRET: u8 = 1;
const TREASURE: u8 = 2;
/// Crimes by name, and evidence by suspect.
const CRIME: u8 = 3;
const EVIDENCE: u8 = 4;
/// Characters by what they know.
const KNOWER: u8 = 5;
/// Pushes by track, and bonuses by player.
const SHIFT: u8 = 6;
const BONUS: u8 = 7;

impl Kind {
    fn mark(self, key: Key) -> Mark {
        let (index, heading) = match self {
            Self::Secret(number) => (SECRET, number),
            Self::Place => (KIND, 0),
            Self::Character => (KIND, 1),
            Self::Thing => (KIND, 2),
            Self::Knowledge => (KIND, 3),
            Self::Crime => (KIND, 4),
            Self::Evidence => (KIND, 5),
        };
        (index, heading, key.0.into())
    }
}

impl Slot {
    /// Its place on a board, in the order of slots.
    pub fn rank(self) -> u128 {
        packed(match self {
            Self::Card(key) => (0, key.0, 0),
            Self::Removed(key) => (1, key.0, 0),
            Self::At(key) => (2, key.0, 0),
            Self::Control(key) => (3, key.0, 0),
            Self::Captor(key) => (4, key.0, 0),
            Self::Authority(key) => (5, key.0, 0),
            Self::Knows(character, treasure) => (6, character.0, treasure.0.into()),
            Self::Access(character, treasure) => (7, character.0, treasure.0.into()),
            Self::Entry(character, place) => (8, character.0, place.0.into()),
            Self::Side(who) => (9, who.0.into(), 0),
            Self::Shift(key, track) => (10, key.0, track as u64),
            Self::Strength(counter, push) => (11, counter.0, push.0.into()),
            Self::Status(counter) => (12, counter.0, 0),
            Self::Bonus(key, who) => (13, key.0, who.0.into()),
            Self::Renamed(faction) => (14, 0, faction as u64),
            Self::Out(faction) => (15, 0, faction as u64),
        })
    }
}

impl Filed for Change {
    fn key(&self) -> u128 {
        self.slot().rank()
    }

    fn marks(&self) -> Vec<Mark> {
        // The amount rides in the low half, so that a sum needs nothing but the index.
        let push = |key: Key, by: i32| u64::from(key.0) << 32 | u64::from(by.cast_unsigned());
        match *self {
            Self::Card(key, ref card) => {
                let other = match card.kind {
                    Kind::Crime => Some((CRIME, heading(&card.name))),
                    Kind::Evidence => card.of.map(|suspect| (EVIDENCE, suspect.0)),
                    kind => kind.is_treasure().then_some((TREASURE, 0)),
                };
                other.map(|it| (it.0, it.1, key.0.into())).into_iter().chain([card.kind.mark(key)]).collect()
            }
            Self::Knows(character, treasure, _) => vec![(KNOWER, treasure.0, character.0.into())],
            Self::Shift(key, track, by) => vec![(SHIFT, track as u32, push(key, by))],
            Self::Bonus(key, who, by) => vec![(BONUS, who.0.into(), push(key, by))],
            _ => Vec::new(),
        }
    }
}

impl Board {
    fn keys(&self, first: Mark) -> impl Iterator<Item = Key> + use<'_> {
        self.0.marked(first).map(|key| Key(key as u32))
    }

    fn in_play(&self, first: Mark) -> impl Iterator<Item = Key> + use<'_> {
        self.keys(first).filter(|&key| !self.removed(key))
    }

    /// The cards of one kind, those out of play too.
    pub fn ever(&self, kind: Kind) -> impl Iterator<Item = Key> + use<'_> {
        self.keys(kind.mark(Key(0)))
    }

    /// The cards of one kind that are in play.
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Key> + use<'_> {
        self.in_play(kind.mark(Key(0)))
    }

    pub fn treasures(&self) -> impl Iterator<Item = Key> + use<'_> {
        self.in_play((TREASURE, 0, 0))
    }

    /// The crimes in play that have this name, and perhaps some others.
    pub fn crimes_like(&self, name: &str) -> impl Iterator<Item = Key> + use<'_> {
        self.in_play((CRIME, heading(name), 0))
    }

    pub fn evidence_against(&self, suspect: Key) -> impl Iterator<Item = Key> + use<'_> {
        self.in_play((EVIDENCE, suspect.0, 0))
    }

    pub fn is_accused(&self, suspect: Key) -> bool {
        self.evidence_against(suspect).next().is_some()
    }

    /// The characters in play who know a treasure.
    pub fn knowers(&self, treasure: Key) -> impl Iterator<Item = Key> + use<'_> {
        self.in_play((KNOWER, treasure.0, 0))
    }

    /// Whether any character, in play or not, knows a treasure.
    pub fn ever_known(&self, treasure: Key) -> bool {
        self.keys((KNOWER, treasure.0, 0)).next().is_some()
    }

    /// The pushes on a track, oldest first.
    pub fn shifts(&self, track: usize) -> impl Iterator<Item = i32> + use<'_> {
        self.0.marked((SHIFT, track as u32, 0)).map(|push| push as i32)
    }

    /// The bonuses that a player has gained or spent, oldest first.
    pub fn bonuses(&self, who: Who) -> impl Iterator<Item = i32> + use<'_> {
        self.0.marked((BONUS, who.0.into(), 0)).map(|push| push as i32)
    }
}
