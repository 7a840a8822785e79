//! The type that a game's files are read as.

use schemars::{JsonSchema, Schema};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Problem, document::join};

/// How a game's scenario files are read. See [`crate::Game::reader`].
pub struct Reader<G> {
    pub(crate) schema: fn() -> Schema,
    parse: Box<dyn FnOnce(Value) -> Result<Parsed<G>, Problem>>,
}

type Check<G> = Box<dyn FnOnce(&[String]) -> Result<G, Vec<Problem>>>;

/// A file that has the right shape.
pub(crate) struct Parsed<G> {
    /// Its values, with the defaults filled in.
    pub written: Value,
    /// The game's own checks, for these players.
    pub check: Check<G>,
}

impl<G: 'static> Reader<G> {
    /// Reads files as `F`, which `check` makes into the game.
    pub fn of<F>(check: fn(F, &[String]) -> Result<G, Vec<Problem>>) -> Self
    where
        F: Serialize + DeserializeOwned + JsonSchema + 'static,
    {
        let parse = move |fields: Value| {
            // Read from text, as stored data is, each type has one reader. One that tracks its path is thrice the size.
            let file: F = serde_json::from_str(&format!("{fields:#}")).map_err(|error| misfit(&fields, &error))?;
            // By way of text, since a value would widen 0.1_f32 to 0.10000000149.
            let text = serde_json::to_string(&file).unwrap_or_default();
            let written = serde_json::from_str(&text).unwrap_or_default();
            Ok(Parsed { written, check: Box::new(move |players| check(file, players)) })
        };
        Self { schema: || schemars::schema_for!(F), parse: Box::new(parse) }
    }

    pub(crate) fn parse(self, fields: Value) -> Result<Parsed<G>, Problem> {
        (self.parse)(fields)
    }
}

/// The problem that `error` found in the pretty form of `fields`, which has a line for each value and closing bracket.
fn misfit(fields: &Value, error: &serde_json::Error) -> Problem {
    fn paths(value: &Value, path: String, lines: &mut Vec<String>) {
        lines.push(path.clone());
        let opened = lines.len();
        for (n, item) in value.as_array().into_iter().flatten().enumerate() {
            paths(item, format!("{path}[{n}]"), lines);
        }
        for (key, item) in value.as_object().into_iter().flatten() {
            paths(item, join(&path, key), lines);
        }
        lines.extend((lines.len() > opened).then_some(path));
    }
    let mut lines = Vec::new();
    paths(fields, String::new(), &mut lines);
    let (line, column) = (error.line(), error.column());
    let cause = error.to_string().replace(&format!(" at line {line} column {column}"), "");
    Problem::new(lines.into_iter().nth(line.saturating_sub(1)).unwrap_or_default(), format!("{cause}."))
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeMap, net::Ipv4Addr};

    use serde_json::json;

    use super::*;

    #[test]
    fn a_value_that_cannot_be_read_is_named_by_its_path() {
        type File = BTreeMap<String, Vec<BTreeMap<String, Ipv4Addr>>>;
        let reader = Reader::of(|_: File, _| Ok(()));
        let file = json!({ "a": [], "b": [{ "x": "1.1.1.1" }, {}, { "x": "1.1.1.1", "y": "one\ntwo" }], "c": [] });
        let problem = reader.parse(file).err().expect("a problem");
        assert_eq!((&*problem.path, &*problem.message), ("b[2].y", "invalid IPv4 address syntax."));
    }
}
