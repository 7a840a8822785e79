//! Prints the table of `docs/story.md`: `story GAMES [FILE.toml]...`. Every figure follows from the seeds.

mod child;

use std::error::Error;

use child::{Child, Played, play};
use parlour_core::{
    Game,
    scenario::{Options, load},
};
use parlour_nutcracker::v2::Battle;

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = std::env::args().skip(1);
    let games: u64 = words.next().and_then(|word| word.parse().ok()).ok_or("usage: story GAMES [FILE.toml]...")?;
    let mut texts = words.map(std::fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    if texts.is_empty() {
        let chapters = Battle::SCENARIOS.iter().filter(|(name, _)| name.starts_with("chapter-"));
        texts.extend(chapters.map(|(_, text)| (*text).to_owned()));
    }
    println!("| chapter | hints | hand | only ends turns | each star | turns | taps | minutes |");
    println!("|---|--:|--:|--:|---|--:|--:|--:|");
    for text in texts {
        let scenario = load::<Battle>(&text, &Options::default()).map_err(|problems| problems.to_string())?;
        let all = |child| (0..games).map(|seed| play(&scenario.game, child, seed)).collect::<Result<Vec<_>, _>>();
        let (hand, collector) = (all(Child::Hand)?, all(Child::Collector)?);
        let mean =
            |all: &[Played], of: &dyn Fn(&Played) -> u32| f64::from(all.iter().map(of).sum::<u32>()) / games as f64;
        let wins = |all: &[Played]| 100.0 * mean(all, &|game| game.won.into());
        let star = |n: usize| {
            let [hand, collector] = [&hand, &collector].map(|all| mean(all, &|game| game.stars[n].into()));
            format!("{:.0}%", 100.0 * hand.max(collector))
        };
        let stars: Vec<_> = (0..hand.first().map_or(0, |game| game.stars.len())).map(star).collect();
        println!(
            "| {} | {:.0}% | {:.0}% | {:.0}% | {} | {:.1} | {:.0} | {:.1} |",
            scenario.game.about().title,
            wins(&all(Child::Hints)?),
            wins(&hand),
            wins(&all(Child::Idle)?),
            stars.join(", "),
            mean(&hand, &|game| game.turns),
            mean(&hand, &|game| game.taps),
            mean(&hand, &Played::seconds) / 60.0,
        );
    }
    Ok(())
}
