//! The ways across the floor, worked out once and shared by every position of a game.

use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::{Layout, Square, square::FIRST_ROW};
use crate::Side;

/// A layout, with the moves from each square and the shortest walks between them.
#[derive(Debug)]
pub struct Floor {
    layout: Arc<Layout>,
    /// Cells in a row, with a margin at each end.
    stride: usize,
    open: Box<[bool]>,
    /// Where each cell's run of `ways` starts.
    starts: Box<[u16]>,
    ways: Vec<Square>,
    /// By goal. A game asks for few of them, so each is measured on first use.
    routes: Box<[OnceLock<Box<[Nearness]>>]>,
}

/// How near a square is to a goal: by the shortest walk, and then in a straight line. Less is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nearness(u32);

impl Nearness {
    const UNREACHED: Self = Self(u32::MAX);

    const fn new(steps: u32, straight: u32) -> Self {
        Self(steps << 16 | straight)
    }

    /// The length of the walk.
    pub const fn steps(self) -> u32 {
        self.0 >> 16
    }
}

/// How near every place is to one goal.
#[derive(Clone, Copy, Debug)]
pub struct Route<'a> {
    stride: usize,
    cells: &'a [Nearness],
}

impl Route<'_> {
    /// How near `square` is.
    #[inline]
    pub fn nearness(self, square: Square) -> Nearness {
        self.cells[cell(self.stride, square)]
    }

    /// The length of the walk from `square`.
    #[inline]
    pub fn steps(self, square: Square) -> u32 {
        self.nearness(square).steps()
    }

    /// The nearest of `squares`; ties go to the lowest row, then column.
    #[inline]
    pub fn nearest(self, squares: impl IntoIterator<Item = Square>) -> Option<Square> {
        squares.into_iter().min_by_key(|&square| (self.nearness(square), square))
    }
}

#[inline]
fn cell(stride: usize, square: Square) -> usize {
    usize::from(square.y()) * stride + usize::from(square.x())
}

impl Floor {
    pub(crate) fn new(layout: Layout) -> Self {
        let stride = usize::from(layout.width) + 2;
        let cells = stride * usize::from(layout.height + FIRST_ROW + 1);
        let mut open = vec![false; cells];
        layout.squares().for_each(|square| open[cell(stride, square)] = true);
        for &square in layout.pot.iter().chain(&layout.toy_box).chain(&layout.presents) {
            open[cell(stride, square)] = false;
        }
        let is_open = |square: &Square| open[cell(stride, *square)];

        let mut exits: Vec<Square> = layout.toy_box.iter().flat_map(|side| side.adjacent()).filter(is_open).collect();
        exits.sort_unstable();
        exits.dedup();
        let (mut starts, mut ways) = (Vec::with_capacity(cells + 1), Vec::with_capacity(8 * cells));
        for square in [Square::KITCHEN, Square::BOX].into_iter().chain(layout.squares().filter(is_open)) {
            starts.resize(cell(stride, square) + 1, ways.len() as u16);
            match square {
                Square::KITCHEN => ways.extend(&layout.doors),
                Square::BOX => ways.extend(&exits),
                _ => {
                    ways.extend(layout.doors.contains(&square).then_some(Square::KITCHEN));
                    ways.extend(square.adjacent().into_iter().filter(is_open));
                }
            }
        }
        starts.resize(cells + 1, ways.len() as u16);
        let routes = (0..cells).map(|_| OnceLock::new()).collect();
        Self { layout: Arc::new(layout), stride, open: open.into(), starts: starts.into(), ways, routes }
    }

    /// The scenery.
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// How long a list with an entry for every place must be.
    pub(crate) fn cells(&self) -> usize {
        self.open.len()
    }

    /// The entry in such a list of a place, or of a square in the margin.
    #[inline]
    pub(crate) fn cell(&self, square: Square) -> usize {
        cell(self.stride, square)
    }

    /// Whether `square` is on the board and may be entered.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.layout.holds(square) && self.open[self.cell(square)]
    }

    /// Whether a figure could be at `square`.
    pub(crate) fn is_place(&self, square: Square) -> bool {
        !square.is_on_floor() || self.is_open(square)
    }

    /// Whether `square` is a door square.
    #[inline]
    pub fn is_door(&self, square: Square) -> bool {
        self.ways(square, Side::Mice).first() == Some(&Square::KITCHEN)
    }

    /// The places one step from `from` for a figure of `side`, lowest first (N5, N13).
    #[inline]
    pub fn ways(&self, from: Square, side: Side) -> &[Square] {
        let cell = self.cell(from);
        match &self.ways[self.starts[cell].into()..self.starts[cell + 1].into()] {
            [Square::KITCHEN, others @ ..] if side == Side::Toys => others,
            ways => ways,
        }
    }

    /// The walks to a place. Any square of the pot stands for all of it.
    #[inline]
    pub fn route(&self, goal: Square) -> Route<'_> {
        Route { stride: self.stride, cells: self.routes[self.cell(goal)].get_or_init(|| self.measure(goal)) }
    }

    /// The walks to where `side` retires: the pot, or the Kitchen (N27).
    #[inline]
    pub fn homeward(&self, side: Side) -> Route<'_> {
        self.route(if side == Side::Toys { self.layout.pot[0] } else { Square::KITCHEN })
    }

    #[cold]
    fn measure(&self, goal: Square) -> Box<[Nearness]> {
        let (goals, first): (&[Square], u32) = match goal {
            Square::KITCHEN => (&self.layout.doors, 1),
            Square::BOX => (&self.layout.toy_box, 0),
            _ if self.layout.pot.contains(&goal) => (&self.layout.pot, 0),
            _ => (&[goal], 0),
        };
        let mut cells = vec![Nearness::UNREACHED; self.cells()];
        goals.iter().for_each(|&square| cells[self.cell(square)] = Nearness::new(first, 0));
        let mut queue: SmallVec<[Square; 128]> = goals.into();
        let mut done = 0;
        while let Some(&from) = queue.get(done) {
            done += 1;
            let steps = cells[self.cell(from)].steps() + 1;
            for to in from.adjacent() {
                let cell = self.cell(to);
                if cells[cell] == Nearness::UNREACHED && self.open[cell] {
                    cells[cell] = Nearness::new(steps, goals.iter().map(|goal| goal.straight(to)).min().unwrap_or(0));
                    queue.push(to);
                }
            }
        }
        // Any way out counts as nearer than staying in, so that an army uses them all.
        for place in [Square::KITCHEN, Square::BOX] {
            let exit = self.ways(place, Side::Toys).iter().map(|&exit| cells[self.cell(exit)]).max();
            let walk = exit.map_or(Nearness::UNREACHED, |exit| Nearness(exit.0.saturating_add(1 << 16)));
            cells[self.cell(place)] = if place == goal { Nearness(0) } else { walk };
        }
        cells.into()
    }
}

impl PartialEq for Floor {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout
    }
}

impl Eq for Floor {}
