//! The tables in play. Each has a room, which loads it on demand and lets it go when it is idle.

mod attend;
mod consult;
mod herald;
mod loading;
mod room;

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant, SystemTime},
};

pub use herald::{Dialect, Herald, Webhook};
pub use loading::Founding;
use parlour_core::table::Viewer;
use room::Open;
pub use room::{Commit, Listener, Room, Visit};
use tokio::sync::Semaphore;

use crate::{
    failure::{Failure, lock},
    limits::{self, Rate},
    model::Model,
    store::{NewTable, Number, Store, Write},
    token::{self, Holder, Pass},
};

/// How long a table stays in memory with nothing happening.
const IDLE: Duration = Duration::from_secs(120);

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

pub struct Hall {
    pub store: Store,
    rooms: Mutex<HashMap<String, Arc<Room>>>,
    /// Bounds the threads that computer players take, however many tables want them.
    thinkers: Semaphore,
    stored: AtomicU64,
    founding: Mutex<Rate>,
    herald: Option<Herald>,
    pub model: Option<Arc<Model>>,
}

/// The tokens of a new table. They are never seen again.
pub struct Tokens {
    pub id: String,
    pub host: String,
    pub watch: String,
    /// None for a computer's seat.
    pub seats: Vec<Option<String>>,
}

impl Hall {
    /// Opens the hall, and takes up the thinking and the deadlines that the last server left.
    pub async fn open(store: Store, herald: Option<Herald>, model: Option<Arc<Model>>) -> Result<Arc<Self>, Failure> {
        let (stored, waking) = store.read(|db| Ok((db.count()?, db.to_wake()?))).await?;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let hall = Arc::new(Self {
            store,
            rooms: Mutex::default(),
            thinkers: Semaphore::new(4 * cores),
            stored: stored.into(),
            founding: Mutex::new(Rate::of_new_tables()),
            herald,
            model,
        });
        for (id, number, wake) in waking {
            hall.enter(&id, number, None).set_alarm(Some(wake as u64));
        }
        tokio::spawn(Arc::clone(&hall).sweep());
        Ok(hall)
    }

    fn enter(self: &Arc<Self>, id: &str, number: Number, open: Option<Open>) -> Arc<Room> {
        let mut rooms = lock(&self.rooms);
        Arc::clone(rooms.entry(id.to_owned()).or_insert_with(|| Room::new(Arc::clone(self), id, number, open)))
    }

    pub async fn room(self: &Arc<Self>, id: &str) -> Result<Arc<Room>, Failure> {
        if let Some(room) = lock(&self.rooms).get(id) {
            return Ok(Arc::clone(room));
        }
        let wanted = id.to_owned();
        let number = self.store.read(move |db| db.number(&wanted)).await?;
        Ok(self.enter(id, number, None))
    }

    /// Checks that there is room for another table, before the work of making it.
    pub fn check_room(&self) -> Result<(), Failure> {
        if self.stored.load(Ordering::Relaxed) >= limits::TABLES {
            return Err(Failure::TooMany(format!("This server holds its limit of {} tables.", limits::TABLES)));
        }
        match lock(&self.founding).allows(Instant::now()) {
            true => Ok(()),
            false => Err(Failure::TooMany("Tables are being made too fast. Wait a second.".to_owned())),
        }
    }

    /// Stores a new table and issues its tokens. A finished one gets none for its seats.
    pub async fn found(self: &Arc<Self>, founding: Founding) -> Result<Tokens, Failure> {
        let Founding { table, stored, steps } = founding;
        let info = table.info(Viewer::Public);
        let mut passes = Vec::new();
        let mut issue = |holder| {
            let (token, pass) = Pass::issue(holder);
            passes.push(pass);
            token
        };
        let seats = info.seats.iter().enumerate().filter(|_| table.outcome().is_none());
        let seats = seats.map(|(n, seat)| seat.computer.is_none().then(|| issue(Holder::Seat(n)))).collect();
        let tokens = Tokens {
            id: hex::encode(token::random::<8>()),
            host: issue(Holder::Host),
            watch: issue(Holder::Watcher),
            seats,
        };

        let new = NewTable {
            id: tokens.id.clone(),
            game: info.game,
            title: info.title,
            options: serde_json::to_string(&stored.options).map_err(|_| Failure::Bug)?,
            setup: serde_json::to_string(&stored.setup).map_err(|_| Failure::Bug)?,
            scenario: stored.scenario,
            created: now(),
        };
        let mut open = Open::new(table, Vec::new(), 0);
        open.standing = None;
        let entry = open.entry(Commit { steps, passes, revoked: None });
        let number = self.store.write(Write::Create(Box::new(new), entry)).await?;
        self.stored.fetch_add(1, Ordering::Relaxed);
        tracing::info!(table = tokens.id, game = info.game, "table made");
        self.enter(&tokens.id, number, Some(open)).visit().await?.attend();
        Ok(tokens)
    }

    async fn sweep(self: Arc<Self>) {
        loop {
            tokio::time::sleep(IDLE / 4).await;
            lock(&self.rooms).retain(|_, room| !room.doze(IDLE) || Arc::strong_count(room) > 1);
        }
    }
}
