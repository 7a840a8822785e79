//! A TOML file as plain values, remembering where each one was written.

use std::collections::HashMap;

use serde_json::{Map, Value};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};
use unicode_normalization::UnicodeNormalization;

use super::{FILE_LIMIT, Problem, Problems, TEXT_LIMIT};
use crate::Sorting;

/// The most problems that one reading reports.
const PROBLEM_LIMIT: usize = 200;

pub(crate) struct Document {
    text: String,
    pub fields: Map<String, Value>,
    /// The byte offset of each value, by its path in lower case.
    offsets: HashMap<String, usize>,
}

impl Document {
    pub fn read(text: &str) -> Result<Self, Problems> {
        // A picture is one long string, which costs far less to read than as many bytes of keys and values.
        let encoded = |rest: &str| rest.bytes().take_while(|b| b.is_ascii_alphanumeric() || b"+/=".contains(b)).count();
        let pictures = || text.split(";base64,").skip(1).map(encoded).sum::<usize>();
        if text.len() > FILE_LIMIT || text.len() > TEXT_LIMIT && text.len() - pictures() > TEXT_LIMIT {
            let (text, file) = (TEXT_LIMIT >> 20, FILE_LIMIT >> 20);
            let message =
                format!("A scenario file may hold at most {text} MiB of text, and {file} MiB with its pictures.");
            return Err(Problems(vec![Problem::new("", message)]));
        }
        let text: String =
            text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").nfc().collect();
        let whole =
            |message| Err(Problems(vec![Problem { line: Some(1), column: Some(1), ..Problem::new("", message) }]));
        if text.trim().is_empty() {
            return whole("This file is empty.");
        } else if text.starts_with("{\\rtf") || text.starts_with("PK\u{3}") {
            return whole("This is a word processor's document or a workbook. Save it as plain text.");
        }
        Self::parse(&text).or_else(|_| {
            // Copying from a web page brings no-break spaces and a fence. Every line keeps its number.
            let lines = text.split('\n').map(|line| if line.starts_with("```") { "" } else { line });
            Self::parse(&lines.collect::<Vec<_>>().join("\n").replace('\u{a0}', " "))
        })
    }

    fn parse(text: &str) -> Result<Self, Problems> {
        let mut document = Self { text: text.to_owned(), fields: Map::new(), offsets: HashMap::new() };
        let (table, errors) = DeTable::parse_recoverable(text);
        if !errors.is_empty() {
            let placed = errors.iter().take(PROBLEM_LIMIT).map(|error| {
                let offset = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
                let line = text[text[..offset].rfind('\n').map_or(0, |end| end + 1)..].lines().next();
                let advice = advice(line.unwrap_or_default());
                let message = format!("This is not valid TOML: {}.{advice}", error.message());
                document.place(Problem::new("", message), offset)
            });
            let mut problems: Vec<Problem> = placed.collect();
            // One slip upsets the parser several times over.
            problems.order_by_key(|problem| problem.line);
            problems.dedup_by_key(|problem| problem.line);
            return Err(Problems(problems));
        }
        document.fields = document.table("", table.into_inner());
        for key in ["game", "format", "settings"] {
            let written = document.fields.keys().find(|written| written.eq_ignore_ascii_case(key)).cloned();
            if !document.fields.contains_key(key)
                && let Some(value) = written.and_then(|written| document.fields.remove(&written))
            {
                document.fields.insert(key.to_owned(), value);
            }
        }
        Ok(document)
    }

    fn table(&mut self, path: &str, table: DeTable<'_>) -> Map<String, Value> {
        let entries = table.into_iter().map(|(key, value)| {
            let path = join(path, key.get_ref());
            self.offsets.insert(path.to_lowercase(), key.span().start);
            (key.into_inner().into_owned(), self.value(&path, value))
        });
        entries.collect()
    }

    fn value(&mut self, path: &str, value: Spanned<DeValue<'_>>) -> Value {
        match value.into_inner() {
            DeValue::String(text) => text.into_owned().into(),
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string().into(), Value::from),
            DeValue::Float(number) => number.as_str().parse::<f64>().map_or(Value::Null, Value::from),
            DeValue::Boolean(flag) => flag.into(),
            DeValue::Datetime(date) => date.to_string().into(),
            DeValue::Table(table) => self.table(path, table).into(),
            DeValue::Array(items) => {
                let items = items.into_iter().enumerate().map(|(n, item)| {
                    let path = format!("{path}[{n}]");
                    self.offsets.insert(path.to_lowercase(), item.span().start);
                    self.value(&path, item)
                });
                items.collect()
            }
        }
    }

    /// Gives each problem the line of its value, or of the nearest thing that holds it, and sorts them.
    pub fn locate(&self, mut problems: Vec<Problem>) -> Problems {
        problems.truncate(PROBLEM_LIMIT);
        let placed = problems.into_iter().map(|problem| {
            let path = problem.path.to_lowercase();
            let offset = holders(&path).find_map(|path| self.offsets.get(path));
            match offset {
                None if path.starts_with("players") => problem,
                _ => self.place(problem, offset.copied().unwrap_or(0)),
            }
        });
        let mut problems: Vec<Problem> = placed.collect();
        problems.order_by_key(|problem| (problem.line, problem.column));
        Problems(problems)
    }

    fn place(&self, problem: Problem, offset: usize) -> Problem {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Problem { line: Some(before.matches('\n').count() + 1), column: Some(column), ..problem }
    }
}

/// How to mend the slips that are commonest among people new to TOML.
fn advice(line: &str) -> &'static str {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    if value.starts_with(['“', '”', '‘', '’', '„', '«']) || value.ends_with(['“', '”']) {
        " Use straight quotation marks, not the curly ones of a word processor."
    } else if value.starts_with('"') && value.matches('"').count() == 1 {
        " Close the quotation on this line, or put three marks at each end of text that takes several."
    } else if value.starts_with('"') && value.contains('\\') {
        " Write a backslash twice."
    } else if value.starts_with(char::is_alphabetic) {
        " Put text in quotation marks."
    } else {
        ""
    }
}

/// The path of `key` within `path`.
pub(crate) fn join(path: &str, key: &str) -> String {
    let key = super::excerpt(key);
    if path.is_empty() { key } else { format!("{path}.{key}") }
}

/// A path, and then the path of each thing that holds it.
pub(crate) fn holders(path: &str) -> impl Iterator<Item = &str> {
    std::iter::once(path).chain(path.rmatch_indices(['.', '[']).map(|(end, _)| &path[..end]))
}
