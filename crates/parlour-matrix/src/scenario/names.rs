//! Finding what a name in a scenario file refers to, and gathering problems on the way.

use std::collections::BTreeMap;

use parlour_core::scenario::{Problem, same_word};

use super::{Look, PICTURE_LIMIT, Picture};
use crate::v2::{
    grammar::{one_line, start_of},
    wire::{LIMITS, Text},
};

/// The longest brief, in characters.
pub(super) const BRIEF_LIMIT: usize = 20_000;
/// The longest map, in bytes of its URL.
const MAP_LIMIT: usize = 6_000_000;

/// A name as an id: its letters and digits in lower case, with hyphens between words.
pub(crate) fn slug(name: &str) -> String {
    let lower = name.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<&str> = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "card".to_owned() } else { words.join("-") }
}

/// `stem`, or else the first of `stem-2`, `stem-3`… that is free.
pub(crate) fn unused_id(stem: &str, taken: impl Fn(&str) -> bool) -> String {
    (1..).map(|n| numbered_id(stem, n)).find(|id| !taken(id)).unwrap_or_default()
}

/// The id for the `n`th thing of one name, counting from 1.
pub(crate) fn numbered_id(stem: &str, n: u32) -> String {
    if n == 1 { stem.to_owned() } else { format!("{stem}-{n}") }
}

/// One list of named things in the file.
#[derive(Default)]
pub(super) struct Names {
    noun: &'static str,
    pub names: Vec<Text>,
    pub ids: Vec<String>,
}

/// The problems found so far.
#[derive(Default)]
pub(super) struct Faults(pub Vec<Problem>);

impl Faults {
    pub fn add(&mut self, path: impl Into<String>, message: impl Into<String>) {
        self.0.push(Problem::new(path, message));
    }

    pub fn text(&mut self, path: impl Into<String>, text: &str, limit: usize) -> Text {
        let length = text.trim().chars().count();
        if length > limit {
            self.add(path, format!("This has {length} characters; the limit is {limit}."));
        }
        text.trim().into()
    }

    pub fn name(&mut self, path: String, name: &str) -> Text {
        if name.trim().is_empty() {
            self.add(&path, "This may not be empty.");
        }
        self.text(path, &one_line(name), LIMITS.name)
    }

    pub fn words(&mut self, path: &str, words: &[String]) -> Vec<Text> {
        words.iter().enumerate().map(|(n, word)| self.name(format!("{path}[{n}]"), word)).collect()
    }

    /// `at` is the owner's path with its dot, or empty.
    pub fn look(&mut self, at: &str, art: Option<&str>, picture: Option<&str>) -> Look {
        let limit = if at.is_empty() { MAP_LIMIT } else { PICTURE_LIMIT };
        if let Some(url) = picture {
            let kinds = ["png", "jpeg", "webp"];
            let data = kinds.iter().find_map(|kind| url.strip_prefix(&format!("data:image/{kind};base64,")));
            if !data.is_some_and(|data| data.bytes().all(|b| b.is_ascii_alphanumeric() || b"+/=".contains(&b))) {
                let message = "A picture is a PNG, JPEG or WebP written as \"data:image/png;base64,…\".";
                self.add(format!("{at}picture"), message);
            } else if url.len() > limit {
                let message = format!("This picture takes {} bytes; the limit is {limit}.", url.len());
                self.add(format!("{at}picture"), message);
            }
        }
        Look { art: art.map(|art| self.name(format!("{at}art"), art)), picture: picture.map(Picture::shared) }
    }

    /// Reads a list's names and ids. `taken` holds the ids of the lists that share this one's ids.
    pub fn list<'a>(
        &mut self,
        noun: &'static str,
        entries: impl Iterator<Item = (&'a String, &'a Option<String>)>,
        taken: &mut Vec<String>,
    ) -> Names {
        let mut list = Names { noun, names: Vec::new(), ids: Vec::new() };
        let mut folded = Vec::new();
        for (n, (name, id)) in entries.enumerate() {
            let name = self.name(format!("{noun}s[{n}].name"), name);
            let fold = name.to_lowercase().replace([' ', '_'], "-");
            if folded.contains(&fold) {
                self.add(format!("{noun}s[{n}].name"), format!("Another {noun} is already called \"{name}\"."));
            }
            folded.push(fold);
            let stem = slug(id.as_deref().map_or(&name, |id| id));
            let id = match id {
                Some(id) => {
                    self.name(format!("{noun}s[{n}].id"), id);
                    if taken.contains(&stem) {
                        self.add(format!("{noun}s[{n}].id"), format!("The id \"{stem}\" is already in use."));
                    }
                    stem
                }
                None => unused_id(&stem, |id| taken.iter().any(|taken| taken == id)),
            };
            taken.push(id.clone());
            list.names.push(name);
            list.ids.push(id);
        }
        list
    }

    pub fn find(&mut self, path: String, list: &Names, written: &str) -> Option<usize> {
        let found = list.position(written);
        if found.is_none() {
            let shown = start_of(written, LIMITS.name);
            let problem = Problem::new(path, format!("No {} is called \"{shown}\".", list.noun));
            self.0.push(problem.suggest(written, list.names.iter().map(|name| &**name)));
        }
        found
    }

    /// Each list of aliases, under the exact name of whatever in `lists` it is written for.
    pub fn aliases(&mut self, written: &BTreeMap<String, Vec<String>>, lists: &[&Names]) -> Vec<(Text, Vec<Text>)> {
        let mut aliases = Vec::new();
        for (owner, names) in written {
            let shown = start_of(owner, LIMITS.name);
            let path = format!("aliases.{shown}");
            match lists.iter().find_map(|list| Some(list.names[list.position(owner)?].clone())) {
                Some(name) => aliases.push((name, self.words(&path, names))),
                None => {
                    let problem = Problem::new(path, format!("Nothing in the scenario is called \"{shown}\"."));
                    self.0.push(problem.suggest(owner, lists.iter().flat_map(|it| &it.names).map(|name| &**name)));
                }
            }
        }
        aliases
    }

    pub fn find_optional(&mut self, path: String, list: &Names, written: &Option<String>) -> Option<usize> {
        self.find(path, list, written.as_ref()?)
    }

    pub fn find_all(&mut self, path: &str, list: &Names, written: &[String]) -> Vec<usize> {
        written.iter().enumerate().filter_map(|(n, name)| self.find(format!("{path}[{n}]"), list, name)).collect()
    }
}

impl Names {
    pub fn position(&self, written: &str) -> Option<usize> {
        let written = one_line(written);
        let by_name = self.names.iter().position(|name| same_word(name, &written));
        by_name.or_else(|| self.ids.iter().position(|id| same_word(id, &written)))
    }
}
