//! Games and scenarios with their types put away, for a program that serves several.

use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value};

use crate::{
    Game, Knowledge, Refusal, RoleCard,
    file::{About, Document, Options, Problem, Problems, Setting, either, same_word},
    loading::{Outline, Scenario, load, outline, schema},
    table::{AnyTable, Setup, Table},
};

/// A checked scenario of any game.
pub trait AnyScenario: Send + Sync {
    /// Its game's name.
    fn game_name(&self) -> &'static str;
    /// Its description.
    fn about(&self) -> About;
    /// The value of every setting.
    fn settings(&self) -> &Map<String, Value>;
    /// [`Game::unused_settings`].
    fn unused_settings(&self) -> Vec<&'static str> {
        Vec::new()
    }
    /// The roles that it opens with.
    fn roles(&self) -> Vec<RoleCard>;
    /// [`Game::dice`]; none if they are just [`GameEntry::dice`].
    fn dice(&self) -> Vec<u32> {
        Vec::new()
    }
    /// Frees the file's text, pictures and all. Whoever takes a [record](AnyTable::record) must then put it back there.
    fn forget_text(&mut self) {}
    /// A table before its first step. See [`Table::new`].
    fn table(self: Arc<Self>, setup: Setup) -> Result<Box<dyn AnyTable>, Refusal>;
}

impl<G: Game> AnyScenario for Scenario<G> {
    fn game_name(&self) -> &'static str {
        G::NAME
    }

    fn about(&self) -> About {
        self.game.about()
    }

    fn settings(&self) -> &Map<String, Value> {
        &self.settings
    }

    fn unused_settings(&self) -> Vec<&'static str> {
        self.game.unused_settings()
    }

    fn roles(&self) -> Vec<RoleCard> {
        self.game.roles(&self.game.opening())
    }

    fn dice(&self) -> Vec<u32> {
        self.game.dice()
    }

    fn forget_text(&mut self) {
        self.text = String::new();
    }

    fn table(self: Arc<Self>, setup: Setup) -> Result<Box<dyn AnyTable>, Refusal> {
        Ok(Box::new(Table::new(self, setup)?))
    }
}

/// The result of reading a scenario of any game.
pub type Loaded = Result<Arc<dyn AnyScenario>, Problems>;

/// Gives a type's JSON Schema, leaving those of the types that it mentions with the generator.
pub type Shape = fn(&mut SchemaGenerator) -> Schema;

/// The shape of `T`. As WebAssembly it is any value: no other program can call that host, and the shapes are large.
pub const fn shape<T: JsonSchema>() -> Shape {
    if crate::OFFLINE { |_| Schema::default() } else { SchemaGenerator::subschema_for::<T> }
}

/// The shapes of what a game and its seats send each other.
#[derive(Clone, Copy)]
pub struct Wire {
    /// [`Game::Action`].
    pub action: Shape,
    /// [`Knowledge::View`].
    pub view: Shape,
    /// [`Knowledge::Detail`].
    pub detail: Shape,
    /// [`Knowledge::Preview`].
    pub preview: Shape,
}

/// A game, registered with a program that serves several.
#[derive(Clone, Copy)]
pub struct GameEntry {
    /// [`Game::NAME`].
    pub name: &'static str,
    /// [`Game::RULEBOOK`].
    pub rulebook: &'static str,
    /// [`Game::SCENARIOS`].
    pub scenarios: &'static [(&'static str, &'static str)],
    /// [`Game::CONSULTS`].
    pub consults: bool,
    /// [`Game::DICE`].
    pub dice: &'static [u32],
    /// [`Game::settings`].
    pub settings: fn() -> Vec<Setting>,
    /// The JSON Schema of its scenario files.
    pub schema: fn() -> Value,
    /// The shapes of its messages.
    pub wire: Wire,
    /// Reads one of its files as plain values.
    pub outline: fn(&str) -> Result<Outline, Problems>,
    /// [`load`] for this game.
    pub load: fn(&str, &Options) -> Loaded,
}

impl GameEntry {
    /// Registers `G`.
    pub const fn of<G: Game>() -> Self {
        Self {
            name: G::NAME,
            rulebook: G::RULEBOOK,
            scenarios: G::SCENARIOS,
            consults: G::CONSULTS,
            dice: G::DICE,
            settings: G::settings,
            schema: schema::<G>,
            wire: Wire {
                action: shape::<G::Action>(),
                view: shape::<<G::Knowledge as Knowledge>::View>(),
                detail: shape::<<G::Knowledge as Knowledge>::Detail>(),
                preview: shape::<<G::Knowledge as Knowledge>::Preview>(),
            },
            outline: outline::<G>,
            load: |text, options| Ok(load::<G>(text, options)?),
        }
    }

    /// The one of `games` that a scenario file names in its `game` key.
    pub fn named_in<'a>(games: &'a [Self], text: &str) -> Result<&'a Self, Problems> {
        let document = Document::read(text)?;
        let written = document.fields.get("game").and_then(Value::as_str).unwrap_or_default();
        games.iter().find(|game| same_word(game.name, written)).ok_or_else(|| {
            let names = games.iter().map(|game| game.name);
            let message = format!("Set `game` to {}.", either(names.clone()));
            document.locate(vec![Problem::new("game", message).suggest(written, names)])
        })
    }
}
