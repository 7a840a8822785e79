//! How far a scenario's script has got. In the usual battle there is nothing to keep but a count of cheeses.

use serde::{Deserialize, Serialize};

use super::{Cannon, Position};
use crate::v2::{Condition, Deed, FigureId, Kind, Script, Side, Square};

/// All that changes in play and is neither a figure nor in [`super::TurnState`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Plot {
    /// Every cannon but the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cannon: Vec<Cannon>,
    /// The cheeses that have been fired, if they are counted.
    pub fired: u32,
    /// For each thing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub things: Vec<Whereabouts>,
    /// For each arrival, whether it has come.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub arrived: Vec<bool>,
    /// For each goal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<Headway>,
    /// How often the Toys have done each deed, and then the Mice. It is empty if there are no goals.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deeds: Vec<u16>,
    /// Who has been knocked down, put to flight or captured, in number order, if there are goals.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub beaten: Vec<FigureId>,
}

/// Where a thing is (N40).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Whereabouts {
    Lying(Square),
    Borne(FigureId),
}

/// How a goal stands (N42).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Headway {
    pub met: bool,
    /// The turns running at whose end its place was held.
    pub held: u32,
}

impl Plot {
    pub(crate) fn opening(script: &Script, cannon: Vec<Cannon>) -> Self {
        Self {
            cannon,
            things: script.things.iter().map(|thing| Whereabouts::Lying(thing.at)).collect(),
            arrived: vec![false; script.arrivals.len()],
            goals: vec![Headway::default(); script.goals.len()],
            deeds: vec![0; if script.goals.is_empty() { 0 } else { 2 * Deed::COUNT }],
            ..Self::default()
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Whether stored data belongs to a position.
    pub(super) fn fits(&self, position: &Position) -> bool {
        let shape = |plot: &Self| {
            [plot.cannon.len(), plot.things.len(), plot.arrived.len(), plot.goals.len(), plot.deeds.len()]
        };
        let is_somewhere = |thing: &Whereabouts| match *thing {
            Whereabouts::Lying(square) => position.floor.is_place(square),
            Whereabouts::Borne(id) => id.index() < position.figures.len(),
        };
        shape(self) == shape(&position.plot)
            && self.things.iter().all(is_somewhere)
            && self.cannon.iter().all(|cannon| position.floor.is_place(cannon.at))
    }
}

impl Position {
    /// What the scenario adds to the usual battle.
    #[inline]
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// Whether that is nothing but numbers and words, so that the rules from N37 on can be passed over.
    #[inline]
    #[doc(hidden)]
    pub fn is_plain(&self) -> bool {
        self.plain
    }

    /// Whether a figure is in the battle: not left out, yet to arrive, dead or fled for good.
    #[inline]
    pub fn is_here(&self, id: FigureId) -> bool {
        self[id].condition != Condition::Gone
    }

    /// A troop's kind, unless it is a plain Soldier or Mouse (N37).
    #[inline]
    pub fn kind(&self, id: FigureId) -> Option<&Kind> {
        self.script.kinds.get(usize::from((*self.script.kind_of.get(id.index())?)?))
    }

    /// How many squares a figure moves (N13, N37).
    #[inline]
    pub(crate) fn moves(&self, id: FigureId) -> u8 {
        self.kind(id).map_or(if self[id].part.is_troops() { 1 } else { 2 }, |kind| kind.moves)
    }

    /// How many squares a figure shoots; 0 if it does not (N39).
    #[inline]
    pub(crate) fn range(&self, id: FigureId) -> u8 {
        self.kind(id).map_or(0, |kind| kind.range)
    }

    /// What a figure in a square adds to its dice (N38).
    #[inline]
    pub(crate) fn cover(&self, square: Square) -> i8 {
        self.floor.terrain(square).map_or(0, |terrain| terrain.cover)
    }

    /// Every cannon, in number order.
    #[inline]
    pub fn cannons(&self) -> impl Iterator<Item = Cannon> + Clone {
        self.affairs.cannon.iter().chain(&self.plot.cannon).copied()
    }

    #[inline]
    pub(crate) fn cannons_mut(&mut self) -> impl Iterator<Item = &mut Cannon> {
        self.affairs.cannon.iter_mut().chain(&mut self.plot.cannon)
    }

    /// Whether a cannon is in a place.
    #[inline]
    pub(crate) fn has_cannon(&self, square: Square) -> bool {
        self.affairs.cannon.is_some_and(|cannon| cannon.at == square)
            | (!self.plain && self.plot.cannon.iter().any(|cannon| cannon.at == square))
    }

    /// How many more shots the Toys have, unless there is no end to them (N15).
    #[inline]
    pub fn cheeses_left(&self) -> Option<u32> {
        self.script.cheeses.map(|cheeses| cheeses.saturating_sub(self.plot.fired))
    }

    /// Where one of the script's things is, and who has it (N40).
    pub fn whereabouts(&self, thing: usize) -> Option<(Square, Option<FigureId>)> {
        Some(match *self.plot.things.get(thing)? {
            Whereabouts::Lying(square) => (square, None),
            Whereabouts::Borne(id) => (self[id].at, Some(id)),
        })
    }

    /// How often a side has done a deed, if the scenario has goals.
    pub(crate) fn times(&self, side: Side, deed: Deed) -> u16 {
        self.plot.deeds.get(side as usize * Deed::COUNT + deed as usize).copied().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn credit(&mut self, side: Side, deed: Deed) {
        if let Some(times) = self.plot.deeds.get_mut(side as usize * Deed::COUNT + deed as usize) {
            *times = times.saturating_add(1);
        }
    }

    /// Remembers that a figure has been knocked down, put to flight or captured.
    #[inline]
    pub(crate) fn note_beaten(&mut self, id: FigureId) {
        if !self.plot.goals.is_empty()
            && let Err(place) = self.plot.beaten.binary_search(&id)
        {
            self.plot.beaten.insert(place, id);
        }
    }
}
