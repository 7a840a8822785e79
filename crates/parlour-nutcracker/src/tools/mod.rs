//! The battle's part in the Lab, `parlour odds` and the scenario tools.

mod questions;
mod study;

use parlour_core::{
    Refusal,
    scenario::{Options, Problems, load},
    tools::{
        Tools,
        odds::Question,
        study::{Levels, Subject},
    },
};
use serde_json::{Value, json};

use crate::v2::{Battle, scenario};

/// The battle's [`Tools`].
pub struct BattleTools;

impl Tools for BattleTools {
    fn summary(&self) -> &'static str {
        "A toy battle"
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["battle"]
    }

    fn starter(&self) -> &'static str {
        include_str!("starter.toml")
    }

    /// Writes the board with a space between squares.
    fn tidy(&self, draft: &mut Value) {
        if let Some(rows) = draft["board"].as_str().map(scenario::rows) {
            let line = |row: &Vec<char>| row.iter().map(char::to_string).collect::<Vec<_>>().join(" ") + "\n";
            draft["board"] = rows.iter().map(line).collect::<String>().into();
        }
    }

    fn reference(&self, text: &str) -> Result<Value, Problems> {
        Ok(json!(load::<Battle>(text, &Options::default())?.game.rules_in_brief()))
    }

    fn study(&self, text: &str, options: &Options, levels: &Levels) -> Result<Box<dyn Subject>, Refusal> {
        Ok(Box::new(study::Battles::new(text, options, levels)?))
    }

    fn sides(&self) -> &'static [&'static str] {
        &["mice", "toys"]
    }

    fn odds(&self) -> Vec<Question> {
        questions::all()
    }
}
