//! The ways across the floor, worked out once and shared by every position of a game.

use std::sync::OnceLock;

use parlour_core::Sorting;

use super::{Layout, Region, Square, square::FIRST_ROW};
use crate::v2::Side;

/// A layout, with the moves from each square and the shortest walks between them.
#[derive(Debug)]
pub(super) struct Paths {
    layout: Layout,
    pub open: Region,
    cells: Box<[Cell]>,
    ways: Vec<Square>,
    /// By goal. A game asks for few of them, so each is measured on first use.
    routes: Box<[OnceLock<Box<[Nearness]>>]>,
}

/// The steps into and out of one place.
#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    /// The kinds of step that may end in it.
    entries: u8,
    /// The kinds that may start from it.
    exits: u8,
    /// Its run of `ways`. That of a door square starts with the Kitchen.
    start: u16,
    count: u16,
}

/// The kinds of step, as bits.
const ACROSS_FLOOR: u8 = 1;
const OUT_OF_KITCHEN: u8 = 2;
const OUT_OF_BOX: u8 = 4;
const INTO_KITCHEN: u8 = 8;

/// How near a square is to a goal: by the shortest walk, and then in a straight line. Less is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Nearness(u32);

impl Nearness {
    const UNREACHED: Self = Self(u32::MAX);

    const fn new(steps: u32, straight: u32) -> Self {
        Self(steps << 16 | straight)
    }

    /// The length of the walk.
    pub(crate) const fn steps(self) -> u32 {
        self.0 >> 16
    }
}

/// How near every place is to one goal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route<'a>(&'a [Nearness]);

impl Route<'_> {
    /// How near `square` is.
    #[inline]
    pub(crate) fn nearness(self, square: Square) -> Nearness {
        self.0[square.cell()]
    }

    /// The length of the walk from `square`.
    #[inline]
    pub(crate) fn steps(self, square: Square) -> u32 {
        self.nearness(square).steps()
    }

    /// The nearest of `squares`; ties go to the lowest row, then column.
    #[inline]
    pub(crate) fn nearest(self, squares: impl IntoIterator<Item = Square>) -> Option<Square> {
        squares.into_iter().min_by_key(|&square| u64::from(self.nearness(square).0) << 16 | square.cell() as u64)
    }
}

impl Paths {
    pub(super) fn new(layout: Layout) -> Self {
        let (open, cells) = (layout.free(), Square::from_bits(0, FIRST_ROW + layout.height + 1).cell());
        let is_open = |square: &Square| open.contains(*square);
        let mut exits: Vec<Square> = layout.toy_box.iter().flat_map(|side| side.adjacent()).filter(is_open).collect();
        exits.order();
        exits.dedup();

        let squares = usize::from(layout.width) * usize::from(layout.height);
        let (mut cells, mut ways) = (vec![Cell::default(); cells], Vec::with_capacity(9 * squares));
        cells[Square::KITCHEN.cell()].entries = INTO_KITCHEN;
        for (place, out, kind) in [(Square::KITCHEN, &layout.doors, OUT_OF_KITCHEN), (Square::BOX, &exits, OUT_OF_BOX)]
        {
            out.iter().for_each(|square| cells[square.cell()].entries |= kind);
            let cell = &mut cells[place.cell()];
            (cell.exits, cell.start, cell.count) = (kind, ways.len() as u16, out.len() as u16);
            ways.extend(out);
        }
        for square in layout.squares().filter(is_open) {
            let (cell, start) = (&mut cells[square.cell()], ways.len());
            if cell.entries & OUT_OF_KITCHEN != 0 {
                cell.exits = INTO_KITCHEN;
                ways.push(Square::KITCHEN);
            }
            for to in square.adjacent() {
                if is_open(&to) {
                    ways.push(to);
                }
            }
            (cell.entries, cell.exits) = (cell.entries | ACROSS_FLOOR, cell.exits | ACROSS_FLOOR);
            (cell.start, cell.count) = (start as u16, (ways.len() - start) as u16);
        }
        let routes = (0..squares + 2).map(|_| OnceLock::new()).collect();

        Self { layout, open, cells: cells.into(), ways, routes }
    }

    /// How long a list with an entry for every place must be.
    pub(super) fn cells(&self) -> usize {
        self.cells.len()
    }

    /// Whether `square` is a door square.
    #[inline]
    pub(super) fn is_door(&self, square: Square) -> bool {
        self.admits(square, OUT_OF_KITCHEN)
    }

    #[inline]
    fn admits(&self, square: Square, kinds: u8) -> bool {
        self.cells.get(square.cell()).is_some_and(|cell| cell.entries & kinds != 0)
    }

    /// The places one step from `from` for a figure of `side`, lowest first (N5, N13).
    #[inline]
    pub(super) fn ways(&self, from: Square, side: Side) -> &[Square] {
        let Cell { exits, start, count, .. } = self.cells[from.cell()];
        let kitchen_barred = (side == Side::Toys) & (exits & INTO_KITCHEN != 0);
        &self.ways[usize::from(start) + usize::from(kitchen_barred)..usize::from(start) + usize::from(count)]
    }

    /// Whether `to` is one of the [ways](Self::ways) from `from`.
    #[inline(always)]
    pub(super) fn leads(&self, from: Square, to: Square, side: Side) -> bool {
        // No branches, since an army's moves are an unpredictable mixture of all four kinds.
        let barred = (u8::from(!from.is_beside(to)) * ACROSS_FLOOR) | (u8::from(side == Side::Toys) * INTO_KITCHEN);
        self.admits(to, self.cells[from.cell()].exits & !barred)
    }

    /// The walks to a place. Any square of the pot stands for all of it.
    #[inline]
    pub(super) fn route(&self, goal: Square) -> Route<'_> {
        let on_floor = |(column, row)| 2 + usize::from(row) * usize::from(self.layout.width) + usize::from(column);
        let slot = goal.column_and_row().map_or(usize::from(goal == Square::BOX), on_floor);
        Route(self.routes[slot].get_or_init(|| self.measure(goal)))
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
        goals.iter().for_each(|square| cells[square.cell()] = Nearness::new(first, 0));
        self.open.clone().flood(goals, self.layout.height, |square, steps| {
            let straight = goals.iter().fold(u32::MAX, |least, goal| least.min(goal.straight(square)));
            cells[square.cell()] = Nearness::new(first + steps, straight);
        });
        // Any way out counts as nearer than staying in, so that an army uses them all.
        for place in [Square::KITCHEN, Square::BOX] {
            let exit = self.ways(place, Side::Toys).iter().map(|&exit| cells[exit.cell()]).max();
            let walk = exit.map_or(Nearness::UNREACHED, |exit| Nearness(exit.0.saturating_add(1 << 16)));
            cells[place.cell()] = if place == goal { Nearness(0) } else { walk };
        }
        cells.into()
    }
}
