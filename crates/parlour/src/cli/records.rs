//! `parlour replay` and `parlour verify`.

use std::{
    io::{Write, stdout},
    path::PathBuf,
};

use anyhow::{Context, anyhow, bail};
use clap::Args;
use parlour_core::{
    record::Luck,
    table::{self, Viewer},
};
use parlour_host::{
    audit::{Audit, audit},
    tables::UnsavedTable,
};
use serde::Deserialize;

use super::printable;
use crate::files;

/// Tell a finished game as text
#[derive(Args)]
#[command(after_help = "Example:\n  parlour replay game.json --as referee")]
pub struct Replay {
    /// A record, as downloaded at the end of a game
    record: PathBuf,
    /// Tell it as this seat saw it [default: as a spectator did]
    #[arg(long = "as", value_name = "SEAT")]
    seat: Option<String>,
}

#[derive(Deserialize)]
struct Told {
    text: String,
}

impl Replay {
    pub fn run(self) -> anyhow::Result<()> {
        let record = files::read_record(&self.record)?;
        let steps = record.stored_steps();
        let UnsavedTable { table: finished, warnings, .. } = UnsavedTable::audited(record)?;
        warnings.iter().for_each(|warning| eprintln!("Warning: {}", printable(warning)));
        let info = finished.info(Viewer::Public);
        let names: Vec<&str> = info.seats.iter().map(|seat| seat.name.as_str()).collect();
        let viewer = match &self.seat {
            None => Viewer::Public,
            Some(wanted) => {
                let seat = names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
                Viewer::Seat(seat.with_context(|| {
                    printable(&format!("no seat is called {wanted}; choose from {}", names.join(", ")))
                })?)
            }
        };
        let mut lines = vec![info.title.clone(), String::new()];
        for entry in table::log(&mut *finished.rewound()?, &steps, viewer, u64::MAX, usize::MAX)? {
            lines.extend(Some(serde_json::from_str::<Told>(entry.get())?.text).filter(|text| !text.is_empty()));
        }
        lines.extend(finished.outcome().map(|outcome| format!("\n{}", outcome.text)));
        Ok(writeln!(stdout(), "{}", printable(&lines.join("\n")))?)
    }
}

/// Check that a finished game's dice follow from its seed, and its story from the rules
#[derive(Args)]
#[command(after_help = "Example:\n  parlour verify game.json")]
pub struct Verify {
    /// A record, as downloaded at the end of a game
    record: PathBuf,
    /// The commitment that you noted before play, which the record must match
    #[arg(long, value_name = "HEX")]
    commitment: Option<String>,
    /// The fingerprint that you noted at the end of the game, which the record must match
    #[arg(long, value_name = "HEX")]
    fingerprint: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Verify {
    pub fn run(self) -> anyhow::Result<()> {
        let record = files::read_record(&self.record)?;
        let commitment = record.commitment.to_string();
        if self.commitment.is_some_and(|noted| !noted.trim().eq_ignore_ascii_case(&commitment)) {
            bail!("this record was made under another commitment, {commitment}");
        }
        let Audit { verified, ending, caveats, fingerprint, unproven, .. } = audit(&record)
            .map_err(|fault| anyhow!("this record cannot be believed: {}", printable(&fault.to_string())))?;
        if unproven && self.fingerprint.is_none() {
            bail!("only --fingerprint can vouch for this record. {}", caveats.join(" "));
        }
        if self.fingerprint.is_some_and(|noted| !noted.trim().eq_ignore_ascii_case(&fingerprint)) {
            bail!("this record is of another game, or has been edited: its fingerprint is {fingerprint}");
        }
        let mut out = stdout().lock();
        if self.json {
            let mut found = serde_json::to_value(&verified)?;
            (found["caveats"], found["fingerprint"]) = (caveats.into(), fingerprint.into());
            found["ending"] = ending.into();
            return Ok(writeln!(out, "{found}")?);
        }
        caveats.iter().try_for_each(|caveat| writeln!(out, "{caveat}"))?;
        let source = match record.setup.simulated {
            Some(number) => format!("the number {number}.\nThis game is a simulation: its dice were known before play"),
            None => format!("the seed of commitment {commitment}"),
        };
        writeln!(out, "All {} dice and {} lots follow from {source}.", verified.dice, verified.lots)?;
        if verified.unchecked > 0 {
            writeln!(out, "{} faces were entered from real dice, and are unchecked.", verified.unchecked)?;
        }
        for Luck { team, thrown, total, expected, variance } in &verified.luck {
            let spread = variance.sqrt();
            writeln!(out, "{}: {thrown} dice came to {total}; expected {expected:.1} ± {spread:.1}.", printable(team))?;
        }
        writeln!(out, "Ending: {}", printable(&ending))?;
        Ok(writeln!(out, "Fingerprint: {fingerprint}")?)
    }
}
