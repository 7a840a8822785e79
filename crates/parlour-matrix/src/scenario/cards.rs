//! Checks a scenario's places, characters and treasures, and lays them on the opening table.

use super::{
    Draft, Extra, Paper, Subject,
    names::{BRIEF_LIMIT, Faults, Names},
    talents,
};
use crate::v2::{
    board::{Board, Card, Change, Entry, Key, Kind, Spot},
    wire::{Geography, LIMITS, Nature},
};

/// The scenario's cards. Their keys count through the places, then the characters, the treasures and the counters.
pub(super) struct Cards {
    pub places: Names,
    pub characters: Names,
    pub treasures: Names,
    pub counters: Names,
    pub counter_keys: Vec<Key>,
    pub hidden: Vec<Change>,
    pub geography: Option<Geography>,
    pub extras: Vec<Extra>,
    pub board: Board,
    pub papers: Vec<Paper>,
}

impl Cards {
    pub fn read(draft: &Draft, sides: &Names, factions: &Names, faults: &mut Faults) -> Self {
        let taken = &mut Vec::new();
        let mut cards = Self {
            places: faults.list("place", draft.places.iter().map(|it| (&it.name, &it.id)), taken),
            characters: faults.list("character", draft.characters.iter().map(|it| (&it.name, &it.id)), taken),
            treasures: faults.list("treasure", draft.treasures.iter().map(|it| (&it.name, &it.id)), taken),
            extras: taken.drain(..).map(|id| Extra { id, ..Extra::default() }).collect(),
            counters: Names::default(),
            counter_keys: Vec::new(),
            hidden: Vec::new(),
            geography: None,
            board: Board::default(),
            papers: Vec::new(),
        };
        talents::check(&draft.traits, faults);
        cards.read_places(draft, faults);
        cards.read_characters(draft, sides, factions, faults);
        cards.read_treasures(draft, faults);
        cards.geography = cards.read_geography(draft, faults);
        cards.read_counters(draft, factions, faults);
        cards
    }

    pub fn place(n: usize) -> Key {
        Key(n as u32)
    }

    pub fn character(&self, n: usize) -> Key {
        Key((self.places.ids.len() + n) as u32)
    }

    pub fn treasure(&self, n: usize) -> Key {
        self.character(self.characters.ids.len() + n)
    }

    fn read_places(&mut self, draft: &Draft, faults: &mut Faults) {
        let mut parents = Vec::new();
        for (n, place) in draft.places.iter().enumerate() {
            let at = format!("places[{n}].");
            let inside = faults.find_optional(format!("{at}inside"), &self.places, &place.inside);
            parents.push(inside);
            let description = faults.text(format!("{at}description"), &place.description, LIMITS.text);
            let card = Card::new(Kind::Place, self.places.names[n].clone(), description, inside.map(Self::place));
            self.board.apply(Change::Card(Self::place(n), card));
            for (field, written) in [("links", &place.links), ("passage", &place.passage)] {
                for other in faults.find_all(&format!("{at}{field}"), &self.places, written) {
                    if other == n {
                        faults.add(format!("{at}{field}"), format!("{} cannot lead to itself.", place.name));
                    }
                    for (from, to) in [(n, other), (other, n)] {
                        let extra = &mut self.extras[from];
                        let list = if field == "links" { &mut extra.links } else { &mut extra.passage };
                        if !list.contains(&Self::place(to)) {
                            list.push(Self::place(to));
                        }
                    }
                }
            }
            if place.position.is_some_and(|xy| xy.iter().any(|n| !(0.0..=100.0).contains(n))) {
                faults.add(format!("{at}position"), "A position is two numbers from 0 to 100.");
            }
            let extra = &mut self.extras[n];
            (extra.restricted, extra.position) = (place.restricted, place.position);
            extra.spots = faults.words(&format!("{at}spots"), &place.spots);
            extra.look = faults.look(&at, place.art.as_deref(), place.picture.as_deref());
        }
        for (n, name) in self.places.names.iter().enumerate() {
            if std::iter::successors(parents[n], |&outer| parents[outer]).take(parents.len()).any(|outer| outer == n) {
                faults.add(format!("places[{n}].inside"), format!("{name} would lie inside itself."));
            }
        }
    }

    fn read_characters(&mut self, draft: &Draft, sides: &Names, factions: &Names, faults: &mut Faults) {
        for (n, character) in draft.characters.iter().enumerate() {
            let (at, key, name) = (format!("characters[{n}]."), self.character(n), self.characters.names[n].clone());
            let description = faults.text(format!("{at}description"), &character.description, LIMITS.text);
            self.board.apply(Change::Card(key, Card::new(Kind::Character, name.clone(), description, None)));
            self.board.apply(Change::Authority(key, character.authority));
            if let Some(place) = faults.find_optional(format!("{at}place"), &self.places, &character.place) {
                self.board.apply(Change::at(key, Spot::At(Self::place(place))));
            }
            for place in faults.find_all(&format!("{at}admitted"), &self.places, &character.admitted) {
                self.board.apply(Change::Entry(key, Self::place(place), Entry::Always));
            }
            let text = faults.text(format!("{at}private_brief"), &character.private_brief, BRIEF_LIMIT);
            if !text.is_empty() {
                self.papers.push(Paper {
                    of: Subject::Character(key),
                    title: name,
                    text,
                    aims: Vec::new(),
                    track: None,
                });
            }
            let extra = &mut self.extras[key.0 as usize];
            extra.side = faults.find_optional(format!("{at}side"), sides, &character.side);
            extra.faction = faults.find_optional(format!("{at}faction"), factions, &character.faction);
            extra.traits = faults.words(&format!("{at}traits"), &character.traits);
            extra.motives = faults.words(&format!("{at}motives"), &character.motives);
            extra.talents = talents::of(&extra.traits, &draft.traits);
            extra.short = character.short.as_ref().map(|short| faults.name(format!("{at}short"), short));
            extra.sayings = faults.words(&format!("{at}sayings"), &character.sayings);
            extra.look = faults.look(&at, character.art.as_deref(), character.picture.as_deref());
        }
    }

    fn read_treasures(&mut self, draft: &Draft, faults: &mut Faults) {
        for (n, treasure) in draft.treasures.iter().enumerate() {
            let (at, key) = (format!("treasures[{n}]."), self.treasure(n));
            let description = faults.text(format!("{at}description"), &treasure.description, LIMITS.text);
            let card = Card::new(treasure.nature.into(), self.treasures.names[n].clone(), description, None);
            self.board.apply(Change::Card(key, card));
            if let Some(place) = faults.find_optional(format!("{at}place"), &self.places, &treasure.place) {
                self.board.apply(Change::at(key, Spot::At(Self::place(place))));
            }
            if let Some(holder) = faults.find_optional(format!("{at}holder"), &self.characters, &treasure.holder) {
                self.board.apply(match treasure.nature {
                    Nature::Thing => Change::at(key, Spot::At(self.character(holder))),
                    Nature::Knowledge => Change::Knows(self.character(holder), key, true),
                });
            }
            match (&treasure.place, &treasure.holder) {
                (Some(_), Some(_)) => faults.add(format!("{at}holder"), "Give it a place or a holder, not both."),
                (None, None) if !draft.places.is_empty() => {
                    faults.add(format!("treasures[{n}]"), "Say where it starts, with a place or a holder.");
                }
                _ => {}
            }
            self.extras[key.0 as usize].look = faults.look(&at, treasure.art.as_deref(), treasure.picture.as_deref());
        }
    }
}
