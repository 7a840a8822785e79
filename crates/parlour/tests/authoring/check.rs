use expect_test::expect;

use crate::{json, run, saved_by_windows};

const FAULTY: &str = r#"game = "matrix"
format = 1
title = "Faults"
players = "four"

[settings]
adjudication = "pros-and-con"

[[places]]
name = "Dresden"
inside = "Palace"

[[places]]
name = "Palace"
inside = "Dresden"

[[characters]]
name = "Ada"
descripton = "Counts."
place = "Dresdn"

[[characters]]
name = "ADA"

[[characters]]
authority = "yes"

[[sides]]
name = "Red"

[[sides]]
name = "Blue"

[[tracks]]
name = "Alarm"

[[scoring]]
side = "Red"
when = { track = "Alarm", at_least = 11 }
"#;

/// Each problem's line, column and message.
fn problems(text: impl AsRef<[u8]>) -> String {
    let ran = run(&["check", "--json", "file"], text);
    let report = json(&ran);
    assert!(!ran.ok && report["ok"] == false);
    let each = report["problems"].as_array().into_iter().flatten();
    each.map(|it| format!("{}:{} {}\n", it["line"], it["column"], it["message"].as_str().unwrap_or_default())).collect()
}

#[test]
fn every_problem_is_reported_at_once() {
    expect![[r#"
        4:1 This must be a whole number, not "four".
        7:1 “How an argument's chance is set” takes rating, pros-and-cons or poll, not "pros-and-con". Did you mean "pros-and-cons"?
        11:1 Dresden would lie inside itself.
        15:1 Palace would lie inside itself.
        19:1 There is no key "descripton" here. Use admitted, art, authority, description, faction, id, motives, name, picture, place, private_brief, sayings, short, side or traits. Did you mean "description"?
        20:1 No place is called "Dresdn". Did you mean "Dresden"?
        23:1 Another character is already called "ADA".
        25:1 `name` is missing.
        26:1 This must be true or false, not "yes".
        31:1 Blue can never win: no line of scoring names it.
        39:1 Nobody can win this: Alarm runs from 0 to 10.
    "#]].assert_eq(&problems(FAULTY));
    let told = run(&["check", "file"], FAULTY);
    assert!(told.err.contains("file:20:1: characters[0].place: No place is called"), "{}", told.err);
    assert!(!told.ok && told.out.is_empty());
}

#[test]
fn a_door_that_cannot_be_reached_is_reported_with_the_other_faults() {
    let text = "game = 'nutcracker'\nformat = 1\ntitle = 'Walled'\npresents = -1\nboard = '''\n#D#.\n####\nCP..\nTB..'''\n\
                [forces]\nmise = 3";
    expect![[r#"
        4:1 This must be at least 0.
        5:1 The door on b4 cannot be reached from c1, d1, a2, b2, c2, d2 and 1 more. Clear a way.
        11:1 There is no key "mise" here. Use cannon, mice or soldiers. Did you mean "mice"?
    "#]]
    .assert_eq(&problems(text));
}

#[test]
fn problems_keep_their_places_however_the_file_was_saved() {
    for bytes in saved_by_windows(FAULTY) {
        assert_eq!(problems(bytes), problems(FAULTY));
    }
}

#[test]
fn blucher_stays_blucher_and_letter_case_does_not_matter() {
    let text = "Game = 'MATRIX'\nFormat = 1\nTitle = 'Blücher'\n[Settings]\nAdjudication = 'Pros and Cons'\n\
                [[Places]]\nName = 'Inn'\n[[characters]]\nname = 'Ada'\nplace = ' INN '\n";
    for bytes in saved_by_windows(text) {
        assert_eq!(run(&["check", "file"], bytes).out, "\"Blücher\" is ready to play.\n");
    }
}

#[test]
fn a_file_copied_from_a_web_page_is_read() {
    let text = "```toml\rgame\u{a0}= 'matrix'\rformat = '1'\rtitle = 'T'\rplayers = '3'\r[[places]]\rname = 'Cafe\u{301}'\r\
                restricted = 'True'\r[[characters]]\rname = 'Ada'\rplace = 'Caf\u{e9}'\r```";
    assert_eq!(run(&["check", "file"], text).err, "");
}

#[test]
fn a_newcomers_slip_is_named_with_its_cure() {
    let slips = [
        ("title = “Ligny”", "straight quotation marks"),
        ("title = \"Ligny”", "straight quotation marks"),
        ("title = The battle", "Put text in quotation marks"),
        ("title = \"Two\nlines\"", "three marks at each end"),
        ("title = \"A\\B\"", "backslash twice"),
        ("title = 'T'\n[places]\nname = 'Inn'", "double brackets: [[places]]"),
    ];
    for (slip, cure) in slips {
        let told = problems(format!("game = 'matrix'\nformat = 1\n{slip}"));
        assert!(told.contains(cure), "{told}");
    }
    assert_eq!(problems(" \n"), "1:1 This file is empty.\n");
    assert!(problems("{\\rtf1 game = 'matrix'}").contains("Save it as plain text"));
}

#[test]
fn limits_are_kept_and_stated() {
    let with = |list: &str, count: usize| {
        let entries: String = (0..count).map(|n| format!("[[{list}]]\nname = 'n{n}'\n")).collect();
        format!("game = 'matrix'\nformat = 1\ntitle = 'Large'\n{entries}")
    };
    for (list, limit) in [("characters", 500), ("places", 200)] {
        assert!(run(&["check", "file"], with(list, limit)).ok);
        assert!(problems(with(list, limit + 1)).contains(&format!("the limit is {limit}")));
    }
    for size in [3 << 20, 5 << 20] {
        assert!(problems("#".repeat(size)).contains(" 2 MiB"), "{}", problems("#".repeat(size)));
    }
}

#[test]
fn a_large_map_does_not_count_as_text() {
    let map = |bytes| {
        format!("game = 'matrix'\nformat = 1\ntitle = 'T'\npicture = 'data:image/jpeg;base64,{}'", "A".repeat(bytes))
    };
    assert!(run(&["check", "file"], map(5_600_000)).ok);
    assert!(problems(map(9 << 20)).contains("8 MiB with its pictures"));
}

#[test]
fn a_picture_is_never_a_file_an_address_or_a_script() {
    for picture in ["../map.png", "https://example.com/map.png", "data:image/svg+xml;base64,PHN2Zz4="] {
        let text = format!("game = 'matrix'\nformat = 1\ntitle = 'T'\npicture = '{picture}'");
        assert!(problems(text).starts_with("4:1 A picture is a PNG, JPEG or WebP"));
    }
}
