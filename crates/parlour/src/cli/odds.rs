//! `parlour odds`. Every figure is exact, and comes from the games' own rules.

use std::io::{Write, stdout};

use anyhow::Context;
use clap::{ArgGroup, Args, Subcommand, ValueEnum, value_parser};
use parlour_core::scenario::{load, same_word};
use parlour_matrix::{
    CONTEST_LIMIT, contest_odds,
    wire::{Rating, Test},
};
use parlour_nutcracker::{Battle, FIGURE_LIMIT, Part, Settings, odds};
use serde_json::{Map, Value, json};

use super::sim::{HouseRules, scenario_text};

/// Give the exact odds of a fight, a shot, a duel or an argument
#[derive(Args)]
#[command(after_help = "Examples:
  parlour odds melee --defender soldier --attackers 2
  parlour odds cannon --mice 4 --set scatter=line
  parlour odds argument --rating strong --against weak")]
pub struct Odds {
    #[command(subcommand)]
    question: Question,
    /// Print JSON, with probabilities from 0 to 1
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Question {
    /// What becomes of one figure that is attacked (N25, N26)
    #[command(after_help = "Example:\n  parlour odds melee --defender soldier --attackers 2")]
    Melee {
        /// Who is attacked
        #[arg(long, ignore_case = true)]
        defender: Defender,
        /// How many attack
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=FIGURE_LIMIT as i64))]
        attackers: u16,
        /// The enemy's leader is one of them
        #[arg(long)]
        leader: bool,
        #[command(flatten)]
        rules: Rules,
    },
    /// What one shot does to a square of Mice on an open floor (N16, N17, N19)
    #[command(after_help = "Example:\n  parlour odds cannon --mice 4 --set scatter=line")]
    Cannon {
        /// How many Mice stand in the square aimed at
        #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u16).range(1..=FIGURE_LIMIT as i64))]
        mice: u16,
        #[command(flatten)]
        rules: Rules,
    },
    /// Who wins one duel between the Prince and the King (N28)
    #[command(after_help = "Example:\n  parlour odds duel --json")]
    Duel {
        #[command(flatten)]
        rules: Rules,
    },
    /// Whether a Matrix Game's argument succeeds; with no options, for each rating (M5, M14, M15)
    #[command(after_help = "Example:\n  parlour odds argument --rating strong --against weak")]
    Argument(Argument),
}

#[derive(Args)]
#[command(group = ArgGroup::new("judged").multiple(true).args(["rating", "pros", "cons", "poll"]))]
struct Argument {
    /// The referee's rating: very-strong, strong, average, weak, very-weak or stupid
    #[arg(long, value_parser = rating, conflicts_with_all = ["pros", "cons", "poll"])]
    rating: Option<Rating>,
    /// The pros accepted, for a throw of two dice
    #[arg(long, value_name = "N")]
    pros: Option<u8>,
    /// The cons accepted
    #[arg(long, value_name = "N")]
    cons: Option<u8>,
    /// The table's votes, in per cent
    #[arg(long, value_name = "A,B,C", value_delimiter = ',', conflicts_with_all = ["pros", "cons"])]
    #[arg(value_parser = value_parser!(u8).range(..=100))]
    poll: Vec<u8>,
    /// The ratings of counter-arguments; all are thrown until one is left
    #[arg(long, value_name = "RATING,…", value_delimiter = ',', value_parser = rating, requires = "judged")]
    against: Vec<Rating>,
}

fn rating(word: &str) -> Result<Rating, String> {
    let words = || Rating::ALL.map(|rating| rating.label().replace(' ', "-")).join(", ");
    Rating::ALL
        .into_iter()
        .find(|rating| same_word(rating.label(), word))
        .ok_or_else(|| format!("choose from {}", words()))
}

