//! Scenarios made up at random from everything that a file can state.

use parlour_core::{
    PlayerRng,
    scenario::{Options, load},
};
use parlour_nutcracker::v2::{Battle, Square};
use rand::{RngExt, seq::IndexedRandom, seq::SliceRandom};

/// The text of a scenario that passes its check.
pub fn scenario(rng: &mut PlayerRng) -> String {
    std::iter::repeat_with(|| attempt(rng)).find(|text| load::<Battle>(text, &Options::default()).is_ok()).unwrap()
}

fn pick<'a>(rng: &mut PlayerRng, words: &[&'a str]) -> &'a str {
    words.choose(rng).unwrap()
}

/// The text of a scenario that may not be playable.
pub fn attempt(rng: &mut PlayerRng) -> String {
    let (width, height) = (rng.random_range(5..10), rng.random_range(4..7));
    let mut free: Vec<Square> = (0..width * height).map(|cell| Square::at(cell % width, cell / width)).collect();
    free.shuffle(rng);
    let without: Vec<&str> =
        ["clara", "prince", "king", "tree", "door"].into_iter().filter(|_| rng.random_ratio(1, 4)).collect();
    let has = |what| !without.contains(&what);

    let mut rows = vec![vec!['.'; width.into()]; height.into()];
    let has_box = rng.random();
    for (mark, count) in
        [('D', 2 * usize::from(has("door"))), ('T', has("tree").into()), ('B', 2 * usize::from(has_box)), ('#', 1)]
    {
        for _ in 0..count {
            let is_edge =
                |square: &Square| square.column_and_row().is_some_and(|(column, row)| column == 0 || row == 0);
            let (column, row) = free
                .remove(free.iter().position(|square| mark != 'D' || is_edge(square)).unwrap())
                .column_and_row()
                .unwrap();
            rows[usize::from(height - 1 - row)][usize::from(column)] = mark;
        }
    }
    let board: Vec<String> = rows.iter().map(String::from_iter).collect();
    let (soldiers, mice) =
        (if has_box { rng.random_range(3..7) } else { 0 }, if has("door") { rng.random_range(0..8) } else { 0 });
    let mut text = format!(
        "game = 'nutcracker'\nformat = 1\ntitle = 'Invented'\nwithout = {without:?}\nboard = '''\n{}'''\n{}\n\
         [story]\nopening = 'It begins.'\n[forces]\nsoldiers = {soldiers}\nmice = {mice}\ncannon = {has_box}\n\
         [settings]\nturn_limit = {}\ncheeses = {}\nunsaved_prince = {}\n",
        board.join("\n"),
        pick(rng, &["", "", "endings = []", "alarm = 1"]),
        rng.random_range(8..16),
        pick(rng, &["'endless'", "2"]),
        pick(rng, &["'dies'", "'breaks'"]),
    );

    for effect in [
        "going = 'slow'\ncover = 1",
        "going = 'slippery'\ncover = -1",
        "going = 'blocked'\nscreen = true",
        "only = 'mice'",
        "only = 'toys'",
    ] {
        if rng.random() {
            let at: Vec<String> = free.drain(..rng.random_range(1..3)).map(|square| square.to_string()).collect();
            text += &format!("[[terrain]]\nname = 'a patch'\nat = '{}'\n{effect}\n", at.join(" "));
        }
    }
    for (name, side, row) in
        [("Rider", "toys", "'falls', 'retires', 'retires'"), ("Rat", "mice", "'flees', 'stunned', 'retires'")]
    {
        let [moves, range, strike] = [1..4, 0..4, 0..2].map(|range| rng.random_range(range));
        text += &format!(
            "[[kinds]]\nname = '{name}'\nside = '{side}'\nmove = {moves}\nrange = {range}\nstrike = {strike}\n\
             row = [{row}, 'unscathed', 'unscathed', 'unscathed']\n"
        );
    }

    let mut place =
        |who: &str, at: Square, more: &str| text += &format!("[[figures]]\nwho = '{who}'\nat = '{at}'\n{more}\n");
    let anywhere = |rng: &mut PlayerRng| *free.choose(rng).unwrap();
    if has("clara") {
        let (at, is_captive) = (anywhere(rng), rng.random_ratio(1, 4));
        place("clara", at, if is_captive { "start = 'captive'" } else { "" });
        if is_captive {
            place("mice", at, "count = 4");
        }
    }
    for leader in ["prince", "king"].into_iter().filter(|&leader| has(leader)) {
        place(leader, anywhere(rng), pick(rng, &["", "", "", "start = 'down'", "turn = 3"]));
    }
    let guns = [anywhere(rng), anywhere(rng)];
    place("soldiers", guns[0], "count = 3");
    for who in ["Rider", "Rat", "Rat", "Rider", "soldiers", "mice"] {
        let when = pick(rng, &["", "", "", "", "start = 'down'", "turn = 2", "after = 'first'"]);
        place(who, anywhere(rng), &format!("count = {}\n{when}", rng.random_range(1..4)));
    }
    for at in &guns[..rng.random_range(0..3)] {
        text += &format!("[[cannon]]\nat = '{at}'\nside = '{}'\n", pick(rng, &["toys", "toys", "mice"]));
    }
    text += &format!("[[things]]\nname = 'the key'\nat = '{}'\nstrike = {}\n", anywhere(rng), rng.random_range(0..2));

    for (side, more) in [
        ("toys", "name = 'first'\nprize = 'none'"),
        ("toys", "after = 'first'"),
        ("mice", ""),
        ("mice", "prize = 'star'\nby_turn = 6"),
    ] {
        let at = anywhere(rng);
        let task = match rng.random_range(0..7) {
            0 => format!("'reach'\nat = '{at}'\ncount = 3"),
            1 => format!("'hold'\nat = '{at}'\nturns = 3"),
            2 if has("clara") => format!("'escort'\nat = '{at}'"),
            2 | 3 => format!("'fetch'\nthing = 'the key'\nat = '{at}'"),
            4 => format!("'survive'\nturns = {}\ncount = 3", rng.random_range(6..12)),
            5 => "'defeat'\ncount = 4".into(),
            _ => format!("'do'\ndeed = '{}'\ncount = 2", pick(rng, &["beat", "take-cannon", "win-duel"])),
        };
        text += &format!("[[goals]]\nside = '{side}'\ntask = {task}\n{more}\n");
    }
    text
}
