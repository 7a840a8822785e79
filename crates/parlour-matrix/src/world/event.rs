//! What happens, as resulting values. Folding these needs no rules.

use serde::{Deserialize, Serialize};

use super::{
    Argument, Belief, Change, Checkpoint, Clock, Copied, Deal, DealId, Dealings, Docket, Footstep, Key, LastRuling,
    Note, Petition, Player, Plea, Pose, Remark, Slot, Spot,
};
use crate::v2::{
    scenario::{Paper, Script},
    wire::{ArgumentId, Ending, Motive, Narrations, OnClash, Stance, Terms, Text, Waiver, Who},
};

/// Something that happened at a Matrix table. Only the engine can read one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Event(pub(crate) Happened);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Happened {
    // Told to everyone, and kept in the common record.
    Clock(Clock),
    Player(Player),
    Docket(Docket),
    OpenArgument(Box<Argument>),
    /// Changes that the table sees. They are only seeming for a seat that holds a belief about their slot.
    Shown(Vec<Change>),
    Ended(Box<Ending>, Vec<Paper>),
    /// Every deal, at the end.
    Dealings(Box<Dealings>),
    OpenNote(Note),

    // Kept by each seat that hears them.
    SecretArgument(Box<Argument>),
    Learned(Vec<Belief>),
    /// The table's value for `slot` is the real one: beliefs about it up to `stamp` are dropped.
    Cleared {
        slot: Slot,
        stamp: u32,
    },
    /// The beliefs with this stamp were taken back.
    Retracted {
        stamp: u32,
    },
    Briefed(Paper),
    /// A character, or its stand-in, has used this turn's free move.
    MoveUsed {
        turn: u32,
        character: Key,
        unseen: bool,
    },
    Footstep(Box<Footstep>),
    /// The latest footstep is undone, and its move is free again.
    MoveTakenBack {
        character: Key,
        unseen: bool,
    },
    Written(Who, Option<Plea>),
    /// The table has gone back, and these are now all the hearer's beliefs.
    Believed(Vec<Belief>),
    /// Told to everyone: the free moves made since are unmade.
    MovesUnmade,
    Petitions(Vec<Petition>),
    Deal(Deal),
    Motive(DealId, Motive),
    Remark(Remark),
    /// The hearer has answered this player's remark, in these words.
    Replied(Who, Option<Text>),
    PrivateNote(Note),

    // The referee's alone.
    /// Any earlier votes on this argument no longer count.
    PollOpened(ArgumentId),
    Voted(ArgumentId, u8),
    OnClash(ArgumentId, OnClash),
    Readers(u32, Vec<Who>),
    /// What will be read out after an argument's throw; `None` once it is spent.
    Foretold(ArgumentId, Option<Box<Narrations>>),
    /// What the author of an unsettled argument believes; `None` once they have none.
    AuthorBeliefs(Who, Option<Copied>),
    /// What `take_back` would undo, in words.
    LastRulingWords(Option<String>),
    Script(Box<Script>),
    /// Every inject that has come.
    Released(Vec<usize>),
    /// Who will join in whose next argument.
    Pledges(Vec<(Who, Who)>),

    // Told to nobody.
    /// The last key or stamp used.
    Counter(u32),
    LastRuling(Option<Box<LastRuling>>),
    /// What the table goes back to after the practice turn.
    Practice(Option<Box<Checkpoint>>),

    /// Changes nothing, and becomes a line of the log. `private` is false if everyone hears it.
    News {
        news: News,
        private: bool,
    },
}

impl Happened {
    /// Whether it may change a hearer's picture of the table.
    pub fn moves_pictures(&self) -> bool {
        matches!(
            self,
            Self::Shown(_) | Self::Learned(_) | Self::Cleared { .. } | Self::Retracted { .. } | Self::Believed(_)
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum News {
    Joined(Who),
    Picked(Who, Key),
    PickedSide(Who),
    /// The hearer has left their side to be dealt.
    AnySide,
    SidesDealt,
    Turn(u32),
    Moved {
        character: Key,
        from: Spot,
        to: Spot,
        pose: Pose,
    },
    MovedBack(Key),
    AskedLeave(Who, Key, Key),
    Leave(Key, Key, bool),
    Wrote(Who),
    Passed(Who),
    Argued(ArgumentId),
    Points(ArgumentId, Who),
    Rated(ArgumentId),
    SentBack(ArgumentId),
    Amended(ArgumentId),
    Declined(ArgumentId),
    Thrown {
        id: ArgumentId,
        faces: Vec<u8>,
        passed: bool,
    },
    ThrowAgain,
    /// A conflict begins, or is ranked afresh.
    Conflict(u32),
    Settled(ArgumentId),
    Allowed(ArgumentId),
    Narrated(ArgumentId),
    Outcome(ArgumentId),
    /// A secret's face-down card is laid.
    CardLaid(u32),
    Read(u32),
    Shared(u32, Vec<Who>),
    /// How things now stand, or turn out to stand.
    Changed(Vec<Change>),
    /// A success has shown these to hold, against what this seat believed.
    Corrected(Vec<Change>),
    Edited,
    Talk {
        from: Who,
        to: Option<Vec<Who>>,
        voice: Option<(Key, Text)>,
        text: Text,
    },
    Narration {
        to: Option<Vec<Who>>,
        text: Text,
    },
    Dealt {
        by: Who,
        with: Who,
        terms: Terms,
        stance: Stance,
    },
    ActedFor(Who),
    Skipped(Who),
    Away(Who, bool),
    Waived(Waiver, bool),
    LastTurn(Option<u32>),
    Struck(u32),
    TookBack(String),
    /// The first joins in the second's argument.
    Backed(Who, Who),
    Spent(ArgumentId),
    Adjusted(ArgumentId),
    Room(Vec<Who>),
    PracticeOver,
    Inject {
        number: usize,
        name: Text,
        text: Text,
        to: Option<Vec<Who>>,
    },
    Rolled {
        dice: String,
        faces: Vec<u8>,
        text: Option<Text>,
    },
    Report {
        turn: u32,
        text: Text,
        to: Option<Vec<Who>>,
    },
    Stopped,
    Curtain,
}
