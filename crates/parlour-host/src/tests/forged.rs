//! A file whose events contradict each other is refused or shown, and never makes the host panic, since WebAssembly
//! cannot catch one.

use parlour_core::PlayerRng;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::rig::{Rig, link};
use crate::registry::Scenarios;

fn leaves(value: &Value, at: String, all: &mut Vec<String>) {
    match value {
        Value::Array(items) => items.iter().enumerate().for_each(|(n, item)| leaves(item, format!("{at}/{n}"), all)),
        Value::Object(fields) => fields.iter().for_each(|(key, item)| leaves(item, format!("{at}/{key}"), all)),
        _ => all.push(at),
    }
}

/// Changes a file so that it can still be read: it loses steps or events, or values are swapped for their like.
fn forge(file: &Value, rng: &mut PlayerRng) -> Value {
    let mut steps = file["steps"].as_array().unwrap().clone();
    steps.truncate(rng.random_range(2..=steps.len()));
    // The last steps matter most, since later ones overwrite them.
    let (any, late) = (rng.random_range(0..steps.len()), steps.len() - rng.random_range(1..=2));
    let mut steps = Value::from(steps);
    let (mut all, mut near) = (Vec::new(), Vec::new());
    leaves(&file["steps"], String::new(), &mut all);
    let step = if rng.random() { any } else { late };
    leaves(&steps[step], format!("/{step}"), &mut near);
    let name = |path: &str| path.split('/').rfind(|part| part.parse::<usize>().is_err()).map(str::to_owned);
    match (rng.random_range(0..8), steps[step]["events"].as_array_mut().unwrap()) {
        (0, events) if !events.is_empty() => drop(events.remove(rng.random_range(0..events.len()))),
        (1, _) => drop(steps.as_array_mut().unwrap().remove(step)),
        (2, _) => steps[step] = file["steps"].as_array().unwrap().choose(rng).unwrap().clone(),
        _ => {
            for path in near.sample(rng, 3).cloned().collect::<Vec<_>>() {
                let value = steps.pointer_mut(&path).unwrap();
                let alike = all.iter().filter(|other| name(other) == name(&path));
                let alike = alike.filter_map(|other| file["steps"].pointer(other));
                let alike: Vec<_> =
                    alike.filter(|it| std::mem::discriminant(*it) == std::mem::discriminant(value)).collect();
                *value = match value.as_u64() {
                    Some(n) if rng.random() => json!([0, n + 1, 47, 200, 255].choose(rng)),
                    _ => alike.choose(rng).map_or(Value::Null, |&it| it.clone()),
                };
            }
        }
    }
    let mut forged = file.clone();
    forged["steps"] = steps;
    forged
}

/// Whether the file opened.
fn try_out(file: &Value) -> bool {
    let mut rig = Rig::new(true);
    let (status, made) = rig.call("POST /records", None, file);
    assert!(matches!(status, 200 | 400), "{made}");
    let seats =
        made["seats"].as_array().into_iter().flatten().enumerate().filter(|(_, seat)| seat["token"].is_string());
    for seat in seats.map(|(n, _)| link(&made, &format!("/seats/{n}/token"))) {
        rig.get(&seat, "");
        if let (200, hint) = rig.call("GET /hint", Some(&seat), &Value::Null) {
            rig.act(&seat, hint["action"].clone());
        }
    }
    status == 200
}

/// `scripts/fuzz` raises the number of rounds.
#[test]
fn forged_games_are_refused_or_can_be_looked_at_and_played_without_a_panic() {
    let rounds = 25 * std::env::var("PARLOUR_FUZZ").map_or(1, |times| times.parse().unwrap());
    let (mut opened, mut panicked) = (0, Vec::new());
    for (name, _) in Scenarios::default().all() {
        let mut rig = Rig::new(true);
        let made = rig.ok("POST /tables", None, &json!({ "scenario": name }));
        rig.follow_hints(&made, 45);
        let file = rig.get(&link(&made, "/host"), "/save");
        for round in 0..rounds {
            let forged = forge(&file, &mut PlayerRng::seed_from_u64(round));
            match std::panic::catch_unwind(|| try_out(&forged)) {
                Ok(opens) => opened += u64::from(opens),
                Err(_) => panicked.push(format!("{name} {round}")),
            }
        }
    }
    assert!(panicked.is_empty() && opened > rounds, "{opened} opened; these panicked: {panicked:?}");
}
