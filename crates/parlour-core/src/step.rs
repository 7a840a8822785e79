//! What is stored of a table: how it was set up, and each step since.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Audience, Role, Roles,
    consult::Lapse,
    dice::{Digest, Draw, NeedThrow},
    json::Json,
};

/// How a table is set up, beside its scenario.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Setup {
    /// The source of every die. It is secret until the game ends.
    pub seed: Digest,
    /// Seats that differ from the game's usual ones.
    pub seats: Vec<SeatPlan>,
    /// Whether people throw their own dice.
    pub real_dice: bool,
    /// The time allowed for each prompt.
    pub turn_seconds: Option<u32>,
    /// In a game saved from a study, the number that its [`Seeded`](crate::dice::Seeded) dice follow from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub simulated: Option<u64>,
}

/// A seat as asked for. Roles that no plan takes stay in their usual seats.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct SeatPlan {
    /// The seat's name.
    pub name: String,
    /// The ids of its roles; by default, those of the usual seat of this name.
    pub roles: Option<Vec<String>>,
    /// The level of the computer that plays it; by default a person does.
    pub computer: Option<String>,
}

/// One committed change to a table. `E` is a list of the game's events.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Step<E> {
    /// When, in milliseconds since 1970.
    pub at: u64,
    /// What brought it about.
    pub cause: Cause,
    /// Players' randomness, mixed in before this step's draws.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entropy: Option<String>,
    /// Its throws and lots.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub draws: Vec<Draw>,
    /// What happened.
    pub events: E,
}

/// What brought a step about.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The game began; or, in any later step, it was brought in from a file.
    Begin,
    /// A seat's action was played.
    Action {
        /// The request that completed it, which may have been for its last real dice.
        by: Sender,
        /// The action as it was sent. It is never run again.
        action: Json,
        /// Why it cannot be undone, if it cannot.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        stands: Option<String>,
    },
    /// A seat took back its last action.
    Undo(Sender),
    /// An action is waiting for real dice.
    Throwing(Sender, Box<Pending>),
    /// The seats or the timer changed.
    Change(Change),
}

/// Who sent a request.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Sender {
    /// The seat.
    pub seat: usize,
    /// Hashes of the client's key and of its action. The program's own requests have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<(u64, u32)>,
    /// Whether it left the seat's prompt unanswered.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub aside: bool,
    /// Whether it was made for a seat that had run out of time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

/// An action that will be run again, from the position before it, with each throw that is entered.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Pending {
    pub(crate) roles: Roles,
    pub(crate) action: Json,
    pub(crate) entropy: Option<String>,
    /// The faces of each earlier throw; none where the program threw.
    pub(crate) entered: Vec<Vec<u8>>,
    pub(crate) need: NeedThrow,
    /// Who may know of the throw, if not everyone. For the others, play goes on as if no dice were awaited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) audience: Option<Audience>,
}

impl Pending {
    pub(crate) fn is_known_to(&self, roles: Roles) -> bool {
        roles.contains(self.need.by) || self.audience.is_none_or(|audience| audience.includes(roles))
    }
}

/// A change to a table that is no part of its game. Each is announced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// A seat has a new link, for a person.
    Reissued(usize),
    /// A computer of this level takes a seat.
    Computer(usize, String),
    /// A role moves to the seat of this name, which is made if there is none.
    Role(Role, String),
    /// A seat was opened on a device, given as a hash; 0 is a program that names none.
    Opened(usize, u64),
    /// The time allowed for each prompt.
    Timer(Option<u32>),
    /// A computer seat played without its language model. Only those who may know that it was asked are told.
    Unanswered(Audience, Lapse),
}
