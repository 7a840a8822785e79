//! What an argument's effects need, and what they would change (M4, M6).

mod arrest;
mod theft;
mod words;

use std::borrow::Cow;

pub(crate) use theft::theft_of;

use super::{Checked, illegal, line, malformed, words};
use crate::v2::{
    grammar::midsentence,
    wire::{Effect, LIMITS, Text, Waiver, Who},
    world::{Board, Card, Change, Entry, Key, Kind, Mind, Slot, Spot, name_on},
};

/// Stands in for the next key wherever a plan is only being tried out.
const TRIAL_KEY: u32 = u32::MAX / 2;

/// What some effects would do, if the table is as their author believes.
#[derive(Default)]
pub(crate) struct Plan {
    pub deeds: Vec<Deed>,
    /// The slots whose values it counts on. Where the truth differs, it clashes (M10d); where the table's view
    /// differs, it relies on a secret (M10f).
    pub reads: Vec<Slot>,
    /// The last key used for a new card.
    pub counter: u32,
}

/// A change, or a step whose changes depend on the truth.
pub(crate) enum Deed {
    Change(Change),
    /// The new controller learns the character's true place and possessions.
    Debrief(Key),
    Search {
        officer: Key,
        suspect: Key,
    },
    /// These players, or else everyone, read a secret.
    Read(u32, Option<Vec<Who>>),
    /// Whoever truly controls this character reads a secret.
    Confide(u32, Key),
}

impl Mind<'_> {
    /// Tries effects out. `waived` lifts M7 and M8.
    pub fn plan(&self, effects: &[Effect<Key>], waived: bool) -> Checked<Plan> {
        self.plan_from(effects, waived, TRIAL_KEY)
    }

    /// Plans effects whose new cards take the keys after `counter`.
    pub fn plan_from(&self, effects: &[Effect<Key>], waived: bool, counter: u32) -> Checked<Plan> {
        Planner { waived, ..self.planner(counter) }.run(effects)
    }

    /// Plans effects that the referee applies by hand, with anyone as the actor.
    pub fn decree(&self, effects: &[Effect<Key>], counter: u32) -> Checked<Plan> {
        Planner { waived: true, decreed: true, ..self.planner(counter) }.run(effects)
    }

    fn planner(&self, counter: u32) -> Planner<'_> {
        let (by, plan) = (self.me.unwrap_or(Who::REFEREE), Plan { counter, ..Plan::default() });
        let board = Cow::Borrowed(&*self.board);
        Planner { mind: self, by, waived: false, decreed: false, board, plan, applied: 0, crime: None }
    }
}

struct Planner<'a> {
    mind: &'a Mind<'a>,
    by: Who,
    waived: bool,
    decreed: bool,
    /// The table after the effects so far.
    board: Cow<'a, Board>,
    plan: Plan,
    applied: usize,
    /// The crime that the argument names.
    crime: Option<Key>,
}

