//! The battle as everyone can see it. It holds no secret, no history and no words, so a search may clone it freely.

mod crowd;
mod figure_set;
mod plot;
mod stored;
mod turn_state;

use std::{ops::Index, sync::Arc};

pub use crowd::Crowd;
pub use figure_set::FigureSet;
pub(crate) use plot::{Plot, Whereabouts};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
pub use stored::Change;
pub use turn_state::{Cannon, CombatState, Liberty, Stage, Step, TurnState};

use crate::v2::{Condition, Figure, FigureId, Floor, Order, Part, Script, Settings, Side, Square};

/// A list of figures in any order, which needs no allocation for the usual armies.
pub(crate) type Figures = SmallVec<[FigureId; 32]>;

/// Everything on the table. Index it by [`FigureId`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "stored::Stored", try_from = "stored::Stored")]
pub struct Position {
    pub(crate) settings: Settings,
    pub(crate) floor: Arc<Floor>,
    pub(crate) affairs: TurnState,
    pub(crate) script: Arc<Script>,
    pub(crate) plot: Plot,
    plain: bool,
    /// Place, condition and order change only through their setters, which keep the counts below in step.
    pub(crate) figures: Vec<Figure>,
    first_mouse: u16,
    crowds: Vec<Crowd>,
    /// The troops in each condition, so that the rules need not look through an army for the few that are down.
    census: [FigureSet; 7],
    /// How many have a standing order.
    ordered: u16,
}

impl Index<FigureId> for Position {
    type Output = Figure;

    #[inline]
    fn index(&self, id: FigureId) -> &Figure {
        &self.figures[id.index()]
    }
}

impl Position {
    /// `figures` are in the order of their ids.
    pub(crate) fn new(settings: Settings, floor: Arc<Floor>, figures: Vec<Figure>, affairs: TurnState) -> Self {
        let (mut crowds, mut census) = (vec![Crowd::default(); floor.cells()], <[FigureSet; 7]>::default());
        for (figure, id) in figures.iter().zip(0..) {
            census[figure.condition as usize].set(FigureId(id), figure.part.is_troops());
            let crowd = &mut crowds[figure.at.cell()];
            *crowd = *crowd + Crowd::of(figure);
        }
        let first_mouse = figures.iter().take_while(|figure| figure.part != Part::Mice).count() as u16;
        let ordered = figures.iter().filter(|figure| figure.order != Order::Hold).count() as u16;
        let (script, plot) = (Arc::default(), Plot::default());
        Self { settings, floor, affairs, script, plot, plain: true, figures, first_mouse, crowds, census, ordered }
    }

    /// This position at the start of a script, with more cannon than its first.
    pub(crate) fn scripted(self, script: Script, cannon: Vec<Cannon>) -> Self {
        let plain = script.is_plain() && cannon.is_empty();
        Self { plain, plot: Plot::opening(&script, cannon), script: Arc::new(script), ..self }
    }

    /// The house rules.
    #[inline]
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The floor.
    #[inline]
    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    /// All but the figures.
    #[inline]
    pub fn affairs(&self) -> &TurnState {
        &self.affairs
    }

    /// Every figure, in the order of their ids.
    #[inline]
    pub fn figures(&self) -> &[Figure] {
        &self.figures
    }

    #[inline]
    fn span(&self, part: Part) -> std::ops::Range<u16> {
        match part {
            Part::Clara => 0..1,
            Part::Prince => 1..2,
            Part::King => 2..3,
            Part::Soldiers => 3..self.first_mouse,
            Part::Mice => self.first_mouse..self.figures.len() as u16,
        }
    }

    /// The ids of a part's figures, in number order.
    #[inline]
    pub fn ids(&self, part: Part) -> impl DoubleEndedIterator<Item = FigureId> + Clone + use<> {
        self.span(part).map(FigureId)
    }

    /// A part's figures, in number order.
    #[inline]
    pub(crate) fn each(&self, part: Part) -> impl Iterator<Item = (FigureId, &Figure)> + Clone {
        let span = self.span(part);
        span.clone().map(FigureId).zip(&self.figures[span.start.into()..span.end.into()])
    }

    /// Those of a part's figures that pass a test.
    #[inline(always)]
    pub fn those(&self, part: Part, test: impl Fn(&Figure) -> bool) -> FigureSet {
        let span = self.span(part);
        FigureSet::passing(&self.figures[span.start.into()..span.end.into()], span.start.into(), test)
    }

