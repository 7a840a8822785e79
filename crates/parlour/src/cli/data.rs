//! `parlour tables` and `parlour backup`. Both work beside a running server.

use std::{
    collections::BTreeSet,
    io::{Write as _, stdout},
    path::PathBuf,
    thread,
    time::Instant,
};

use anyhow::Context;
use axum::http::Uri;
use clap::Args;
use parlour_host::{
    Runtime,
    access::{Holder, Pass},
    store::{Entry, Write},
};

use super::{
    options::{DataFolder, PORT, web_address},
    printable,
};
use crate::{
    runtime::Tokio,
    sqlite::{Database, Listing},
};

/// List the stored games, delete some, or give one a new host's link
#[derive(Args)]
#[command(
    after_help = "Example:\n  parlour tables\n  parlour tables --reissue 3f9c2a7be1d04c55\n  parlour tables --delete 3f9c2a7be1d04c55"
)]
pub struct Tables {
    #[command(flatten)]
    data: DataFolder,
    /// Print a new host's link for this table, in place of the old; with it, the seats can be reissued
    #[arg(long, value_name = "ID")]
    reissue: Option<String>,
    /// Delete these tables for good, even while they are being played
    #[arg(long, value_name = "ID", num_args = 1.., conflicts_with = "reissue")]
    delete: Vec<String>,
    /// The server's address, for a new link
    #[arg(long, value_name = "URL", value_parser = web_address, default_value = format!("http://127.0.0.1:{PORT}/"))]
    public_url: Uri,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Tables {
    pub fn run(self) -> anyhow::Result<()> {
        let mut database = Database::existing(&self.data.path()?)?;
        let text = match &self.reissue {
            Some(id) => self.reissue(&mut database, id)?,
            None if !self.delete.is_empty() => self.delete(&mut database)?,
            None if self.json => serde_json::to_string(&database.listings(true)?)?,
            None => list(&database.listings(false)?),
        };
        Ok(writeln!(stdout(), "{text}")?)
    }

    fn delete(&self, database: &mut Database) -> anyhow::Result<String> {
        let ids = BTreeSet::from_iter(&self.delete);
        let find = |id: &&String| database.number(id).with_context(|| printable(&format!("nothing was deleted: {id}")));
        let writes = ids.iter().map(|id| find(id).map(Write::Delete)).collect::<anyhow::Result<Vec<_>>>()?;
        // A running server's own writes wait for each of these, so they are kept short.
        for some in writes.chunks(100) {
            let began = Instant::now();
            database.commit(some.iter())?;
            thread::sleep(began.elapsed());
        }
        database.checkpoint();
        Ok(match ids.len() {
            _ if self.json => serde_json::json!({ "deleted": ids }).to_string(),
            1 => "Deleted 1 table.".to_owned(),
            count => format!("Deleted {count} tables."),
        })
    }

    fn reissue(&self, database: &mut Database, id: &str) -> anyhow::Result<String> {
        let mut random = [0; 20];
        Tokio.fill_random(&mut random);
        let (host, pass) = Pass::issue(Holder::Host, random);
        let mut entry = Entry::default();
        (entry.revoked, entry.passes) = (Some(Holder::Host), vec![pass]);
        let write = Write::Append(database.number(id)?, entry);
        database.commit([&write].into_iter())?;
        let link = format!("{}/#/host/{id}/{host}", self.public_url.to_string().trim_end_matches('/'));
        Ok(if self.json { serde_json::json!({ "id": id, "host": host, "link": link }).to_string() } else { link })
    }
}

fn list(listings: &[Listing]) -> String {
    let lines = listings.iter().map(|Listing { id, title, created, steps, result, .. }| {
        let standing = result.as_deref().unwrap_or("in play");
        printable(&format!("{id}  {created}  {steps:>5}  {title}: {standing}")).replace('\n', " ")
    });
    let heading = format!("{:16}  {:16}  steps  game", "id", "made (UTC)");
    std::iter::once(heading).chain(lines).collect::<Vec<_>>().join("\n")
}

/// Copy the stored games into a new folder, which `--data` can serve
#[derive(Args)]
#[command(after_help = "Example:\n  parlour backup ~/parlour-backups/christmas")]
pub struct Backup {
    /// The folder to make
    #[arg(value_name = "DIR")]
    to: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

impl Backup {
    pub fn run(self) -> anyhow::Result<()> {
        let copy = Database::as_found(&self.data.path()?)?.back_up(&self.to)?;
        Ok(writeln!(stdout(), "{}", copy.display())?)
    }
}
