//! Words that the host has hidden, and private talk that is kept after the end.
//!
//! Every page, log, replay and record is made from a table's steps, so both are done to the steps as they are read.
//! What is stored never changes.

use std::{collections::BTreeSet, sync::Arc};

use parlour_core::{
    AddressedEvent, Refusal, Role, Roles, Sorting,
    nature::Nature,
    table::{AnyTable, Cause, Damage, Step, Viewer},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    People, PrivateTalk,
    words::{blot, repeats, typed},
};
use crate::{Failure, limits};

pub const HIDDEN: &str = "[hidden]";
const PRIVATE: &str = "[private]";

type AnyStep = Step<Vec<AddressedEvent<Value>>>;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Hidden {
    masks: Vec<Mask>,
    /// How often each viewer's past has changed: the public's, then each seat's.
    revisions: Vec<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Mask {
    words: String,
    /// The steps that have them.
    steps: BTreeSet<u64>,
}

fn place(viewer: Viewer) -> usize {
    if let Viewer::Seat(seat) = viewer { seat + 1 } else { 0 }
}

/// The roles of each viewer, by [`place`].
fn roles(table: &dyn AnyTable) -> Vec<Roles> {
    let seats = table.info(Viewer::Public).seats.into_iter();
    let held = seats.map(|seat| seat.roles.iter().filter_map(|id| table.role(id).ok()).collect::<Vec<Role>>());
    std::iter::once(Roles::NONE).chain(held.map(Roles::from_iter)).collect()
}

fn action_of(step: &AnyStep) -> Result<Value, Damage> {
    Ok(if let Cause::Action { action, .. } = &step.cause { serde_json::from_str(action.get())? } else { Value::Null })
}

fn heard<'a>(step: &'a AnyStep, roles: Roles, fields: &'a [&str]) -> impl Iterator<Item = &'a str> {
    step.events.iter().filter(move |it| it.audience.includes(roles)).flat_map(|it| typed(&it.event, fields))
}

fn blotted(step: &str, fields: &[&str], words: &str, mark: &str) -> Result<String, Damage> {
    let mut step: Value = serde_json::from_str(step)?;
    let sent = step["cause"].clone();
    blot(&mut step, fields, words, mark);
    if step["cause"] != sent
        && let Some(key) = step.pointer_mut("/cause/action/by/key")
    {
        // It holds a hash of the action, against which words could be guessed.
        *key = Value::Null;
    }
    Ok(step.to_string())
}

/// Whether a step has had words blotted out.
pub fn is_blotted(step: &str) -> bool {
    step.contains(HIDDEN) || step.contains(PRIVATE)
}

/// Each piece of text that someone typed and a viewer is still shown, oldest first, with the time of its showing.
pub fn said(table: &dyn AnyTable, steps: &[String], viewer: Viewer) -> Result<Vec<(String, u64)>, Damage> {
    let (fields, own) = (table.word_fields(), roles(table).get(place(viewer)).copied().unwrap_or_default());
    let (mut sent, mut shown, mut said) = (BTreeSet::new(), BTreeSet::from([HIDDEN.to_owned()]), Vec::new());
    for step in steps {
        let step: AnyStep = serde_json::from_str(step)?;
        sent.extend(typed(&action_of(&step)?, fields).into_iter().map(str::to_owned));
        let fresh = heard(&step, own, fields).filter(|&text| sent.contains(text) && shown.insert(text.to_owned()));
        said.extend(fresh.map(|text| (text.to_owned(), step.at)));
    }
    Ok(said)
}

impl Hidden {
    /// Whether these words have ever been hidden.
    pub fn has(&self, words: &str) -> bool {
        self.masks.iter().any(|mask| mask.words == words)
    }

    pub fn revision(&self, viewer: Viewer) -> u32 {
        self.revisions.get(place(viewer)).copied().unwrap_or(0)
    }

    /// Hides words from the step in which they were first typed up to now. `steps` are as stored. It is for good, since
    /// later steps are made from a table that has lost the words.
    pub fn add(&mut self, table: &dyn AnyTable, steps: &[String], words: &str) -> Result<(), Failure> {
        if !self.has(words) && self.masks.len() >= limits::HIDDEN {
            let message = format!("A table hides at most {} things. Hold words for approval instead.", limits::HIDDEN);
            return Err(Refusal::malformed("text", message).into());
        }
        let (fields, roles) = (table.word_fields(), roles(table));
        let (mut begun, mut having, mut told) = (false, BTreeSet::new(), BTreeSet::new());
        for (step, n) in steps.iter().zip(0..) {
            let whole: Value = serde_json::from_str(step).map_err(Damage::from)?;
            begun |= typed(&whole["cause"], fields).contains(&words);
            if begun && typed(&whole, fields).iter().any(|text| repeats(text, words)) {
                let step: AnyStep = serde_json::from_str(step).map_err(Damage::from)?;
                having.insert(n);
                told.extend(
                    (0..roles.len()).filter(|&it| heard(&step, roles[it], fields).any(|text| repeats(text, words))),
                );
            }
        }
        self.revisions.resize(roles.len(), 0);
        told.into_iter().for_each(|place| self.revisions[place] += 1);
        self.masks.retain(|mask| mask.words != words);
        self.masks.push(Mask { words: words.to_owned(), steps: having });
        // A text is hidden whole before any shorter one within it.
        self.masks.order_by_key(|mask| std::cmp::Reverse(mask.words.len()));
        Ok(())
    }

    /// Blots the hidden words out of stored steps, of which the first is number `first`.
    pub fn apply(&self, table: &dyn AnyTable, first: u64, steps: &mut [String]) -> Result<(), Damage> {
        for mask in &self.masks {
            for n in mask.steps.range(first..) {
                if let Some(step) = steps.get_mut((n - first) as usize) {
                    *step = blotted(step, table.word_fields(), &mask.words, HIDDEN)?;
                }
            }
        }
        Ok(())
    }
}

/// What one caller is not to be shown of a table's past.
pub struct Screen {
    hidden: Arc<Hidden>,
    /// The caller's roles, if private talk that they did not hear is kept from them.
    outsider: Option<Roles>,
}

impl People {
    /// The screen for a caller who sees as `own`, and looks through the `eyes` of another, or with none at the record.
    pub fn screen(&self, table: &dyn AnyTable, own: Viewer, eyes: Option<Viewer>) -> Screen {
        let entitled = self.roster.controls.private_talk == PrivateTalk::Revealed
            || eyes.is_some_and(|eyes| eyes == own || eyes == Viewer::Public)
            || matches!(own, Viewer::Seat(seat) if table.is_referee(seat));
        let outsider = (!entitled).then(|| roles(table).get(place(own)).copied().unwrap_or_default());
        Screen { hidden: Arc::clone(&self.hidden), outsider }
    }
}

impl Screen {
    /// Whether the table in memory knows more than the caller may.
    pub fn keeps_talk(&self) -> bool {
        self.outsider.is_some()
    }

    /// Whether another screen is known to be the same.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.hidden, &other.hidden) && self.outsider == other.outsider
    }

    /// The steps from number `first`, as the caller may have them. Others' private talk is left out, or where the dice
    /// are to be checked and so `every_step` is needed, blotted.
    pub fn apply(
        &self,
        table: &dyn AnyTable,
        first: u64,
        mut steps: Vec<String>,
        every_step: bool,
    ) -> Result<Vec<String>, Damage> {
        self.hidden.apply(table, first, &mut steps)?;
        let (Some(own), fields) = (self.outsider, table.word_fields()) else { return Ok(steps) };
        let mut shown = Vec::with_capacity(steps.len());
        for stored in steps {
            let step: AnyStep = serde_json::from_str(&stored)?;
            let (words, only_talk) = match &step.cause {
                Cause::Action { by, action, .. } => match table.nature(by.seat, action) {
                    Nature::Talk { open: false } => (typed(&action_of(&step)?, fields).concat(), true),
                    Nature::Bargain(words) => (words.trim().to_owned(), false),
                    _ => (String::new(), false),
                },
                _ => (String::new(), false),
            };
            if words.is_empty() || heard(&step, own, fields).any(|text| text == words) {
                shown.push(stored);
            } else if every_step || !only_talk {
                shown.push(blotted(&stored, fields, &words, PRIVATE)?);
            }
        }
        Ok(shown)
    }
}
