//! N3: the board, read from a text diagram.

use parlour_core::{Sorting, scenario::Problem};

use super::{Missing, area::some_of};
use crate::v2::{BOARD_LIMIT, Ground, Layout, Square};

const MARKS: &str = ".DTB#CPKMSG";

/// A board that can be played on, and the figures drawn on it.
pub(super) struct Diagram {
    pub layout: Layout,
    /// Clara, the Prince and the King.
    pub principals: [Option<Square>; 3],
    pub cannon: Vec<Square>,
    pub soldiers: Vec<Square>,
    pub mice: Vec<Square>,
}

/// The marks of each row, from the top. Spaces, row numbers and a line of column letters are only for the eye.
pub(crate) fn rows(text: &str) -> Vec<Vec<char>> {
    let marks = |line: &str| {
        let line = line.trim().trim_start_matches(|c: char| c.is_ascii_digit());
        line.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_uppercase()).collect::<Vec<_>>()
    };
    text.lines().map(marks).filter(|row| !row.is_empty() && !row.starts_with(&['A', 'B', 'C'])).collect()
}

impl Diagram {
    /// Reads a diagram and reports all that is wrong with it. Gives nothing if it cannot be laid out at all.
    /// The marks in `placed` are given their squares elsewhere.
    pub(super) fn read(text: &str, without: &[Missing], placed: &str, problems: &mut Vec<Problem>) -> Option<Self> {
        let mut fault = |message: String| problems.push(Problem::new("board", message));
        let rows = rows(text);
        let (width, height) = (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len());
        let sizes = usize::from(Layout::LEAST)..=usize::from(BOARD_LIMIT);
        if !sizes.contains(&width) || !sizes.contains(&height) {
            let (least, most) = sizes.into_inner();
            fault(format!("The board is {width} by {height}. It must be from {least} to {most} squares each way."));
            return None;
        }
        let mut marks = Vec::new();
        for (row, line) in rows.iter().rev().enumerate() {
            if line.len() < width {
                fault(format!("Row {} has {} squares, but the longest has {width}.", row + 1, line.len()));
            }
            marks.extend(line.iter().enumerate().map(|(column, &mark)| (mark, Square::at(column as u8, row as u8))));
        }
        let marked =
            |wanted: char| marks.iter().filter(|(mark, _)| *mark == wanted).map(|&(_, at)| at).collect::<Vec<_>>();

        let mut unknown: Vec<char> =
            marks.iter().map(|&(mark, _)| mark).filter(|&mark| !MARKS.contains(mark)).collect();
        unknown.order();
        unknown.dedup();
        for mark in unknown.into_iter().take(10) {
            fault(format!("{mark:?} on {} means nothing. Use . D T B # C P K M S or G.", some_of(&marked(mark))));
        }
        let things = [
            ('C', "Clara", Missing::Clara),
            ('P', "the Prince", Missing::Prince),
            ('K', "the King", Missing::King),
            ('D', "a door", Missing::Door),
            ('T', "the tree", Missing::Tree),
        ];
        for (mark, thing, missing) in things {
            match (marked(mark).as_slice(), without.contains(&missing)) {
                ([], false) if mark != 'K' && !placed.contains(mark) => {
                    fault(format!("The board needs {thing} ({mark})."))
                }
                (found @ [_, ..], true) => {
                    fault(format!("The battle does without {thing}, so take {mark} off {}.", some_of(found)))
                }
                (found @ [_, _, ..], false) if "CPK".contains(mark) => {
                    fault(format!("Draw {thing} ({mark}) once, not on {}.", some_of(found)))
                }
                _ => {}
            }
        }

        let (width, height) = (width as u8, height as u8);
        let layout =
            Layout { width, height, doors: marked('D'), pot: marked('T'), toy_box: marked('B'), presents: marked('#') };
        let soldiers = marked('G').into_iter().flat_map(|cannon| [cannon; 3]).chain(marked('S')).collect();
        let principals = ['C', 'P', 'K'].map(|mark| marked(mark).first().copied());
        Some(Self { layout, principals, cannon: marked('G'), soldiers, mice: marked('M') })
    }
}

/// Checks that the doors are on the edge, and that everything can be reached over ground that is open to both sides.
pub(super) fn check_ways(layout: &Layout, ground: &Ground, problems: &mut Vec<Problem>) {
    let mut fault = |message: String| problems.push(Problem::new("board", message));
    let is_inside = |door: &Square| door.adjacent().into_iter().all(|square| layout.holds(square));
    let inside: Vec<Square> = layout.doors.iter().copied().filter(is_inside).collect();
    if !inside.is_empty() {
        fault(format!("A door must be on the edge of the board, and {} is not.", some_of(&inside)));
    }
    let layout = ground.closing(layout, None);
    let Some(threshold) = layout.threshold() else { return fault("The board needs a square to stand on.".into()) };
    let door = if layout.doors.is_empty() { "square" } else { "door on" };
    let cut_off = layout.cut_off();
    if !cut_off.is_empty() {
        fault(format!("The {door} {threshold} cannot be reached from {}. Clear a way.", some_of(&cut_off)));
    } else if !layout.is_approachable(&layout.pot) && !layout.pot.is_empty() {
        fault("The tree is walled in. Leave a free square beside its pot.".into());
    }
    if !layout.toy_box.is_empty() && !layout.is_approachable(&layout.toy_box) {
        fault("The box is walled in. Leave a free square beside it for the Soldiers to come out.".into());
    }
}
