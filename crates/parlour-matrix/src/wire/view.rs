//! What one seat's page draws. Every id, list and count follows that seat's knowledge (M10c).

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{
    ArgumentId, Ask, CharacterView, Charge, DealView, Debrief, Desk, Dossier, Effect, Ending, Fate, Geography, Goal,
    Limits, May, Offer, OutcomeView, Phase, PlaceView, Point, Roll, Stage, Test, Text, TreasureView, Waiver, Who,
};
use crate::v2::settings::Settings;

/// A seat's view. The referee's is the truth; once the game is over, everyone's is.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct View {
    /// The scenario's title.
    pub title: Text,
    /// The situation, in paragraphs parted by blank lines.
    pub brief: Text,
    /// The key of the map's drawing.
    pub art: Option<Text>,
    /// The scenario's own map, as a `data:` URL; or as a route under the table's, `pictures/NAME`, if that was asked
    /// for or the picture is over 300,000 bytes.
    pub picture: Option<Text>,
    /// Set if things can be put anywhere on the map (M30).
    pub geography: Option<Geography>,
    /// The house rules.
    pub settings: Settings,
    /// How much may be typed.
    pub limits: Limits,
    /// Whose view this is; null for a spectator.
    pub me: Option<Who>,
    /// The turn, from 1; 0 while picking.
    pub turn: u32,
    /// The last turn, if there is one.
    pub turns: Option<u32>,
    /// Where the game stands.
    pub phase: Phase,
    /// The players, in seat order.
    pub players: Vec<PlayerView>,
    /// This turn's order of arguing.
    pub order: Vec<Who>,
    /// The sides that may be picked.
    pub sides: Vec<SideView>,
    /// The factions.
    pub factions: Vec<FactionView>,
    /// The tracks.
    pub tracks: Vec<TrackView>,
    /// How sides score, in words.
    pub scoring: Vec<Goal>,
    /// The places; none in a scenario with no map.
    pub places: Vec<PlaceView>,
    /// The cast.
    pub characters: Vec<CharacterView>,
    /// Treasures, their copies, and the face-down cards of secrets.
    pub treasures: Vec<TreasureView>,
    /// The crimes known.
    pub crimes: Vec<Charge>,
    /// The evidence known.
    pub evidence: Vec<Charge>,
    /// The facts known.
    pub facts: Vec<Fact>,
    /// Every argument made, in order, each followed by its counter and free arguments.
    pub arguments: Vec<ArgumentView>,
    /// The rules waived.
    pub waived: Vec<Waiver>,
    /// What this seat is asked, the most pressing first.
    pub asks: Vec<Ask>,
    /// What this seat may do now.
    pub may: May,
    /// A player's private papers.
    pub dossier: Option<Dossier>,
    /// The referee's desk.
    pub desk: Option<Desk>,
    /// Marked moments, assessments and questions (M32).
    pub debrief: Debrief,
    /// How it ended.
    pub ending: Option<Ending>,
    /// The deals known, oldest first.
    pub deals: Vec<DealView>,
    /// The scenario's own procedure.
    pub procedure: super::ProcedureView,
}

/// A player.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct PlayerView {
    /// The player's number.
    pub id: Who,
    /// The name for people.
    pub name: Text,
    /// The id of the player's role, for "see as".
    pub role: String,
    /// The id of the player's faction.
    pub faction: Option<String>,
    /// The id of the player's side, if this seat knows it.
    pub side: Option<String>,
    /// Whether the table is seen to be waiting for this player.
    pub awaited: bool,
    /// Whether this turn's argument is written, made or passed.
    pub argued: bool,
    /// Whether the player is skipped every time.
    pub away: bool,
    /// Whether the player argues aloud, for the referee to enter.
    pub in_room: bool,
    /// The bonuses that the player holds.
    pub bonuses: i32,
}

/// A side.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct SideView {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: Text,
    /// What it wants.
    pub brief: Text,
}

/// A faction.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct FactionView {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: Text,
    /// Its public brief.
    pub brief: Text,
    /// The colour that the scenario gives it, as `#rrggbb`.
    pub colour: Option<Text>,
    /// Who plays it.
    pub player: Option<Who>,
    /// Its private brief, if this seat may read it.
    pub private_brief: Option<Text>,
    /// The objectives that this seat may read.
    pub objectives: Vec<Goal>,
    /// Whether it has yet to join, or has been eliminated.
    pub out: bool,
}

