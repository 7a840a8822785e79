//! A teacher's controls: the pause, approval, hiding, and who did what.

use std::sync::Arc;

use parlour_core::{
    Sorting,
    table::{AnyTable, Change, Damage, LogCuts, Viewer},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{
    history,
    members::change,
    reply::{Reply, json},
    request::{Body, Caller},
};
use crate::{
    Failure,
    access::{Holder, Right},
    cores::Rank,
    people::{self, ControlsChange, MemberId, People, PeopleView, Work, typed},
    tables::{Commit, TableGuard},
};

async fn manage(caller: &Caller) -> Result<(TableGuard<'_>, Holder), Failure> {
    let (guard, holder) = caller.arrive().await?;
    holder.check(Right::Manage, guard.table())?;
    Ok((guard, holder))
}

/// Whoever was being timed when play stopped has their whole time again.
pub async fn set(caller: Caller, Body(wanted): Body<ControlsChange>) -> Reply<PeopleView> {
    let changed = caller.with(Right::Manage).await?.commit_with(|table, people, now| {
        let stopped = people.roster.controls.is_stopped();
        people.roster_mut().set(wanted)?;
        let resumed = stopped && !people.roster.controls.is_stopped() && table.outcome().is_none();
        let timer = table.info(Viewer::Public).turn_seconds.filter(|_| resumed);
        Ok(Commit::of(timer.map(|seconds| table.change(Change::Timer(Some(seconds)), now)).transpose()?))
    });
    json(&changed.await?.people_view(caller.token)?)
}

fn held(caller: &Caller) -> Result<u32, Failure> {
    caller.params.number("held")?.map(|id| id as u32).ok_or(Failure::Missing("held message"))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Judgement {
    approve: bool,
    /// Why not, for those who wrote it.
    note: Option<String>,
}

pub async fn judge(caller: Caller, Body(Judgement { approve, note }): Body<Judgement>) -> Reply<PeopleView> {
    let (id, (guard, holder)) = (held(&caller)?, manage(&caller).await?);
    let judged = guard.commit_with(|table, people, now| {
        people.judge(table, (holder, id), (approve, note.as_deref()), now).map(Commit::of)
    });
    json(&judged.await?.people_view(caller.token)?)
}

pub async fn withdraw(caller: Caller, (): ()) -> Reply<PeopleView> {
    let (id, (guard, holder)) = (held(&caller)?, caller.arrive().await?);
    change(&caller, guard, |_, people| people.withdraw(holder.seat()?, id)).await
}

/// What has been typed at a table, so far as the caller is shown it, oldest first.
#[derive(Serialize, JsonSchema, TS)]
pub struct Said {
    said: Vec<Saying>,
}

/// One piece of typed text.
#[derive(Serialize, JsonSchema, TS)]
pub struct Saying {
    text: String,
    at: u64,
    /// The member who sent it, for a caller who may see who did what.
    member: Option<MemberId>,
}

/// Teams' talk is for the referee alone.
fn overheard(guard: &TableGuard<'_>, holder: Holder) -> Vec<(String, u64)> {
    guard.people().remarks().filter(|_| holder != Holder::Host).collect()
}

pub async fn said(caller: Caller, (): ()) -> Reply<Said> {
    let (guard, holder) = manage(&caller).await?;
    let (table, mut all) = (guard.table().fork()?, overheard(&guard, holder));
    let hidden = Arc::clone(&guard.people().hidden);
    let known = holder.check(Right::ReadContributions, guard.table()).is_ok().then(|| guard.people().clone());
    drop(guard);
    let _turn = caller.turn(Rank::Past).await;
    let mut steps = history::steps(&caller).await?;
    let listed = caller.host.work(move |_| {
        steps.truncate(table.steps() as usize);
        hidden.apply(&*table, 0, &mut steps)?;
        all.extend(people::said(&*table, &steps, holder.viewer())?);
        all.order_by_key(|&(_, at)| at);
        let authors = known.map(|people| people.authors(&*table, &steps)).unwrap_or_default();
        let saying = |said: (String, u64)| Saying { member: authors.get(&said).copied(), text: said.0, at: said.1 };
        json(&Said { said: all.into_iter().map(saying).collect() })
    });
    listed.await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hiding {
    /// The whole of one text, as `said` lists it.
    text: String,
}

/// The table is made afresh from its steps with the words blotted out, and is held meanwhile.
pub async fn hide(caller: Caller, Body(Hiding { text }): Body<Hiding>) -> Reply<PeopleView> {
    let (guard, holder) = manage(&caller).await?;
    let (table, remarks) = (guard.table().fork()?, overheard(&guard, holder));
    let turn = caller.turn(Rank::Request).await;
    let mut steps = history::steps(&caller).await?;
    let mut hidden = (*guard.people().hidden).clone();
    let remade = caller.host.work(move |_| {
        let (words, mut screened) = (text.trim(), steps.clone());
        hidden.apply(&*table, 0, &mut screened)?;
        let shown = people::said(&*table, &screened, holder.viewer())?;
        if !hidden.has(words) && !shown.iter().chain(&remarks).any(|(text, _)| text == words) {
            return Err(Failure::Missing("text"));
        }
        hidden.add(&*table, &steps, words)?;
        hidden.apply(&*table, 0, &mut steps)?;
        let (mut table, mut cuts, mut log_parts) = (table.rewound()?, LogCuts::default(), Vec::new());
        for step in &steps {
            table.absorb_stored(step)?;
            log_parts.extend(table.cut_logs(&mut cuts));
        }
        Ok((hidden, table.snapshot(), log_parts))
    });
    let (hidden, snapshot, log_parts) = remade.await?;
    drop(turn);
    let changed = guard.commit_with(|table, people, _| {
        table.restore(snapshot.get())?;
        people.hidden = Arc::new(hidden);
        Ok(Commit { remade: true, log_parts, ..Commit::default() })
    });
    json(&changed.await?.people_view(caller.token)?)
}

/// Who did what.
#[derive(Serialize, JsonSchema, TS)]
pub struct Contributions {
    members: Vec<Contribution>,
}

/// What one member did. Their talk is counted, and not quoted.
#[derive(Serialize, JsonSchema, TS)]
pub struct Contribution {
    member: MemberId,
    name: String,
    seat: Option<usize>,
    /// The arguments that they sent.
    sent: Vec<String>,
    /// The arguments that they helped to draft.
    drafted: Vec<String>,
    /// How many words they added to drafts.
    words: u32,
    moves: u32,
    votes: u32,
    /// How often they spoke in the game.
    talk: u32,
    /// How often they spoke within their team.
    team_talk: u32,
}

pub async fn contributions(caller: Caller, (): ()) -> Reply<Contributions> {
    let guard = caller.with(Right::ReadContributions).await?;
    let (table, people) = (guard.table().fork()?, guard.people().clone());
    drop(guard);
    let _turn = caller.turn(Rank::Past).await;
    let steps = history::steps(&caller).await?;
    caller.host.work(move |_| credit(&*table, people, steps)).await
}

fn credit(table: &dyn AnyTable, people: People, mut steps: Vec<String>) -> Reply<Contributions> {
    people.hidden.apply(table, 0, &mut steps)?;
    let quote = |number: &u64| {
        let step: Value = serde_json::from_str(steps.get(*number as usize).map_or("null", String::as_str))?;
        Ok::<_, Damage>(typed(&step["cause"], table.word_fields()).first().copied().unwrap_or_default().to_owned())
    };
    let mut all = people.work;
    for member in people.roster.members.iter().filter(|member| member.admitted && !member.screen) {
        let work = Arc::make_mut(all.entry(member.id).or_default());
        (work.name, work.seat) = (member.name.clone(), member.seat.or(work.seat));
    }
    let mut members = Vec::new();
    for (member, work) in all {
        let Work { name, seat, moves, votes, talk, team_talk, words, sent, drafted, .. } = Arc::unwrap_or_clone(work);
        let sent = sent.iter().map(quote).collect::<Result<_, _>>()?;
        let drafted = drafted.iter().map(quote).collect::<Result<_, _>>()?;
        members.push(Contribution { member, name, seat, sent, drafted, words, moves, votes, talk, team_talk });
    }
    json(&Contributions { members })
}
