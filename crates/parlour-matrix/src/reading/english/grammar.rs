//! The small words of English, and the form that all the text files share.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

/// Each line of a file that says something, with the heading that it is under.
pub(super) fn lines(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut heading = "";
    file.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//")).filter_map(move |line| {
        let new = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        heading = new.unwrap_or(heading);
        new.is_none().then_some((heading, line))
    })
}

pub(super) fn items(line: &'static str) -> impl Iterator<Item = &'static str> {
    line.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// The small words, irregular forms and shorthand.
#[derive(Default)]
pub(in crate::v2::reading) struct Grammar {
    lists: HashMap<&'static str, Vec<&'static str>>,
    bases: HashMap<&'static str, &'static str>,
    pasts: HashSet<&'static str>,
    longhand: HashMap<&'static str, &'static str>,
}

pub(in crate::v2::reading) static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let mut grammar = Grammar::default();
    for (heading, line) in lines(include_str!("grammar.txt")) {
        match heading {
            "shorthand" => grammar.longhand.extend(items(line).filter_map(|item| item.split_once(" = "))),
            "irregular" | "same" => {
                for (base, forms) in items(line).filter_map(|item| item.split_once(' ')) {
                    grammar.bases.extend(forms.split(' ').map(|form| (form, base)));
                    grammar.pasts.extend(forms.split(' ').filter(|_| heading == "irregular"));
                }
            }
            _ => line.split_whitespace().for_each(|word| grammar.lists.entry(word).or_default().push(heading)),
        }
    }
    grammar
});

impl Grammar {
    pub fn lists(&self, list: &str, word: &str) -> bool {
        self.lists.get(word).is_some_and(|lists| lists.contains(&list))
    }

    pub fn base<'a>(&self, word: &'a str) -> &'a str {
        self.bases.get(word).copied().unwrap_or(word)
    }

    pub fn is_past(&self, word: &str) -> bool {
        self.pasts.contains(word)
    }

    pub fn longhand(&self, word: &str) -> Option<&'static str> {
        self.longhand.get(word).copied()
    }
}
