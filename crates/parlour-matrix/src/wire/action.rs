//! What a seat may send.
#![allow(missing_docs, reason = "each variant's comment explains its fields")]

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Adjustment, ArgumentId, Edit, Effect, Grade, Hearing, Narrations, OnClash, Parley, Position, Rating, Report, Text,
    Waiver, Who,
};

/// An action. `pick`, `ready`, `pass`, `answer`, `vote`, `throw`, `begin` and `verdict` answer a prompt;
/// the rest need none. Where `argument` is left out, the first that waits for this seat is meant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Action {
    /// Picks a character, a side or both (M1). The side `any` is dealt when play begins, so as to even the sides.
    Pick {
        #[ts(optional)]
        character: Option<String>,
        #[ts(optional)]
        side: Option<String>,
    },
    /// A free move (M3).
    Move(FreeMove),
    /// Puts a counter or a character at a point of the map (M30). For a player, changing place is a free move.
    Place { counter: String, position: Position },
    /// Says, once play has stopped, how far one's own goal was achieved (M32).
    Assess {
        goal: String,
        grade: Grade,
        #[ts(optional)]
        text: Option<Text>,
    },
    /// Asks the referee to let a character into a place, once.
    AskLeave {
        character: String,
        place: String,
        #[ts(optional)]
        text: Option<Text>,
    },
    /// Ends this turn's free moves.
    Ready,
    /// Makes an argument: the turn's, one sent back, a counter-argument or a conflict's free argument, as asked.
    /// During the free moves it ends them, and the argument is kept unseen until its turn.
    Argue(Case),
    /// Declines to argue, counter, answer or vote.
    Pass,
    /// Gives pros and cons for another's argument, and perhaps a counter-argument.
    Answer(Answer),
    /// Votes in secret on an argument's chance, from 0 to 100.
    Vote {
        percent: u8,
        #[ts(optional)]
        argument: Option<ArgumentId>,
    },
    /// Throws for a rated argument.
    Throw {
        #[ts(optional)]
        argument: Option<ArgumentId>,
    },
    /// Shows one's own secret (the referee: any) to the players in `to`, or else to everyone.
    Reveal {
        secret: u32,
        #[ts(optional)]
        to: Option<Vec<Who>>,
    },
    /// Talks to those in `to` (`[0]` is the referee alone), or else to the table, as oneself or as a `character`.
    /// The referee hears everything.
    Say {
        text: Text,
        #[ts(optional)]
        to: Option<Vec<Who>>,
        #[ts(optional)]
        character: Option<String>,
    },

    /// Referee: starts the first turn, once everyone has picked.
    Begin,
    /// Referee: deals the sides evenly and at random, before the first turn.
    DealSides,
    /// Referee: rules on an argument.
    Rate(Ruling),
    /// Referee: returns an argument to its author.
    SendBack {
        #[ts(optional)]
        argument: Option<ArgumentId>,
        #[ts(optional)]
        note: Option<Text>,
    },
    /// Referee: replaces an argument's effects before the throw. `waive` lifts M7 and M8 for it. If it had none, its
    /// author may then send this with fewer, to decline the rest (M5).
    Amend {
        #[ts(optional)]
        argument: Option<ArgumentId>,
        effects: Vec<Effect>,
        #[ts(optional)]
        waive: Option<bool>,
    },
    /// Referee: gives a player an extra argument, already rated. In role-play this is the call for a throw.
    Call { player: Who, case: Case, rating: Rating },
    /// Referee: acts for a player with no device, using the ids of that player's view.
    For { player: Who, action: Box<Action> },
    /// Referee: ranks a running conflict's parties afresh, strongest first.
    Rank { argument: ArgumentId, parties: Vec<Party> },
    /// Referee: closes a running conflict. Nothing changes.
    CloseConflict { argument: ArgumentId },
    /// Referee: grants or refuses leave, whether or not it was asked.
    Leave { character: String, place: String, grant: bool },
    /// Referee: tells the table what happens.
    Narrate { text: Text },
    /// Referee: tells some players something.
    Whisper { to: Vec<Who>, text: Text },
    /// Referee: changes the table, in sight of the players in `to` (`[]` is nobody), or else of everyone.
    Change {
        edits: Vec<Edit>,
        #[ts(optional)]
        to: Option<Vec<Who>>,
    },
    /// Referee: marks an argument, or the present moment, for the debrief. Nobody sees it before the curtain (M32).
    Mark {
        #[ts(optional)]
        argument: Option<ArgumentId>,
        #[ts(optional)]
        text: Option<Text>,
    },
    /// Referee: removes a mark, by its moment's number.
    Unmark { moment: u32 },
    /// Referee: strikes a fact from the list. Its effects stay.
    Strike { fact: u32 },
    /// Referee: waives a rule for everyone, or restores it.
    Waive { rule: Waiver, waived: bool },
    /// Takes back the referee's last ruling or skip, or a player's last free move.
    TakeBack,
    /// Referee: passes for a player who is being waited for.
    Skip { player: Who },
    /// Referee: marks a player as away, to be skipped every time, or as back.
    Away { player: Who, away: bool },
    /// Referee: seats a latecomer, who plays from the next turn.
    AddPlayer {
        #[ts(optional)]
        name: Option<String>,
    },
    /// Referee: sets the last turn, or with null plays on without one.
    SetTurns { turns: Option<u32> },
    /// Referee: in role-play, ends the scene.
    NextTurn,
    /// Referee: stops play for the verdict.
    End,
    /// Referee: ends the game and shows everything.
    Verdict(Verdict),

    /// Offers, answers or betrays a deal, or replies to what another player said (M18).
    Parley(Parley),
    /// Referee: rules as `rate` does, with a sentence ready for each way that the throw may go. An argument with no
    /// effects may be ruled to be `colour`, which never stands as a fact.
    Foretell {
        ruling: Ruling,
        narrations: Narrations,
        #[ts(optional)]
        colour: Option<bool>,
    },
    /// Referee: rules that an argument just happens, with no throw.
    Allow {
        #[ts(optional)]
        argument: Option<ArgumentId>,
    },
    /// Referee: says what came of a settled argument, success or failure. The text becomes the fact, so this also
    /// rewords one. The effects happen besides any that already have.
    Outcome {
        argument: ArgumentId,
        text: Text,
        #[ts(optional)]
        effects: Option<Vec<Effect>>,
    },
    /// The votes of a team's members, which only the table hands in (M16).
    Votes {
        percents: Vec<u8>,
        #[ts(optional)]
        argument: Option<ArgumentId>,
    },

    /// Gives up one of this turn's arguments to join in another player's (M21).
    Join { player: Who },
    /// Spends a bonus on one's own argument, before its throw (M21).
    Spend { argument: ArgumentId },
    /// Referee: makes an argument a project, or says who joins in it or may save against it (M21).
    Adjust(Adjustment),
    /// Referee: releases an inject (M23).
    Release { inject: usize },
    /// Referee: throws any dice, in sight of the players in `to` (`[]` is nobody), or else of everyone (M23).
    Roll {
        dice: String,
        #[ts(optional)]
        text: Option<Text>,
        #[ts(optional)]
        to: Option<Vec<Who>>,
    },
    /// Referee: says which players are in the room, and argue aloud (M24).
    Room { players: Vec<Who> },
    /// Referee: enters what a player has said aloud, or argues for the world (M23, M24).
    Hear(Hearing),
    /// Referee: throws for every submission that is rated (M25).
    ThrowAll,
    /// Referee: publishes the turn's report, which ends the turn (M25).
    Report(Report),
}

