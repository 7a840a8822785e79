//! Splits a spreadsheet's text into cells. CSV libraries let an unclosed quotation mark swallow the rest of the file,
//! and misread a space before one; people's files have both.

/// One row of cells, each without its outer spaces.
pub struct Row {
    /// The line on which it starts, from 1.
    pub line: usize,
    pub cells: Vec<String>,
    /// Whether a cell opens with a quotation mark that nothing closes.
    pub unclosed: bool,
}

/// The rows of `text`, whose lines end in `\n`, less those that are empty.
pub fn rows(text: &str, separator: char) -> impl Iterator<Item = Row> {
    let (mut rest, mut line) = (text, 1);
    let all = std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (mut row, start) = (Row { line, cells: Vec::new(), unclosed: false }, rest);
        loop {
            let (cell, after) = cell(rest, separator, &mut row.unclosed);
            row.cells.push(cell.trim().to_owned());
            rest = after.get(1..).unwrap_or_default();
            if !after.starts_with(separator) {
                line += start[..start.len() - rest.len()].matches('\n').count();
                return Some(row);
            }
        }
    });
    all.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}

/// The first cell of `text`, and what follows it, from its separator or line end.
fn cell<'a>(text: &'a str, separator: char, unclosed: &mut bool) -> (String, &'a str) {
    let ends = [separator, '\n'];
    let is_padding = |c: char| c.is_whitespace() && !ends.contains(&c);
    let (plain, after_plain) = text.split_at(text.find(ends).unwrap_or(text.len()));
    if let Some(inside) = text.trim_start_matches(is_padding).strip_prefix('"') {
        let closed = closing_mark(inside).map(|end| (&inside[..end], inside[end + 1..].trim_start_matches(is_padding)));
        match closed {
            Some((quoted, after)) if after.is_empty() || after.starts_with(ends) => {
                return (quoted.replace("\"\"", "\""), after);
            }
            // `"Lucky" Jim` only begins with a quotation.
            _ => *unclosed |= plain.matches('"').count() % 2 == 1,
        }
    }
    (plain.to_owned(), after_plain)
}

/// The offset of the first quotation mark that is not doubled.
fn closing_mark(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        from += text[from..].find('"')?;
        if !text[from + 1..].starts_with('"') {
            return Some(from);
        }
        from += 2;
    }
}
