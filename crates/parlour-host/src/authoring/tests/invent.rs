//! Scenarios made up at random.

use parlour_core::{PlayerRng, scenario::Setting};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use serde_json::{Map, Value, json};

use crate::registry;

/// Text that a careless writer or reader would spoil.
#[rustfmt::skip]
pub const SCRAPS: [&str; 20] = [
    "Blücher", "Пётр", "東京", "القاهرة", "🐭", "\"", "'", "'''", "\"\"\"", "\\", "#", "= [", "<b>", "{clara}", ",", ";",
    "true", "1e3", "the", "İß",
];

fn words(rng: &mut PlayerRng, most: usize, between: &[&str]) -> String {
    let count = rng.random_range(1..=most);
    let word = |_| [*SCRAPS.choose(rng).expect("a scrap"), *between.choose(rng).expect("a gap")].concat();
    (0..count).map(word).collect::<String>().trim().to_owned()
}

fn prose(rng: &mut PlayerRng) -> String {
    words(rng, 8, &[" ", "", "\n", "\t", "\n\n"])
}

fn names(rng: &mut PlayerRng, noun: &str, counts: &[usize]) -> Vec<String> {
    (0..*counts.choose(rng).expect("a count")).map(|n| format!("{noun}{n} {}", words(rng, 2, &[" "]))).collect()
}

fn settings(rng: &mut PlayerRng, game: &str) -> Map<String, Value> {
    let choose = |setting: Setting| {
        // Every game has a clock, and a short one.
        let number = setting.range.map(|(least, most)| rng.random_range(least..=most.min(least + 3)).into());
        let word = setting.choices.choose(rng).map(|choice| choice.value.into());
        (setting.name.to_owned(), number.or(word).expect("a value"))
    };
    (registry::game(game).expect("a game").entry.settings)().into_iter().map(choose).collect()
}

/// A battle. Its presents may wall something in, so not every one is valid.
pub fn battle(rng: &mut PlayerRng) -> Value {
    let (width, height) = (rng.random_range(4..=12), rng.random_range(4..=9));
    let mut marks: Vec<char> = "CPTB".chars().chain("KG###SSMM".chars().filter(|_| rng.random_bool(0.5))).collect();
    marks.resize(width * height - 1, '.');
    marks.shuffle(rng);
    let edges = [rng.random_range(0..width), width * rng.random_range(0..height), width * height - 1];
    marks.insert(*edges.choose(rng).expect("an edge"), 'D');
    json!({
        "game": "nutcracker",
        "format": 1,
        "title": words(rng, 4, &[" "]),
        "blurb": prose(rng),
        "board": marks.chunks(width).map(|row| String::from_iter(row) + "\n").collect::<String>(),
        "presents": rng.random_range(0..3),
        "forces": { "soldiers": rng.random_range(5..14), "mice": rng.random_range(2..14), "cannon": rng.random_bool(0.9) },
        "names": { "clara": words(rng, 3, &[" "]), "mice": words(rng, 3, &[" "]) },
        "settings": settings(rng, "nutcracker"),
    })
}

/// A Matrix Game with any mixture of sides, factions, places, cast, treasures and tracks.
pub fn matrix(rng: &mut PlayerRng) -> Value {
    let (sides, factions) = (names(rng, "s", &[0, 2, 3]), names(rng, "f", &[0, 0, 2, 5]));
    let (places, cast) = (names(rng, "p", &[0, 1, 4, 9]), names(rng, "c", &[0, 1, 5, 12]));
    let (treasures, tracks) = (names(rng, "t", &[0, 1, 3]), names(rng, "k", &[0, 2]));
    let some = |rng: &mut PlayerRng, list: &[String]| list.choose(rng).filter(|_| rng.random_bool(0.7)).cloned();
    let condition = |rng: &mut PlayerRng| {
        let options = [
            some(rng, &tracks).map(|track| json!({ "track": track, "at_least": rng.random_range(-2..=3) })),
            some(rng, &treasures).zip(some(rng, &places)).map(|(it, to)| json!({ "treasure": it, "reaches": to })),
            some(rng, &cast).zip(some(rng, &places)).map(|(it, to)| json!({ "character": it, "reaches": to })),
        ];
        options.into_iter().flatten().collect::<Vec<_>>().choose(rng).cloned()
    };
    let mut draft = json!({
        "game": "matrix",
        "format": 1,
        "title": words(rng, 4, &[" "]),
        "brief": prose(rng),
        "settings": settings(rng, "matrix"),
    });
    let mut list = |key: &str, names: &[String], fields: &dyn Fn(&mut PlayerRng, usize) -> Value| {
        let named = names.iter().enumerate().map(|(n, name)| {
            let mut entry = fields(rng, n);
            entry["name"] = name.as_str().into();
            entry
        });
        draft[key] = named.collect();
    };
    list("sides", &sides, &|rng, _| json!({ "brief": prose(rng) }));
    list("tracks", &tracks, &|rng, _| json!({ "min": -3, "max": 3, "start": rng.random_range(-3..=3) }));
    list("factions", &factions, &|rng, _| {
        let objective = json!({ "text": prose(rng), "public": rng.random_bool(0.5), "when": condition(rng) });
        json!({ "private_brief": prose(rng), "objectives": [objective] })
    });
    list("places", &places, &|rng, n| {
        json!({
            "inside": some(rng, &places[..n]),
            "links": [some(rng, &places[..n])],
            "passage": [some(rng, &places[n + 1..])],
            "restricted": rng.random_bool(0.3),
            "position": [f64::from(rng.random_range(0..=1000)) / 10.0, 50.5],
        })
    });
    list("characters", &cast, &|rng, _| {
        json!({
            "description": prose(rng),
            "private_brief": prose(rng),
            "place": some(rng, &places),
            "side": some(rng, &sides),
            "faction": some(rng, &factions),
            "authority": rng.random_bool(0.3),
            "admitted": [some(rng, &places)],
            "traits": [words(rng, 2, &[" "])],
        })
    });
    list("treasures", &treasures, &|rng, _| {
        let holder = some(rng, &cast);
        let place = places.choose(rng).filter(|_| holder.is_none());
        json!({ "holder": holder, "place": place, "nature": (["thing", "knowledge"].choose(rng)) })
    });
    let scoring = sides.iter().filter_map(|side| Some(json!({ "side": side, "when": condition(rng)? })));
    draft["scoring"] = scoring.collect();
    draft
}
