//! A cast list from a spreadsheet, added to a Matrix Game's draft.

use std::collections::HashMap;

use parlour_core::{
    scenario::{Problem, Problems, TEXT_LIMIT, same_word},
    tools::Imported,
};
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::cells::{Row, rows};
use crate::v2::grammar::one_line;

const CAST_LIMIT: usize = 500;
/// How many rows of titles and notes may stand above the header.
const PREAMBLE_LIMIT: usize = 50;
/// The headings that each column may have, its own first.
const COLUMNS: [&[&str]; 5] = [
    &["name", "names", "character", "characters", "character name"],
    &["description", "descriptions", "desc"],
    &["place", "places", "location"],
    &["side", "sides", "faction", "factions"],
    &["traits", "trait"],
];
/// The headings of a name in two parts, which is used when no column has it whole.
const NAME_PARTS: [&[&str]; 2] = [
    &["first name", "firstname", "first", "given name", "forename"],
    &["last name", "lastname", "last", "family name", "surname"],
];
const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
/// The side that is added to a list with only one.
const OTHER_SIDES: [&str; 2] = ["The opposition", "The government"];

/// A draft that a cast is being added to.
struct Importer {
    done: Imported,
    /// The key and the list that the side column fills.
    team: (&'static str, &'static str),
    /// Where each name stands in its list.
    positions: HashMap<(&'static str, String), usize>,
}

/// Where each of [`COLUMNS`] is, and what separates them.
struct Header {
    separator: char,
    row: Row,
    columns: [Option<usize>; 5],
    /// The column that finishes the name, if it is in two parts.
    surname: Option<usize>,
}

fn at_line(line: usize, message: impl Into<String>) -> Problem {
    Problem { line: Some(line), ..Problem::new("", message) }
}

fn whole(message: impl Into<String>) -> Problems {
    Problems(vec![Problem::new("", message)])
}

/// What two cells that name one thing have in common, though they were typed on different days.
fn key_of(name: &str) -> String {
    one_line(&name.nfkc().collect::<String>()).trim_end_matches('.').to_lowercase().replace([' ', '_'], "-")
}

fn is_among(headings: &[&str], heading: &str) -> bool {
    let heading = one_line(heading.trim_matches([':', '*', '#', '\'']));
    headings.iter().any(|known| same_word(known, &heading))
}

fn column_of(heading: &str) -> Option<usize> {
    COLUMNS.iter().position(|headings| is_among(headings, heading))
}

impl Header {
    /// The earliest row, under any separator, that names the most columns.
    fn find(text: &str) -> Result<Self, Problems> {
        let tries = SEPARATORS.into_iter().flat_map(|separator| {
            rows(text, separator).take(PREAMBLE_LIMIT).map(move |row| {
                let find = |headings: &[&str]| row.cells.iter().position(|cell| is_among(headings, cell));
                let (mut columns, [first, last]) = (COLUMNS.map(find), NAME_PARTS.map(find));
                let surname = last.filter(|_| columns[0].is_none() && first.is_some());
                columns[0] = columns[0].or(first).or(last);
                Self { separator, row, columns, surname }
            })
        });
        let best = tries.min_by_key(|it| (it.columns.iter().filter(|column| column.is_none()).count(), it.row.line));
        let wanted = "The first row must name the columns: name, and if you wish description, place, side and traits.";
        let Some(header) = best.filter(|it| it.columns.iter().any(Option::is_some)) else {
            let whole_lines = "If each line is one name, such as \"Smith, Ann\", put a line that says name above them.";
            return Self::of_bare_names(text).ok_or_else(|| whole(format!("{wanted} {whole_lines}")));
        };
        let (line, cells) = (header.row.line, &header.row.cells);
        let mut problems = Vec::new();
        for (n, name) in COLUMNS.iter().map(|headings| headings[0]).enumerate() {
            let found: Vec<&String> = cells.iter().filter(|cell| column_of(cell) == Some(n)).collect();
            if let [first, second, ..] = found[..] {
                let message = format!("\"{first}\" and \"{second}\" both head a {name} column. Rename or remove one.");
                problems.push(at_line(line, message));
            } else if n == 0 && header.columns[0].is_none() {
                problems.push(at_line(line, format!("No column is headed \"{name}\". {wanted}")));
            }
        }
        if problems.is_empty() { Ok(header) } else { Err(Problems(problems)) }
    }