impl Planner<'_> {
    fn run(mut self, effects: &[Effect<Key>]) -> Checked<Plan> {
        self.name_crimes(effects)?;
        for effect in effects {
            self.catch_up();
            self.effect(effect)?;
        }
        Ok(self.plan)
    }

    fn catch_up(&mut self) {
        for deed in &self.plan.deeds[self.applied..] {
            if let Deed::Change(change) = deed {
                self.board.to_mut().apply(change.clone());
            }
        }
        self.applied = self.plan.deeds.len();
    }

    fn name(&self, key: Key) -> String {
        midsentence(name_on(&self.board, key))
    }

    fn waives(&self, rule: Waiver) -> bool {
        self.waived || self.mind.waives(rule)
    }

    fn reads(&mut self, slots: impl IntoIterator<Item = Slot>) {
        for slot in slots {
            let own = |deed: &Deed| matches!(deed, Deed::Change(change) if change.slot() == slot);
            if !self.plan.deeds.iter().any(own) && !self.plan.reads.contains(&slot) {
                self.plan.reads.push(slot);
            }
        }
    }

    fn set(&mut self, change: Change) {
        self.plan.deeds.push(Deed::Change(change));
    }

    fn new_key(&mut self) -> Key {
        self.plan.counter += 1;
        Key(self.plan.counter)
    }

    fn new_card(&mut self, kind: Kind, name: Text, description: Text, of: Option<Key>) -> Key {
        let key = self.new_key();
        self.set(Change::Card(key, Card::new(kind, name, description, of)));
        key
    }

    fn invent(&mut self, kind: Kind, name: &Text, description: &Option<Text>, of: Option<Key>) -> Checked<Key> {
        let description = line("description", description, LIMITS.text)?.unwrap_or_default();
        Ok(self.new_card(kind, words("name", name, LIMITS.name)?, description, of))
    }

    fn effect(&mut self, effect: &Effect<Key>) -> Checked<()> {
        for key in effect.cards() {
            if self.board.card(key).is_none() {
                return illegal("M10", "That names a card which the argument's author has not seen.");
            } else if self.board.removed(key) {
                return illegal("M4", format!("The story has left {} behind.", self.name(key)));
            }
            self.reads([Slot::Removed(key)]);
        }
        match *effect {
            Effect::Move { character, to } => {
                self.at_liberty(character, "move")?;
                self.set(Change::at(character, Spot::At(to)));
            }
            Effect::Recruit { character } => {
                self.set(Change::Control(character, Some(self.by).filter(|by| !by.is_referee())));
                self.plan.deeds.push(Deed::Debrief(character));
            }
            Effect::Steal { thief, treasure, copy } => self.steal(thief, treasure, copy)?,
            Effect::HandOver { treasure, to } => self.hand_over(treasure, to)?,
            Effect::GrantAccess { character, treasure } => self.set(Change::Access(character, treasure, true)),
            Effect::Crime { ref text } => self.allege(text)?,
            Effect::Evidence { against, ref text } => self.evidence(against, text)?,
            Effect::Arrest { officer, suspect } => self.arrest(officer, suspect)?,
            Effect::Release { character } => {
                if self.board.captor(character).is_none() {
                    return illegal("M8", format!("Nobody holds {} prisoner.", self.name(character)));
                }
                self.reads([Slot::Captor(character), Slot::At(character)]);
                self.set(Change::Captor(character, None));
            }
            Effect::Reveal { secret, ref to } => self.reveal(secret, to.as_deref())?,
            Effect::Admit { character, place } => self.set(Change::Entry(character, place, Entry::Always)),
            Effect::ChangeSide { ref side, player } => {
                let player = self.mind.find_player("player", player.unwrap_or(self.by))?;
                self.set(Change::Side(player, Some(self.mind.find_side("side", side)?)));
            }
            Effect::Remove { character } => {
                self.reads([Slot::At(character)]);
                self.set(Change::Removed(character, true));
            }
            Effect::AddCharacter { ref name, ref description, place, mine } => {
                let key = self.invent(Kind::Character, name, description, None)?;
                self.set(Change::at(key, place.map_or(Spot::Nowhere, Spot::At)));
                if mine && !self.by.is_referee() {
                    self.set(Change::Control(key, Some(self.by)));
                }
            }
            Effect::AddPlace { ref name, ref description, inside } => {
                self.invent(Kind::Place, name, description, inside)?;
            }
            Effect::AddTreasure { ref name, ref description, nature, at } => {
                let key = self.invent(nature.unwrap_or_default().into(), name, description, None)?;
                at.into_iter().for_each(|at| self.give(key, nature.unwrap_or_default().into(), at));
            }
            Effect::Track { ref track, by } => {
                let track = self.mind.find_track("track", track)?;
                if by == 0 {
                    return malformed("by", "A track moves by a number other than 0.");
                }
                let key = self.new_key();
                self.set(Change::Shift(key, track, by));
            }
            Effect::Counter { counter, by, ref status } => self.alter(counter, by, status)?,
        }
        Ok(())
    }

    fn alter(&mut self, counter: Key, by: i32, status: &Option<Text>) -> Checked<()> {
        if by == 0 && status.is_none() {
            return malformed("by", "Change a counter's strength by a number other than 0, or give it a status.");
        } else if by != 0 {
            if self.board.strength(counter).is_none() {
                return illegal("M30", format!("There is no strength on {} to change.", self.name(counter)));
            }
            let push = self.new_key();
            self.set(Change::Strength(counter, push, by));
        }
        if status.is_some() {
            self.set(Change::Status(counter, line("status", status, LIMITS.name)?.unwrap_or_default()));
        }
        Ok(())
    }

    fn give(&mut self, treasure: Key, kind: Kind, to: Key) {
        let learns = kind != Kind::Thing && self.board.is(to, Kind::Character);
        self.set(if learns { Change::Knows(to, treasure, true) } else { Change::at(treasure, Spot::At(to)) });
    }

    fn at_liberty(&mut self, character: Key, verb: &str) -> Checked<()> {
        if self.board.captor(character).is_some() {
            return illegal("M8", format!("A prisoner cannot {verb}: first free {}.", self.name(character)));
        }
        self.reads([Slot::Captor(character), Slot::At(character)]);
        Ok(())
    }

    fn actor(&mut self, character: Key, rule: &'static str, verb: &str) -> Checked<()> {
        if self.board.speaks_for(character) != self.by && !self.decreed {
            let name = self.name(character);
            return illegal(rule, format!("Only a character of your own can {verb}, and you do not control {name}."));
        }
        self.reads([Slot::Control(character)]);
        self.at_liberty(character, verb)
    }

    fn reveal(&mut self, secret: u32, to: Option<&[Who]>) -> Checked<()> {
        if self.mind.secret_card(secret).is_none() {
            return malformed("secret", format!("There is no secret {secret} on the table."));
        }
        let has_thief = self.board.all(Kind::Character).next().is_some();
        if !self.mind.has_read(secret) && has_thief && !self.waives(Waiver::M7) {
            return illegal("M10", format!("You have not read secret {secret}: steal it first."));
        }
        let to = to.map(|to| self.mind.find_people("to", to)).transpose()?;
        self.plan.deeds.push(Deed::Read(secret, to));
        Ok(())
    }
}
