//! What a client does with a patch.

use serde_json::Value;

/// Applies a JSON Patch of `add`, `remove` and `replace` operations.
///
/// # Panics
/// If an operation does not fit.
pub fn apply_patch(document: &mut Value, patch: &Value) {
    for operation in patch.as_array().expect("a patch is a list") {
        assert!(apply(document, operation).is_some(), "this does not fit: {operation}");
    }
}

fn apply(document: &mut Value, operation: &Value) -> Option<()> {
    let (op, path, value) = (operation["op"].as_str()?, operation["path"].as_str()?, operation.get("value").cloned());
    if op == "replace" {
        *document.pointer_mut(path)? = value?;
        return Some(());
    }
    let (parent, last) = path.rsplit_once('/')?;
    let (name, place) = (last.replace("~1", "/").replace("~0", "~"), last.parse().ok());
    match (op, document.pointer_mut(parent)?) {
        ("add", Value::Array(list)) => list.insert(place?, value?),
        ("add", Value::Object(map)) => drop(map.insert(name, value?)),
        ("remove", Value::Array(list)) => drop(list.remove(place?)),
        ("remove", Value::Object(map)) => drop(map.remove(&name)?),
        _ => return None,
    }
    Some(())
}