    /// A list of one column needs no header, and is given one on line 0.
    fn of_bare_names(text: &str) -> Option<Self> {
        let filled = |row: Row| Vec::from_iter((0..row.cells.len()).filter(|&n| !row.cells[n].is_empty()));
        // A quoted cell is whole only under the separator that follows it.
        let separator = SEPARATORS.into_iter().find(|&it| rows(text, it).any(|row| row.cells.len() > 1));
        let separator = separator.unwrap_or('\t');
        let [column] = filled(rows(text, separator).next()?)[..] else { return None };
        let mut cells = vec![String::new(); column];
        cells.push("name".into());
        let (row, columns) = (Row { line: 0, cells, unclosed: false }, [Some(column), None, None, None, None]);
        rows(text, separator).all(|row| filled(row) == [column]).then_some(Self {
            separator,
            row,
            columns,
            surname: None,
        })
    }

    fn read<'a>(&self, row: &'a Row) -> [&'a str; 5] {
        self.columns.map(|column| column.and_then(|n| row.cells.get(n)).map_or("", String::as_str))
    }

    fn name(&self, row: &Row) -> String {
        let surname = self.surname.and_then(|n| row.cells.get(n)).map_or("", String::as_str);
        one_line(&format!("{} {surname}", self.read(row)[0]))
    }

    /// `earlier` has the line of each name so far.
    fn fault(&self, row: &Row, earlier: &mut HashMap<String, usize>) -> Option<String> {
        let width = self.row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let name = self.name(row);
        if row.unclosed {
            Some("A quotation mark opens a cell, and nothing closes it.".into())
        } else if row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            let mark = if self.separator == '\t' { "a tab".into() } else { format!("\"{}\"", self.separator) };
            Some(format!("This row has more cells than the header. Put quotation marks round text that holds {mark}."))
        } else if name.is_empty() {
            Some("This row has no name.".into())
        } else {
            let twin = earlier.insert(key_of(&name), row.line)?;
            Some(format!("\"{name}\" is already on line {twin}. Give each character a name of its own."))
        }
    }

    /// The rows below the header, all sound.
    fn body(&self, text: &str) -> Result<Vec<Row>, Problems> {
        let heads = |row: &Row, n: usize| self.columns[n].is_none() || column_of(self.read(row)[n]) == Some(n);
        let is_header = |row: &Row| heads(row, 0) && heads(row, 1) || row.cells == self.row.cells;
        let below = rows(text, self.separator).filter(|row| row.line > self.row.line && !is_header(row));
        let body: Vec<Row> = below.take(CAST_LIMIT + 1).collect();
        if body.len() > CAST_LIMIT {
            return Err(whole(format!("A cast has at most {CAST_LIMIT} characters, and this list has more.")));
        } else if body.is_empty() {
            return Err(whole("There is nobody below the header. Give each character a row."));
        }
        let mut earlier = HashMap::new();
        let faults = body.iter().filter_map(|row| Some(at_line(row.line, self.fault(row, &mut earlier)?)));
        let problems: Vec<Problem> = faults.collect();
        if problems.is_empty() { Ok(body) } else { Err(Problems(problems)) }
    }

    /// The side column names factions if the draft has some, or if it has no sides and the heading says so.
    fn team(&self, draft: &Value) -> (&'static str, &'static str) {
        let headed = self.read(&self.row)[3].to_lowercase().contains("faction");
        let has = |list: &str| draft[list].get(0).is_some();
        if has("factions") || headed && !has("sides") { ("faction", "factions") } else { ("side", "sides") }
    }

    fn unused(&self) -> impl Iterator<Item = String> {
        let others =
            self.row.cells.iter().enumerate().filter(|it| ![self.columns[0], self.surname].contains(&Some(it.0)));
        others.map(|it| it.1).filter(|cell| !cell.is_empty() && column_of(cell).is_none()).map(|cell| {
            let note = Problem::new("", format!("The column \"{cell}\" was left out."));
            note.suggest(cell, COLUMNS.iter().map(|headings| headings[0])).message
        })
    }
}

