//! The `parlour` program: command line, server and store. `ARCHITECTURE.md` has the map.

mod authoring;
mod cli;
mod failure;
mod files;
mod hall;
mod lab;
mod limits;
mod model;
mod outbound;
mod server;
mod shelf;
mod store;
mod token;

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
