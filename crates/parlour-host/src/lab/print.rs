//! Reports as text for people, and as CSV for spreadsheets.

use parlour_core::Sorting;
use serde_json::Value;

use super::{Report, estimate::Estimate};

/// The most bars in the chart of lengths.
const BARS: u32 = 10;

/// A study as text: the whole of a single variant, or a comparison of several.
pub fn table(reports: &[Report]) -> String {
    let Some(first) = reports.first() else { return String::new() };
    let each = if reports.len() > 1 { " of each variant" } else { "" };
    let stopped = if first.complete { "" } else { " (stopped early)" };
    let games = format!("{} game{}", first.games, if first.games == 1 { "" } else { "s" });
    let heading = format!("{}: {games}{each}{stopped}, seed {}. Ranges are 95% intervals.", first.title, first.seed);
    let parts = match reports {
        [report] => vec![heading, wins(report), going_first(report), lengths(report), rules(report)],
        _ => vec![heading, compared_wins(reports), compared_endings(reports), compared_rules(reports)],
    };
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// Lines up `rows`: the first `words` columns to the left, and the rest to the right.
fn columns(words: usize, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> = rows.into_iter().collect();
    let width = |n: usize| rows.iter().filter_map(|row| row.get(n)).map(|cell| cell.chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(n, cell)| match width(n) {
            width if n < words => format!("{cell:<width$}"),
            width => format!("{cell:>width$}"),
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn row<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(str::to_owned).into()
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn range(share: Estimate) -> String {
    format!("{:.1}-{:.1}", 100.0 * share.low, 100.0 * share.high)
}

fn points(change: Estimate) -> String {
    format!("{:+.1} ({:+.1} to {:+.1})", 100.0 * change.value, 100.0 * change.low, 100.0 * change.high)
}

fn word(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn wins(report: &Report) -> String {
    let mut rows = vec![row(["Result", "games", "share", "range", "example"])];
    let sides = report.sides.iter().map(|standing| {
        let side = &standing.side;
        (format!("Won by {} ({})", side.title, side.level), Some(&side.id), standing.wins, standing.win_rate)
    });
    for (label, winner, games, rate) in sides.chain([("Drawn".to_owned(), None, report.draws, report.draw_rate)]) {
        rows.push(vec![label, games.to_string(), percent(rate.value), range(rate)]);
        rows.extend(report.endings.iter().filter(|ending| ending.winner.as_ref() == winner).map(|ending| {
            let (label, example) = (format!("  {}", ending.label), format!("game {}", ending.example));
            vec![label, ending.games.to_string(), percent(ending.rate.value), range(ending.rate), example]
        }));
    }
    columns(1, rows)
}

fn going_first(report: &Report) -> String {
    if let Some(standing) = report.sides.iter().find(|standing| report.always_first.as_ref() == Some(&standing.side.id))
    {
        return format!(
            "Going first: the {} always do in this sequence, and win {}. To see what the first move is worth,\n\
             let the dice decide it with --set {}.",
            standing.side.title,
            percent(standing.win_rate.value),
            report.by_chance
        );
    }
    let sides = report.sides.iter().filter_map(|standing| {
        let going = standing.going_first.as_ref()?;
        let title = standing.side.title.clone();
        Some(vec![title, percent(going.first.value), percent(going.later.value), points(going.advantage)])
    });
    let heading = row(["Going first", "wins when first", "when not", "advantage, in points"]);
    if sides.clone().next().is_none() { String::new() } else { columns(1, [heading].into_iter().chain(sides)) }
}

fn lengths(report: &Report) -> String {
    let (mean, counts) = (report.length.mean, &report.length.counts);
    let (Some(shortest), Some(longest)) = (counts.first(), counts.last()) else { return String::new() };
    let span = (longest.turns - shortest.turns) / BARS + 1;
    let bars = (shortest.turns..=longest.turns).step_by(span as usize).map(|from| {
        let turns = from..=longest.turns.min(from + span - 1);
        let games: u64 = counts.iter().filter(|count| turns.contains(&count.turns)).map(|count| count.games).sum();
        let share = games as f64 / report.games as f64;
        let label = if from == *turns.end() { from.to_string() } else { format!("{from}-{}", turns.end()) };
        format!("{label:>9} {:>6} {}", percent(share), "█".repeat((share * 50.0).round() as usize))
            .trim_end()
            .to_owned()
    });
    let heading = format!(
        "Length: {:.1} turns on average ({:.1}-{:.1}); median {}, shortest {}, longest {}",
        mean.value, mean.low, mean.high, report.length.median, shortest.turns, longest.turns
    );
    [heading].into_iter().chain(bars).collect::<Vec<_>>().join("\n")
}

fn rules(report: &Report) -> String {
    let heading = row(["Rule", &format!("In the first {} games", report.tallied), "a game", "of games", "example"]);
    let rules = report.rules.iter().map(|firing| {
        let example = firing.example.map_or("never".into(), |game| format!("game {game}"));
        row([firing.rule, &firing.label, &format!("{:.2}", firing.per_game), &percent(firing.rate.value), &example])
    });
    if report.tallied == 0 { String::new() } else { columns(2, [heading].into_iter().chain(rules)) }
}

fn compared_wins(reports: &[Report]) -> String {
    let first = &reports[0];
    let mut heading = row(["#"]);
    heading.extend(first.swept.keys().cloned());
    heading.extend(first.sides.iter().flat_map(|standing| [format!("{} won", standing.side.title), "range".into()]));
    heading.extend(row(["drawn", "turns", &format!("{} against #1", first.sides[0].side.title)]));
    let variants = reports.iter().zip(1..).map(|(report, n): (_, usize)| {
        let mut cells = vec![n.to_string()];
        cells.extend(report.swept.values().map(word));
        cells.extend(
            report.sides.iter().flat_map(|standing| [percent(standing.win_rate.value), range(standing.win_rate)]),
        );
        cells.extend([percent(report.draw_rate.value), format!("{:.1}", report.mean_turns)]);
        cells.extend(report.sides[0].change.map(points));
        cells
    });
    columns(1 + first.swept.len(), [heading].into_iter().chain(variants))
}

/// A row of `words`, and then a cell for each variant.
fn across(mut words: Vec<String>, reports: &[Report], cell: impl Fn(usize, &Report) -> String) -> Vec<String> {
    words.extend(reports.iter().enumerate().map(|(n, report)| cell(n, report)));
    words
}

fn compared_endings(reports: &[Report]) -> String {
    let mut endings: Vec<_> = reports.iter().flat_map(|report| &report.endings).map(|ending| &ending.label).collect();
    endings.order();
    endings.dedup();
    let mut rows = vec![across(row(["Ending"]), reports, |n, _| format!("#{}", n + 1))];
    rows.extend(endings.into_iter().map(|label| {
        across(row([label]), reports, |_, report| {
            let alike = report.endings.iter().filter(|ending| &ending.label == label);
            percent(alike.fold(0.0, |share, ending| share + ending.rate.value))
        })
    }));
    let advantage = |report: &Report| report.sides[0].going_first.as_ref().map(|going| going.advantage);
    if reports.iter().any(|report| advantage(report).is_some()) {
        let cell = |_, report: &Report| {
            let words = |edge: Estimate| format!("{:+.1}±{:.1}", 100.0 * edge.value, 50.0 * (edge.high - edge.low));
            advantage(report).map_or("fixed".into(), words)
        };
        rows.extend([Vec::new(), across(row(["Going first, in points"]), reports, cell)]);
    }
    columns(1, rows)
}

fn compared_rules(reports: &[Report]) -> String {
    let first = &reports[0];
    let words = row(["Rule", &format!("Times a game, in the first {}", first.tallied)]);
    let rules = first.rules.iter().enumerate().map(|(n, firing)| {
        across(row([firing.rule, &firing.label]), reports, |_, report| format!("{:.2}", report.rules[n].per_game))
    });
    let heading = across(words, reports, |n, _| format!("#{}", n + 1));
    if first.tallied == 0 { String::new() } else { columns(2, [heading].into_iter().chain(rules)) }
}

/// A study as CSV: a row for each variant, with the same columns whatever happened.
pub fn csv(reports: &[Report]) -> Result<Vec<u8>, csv::Error> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for (n, cells) in reports.iter().map(cells).enumerate() {
        if n == 0 {
            writer.write_record(cells.iter().map(|(name, _)| inert(name)))?;
        }
        writer.write_record(cells.iter().map(|(_, cell)| cell))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// Text that a spreadsheet will not take for a formula.
fn inert(text: &str) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.to_owned() }
}

fn cells(report: &Report) -> Vec<(String, String)> {
    let estimate = |name: String, estimate: Option<Estimate>| {
        let parts = [estimate.map(|e| e.value), estimate.map(|e| e.low), estimate.map(|e| e.high)];
        let names = ["", "_low", "_high"].map(|suffix| format!("{name}{suffix}"));
        names.into_iter().zip(parts.map(|part| part.map_or(String::new(), |number| format!("{number:.6}"))))
    };
    let count = |name: &str, count: u64| (name.to_owned(), count.to_string());
    let mut cells = vec![("scenario".to_owned(), inert(&report.title))];
    cells.extend(report.settings.iter().map(|(name, value)| (name.clone(), inert(&word(value)))));
    cells.extend([count("seed", report.seed), count("games", report.games)]);
    for standing in &report.sides {
        let id = &standing.side.id;
        cells.extend([
            (format!("{id}_level"), inert(&standing.side.level)),
            count(&format!("{id}_wins"), standing.wins),
        ]);
        cells.extend(estimate(format!("{id}_win_rate"), Some(standing.win_rate)));
        cells.extend(estimate(format!("{id}_change"), standing.change));
        cells.extend(estimate(format!("{id}_going_first"), standing.going_first.as_ref().map(|going| going.advantage)));
    }
    cells.push(count("draws", report.draws));
    cells.extend(estimate("mean_turns".into(), Some(report.length.mean)));
    cells.extend([count("median_turns", report.length.median.into()), count("figure_moves", report.figure_moves)]);
    cells.extend(report.possible_endings.iter().map(|id| {
        let alike = report.endings.iter().filter(|ending| ending.id == *id);
        count(&format!("ending_{id}"), alike.map(|ending| ending.games).sum())
    }));
    cells.push(count("tallied", report.tallied));
    cells.extend(report.rules.iter().map(|firing| count(&format!("{}_{}", firing.rule, firing.id), firing.times)));
    cells
}
