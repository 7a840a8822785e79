//! Scenario files. Each is kept once, and so is each picture, which is cut out of the text and put back on reading.

use std::ops::Range;

use parlour_core::dice::Digest;
use parlour_host::store::Number;
use rusqlite::{Connection, OptionalExtension, params};

use super::Database;

/// A shorter picture stays in the text, where it takes less room.
const SHORTEST: usize = 256;

fn hash(text: &str) -> [u8; 32] {
    Digest::of(&[text.as_bytes()]).0
}

/// Where a text has pictures, in order. No two touch.
fn pictures(text: &str) -> impl Iterator<Item = Range<usize>> {
    const START: &str = "data:image/";
    let is_within = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/=;,".contains(byte);
    let mut last_end = None;
    text.match_indices(START).filter_map(move |(start, _)| {
        let rest = start + START.len();
        let end = rest + text.as_bytes()[rest..].iter().take_while(|byte| is_within(byte)).count();
        (end - start >= SHORTEST && last_end < Some(start)).then(|| {
            last_end = Some(end);
            start..end
        })
    })
}

/// Keeps a scenario, unless it is kept already, and gives its hash.
pub(super) fn keep(db: &Connection, text: &str) -> rusqlite::Result<[u8; 32]> {
    let scenario = hash(text);
    if db.prepare_cached("SELECT 1 FROM scenarios WHERE hash = ?")?.exists([scenario])? {
        return Ok(scenario);
    }
    let (mut kept, mut from) = (String::new(), 0);
    for Range { start, end } in pictures(text) {
        kept.push_str(&text[from..start]);
        let (url, picture) = (&text[start..end], hash(&text[start..end]));
        // A copy that has been damaged is mended.
        let sql = "INSERT INTO pictures VALUES (?1, ?2) ON CONFLICT DO UPDATE SET url = ?2 WHERE url != ?2";
        db.prepare_cached(sql)?.execute(params![picture, url])?;
        let values = params![scenario, kept.len() as i64, picture];
        db.prepare_cached("INSERT INTO scenario_pictures VALUES (?, ?, ?)")?.execute(values)?;
        from = end;
    }
    kept.push_str(&text[from..]);
    db.prepare_cached("INSERT INTO scenarios VALUES (?, ?)")?.execute(params![scenario, kept])?;
    Ok(scenario)
}

/// Removes a table's scenario and pictures, so far as no other table has them.
pub(super) fn release(db: &Connection, table: Number) -> rusqlite::Result<()> {
    let sql = "SELECT scenario FROM tables AS own WHERE number = ?1
               AND NOT EXISTS (SELECT 1 FROM tables WHERE scenario = own.scenario AND number != ?1)";
    let Some(scenario) = db.query_row(sql, [table], |row| row.get::<_, [u8; 32]>(0)).optional()? else { return Ok(()) };
    let statements = [
        "DELETE FROM pictures WHERE hash IN (SELECT picture FROM scenario_pictures WHERE scenario = ?1)
            AND NOT EXISTS (SELECT 1 FROM scenario_pictures WHERE picture = hash AND scenario != ?1)",
        "DELETE FROM scenario_pictures WHERE scenario = ?1",
        "DELETE FROM scenarios WHERE hash = ?1",
    ];
    statements.iter().try_for_each(|sql| db.execute(sql, [scenario]).map(drop))
}

impl Database {
    /// The whole text that has this hash, or none if any of it is missing or has changed.
    pub(super) fn scenario(&self, scenario: [u8; 32]) -> rusqlite::Result<Option<String>> {
        let Some((kept,)) = self.row::<(String,)>("SELECT text FROM scenarios WHERE hash = ?", [scenario])? else {
            return Ok(None);
        };
        let sql =
            "SELECT at, url FROM scenario_pictures JOIN pictures ON hash = picture WHERE scenario = ? ORDER BY at";
        let (mut text, mut from) = (String::new(), 0);
        for (at, url) in self.rows::<(u32, String)>(sql, [scenario])? {
            text.extend([kept.get(from..at as usize).unwrap_or_default(), &url]);
            from = at as usize;
        }
        text.push_str(kept.get(from..).unwrap_or_default());
        Ok(Some(text).filter(|text| hash(text) == scenario))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_comes_back_as_it_was_kept() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(folder.path()).unwrap();
        let url = format!("data:image/png;base64,{}", "A".repeat(SHORTEST));
        let shapes =
            ["", "@", "é@é", "a = '@'\r\nb = \"@\"", "@@", "@ @", "@data:image/", "data:image/@", "data:image/é"];
        for text in shapes.map(|shape| shape.replace('@', &url)) {
            let kept = keep(&database.0, &text).unwrap();
            assert_eq!(database.scenario(kept).unwrap(), Some(text));
        }
    }
}
