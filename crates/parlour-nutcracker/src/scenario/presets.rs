//! Named bundles of house rules.

use parlour_core::scenario::Preset;
use serde_json::{Value, json};

/// The presets, the usual one first. `docs/computer-players.md` gives the balance of each.
pub(crate) fn presets() -> Vec<Preset> {
    let preset = |title: &str, blurb: &str, settings: Value| Preset {
        title: title.into(),
        blurb: blurb.into(),
        settings: settings.as_object().cloned().unwrap_or_default(),
    };
    vec![
        preset("The usual battle", "Dice for the fights, hand signs for the duel, and hold out until dawn.", json!({})),
        preset(
            "A short game",
            "Dawn comes after 14 turns. So that the Mice have time, the cannon has one cheese and only reaches the next square.",
            json!({ "cannon_range": 1, "cheeses": 1, "turn_limit": 14 }),
        ),
        preset(
            "Kind to the Toys",
            "For a young Clara: the cannon shoots farther and truer, the cheese never runs out, fallen Soldiers get up together, and dawn comes sooner.",
            json!({ "cannon_range": 4, "cheeses": "endless", "scatter": "line", "help_up": "all", "mouse_three": "flees", "turn_limit": 16 }),
        ),
        preset(
            "A party of five",
            "Cards say who goes next, so everyone can have a part. That helps the Toys, so they have only two cheeses.",
            json!({ "sequence": "cards", "cheeses": 2 }),
        ),
        preset(
            "Hand signs",
            "Cut, Parry, Thrust for every fight. That helps the Mice, so the cheese never runs out and dawn comes sooner.",
            json!({ "combat": "cut-parry-thrust", "cheeses": "endless", "turn_limit": 20 }),
        ),
        preset(
            "As published",
            "Cut, Parry, Thrust for every fight, endless cheese and no clock. It is a long game, and leans to the Mice.",
            json!({ "combat": "cut-parry-thrust", "duel": "cut-parry-thrust", "turn_limit": "none", "cannon_range": 4, "cheeses": "endless", "scatter": "line" }),
        ),
    ]
}
