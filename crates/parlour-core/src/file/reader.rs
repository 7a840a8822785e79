//! The type that a game's files are read as.

use schemars::{JsonSchema, Schema};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::Problem;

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
        let parse = move |fields| {
            let file: F = serde_path_to_error::deserialize(fields)
                .map_err(|error| Problem::new(error.path().to_string(), format!("{}.", error.inner())))?;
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
