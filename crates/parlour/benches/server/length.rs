//! What a Matrix Game costs at ten times its usual length, over the whole game and in its last tenth.

use std::{collections::BTreeMap, fs, ops::Range, thread};

use cpu_time::ThreadTime;
use parlour_core::{
    dice::Digest,
    scenario::Options,
    table::{AnyTable, Json, Request, SeatPlan, Seen, Setup, Viewer},
};
use parlour_host::registry;
use serde_json::{Map, Value, json, value::to_raw_value};

use crate::{
    rounded,
    support::{Link, Server, Table},
};

#[derive(Clone, clap::Args)]
pub struct Length {
    /// The scenario, for `length`
    #[arg(long, default_value = "dresden")]
    scenario: String,
    /// Its usual turns
    #[arg(long, default_value_t = 10)]
    turns: u32,
    /// The long games of each kind
    #[arg(long, default_value_t = 1)]
    games: u32,
    /// The usual games beside each long one
    #[arg(long, default_value_t = 4)]
    usual: u32,
}

/// The entries in a page of the log.
const LOG_PAGE: u64 = 50;
/// Pages cost far more than moves, so those of a long game are made for one stretch of moves in so many.
const STRETCH: usize = 20;
const STRETCHES: usize = 4;
/// What a long-winded argument goes on with, up to the most letters that it may have.
const PADDING: &str = " All that week the talk in the coffee houses was of the price of candles, the temper of the \
    court, and whether the river would freeze before the carnival.";
const LONGEST: usize = 4000;

/// Each measure's sum and how many things that was for, over whole games and then over their last tenths.
#[derive(Default)]
struct Sums(BTreeMap<String, [(f64, usize); 2]>);

impl Sums {
    fn add(&mut self, name: &str, late: bool, sum: f64, count: usize) {
        for total in &mut self.0.entry(name.to_owned()).or_default()[..=usize::from(late)] {
            *total = (total.0 + sum, total.1 + count);
        }
    }

    /// The figures for long games, beside these for usual ones.
    fn against(&self, long: &Self) -> Value {
        let figures = self.0.iter().map(|(name, usual)| {
            let [usual, long, late] = [usual[0], long.0[name][0], long.0[name][1]].map(|(sum, n)| sum / n as f64);
            let (ratio, late_ratio) = (rounded(long / usual), rounded(late / usual));
            (name.clone(), json!({ "usual": usual.round(), "long": long.round(), "ratio": ratio, "late": late_ratio }))
        });
        Value::Object(figures.collect())
    }
}

/// What some work gives, and this thread's CPU time for it in microseconds.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let (start, done) = (ThreadTime::now(), work());
    (done, start.elapsed().as_secs_f64() * 1e6)
}

/// The same for the server's threads. A process's own total counts only hundredths of a second.
fn served<T>(server: &Server, work: impl FnOnce() -> T) -> (T, f64) {
    let threads = || -> BTreeMap<_, f64> {
        let folders = fs::read_dir(format!("/proc/{}/task", server.child.id())).unwrap().flatten().map(|it| it.path());
        let time = |stat: String| stat.split(' ').next()?.parse().ok();
        folders.filter_map(|it| Some((it.clone(), time(fs::read_to_string(it.join("schedstat")).ok()?)?))).collect()
    };
    let (before, done) = (threads(), work());
    (done, threads().iter().map(|(id, after)| after - before.get(id).unwrap_or(&0.0)).sum::<f64>() / 1e3)
}

struct Move {
    seat: usize,
    request: Request,
    /// The CPU time that choosing it took.
    thought: f64,
}

/// A game that computers have played, with an argument's words padded out if it is `long_winded`.
struct Game {
    begun: Box<dyn AnyTable>,
    moves: Vec<Move>,
    /// The first move of the last tenth.
    late: usize,
}

fn padded(action: &Json) -> Json {
    let mut action: Value = serde_json::from_str(action.get()).unwrap();
    if action["type"] == "argue" {
        let text: String =
            action["text"].as_str().unwrap().chars().chain(PADDING.chars().cycle()).take(LONGEST).collect();
        action["text"] = text.into();
    }
    to_raw_value(&action).unwrap()
}

