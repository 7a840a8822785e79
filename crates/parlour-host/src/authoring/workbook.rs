//! The cells of an `.xlsx` or `.ods` workbook.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use parlour_core::scenario::{Problem, Problems, TEXT_LIMIT, same_word};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

/// The most that a workbook may unpack to, in bytes.
const UNPACKED_LIMIT: u64 = 32 << 20;
/// The most cells from a sheet's corner to its furthest filled row and column.
const CELL_LIMIT: u64 = 500_000;

/// The first sheet in sight with a cell that says "name", or else the first with anything on it.
pub struct Sheet {
    /// Its cells, with tabs between them.
    pub text: String,
    /// Says which sheet it is, if there are others.
    pub note: Option<String>,
}

/// Both kinds are zip archives.
pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

fn unreadable(message: &str) -> Problems {
    Problems(vec![Problem::new("", message)])
}

fn damaged(_: impl Sized) -> Problems {
    unreadable("This is damaged, or is not an .xlsx or .ods workbook. Save it again as one of those, or as CSV.")
}

fn too_large() -> Problems {
    unreadable("This workbook is too large for a cast list. Copy the list to a new one, or paste its cells.")
}

pub fn read(bytes: &[u8]) -> Result<Sheet, Problems> {
    if is_ods(bytes)? {
        best_sheet(Ods::new(Cursor::new(bytes)).map_err(damaged)?, |book, name, grid| {
            let range = book.worksheet_range(name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            range.used_cells().try_for_each(|(y, x, value)| grid.put((top + y as u32, left + x as u32), value))
        })
    } else {
        best_sheet(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, |book, name, grid| {
            let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                grid.put(cell.get_position(), &cell.get_value().clone().into())?;
            }
            Ok(())
        })
    }
}

fn best_sheet<'a, B: Reader<Cursor<&'a [u8]>>>(
    mut book: B,
    fill: impl Fn(&mut B, &str, &mut Grid) -> Result<(), Problems>,
) -> Result<Sheet, Problems> {
    let shown = book.sheets_metadata().iter();
    let shown = shown.filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).take(20).collect();
    let mut best = None;
    for name in &names {
        let mut grid = Grid::default();
        fill(&mut book, name, &mut grid)?;
        if grid.headed || best.is_none() && !grid.rows.is_empty() {
            let note = (names.len() > 1).then(|| format!("Only the sheet \"{name}\" was read."));
            best = Some(Sheet { text: grid.rows.iter().map(|row| row.join("\t") + "\n").collect(), note });
        }
        if grid.headed {
            break;
        }
    }
    best.ok_or_else(|| unreadable("This workbook is empty."))
}

/// Cells in quotation marks, where they stand on their sheet.
#[derive(Default)]
struct Grid {
    rows: Vec<Vec<String>>,
    width: u64,
    bytes: usize,
    headed: bool,
}

impl Grid {
    fn put(&mut self, (y, x): (u32, u32), value: &Data) -> Result<(), Problems> {
        let text = value.to_string();
        if text.trim().is_empty() {
            return Ok(());
        }
        (self.width, self.bytes) = (self.width.max(u64::from(x) + 1), self.bytes + text.len());
        let height = (u64::from(y) + 1).max(self.rows.len() as u64);
        if self.width.saturating_mul(height) > CELL_LIMIT || self.bytes > TEXT_LIMIT {
            return Err(too_large());
        }
        self.headed |= same_word(&text, "name");
        self.rows.resize_with(height as usize, Vec::new);
        let row = &mut self.rows[y as usize];
        row.resize_with(row.len().max(x as usize + 1), String::new);
        row[x as usize] = format!("\"{}\"", text.replace('"', "\"\""));
        Ok(())
    }
}

/// Tells the two kinds apart, and refuses a small file that would fill the host's memory when opened.
fn is_ods(bytes: &[u8]) -> Result<bool, Problems> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (content, mut room) = (archive.index_for_name("content.xml"), UNPACKED_LIMIT);
    for n in 0..archive.len() {
        let mut part = Vec::new();
        archive.by_index(n).map_err(damaged)?.take(room + 1).read_to_end(&mut part).map_err(damaged)?;
        room = room.checked_sub(part.len() as u64).ok_or_else(too_large)?;
        if content == Some(n) {
            check_repeats(&part)?;
        }
    }
    Ok(content.is_some())
}

/// An `.ods` may repeat a row, a cell or a space any number of times, and the library writes them all out.
fn check_repeats(xml: &[u8]) -> Result<(), Problems> {
    let attribute =
        |tag: &BytesStart, key: &str| tag.try_get_attribute(key).ok().flatten().map(|it| it.value.to_string());
    let times = |tag: &BytesStart, key| attribute(tag, key).map_or(1.0, |n| n.parse().unwrap_or(f64::MAX)).max(1.0);
    let mut reader = quick_xml::Reader::from_reader(xml);
    // Floats, so that no count overflows. `earlier` is the area of the sheets before this one.
    let [mut y, mut x, mut rows, mut width, mut area, mut earlier, mut size] = [0.0_f64; 7];
    // How many copies there will be of what is now being read.
    let mut copies = 0.0;
    loop {
        let from = reader.buffer_position();
        match reader.read_event().map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => (earlier, y, width, copies) = (area, 0.0, 0.0, 0.0),
                "table:table-row" => {
                    (rows, x, copies) = (times(&tag, "table:number-rows-repeated"), 0.0, 0.0);
                    y += rows;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = times(&tag, "table:number-columns-repeated");
                    x += columns;
                    let filled = tag.attributes().flatten().any(|it| {
                        let key: &str = it.key.as_ref();
                        key.contains("value") || key == "table:formula"
                    });
                    copies = if filled { rows * columns } else { 0.0 };
                    if filled {
                        width = width.max(x);
                        area = earlier + width * y;
                    }
                }
                "text:s" => size += times(&tag, "text:c") * copies,
                _ => {}
            },
            _ => {}
        }
        size += (reader.buffer_position() - from) as f64 * copies;
        if area > CELL_LIMIT as f64 || size > UNPACKED_LIMIT as f64 {
            return Err(too_large());
        }
    }
}
