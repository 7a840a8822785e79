//! Who has come in by the door, and how the host has set the table.

use std::collections::BTreeSet;

use parlour_core::{Refusal, dice::Digest, table::AnyTable};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    is_for_members,
    name::{likeness, tidy},
};
use crate::{
    Failure,
    access::Holder,
    failure::{forbidden, untimely},
    limits,
};

/// A member's number at their table. None is used twice.
pub type MemberId = u32;

/// What a table's code does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Door {
    /// It lets anyone in.
    Open,
    /// The host admits each.
    Knock,
    /// It lets nobody new in.
    #[default]
    Shut,
}

/// Who has a vote in a poll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Polls {
    /// Each seat.
    #[default]
    Teams,
    /// Each member.
    People,
}

/// Who may send a team's moves and arguments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Senders {
    /// Its captain.
    #[default]
    Captain,
    /// Any of its members.
    Anyone,
}

/// What becomes of private talk between seats when the game ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum PrivateTalk {
    /// Only those who heard it can read it.
    Kept,
    /// It is in every replay and report.
    #[default]
    Revealed,
}

/// How the host has set the table. Everyone at it is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct Controls {
    /// Play has yet to start. Members see only what is public, so they may change seats freely.
    pub gathering: bool,
    /// Nobody but the referee may act, and no clock runs.
    pub paused: bool,
    /// Whether players' words wait for approval.
    pub hold: bool,
    /// Who sends for a team.
    pub senders: Senders,
    /// Who votes in a poll.
    pub polls: Polls,
    /// What becomes of private talk.
    pub private_talk: PrivateTalk,
}

/// The controls to set. See `Controls`.
#[derive(Clone, Copy, Default, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct ControlsChange {
    /// True only for a new table. False starts play.
    gathering: Option<bool>,
    paused: Option<bool>,
    hold: Option<bool>,
    senders: Option<Senders>,
    polls: Option<Polls>,
    /// Once play has started, it can only be changed to `kept`.
    private_talk: Option<PrivateTalk>,
}

impl Controls {
    pub fn with(self, change: ControlsChange) -> Self {
        Self {
            gathering: change.gathering.unwrap_or(self.gathering),
            paused: change.paused.unwrap_or(self.paused),
            hold: change.hold.unwrap_or(self.hold),
            senders: change.senders.unwrap_or(self.senders),
            polls: change.polls.unwrap_or(self.polls),
            private_talk: change.private_talk.unwrap_or(self.private_talk),
        }
    }

    /// Whether players, computers and clocks are all waiting for the host.
    pub fn is_stopped(self) -> bool {
        self.gathering || self.paused
    }
}

/// A person, or a television, with a token of their own. A field that is added needs only a default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    /// The SHA-256 of their token.
    pub pass: Digest,
    pub screen: bool,
    /// False while they knock.
    pub admitted: bool,
    pub seat: Option<usize>,
    /// A seat that they need approval for.
    pub wants: Option<usize>,
    /// The member whom they say that they are, on a new device.
    pub claims: Option<MemberId>,
    pub captain: bool,
    pub muted: bool,
    /// Whether they have left a seat that had secrets.
    pub informed: bool,
    /// The last of their team's remarks from before they sat down.
    pub missed: u32,
}

/// The table that follows this one. Every token of this one opens it.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(rename = "NextTable")]
#[ts(rename = "NextTable")]
pub struct Next {
    /// Its id.
    pub id: String,
    /// For each seat here, where its people sit there.
    pub seats: Vec<Option<usize>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Roster {
    pub door: Door,
    pub code: Option<String>,
    pub controls: Controls,
    /// Whether the table began by gathering, as the next will.
    pub gathered: bool,
    pub members: Vec<Member>,
    /// Each seat with each member who has seen from it.
    pub sat_in: BTreeSet<(usize, MemberId)>,
    pub next: Option<Next>,
    pub last_id: MemberId,
}

impl Member {
    /// What their token amounts to. It never opens a referee's seat, whatever roles have moved.
    pub fn holder(&self, controls: Controls, table: &dyn AnyTable) -> Result<Holder, Refusal> {
        match self.seat {
            _ if !self.admitted => Err(forbidden("You are waiting for the host to let you in.")),
            Some(seat) if !controls.gathering && !table.is_referee(seat) => Ok(Holder::Seat(seat)),
            _ => Ok(Holder::Watcher),
        }
    }

    pub fn check_voice(&self) -> Result<(), Refusal> {
        if self.muted { Err(forbidden("The host has muted you, so you cannot send words just now.")) } else { Ok(()) }
    }
}

impl Roster {
    pub fn with_token(&self, token: Digest) -> Option<&Member> {
        self.members.iter().find(|member| member.pass == token)
    }

    pub fn member(&self, id: MemberId) -> Result<&Member, Failure> {
        self.members.iter().find(|member| member.id == id).ok_or(Failure::Missing("member"))
    }

    pub fn member_mut(&mut self, id: MemberId) -> Result<&mut Member, Failure> {
        self.members.iter_mut().find(|member| member.id == id).ok_or(Failure::Missing("member"))
    }

