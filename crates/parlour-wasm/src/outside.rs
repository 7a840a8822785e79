//! What the worker lends the host. A host's tasks are `Send` and JavaScript's values are not, so the values stay in
//! this thread's keeping, and their results travel by channel.

use std::{cell::OnceCell, panic, time::Duration};

use futures_channel::oneshot;
use js_sys::{Date, Promise};
use parlour_host::{Runtime, Task};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    /// The worker's services.
    pub type Outside;
    #[wasm_bindgen(method)]
    pub(crate) fn store(this: &Outside, method: &str, arguments: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn sleep(this: &Outside, milliseconds: f64) -> Promise;
    #[wasm_bindgen(method, js_name = giveWay)]
    fn give_way(this: &Outside) -> Promise;
    #[wasm_bindgen(method)]
    fn random(this: &Outside, bytes: &mut [u8]);
    #[wasm_bindgen(method)]
    fn panicked(this: &Outside, cause: &str);
}

thread_local!(static OUTSIDE: OnceCell<Outside> = const { OnceCell::new() });

fn with<T>(ask: impl FnOnce(&Outside) -> T) -> T {
    OUTSIDE.with(|outside| ask(outside.get().expect("it is installed before the host opens")))
}

impl Outside {
    /// WebAssembly cannot unwind, so after a panic the worker is told, and the page replaces it.
    pub(crate) fn install(self) {
        OUTSIDE.with(|outside| outside.set(self).ok());
        panic::set_hook(Box::new(|panic| with(|outside| outside.panicked(&panic.to_string()))));
    }
}

/// Awaits a promise, and gives its value if that is text.
pub fn awaited(ask: impl FnOnce(&Outside) -> Promise) -> Task<Option<String>> {
    let (promise, (sender, settled)) = (with(ask), oneshot::channel());
    spawn_local(async { drop(sender.send(JsFuture::from(promise).await.ok().and_then(|value| value.as_string()))) });
    Box::pin(async { settled.await.ok().flatten() })
}

/// One thread, on which slow work takes its turn behind the messages that are waiting.
pub struct Worker;

impl Runtime for Worker {
    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        with(|outside| outside.random(bytes));
    }

    fn sleep(&self, duration: Duration) -> Task<()> {
        let slept = awaited(|outside| outside.sleep(duration.as_millis() as f64));
        Box::pin(async { drop(slept.await) })
    }

    fn spawn(&self, task: Task<()>) {
        spawn_local(task);
    }

    fn spawn_blocking(&self, work: Box<dyn FnOnce() + Send>) {
        let turn = awaited(Outside::give_way);
        spawn_local(async {
            turn.await;
            work();
        });
    }

    fn cores(&self) -> usize {
        1
    }
}
