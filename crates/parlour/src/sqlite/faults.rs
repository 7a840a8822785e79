//! Telling damaged data from a failing disk, and saying which in plain words.

use parlour_core::table::Damage;
use parlour_host::Failure;
use rusqlite::{Error, ErrorCode};

/// What is stored beside a row, so that a flipped bit is noticed.
pub fn checksum(numbers: &[i64], contents: &[&[u8]]) -> u32 {
    let mut sum = crc32fast::Hasher::new();
    numbers.iter().for_each(|number| sum.update(&number.to_be_bytes()));
    contents.iter().for_each(|part| sum.update(part));
    sum.finalize()
}

/// Holds a row to its checksum, if it has one.
pub fn check(stored: Option<u32>, found: u32, what: impl FnOnce() -> String) -> Result<(), Damage> {
    if stored.is_none_or(|stored| stored == found) {
        Ok(())
    } else {
        Err(Damage(format!("{} has changed on the disk", what())))
    }
}

/// The cause of a fault of SQLite's.
pub fn cause(error: &Error) -> String {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => "the disk is full".into(),
        Some(ErrorCode::SystemIoFailure) => "the disk refused a read or a write; it may be full".into(),
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => "a file cannot be opened for writing".into(),
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => "the database file is damaged".into(),
        _ => error.to_string(),
    }
}

/// What players are told when the disk has failed.
pub fn disk(cause: &str) -> Failure {
    Failure::Disk(format!(
        "The server could not use its disk ({cause}). Nothing was changed; try again when the host has mended it."
    ))
}

/// What players are told of any fault of SQLite's. A value of the wrong type is damage too.
pub fn failure(error: Error) -> Failure {
    match error.sqlite_error_code() {
        None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::ConstraintViolation) => {
            Damage(cause(&error)).into()
        }
        Some(_) => disk(&cause(&error)),
    }
}
