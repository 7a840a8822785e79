//! The options that several commands take.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use axum::http::Uri;
use clap::Args;
use parlour_core::scenario::Options;
use parlour_host::registry::Scenarios;

use super::printable;
use crate::files;

/// A browser keeps its list of games by address, so the port stays the same from one day to the next.
pub const PORT: u16 = 1755;

#[derive(Args)]
pub struct DataFolder {
    /// The folder that games are kept in [default: Parlour's folder in your user data]
    #[arg(long, value_name = "DIR", env = "PARLOUR_DATA")]
    data: Option<PathBuf>,
}

impl DataFolder {
    pub fn path(&self) -> anyhow::Result<PathBuf> {
        let usual = || Some(directories::ProjectDirs::from("", "", "Parlour")?.data_local_dir().to_owned());
        self.data.clone().or_else(usual).context("this user has no home folder; name one for the games with --data")
    }
}

pub fn web_address(text: &str) -> Result<Uri, String> {
    let uri = text.parse::<Uri>().ok().filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
    uri.ok_or_else(|| "write a whole address, such as https://example.org/club/games/".to_owned())
}

/// Settings given on the command line.
#[derive(Args)]
pub struct HouseRules {
    /// Change a setting; repeat it for more
    #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
    set: Vec<(String, String)>,
}

impl HouseRules {
    pub fn options(&self) -> Options {
        self.set.iter().fold(Options::default(), |options, (name, value)| options.set(name, value.as_str()))
    }
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write a name, then =, then its value: cannon_range=5")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

/// The text of a built-in scenario, or else of a file.
pub fn scenario_text(name: &str) -> anyhow::Result<String> {
    match Scenarios::default().text(name) {
        Ok(text) => Ok(text.to_owned()),
        Err(_) if Path::new(name).exists() => files::read_scenario(Path::new(name)),
        Err(refusal) => bail!("{} is not a file. {refusal}", printable(name)),
    }
}
