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
use tokio::sync::oneshot;

use super::database::{Database, failure};

/// A sync costs about the same for one write as for a hundred, so after a crowded one the next waits for company:
/// this long for each write beyond the first, counted from the start of the last.
const SPACING: Duration = Duration::from_micros(400);
const LONGEST_SPACING: Duration = Duration::from_millis(8);

type Reply = oneshot::Sender<Result<Number, Failure>>;

enum Order {
    Write(Write, Reply),
    Stop(oneshot::Sender<()>),
}

/// The queue needs no bound: each table has at most one write in it.
pub(super) struct Writer(mpsc::Sender<Order>);

impl Writer {
    pub fn start(database: Database) -> std::io::Result<Self> {
        let (sender, orders) = mpsc::channel();
        thread::Builder::new().name("store".to_owned()).spawn(move || serve(database, &orders))?;
        Ok(Self(sender))
    }

    pub fn write(&self, write: Write) -> Answer<Number> {
        let (reply, written) = oneshot::channel();
        self.0.send(Order::Write(write, reply)).ok();
        Box::pin(async { written.await.map_err(|_| failure("the server is stopping"))? })
    }

    pub async fn stop(&self) {
        let (reply, stopped) = oneshot::channel();
        self.0.send(Order::Stop(reply)).ok();
        stopped.await.ok();
    }
}

fn serve(mut database: Database, orders: &mpsc::Receiver<Order>) {
    while let Ok(first) = orders.recv() {
        let (mut group, mut stop) = (Vec::new(), None);
        for order in std::iter::once(first).chain(orders.try_iter()) {
            match order {
                Order::Write(write, reply) => group.push((write, reply)),
                Order::Stop(reply) => stop = Some(reply),
            }
        }
        let company = u32::try_from(group.len().saturating_sub(1)).unwrap_or(u32::MAX);
        let next = Instant::now() + (SPACING * company).min(LONGEST_SPACING);
        commit(&mut database, group);
        if let Some(reply) = stop {
            if let Err(error) = database.0.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)") {
                tracing::warn!(%error, "the journal stays beside the database");
            }
            reply.send(()).ok();
            return;
        }
        thread::sleep(next.saturating_duration_since(Instant::now()));
    }
}

fn commit(database: &mut Database, mut group: Vec<(Write, Reply)>) {
    match database.commit(group.iter().map(|(write, _)| write)) {
        Ok(numbers) => group.into_iter().zip(numbers).for_each(|((_, reply), number)| drop(reply.send(Ok(number)))),
        // One bad write must not fail its neighbours.
        Err(_) if group.len() > 1 => group.into_iter().for_each(|one| commit(database, vec![one])),
        Err(error) => {
            tracing::error!(%error, "a write failed");
            if let Some((_, reply)) = group.pop() {
                reply.send(Err(failure(error))).ok();
            }
        }
    }
}
