//! The text that people give a host, however their program saved it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use parlour_core::scenario::{Problem, Problems};
use unicode_normalization::UnicodeNormalization;

/// How many bytes the detector sees, past any plain ASCII. It takes about a second for each megabyte.
const SAMPLE: usize = 64 << 10;

/// A file's text.
#[non_exhaustive]
pub struct Decoded {
    /// The text.
    pub text: String,
    /// Its code page, if that had to be guessed.
    pub guessed: Option<&'static str>,
}

/// A fault that naming another encoding may cure.
pub(crate) fn misread(message: impl Into<String>) -> Problems {
    Problems(vec![Problem::new("encoding", message)])
}

/// Reads a file in the encoding that its byte-order mark names, or else `label`, or else the likeliest.
pub fn decode(bytes: &[u8], label: Option<&str>) -> Result<Decoded, Problems> {
    let unknown = || misread("There is no such encoding. Some are utf-8, windows-1250 and macintosh.");
    let named = label.map(|label| Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(unknown));
    let unmarked = named.transpose()?.unwrap_or_else(|| likeliest(bytes));
    let (text, used, damaged) = unmarked.decode(bytes);
    if damaged {
        return Err(misread(format!("This file is not sound {} text. Save it again as UTF-8.", used.name())));
    }
    if text.trim_end_matches('\0').contains('\0') {
        return Err(misread(
            "This file has zero bytes in it, as an old .xls workbook has. Save it again as UTF-8 text.",
        ));
    }
    let guessed = label.is_none() && used.output_encoding() != UTF_8;
    Ok(Decoded { text: text.into_owned(), guessed: guessed.then(|| used.name()) })
}

fn likeliest(bytes: &[u8]) -> &'static Encoding {
    // The first release read UTF-16 with no mark, which the detector does not know.
    match bytes {
        [1..=255, 0, _, 0, ..] => return UTF_16LE,
        [0, 1..=255, 0, ..] => return UTF_16BE,
        _ => {}
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    detector.feed(sample, sample.len() == bytes.len());
    // With no region to go by, it reads a lone Hélène as the Czech Hélčne.
    detector.guess(Some(b"uk"), Utf8Detection::Allow)
}

/// A name as it is kept, so that two which look alike are alike.
pub(crate) fn name(typed: &str) -> String {
    typed.chars().filter(|letter| !['\u{200b}', '\u{2060}', '\u{feff}'].contains(letter)).nfc().collect()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

    use super::{SAMPLE, decode};

    #[test]
    fn unicode_is_never_a_guess() {
        let in_each_form = |text: &str| -> [Vec<u8>; 3] {
            let utf_16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
            [text.into(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]
        };
        for bytes in ["Blücher", "\u{feff}Blücher"].into_iter().flat_map(in_each_form) {
            let read = decode(&bytes, None).expect("text");
            assert_eq!((read.text.as_str(), read.guessed), ("Blücher", None), "{bytes:?}");
        }
    }

    #[test]
    fn one_name_is_enough_to_tell_a_code_page() {
        let western = "Blücher Hélène Anaïs Zoé Søren Åsa João Þór Niccolò Émile Èva Muñoz O’Neil £5–½";
        let others = [(WINDOWS_1251, "Оля"), (WINDOWS_1253, "Νίκος"), (SHIFT_JIS, "太郎")];
        for (encoding, name) in western.split(' ').map(|name| (WINDOWS_1252, name)).chain(others) {
            let text = format!("name,description\r\n{name},A clerk\r\n");
            let read = decode(&encoding.encode(&text).0, None).expect("text");
            assert_eq!((read.text, read.guessed), (text, Some(encoding.name())));
        }
    }

    #[test]
    fn a_long_file_is_read_wherever_its_accents_fall() {
        for start in [0, 2 * SAMPLE] {
            let text = " ".repeat(start) + &"太".repeat(SAMPLE / 2);
            assert_eq!(decode(text.as_bytes(), None).expect("text").text, text);
        }
        let text = " ".repeat(2 * SAMPLE) + "Blücher";
        assert_eq!(decode(&WINDOWS_1252.encode(&text).0, None).expect("text").text, text);
    }

    #[test]
    fn a_file_that_is_not_text_is_refused() {
        for bytes in [&b"\xd0\xcf\x11\xe0\0\0\x3e"[..], b"n\0\0\0a\0\0\0"] {
            assert!(decode(bytes, None).err().expect("a refusal").to_string().contains("zero bytes"));
        }
    }

    #[test]
    fn bytes_that_their_encoding_forbids_are_refused() {
        for (bytes, label) in [(&b"\xef\xbb\xbfBl\xfccher"[..], None), (b"Bl\xfccher", Some("utf-8"))] {
            let refusal = decode(bytes, label).err().expect("a refusal").to_string();
            assert_eq!(refusal, "encoding: This file is not sound UTF-8 text. Save it again as UTF-8.");
        }
    }

    #[test]
    fn a_name_loses_the_spaces_that_cannot_be_seen() {
        assert_eq!(super::name("Sam\u{200b}"), "Sam");
    }
}
