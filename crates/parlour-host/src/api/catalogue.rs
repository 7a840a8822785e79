//! What a host offers before any table is made.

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
    reply::{Reply, Response, json, written},
    request::{Body, Call},
    tables::NewTable,
};
use crate::{Failure, Host, limits, registry};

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
    /// Whether this is the offline edition, whose games in progress can be saved to a file.
    own_device: bool,
    /// The ntfy server through which people can have notices of their own, ending in a slash; null if the host has named none.
    ntfy: Option<String>,
    /// Whether the caller is at the server's own machine, and so may use `/api/network`.
    at_machine: bool,
    /// A game that nobody has opened for this many days is deleted; null if games are kept for ever.
    expiry_days: Option<u32>,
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
    /// The names of those that can make no difference to it.
    unused: Vec<&'static str>,
    /// The roles to be seated.
    roles: Vec<RoleCard>,
}

fn entry(host: &Host, name: &str, text: &str, options: &Options) -> Result<ScenarioEntry, Failure> {
    let game = registry::game_of(text)?.entry;
    let scenario = (game.load)(text, options)?;
    let (settings, values, mut about) = ((game.settings)(), scenario.settings().clone(), scenario.about());
    about.levels.extend((game.consults && host.platform.model.is_some()).then_some(MODEL));
    let (unused, roles) = (scenario.unused_settings(), scenario.roles());
    Ok(ScenarioEntry { name: name.to_owned(), game: game.name, about, settings, values, unused, roles })
}

pub async fn health(call: Call, (): ()) -> Reply<Health> {
    call.host.platform.store.check().await?;
    json(&Health { ready: true })
}

pub async fn server(Call { host, at_machine, .. }: Call, (): ()) -> Reply<ServerInfo> {
    json(&ServerInfo {
        version: env!("CARGO_PKG_VERSION"),
        address: host.scheduler.address(),
        needs_key: host.config.key.is_some(),
        model: host.platform.model.as_ref().map(|model| model.name().to_owned()),
        own_device: host.config.own_device,
        ntfy: host.platform.courier.as_ref().map(|courier| courier.address().to_owned()),
        at_machine: at_machine && host.platform.network.is_some(),
        expiry_days: host.config.expiry_days,
    })
}

pub async fn scenarios(call: Call, (): ()) -> Reply<Vec<ScenarioEntry>> {
    if let Some(listed) = call.host.catalogue.get() {
        return written(listed.clone());
    }
    let listed = call.work(|host| {
        let entries = host.config.scenarios.all().map(|(name, text)| entry(host, name, text, &Options::default()));
        let listed = serde_json::to_string(&entries.collect::<Result<Vec<_>, _>>()?).map_err(|_| Failure::Bug)?;
        written(host.catalogue.get_or_init(|| listed).clone())
    });
    listed.await
}

pub async fn describe(call: Call, Body(table): Body<NewTable, { limits::SCENARIO_BODY }>) -> Reply<ScenarioEntry> {
    let described = call.work(move |host| {
        let (text, options) = table.scenario(&host.config.scenarios)?;
        json(&entry(host, table.scenario.as_deref().unwrap_or_default(), text, &options)?)
    });
    described.await
}

pub async fn scenario(call: Call, (): ()) -> Result<Response, Failure> {
    let text = call.host.config.scenarios.text(call.params.text("name")).map_err(|_| Failure::Missing("scenario"))?;
    Ok(Response::text("text/plain; charset=utf-8", text.to_owned()))
}

pub async fn rulebook(call: Call, (): ()) -> Result<Response, Failure> {
    let game = registry::game(call.params.text("game")).ok_or(Failure::Missing("game"))?;
    Ok(Response::text("text/markdown; charset=utf-8", game.entry.rulebook.to_owned()))
}
