//! Play by post: the turns' deadlines, standing actions, and each person's notices.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    members::change,
    reply::Reply,
    request::{Body, Caller},
};
use crate::{
    access::{Holder, Right},
    failure::forbidden,
    people::{PeopleView, ScheduleChange, StandingAction},
};

pub async fn schedule(caller: Caller, Body(wanted): Body<ScheduleChange>) -> Reply<PeopleView> {
    let (guard, now) = (caller.with(Right::Manage).await?, caller.host.runtime().now());
    change(&caller, guard, |table, people| Ok(people.set_schedule(table, wanted, now)?)).await
}

pub async fn unschedule(caller: Caller, (): ()) -> Reply<PeopleView> {
    change(&caller, caller.with(Right::Manage).await?, |_, people| {
        people.end_schedule();
        Ok(())
    })
    .await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StandingChange {
    /// What is done for this seat when it misses a deadline. In a team, it is for whoever sends to choose.
    standing: Option<StandingAction>,
    /// True to be waited for again in a turn that this seat has missed.
    #[serde(default)]
    back: bool,
}

pub async fn standing(
    caller: Caller,
    Body(StandingChange { standing, back }): Body<StandingChange>,
) -> Reply<PeopleView> {
    let (guard, holder) = caller.arrive().await?;
    let (seat, member) = (holder.seat()?, guard.member(caller.token).cloned());
    change(&caller, guard, |_, people| {
        if let Some(standing) = standing {
            member.iter().try_for_each(|member| people.check_sender(member))?;
            people.set_standing(seat, standing);
        }
        if back {
            people.come_back(seat);
        }
        Ok(())
    })
    .await
}

/// It takes no body, so nothing that a player sends can say where a notice goes.
pub async fn subscribe(caller: Caller, (): ()) -> Reply<PeopleView> {
    let ((guard, holder), runtime) = (caller.arrive().await?, caller.host.runtime());
    if caller.host.platform.courier.is_none() {
        let message = "This server sends no notices. Its host can name an ntfy server with --ntfy.";
        return Err(forbidden(message).into());
    }
    if guard.member(caller.token).map_or(holder == Holder::Watcher, |member| member.screen) {
        return Err(forbidden("Notices are for the people at a table, and this link watches.").into());
    }
    // Past the limit on trials, a newcomer still gets a topic.
    let tries = match caller.host.charge_trial(&caller.address, caller.token) {
        Err(failure) if guard.people().outbox.topic(caller.token).is_some() => return Err(failure),
        charged => charged.is_ok(),
    };
    change(&caller, guard, |_, people| {
        let outbox = Arc::make_mut(&mut people.outbox);
        outbox.subscribe(caller.token, runtime.random(), runtime.now());
        if tries {
            outbox.write_trial(caller.token, runtime.now());
        }
        Ok(())
    })
    .await
}

pub async fn unsubscribe(caller: Caller, (): ()) -> Reply<PeopleView> {
    change(&caller, caller.arrive().await?.0, |_, people| {
        if people.outbox.topic(caller.token).is_some() {
            Arc::make_mut(&mut people.outbox).unsubscribe(caller.token);
        }
        Ok(())
    })
    .await
}
