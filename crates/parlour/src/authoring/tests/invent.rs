//! Scenarios made up at random.

use parlour_core::{Whim, scenario::Setting};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use serde_json::{Map, Value, json};

use crate::shelf;

/// Text that a careless writer or reader would spoil.
#[rustfmt::skip]
pub const SCRAPS: [&str; 20] = [
    "Blücher", "Пётр", "東京", "القاهرة", "🐭", "\"", "'", "'''", "\"\"\"", "\\", "#", "= [", "<b>", "{clara}", ",", ";",
    "true", "1e3", "the", "İß",
];

fn words(whim: &mut Whim, most: usize, between: &[&str]) -> String {
    let count = whim.random_range(1..=most);
    let word = |_| [*SCRAPS.choose(whim).expect("a scrap"), *between.choose(whim).expect("a gap")].concat();
    (0..count).map(word).collect::<String>().trim().to_owned()
}

fn prose(whim: &mut Whim) -> String {
    words(whim, 8, &[" ", "", "\n", "\t", "\n\n"])
}

fn names(whim: &mut Whim, noun: &str, counts: &[usize]) -> Vec<String> {
    (0..*counts.choose(whim).expect("a count")).map(|n| format!("{noun}{n} {}", words(whim, 2, &[" "]))).collect()
}

fn settings(whim: &mut Whim, game: &str) -> Map<String, Value> {
    let choose = |setting: Setting| {
        // Every game has a clock, and a short one.
        let number = setting.range.map(|(least, most)| whim.random_range(least..=most.min(least + 3)).into());
        let word = setting.choices.choose(whim).map(|choice| choice.value.into());
        (setting.name.to_owned(), number.or(word).expect("a value"))
    };
    (shelf::edition(game).expect("a game").settings)().into_iter().map(choose).collect()
}

/// A battle. Its presents may wall something in, so not every one is valid.
pub fn battle(whim: &mut Whim) -> Value {
    let (width, height) = (whim.random_range(4..=12), whim.random_range(4..=9));
    let mut marks: Vec<char> = "CPTB".chars().chain("KG###SSMM".chars().filter(|_| whim.random_bool(0.5))).collect();
    marks.resize(width * height - 1, '.');
    marks.shuffle(whim);
    let edges = [whim.random_range(0..width), width * whim.random_range(0..height), width * height - 1];
    marks.insert(*edges.choose(whim).expect("an edge"), 'D');
    json!({
        "game": "nutcracker",
        "format": 1,
        "title": words(whim, 4, &[" "]),
        "blurb": prose(whim),
        "board": marks.chunks(width).map(|row| String::from_iter(row) + "\n").collect::<String>(),
        "presents": whim.random_range(0..3),
        "forces": { "soldiers": whim.random_range(5..14), "mice": whim.random_range(2..14), "cannon": whim.random_bool(0.9) },
        "names": { "clara": words(whim, 3, &[" "]), "mice": words(whim, 3, &[" "]) },
        "settings": settings(whim, "nutcracker"),
    })
}

/// A Matrix Game with any mixture of sides, factions, places, cast, treasures and tracks.
pub fn matrix(whim: &mut Whim) -> Value {
    let (sides, factions) = (names(whim, "s", &[0, 2, 3]), names(whim, "f", &[0, 0, 2, 5]));
    let (places, cast) = (names(whim, "p", &[0, 1, 4, 9]), names(whim, "c", &[0, 1, 5, 12]));
    let (treasures, tracks) = (names(whim, "t", &[0, 1, 3]), names(whim, "k", &[0, 2]));
    let some = |whim: &mut Whim, list: &[String]| list.choose(whim).filter(|_| whim.random_bool(0.7)).cloned();
    let condition = |whim: &mut Whim| {
        let options = [
            some(whim, &tracks).map(|track| json!({ "track": track, "at_least": whim.random_range(-2..=3) })),
            some(whim, &treasures).zip(some(whim, &places)).map(|(it, to)| json!({ "treasure": it, "reaches": to })),
            some(whim, &cast).zip(some(whim, &places)).map(|(it, to)| json!({ "character": it, "reaches": to })),
        ];
        options.into_iter().flatten().collect::<Vec<_>>().choose(whim).cloned()
    };
    let mut draft = json!({
        "game": "matrix",
        "format": 1,
        "title": words(whim, 4, &[" "]),
        "brief": prose(whim),
        "settings": settings(whim, "matrix"),
    });
    let mut list = |key: &str, names: &[String], fields: &dyn Fn(&mut Whim, usize) -> Value| {
        let named = names.iter().enumerate().map(|(n, name)| {
            let mut entry = fields(whim, n);
            entry["name"] = name.as_str().into();
            entry
        });
        draft[key] = named.collect();
    };
    list("sides", &sides, &|whim, _| json!({ "brief": prose(whim) }));
    list("tracks", &tracks, &|whim, _| json!({ "min": -3, "max": 3, "start": whim.random_range(-3..=3) }));
    list("factions", &factions, &|whim, _| {
        let objective = json!({ "text": prose(whim), "public": whim.random_bool(0.5), "when": condition(whim) });
        json!({ "private_brief": prose(whim), "objectives": [objective] })
    });
    list("places", &places, &|whim, n| {
        json!({
            "inside": some(whim, &places[..n]),
            "links": [some(whim, &places[..n])],
            "passage": [some(whim, &places[n + 1..])],
            "restricted": whim.random_bool(0.3),
            "position": [f64::from(whim.random_range(0..=1000)) / 10.0, 50.5],
        })
    });
    list("characters", &cast, &|whim, _| {
        json!({
            "description": prose(whim),
            "private_brief": prose(whim),
            "place": some(whim, &places),
            "side": some(whim, &sides),
            "faction": some(whim, &factions),
            "authority": whim.random_bool(0.3),
            "admitted": [some(whim, &places)],
            "traits": [words(whim, 2, &[" "])],
        })
    });
    list("treasures", &treasures, &|whim, _| {
        let holder = some(whim, &cast);
        let place = places.choose(whim).filter(|_| holder.is_none());
        json!({ "holder": holder, "place": place, "nature": (["thing", "knowledge"].choose(whim)) })
    });
    let scoring = sides.iter().filter_map(|side| Some(json!({ "side": side, "when": condition(whim)? })));
    draft["scoring"] = scoring.collect();
    draft
}
