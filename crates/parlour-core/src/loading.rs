//! From a scenario file to a checked game, with every problem reported at its line.

use std::{collections::HashSet, sync::Arc};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value, json};
use ts_rs::TS;

use crate::{
    Game,
    file::{Document, FORMAT, Options, Parsed, Problem, Problems, check_name, conform, document, same_word, settings},
};

/// A checked scenario, ready to play.
pub struct Scenario<G> {
    /// The rules, as this scenario sets them.
    pub game: G,
    /// The file's text, of which a table keeps its own copy.
    pub text: String,
    /// The options that it was read with.
    pub options: Options,
    /// The value of every setting.
    pub settings: Map<String, Value>,
}

/// A file's draft, less whatever does not fit its game's format, and the problems with that.
struct Reading<G: Game> {
    document: Document,
    draft: Parsed<G>,
    problems: Vec<Problem>,
}

impl<G: Game> Reading<G> {
    /// `overrides` replace the file's settings.
    fn of(text: &str, overrides: Map<String, Value>) -> Result<Self, Problems> {
        let mut document = Document::read(text)?;
        let mut problems = Vec::new();
        let mut fields = std::mem::take(&mut document.fields);
        check_heading::<G>(&mut fields).map_err(|problem| document.locate(vec![problem]))?;

        let mut chosen = Map::new();
        match fields.remove("settings") {
            Some(Value::Object(written)) => chosen = settings::read(&G::settings(), &written, &mut problems),
            Some(_) => problems.push(Problem::new("settings", "Write this as a [settings] table.")),
            None => {}
        }
        chosen.extend(overrides);

        let mut draft = Value::Object(fields);
        let reader = G::reader();
        conform((reader.schema)().as_value(), &mut draft, &mut problems);
        draft["settings"] = Value::Object(chosen);
        match reader.parse(draft) {
            Ok(draft) => Ok(Self { document, draft, problems }),
            Err(problem) => Err(document.locate(with_news(problems, vec![problem]))),
        }
    }
}

/// `known`, and those of `found` that are about other values.
fn with_news(mut known: Vec<Problem>, mut found: Vec<Problem>) -> Vec<Problem> {
    let faulty: HashSet<String> = known.iter().map(|problem| problem.path.to_lowercase()).collect();
    found.retain(|problem| !document::holders(&problem.path).any(|path| faulty.contains(path)));
    known.extend(found);
    known
}

/// Reads and checks a scenario file.
pub fn load<G: Game>(text: &str, options: &Options) -> Result<Arc<Scenario<G>>, Problems> {
    let mut elsewhere = check_players(&options.players);
    let overrides = settings::read(&G::settings(), &options.settings, &mut elsewhere);
    let Reading { document, draft, problems } = Reading::<G>::of(text, overrides)?;
    let settings = draft.written["settings"].as_object().cloned().unwrap_or_default();
    match (draft.check)(&options.players) {
        Ok(game) if problems.is_empty() && elsewhere.is_empty() => {
            Ok(Arc::new(Scenario { game, text: text.to_owned(), options: options.clone(), settings }))
        }
        checked => {
            elsewhere.extend(document.locate(with_news(problems, checked.err().unwrap_or_default())).0);
            Err(Problems(elsewhere))
        }
    }
}

/// A scenario file as plain values, for an editor. The game's own checks have not been made.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct Outline {
    /// The file's keys and values, in their proper spelling, with `game` and `format`.
    #[ts(type = "unknown")]
    pub draft: Value,
    /// What did not fit the format, and so is not in `draft`.
    pub left_out: Vec<Problem>,
}

pub(crate) fn outline<G: Game>(text: &str) -> Result<Outline, Problems> {
    let Reading { document, draft, problems } = Reading::<G>::of(text, Map::new())?;
    let mut draft = draft.written;
    (draft["game"], draft["format"]) = (G::NAME.into(), FORMAT.into());
    Ok(Outline { draft, left_out: document.locate(problems).0 })
}

/// The JSON Schema of a whole file: the game's draft under its heading.
pub(crate) fn schema<G: Game>() -> Value {
    let mut schema = (G::reader().schema)().to_value();
    schema["title"] = format!("A Parlour scenario: {}", G::NAME).into();
    schema["properties"]["game"] = json!({ "description": "The game that it is for.", "const": G::NAME });
    let formats = Vec::from_iter(1..=FORMAT);
    schema["properties"]["format"] = json!({ "description": "The version of the format.", "enum": formats });
    let required = schema["required"].as_array().cloned().unwrap_or_default();
    schema["required"] = ["game".into(), "format".into()].into_iter().chain(required).collect();
    schema
}

/// Takes `game` and `format` out of a file's fields, checking both.
fn check_heading<G: Game>(fields: &mut Map<String, Value>) -> Result<(), Problem> {
    if !fields.remove("game").as_ref().and_then(Value::as_str).is_some_and(|game| same_word(game, G::NAME)) {
        return Err(Problem::new("game", format!("This file must begin with game = \"{}\".", G::NAME)));
    }
    match fields.remove("format").and_then(|format| format.as_u64().or_else(|| format.as_str()?.trim().parse().ok())) {
        Some(1..=FORMAT) => Ok(()),
        Some(later) if later > FORMAT => {
            Err(Problem::new("format", format!("Format {later} needs a newer Parlour; this one reads {FORMAT}.")))
        }
        _ => Err(Problem::new("format", format!("Say which format the file is in: format = {FORMAT}."))),
    }
}

fn check_players(players: &[String]) -> Vec<Problem> {
    let faults = players.iter().enumerate().filter_map(|(n, name)| Some((n, check_name(name).err()?)));
    faults.map(|(n, message)| Problem::new(format!("players[{n}]"), message)).collect()
}
