//! What is hidden by the scenario or the referee does not interfere: two games look the same to every outsider, though
//! they differ in their hidden counters, secret tracks, private injects, notes, marks and private paragraphs.
//!
//! Ann plays Red, and alone is in on any of it. The outsiders play at random, except that they steal and reveal nothing.

use parlour_core::{
    Knowledge, PlayerRng,
    table::{AnyTable, Table, Viewer},
    testing::seeded,
};
use parlour_matrix::v2::{
    Matrix,
    wire::{Ask, View},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    random::seeds,
    rig::{says, scenario},
    wild::{Wild, typed},
};

const REFEREE: usize = 0;
const ANN: usize = 1;
const OUTSIDERS: [usize; 2] = [2, 3];

const FRONT: &str = r#"
game = "matrix"
format = 1
title = "The front"
notes = "NOTES"
factions = [
  { name = "Red" },
  { name = "Blue", objectives = [{ text = "Calm", public = true, when = { track = "Alert", at_most = 3 } }] },
  { name = "Green", objectives = [{ text = "Land", when = { character = "Convoy", reaches = "Westland" } }] },
]
places = [
  { name = "Westland", outline = [[0, 0], [40, 0], [40, 100], [0, 100]], passage = ["The Ford"] },
  { name = "The Ford", position = [50, 50], passage = ["Eastport"] },
  { name = "Eastport", position = [90, 20] },
]
tracks = [TRACKS { name = "Alert", start = 5 }]
counters = [
  COUNTERS
  { name = "1st Brigade", faction = "Red", strength = 4, position = [30, 50] },
  { name = "Guards", faction = "Blue", strength = 2, place = "The Ford" },
  { name = "Convoy", faction = "Green", strength = 1, place = "Eastport" },
]
injects = [
  INJECTS
  { name = "Frost", turn = 2, effects = [{ track = "Alert", by = 1 }] },
  { name = "Alarm", when = { track = "Alert", at_least = 7 }, effects = [{ character = "Guards", by = 1 }] },
]
"#;

/// Each game's notes, secret tracks, hidden counters and private injects.
const HIDDEN: [[&str; 4]; 2] = [
    [
        "Watch the raiders.",
        r#"{ name = "Coup", faction = "Red", secret = true, start = 2 },"#,
        r#"{ name = "Raiders", faction = "Red", strength = 3, position = [20, 80], hidden = true },"#,
        r#"{ name = "A tip", to = ["Red"], effects = [{ track = "Alert", by = 3 }] },
        { name = "Mutiny", to = ["Red"], when = { track = "Coup", at_least = 5 }, effects = [{ character = "1st Brigade", by = -1 }] },"#,
    ],
    [
        "Watch the sea.",
        r#"{ name = "Bomb", faction = "Red", secret = true, max = 8 }, { name = "Plague", secret = true },"#,
        r#"{ name = "Submarine", faction = "Red", strength = 9, place = "The Ford", hidden = true },
        { name = "Wreck", strength = 1, position = [90, 21], hidden = true, marker = true },"#,
        r#"{ name = "Orders", to = ["Red"], turn = 2, effects = [{ character = "Submarine", place = "Eastport" }] },
        { name = "A lull", to = ["Red"], effects = [{ track = "Alert", by = -2 }, { track = "Bomb", by = 1 }] },
        { name = "A letter", to = ["Red"], turn = 3 },"#,
    ],
];

struct World {
    table: Table<Matrix>,
    /// Makes this world's hidden choices.
    rng: PlayerRng,
    /// How many hidden things it has done.
    done: usize,
}

impl World {
    fn view(&self, seat: usize) -> View {
        self.table.knowledge(Viewer::Seat(seat)).view()
    }

    fn play(&mut self, seat: usize, action: &Value) {
        self.table.play(seat, action).unwrap_or_else(|refusal| panic!("{action}: {refusal}"));
    }

