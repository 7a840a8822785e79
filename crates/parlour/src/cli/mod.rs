//! The command line. Results go to stdout, and everything else to stderr.

mod data;
mod odds;
mod records;
mod scenario;
mod serve;
mod sim;

use clap::{Parser, Subcommand};

/// Tabletop games for any browser. With no command, it serves them.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = "Example:\n  parlour --lan")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Serve),
    Sim(sim::Sim),
    Odds(odds::Odds),
    Scenario(scenario::Scenario),
    Tables(data::Tables),
    Backup(data::Backup),
    Replay(records::Replay),
    Verify(records::Verify),
}

pub fn run() -> anyhow::Result<()> {
    let cli = Cli::parse();
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(serve) => serve.run(),
        Command::Sim(sim) => sim.run(),
        Command::Odds(odds) => odds.run(),
        Command::Scenario(scenario) => scenario.run(),
        Command::Tables(tables) => tables.run(),
        Command::Backup(backup) => backup.run(),
        Command::Replay(replay) => replay.run(),
        Command::Verify(verify) => verify.run(),
    }
}

/// What users typed, made safe for a terminal: control characters become spaces.
fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() && c != '\n' { ' ' } else { c }).collect()
}
