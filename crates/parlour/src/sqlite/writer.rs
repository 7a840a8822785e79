//! The one thread that writes. Whatever arrives during one sync goes to disk together in the next.

use std::{
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use parlour_host::{
    Failure,
    store::{Answer, Number, Write},
};
use tokio::{runtime::Handle, sync::oneshot};

use super::{
    Database,
    faults::{cause, disk, failure},
    write::Note,
};

/// A sync costs about the same for one write as for a hundred, so after a crowded one the next waits for company:
/// this long for each write beyond the first, counted from the start of the last.
const SPACING: Duration = Duration::from_micros(400);
const LONGEST_SPACING: Duration = Duration::from_millis(8);

type Reply = oneshot::Sender<Result<Number, Failure>>;

#[expect(clippy::large_enum_variant, reason = "nearly every order is a write")]
enum Order {
    Write(Write, Reply),
    Note(Note, oneshot::Sender<Result<(), Failure>>),
    Check(oneshot::Sender<Result<(), Failure>>),
    Stop(oneshot::Sender<()>),
}

/// The queue needs no bound: each table has at most one write in it.
pub(super) struct Writer(mpsc::Sender<Order>);

impl Writer {
    pub fn start(database: Database) -> std::io::Result<Self> {
        let ((sender, orders), runtime) = (mpsc::channel(), Handle::current());
        thread::Builder::new().name("store".to_owned()).spawn(move || {
            let _entered = runtime.enter();
            serve(database, &orders);
        })?;
        Ok(Self(sender))
    }

    fn order<T: Send + 'static>(&self, order: impl FnOnce(oneshot::Sender<Result<T, Failure>>) -> Order) -> Answer<T> {
        let (reply, done) = oneshot::channel();
        self.0.send(order(reply)).ok();
        Box::pin(async { done.await.map_err(|_| disk("the server is stopping"))? })
    }

    pub fn write(&self, write: Write) -> Answer<Number> {
        self.order(|reply| Order::Write(write, reply))
    }

    pub fn note(&self, note: Note) -> Answer<()> {
        self.order(|reply| Order::Note(note, reply))
    }

    pub fn check(&self) -> Answer<()> {
        self.order(Order::Check)
    }

    pub async fn stop(&self) {
        let (reply, stopped) = oneshot::channel();
        self.0.send(Order::Stop(reply)).ok();
        stopped.await.ok();
    }
}

fn serve(mut database: Database, orders: &mpsc::Receiver<Order>) {
    // Whether the disk refused the last write.
    let mut failing = false;
    while let Ok(first) = orders.recv() {
        let (mut group, mut notes, mut stop) = (Vec::new(), Vec::new(), None);
        for order in std::iter::once(first).chain(orders.try_iter()) {
            match order {
                Order::Write(write, reply) => group.push((write, reply)),
                Order::Note(note, reply) => notes.push((note, reply)),
                Order::Check(reply) => {
                    let probed = if failing { database.probe().map_err(failure) } else { Ok(()) };
                    failing = probed.is_err();
                    reply.send(probed).ok();
                }
                Order::Stop(reply) => stop = Some(reply),
            }
        }
        let company = u32::try_from(group.len().saturating_sub(1)).unwrap_or(u32::MAX);
        let next = Instant::now() + (SPACING * company).min(LONGEST_SPACING);
        if !group.is_empty() {
            failing = !commit(&mut database, group);
        }
        if !notes.is_empty() {
            let noted = database.note(notes.iter().map(|(note, _)| note)).map_err(|error| cause(&error));
            notes.into_iter().for_each(|(_, reply)| drop(reply.send(noted.clone().map_err(|cause| disk(&cause)))));
        }
        if let Some(reply) = stop {
            database.checkpoint();
            reply.send(()).ok();
            return;
        }
        thread::sleep(next.saturating_duration_since(Instant::now()));
    }
}

/// False if the disk refused a write.
fn commit(database: &mut Database, mut group: Vec<(Write, Reply)>) -> bool {
    match database.commit(group.iter().map(|(write, _)| write)) {
        Ok(numbers) => {
            // The journal still holds a deleted table's pages as they were.
            if group.iter().any(|(write, _)| matches!(write, Write::Delete(_))) {
                database.checkpoint();
            }
            // Waking a worker from this thread costs a system call, so one task wakes the whole group.
            let replies = group.into_iter().zip(numbers);
            tokio::spawn(async { replies.for_each(|((_, reply), number)| drop(reply.send(Ok(number)))) });
            true
        }
        // One bad write must not fail its neighbours.
        Err(_) if group.len() > 1 => group.into_iter().fold(true, |sound, one| commit(database, vec![one]) & sound),
        Err(rusqlite::Error::QueryReturnedNoRows) => {
            group.pop().map(|(_, reply)| reply.send(Err(Failure::Missing("table"))));
            true
        }
        Err(error) => {
            tracing::error!(cause = cause(&error), "a write failed");
            let failure = failure(error);
            let sound = !matches!(failure, Failure::Disk(_));
            group.pop().map(|(_, reply)| reply.send(Err(failure)));
            sound
        }
    }
}
