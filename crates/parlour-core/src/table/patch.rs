//! The difference between two pieces of JSON, as a JSON Patch (RFC 6902).

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

/// The bytes of an operation, besides its path and value.
const OVERHEAD: usize = 36;

#[derive(Serialize)]
struct Operation<'a> {
    op: &'static str,
    path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<&'a RawValue>,
}

/// Operations in the order that they apply. An object that is in no list is never replaced whole while it stays an
/// object, so the lists under it may be patched apart from it.
#[derive(Default, Serialize)]
pub(super) struct Patch<'a>(Vec<Operation<'a>>);

fn fields(object: &RawValue) -> BTreeMap<String, &RawValue> {
    serde_json::from_str(object.get()).unwrap_or_default()
}

fn items(list: &RawValue) -> Vec<&RawValue> {
    serde_json::from_str(list.get()).unwrap_or_default()
}

impl<'a> Patch<'a> {
    fn push(&mut self, op: &'static str, path: String, value: Option<&'a RawValue>) {
        self.0.push(Operation { op, path, value });
    }

    /// Changes the whole document.
    pub fn document(&mut self, before: &'a RawValue, after: &'a RawValue) {
        self.value("", before, after, false);
    }

    fn value(&mut self, path: &str, before: &'a RawValue, after: &'a RawValue, listed: bool) {
        let first = self.0.len();
        match [before, after].map(|json| json.get().bytes().next()) {
            _ if before.get() == after.get() => return,
            [Some(b'{'), Some(b'{')] if !listed => return self.object(path, before, after, false),
            [Some(b'{'), Some(b'{')] => self.object(path, before, after, true),
            [Some(b'['), Some(b'[')] => self.items(path, 0, &items(before), &items(after)),
            _ => return self.push("replace", path.to_owned(), Some(after)),
        }
        let size = |it: &Operation| OVERHEAD + it.path.len() + it.value.map_or(0, |value| value.get().len());
        if self.0[first..].iter().map(size).sum::<usize>() > OVERHEAD + path.len() + after.get().len() {
            self.0.truncate(first);
            self.push("replace", path.to_owned(), Some(after));
        }
    }

    fn object(&mut self, path: &str, before: &'a RawValue, after: &'a RawValue, listed: bool) {
        let within = |name: &str| format!("{path}/{}", name.replace('~', "~0").replace('/', "~1"));
        let mut gone = fields(before);
        for (name, after) in fields(after) {
            match gone.remove(&name) {
                Some(before) if before.get() == after.get() => {}
                Some(before) => self.value(&within(&name), before, after, listed),
                None => self.push("add", within(&name), Some(after)),
            }
        }
        gone.keys().for_each(|name| self.push("remove", within(name), None));
    }

    /// Changes the items that begin at place `first` of the list at `path`.
    pub fn items(&mut self, path: &str, first: usize, before: &[&'a RawValue], after: &[&'a RawValue]) {
        let same = |(one, other): &(&&RawValue, &&RawValue)| one.get() == other.get();
        let head = before.iter().zip(after).take_while(same).count();
        let tail = before[head..].iter().rev().zip(after[head..].iter().rev()).take_while(same).count();
        let (before, after) = (&before[head..before.len() - tail], &after[head..after.len() - tail]);
        let at = |n: usize| format!("{path}/{}", first + head + n);
        for (n, &after) in after.iter().enumerate() {
            match before.get(n) {
                Some(before) => self.value(&at(n), before, after, true),
                None => self.push("add", at(n), Some(after)),
            }
        }
        (after.len()..before.len()).for_each(|_| self.push("remove", at(after.len()), None));
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, seq::IndexedRandom};
    use serde_json::{Value, json};

    use super::*;
    use crate::{PlayerRng, json::to_json, testing::apply_patch};

    /// Something like `old`.
    fn varied(old: &Value, depth: u8, rng: &mut PlayerRng) -> Value {
        let mut value = match rng.random_range(0..10 << depth) {
            0 => json!("long enough to be worth keeping ".repeat(rng.random_range(1..6))),
            1 if depth > 0 => json!([]),
            2 if depth > 0 => json!({}),
            _ => old.clone(),
        };
        let name = ["a", "b", "0", "", "~1/\"é"].choose(rng).unwrap().to_string();
        match (&mut value, rng.random_range(0..6)) {
            (Value::Array(list), 0) if !list.is_empty() => drop(list.remove(rng.random_range(0..list.len()))),
            (Value::Array(list), 1 | 2) => list.insert(rng.random_range(0..=list.len()), json!(name)),
            (Value::Array(list), _) => list.iter_mut().for_each(|it| *it = varied(it, depth - 1, rng)),
            (Value::Object(map), 0) => drop(map.remove(&name)),
            (Value::Object(map), 1 | 2) => drop(map.insert(name, Value::Null)),
            (Value::Object(map), _) => map.values_mut().for_each(|it| *it = varied(it, depth - 1, rng)),
            _ => {}
        }
        value
    }

    #[test]
    fn a_patch_turns_any_value_into_any_other() {
        let (mut value, mut rng, mut kinds) = (json!({}), PlayerRng::seed_from_u64(1), BTreeMap::new());
        for _ in 0..5000 {
            let next = varied(&value, 4, &mut rng);
            let (before, after) = (to_json(&value), to_json(&next));
            let mut patch = Patch::default();
            patch.document(&before, &after);
            patch.0.iter().for_each(|it| *kinds.entry(it.op).or_insert(0) += 1);
            apply_patch(&mut value, &serde_json::from_str(to_json(&patch).get()).unwrap());
            assert_eq!(value, next, "from {before}");
        }
        assert!(kinds.len() == 3 && kinds.values().all(|&times| times > 20), "{kinds:?}");
    }
}
