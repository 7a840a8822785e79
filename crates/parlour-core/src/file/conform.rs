//! Holds a file's values to its game's JSON Schema. Unlike a deserialiser or a general validator, this goes on
//! after a fault, suggests what was meant, and mends what is not in doubt: letter case, and numbers for text.

use serde_json::{Map, Value};

use super::{Problem, document::join, either, excerpt, same_word};

/// Mends `value` where it can and reports the rest. What is at fault is dropped, or left blank if it is required, so
/// that the game's own checks can still run.
pub(crate) fn conform(schema: &Value, value: &mut Value, problems: &mut Vec<Problem>) {
    Walk { root: schema, problems }.check(schema, value, "");
}

struct Walk<'a> {
    root: &'a Value,
    problems: &'a mut Vec<Problem>,
}

impl<'a> Walk<'a> {
    fn resolve(&self, schema: &'a Value) -> &'a Value {
        let target = schema["$ref"].as_str().and_then(|name| self.root.pointer(name.trim_start_matches('#')));
        target.map_or(schema, |target| self.resolve(target))
    }

    fn check(&mut self, schema: &'a Value, value: &mut Value, path: &str) {
        let schema = self.resolve(schema);
        if let Some(words) = self.words(schema) {
            let written = value.as_str().unwrap_or_default();
            match words.iter().find(|word| same_word(word, written)) {
                Some(&word) => *value = word.into(),
                None => {
                    let message = format!("Choose {}, not {}.", either(&words), excerpt(&value.to_string()));
                    self.problems.push(Problem::new(path, message).suggest(written, words));
                }
            }
        } else if let Some(branches) = branches(schema) {
            // Keys that are split between a struct and its flattened enum are left to the deserialiser.
            if schema["properties"].is_null() {
                self.best_branch(branches, value, path);
            }
        } else if self.check_type(schema, value, path) {
            match value {
                Value::Object(fields) => self.check_fields(schema, fields, path),
                Value::Array(items) => {
                    for (n, item) in items.iter_mut().enumerate() {
                        let schema = schema["prefixItems"].get(n).unwrap_or(&schema["items"]);
                        if !self.passes(schema, item, &format!("{path}[{n}]")) {
                            *item = self.blank(schema);
                        }
                    }
                    let (least, most) = (schema["minItems"].as_u64(), schema["maxItems"].as_u64());
                    if let Some(count) = least.filter(|&count| Some(count) == most && count != items.len() as u64) {
                        self.problems.push(Problem::new(path, format!("This must be a list of {count}.")));
                    }
                }
                Value::Number(number) => self.check_range(schema, number.as_f64().unwrap_or_default(), path),
                _ => {}
            }
        }
    }

    /// Checks a value, and says whether it is sound apart from what lies within it.
    fn passes(&mut self, schema: &'a Value, value: &mut Value, path: &str) -> bool {
        let before = self.problems.len();
        self.check(schema, value, path);
        self.problems[before..].iter().all(|problem| problem.path != path)
    }

    /// The emptiest value of a schema's type.
    fn blank(&self, schema: &'a Value) -> Value {
        let schema = self.resolve(schema);
        match schema["type"].as_str() {
            Some("object") => required(schema).map(|key| (key, self.blank(&schema["properties"][key]))).collect(),
            Some("integer" | "number") => 0.into(),
            _ => "".into(),
        }
    }

    /// The words that a schema allows, if it allows nothing else.
    fn words(&self, schema: &'a Value) -> Option<Vec<&'a str>> {
        let schema = self.resolve(schema);
        if let Some(word) = schema["const"].as_str() {
            return Some(vec![word]);
        }
        if let Some(words) = schema["enum"].as_array() {
            return words.iter().filter(|word| !word.is_null()).map(Value::as_str).collect();
        }
        let lists: Option<Vec<_>> = branches(schema)?.map(|branch| self.words(branch)).collect();
        Some(lists?.concat())
    }

    /// Takes the alternative that fits best: the one of the right kind with the fewest problems.
    fn best_branch(&mut self, branches: impl Iterator<Item = &'a Value>, value: &mut Value, path: &str) {
        let tries = branches.map(|branch| {
            let (mut mended, mut problems) = (value.clone(), Vec::new());
            Walk { root: self.root, problems: &mut problems }.check(branch, &mut mended, path);
            (mended, problems)
        });
        let best = tries.min_by_key(|(mended, problems)| {
            (problems.iter().any(|problem| problem.path == path), problems.len(), mended != value)
        });
        if let Some((mended, problems)) = best {
            *value = mended;
            self.problems.extend(problems);
        }
    }

    fn check_type(&mut self, schema: &Value, value: &mut Value, path: &str) -> bool {
        let kind = schema["type"]
            .as_str()
            .or_else(|| schema["type"].as_array()?.iter().find(|kind| *kind != "null")?.as_str());
        if kind == Some("string") && value.is_number() {
            *value = value.to_string().into();
        }
        if matches!(kind, Some("integer" | "number" | "boolean"))
            && let Some(unquoted) = value.as_str().and_then(|text| serde_json::from_str(&text.to_lowercase()).ok())
        {
            *value = unquoted;
        }
        // `3.0` is a whole number, and one word where a list belongs is a list of one.
        if let Some(whole) = value.as_f64().filter(|n| kind == Some("integer") && n.fract() == 0.0 && n.abs() < 1e15) {
            *value = (whole as i64).into();
        }
        if kind == Some("array") && value.is_string() && schema["items"]["type"] == "string" {
            *value = vec![value.take()].into();
        }
        if kind == Some("array") && value.is_object() && schema["items"]["$ref"].is_string() && !path.contains('[') {
            self.problems.push(Problem::new(path, format!("Head each of these with double brackets: [[{path}]].")));
            return false;
        }
        let wanted = match kind {
            Some("string") if !value.is_string() => "text in quotation marks",
            Some("integer") if !value.is_i64() => "a whole number",
            Some("number") if !value.is_number() => "a number",
            Some("boolean") if !value.is_boolean() => "true or false",
            Some("array") if !value.is_array() => "a list in square brackets",
            Some("object") if !value.is_object() => "a table of keys and values",
            _ => return true,
        };
        self.problems.push(Problem::new(path, format!("This must be {wanted}, not {}.", excerpt(&value.to_string()))));
        false
    }

    fn check_range(&mut self, schema: &Value, number: f64, path: &str) {
        let (floor, ceiling) = match schema["format"].as_str() {
            Some("int32") => (Some(i32::MIN.into()), Some(i32::MAX.into())),
            Some("uint32") => (None, Some(u32::MAX.into())),
            _ => (None, None),
        };
        if let Some(min) = schema["minimum"].as_f64().or(floor).filter(|&min| number < min) {
            self.problems.push(Problem::new(path, format!("This must be at least {min}.")));
        }
        if let Some(max) = schema["maximum"].as_f64().or(ceiling).filter(|&max| number > max) {
            self.problems.push(Problem::new(path, format!("This must be at most {max}.")));
        }
    }

    fn check_fields(&mut self, schema: &'a Value, fields: &mut Map<String, Value>, path: &str) {
        let known = || schema["properties"].as_object().into_iter().flatten();
        let others = &schema["additionalProperties"];
        for (key, mut value) in std::mem::take(fields) {
            let at = join(path, &key);
            let (key, inner) = match known().find(|(name, _)| same_word(name, &key)) {
                Some((name, inner)) => (name.clone(), inner),
                None if others.is_object() || others == true || known().next().is_none() => (key, others),
                None => {
                    let names = known().map(|(name, _)| name.as_str());
                    let message = format!("There is no key \"{}\" here. Use {}.", excerpt(&key), either(names.clone()));
                    self.problems.push(Problem::new(at, message).suggest(&key, names));
                    continue;
                }
            };
            if !self.passes(inner, &mut value, &at) {
                if !required(schema).any(|name| name == key) {
                    continue;
                }
                value = self.blank(inner);
            }
            if fields.insert(key, value).is_some() {
                self.problems.push(Problem::new(at, "This key is given twice."));
            }
        }
        for key in required(schema).filter(|&key| (key, path) != ("settings", "")) {
            if !fields.contains_key(key) {
                self.problems.push(Problem::new(join(path, key), format!("`{key}` is missing.")));
                fields.insert(key.to_owned(), self.blank(&schema["properties"][key]));
            }
        }
    }
}

fn required(schema: &Value) -> impl Iterator<Item = &str> {
    schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str)
}

/// A schema's alternatives, less null, which TOML cannot write.
fn branches(schema: &Value) -> Option<impl Iterator<Item = &Value>> {
    let branches = schema["oneOf"].as_array().or_else(|| schema["anyOf"].as_array())?;
    Some(branches.iter().filter(|branch| branch["type"] != "null"))
}
