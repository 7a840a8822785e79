//! The questions that can be put to the database.

use std::ops::Range;

use parlour_core::{
    dice::Digest,
    table::{Damage, Viewer},
};
use parlour_host::{
    Failure,
    access::{Holder, Pass},
    store::{Number, Origin},
};
use rusqlite::{OptionalExtension, Params, Row};
use serde::Serialize;

use super::{
    Database,
    faults::{check, checksum, failure},
    upkeep::VISITED,
    write::viewer_number,
};

/// One line of `parlour tables`.
#[derive(Serialize)]
pub struct Listing {
    pub id: String,
    pub title: String,
    /// When it was made, in UTC.
    pub created: String,
    pub steps: i64,
    pub result: Option<String>,
    /// The day on which it was last opened, in UTC.
    pub opened: String,
    /// The size of its steps, its logs and its scenario, whose pictures other tables may share.
    pub bytes: Option<i64>,
}

impl Database {
    pub(super) fn row<T>(&self, sql: &str, params: impl Params) -> rusqlite::Result<Option<T>>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        self.0.prepare_cached(sql)?.query_row(params, |row| row.try_into()).optional()
    }

    pub(super) fn rows<T>(&self, sql: &str, params: impl Params) -> rusqlite::Result<Vec<T>>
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
        let sql = "SELECT format, scenario, options, setup, checksum FROM tables WHERE number = ?";
        let (format, hash, options, setup, sum): (_, [u8; 32], String, String, _) =
            self.row(sql, [table]).map_err(failure)?.ok_or(Failure::Missing("table"))?;
        let scenario = self.scenario(hash).map_err(failure)?;
        let scenario = scenario.ok_or(Damage("its scenario is missing or has changed on the disk".to_owned()))?;
        check(sum, checksum(&[], &[&hash, options.as_bytes(), setup.as_bytes()]), || "its set-up".into())?;
        Ok(Origin { format, scenario, options, setup })
    }

    pub fn snapshot(&self, table: Number) -> Result<Option<(u64, String)>, Failure> {
        let sql = "SELECT steps, body, checksum FROM snapshots WHERE table_number = ?";
        let Some((steps, body, sum)): Option<(_, String, _)> = self.row(sql, [table]).map_err(failure)? else {
            return Ok(None);
        };
        check(sum, checksum(&[table, steps], &[body.as_bytes()]), || "its snapshot".into())?;
        Ok(Some((steps as u64, body)))
    }

    pub fn steps(&self, table: Number, first: i64, count: i64) -> Result<Vec<String>, Failure> {
        let sql =
            "SELECT number, body, checksum FROM steps WHERE table_number = ? AND number >= ? ORDER BY number LIMIT ?";
        let rows: Vec<(i64, String, _)> = self.rows(sql, [table, first, count]).map_err(failure)?;
        let steps = rows.into_iter().zip(first..).map(|((number, body, sum), wanted)| {
            if number != wanted {
                return Err(Damage(format!("step {wanted} is missing")).into());
            }
            check(sum, checksum(&[table, number], &[body.as_bytes()]), || format!("step {number}"))?;
            Ok(body)
        });
        steps.collect()
    }

    /// A damaged part is left out.
    pub fn log_parts(&self, table: Number, viewer: Viewer, numbers: Range<u64>) -> Vec<String> {
        let sql = "SELECT number, body, checksum FROM log_parts
                   WHERE table_number = ? AND viewer = ? AND number >= ? AND number < ? ORDER BY number";
        let viewer = viewer_number(viewer);
        let rows = self.rows(sql, [table, viewer, numbers.start as i64, numbers.end as i64]).unwrap_or_default();
        let sound = |(number, body, sum): (i64, String, u32)| {
            (sum == checksum(&[table, viewer, number], &[body.as_bytes()])).then_some(body)
        };
        rows.into_iter().filter_map(sound).collect()
    }

    /// A damaged pass opens nothing, and the others still work.
    pub fn passes(&self, table: Number) -> Result<Vec<Pass>, Failure> {
        let sql = "SELECT hash, holder, checksum FROM passes WHERE table_number = ?";
        let rows: Vec<([u8; 32], i64, Option<u32>)> = self.rows(sql, [table]).map_err(failure)?;
        let sound = rows
            .into_iter()
            .filter(|(hash, holder, sum)| sum.is_none_or(|sum| sum == checksum(&[table, *holder], &[hash])));
        let holder = |number| match number {
            -1 => Holder::Host,
            seat => usize::try_from(seat).map_or(Holder::Watcher, Holder::Seat),
        };
        Ok(sound.map(|(hash, number, _)| Pass { hash: Digest(hash), holder: holder(number) }).collect())
    }

    pub fn documents(&self, table: Number) -> Result<Vec<(String, String)>, Failure> {
        let sql = "SELECT name, body, checksum FROM documents WHERE table_number = ?";
        let rows: Vec<(String, String, _)> = self.rows(sql, [table]).map_err(failure)?;
        let documents = rows.into_iter().map(|(name, body, sum)| {
            check(sum, checksum(&[table], &[name.as_bytes(), body.as_bytes()]), || "its list of people".into())?;
            Ok((name, body))
        });
        documents.collect()
    }

    pub fn with_code(&self, code: &str) -> Result<String, Failure> {
        let row = self.row("SELECT id FROM tables WHERE code = ?", [code]).map_err(failure)?;
        row.map(|(id,)| id).ok_or(Failure::Missing("table"))
    }

    pub fn to_wake(&self) -> rusqlite::Result<Vec<(String, Number, u64)>> {
        let sql = "SELECT id, number, wake FROM tables WHERE wake IS NOT NULL ORDER BY wake";
        let rows: Vec<(_, _, i64)> = self.rows(sql, [])?;
        Ok(rows.into_iter().map(|(id, number, wake)| (id, number, wake as u64)).collect())
    }

    pub fn count(&self) -> rusqlite::Result<u64> {
        Ok(self.0.query_row("SELECT count(*) FROM tables", [], |row| row.get::<_, i64>(0))? as u64)
    }

    /// Every table, the newest first. Finding their sizes is slow, since it visits every step.
    pub fn listings(&self, sized: bool) -> rusqlite::Result<Vec<Listing>> {
        let sql = format!(
            "SELECT id, title, strftime('%Y-%m-%d %H:%M', created / 1000, 'unixepoch'),
                 (SELECT coalesce(max(steps.number) + 1, 0) FROM steps WHERE table_number = tables.number), result,
                 date({VISITED} * 86400, 'unixepoch'),
                 CASE WHEN ? THEN CAST(
                     (SELECT total(octet_length(body)) FROM steps WHERE table_number = tables.number)
                     + (SELECT total(octet_length(body)) FROM log_parts WHERE table_number = tables.number)
                     + (SELECT total(octet_length(text)) FROM scenarios WHERE hash = tables.scenario)
                     + (SELECT total(octet_length(url)) FROM scenario_pictures AS cut JOIN pictures ON hash = picture
                        WHERE cut.scenario = tables.scenario) AS INTEGER) END
             FROM tables ORDER BY number DESC"
        );
        let listing = |(id, title, created, steps, result, opened, bytes)| Listing {
            id,
            title,
            created,
            steps,
            result,
            opened,
            bytes,
        };
        Ok(self.rows(&sql, [sized])?.into_iter().map(listing).collect())
    }
}
