//! The small words of the game, shared by actions, views and the rules.

use std::{fmt, str::FromStr, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ts_rs::TS;

/// Words that someone typed. They are cheap to clone, and always plain text.
pub type Text = Arc<str>;

/// Someone at the table: 0 is the referee, and players count from 1 in seat order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema, TS)]
pub struct Who(pub u8);

impl Who {
    /// The referee, who knows the truth.
    pub const REFEREE: Self = Self(0);

    pub(crate) fn is_referee(self) -> bool {
        self == Self::REFEREE
    }
}

/// Names an argument: "7" is the seventh made at the table, and "7.1" the first counter or free argument under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, JsonSchema, TS)]
#[schemars(with = "String")]
#[ts(type = "string")]
pub struct ArgumentId {
    /// The argument's number, which is the same for every seat.
    pub number: u32,
    /// 0 for the argument itself.
    pub part: u16,
}

impl ArgumentId {
    /// The argument with this number.
    pub const fn main(number: u32) -> Self {
        Self { number, part: 0 }
    }
}

impl fmt::Display for ArgumentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.part == 0 { write!(f, "{}", self.number) } else { write!(f, "{}.{}", self.number, self.part) }
    }
}

impl FromStr for ArgumentId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (number, part) = text.split_once('.').unwrap_or((text, "0"));
        Ok(Self { number: number.parse()?, part: part.parse()? })
    }
}

impl Serialize for ArgumentId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for ArgumentId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = serde_json::Value::deserialize(deserializer)?;
        let id = written.as_str().map_or_else(|| written.to_string().parse(), str::parse);
        id.map_err(|_| de::Error::custom("an argument's id looks like \"7\" or \"7.1\""))
    }
}

/// How likely the referee finds an argument (M5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Rating {
    /// 2 or more.
    #[serde(alias = "very strong", alias = "very-strong")]
    VeryStrong,
    /// 3 or more.
    Strong,
    /// 4 or more.
    Average,
    /// 5 or more.
    Weak,
    /// Only a 6.
    #[serde(alias = "very weak", alias = "very-weak")]
    VeryWeak,
    /// A 7, on one die.
    Stupid,
}

impl Rating {
    /// The six ratings, strongest first.
    pub const ALL: [Self; 6] =
        [Self::VeryStrong, Self::Strong, Self::Average, Self::Weak, Self::VeryWeak, Self::Stupid];

    /// The least face that succeeds.
    pub fn needs(self) -> u8 {
        self as u8 + 2
    }

    /// Its name in words.
    pub fn label(self) -> &'static str {
        ["very strong", "strong", "average", "weak", "very weak", "stupid"][self as usize]
    }
}

/// What an argument must throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Test {
    /// One die against a rating.
    Rated {
        /// The referee's rating.
        rating: Rating,
    },
    /// Two dice, plus one a pro and less one a con, for 7 or more.
    ProsAndCons {
        /// The pros accepted.
        pros: u8,
        /// The cons accepted.
        cons: u8,
    },
    /// A hundred-sided die, for `percent` or less.
    Poll {
        /// The median of the votes.
        percent: u8,
    },
}

/// What success means for an argument that clashes with the truth (M10d).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum OnClash {
    /// The arguer learns only that the thing or person is not there.
    #[default]
    Discovered,
    /// It happens anyway.
    Override,
}

/// A rule that the referee may waive (M11).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
pub enum Waiver {
    /// Free moves go anywhere.
    M3,
    /// Theft needs no access.
    M7,
    /// Arrest needs no crime, evidence or authority on the spot.
    M8,
}

/// What sort of treasure a card is (M7).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Nature {
    /// It changes hands, or is copied.
    #[default]
    Thing,
    /// It is only ever copied.
    Knowledge,
}

/// Where the game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Players pick characters and sides.
    Picking,
    /// Everyone makes free moves.
    Moves,
    /// Everyone writes an argument, unseen (`order = "together"`).
    Writing,
    /// Arguments are heard in order.
    Arguing,
    /// Role-play: anyone moves and argues at any time.
    Scene,
    /// Play has stopped for the referee's verdict.
    Verdict,
    /// Everything is shown.
    Over,
}

/// Where an argument stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// The others may counter it, or give pros and cons.
    Answering,
    /// It waits for the referee.
    Rating,
    /// The table votes on its chance.
    Polling,
    /// The referee sent it back to its author.
    Returned,
    /// It waits for the throw.
    Throwing,
    /// It succeeded, and the conflict that it caused is being argued.
    Conflict,
    /// It has a result.
    Settled,
}

/// How an argument ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    /// It happened, and stands as a fact.
    Succeeded,
    /// The dice said no.
    Failed,
    /// The dice said yes, but the thing or person was not there.
    Discovered,
    /// The dice said yes, but its effects were no longer possible.
    Lapsed,
    /// It led to a conflict, whose outcome is the fact.
    Fought,
    /// It led to a conflict that changed nothing.
    Stalemate,
    /// It was never thrown.
    Withdrawn,
    /// It succeeded, and the referee later struck it from the facts.
    Struck,
}

/// A pro or a con.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Point {
    /// Who raised it.
    pub by: Who,
    /// False for a con.
    pub pro: bool,
    /// The point.
    pub text: Text,
    /// Whether the referee counted it. True until the ruling.
    pub accepted: bool,
}

/// One throw for an argument. A contest of counter-arguments may take several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Roll {
    /// The dice.
    pub faces: Vec<u8>,
    /// Whether they passed the test.
    pub passed: bool,
}

/// The longest texts, in characters, and the longest lists that a seat may send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
pub struct Limits {
    /// An argument, a message, narration, a verdict or a description.
    pub text: usize,
    /// A reason, pro, con, note, crime or piece of evidence.
    pub line: usize,
    /// A card's name, or where in a place a character stands.
    pub name: usize,
    /// Reasons, pros, cons, citations, effects, edits or parties, each.
    pub list: usize,
}

/// What a player picks in place of a side, to be dealt the one that has fewest (M1).
pub(crate) const ANY_SIDE: &str = "any";

/// The limits in force.
pub const LIMITS: Limits = Limits { text: 4000, line: 500, name: 120, list: 16 };
