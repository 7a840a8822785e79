//! Requests: who is calling, and what they sent.

use std::{collections::HashMap, ops::Deref, sync::Arc};

use parlour_core::{Refusal, dice::Digest, table::Viewer};

use crate::{
    Failure, Host, Task,
    access::{self, Holder, Right},
    cores::{Rank, Ticket},
    limits,
    people::Screen,
    tables::{Slot, TableGuard},
};

/// Fetches a body, given the most bytes that its route takes. It is called only once the caller has been checked.
pub(super) type BodyReader = Box<dyn FnOnce(usize) -> Task<Result<Vec<u8>, Failure>> + Send>;

/// A call of one route.
#[non_exhaustive]
pub struct Request {
    /// The HTTP method, in capitals.
    pub method: String,
    /// The path from `/api/`, with any query.
    pub target: String,
    /// A member's, seat's, spectator's or host's token.
    pub token: Option<String>,
    /// The key for making tables.
    pub key: Option<String>,
    /// The name that the client gives its device.
    pub device: Option<String>,
    /// Where it came from. Requests with the same address share allowances of wrong codes and of new tables.
    pub address: String,
    /// Whether it came from the machine that the host runs on, through no proxy and from no other site's page.
    pub at_machine: bool,
    pub(super) body: BodyReader,
}

impl Request {
    /// A request whose body is in hand.
    pub fn new(method: &str, target: &str, body: Vec<u8>) -> Self {
        Self::streamed(method, target, |limit| async move {
            if body.len() > limit { Err(Failure::TooLarge(limit)) } else { Ok(body) }
        })
    }

    /// A request whose body is yet to come. `read` is given the most bytes that the route takes.
    pub fn streamed<F: Future<Output = Result<Vec<u8>, Failure>> + Send + 'static>(
        method: &str,
        target: &str,
        read: impl FnOnce(usize) -> F + Send + 'static,
    ) -> Self {
        let (method, target) = (method.to_owned(), target.to_owned());
        let body: BodyReader = Box::new(|limit| Box::pin(read(limit)));
        Self { method, target, token: None, key: None, device: None, address: String::new(), at_machine: false, body }
    }
}

/// The named parts of a request's path and query.
pub struct Params(pub(super) HashMap<String, String>);

impl Params {
    pub fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub fn flag(&self, name: &str) -> Result<bool, Refusal> {
        Ok(self.number(name)?.is_some_and(|it| it > 0))
    }

    pub fn number(&self, name: &str) -> Result<Option<usize>, Refusal> {
        let number = self.0.get(name).map(|text| text.parse::<u32>().map(|number| number as usize));
        number.transpose().map_err(|_| Refusal::malformed(name, format!("`{name}` must be a whole number.")))
    }
}

/// A call that anyone may make.
pub struct Call {
    pub host: Arc<Host>,
    pub params: Params,
    pub address: String,
    pub at_machine: bool,
    pub(super) token: Option<Digest>,
    pub(super) key: Option<Digest>,
    pub(super) device: u64,
}

impl Call {
    /// Waits for this address's turn at slow work of this rank.
    pub async fn turn(&self, rank: Rank) -> Ticket<'_> {
        self.host.scheduler.cores.turn(rank, &self.address).await
    }

    /// Does slow work in its turn, away from the threads that serve requests.
    pub async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Host) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let _turn = self.turn(Rank::Request).await;
        self.host.work(work).await
    }

    pub fn check_key(&self) -> Result<(), Failure> {
        let wanted = self.host.config.key.as_deref().map(access::hash);
        if wanted.is_none() || wanted == self.key { Ok(()) } else { Err(Failure::NeedsKey) }
    }
}

/// A call with the host's key, if the host asks for one.
pub struct Keyholder(pub Call);

impl Keyholder {
    pub(super) fn of(call: Call) -> Result<Self, Failure> {
        call.check_key().map(|()| Self(call))
    }
}

/// Someone at a table, with a token that has not yet been tried.
pub struct Caller {
    call: Call,
    pub slot: Arc<Slot>,
    pub token: Digest,
}

impl Deref for Caller {
    type Target = Call;

    fn deref(&self) -> &Call {
        &self.call
    }
}

impl Caller {
    pub(super) async fn of(call: Call) -> Result<Self, Failure> {
        let slot = call.host.tables.find(call.params.text("id")).await?;
        Ok(Self { slot, token: call.token.ok_or(Failure::BadToken)?, call })
    }

    pub async fn arrive(&self) -> Result<(TableGuard<'_>, Holder), Failure> {
        let arrived = self.slot.lock().await?.arrive(self.token, self.device).await?;
        self.host.scheduler.note_visitor(&self.slot.id, &self.address);
        Ok(arrived)
    }

    /// Arrives to do something that not every token may.
    pub async fn with(&self, right: Right) -> Result<TableGuard<'_>, Failure> {
        let (guard, holder) = self.arrive().await?;
        holder.check(right, guard.table())?;
        Ok(guard)
    }

    /// Arrives to look: through the caller's own eyes, or those named in `?as=` if that is allowed.
    pub async fn look(&self) -> Result<(TableGuard<'_>, Viewer, Screen), Failure> {
        let (guard, holder) = self.arrive().await?;
        let viewer = self.params.0.get("as").map_or(Ok(holder.viewer()), |named| access::eyes(named))?;
        guard.table().check_sight(holder.viewer(), viewer)?;
        let screen = guard.people().screen(guard.table(), holder.viewer(), Some(viewer));
        Ok((guard, viewer, screen))
    }
}

/// A body of at most `LIMIT` bytes.
pub struct Raw<const LIMIT: usize>(pub Vec<u8>);

/// A JSON body of at most `LIMIT` bytes.
pub struct Body<T, const LIMIT: usize = { limits::BODY }>(pub T);
