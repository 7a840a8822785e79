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
    serde_json::from_slice(json).map_err(|plain| {
        // Tracking the path is slow, so it is done only on a second reading.
        let tracked = serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_slice(json));
        let path = tracked.err().map(|error| error.path().to_string()).filter(|path| path != "." && path != "?");
        let field = match (root, path) {
            ("", None) => "body".to_owned(),
            ("", Some(path)) => path,
            (root, None) => root.to_owned(),
            (root, Some(path)) => format!("{root}.{path}"),
        };
        let cause: String = plain.to_string().chars().take(600).collect();
        Refusal::malformed(&field, format!("Cannot read `{field}`: {cause}."))
    })
}
