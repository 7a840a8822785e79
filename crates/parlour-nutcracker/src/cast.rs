//! N1: the sides, the five parts that players take, and their figures.

use parlour_core::{Role, Roles};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::v2::{Order, Square};

/// One of the two armies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Clara, the Prince and the Soldiers.
    Toys,
    /// The King and the Mice.
    Mice,
}

impl Side {
    /// The enemy.
    pub const fn other(self) -> Self {
        match self {
            Self::Toys => Self::Mice,
            Self::Mice => Self::Toys,
        }
    }

    /// The name of this side's usual seat.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Toys => "toys",
            Self::Mice => "mice",
        }
    }

    /// All of this side's parts.
    pub const fn roles(self) -> Roles {
        match self {
            Self::Toys => Part::Clara.roles().union(Part::Prince.roles()).union(Part::Soldiers.roles()),
            Self::Mice => Part::King.roles().union(Part::Mice.roles()),
        }
    }

    /// The side of a seat, unless it is a spectator's.
    #[inline]
    pub fn of(roles: Roles) -> Option<Self> {
        if Self::Toys.roles().meets(roles) {
            Some(Self::Toys)
        } else {
            Self::Mice.roles().meets(roles).then_some(Self::Mice)
        }
    }

    /// The part that decides for this side.
    pub const fn leader(self) -> Part {
        match self {
            Self::Toys => Part::Prince,
            Self::Mice => Part::King,
        }
    }

    /// That leader's figure.
    pub const fn leader_id(self) -> FigureId {
        match self {
            Self::Toys => FigureId::PRINCE,
            Self::Mice => FigureId::KING,
        }
    }

    /// The part that moves this side's troops.
    pub const fn troops(self) -> Part {
        match self {
            Self::Toys => Part::Soldiers,
            Self::Mice => Part::Mice,
        }
    }
}

/// A role that a seat may hold, which is also a card (N9) and the kind of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// The girl whom the Mice are after.
    Clara,
    /// The Toys' leader.
    Prince,
    /// The Toys' troops, and their cannon.
    Soldiers,
    /// The Mice's leader.
    King,
    /// The Mice's troops.
    Mice,
}

impl Part {
    /// In the order of their roles.
    pub const ALL: [Self; 5] = [Self::Clara, Self::Prince, Self::Soldiers, Self::King, Self::Mice];

    /// Its role at a table.
    pub const fn role(self) -> Role {
        Role(self as u8)
    }

    /// Its role as a set.
    pub const fn roles(self) -> Roles {
        Roles::of(self.role())
    }

    /// The parts among `roles`.
    #[inline]
    pub fn among(roles: Roles) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(move |part| roles.contains(part.role()))
    }

    /// Whose part it is.
    pub const fn side(self) -> Side {
        match self {
            Self::Clara | Self::Prince | Self::Soldiers => Side::Toys,
            Self::King | Self::Mice => Side::Mice,
        }
    }

    /// Whether its figures are Soldiers or Mice.
    pub const fn is_troops(self) -> bool {
        matches!(self, Self::Soldiers | Self::Mice)
    }

    /// Its role's id.
    pub const fn id(self) -> &'static str {
        ["clara", "prince", "soldiers", "king", "mice"][self as usize]
    }
}

/// A figure's number, for the whole game: 0 is Clara, 1 the Prince, 2 the King; the Soldiers follow, then the Mice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema, TS)]
pub struct FigureId(pub u16);

impl FigureId {
    /// Clara.
    pub const CLARA: Self = Self(0);
    /// The Prince.
    pub const PRINCE: Self = Self(1);
    /// The King.
    pub const KING: Self = Self(2);

    /// Its place in a list of all the figures.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The state that a figure is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Condition {
    /// Standing, and able to do anything.
    Ready,
    /// A Mouse that fights but does not move until the next turn (N33).
    Rallied,
    /// A Mouse that has stopped to eat (N19).
    Feasting,
    /// A Mouse or the King, running for the door (N27).
    Fleeing,
    /// A Mouse or a leader, lying where it is.
    Stunned,
    /// A Soldier who has been knocked over (N32), or the broken Prince (N30).
    Fallen,
    /// Out of the game: the dead Prince, or a Mouse that has fled for good.
    Gone,
}

impl Condition {
    /// Whether a troop in this state is a fighter and takes up room.
    pub const fn is_standing(self) -> bool {
        matches!(self, Self::Ready | Self::Rallied | Self::Feasting)
    }
}

/// What a figure has done with this turn's move (N11).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    /// It may still move.
    Fresh,
    /// It has moved.
    Moved,
    /// It has not moved and may not, having only just been helped up (N32).
    Winded,
}

/// One figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    /// Whose it is, and so what it is.
    pub part: Part,
    /// Where it is.
    pub at: Square,
    /// The state that it is in.
    pub condition: Condition,
    /// Whether it may still move this turn.
    pub pace: Pace,
    /// Its standing order (N12).
    pub order: Order,
    /// The moves that a feasting Mouse has yet to miss (N19).
    pub feast: u8,
    /// It went down this turn, and so cannot be helped yet (N10).
    pub just_down: bool,
    /// It has been in the room (N6).
    pub entered: bool,
}

impl Figure {
    pub(crate) const fn new(part: Part, at: Square) -> Self {
        let (condition, pace, order) = (Condition::Ready, Pace::Fresh, Order::Hold);
        Self { part, at, condition, pace, order, feast: 0, just_down: false, entered: false }
    }

    /// Whether it is on its feet and has neither moved nor been told to wait.
    #[inline]
    pub fn is_fresh(&self) -> bool {
        (self.condition == Condition::Ready) & (self.pace == Pace::Fresh)
    }
}