/// Adds the cast in `text` to `draft`, with the places and sides that it names. A row for someone who is already in
/// the draft brings them up to date.
pub fn import(text: &str, draft: Value) -> Result<Imported, Problems> {
    if text.len() > TEXT_LIMIT {
        return Err(whole(format!("A cast list may hold at most {} MiB of text.", TEXT_LIMIT >> 20)));
    } else if text.trim_end_matches('\0').contains('\0') {
        return Err(whole(
            "This has zero bytes in it, as an old .xls workbook has. Save it as CSV UTF-8 or .xlsx, or paste its cells.",
        ));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{200b}', '\u{1a}', '\0'], "");
    let unfenced = text.split('\n').map(|line| if line.starts_with("```") { "" } else { line });
    let text: String = unfenced.collect::<Vec<_>>().join("\n").nfc().collect();
    let header = Header::find(&text)?;
    let body = header.body(&text)?;
    let positions = ["characters", "places", "sides", "factions"].into_iter().flat_map(|list| {
        let entries = draft[list].as_array().into_iter().flatten().enumerate();
        entries.filter_map(move |(n, it)| Some(((list, key_of(it["name"].as_str()?)), n)))
    });
    let positions = positions.collect();
    let team = header.team(&draft);
    let mut importer = Importer { positions, team, done: Imported::new(draft) };
    importer.done.notes.extend(header.unused().take(20));
    if header.row.line == 0 {
        importer.done.notes.push("No row is headed \"name\", so every row is taken as one.".into());
    }
    body.iter().for_each(|row| importer.add(&header.name(row), header.read(row), row.line));

    if let [only] = importer.done.draft["sides"].as_array().map_or(&[][..], Vec::as_slice) {
        let other = OTHER_SIDES[usize::from(same_word(only["name"].as_str().unwrap_or_default(), OTHER_SIDES[0]))];
        importer.entry("sides", other, header.row.line);
        importer.done.notes.push(format!("The list names only one side, so \"{other}\" was added."));
    }
    let mut imported = importer.done;
    let count = |list: &str| imported.sources.iter().filter(|(other, ..)| *other == list).count();
    let counts = ["character", "place", team.0].map(|noun| match count(&format!("{noun}s")) {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    });
    imported.notes.insert(0, format!("This adds {}, {} and {}.", counts[0], counts[1], counts[2]));
    Ok(imported)
}

impl Importer {
    /// The one of this name in a list, made if need be.
    fn entry(&mut self, list: &'static str, name: &str, line: usize) -> &mut Value {
        let name = one_line(name);
        let n = *self.positions.entry((list, key_of(&name))).or_insert_with(|| {
            let mut items = if let Value::Array(items) = self.done.draft[list].take() { items } else { Vec::new() };
            let n = items.len();
            items.push(json!({ "name": name }));
            self.done.draft[list] = items.into();
            self.done.sources.push((list, name, line));
            n
        });
        &mut self.done.draft[list][n]
    }

    fn add(&mut self, name: &str, [_, description, place, side, traits]: [&str; 5], line: usize) {
        let mut fields = Vec::new();
        if !description.is_empty() {
            fields.push(("description", description.into()));
        }
        if !place.is_empty() {
            fields.push(("place", self.entry("places", place, line)["name"].clone()));
        }
        if !side.is_empty() {
            let (key, list) = self.team;
            fields.push((key, self.entry(list, side, line)["name"].clone()));
        }
        let traits: Vec<String> =
            traits.split([',', ';', '|', '\n']).map(one_line).filter(|it| !it.is_empty()).collect();
        if !traits.is_empty() {
            fields.push(("traits", traits.into()));
        }
        let character = self.entry("characters", name, line);
        fields.into_iter().for_each(|(key, value)| character[key] = value);
        let name = character["name"].as_str().unwrap_or_default().to_owned();
        self.done.names.push(name);
    }
}
