//! The games that this program plays, and the scenarios that it offers by name.

use std::{fs, path::Path};

use anyhow::Context;
use parlour_core::{
    Refusal,
    record::{Record, Tampering, Verified},
    scenario::{GameEntry, Loaded, Options},
};

/// A new game needs one line here.
pub const EDITIONS: &[GameEntry] =
    &[GameEntry::of::<parlour_nutcracker::Battle>(), GameEntry::of::<parlour_matrix::Matrix>()];

/// The game of this name.
pub fn edition(game: &str) -> Option<&'static GameEntry> {
    EDITIONS.iter().find(|edition| edition.name == game)
}

/// Reads a scenario file of any game.
pub fn load(text: &str, options: &Options) -> Loaded {
    (GameEntry::named_in(EDITIONS, text)?.load)(text, options)
}

/// Checks the dice of a record of any game.
pub fn verify(record: &Record) -> Result<Verified, Tampering> {
    record.verify(edition(&record.game).map_or(&[], |edition| edition.dice))
}

/// Scenario files by name.
pub struct Shelf {
    scenarios: Vec<(String, String)>,
}

impl Shelf {
    /// The scenarios that ship with the games.
    pub fn built_in() -> Self {
        let scenarios = EDITIONS.iter().flat_map(|edition| edition.scenarios);
        Self { scenarios: scenarios.map(|&(name, text)| (name.to_owned(), text.to_owned())).collect() }
    }

    /// Adds each `.toml` file of a folder under its stem, in place of any scenario of that name.
    pub fn add_folder(&mut self, folder: &Path) -> anyhow::Result<()> {
        let entries = fs::read_dir(folder).with_context(|| format!("cannot read the folder {}", folder.display()))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")));
        paths.sort();
        for path in paths {
            let text = crate::files::read_scenario(&path)?;
            load(&text, &Options::default()).with_context(|| format!("{} has problems", path.display()))?;
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            self.scenarios.retain(|(other, _)| !other.eq_ignore_ascii_case(&name));
            self.scenarios.push((name, text));
        }
        Ok(())
    }

    /// Each scenario's name and text.
    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        self.scenarios.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    /// The text of the scenario with this name.
    pub fn text(&self, name: &str) -> Result<&str, Refusal> {
        let found = self.all().find(|(other, _)| other.eq_ignore_ascii_case(name.trim()));
        found.map(|(_, text)| text).ok_or_else(|| {
            let names: Vec<&str> = self.all().map(|(name, _)| name).collect();
            Refusal::malformed(
                "scenario",
                format!("There is no scenario of that name. Choose from {}.", names.join(", ")),
            )
        })
    }
}
