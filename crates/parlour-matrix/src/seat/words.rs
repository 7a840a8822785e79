//! Names, effects and changes in words.

use crate::{
    scenario::PublicScenario,
    wire::{Effect, Who},
    world::{Board, Change, Entry, Key, Kind, Mind, Player, Spot},
};

/// A name as it reads inside a sentence: "the Palace".
pub(crate) fn midsentence(name: &str) -> String {
    match name.split_once(' ') {
        Some((article @ ("The" | "A" | "An" | "Secret"), rest))
            if article != "Secret" || rest.parse::<u32>().is_ok() =>
        {
            format!("{} {rest}", article.to_lowercase())
        }
        _ => name.to_owned(),
    }
}

/// A guess from the name's head word: "The Dragoons" and "The plans of the fortress", but not "The Fortress".
pub(crate) fn is_plural(name: &str) -> bool {
    let head = name.strip_prefix("The ").and_then(|rest| rest.split(" of ").next());
    head.is_some_and(|head| head.ends_with('s') && !["ss", "us", "is", "'s"].iter().any(|end| head.ends_with(end)))
}

/// The present tense of one of our own verbs, for this subject.
fn agreeing(verb: &str, subject: &str) -> String {
    match (verb, is_plural(subject)) {
        ("be", true) => "are".into(),
        (_, true) => verb.into(),
        ("be", _) => "is".into(),
        ("have", _) => "has".into(),
        ("copy", _) => "copies".into(),
        ("go" | "pass", _) => format!("{verb}es"),
        _ => format!("{verb}s"),
    }
}

pub(crate) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| first.to_uppercase().chain(letters).collect())
}

/// "Ann, Bo and Cy".
pub(crate) fn joined(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

pub(crate) fn name_on(board: &Board, key: Key) -> &str {
    board.card(key).map_or("something unseen", |card| &card.name)
}

pub(crate) fn role_id(who: Who) -> String {
    if who.is_referee() { "referee".to_owned() } else { format!("player{}", who.0) }
}

impl Player {
    /// The name for people. A seat that nobody named takes its faction's.
    pub(crate) fn title(&self, book: &PublicScenario) -> String {
        match self.faction.and_then(|faction| book.factions.get(faction)) {
            _ if *self.name != role_id(self.who) => self.name.to_string(),
            Some(faction) => faction.name.to_string(),
            None => format!("Player {}", self.who.0),
        }
    }
}

impl Mind<'_> {
    pub fn name(&self, key: Key) -> &str {
        name_on(&self.board, key)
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
        self.common.player(who).map_or_else(|| "the referee".to_owned(), |player| player.title(self.book))
    }

    /// A person at the head of a sentence. Players' names stay as they were typed.
    pub fn subject(&self, who: Who) -> String {
        if who.is_referee() { "The referee".to_owned() } else { self.person(who) }
    }

    pub fn people(&self, people: &[Who]) -> String {
        joined(people.iter().map(|&who| self.person(who)))
    }

    pub fn effect_words(&self, effect: &Effect<Key>) -> String {
        let n = |key: &Key| self.mid(*key);
        let within =
            |place: &Option<Key>, word: &str| place.map_or_else(String::new, |it| format!(" {word} {}", n(&it)));
        match effect {
            Effect::Move { character, to } => format!("Move {} to {}", n(character), n(to)),
            Effect::Recruit { character } => format!("Win control of {}", n(character)),
            Effect::Steal { thief, treasure, copy } => {
                let copied = *copy && self.board.is(*treasure, Kind::Thing);
                format!("Have {} {} {}", n(thief), if copied { "copy" } else { "steal" }, n(treasure))
            }
            Effect::HandOver { treasure, to } if self.board.is(*to, Kind::Place) => {
                format!("Leave {} in {}", n(treasure), n(to))
            }
            Effect::HandOver { treasure, to } => format!("Hand {} to {}", n(treasure), n(to)),
            Effect::GrantAccess { character, treasure } => format!("Give {} access to {}", n(character), n(treasure)),
            Effect::Crime { text } => format!("Establish a crime: {text}"),
            Effect::Evidence { against, text } => format!("Find evidence against {}: {text}", n(against)),
            Effect::Arrest { officer, suspect } => format!("Have {} arrest {}", n(officer), n(suspect)),
            Effect::Release { character } => format!("Free {}", n(character)),
            Effect::Reveal { secret, to } => {
                format!("Reveal secret {secret} to {}", to.as_ref().map_or("everyone".to_owned(), |to| self.people(to)))
            }
            Effect::Admit { character, place } => format!("Admit {} to {} for good", n(character), n(place)),
            Effect::ChangeSide { side, player } => {
                let side = self.find_side("", side).map_or(side.as_str(), |it| &self.book.sides[it].name);
                let whose = player.map_or_else(String::new, |who| format!(" of {}", self.person(who)));
                format!("Change {}side{whose} to {side}", if player.is_some() { "the " } else { "" })
            }
            Effect::Remove { character } => format!("Remove {} from the story", n(character)),
            Effect::AddCharacter { name, place, mine, .. } => {
                format!(
                    "Add a character, {name}{}{}",
                    within(place, "in"),
                    if *mine { ", and take control" } else { "" }
                )
            }
            Effect::AddPlace { name, inside, .. } => format!("Add a place, {name}{}", within(inside, "in")),
            Effect::AddTreasure { name, at, .. } => {
                let carried = at.is_some_and(|at| self.board.is(at, Kind::Character));
                format!("Add a treasure, {name}{}", within(at, if carried { "with" } else { "in" }))
            }
            Effect::Track { track, by } => {
                let track = self.find_track("", track).map_or(track.as_str(), |it| &self.book.tracks[it].name);
                format!("{} {track} by {}", if *by < 0 { "Lower" } else { "Raise" }, by.unsigned_abs())
            }
        }
    }

    /// A state of affairs, as a clause: "Colonel Balbi is in Prussia".
    pub fn told(&self, change: &Change) -> String {
        let n = |key: Key| self.mid(key);
        let is = |key: Key| self.does(key, "be");
        let not = |holds: bool| if holds { "" } else { "not " };
        match *change {
            Change::Card(key, ref card) => match (card.kind, card.of) {
                (Kind::Crime, _) => format!("there has been a crime ({})", midsentence(&card.name)),
                (Kind::Evidence, Some(suspect)) => {
                    format!("there is evidence against {} ({})", n(suspect), midsentence(&card.name))
                }
                _ => format!("{} in play", is(key)),
            },
            Change::Removed(key, true) => format!("{} out of play", is(key)),
            Change::Removed(key, false) => format!("{} in play", is(key)),
            Change::At(key, Spot::Missing, _) => format!("{} nowhere to be found", is(key)),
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
            Change::Shift(_, track, by) => {
                let name = self.book.tracks.get(track).map_or("a track", |track| &track.name);
                format!("{name} went {} by {}", if by < 0 { "down" } else { "up" }, by.unsigned_abs())
            }
        }
    }
}
