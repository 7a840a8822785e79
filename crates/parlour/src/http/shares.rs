//! Each sender's share of something that the server has only so much of.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use tokio::sync::Semaphore;

/// Where a request came from, as [`Site::sender`](super::Site::sender) has it.
#[derive(Clone)]
pub struct Sender(pub String);

pub struct Shares {
    each: usize,
    senders: Mutex<HashMap<String, Weak<Semaphore>>>,
}

impl Shares {
    pub fn new(each: usize) -> Self {
        Self { each, senders: Mutex::default() }
    }

    /// A sender's share, which is remembered while any of it is held or awaited.
    pub fn of(&self, sender: &str) -> Arc<Semaphore> {
        let mut senders = self.senders.lock().unwrap_or_else(PoisonError::into_inner);
        senders.get(sender).and_then(Weak::upgrade).unwrap_or_else(|| {
            let share = Arc::new(Semaphore::new(self.each));
            senders.retain(|_, share| share.strong_count() > 0);
            senders.insert(sender.to_owned(), Arc::downgrade(&share));
            share
        })
    }
}
