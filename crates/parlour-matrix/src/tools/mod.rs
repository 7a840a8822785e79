//! A Matrix Game's part in the Lab, `parlour odds` and the scenario tools.

mod cast;
mod cells;
mod questions;
pub(crate) mod reference;
mod study;
mod tidy;

use parlour_core::{
    Refusal,
    scenario::{Options, Problems, load},
    tools::{
        CastImporter, Tools,
        odds::Question,
        study::{Levels, Subject},
    },
};
use serde_json::{Value, json};

/// The [`Tools`] of Matrix Games.
pub struct MatrixTools;

impl Tools for MatrixTools {
    fn summary(&self) -> &'static str {
        "A Matrix Game"
    }

    fn starter(&self) -> &'static str {
        include_str!("starter.toml")
    }

    fn tidy(&self, draft: &mut Value) {
        tidy::tidy(draft);
    }

    fn cast_importer(&self) -> Option<CastImporter> {
        Some(cast::import)
    }

    fn reference(&self, text: &str) -> Result<Value, Problems> {
        Ok(json!(reference::of(&load::<crate::v2::scenario::Matrix>(text, &Options::default())?.game)))
    }

    fn study(&self, text: &str, options: &Options, levels: &Levels) -> Result<Box<dyn Subject>, Refusal> {
        Ok(Box::new(study::Arguments::new(text, options, levels)?))
    }

    fn odds(&self) -> Vec<Question> {
        questions::all()
    }
}
