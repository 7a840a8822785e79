//! `parlour sim`.

use std::{
    io::{Write, stdout},
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use parlour_core::{scenario::Options, tools::study::EVERY_SIDE};
use parlour_host::{
    Runtime,
    lab::{self, Design, Study, Sweep},
    registry::GAMES,
};

use super::{
    options::{HouseRules, scenario_text},
    printable,
};
use crate::{files, runtime::Tokio};

/// How long Ctrl-C waits for the games that are under way.
const GRACE: Duration = Duration::from_secs(2);

/// Play many games between computer players, and sum them up
#[derive(Args)]
#[command(after_help = "Examples:
  parlour sim nutcracker --games 10000 --set turn_limit=20
  parlour sim nutcracker --sweep cannon_range=1,2,3 --csv
  parlour sim nutcracker --game 17 --save game.json
  parlour sim dresden --players 4")]
pub struct Sim {
    /// A built-in scenario's name, or a file
    scenario: String,
    /// How many games to play, of each variant
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    games: u64,
    /// The number that every game follows from
    #[arg(long, default_value_t = Design::SEED)]
    seed: u64,
    /// How many threads play; the result is the same for any number [default: one a core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    sides: SideLevels,
    /// The computer player of every side that is given no other [default: quick]
    #[arg(long)]
    level: Option<String>,
    /// How many play a Matrix Game [default: the scenario's usual number]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    players: Option<u8>,
    #[command(flatten)]
    house: HouseRules,
    /// Compare values of a setting, or levels of a side, on the same seeds; repeat it for every combination
    #[arg(long, value_name = "NAME=A,B,C", value_parser = sweep)]
    sweep: Vec<Sweep>,
    /// Count rules, squares and who went first in this many of the first games
    #[arg(long, value_name = "GAMES", default_value_t = Design::TALLIED)]
    tally: u64,
    /// Print JSON: one report, or with a sweep {"variants": [reports]}
    #[arg(long)]
    json: bool,
    /// Print CSV, with a row for each variant
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Play one game only, and save it as a record that the browser can open
    #[arg(long, value_name = "FILE", conflicts_with_all = ["sweep", "json", "csv"])]
    save: Option<PathBuf>,
    /// The number of the game to save [default: 1]
    #[arg(long, value_name = "N", requires = "save", value_parser = value_parser!(u64).range(1..))]
    game: Option<u64>,
}

/// Each side's computer player, from a flag named after the side.
struct SideLevels(Vec<(String, String)>);

fn sides() -> impl Iterator<Item = &'static str> {
    GAMES.iter().flat_map(|game| game.tools.sides()).copied()
}

impl Args for SideLevels {
    fn augment_args(command: Command) -> Command {
        let flag =
            |side| Arg::new(side).long(side).value_name("LEVEL").help(format!("The computer player of the {side}"));
        command.args(sides().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SideLevels {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(sides().filter_map(|side| Some((side.to_owned(), matches.get_one::<String>(side)?.clone()))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

fn sweep(text: &str) -> Result<Sweep, &'static str> {
    let (name, list) = text.split_once('=').ok_or("write a name, then =, then its values: cannon_range=1,2,3")?;
    // A comma inside brackets belongs to its value.
    let mut depth = 0;
    let values = list.split(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        c == ',' && depth == 0
    });
    let values = values.map(str::trim).filter(|value| !value.is_empty()).map(str::to_owned).collect();
    Ok(Sweep { name: name.trim().to_owned(), values })
}

impl Sim {
    pub fn run(self) -> anyhow::Result<()> {
        let levels = self.sides.0.into_iter().chain(self.level.map(|level| (EVERY_SIDE.to_owned(), level)));
        let mut design = Design::new(scenario_text(&self.scenario)?, self.games);
        let players = (1..=self.players.unwrap_or(0)).map(|n| format!("player{n}")).collect();
        design.options = Options { players, ..self.house.options() };
        (design.levels, design.sweeps) = (levels.collect(), self.sweep.clone());
        (design.tallied, design.seed) = (self.tally, self.seed);
        let study = Study::new(&design)?;
        if let Some(path) = &self.save {
            return save(&study, self.game.unwrap_or(1), path);
        }
        let study = Arc::new(study);
        play(&study, self.threads.map_or_else(|| Tokio.cores(), usize::from))?;
        let reports = study.reports();
        let mut out = stdout().lock();
        match &reports[..] {
            [first, ..] if first.games == 0 => bail!("stopped before any game had finished"),
            _ if self.csv => out.write_all(&lab::csv(&reports)?)?,
            [report] if self.json && self.sweep.is_empty() => writeln!(out, "{}", serde_json::to_string(report)?)?,
            _ if self.json => writeln!(out, "{{\"variants\":{}}}", serde_json::to_string(&reports)?)?,
            _ => writeln!(out, "{}", printable(&lab::table(&reports)))?,
        }
        Ok(())
    }
}

/// Plays a study on `threads`, of which the caller's is one.
fn work_on(study: &Study, threads: usize) -> anyhow::Result<()> {
    let work = || study.work();
    thread::scope(|scope| {
        // If the system will not give another thread, those that there are take its games.
        let others: Vec<_> =
            (1..threads).map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        work()?;
        others.into_iter().try_for_each(|other| Ok(other.join().ok().context("a game broke down")??))
    })
}

/// Runs a study to its end or to Ctrl-C, with a progress bar if stderr is a terminal.
fn play(study: &Arc<Study>, threads: usize) -> anyhow::Result<()> {
    let variants = study.variants() as u64;
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let (bar, began) = (ProgressBar::new(study.games() * variants).with_style(style), Instant::now());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let ran: anyhow::Result<()> = runtime.block_on(async {
        let working = Arc::clone(study);
        let mut work = tokio::task::spawn_blocking(move || work_on(&working, threads));
        let mut interrupt = std::pin::pin!(tokio::signal::ctrl_c());
        let mut ticks = tokio::time::interval(Duration::from_millis(100));
        loop {
            tokio::select! {
                ran = &mut work => return ran?,
                Ok(()) = &mut interrupt => break,
                _ = ticks.tick() => bar.set_position(study.played() * variants),
            }
        }
        study.stop();
        tokio::time::timeout(GRACE, work).await.unwrap_or(Ok(Ok(())))?
    });
    runtime.shutdown_background();
    bar.finish_and_clear();
    ran?;
    let (played, seconds) = (study.played() * variants, began.elapsed().as_secs_f64());
    let verb = if study.is_stopped() { "Stopped after" } else { "Played" };
    eprintln!("{verb} {played} games in {seconds:.1} s, {:.0} a second.", played as f64 / seconds);
    Ok(())
}

fn save(study: &Study, game: u64, path: &Path) -> anyhow::Result<()> {
    let record = parlour_core::pausing::finish(study.record(0, game))?;
    files::write_new(path, &serde_json::to_vec(&record)?)?;
    writeln!(stdout(), "Game {game}: {}", printable(&record.result.text))?;
    eprintln!("Saved as {}. Open it from Parlour's home page to watch it.", path.display());
    Ok(())
}
