//! A position as it is stored, whole or as the difference from the one before.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::{Plot, Position, TurnState};
use crate::v2::{
    Condition, FIGURE_LIMIT, Figure, FigureId, Floor, Layout, Order, Pace, Part, Script, Settings, Square,
};

/// A figure as `[id, at, condition, pace, order, feast, just_down, entered]`. It is an array because a turn changes
/// most figures twice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Entry(FigureId, Square, Condition, Pace, Order, u8, bool, bool);

impl Entry {
    fn of(index: usize, figure: &Figure) -> Self {
        let Figure { part: _, at, condition, pace, order, feast, just_down, entered } = *figure;
        Self(FigureId(index as u16), at, condition, pace, order, feast, just_down, entered)
    }

    fn figure(self, part: Part) -> Figure {
        let Self(_, at, condition, pace, order, feast, just_down, entered) = self;
        Figure { part, at, condition, pace, order, feast, just_down, entered }
    }

    fn fits(self, floor: &Floor) -> bool {
        floor.is_place(self.1) && !matches!(self.4, Order::To(goal) if !floor.is_place(goal))
    }
}

impl TurnState {
    fn fit(&self, floor: &Floor, figures: usize) -> bool {
        self.cannon.is_none_or(|cannon| floor.is_place(cannon.at))
            && self.fray.rescuers.iter().all(|id| id.index() < figures)
    }
}

/// The resulting values of everything that an action changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    presents: Option<Scattered>,
    figures: Vec<Entry>,
    affairs: TurnState,
    /// Left out if it has not changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    plot: Option<Box<Plot>>,
}

/// Where the presents lie. The truth and every seat apply the same change, and share the floor that is made from it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
struct Scattered {
    squares: Vec<Square>,
    #[serde(skip)]
    floor: OnceLock<Arc<Floor>>,
}

impl PartialEq for Scattered {
    fn eq(&self, other: &Self) -> bool {
        self.squares == other.squares
    }
}

impl Position {
    /// What turns any later position on the same floor back into this one.
    pub(crate) fn way_back(&self) -> Change {
        // A blank plot changes only by a shot, and there is no way back from that.
        let plot = (!self.plot.is_blank()).then(|| Box::new(self.plot.clone()));
        Change { presents: None, figures: self.entries(), affairs: self.affairs.clone(), plot }
    }

    fn entries(&self) -> Vec<Entry> {
        self.figures.iter().enumerate().map(|(index, figure)| Entry::of(index, figure)).collect()
    }

    /// What turns `self` into `after`.
    pub(crate) fn change_to(&self, after: &Self) -> Change {
        let pairs = self.figures.iter().zip(&after.figures).enumerate();
        Change {
            presents: (self.floor != after.floor)
                .then(|| Scattered { squares: after.floor.layout().presents.clone(), floor: OnceLock::new() }),
            figures: pairs.filter(|(_, (was, is))| was != is).map(|(index, (_, is))| Entry::of(index, is)).collect(),
            affairs: after.affairs.clone(),
            plot: (self.plot != after.plot).then(|| Box::new(after.plot.clone())),
        }
    }

    /// Applies a change. A record may come from anywhere, so what does not fit this board is left out.
    pub(crate) fn apply(&mut self, change: &Change) {
        if let Some(presents) = &change.presents {
            let layout = Layout { presents: presents.squares.clone(), ..Layout::clone(self.floor.layout()) };
            if layout.is_sound() {
                self.floor = Arc::clone(presents.floor.get_or_init(|| Arc::new(self.floor.relaid(layout))));
            }
        }
        for &entry in &change.figures {
            if let Some(figure) = self.figures.get(entry.0.index()).filter(|_| entry.fits(&self.floor)) {
                let figure = entry.figure(figure.part);
                self.place(entry.0, figure.at);
                self.set_condition(entry.0, figure.condition);
                self.set_order(entry.0, figure.order);
                *self.mark(entry.0) = figure;
            }
        }
        if change.affairs.fit(&self.floor, self.figures.len()) {
            self.affairs.clone_from(&change.affairs);
        }
        if let Some(plot) = change.plot.as_deref().filter(|plot| plot.fits(self)) {
            self.plot.clone_from(plot);
        }
    }
}

/// A position less what can be worked out again.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    settings: Settings,
    layout: Layout,
    soldiers: usize,
    figures: Vec<Entry>,
    affairs: TurnState,
    #[serde(default, skip_serializing_if = "is_usual")]
    script: Script,
    #[serde(default, skip_serializing_if = "Plot::is_blank")]
    plot: Plot,
}

fn is_usual(script: &Script) -> bool {
    *script == Script::default()
}

impl From<Position> for Stored {
    fn from(position: Position) -> Self {
        Self {
            settings: position.settings,
            layout: Layout::clone(position.floor.layout()),
            soldiers: position.ids(Part::Soldiers).count(),
            figures: position.entries(),
            affairs: position.affairs,
            script: Arc::unwrap_or_clone(position.script),
            plot: position.plot,
        }
    }
}

impl TryFrom<Stored> for Position {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Stored { settings, layout, soldiers, figures, affairs, script, plot } = stored;
        if !layout.is_sound() || !script.ground.fits(&layout) {
            return Err("the board is impossible");
        }
        let floor = Floor::with_ground(layout, Arc::clone(&script.ground));
        if !(3..=FIGURE_LIMIT).contains(&figures.len())
            || !figures.iter().all(|entry| entry.fits(&floor))
            || !affairs.fit(&floor, figures.len())
            || !script.fits(&floor, figures.len())
        {
            return Err("the figures do not fit the board");
        }
        let troops = std::iter::repeat_n(Part::Soldiers, soldiers).chain(std::iter::repeat(Part::Mice));
        let parts = [Part::Clara, Part::Prince, Part::King].into_iter().chain(troops);
        let figures = figures.into_iter().zip(parts).map(|(entry, part)| entry.figure(part)).collect();
        let position = Self::new(settings, Arc::new(floor), figures, affairs).scripted(script, plot.cannon.clone());
        if plot.fits(&position) { Ok(Self { plot, ..position }) } else { Err("the plot does not fit the script") }
    }
}
