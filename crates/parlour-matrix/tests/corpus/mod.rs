//! The reader's corpus: model-labelled arguments, each read in its own position and marked against its label.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use parlour_core::{
    Game, Knowledge, Role, Roles, Unheard,
    dice::Scripted,
    scenario::{Options, Scenario, load},
};
use parlour_matrix::v2::{
    Matrix, Seat,
    wire::{Action, View},
};
use serde::Deserialize;
use serde_json::{Value, json};

/// The lines that the reader was tuned on, by writer.
pub const TUNING: [(&str, &str); 4] = [
    ("a", include_str!("writer-a.jsonl")),
    ("b", include_str!("writer-b.jsonl")),
    ("c", include_str!("writer-c.jsonl")),
    ("d", include_str!("writer-d.jsonl")),
];

#[derive(Deserialize)]
struct Line {
    scenario: String,
    /// The author's first character, or their faction.
    me: String,
    side: Option<String>,
    /// What the author has already brought about in the open.
    #[serde(default)]
    given: Vec<Value>,
    /// Whether the author owns secret 1.
    #[serde(default)]
    secret: bool,
    text: String,
    effects: Vec<Value>,
}

#[derive(Debug, Default)]
pub struct Marks {
    pub deeds: usize,
    /// The deeds whose first reading is exactly right, and those for which one of the three is.
    pub first: usize,
    pub among: usize,
    pub colour: usize,
    /// The lines of colour with no reading.
    pub left_alone: usize,
    /// The lines whose position or label the rules refuse. They are not marked.
    pub dropped: usize,
    pub times: Vec<Duration>,
    /// Each line that was not read rightly at first, with its readings.
    pub misses: Vec<String>,
}

/// The author's seat in a line's position, if the rules allow it.
fn seat(scenario: &Scenario<Matrix>, line: &Line) -> Option<Seat> {
    let (game, mut state) = (&scenario.game, scenario.game.opening());
    game.begin(&mut state, &mut Scripted::default(), &mut Unheard).ok()?;
    let view = game.knowledge(&state, Roles::NONE).view();
    let me = view.factions.iter().position(|it| *it.name == line.me).map_or(1, |n| n as u8 + 1);
    let mut script = Vec::new();
    if view.factions.is_empty() {
        let mine = view.characters.iter().find(|it| *it.card.name == line.me)?;
        let other = view.characters.iter().rfind(|it| it.card.id != mine.card.id)?;
        let joins = |name: &str| line.effects.iter().any(|it| it["side"] == name);
        let card = scenario.text.split("\n\n").find(|it| it.contains(&format!("name = \"{}\"\n", line.me)))?;
        let mut sides: Vec<_> = view.sides.iter().filter(|it| !joins(&it.name)).collect();
        sides.sort_by_key(|it| {
            (line.side.as_deref() != Some(&it.name), !card.contains(&format!("side = \"{}\"", it.name)))
        });
        script.push((1, json!({ "type": "pick", "character": mine.card.id, "side": sides.first()?.id })));
        script.push((2, json!({ "type": "pick", "character": other.card.id, "side": view.sides[0].id })));
    }
    script.push((0, json!({ "type": "begin" })));
    let secret = line.secret.then(|| json!({ "type": "argue", "text": "Hush.", "secret": true }));
    let given = line.given.iter().map(|effect| json!({ "type": "argue", "text": "So.", "effects": [effect] }));
    for argument in secret.into_iter().chain(given) {
        script.extend([
            (me, argument),
            (0, json!({ "type": "rate", "rating": "strong" })),
            (me, json!({ "type": "throw" })),
        ]);
    }
    for (who, action) in script {
        let action: Action = serde_json::from_value(action).ok()?;
        game.act(&mut state, Roles::of(Role(who)), &action, &mut Scripted::new(vec![6]), &mut Unheard).ok()?;
    }
    Some(game.knowledge(&state, Roles::of(Role(me))))
}

