//! A table in memory, and what must be written to keep the store in step with it.

use std::collections::BTreeMap;

use parlour_core::table::{AnyTable, LogCuts, LogPart, Viewer};

use crate::{
    Platform,
    access::{Holder, Keyring, Pass},
    limits::Rate,
    people::{MemberId, People},
    store::Entry,
};

/// The fewest steps between snapshots.
const SNAPSHOT_EVERY: u64 = 128;
/// The most bytes of snapshot for each step, so that a table's writes do not grow with it.
const SNAPSHOT_BYTES: u64 = 1 << 10;

pub struct OpenTable {
    pub table: Box<dyn AnyTable>,
    pub keyring: Keyring,
    pub people: People,
    /// The people as last stored.
    stored: People,
    /// Each member's allowance of requests.
    pub rates: BTreeMap<MemberId, Rate>,
    /// When it was last locked.
    pub used: u64,
    /// After how many steps the next snapshot is taken.
    snapshot_due: u64,
    /// How far its logs have been stored since it was loaded.
    cuts: LogCuts,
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
    /// Whether the table was made afresh, so that its snapshot and its stored logs are stale.
    pub remade: bool,
    /// The logs of a table that was folded from its start.
    pub log_parts: Vec<LogPart>,
}

impl Commit {
    pub fn of(steps: impl IntoIterator<Item = Box<str>>) -> Self {
        Self { steps: steps.into_iter().collect(), ..Self::default() }
    }
}

/// Whether no person has a part in the game.
pub fn plays_itself(table: &dyn AnyTable) -> bool {
    table.info(Viewer::Public).seats.iter().all(|seat| seat.computer.is_some() || seat.roles.is_empty())
}

fn standing(table: &dyn AnyTable, people: &People) -> (Option<u64>, bool) {
    let wake = if table.computers_asked().is_empty() || plays_itself(table) { table.deadline() } else { Some(0) };
    let wake = wake.filter(|_| !people.roster.controls.is_stopped());
    let by_post = [people.next_stand_in().map(|(time, _)| time), people.outbox.next_time()];
    (by_post.into_iter().flatten().chain(wake).min(), table.outcome().is_some())
}

impl OpenTable {
    /// A table of which nothing is stored yet.
    pub fn unsaved(table: Box<dyn AnyTable>) -> Self {
        Self { standing: None, ..Self::loaded(table, &[], People::default(), 0) }
    }

    /// A table as it is stored.
    pub fn loaded(table: Box<dyn AnyTable>, passes: &[Pass], people: People, snapshot_at: u64) -> Self {
        let (standing, keyring, stored) = (Some(standing(&*table, &people)), Keyring::of(passes), people.clone());
        Self {
            standing,
            table,
            keyring,
            people,
            stored,
            rates: BTreeMap::new(),
            used: 0,
            snapshot_due: snapshot_at + SNAPSHOT_EVERY,
            cuts: LogCuts::default(),
        }
    }

    /// Undoes what a refused change did to the people.
    pub fn revert(&mut self) {
        self.people = self.stored.clone();
    }

    /// What must be written for the store to agree with memory after `commit`.
    pub fn entry(&mut self, commit: Commit, platform: &Platform) -> Entry {
        let Commit { steps, revoked, passes, remade, log_parts } = commit;
        self.keyring.change(revoked, &passes);
        let (now, delay) = (platform.runtime.now(), platform.courier.as_ref().map(|courier| courier.delay()));
        self.people.follow_turn(&*self.table, now);
        self.people.write_letters(&*self.table, &self.keyring, now, delay.unwrap_or_default());
        let mut entry =
            Entry { total: self.table.steps(), steps, revoked, passes, remade, log_parts, ..Entry::default() };
        if remade {
            self.cuts = LogCuts::default();
        }
        if !entry.steps.is_empty() {
            entry.log_parts.extend(self.table.cut_logs(&mut self.cuts));
        }
        if self.table.outcome().is_some() && self.people.roster.code.is_some() {
            self.people.roster_mut().code = None;
        }
        entry.documents = self.people.changes(&self.stored);
        if !entry.documents.is_empty() {
            let code = &self.people.roster.code;
            entry.code = (*code != self.stored.roster.code).then(|| code.clone());
            self.stored = self.people.clone();
        }
        if remade || entry.total >= self.snapshot_due {
            let snapshot = entry.snapshot.insert(self.table.snapshot().into());
            self.snapshot_due = entry.total + SNAPSHOT_EVERY.max(snapshot.len() as u64 / SNAPSHOT_BYTES);
        }
        let standing = standing(&*self.table, &self.people);
        if self.standing.replace(standing) != Some(standing) {
            entry.standing = Some((standing.0, self.table.outcome().map(|outcome| outcome.text.clone())));
        }
        entry
    }
}