impl Argument {
    fn answer(&self) -> anyhow::Result<Chances> {
        let test = match (self.rating, self.pros.or(self.cons), &self.poll[..]) {
            (Some(rating), ..) => Test::Rated { rating },
            (_, Some(_), _) => Test::ProsAndCons { pros: self.pros.unwrap_or(0), cons: self.cons.unwrap_or(0) },
            (_, _, [_, ..]) => Test::polled(&self.poll),
            _ => {
                let each =
                    |rating: Rating| (rating.label().replace(' ', "_"), parlour_matrix::odds(Test::Rated { rating }));
                return Ok(chances("ratings", "An argument succeeds if it is rated:".into(), Rating::ALL.map(each)));
            }
        };
        let said = test.described();
        if self.against.is_empty() {
            let heading = format!("An argument ({}) needs {}:", said.label, said.needs);
            return Ok(chances("outcomes", heading, [("succeeds", said.chance), ("fails", 1.0 - said.chance)]));
        }
        let tests: Vec<Test> =
            [test].into_iter().chain(self.against.iter().map(|&rating| Test::Rated { rating })).collect();
        let stands =
            contest_odds(&tests).with_context(|| format!("a contest has at most {CONTEST_LIMIT} arguments"))?;
        let none = if stands.iter().all(|&chance| chance == 0.0) { 1.0 } else { 0.0 };
        let names = ["succeeds".to_owned()].into_iter().chain((1..).map(|n: usize| format!("counter_{n}_succeeds")));
        let results = names.zip(stands).chain([("none_succeeds".to_owned(), none)]);
        Ok(chances("outcomes", format!("An argument ({}) is countered:", said.label), results))
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Defender {
    Prince,
    Soldier,
    King,
    Mouse,
}

#[derive(Args)]
struct Rules {
    /// The scenario whose settings to start from: a built-in name or a file
    #[arg(long, default_value = "nutcracker")]
    scenario: String,
    #[command(flatten)]
    house: HouseRules,
}

impl Rules {
    fn settings(&self) -> anyhow::Result<Settings> {
        Ok(*load::<Battle>(&scenario_text(&self.scenario)?, &self.house.options())?.game.house_rules())
    }
}

/// Some results, each with its chance.
struct Chances {
    /// Their key in JSON.
    key: &'static str,
    heading: String,
    /// Each result's key and chance.
    results: Vec<(String, f64)>,
}

fn chances<K: ToString>(key: &'static str, heading: String, results: impl IntoIterator<Item = (K, f64)>) -> Chances {
    Chances { key, heading, results: results.into_iter().map(|(name, chance)| (name.to_string(), chance)).collect() }
}

impl Odds {
    pub fn run(self) -> anyhow::Result<()> {
        let answer = self.question.answer()?;
        let mut out = stdout().lock();
        if self.json {
            let results = |results: Vec<(String, f64)>| results.into_iter().map(|(name, chance)| (name, json!(chance)));
            let groups = answer.into_iter().map(|group| (group.key.to_owned(), results(group.results).collect()));
            return Ok(writeln!(out, "{}", Value::Object(groups.collect::<Map<_, _>>()))?);
        }
        for (n, Chances { key, heading, results }) in answer.iter().enumerate() {
            writeln!(out, "{}{heading}", if n > 0 { "\n" } else { "" })?;
            let width = results.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
            for (name, chance) in results.iter().filter(|(_, chance)| *chance > 0.0 || *key == "ratings") {
                let (name, bar) = (name.replace('_', " "), "█".repeat((chance * 30.0).round() as usize));
                let percent =
                    if *chance > 0.0 && *chance < 5e-5 { "<0.01".to_owned() } else { format!("{:.2}", 100.0 * chance) };
                writeln!(out, "{}", format!("  {name:<width$}  {percent:>6}%  {bar}").trim_end())?;
            }
        }
        Ok(())
    }
}

impl Question {
    fn answer(&self) -> anyhow::Result<Vec<Chances>> {
        Ok(match self {
            Self::Melee { defender, attackers, leader, rules } => {
                vec![melee(&rules.settings()?, *defender, usize::from(*attackers), *leader)]
            }
            Self::Cannon { mice, rules } => cannon(&rules.settings()?, usize::from(*mice)),
            Self::Argument(argument) => vec![argument.answer()?],
            Self::Duel { rules } => {
                let duel = odds::duel(&rules.settings()?);
                let results =
                    [("king_beaten", duel.king_beaten), ("prince_beaten", duel.prince_beaten), ("level", duel.level)];
                vec![chances("outcomes", "The Prince and the King duel once:".into(), results)]
            }
        })
    }
}

fn melee(settings: &Settings, defender: Defender, attackers: usize, leader: bool) -> Chances {
    let (part, who, enemy) = match defender {
        Defender::Prince => (Part::Prince, "The Prince", "the King"),
        Defender::Soldier => (Part::Soldiers, "A Soldier", "the King"),
        Defender::King => (Part::King, "The King", "the Prince"),
        Defender::Mouse => (Part::Mice, "A Mouse", "the Prince"),
    };
    let heading = match (attackers, leader) {
        (1, true) => format!("{who}, attacked by {enemy}:"),
        (_, true) => format!("{who}, attacked by {enemy} and {} more:", attackers - 1),
        (_, false) => format!("{who}, attacked by {attackers}:"),
    };
    let odds::MeleeOdds { unscathed, retires, falls, stunned, flees } = odds::melee(settings, part, attackers, leader);
    let results =
        [("unscathed", unscathed), ("retires", retires), ("falls", falls), ("stunned", stunned), ("flees", flees)];
    chances("outcomes", heading, results)
}

fn cannon(settings: &Settings, mice: usize) -> Vec<Chances> {
    let shot = odds::cannon(settings, mice);
    let target = if mice == 1 { "one Mouse".to_owned() } else { format!("{mice} Mice") };
    let landing = [("on_target", shot.on_target), ("wide", 1.0 - shot.on_target)];
    vec![
        chances("outcomes", format!("A shot at {target} lands:"), landing),
        chances("stunned", "Mice stunned:".into(), (0..).zip(shot.stuns)),
        chances("feast_turns", "Turns that they spend feasting:".into(), (0..).zip(shot.feast_turns)),
    ]
}