/// Effects in the form in which they are compared: cards by id, defaults left out, and no free text but a new card's
/// name, which is taken without its case, punctuation or article.
fn plain(view: &View, effects: &[Value]) -> Vec<Value> {
    let cards = view.characters.iter().map(|it| &it.card).chain(view.places.iter().map(|it| &it.card));
    let cards = cards.chain(view.treasures.iter().map(|it| &it.card)).map(|it| (&*it.name, &it.id));
    let sides = view.sides.iter().map(|it| (&*it.name, &it.id));
    let ids: HashMap<&str, &String> =
        sides.chain(view.tracks.iter().map(|it| (&*it.name, &it.id))).chain(cards).collect();
    let field = |(field, value): (&String, &Value)| {
        let value = match (field.as_str(), value.as_str()) {
            ("text" | "description", _) | ("nature", Some("thing")) => return None,
            _ if value.is_null() || *value == false => return None,
            ("name", Some(name)) => {
                let name = name.to_lowercase().replace(|it: char| !it.is_alphanumeric() && it != ' ', "");
                json!(["the ", "a ", "an "].iter().find_map(|it| name.strip_prefix(it)).unwrap_or(&name))
            }
            (_, Some(name)) => ids.get(name).map_or_else(|| value.clone(), |id| json!(id)),
            _ => value.clone(),
        };
        Some((field.clone(), value))
    };
    let each = effects.iter().map(|effect| {
        let mut plain: serde_json::Map<_, _> = effect.as_object().into_iter().flatten().filter_map(field).collect();
        // Knowledge is always copied.
        if view.treasures.iter().any(|it| it.nature != "thing" && plain.get("treasure") == Some(&json!(it.card.id))) {
            plain.remove("copy");
        }
        Value::Object(plain)
    });
    each.collect()
}

fn scenario(name: &str, aliases: bool) -> Arc<Scenario<Matrix>> {
    let text = Matrix::SCENARIOS.iter().find(|it| it.0 == name).map_or(include_str!("harbour.toml"), |it| it.1);
    let text = if aliases { text } else { text.split("\n[aliases]").next().unwrap_or(text) };
    let players = if text.contains("[[factions]]") { Vec::new() } else { vec!["Ann".into(), "Bo".into()] };
    let options = Options { players, ..Options::default() }.set("style", "role-play").set("adjudication", "rating");
    load(text, &options).expect("a sound scenario")
}

/// Reads and marks each line, with or without the scenarios' aliases.
pub fn mark<'a>(lines: impl Iterator<Item = &'a str>, aliases: bool) -> Marks {
    let (mut marks, mut scenarios) = (Marks::default(), HashMap::new());
    for line in lines {
        let line: Line = serde_json::from_str(line).expect("a line of the corpus");
        let scenario = scenarios.entry(line.scenario.clone()).or_insert_with(|| scenario(&line.scenario, aliases));
        let argue = |text: &str, effects: &[Value]| {
            serde_json::from_value(json!({ "type": "argue", "text": text, "effects": effects }))
        };
        let legal = |seat: &Seat| argue("So.", &line.effects).is_ok_and(|action| seat.preview(&action).is_ok());
        let Some(seat) = seat(scenario, &line).filter(legal) else {
            marks.dropped += 1;
            marks.misses.push(format!("{}: {}\n  dropped", line.me, line.text));
            continue;
        };
        let (action, started) = (argue(&line.text, &[]).expect("an argument"), Instant::now());
        let readings = seat.preview(&action).expect("it is legal").expect("a preview").readings;
        marks.times.push(started.elapsed());

        let view = seat.view();
        let label = plain(&view, &line.effects);
        let rank = readings
            .iter()
            .position(|it| plain(&view, &Vec::from_iter(it.effects.iter().map(|it| json!(it)))) == label);
        if label.is_empty() {
            marks.colour += 1;
            marks.left_alone += usize::from(readings.is_empty());
        } else {
            marks.deeds += 1;
            marks.first += usize::from(rank == Some(0));
            marks.among += usize::from(rank.is_some());
        }
        if rank != Some(0) && !(label.is_empty() && readings.is_empty()) {
            let read: Vec<String> = readings.iter().map(|it| it.summary.clone()).collect();
            marks.misses.push(format!(
                "{}: {}\n  label {}\n  read  {}",
                line.me,
                line.text,
                json!(label),
                read.join(" | ")
            ));
        }
    }
    marks
}
