//! Names and changes in words.

use super::{Board, Change, Entry, Key, Kind, Mind, Player, Spot};
use crate::v2::{
    grammar::{agreeing, joined, midsentence},
    scenario::PublicScenario,
    wire::{Text, Who},
};

pub(crate) fn name_on(board: &Board, key: Key) -> &str {
    board.card(key).map_or("something unseen", |card| &card.name)
}

pub(crate) fn role_id(who: Who) -> String {
    if who.is_referee() { "referee".to_owned() } else { format!("player{}", who.0) }
}

impl Player {
    /// The name for people. A seat that nobody named takes its faction's.
    pub(crate) fn title(&self, book: &PublicScenario, board: &Board) -> String {
        match self.faction {
            _ if *self.name != role_id(self.who) => self.name.to_string(),
            Some(faction) => book.faction_name(board, faction).to_string(),
            None => format!("Player {}", self.who.0),
        }
    }
}

impl PublicScenario {
    pub(crate) fn faction_name(&self, board: &Board, faction: usize) -> Text {
        board.renamed(faction).or(self.factions.get(faction).map(|it| &it.name)).cloned().unwrap_or_default()
    }
}

impl Mind<'_> {
    pub fn name(&self, key: Key) -> &str {
        name_on(&self.board, key)
    }

    pub fn faction_name(&self, faction: usize) -> Text {
        self.book.faction_name(self.seen(), faction)
    }

    pub fn mid(&self, key: Key) -> String {
        midsentence(self.name(key))
    }

    /// A card as the subject of a verb, inside a sentence: "the Dragoons go".
    pub fn does(&self, key: Key, verb: &str) -> String {
        format!("{} {}", self.mid(key), agreeing(verb, self.name(key)))
    }

    /// A person as the subject of a verb, at the head of a sentence: "Ann goes".
    pub fn acts(&self, who: Who, verb: &str) -> String {
        let subject = self.subject(who);
        format!("{subject} {}", agreeing(verb, &subject))
    }

    pub fn person(&self, who: Who) -> String {
        self.common.player(who).map_or_else(|| "the referee".to_owned(), |player| player.title(self.book, self.seen()))
    }

    /// A person inside a sentence: "the Farmers".
    pub fn person_mid(&self, who: Who) -> String {
        let unnamed = self.common.player(who).is_some_and(|it| *it.name == role_id(who));
        if unnamed { midsentence(&self.person(who)) } else { self.person(who) }
    }

    /// A person at the head of a sentence. Players' names stay as they were typed.
    pub fn subject(&self, who: Who) -> String {
        if who.is_referee() { "The referee".to_owned() } else { self.person(who) }
    }

    pub fn people(&self, people: &[Who]) -> String {
        joined(people.iter().map(|&who| self.person(who)))
    }

    /// A state of affairs, as a clause: "Colonel Balbi is in Prussia".
    pub fn told(&self, change: &Change) -> String {
        let n = |key: Key| self.mid(key);
        let is = |key: Key| self.does(key, "be");
        let not = |holds: bool| if holds { "" } else { "not " };
        let moved = |by: i32| format!("{} by {}", if by < 0 { "down" } else { "up" }, by.unsigned_abs());
        match *change {
            Change::Card(key, ref card) => match (card.kind, card.of) {
                (Kind::Crime, _) => {
                    format!("a crime is on the books: {}", midsentence(card.name.trim_end_matches('.')))
                }
                (Kind::Evidence, Some(suspect)) => {
                    format!("there is evidence against {} ({})", n(suspect), midsentence(&card.name))
                }
                _ => format!("{} in play", is(key)),
            },
            Change::Removed(key, true) => format!("{} out of play", is(key)),
            Change::Removed(key, false) => format!("{} in play", is(key)),
            Change::At(key, Spot::Missing, _) => format!("{} nowhere to be found", is(key)),
            Change::At(key, Spot::Nowhere, ref pose) if pose.position.is_some() => format!("{} on the map", is(key)),
            Change::At(key, Spot::Nowhere, _) => format!("{} off the map", is(key)),
            Change::At(key, Spot::At(at), _) if self.board.is(at, Kind::Character) => {
                format!("{} carried by {}", is(key), n(at))
            }
            Change::At(key, Spot::At(at), _) => format!("{} in {}", is(key), n(at)),
            Change::Control(key, Some(who)) => format!("{} controlled by {}", is(key), self.person(who)),
            Change::Control(key, None) => format!("{} controlled by nobody", is(key)),
            Change::Captor(key, Some(captor)) => format!("{} held prisoner by {}", is(key), n(captor)),
            Change::Captor(key, None) => format!("{} at liberty", is(key)),
            Change::Authority(key, may) => format!("{} {}among the authorities", is(key), not(may)),
            Change::Knows(key, what, knows) => format!("{} {}known to {}", is(what), not(knows), n(key)),
            Change::Access(key, what, has) => format!("{} {}granted access to {}", is(key), not(has), n(what)),
            Change::Entry(key, place, Entry::Once) => format!("{} allowed one visit to {}", is(key), n(place)),
            Change::Entry(key, place, entry) => {
                format!("{} {}admitted to {}", is(key), not(entry == Entry::Always), n(place))
            }
            Change::Side(who, side) => {
                let side = side.and_then(|side| self.book.sides.get(side));
                format!("{} on the side of {}", self.acts(who, "be"), side.map_or("nobody", |side| &side.name))
            }
            Change::Bonus(_, who, by) => {
                let name = self.book.procedure.bonus.as_ref().map_or("bonus", |bonus| &bonus.name);
                format!("{} {} {name}", self.acts(who, if by < 0 { "lose" } else { "gain" }), by.unsigned_abs())
            }
            Change::Renamed(faction, ref name) => {
                let first = self.book.faction_name(&self.book.opening, faction);
                format!(
                    "{} {} now called {}",
                    midsentence(&first),
                    agreeing("be", &first),
                    name.as_ref().unwrap_or(&first)
                )
            }
            Change::Out(faction, out) => {
                let name = self.faction_name(faction);
                format!("{} {} the game", midsentence(&name), agreeing(if out { "leave" } else { "join" }, &name))
            }
            Change::Shift(_, track, by) => {
                let name = self.tracks().find(|it| it.0 == track).map_or("a track", |it| &it.1.name);
                format!("{name} went {}", moved(by))
            }
            Change::Strength(counter, _, by) => format!("the strength of {} went {}", n(counter), moved(by)),
            Change::Status(counter, ref status) if status.is_empty() => format!("{} back to normal", is(counter)),
            Change::Status(counter, ref status) => format!("{} marked “{status}”", is(counter)),
        }
    }
}
