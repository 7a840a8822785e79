//! The files that people give a host, however their editor saved them.

use encoding_rs::{Encoding, WINDOWS_1252};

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
