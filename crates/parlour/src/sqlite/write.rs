//! The changes that can be made to the database.

use parlour_core::table::Viewer;
use parlour_host::{
    access::Holder,
    store::{Entry, NewTable, Number, Origin, Write},
};
use rusqlite::{Connection, TransactionBehavior, params};

use super::{Database, faults::checksum, scenarios, upkeep};

/// A small change that is no part of any game.
pub(super) type Note = Box<dyn Fn(&Connection) -> rusqlite::Result<usize> + Send>;

fn holder_number(holder: Holder) -> i64 {
    match holder {
        Holder::Host => -1,
        Holder::Watcher => -2,
        Holder::Seat(seat) => seat as i64,
    }
}

pub(super) fn viewer_number(viewer: Viewer) -> i64 {
    if let Viewer::Seat(seat) = viewer { seat as i64 + 1 } else { 0 }
}

impl Database {
    /// Makes all of `writes` in one transaction, and gives each one's table.
    pub fn commit<'a>(&mut self, writes: impl Iterator<Item = &'a Write>) -> rusqlite::Result<Vec<Number>> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let numbers = writes.map(|write| match write {
            Write::Create(table, entry) => append(&transaction, create(&transaction, table)?, entry),
            // `parlour tables` may have deleted it.
            Write::Append(number, _) if !upkeep::exists(&transaction, *number)? => {
                Err(rusqlite::Error::QueryReturnedNoRows)
            }
            Write::Append(number, entry) => append(&transaction, *number, entry),
            Write::Delete(number) => delete(&transaction, *number),
        });
        let numbers = numbers.collect::<rusqlite::Result<_>>()?;
        transaction.commit()?;
        Ok(numbers)
    }

    /// Makes all of `notes` in one transaction.
    pub(super) fn note<'a>(&mut self, mut notes: impl Iterator<Item = &'a Note>) -> rusqlite::Result<()> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        notes.try_for_each(|note| note(&transaction).map(drop))?;
        transaction.commit()
    }

    /// Writes about as much as a large step takes, and keeps none of it.
    pub(super) fn probe(&self) -> rusqlite::Result<()> {
        self.0.execute("INSERT INTO probe VALUES (zeroblob(65536))", [])?;
        self.0.execute("DELETE FROM probe", []).map(drop)
    }
}

fn create(db: &Connection, table: &NewTable) -> rusqlite::Result<Number> {
    let NewTable { id, game, title, created, origin: Origin { format, scenario, options, setup } } = table;
    let hash = scenarios::keep(db, scenario)?;
    let sql = "INSERT INTO tables (id, format, game, title, scenario, options, setup, created, checksum)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let sum = checksum(&[], &[&hash, options.as_bytes(), setup.as_bytes()]);
    db.prepare_cached(sql)?.insert(params![id, format, game, title, hash, options, setup, *created as i64, sum])
}

fn append(db: &Connection, table: Number, entry: &Entry) -> rusqlite::Result<Number> {
    let total = entry.total as i64;
    for (step, number) in entry.steps.iter().zip(total - entry.steps.len() as i64..) {
        let sum = checksum(&[table, number], &[step.as_bytes()]);
        db.prepare_cached("INSERT INTO steps VALUES (?, ?, ?, ?)")?.execute(params![table, number, step, sum])?;
    }
    if let Some(snapshot) = &entry.snapshot {
        let sum = checksum(&[table, total], &[snapshot.as_bytes()]);
        db.prepare_cached("REPLACE INTO snapshots VALUES (?, ?, ?, ?)")?
            .execute(params![table, total, snapshot, sum])?;
    }
    if entry.remade {
        db.execute("DELETE FROM log_parts WHERE table_number = ?", [table])?;
    }
    for part in &entry.log_parts {
        let (viewer, number) = (viewer_number(part.viewer), part.number as i64);
        let sum = checksum(&[table, viewer, number], &[part.entries.as_bytes()]);
        db.prepare_cached("REPLACE INTO log_parts VALUES (?, ?, ?, ?, ?)")?.execute(params![
            table,
            viewer,
            number,
            part.entries,
            sum
        ])?;
    }
    if let Some(holder) = entry.revoked {
        let sql = "DELETE FROM passes WHERE table_number = ? AND holder = ?";
        db.prepare_cached(sql)?.execute([table, holder_number(holder)])?;
    }
    for pass in &entry.passes {
        let (hash, holder) = (pass.hash.0, holder_number(pass.holder));
        let values = params![table, hash, holder, checksum(&[table, holder], &[&hash])];
        db.prepare_cached("INSERT INTO passes VALUES (?, ?, ?, ?)")?.execute(values)?;
    }
    for (name, body) in &entry.documents {
        let sum = checksum(&[table], &[name.as_bytes(), body.as_bytes()]);
        db.prepare_cached("REPLACE INTO documents VALUES (?, ?, ?, ?)")?.execute(params![table, name, body, sum])?;
    }
    if let Some(code) = &entry.code {
        db.prepare_cached("UPDATE tables SET code = ? WHERE number = ?")?.execute(params![code, table])?;
    }
    if let Some((wake, result)) = &entry.standing {
        let sql = "UPDATE tables SET wake = ?, result = ? WHERE number = ?";
        db.prepare_cached(sql)?.execute(params![wake.map(|wake| wake as i64), result, table])?;
    }
    Ok(table)
}

fn delete(db: &Connection, table: Number) -> rusqlite::Result<Number> {
    scenarios::release(db, table)?;
    let statements = [
        "DELETE FROM steps WHERE table_number = ?1",
        "DELETE FROM snapshots WHERE table_number = ?1",
        "DELETE FROM log_parts WHERE table_number = ?1",
        "DELETE FROM passes WHERE table_number = ?1",
        "DELETE FROM documents WHERE table_number = ?1",
        "DELETE FROM tables WHERE number = ?1",
    ];
    statements.iter().try_for_each(|sql| db.execute(sql, [table]).map(drop))?;
    Ok(table)
}
