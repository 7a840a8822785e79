//! Reading and writing JSON.

use serde::Serialize;
use serde_json::value::RawValue;

use crate::Refusal;

/// JSON that has already been written.
pub type Json = Box<RawValue>;

/// Writes our own data, none of which can fail to serialise.
pub(crate) fn to_json(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).expect("game data is JSON")
}

/// Reads JSON that a user sent, naming the field at fault. `root` is the name of the whole, or empty.
pub fn read_json<'a, T: serde::Deserialize<'a>>(root: &str, json: &'a [u8]) -> Result<T, Refusal> {
    let whole = if root.is_empty() { "body" } else { root };
    let unreadable = |field: &str, cause: String| {
        Refusal::malformed(field, format!("Cannot read `{field}`: {}.", cause.chars().take(600).collect::<String>()))
    };
    // As text, like stored JSON, so that each type has one reader.
    let json = str::from_utf8(json).map_err(|error| unreadable(whole, error.to_string()))?;
    serde_json::from_str(json).map_err(|plain| {
        // Tracking the path is slow, so it is done only on a second reading.
        let tracked = serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(json));
        let path = tracked.err().map(|error| error.path().to_string()).filter(|path| path != "." && path != "?");
        let field = match (root, path) {
            (_, None) => whole.to_owned(),
            ("", Some(path)) => path,
            (root, Some(path)) => format!("{root}.{path}"),
        };
        unreadable(&field, plain.to_string())
    })
}
