//! Sole use of a table. A change is stored before the lock is let go, so nobody is ever shown what a crash could take
//! back.

use std::{cell::LazyCell, sync::Arc};

use async_lock::MutexGuard;
use parlour_core::{
    Refusal,
    dice::Digest,
    table::{AnyTable, Change, Request, Viewer},
};

use super::{Commit, OpenTable, Slot};
use crate::{
    Failure,
    access::{Holder, Keyring},
    limits::{self, Rate},
    people::{Member, People, PeopleView},
    store::Write,
};

pub struct TableGuard<'a> {
    pub slot: &'a Arc<Slot>,
    place: MutexGuard<'a, Option<Box<OpenTable>>>,
    /// Goes back into its place at the end, unless a commit did not complete.
    open: Option<Box<OpenTable>>,
}

fn full() -> Failure {
    Failure::TooMany(format!("This table has reached its limit of {} actions, and can only be ended.", limits::STEPS))
}

impl Drop for TableGuard<'_> {
    fn drop(&mut self) {
        *self.place = self.open.take();
    }
}

impl<'a> TableGuard<'a> {
    pub(super) fn new(
        slot: &'a Arc<Slot>,
        place: MutexGuard<'a, Option<Box<OpenTable>>>,
        open: Box<OpenTable>,
    ) -> Self {
        Self { slot, place, open: Some(open) }
    }

    fn open(&self) -> &OpenTable {
        self.open.as_ref().expect("a failed commit ends its guard")
    }

    fn open_mut(&mut self) -> &mut OpenTable {
        self.open.as_mut().expect("a failed commit ends its guard")
    }

    pub fn table(&self) -> &dyn AnyTable {
        &*self.open().table
    }

    pub fn keyring(&self) -> &Keyring {
        &self.open().keyring
    }

    pub fn people(&self) -> &People {
        &self.open().people
    }

    pub fn member(&self, token: Digest) -> Option<&Member> {
        self.people().roster.with_token(token)
    }

    /// Whom a token admits.
    pub fn holder(&self, token: Digest) -> Result<Holder, Failure> {
        match self.member(token) {
            Some(member) => Ok(member.holder(self.people().roster.controls, self.table())?),
            None => self.keyring().holder(token).ok_or(Failure::BadToken),
        }
    }

    /// The same, or none for a member who is still knocking.
    pub fn holder_if_in(&self, token: Digest) -> Result<Option<Holder>, Failure> {
        if self.member(token).is_some_and(|member| !member.admitted) { Ok(None) } else { self.holder(token).map(Some) }
    }

    pub fn people_view(&self, token: Digest) -> Result<PeopleView, Failure> {
        let here = LazyCell::new(|| self.slot.listening());
        Ok(self.people().view(self.table(), token, self.holder_if_in(token)?, |token| here.contains(&token)))
    }

    /// Whether computers play and clocks run.
    pub fn is_running(&self) -> bool {
        self.is_in_play() && !self.people().roster.controls.is_stopped()
    }

    /// Whether the game is neither over nor at its limit of steps.
    pub fn is_in_play(&self) -> bool {
        self.table().outcome().is_none() && self.table().steps() < limits::STEPS
    }

    /// At its limit of steps, a table takes only the referee's actions and one that ends the game.
    pub fn check_room(&self, seat: usize, request: &Request) -> Result<(), Failure> {
        let table = self.table();
        if table.steps() < limits::STEPS || table.is_referee(seat) {
            return Ok(());
        }
        let mut trial = table.fork()?;
        trial.act(seat, request, self.open().used)?;
        trial.outcome().map(drop).ok_or_else(full)
    }

    /// Counts a request against its token's allowance, and as watching the table. Says whom the token admits.
    pub fn admit(&mut self, token: Digest) -> Result<Holder, Failure> {
        let holder = self.check_allowance(token)?;
        if self.slot.watch(self.open().used) {
            self.slot.observer.opened(self);
        }
        Ok(holder)
    }

