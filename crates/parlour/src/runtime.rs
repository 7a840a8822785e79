//! The host's clock, randomness and threads: those of the operating system, by way of Tokio.

use std::time::{Duration, SystemTime};

use parlour_host::{Runtime, Task};

pub struct Tokio;

impl Runtime for Tokio {
    fn now(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        getrandom::fill(bytes).expect("the operating system gives random bytes");
    }

    fn sleep(&self, duration: Duration) -> Task<()> {
        Box::pin(tokio::time::sleep(duration))
    }

    fn spawn(&self, task: Task<()>) {
        tokio::spawn(task);
    }

    fn spawn_blocking(&self, work: Box<dyn FnOnce() + Send>) {
        tokio::task::spawn_blocking(work);
    }

    fn cores(&self) -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    fn memory(&self) -> u64 {
        memory_stats::memory_stats().map_or(0, |used| used.physical_mem as u64)
    }
}
