//! The clock, the randomness and the threads that a host borrows.

use std::{
    any::Any,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use futures_channel::oneshot;
use futures_util::future::BoxFuture;

use crate::Failure;

/// Work that is yet to give a `T`.
pub type Task<T> = BoxFuture<'static, T>;

/// Where a host runs.
pub trait Runtime: Send + Sync + 'static {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Fills `bytes` with randomness fit for secrets.
    fn fill_random(&self, bytes: &mut [u8]);
    /// Completes after `duration`.
    fn sleep(&self, duration: Duration) -> Task<()>;
    /// Runs a task to its end, beside the others.
    fn spawn(&self, task: Task<()>);
    /// Runs slow work where it holds up no request, or failing that, after the requests that are waiting.
    fn spawn_blocking(&self, work: Box<dyn FnOnce() + Send>);
    /// How many pieces of slow work can run at once.
    fn cores(&self) -> usize;
    /// The bytes of memory that the program is using, for a host that has a [budget](crate::Budget) of them.
    fn memory(&self) -> u64 {
        0
    }
}

type AnyResult = Result<Box<dyn Any + Send>, Failure>;

impl dyn Runtime {
    pub(crate) fn random<const N: usize>(&self) -> [u8; N] {
        let mut bytes = [0; N];
        self.fill_random(&mut bytes);
        bytes
    }

    /// Starts slow work and awaits its result. Work that panics gives none, which is [`Failure::Bug`].
    pub(crate) fn run_blocking<T: Send + 'static, W: FnOnce() -> Result<T, Failure> + Send + 'static>(
        &self,
        work: W,
    ) -> impl Future<Output = Result<T, Failure>> + use<T, W> {
        let result = self.start_blocking(Box::new(move || Ok(Box::new(work()?))));
        async { Ok(*result.await?.downcast().map_err(|_| Failure::Bug)?) }
    }

    /// The result's type is put away, so that the channel is compiled only once.
    fn start_blocking(&self, work: Box<dyn FnOnce() -> AnyResult + Send>) -> Task<AnyResult> {
        let (sender, result) = oneshot::channel();
        self.spawn_blocking(Box::new(move || drop(sender.send(work()))));
        Box::pin(async { result.await.map_err(|_| Failure::Bug)? })
    }
}

/// Locks data that a panic cannot leave half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
