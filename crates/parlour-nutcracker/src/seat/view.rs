//! What a seat's page draws. It says all that may be done, so that the page needs no rules.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::ScriptView;
use crate::v2::{
    Action, Condition, Ending, Facing, FigureId, Layout, Liberty, Names, Order, Part, Round, Sequence, Side, Sign,
    Square, Step,
};

/// The battle as one seat sees it.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct View {
    /// What the cast are called.
    pub names: Arc<Names>,
    /// The floor.
    pub board: Arc<Layout>,
    /// The parts that this seat plays; none for a spectator.
    pub parts: Vec<Part>,
    /// The sequence of play.
    pub sequence: Sequence,
    /// The turn, from 1.
    pub turn: u32,
    /// The turn at whose end dawn comes, if there is a clock (N36).
    pub turn_limit: Option<u32>,
    /// The parts whose go it is: a side, one card, or all five in the combat of a `phased` turn.
    pub go: Vec<Part>,
    /// The step of that go.
    pub step: Step,
    /// The parts that the game is waiting for.
    pub waiting: Vec<Part>,
    /// Under `cards`, those not yet turned up this turn, in no telling order (N9).
    pub cards_left: Vec<Part>,
    /// Every figure. A figure's id is its place in this list.
    pub figures: Vec<FigureView>,
    /// The first cannon, if the scenario has any.
    pub cannon: Option<CannonView>,
    /// Whether Clara is free.
    pub clara: Liberty,
    /// The shoes that she has left to throw (N30).
    pub shoes: u8,
    /// Whether the Soldiers' box is open (N6).
    pub box_open: bool,
    /// Set when Clara can be captured, or dragged into the Kitchen, at the Mice's next move.
    pub warning: Option<Warning>,
    /// Set while the Prince and the King are choosing signs.
    pub duel: Option<DuelView>,
    /// Set while the Prince lies at the King's mercy and a rescue is being chosen or fought (N30).
    pub mercy: bool,
    /// The bouts that wait for signs, this seat's own first (N26).
    pub bouts: Vec<BoutView>,
    /// What this seat may do; `null` unless it is asked.
    pub offers: Option<Offers>,
    /// Whether this seat may resign, which it can at any time.
    pub may_resign: bool,
    /// How the battle ended.
    pub ending: Option<Ending>,
    /// What the scenario adds to the usual battle.
    pub script: ScriptView,
}

/// A figure on the page.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct FigureView {
    /// Its number.
    pub id: FigureId,
    /// What it is, and who plays it.
    pub part: Part,
    /// Where it is. A Mouse that is `gone` is in the Kitchen; the dead Prince keeps his last square.
    pub at: Square,
    /// The state that it is in.
    pub condition: Condition,
    /// The moves that a feasting Mouse has yet to miss.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub feast: Option<u8>,
    /// Its standing order, if it is on this seat's side and has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub order: Option<Order>,
}

/// The cannon on the page.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema, TS)]
pub struct CannonView {
    /// Where it is. In the Kitchen it is gone for good.
    pub at: Square,
    /// Where it points.
    pub facing: Facing,
    /// Whose it is.
    pub owner: Side,
    /// Four Mice held it at the last turn's end, and will take it if they do again (N20).
    pub besieged: bool,
}

/// Clara is in danger.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct Warning {
    /// The danger, in a sentence.
    pub text: String,
    /// The rule behind it.
    pub rule: &'static str,
    /// The enemies who can reach her.
    pub figures: Vec<FigureId>,
}

/// A duel of Cut, Parry, Thrust under way (N28).
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
pub struct DuelView {
    /// The rounds shown so far, of three.
    pub rounds: Vec<Round>,
    /// This seat's sign for the present round, once chosen; `null` too if it was left to chance.
    pub chosen: Option<Sign>,
}

/// A bout that waits for signs.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema, TS)]
pub struct BoutView {
    /// The Soldier or the Prince.
    pub toy: FigureId,
    /// The Mouse or the King.
    pub mouse: FigureId,
    /// Whether this seat is asked for its signs.
    pub mine: bool,
}

/// All that a seat may do now. Whatever is listed will be accepted.
///
/// Things from later steps of the go are listed too, marked `later`: doing one passes the steps before it.
#[derive(Clone, Debug, Default, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Offers {
    /// Who can move, and where: send `move`.
    pub stacks: Vec<Stack>,
    /// Crews, escorts and bearers, who move as one: send `haul` (or `haul-from`), `drag` or `carry`.
    pub teams: Vec<Team>,
    /// Whole-army orders. Preview one for its arrows.
    pub orders: Vec<Button>,
    /// The squares that the first loaded cannon can aim at: send `fire`. Preview one for the arc and the chances.
    pub targets: Vec<Target>,
    /// Everything else: helping up, rousing, rallying, opening the box, signs and rescues.
    pub buttons: Vec<Button>,
    /// The way to finish, absent when a sign or a rescue must be chosen. Preview it for the standing orders'
    /// arrows and the odds of the fights.
    pub finish: Option<Button>,
    /// Why each figure that is in no stack cannot move. For a square that is not lit, preview the move.
    pub idle: Vec<Idle>,
}

/// The figures of one part and kind, in one square, that can still move. A thing's bearer is a stack alone.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
pub struct Stack {
    /// Where they are.
    pub from: Square,
    /// Whose they are. Troops may also be sent to any open square with an `order`.
    pub part: Part,
    /// Who they are.
    pub figures: Vec<FigureId>,
    /// Where they may go, each with how many of them there is room for.
    pub to: Vec<(Square, usize)>,
    /// Moving them passes an earlier step in which this seat still has a choice.
    pub later: bool,
}

/// Figures that move as one.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
pub struct Team {
    /// The `type` of the action.
    pub kind: Teamwork,
    /// Words for a button: "Haul the cannon".
    pub label: String,
    /// Where they are.
    pub from: Square,
    /// Who would move, with Clara or the stunned Mouse first if there is one.
    pub figures: Vec<FigureId>,
    /// Where they may go.
    pub to: Vec<Square>,
    /// As for a stack.
    pub later: bool,
}

/// The kinds of team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Teamwork {
    /// Hauling the cannon.
    Haul,
    /// Dragging Clara.
    Drag,
    /// Carrying a stunned Mouse, whose id is the action's `mouse`.
    Carry,
}

/// A square that the cannon can aim at.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
pub struct Target {
    /// The square.
    pub square: Square,
    /// The facings from which it can be hit, the usual one first.
    pub facings: Vec<Facing>,
}

/// An action that is ready to send.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Button {
    /// Its words: "Open the box".
    pub label: String,
    /// What to send.
    pub action: Action,
    /// The rule behind it.
    pub rule: &'static str,
}

/// Figures that cannot move, all for one reason.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
pub struct Idle {
    /// Who.
    pub figures: Vec<FigureId>,
    /// Why not, in a sentence.
    pub why: String,
    /// The rule behind it.
    pub rule: &'static str,
}
