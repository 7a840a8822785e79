//! The house rules.

use parlour_core::scenario::{Choice, Setting};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The house rules of one battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Who plays when (N7 to N10).
    pub sequence: Sequence,
    /// How troops fight (N25, N26).
    pub combat: Combat,
    /// How the Prince and the King fight (N28).
    pub duel: Combat,
    /// How many of one side's troops fit in a square (N4).
    #[schemars(range(min = 4, max = 8))]
    pub square_capacity: u16,
    /// How far the cannon shoots (N15).
    #[schemars(range(min = 1, max = 1000))]
    pub cannon_range: u32,
    /// Where the cheese lands on each face of the die (N16).
    pub scatter: Scatter,
    /// What extra attackers take off the dice (N25).
    pub outnumbering: Outnumbering,
    /// What a Mouse does on a score of 3 (N25).
    pub mouse_three: MouseThree,
    /// Whether Mice that flee come back (N27).
    pub fled_mice: FledMice,
    /// How many figures one helper raises in a turn (N32).
    pub help_up: HelpUp,
    /// The turn at whose end dawn comes (N36).
    pub turn_limit: TurnLimit,
    /// The result at dawn (N36).
    pub dawn: Dawn,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sequence: Sequence::Classic,
            combat: Combat::Dice,
            duel: Combat::CutParryThrust,
            square_capacity: 4,
            cannon_range: 2,
            scatter: Scatter::Named(Pattern::Cross),
            outnumbering: Outnumbering::Flat,
            mouse_three: MouseThree::Retires,
            fled_mice: FledMice::Return,
            help_up: HelpUp::One,
            turn_limit: TurnLimit::Turns(22),
            dawn: Dawn::ToysWin,
        }
    }
}

/// Declares a setting that takes one of a few words, with each word's meaning as both its doc and its label.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $word:literal: $label:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
        pub enum $name {
            $(#[doc = $label] #[serde(rename = $word)] $variant,)+
        }

        impl $name {
            const CHOICES: &[Choice] = &[$(Choice { value: $word, label: $label },)+];
        }
    };
}

words! {
    /// The sequence of play.
    Sequence {
        Classic = "classic": "The Mice go, then the Toys",
        Diced = "diced": "Throw each turn to see who goes first",
        Cards = "cards": "Turn up five shuffled cards, one for each part",
        Phased = "phased": "Both sides take each step of the turn together",
    }
}
words! {
    /// A way to settle a fight.
    Combat {
        Dice = "dice": "With dice",
        CutParryThrust = "cut-parry-thrust": "With hand signs: Cut, Parry, Thrust",
    }
}
words! {
    /// A ready-made scatter.
    Pattern {
        Cross = "cross": "Short, over, left or right; on target a third of the time",
        Line = "line": "Short or over; on target two thirds of the time",
    }
}
words! {
    /// What extra attackers take off the dice.
    Outnumbering {
        Flat = "flat": "Each extra attacker takes 1 off every die",
        Rising = "rising": "Nothing off the first die, 1 off the second, 2 off the third",
    }
}
words! {
    /// What a Mouse does on a score of 3.
    MouseThree {
        Retires = "retires": "It steps back",
        Flees = "flees": "It runs away",
    }
}
words! {
    /// Whether Mice that flee come back.
    FledMice {
        Return = "return": "They come back for more",
        Stay = "stay": "They stay away (with dice combat)",
    }
}
words! {
    /// How many figures one helper raises in a turn.
    HelpUp {
        One = "one": "One each turn",
        All = "all": "Everyone in the square",
    }
}
words! {
    /// What becomes of a Prince whom nobody saves from the King.
    #[non_exhaustive]
    UnsavedPrince {
        Dies = "dies": "He dies, as published",
        Breaks = "breaks": "He is only broken, and Clara can mend him",
    }
}
words! {
    /// The result at dawn.
    Dawn {
        ToysWin = "toys-win": "The Toys win",
        Draw = "draw": "It is a draw",
    }
}
words! {
    /// The absence of a clock.
    NoClock {
        None = "none": "No clock, as published",
    }
}
words! {
    /// A supply that never runs out.
    Endless {
        Endless = "endless": "As many as it can fire, as published",
    }
}

