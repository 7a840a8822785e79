//! Counters, and the map that they stand on (M30).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Text;

/// A point on the map, from 0 to 100 across and down. It is kept to a hundredth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(try_from = "[f64; 2]", into = "[f64; 2]")]
#[ts(type = "[number, number]")]
pub struct Position([u16; 2]);

impl TryFrom<[f64; 2]> for Position {
    type Error = &'static str;

    fn try_from(xy: [f64; 2]) -> Result<Self, Self::Error> {
        let within = xy.iter().all(|n| (0.0..=100.0).contains(n));
        within.then(|| Self(xy.map(|n| (n * 100.0).round() as u16))).ok_or("A position is two numbers from 0 to 100.")
    }
}

impl From<Position> for [f64; 2] {
    fn from(position: Position) -> Self {
        position.0.map(|n| f64::from(n) / 100.0)
    }
}

/// What runs between two places. It changes how the link is drawn, and no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is its own word")]
pub enum LinkKind {
    #[default]
    Road,
    Rail,
    River,
    Sea,
    Air,
    Pipeline,
}

/// What a map with counters has besides its places. It never changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Geography {
    /// The places that have an outline.
    pub regions: Vec<Region>,
    /// The links that have a kind.
    pub links: Vec<LinkView>,
}

/// A place's extent.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Region {
    /// The place's id.
    pub place: String,
    /// Its corners, in order.
    pub outline: Vec<Position>,
    /// Its tint, as `#rrggbb`.
    pub colour: Option<Text>,
}

/// A link between two places, by their ids.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct LinkView {
    /// Its ends.
    pub between: [String; 2],
    /// What runs there.
    pub kind: LinkKind,
}

/// What a counter shows, as far as this seat knows.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct CounterView {
    /// A named symbol, a symbol's code, or a few characters; empty for none.
    pub symbol: Text,
    /// The id of the faction whose colour it wears.
    pub faction: Option<String>,
    /// Whether it marks a thing or an event, and is no unit.
    pub marker: bool,
    /// Its strength, if it has one.
    pub strength: Option<i32>,
    /// Its status; empty for none.
    pub status: Text,
    /// Whether the table cannot see it where it is.
    pub hidden: bool,
}

/// The military symbols that have a name, each with its code in MIL-STD-2525C.
pub(crate) const SYMBOLS: &[(&str, &str)] = &[
    ("infantry", "SFGPUCI--------"),
    ("mechanised", "SFGPUCIZ-------"),
    ("armour", "SFGPUCA--------"),
    ("airborne", "SFGPUCIA-------"),
    ("marines", "SFGPUCIN-------"),
    ("special-forces", "SFFPG----------"),
    ("reconnaissance", "SFGPUCR--------"),
    ("artillery", "SFGPUCF--------"),
    ("air-defence", "SFGPUCD--------"),
    ("missiles", "SFGPUCM--------"),
    ("engineers", "SFGPUCE--------"),
    ("signals", "SFGPUUS--------"),
    ("electronic-warfare", "SFGPUUMSE------"),
    ("police", "SFGPUULM-------"),
    ("medical", "SFGPUSM--------"),
    ("supply", "SFGPUSS--------"),
    ("headquarters", "SFGPUH1--------"),
    ("helicopter", "SFAPMH---------"),
    ("fighter", "SFAPMFF--------"),
    ("bomber", "SFAPMFB--------"),
    ("transport-aircraft", "SFAPMFC--------"),
    ("patrol-aircraft", "SFAPMFP--------"),
    ("drone", "SFAPMFQ--------"),
    ("warship", "SFSPC----------"),
    ("carrier", "SFSPCLCV-------"),
    ("destroyer", "SFSPCLDD-------"),
    ("frigate", "SFSPCLFF-------"),
    ("patrol-boat", "SFSPCP---------"),
    ("amphibious", "SFSPCA---------"),
    ("minesweeper", "SFSPCM---------"),
    ("submarine", "SFUPS----------"),
    ("mines", "SFUPWM---------"),
    ("merchant", "SFSPXM---------"),
    ("tanker", "SFSPXMO--------"),
    ("fishing", "SFSPXF---------"),
];
