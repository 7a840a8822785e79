//! `parlour odds`. Every figure is exact, and comes from the games' own rules.

use std::io::{Write, stdout};

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand, error::ErrorKind};
use parlour_core::tools::odds::{Asked, Chances, Input, Question};
use parlour_host::registry::GAMES;
use serde_json::{Map, Value, json};

use super::{
    options::{HouseRules, scenario_text},
    printable,
};

/// Give the exact odds of a fight, a shot, a duel or an argument
#[derive(Args)]
#[command(after_help = format!("Examples:{}", questions().map(|question| example(&question)).collect::<String>()))]
pub struct Odds {
    #[command(subcommand)]
    put: Put,
    /// Print JSON, with probabilities from 0 to 1
    #[arg(long, global = true)]
    json: bool,
}

fn questions() -> impl Iterator<Item = Question> {
    GAMES.iter().flat_map(|game| game.tools.odds())
}

fn example(question: &Question) -> String {
    format!("\n  parlour odds {} {}", question.name, question.example)
}

fn command(question: Question) -> Command {
    let option = |input: &Input| {
        let option = Arg::new(input.name).help(input.help);
        match input.placeholder {
            Some(placeholder) if input.operand => option.value_name(placeholder).required(true),
            Some(placeholder) => {
                option.long(input.name).value_name(placeholder).value_delimiter(',').action(ArgAction::Append)
            }
            None => option.long(input.name).action(ArgAction::SetTrue),
        }
    };
    let mut command = Command::new(question.name).args(question.inputs.iter().map(option));
    if let Some(usual) = question.scenario {
        let help = "The scenario whose settings to start from: a built-in name or a file";
        command = HouseRules::augment_args(
            command.arg(Arg::new("scenario").long("scenario").default_value(usual).help(help)),
        );
    }
    command.about(question.about).after_help(format!("Example:{}", example(&question)))
}

/// One of the games' questions, and what the command line said of it.
struct Put(Question, ArgMatches);

impl Put {
    fn answer(&self) -> anyhow::Result<Vec<Chances>> {
        let (Self(question, matches), mut asked) = (self, Asked::default());
        let given = |input: &Input| match input.placeholder {
            Some(_) => Some((input.name, matches.get_many(input.name)?.cloned().collect())),
            None => matches.get_flag(input.name).then(|| (input.name, Vec::new())),
        };
        asked.given = question.inputs.iter().filter_map(given).collect();
        if let Some(name) = question.scenario.and_then(|_| matches.get_one::<String>("scenario")) {
            (asked.scenario, asked.options) = (scenario_text(name)?, HouseRules::from_arg_matches(matches)?.options());
        }
        let names_an_input = |field: &str| question.inputs.iter().any(|input| input.name == field);
        match (question.answer)(&asked) {
            // A bad value is a misuse of the command, and exits as any other does.
            Err(refusal) if refusal.field.as_deref().is_some_and(names_an_input) => {
                clap::Error::raw(ErrorKind::ValueValidation, format!("{}\n", printable(&refusal.message))).exit()
            }
            answer => Ok(answer?),
        }
    }
}

impl Subcommand for Put {
    fn augment_subcommands(odds: Command) -> Command {
        odds.subcommands(questions().map(command))
    }

    fn augment_subcommands_for_update(odds: Command) -> Command {
        Self::augment_subcommands(odds)
    }

    fn has_subcommand(name: &str) -> bool {
        questions().any(|question| question.name == name)
    }
}

impl FromArgMatches for Put {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let put =
            |question: Question| matches.subcommand_matches(question.name).map(|said| Self(question, said.clone()));
        questions().find_map(put).ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

impl Odds {
    pub fn run(self) -> anyhow::Result<()> {
        let answer = self.put.answer()?;
        let mut out = stdout().lock();
        if self.json {
            let results = |results: Vec<(String, f64)>| results.into_iter().map(|(name, chance)| (name, json!(chance)));
            let groups = answer.into_iter().map(|group| (group.key.to_owned(), results(group.results).collect()));
            return Ok(writeln!(out, "{}", Value::Object(groups.collect::<Map<_, _>>()))?);
        }
        for (n, Chances { heading, results, separate, .. }) in answer.iter().enumerate() {
            writeln!(out, "{}{heading}", if n > 0 { "\n" } else { "" })?;
            let width = results.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
            for (name, chance) in results.iter().filter(|(_, chance)| *chance > 0.0 || *separate) {
                let (name, bar) = (name.replace('_', " "), "█".repeat((chance * 30.0).round() as usize));
                let percent =
                    if *chance > 0.0 && *chance < 5e-5 { "<0.01".to_owned() } else { format!("{:.2}", 100.0 * chance) };
                writeln!(out, "{}", format!("  {name:<width$}  {percent:>6}%  {bar}").trim_end())?;
            }
        }
        Ok(())
    }
}
