//! The odds, the simulator and the Lab's routes, tested against the real binary.
#![allow(clippy::unwrap_used, reason = "tests fail by panicking")]

mod odds;
mod records;
mod routes;
mod sim;
#[path = "../support/mod.rs"]
mod support;

use serde_json::Value;
use support::{parlour, text};

/// What a command prints. Its words are split at spaces.
#[track_caller]
fn printed(command: &str) -> String {
    let output = parlour(&command.split(' ').collect::<Vec<_>>());
    assert!(output.status.success(), "{command}: {}", text(&output.stderr));
    text(&output.stdout)
}

#[track_caller]
fn json(command: &str) -> Value {
    serde_json::from_str(&printed(&format!("{command} --json"))).unwrap()
}

/// Asserts that a command fails, prints no result, and names `cause`.
#[track_caller]
fn refused(command: &str, cause: &str) {
    let output = parlour(&command.split(' ').collect::<Vec<_>>());
    let complaint = text(&output.stderr);
    assert!(
        !output.status.success() && output.stdout.is_empty() && complaint.contains(cause),
        "{command}: {complaint}"
    );
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

fn whole(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

/// The member of a list that has this id.
fn with_id<'a>(values: &'a Value, id: &str) -> &'a Value {
    list(values).find(|value| value["id"] == id).unwrap()
}
