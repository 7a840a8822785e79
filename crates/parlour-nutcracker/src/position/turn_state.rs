//! All of a position but its figures: whose go it is, the cannon, Clara's liberty, a combat under way.

use parlour_core::Roles;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::v2::{Ending, Facing, FigureId, Round, Side, Square};

/// A step of a go (N10).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// Clara, the Prince and the King move.
    Principals,
    /// The fallen are helped up, roused or rallied.
    Rally,
    /// The Prince opens the box.
    Orders,
    /// Soldiers and Mice move.
    Troops,
    /// The cannon fires.
    Cannon,
    /// The duel, mercy and close combat.
    Combat,
}

impl Step {
    pub(crate) const fn next(self) -> Self {
        [Self::Rally, Self::Orders, Self::Troops, Self::Cannon, Self::Combat, Self::Combat][self as usize]
    }
}

/// Whether Clara is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Liberty {
    /// She goes where she likes.
    Free,
    /// She has escaped, and must make for the Prince (N23).
    Running,
    /// The Mice hold her (N21).
    Captive,
}

/// The cannon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cannon {
    /// Where it is.
    pub at: Square,
    /// Where it points.
    pub facing: Facing,
    /// Whose it is.
    pub owner: Side,
    /// It has been hauled or fired this turn (N14).
    pub used: bool,
    /// Four Mice held it at the last turn's end (N20).
    pub besieged: bool,
}

/// How far a combat has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// It has not begun.
    #[default]
    Opening,
    /// Signs are chosen for a round of the duel (N28).
    Duel,
    /// A rescue is chosen (N30).
    Mercy,
    /// Signs are chosen for the Soldiers' rescue (N30).
    Rush,
    /// The other fights are next (N24).
    Melee,
    /// Signs are chosen for them (N26).
    Bouts,
    /// All has been fought.
    Closing,
}

/// A combat under way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CombatState {
    /// How far it has got.
    pub stage: Stage,
    /// The leaders have duelled, and so take no part in the other fights (N28).
    pub duelled: bool,
    /// The rounds of the duel so far.
    pub rounds: Vec<Round>,
    /// The Soldiers who have tried to save the Prince (N30).
    pub rescuers: Vec<FigureId>,
    /// Clara has tried.
    pub shoe_thrown: bool,
    /// How many of her escort have been defeated, the King counting as two (N23).
    pub escort_losses: u16,
}

impl CombatState {
    pub(crate) fn is_unbegun(&self) -> bool {
        *self == Self::default()
    }
}

/// All of a position but its figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TurnState {
    /// The turn, from 1; 0 before the game begins.
    pub turn: u32,
    /// Whose go it is.
    pub go: Roles,
    /// Whose go is still to come this turn. Cards are drawn from these as they are turned, so no order is kept.
    pub to_come: Roles,
    /// The step of the go.
    pub step: Step,
    /// Who is asked.
    pub waiting: Roles,
    /// Who has finished with this go.
    pub resting: Roles,
    /// Who has helped somebody up in this step (N32).
    pub helped: Roles,
    /// The combat, during that step.
    #[serde(default, skip_serializing_if = "CombatState::is_unbegun")]
    pub fray: CombatState,
    /// The first cannon, if the scenario has any. [`crate::v2::Position::cannons`] gives them all.
    pub cannon: Option<Cannon>,
    /// Whether Clara is free.
    pub clara: Liberty,
    /// She was captured this turn, and so cannot be dragged yet (N22).
    pub just_captured: bool,
    /// The shoes that she has left (N30).
    pub shoes: u8,
    /// How many different enemies have been in the room (N6).
    pub intruders: u16,
    /// Whether the box is open.
    pub box_open: bool,
    /// How the battle ended.
    pub ending: Option<Ending>,
}

impl TurnState {
    pub(crate) fn opening(cannon: Option<Cannon>, intruders: u16, box_open: bool) -> Self {
        Self {
            turn: 0,
            go: Roles::NONE,
            to_come: Roles::NONE,
            step: Step::Principals,
            waiting: Roles::NONE,
            resting: Roles::NONE,
            helped: Roles::NONE,
            fray: CombatState::default(),
            cannon,
            clara: Liberty::Free,
            just_captured: false,
            shoes: 2,
            intruders,
            box_open,
            ending: None,
        }
    }
}
