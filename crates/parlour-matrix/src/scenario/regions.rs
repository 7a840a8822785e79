//! Which place a point of the map is in (M30).

use super::Extra;
use crate::v2::{
    board::{Board, Key, Kind},
    wire::Position,
};

/// Whether a point lies within an outline, by the number of edges that a ray from it crosses.
fn encloses(outline: &[Position], [x, y]: [f64; 2]) -> bool {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1)).map(|(&a, &b)| (a.into(), b.into()));
    let crosses = |&([ax, ay], [bx, by]): &([f64; 2], [f64; 2])| {
        (ay > y) != (by > y) && x < ax + (bx - ax) * (y - ay) / (by - ay)
    };
    edges.filter(crosses).count() % 2 == 1
}

/// Twice the area within an outline.
fn area(outline: &[Position]) -> f64 {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1)).map(|(&a, &b)| (a.into(), b.into()));
    edges.map(|([ax, ay], [bx, by]): ([f64; 2], [f64; 2])| ax * by - bx * ay).sum::<f64>().abs()
}

/// How near a pin a point must be to count as at it, rather than in the region around.
const PIN_REACH: f64 = 4.0;

/// The place that a point is in: a pin close by, or else the smallest region around it, or else the nearest pin.
pub(crate) fn place_at(extras: &[Extra], board: &Board, position: Position) -> Option<Key> {
    let [x, y] = position.into();
    let places = || board.all(Kind::Place).filter_map(|key| Some((key, extras.get(key.0 as usize)?)));
    let least = |a: &(Key, f64), b: &(Key, f64)| a.1.total_cmp(&b.1);
    let pins = places().filter(|(_, it)| it.outline.is_empty()).filter_map(|(key, it)| {
        let [px, py] = it.position?.map(f64::from);
        Some((key, (px - x).hypot(py - y)))
    });
    let pin = pins.min_by(least);
    let regions = places().filter(|(_, it)| encloses(&it.outline, [x, y])).map(|(key, it)| (key, area(&it.outline)));
    // A pin that lies inside a region has no say beyond that region's edge.
    let beyond = |pin: &(Key, f64)| {
        places().all(|(key, it)| it.outline.is_empty() || !board.outwards(pin.0).any(|outer| outer == key))
    };
    pin.filter(|it| it.1 <= PIN_REACH).or(regions.min_by(least)).or(pin.filter(beyond)).map(|it| it.0)
}