/// A number that arguments push up and down.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct TrackView {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: Text,
    /// What it measures.
    pub description: Text,
    /// Its least value.
    pub min: i32,
    /// Its greatest value.
    pub max: i32,
    /// Its value.
    pub value: i32,
    /// A label for each value from the least, or none.
    pub steps: Vec<Text>,
    /// The id of the faction that it belongs to.
    pub faction: Option<String>,
    /// Whether only that faction and the referee know of it (M31).
    pub secret: bool,
    /// The value that the table sees, if that differs.
    pub seems: Option<i32>,
    /// What could be argued about it.
    pub offers: Vec<Offer>,
}

/// A success. It bears its argument's number, so that a number means the same to every seat.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct Fact {
    /// The number to cite.
    pub number: u32,
    /// The turn.
    pub turn: u32,
    /// Who argued it.
    pub by: Who,
    /// What happened.
    pub text: Text,
    /// Whether the table does not know it.
    pub veiled: bool,
}

/// An argument, as far as this seat knows it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct ArgumentView {
    /// Its id.
    pub id: ArgumentId,
    /// Its number, shared with its counter and free arguments.
    pub number: u32,
    /// What sort it is.
    #[ts(type = "\"argument\" | \"counter\" | \"free\"")]
    pub kind: &'static str,
    /// The turn.
    pub turn: u32,
    /// Its author.
    pub by: Who,
    /// Whether it was made in secret.
    pub secret: bool,
    /// Whether the table cannot read it.
    pub veiled: bool,
    /// Whether it is still being settled.
    pub live: bool,
    /// The dice that the table saw thrown for a secret.
    pub seen_faces: Vec<u8>,
    /// What it says; null for a secret that this seat has not read.
    pub content: Option<Content>,
}

/// What an argument says, and what became of it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Content {
    /// What happens.
    pub text: Text,
    /// Why.
    pub reasons: Vec<Text>,
    /// The facts cited, less any secrets that this seat has not read.
    pub cites: Vec<u32>,
    /// What it does.
    pub effects: Vec<WordedEffect>,
    /// Whether the referee changed the effects.
    pub amended: bool,
    /// Whether the referee lifted M7 and M8 for it.
    pub waived: bool,
    /// Its pros and cons.
    pub points: Vec<Point>,
    /// Where it stands.
    pub stage: Stage,
    /// Who has still to answer or vote.
    pub awaiting: Vec<Who>,
    /// What it must throw.
    pub odds: Option<OddsView>,
    /// The referee's note.
    pub note: Option<Text>,
    /// Every throw made for it.
    pub rolls: Vec<Roll>,
    /// The conflict declared on it.
    pub conflict: Option<ConflictView>,
    /// How it ended.
    pub fate: Option<Fate>,
    /// For its author and the referee, until the throw: what it would give away, or why it can no longer work.
    pub warnings: Vec<String>,
    /// How it turned out.
    pub outcome: OutcomeView,
    /// What the scenario's procedure adds to it.
    pub riders: super::Riders,
}

/// An effect, and the same in words.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct WordedEffect {
    /// The effect; null if it names a card that this seat has not seen.
    pub effect: Option<Effect>,
    /// "Colonel Balbi goes to Prussia".
    pub text: String,
}

/// A test, and what it means.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct OddsView {
    /// The test.
    pub test: Test,
    /// "strong", "2 pros, 1 con", "polled at 60%".
    pub label: String,
    /// "3 or more".
    pub needs: String,
    /// The chance of one throw, from 0 to 1.
    pub chance: f64,
}

/// A conflict.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct ConflictView {
    /// The parties, strongest first.
    pub parties: Vec<PartyView>,
    /// The index of the party whose go it is, while it runs.
    pub up: Option<usize>,
}

/// A party to a conflict.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct PartyView {
    /// The character's id.
    pub character: Option<String>,
    /// Who argues.
    pub player: Who,
    /// The party's name.
    pub name: String,
}
