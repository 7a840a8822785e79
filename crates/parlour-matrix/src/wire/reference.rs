//! What must be thrown, for playing on a real table.

use serde::Serialize;
use ts_rs::TS;

/// What a printed kit says of the dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Reference {
    /// The ratings, strongest first (M5).
    pub ratings: Vec<RatingFaces>,
    /// The least that succeeds on two dice, once pros are added and cons taken off (M15).
    pub weighed: u8,
    /// If the scenario has its own dice (M20), each rating's name and what it needs, in place of the usual.
    pub own_ratings: Vec<(String, String)>,
    /// Likewise, what pros and cons need.
    pub own_weighed: Option<String>,
    /// The injects (M23).
    pub injects: Vec<super::InjectView>,
}

/// A rating, and what it must throw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct RatingFaces {
    /// Its name in words.
    pub label: &'static str,
    /// The faces that succeed, lowest first.
    pub faces: Vec<u8>,
}
