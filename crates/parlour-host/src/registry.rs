//! The games that a host plays, and the scenarios that it offers by name.

use parlour_core::{
    Refusal,
    scenario::{GameEntry, Loaded, Options, Problems},
    tools::Tools,
};

/// A game's rules and its tools.
#[non_exhaustive]
pub struct Game {
    /// Its rules.
    pub entry: &'static GameEntry,
    /// Its part in the Lab, `parlour odds` and the scenario tools.
    pub tools: &'static dyn Tools,
}

/// A new game needs one line here.
pub static GAMES: [Game; 2] = [
    Game { entry: &parlour_nutcracker::v2::ENTRY, tools: &parlour_nutcracker::v2::BattleTools },
    Game { entry: &GameEntry::of::<parlour_matrix::v2::Matrix>(), tools: &parlour_matrix::v2::MatrixTools },
];

/// The game of this name.
pub fn game(name: &str) -> Option<&'static Game> {
    GAMES.iter().find(|game| game.entry.name == name)
}

/// The game that a scenario file names.
pub fn game_of(text: &str) -> Result<&'static Game, Problems> {
    let entries = GAMES.each_ref().map(|game| *game.entry);
    let named = GameEntry::named_in(&entries, text)?;
    Ok(game(named.name).expect("each entry is a game's"))
}

/// Reads a scenario file of any game.
pub fn load(text: &str, options: &Options) -> Loaded {
    (game_of(text)?.entry.load)(text, options)
}

/// Scenario files by name. By default, those that ship with the games.
pub struct Scenarios {
    scenarios: Vec<(String, String)>,
}

impl Default for Scenarios {
    fn default() -> Self {
        let scenarios = GAMES.iter().flat_map(|game| game.entry.scenarios);
        Self { scenarios: scenarios.map(|&(name, text)| (name.to_owned(), text.to_owned())).collect() }
    }
}

impl Scenarios {
    /// Checks a file and adds it, in place of any scenario of that name.
    pub fn add(&mut self, name: String, text: String) -> Result<(), Problems> {
        load(&text, &Options::default())?;
        self.scenarios.retain(|(other, _)| !other.eq_ignore_ascii_case(&name));
        self.scenarios.push((name, text));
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
