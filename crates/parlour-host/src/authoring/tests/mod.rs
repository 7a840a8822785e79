//! Seeded properties of the readers and the writer.

mod invent;

use parlour_core::{
    PlayerRng,
    scenario::Options,
    table::{AnyTable, Request, Viewer},
    testing::seeded,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{check, import, read, write};
use crate::registry::{self, GAMES, Scenarios};

const CAST: &str =
    "Cast\nname,description,place,side,traits\nAda,\"Counts, \"\"well\"\"\",Inn,Red,a;b\nBo,Rows,Inn,Blue,\n";

fn shipped() -> Vec<String> {
    let starters = GAMES.iter().map(|game| game.tools.starter());
    Scenarios::default().all().map(|(_, text)| text).chain(starters).map(str::to_owned).collect()
}

fn begun(text: &str, options: &Options, seed: u64) -> Box<dyn AnyTable> {
    let scenario = registry::load(text, options).unwrap_or_else(|problems| panic!("{problems}\n{text}"));
    let mut table = scenario.table(seeded(seed)).expect("the usual seats");
    table.begin(None, 0).expect("the game begins");
    table
}

fn play_to_the_end(text: &str, options: &Options, seed: u64) {
    let mut table = begun(text, options, seed);
    for n in 0..5000 {
        if table.outcome().is_some() {
            return;
        }
        let mut asked = (0..table.info(Viewer::Public).seats.len()).filter(|&seat| table.prompt(seat).is_some());
        let advised = asked.find_map(|seat| {
            let thought = table.thought(seat)?;
            Some((seat, thought.prompt, (thought.think)()?))
        });
        let (seat, prompt, advice) = advised.unwrap_or_else(|| panic!("nobody can act in\n{text}"));
        let request = Request { prompt: Some(prompt), key: format!("key-{n}"), action: advice.action, entropy: None };
        table.act(seat, &request, 0).unwrap_or_else(|refusal| panic!("{refusal} in\n{text}"));
    }
    panic!("the game does not end:\n{text}");
}

/// Reading and writing again changes neither the values nor what the first seat sees.
fn round_trip(text: &str) -> Value {
    let outline = read(text).expect("it is read");
    let written = write(&outline.draft);
    assert_eq!((&outline.left_out[..], &written.problems[..]), (&[][..], &[][..]), "{text}");
    assert_eq!(read(&written.text).expect("it is read again"), outline, "{text}");
    let page = |text| begun(text, &Options::default(), 1).page(Viewer::Seat(0));
    assert_eq!(page(&written.text), page(text));
    outline.draft
}

#[test]
fn whatever_is_shipped_or_written_claims_the_present_format() {
    let heading = format!("\nformat = {}\n", parlour_core::scenario::FORMAT);
    shipped().iter().for_each(|text| assert!(text.contains(&heading), "{text}"));
    let written = |format| write(&json!({ "game": "matrix", "format": format, "title": "T" }));
    assert!(written(1).text.contains(&heading) && written(1).problems.is_empty());
    assert!(written(99).problems[0].message.contains("needs a newer Parlour"));
}

#[test]
fn every_shipped_scenario_round_trips() {
    shipped().iter().for_each(|text| drop(round_trip(text)));
}

#[test]
fn any_valid_scenario_round_trips_and_plays_to_an_end() {
    type Inventor = fn(&mut PlayerRng) -> Value;
    let games: [(Inventor, &str, u64); 2] = [(invent::battle, "blurb", 16), (invent::matrix, "brief", 80)];
    for (invent, prose, count) in games {
        let drafts = (0..count).map(|seed| (seed, invent(&mut PlayerRng::seed_from_u64(seed))));
        let valid: Vec<_> = drafts.filter(|(_, draft)| write(draft).problems.is_empty()).collect();
        assert!(valid.len() as u64 > count / 2, "only {} of {count} are valid", valid.len());
        for (seed, draft) in valid {
            let text = write(&draft).text;
            let again = round_trip(&text);
            for key in ["title", prose, "settings"] {
                assert_eq!(again[key], draft[key], "seed {seed}");
            }
            // Role-play goes on until the referee chooses to stop it.
            let options = Options::default();
            let options = if draft["game"] == "matrix" { options.set("style", "matrix") } else { options };
            play_to_the_end(&text, &options, seed);
        }
    }
}

/// `text` with a few pieces cut, repeated or replaced, or a value changed for one of another kind.
fn mangled(text: &str, rng: &mut PlayerRng) -> String {
    let values =
        ["-1", "0", "99999999999999999999", "4294967296", "nan", "[]", "[[1], {}]", "{}", "\"\"", "1979-05-27"];
    let mut text = text.to_owned();
    for _ in 0..rng.random_range(1..4) {
        let start = text.floor_char_boundary(rng.random_range(0..=text.len()));
        let end = text.floor_char_boundary(start + rng.random_range(0..12));
        let value = text[start..].find(" = ").map(|at| start + at + 3);
        match (rng.random_range(0..6), value) {
            (0, _) => text.replace_range(start..end, ""),
            (1, _) => text.insert_str(start, &text[start..end].repeat(3)),
            (2, _) | (_, None) => text.replace_range(start..end, invent::SCRAPS.choose(rng).expect("a scrap")),
            (_, Some(at)) => {
                let end = text[at..].find('\n').map_or(text.len(), |length| at + length);
                text.replace_range(at..end, values.choose(rng).expect("a value"));
            }
        }
    }
    text
}

#[test]
fn no_scenario_file_panics_a_reader_and_every_problem_has_a_line() {
    let (rng, texts) = (&mut PlayerRng::seed_from_u64(1), shipped());
    let mut refused = 0;
    for _ in 0..600 {
        let text = mangled(texts.choose(rng).expect("a scenario"), rng);
        let problems = check(&text);
        refused += usize::from(!problems.is_empty());
        let lines = 1..=text.split('\n').count();
        assert!(problems.iter().all(|it| it.line.is_some_and(|line| lines.contains(&line))), "{problems:?}\n{text}");
        if let Ok(outline) = read(&text) {
            assert!(!problems.is_empty() || write(&outline.draft).problems.is_empty(), "{text}");
        }
    }
    assert!((300..600).contains(&refused), "{refused} were refused");
}

#[test]
fn no_cast_list_panics_the_import_and_what_it_takes_passes_check() {
    let rng = &mut PlayerRng::seed_from_u64(2);
    let imported = (0..1000)
        .filter_map(|_| import(&mangled(CAST, rng), json!({ "game": "matrix", "format": 1, "title": "A test" })).ok());
    let checked = imported.map(|imported| assert_eq!(write(&imported.draft).problems, []));
    assert!(checked.count() > 100);
}

#[test]
fn no_draft_panics_the_writer_or_the_import() {
    let odd = [json!(null), json!(3), json!("x"), json!([null, 1, [{}]]), json!({ "a.b": { "": [{ "name": 1 }] } })];
    for value in &odd {
        assert!(!write(value).problems.is_empty() && import(CAST, value.clone()).is_err());
        for key in ["characters", "places", "sides", "factions"] {
            let imported = import(CAST, json!({ "game": "matrix", "format": 1, "title": "T", key: value }));
            let problems = write(&imported.expect("the list is sound").draft).problems;
            assert!(problems.iter().all(|problem| !problem.message.contains("TOML")), "{problems:?}");
        }
    }
}

#[test]
fn deep_nesting_is_refused() {
    for (open, close) in [("[", "]"), ("{a=", "}")] {
        assert!(!check(&format!("game = {}1{}", open.repeat(100_000), close.repeat(100_000))).is_empty());
    }
    assert!(!check(&format!("{}a = 1", "a.".repeat(100_000))).is_empty());
}

#[test]
fn a_cast_joins_a_draft_that_has_one() {
    let draft = json!({
        "game": "matrix",
        "factions": [{ "name": "RED" }, { "name": "Blue" }],
        "places": [{ "name": "inn", "restricted": true }],
        "characters": [{ "name": "bo", "authority": true }],
    });
    let imported = import(CAST, draft.clone()).expect("the list is sound");
    assert_eq!(imported.notes, ["This adds 1 character, 0 places and 0 factions."]);
    assert_eq!((&imported.draft["places"], &imported.draft["factions"]), (&draft["places"], &draft["factions"]));
    let bo = json!({ "name": "bo", "authority": true, "description": "Rows", "place": "inn", "faction": "Blue" });
    assert_eq!(imported.draft["characters"][0], bo);
    assert_eq!(imported.draft["characters"][1]["faction"], "RED");
}

#[test]
fn the_editor_is_given_names_for_ids_and_a_bare_diagram() {
    let text = "game = 'Matrix'\nformat = 1\ntitle = 'T'\n[[places]]\nname = 'The Inn'\nid = 'pub'\n\
                [[places]]\nname = \"King's Road\"\nlinks = 'PUB'\n[[characters]]\nname = 'A'\nplace = 'kings-road'\nage = 3";
    let outline = read(text).expect("it is read");
    assert_eq!(outline.draft["places"][1]["links"], json!(["The Inn"]));
    assert_eq!(outline.draft["characters"], json!([{ "name": "A", "place": "King's Road" }]));
    assert_eq!(outline.left_out.iter().map(|it| &it.path).collect::<Vec<_>>(), ["characters[0].age"]);
    let battle = read("game = 'nutcracker'\nformat = 1\ntitle = 'T'\nboard = '''\n3 .d.\n2 cp.\n1 tb.\n  abc'''");
    assert_eq!(battle.expect("it is read").draft["board"], ". D .\nC P .\nT B .\n");
}