/// A character's free move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct FreeMove {
    /// Who moves.
    pub character: String,
    /// The place. Left out, they stay in theirs.
    pub to: Option<String>,
    /// A character in that place to be near.
    pub near: Option<String>,
    /// Where in the place: "by the card tables".
    pub spot: Option<Text>,
    /// For a character with a stand-in; copy it from the view's `moves`.
    pub manner: Option<Manner>,
}

/// How a character with a stand-in moves (M10b).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Manner {
    /// The character moves, seen only by those in the secret. The default for such a character.
    Unseen,
    /// The stand-in moves, for the table to see.
    StandIn,
    /// The character moves in everyone's sight, and the stand-in is gone.
    Openly,
}

/// An argument as its author writes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Case {
    /// What happens.
    pub text: Text,
    /// Whether only the referee reads it.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub secret: bool,
    /// Why it is likely. Under pros and cons, these are its pros.
    #[serde(default)]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub reasons: Vec<Text>,
    /// The numbers of the facts that it builds on.
    #[serde(default)]
    #[ts(as = "Option<Vec<u32>>", optional)]
    pub cites: Vec<u32>,
    /// What the program applies on success, in order.
    #[serde(default)]
    #[ts(as = "Option<Vec<Effect>>", optional)]
    pub effects: Vec<Effect>,
    /// Where a secret's face-down card lies: one of the view's `may.hide_under`, by default the first.
    pub under: Option<String>,
    /// Accepts the warning that success will give away secrets that it relies on (M10f).
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub disclose: bool,
}

/// A reply to another player's argument.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Answer {
    /// The argument answered.
    pub argument: Option<ArgumentId>,
    /// Reasons for it.
    pub pros: Option<Vec<Text>>,
    /// Reasons against it.
    pub cons: Option<Vec<Text>>,
    /// What happens instead.
    pub counter: Option<Case>,
}

/// The referee's ruling on an argument.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Ruling {
    /// The argument.
    pub argument: Option<ArgumentId>,
    /// Its rating. Leave it out under pros and cons, and to let a poll run on.
    pub rating: Option<Rating>,
    /// Under pros and cons, the indexes of the `points` that count. Left out, all do.
    pub accept: Option<Vec<usize>>,
    /// The referee's own pros.
    pub pros: Option<Vec<Text>>,
    /// The referee's own cons.
    pub cons: Option<Vec<Text>>,
    /// What success means if it clashes with the truth. Only the referee sees this.
    pub on_clash: Option<OnClash>,
    /// Declares a conflict between these parties, strongest first.
    pub conflict: Option<Vec<Party>>,
    /// A word of explanation, for all who can read the argument.
    pub note: Option<Text>,
}

/// A party to a conflict: a character, a player, or a character and who argues for it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Party {
    /// The character. Its controller argues for it, or else the referee.
    pub character: Option<String>,
    /// Who argues.
    pub player: Option<Who>,
}

/// The referee's last word. With nothing given, the score stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Verdict {
    /// The ids of the goals that were met, replacing the program's reckoning.
    pub met: Option<Vec<String>>,
    /// The ids of the winning `standings`, replacing the score; `[]` is a draw.
    pub winners: Option<Vec<String>>,
    /// Closing words.
    pub text: Option<Text>,
}
