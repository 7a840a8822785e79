//! Long work that can be put down between moves and taken up again, on any thread.
//!
//! It is written as a future that waits for nothing but [`pause`], so it needs no executor.

use std::{
    future::poll_fn,
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

/// Work that gives a `T` after some pauses. Dropping it abandons it.
pub type Pausing<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// A point at which the work may be put down.
pub async fn pause() {
    let mut paused = false;
    poll_fn(|_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

/// Works as far as the next pause, and gives the result if the end comes first.
pub fn advance<F: Future + ?Sized>(work: Pin<&mut F>) -> Option<F::Output> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Works to the end.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = advance(work.as_mut()) {
            return result;
        }
    }
}
