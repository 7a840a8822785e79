//! A table's members: seeing, admitting, moving and removing them. Each change replies with the people as they now are.

use parlour_core::{
    Refusal,
    dice::Digest,
    scenario::same_word,
    table::{AnyTable, Request, Viewer},
};
use schemars::JsonSchema;
use serde::Deserialize;
use ts_rs::TS;

use super::{
    reply::{Done, Reply, json},
    request::{Body, Caller},
};
use crate::{
    Failure,
    access::{self, Holder, Right},
    failure::untimely,
    people::{MemberId, People, PeopleView},
    tables::{Commit, TableGuard},
};

/// A seat's number or its name.
#[derive(Deserialize, JsonSchema, TS)]
#[serde(untagged, expecting = "a seat's number or name")]
pub enum SeatChoice {
    Number(usize),
    Name(String),
}

impl SeatChoice {
    pub fn at(&self, table: &dyn AnyTable) -> Result<usize, Refusal> {
        match self {
            Self::Number(seat) => Ok(*seat),
            Self::Name(name) => {
                let seat = table.info(Viewer::Public).seats.iter().position(|seat| same_word(&seat.name, name));
                seat.ok_or_else(|| Refusal::malformed("seat", "There is no such seat."))
            }
        }
    }
}

/// Commits a change that is no step of the game.
pub fn change<'a>(
    caller: &'a Caller,
    guard: TableGuard<'a>,
    change: impl FnOnce(&dyn AnyTable, &mut People) -> Result<(), Failure> + Send + 'a,
) -> impl Future<Output = Reply<PeopleView>> {
    commit(caller, guard, Box::new(|table, people, _| change(table, people).map(|()| Commit::default())))
}

type Change<'a> = Box<dyn FnOnce(&mut dyn AnyTable, &mut People, u64) -> Result<Commit, Failure> + Send + 'a>;

/// Commits any change, and replies with the people. The change is boxed, so that this is compiled once for all routes.
pub async fn commit(caller: &Caller, guard: TableGuard<'_>, change: Change<'_>) -> Reply<PeopleView> {
    json(&guard.commit_with(change).await?.people_view(caller.token)?)
}

fn named(caller: &Caller) -> Result<MemberId, Failure> {
    caller.params.number("member")?.map(|id| id as MemberId).ok_or(Failure::Missing("member"))
}

pub async fn people(caller: Caller, (): ()) -> Reply<PeopleView> {
    let view = caller.slot.lock().await?.people_view(caller.token)?;
    // One who is knocking cannot arrive, but the table is not abandoned.
    caller.slot.note_visit().await.ok();
    json(&view)
}

/// What to change of a member. A member may choose their own `seat`, and a captain the next.
#[derive(Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct MemberChange {
    /// True grants what they are waiting for: the door, a seat, or to be the member whom they claim to be.
    /// False refuses the seat.
    admit: Option<bool>,
    /// True if they are not the member whom they claim to be, but another of that name.
    namesake: Option<bool>,
    seat: Option<SeatChoice>,
    /// True to take them from their seat, to watch.
    unseat: Option<bool>,
    name: Option<String>,
    muted: Option<bool>,
    /// True to make them their team's captain.
    captain: Option<bool>,
}

impl MemberChange {
    fn by_manager(self, table: &dyn AnyTable, people: &mut People, id: MemberId) -> Result<(), Failure> {
        if self.namesake == Some(true) {
            people.roster_mut().tell_apart(id)?;
        }
        if let Some(name) = &self.name {
            people.roster_mut().rename(id, name)?;
        }
        if let Some(muted) = self.muted {
            people.roster_mut().mute(id, muted)?;
        }
        let member = people.roster_mut().member_mut(id)?;
        member.wants = member.wants.filter(|_| self.admit != Some(false));
        if self.seat.is_some() || self.unseat == Some(true) {
            people.seat(table, id, self.seat.map(|seat| seat.at(table)).transpose()?)?;
        }
        if self.captain == Some(true) {
            people.roster_mut().make_captain(id)?;
        }
        if self.admit == Some(true) { people.admit(table, id) } else { Ok(()) }
    }

