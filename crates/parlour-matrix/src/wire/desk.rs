//! The parts of a view that say what to do: asks, permissions, the dossier, the referee's desk and the ending.
#![allow(missing_docs, reason = "each variant's comment explains its fields")]

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ArgumentId, Case, Effect, Manner, OddsView, OnClash, PartyView, Text, Who, WordedEffect};

/// A question that waits for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ask {
    /// `pick` what is marked true.
    Pick { character: bool, side: bool },
    /// `move`, then `ready`.
    Move,
    /// `argue` or `pass`.
    Argue,
    /// The argument was sent back: `argue` or `pass`.
    Revise { argument: ArgumentId },
    /// `answer` or `pass`.
    Answer { argument: ArgumentId },
    /// `vote` or `pass`.
    Vote { argument: ArgumentId },
    /// `throw`.
    Throw { argument: ArgumentId },
    /// `argue` the outcome of this argument's conflict, or `pass`.
    Conflict { argument: ArgumentId },
    /// Referee: `begin`.
    Begin,
    /// Referee: `rate`, or `send_back`.
    Rate { argument: ArgumentId },
    /// Referee: rule on `leave`.
    Leave,
    /// Referee: everyone has had a say in this scene; `next_turn` when it has run its course.
    NextTurn,
    /// Referee: give the `verdict`.
    Verdict,
    /// Referee: `hear` what this player says aloud, or `skip` them.
    Hear { player: Who },
    /// Referee: `throw_all`.
    ThrowAll,
    /// Referee: publish the `report`.
    Report,
}

/// What a seat may do now, besides the referee's powers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct May {
    /// The characters that may be picked.
    pub pick_characters: Vec<String>,
    /// The sides that may be picked.
    pub pick_sides: Vec<String>,
    /// The free moves left.
    pub moves: Vec<MoveOffer>,
    /// The character whose free move `take_back` would undo.
    pub take_back: Option<String>,
    /// Whether `ready` is accepted.
    pub ready: bool,
    /// Whether `argue` is accepted.
    pub argue: bool,
    /// Whether that argument may be secret.
    pub secret: bool,
    /// Where a secret's card may lie.
    pub hide_under: Vec<String>,
    /// Whether `pass` is accepted.
    pub pass: bool,
    /// Whether an `answer` may hold a counter-argument.
    pub counter: bool,
    /// Whether an `answer` may hold pros and cons.
    pub pros_and_cons: bool,
    /// The kinds of effect that mean something at this table.
    #[ts(type = "Array<Effect[\"type\"]>")]
    pub effects: Vec<&'static str>,
    /// The counters and characters that this seat may `place`.
    pub place: Vec<String>,
    /// The secrets that this seat may `reveal`.
    pub reveal: Vec<u32>,
    /// Whom this seat may talk to; nobody for a spectator.
    pub talk_to: Vec<Who>,
    /// The characters that this seat may speak as.
    pub speak_as: Vec<String>,
}

/// A free move that a character has left.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct MoveOffer {
    /// The character.
    pub character: String,
    /// Set for a character with a stand-in, which has an offer for each manner.
    pub manner: Option<Manner>,
    /// Where it starts.
    pub from: Option<String>,
    /// The other places that it may go to.
    pub to: Vec<String>,
    /// The places within reach that will not let it in without the referee's leave.
    pub needs_leave: Vec<String>,
}

/// Something that could be argued about a card.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Offer {
    /// For a button: "Recruit".
    pub label: String,
    /// A sentence to start the argument with.
    pub text: String,
    /// The effects, filled in.
    pub effects: Vec<Effect>,
    /// Why it would be refused as things stand, with the rule; null if it would be accepted.
    pub obstacle: Option<String>,
}

/// What a preview of `argue`, `answer` or `amend` returns. One that would be refused returns the refusal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Preview {
    /// The effects in words.
    pub effects: Vec<String>,
    /// What success would give away. If there are any, send the argument with `disclose: true`.
    pub warnings: Vec<String>,
    /// Up to three ways to read the argument's words, the best first; none for pure colour. They take no account of the
    /// effects that were sent. For `amend`, they are of the argument that it names: for the referee, its words; for its
    /// author, the effects that the referee proposed.
    pub readings: Vec<super::Reading>,
    /// The deeds that the words tell of and the rules do not allow.
    pub obstacles: Vec<super::Obstacle>,
    /// What a computer referee would make of its reasons.
    pub reasons: Vec<super::ReasonCheck>,
}

/// A player's private papers.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Dossier {
    /// The player's side.
    pub side: Option<String>,
    /// The private briefs of the player's faction and characters.
    pub briefs: Vec<Brief>,
    /// What the player's side and faction are after.
    pub objectives: Vec<Goal>,
    /// The characters that the player controls.
    pub characters: Vec<String>,
    /// The numbers of the player's own secrets.
    pub secrets: Vec<u32>,
    /// The numbers of others' secrets that the player has read.
    pub learned: Vec<u32>,
    /// What the player knows and the table does not, in sentences.
    pub knows: Vec<String>,
    /// The argument written and waiting for its turn. Arguing again replaces it.
    pub written: Option<Case>,
    /// The requests for leave that wait for the referee.
    pub leave: Vec<LeaveView>,
}