    /// One of the hidden counters, and one of the secret tracks, that a seat knows.
    fn secrets(&mut self, seat: usize) -> (Value, Value) {
        let view = self.view(seat);
        let counters: Vec<_> = view.characters.iter().filter(|it| it.card.id.starts_with('~')).collect();
        let counters: Vec<_> = counters.into_iter().filter(|it| it.counter.is_some()).map(|it| &it.card.id).collect();
        let tracks: Vec<_> = view.tracks.iter().filter(|it| it.secret).map(|it| &it.id).collect();
        (json!(counters.choose(&mut self.rng)), json!(tracks.choose(&mut self.rng)))
    }

    /// Ann or the referee does something that no outsider should learn of. A move out of turn is refused.
    fn scheme(&mut self) {
        let seat = if self.rng.random_ratio(1, 4) { ANN } else { REFEREE };
        let ((counter, track), n) = (self.secrets(seat), self.rng.random_range(1..8));
        let (position, text) = ([13 * n, 99 - 11 * n], format!("Psst {n}"));
        let change = |edit: Value, to: Value| json!({ "type": "change", "edits": [edit], "to": to });
        let desk = self.view(REFEREE).desk.expect("a desk");
        let inject = desk.running.injects.iter().find(|it| !it.to.is_empty() && !it.released).map(|it| it.number);
        let new = json!({ "name": text, "position": position, "faction": "red", "strength": n });
        let worn = json!({ "type": "counter", "counter": counter, "by": -1, "status": text });
        let actions = [
            json!({ "type": "place", "counter": counter, "position": position }),
            change(json!({ "type": "add_counter", "counter": new }), json!([])),
            change(json!({ "type": "effect", "effect": worn }), Value::Null),
            change(json!({ "type": "track", "track": track, "value": n }), Value::Null),
            json!({ "type": "release", "inject": inject }),
            json!({ "type": "mark", "text": text }),
        ];
        let action = if seat == ANN { &actions[0] } else { actions.choose(&mut self.rng).expect("an action") };
        self.done += usize::from(self.table.play(seat, action).is_ok());
    }

    /// Ann's argument about something hidden. In the open only a secret track may differ, and not the words.
    fn plot(&mut self, secret: bool, sealed: bool) -> Value {
        let ((counter, track), n) = (self.secrets(ANN), self.rng.random_range(1..4));
        let (unread, moves) = (secret || sealed, self.rng.random());
        let effect = if unread && moves {
            json!({ "type": "move", "character": counter, "to": "eastport" })
        } else {
            json!({ "type": "track", "track": track, "by": n })
        };
        let text = if unread { format!("Plot {}", self.rng.random::<u32>()) } else { "Lo.".to_owned() };
        json!({ "type": "argue", "text": text, "secret": secret, "effects": [effect], "disclose": true })
    }

    /// Everything that outsiders can get from the table.
    fn shown(&self) -> Vec<String> {
        let hint = |seat| json!(self.table.thought(seat).and_then(|hint| (hint.think)())).to_string();
        let pages = OUTSIDERS.map(Viewer::Seat).into_iter().chain([Viewer::Public]).map(|it| self.table.page(it));
        pages.chain(OUTSIDERS.map(hint)).collect()
    }
}

