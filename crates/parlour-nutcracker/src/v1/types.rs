//! The types that have grown since the first release, and those that hold them. Their namesakes in `v2` explain each
//! field and variant.

use std::sync::Arc;

use parlour_core::{Roles, frozen};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::*;

mod today {
    pub use crate::v2::{TurnState as Affairs, *};
}

frozen! {
    /// What a seat may send.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
    pub enum Action {
        Move { figures: Vec<FigureId>, to: Square },
        Order {
            order: Order,
            #[serde(default, skip_serializing_if = "Option::is_none")] #[ts(optional)] figures: Option<Vec<FigureId>>,
        },
        Haul { to: Square }, Drag { to: Square }, Carry { mouse: FigureId, to: Square },
        Help { by: FigureId, figure: FigureId }, Rouse {}, Rally {}, OpenBox {},
        Fire {
            target: Square,
            #[serde(default, skip_serializing_if = "Option::is_none")] #[ts(optional)] facing: Option<Facing>,
        },
        Sign { #[serde(default)] sign: Option<Sign> }, Signs { #[serde(default)] bouts: Vec<[Option<Sign>; 3]> },
        Rescue { by: Rescue }, Next {}, End {}, Resign {}, Plan { actions: Vec<Action> },
    } => {}

    /// Something that happened.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Event { Told(Detail), Changed(Change), Sealed(Seal), Unsealed(Part) } => {}

    /// One thing that happened.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Detail {
        Presents { squares: Vec<Square> }, Turn { turn: u32, left: Option<u32> },
        DieOff { toys: u8, mice: u8, first: Option<Side> }, Card { card: Part },
        Moved { how: Gait, arrows: Vec<Arrow>, cannon: Option<CannonMove> },
        Ordered { side: Side, count: usize, order: Order },
        Became { figures: Vec<FigureId>, condition: Condition, cause: Cause }, BoxOpened { ordered: bool }, Shot(Shot),
        Fight { square: Square, defences: Vec<Defence> }, Bouts { square: Square, bouts: Vec<Bout> }, DuelBegins,
        DuelRound { number: usize, round: Round }, DuelThrown { prince: Defence, king: Defence },
        DuelEnds { winner: Option<Side> }, Mercy, Shoe { from: Square, to: Square, face: u8, hit: bool },
        Rescue { saved: bool }, Rally { face: u8, stopped: usize }, Captured { square: Square }, Escaped,
        CannonTaken { by: Side }, Ended(Ending),
        Undone { arrows: Vec<Arrow>, conditions: Vec<(FigureId, Condition)>, cannon: Option<CannonMove> },
    } => {}

    /// The dice of one figure that is attacked (N25).
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
    pub struct Defence { pub figure: FigureId, pub dice: Vec<Die>, pub score: u8, pub fate: Fate } => {}

    /// A die thrown against one attacker.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
    pub struct Die { pub attacker: FigureId, pub face: u8, pub outnumbered: u8, pub leader: u8 } => { edge: 0 }

    /// How a battle ended.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
    pub struct Ending { pub finale: Finale, pub winner: Option<Side> } => {}

    /// The ways that a battle can end.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(rename_all = "kebab-case")]
    pub enum Finale { CarriedOff, KingBeaten, DrivenOff, Dawn, Stalemate, Resigned } => {}

    /// All of a position but its figures.
    #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Affairs {
        pub turn: u32, pub go: Roles, pub to_come: Roles, pub step: Step, pub waiting: Roles, pub resting: Roles,
        pub helped: Roles, #[serde(default, skip_serializing_if = "Fray::is_unbegun")] pub fray: Fray,
        pub cannon: Option<Cannon>, pub clara: Liberty, pub just_captured: bool, pub shoes: u8, pub intruders: u16,
        pub box_open: bool, pub ending: Option<Ending>,
    }

    /// The battle as one seat sees it.
    #[derive(Clone, Debug, Serialize, JsonSchema, TS)]
    pub struct View {
        pub names: Arc<Names>, pub board: Arc<Layout>, pub parts: Vec<Part>, pub sequence: Sequence, pub turn: u32,
        pub turn_limit: Option<u32>, pub go: Vec<Part>, pub step: Step, pub waiting: Vec<Part>,
        pub cards_left: Vec<Part>, pub figures: Vec<FigureView>, pub cannon: Option<CannonView>, pub clara: Liberty,
        pub shoes: u8, pub box_open: bool, pub warning: Option<Warning>, pub duel: Option<DuelView>, pub mercy: bool,
        pub bouts: Vec<BoutView>, pub offers: Option<Offers>, pub may_resign: bool, pub ending: Option<Ending>,
    }

    /// All that a seat may do now.
    #[derive(Clone, Debug, Default, Serialize, JsonSchema, TS)]
    pub struct Offers {
        pub stacks: Vec<Stack>, pub teams: Vec<Team>, pub orders: Vec<Button>, pub targets: Vec<Target>,
        pub buttons: Vec<Button>, pub finish: Option<Button>, pub idle: Vec<Idle>,
    }

    /// An action that is ready to send.
    #[derive(Clone, Debug, Serialize, JsonSchema, TS)]
    pub struct Button { pub label: String, pub action: Action, pub rule: &'static str }

    /// How a game between computer players went.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Summary { pub ending: Option<Ending>, pub turns: u32, pub figure_moves: u64 }
}

impl Action {
    /// The actions of a plan, or else this one.
    pub fn parts(&self) -> &[Self] {
        if let Self::Plan { actions } = self { actions } else { std::slice::from_ref(self) }
    }
}

impl Finale {
    /// Every ending.
    pub const ALL: [Self; 6] =
        [Self::CarriedOff, Self::KingBeaten, Self::DrivenOff, Self::Dawn, Self::Stalemate, Self::Resigned];

    /// Its name for programs.
    pub const fn id(self) -> &'static str {
        today::Finale::ALL[self as usize].id()
    }
}
