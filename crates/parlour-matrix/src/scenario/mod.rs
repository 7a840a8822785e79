//! Scenarios: the file as written, and the checked form that the rules read.

mod cards;
mod check;
mod draft;
mod goals;
mod injects;
mod map;
mod names;
mod picture;
mod procedure;
mod regions;
mod talents;

use std::sync::Arc;

pub use draft::*;
pub use injects::*;
pub(crate) use map::check_symbol;
pub use map::{CounterDraft, LinkDraft};
pub(crate) use names::{numbered_id, slug, unused_id};
use parlour_core::{Audience, Role, Roles};
use picture::Picture;
pub use procedure::*;
pub(crate) use regions::place_at;
use serde::{Deserialize, Serialize};
pub(crate) use talents::{Talent, common_meanings};

pub use crate::v2::settings::*;
use crate::v2::{
    board::{Board, Change, Key},
    wire::{Geography, Position, Text, Who},
};

/// The most players at a table (M1).
pub(crate) const PLAYER_LIMIT: usize = 24;

/// A Matrix Game: a checked scenario, with its settings and players.
#[derive(Debug)]
pub struct Matrix {
    pub(crate) book: Arc<PublicScenario>,
    /// The private papers, which reach a seat only as events.
    pub(crate) papers: Vec<Paper>,
    /// Each opening player's seat name, and faction.
    pub(crate) seats: Vec<(Text, Option<usize>)>,
    pub(crate) usual_players: usize,
    /// The counters that start hidden, which also reach a seat only as events.
    pub(crate) hidden: Vec<Change>,
    /// How many cards there are, those included.
    pub(crate) cards: u32,
    /// The facts that stand from the start.
    pub(crate) facts: Vec<Text>,
    /// It reaches the referee as an event.
    pub(crate) script: Script,
}

/// The part of a scenario that everyone may read.
#[derive(Debug, PartialEq)]
pub(crate) struct PublicScenario {
    pub title: Text,
    pub blurb: Text,
    pub brief: Text,
    pub look: Look,
    pub geography: Option<Geography>,
    pub questions: Vec<Text>,
    pub settings: Settings,
    pub procedure: Procedure,
    /// Each inject's look, which is shown only to those who have heard it.
    pub inject_looks: Vec<Look>,
    /// The factions that get a seat only when asked for by name, or when no other is left.
    pub unplayed: Vec<usize>,
    pub sides: Vec<Camp>,
    pub factions: Vec<Camp>,
    /// A secret track is left blank here, and comes in a [`Paper`]: read them through `Mind::track`.
    pub tracks: Vec<Track>,
    pub crimes: Vec<Text>,
    pub clues: Vec<Text>,
    /// Other names for a card, side, faction or track, under its own.
    pub aliases: Vec<(Text, Vec<Text>)>,
    /// The sides' scoring, and the factions' public objectives.
    pub aims: Vec<Aim>,
    /// What never changes about each of the scenario's own cards, indexed by [`Key`].
    pub extras: Vec<Extra>,
    /// The table before play.
    pub opening: Board,
}

/// A side or a faction.
#[derive(Debug, PartialEq)]
pub(crate) struct Camp {
    pub id: String,
    pub name: Text,
    pub brief: Text,
    pub colour: Option<Text>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Track {
    pub id: String,
    pub name: Text,
    pub description: Text,
    pub min: i32,
    pub max: i32,
    pub start: i32,
    pub raised_by: Vec<Text>,
    pub lowered_by: Vec<Text>,
    pub traits: Vec<Text>,
    pub steps: Vec<Text>,
    pub faction: Option<usize>,
    pub secret: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Look {
    pub art: Option<Text>,
    pub picture: Option<Arc<Picture>>,
}

/// The longest card picture, in bytes of its URL. A map may be longer, and then never travels in a page.
const PICTURE_LIMIT: usize = 300_000;

impl Look {
    /// The picture as a view gives it.
    pub fn shown(&self, linked: bool) -> Option<Text> {
        let Picture { name, url } = self.picture.as_deref()?;
        Some(if linked || url.len() > PICTURE_LIMIT { format!("pictures/{name}").into() } else { url.clone() })
    }
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Extra {
    pub id: String,
    pub look: Look,
    pub links: Vec<Key>,
    pub passage: Vec<Key>,
    pub restricted: bool,
    pub position: Option<[f32; 2]>,
    pub outline: Vec<Position>,
    pub traits: Vec<Text>,
    pub motives: Vec<Text>,
    pub talents: Vec<Talent>,
    pub short: Option<Text>,
    pub sayings: Vec<Text>,
    pub spots: Vec<Text>,
    /// The side that a character leans to.
    pub side: Option<usize>,
    pub faction: Option<usize>,
}

/// A way to score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Aim {
    pub id: String,
    /// A side's or a faction's id.
    pub owner: String,
    pub otherwise: Option<String>,
    pub text: Text,
    pub points: u32,
    pub when: Option<Condition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Condition {
    Reaches { card: Key, place: Key },
    Track { track: usize, at_least: i32, at_most: i32 },
}

/// A private brief, with any private objectives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Paper {
    pub of: Subject,
    pub title: Text,
    pub text: Text,
    pub aims: Vec<Aim>,
    /// A secret track, with its place among the tracks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub track: Option<(usize, Track)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Subject {
    Faction(usize),
    Character(Key),
    Track(usize),
}

impl PublicScenario {
    /// Cards that arguments add have no extras.
    pub fn extra(&self, key: Key) -> Option<&Extra> {
        self.extras.get(key.0 as usize)
    }

    /// Whether a place lets in only those who are admitted.
    pub fn is_restricted(&self, place: Key) -> bool {
        self.extra(place).is_some_and(|extra| extra.restricted)
    }

    pub fn looks(&self) -> impl Iterator<Item = &Look> {
        self.extras.iter().map(|extra| &extra.look).chain([&self.look]).chain(&self.inject_looks)
    }

    pub fn seat_limit(&self) -> usize {
        if self.factions.is_empty() { PLAYER_LIMIT } else { self.factions.len() }
    }

    /// At a table with no referee, the truth is told to a role that no seat holds.
    pub fn role(&self, who: Who) -> Role {
        match (self.settings.refereed(), who.0) {
            (true, n) => Role(n),
            (false, 0) => Role(Role::LIMIT as u8 - 1),
            (false, n) => Role(n - 1),
        }
    }

    /// Who sits in a seat. No two roles share one.
    pub fn who(&self, roles: Roles) -> Option<Who> {
        roles.iter().next().map(|role| Who(role.0 + u8::from(!self.settings.refereed())))
    }

    pub fn only(&self, hearers: impl IntoIterator<Item = Who>) -> Audience {
        Audience::Only(hearers.into_iter().map(|who| self.role(who)).collect())
    }
}