#[expect(clippy::derivable_impls, reason = "`words!` has no way to mark a variant")]
impl Default for UnsavedPrince {
    fn default() -> Self {
        Self::Dies
    }
}

/// How many shots the Toys have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Cheeses {
    /// So many.
    Counted(#[schemars(range(min = 1, max = 1000))] u32),
    /// No end of them.
    Uncounted(Endless),
}

impl Default for Cheeses {
    fn default() -> Self {
        Self::Uncounted(Endless::Endless)
    }
}

impl Cheeses {
    /// The number, if they are counted.
    pub const fn count(self) -> Option<u32> {
        match self {
            Self::Counted(count) => Some(count),
            Self::Uncounted(_) => None,
        }
    }
}

/// All that a file may have under `[settings]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct HouseRules {
    /// Most of them.
    #[serde(flatten)]
    pub settings: Settings,
    /// How many shots the Toys have (N15).
    #[serde(default)]
    pub cheeses: Cheeses,
    /// What becomes of a Prince whom nobody saves from the King (N30).
    #[serde(default)]
    pub unsaved_prince: UnsavedPrince,
}

/// Where the cheese lands on each face of the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "The scatter takes cross, line, or six pairs of whole numbers such as [-1, 0]")]
pub enum Scatter {
    /// A ready-made pattern.
    Named(Pattern),
    /// For faces 1 to 6: squares beyond the target, and squares to its right.
    Offsets([[i8; 2]; 6]),
}

impl Scatter {
    /// For faces 1 to 6: squares beyond the target, and squares to its right.
    pub const fn offsets(self) -> [[i8; 2]; 6] {
        match self {
            Self::Named(Pattern::Cross) => [[-1, 0], [0, -1], [1, 0], [0, 1], [0, 0], [0, 0]],
            Self::Named(Pattern::Line) => [[1, 0], [-1, 0], [0, 0], [0, 0], [0, 0], [0, 0]],
            Self::Offsets(offsets) => offsets,
        }
    }
}

/// The turn at whose end dawn comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum TurnLimit {
    /// After this many turns.
    Turns(#[schemars(range(min = 1, max = 100_000))] u32),
    /// Never.
    Never(NoClock),
}

impl TurnLimit {
    /// The turn, if there is a clock.
    pub const fn turns(self) -> Option<u32> {
        match self {
            Self::Turns(turns) => Some(turns),
            Self::Never(_) => None,
        }
    }
}

impl Settings {
    /// Each setting in plain words, with the values that it takes.
    pub(crate) fn described() -> Vec<Setting> {
        let word = |name, label, rule, choices| Setting { name, label, rule, choices, range: None, custom: None };
        let number = |name, label, rule, range| Setting { range: Some(range), ..word(name, label, rule, &[]) };
        vec![
            word("sequence", "Who plays when", "N7", Sequence::CHOICES),
            word("combat", "How troops fight", "N25", Combat::CHOICES),
            word("duel", "How the two leaders duel", "N28", Combat::CHOICES),
            number("square_capacity", "Troops of one side that fit in a square", "N4", (4, 8)),
            number("cannon_range", "How many squares the cannon shoots", "N15", (1, 1000)),
            Setting { choices: Endless::CHOICES, ..number("cheeses", "Cheeses for the cannon", "N15", (1, 1000)) },
            Setting {
                custom: Some("six [beyond, right] offsets"),
                ..word("scatter", "Where the cheese may land", "N16", Pattern::CHOICES)
            },
            word("outnumbering", "When a figure is outnumbered", "N25", Outnumbering::CHOICES),
            word("mouse_three", "When a Mouse scores 3", "N25", MouseThree::CHOICES),
            word("fled_mice", "When Mice have run away", "N27", FledMice::CHOICES),
            word("unsaved_prince", "If nobody saves the Prince from the King", "N30", UnsavedPrince::CHOICES),
            word("help_up", "How many of the fallen one helper can raise", "N32", HelpUp::CHOICES),
            Setting { choices: NoClock::CHOICES, ..number("turn_limit", "Turns until dawn", "N36", (1, 100_000)) },
            word("dawn", "If nobody has won by dawn", "N36", Dawn::CHOICES),
        ]
    }
}
