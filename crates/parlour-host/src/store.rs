//! What a host keeps, and the questions that it asks of its storage.

use std::ops::Range;

use parlour_core::table::{LogPart, Viewer};

use crate::{
    Failure, Task,
    access::{Holder, Pass},
};

/// A table's key within its store.
pub type Number = i64;

/// What a store will answer.
pub type Answer<T> = Task<Result<T, Failure>>;

/// Durable storage. A table that it does not hold is [`Failure::Missing`].
pub trait Store: Send + Sync {
    /// Makes a change whole or not at all, and gives its table's number only once the change would survive a crash.
    /// No table has two writes under way at once.
    fn write(&self, write: Write) -> Answer<Number>;
    /// The number of the table with this id.
    fn number(&self, id: &str) -> Answer<Number>;
    /// How a table was set up.
    fn origin(&self, table: Number) -> Answer<Origin>;
    /// A table's latest snapshot, and how many steps it follows.
    fn snapshot(&self, table: Number) -> Answer<Option<(u64, String)>>;
    /// A table's steps from number `first`, counting from 0.
    fn steps(&self, table: Number, first: u64) -> Answer<Vec<String>>;
    /// The first `count` of those steps.
    fn some_steps(&self, table: Number, first: u64, count: u64) -> Answer<Vec<String>>;
    /// The entries of those of a viewer's [log parts](Entry::log_parts) that have these numbers, in order. Any may be
    /// left out, and a store need keep none: the steps are folded for what is missing.
    fn log_parts(&self, _table: Number, _viewer: Viewer, _numbers: Range<u64>) -> Answer<Vec<String>> {
        nothing()
    }
    /// What is kept of a table's tokens.
    fn passes(&self, table: Number) -> Answer<Vec<Pass>>;
    /// A table's [documents](Entry::documents).
    fn documents(&self, table: Number) -> Answer<Vec<(String, String)>>;
    /// The id of the table that has this [code](Entry::code).
    fn with_code(&self, code: &str) -> Answer<String>;
    /// The tables that need attention with nobody at them: id, number and time.
    fn to_wake(&self) -> Answer<Vec<(String, Number, u64)>>;
    /// How many tables there are.
    fn count(&self) -> Answer<u64>;
    /// Fails while writes would.
    fn check(&self) -> Answer<()> {
        Box::pin(async { Ok(()) })
    }

    /// The bytes in use, for a host that has a [budget](crate::Budget) of them.
    fn size(&self) -> Answer<u64> {
        nothing()
    }
    /// Those of these tables that another program has deleted.
    fn deleted(&self, _tables: Vec<Number>) -> Answer<Vec<Number>> {
        nothing()
    }
    /// Notes durably that someone has opened a table on this [`day`]. Making it counts too.
    fn note_visit(&self, _table: Number, _day: u64) -> Answer<()> {
        nothing()
    }
    /// The id and number of each table that was last opened before this [`day`], or of some thousands of them.
    fn unvisited(&self, _day: u64) -> Answer<Vec<(String, Number)>> {
        nothing()
    }
    /// What was last given to [`set_expiry`](Self::set_expiry).
    fn expiry(&self) -> Answer<Option<Expiry>> {
        nothing()
    }
    /// Keeps the rule for abandoned tables.
    fn set_expiry(&self, _expiry: Expiry) -> Answer<()> {
        nothing()
    }
}

fn nothing<T: Default + 'static>() -> Answer<T> {
    Box::pin(async { Ok(T::default()) })
}

/// The day of a time in milliseconds, counted from 1970 in UTC.
pub fn day(time: u64) -> u64 {
    time / 86_400_000
}

/// The rule by which abandoned tables are deleted, and how long it has held.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Expiry {
    /// How many days a table is kept unopened.
    pub days: u32,
    /// The [`day`] from which the host has run under this rule.
    pub since: u64,
    /// The last day on which it was applied.
    pub checked: u64,
}

/// A change that is made whole or not at all.
pub enum Write {
    /// Makes a table.
    Create(Box<NewTable>, Entry),
    /// Adds to one.
    Append(Number, Entry),
    /// Removes one.
    Delete(Number),
}

/// What never changes of a table.
pub struct NewTable {
    /// Its id in addresses.
    pub id: String,
    /// Its game's name.
    pub game: &'static str,
    /// Its scenario's title.
    pub title: String,
    /// When it was made, in milliseconds since 1970.
    pub created: u64,
    /// How it was set up.
    pub origin: Origin,
}

/// How a table was set up, as it is stored.
#[derive(Clone)]
pub struct Origin {
    /// The [format](parlour_core::FORMAT) that it was made in.
    pub format: u32,
    /// The scenario file's text.
    pub scenario: String,
    /// Its options, as JSON.
    pub options: String,
    /// Its seed and seats, as JSON.
    pub setup: String,
}

/// What one commit adds to a table.
#[derive(Default)]
#[non_exhaustive]
pub struct Entry {
    /// How many steps the table has with these.
    pub total: u64,
    /// The new steps.
    pub steps: Vec<Box<str>>,
    /// A snapshot after them, in place of any earlier one.
    pub snapshot: Option<Box<str>>,
    /// Whether the table's past has changed, so that the log parts stored so far must go.
    pub remade: bool,
    /// Parts of its viewers' logs, each in place of any earlier one.
    pub log_parts: Vec<LogPart>,
    /// The holder whose tokens stop working, before `passes` are added.
    pub revoked: Option<Holder>,
    /// New tokens.
    pub passes: Vec<Pass>,
    /// Names and bodies, each in place of any earlier one of that name. They hold the table's people.
    pub documents: Vec<(String, String)>,
    /// The table's code, if that has changed. No two tables have the same.
    pub code: Option<Option<String>>,
    /// When the table next needs waking, and how it ended, if either has changed.
    pub standing: Option<(Option<u64>, Option<String>)>,
}

impl Entry {
    pub(crate) fn is_idle(&self) -> bool {
        self.steps.is_empty() && self.passes.is_empty() && self.revoked.is_none() && self.documents.is_empty()
    }
}
