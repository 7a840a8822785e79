//! What the host and the referee may do to a table's seats. The table announces each change.

use parlour_core::table::Change;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    reply::{Done, Reply, json},
    request::{Body, Caller},
};
use crate::{
    Failure,
    access::{Holder, Pass, Right},
    limits,
    tables::{Commit, TableGuard},
};

fn seat(caller: &Caller) -> Result<usize, Failure> {
    caller.params.number("seat")?.ok_or(Failure::Missing("seat"))
}

/// Commits a change together with what it does to the table's tokens.
async fn change(guard: TableGuard<'_>, change: Change, tokens: Commit) -> Result<(), Failure> {
    guard.commit(|table, now| Ok(Commit { steps: vec![table.change(change, now)?], ..tokens })).await.map(drop)
}

/// A new token, which the server does not keep.
#[derive(Serialize, JsonSchema)]
pub struct Issued {
    token: String,
}

pub async fn reissue(caller: Caller, (): ()) -> Reply<Issued> {
    let seat = seat(&caller)?;
    let (token, pass) = Pass::issue(Holder::Seat(seat), caller.host.runtime().random());
    let tokens = Commit { revoked: Some(pass.holder), passes: vec![pass], ..Commit::default() };
    change(caller.with(Right::Manage).await?, Change::Reissued(seat), tokens).await?;
    json(&Issued { token })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Computer {
    /// One of the scenario's computer levels.
    level: String,
}

pub async fn computer(caller: Caller, Body(Computer { level }): Body<Computer>) -> Reply<Done> {
    let seat = seat(&caller)?;
    let tokens = Commit { revoked: Some(Holder::Seat(seat)), ..Commit::default() };
    let guard = caller.with(Right::Manage).await?;
    caller.host.check_level("level", &level)?;
    let handed = guard.commit_with(|table, people, now| {
        people.vacate(table, seat)?;
        Ok(Commit { steps: vec![table.change(Change::Computer(seat, level), now)?], ..tokens })
    });
    handed.await?;
    json(&Done {})
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Destination {
    /// The seat's name. It is made if there is none.
    seat: String,
}

pub async fn move_role(caller: Caller, Body(Destination { seat }): Body<Destination>) -> Reply<Done> {
    let guard = caller.with(Right::Manage).await?;
    let role = guard.table().role(caller.params.text("role"))?;
    change(guard, Change::Role(role, crate::text::name(&seat)), Commit::default()).await?;
    json(&Done {})
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Timer {
    /// The time allowed for each prompt, or null for no limit.
    turn_seconds: Option<u32>,
}

pub async fn timer(caller: Caller, Body(Timer { turn_seconds }): Body<Timer>) -> Reply<Done> {
    change(caller.with(Right::Manage).await?, Change::Timer(turn_seconds), Commit::default()).await?;
    json(&Done {})
}

pub async fn watch(caller: Caller, (): ()) -> Reply<Issued> {
    let guard = caller.with(Right::Manage).await?;
    if guard.keyring().links(Holder::Watcher) >= limits::WATCH_LINKS {
        return Err(Failure::TooMany(format!(
            "A table has at most {} spectators' links; share one of those.",
            limits::WATCH_LINKS
        )));
    }
    let (token, pass) = Pass::issue(Holder::Watcher, caller.host.runtime().random());
    guard.commit(|_, _| Ok(Commit { passes: vec![pass], ..Commit::default() })).await?;
    json(&Issued { token })
}
