//! Settings as people write them, in a file, a request or a command line.

use serde_json::{Map, Value};

use super::{Problem, Setting, document::join, either, excerpt, same_word};

/// Gives each written setting its proper name and value, and reports those that have none.
pub(crate) fn read(known: &[Setting], written: &Map<String, Value>, problems: &mut Vec<Problem>) -> Map<String, Value> {
    let mut settings = Map::new();
    for (name, value) in written {
        let path = join("settings", name);
        let Some(setting) = known.iter().find(|setting| same_word(setting.name, name)) else {
            let names = known.iter().map(|setting| setting.name);
            let message = format!("There is no setting \"{}\". Choose {}.", excerpt(name), either(names.clone()));
            problems.push(Problem::new(path, message).suggest(name, names));
            continue;
        };
        match setting.accept(value) {
            Some(_) if settings.contains_key(setting.name) => {
                problems.push(Problem::new(path, format!("“{}” is set twice.", setting.label)));
            }
            Some(value) => drop(settings.insert(setting.name.to_owned(), value)),
            None => {
                let given = if value == "" { String::new() } else { format!(", not {}", excerpt(&value.to_string())) };
                let message = format!("“{}” takes {}{given}.", setting.label, setting.takes());
                let words = setting.choices.iter().map(|choice| choice.value);
                problems.push(Problem::new(path, message).suggest(value.as_str().unwrap_or_default(), words));
            }
        }
    }
    settings
}

impl Setting {
    fn accept(&self, value: &Value) -> Option<Value> {
        let word =
            |word: &str| self.choices.iter().find(|choice| same_word(choice.value, word)).map(|c| c.value.into());
        let number = |n: u64| self.range.filter(|&(min, max)| (min.into()..=max.into()).contains(&n)).map(|_| n.into());
        match value {
            Value::String(text) if text.trim_start().starts_with('[') => self.accept(&serde_json::from_str(text).ok()?),
            Value::String(text) => word(text).or_else(|| number(text.trim().parse().ok()?)),
            Value::Number(n) => number(n.as_u64()?),
            Value::Bool(on) => word(if *on { "on" } else { "off" }),
            Value::Null => word("none"),
            Value::Array(_) => self.custom.map(|_| value.clone()),
            Value::Object(_) => None,
        }
    }

    /// The values that it takes, in words.
    pub fn takes(&self) -> String {
        let range = self.range.map(|(min, max)| format!("a whole number from {min} to {max}"));
        let words = self.choices.iter().map(|choice| choice.value.to_owned());
        either(range.into_iter().chain(words).chain(self.custom.map(str::to_owned)))
    }
}
