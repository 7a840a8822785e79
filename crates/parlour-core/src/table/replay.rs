//! A game from its start, as one viewer saw it. Steps that the viewer could not see leave no trace.

use std::{collections::VecDeque, ops::Range};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::RawValue;
use ts_rs::TS;

use super::{
    AnyTable, Damage, Json, Seen, Viewer,
    log_parts::{PART, parts_with},
};

/// Some of a viewer's pages, in order. `P` is a [`Page`](super::Page) whose log holds only what is new.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
pub struct Frames<P> {
    /// How many pages the viewer has had.
    pub total: usize,
    /// Those that were asked for, or the first 32 MiB of them.
    pub frames: Vec<P>,
}

/// The most bytes of pages at once. A scenario's pictures can make each page large.
const ROOM: usize = 32 << 20;

/// The `wanted` pages of a viewer, counting from 0, or as many as there is room for. `table` must be [rewound](AnyTable::rewound).
pub fn frames(
    table: &mut dyn AnyTable,
    steps: &[String],
    viewer: Viewer,
    wanted: Range<usize>,
    abridged: bool,
) -> Result<Frames<Json>, Damage> {
    let mut reader = ReplayReader::new(viewer, wanted, Seen::new(abridged), 0);
    steps.iter().try_for_each(|step| reader.read(table, step).map(drop))?;
    Ok(Frames { total: reader.passed, frames: reader.frames })
}

/// Gathers a viewer's pages as a table takes in its stored steps.
#[derive(Debug)]
pub struct ReplayReader {
    viewer: Viewer,
    wanted: Range<usize>,
    seen: Seen,
    /// How many pages the viewer has had.
    passed: usize,
    bytes: usize,
    /// The pages so far.
    pub frames: Vec<Json>,
}

impl ReplayReader {
    /// For the `wanted` pages, in the form that a fresh `seen` asks for, from a table that has `passed` no more than
    /// those before them.
    pub fn new(viewer: Viewer, wanted: Range<usize>, seen: Seen, passed: usize) -> Self {
        Self { viewer, wanted, seen, passed, bytes: 0, frames: Vec::new() }
    }

    fn wants_more(&self) -> bool {
        self.passed.max(self.wanted.start) < self.wanted.end && self.bytes < ROOM
    }

    /// Has the table absorb its next step, and says whether any more pages are wanted.
    pub fn read(&mut self, table: &mut dyn AnyTable, step: &str) -> Result<bool, Damage> {
        if self.passed > 0 && self.passed == self.wanted.start && self.seen.edition.is_none() {
            table.pass_over(self.viewer, &mut self.seen);
        }
        let before = table.version(self.viewer);
        table.absorb_stored(step)?;
        if table.version(self.viewer) != before || self.passed == 0 {
            if self.passed >= self.wanted.start && self.wants_more() {
                let page = table.update(self.viewer, &mut self.seen);
                self.bytes += page.as_ref().map_or(0, String::len);
                self.frames.extend(page.map(RawValue::from_string).transpose()?);
            }
            self.passed += 1;
        }
        Ok(self.wants_more())
    }
}

/// How many entries a viewer's log has had.
pub fn logged(table: &dyn AnyTable, viewer: Viewer) -> u64 {
    let mut seen = Seen::default();
    table.pass_over(viewer, &mut seen);
    seen.entries
}

/// A viewer's last `limit` log entries with ids below `before`. `table` must be [rewound](AnyTable::rewound).
pub fn log(
    table: &mut dyn AnyTable,
    steps: &[String],
    viewer: Viewer,
    before: u64,
    limit: usize,
) -> Result<Vec<Json>, Damage> {
    let mut reader = LogReader::new(table, viewer, before, limit);
    for step in steps {
        if !reader.read(table, step)? {
            break;
        }
    }
    Ok(reader.log.into())
}

/// Gathers a viewer's last log entries below some id, as a table takes in its stored steps.
#[derive(Debug)]
pub struct LogReader {
    viewer: Viewer,
    before: u64,
    limit: usize,
    seen: Seen,
    /// The entries so far, oldest first.
    pub log: VecDeque<Json>,
}

impl LogReader {
    /// For at most `limit` entries with ids below `before`. It begins with those that the table has in memory.
    pub fn new(table: &dyn AnyTable, viewer: Viewer, before: u64, limit: usize) -> Self {
        let mut reader = Self { viewer, before, limit, seen: Seen::default(), log: VecDeque::new() };
        reader.gather(table);
        reader
    }

    fn gather(&mut self, table: &dyn AnyTable) {
        let entries = table.entries(self.viewer, &mut self.seen);
        let ids = (self.seen.entries + 1).saturating_sub(entries.len() as u64)..self.before;
        self.log.extend(ids.zip(entries).map(|(_, entry)| entry));
        self.log.drain(..self.log.len().saturating_sub(self.limit));
    }

    /// The ids of the entries that it would also have gathered, from the start of the game to here.
    fn missing(&self) -> Range<u64> {
        let last = self.seen.entries.min(self.before.saturating_sub(1));
        last.saturating_sub(self.limit as u64) + 1..(last + 1).saturating_sub(self.log.len() as u64)
    }

    /// The numbers of the stored [parts](super::LogPart) that hold what it lacks up to here.
    pub fn missing_parts(&self) -> Range<u64> {
        parts_with(&self.missing())
    }

    /// The entries, completed from just those parts. There are none if any part is not there.
    pub fn completed(self, parts: &[String]) -> Option<Vec<Json>> {
        let (missing, numbers, mut older) = (self.missing(), self.missing_parts(), Vec::new());
        for part in parts {
            older.extend(serde_json::from_str::<Vec<&RawValue>>(part).ok()?);
        }
        let is_whole = older.len() as u64 == (numbers.end - numbers.start) * PART;
        let wanted = (numbers.start * PART + 1..).zip(older).filter(|(id, _)| missing.contains(id));
        is_whole.then(|| wanted.map(|(_, entry)| entry.to_owned()).chain(self.log).collect())
    }

    /// Has the table absorb its next step, and says whether any more entries are wanted.
    pub fn read(&mut self, table: &mut dyn AnyTable, step: &str) -> Result<bool, Damage> {
        table.absorb_stored(step)?;
        self.gather(table);
        Ok(self.seen.entries + 1 < self.before)
    }
}
