//! What the host and the referee may do to a table's seats. The table announces each change.

use parlour_core::{Fault, Refusal, table::Change};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    reply::{Done, Reply, json},
    request::{Body, Caller},
};
use crate::{
    failure::Failure,
    hall::{Commit, Visit, now},
    limits, model,
    token::{Holder, Pass},
};

fn manages(visit: &Visit<'_>, holder: Holder) -> Result<(), Refusal> {
    match holder {
        Holder::Host => Ok(()),
        Holder::Seat(seat) if visit.table().is_referee(seat) => Ok(()),
        _ => Err(Refusal::new(Fault::Forbidden, "Only the host or the referee may do that.")),
    }
}

async fn manager(caller: &Caller) -> Result<Visit<'_>, Failure> {
    let (visit, holder) = caller.arrive().await?;
    manages(&visit, holder)?;
    Ok(visit)
}

fn seat(caller: &Caller) -> Result<usize, Failure> {
    caller.params.number("seat")?.ok_or(Failure::Missing("seat"))
}

/// Commits a change together with what it does to the table's tokens.
async fn change(visit: Visit<'_>, change: Change, tokens: Commit) -> Result<(), Failure> {
    visit.commit(|table| Ok(Commit { steps: vec![table.change(change, now())?], ..tokens })).await.map(drop)
}

/// A new token, which the server does not keep.
#[derive(Serialize, JsonSchema)]
pub struct Issued {
    token: String,
}

pub async fn reissue(caller: Caller) -> Reply<Issued> {
    let seat = seat(&caller)?;
    let (token, pass) = Pass::issue(Holder::Seat(seat));
    let tokens = Commit { revoked: Some(pass.holder), passes: vec![pass], ..Commit::default() };
    change(manager(&caller).await?, Change::Reissued(seat), tokens).await?;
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
    let visit = manager(&caller).await?;
    model::check_level(caller.room.hall.model.as_deref(), "level", &level)?;
    change(visit, Change::Computer(seat, level), tokens).await?;
    json(&Done {})
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Destination {
    /// The seat's name. It is made if there is none.
    seat: String,
}

pub async fn move_role(caller: Caller, Body(Destination { seat }): Body<Destination>) -> Reply<Done> {
    let visit = manager(&caller).await?;
    let role = visit.table().role(caller.params.text("role"))?;
    change(visit, Change::Role(role, seat), Commit::default()).await?;
    json(&Done {})
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Timer {
    /// The time allowed for each prompt, or null for no limit.
    turn_seconds: Option<u32>,
}

pub async fn timer(caller: Caller, Body(Timer { turn_seconds }): Body<Timer>) -> Reply<Done> {
    change(manager(&caller).await?, Change::Timer(turn_seconds), Commit::default()).await?;
    json(&Done {})
}

pub async fn watch(caller: Caller) -> Reply<Issued> {
    let mut visit = manager(&caller).await?;
    if visit.links(Holder::Watcher) >= limits::WATCH_LINKS {
        return Err(Failure::TooMany(format!(
            "A table has at most {} spectators' links; share one of those.",
            limits::WATCH_LINKS
        )));
    }
    let (token, pass) = Pass::issue(Holder::Watcher);
    visit.commit(|_| Ok(Commit { passes: vec![pass], ..Commit::default() })).await?;
    json(&Issued { token })
}