    fn check_allowance(&mut self, token: Digest) -> Result<Holder, Failure> {
        let open = self.open_mut();
        let Some(member) = open.people.roster.with_token(token) else { return open.keyring.admit(token, open.used) };
        open.rates.entry(member.id).or_insert_with(Rate::of_link).check_link(open.used)?;
        self.holder(token)
    }

    /// Whether a member's coming starts the clock of their seat's first prompt, which waits for someone to see it.
    pub fn starts_clock(&self, seat: usize) -> bool {
        let untimed = self.table().prompt(seat).is_some_and(|prompt| prompt.id <= 1 && prompt.deadline.is_none());
        untimed && !self.table().knows_device(seat, 0) && self.table().info(Viewer::Public).turn_seconds.is_some()
    }

    /// Admits a request from a device, announcing those on which a seat's link is newly opened. A member's coming
    /// is no step, unless it starts a clock.
    pub async fn arrive(mut self, token: Digest, device: u64) -> Result<(Self, Holder), Failure> {
        let is_member = self.member(token).is_some();
        if !is_member && matches!(self.keyring().holder(token), None | Some(Holder::Host)) {
            // `parlour tables` may have given the host a new link behind the server's back.
            let passes = self.slot.platform.store.passes(self.slot.number).await?;
            if passes.iter().any(|pass| self.keyring().holder(pass.hash).is_none()) {
                self.open_mut().keyring = Keyring::of(&passes);
                self.slot.signal();
            }
        }
        let holder = self.admit(token)?;
        // A table can still be read when the disk is full. The next request tries again.
        self.slot.note_visit().await.ok();
        let device = if is_member { 0 } else { device };
        let is_new = |seat| if is_member { self.starts_clock(seat) } else { !self.table().knows_device(seat, device) };
        match holder {
            Holder::Seat(seat) if self.is_in_play() && is_new(seat) => {
                let opened =
                    self.commit(|table, now| Ok(Commit::of([table.change(Change::Opened(seat, device), now)?])));
                Ok((opened.await?, holder))
            }
            _ => Ok((self, holder)),
        }
    }

    /// [`commit_with`](Self::commit_with), for a change that leaves the people alone.
    pub async fn commit(
        self,
        change: impl FnOnce(&mut dyn AnyTable, u64) -> Result<Commit, Refusal>,
    ) -> Result<Self, Failure> {
        self.commit_with(|table, _, now| Ok(change(table, now)?)).await
    }

    /// Changes the table at the present time, stores the change, and only then tells its listeners. The table is out
    /// of its place meanwhile, so after a panic or a failed write it is gone, and is next loaded from the store.
    /// A `change` that fails must not have taken a step; what it did to the people is undone.
    pub async fn commit_with(
        mut self,
        change: impl FnOnce(&mut dyn AnyTable, &mut People, u64) -> Result<Commit, Failure>,
    ) -> Result<Self, Failure> {
        if self.table().steps() >= limits::STEPS + limits::CLOSING_STEPS {
            return Err(full());
        }
        let mut open = self.open.take().ok_or(Failure::Bug)?;
        let changed = change(&mut *open.table, &mut open.people, self.slot.platform.runtime.now());
        self.store(open, changed).await
    }

    async fn store(mut self, mut open: Box<OpenTable>, changed: Result<Commit, Failure>) -> Result<Self, Failure> {
        let slot = self.slot;
        match changed.map(|commit| open.entry(commit, &slot.platform)) {
            Ok(entry) if entry.is_idle() => self.open = Some(open),
            Ok(entry) => {
                let played = !entry.steps.is_empty();
                slot.platform.store.write(Write::Append(slot.number, entry)).await?;
                self.open = Some(open);
                slot.signal();
                if played { slot.observer.changed(&self) } else { slot.observer.opened(&self) }
            }
            Err(failure) => {
                open.revert();
                self.open = Some(open);
                return Err(failure);
            }
        }
        Ok(self)
    }
}
