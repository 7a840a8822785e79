//! What a scenario adds to the usual battle, as a page draws it.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{CannonView, Target};
use crate::v2::{
    Backdrop, Cannon, Deed, FigureId, Finale, Kind, Names, Part, Position, Prize, Progress, Side, Square, Story, Task,
    Terrain, ThingPicture,
};

/// A scenario's script, and how far it has got.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct ScriptView {
    /// Where the battle is fought.
    pub backdrop: Backdrop,
    /// What is told before and after.
    pub story: Story,
    /// The kinds of troop besides plain Soldiers and Mice (N37).
    pub kinds: Vec<Kind>,
    /// Each figure's place in `kinds`, by id. It is empty if there are none.
    pub kind_of: Vec<Option<u8>>,
    /// What lies on the floor (N38).
    pub terrain: Vec<Terrain>,
    /// What can be picked up (N40).
    pub things: Vec<ThingView>,
    /// The principals who take no part. They are `gone`, and so are those yet to arrive (N41).
    pub absent: Vec<Part>,
    /// Those yet to arrive.
    pub awaited: Vec<ArrivalView>,
    /// The scenario's own goals (N42).
    pub goals: Vec<GoalView>,
    /// The usual ways to win that hold, in words. It is empty in the usual battle.
    pub usual_wins: Vec<(Side, String)>,
    /// Every cannon but the first.
    pub more_cannon: Vec<CannonView>,
    /// If there are several cannon, each that this seat can fire now: send `fire-from`.
    pub batteries: Vec<Battery>,
    /// How many more shots the Toys have, unless there is no end to them (N15).
    pub cheeses: Option<u32>,
}

/// A thing on the page.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct ThingView {
    /// What it is called.
    pub name: String,
    /// How it is drawn.
    pub picture: ThingPicture,
    /// Where it is.
    pub at: Square,
    /// Who has it.
    pub bearer: Option<FigureId>,
    /// The one side that may pick it up.
    pub only: Option<Side>,
    /// What its bearer takes off an enemy's die.
    pub strike: u8,
}

/// Figures that have yet to arrive.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct ArrivalView {
    /// Who, and where.
    pub figures: Vec<(FigureId, Square)>,
    /// The earliest turn.
    pub turn: u32,
    /// The goal that they wait for, unless it has been met.
    pub after: Option<usize>,
}

/// A goal on the page.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct GoalView {
    /// It, in a sentence.
    pub text: String,
    /// Whose it is.
    pub side: Side,
    /// What is to be done.
    pub task: Task,
    /// For `do` and `avoid`, the deed.
    pub deed: Option<Deed>,
    /// For `fetch`, the thing's place in `things`.
    pub thing: Option<usize>,
    /// The figures that it is about.
    pub who: Vec<FigureId>,
    /// What comes of it.
    pub prize: Prize,
    /// Whether it wins, or is a step that a winning goal waits for.
    pub leads_to_win: bool,
    /// Its squares.
    pub at: Vec<Square>,
    /// How it stands.
    pub progress: Progress,
    /// The figures, turns or deeds so far.
    pub done: u32,
    /// How many meet it; for `avoid`, how many spoil it.
    pub needed: u32,
}

/// A cannon that can be fired.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Battery {
    /// Where it is.
    pub from: Square,
    /// What it can aim at.
    pub targets: Vec<Target>,
}

impl From<Cannon> for CannonView {
    fn from(Cannon { at, facing, owner, besieged, .. }: Cannon) -> Self {
        Self { at, facing, owner, besieged }
    }
}

impl ScriptView {
    pub(super) fn of(position: &Position, names: &Names, batteries: Vec<Battery>) -> Self {
        let script = position.script();
        let things = script.things.iter().enumerate().filter_map(|(number, thing)| {
            let (at, bearer) = position.whereabouts(number)?;
            Some(ThingView {
                name: thing.name.clone(),
                picture: thing.picture,
                at,
                bearer,
                only: thing.only,
                strike: thing.strike,
            })
        });
        let awaited = position.awaited().map(|arrival| ArrivalView {
            figures: arrival.figures.clone(),
            turn: arrival.turn,
            after: arrival.after.filter(|&goal| position.progress(goal) != Progress::Met),
        });
        let goals = script.goals.iter().enumerate().map(|(number, goal)| {
            let (progress, needed) = (position.progress(number), goal.needed());
            let done = if progress == Progress::Met && goal.task != Task::Avoid {
                needed
            } else {
                position.tally(number).min(needed)
            };
            GoalView {
                text: goal.text.clone(),
                side: goal.side,
                task: goal.task,
                deed: goal.deed,
                thing: goal.thing,
                who: goal.who.clone(),
                prize: goal.prize,
                leads_to_win: position.leads_to_win(number),
                at: goal.at.clone(),
                progress,
                done,
                needed,
            }
        });
        Self {
            backdrop: script.backdrop,
            story: script.story.clone(),
            kinds: script.kinds.clone(),
            kind_of: script.kind_of.clone(),
            terrain: position.floor.all_terrain().to_vec(),
            things: things.collect(),
            absent: script.absent.clone(),
            awaited: awaited.collect(),
            goals: goals.collect(),
            usual_wins: if position.is_plain() { Vec::new() } else { usual_wins(position, names) },
            more_cannon: position.cannons().skip(1).map(CannonView::from).collect(),
            batteries,
            cheeses: position.cheeses_left(),
        }
    }
}

fn usual_wins(position: &Position, names: &Names) -> Vec<(Side, String)> {
    let script = position.script();
    let waits_for_dawn = script.goals.iter().any(|goal| (goal.task, goal.prize) == (Task::Survive, Prize::Win));
    let at_dawn = !waits_for_dawn && script.wins_at_dawn(position.settings()).is_some();
    let dawn = if script.has(Part::Clara) { "Have {clara} free at dawn." } else { "Hold out until dawn." };
    let wins = [
        (script.ends_by(Finale::CarriedOff), Side::Mice, "Drag {clara} into {kitchen}."),
        (script.ends_by(Finale::KingBeaten), Side::Toys, "Beat {king} in a duel."),
        (
            script.ends_by(Finale::DrivenOff) && position.ids(Part::Mice).next().is_some(),
            Side::Toys,
            "Drive all the {mice} away.",
        ),
        (at_dawn, Side::Toys, dawn),
    ];
    wins.into_iter().filter(|win| win.0).map(|(_, side, words)| (side, names.say(words))).collect()
}