/// Plays both games, and gives the number of hidden things done. A `careless` referee reads Ann's paragraph to Bo too.
fn compare(seed: u64, careless: bool) -> Result<usize, String> {
    let (sealed, mut rng) = (seed.is_multiple_of(2), PlayerRng::seed_from_u64(seed));
    let settings = json!({ "turns": 3, "order": if sealed { "by-the-turn" } else { "fixed" } });
    let mut worlds = HIDDEN.map(|hidden| {
        let blanks = ["NOTES", "TRACKS", "COUNTERS", "INJECTS"].into_iter().zip(hidden);
        let text = blanks.fold(FRONT.to_owned(), |text, (blank, filling)| text.replace(blank, filling));
        let mut table = Table::new(scenario(&text, settings.clone(), &[]), seeded(seed)).expect("a table");
        table.begin(None, 0).expect("it begins");
        table.play(REFEREE, &json!({ "type": "begin" })).expect("play begins");
        World { table, rng: PlayerRng::seed_from_u64(rng.random()), done: 0 }
    });
    loop {
        worlds.iter_mut().for_each(World::scheme);
        let [first, second] = worlds.each_ref().map(World::shown);
        if let Some((one, other)) = first.iter().zip(&second).find(|(one, other)| one != other) {
            return Err(format!("seed {seed}: an outsider can tell\n{one}\nfrom\n{other}"));
        }
        let asked: Vec<usize> = (0..4).filter(|&seat| worlds[0].table.prompt(seat).is_some()).collect();
        let &seat = asked.choose(&mut rng).expect("someone is asked");
        let view = worlds[0].view(seat);
        let secret = rng.random_ratio(1, 3);
        match (seat, view.asks[0]) {
            (_, Ask::Verdict) => return Ok(worlds[0].done + worlds[1].done),
            (ANN, Ask::Argue) => worlds.iter_mut().for_each(|world| {
                let plot = world.plot(secret, sealed);
                world.play(ANN, &plot);
            }),
            (ANN, Ask::Move) => worlds.iter_mut().for_each(|world| world.play(ANN, &json!({ "type": "ready" }))),
            (REFEREE, Ask::Rate { argument }) => worlds.iter_mut().for_each(|world| {
                let view = world.view(REFEREE);
                let rated = json!(view.arguments.iter().find(|it| it.id == argument));
                // A success that was no secret would rightly give a hidden counter away.
                let moves = rated["content"]["effects"][0]["effect"]["type"] == "move";
                let doomed = rated["by"] == ANN && rated["secret"] == false && moves;
                let rating = if doomed { "stupid" } else { "very_strong" };
                world.play(
                    REFEREE,
                    &json!({ "type": "rate", "argument": argument, "rating": rating, "on_clash": "override" }),
                );
            }),
            (REFEREE, Ask::Report) => worlds.iter_mut().for_each(|world| {
                let mut report = json!(world.view(REFEREE).desk.expect("a desk").running.report);
                let to = if careless { vec![ANN, OUTSIDERS[0]] } else { vec![ANN] };
                let paragraph = json!({ "to": to, "text": format!("Psst {}", world.rng.random::<u32>()) });
                report["private"].as_array_mut().expect("a list").push(paragraph);
                report["type"] = "report".into();
                world.play(REFEREE, &report);
            }),
            (_, Ask::ThrowAll) => worlds.iter_mut().for_each(|world| world.play(seat, &json!({ "type": "throw_all" }))),
            (_, Ask::Throw { .. }) => worlds.iter_mut().for_each(|world| world.play(seat, &json!({ "type": "throw" }))),
            _ => {
                let mut action = json!(Wild::new(worlds[0].table.knowledge(Viewer::Seat(seat)), &mut rng).action());
                if ["steal", "reveal"].iter().any(|word| action["effects"].to_string().contains(word)) {
                    action = says("We sink the submarine and shell the raiders, before the coup.");
                }
                let guess = typed(says("We sink the submarine, shell the raiders and stop the coup and the bomb."));
                let [first, second] = worlds.each_mut().map(|world| {
                    let preview = world.table.knowledge(Viewer::Seat(seat)).preview(&guess);
                    (preview, world.table.play(seat, &action).err())
                });
                assert_eq!(first, second, "seed {seed}: {action}");
            }
        }
    }
}

#[test]
fn games_that_differ_only_in_hidden_counters_secret_tracks_and_private_news_look_the_same_to_outsiders() {
    let done: usize = seeds(4).map(|seed| compare(seed, false).unwrap_or_else(|leak| panic!("{leak}"))).sum();
    assert!(done > 150, "only {done} hidden things were done");
}

#[test]
fn the_comparison_notices_a_paragraph_that_goes_to_an_outsider() {
    assert!(compare(0, true).is_err());
}
