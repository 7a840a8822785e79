//! Sending a view as a patch on the one before, at a cost that does not grow with the game.
//!
//! A view is an outline of steady size, and lists that grow. Two outlines are compared whole, and the game says which
//! rows of the lists to compare. Connections with the same viewer share the work.

use std::sync::{Arc, Weak};

use serde_json::value::RawValue;

use super::{Json, patch::Patch, to_json};
use crate::Knowledge;

/// A place in one of a view's growing lists. It may hold any number of items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Row {
    /// The list's JSON Pointer, which passes through no other list.
    pub list: &'static str,
    /// Puts the list's rows in order. No client is sent it.
    pub key: u128,
}

impl Row {
    /// The row with this key.
    pub fn new(list: &'static str, key: u128) -> Self {
        Self { list, key }
    }
}

/// A row's items in two views. They may be the same.
#[derive(Debug)]
pub struct RowChange {
    row: Row,
    before: Vec<Json>,
    after: Vec<Json>,
}

impl RowChange {
    /// What a row held, and what it holds.
    pub fn new(row: Row, before: Vec<Json>, after: Vec<Json>) -> Self {
        Self { row, before, after }
    }
}

/// One version of a viewer's view.
pub(super) struct Edition<K> {
    version: u64,
    knowledge: K,
    outline: Json,
    /// Each item's row, in order.
    rows: Arc<Vec<Row>>,
}

impl<K> Edition<K> {
    /// The patch that leads from here to an `outline` and some `changes`, and the rows after it.
    fn patch(&self, outline: &RawValue, changes: &[RowChange]) -> (Json, Arc<Vec<Row>>) {
        let (mut patch, mut rows) = (Patch::default(), Arc::clone(&self.rows));
        patch.document(&self.outline, outline);
        for RowChange { row, before, after } in changes {
            let [list, first] = [Row { key: 0, ..*row }, *row].map(|row| rows.partition_point(|it| *it < row));
            let [before, after] = [before, after].map(|items| items.iter().map(|it| &**it).collect::<Vec<_>>());
            patch.items(row.list, first - list, &before, &after);
            if before.len() != after.len() {
                let end = rows.partition_point(|it| it <= row);
                Arc::make_mut(&mut rows).splice(first..end, vec![*row; after.len()]);
            }
        }
        (to_json(&patch), rows)
    }
}

/// A viewer's latest edition, and what connections have been sent to reach it.
pub(super) struct Latest<K> {
    pub edition: Arc<Edition<K>>,
    /// The edition that the last connection came from, and its patch.
    patch: Option<(Weak<Edition<K>>, Arc<RawValue>)>,
    pub whole: Option<Arc<RawValue>>,
}

impl<K: Knowledge> Latest<K> {
    /// Brings `latest` up to this `version` of the `knowledge`, and gives the patch from `before` if one can be made.
    /// `latest` stays empty in a game whose views have no outline.
    pub fn reach(
        latest: &mut Option<Self>,
        (version, knowledge): (u64, &K),
        linked: bool,
        before: Option<&Arc<Edition<K>>>,
    ) -> Option<Arc<RawValue>> {
        let changes = || before.and_then(|before| Some((before, knowledge.row_changes(&before.knowledge, linked)?)));
        if let Some(latest) = latest.as_mut().filter(|it| it.edition.version == version) {
            let came_from = Arc::downgrade(before?);
            if latest.patch.as_ref().is_none_or(|made| !made.0.ptr_eq(&came_from)) {
                let (before, changes) = changes()?;
                latest.patch = Some((came_from, before.patch(&latest.edition.outline, &changes).0.into()));
            }
            return latest.patch.as_ref().map(|made| Arc::clone(&made.1));
        }
        let outline = to_json(&knowledge.outline(linked)?);
        let (patch, rows) = match changes() {
            Some((before, changes)) => {
                let (patch, rows) = before.patch(&outline, &changes);
                (Some((Arc::downgrade(before), Arc::from(patch))), rows)
            }
            None => (None, Arc::new(knowledge.rows())),
        };
        let edition = Arc::new(Edition { version, knowledge: knowledge.clone(), outline, rows });
        latest.insert(Self { edition, patch, whole: None }).patch.as_ref().map(|made| Arc::clone(&made.1))
    }
}
