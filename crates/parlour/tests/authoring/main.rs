//! `parlour scenario`, run as its users run it.

mod check;
mod import;

use std::{fs, process::Command};

use serde_json::Value;

struct Ran {
    ok: bool,
    out: String,
    err: String,
}

/// Runs `parlour scenario` in a folder where `file` holds `content`.
fn run(args: &[&str], content: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().expect("a folder");
    fs::write(folder.path().join("file"), content).expect("the file is written");
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    let stdin = fs::File::open(folder.path().join("file")).expect("the file opens");
    let output = command.current_dir(&folder).arg("scenario").args(args).stdin(stdin).output().expect("it runs");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Ran { ok: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
}

fn json(ran: &Ran) -> Value {
    serde_json::from_str(&ran.out).expect("JSON")
}

/// `text` as Windows programs save it.
fn saved_by_windows(text: &str) -> [Vec<u8>; 5] {
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        crlf.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(&crlf).0.into_owned(),
        marked.into_bytes(),
    ]
}

#[test]
fn every_scenario_listed_can_be_shown_and_passes_check() {
    let listed = json(&run(&["list", "--json"], ""));
    let names: Vec<&str> = listed.as_array().into_iter().flatten().filter_map(|it| it["name"].as_str()).collect();
    let (chapters, others): (Vec<&str>, Vec<&str>) = names.iter().partition(|name| name.starts_with("chapter-"));
    assert_eq!(
        (chapters.len(), others),
        (10, vec!["nutcracker", "attic", "forest", "dresden", "strait", "river", "sevra"])
    );
    for name in names {
        assert!(run(&["list"], "").out.contains(name));
        assert!(run(&["check", "file"], run(&["show", name], "").out).out.ends_with("is ready to play.\n"));
    }
    let unknown = run(&["show", "waterloo"], "");
    assert!(!unknown.ok && unknown.err.contains("Choose from nutcracker"), "{}", unknown.err);
}

#[test]
fn a_new_scenario_passes_check_and_overwrites_nothing() {
    for (game, named) in [("matrix", "matrix"), ("Battle", "nutcracker")] {
        let text = run(&["new", game], "").out;
        assert!(text.contains(&format!("game = \"{named}\"")) && run(&["check", "-"], text).ok);
    }
    let refused = run(&["new", "-o", "file"], "mine");
    assert!(!refused.ok && refused.err.contains("cannot write file"), "{}", refused.err);
}

#[test]
fn a_schema_covers_the_whole_file() {
    let schema = json(&run(&["schema", "matrix"], ""));
    assert_eq!(schema["required"], serde_json::json!(["game", "format", "title"]));
    assert_eq!(schema["properties"]["game"]["const"], "matrix");
    assert_eq!(schema["properties"]["format"]["enum"], serde_json::json!([1, 2]));
    assert_eq!(json(&run(&["schema"], ""))["oneOf"][0]["properties"]["game"]["const"], "nutcracker");
}

#[test]
fn a_check_says_when_it_has_guessed_the_encoding() {
    let text = format!("# Blücher\n{}", run(&["new", "matrix"], "").out);
    let said = saved_by_windows(&text).map(|bytes| run(&["check", "file"], bytes).err.contains("read as windows-1252"));
    assert_eq!(said, [false, false, false, true, false]);
}
