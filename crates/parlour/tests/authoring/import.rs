use std::io::{Cursor, Write};

use encoding_rs::{MACINTOSH, WINDOWS_1250, WINDOWS_1251};
use expect_test::expect;
use zip::{ZipWriter, write::SimpleFileOptions};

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
        format = 2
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
    assert_eq!(ran.err, "This adds 2 characters, 1 place and 2 factions.\n");
    assert_eq!(ran.out, imported(CLEAN).replace("side", "faction"));
    assert!(run(&["check", "file"], ran.out).ok);
}

#[test]
fn what_is_added_or_left_out_is_said() {
    let ran = run(&["import", "file"], "name\tdescription\tside\tplaec\n\"Lucky\" Jim\t6\" tall\tRebels\tInn");
    expect![[r#"
        This adds 1 character, 0 places and 2 sides.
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
        ("who,description\nAda,Counts", "file:1: No column is headed \"name\""),
        ("name,Name,description\nAda,A,Counts", "both head a name column"),
        ("name,description\n", "nobody below the header"),
        ("name,description\nAda,Counts, well", "file:2: This row has more cells than the header"),
        ("name,description\nAda,\"Counts\nBo,\"Rows\"", "file:2: A quotation mark opens a cell"),
        ("name,description\nAda,\"Two\nlines\"\nADA,Again", "file:4: \"ADA\" is already on line 2"),
        ("name,description\n,Counts", "file:2: This row has no name"),
        (&format!("name,description\nAda,d\n{},d", "n".repeat(500)), "file:3: characters[1].name: This has 500"),
        (&format!("name,description\n{crowd}"), "at most 500 characters"),
        ("PK\u{3}\u{4}\0\0xl/workbook.xml", "is not an .xlsx or .ods workbook"),
        ("\u{11}\0\0Workbook", "an old .xls workbook"),
    ];
    for (list, cause) in lists {
        let ran = run(&["import", "file"], list);
        assert!(!ran.ok && ran.out.is_empty() && ran.err.contains(cause), "{cause}: {}", ran.err);
    }
}

#[test]
fn a_name_may_be_in_two_columns_or_have_a_comma() {
    let names = imported("name\nAda Lovelace\nBo");
    for list in ["First name,Last name\nAda,Lovelace\nBo,", "Surname;Forename;Form\nLovelace;Ada;5B\n;Bo;5B"] {
        assert_eq!(imported(list), names, "{list}");
    }
    assert!(imported("name\nSmith, Ann\nJones, Bo").contains("\"Smith, Ann\""));
    assert!(run(&["import", "file"], "Smith, Ann\nJones, Bo").err.contains("put a line that says name above them"));
}

#[test]
fn names_alone_are_a_cast() {
    let names = imported("name\nAda\nBo");
    assert!(names.ends_with("[[characters]]\nname = \"Ada\"\n\n[[characters]]\nname = \"Bo\"\n"), "{names}");
    for list in ["Ada\r\nBo\r\n", ",Ada,\n,Bo,\n", "Name,Form\nAda,5B\nBo,5B", "Name\nAda\nName\nBo"] {
        assert_eq!(imported(list), names, "{list}");
    }
}

#[test]
fn a_list_in_a_code_page_is_read_right_or_refused() {
    let cases =
        [(WINDOWS_1251, "Оля", None), (WINDOWS_1250, "Łukasz", Some("£ukasz")), (MACINTOSH, "Müller", Some("MŸller"))];
    for (encoding, name, garbled) in cases {
        let text = format!("name,description\r\n{name},A clerk\r\n");
        let (bytes, right) = (encoding.encode(&text).0, imported(&text));
        let ran = run(&["import", "file"], &bytes);
        match garbled {
            Some(garbled) => {
                assert!(!ran.ok && ran.err.contains(garbled) && ran.err.contains("encoding"), "{}", ran.err)
            }
            None => assert!(ran.out == right && ran.err.contains(&format!("the names are: {name}.")), "{}", ran.err),
        }
        assert_eq!(run(&["import", "file", "--encoding", encoding.name()], &bytes).out, right);
    }
    assert!(imported("name\n£ukasz").contains("£ukasz"), "Unicode is taken at its word");
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).expect("a part");
        archive.write_all(text.as_bytes()).expect("its text");
    }
    archive.finish().expect("an archive").into_inner()
}

fn xlsx(rows: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="Cast" sheetId="1" r:id="a"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    let notes = format!("<table:table-row>{}</table:table-row>", ods_cell("Written for class 5B"));
    let sheets = [("Blank", ""), ("Notes", notes.as_str()), ("Cast", rows)]
        .map(|(name, rows)| format!(r#"<table:table table:name="{name}">{rows}</table:table>"#))
        .concat();
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<office:spreadsheet>{sheets}</office:spreadsheet>")),
    ])
}

fn xlsx_cell(at: &str, text: &str) -> String {
    format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#)
}

fn ods_cell(text: &str) -> String {
    format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#)
}

#[test]
fn a_workbook_gives_the_same_scenario_as_its_text() {
    let cells = [["Name", "Description"], ["Łukasz", "Old, and \"forward\"\nas ever"], ["Оля", "Brave"]];
    let right = imported("name,description\nŁukasz,\"Old, and \"\"forward\"\"\nas ever\"\nОля,Brave");
    let excel = (3..).zip(cells).map(|(y, [name, about])| {
        format!(r#"<row r="{y}">{}{}</row>"#, xlsx_cell(&format!("B{y}"), name), xlsx_cell(&format!("D{y}"), about))
    });
    assert_eq!(imported(xlsx(&excel.collect::<String>())), right);

    let calc = cells.map(|row| format!("<table:table-row>{}</table:table-row>", row.map(ods_cell).concat())).concat();
    // Formatting a whole column fills a sheet with empty cells.
    let blanks = r#"<table:table-row table:number-rows-repeated="1048000">
        <table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    let blanks = blanks.lines().map(str::trim).collect::<String>();
    let ran = run(&["import", "file"], ods(&(calc + &blanks)));
    assert!(ran.out == right && ran.err.contains("Only the sheet \"Cast\" was read."), "{}", ran.err);
}

#[test]
fn a_small_workbook_that_opens_into_a_huge_one_is_refused() {
    let wide = ods_cell("Ada").replace("office:value", r#"table:number-columns-repeated="90" office:value"#);
    let books = [
        xlsx(&format!(r#"<row r="1048576">{}</row>"#, xlsx_cell("XFD1048576", "Ada"))),
        ods(&format!(r#"<table:table-row table:number-rows-repeated="1000000">{wide}</table:table-row>"#)),
        ods(&format!(
            r#"<table:table-row table:number-rows-repeated="100000">{}</table:table-row>"#,
            ods_cell(r#"a<text:s text:c="30000"/>"#)
        )),
    ];
    for book in books {
        let ran = run(&["import", "file"], book);
        assert!(!ran.ok && ran.err.contains("too large for a cast list"), "{}", ran.err);
    }
}
