use expect_test::expect;

use crate::{run, saved_by_windows};

const CLEAN: &str = "name,description,place,side,traits\n\
                     Blücher,\"Old, and \"\"forward\"\"\nas ever\",The camp,Prussia,\"bold, rash\"\n\
                     Ney,Brave,The camp,France,\n";

fn imported(list: impl AsRef<[u8]>) -> String {
    let ran = run(&["import", "file"], list);
    assert!(ran.ok, "{}", ran.err);
    ran.out
}

#[test]
fn a_cast_list_becomes_a_scenario_that_passes_check() {
    let text = imported(CLEAN);
    expect![[r#"
        game = "matrix"
        format = 1
        title = "A new Matrix Game"

        [[sides]]
        name = "Prussia"

        [[sides]]
        name = "France"

        [[places]]
        name = "The camp"

        [[characters]]
        name = "Blücher"
        description = """
        Old, and "forward"
        as ever"""
        place = "The camp"
        side = "Prussia"
        traits = ["bold", "rash"]

        [[characters]]
        name = "Ney"
        description = "Brave"
        place = "The camp"
        side = "France"
    "#]]
    .assert_eq(&text);
    assert!(run(&["check", "file"], &text).ok);
    assert_eq!(run(&["import", "-"], CLEAN).out, text);
}

#[test]
fn lists_as_people_save_them_give_the_same_scenario() {
    let old = "\"Old, and \"\"forward\"\"\nas ever\"";
    let messy = [
        format!(
            "name;description;place;side;traits\nBlücher;{old};The camp;Prussia;bold, rash\nNey;Brave;The camp;France"
        ),
        format!(
            "Name\tDESCRIPTION\tPlace\tSide\tTraits\nBlücher\t{old}\tThe camp\tPrussia\tbold; rash\nNey\tBrave\tTHE CAMP\tFrance\t"
        ),
        format!(
            "traits,side,description,name,place\nbold;rash,Prussia,{old},Blücher,The camp\n,France,Brave,Ney,the  camp\n"
        ),
        format!(
            " name , description,place,side,traits,,\n Blücher\u{a0}, {old} ,The camp ,Prussia, \"bold, rash\"\n\n,,,,\nNey,Brave,The camp,France,,,"
        ),
        format!(
            ",name,description,place,side,traits\n,Blücher,{old},The camp,Prussia,bold|rash\n,Ney,Brave,The camp,France,\n"
        ),
        format!("Waterloo; the cast, by name\nName\n,,,,\n{CLEAN}"),
        format!("sep=,\n{CLEAN}name,description,place,side,traits\n"),
        CLEAN.replace('\n', "\r"),
        format!("```csv\n{CLEAN}```"),
        CLEAN.replace('ü', "u\u{308}").replace("Brave,The camp", "Brave,Ｔhe camp."),
    ];
    let clean = imported(CLEAN);
    for list in messy.map(String::into_bytes).into_iter().chain(saved_by_windows(CLEAN)) {
        assert_eq!(imported(&list), clean, "{}", String::from_utf8_lossy(&list));
    }
}

#[test]
fn a_column_headed_faction_makes_factions() {
    let ran = run(&["import", "file"], CLEAN.replace("side", "Faction"));
    assert_eq!(ran.err, "Added 2 characters, 1 place and 2 factions.\n");
    assert_eq!(ran.out, imported(CLEAN).replace("side", "faction"));
    assert!(run(&["check", "file"], ran.out).ok);
}

#[test]
fn what_is_added_or_left_out_is_said() {
    let ran = run(&["import", "file"], "name\tdescription\tside\tplaec\n\"Lucky\" Jim\t6\" tall\tRebels\tInn");
    expect![[r#"
        Added 1 character, 0 places and 2 sides.
        The column "plaec" was left out. Did you mean "place"?
        The list names only one side, so "The opposition" was added.
    "#]]
    .assert_eq(&ran.err);
    assert!(ran.out.contains(r#"name = '"Lucky" Jim'"#) && run(&["check", "file"], ran.out).ok);
}

#[test]
fn a_list_that_is_in_doubt_is_refused_with_its_cause() {
    let crowd: String = (0..501).map(|n| format!("n{n},d\n")).collect();
    let lists = [
        ("Ada,Counts\nBo,Rows", "The first row must name the columns"),
        ("", "The first row must name the columns"),
        ("name,about\nAda,Counts", "file:1: No column is headed \"description\""),
        ("name,Name,description\nAda,A,Counts", "both head a name column"),
        ("name,description\n", "nobody below the header"),
        ("name,description\nAda,Counts, well", "file:2: This row has more cells than the header"),
        ("name,description\nAda,\"Counts\nBo,\"Rows\"", "file:2: A quotation mark opens a cell"),
        ("name,description\nAda,\"Two\nlines\"\nADA,Again", "file:4: \"ADA\" is already on line 2"),
        ("name,description\n,Counts", "file:2: This row has no name"),
        (&format!("name,description\nAda,d\n{},d", "n".repeat(500)), "file:3: characters[1].name: This has 500"),
        (&format!("name,description\n{crowd}"), "at most 500 characters"),
        ("PK\u{3}\u{4}\0\0xl/workbook.xml", "Save it as CSV"),
    ];
    for (list, cause) in lists {
        let ran = run(&["import", "file"], list);
        assert!(!ran.ok && ran.out.is_empty() && ran.err.contains(cause), "{cause}: {}", ran.err);
    }
}
