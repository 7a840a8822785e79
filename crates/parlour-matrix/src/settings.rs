//! The house rules.

use parlour_core::scenario::{Choice, Setting};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The most turns that a game may be set to last.
pub(crate) const TURN_LIMIT: u32 = 1000;

/// The house rules. The defaults are the beginners' game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// Turns of arguments, or role-play.
    pub style: Style,
    /// How a turn's arguments are made.
    pub order: Order,
    /// Whether the table sees a secret's die.
    pub secret_throw: SecretThrow,
    /// How long the game lasts.
    pub turns: Turns,
    /// How an argument's chance is set.
    pub adjudication: Adjudication,
    /// Whether others may argue that something else happens instead.
    pub counter_arguments: Switch,
    /// Whether there is a referee.
    pub referee: Referee,
}

/// The style of play (M13).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    /// One argument each, every turn.
    #[default]
    Matrix,
    /// No order and no limit.
    RolePlay,
}

/// How a turn's arguments are made (M4).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Order {
    /// In turn; the first seat rotates.
    #[default]
    Rotating,
    /// Written at once, then heard in that order.
    Together,
    /// In turn, and always in the order of the factions, or else of the seats.
    Fixed,
    /// Handed to the referee, who throws them all at once and publishes a report (M25).
    ByTheTurn,
}

/// Who sees a secret's die (M10a).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SecretThrow {
    /// Everyone.
    #[default]
    Open,
    /// Its author and the referee.
    Hidden,
}

/// How an argument's chance is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Adjudication {
    /// The referee's rating (M5).
    #[default]
    Rating,
    /// Pros and cons (M15).
    ProsAndCons,
    /// A secret poll (M16).
    Poll,
}

/// An optional rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Switch {
    /// Not in use.
    #[default]
    Off,
    /// In use.
    On,
}

/// Whether the table has a referee.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Referee {
    /// One seat referees.
    #[default]
    Seated,
    /// The table polls every argument, and has no secret ones (M16).
    None,
}

/// The word for no last turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Endless {
    /// The referee says when.
    #[default]
    None,
}

/// How long the game lasts (M12).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(untagged)]
pub enum Turns {
    /// This many turns.
    Limit(u32),
    /// Until the referee ends it.
    Endless(Endless),
}

impl Default for Turns {
    fn default() -> Self {
        Self::Limit(10)
    }
}

impl Settings {
    pub(crate) fn refereed(self) -> bool {
        self.referee == Referee::Seated
    }

    /// Whether an argument's chance is set by its pros and cons.
    pub(crate) fn weighs_points(self) -> bool {
        self.adjudication == Adjudication::ProsAndCons
    }

    pub(crate) fn by_the_turn(self) -> bool {
        self.order == Order::ByTheTurn
    }

    /// Whether a turn's arguments are all written before any is settled.
    pub(crate) fn simultaneous(self) -> bool {
        matches!(self.order, Order::Together | Order::ByTheTurn)
    }

    pub(crate) fn last_turn(self) -> Option<u32> {
        match self.turns {
            Turns::Limit(turns) => Some(turns),
            Turns::Endless(_) => None,
        }
    }

    pub(crate) fn described() -> Vec<Setting> {
        macro_rules! setting {
            ($name:literal, $rule:literal, $label:literal, $($value:literal => $meaning:literal),+) => {{
                let choices = &[$(Choice { value: $value, label: $meaning }),+];
                Setting { name: $name, label: $label, rule: $rule, choices, range: None, custom: None }
            }};
        }
        vec![
            setting!("style", "M13", "Style of play",
                "matrix" => "One argument each, every turn", "role-play" => "Role-play, with no turn order"),
            setting!("order", "M4", "Order of arguments",
                "rotating" => "In turn, the first seat rotating", "together" => "Written together, then heard in order",
                "fixed" => "In turn, always in the same order",
                "by-the-turn" => "Handed to the referee, who publishes one report"),
            setting!("secret_throw", "M10", "The die for a secret",
                "open" => "Everyone sees it", "hidden" => "Only its author and the referee see it"),
            Setting {
                range: Some((1, TURN_LIMIT)),
                ..setting!("turns", "M12", "Number of turns", "none" => "Until the referee ends it")
            },
            setting!("adjudication", "M5", "How an argument's chance is set",
                "rating" => "The referee rates it", "pros-and-cons" => "Pros and cons, on two dice",
                "poll" => "A secret poll of the table"),
            setting!("counter_arguments", "M14", "Counter-arguments",
                "off" => "Not allowed", "on" => "Others may argue what happens instead"),
            setting!("referee", "M16", "Referee",
                "seated" => "One seat referees", "none" => "None: every argument is polled, and none is secret"),
        ]
    }
}
