//! What a seat may send.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::v2::{Facing, FigureId, Side, Square};

/// What a seat may send. An action that belongs to a later step of the same go passes the steps before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Action {
    /// Moves figures to one square (N13).
    Move {
        /// Who moves.
        figures: Vec<FigureId>,
        /// Where to.
        to: Square,
    },
    /// Gives troops a standing order (N12). Those who can still move take their first step at once.
    Order {
        /// The order.
        order: Order,
        /// Who gets it. Left out, the whole army does, and no crew or escort is split.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        figures: Option<Vec<FigureId>>,
    },
    /// Three Soldiers, or four Mice who have captured it, haul the cannon one square (N14, N20).
    Haul {
        /// Where to.
        to: Square,
    },
    /// Clara's escort drags her one square (N22).
    Drag {
        /// Where to.
        to: Square,
    },
    /// Two Mice carry a stunned one a square (N18).
    Carry {
        /// The stunned Mouse.
        mouse: FigureId,
        /// Where to.
        to: Square,
    },
    /// Clara or the Prince helps a figure up (N32); under `help_up = "all"`, everyone there.
    Help {
        /// The helper.
        by: FigureId,
        /// Who is down.
        figure: FigureId,
    },
    /// The King rouses the stunned Mice in his square (N33).
    Rouse {},
    /// The King rallies the fleeing Mice in his square (N33).
    Rally {},
    /// The Prince orders the box open (N6).
    OpenBox {},
    /// Fires the cannon, which ends the Soldiers' go unless another is loaded (N15).
    Fire {
        /// The square aimed at.
        target: Square,
        /// The way that the cannon is turned first. Left out, it points as nearly at the target as it can.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        facing: Option<Facing>,
    },
    /// Chooses a sign for this round of the duel (N28).
    Sign {
        /// `null` leaves it to chance.
        #[serde(default)]
        sign: Option<Sign>,
    },
    /// Chooses signs for this seat's bouts (N26).
    Signs {
        /// Three for each bout, in the view's order. A `null`, and every bout past the list's end, is left to chance.
        #[serde(default)]
        bouts: Vec<[Option<Sign>; 3]>,
    },
    /// Tries to save the Prince (N30).
    Rescue {
        /// How.
        by: Rescue,
    },
    /// Finishes the present step.
    Next {},
    /// Finishes all that this seat has left of the present go. Standing orders are carried out.
    End {},
    /// The Prince or the King gives up the battle for their side (N36).
    Resign {},
    /// Several actions as one: all are played or none, and one undo takes them back.
    Plan {
        /// In order. None may be a plan or a resignation, and any after the battle's end are dropped.
        actions: Vec<Action>,
    },
    /// Hauls one of several cannon (N41). A plain `haul` takes the first that can go there.
    HaulFrom {
        /// Where the cannon is.
        from: Square,
        /// Where to.
        to: Square,
    },
    /// Fires one of several cannon (N41). A plain `fire` takes the first that can make the shot.
    FireFrom {
        /// Where the cannon is.
        from: Square,
        /// The square aimed at.
        target: Square,
        /// As for `fire`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        facing: Option<Facing>,
    },
}

impl Action {
    /// Whether it fires a cannon.
    pub const fn is_shot(&self) -> bool {
        matches!(self, Self::Fire { .. } | Self::FireFrom { .. })
    }

    /// The actions of a plan, or else this one.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Plan { actions } => actions,
            single => std::slice::from_ref(single),
        }
    }

    /// The one of `actions`, or a plan of them all.
    pub(crate) fn of(mut actions: Vec<Self>) -> Self {
        if actions.len() == 1 { actions.remove(0) } else { Self::Plan { actions } }
    }
}

/// A standing order (N12). One that follows a figure or the cannon is not ended by arriving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// No order: stay until moved.
    Hold,
    /// Make for Clara. Her escort drags her toward the door.
    AtClara,
    /// Gather in and round Clara's square. Her escort drags her toward the door.
    GuardClara,
    /// Make for the cannon. Mice who have captured it haul it toward the door.
    AtCannon,
    /// Make for the Prince.
    AtPrince,
    /// Make for the King.
    AtKing,
    /// Make for the door, and stop there.
    AtDoor,
    /// Make for a square.
    To(Square),
}

/// A sign of the hand (N26).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Sign {
    /// Beats Parry.
    Cut,
    /// Beats Thrust.
    Parry,
    /// Beats Cut.
    Thrust,
}

impl Sign {
    /// Each beats the next.
    pub const ALL: [Self; 3] = [Self::Cut, Self::Parry, Self::Thrust];

    /// Who wins when the Toys show `toys` and the Mice `mice`.
    pub fn winner(toys: Self, mice: Self) -> Option<Side> {
        [None, Some(Side::Toys), Some(Side::Mice)][(3 + mice as usize - toys as usize) % 3]
    }
}

/// A way to answer the King's mercy (N30).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Rescue {
    /// The Soldiers at hand rush at the King.
    Soldiers,
    /// Clara throws a shoe.
    Shoe,
    /// Nobody tries, and the Prince dies.
    Nobody,
}
