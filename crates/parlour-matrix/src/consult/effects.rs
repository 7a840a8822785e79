//! The effects that a model may propose for an argument that has none (M4).
//!
//! It may not bring out a secret or change a side. Nor does it write on a card, which outlasts the question: a crime
//! or evidence takes the argument's words, and a new card's name is chosen from among them.

use parlour_core::read_json;
use serde_json::{Map, Value, json};

use super::schema::{list, object, read_list, whole};
use crate::v2::{
    check::Checked,
    grammar::clipped,
    wire::{Blank, BlankSort, CardView, Effect, EffectForm, LIMITS, Text, View},
    world::{Argument, Key, Mind},
};

pub(super) const INSTRUCTIONS: &str = "`effects`: what the program should change if the argument succeeds, in order. \
    Give only what it plainly says, by the ids in `table`, or [] if nothing fits. Each is like \
    {\"move\": {\"character\": ID, \"to\": ID}}. A thief or an officer must be played by the author and be on the spot.";

/// The most effects in a reply, and names to choose from.
const MOST: usize = 3;
const NAMES: usize = 20;
/// Endpoints limit a schema's enums. Past this many, ids are left for the rules to check.
const CHOICES: usize = 200;

/// The definition that a blank's value must fit, if a model fills it in.
fn definition(blank: &Blank) -> Option<&'static str> {
    Some(match blank.sort {
        BlankSort::Character | BlankSort::Mine => "character",
        BlankSort::Place if blank.field != "inside" => "place",
        BlankSort::Counter => "counter",
        BlankSort::Treasure => "treasure",
        BlankSort::Spot => "spot",
        BlankSort::Track => "track",
        BlankSort::Name => "name",
        BlankSort::No => "flag",
        BlankSort::Number => "step",
        _ => return None,
    })
}

/// Each kind that a model may propose, with its fields and their definitions.
fn kinds() -> impl Iterator<Item = (&'static str, Vec<(&'static str, &'static str)>)> {
    let private = |blank: &Blank| matches!(blank.sort, BlankSort::Secret | BlankSort::Side);
    let forms = EffectForm::ALL.iter().filter(move |form| !form.blanks.iter().any(private));
    forms.map(|form| (form.kind, form.blanks.iter().filter_map(|it| Some((it.field, definition(it)?))).collect()))
}

/// The first runs of capitalised words in an argument that are part of no name at the table.
fn new_names(view: &View, said: &str) -> Vec<String> {
    let cards = view.characters.iter().map(|it| &it.card).chain(view.places.iter().map(|it| &it.card));
    let cards = cards.chain(view.treasures.iter().map(|it| &it.card)).map(|card| &card.name);
    let known: Vec<&Text> = cards.chain(view.players.iter().map(|it| &it.name)).collect();
    let mut names: Vec<String> = Vec::new();
    for clause in said.split(|c: char| !c.is_alphanumeric() && c != ' ' && c != '-') {
        let words: Vec<&str> = clause.split_whitespace().collect();
        for name in words.split(|word| !word.starts_with(char::is_uppercase)).map(|run| run.join(" ")) {
            let fits = names.len() < NAMES && (2..=LIMITS.name).contains(&name.len());
            if fits && !names.contains(&name) && !known.iter().any(|known| known.contains(name.as_str())) {
                names.push(name);
            }
        }
    }
    names
}

/// The kinds of effect that mean something at one table.
pub(super) struct Menu {
    /// The schema of `effects`.
    pub schema: Value,
    /// The `$defs` that it refers to.
    pub definitions: Map<String, Value>,
    /// The kinds in words.
    pub words: String,
}

impl Menu {
    pub fn of(view: &View, said: &str) -> Option<Self> {
        let id = |card: &CardView| card.id.clone();
        let cast = view.characters.iter().filter(|it| !it.standing.removed).map(|it| id(&it.card));
        let places = view.places.iter().map(|it| id(&it.card));
        let ids: [(&str, Vec<String>); 7] = [
            ("counter", view.characters.iter().filter(|it| it.counter.is_some()).map(|it| id(&it.card)).collect()),
            ("name", new_names(view, said)),
            ("spot", cast.clone().chain(places.clone()).collect()),
            ("character", cast.collect()),
            ("place", places.collect()),
            ("treasure", view.treasures.iter().map(|it| id(&it.card)).collect()),
            ("track", view.tracks.iter().map(|it| it.id.clone()).collect()),
        ];
        let choices = ids.into_iter().filter(|(_, ids)| !ids.is_empty()).map(|(name, ids)| match ids.len() {
            ..=CHOICES => (name, json!({ "type": "string", "enum": ids })),
            _ => (name, json!({ "type": "string" })),
        });
        let mut step = whole(-3, 3);
        step["enum"] = json!([-3, -2, -1, 1, 2, 3]);
        let plain = [("flag", json!({ "type": "boolean" })), ("step", step)];
        let definitions: Map<_, _> = choices.chain(plain).map(|(name, schema)| (name.to_owned(), schema)).collect();

        let possible = kinds().filter(|(kind, fields)| {
            let needs = fields.iter().map(|field| field.1).chain((*kind == "crime").then_some("character"));
            needs.into_iter().all(|holds| definitions.contains_key(holds))
        });
        let (kinds, words): (Vec<Value>, Vec<String>) = possible
            .map(|(kind, fields)| {
                let schemas = fields.iter().map(|(name, holds)| (*name, json!({ "$ref": format!("#/$defs/{holds}") })));
                let names: Vec<&str> = fields.iter().map(|field| field.0).collect();
                (object([(kind, object(schemas))]), format!("{kind}({})", names.join(", ")))
            })
            .unzip();
        (!kinds.is_empty()).then(|| Self {
            schema: list(json!({ "anyOf": kinds }), MOST),
            definitions,
            words: words.join(", "),
        })
    }
}

/// The effects of a reply that fits its [`Menu`], if the rules allow them to an `author` who knows no more than it did.
pub(super) fn read(reply: &Value, argument: &Argument, author: &Mind) -> Checked<Vec<Effect<Key>>> {
    let (mut effects, said): (Vec<Effect>, _) = (Vec::new(), &argument.plea.text);
    for (kind, fields) in read_list(reply, "effects", MOST)?.iter().filter_map(Value::as_object).flatten() {
        let mut effect = fields.clone();
        effect["type"] = json!(kind);
        if matches!(kind.as_str(), "crime" | "evidence") {
            effect["text"] = json!(clipped(said, LIMITS.line));
        }
        let effect: Effect = read_json("effects", effect.to_string().as_bytes())?;
        // Small models repeat themselves, which would move a track further than one step allows.
        let repeats = |earlier: &Effect| match (earlier, &effect) {
            (Effect::Track { track: one, .. }, Effect::Track { track: other, .. }) => one == other,
            _ => *earlier == effect,
        };
        if !effects.iter().any(repeats) {
            effects.push(effect);
        }
    }
    let effects = author.read_effects(&effects)?;
    author.plan(&effects, false)?;
    Ok(effects)
}
