//! Looking at a table and acting at it.

use parlour_core::{
    Fault, Refusal,
    table::{Json, Request},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    openapi::{Action, Page, Preview},
    reply::{Reply, json, json_as, written},
    request::{Body, Caller},
};
use crate::{
    failure::Failure,
    hall::{Commit, Visit, now},
    token::Holder,
};

fn seat_of(holder: Holder) -> Result<usize, Refusal> {
    match holder {
        Holder::Seat(seat) => Ok(seat),
        Holder::Host | Holder::Watcher => {
            Err(Refusal::new(Fault::Forbidden, "This link watches; it takes a seat's link to play."))
        }
    }
}

/// The one way from a client's action to a commit, over HTTP or a socket.
pub async fn commit<'a>(visit: Visit<'a>, holder: Holder, request: &Request) -> Result<Visit<'a>, Failure> {
    let seat = seat_of(holder)?;
    visit.commit(|table| Ok(Commit::of(table.act(seat, request, now())?))).await
}

pub async fn page(caller: Caller) -> Reply<Page> {
    let (visit, viewer) = caller.look().await?;
    written(visit.table().page(viewer))
}

pub async fn act(caller: Caller, Body(request): Body<Request>) -> Reply<Page> {
    let (visit, holder) = caller.arrive().await?;
    written(commit(visit, holder, &request).await?.table().page(holder.viewer()))
}

#[derive(Serialize, JsonSchema)]
pub struct Hint {
    /// What to send.
    #[schemars(with = "Action")]
    action: Json,
    /// One sentence of why.
    why: String,
    /// The id of the prompt that it answers.
    prompt: u64,
}

pub async fn hint(caller: Caller) -> Reply<Hint> {
    let (visit, holder) = caller.arrive().await?;
    let thought = visit.table().thought(seat_of(holder)?);
    drop(visit);
    let unasked = || Refusal::new(Fault::Untimely, "This seat has nothing to decide just now.");
    let thought = thought.ok_or_else(unasked)?;
    let prompt = thought.prompt;
    let advice = caller.room.think(thought).await?.ok_or_else(unasked)?;
    json(&Hint { action: advice.action, why: advice.why, prompt })
}

#[derive(Deserialize, JsonSchema)]
pub struct WhatIf {
    #[schemars(with = "Action")]
    action: Json,
}

pub async fn preview(caller: Caller, Body(WhatIf { action }): Body<WhatIf>) -> Reply<Preview> {
    let (visit, viewer) = caller.look().await?;
    json_as(&visit.table().preview(viewer, &action)?)
}
