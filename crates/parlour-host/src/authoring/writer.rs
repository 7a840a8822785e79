//! Plain values as TOML that a person would be content to go on editing.

use parlour_core::Sorting;
use serde_json::{Map, Value, json};
use toml_writer::{ToTomlKey, ToTomlValue, TomlStringBuilder};

/// Keys in the order in which they read best. Any others follow by the alphabet, and pictures come last.
const ORDER: &str = "game format title name id text blurb description brief private_brief players board presents \
                     forces names settings sides factions objectives places links characters treasures counters tracks scoring \
                     nature inside place holder side faction treasure character reaches track when otherwise min max";

/// The text of a file that holds `draft`. What says nothing under the file's `schema` is left out.
pub fn toml(mut draft: Value, schema: &Value) -> String {
    let mut text = String::new();
    drop_blanks(&mut draft, &optional_lists(schema));
    if let Some(fields) = draft.as_object() {
        table(&mut text, "", fields);
    }
    text
}

/// The keys for which an empty list is not the same as none.
fn optional_lists(schema: &Value) -> Vec<&str> {
    let fields = schema.as_object().into_iter().flatten();
    let optional = json!(["array", "null"]);
    fields
        .flat_map(|(key, inner)| if inner["type"] == optional { vec![&**key] } else { optional_lists(inner) })
        .collect()
}

fn drop_blanks(value: &mut Value, optional_lists: &[&str]) {
    match value {
        Value::Object(fields) => fields.retain(|key, inner| {
            drop_blanks(inner, optional_lists);
            !inner.is_null() && (*inner != json!([]) || optional_lists.contains(&&**key))
        }),
        Value::Array(items) => items.iter_mut().for_each(|item| drop_blanks(item, optional_lists)),
        _ => {}
    }
}

fn ordered(fields: &Map<String, Value>) -> Vec<(&String, &Value)> {
    let mut entries: Vec<_> = fields.iter().collect();
    entries.order_by_cached_key(|(key, _)| {
        (*key == "picture", ORDER.split(' ').position(|known| known == *key).unwrap_or(usize::MAX))
    });
    entries
}

/// `path` is the table's dotted name with a last dot, or empty for the whole file.
fn table(text: &mut String, path: &str, fields: &Map<String, Value>) {
    let mut sections = Vec::new();
    for (key, value) in ordered(fields) {
        let name = || format!("{path}{}", key.to_toml_key());
        match value {
            Value::Object(inner) if path.is_empty() => sections.push((format!("[{}]", name()), name(), inner)),
            Value::Array(items) if !items.is_empty() && items.iter().all(Value::is_object) => {
                let items = items.iter().filter_map(Value::as_object);
                sections.extend(items.map(|inner| (format!("[[{}]]", name()), name(), inner)));
            }
            _ => text.push_str(&format!("{} = {}\n", key.to_toml_key(), inline(value))),
        }
    }
    for (heading, name, inner) in sections {
        text.push_str(&format!("\n{heading}\n"));
        table(text, &format!("{name}."), inner);
    }
}

fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => TomlStringBuilder::new(text).as_default().to_toml_value(),
        Value::Array(items) => {
            format!("[{}]", items.iter().filter(|item| !item.is_null()).map(inline).collect::<Vec<_>>().join(", "))
        }
        Value::Object(fields) => {
            let pair = |(key, value): (&String, &Value)| format!("{} = {}", key.to_toml_key(), inline(value));
            format!("{{ {} }}", ordered(fields).into_iter().map(pair).collect::<Vec<_>>().join(", "))
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}
