//! What happens in a battle, as it is stored, told and animated.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::v2::{Condition, Facing, FigureId, Order, Part, Side, Sign, Square};

/// One thing that happened. Applied in order to the view before, details put every figure and the cannon in the
/// place and condition that the view after shows: only `moved`, `became`, `shot`, `undone` and the `news` of an
/// arrival change those.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
#[non_exhaustive]
pub enum Detail {
    /// The presents are scattered on `squares` (N3).
    Presents { squares: Vec<Square> },
    /// A turn begins, with `left` more before dawn if there is a clock.
    Turn { turn: u32, left: Option<u32> },
    /// One throw of the die-off (N8). A tie has no `first`, and another follows.
    DieOff { toys: u8, mice: u8, first: Option<Side> },
    /// A card is turned up (N9).
    Card { card: Part },
    /// Figures move together, and perhaps the cannon with them.
    Moved { how: Gait, arrows: Vec<Arrow>, cannon: Option<CannonMove> },
    /// Troops are given a standing order (N12).
    Ordered { side: Side, count: usize, order: Order },
    /// Figures change condition. A fight or a shot is followed by one of these for each of its results.
    Became { figures: Vec<FigureId>, condition: Condition, cause: Cause },
    /// The box opens, on the Prince's order or without it (N6).
    BoxOpened { ordered: bool },
    /// The cannon turns and fires (N15 to N19).
    Shot(Shot),
    /// The figures attacked in one square throw their dice (N25).
    Fight { square: Square, defences: Vec<Defence> },
    /// The bouts of the Toys in one square are shown (N26).
    Bouts { square: Square, bouts: Vec<Bout> },
    /// The Prince and the King cross swords (N28).
    DuelBegins,
    /// A round of the duel is shown; `number` counts from 1.
    DuelRound { number: usize, round: Round },
    /// The duel is thrown for with dice.
    DuelThrown { prince: Defence, king: Defence },
    /// The duel is over; a level one has no winner.
    DuelEnds { winner: Option<Side> },
    /// The Prince lies at the King's mercy (N30).
    Mercy,
    /// Clara throws a shoe at the King.
    Shoe { from: Square, to: Square, face: u8, hit: bool },
    /// The Soldiers' rescue has been fought.
    Rescue { saved: bool },
    /// The King throws to rally the fleeing, of whom `stopped` stop (N33).
    Rally { face: u8, stopped: usize },
    /// Clara is captured (N21).
    Captured { square: Square },
    /// Clara breaks free (N23).
    Escaped,
    /// The cannon changes hands (N20).
    CannonTaken { by: Side },
    /// The curtain falls.
    Ended(Ending),
    /// A player takes something back: these figures return to their places and conditions.
    Undone { arrows: Vec<Arrow>, conditions: Vec<(FigureId, Condition)>, cannon: Option<CannonMove> },
    /// Something that has no detail of its own.
    News { news: News },
}

/// More things that happen. Goals, things and arrivals go by their places in the script's lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum News {
    /// The scenario's story begins.
    Opening,
    /// Troops under orders find every way full (N12).
    NoWay { figures: Vec<FigureId> },
    /// Clara's escort, under orders, is too large to move until these leave it (N12).
    Overfull { figures: Vec<FigureId> },
    /// A figure picks a thing up (N40).
    PickedUp { thing: usize, figure: FigureId, square: Square },
    /// Its bearer lets it fall (N40).
    Dropped { thing: usize, square: Square },
    /// Figures come on, ready, in these places (N41).
    Arrived { arrival: usize, figures: Vec<(FigureId, Square)> },
    /// A place has been held for so many turns running; 0 if the hold is broken (N42).
    Held { goal: usize, turns: u32 },
    /// A goal is met (N42).
    Met { goal: usize },
}

/// One figure changing square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Arrow {
    /// Who.
    pub figure: FigureId,
    /// Where from.
    pub from: Square,
    /// Where to.
    pub to: Square,
}

/// The cannon changing square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct CannonMove {
    /// Where from.
    pub from: Square,
    /// Where to.
    pub to: Square,
    /// How it faces afterwards.
    pub facing: Facing,
}

/// The manner of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Gait {
    /// By choice or under orders (N12, N13).
    Walk,
    /// With the cannon (N14, N20).
    Haul,
    /// With Clara as a captive (N22).
    Drag,
    /// With a stunned Mouse (N18).
    Carry,
    /// Falling back from a fight (N27).
    Retire,
    /// Running for the door (N27).
    Flee,
    /// Clara running for the Prince (N23).
    Run,
    /// Soldiers stepping in to save the Prince (N30).
    Rush,
}

