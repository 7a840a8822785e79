//! What a host asks and notes in order to keep within its budget, and to find abandoned tables.

use parlour_host::store::{Expiry, Number};
use rusqlite::{Connection, params};

use super::Database;

/// The day on which a table was last opened.
pub(super) const VISITED: &str = "coalesce(visited, created / 86400000)";

pub(super) fn exists(db: &Connection, table: Number) -> rusqlite::Result<bool> {
    db.prepare_cached("SELECT 1 FROM tables WHERE number = ?")?.exists([table])
}

pub(super) fn note_visit(db: &Connection, table: Number, day: u64) -> rusqlite::Result<usize> {
    let sql = format!("UPDATE tables SET visited = ?2 WHERE number = ?1 AND {VISITED} < ?2");
    db.prepare_cached(&sql)?.execute([table, day as i64])
}

pub(super) fn set_expiry(db: &Connection, Expiry { days, since, checked }: Expiry) -> rusqlite::Result<usize> {
    db.execute("REPLACE INTO expiry VALUES (1, ?, ?, ?)", params![days, since as i64, checked as i64])
}

impl Database {
    /// The file never shrinks, but the pages of what was deleted are used again, so they do not count.
    pub(super) fn size(&self) -> rusqlite::Result<u64> {
        let sql = "SELECT (page_count - freelist_count) * page_size
                   FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        Ok(self.0.query_row(sql, [], |row| row.get::<_, i64>(0))? as u64)
    }

    pub(super) fn deleted(&self, tables: &[Number]) -> rusqlite::Result<Vec<Number>> {
        let sql = "SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM tables WHERE number = value)";
        Ok(self.rows::<(Number,)>(sql, [format!("{tables:?}")])?.into_iter().map(|(number,)| number).collect())
    }

    pub(super) fn unvisited(&self, day: u64) -> rusqlite::Result<Vec<(String, Number)>> {
        self.rows(&format!("SELECT id, number FROM tables WHERE {VISITED} < ? LIMIT 10000"), [day as i64])
    }

    pub(super) fn expiry(&self) -> rusqlite::Result<Option<Expiry>> {
        let row = self.row::<(u32, u32, u32)>("SELECT days, since, checked FROM expiry", [])?;
        Ok(row.map(|(days, since, checked)| Expiry { days, since: since.into(), checked: checked.into() }))
    }
}
