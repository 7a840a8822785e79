//! The questions that can be put to the database.

use parlour_core::{
    FORMAT,
    dice::Digest,
    scenario::Options,
    table::{Damage, Setup},
};
use rusqlite::OptionalExtension;
use serde::Serialize;

use super::{Database, Number};
use crate::{
    failure::Failure,
    token::{Holder, Pass},
};

/// How a table was set up.
pub struct Stored {
    pub scenario: String,
    pub options: Options,
    pub setup: Setup,
}

/// One line of `parlour tables`.
#[derive(Serialize)]
pub struct Listing {
    pub id: String,
    pub title: String,
    /// When it was made, in UTC.
    pub created: String,
    pub steps: i64,
    pub result: Option<String>,
}

impl Database {
    pub fn number(&self, id: &str) -> Result<Number, Failure> {
        let mut query = self.0.prepare_cached("SELECT number FROM tables WHERE id = ?")?;
        query.query_row([id], |row| row.get(0)).optional()?.ok_or(Failure::Missing("table"))
    }

    pub fn stored(&self, table: Number) -> Result<Stored, Failure> {
        let sql =
            "SELECT format, text, options, setup FROM tables LEFT JOIN scenarios ON hash = scenario WHERE number = ?";
        let row = self.0.prepare_cached(sql)?.query_row([table], |row| row.try_into()).optional()?;
        let (format, scenario, options, setup): (u32, Option<_>, String, String) =
            row.ok_or(Failure::Missing("table"))?;
        if format > FORMAT {
            return Err(Failure::Damaged(format!("a newer Parlour wrote it, in format {format}")));
        }
        Ok(Stored {
            scenario: scenario.ok_or(Damage("its scenario is missing".to_owned()))?,
            options: serde_json::from_str(&options).map_err(Damage::from)?,
            setup: serde_json::from_str(&setup).map_err(Damage::from)?,
        })
    }

    /// The latest snapshot, and how many steps it follows.
    pub fn snapshot(&self, table: Number) -> Result<Option<(i64, String)>, Failure> {
        let mut query = self.0.prepare_cached("SELECT steps, body FROM snapshots WHERE table_number = ?")?;
        Ok(query.query_row([table], |row| row.try_into()).optional()?)
    }

    /// The steps from number `first`, counting from 0.
    pub fn steps(&self, table: Number, first: i64) -> Result<Vec<String>, Failure> {
        let sql = "SELECT number, body FROM steps WHERE table_number = ? AND number >= ? ORDER BY number";
        let mut query = self.0.prepare_cached(sql)?;
        let rows = query.query_map([table, first], |row| <(i64, String)>::try_from(row))?;
        let steps = rows.zip(first..).map(|(row, wanted)| match row? {
            (number, body) if number == wanted => Ok(body),
            _ => Err(Damage(format!("step {wanted} is missing")).into()),
        });
        steps.collect()
    }

    pub fn passes(&self, table: Number) -> Result<Vec<Pass>, Failure> {
        let mut query = self.0.prepare_cached("SELECT hash, holder FROM passes WHERE table_number = ?")?;
        let passes = query.query_map([table], |row| {
            let holder = match row.get::<_, i64>(1)? {
                -1 => Holder::Host,
                seat => usize::try_from(seat).map_or(Holder::Watcher, Holder::Seat),
            };
            Ok(Pass { hash: Digest(row.get(0)?), holder })
        })?;
        Ok(passes.collect::<Result<_, _>>()?)
    }

    /// The tables that need attention with nobody at them: id, number and time.
    pub fn to_wake(&self) -> Result<Vec<(String, Number, i64)>, Failure> {
        let mut query = self.0.prepare("SELECT id, number, wake FROM tables WHERE wake IS NOT NULL ORDER BY wake")?;
        Ok(query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    pub fn count(&self) -> Result<u64, Failure> {
        Ok(self.0.query_row("SELECT count(*) FROM tables", [], |row| row.get::<_, i64>(0))? as u64)
    }

    /// Every table, the newest first.
    pub fn listings(&self) -> Result<Vec<Listing>, Failure> {
        let sql = "SELECT id, title, strftime('%Y-%m-%d %H:%M', created / 1000, 'unixepoch'),
                       (SELECT coalesce(max(steps.number) + 1, 0) FROM steps WHERE table_number = tables.number), result
                   FROM tables ORDER BY number DESC";
        let mut query = self.0.prepare(sql)?;
        let listings = query.query_map([], |row| {
            let (id, title, created, steps, result) = row.try_into()?;
            Ok(Listing { id, title, created, steps, result })
        })?;
        Ok(listings.collect::<Result<_, _>>()?)
    }
}
