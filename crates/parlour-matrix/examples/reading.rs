//! Measures the reader on its corpus:
//! `cargo run -p parlour-matrix --example reading -- [a] [b] [c] [d] [held-out] [FILE.jsonl] [--misses] [--no-aliases]`.
//! The held-out writer's lines are never shown, so that nobody tunes on them.

#[path = "../tests/corpus/mod.rs"]
mod corpus;

const HELD_OUT: (&str, &str) = ("held-out", include_str!("../tests/corpus/held-out.jsonl"));

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let given = |word: &str| arguments.iter().any(|it| it == word);
    let files = arguments.iter().filter(|it| it.ends_with(".jsonl"));
    let files: Vec<_> = files.map(|path| (path, std::fs::read_to_string(path).expect("a file of lines"))).collect();
    let built_in = corpus::TUNING.into_iter().chain([HELD_OUT]).filter(|it| given(it.0));
    for (writer, lines) in built_in.chain(files.iter().map(|(path, lines)| (&***path, &**lines))) {
        let mut marks = corpus::mark(lines.lines(), !given("--no-aliases"));
        if given("--misses") && writer != HELD_OUT.0 {
            marks.misses.iter().for_each(|miss| println!("{miss}"));
        }
        let share = |part: usize, whole: usize| format!("{part}/{whole} ({:.1}%)", 100.0 * part as f64 / whole as f64);
        marks.times.sort_unstable();
        let time = |at: usize| marks.times[(marks.times.len() - 1) * at / 100];
        println!(
            "{writer}: first {}, among three {}, colour left alone {}, {} dropped; median {:.2?}, 99th percentile {:.2?}, longest {:.2?}",
            share(marks.first, marks.deeds),
            share(marks.among, marks.deeds),
            share(marks.left_alone, marks.colour),
            marks.dropped,
            time(50),
            time(99),
            time(100),
        );
    }
}
