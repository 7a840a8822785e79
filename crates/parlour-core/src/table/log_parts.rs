//! Logs cut into parts for storing, so that old entries can be read with no game to fold.

use std::ops::Range;

use serde_json::value::RawValue;

use super::{Table, Viewer, any::written};
use crate::Game;

/// The entries in a part. A table keeps well over this many in memory, so a part is all there when it is completed.
pub(super) const PART: u64 = 16;
/// Room for most parts, in bytes.
const USUAL_PART: usize = 4 << 10;

/// Some entries of one viewer's log.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LogPart {
    /// Whose log it is.
    pub viewer: Viewer,
    /// Its place among the parts of that log, from 0.
    pub number: u64,
    /// The entries, as a JSON list.
    pub entries: String,
}

/// How many parts of each log have been [cut](super::AnyTable::cut_logs).
#[derive(Debug, Default)]
pub struct LogCuts(Vec<u64>);

/// The numbers of the parts that hold the entries with these ids.
pub(super) fn parts_with(ids: &Range<u64>) -> Range<u64> {
    if ids.is_empty() { 0..0 } else { (ids.start - 1) / PART..(ids.end - 1).div_ceil(PART) }
}

impl<G: Game> Table<G> {
    pub(super) fn parts_after(&self, LogCuts(cuts): &mut LogCuts) -> Vec<LogPart> {
        let mut parts = Vec::new();
        cuts.resize(self.kept.books.len(), 0);
        for (place, (book, cut)) in self.kept.books.iter().zip(cuts).enumerate() {
            let viewer = place.checked_sub(1).map_or(Viewer::Public, Viewer::Seat);
            let forgotten = book.entries.saturating_sub(book.since(0).count() as u64);
            for number in forgotten.div_ceil(PART).max(*cut)..book.entries / PART {
                let entries: Vec<&RawValue> = book.since(number * PART).take(PART as usize).collect();
                parts.push(LogPart { viewer, number, entries: written(&entries, USUAL_PART) });
            }
            *cut = book.entries / PART;
        }
        parts
    }
}
