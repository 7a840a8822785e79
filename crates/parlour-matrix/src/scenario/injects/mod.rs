//! What the world does, checked (M23).

mod draft;

pub use draft::*;
use serde::{Deserialize, Serialize};

use super::{
    Condition, Draft, FactionStatus, TURN_LIMIT,
    cards::Cards,
    goals::Goals,
    names::{BRIEF_LIMIT, Names},
};
use crate::v2::{
    board::{Change, Key, Spot},
    wire::{LIMITS, Text},
};

/// What the referee knows from the start and the table does not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Script {
    pub notes: Text,
    pub injects: Vec<Inject>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Inject {
    pub name: Text,
    pub text: Text,
    /// The factions that hear it; none means everyone.
    pub to: Vec<usize>,
    pub turn: Option<u32>,
    /// A condition, and the same in words.
    pub when: Option<(Condition, String)>,
    pub shocks: Vec<Shock>,
}

/// One thing that an inject does. A faction is named by its place in the scenario, since its player is not yet known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shock {
    Change(Change),
    Push { track: usize, by: i32 },
    Control { character: Key, faction: usize },
    Bonus { faction: usize, by: i32 },
    Strength { counter: Key, by: i32 },
}

impl Goals<'_> {
    pub(super) fn script(&mut self, draft: &Draft, factions: &Names) -> Script {
        self.in_script = true;
        let mut injects = Vec::new();
        for (n, it) in draft.injects.iter().enumerate() {
            let (at, mut shocks) = (format!("injects[{n}]"), Vec::new());
            if it.turn.is_some_and(|turn| !(1..=TURN_LIMIT).contains(&turn)) {
                self.faults.add(format!("{at}.turn"), format!("Turns run from 1 to {TURN_LIMIT}."));
            }
            if it.effects.len() > LIMITS.list {
                self.faults.add(format!("{at}.effects"), format!("An inject has at most {} effects.", LIMITS.list));
            }
            for (k, shock) in it.effects.iter().enumerate().take(LIMITS.list) {
                let at = format!("{at}.effects[{k}]");
                if shock.bonus.is_some() && draft.procedure.as_ref().is_none_or(|it| it.bonus.is_none()) {
                    self.faults.add(format!("{at}.bonus"), "There is no bonus to gain. Name one in the procedure.");
                }
                shocks.extend(self.shock(&at, shock, factions).into_iter().flatten());
            }
            injects.push(Inject {
                name: self.faults.name(format!("{at}.name"), &it.name),
                text: self.faults.text(format!("{at}.text"), &it.text, LIMITS.text),
                to: self.faults.find_all(&format!("{at}.to"), factions, &it.to),
                turn: it.turn,
                when: it.when.as_ref().and_then(|when| self.condition(&at, when)),
                shocks,
            });
        }
        Script { notes: self.faults.text("notes", &draft.notes, BRIEF_LIMIT), injects }
    }

    fn shock(&mut self, at: &str, it: &ShockDraft, factions: &Names) -> Option<Vec<Shock>> {
        let cards = self.cards;
        let mut find = |key, list, name: &Option<String>| match name {
            Some(name) => self.faults.find(format!("{at}.{key}"), list, name).map(Some),
            None => Some(None),
        };
        let track = find("track", self.track_names, &it.track)?;
        let counter =
            it.character.as_ref().and_then(|name| cards.counters.position(name)).map(|n| cards.counter_keys[n]);
        let character = match counter {
            None => find("character", &cards.characters, &it.character)?.map(|n| cards.character(n)),
            counter => counter,
        };
        let strength = counter.zip(it.by).filter(|it| it.1 != 0 && track.is_none());
        let treasure = find("treasure", &cards.treasures, &it.treasure)?.map(|n| cards.treasure(n));
        let (faction, place) = (find("faction", factions, &it.faction)?, find("place", &cards.places, &it.place)?);
        let card = character.or(treasure);
        let (of_card, of_faction) =
            (place.is_some() || it.removed, it.name.is_some() || it.status.is_some() || it.bonus.is_some());

        let mut shocks = Vec::new();
        match (track.zip(it.by.filter(|&by| by != 0)), card, faction) {
            _ if (track.is_some() || strength.is_some()) != it.by.is_some() || character.and(treasure).is_some() => {}
            (Some((track, by)), None, None) if !of_card && !of_faction => shocks.push(Shock::Push { track, by }),
            (None, Some(card), _) if !of_faction && treasure.and(faction).is_none() => {
                shocks.extend(place.map(|place| Shock::Change(Change::at(card, Spot::At(Cards::place(place))))));
                shocks.extend(faction.map(|faction| Shock::Control { character: card, faction }));
                shocks.extend(strength.map(|(counter, by)| Shock::Strength { counter, by }));
                shocks.extend(it.removed.then_some(Shock::Change(Change::Removed(card, true))));
            }
            (None, None, Some(faction)) if !of_card && it.status != Some(FactionStatus::Unplayed) => {
                let name = it.name.as_ref().map(|name| self.faults.name(format!("{at}.name"), name));
                shocks.extend(name.map(|name| Shock::Change(Change::Renamed(faction, Some(name)))));
                shocks.extend(it.status.map(|it| Shock::Change(Change::Out(faction, it == FactionStatus::Out))));
                let bonus = self.faults.within(&format!("{at}.bonus"), it.bonus, -99, 99);
                shocks.extend(bonus.map(|by| Shock::Bonus { faction, by }));
            }
            _ => {}
        }
        if shocks.is_empty() {
            let message = "An effect moves a track or a counter's strength by a number; or sends a character or treasure to a place, or removes \
                           it; or gives a faction a character, a name, a bonus, or the status playing or out.";
            self.faults.add(at, message);
        }
        Some(shocks)
    }
}
