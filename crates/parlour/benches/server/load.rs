//! Many tables at once, each with both seats on a socket. A finished battle is followed by a new one.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep, sleep_until},
};
use tokio_tungstenite::{WebSocketStream, client_async_with_config, tungstenite::protocol::WebSocketConfig};

use crate::{
    cpu_seconds, rounded, rss_mib,
    script::{Playwright, Script},
    support::{Link, Server},
};

#[derive(Clone, Copy, clap::Args)]
pub struct Load {
    /// The tables in play at once
    #[arg(long, default_value_t = 200)]
    tables: usize,
    /// The seconds between one table's actions; 0 is flat out
    #[arg(long, default_value_t = 0.0)]
    pace: f64,
    /// The seconds before measuring
    #[arg(long, default_value_t = 2.0)]
    warm: f64,
    /// The seconds measured
    #[arg(long, default_value_t = 5.0)]
    seconds: f64,
    /// Flat out, prepare battles for this many actions a second
    #[arg(long, default_value_t = 15_000.0)]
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
    /// From each action to the opponent's update, in milliseconds.
    latencies: Vec<f64>,
}

impl Load {
    pub fn run(self) -> Value {
        let mut server = Server::start();
        let rate = if self.pace > 0.0 { self.tables as f64 / self.pace } else { self.ceiling };
        let (playwright, mut shared) = (Playwright::new(&server, self.whole_goes), Shared::default());
        let mut spare = 0;
        // Each table's last battle is left unfinished, so those do not count toward the actions needed.
        while shared.scripts.len() < self.tables || (spare as f64) < rate * (self.warm + self.seconds) * self.turnover()
        {
            let script = playwright.script(&server);
            spare += if shared.scripts.len() < self.tables { 0 } else { script.moves.len() };
            shared.scripts.push(script);
        }
        drop(playwright);
        server.restart();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(self.measure(&server, Arc::new(Mutex::new(shared))))
    }

    fn turnover(self) -> f64 {
        if self.pace > 0.0 { 0.5 } else { 1.0 }
    }

    async fn measure(self, server: &Server, shared: Arc<Mutex<Shared>>) -> Value {
        let mut seated = Vec::new();
        for _ in 0..self.tables {
            seated.push(sit(server.address(), &shared).await);
        }
        let mut tables = tokio::task::JoinSet::new();
        for (n, first) in seated.into_iter().enumerate() {
            let start = Instant::now() + Duration::from_secs_f64(self.pace * n as f64 / self.tables as f64);
            tables.spawn(self.play(server.address().to_owned(), first, start, Arc::clone(&shared)));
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
            "whole_goes": self.whole_goes,
            "moves_per_s": (moves / wall).round(),
            "moves_per_server_cpu_s": (moves / cpu).round(),
            "p50_ms": quantile(0.5),
            "p99_ms": quantile(0.99),
            "rss_mib": rss_mib(process),
        })
    }

    async fn play(self, address: String, first: (Script, [Socket; 2]), mut due: Instant, shared: Arc<Mutex<Shared>>) {
        let (mut script, mut sockets) = first;
        loop {
            for action in script.moves {
                if self.pace > 0.0 {
                    sleep_until(due).await;
                    due += Duration::from_secs_f64(self.pace);
                }
                let sent = Instant::now();
                sockets[action.seat].send(action.request.into()).await.unwrap();
                if action.shown {
                    expect(&mut sockets[1 - action.seat], r#"{"version""#).await;
                    shared.lock().unwrap().latencies.push(sent.elapsed().as_secs_f64() * 1e3);
                }
                expect(&mut sockets[action.seat], r#"{"version""#).await;
                expect(&mut sockets[action.seat], r#"{"done""#).await;
                shared.lock().unwrap().acknowledged += 1;
            }
            (script, sockets) = sit(&address, &shared).await;
        }
    }
}

async fn sit(address: &str, shared: &Mutex<Shared>) -> (Script, [Socket; 2]) {
    let script = shared.lock().unwrap().scripts.pop().expect("out of battles; raise --ceiling");
    let sockets = [connect(address, &script.table.seats[0].1).await, connect(address, &script.table.seats[1].1).await];
    (script, sockets)
}

async fn connect(address: &str, link: &Link) -> Socket {
    let stream = TcpStream::connect(address).await.unwrap();
    stream.set_nodelay(true).unwrap();
    let (url, config) =
        (format!("ws://{address}/api/tables/{}/live", link.id), WebSocketConfig::default().read_buffer_size(16 << 10));
    let (mut socket, _) = client_async_with_config(url, stream, Some(config)).await.unwrap();
    socket.send(json!({ "token": link.token, "abridged": 2 }).to_string().into()).await.unwrap();
    expect(&mut socket, r#"{"version""#).await;
    socket
}

async fn expect(socket: &mut Socket, start: &str) {
    loop {
        let message = socket.next().await.unwrap().unwrap();
        if message.is_text() {
            return assert!(message.to_text().unwrap().starts_with(start), "wanted {start}, got {message:.300}");
        }
    }
}