/// A private brief.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Brief {
    /// Whose it is.
    pub title: Text,
    /// What it says.
    pub text: Text,
}

/// A way to score: a line of the scenario's scoring, or a faction's objective.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Goal {
    /// Its id.
    pub id: String,
    /// The id of the side or faction that scores if it is met.
    pub owner: String,
    /// The id of the side that scores if it is not.
    pub otherwise: Option<String>,
    /// The goal in words.
    pub text: Text,
    /// What it is worth.
    pub points: u32,
    /// Whether it is met, as far as this seat knows; null if only the referee can say.
    pub met: Option<bool>,
}

/// A request for leave.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct LeaveView {
    /// Who asks.
    pub by: Who,
    /// For whom.
    pub character: String,
    /// Into where.
    pub place: String,
    /// The plea.
    pub text: Option<Text>,
}

/// The referee's desk.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Desk {
    /// Every argument not yet settled, those that wait for the referee first.
    pub queue: Vec<QueueItem>,
    /// The requests for leave.
    pub leave: Vec<LeaveView>,
    /// The ratings, strongest first.
    pub ratings: Vec<OddsView>,
    /// Under pros and cons, the chance for each net count from -6 to 5, beyond which it does not change; with the
    /// scenario's own dice, from -16 to 16.
    pub net_chances: Vec<(i32, f64)>,
    /// Things to know, such as that everyone picked one side.
    pub warnings: Vec<String>,
    /// What each player is truly being waited for. These players may be skipped.
    pub awaited: Vec<Awaited>,
    /// The arguments written and waiting for their turn.
    pub written: Vec<Written>,
    /// Who has read each secret.
    pub readers: Vec<Readers>,
    /// The characters' private briefs.
    pub briefs: Vec<Brief>,
    /// The ruling that `take_back` would undo, in words.
    pub take_back: Option<String>,
    /// Whether `begin` is accepted.
    pub begin: bool,
    /// Whether `deal_sides` is accepted.
    pub deal_sides: bool,
    /// Whether `add_player` is accepted.
    pub add_player: bool,
    /// Whether `next_turn` is accepted.
    pub next_turn: bool,
    /// Whether `end` and `call` are accepted.
    pub in_play: bool,
    /// The score if the game ended now.
    pub score: Score,
    /// Notes, injects and the turn's report.
    pub running: super::Running,
}

/// An argument on the referee's desk. Its text is in the view's `arguments`.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct QueueItem {
    /// The argument.
    pub argument: ArgumentId,
    /// Whether it waits for the referee.
    pub mine: bool,
    /// Whether `rate`, `send_back` and `amend` are accepted. A rating, once given, changes only by `take_back`.
    pub rate: bool,
    pub send_back: bool,
    pub amend: bool,
    /// The facts that it cites, as "Fact 3: …".
    pub cited: Vec<String>,
    /// Where it clashes with the truth, in sentences.
    pub clashes: Vec<String>,
    /// What success will mean if it does.
    pub on_clash: OnClash,
    /// Whether a conflict may be declared on it.
    pub may_conflict: bool,
    /// Likely parties to a conflict: the characters that it names, then those beside them.
    pub parties: Vec<PartyView>,
    /// The rating that the program would give, and why.
    pub suggestion: Option<Suggestion>,
}

/// The program's opinion of an argument.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct Suggestion {
    pub rating: super::Rating,
    pub why: String,
    /// The computer referee's whole ruling, ready to send as `rate`.
    pub ruling: super::Ruling,
}

/// A player who is being waited for.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Awaited {
    pub player: Who,
    pub ask: Ask,
}

/// An argument that waits for its turn.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Written {
    pub by: Who,
    pub text: Text,
    pub secret: bool,
    pub effects: Vec<WordedEffect>,
}

/// The players who have read a secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Readers {
    pub secret: u32,
    pub players: Vec<Who>,
}

/// The goals and what they add up to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Score {
    /// Every line of scoring and every objective.
    pub goals: Vec<Goal>,
    /// The sides and factions; the players, if there are neither.
    pub standings: Vec<Standing>,
}

/// How a side, faction or lone player did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Standing {
    pub id: String,
    pub name: Text,
    pub points: u32,
    /// The players who win with it.
    pub players: Vec<Who>,
    pub won: bool,
}

/// How the game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Ending {
    /// The final score.
    pub score: Score,
    /// The result in a sentence or two.
    pub text: String,
    /// The referee's closing words.
    pub verdict: Option<Text>,
    /// Whether the referee's verdict replaced the program's reckoning.
    pub overruled: bool,
}
