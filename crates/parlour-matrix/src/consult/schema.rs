//! The pieces of a reply's schema, within the subset that strict endpoints take: every field required, and no others.
//! A model writes fields in alphabetical order, so they are named to put its reasoning before its conclusion.

use serde_json::{Map, Value, json};

use crate::v2::{
    check::{Checked, malformed, words},
    wire::Text,
};

pub(super) fn object<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let fields: Map<String, Value> = fields.into_iter().map(|(name, schema)| (name.to_owned(), schema)).collect();
    let required: Vec<&String> = fields.keys().collect();
    json!({ "type": "object", "properties": fields, "required": required, "additionalProperties": false })
}

pub(super) fn text(limit: usize) -> Value {
    json!({ "type": "string", "minLength": 1, "maxLength": limit })
}

pub(super) fn whole(least: i64, most: i64) -> Value {
    json!({ "type": "integer", "minimum": least, "maximum": most })
}

pub(super) fn list(items: Value, most: usize) -> Value {
    json!({ "type": "array", "items": items, "maxItems": most })
}

pub(super) fn read_text(field: &str, value: &Value, limit: usize) -> Checked<Text> {
    words(field, value.as_str().unwrap_or_default(), limit)
}

/// A reply's list, which is empty if it was not asked for.
pub(super) fn read_list<'a>(reply: &'a Value, field: &str, most: usize) -> Checked<&'a [Value]> {
    let items = reply[field].as_array().map_or(&[][..], Vec::as_slice);
    if items.len() > most {
        return malformed(field, format!("`{field}` may have at most {most} entries."));
    }
    Ok(items)
}
