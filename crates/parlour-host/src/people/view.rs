//! What one token is shown of the people at its table. This is the only place where any of it reaches a viewer.

use std::collections::BTreeMap;

use parlour_core::{
    dice::Digest,
    table::{AnyTable, Viewer},
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{
    Controls, Door, Member, MemberId, Next, People, StandingAction, hidden::HIDDEN, holding::Held, post::players, typed,
};
use crate::access::{Holder, Right};

/// How many of each team's latest remarks the referee is sent.
const OVERHEARD: usize = 20;

/// The people at a table, as one token sees them.
#[derive(Default, Hash, Serialize, JsonSchema, TS)]
#[schemars(rename = "People")]
#[ts(rename = "People")]
pub struct PeopleView {
    /// This token's own member.
    you: Option<MemberId>,
    door: Door,
    /// For the host, the referee and a television, until the game ends.
    code: Option<String>,
    controls: Controls,
    /// Whether the table began by gathering, so that only the host or the referee may start the next.
    gathered: bool,
    /// Whether there are characters to deal by lot. It is told to the host and the referee, while the table gathers.
    dealable: bool,
    /// Those who have been let in. The host and the referee also see those who knock, who see only themselves.
    members: Vec<MemberView>,
    /// How many members have seen from your seat and no longer sit there.
    departed: usize,
    /// Your team's talk since you sat down, oldest first. The referee has the latest of each team's.
    talk: Vec<RemarkView>,
    /// Your team's drafts.
    #[ts(type = "Record<string, string>")]
    drafts: BTreeMap<String, String>,
    /// Goes up with each change to them, so that the newer of a reply and a push can be told.
    drafts_version: u32,
    /// Those of your team whose votes are waiting for the rest.
    voted: Vec<MemberId>,
    /// What waits for your approval, or what your seat has sent for it.
    held: Vec<HeldView>,
    /// Goes up when words in your pages or log have been hidden. Whatever you kept of those is then stale.
    revision: u32,
    /// When time runs out for those whom the table is seen to be waiting for.
    deadline: Option<u64>,
    /// The table that follows this one, once anyone has asked to play again.
    next: Option<Next>,
    /// The turns' deadlines, at a table that is played by post.
    schedule: Option<ScheduleView>,
    /// Your topic on the server's `ntfy`, if you have asked for notices. Whoever knows it can read them.
    topic: Option<String>,
}

/// The deadlines of a table that is played by post. Times are milliseconds since 1970.
#[derive(Hash, Serialize, JsonSchema, TS)]
#[schemars(rename = "Schedule")]
#[ts(rename = "Schedule")]
pub struct ScheduleView {
    /// How long a turn has, or how far apart its set times are.
    seconds: u32,
    /// If turns are due at set times: the one for this turn, or while the table is stopped the first.
    next_time: Option<u64>,
    /// The least time that anyone has to answer, and how long before their deadline they are reminded.
    margin_seconds: u64,
    /// What is done for a seat that has not chosen for itself.
    standing: StandingAction,
    /// When this turn is due; null while the table is stopped.
    due: Option<u64>,
    /// Your seat, or for the referee each player's.
    seats: Vec<ClockView>,
}

/// Where one seat stands with this turn's deadline.
#[derive(Hash, Serialize, JsonSchema, TS)]
#[schemars(rename = "SeatClock")]
#[ts(rename = "SeatClock")]
pub struct ClockView {
    seat: usize,
    /// When its standing action will be taken, if it is being waited for. It is after `due` if it was asked late.
    deadline: Option<u64>,
    /// When it is reminded.
    reminder: Option<u64>,
    /// When it last missed a deadline.
    missed: Option<u64>,
    /// Whether it has missed this turn, and is not being waited for.
    absent: bool,
    standing: StandingAction,
}

/// A person, or a television.
#[derive(Hash, Serialize, JsonSchema, TS)]
#[schemars(rename = "Member")]
#[ts(rename = "Member")]
pub struct MemberView {
    id: MemberId,
    name: String,
    /// Their place in the table's `seats`; null while they watch.
    seat: Option<usize>,
    screen: bool,
    captain: bool,
    /// Whether they have a socket open.
    here: bool,
    /// False while they knock.
    admitted: bool,
    /// The seat that they are waiting for approval to take. This and what follows is told to them, the host and the referee.
    wants: Option<usize>,
    /// The member whom they say that they are, on a new device.
    claims: Option<MemberId>,
    muted: bool,
}

/// Something said within a team.
#[derive(Hash, Serialize, JsonSchema, TS)]
#[schemars(rename = "TeamRemark")]
#[ts(rename = "TeamRemark")]
pub struct RemarkView {
    seat: usize,
    /// Counts the team's remarks.
    id: u32,
    member: MemberId,
    text: String,
    at: u64,
}

/// An action whose words wait for approval.
#[derive(Hash, Serialize, JsonSchema, TS)]
#[schemars(rename = "Held")]
#[ts(rename = "Held")]
pub struct HeldView {
    id: u32,
    seat: usize,
    member: Option<MemberId>,
    /// Whether the whole table would read it.
    open: bool,
    argument: bool,
    words: Vec<String>,
    /// The action as it was sent, for its own seat.
    #[ts(type = "unknown")]
    action: Option<Value>,
    /// Why it came back, once it has.
    returned: Option<String>,
}

impl People {
    /// `holder` is none for one who knocks. `is_here` says whether a token has a socket open.
    pub fn view(
        &self,
        table: &dyn AnyTable,
        token: Digest,
        holder: Option<Holder>,
        is_here: impl Fn(Digest) -> bool,
    ) -> PeopleView {
        let (roster, me) = (&*self.roster, self.roster.with_token(token));
        let (you, manages) = (me.map(|me| me.id), holder.is_some_and(|it| it.check(Right::Manage, table).is_ok()));
        let shown = |member: &&Member| manages || Some(member.id) == you || member.admitted && holder.is_some();
        let members = roster.members.iter().filter(shown).map(|member| {
            let told = manages || Some(member.id) == you;
            MemberView {
                id: member.id,
                name: member.name.clone(),
                seat: member.seat,
                screen: member.screen,
                captain: member.captain,
                here: is_here(member.pass),
                admitted: member.admitted,
                wants: member.wants.filter(|_| told),
                claims: member.claims.filter(|_| told),
                muted: member.muted && told,
            }
        });
        let outside = PeopleView { you, door: roster.door, members: members.collect(), ..PeopleView::default() };
        let Some(holder) = holder else { return outside };

        let seat = holder.seat().ok();
        let team = seat.and_then(|seat| self.teams.get(&seat));
        let voting =
            team.filter(|team| seat.and_then(|seat| table.prompt(seat)).is_some_and(|it| it.id == team.prompt));
        let held = self.held.iter().filter(|held| Some(held.seat) == seat || held.is_for(holder, table));
        PeopleView {
            code: roster.code.clone().filter(|_| manages || me.is_some_and(|me| me.screen)),
            controls: roster.controls,
            gathered: roster.gathered,
            dealable: manages
                && roster.controls.gathering
                && (0..table.info(Viewer::Public).seats.len()).any(|seat| table.by_lot(seat).is_some()),
            departed: roster
                .sat_in
                .iter()
                .filter(|&&(at, id)| Some(at) == seat && roster.team(at).all(|it| it.id != id))
                .count(),
            talk: self.talk_for(me, seat.is_some_and(|seat| table.is_referee(seat))),
            drafts: team.filter(|_| me.is_some()).map(|team| team.drafts.clone()).unwrap_or_default(),
            drafts_version: team.filter(|_| me.is_some()).map_or(0, |team| team.version),
            voted: voting.iter().flat_map(|team| &team.ballots).map(|ballot| ballot.member).collect(),
            held: held.map(|held| held_view(held, table, Some(held.seat) == seat)).collect(),
            revision: self.hidden.revision(holder.viewer()),
            deadline: table.public_deadline().filter(|_| !roster.controls.is_stopped()),
            next: roster.next.clone(),
            schedule: self.schedule_for(table, seat),
            topic: self.outbox.topic(token).map(str::to_owned),
            ..outside
        }
    }

    /// That a seat is asked may be a secret, so only it and the referee see its clock.
    fn schedule_for(&self, table: &dyn AnyTable, own: Option<usize>) -> Option<ScheduleView> {
        let schedule = (*self.schedule).as_ref()?;
        let seats = match own {
            Some(own) if table.is_referee(own) => players(table),
            own => Vec::from_iter(own),
        };
        let clock = |seat| ClockView {
            seat,
            deadline: self.deadline(seat),
            reminder: self.reminder(seat),
            missed: self.clocks.missed.get(&seat).copied(),
            absent: self.is_absent(seat),
            standing: self.standing(seat),
        };
        Some(ScheduleView {
            seconds: schedule.seconds,
            next_time: schedule.times.first().map(|&first| self.clocks.scheduled().unwrap_or(first)),
            margin_seconds: schedule.margin() / 1000,
            standing: schedule.standing,
            due: self.clocks.due(),
            seats: seats.into_iter().map(clock).collect(),
        })
    }

    fn talk_for(&self, me: Option<&Member>, referee: bool) -> Vec<RemarkView> {
        let mut talk = Vec::new();
        for (&seat, remarks) in &self.talk {
            let first = match me {
                Some(me) if me.seat == Some(seat) => remarks.partition_point(|remark| remark.id <= me.missed),
                None if referee => remarks.len().saturating_sub(OVERHEARD),
                _ => continue,
            };
            talk.extend(remarks[first..].iter().map(|remark| RemarkView {
                seat,
                id: remark.id,
                member: remark.member,
                text: if self.hidden.has(&remark.text) { HIDDEN.to_owned() } else { remark.text.clone() },
                at: remark.at,
            }));
        }
        talk
    }

    /// Every remark of every team that is not hidden, with its time.
    pub fn remarks(&self) -> impl Iterator<Item = (String, u64)> {
        let remarks = self.talk.values().flat_map(|remarks| remarks.iter());
        remarks.filter(|remark| !self.hidden.has(&remark.text)).map(|remark| (remark.text.clone(), remark.at))
    }
}

fn held_view(held: &Held, table: &dyn AnyTable, own: bool) -> HeldView {
    HeldView {
        id: held.id,
        seat: held.seat,
        member: held.member,
        open: held.open,
        argument: held.argument,
        words: typed(&held.action, table.word_fields()).into_iter().map(str::to_owned).collect(),
        action: own.then(|| held.action.clone()),
        returned: held.returned.clone(),
    }
}
