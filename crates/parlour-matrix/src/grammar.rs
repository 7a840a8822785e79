//! The little English grammar and trimming that our sentences need.

use crate::v2::wire::Text;

/// A name as it reads inside a sentence: "the Palace".
pub(crate) fn midsentence(name: &str) -> String {
    match name.split_once(' ') {
        Some((article @ ("The" | "A" | "An" | "Secret"), rest))
            if article != "Secret" || rest.parse::<u32>().is_ok() =>
        {
            format!("{} {rest}", article.to_lowercase())
        }
        _ => name.to_owned(),
    }
}

/// A guess from the name's head word: "The Dragoons" and "The plans of the fortress", but not "The Fortress".
pub(crate) fn is_plural(name: &str) -> bool {
    let head = name.strip_prefix("The ").and_then(|rest| rest.split(" of ").next());
    head.is_some_and(|head| head.ends_with('s') && !["ss", "us", "is", "'s"].iter().any(|end| head.ends_with(end)))
}

/// The present tense of one of our own verbs, for this subject.
pub(crate) fn agreeing(verb: &str, subject: &str) -> String {
    match (verb, is_plural(subject)) {
        ("be", true) => "are".into(),
        (_, true) => verb.into(),
        ("be", _) => "is".into(),
        ("have", _) => "has".into(),
        ("copy", _) => "copies".into(),
        ("go" | "pass", _) => format!("{verb}es"),
        _ => format!("{verb}s"),
    }
}

pub(crate) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| first.to_uppercase().chain(letters).collect())
}

/// "Ann, Bo and Cy".
pub(crate) fn joined(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// A text with one space between its words, and none round them.
pub(crate) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The first `limit` characters of a text.
pub(crate) fn start_of(text: &str, limit: usize) -> &str {
    text.char_indices().nth(limit).map_or(text, |(end, _)| &text[..end])
}

/// A text cut down to `limit` characters, the last of which shows that it was cut.
pub(crate) fn clipped(text: &str, limit: usize) -> Text {
    if text.chars().count() <= limit { text.into() } else { format!("{}…", start_of(text, limit - 1)).into() }
}
