//! The words that people typed, within the JSON of an action or a step. A game names the `fields` that hold them.

use parlour_core::{Sorting, table::Json};
use serde_json::Value;

pub fn raw(value: &Value) -> Json {
    serde_json::value::to_raw_value(value).expect("a value is JSON")
}

fn collect<'a>(value: &'a Value, field: Option<usize>, fields: &[&str], found: &mut Vec<(usize, &'a str)>) {
    match value {
        Value::String(text) => found.extend(field.map(|field| (field, text.trim()))),
        Value::Array(items) => items.iter().for_each(|item| collect(item, field, fields, found)),
        Value::Object(parts) => {
            parts.iter().for_each(|(key, part)| collect(part, fields.iter().position(|it| it == key), fields, found));
        }
        _ => {}
    }
}

/// Each piece of typed text, trimmed, in the order of `fields`.
pub fn typed<'a>(value: &'a Value, fields: &[&str]) -> Vec<&'a str> {
    let mut found = Vec::new();
    collect(value, None, fields, &mut found);
    found.order_by_key(|&(field, _)| field);
    found.into_iter().map(|(_, text)| text).filter(|text| !text.is_empty()).collect()
}

/// Whether a text is `words`, or quotes them. Short ones are not looked for within others, where they may be by chance.
pub fn repeats(text: &str, words: &str) -> bool {
    text.trim() == words || quoted(words).is_some_and(|quoted| text.contains(quoted))
}

fn quoted(words: &str) -> Option<&str> {
    Some(words.trim_end_matches(['.', '!', '?'])).filter(|words| words.chars().count() >= 12)
}

/// Puts `mark` wherever typed text [`repeats`] the words.
pub fn blot(value: &mut Value, fields: &[&str], words: &str, mark: &str) {
    fn walk(value: &mut Value, is_typed: bool, fields: &[&str], change: &dyn Fn(&mut String)) {
        match value {
            Value::String(text) if is_typed => change(text),
            Value::Array(items) => items.iter_mut().for_each(|item| walk(item, is_typed, fields, change)),
            Value::Object(parts) => {
                parts.iter_mut().for_each(|(key, part)| walk(part, fields.contains(&key.as_str()), fields, change));
            }
            _ => {}
        }
    }
    walk(value, false, fields, &|text| match quoted(words) {
        _ if text.trim() == words => mark.clone_into(text),
        Some(quoted) => *text = text.replace(quoted, mark),
        None => {}
    });
}
