//! Coming in by a table's code, and the host's say over that.

use std::sync::Arc;

use parlour_core::table::{TableInfo, Viewer};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    members::{SeatChoice, change},
    reply::{Reply, json},
    request::{Body, Call, Caller},
};
use crate::{
    Failure,
    access::{Holder, Pass, Right},
    failure::untimely,
    people::{Door, PeopleView, code, is_for_members},
    runtime::lock,
    tables::{Commit, Slot, TableGuard},
};

const NO_SUCH_CODE: Failure = Failure::Missing("code");

/// The table that a code names, at a pace that leaves guessing hopeless.
async fn find(call: &Call, code: &str) -> Result<Arc<Slot>, Failure> {
    let id = match call.host.platform.store.with_code(code).await {
        Err(Failure::Missing(_)) => None,
        found => Some(found?),
    };
    lock(&call.host.guessing).check(&call.address, code, id.is_some(), call.host.runtime().now())?;
    call.host.tables.find(&id.ok_or(NO_SUCH_CODE)?).await
}

/// Locks that table, unless its code has changed meanwhile.
async fn reach<'a>(slot: &'a Arc<Slot>, code: &str) -> Result<TableGuard<'a>, Failure> {
    Some(slot.lock().await?).filter(|guard| guard.people().roster.code.as_deref() == Some(code)).ok_or(NO_SUCH_CODE)
}

/// What a code shows before anyone goes in.
#[derive(Serialize, JsonSchema, TS)]
pub struct Doorway {
    /// The table's id.
    id: String,
    game: &'static str,
    title: String,
    door: Door,
    /// Whether play has yet to start.
    gathering: bool,
    /// The seats that may be asked for; none at a shut door.
    seats: Vec<OpenSeat>,
}

/// A seat that members may take.
#[derive(Serialize, JsonSchema, TS)]
pub struct OpenSeat {
    /// Its place in the table's `seats`.
    seat: usize,
    name: String,
    /// The titles of its roles.
    roles: Vec<String>,
    /// Its name for people, which may not be capitalised.
    title: String,
    /// How many sit there, counting one for a link that has been opened.
    people: usize,
}

pub async fn look(call: Call, (): ()) -> Reply<Doorway> {
    let code = code::tidy(call.params.text("code"));
    let slot = find(&call, &code).await?;
    let guard = reach(&slot, &code).await?;
    let (roster, table) = (&guard.people().roster, guard.table());
    let TableInfo { game, title, seats, roles, .. } = table.info(Viewer::Public);
    let open =
        seats.into_iter().enumerate().filter(|&(seat, _)| roster.door != Door::Shut && is_for_members(table, seat));
    let seats = open.map(|(seat, info)| {
        let held: Vec<_> = roles.iter().filter(|role| info.roles.contains(&role.id)).collect();
        let title = match held[..] {
            [only] if only.id == info.name => only.title.clone(),
            _ => info.name.clone(),
        };
        let people = roster.team(seat).count() + usize::from(info.joined);
        OpenSeat { seat, name: info.name, roles: held.iter().map(|role| role.title.clone()).collect(), title, people }
    });
    let (id, door, gathering) = (slot.id.clone(), roster.door, roster.controls.gathering);
    json(&Doorway { id, game, title, door, gathering, seats: seats.collect() })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Joining {
    /// The table's code. Case and spaces do not matter.
    code: String,
    /// The person's name. One that is taken asks to come back as that person.
    name: String,
    /// Left out, they watch until they choose a seat or are dealt one.
    seat: Option<SeatChoice>,
}

/// A member's way in. Their token shows only `people` until any approval has been given.
#[derive(Serialize, JsonSchema, TS)]
pub struct Joined {
    /// The table's id.
    id: String,
    /// The member's own token, which the server does not keep.
    token: String,
}

async fn enter(call: &Call, typed: &str, name: Option<&str>, seat: Option<SeatChoice>) -> Reply<Joined> {
    let code = code::tidy(typed);
    let slot = find(call, &code).await?;
    let (token, pass) = Pass::issue(Holder::Watcher, call.host.runtime().random());
    let entered = reach(&slot, &code).await?.commit_with(|table, people, _| {
        let member = people.roster_mut().enter(name, pass.hash)?;
        if let Some(seat) = seat {
            people.choose_seat(table, member, seat.at(table)?)?;
        }
        Ok(Commit::default())
    });
    entered.await?;
    json(&Joined { id: slot.id.clone(), token })
}

pub async fn join(call: Call, Body(Joining { code, name, seat }): Body<Joining>) -> Reply<Joined> {
    enter(&call, &code, Some(&name), seat).await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// The table's code.
    code: String,
}

pub async fn screen(call: Call, Body(Tuning { code }): Body<Tuning>) -> Reply<Joined> {
    enter(&call, &code, None, None).await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DoorChange {
    door: Option<Door>,
    /// True for a new code. The old one stops working, and those who are in stay in.
    #[serde(default)]
    new_code: bool,
}

pub async fn set(caller: Caller, Body(DoorChange { door, new_code }): Body<DoorChange>) -> Reply<PeopleView> {
    let guard = caller.with(Right::Manage).await?;
    if guard.table().outcome().is_some() {
        return Err(untimely("The game is over, and its code ended with it.").into());
    }
    let code = match guard.people().roster.code.clone().filter(|_| !new_code) {
        Some(code) => code,
        None => caller.host.new_code(&caller.address).await?,
    };
    change(&caller, guard, |_, people| {
        let roster = people.roster_mut();
        (roster.door, roster.code) = (door.unwrap_or(roster.door), Some(code));
        Ok(())
    })
    .await
}
