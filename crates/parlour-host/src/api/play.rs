//! Looking at a table and acting at it.

use parlour_core::{
    Refusal,
    dice::Digest,
    table::{Json, Request, Seen},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    reply::{Done, Reply, Response, json, json_as, written},
    request::{Body, Call, Caller},
    shapes::{Action, Page, Preview},
};
use crate::{
    Failure, Host,
    cores::Rank,
    failure::untimely,
    past::Past,
    tables::{Commit, TableGuard},
};

/// The one way from a client's action to a commit, in a request or a session.
pub async fn commit<'a>(
    host: &Host,
    guard: TableGuard<'a>,
    token: Digest,
    request: &mut Request,
) -> Result<TableGuard<'a>, Failure> {
    let (seat, member) = (guard.holder(token)?.seat()?, guard.member(token).cloned());
    request.entropy = host.entropy(request.entropy.take());
    guard.check_room(seat, request)?;
    guard
        .commit_with(|table, people, now| Ok(Commit::of(people.send(table, seat, member.as_ref(), request, now)?)))
        .await
}

pub async fn page(caller: Caller, (): ()) -> Reply<Page> {
    let (guard, viewer, screen) = caller.look().await?;
    let mut seen = Seen::default().linking(caller.params.flag("linked")?);
    if screen.keeps_talk() {
        let past = Past::of(&caller.host, &guard, screen)?;
        drop(guard);
        return written(past.table().await?.update(viewer, &mut seen).unwrap_or_default());
    }
    written(guard.table().update(viewer, &mut seen).unwrap_or_default())
}

pub async fn picture(caller: Caller, (): ()) -> Result<Response, Failure> {
    let (guard, ..) = caller.look().await?;
    let url = guard.table().picture(caller.params.text("name")).ok_or(Failure::Missing("picture"))?;
    Ok(Response { immutable: true, ..Response::text("text/plain; charset=utf-8", url.to_owned()) })
}

pub async fn act(caller: Caller, Body(mut request): Body<Request>) -> Reply<Page> {
    let mut seen = if caller.params.flag("brief")? { Seen::viewless() } else { Seen::default() };
    let (guard, holder) = caller.arrive().await?;
    let guard = commit(&caller.host, guard, caller.token, &mut request).await?;
    written(guard.table().update(holder.viewer(), &mut seen).unwrap_or_default())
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

pub async fn hint(caller: Caller, (): ()) -> Reply<Hint> {
    let _one_at_a_time = caller.slot.hinting.lock().await;
    let (guard, holder) = caller.arrive().await?;
    let job = guard.table().thought(holder.seat()?);
    drop(guard);
    let unasked = || untimely("This seat has nothing to decide just now.");
    let job = job.ok_or_else(unasked)?;
    let advice =
        caller.host.scheduler.cores.think(Rank::Person, &caller.address, job.think).await?.ok_or_else(unasked)?;
    json(&Hint { action: advice.action, why: advice.why, prompt: job.prompt })
}

#[derive(Deserialize, JsonSchema)]
pub struct WhatIf {
    #[schemars(with = "Action")]
    action: Json,
}

pub async fn preview(caller: Caller, Body(WhatIf { action }): Body<WhatIf>) -> Reply<Preview> {
    let (guard, viewer, _) = caller.look().await?;
    // Reading an argument's words takes far longer than any action.
    let table = guard.table().fork()?;
    drop(guard);
    caller.work(move |_| json_as(&table.preview(viewer, &action)?)).await
}

/// The socket's route, when it is called as any other.
pub async fn not_a_socket(_: Call, (): ()) -> Reply<Done> {
    Err(Refusal::malformed("upgrade", "This route takes a WebSocket.").into())
}