    pub fn team(&self, seat: usize) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |member| member.seat == Some(seat))
    }

    fn named(&self, name: &str) -> Option<&Member> {
        let name = likeness(name);
        self.members.iter().find(|member| !member.screen && member.claims.is_none() && likeness(&member.name) == name)
    }

    fn check_room(&self, newcomer: &Member) -> Result<(), Failure> {
        let kind = |member: &Member| (member.screen, member.claims.is_some());
        let (limit, what) = match kind(newcomer) {
            (true, _) => (limits::SCREENS, "televisions"),
            (_, true) => (limits::MEMBERS, "people asking to get back in"),
            _ => (limits::MEMBERS, "people"),
        };
        if self.members.iter().filter(|member| kind(member) == kind(newcomer)).count() >= limit {
            return Err(Failure::TooMany(format!("This table is full: it takes {limit} {what}.")));
        }
        Ok(())
    }

    /// Takes in someone who has the code: a television if there is no name. A name that is taken asks to be that person,
    /// which always needs approval, and may be asked even at a shut door.
    pub fn enter(&mut self, name: Option<&str>, pass: Digest) -> Result<MemberId, Failure> {
        let (screen, name) = (name.is_none(), tidy(name.unwrap_or("Television"))?);
        let claims = self.named(&name).filter(|_| !screen).map(|member| member.id);
        if self.door == Door::Shut && claims.is_none() {
            return Err(forbidden("This table's door is shut. Ask its host to open it.").into());
        }
        let admitted = self.door == Door::Open && claims.is_none();
        let member = Member { id: self.last_id + 1, name, pass, screen, admitted, claims, ..Member::default() };
        self.check_room(&member)?;
        self.last_id = member.id;
        self.members.push(member);
        Ok(self.last_id)
    }

    /// Gives a member the token of whoever claims to be them. Their old one stops working.
    pub fn restore(&mut self, claimant: MemberId, claimed: MemberId) -> Result<(), Failure> {
        let pass = self.member(claimant)?.pass;
        let member = self.member_mut(claimed)?;
        (member.pass, member.admitted) = (pass, true);
        self.members.retain(|member| member.id != claimant);
        Ok(())
    }

    /// Treats a claimant as someone else of the same name.
    pub fn tell_apart(&mut self, id: MemberId) -> Result<(), Failure> {
        let member = Member { claims: None, ..self.member(id)?.clone() };
        if self.member(id)?.claims.is_some() {
            self.check_room(&member)?;
            let stem: String = member.name.chars().take(36).collect();
            let name = (2..).map(|n| format!("{stem} {n}")).find(|name| self.named(name).is_none());
            *self.member_mut(id)? = Member { name: name.unwrap_or_default(), ..member };
        }
        Ok(())
    }

    pub fn rename(&mut self, id: MemberId, name: &str) -> Result<(), Failure> {
        let name = tidy(name)?;
        if self.named(&name).is_some_and(|other| other.id != id) {
            return Err(Refusal::malformed("name", format!("Someone here is already called {name}.")).into());
        }
        self.member_mut(id)?.name = name;
        Ok(())
    }

    /// Takes away a member's token, and those of any who claim to be them.
    pub fn remove(&mut self, id: MemberId) -> Result<(), Failure> {
        self.member(id)?;
        self.members.retain(|member| member.id != id && member.claims != Some(id));
        self.settle();
        Ok(())
    }

    pub fn make_captain(&mut self, id: MemberId) -> Result<(), Failure> {
        let seat = self.member(id)?.seat.ok_or_else(|| untimely("A captain needs a seat."))?;
        let team = self.members.iter_mut().filter(|member| member.seat == Some(seat));
        team.for_each(|member| member.captain = member.id == id);
        Ok(())
    }

    /// A team whose captain is muted could send no argument, so a mate who has a voice takes over.
    pub fn mute(&mut self, id: MemberId, muted: bool) -> Result<(), Failure> {
        let member = self.member_mut(id)?;
        member.muted = muted;
        let led = member.seat.filter(|_| member.captain && muted);
        let heir = led.and_then(|seat| self.team(seat).find(|mate| !mate.muted)).map(|mate| mate.id);
        heir.map_or(Ok(()), |heir| self.make_captain(heir))
    }

    /// Gives each team that has no captain its earliest member with a voice, and notes the seats that are seen from.
    pub fn settle(&mut self) {
        for n in 0..self.members.len() {
            let Some(seat) = self.members[n].seat else { continue };
            let led = self.team(seat).any(|member| member.captain);
            let fit = !self.members[n].muted || self.team(seat).all(|member| member.muted);
            self.members[n].captain |= !led && fit;
            if !self.controls.gathering {
                self.sat_in.insert((seat, self.members[n].id));
            }
        }
    }

    pub fn set(&mut self, change: ControlsChange) -> Result<(), Refusal> {
        let (before, after) = (self.controls, self.controls.with(change));
        if after.gathering && !before.gathering {
            return Err(untimely("Play has started, so the table can be paused but cannot gather again."));
        }
        if !before.gathering && (before.private_talk, after.private_talk) == (PrivateTalk::Kept, PrivateTalk::Revealed)
        {
            return Err(untimely("The table was told that private talk stays private, so it must."));
        }
        self.controls = after;
        self.settle();
        Ok(())
    }

    /// The same people at the `next` table, each in the seat that follows theirs.
    pub fn carried(&self, seats: &[Option<usize>], next: &dyn AnyTable, code: Option<String>) -> Self {
        let carry = |member: &Member| {
            let seat = member.seat.and_then(|seat| *seats.get(seat)?).filter(|&seat| is_for_members(next, seat));
            let captain = member.captain && seat.is_some();
            Member { seat, captain, wants: None, informed: false, missed: 0, ..member.clone() }
        };
        let (members, sat_in) = (self.members.iter().map(carry).collect(), BTreeSet::new());
        let controls = Controls { gathering: self.gathered, paused: false, ..self.controls };
        let mut roster = Self { code, controls, members, sat_in, next: None, ..*self };
        roster.settle();
        roster
    }
}
