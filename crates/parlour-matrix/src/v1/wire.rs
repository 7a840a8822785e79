//! What a seat sends and is shown, as first released. [`v2::wire`](today) explains each field and variant.

use parlour_core::frozen;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::scenario::Settings;
use crate::v2::wire as today;
pub use crate::v2::wire::{
    ArgumentId, Brief, ConflictView, Ending, Fact, Fate, FreeMove, Goal, LIMITS, LeaveView, Lies, Limits, Manner,
    MoveOffer, Nature, OddsView, OnClash, Party, PartyView, Phase, Point, QueueItem, Rating, Readers, Roll, Ruling,
    Score, SideView, Stage, Standing, Suggestion, Test, Text, Verdict, Waiver, Who,
};

frozen! {
    /// An action.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
    pub enum Action {
        Pick { #[ts(optional)] character: Option<String>, #[ts(optional)] side: Option<String> }, Move(FreeMove),
        AskLeave { character: String, place: String, #[ts(optional)] text: Option<Text> }, Ready, Argue(Case), Pass,
        Answer(Answer), Vote { percent: u8, #[ts(optional)] argument: Option<ArgumentId> },
        Throw { #[ts(optional)] argument: Option<ArgumentId> },
        Reveal { secret: u32, #[ts(optional)] to: Option<Vec<Who>> },
        Say { text: Text, #[ts(optional)] to: Option<Vec<Who>>, #[ts(optional)] character: Option<String> }, Begin,
        DealSides, Rate(Ruling),
        SendBack { #[ts(optional)] argument: Option<ArgumentId>, #[ts(optional)] note: Option<Text> },
        Amend {
            #[ts(optional)] argument: Option<ArgumentId>, effects: Vec<Effect>, #[ts(optional)] waive: Option<bool>,
        },
        Call { player: Who, case: Case, rating: Rating }, For { player: Who, action: Box<Action> },
        Rank { argument: ArgumentId, parties: Vec<Party> }, CloseConflict { argument: ArgumentId },
        Leave { character: String, place: String, grant: bool }, Narrate { text: Text },
        Whisper { to: Vec<Who>, text: Text }, Change { edits: Vec<Edit>, #[ts(optional)] to: Option<Vec<Who>> },
        Strike { fact: u32 }, Waive { rule: Waiver, waived: bool }, TakeBack, Skip { player: Who },
        Away { player: Who, away: bool }, AddPlayer { #[ts(optional)] name: Option<String> },
        SetTurns { turns: Option<u32> }, NextTurn, End, Verdict(Verdict),
    } => {}

    /// An argument as its author writes it.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(deny_unknown_fields)]
    #[ts(optional_fields)]
    pub struct Case {
        pub text: Text, #[serde(default)] #[ts(as = "Option<bool>", optional)] pub secret: bool,
        #[serde(default)] #[ts(as = "Option<Vec<String>>", optional)] pub reasons: Vec<Text>,
        #[serde(default)] #[ts(as = "Option<Vec<u32>>", optional)] pub cites: Vec<u32>,
        #[serde(default)] #[ts(as = "Option<Vec<Effect>>", optional)] pub effects: Vec<Effect>,
        pub under: Option<String>, #[serde(default)] #[ts(as = "Option<bool>", optional)] pub disclose: bool,
    } => {}

    /// A reply to another player's argument.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(deny_unknown_fields)]
    #[ts(optional_fields)]
    pub struct Answer {
        pub argument: Option<ArgumentId>, pub pros: Option<Vec<Text>>, pub cons: Option<Vec<Text>>,
        pub counter: Option<Case>,
    } => {}

    /// What the program does if an argument succeeds (M4).
    #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
    #[ts(concrete(C = String))]
    pub enum Effect<C = String> {
        Move { character: C, to: C }, Recruit { character: C },
        Steal { thief: C, treasure: C, #[serde(default)] #[ts(as = "Option<bool>", optional)] copy: bool },
        HandOver { treasure: C, to: C }, GrantAccess { character: C, treasure: C }, Crime { text: Text },
        Evidence { against: C, text: Text }, Arrest { officer: C, suspect: C }, Release { character: C },
        Reveal { secret: u32, #[ts(optional)] to: Option<Vec<Who>> }, Admit { character: C, place: C },
        ChangeSide { side: String, #[ts(optional)] player: Option<Who> }, Remove { character: C },
        AddCharacter {
            name: Text, #[ts(optional)] description: Option<Text>, #[ts(optional)] place: Option<C>,
            #[serde(default)] #[ts(as = "Option<bool>", optional)] mine: bool,
        },
        AddPlace { name: Text, #[ts(optional)] description: Option<Text>, #[ts(optional)] inside: Option<C> },
        AddTreasure {
            name: Text, #[ts(optional)] description: Option<Text>, #[ts(optional)] nature: Option<Nature>,
            #[ts(optional)] at: Option<C>,
        },
        Track { track: String, by: i32 },
    } => {}

    /// A change that the referee makes by hand, with no rule checked (M11).
    #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
    #[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
    pub enum Edit {
        Put { card: String, at: String }, Control { character: String, player: Option<Who> },
        Knows { character: String, treasure: String, knows: bool },
        Captor { character: String, captor: Option<String> },
        Admit { character: String, place: String, admitted: bool },
        Access { character: String, treasure: String, granted: bool }, Authority { character: String, authority: bool },
        Remove { card: String, removed: bool }, Describe { card: String, name: Text, description: Text },
        Side { player: Who, side: String }, Track { track: String, value: i32 }, Effect { effect: Effect },
    } => {}

    /// A seat's view.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct View {
        pub title: Text, pub brief: Text, pub art: Option<Text>, pub picture: Option<Text>, pub settings: Settings,
        pub limits: Limits, pub me: Option<Who>, pub turn: u32, pub turns: Option<u32>, pub phase: Phase,
        pub players: Vec<PlayerView>, pub order: Vec<Who>, pub sides: Vec<SideView>, pub factions: Vec<FactionView>,
        pub tracks: Vec<TrackView>, pub scoring: Vec<Goal>, pub places: Vec<PlaceView>,
        pub characters: Vec<CharacterView>, pub treasures: Vec<TreasureView>, pub crimes: Vec<Charge>,
        pub evidence: Vec<Charge>, pub facts: Vec<Fact>, pub arguments: Vec<ArgumentView>, pub waived: Vec<Waiver>,
        pub asks: Vec<Ask>, pub may: May, pub dossier: Option<Dossier>, pub desk: Option<Desk>,
        pub ending: Option<Ending>,
    }

    /// A player.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct PlayerView {
        pub id: Who, pub name: Text, pub role: String, pub faction: Option<String>, pub side: Option<String>,
        pub awaited: bool, pub argued: bool, pub away: bool,
    }

    /// A faction.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct FactionView {
        pub id: String, pub name: Text, pub brief: Text, pub player: Option<Who>, pub private_brief: Option<Text>,
        pub objectives: Vec<Goal>,
    }

    /// A number that arguments push up and down.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct TrackView {
        pub id: String, pub name: Text, pub description: Text, pub min: i32, pub max: i32, pub value: i32,
        pub seems: Option<i32>, pub offers: Vec<Offer>,
    }

    /// An argument, as far as this seat knows it.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct ArgumentView {
        pub id: ArgumentId, pub number: u32,
        #[ts(type = "\"argument\" | \"counter\" | \"free\"")] pub kind: &'static str, pub turn: u32, pub by: Who,
        pub secret: bool, pub veiled: bool, pub live: bool, pub seen_faces: Vec<u8>, pub content: Option<Content>,
    }

    /// What an argument says, and what became of it.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct Content {
        pub text: Text, pub reasons: Vec<Text>, pub cites: Vec<u32>, pub effects: Vec<WordedEffect>, pub amended: bool,
        pub waived: bool, pub points: Vec<Point>, pub stage: Stage, pub awaiting: Vec<Who>, pub odds: Option<OddsView>,
        pub note: Option<Text>, pub rolls: Vec<Roll>, pub conflict: Option<ConflictView>, pub fate: Option<Fate>,
        pub warnings: Vec<String>,
    }

    /// An effect, and the same in words.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct WordedEffect { pub effect: Option<Effect>, pub text: String }

    /// What every card has.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct CardView {
        pub id: String, pub name: Text, pub description: Text, pub art: Option<Text>, pub picture: Option<Text>,
        pub veiled: bool, pub secrets: Vec<u32>, pub offers: Vec<Offer>,
    }

    /// A place.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct PlaceView {
        #[serde(flatten)] pub card: CardView, pub parent: Option<String>, pub links: Vec<String>,
        pub passage: Vec<String>, pub restricted: bool, pub position: Option<[f32; 2]>,
    }

    /// A character.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct CharacterView {
        #[serde(flatten)] pub card: CardView, #[serde(flatten)] pub standing: Whereabouts,
        pub seems: Option<Whereabouts>, pub traits: Vec<Text>, pub motives: Vec<Text>, pub authority: bool,
        pub admitted: Vec<String>, pub leave: Vec<String>, pub access: Vec<String>,
    }

    /// Where and whose a character is.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct Whereabouts {
        pub place: Option<String>, pub missing: bool, pub near: Option<String>, pub spot: Option<Text>,
        pub controller: Option<Who>, pub captor: Option<String>, pub removed: bool,
    }

    /// A treasure, a copy of one, or a secret's card.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct TreasureView {
        #[serde(flatten)] pub card: CardView,
        #[ts(type = "\"thing\" | \"knowledge\" | \"secret\"")] pub nature: &'static str, pub secret: Option<u32>,
        pub face_down: bool, pub copy_of: Option<String>, #[serde(flatten)] pub lies: Lies, pub seems: Option<Lies>,
    }

    /// A crime, or a piece of evidence.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct Charge { pub id: String, pub text: Text, pub against: Option<String>, pub veiled: bool }

    /// A question that waits for a seat.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
    #[serde(tag = "type", rename_all = "snake_case")]
    pub enum Ask {
        Pick { character: bool, side: bool }, Move, Argue, Revise { argument: ArgumentId },
        Answer { argument: ArgumentId }, Vote { argument: ArgumentId }, Throw { argument: ArgumentId },
        Conflict { argument: ArgumentId }, Begin, Rate { argument: ArgumentId }, Leave, NextTurn, Verdict,
    }

    /// What a seat may do now, besides the referee's powers.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema, TS)]
    pub struct May {
        pub pick_characters: Vec<String>, pub pick_sides: Vec<String>, pub moves: Vec<MoveOffer>, pub ready: bool,
        pub argue: bool, pub secret: bool, pub hide_under: Vec<String>, pub pass: bool, pub counter: bool,
        pub pros_and_cons: bool, #[ts(type = "Array<Effect[\"type\"]>")] pub effects: Vec<&'static str>,
        pub reveal: Vec<u32>, pub talk_to: Vec<Who>, pub speak_as: Vec<String>,
    }

    /// Something that could be argued about a card.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct Offer { pub label: String, pub text: String, pub effects: Vec<Effect>, pub obstacle: Option<String> }

    /// What a preview of `argue`, `answer` or `amend` returns.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema, TS)]
    pub struct Preview { pub effects: Vec<String>, pub warnings: Vec<String> }

    /// A player's private papers.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct Dossier {
        pub side: Option<String>, pub briefs: Vec<Brief>, pub objectives: Vec<Goal>, pub characters: Vec<String>,
        pub secrets: Vec<u32>, pub learned: Vec<u32>, pub knows: Vec<String>, pub written: Option<Case>,
        pub leave: Vec<LeaveView>,
    }

    /// The referee's desk.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct Desk {
        pub queue: Vec<QueueItem>, pub leave: Vec<LeaveView>, pub ratings: Vec<OddsView>,
        pub net_chances: Vec<(i32, f64)>, pub warnings: Vec<String>, pub awaited: Vec<Awaited>,
        pub written: Vec<Written>, pub readers: Vec<Readers>, pub briefs: Vec<Brief>, pub take_back: Option<String>,
        pub begin: bool, pub deal_sides: bool, pub add_player: bool, pub next_turn: bool, pub in_play: bool,
        pub score: Score,
    }

    /// A player who is being waited for.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct Awaited { pub player: Who, pub ask: Ask }

    /// An argument that waits for its turn.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    pub struct Written { pub by: Who, pub text: Text, pub secret: bool, pub effects: Vec<WordedEffect> }

    /// The meaning of a log line.
    #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
    #[serde(tag = "type", rename_all = "snake_case")]
    pub enum Detail {
        Turn { turn: u32 }, Moved { character: String, to: Option<String>, seeming: bool, private: bool },
        Argued { argument: ArgumentId, by: Who, private: bool }, Ruled { argument: ArgumentId, private: bool },
        Thrown { argument: ArgumentId, by: Who, faces: Vec<u8>, sides: u8, passed: Option<bool>, private: bool },
        Settled { argument: ArgumentId, fate: Option<Fate>, private: bool },
        Changed { cards: Vec<String>, private: bool }, Learned { secret: u32, private: bool },
        Talk { from: Who, to: Option<Vec<Who>>, character: Option<String>, voice: Option<Text>, text: Text },
        Narration { to: Option<Vec<Who>>, text: Text }, Curtain,
    }
}
