//! `parlour scenario`: the tools for writing one.

use std::{
    io::{Write, stdout},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};
use clap::{
    Args, Subcommand,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use parlour_core::scenario::{FORMAT, Options, Problem};
use parlour_host::{
    authoring::{self, CastFile},
    registry::{self, GAMES, Game, Scenarios},
};
use serde_json::json;

use super::printable;
use crate::files;

/// List, write and check scenario files
#[derive(Args)]
#[command(after_help = "Example:\n  parlour scenario new matrix -o mine.toml\n  parlour scenario check mine.toml")]
pub struct Scenario {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// List the built-in scenarios
    #[command(after_help = "Example:\n  parlour scenario list --json")]
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a built-in scenario's file
    #[command(after_help = "Example:\n  parlour scenario show dresden -o mine.toml")]
    Show {
        /// Its name, as `list` gives it
        name: String,
        #[command(flatten)]
        output: Output,
    },
    /// Print a small, commented scenario to start from
    #[command(after_help = "Example:\n  parlour scenario new nutcracker -o mine.toml")]
    New {
        #[arg(default_value = usual_game().entry.name, ignore_case = true, value_parser = game())]
        game: &'static Game,
        #[command(flatten)]
        output: Output,
    },
    /// Report every problem in a scenario file
    #[command(after_help = "Example:\n  parlour scenario check mine.toml")]
    Check {
        /// A scenario file, or a built-in scenario's name
        file: PathBuf,
        /// Print JSON: {ok, problems: [{line, column, path, message}]}
        #[arg(long)]
        json: bool,
    },
    /// Turn a cast list into a Matrix Game
    #[command(after_help = "Example:\n  parlour scenario import cast.csv -o mine.toml")]
    Import {
        /// CSV, TSV, .xlsx or .ods with the columns name, and optionally description, place, side or faction, and traits; - reads stdin
        file: PathBuf,
        /// The scenario's title
        #[arg(long, default_value = "A new Matrix Game")]
        title: String,
        /// The code page of a text file, such as windows-1250 or macintosh [default: the likeliest]
        #[arg(long, value_name = "NAME")]
        encoding: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Print the JSON Schema of a game's files
    #[command(after_help = "Example:\n  parlour scenario schema matrix -o matrix.schema.json")]
    Schema {
        /// [default: a schema that takes the files of either game]
        #[arg(ignore_case = true, value_parser = game())]
        game: Option<&'static Game>,
        #[command(flatten)]
        output: Output,
    },
}

fn game() -> impl TypedValueParser<Value = &'static Game> {
    let word =
        |game: &Game| PossibleValue::new(game.entry.name).aliases(game.tools.aliases()).help(game.tools.summary());
    let named = move |name: String| GAMES.iter().find(|game| word(game).matches(&name, true)).ok_or("no such game");
    PossibleValuesParser::new(GAMES.iter().map(word)).try_map(named)
}

/// The game that a cast list makes, and that a new scenario is for unless another is named.
fn usual_game() -> &'static Game {
    GAMES.iter().find(|game| game.tools.cast_importer().is_some()).unwrap_or(&GAMES[0])
}

#[derive(Args)]
struct Output {
    /// Write to this file, which must be new, instead of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    fn write(&self, text: &str) -> anyhow::Result<()> {
        let Some(path) = &self.output else { return Ok(stdout().write_all(text.as_bytes())?) };
        files::write_new(path, text.as_bytes())
    }
}

impl Scenario {
    pub fn run(self) -> anyhow::Result<()> {
        match self.task {
            Task::List { json } => list(json),
            Task::Show { name, output } => output.write(Scenarios::default().text(&name)?),
            Task::New { game, output } => output.write(game.tools.starter()),
            Task::Check { file, json } => check(&file, json),
            Task::Import { file, title, encoding, output } => {
                output.write(&import(&file, &title, encoding.as_deref())?)
            }
            Task::Schema { game, output } => {
                output.write(&format!("{:#}\n", authoring::schema(game.map(|game| game.entry.name))))
            }
        }
    }
}

fn list(as_json: bool) -> anyhow::Result<()> {
    let mut entries = Vec::new();
    for (name, text) in Scenarios::default().all() {
        let scenario = registry::load(text, &Options::default())?;
        let (game, about) = (scenario.game_name(), scenario.about());
        if !as_json {
            writeln!(stdout(), "{name:<14}{game:<12}{}", about.title)?;
        }
        entries.push(json!({ "name": name, "game": game, "title": about.title, "blurb": about.blurb }));
    }
    if as_json {
        writeln!(stdout(), "{}", json!(entries))?;
    }
    Ok(())
}

fn check(file: &Path, as_json: bool) -> anyhow::Result<()> {
    let built_in =
        Scenarios::default().text(&file.to_string_lossy()).ok().filter(|_| !file.is_file()).map(str::to_owned);
    let text = match built_in.map_or_else(|| files::read_scenario(file), Ok) {
        Err(error) if !as_json => return Err(error),
        text => text,
    };
    let problems = match &text {
        Ok(text) => authoring::check(text),
        Err(error) => vec![Problem::new("", format!("{error:#}"))],
    };
    if as_json {
        writeln!(stdout(), "{}", json!({ "ok": problems.is_empty(), "problems": problems }))?;
    } else if problems.is_empty() {
        let title = registry::load(&text?, &Options::default())?.about().title;
        writeln!(stdout(), "\"{}\" is ready to play.", printable(&title))?;
    } else {
        report(file, &text?, &problems);
    }
    fail_for(file, &problems)
}

fn import(file: &Path, title: &str, encoding: Option<&str>) -> anyhow::Result<String> {
    let list = CastFile::read(&files::read_source(file)?, encoding).with_context(|| files::unreadable(file))?;
    let problems = match list.import(json!({ "game": usual_game().entry.name, "format": FORMAT, "title": title })) {
        Ok(imported) => {
            let written = authoring::write(&imported.draft);
            if written.problems.is_empty() {
                imported.notes.iter().for_each(|note| eprintln!("{}", printable(note)));
                if let Some(encoding) = imported.encoding {
                    eprintln!("Read as {encoding}, the names are: {}.", printable(&imported.names.join(", ")));
                    eprintln!("If their letters are wrong, give the file's code page with --encoding.");
                }
                return Ok(written.text);
            }
            written.problems.into_iter().map(|problem| imported.trace(problem)).collect()
        }
        Err(problems) => problems.0,
    };
    report(file, &list.text, &problems);
    fail_for(file, &problems).map(|()| String::new())
}

/// Shows each problem as compilers do, so that an editor can jump to it.
fn report(file: &Path, text: &str, problems: &[Problem]) {
    for Problem { path, message, line, column } in problems {
        let place: String = [line, column].into_iter().flatten().map(|n| format!(":{n}")).collect();
        let path = if path.is_empty() { String::new() } else { format!("{path}: ") };
        eprintln!("{}", printable(&format!("{}{place}: {path}{message}", file.display())));
        if let Some(source) = line.and_then(|line| text.lines().nth(line.saturating_sub(1))) {
            eprintln!("    {}", printable(&source.trim().chars().take(100).collect::<String>()));
        }
    }
}

fn fail_for(file: &Path, problems: &[Problem]) -> anyhow::Result<()> {
    match problems.len() {
        0 => Ok(()),
        1 => bail!("{} has 1 problem", file.display()),
        count => bail!("{} has {count} problems", file.display()),
    }
}
