//! A game from its start, as one viewer saw it. Steps that the viewer could not see leave no trace.

use std::{collections::VecDeque, ops::Range};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::RawValue;
use ts_rs::TS;

use super::{AnyTable, Damage, Json, Seen, Viewer};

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
    frames_after(table, steps, viewer, wanted, Seen::new(abridged))
}

/// As [`frames`], in the form that a fresh `seen` asks for.
pub fn frames_after(
    table: &mut dyn AnyTable,
    steps: &[String],
    viewer: Viewer,
    wanted: Range<usize>,
    mut seen: Seen,
) -> Result<Frames<Json>, Damage> {
    let (mut total, mut bytes, mut frames) = (0, 0, Vec::new());
    for step in steps {
        let before = table.version(viewer);
        table.absorb_stored(step)?;
        if table.version(viewer) == before && total > 0 {
            continue;
        }
        if wanted.contains(&total) && bytes < ROOM {
            let page = table.update(viewer, &mut seen);
            bytes += page.as_ref().map_or(0, String::len);
            frames.extend(page.map(RawValue::from_string).transpose()?);
        } else if total < wanted.start {
            table.entries(viewer, &mut seen);
        }
        total += 1;
    }
    Ok(Frames { total, frames })
}

/// A viewer's last `limit` log entries with ids below `before`. `table` must be [rewound](AnyTable::rewound).
pub fn log(
    table: &mut dyn AnyTable,
    steps: &[String],
    viewer: Viewer,
    before: u64,
    limit: usize,
) -> Result<Vec<Json>, Damage> {
    let (mut log, mut seen) = (VecDeque::new(), Seen::default());
    for step in steps {
        table.absorb_stored(step)?;
        let ids = seen.entries + 1..before;
        if ids.is_empty() {
            break;
        }
        log.extend(ids.zip(table.entries(viewer, &mut seen)).map(|(_, entry)| entry));
        log.drain(..log.len().saturating_sub(limit));
    }
    Ok(log.into())
}
