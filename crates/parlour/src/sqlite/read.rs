//! The questions that can be put to the database.

use parlour_core::{dice::Digest, table::Damage};
use parlour_host::{
    Failure,
    access::{Holder, Pass},
    store::{Number, Origin},
};
use rusqlite::{OptionalExtension, Params, Row};
use serde::Serialize;

use super::database::{Database, failure};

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
    fn row<T>(&self, sql: &str, params: impl Params) -> rusqlite::Result<Option<T>>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        self.0.prepare_cached(sql)?.query_row(params, |row| row.try_into()).optional()
    }

    fn rows<T>(&self, sql: &str, params: impl Params) -> rusqlite::Result<Vec<T>>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        self.0.prepare_cached(sql)?.query_map(params, |row| row.try_into())?.collect()
    }

    pub fn number(&self, id: &str) -> Result<Number, Failure> {
        let row = self.row("SELECT number FROM tables WHERE id = ?", [id]).map_err(failure)?;
        row.map(|(number,)| number).ok_or(Failure::Missing("table"))
    }

    pub fn origin(&self, table: Number) -> Result<Origin, Failure> {
        let sql =
            "SELECT format, text, options, setup FROM tables LEFT JOIN scenarios ON hash = scenario WHERE number = ?";
        let (format, scenario, options, setup): (_, Option<_>, _, _) =
            self.row(sql, [table]).map_err(failure)?.ok_or(Failure::Missing("table"))?;
        Ok(Origin { format, scenario: scenario.ok_or(Damage("its scenario is missing".to_owned()))?, options, setup })
    }

    pub fn snapshot(&self, table: Number) -> rusqlite::Result<Option<(u64, String)>> {
        let row: Option<(i64, _)> = self.row("SELECT steps, body FROM snapshots WHERE table_number = ?", [table])?;
        Ok(row.map(|(steps, body)| (steps as u64, body)))
    }

    pub fn steps(&self, table: Number, first: i64) -> Result<Vec<String>, Failure> {
        let sql = "SELECT number, body FROM steps WHERE table_number = ? AND number >= ? ORDER BY number";
        let rows: Vec<(i64, String)> = self.rows(sql, [table, first]).map_err(failure)?;
        let steps = rows.into_iter().zip(first..).map(|((number, body), wanted)| match number == wanted {
            true => Ok(body),
            false => Err(Damage(format!("step {wanted} is missing")).into()),
        });
        steps.collect()
    }

    pub fn passes(&self, table: Number) -> rusqlite::Result<Vec<Pass>> {
        let rows: Vec<(_, i64)> = self.rows("SELECT hash, holder FROM passes WHERE table_number = ?", [table])?;
        let holder = |number| match number {
            -1 => Holder::Host,
            seat => usize::try_from(seat).map_or(Holder::Watcher, Holder::Seat),
        };
        Ok(rows.into_iter().map(|(hash, number)| Pass { hash: Digest(hash), holder: holder(number) }).collect())
    }

    pub fn to_wake(&self) -> rusqlite::Result<Vec<(String, Number, u64)>> {
        let sql = "SELECT id, number, wake FROM tables WHERE wake IS NOT NULL ORDER BY wake";
        let rows: Vec<(_, _, i64)> = self.rows(sql, [])?;
        Ok(rows.into_iter().map(|(id, number, wake)| (id, number, wake as u64)).collect())
    }

    pub fn count(&self) -> rusqlite::Result<u64> {
        Ok(self.0.query_row("SELECT count(*) FROM tables", [], |row| row.get::<_, i64>(0))? as u64)
    }

    /// Every table, the newest first.
    pub fn listings(&self) -> rusqlite::Result<Vec<Listing>> {
        let sql = "SELECT id, title, strftime('%Y-%m-%d %H:%M', created / 1000, 'unixepoch'),
                       (SELECT coalesce(max(steps.number) + 1, 0) FROM steps WHERE table_number = tables.number), result
                   FROM tables ORDER BY number DESC";
        let rows = self.rows(sql, [])?.into_iter();
        Ok(rows.map(|(id, title, created, steps, result)| Listing { id, title, created, steps, result }).collect())
    }
}
