//! Sole use of a table. A change is stored before the lock is let go, so nobody is ever shown what a crash could take
//! back.

use std::sync::Arc;

use async_lock::MutexGuard;
use parlour_core::{
    Refusal,
    dice::Digest,
    table::{AnyTable, Change, Request},
};

use super::{Commit, OpenTable, Slot};
use crate::{
    Failure,
    access::{Holder, Keyring},
    limits,
    store::Write,
};

pub struct TableGuard<'a> {
    pub slot: &'a Arc<Slot>,
    place: MutexGuard<'a, Option<OpenTable>>,
    /// Goes back into its place at the end, unless a commit did not complete.
    open: Option<OpenTable>,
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
    pub(super) fn new(slot: &'a Arc<Slot>, place: MutexGuard<'a, Option<OpenTable>>, open: OpenTable) -> Self {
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
        let mut trial = table.rewound()?;
        trial.restore(table.snapshot().get())?;
        trial.act(seat, request, self.open().used)?;
        trial.outcome().map(drop).ok_or_else(full)
    }

    /// Counts a request against its token's allowance, and says whom the token admits.
    pub fn admit(&mut self, token: Digest) -> Result<Holder, Failure> {
        let open = self.open_mut();
        open.keyring.admit(token, open.used)
    }

    /// Admits a request from a device, announcing a seat's new ones.
    pub async fn arrive(mut self, token: Digest, device: u64) -> Result<(Self, Holder), Failure> {
        if matches!(self.keyring().holder(token), None | Some(Holder::Host)) {
            // `parlour tables` may have given the host a new link behind the server's back.
            let passes = self.slot.platform.store.passes(self.slot.number).await?;
            if passes.iter().any(|pass| self.keyring().holder(pass.hash).is_none()) {
                self.open_mut().keyring = Keyring::of(&passes);
                self.slot.signal();
            }
        }
        let holder = self.admit(token)?;
        match holder {
            Holder::Seat(seat) if self.is_in_play() && !self.table().knows_device(seat, device) => {
                let opened =
                    self.commit(|table, now| Ok(Commit::of([table.change(Change::Opened(seat, device), now)?])));
                Ok((opened.await?, holder))
            }
            _ => Ok((self, holder)),
        }
    }

    /// Changes the table at the present time, stores the change, and only then tells its listeners. The table is out
    /// of its place meanwhile, so after a panic or a failed write it is gone, and is next loaded from the store.
    pub async fn commit(
        mut self,
        change: impl FnOnce(&mut dyn AnyTable, u64) -> Result<Commit, Refusal>,
    ) -> Result<Self, Failure> {
        if self.table().steps() >= limits::STEPS + limits::CLOSING_STEPS {
            return Err(full());
        }
        let (mut open, slot) = (self.open.take().ok_or(Failure::Bug)?, self.slot);
        match change(&mut *open.table, slot.platform.runtime.now()).map(|commit| open.entry(commit)) {
            Ok(entry) if entry.steps.is_empty() && entry.passes.is_empty() => self.open = Some(open),
            Ok(entry) => {
                slot.platform.store.write(Write::Append(slot.number, entry)).await?;
                self.open = Some(open);
                slot.signal();
                slot.observer.changed(&self);
            }
            Err(refusal) => {
                self.open = Some(open);
                return Err(refusal.into());
            }
        }
        Ok(self)
    }
}
