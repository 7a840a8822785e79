//! Many tables at once, with every device on a socket. A finished game is followed by a new one.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt, future::join_all};
use parlour_core::table::Viewer;
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep, sleep_until},
};
use tokio_tungstenite::{WebSocketStream, client_async_with_config, tungstenite::protocol::WebSocketConfig};

use crate::{
    cpu_seconds, memory_mib, rounded,
    script::{Move, Occasion, Playwright, Script},
    support::{Link, Server},
};

#[derive(Clone, Copy, clap::Args)]
pub struct Load {
    /// The tables in play at once
    #[arg(long, default_value_t = 200)]
    tables: usize,
    /// The seconds between one table's actions; 0 is flat out. Paced tables start spread evenly through their games
    #[arg(long, default_value_t = 0.0)]
    pace: f64,
    /// The seconds before measuring
    #[arg(long, default_value_t = 2.0)]
    warm: f64,
    /// The seconds measured
    #[arg(long, default_value_t = 5.0)]
    seconds: f64,
    /// Flat out, prepare games for this many actions a second
    #[arg(long, default_value_t = 20_000.0)]
    ceiling: f64,
    /// Send each go as one action, as a computer seat does, and not move by move, as a page does
    #[arg(long)]
    whole_goes: bool,
}

type Socket = WebSocketStream<TcpStream>;

#[derive(Default)]
struct Shared {
    scripts: Vec<Script>,
    acknowledged: usize,
    finished: usize,
    /// From each action to each other device's update, in milliseconds.
    latencies: Vec<f64>,
}

/// One table's open sockets, and the moves that it has yet to play.
struct Room {
    sockets: Vec<(Socket, Viewer)>,
    moves: std::vec::IntoIter<Move>,
}

impl Load {
    pub fn battles(self) -> Value {
        self.run(if self.whole_goes { Occasion::BattleByGoes } else { Occasion::Battle })
    }

    pub fn run(self, occasion: Occasion) -> Value {
        let mut server = Server::start();
        let rate = if self.pace > 0.0 { self.tables as f64 / self.pace } else { self.ceiling };
        let (mut playwright, mut shared) = (Playwright::new(&server, occasion), Shared::default());
        // Each table's last game is left unfinished, so those do not count toward the actions needed.
        let (mut spare, needed) = (0, 1.2 * rate * (self.warm + self.seconds));
        while shared.scripts.len() < self.tables + 5 || (spare as f64) < needed {
            let script = playwright.script(&server);
            spare += if shared.scripts.len() < self.tables + 5 { 0 } else { script.moves.len() };
            shared.scripts.push(script);
        }
        drop(playwright);
        server.restart();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(self.measure(&server, Arc::new(Mutex::new(shared))))
    }

    async fn measure(self, server: &Server, shared: Arc<Mutex<Shared>>) -> Value {
        let mut rooms = Vec::new();
        for _ in 0..self.tables {
            rooms.push(Room::open(server.address(), &shared).await);
        }
        if self.pace > 0.0 {
            let spread = rooms.iter_mut().enumerate().map(async |(n, room)| {
                for _ in 0..room.moves.len() * n / self.tables {
                    room.play(&shared).await;
                }
            });
            futures_util::stream::iter(spread).buffer_unordered(200).count().await;
        }
        let (devices, mut tables) = (rooms[0].sockets.len(), tokio::task::JoinSet::new());
        for (n, room) in rooms.into_iter().enumerate() {
            let start = Instant::now() + Duration::from_secs_f64(self.pace * n as f64 / self.tables as f64);
            tables.spawn(self.play(server.address().to_owned(), room, start, Arc::clone(&shared)));
        }
        sleep(Duration::from_secs_f64(self.warm)).await;
        let process = server.child.id();
        shared.lock().unwrap().latencies.clear();
        let (moves, cpu, start) = (shared.lock().unwrap().acknowledged, cpu_seconds(process), Instant::now());
        sleep(Duration::from_secs_f64(self.seconds)).await;
        let (cpu, wall) = (cpu_seconds(process) - cpu, start.elapsed().as_secs_f64());
        assert!(tables.try_join_next().is_none(), "a table stopped playing");

        let mut shared = shared.lock().unwrap();
        let moves = (shared.acknowledged - moves) as f64;
        shared.latencies.sort_by(f64::total_cmp);
        let quantile = |q: f64| rounded(shared.latencies[(shared.latencies.len() as f64 * q) as usize]);
        json!({
            "tables": self.tables,
            "devices_each": devices,
            "whole_goes": self.whole_goes,
            "games_finished": shared.finished,
            "moves_per_s": (moves / wall).round(),
            "moves_per_server_cpu_s": (moves / cpu).round(),
            "p50_ms": quantile(0.5),
            "p99_ms": quantile(0.99),
            "rss_mib": memory_mib(process, "VmRSS"),
            "peak_rss_mib": memory_mib(process, "VmHWM"),
        })
    }

