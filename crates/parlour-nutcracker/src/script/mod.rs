//! N37 to N42: all that a scenario adds to the usual battle. It is checked once, and never changes in play.

mod goal;
mod kind;
mod picture;

use std::sync::Arc;

pub use goal::{Deed, Goal, Prize, Task};
pub use kind::Kind;
pub use picture::{Backdrop, ThingPicture, TroopPicture};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::v2::{Dawn, FigureId, Finale, Floor, Ground, Part, Settings, Side, Square, UnsavedPrince};

/// What a scenario adds to the usual battle, whose own script is the default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Script {
    /// Where it is fought.
    pub backdrop: Backdrop,
    /// What is told before and after.
    pub story: Story,
    /// The kinds of troop besides plain Soldiers and Mice (N37).
    pub kinds: Vec<Kind>,
    /// Each figure's place in `kinds`, by id. It is empty if there are none.
    pub kind_of: Vec<Option<u8>>,
    pub(crate) ground: Arc<Ground>,
    /// What can be picked up (N40).
    pub things: Vec<Thing>,
    /// Who comes late (N41).
    pub arrivals: Vec<Arrival>,
    /// The ways to win, the stars, and the steps toward them (N42).
    pub goals: Vec<Goal>,
    /// The principals who take no part (N41).
    pub absent: Vec<Part>,
    /// The usual ways to win that hold (N42).
    pub endings: Vec<Finale>,
    /// How many of the enemy must have come in before the box opens, or they can be driven off (N6, N35).
    pub alarm: u16,
    /// How many shots the Toys have, unless there is no end to them (N15).
    pub cheeses: Option<u32>,
    /// What becomes of a Prince whom nobody saves from the King (N30).
    pub unsaved_prince: UnsavedPrince,
}

impl Default for Script {
    fn default() -> Self {
        Self {
            backdrop: Backdrop::default(),
            story: Story::default(),
            kinds: Vec::new(),
            kind_of: Vec::new(),
            ground: Arc::default(),
            things: Vec::new(),
            arrivals: Vec::new(),
            goals: Vec::new(),
            absent: Vec::new(),
            endings: vec![Finale::CarriedOff, Finale::KingBeaten, Finale::DrivenOff],
            alarm: 3,
            cheeses: None,
            unsaved_prince: UnsavedPrince::default(),
        }
    }
}

impl Script {
    /// Whether the cast has a part.
    pub(crate) fn has(&self, part: Part) -> bool {
        !self.absent.contains(&part)
    }

    /// Whether one of the usual ways to win holds in this battle.
    pub(crate) fn ends_by(&self, finale: Finale) -> bool {
        self.endings.contains(&finale)
    }

    /// The side that time is on: the one that has only to last until dawn.
    pub(crate) fn wins_at_dawn(&self, settings: &Settings) -> Option<Side> {
        let waits = |goal: &&Goal| (goal.task, goal.prize) == (Task::Survive, Prize::Win);
        let usual = settings.turn_limit.turns().is_some() && settings.dawn == Dawn::ToysWin;
        self.goals.iter().find(waits).map(|goal| goal.side).or(usual.then_some(Side::Toys))
    }

    /// Whether it leaves the usual rules as they are, but for their numbers.
    pub(crate) fn is_plain(&self) -> bool {
        let lists = [self.kinds.len(), self.things.len(), self.arrivals.len(), self.goals.len(), self.absent.len()];
        lists == [0; 5] && *self.ground == Ground::default() && self.endings.len() == 3
    }

    /// Whether stored data refers only to what there is.
    pub(crate) fn fits(&self, floor: &Floor, figures: usize) -> bool {
        let is_figure = |id: &FigureId| id.index() < figures;
        let is_goal = |number: Option<usize>| number.is_none_or(|number| number < self.goals.len());
        let goal_fits = |(number, goal): (usize, &Goal)| {
            goal.who.iter().all(is_figure)
                && goal.at.iter().all(|&square| floor.is_place(square))
                && goal.thing.is_none_or(|thing| thing < self.things.len())
                && goal.after.is_none_or(|after| after < number)
        };
        let arrival_fits = |arrival: &Arrival| {
            is_goal(arrival.after) && arrival.figures.iter().all(|(id, at)| is_figure(id) && floor.is_place(*at))
        };
        self.kind_of.iter().flatten().all(|&kind| usize::from(kind) < self.kinds.len())
            && self.goals.iter().enumerate().all(goal_fits)
            && self.arrivals.iter().all(arrival_fits)
    }
}

/// A few lines to read aloud.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Story {
    /// As the curtain rises.
    pub opening: String,
    /// If the Toys win.
    pub toys_win: String,
    /// If the Mice win.
    pub mice_win: String,
    /// Which chapter of story mode it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    #[schemars(range(min = 1, max = 10))]
    pub chapter: Option<u8>,
}

/// A thing to pick up (N40). In a file its square is text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Thing<At = Square> {
    /// As it would stand in the middle of a sentence: "the key".
    pub name: String,
    /// How it is drawn.
    #[serde(default)]
    pub picture: ThingPicture,
    /// The square where it lies.
    pub at: At,
    /// The one side that may pick it up; left out, either may.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub only: Option<Side>,
    /// What its bearer takes off an enemy's die.
    #[serde(default)]
    #[schemars(range(max = 2))]
    pub strike: u8,
}

/// Figures that come on at the start of a turn (N41).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Arrival {
    /// Who, and where.
    pub figures: Vec<(FigureId, Square)>,
    /// The earliest turn.
    pub turn: u32,
    /// The goal that must have been met.
    pub after: Option<usize>,
    /// The scenario's own words for it, if it has any.
    pub text: String,
}
