//! The options that several commands take.

use std::path::PathBuf;

use anyhow::Context;
use axum::http::Uri;
use clap::Args;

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