    /// The troops in a condition. Only Soldiers are ever fallen, and only Mice anything else but ready.
    #[inline]
    pub(crate) fn troops_who_are(&self, condition: Condition) -> FigureSet {
        self.census[condition as usize].clone()
    }

    /// Whether any troop has a standing order.
    #[inline]
    pub(crate) fn anyone_has_orders(&self) -> bool {
        self.ordered > 0
    }

    /// The troops in a place.
    #[inline]
    pub fn crowd(&self, square: Square) -> Crowd {
        self.crowds[square.cell()]
    }

    /// The troops in contact with a place: in it, or beside it.
    #[inline(always)]
    pub(crate) fn contacts(&self, square: Square) -> Crowd {
        const ROW: usize = Square::CELLS_IN_A_ROW;
        let near = &self.crowds[square.cell() - ROW..][..=2 * ROW];
        near[0] + near[ROW - 1] + near[ROW] + near[ROW + 1] + near[2 * ROW]
    }

    /// The troops in a square and the eight round it: all who could be in it after one move.
    #[inline(always)]
    pub(crate) fn neighbours(&self, square: Square) -> Crowd {
        const ROW: usize = Square::CELLS_IN_A_ROW;
        let near = &self.crowds[square.cell() - ROW - 1..][..=2 * ROW + 2];
        let three = |from: usize| near[from] + near[from + 1] + near[from + 2];
        three(0) + three(ROW) + three(2 * ROW)
    }

    /// Where a side's leader is, if he is standing.
    #[inline]
    pub(crate) fn leader(&self, side: Side) -> Option<Square> {
        let leader = &self[side.leader_id()];
        (leader.condition == Condition::Ready).then_some(leader.at)
    }

    /// How many fighters of `side` are in a square.
    #[inline]
    pub(crate) fn fighters(&self, side: Side, square: Square) -> u16 {
        self.crowd(square).standing(side) + u16::from(side == Side::Toys && self.leader(side) == Some(square))
    }

    /// Whether a figure is in contact with an enemy fighter. The King engages, and is engaged by, only the Prince.
    #[inline]
    pub(crate) fn is_engaged(&self, id: FigureId) -> bool {
        let Figure { part, at, .. } = self[id];
        let foes = part.side().other();
        let leader = || self.leader(foes).is_some_and(|leader| leader.touches(at));
        let troops = || self.contacts(at).standing(foes) > 0;
        match part {
            Part::King => leader(),
            Part::Clara | Part::Soldiers => troops(),
            Part::Prince | Part::Mice => troops() || leader(),
        }
    }

    /// Sets a figure's place, and gives it as [`Self::mark`] does.
    #[inline]
    pub(crate) fn place(&mut self, id: FigureId, at: Square) -> &mut Figure {
        let (figure, crowds) = (&mut self.figures[id.index()], self.crowds.as_mut_slice());
        let (weight, from) = (Crowd::of(figure), std::mem::replace(&mut figure.at, at));
        crowds[from.cell()] = crowds[from.cell()].less(weight);
        crowds[at.cell()] = crowds[at.cell()] + weight;
        figure
    }

    /// Sets a figure's condition.
    #[inline]
    pub(crate) fn set_condition(&mut self, id: FigureId, condition: Condition) {
        let figure = &mut self.figures[id.index()];
        let others = self.crowds[figure.at.cell()].less(Crowd::of(figure));
        self.census[std::mem::replace(&mut figure.condition, condition) as usize].set(id, false);
        self.census[condition as usize].set(id, figure.part.is_troops());
        self.crowds[figure.at.cell()] = others + Crowd::of(figure);
    }

    /// Sets a figure's standing order.
    #[inline]
    pub(crate) fn set_order(&mut self, id: FigureId, order: Order) {
        if self.anyone_has_orders() || order != Order::Hold {
            let was = std::mem::replace(&mut self.figures[id.index()].order, order);
            self.ordered = self.ordered + u16::from(order != Order::Hold) - u16::from(was != Order::Hold);
        }
    }

    /// A figure, to change anything but its place, condition and order.
    #[inline]
    pub(crate) fn mark(&mut self, id: FigureId) -> &mut Figure {
        &mut self.figures[id.index()]
    }
}
