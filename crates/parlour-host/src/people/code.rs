//! A table's code: six letters that are read off a screen and typed on a phone.

/// No vowel, so that a code is no word; and no letter that passes for a digit or for another of these.
const LETTERS: &[u8; 14] = b"CDFHJKMNPRTVWX";
const LENGTH: usize = 6;
/// What is rude even without its vowels.
const RUDE: &[&str] = &[
    "CCK", "CNT", "CRP", "DCK", "DMN", "FC", "FK", "HMP", "KK", "KNT", "MF", "PHK", "PMP", "PRCK", "PRK", "PRN", "RTD",
    "RTRD", "TRD", "TTT", "TWT", "WNK", "WTF", "XX",
];

/// The code that some random bytes give, unless it might offend.
pub fn from_random(bytes: [u8; 8]) -> Option<String> {
    let (number, base) = (u64::from_be_bytes(bytes), LETTERS.len() as u64);
    let letters = (0..LENGTH as u32).map(|place| char::from(LETTERS[(number / base.pow(place) % base) as usize]));
    Some(letters.collect::<String>()).filter(|code| RUDE.iter().all(|rude| !code.contains(rude)))
}

/// A code as it is stored, from one as it was typed.
pub fn tidy(typed: &str) -> String {
    typed.chars().filter(|c| c.is_alphanumeric()).take(4 * LENGTH).flat_map(char::to_uppercase).collect()
}

#[cfg(test)]
mod tests {
    use parlour_core::dice::Digest;

    use super::*;

    #[test]
    fn codes_are_many_and_none_has_a_vowel_a_look_alike_or_a_rude_run() {
        let random = |n: u32| Digest::of(&[&n.to_be_bytes()]).short().to_be_bytes();
        let codes: Vec<String> = (0..20_000).filter_map(|n| from_random(random(n))).collect();
        assert!(codes.len() > 15_000, "{} of 20,000 were usable", codes.len());
        for code in &codes {
            assert!(code.len() == 6 && !code.contains(|c| "AEIOUYLQSZBG0123456789".contains(c)), "{code}");
            assert!(["FCK", "KKK", "CNT", "XXX"].iter().all(|rude| !code.contains(rude)), "{code}");
        }
        assert_eq!(tidy(" cdh-\u{a0}Jkm\n"), "CDHJKM");
    }
}
