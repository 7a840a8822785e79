//! The state of play: the turn, the players and the arguments.

use serde::{Deserialize, Serialize};

use super::Key;
use crate::v2::wire::{ArgumentId, Effect, Fate, Margin, Phase, Point, Roll, Stage, Test, Text, Waiver, Who};
use crate::v2::{
    scenario::{Procedure, PublicScenario},
    trial::Trial,
};

/// Where the game stands. Everyone knows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub turn: u32,
    pub last_turn: Option<u32>,
    pub phase: Phase,
    /// The players in this turn, in their order of arguing.
    pub order: Vec<Who>,
    pub waived: Vec<Waiver>,
}

/// What everyone knows of a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub who: Who,
    /// The seat's name.
    pub name: Text,
    pub faction: Option<usize>,
    pub needs_character: bool,
    pub needs_side: bool,
    pub step: Step,
    pub away: bool,
    /// Whether they argue aloud (M24).
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_room: bool,
    /// How many arguments they have made in this turn, while they have more to make.
    #[serde(default, skip_serializing_if = "is_default")]
    pub made: u8,
}

impl Player {
    pub fn new(book: &PublicScenario, who: Who, name: Text, faction: Option<usize>) -> Self {
        let (needs_character, needs_side) = (faction.is_none(), !book.sides.is_empty());
        Self {
            who,
            name,
            faction,
            needs_character,
            needs_side,
            step: Step::Moving,
            away: false,
            in_room: false,
            made: 0,
        }
    }

    pub fn has_picked(&self) -> bool {
        !self.needs_character && !self.needs_side
    }
}

/// How far a player has got in this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Moving,
    Ready,
    /// An argument or a pass waits, unseen, for its turn.
    Written,
    Done,
}

/// What everyone knows of a numbered argument, secret or not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Docket {
    pub number: u32,
    pub turn: u32,
    pub by: Who,
    pub secret: bool,
    /// Where a secret's card was laid.
    pub under: Option<Key>,
    /// The dice that the table saw thrown for a secret.
    pub faces: Vec<u8>,
    pub live: bool,
}

/// An argument as written, checked against what its author knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plea {
    pub text: Text,
    pub secret: bool,
    pub reasons: Vec<Text>,
    pub cites: Vec<u32>,
    pub effects: Vec<Effect<Key>>,
    pub under: Option<Key>,
    /// Whether it is secret only as every submission is, so that its effects come out with the report (M25).
    #[serde(default, skip_serializing_if = "is_default")]
    pub sealed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Sort {
    Main,
    Counter,
    /// A conflict's free argument, by the party at this rank.
    Free(usize),
}

/// An argument, for those who may read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Argument {
    pub id: ArgumentId,
    pub sort: Sort,
    pub by: Who,
    pub plea: Plea,
    pub amended: bool,
    pub waived: bool,
    /// Whether it came with no effects and the referee read some into it, which its author may decline (M5).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub proposed: bool,
    pub points: Vec<Point>,
    pub stage: Stage,
    /// Who has still to answer or vote.
    pub awaiting: Vec<Who>,
    pub test: Option<Test>,
    pub note: Option<Text>,
    pub rolls: Vec<Roll>,
    pub conflict: Option<Conflict>,
    pub fate: Option<Fate>,
    /// The players whom it was aimed at, going by what the table saw when it was made (M18).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub against: Vec<Who>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub told: Told,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rider: Rider,
}

/// What a scenario's own procedure adds to an argument (M21, M23).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Rider {
    /// The faction that the referee made it for.
    pub faction: Option<usize>,
    /// Whether it is one of the scenario's opening facts.
    pub given: bool,
    pub partners: Vec<Who>,
    pub spent: u8,
    pub project: Option<Project>,
    pub saves: Vec<Who>,
    /// The place of its rating among the scenario's, if that is how the referee gave it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rung: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Project {
    /// The number of the argument that began it.
    pub of: u32,
    /// Which success this is, or would be.
    pub stage: u8,
    pub stages: u8,
}

/// What the referee has said of how an argument turned out (M5).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Told {
    /// The outcome, which is the fact.
    pub text: Option<Text>,
    pub effects: Vec<Effect<Key>>,
    pub narration: Option<Text>,
    pub colour: bool,
    /// Whether it happened with no throw.
    pub allowed: bool,
}

/// Whether a field may be left out of what is stored.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Stage {
    pub(crate) fn may_rate(self) -> bool {
        matches!(self, Self::Rating | Self::Polling)
    }

    /// Whether the referee may still send the argument back or amend it.
    pub(crate) fn may_reconsider(self) -> bool {
        self.may_rate() || self == Self::Throwing
    }
}

impl Argument {
    pub fn is_colour(&self) -> bool {
        self.told.colour && self.plea.effects.is_empty() && self.told.text.is_none()
    }

    pub fn is_fact(&self) -> bool {
        if self.told.text.is_some() {
            self.fate != Some(Fate::Struck)
        } else {
            self.fate == Some(Fate::Succeeded) && !self.is_colour()
        }
    }

    /// What it says as a fact.
    pub fn wording(&self) -> &Text {
        self.told.text.as_ref().unwrap_or(&self.plea.text)
    }

    /// The effects that came about.
    pub fn deeds(&self) -> Vec<Effect<Key>> {
        let own = self.plea.effects.iter().filter(|_| self.fate == Some(Fate::Succeeded) && !self.is_groundwork());
        own.chain(&self.told.effects).cloned().collect()
    }

    /// Whether it is a stage of a project, short of the last.
    pub fn is_groundwork(&self) -> bool {
        self.rider.project.is_some_and(|project| project.stage < project.stages)
    }

    /// What it must throw, once that is set.
    pub fn trial<'a>(&self, procedure: &'a Procedure) -> Option<Trial<'a>> {
        let partners = self.rider.partners.len() as i32 * procedure.joint.unwrap_or(0);
        let bonuses = i32::from(self.rider.spent) * procedure.bonus.as_ref().map_or(0, |bonus| bonus.worth);
        match (self.test?, self.rider.rung) {
            (Test::Rated { .. }, Some(rung)) => procedure.ladder(partners + bonuses).nth(rung.into()),
            (test, _) => Some(procedure.trial(test, partners + bonuses)),
        }
    }

    /// The faces of the throw that settled it.
    pub fn decided_by(&self) -> Option<&[u8]> {
        let roll = self.rolls.last().filter(|_| self.fate.is_some_and(|fate| fate != Fate::Withdrawn))?;
        Some(&roll.faces[..]).filter(|faces| !faces.is_empty())
    }

    pub fn margin(&self, procedure: &Procedure) -> Option<Margin> {
        Some(self.trial(procedure)?.margin(self.decided_by()?))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Conflict {
    /// Strongest first: who argues, and for which character.
    pub parties: Vec<(Who, Option<Key>)>,
    /// The rank of the party whose go it is.
    pub up: usize,
    /// How many parties in a row have passed.
    pub passes: usize,
    /// Whether each party has one saving argument, and if none succeeds the cause does (M21).
    #[serde(default, skip_serializing_if = "is_default")]
    pub saving: bool,
}

/// A request for leave to enter a place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Petition {
    pub by: Who,
    pub character: Key,
    pub place: Key,
    pub text: Option<Text>,
}
