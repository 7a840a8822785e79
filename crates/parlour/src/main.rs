//! The `parlour` program: the command line, and a host's adapters for HTTP, SQLite and outside services.
//! `ARCHITECTURE.md` has the map.

mod cli;
mod files;
mod http;
mod model;
mod network;
mod notices;
mod ntfy;
mod outbound;
mod runtime;
mod sqlite;

use std::{io, process::ExitCode};

/// An action makes hundreds of small strings and lists, many freed on another thread, which this handles far better.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has what it wanted, as with `| head`.
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("parlour: {error:#}");
            ExitCode::FAILURE
        }
    }
}
