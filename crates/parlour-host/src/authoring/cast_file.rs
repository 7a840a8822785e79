//! A cast list that came as a file: a workbook, or text in any code page.

use parlour_core::{scenario::Problems, tools::Imported};
use serde_json::Value;

use super::workbook;
use crate::text::{self, misread};

/// A file that should hold a cast list.
pub struct CastFile {
    /// Its cells, as text.
    pub text: String,
    guessed: Option<&'static str>,
    note: Option<String>,
}

impl CastFile {
    /// Reads one. `encoding` names the code page of a text file.
    pub fn read(bytes: &[u8], encoding: Option<&str>) -> Result<Self, Problems> {
        if workbook::is_one(bytes) {
            return workbook::read(bytes).map(|sheet| Self { text: sheet.text, guessed: None, note: sheet.note });
        }
        text::decode(bytes, encoding).map(|read| Self { text: read.text, guessed: read.guessed, note: None })
    }

    /// Adds its cast to a draft.
    pub fn import(&self, draft: Value) -> Result<Imported, Problems> {
        let mut imported = super::import(&self.text, draft)?;
        let mut names = imported.names.iter().chain(imported.sources.iter().map(|(_, name, _)| name));
        if let Some(encoding) = self.guessed
            && let Some(name) = names.find(|name| !could_be_a_name(name))
        {
            return Err(misread(format!(
                "This file does not say which encoding it is in, and in {encoding} one name reads \"{name}\". \
                 Choose its encoding, or save it as \"CSV UTF-8\"."
            )));
        }
        imported.notes.extend(self.note.clone());
        imported.encoding = self.guessed;
        Ok(imported)
    }
}

/// Not if a sign is part of a word, as in £ukasz, or an accented capital is in the middle of one, as in MŸller.
fn could_be_a_name(name: &str) -> bool {
    let is_sign = |c: char| !c.is_ascii() && !c.is_alphabetic() && !c.is_whitespace() && !"‘’“”„«»–—…·°®™´".contains(c);
    let letters: Vec<char> = format!(" {name} ").chars().collect();
    !letters.windows(3).any(|three| {
        let (before, it, after) = (three[0], three[1], three[2]);
        let capital = !it.is_ascii() && it.is_uppercase() && before.is_alphabetic();
        is_sign(it) && (before.is_ascii_alphabetic() || after.is_ascii_alphabetic())
            || capital && (before.is_lowercase() || after.is_lowercase())
    })
}
