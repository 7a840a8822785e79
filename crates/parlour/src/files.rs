//! Reading the files that people give the program, however their editor saved them.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, bail};
use encoding_rs::{Encoding, WINDOWS_1252};
use parlour_core::{record::Record, scenario::TEXT_LIMIT};

use crate::limits;

pub fn read_scenario(path: &Path) -> anyhow::Result<String> {
    // UTF-16 takes twice the room.
    read_text(path, 2 * TEXT_LIMIT)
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
    Ok(decode(&bytes))
}

/// Text in the encoding that its byte-order mark names, or else UTF-8, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let plain = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { WINDOWS_1252 };
    let unmarked = match bytes {
        [1..=255, 0, ..] => encoding_rs::UTF_16LE,
        [0, 1..=255, ..] => encoding_rs::UTF_16BE,
        _ => plain,
    };
    Encoding::for_bom(bytes).map_or(unmarked, |(marked, _)| marked).decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn blucher_keeps_his_umlaut_in_every_encoding() {
        let little: Vec<u8> = "Blücher".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = "Blücher".encode_utf16().flat_map(u16::to_be_bytes).collect();
        let marked = [[&[0xff, 0xfe], &little[..]].concat(), [&[0xfe, 0xff], &big[..]].concat()];
        let plain = ["Blücher".into(), "\u{feff}Blücher".into(), b"Bl\xfccher".to_vec(), little, big];
        for bytes in marked.iter().chain(&plain) {
            assert_eq!(decode(bytes), "Blücher", "{bytes:?}");
        }
    }
}
