//! Every way in which a request can fail, in words for the person who made it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use parlour_core::{Refusal, scenario::Problems, table::Damage};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("This link does not open this table. It may have been replaced; ask the host for a new one.")]
    BadToken,
    #[error("This server makes tables only for those who have its key. Ask its host.")]
    NeedsKey,
    #[error("There is no such {0} on this server.")]
    Missing(&'static str),
    #[error("This request is larger than the limit of {} KiB.", .0 >> 10)]
    TooLarge(usize),
    #[error("{0}")]
    TooMany(String),
    #[error("The server could not use its disk ({0}). Nothing was changed; try again when the host has mended it.")]
    Disk(String),
    #[error("This table cannot be opened: {0}.")]
    Damaged(String),
    #[error("Parlour made a mistake of its own. Nothing was changed.")]
    Bug,
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::Refused(problems.into())
    }
}

impl From<Damage> for Failure {
    fn from(damage: Damage) -> Self {
        Self::Damaged(format!("its stored data is damaged ({})", damage.0))
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        Self::Disk(error.to_string())
    }
}

/// Locks data that a panic cannot leave half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does slow work away from the threads that serve requests. A panic in it harms nothing else.
pub async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Failure::Bug)?
}
