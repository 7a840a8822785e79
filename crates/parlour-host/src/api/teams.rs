//! What members do within their team.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    members::{change, commit},
    reply::Reply,
    request::{Body, Caller},
};
use crate::{
    Failure,
    access::Holder,
    failure::{forbidden, untimely},
    people::{Member, PeopleView},
    tables::{Commit, TableGuard},
};

async fn arrive(caller: &Caller) -> Result<(TableGuard<'_>, Holder, Member), Failure> {
    let (guard, holder) = caller.arrive().await?;
    let nameless = || forbidden("A link has no team. Join with the table's code.");
    let member = guard.member(caller.token).cloned().ok_or_else(nameless)?;
    Ok((guard, holder, member))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TeamTalk {
    text: String,
    /// Any text not used before. A resend with the same key is said once.
    key: Option<String>,
}

pub async fn talk(caller: Caller, Body(TeamTalk { text, key }): Body<TeamTalk>) -> Reply<PeopleView> {
    let ((guard, _, member), now) = (arrive(&caller).await?, caller.host.runtime().now());
    change(&caller, guard, |_, people| Ok(people.remark(&member, &text, key, now)?)).await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DraftChange {
    /// Which of the team's drafts. Any name will do.
    name: String,
    /// The draft as this member had it before.
    base: String,
    /// The draft as they have it now.
    text: String,
    /// Any text not used before. A resend with the same key is merged once.
    key: String,
}

pub async fn draft(
    caller: Caller,
    Body(DraftChange { name, base, text, key }): Body<DraftChange>,
) -> Reply<PeopleView> {
    let (guard, holder, member) = arrive(&caller).await?;
    holder.seat()?;
    change(&caller, guard, |_, people| Ok(people.draft(&member, &name, [&base, &text], &key)?)).await
}

pub async fn count(caller: Caller, (): ()) -> Reply<PeopleView> {
    let (guard, holder, member) = arrive(&caller).await?;
    commit(
        &caller,
        guard,
        Box::new(|table, people, now| {
            people.roster.controls.check_running()?;
            people.check_sender(&member)?;
            let step = people.count(table, holder.seat()?, None, now)?;
            Ok(Commit::of([step.ok_or_else(|| untimely("Nobody in your team has voted yet."))?]))
        }),
    )
    .await
}
