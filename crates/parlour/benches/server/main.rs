//! The server under load, on loopback, with durable commits. Run it through `scripts/bench-server`.
//! The last line of output is JSON. It reads `/proc`, so it needs Linux.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod crowding;
mod length;
mod load;
mod script;
mod sizes;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::fs;

use clap::Parser;

#[derive(Parser)]
struct Bench {
    /// What to measure
    #[arg(value_enum, default_value = "load")]
    case: Case,
    #[command(flatten)]
    load: load::Load,
    #[command(flatten)]
    length: length::Length,
    /// The tables in the database, for `stored`
    #[arg(long, default_value_t = 100_000)]
    stored: u32,
    /// The log entries in the long game, for `long`
    #[arg(long, default_value_t = 5_000)]
    entries: u64,
    /// The battles between computers, for `crowd`
    #[arg(long, default_value_t = 100)]
    crowd: usize,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, clap::ValueEnum)]
enum Case {
    /// Battles between two `quick` players over sockets
    Load,
    /// Classes of 40 devices, each playing a Matrix Game
    Classes,
    /// Idle memory, start-up and opening one table of many
    Stored,
    /// An action in a long game against one in a new game
    Long,
    /// A person's waits beside battles of `deep` against `deep`, and a long study
    Crowd,
    /// Memory and disk for tables with large pictures
    Pictures,
    /// A Matrix Game of ten times the usual length against usual ones
    Length,
}

fn main() {
    let bench = Bench::parse();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let figures = match bench.case {
        Case::Load => bench.load.battles(),
        Case::Classes => bench.load.run(script::Occasion::Class),
        Case::Stored => sizes::stored(bench.stored),
        Case::Crowd => crowding::crowd(bench.crowd),
        Case::Pictures => crowding::pictures(),
        Case::Long => sizes::long(bench.entries),
        Case::Length => bench.length.run(),
    };
    println!("{figures}");
}

/// A process's user and system time, in seconds.
fn cpu_seconds(process: u32) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let ticks =
        stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap());
    ticks.sum::<f64>() / 100.0
}

fn rss_mib(process: u32) -> f64 {
    memory_mib(process, "VmRSS")
}

fn memory_mib(process: u32, measure: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let kib = status.lines().find_map(|line| line.strip_prefix(measure)?.split_whitespace().nth(1)?.parse().ok());
    rounded(kib.map_or(f64::NAN, |kib: f64| kib / 1024.0))
}

fn rounded(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}
