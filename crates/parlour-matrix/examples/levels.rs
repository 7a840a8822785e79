//! Measures the computer players in Dresden against each other, and against a player who always passes.
//!
//! `cargo run --release -p parlour-matrix --example levels -- GAMES` prints a table of wins and secrets.
//! With `read SEED` in place of the number, it prints one whole game as the referee heard it.

use std::error::Error;

use parlour_core::{
    AddressedEvent, Game, Knowledge, PlayerRng, Role, Roles, Status,
    dice::Seeded,
    scenario::{Options, load},
};
use parlour_matrix::v2::{
    Event, Matrix, Seat,
    wire::{Action, Fate, View},
};
use rand::SeedableRng;

const PASSER: &str = "passer";
const NAMES: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];

/// Plays one game, with a side and a level for each player. Gives the referee's last view, and log.
fn play(players: &[(&str, &str)], seed: u64) -> Result<(View, Vec<String>), Box<dyn Error>> {
    let names = NAMES[..players.len()].iter().map(|&name| name.to_owned()).collect();
    let scenario = load::<Matrix>(Matrix::SCENARIOS[0].1, &Options { players: names, ..Options::default() })?;
    let (game, roles) = (&scenario.game, |seat: usize| Roles::of(Role(seat as u8)));
    let (mut state, mut dice, mut rng) = (game.opening(), Seeded::new(seed), PlayerRng::seed_from_u64(!seed));
    let mut seats: Vec<Seat> = (0..=players.len()).map(|seat| game.knowledge(&state, roles(seat))).collect();
    let (mut events, mut log): (Vec<AddressedEvent<Event>>, _) = Default::default();
    game.begin(&mut state, &mut dice, &mut events).map_err(|stop| stop.to_string())?;
    loop {
        for (n, seat) in seats.iter_mut().enumerate() {
            let heard: Vec<&Event> =
                events.iter().filter(|it| it.audience.includes(roles(n))).map(|it| &it.event).collect();
            Vec::extend(&mut log, seat.hear(&heard).into_iter().filter(|_| n == 0).map(|line| line.text));
        }
        events.clear();
        let speaks = |n: usize| n > 0 && players[n - 1].1 != PASSER && seats[n].would_speak();
        let asked = || seats.iter().position(|seat| matches!(seat.status(), Status::Asked { .. }));
        let Some(n) = (0..seats.len()).find(|&n| speaks(n)).or_else(asked) else {
            return Ok((seats[0].view(), log));
        };
        let (side, level) = n.checked_sub(1).map_or(("", "quick"), |player| players[player]);
        let action = match seats[n].advise(Some(level), &mut rng).ok_or("an asked seat has no advice")?.action {
            Action::Pick { character, side: asked } => Action::Pick { character, side: asked.map(|_| side.to_owned()) },
            _ if level == PASSER => Action::Pass,
            action => action,
        };
        game.act(&mut state, roles(n), &action, &mut dice, &mut events).map_err(|stop| stop.to_string())?;
    }
}

/// One row: how often Prussia wins, and what share of the arguments are secret and succeed. Seats alternate by seed.
fn row(prussia: &str, saxony: &str, each: usize, games: u64) -> Result<(), Box<dyn Error>> {
    let (mut wins, mut made, mut secret, mut succeeded) = (0, 0, 0, 0);
    for seed in 0..games {
        let sides = [("prussia", prussia), ("saxony", saxony)];
        let players: Vec<_> = (0..2 * each).map(|n| sides[(n + seed as usize) % 2]).collect();
        let (view, _) = play(&players, seed)?;
        wins += u64::from(view.ending.is_some_and(|it| it.score.standings[0].won));
        for argument in view.arguments.iter().filter(|it| it.kind == "argument") {
            made += 1;
            secret += u64::from(argument.secret);
            succeeded += u64::from(argument.content.as_ref().is_some_and(|it| it.fate == Some(Fate::Succeeded)));
        }
    }
    let [wins, secret, succeeded] =
        [(wins, games), (secret, made), (succeeded, made)].map(|(n, of)| 100 * n / of.max(1));
    println!("| {each} | {prussia} | {saxony} | {wins}% | {secret}% | {succeeded}% |");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let number: u64 = arguments.last().ok_or("give a number of games, or `read` and a seed")?.parse()?;
    if arguments[0] == "read" {
        let (view, log) = play(&[("any", "quick"); 4], number)?;
        log.iter().for_each(|line| println!("{line}"));
        for deal in view.deals {
            println!("{} {:?}", deal.text, deal.motives.iter().map(|it| &it.text).collect::<Vec<_>>());
        }
        return Ok(());
    }
    println!("| a side | Prussia | Saxony | Prussia wins | secret | succeed |\n|---|---|---|---|---|---|");
    for (one, other) in [("quick", "quick"), ("quick", "gentle"), ("strong", "quick"), ("strong", "gentle")] {
        row(one, other, 2, number)?;
        if one != other {
            row(other, one, 2, number)?;
        }
    }
    for (prussia, saxony) in [("quick", "quick"), ("quick", PASSER), (PASSER, "quick")] {
        row(prussia, saxony, 1, number)?;
    }
    Ok(())
}
