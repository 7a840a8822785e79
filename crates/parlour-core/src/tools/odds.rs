//! Questions of chance that a game can answer exactly, described so that a command line can ask them.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::{
    Refusal,
    file::{Options, same_word},
};

/// One kind of question.
#[non_exhaustive]
pub struct Question {
    /// The word that asks it.
    pub name: &'static str,
    /// What it answers, in a line.
    pub about: &'static str,
    /// Options that make a good example.
    pub example: &'static str,
    /// What may be said of the case.
    pub inputs: Vec<Input>,
    /// If the answer depends on a scenario's rules, the name of the usual one.
    pub scenario: Option<&'static str>,
    /// Works the answer out.
    pub answer: Answer,
}

/// Works out the answer to a [`Question`].
pub type Answer = fn(&Asked) -> Result<Vec<Chances>, Refusal>;

impl Question {
    /// A question with no inputs.
    pub fn new(name: &'static str, about: &'static str, example: &'static str, answer: Answer) -> Self {
        Self { name, about, example, inputs: Vec::new(), scenario: None, answer }
    }

    /// Takes a value, shown in the help as `placeholder`.
    pub fn value(mut self, name: &'static str, placeholder: &'static str, help: &'static str) -> Self {
        self.inputs.push(Input { name, help, placeholder: Some(placeholder), operand: false });
        self
    }

    /// Needs a value, which is given without its name.
    pub fn operand(mut self, name: &'static str, placeholder: &'static str, help: &'static str) -> Self {
        self.inputs.push(Input { name, help, placeholder: Some(placeholder), operand: true });
        self
    }

    /// Takes a yes or no.
    pub fn flag(mut self, name: &'static str, help: &'static str) -> Self {
        self.inputs.push(Input { name, help, placeholder: None, operand: false });
        self
    }

    /// Takes a scenario and house rules, and starts from the scenario of this name.
    pub fn under(self, scenario: &'static str) -> Self {
        Self { scenario: Some(scenario), ..self }
    }
}

/// One thing that may be said of the case.
#[non_exhaustive]
pub struct Input {
    /// Its name.
    pub name: &'static str,
    /// Its meaning.
    pub help: &'static str,
    /// What stands for its value in the help; a flag has none.
    pub placeholder: Option<&'static str>,
    /// Whether it must be given, and without its name.
    pub operand: bool,
}

/// A question as it was put.
#[derive(Default)]
#[non_exhaustive]
pub struct Asked {
    /// The words given for each input that was named.
    pub given: BTreeMap<&'static str, Vec<String>>,
    /// The scenario file's text, if the question takes one.
    pub scenario: String,
    /// The house rules.
    pub options: Options,
}

impl Asked {
    /// Whether an input was named.
    pub fn has(&self, name: &str) -> bool {
        self.given.contains_key(name)
    }

    /// The whole numbers given for an input.
    pub fn numbers(&self, name: &str, range: RangeInclusive<usize>) -> Result<Vec<usize>, Refusal> {
        self.each(name, |word| word.parse().ok().filter(|n| range.contains(n)), || format!("a number in {range:?}"))
    }

    /// The number given for an input that takes one.
    pub fn number(&self, name: &str, range: RangeInclusive<usize>) -> Result<Option<usize>, Refusal> {
        single(name, self.numbers(name, range)?)
    }

    /// Those of `choices` that were named for an input.
    pub fn choices<T: Copy>(&self, name: &str, choices: &[(impl AsRef<str>, T)]) -> Result<Vec<T>, Refusal> {
        let words = || choices.iter().map(|(word, _)| word.as_ref()).collect::<Vec<_>>().join(", ");
        let find = |word: &str| choices.iter().find(|(other, _)| same_word(other.as_ref(), word)).map(|found| found.1);
        self.each(name, find, || format!("one of {}", words()))
    }

    /// The choice made for an input that takes one.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(impl AsRef<str>, T)]) -> Result<Option<T>, Refusal> {
        single(name, self.choices(name, choices)?)
    }

    fn each<T>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Option<T>,
        wanted: impl Fn() -> String,
    ) -> Result<Vec<T>, Refusal> {
        let refuse = |word| Refusal::malformed(name, format!("--{name} takes {}, not \"{word}\".", wanted()));
        self.given.get(name).into_iter().flatten().map(|word| read(word.trim()).ok_or_else(|| refuse(word))).collect()
    }
}

fn single<T>(name: &str, mut values: Vec<T>) -> Result<Option<T>, Refusal> {
    match values.len() {
        0 | 1 => Ok(values.pop()),
        _ => Err(Refusal::malformed(name, format!("--{name} takes one value."))),
    }
}

/// Some results, each with its chance.
#[non_exhaustive]
pub struct Chances {
    /// Their key in JSON.
    pub key: &'static str,
    /// What they are the results of.
    pub heading: String,
    /// Each result's key and chance.
    pub results: Vec<(String, f64)>,
    /// Whether they are separate cases, each worth showing even if it has no chance.
    pub separate: bool,
}

impl Chances {
    /// The results of one event.
    pub fn new<K: ToString>(key: &'static str, heading: String, results: impl IntoIterator<Item = (K, f64)>) -> Self {
        let results = results.into_iter().map(|(name, chance)| (name.to_string(), chance)).collect();
        Self { key, heading, results, separate: false }
    }

    /// Marks the results as separate cases.
    pub fn separate(self) -> Self {
        Self { separate: true, ..self }
    }
}
