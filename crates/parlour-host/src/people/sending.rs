//! From a person's action to the game: past the pause, the captain, the ballot box and the teacher.

use parlour_core::{
    Refusal,
    nature::Nature,
    read_json,
    table::{AnyTable, Request, Viewer},
};
use serde_json::Value;

use super::{
    Controls, Member, MemberId, People,
    holding::Held,
    part,
    roster::{Polls, Senders},
    typed,
};
use crate::{
    failure::{forbidden, untimely},
    limits,
};

fn has_human_referee(table: &dyn AnyTable) -> bool {
    let seats = table.info(Viewer::Public).seats;
    seats.iter().enumerate().any(|(seat, info)| table.is_referee(seat) && info.computer.is_none())
}

impl Controls {
    pub fn check_running(self) -> Result<(), Refusal> {
        match self {
            Self { gathering: true, .. } => Err(untimely("The host has not started the game yet.")),
            Self { paused: true, .. } => Err(untimely("The table is paused.")),
            _ => Ok(()),
        }
    }
}

impl People {
    /// Checks that a member may choose for their team.
    pub fn check_sender(&self, member: &Member) -> Result<(), Refusal> {
        let captain = member.seat.and_then(|seat| self.roster.team(seat).find(|other| other.captain));
        match captain.filter(|captain| captain.id != member.id && self.roster.controls.senders == Senders::Captain) {
            Some(captain) => Err(forbidden(format!("{} is your captain, and sends for the team.", captain.name))),
            None => Ok(()),
        }
    }

    /// Takes a request from a seat's link or from one of its members, and gives the step that it came to, if any.
    pub fn send(
        &mut self,
        table: &mut dyn AnyTable,
        seat: usize,
        member: Option<&Member>,
        request: &Request,
        now: u64,
    ) -> Result<Option<Box<str>>, Refusal> {
        let (controls, nature) = (self.roster.controls, table.nature(seat, &request.action));
        if nature == Nature::Count {
            return Err(forbidden("Only the table counts votes. Send your own."));
        }
        if parlour_core::OFFLINE
            || table.is_referee(seat)
            || member.is_none() && !controls.is_stopped() && !controls.hold
        {
            return table.act(seat, request, now);
        }
        // A resend is done already, whatever has changed since.
        let fresh = table.would_act(seat, request);
        if fresh == Ok(false) {
            return Ok(None);
        }
        controls.check_running()?;
        let action: Value = read_json("action", request.action.get().as_bytes())?;
        let has_words = !typed(&action, table.word_fields()).is_empty();
        if let Some(member) = member {
            if has_words {
                member.check_voice()?;
            }
            match &nature {
                Nature::Ballot(poll) if controls.polls == Polls::People => {
                    return fresh.and_then(|_| self.vote(table, (seat, member.id), (poll.clone(), action), now));
                }
                Nature::Talk { .. } => {}
                _ => self.check_sender(member)?,
            }
        }
        let (member, open) = (member.map(|member| member.id), nature.is_open());
        if controls.hold && has_words && (open || has_human_referee(table)) {
            fresh?;
            let mut held = Held::new(seat, member, request, action);
            (held.open, held.argument) = (open, matches!(nature, Nature::Argument { .. }));
            return self.hold(held).map(|()| None);
        }
        self.play(table, seat, member, request, now)
    }

    /// Plays a request, and credits those who had a hand in it.
    pub(super) fn play(
        &mut self,
        table: &mut dyn AnyTable,
        seat: usize,
        member: Option<MemberId>,
        request: &Request,
        now: u64,
    ) -> Result<Option<Box<str>>, Refusal> {
        let (nature, number) = (table.nature(seat, &request.action), table.steps());
        let step = table.act(seat, request, now)?;
        let Some(member) = member.filter(|_| step.is_some()) else { return Ok(step) };
        let action: Value = serde_json::from_str(request.action.get()).unwrap_or_default();
        if !typed(&action, table.word_fields()).is_empty() {
            let wrote = &mut self.credit(member).wrote;
            wrote.drain(..wrote.len().saturating_sub(limits::REMARKS - 1));
            wrote.push(number);
        }
        match nature {
            Nature::Talk { .. } | Nature::Bargain(_) => self.credit(member).talk += 1,
            Nature::Ballot(_) => self.credit(member).votes += 1,
            Nature::Argument { .. } => {
                self.credit(member).sent.push(number);
                for hand in std::mem::take(&mut part(&mut self.teams, seat).hands) {
                    self.credit(hand).drafted.push(number);
                }
            }
            _ => self.credit(member).moves += 1,
        }
        Ok(step)
    }
}
