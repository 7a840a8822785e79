//! What the server offers before any table is made.

use axum::extract::State;
use parlour_core::{
    RoleCard,
    consult::MODEL,
    scenario::{About, Options, Setting},
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{
    Shared,
    founding::NewTable,
    reply::{Reply, Text, json},
    request::{Body, Params},
};
use crate::{
    failure::{Failure, aside},
    limits, shelf,
};

#[derive(Serialize, JsonSchema)]
pub struct Health {
    ready: bool,
}

/// What a page needs to know of its server.
#[derive(Serialize, JsonSchema, TS)]
pub struct ServerInfo {
    /// Parlour's version.
    version: &'static str,
    /// The address for invitations, ending in a slash; null if only this machine can connect.
    address: Option<String>,
    /// Whether making a table takes the host's key, in `X-Parlour-Key`.
    needs_key: bool,
    /// The name of the language model that seats of the level `model` consult; null if the host has set none.
    model: Option<String>,
}

/// A scenario, as the new-game page shows it.
#[derive(Serialize, JsonSchema, TS)]
pub struct ScenarioEntry {
    /// Its name on this server; empty if it was sent as text.
    name: String,
    /// Its game.
    game: &'static str,
    /// Its description.
    about: About,
    /// Its game's settings.
    settings: Vec<Setting>,
    /// The value of each.
    #[ts(type = "Record<string, unknown>")]
    values: Map<String, Value>,
    /// The roles to be seated.
    roles: Vec<RoleCard>,
}

fn entry(server: &Shared, name: &str, text: &str, options: &Options) -> Result<ScenarioEntry, Failure> {
    let scenario = shelf::load(text, options)?;
    let game = scenario.game_name();
    let settings = shelf::edition(game).map(|edition| (edition.settings)()).unwrap_or_default();
    let (values, mut about) = (scenario.settings().clone(), scenario.about());
    about.levels.extend(server.hall.model.as_ref().and(shelf::edition(game)).filter(|it| it.consults).map(|_| MODEL));
    Ok(ScenarioEntry { name: name.to_owned(), game, about, settings, values, roles: scenario.roles() })
}

pub async fn health() -> Reply<Health> {
    json(&Health { ready: true })
}

pub async fn server(State(server): State<Shared>) -> Reply<ServerInfo> {
    let address = server.reach.address.clone();
    let model = server.hall.model.as_ref().map(|model| model.name().to_owned());
    json(&ServerInfo { version: env!("CARGO_PKG_VERSION"), address, needs_key: server.key.is_some(), model })
}

pub async fn scenarios(State(server): State<Shared>) -> Reply<Vec<ScenarioEntry>> {
    aside(move || {
        let entries = server.shelf.all().map(|(name, text)| entry(&server, name, text, &Options::default()));
        json(&entries.collect::<Result<Vec<_>, _>>()?)
    })
    .await
}

pub async fn describe(
    State(server): State<Shared>,
    Body(table): Body<NewTable, { limits::SCENARIO_BODY }>,
) -> Reply<ScenarioEntry> {
    aside(move || {
        let (text, options) = table.scenario(&server.shelf)?;
        json(&entry(&server, table.scenario.as_deref().unwrap_or_default(), text, &options)?)
    })
    .await
}

pub async fn scenario(State(server): State<Shared>, params: Params) -> Result<Text, Failure> {
    let text = server.shelf.text(params.text("name")).map_err(|_| Failure::Missing("scenario"))?;
    Ok(Text("text/plain; charset=utf-8", text.to_owned()))
}

pub async fn rulebook(params: Params) -> Result<Text, Failure> {
    let edition = shelf::edition(params.text("game")).ok_or(Failure::Missing("game"))?;
    Ok(Text("text/markdown; charset=utf-8", edition.rulebook.to_owned()))
}
