//! Prints the figures of `docs/computer-players.md`. Every figure follows from the seeds, on any machine.

mod exploiter;
mod school;
mod tally;
mod timing;

use std::{error::Error, process::ExitCode, sync::Arc};

use cpu_time::ProcessTime;

use parlour_core::{
    Game,
    scenario::{Options, Scenario, load},
};
use parlour_nutcracker::v2::{Battle, Finale, Side, study::Rival};
use tally::{Tally, share, share_and_interval};

const USAGE: &str = "\
usage: study strength GAMES PLAYER:OPPONENT... [SETTING=VALUE]...   each pairing, half of the games on each side
       study balance GAMES TOYS:MICE [SETTING=VALUE]...             every sequence with both kinds of combat
       study presets GAMES TOYS:MICE...                             every preset
       study match GAMES TOYS:MICE... [SETTING=VALUE]...            one set of house rules
       study exploit GAMES PLAYER:STAND_IN... [SETTING=VALUE]...    the simple plan that does best against a player
       study time GAMES [SETTING=VALUE]...                          how long strong thinks, against itself
       study train GAMES                                            the text of src/players/instinct/weights.in
A player is a level, strong@N for N% of strong's work, first or first@N for the first release's strong, instinct,
hints, an idea (run, camp, hunt, rush, huddle), or a scheme (sit-and-fire, lure, or knobs such as column.f,row.2,wait.5).
A word that ends in .toml is a scenario file to play in place of the usual battle. `strength` and `time` take several.";

const USUAL: &str = Battle::SCENARIOS[0].1;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;
type Pairing = (Rival, Rival);

fn main() -> ExitCode {
    let started = ProcessTime::now();
    if let Err(error) = run(&std::env::args().skip(1).collect::<Vec<_>>()) {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    eprintln!("{:.1} s of CPU", started.elapsed().as_secs_f64());
    ExitCode::SUCCESS
}

fn run(words: &[String]) -> Fallible {
    let [command, games, rest @ ..] = words else { return Err(USAGE.into()) };
    let games: u64 = games.parse().ok().filter(|&games| games >= 2).ok_or("GAMES must be a number, 2 or more")?;
    let (mut pairings, mut options, mut texts) = (Vec::new(), Options::default(), Vec::new());
    for word in rest {
        if word.ends_with(".toml") {
            texts.push(std::fs::read_to_string(word).map_err(|error| format!("{word}: {error}"))?);
        } else if let Some((name, value)) = word.split_once('=') {
            options = options.set(name, value);
        } else {
            let (first, second) = word.split_once(':').ok_or(USAGE)?;
            let rival = |word: &str| word.parse::<Rival>().map_err(|error| error.to_string());
            pairings.push((rival(first)?, rival(second)?));
        }
    }
    if texts.is_empty() {
        texts.push(USUAL.to_owned());
    }
    let text = &texts[0];
    let house_rules = match command.as_str() {
        "train" => return school::print_weights(games),
        "time" => return timing::print_times(games, &texts, &options),
        _ if pairings.is_empty() => return Err(USAGE.into()),
        "strength" => return print_strength(games, &pairings, &texts, &options),
        _ if texts.len() > 1 => return Err(USAGE.into()),
        "exploit" => return exploiter::print_best(&battle(text, &options)?.game, games, &pairings),
        "balance" => every_way(&options),
        "presets" => presets()?,
        "match" => vec![("as given".into(), options)],
        _ => return Err(USAGE.into()),
    };
    print_balance(games, &pairings, text, &house_rules)
}

fn battle(text: &str, options: &Options) -> Fallible<Arc<Scenario<Battle>>> {
    load(text, options).map_err(|problems| format!("{problems}").into())
}

fn every_way(options: &Options) -> Vec<(String, Options)> {
    let way = |combat: &str, sequence: &str| {
        (format!("`{sequence}`, `{combat}`"), options.clone().set("sequence", sequence).set("combat", combat))
    };
    let sequences = |combat| ["classic", "diced", "cards", "phased"].map(|sequence| way(combat, sequence));
    ["dice", "cut-parry-thrust"].into_iter().flat_map(sequences).collect()
}

fn presets() -> Fallible<Vec<(String, Options)>> {
    let presets = battle(USUAL, &Options::default())?.game.about().presets.into_iter();
    Ok(presets.map(|preset| (preset.title, Options { settings: preset.settings, ..Options::default() })).collect())
}

fn print_strength(games: u64, pairings: &[Pairing], texts: &[String], options: &Options) -> Fallible {
    println!("| scenario | player | opponent | games | wins (95% interval) | as Toys | as Mice | opponent wins |");
    println!("|---|---|---|--:|--:|--:|--:|--:|");
    for text in texts {
        let battle = &battle(text, options)?.game;
        for &(player, opponent) in pairings {
            let as_toys = Tally::of(battle, 0..games / 2, player, opponent)?;
            let as_mice = Tally::of(battle, 0..games / 2, opponent, player)?;
            let (each, toys, mice) = (as_toys.games(), as_toys.wins(Side::Toys), as_mice.wins(Side::Mice));
            let wins = share_and_interval(toys + mice, 2 * each);
            let losses = share(as_toys.wins(Side::Mice) + as_mice.wins(Side::Toys), 2 * each);
            let (title, toys, mice) = (battle.about().title, share(toys, each), share(mice, each));
            println!("| {title} | `{player}` | `{opponent}` | {} | {wins} | {toys} | {mice} | {losses} |", 2 * each);
        }
    }
    Ok(())
}

fn print_balance(games: u64, pairings: &[Pairing], text: &str, house_rules: &[(String, Options)]) -> Fallible {
    println!(
        "| rules | Toys | Mice | games | Mice win (95% interval) | King beaten | driven off | dawn | draws | turns |"
    );
    println!("|---|---|---|--:|--:|--:|--:|--:|--:|--:|");
    for (title, options) in house_rules {
        for &(toys, mice) in pairings {
            let tally = Tally::of(&battle(text, options)?.game, 0..games, toys, mice)?;
            let wins = share_and_interval(tally.wins(Side::Mice), tally.games());
            let endings = [Finale::KingBeaten, Finale::DrivenOff, Finale::Dawn].map(|finale| tally.ended_by(finale));
            let others: Vec<_> = endings.into_iter().chain([tally.draws()]).map(|n| share(n, tally.games())).collect();
            let (others, turns) = (others.join(" | "), tally.mean_turns());
            println!("| {title} | `{toys}` | `{mice}` | {games} | {wins} | {others} | {turns:.1} |");
        }
    }
    Ok(())
}
