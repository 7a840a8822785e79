//! Puts a draft in the one form that the editor and the print kits expect.

use parlour_core::scenario::same_word;
use serde_json::Value;

/// Each key of a Matrix file that refers to something, and the list that holds it.
const REFERENCES: [(&str, &str); 15] = [
    ("to", "factions"),
    ("inside", "places"),
    ("links", "places"),
    ("between", "places"),
    ("passage", "places"),
    ("place", "places"),
    ("admitted", "places"),
    ("reaches", "places"),
    ("side", "sides"),
    ("otherwise", "sides"),
    ("faction", "factions"),
    ("holder", "characters"),
    ("character", "characters"),
    ("treasure", "treasures"),
    ("track", "tracks"),
];

/// The most things in a list whose references are rewritten. A file with more is refused in any case.
const LIST_LIMIT: usize = 500;

pub fn tidy(draft: &mut Value) {
    let written = draft.clone();
    refer_by_name(draft, &written);
    if let Some(Value::Object(aliases)) =
        draft.get_mut("aliases").filter(|it| it.as_object().is_some_and(|it| it.len() <= LIST_LIMIT))
    {
        let lists = ["characters", "places", "treasures", "counters", "sides", "factions", "tracks"];
        for owner in aliases.keys().cloned().collect::<Vec<_>>() {
            let name = lists.iter().find_map(|list| name_in(&written[list], &owner));
            if let Some(name) = name.filter(|name| !aliases.contains_key(*name)) {
                let names = aliases.remove(&owner).unwrap_or_default();
                aliases.insert(name.to_owned(), names);
            }
        }
    }
}

/// Replaces each id, or name in another spelling, with the name exactly.
fn refer_by_name(value: &mut Value, draft: &Value) {
    match value {
        Value::Array(items) => items.iter_mut().take(LIST_LIMIT).for_each(|item| refer_by_name(item, draft)),
        Value::Object(fields) => {
            for (key, value) in fields {
                match (REFERENCES.iter().find(|(known, _)| known == key), value) {
                    (Some((_, list)), Value::Array(items)) if !items.iter().any(Value::is_object) => {
                        items.iter_mut().take(LIST_LIMIT).for_each(|item| rename(item, &draft[list]));
                    }
                    (Some((_, list)), value @ Value::String(_)) => {
                        let counter =
                            key == "character" && value.as_str().and_then(|it| name_in(&draft[list], it)).is_none();
                        rename(value, &draft[if counter { "counters" } else { list }]);
                    }
                    (_, value) => refer_by_name(value, draft),
                }
            }
        }
        _ => {}
    }
}

fn rename(reference: &mut Value, list: &Value) {
    if let Some(name) = reference.as_str().and_then(|written| name_in(list, written)) {
        *reference = name.into();
    }
}

/// The name of the one in `list` that `written` means: by its name, or else by its id.
fn name_in<'a>(list: &'a Value, written: &str) -> Option<&'a str> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let named =
        || list.as_array().into_iter().flatten().take(LIST_LIMIT).filter_map(|it| Some((it["name"].as_str()?, it)));
    let wanted = letters(written);
    let by_id =
        || named().find(|(name, it)| !wanted.is_empty() && letters(it["id"].as_str().unwrap_or(name)) == wanted);
    named().find(|(name, _)| same_word(name, written)).or_else(by_id).map(|(name, _)| name)
}
