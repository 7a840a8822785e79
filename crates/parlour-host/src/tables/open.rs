//! A table in memory, and what must be written to keep the store in step with it.

use parlour_core::table::AnyTable;

use crate::{
    access::{Holder, Keyring, Pass},
    store::Entry,
};

/// Opening a table takes in at most this many steps after its snapshot.
const SNAPSHOT_EVERY: u64 = 128;

pub struct OpenTable {
    pub table: Box<dyn AnyTable>,
    pub keyring: Keyring,
    /// When it was last locked.
    pub used: u64,
    snapshot_at: u64,
    /// When to wake the table and whether it is over, as last stored.
    standing: Option<(Option<u64>, bool)>,
}

/// What the holder of a table's lock changed.
#[derive(Default)]
pub struct Commit {
    pub steps: Vec<Box<str>>,
    /// The holder whose tokens stop working.
    pub revoked: Option<Holder>,
    pub passes: Vec<Pass>,
}

impl Commit {
    pub fn of(steps: impl IntoIterator<Item = Box<str>>) -> Self {
        Self { steps: steps.into_iter().collect(), ..Self::default() }
    }
}

fn standing(table: &dyn AnyTable) -> (Option<u64>, bool) {
    (if table.computers_asked().is_empty() { table.deadline() } else { Some(0) }, table.outcome().is_some())
}

impl OpenTable {
    /// A table of which nothing is stored yet.
    pub fn unsaved(table: Box<dyn AnyTable>) -> Self {
        Self { table, keyring: Keyring::default(), used: 0, snapshot_at: 0, standing: None }
    }

    /// A table as it is stored.
    pub fn loaded(table: Box<dyn AnyTable>, passes: &[Pass], snapshot_at: u64) -> Self {
        Self { standing: Some(standing(&*table)), table, keyring: Keyring::of(passes), used: 0, snapshot_at }
    }

    /// What must be written for the store to agree with memory after `commit`.
    pub fn entry(&mut self, Commit { steps, revoked, passes }: Commit) -> Entry {
        self.keyring.change(revoked, &passes);
        let mut entry = Entry { total: self.table.steps(), steps, revoked, passes, ..Entry::default() };
        if entry.total >= self.snapshot_at + SNAPSHOT_EVERY {
            self.snapshot_at = entry.total;
            entry.snapshot = Some(self.table.snapshot().into());
        }
        let standing = standing(&*self.table);
        if self.standing.replace(standing) != Some(standing) {
            entry.standing = Some((standing.0, self.table.outcome().map(|outcome| outcome.text.clone())));
        }
        entry
    }
}
