//! Named bundles of house rules.

use parlour_core::scenario::Preset;
use serde_json::{Value, json};

/// The presets, the usual one first.
pub(crate) fn presets() -> Vec<Preset> {
    let preset = |title: &str, blurb: &str, settings: Value| Preset {
        title: title.into(),
        blurb: blurb.into(),
        settings: settings.as_object().cloned().unwrap_or_default(),
    };
    vec![
        preset("The usual battle", "Dice for the fights, hand signs for the duel, and hold out until dawn.", json!({})),
        preset("A short game", "Dawn comes after 12 turns.", json!({ "turn_limit": 12 })),
        preset(
            "Kind to the Toys",
            "For a young Clara: the cannon is truer, fallen Soldiers get up together, and dawn comes sooner.",
            json!({ "scatter": "line", "help_up": "all", "mouse_three": "flees", "turn_limit": 20 }),
        ),
        preset(
            "A party of five",
            "Cards say who goes next, so everyone can have a part.",
            json!({ "sequence": "cards" }),
        ),
        preset(
            "As published",
            "Cut, Parry, Thrust for every fight, and no clock.",
            json!({ "combat": "cut-parry-thrust", "duel": "cut-parry-thrust", "turn_limit": "none" }),
        ),
    ]
}
