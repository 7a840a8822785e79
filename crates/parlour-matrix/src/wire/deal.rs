//! Deals between two players (M18).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Text, Who};

/// What a deal is about. No deal binds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Terms {
    /// Neither argues against the other, for the rest of the game.
    Alliance,
    /// Each shows the other a secret, by the end of the next turn.
    Trade,
    /// The one who is asked does not argue against the asker, this turn or the next.
    StandAside,
}

/// What a player does about a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stance {
    /// Offers it.
    Offer,
    /// Accepts the other's offer, or takes what the other last said as agreeing to these terms.
    Accept,
    /// Refuses it, likewise.
    Refuse,
    /// Resolves not to keep it. The other is not told.
    Betray,
}

/// A private word with one player that leaves nothing to answer in talk: about a deal, or just a reply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Parley {
    /// The other player.
    pub with: Who,
    /// The deal. Give it with `stance`, or give neither for a reply.
    pub terms: Option<Terms>,
    /// What is done about it.
    pub stance: Option<Stance>,
    /// What is said.
    pub text: Option<Text>,
    /// The real reason, which only the referee reads before the end.
    pub why: Option<Text>,
}

impl Parley {
    /// A word with a player, with nothing filled in.
    pub fn with(with: Who) -> Self {
        Self { with, terms: None, stance: None, text: None, why: None }
    }
}

/// Where a deal stands, as far as one seat knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DealState {
    /// It waits for an answer.
    Offered,
    /// It was refused.
    Refused,
    /// Nobody acted on it in time.
    Lapsed,
    /// It was agreed, and runs on.
    Standing,
    /// It ran its course.
    Kept,
    /// One of the two broke it.
    Broken,
}

/// A deal of this seat's. The referee sees them all, and so does everyone at the end.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct DealView {
    /// Who offered it.
    pub from: Who,
    /// To whom.
    pub to: Who,
    /// What it is about.
    pub terms: Terms,
    /// The turn in which it was offered, or else answered.
    pub turn: u32,
    /// Where it stands.
    pub state: DealState,
    /// Those who have still to show a secret.
    pub owing: Vec<Who>,
    /// The deal and what became of it, in a sentence or two.
    pub text: String,
    /// The reasons that this seat may read, oldest first.
    pub motives: Vec<Motive>,
}

/// A player's real reason for making, refusing or betraying a deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Motive {
    /// Whose it is.
    pub by: Who,
    /// What it is the reason for.
    pub stance: Stance,
    /// The reason; empty if none was given.
    pub text: Text,
}
