//! The battle's speed, in CPU time. `docs/performance.md` has the figures.
#![expect(clippy::unwrap_used, reason = "a benchmark stops at any fault")]

use std::{hint::black_box, time::Duration};

use cpu_time::ThreadTime;
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use parlour_core::{
    AddressedEvent, Game, Knowledge, PlayerRng, Unheard,
    dice::Seeded,
    scenario::{Options, load},
};
use parlour_nutcracker::v2::{Action, Battle, Event, Level, Order, Side, State};
use rand::SeedableRng;

const USUAL: &str = Battle::SCENARIOS[0].1;

fn battle(text: &str) -> Battle {
    load::<Battle>(text, &Options::default()).unwrap().game.clone()
}

/// Ten times the squares and troops. The door and the box grow with the board's width.
fn tenfold() -> Battle {
    let row = |marks: &str| format!("{marks:.^30}\n");
    let board = row("DDDDDD") + &row("").repeat(17) + &row("CP....") + &row("TBBB");
    let forces = "soldiers = 200\nmice = 250";
    battle(&format!(
        "game = 'nutcracker'\nformat = 1\ntitle = 'Large'\npresents = 4\nboard = '''\n{board}'''\n[forces]\n{forces}"
    ))
}

fn cpu_time<T>(times: u64, mut work: impl FnMut() -> T) -> Duration {
    let start = ThreadTime::now();
    (0..times).for_each(|_| drop(black_box(work())));
    start.elapsed()
}

/// Each iteration plays the same seeds. The throughput counts figure moves, or games.
fn games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("play");
    group.sample_size(20).sampling_mode(SamplingMode::Flat);
    group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(2));
    let (usual, large) = (battle(USUAL), tenfold());
    for (name, battle, level, seeds) in [
        ("random-moves", &usual, Level::Random, 400),
        ("random-moves-tenfold", &large, Level::Random, 40),
        ("quick-games", &usual, Level::Quick, 400),
        ("quick-moves", &usual, Level::Quick, 400),
        ("quick-moves-tenfold", &large, Level::Quick, 40),
    ] {
        let play = || (0..seeds).map(|seed| battle.play(seed, level, level, &mut Unheard).unwrap().figure_moves).sum();
        group.throughput(Throughput::Elements(if name.ends_with("games") { seeds } else { play() }));
        group.bench_function(name, |bencher| bencher.iter_custom(|times| cpu_time(times, play)));
    }
}

/// The start of turn 6 in a game between `quick` players, if it lasts so long.
fn turn_six(battle: &Battle, seed: u64) -> Option<State> {
    let (mut state, mut dice, mut rng) = (battle.opening(), Seeded::new(seed), PlayerRng::seed_from_u64(seed));
    battle.begin(&mut state, &mut dice, &mut Unheard).unwrap();
    while state.position().affairs().turn < 6 {
        let asked = Side::of(state.position().affairs().waiting)?.roles();
        let advice = battle.knowledge(&state, asked).advise(Some("quick"), &mut rng).unwrap();
        battle.act(&mut state, asked, &advice.action, &mut dice, &mut Unheard).unwrap();
    }
    Some(state)
}

/// What a table asks of the battle, in the thick of a game.
fn table(criterion: &mut Criterion) {
    let (battle, roles) = (battle(USUAL), Side::Mice.roles());
    let state = (0..).find_map(|seed| turn_six(&battle, seed)).unwrap();
    let mut rng = PlayerRng::seed_from_u64(1);
    let [asked, waiting] = [roles, Side::Toys.roles()].map(|roles| battle.knowledge(&state, roles));
    let go = asked.advise(Some("quick"), &mut rng).unwrap().action;
    let play_go = || {
        let mut events: Vec<AddressedEvent<Event>> = Vec::new();
        battle.act(&mut state.clone(), roles, &go, &mut Seeded::new(1), &mut events).unwrap();
        events
    };
    let events = play_go();
    let heard: Vec<&Event> = events.iter().map(|happening| &happening.event).collect();

    let mut group = criterion.benchmark_group("table");
    group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    let mut bench = |name: &str, work: &mut dyn FnMut()| {
        group.bench_function(name, |bencher| bencher.iter_custom(|times| cpu_time(times, &mut *work)));
    };
    let advance = Action::Order { order: Order::AtClara, figures: None };
    bench("clone-position", &mut || drop(black_box(state.position().clone())));
    bench("whole-go", &mut || drop(black_box(play_go())));
    bench("log-of-whole-go", &mut || drop(black_box(waiting.clone().hear(&heard))));
    bench("view-json-asked", &mut || drop(black_box((asked.status(), serde_json::to_vec(&asked.view())))));
    bench("view-json-waiting", &mut || drop(black_box((waiting.status(), serde_json::to_vec(&waiting.view())))));
    bench("preview-army-order", &mut || drop(black_box(asked.forecast(&advance))));
    bench("quick-advice", &mut || drop(black_box(asked.advise(Some("quick"), &mut rng))));
}

criterion_group!(benches, games, table);
criterion_main!(benches);