impl Game {
    fn play(text: &str, options: &Options, setup: Setup, level: &str, long_winded: bool) -> Self {
        let scenario = registry::load(text, options).unwrap();
        let seats = scenario.clone().table(setup.clone()).unwrap().info(Viewer::Public).seats.into_iter();
        let seats = seats.map(|seat| SeatPlan { name: seat.name, roles: None, computer: Some(level.into()) }).collect();
        let mut table = scenario.table(Setup { seats, ..setup }).unwrap();
        table.begin(None, 0).unwrap();
        let (begun, mut moves) = (table.fork().unwrap(), Vec::new());
        while let Some(&seat) = table.computers_asked().first() {
            let job = table.thought(seat).unwrap();
            let (action, thought) = timed(|| (job.think)().unwrap().action);
            let action = if long_winded { padded(&action) } else { action };
            table.act_for(seat, job.prompt, &action, 0).unwrap();
            let request = Request { prompt: Some(job.prompt), key: moves.len().to_string(), action, entropy: None };
            moves.push(Move { seat, request, thought });
        }
        assert!(table.outcome().is_some());
        Self { begun, late: moves.len() * 9 / 10, moves }
    }

    fn thinking(&self, level: &str, sums: &mut Sums) {
        for (n, it) in self.moves.iter().enumerate() {
            sums.add(&format!("{level}_move_us"), n >= self.late, it.thought, 1);
        }
    }

    /// In this process, with no disk or socket to share the cost. Pages are made for one stretch in `stretches`.
    fn alone(&self, stretches: usize, sums: &mut Sums) {
        let mut table = self.begun.fork().unwrap();
        let seats = table.info(Viewer::Public).seats.len();
        let mut seen: Vec<_> = (0..seats).map(|_| Seen::patching().linking(true)).collect();
        for (n, it) in self.moves.iter().enumerate() {
            let late = n >= self.late;
            let mut pushes = |table: &dyn AnyTable| -> Vec<usize> {
                let pages =
                    seen.iter_mut().enumerate().filter_map(|(seat, seen)| table.update(Viewer::Seat(seat), seen));
                pages.map(|page| page.len()).collect()
            };
            let is_pushed = (n / STRETCH).is_multiple_of(stretches);
            if is_pushed {
                pushes(&*table);
            }
            let (step, time) = timed(|| table.act(it.seat, &it.request, 0).unwrap().unwrap());
            sums.add("action_us", late, time, 1);
            sums.add("step_bytes", late, step.len() as f64, 1);
            // The end sends everyone a whole page, with every secret in it.
            if is_pushed && table.outcome().is_none() {
                let (sizes, time) = timed(|| pushes(&*table));
                sums.add("push_us", late, time, sizes.len());
                sums.add("push_bytes", late, sizes.iter().sum::<usize>() as f64, sizes.len());
            }
        }
    }

    /// On the server, with no pages but brief replies.
    fn stored(&self, server: &Server, table: &Table, sums: &mut Sums) {
        for (late, moves) in [(false, &self.moves[..self.late]), (true, &self.moves[self.late..])] {
            let send = |Move { seat, request, .. }: &Move| {
                let body = json!({ "prompt": request.prompt, "key": request.key, "action": request.action });
                server.post(&table.seats[*seat].1, "/actions?brief=1", &body).ok();
            };
            sums.add("action_stored_us", late, served(server, || moves.iter().for_each(send)).1, moves.len());
        }
    }
}

/// A player looks back over a finished game, on a server that has just started and just opened the table.
fn look_back(server: &mut Server, link: &Link, sums: &mut Sums) {
    let log = |server: &Server, query: &str| served(server, || server.get(link, &format!("/log?{query}")).ok());
    let entries = log(server, "limit=1").0["log"][0]["id"].as_u64().unwrap();
    let pages: Vec<u64> = (LOG_PAGE + 1..entries).step_by(LOG_PAGE as usize).collect();
    let firsts = [("first_log_entry_us", "limit=1".to_owned())].into_iter();
    let older = [1, 3, 5, 7, 9].map(|tenths| format!("before={}&limit={LOG_PAGE}", pages[pages.len() * tenths / 10]));
    for (n, (name, query)) in firsts.chain(older.map(|query| ("first_log_page_us", query))).enumerate() {
        server.restart();
        sums.add("opening_us", true, served(server, || server.get(link, "/people").ok()).1, 1);
        sums.add(name, n == 0 || n == 5, log(server, &query).1, 1);
    }
    for (n, before) in pages.iter().enumerate() {
        let late = n + 1 >= pages.len() * 9 / 10;
        sums.add("log_page_us", late, log(server, &format!("before={before}&limit={LOG_PAGE}")).1, 1);
    }

    let replay = |frames: Range<usize>| {
        let route = format!("/replay?abridged=2&linked=1&from={}&count={}", frames.start, frames.len().min(200));
        served(server, || server.get(link, &route))
    };
    let (first, time) = replay(0..LOG_PAGE as usize);
    sums.add("first_replay_us", true, time, 1);
    let (total, mut next) = (first.json["total"].as_u64().unwrap() as usize, 0);
    // The last frame has every secret of the game in it, so it is spread over the whole.
    for (late, end) in [(false, total * 9 / 10), (true, total - 1), (false, total)] {
        while next < end {
            let (reply, time) = replay(next..end);
            let frames = reply.json["frames"].as_array().unwrap().len();
            sums.add("frame_us", late, time, frames);
            sums.add("frame_bytes", late, reply.text.len() as f64, frames);
            next += frames;
        }
    }
}

