//! What a Matrix Game costs at ten times its usual length. Each figure is a mean over whole games, played by `quick`.

use parlour_core::table::{AnyTable, Json, Request, SeatPlan, Seen, Setup, Viewer};
use parlour_host::registry;
use serde_json::{Map, Value, json};

use crate::{
    cpu_seconds, rounded,
    support::{Link, Server, Socket, Table},
};

#[derive(Clone, clap::Args)]
pub struct Length {
    /// The scenario, for `length`
    #[arg(long, default_value = "dresden")]
    scenario: String,
    /// Its usual turns
    #[arg(long, default_value_t = 10)]
    turns: u32,
    /// The long games
    #[arg(long, default_value_t = 3)]
    games: u32,
    /// The usual games beside each long one
    #[arg(long, default_value_t = 10)]
    usual: u32,
}

/// Each measure's sum, and how many things that was for.
#[derive(Default)]
struct Sums(Vec<(&'static str, f64, usize)>);

impl Sums {
    fn add(&mut self, name: &'static str, sum: f64, count: usize) {
        self.0.push((name, sum, count));
    }

    /// Adds the CPU time that a process takes during some `work`, which says how many things it did.
    fn time(&mut self, name: &'static str, process: u32, work: impl FnOnce() -> usize) {
        let (before, count) = (cpu_seconds(process), work());
        self.add(name, (cpu_seconds(process) - before) * 1e6, count);
    }

    fn mean(&self, name: &str) -> f64 {
        let named = || self.0.iter().filter(|it| it.0 == name);
        named().map(|it| it.1).sum::<f64>() / named().map(|it| it.2).sum::<usize>() as f64
    }
}

/// A game that has been worked out on a copy of a server's table.
struct Game {
    table: Table,
    moves: Vec<Move>,
}

struct Move {
    /// The copy before it.
    from: Box<dyn AnyTable>,
    seat: usize,
    prompt: u64,
    action: Json,
}

impl Game {
    fn of(server: &Server, scenario: &str, turns: u32) -> Self {
        let table = server.table(json!({ "scenario": scenario, "settings": { "turns": turns } }));
        let sql = "SELECT options, setup FROM tables WHERE id = ?";
        let (options, setup): (String, String) =
            server.database().query_row(sql, [&table.host.id], |row| row.try_into()).unwrap();
        let text = server.send("GET", &format!("api/scenarios/{scenario}"), &[], b"").text;
        let computer = |name: &String| SeatPlan { name: name.clone(), roles: None, computer: Some("quick".into()) };
        let seats = table.seats.iter().map(|(name, _)| computer(name)).collect();
        let setup = Setup { seats, ..serde_json::from_str(&setup).unwrap() };
        let mut copy = registry::load(&text, &serde_json::from_str(&options).unwrap()).unwrap().table(setup).unwrap();
        copy.begin(None, 0).unwrap();
        let mut moves = Vec::new();
        while let Some(&seat) = copy.computers_asked().first() {
            let (from, thought) = (copy.fork().unwrap(), copy.thought(seat).unwrap());
            let (prompt, action) = (thought.prompt, (thought.think)().unwrap().action);
            copy.act_for(seat, prompt, &action, 0).unwrap();
            moves.push(Move { from, seat, prompt, action });
        }
        assert!(copy.outcome().is_some());
        Self { table, moves }
    }

    /// In this process, with no disk or socket to share the cost.
    fn alone(&self, sums: &mut Sums) {
        let (process, moves) = (std::process::id(), &self.moves);
        sums.time("computer_move_us", process, || {
            moves.iter().filter_map(|it| (it.from.thought(it.seat).unwrap().think)()).count()
        });
        let mut table = moves[0].from.fork().unwrap();
        sums.time("action_us", process, || {
            for (key, it) in moves.iter().enumerate() {
                let (prompt, key, action) = (Some(it.prompt), key.to_string(), it.action.clone());
                table.act(it.seat, &Request { prompt, key, action, entropy: None }, 0).unwrap();
            }
            moves.len()
        });
        let viewers = (0..self.table.seats.len()).map(Viewer::Seat);
        let mut seen: Vec<_> = viewers.map(|viewer| (viewer, Seen::patching().linking(true))).collect();
        let mut sizes = Vec::new();
        sums.time("push_us", process, || {
            for table in moves.iter().map(|it| &it.from).chain([&table]) {
                sizes.extend(seen.iter_mut().filter_map(|(viewer, seen)| Some(table.update(*viewer, seen)?.len())));
            }
            sizes.len()
        });
        sums.add("push_bytes", sizes.iter().sum::<usize>() as f64, sizes.len());
    }

    /// On the server, with every seat on a socket.
    fn served(&self, server: &Server, sums: &mut Sums) {
        let hello = |link: &Link| json!({ "token": link.token, "abridged": 2, "linked": true });
        let sit = |(_, link): &(String, Link)| server.socket_saying(link, &hello(link));
        let (process, mut sockets) = (server.child.id(), self.table.seats.iter().map(sit).collect::<Vec<Socket>>());
        sums.time("action_stored_and_pushed_us", process, || {
            for (key, it) in self.moves.iter().enumerate() {
                let socket = &mut sockets[it.seat];
                socket.send(&json!({ "prompt": it.prompt, "key": key.to_string(), "action": it.action }));
                let answer = std::iter::repeat_with(|| socket.next()).find(|it| it.get("version").is_none()).unwrap();
                assert!(answer["done"].is_string(), "{answer}");
            }
            self.moves.len()
        });
        sockets.iter_mut().for_each(|socket| drop(socket.drain()));

        let link = &self.table.seats[1].1;
        let count = |route: String, field: &str| {
            let reply = server.get(link, &route);
            (reply.json[field].as_array().unwrap().len(), reply.text.len())
        };
        sums.time("first_look_back_us", process, || count("/log?before=2&limit=1".to_owned(), "log").0);
        let (mut frames, mut bytes) = (0, 0);
        sums.time("frame_us", process, || {
            while let (more @ 1.., size) = count(format!("/replay?abridged=2&linked=1&from={frames}"), "frames") {
                (frames, bytes) = (frames + more, bytes + size);
            }
            frames
        });
        sums.add("frame_bytes", bytes as f64, frames);
        let entries = server.get(link, "/log?limit=1").ok()["log"][0]["id"].as_u64().unwrap();
        sums.time("log_page_us", process, || {
            let pages = (LOG_PAGE + 1..entries).step_by(LOG_PAGE as usize);
            pages
                .map(|before| count(format!("/log?before={before}&limit={LOG_PAGE}"), "log"))
                .filter(|it| it.0 > 0)
                .count()
        });
    }
}

/// The entries in a page of the log.
const LOG_PAGE: u64 = 50;

impl Length {
    pub fn run(&self) -> Value {
        let (server, mut usual, mut long) = (Server::unseeded(), Sums::default(), Sums::default());
        for _ in 0..self.games {
            for (sums, turns, games) in [(&mut usual, self.turns, self.usual), (&mut long, 10 * self.turns, 1)] {
                for _ in 0..games {
                    let game = Game::of(&server, &self.scenario, turns);
                    game.alone(sums);
                    game.served(&server, sums);
                }
            }
        }
        let figures = usual.0.iter().map(|&(name, ..)| {
            let (usual, long) = (usual.mean(name), long.mean(name));
            (name.to_owned(), json!({ "usual": usual.round(), "long": long.round(), "ratio": rounded(long / usual) }))
        });
        Value::Object(figures.collect::<Map<_, _>>())
    }
}
