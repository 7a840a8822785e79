//! The scenery and the terrain together, and the ways across them for each side.

use std::sync::Arc;

use super::{Going, Ground, Layout, Region, Route, Square, Terrain, paths::Paths};
use crate::v2::Side;

/// A layout and its terrain, with the moves from each square and the shortest walks between them.
#[derive(Debug)]
pub struct Floor {
    layout: Arc<Layout>,
    ground: Arc<Ground>,
    /// By cell, its place in the list of terrain. It is empty if there is none.
    terrain: Box<[u8]>,
    /// By side. They are one and the same unless some terrain admits only one.
    paths: [Arc<Paths>; 2],
    /// Over the ground that is open to both.
    common: Arc<Paths>,
    homes: [Square; 2],
}

impl Floor {
    #[cfg(test)]
    pub(crate) fn new(layout: Layout) -> Self {
        Self::with_ground(layout, Arc::default())
    }

    pub(crate) fn with_ground(layout: Layout, ground: Arc<Ground>) -> Self {
        let paths_of = |side| Arc::new(Paths::new(ground.closing(&layout, side)));
        let common = paths_of(None);
        let has_its_own = |side| ground.terrain.iter().any(|terrain| terrain.only == Some(side));
        let paths = [Side::Toys, Side::Mice]
            .map(|side| if has_its_own(side) { paths_of(Some(side)) } else { Arc::clone(&common) });

        let mut terrain = vec![u8::MAX; if ground.terrain.is_empty() { 0 } else { common.cells() }];
        for (sort, number) in ground.terrain.iter().zip(0..) {
            sort.at.iter().for_each(|square| terrain[square.cell()] = number);
        }
        let toys = layout.pot.first().copied().or(ground.homes[0]).unwrap_or(Square::BOX);
        let homes = [toys, ground.homes[1].unwrap_or(Square::KITCHEN)];
        Self { layout: Arc::new(layout), ground, terrain: terrain.into(), paths, common, homes }
    }

    /// The same ground, under other scenery.
    pub(crate) fn relaid(&self, layout: Layout) -> Self {
        Self::with_ground(layout, Arc::clone(&self.ground))
    }

    /// The scenery.
    #[inline]
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// Every sort of terrain on it (N38).
    pub(crate) fn all_terrain(&self) -> &[Terrain] {
        &self.ground.terrain
    }

    /// The terrain in a square.
    #[inline]
    pub fn terrain(&self, square: Square) -> Option<&Terrain> {
        self.ground.terrain.get(usize::from(*self.terrain.get(square.cell())?))
    }

    /// What a square does to a move that enters it.
    #[inline]
    pub(crate) fn going(&self, square: Square) -> Going {
        self.terrain(square).map_or(Going::Open, |terrain| terrain.going)
    }

    /// Whether no screen lies between two squares. A line along an edge is stopped only by screens on both sides.
    #[inline]
    pub(crate) fn is_clear(&self, from: Square, to: Square) -> bool {
        self.terrain.is_empty() || !self.is_screened(from, to)
    }

    fn is_screened(&self, from: Square, to: Square) -> bool {
        let (east, north) = from.to(to);
        let length = east.abs().max(north.abs());
        (1..length).any(|step| {
            // The nearest square, with halves rounded one way and then the other.
            [length - 1, length].into_iter().all(|half| {
                let along = |whole: i32| (2 * whole * step + half).div_euclid(2 * length);
                let square = self.layout.offset(from, along(east), along(north));
                square.and_then(|square| self.terrain(square)).is_some_and(|terrain| terrain.screen)
            })
        })
    }

    /// How long a list with an entry for every place must be.
    pub(crate) fn cells(&self) -> usize {
        self.common.cells()
    }

    /// Whether `square` is on the board and may be entered, by one side at least.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.paths.iter().any(|paths| paths.open.contains(square))
    }

    /// The squares that `side` may enter.
    #[inline]
    pub(crate) fn open_to(&self, side: Side) -> &Region {
        &self.paths[side as usize].open
    }

    /// Whether a cannon may be hauled into a place, or anyone dragged or carried (N38).
    #[inline]
    pub(crate) fn is_common(&self, square: Square) -> bool {
        !square.is_on_floor() || self.common.open.contains(square)
    }

    /// Whether a figure could be at `square`.
    pub(crate) fn is_place(&self, square: Square) -> bool {
        !square.is_on_floor() || self.is_open(square)
    }

    /// Whether `square` is a door square.
    #[inline]
    pub fn is_door(&self, square: Square) -> bool {
        self.paths[Side::Mice as usize].is_door(square)
    }

    /// The places one step from `from` for a figure of `side`, lowest first (N5, N13).
    #[inline]
    pub(crate) fn ways(&self, from: Square, side: Side) -> &[Square] {
        self.paths[side as usize].ways(from, side)
    }

    /// Whether `to` is one of the [ways](Self::ways) from `from`.
    #[inline(always)]
    pub(crate) fn leads(&self, from: Square, to: Square, side: Side) -> bool {
        self.paths[side as usize].leads(from, to, side)
    }

    /// The walks to a place over the ground that is open to both sides. Any square of the pot stands for all of it.
    #[inline]
    pub(crate) fn route(&self, goal: Square) -> Route<'_> {
        self.common.route(goal)
    }

    /// The walks of one side's figures to a place.
    #[inline]
    pub(crate) fn route_for(&self, side: Side, goal: Square) -> Route<'_> {
        self.paths[side as usize].route(goal)
    }

    /// The walks to where `side` retires (N27, N41).
    #[inline]
    pub(crate) fn homeward(&self, side: Side) -> Route<'_> {
        self.route_for(side, self.homes[side as usize])
    }
}

impl PartialEq for Floor {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout && self.ground == other.ground
    }
}

impl Eq for Floor {}
