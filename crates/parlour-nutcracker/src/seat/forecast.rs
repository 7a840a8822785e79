//! The answer to a "what if".

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::Warning;
use crate::v2::{Arrow, CannonMove, DuelOdds, Facing, FigureId, MeleeOdds, Square};

/// What an action would do, up to the first die or sign. Every chance is exact, from 0 to 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema, TS)]
pub struct Preview {
    /// The moves that it would make, with those of standing orders if it finishes the troops' step.
    pub arrows: Vec<Arrow>,
    /// The cannon's move.
    pub cannon: Option<CannonMove>,
    /// For an order, the square that it leads to.
    pub goal: Option<Square>,
    /// For a shot, where the cheese may land.
    pub aim: Option<Aim>,
    /// The fights that this go's combat would bring if nothing else moved.
    pub fights: Vec<FightOdds>,
    /// Set if the Prince and the King would duel.
    pub duel: Option<DuelOdds>,
    /// Whether it would capture Clara.
    pub captures: bool,
    /// The danger that Clara would be in afterwards.
    pub warning: Option<Warning>,
}

/// The chances of one figure in a coming fight.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct FightOdds {
    /// Who is at risk.
    pub figure: FigureId,
    /// Where it would stand.
    pub square: Square,
    /// Who can harm it.
    pub attackers: Vec<FigureId>,
    /// What may become of it. Signs are taken to be chosen at random.
    pub odds: MeleeOdds,
}

/// The chances of a shot.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct Aim {
    /// The way that the cannon would face.
    pub facing: Facing,
    /// The squares within range and 45° of that.
    pub arc: Vec<Square>,
    /// Each place where the cheese may come down, the likeliest first.
    pub landings: Vec<Landing>,
    /// The mean number of Mice stunned.
    pub stunned: f64,
    /// The mean number that stop to eat.
    pub feasting: f64,
}

/// One place where the cheese may come down.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct Landing {
    /// `null` is off the board.
    pub square: Option<Square>,
    /// The chance of it.
    pub chance: f64,
    /// The Mice that it might stun, in the order that they are hit.
    pub in_danger: Vec<FigureId>,
    /// The chance, if it lands here, that it stuns 0, 1, 2 and 3 of them.
    pub stuns: [f64; 4],
    /// The Mice that would stop to eat.
    pub feasting: Vec<FigureId>,
}
