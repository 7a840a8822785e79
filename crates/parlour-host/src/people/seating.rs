//! Which members sit where, and when that takes the host's approval.

use parlour_core::{
    Refusal, Sorting,
    dice::Digest,
    nature::Secrets,
    table::{AnyTable, Viewer},
};

use super::{MemberId, People};
use crate::{Failure, failure::forbidden};

/// Checks that members may sit in a seat.
fn check_seat(table: &dyn AnyTable, seat: usize) -> Result<(), Refusal> {
    match table.info(Viewer::Public).seats.get(seat).filter(|info| !info.roles.is_empty()) {
        None => Err(Refusal::malformed("seat", "There is no such seat.")),
        Some(_) if table.is_referee(seat) => Err(forbidden("The referee's seat is opened only by its own link.")),
        Some(info) if info.computer.is_some() => Err(forbidden("The computer plays that seat.")),
        Some(_) => Ok(()),
    }
}

pub fn is_for_members(table: &dyn AnyTable, seat: usize) -> bool {
    check_seat(table, seat).is_ok()
}

fn link_was_opened(table: &dyn AnyTable, seat: usize) -> bool {
    table.knows_device(seat, 0) || table.info(Viewer::Public).seats.get(seat).is_some_and(|info| info.joined)
}

impl People {
    /// Whether a seat has learned a secret. What it was handed at the start counts once somebody has seen it.
    ///
    /// This is a secret in itself, so no view says it: it shows only in the answer to someone who asks to sit there.
    fn is_guarded(&self, table: &dyn AnyTable, seat: usize) -> bool {
        let drafting = self.teams.get(&seat).is_some_and(|team| !team.drafts.is_empty());
        match table.secrets(seat) {
            _ if drafting || self.held.iter().any(|held| held.seat == seat) => true,
            Secrets::None => false,
            Secrets::Handed if self.roster.controls.gathering => false,
            Secrets::Handed => self.roster.sat_in.iter().any(|it| it.0 == seat) || link_was_opened(table, seat),
            Secrets::Learned => true,
        }
    }

    /// Puts a member in a seat, or with none among the watchers.
    pub fn seat(&mut self, table: &dyn AnyTable, id: MemberId, seat: Option<usize>) -> Result<(), Failure> {
        seat.map_or(Ok(()), |seat| check_seat(table, seat))?;
        let before = self.roster.member(id)?.seat;
        let informed = !self.roster.controls.gathering && before.is_some_and(|seat| self.is_guarded(table, seat));
        let missed = seat.and_then(|seat| self.talk.get(&seat)?.last()).map_or(0, |remark| remark.id);
        let member = self.roster_mut().member_mut(id)?;
        if member.screen || member.claims.is_some() {
            return Err(forbidden("Only a person who has a name of their own here can have a seat.").into());
        }
        (member.wants, member.admitted) = (None, true);
        if seat != before {
            (member.seat, member.captain, member.missed) = (seat, false, missed);
            member.informed |= informed;
        }
        self.roster_mut().settle();
        Ok(())
    }

    /// A member's own choice of seat. It waits for approval if they would gain a seat's secrets or bring any with them.
    pub fn choose_seat(&mut self, table: &dyn AnyTable, id: MemberId, seat: usize) -> Result<(), Failure> {
        check_seat(table, seat)?;
        let member = self.roster.member(id)?;
        let seeing = member.seat.filter(|_| !self.roster.controls.gathering);
        let brings = member.informed || seeing.is_some_and(|own| self.is_guarded(table, own));
        if member.seat == Some(seat) || member.admitted && !brings && !self.is_guarded(table, seat) {
            return self.seat(table, id, Some(seat));
        }
        let member = self.roster_mut().member_mut(id)?;
        member.wants = Some(seat).filter(|_| !member.screen);
        Ok(())
    }

    /// Grants whatever a member is waiting for: the door, a seat, or to be who they were.
    pub fn admit(&mut self, table: &dyn AnyTable, id: MemberId) -> Result<(), Failure> {
        let member = self.roster_mut().member_mut(id)?;
        if let Some(claimed) = member.claims {
            return self.roster_mut().restore(id, claimed);
        }
        member.admitted = true;
        match member.wants.take().filter(|&seat| is_for_members(table, seat)) {
            Some(seat) => self.seat(table, id, Some(seat)),
            None => Ok(()),
        }
    }

    /// Deals those who have no seat, or `afresh` everyone, to the smallest teams, in an order that `lot` decides.
    pub fn deal(&mut self, table: &dyn AnyTable, afresh: bool, lot: Digest) -> Result<(), Failure> {
        let people = self.roster.members.iter().filter(|member| member.admitted && !member.screen);
        let mut dealt: Vec<MemberId> = people.filter(|it| afresh || it.seat.is_none()).map(|it| it.id).collect();
        dealt.order_by_key(|id| Digest::of(&[&lot.0, &id.to_be_bytes()]).0);
        let mut sizes = self.sizes(table, &dealt);
        for id in dealt {
            let (size, seat) = sizes.iter_mut().min().ok_or_else(|| forbidden("This table has no seat to deal."))?;
            *size += 1;
            self.seat(table, id, Some(*seat))?;
        }
        Ok(())
    }

    /// The size of each team `without` some members, and its seat. A link that has been opened counts as one.
    fn sizes(&self, table: &dyn AnyTable, without: &[MemberId]) -> Vec<(usize, usize)> {
        let seats = table.info(Viewer::Public).seats.into_iter().enumerate().filter(|it| is_for_members(table, it.0));
        let staying = |seat| self.roster.team(seat).filter(|member| !without.contains(&member.id)).count();
        seats.map(|(seat, info)| (staying(seat) + usize::from(info.joined), seat)).collect()
    }

    /// Moves as few people as leave no team two larger than another: those who came in last, and never a captain.
    pub fn even_up(&mut self, table: &dyn AnyTable) -> Result<(), Failure> {
        loop {
            let sizes = self.sizes(table, &[]);
            let (Some(&(most, from)), Some(&(least, to))) = (sizes.iter().max(), sizes.iter().min()) else {
                return Ok(());
            };
            match self.roster.team(from).filter(|member| !member.captain).last().map(|member| member.id) {
                Some(id) if most > least + 1 => self.seat(table, id, Some(to))?,
                _ => return Ok(()),
            }
        }
    }

    /// Sends a seat's members to watch, as when the computer takes it.
    pub fn vacate(&mut self, table: &dyn AnyTable, seat: usize) -> Result<(), Failure> {
        let team: Vec<MemberId> = self.roster.team(seat).map(|member| member.id).collect();
        team.into_iter().try_for_each(|id| self.seat(table, id, None))
    }
}
