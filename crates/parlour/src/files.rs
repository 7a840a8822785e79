//! The files that people give the program, and those that it writes for them.

use std::{
    fs::{self, File},
    io::{Read, Write, stdin},
    path::Path,
};

use anyhow::{Context, ensure};
use parlour_core::{record::Record, scenario::FILE_LIMIT};
use parlour_host::{limits, registry::Scenarios, text::decode};

pub fn read_scenario(path: &Path) -> anyhow::Result<String> {
    decoded(path, &read_source(path)?)
}

/// Enough of a scenario or a cast list to be over the limit in any encoding, which the readers then report.
pub fn read_source(path: &Path) -> anyhow::Result<Vec<u8>> {
    read_start(path, 3 * FILE_LIMIT)
}

/// The built-in scenarios, and each `.toml` file of a folder under its stem.
pub fn read_scenarios(folder: &Path) -> anyhow::Result<Scenarios> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")));
    paths.sort();
    let mut scenarios = Scenarios::default();
    for path in paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        scenarios.add(name, read_scenario(&path)?).with_context(|| format!("{} has problems", path.display()))?;
    }
    Ok(scenarios)
}

pub fn read_record(path: &Path) -> anyhow::Result<Record> {
    let limit = 8 * limits::RECORD_BODY;
    let bytes = read_start(path, limit + 1)?;
    ensure!(bytes.len() <= limit, "{} is larger than the limit of {} MiB", path.display(), limit >> 20);
    Record::read(&decoded(path, &bytes)?).with_context(|| format!("{} is not the record of a game", path.display()))
}

/// `-` is stdin.
fn read_start(path: &Path, most: usize) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(most as u64).read_to_end(&mut bytes);
    let is_stdin = path == Path::new("-");
    let read = if is_stdin { read(&mut stdin()) } else { File::open(path).and_then(|mut file| read(&mut file)) };
    read.with_context(|| unreadable(path))?;
    Ok(bytes)
}

fn decoded(path: &Path, bytes: &[u8]) -> anyhow::Result<String> {
    let read = decode(bytes, None).with_context(|| unreadable(path))?;
    if let Some(encoding) = read.guessed {
        eprintln!("{} was read as {encoding}. If its letters are wrong, save it as UTF-8.", path.display());
    }
    Ok(read.text)
}

pub fn unreadable(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

/// Overwrites nothing.
pub fn write_new(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}
