//! The command line. Results go to stdout, and everything else to stderr.

mod budgets;
mod completions;
mod data;
mod odds;
mod options;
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
    Serve(Box<serve::Serve>),
    Sim(sim::Sim),
    Odds(odds::Odds),
    Scenario(scenario::Scenario),
    Tables(data::Tables),
    Backup(data::Backup),
    Replay(records::Replay),
    Verify(records::Verify),
    Completions(completions::Completions),
}

pub fn run() -> anyhow::Result<()> {
    let cli = Cli::parse();
    match cli.command.unwrap_or(Command::Serve(Box::new(cli.serve))) {
        Command::Serve(serve) => serve.run(),
        Command::Sim(sim) => sim.run(),
        Command::Odds(odds) => odds.run(),
        Command::Scenario(scenario) => scenario.run(),
        Command::Tables(tables) => tables.run(),
        Command::Backup(backup) => backup.run(),
        Command::Replay(replay) => replay.run(),
        Command::Verify(verify) => verify.run(),
        Command::Completions(completions) => completions.run(),
    }
}

/// What users typed, made safe for a terminal: control characters become spaces.
fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() && c != '\n' { ' ' } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn check_examples(command: &clap::Command, called: &str) {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let examples: Vec<&str> = help.lines().skip(1).map(str::trim).filter(|line| line.starts_with(called)).collect();
        assert!(help.starts_with("Example") && !examples.is_empty(), "`{called} --help` has no example");
        for example in examples {
            let words = example.split_whitespace().take_while(|word| !matches!(*word, ">" | "|"));
            Cli::try_parse_from(words).unwrap_or_else(|error| panic!("{example}: {error}"));
        }
        for inner in command.get_subcommands() {
            check_examples(inner, &format!("{called} {}", inner.get_name()));
        }
    }

    #[test]
    fn every_help_has_an_example_that_parses() {
        check_examples(&Cli::command(), "parlour");
    }
}