/// Why figures change condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// A fight, a bout or the duel.
    Combat,
    /// Hit or tempted by the cheese (N17, N19).
    Cheese,
    /// Clara's shoe (N30).
    Shoe,
    /// The King showed no mercy (N30).
    NoMercy,
    /// Helped up by Clara (N32).
    Clara,
    /// Helped up by the Prince (N32).
    Prince,
    /// Roused by the King (N33).
    Roused,
    /// Rallied by the King (N33).
    Rallied,
    /// Called away from a feast by the King (N19).
    Scolded,
    /// The cheese is all eaten (N19).
    Full,
    /// Carried to the door (N18).
    Revived,
    /// Fled into the Kitchen (N27).
    Home,
    /// A turn has passed (N31, N33).
    Time,
    /// The King is beaten (N29).
    Rout,
}

/// A shot of the cannon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Shot {
    /// The cannon's square.
    pub from: Square,
    /// Its facing after the turn.
    pub facing: Facing,
    /// The square aimed at.
    pub target: Square,
    /// The first die (N16).
    pub scatter: u8,
    /// Where the cheese came down; `null` if it left the board.
    pub landing: Option<Square>,
    /// The second die (N17), thrown only if there are Mice to hit.
    pub blow: Option<u8>,
    /// The Mice that it stunned.
    pub stunned: Vec<FigureId>,
    /// The squares whose Mice stopped to eat (N19).
    pub feasts: Vec<Feast>,
}

/// The Mice of one square stop to eat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Feast {
    /// Where.
    pub square: Square,
    /// Who.
    pub mice: Vec<FigureId>,
    /// The square's die.
    pub face: u8,
    /// The die shared among them, rounded up.
    pub turns: u8,
}

/// The dice of one figure that is attacked (N25).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Defence {
    /// Who throws.
    pub figure: FigureId,
    /// One for each attacker, a leader's first.
    pub dice: Vec<Die>,
    /// The worst score, from 1 to 6.
    pub score: u8,
    /// What the table makes of it.
    pub fate: Fate,
}

/// A die thrown against one attacker. Its score is `face - outnumbered - leader + edge`, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Die {
    /// The attacker.
    pub attacker: FigureId,
    /// The face thrown.
    pub face: u8,
    /// Taken off for the other attackers.
    pub outnumbered: u8,
    /// Taken off because the attacker is a leader: 0 or 1.
    pub leader: u8,
    /// Added for cover and for a shot, less the attacker's strike (N37 to N40).
    #[serde(default, skip_serializing_if = "is_zero")]
    #[ts(as = "Option<i8>", optional)]
    pub edge: i8,
}

fn is_zero(edge: &i8) -> bool {
    *edge == 0
}

/// A result of combat (N25).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// Nothing happens.
    Unscathed,
    /// It steps back toward home.
    Retires,
    /// A Soldier is knocked over.
    Falls,
    /// A Mouse or the Prince lies senseless.
    Stunned,
    /// A Mouse or the King runs for the door.
    Flees,
}

/// Three rounds of Cut, Parry, Thrust between two figures (N26).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Bout {
    /// The Soldier or the Prince.
    pub toy: FigureId,
    /// The Mouse or the King.
    pub mouse: FigureId,
    /// The signs.
    pub rounds: [Round; 3],
    /// Who won more rounds.
    pub winner: Option<Side>,
    /// Who is defeated by it. A feasting Mouse's win defeats nobody.
    pub defeated: Option<FigureId>,
}

/// Two signs, shown together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Round {
    /// The Toys' sign.
    pub toys: Sign,
    /// The Mice's sign.
    pub mice: Sign,
    /// Whose is the better.
    pub winner: Option<Side>,
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Ending {
    /// What ended it.
    pub finale: Finale,
    /// `null` in a draw.
    pub winner: Option<Side>,
}

/// The ways that a battle can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Finale {
    /// Clara is dragged into the Kitchen (N34).
    CarriedOff,
    /// The King loses the duel (N29).
    KingBeaten,
    /// The Mice are driven off the board (N35).
    DrivenOff,
    /// Clara is free at dawn (N36).
    Dawn,
    /// She is still a captive ten turns after it, or nobody can move any more (N36).
    Stalemate,
    /// A side gives up (N36).
    Resigned,
    /// A side meets a goal that its scenario sets (N42).
    Goal,
}

impl Finale {
    /// Every ending of the usual battle.
    pub const ALL: [Self; 6] =
        [Self::CarriedOff, Self::KingBeaten, Self::DrivenOff, Self::Dawn, Self::Stalemate, Self::Resigned];

    /// Its name for programs.
    pub const fn id(self) -> &'static str {
        ["carried-off", "king-beaten", "driven-off", "dawn", "stalemate", "resigned", "goal"][self as usize]
    }
}