    /// Gives false if it is not something that `me` may do.
    fn by_member(self, table: &dyn AnyTable, people: &mut People, id: MemberId, me: MemberId) -> Result<bool, Failure> {
        let Self { admit: None, namesake: None, name: None, muted: None, seat, unseat, captain } = self else {
            return Ok(false);
        };
        let own = people.roster.member(me)?;
        let leads = own.captain && people.roster.member(id).is_ok_and(|other| other.seat == own.seat);
        match (seat, unseat, captain) {
            _ if table.outcome().is_some() => return Ok(false),
            (Some(seat), None, None) if id == me => people.choose_seat(table, id, seat.at(table)?)?,
            (None, Some(true), None) if id == me => people.seat(table, id, None)?,
            (None, None, Some(true)) if leads => people.roster_mut().make_captain(id)?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}

pub async fn set(caller: Caller, Body(wanted): Body<MemberChange>) -> Reply<PeopleView> {
    let (id, (guard, holder)) = (named(&caller)?, caller.arrive().await?);
    let me = guard.member(caller.token).map(|me| me.id);
    change(&caller, guard, |table, people| match (holder.check(Right::Manage, table), me) {
        (Ok(()), _) => wanted.by_manager(table, people, id),
        (Err(_), Some(me)) if wanted.by_member(table, people, id, me)? => Ok(()),
        (Err(refusal), _) => Err(refusal.into()),
    })
    .await
}

async fn expel(guard: TableGuard<'_>, id: MemberId) -> Reply<Done> {
    guard.commit_with(|_, people, _| people.roster_mut().remove(id).map(|()| Commit::default())).await?;
    json(&Done {})
}

pub async fn remove(caller: Caller, (): ()) -> Reply<Done> {
    let (id, guard) = (named(&caller)?, caller.slot.lock().await?);
    if guard.member(caller.token).is_some_and(|me| me.id == id) {
        return expel(guard, id).await;
    }
    drop(guard);
    expel(caller.with(Right::Manage).await?, id).await
}

/// One who claims another's name is never let in with the crowd.
pub async fn admit_all(caller: Caller, (): ()) -> Reply<PeopleView> {
    change(&caller, caller.with(Right::Manage).await?, |table, people| {
        let waiting =
            people.roster.members.iter().filter(|it| it.claims.is_none() && (!it.admitted || it.wants.is_some()));
        let waiting: Vec<MemberId> = waiting.map(|member| member.id).collect();
        waiting.into_iter().try_for_each(|id| people.admit(table, id))
    })
    .await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Dealing {
    /// True to deal those who have a seat as well.
    #[serde(default)]
    afresh: bool,
    /// True to go on to move the last who came from the largest teams, until the teams are even.
    #[serde(default)]
    even: bool,
}

pub async fn deal(caller: Caller, Body(Dealing { afresh, even }): Body<Dealing>) -> Reply<PeopleView> {
    let lot = Digest::of(&[b"parlour teams", &caller.host.seed().0]);
    change(&caller, caller.with(Right::Manage).await?, |table, people| {
        people.deal(table, afresh, lot)?;
        if even { people.even_up(table) } else { Ok(()) }
    })
    .await
}

/// Takes the pick of the first seat that has one to make.
fn deal_part(table: &mut dyn AnyTable, now: u64) -> Option<Box<str>> {
    let mut seats = 0..table.info(Viewer::Public).seats.len();
    let (seat, action) = seats.find_map(|seat| Some((seat, table.by_lot(seat)?)))?;
    let prompt = table.prompt(seat)?.id;
    table.act(seat, &Request { prompt: Some(prompt), key: format!("lot {prompt}"), action, entropy: None }, now).ok()?
}

pub async fn deal_parts(caller: Caller, (): ()) -> Reply<Done> {
    let dealt = caller.with(Right::Manage).await?.commit(|table, now| {
        let commit = Commit::of(std::iter::from_fn(|| deal_part(table, now)));
        if commit.steps.is_empty() { Err(untimely("Nothing is left to deal.")) } else { Ok(commit) }
    });
    dealt.await?;
    json(&Done {})
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Revoking {
    /// A member's, a seat's or a spectator's token.
    token: String,
}

pub async fn revoke(caller: Caller, Body(Revoking { token }): Body<Revoking>) -> Reply<Done> {
    let (guard, token) = (caller.with(Right::Manage).await?, access::hash(&token));
    if let Some(id) = guard.member(token).map(|member| member.id) {
        return expel(guard, id).await;
    }
    let holder = guard.keyring().holder(token).filter(|&holder| holder != Holder::Host);
    let holder =
        holder.ok_or_else(|| Refusal::malformed("token", "That is no member's, seat's or spectator's token."))?;
    let passes = guard.keyring().passes().filter(|pass| pass.holder == holder && pass.hash != token).collect();
    guard.commit(|_, _| Ok(Commit { revoked: Some(holder), passes, ..Commit::default() })).await?;
    json(&Done {})
}

pub async fn revoke_spectators(caller: Caller, (): ()) -> Reply<Done> {
    let revoked = Commit { revoked: Some(Holder::Watcher), ..Commit::default() };
    caller.with(Right::Manage).await?.commit(|_, _| Ok(revoked)).await?;
    json(&Done {})
}
