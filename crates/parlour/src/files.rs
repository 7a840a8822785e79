//! Reading the files that people give the program.

use std::{
    fs::{self, File},
    io::Read,
    path::Path,
};

use anyhow::{Context, bail};
use parlour_core::{record::Record, scenario::FILE_LIMIT};
use parlour_host::{limits, registry::Scenarios, text::decode};

pub fn read_scenario(path: &Path) -> anyhow::Result<String> {
    // UTF-16 takes twice the room.
    read_text(path, 2 * FILE_LIMIT)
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
    let text = read_text(path, 8 * limits::RECORD_BODY)?;
    Record::read(&text).with_context(|| format!("{} is not the record of a game", path.display()))
}

fn read_text(path: &Path, limit: usize) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    if read.with_context(|| format!("cannot read {}", path.display()))? > limit {
        bail!("{} is larger than the limit of {} MiB", path.display(), limit >> 20);
    }
    Ok(decode(&bytes, None).with_context(|| format!("cannot read {}", path.display()))?.text)
}
