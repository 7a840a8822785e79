//! What the cast are called.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::v2::{Part, Side};

/// What the cast and the scenery are called, each as it would stand in the middle of a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Names {
    /// "Clara".
    pub clara: String,
    /// "the Prince".
    pub prince: String,
    /// "the King".
    pub king: String,
    /// One of the Toys' troops, with no article: "Soldier".
    pub soldier: String,
    /// Several: "Soldiers".
    pub soldiers: String,
    /// One of the Mice's troops: "Mouse".
    pub mouse: String,
    /// Several, and their side: "Mice".
    pub mice: String,
    /// The other side: "Toys".
    pub toys: String,
    /// What lies behind the door: "the Kitchen".
    pub kitchen: String,
}

impl Default for Names {
    fn default() -> Self {
        Self {
            clara: "Clara".into(),
            prince: "the Prince".into(),
            king: "the King".into(),
            soldier: "Soldier".into(),
            soldiers: "Soldiers".into(),
            mouse: "Mouse".into(),
            mice: "Mice".into(),
            toys: "Toys".into(),
            kitchen: "the Kitchen".into(),
        }
    }
}

impl Names {
    /// Each name with its key.
    pub(crate) fn each(&self) -> [(&'static str, &str); 9] {
        [
            ("clara", &self.clara),
            ("prince", &self.prince),
            ("king", &self.king),
            ("soldier", &self.soldier),
            ("soldiers", &self.soldiers),
            ("mouse", &self.mouse),
            ("mice", &self.mice),
            ("toys", &self.toys),
            ("kitchen", &self.kitchen),
        ]
    }

    /// An author's own words, made safe to stand in a text for [`Self::fill`].
    pub(crate) fn literal(words: &str) -> String {
        words.replace('{', "{(}")
    }

    /// Puts the name in for each `{key}` of `text`. Names go in last and once, so one may look like a key.
    pub(crate) fn fill(&self, text: &str) -> String {
        let names = self.each();
        let mut filled = String::with_capacity(text.len() + 24);
        let mut pieces = text.split('{');
        filled.push_str(pieces.next().unwrap_or_default());
        for (key, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let start = filled.len();
            let opens_sentence = filled.ends_with(". ") || filled.ends_with("! ");
            let unknown = if key == "(" { "{" } else { key };
            filled.push_str(names.iter().find(|(known, _)| *known == key).map_or(unknown, |(_, name)| name));
            if opens_sentence {
                capitalise(&mut filled, start);
            }
            filled.push_str(rest);
        }
        filled
    }

    /// [`Self::fill`], with a capital at the start.
    pub(crate) fn say(&self, text: &str) -> String {
        let mut said = self.fill(text);
        capitalise(&mut said, 0);
        said
    }
}

fn capitalise(text: &mut String, at: usize) {
    match text[at..].chars().next() {
        Some(letter) if letter.is_ascii() => text[at..=at].make_ascii_uppercase(),
        Some(letter) => text.replace_range(at..at + letter.len_utf8(), &letter.to_uppercase().to_string()),
        None => {}
    }
}

impl Part {
    /// All of its figures, for [`Names::say`].
    pub(crate) const fn key(self) -> &'static str {
        ["{clara}", "{prince}", "the {soldiers}", "{king}", "the {mice}"][self as usize]
    }

    /// The figure that a player has pointed at, for [`Names::say`].
    pub(crate) const fn this(self) -> &'static str {
        ["{clara}", "{prince}", "that {soldier}", "{king}", "that {mouse}"][self as usize]
    }

    /// One of its figures, for [`Names::say`].
    pub(crate) const fn one(self) -> &'static str {
        ["{clara}", "{prince}", "one {soldier}", "{king}", "one {mouse}"][self as usize]
    }
}

impl Side {
    /// The side, for [`Names::say`].
    pub(crate) const fn key(self) -> &'static str {
        ["the {toys}", "the {mice}"][self as usize]
    }
}