    async fn play(self, address: String, mut room: Room, mut due: Instant, shared: Arc<Mutex<Shared>>) {
        loop {
            if self.pace > 0.0 {
                sleep_until(due).await;
                due += Duration::from_secs_f64(self.pace);
            }
            room.play(&shared).await;
            if room.moves.len() == 0 {
                shared.lock().unwrap().finished += 1;
                room = Room::open(&address, &shared).await;
            }
        }
    }
}

impl Room {
    async fn open(address: &str, shared: &Mutex<Shared>) -> Self {
        let script = shared.lock().unwrap().scripts.pop().expect("out of games; raise --ceiling");
        let mut sockets = Vec::new();
        for (link, viewer) in script.devices {
            sockets.push((connect(address, &link).await, viewer));
        }
        // Each has been told of those who came after it.
        for (socket, _) in &mut sockets {
            socket.send("ping".into()).await.unwrap();
            while socket.next().await.unwrap().unwrap().to_text().unwrap() != "pong" {}
        }
        Self { sockets, moves: script.moves.into_iter() }
    }

    /// Sends the next move, and waits for every page that it brings.
    async fn play(&mut self, shared: &Mutex<Shared>) {
        let Move { seat, request, shown } = self.moves.next().unwrap();
        let sender = self.sockets.iter().position(|&(_, viewer)| viewer == Viewer::Seat(seat)).unwrap();
        let sent = Instant::now();
        self.sockets[sender].0.send(request.into()).await.unwrap();
        let pushed = self.sockets.iter_mut().enumerate().filter(|(_, (_, viewer))| shown.contains(viewer));
        join_all(pushed.map(async |(n, (socket, _))| {
            expect(socket, r#"{"version""#).await;
            if n == sender {
                expect(socket, r#"{"done""#).await;
            } else {
                shared.lock().unwrap().latencies.push(sent.elapsed().as_secs_f64() * 1e3);
            }
        }))
        .await;
        shared.lock().unwrap().acknowledged += 1;
    }
}

/// Says hello as the page does.
async fn connect(address: &str, link: &Link) -> Socket {
    let stream = TcpStream::connect(address).await.unwrap();
    stream.set_nodelay(true).unwrap();
    let (url, config) =
        (format!("ws://{address}/api/tables/{}/live", link.id), WebSocketConfig::default().read_buffer_size(16 << 10));
    let (mut socket, _) = client_async_with_config(url, stream, Some(config)).await.unwrap();
    let hello = json!({ "token": link.token, "abridged": 2, "linked": true, "people": true });
    socket.send(hello.to_string().into()).await.unwrap();
    expect(&mut socket, r#"{"version""#).await;
    socket
}

/// Reads past any news of the people.
async fn expect(socket: &mut Socket, start: &str) {
    loop {
        let message = socket.next().await.unwrap().unwrap();
        let text = message.to_text().unwrap();
        if message.is_text() && !text.starts_with(r#"{"people""#) {
            return assert!(text.starts_with(start), "wanted {start}, got {text:.300}");
        }
    }
}
