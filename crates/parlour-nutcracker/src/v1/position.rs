//! Today's position and state, whose ending is read as the first release's.

use std::{ops::Index, sync::OnceLock};

use parlour_core::frozen::Narrow;
use serde::{Deserialize, Serialize};

use super::{Affairs, Crowd, Figure, FigureId, FigureSet, Floor, Part, Settings, Square};
use crate::v2;

/// Everything on the table. Index it by [`FigureId`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Position {
    today: v2::Position,
    #[serde(skip)]
    affairs: Mirror<Affairs>,
}

/// A battle: what everyone sees, and the signs that are still secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct State(pub(super) Mirrored<v2::State>);

/// Today's state or seat, with its position in the released type once that has been asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Mirrored<T> {
    today: T,
    #[serde(skip)]
    position: Mirror<Position>,
}

/// A copy that is made when first needed, and counts for nothing in a comparison.
#[derive(Clone, Debug)]
struct Mirror<T>(OnceLock<T>);

impl<T> Default for Mirror<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> PartialEq for Mirror<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Mirror<T> {}

impl<T> Mirrored<T> {
    pub fn new(today: T) -> Self {
        Self { today, position: Mirror::default() }
    }

    pub fn today(&self) -> &T {
        &self.today
    }

    pub fn change(&mut self) -> &mut T {
        self.position.0.take();
        &mut self.today
    }

    pub fn position(&self, of: fn(&T) -> &v2::Position) -> &Position {
        self.position.0.get_or_init(|| Position { today: of(&self.today).clone(), affairs: Mirror::default() })
    }
}

impl State {
    /// What everyone sees.
    pub fn position(&self) -> &Position {
        self.0.position(v2::State::position)
    }
}

impl Index<FigureId> for Position {
    type Output = Figure;

    fn index(&self, id: FigureId) -> &Figure {
        &self.today[id]
    }
}

impl Position {
    /// The house rules.
    pub fn settings(&self) -> &Settings {
        self.today.settings()
    }

    /// The floor.
    pub fn floor(&self) -> &Floor {
        self.today.floor()
    }

    /// All but the figures.
    pub fn affairs(&self) -> &Affairs {
        self.affairs.0.get_or_init(|| Affairs::narrow(self.today.affairs().clone()).expect("its ending is an option"))
    }

    /// Every figure, in the order of their ids.
    pub fn figures(&self) -> &[Figure] {
        self.today.figures()
    }

    /// The ids of a part's figures, in number order.
    pub fn ids(&self, part: Part) -> impl DoubleEndedIterator<Item = FigureId> + Clone + use<> {
        self.today.ids(part)
    }

    /// Those of a part's figures that pass a test.
    pub fn those(&self, part: Part, test: impl Fn(&Figure) -> bool) -> FigureSet {
        self.today.those(part, test)
    }

    /// The troops in a place.
    pub fn crowd(&self, square: Square) -> Crowd {
        self.today.crowd(square)
    }

    /// Whether a figure is one of Clara's escort.
    pub fn is_escort(&self, id: FigureId) -> bool {
        self.today.is_escort(id)
    }
}