/// The peak memory of a server that has just started, when ten ask at once for 200 frames from all over a game.
fn replays_mib(server: &mut Server, link: &Link, abridged: u8) -> f64 {
    server.restart();
    let (client, total) = (&server.client, server.get(link, "/replay?count=0").ok()["total"].as_u64().unwrap());
    thread::scope(|scope| {
        for tenth in 0..10 {
            let route = format!("/replay?abridged={abridged}&from={}", total * tenth / 10);
            scope.spawn(move || client.get(link, &route).ok());
        }
    });
    let status = fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    (kib.unwrap_or(f64::NAN) / 1024.0).round()
}

impl Length {
    pub fn run(&self) -> Value {
        let mut server = Server::unseeded();
        let text = server.send("GET", &format!("api/scenarios/{}", self.scenario), &[], b"").text;
        let mut figures = Map::new();
        for (kind, long_winded) in [("plain", false), ("long_winded", true)] {
            let (mut usual, mut long, mut last) = (Sums::default(), Sums::default(), None);
            for round in 0..self.games {
                for (sums, times, games) in [(&mut usual, 1, self.usual), (&mut long, 10, 1)] {
                    for n in 0..games {
                        for level in ["gentle", "quick", "strong"] {
                            let game = self.seeded(&text, times, round * games + n, level, long_winded);
                            game.thinking(level, sums);
                            if level == "quick" {
                                game.alone(if times > 1 { STRETCHES } else { 1 }, sums);
                            }
                        }
                        last = Some(self.at_server(&mut server, &text, times, long_winded, sums));
                    }
                }
            }
            figures.insert(kind.to_owned(), usual.against(&long));
            if let Some(link) = last.filter(|_| long_winded) {
                let [whole, patched] = [0, 2].map(|abridged| replays_mib(&mut server, &link, abridged));
                figures.insert("ten_replays_mib".to_owned(), json!({ "whole": whole, "patched": patched }));
            }
        }
        let whole_games = [1, 5, 10].map(|times| {
            let games = 10 / times;
            let ((), time) = timed(|| (0..games).for_each(|n| drop(self.seeded(&text, times, n, "quick", false))));
            ((times * self.turns).to_string(), json!((time / 1e3 / f64::from(games)).round()))
        });
        figures.insert("game_ms_by_turns".to_owned(), Value::Object(whole_games.into_iter().collect()));
        Value::Object(figures)
    }

    /// A game of so many `times` the usual turns.
    fn seeded(&self, text: &str, times: u32, seed: u32, level: &str, long_winded: bool) -> Game {
        let setup = Setup { seed: Digest::of(&[&seed.to_be_bytes()]), ..Setup::default() };
        Game::play(text, &Options::default().set("turns", times * self.turns), setup, level, long_winded)
    }

    /// Works a game out on a copy of a server's table, plays it there and looks back. Gives a player's link.
    fn at_server(&self, server: &mut Server, text: &str, times: u32, long_winded: bool, sums: &mut Sums) -> Link {
        let table = server.table(json!({ "scenario": self.scenario, "settings": { "turns": times * self.turns } }));
        let sql = "SELECT options, setup FROM tables WHERE id = ?";
        let (options, setup): (String, String) =
            server.database().query_row(sql, [&table.host.id], |row| row.try_into()).unwrap();
        let (options, setup) = (serde_json::from_str(&options).unwrap(), serde_json::from_str(&setup).unwrap());
        Game::play(text, &options, setup, "quick", long_winded).stored(server, &table, sums);
        let link = table.seats[1].1.clone();
        look_back(server, &link, sums);
        link
    }
}
