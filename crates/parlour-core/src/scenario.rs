//! From a scenario file to a checked game, with every problem reported at its line.

pub use crate::{
    entry::{AnyScenario, GameEntry, Loaded, Shape, Wire, shape},
    file::{
        About, Choice, FILE_LIMIT, FORMAT, NAME_LIMIT, Options, PlayerCount, Preset, Problem, Problems,
        Reader as FileReader, Setting, TEXT_LIMIT, check_name, same_word,
    },
    loading::{Outline, Scenario, load},
};

/// The first release's name for [`GameEntry`].
#[deprecated(note = "renamed to `GameEntry`")]
pub type Edition = GameEntry;
