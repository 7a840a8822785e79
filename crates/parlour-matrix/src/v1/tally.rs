//! Today's counts, for the first release's game.

use super::{Matrix, State};
use crate::v2;

/// The counts of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// How many turns were played.
    pub turns: u32,
    /// How often each of [`Tally::rules`] fired.
    pub fired: Vec<u32>,
}

impl Tally {
    /// Counts a game that is over.
    pub fn of(game: &Matrix, state: &State) -> Self {
        let v2::Tally { turns, fired, .. } = v2::Tally::of(&game.0, state);
        Self { turns, fired }
    }

    /// The id, rule and words of each thing that is counted.
    pub fn rules(game: &Matrix) -> Vec<(String, &'static str, String)> {
        v2::Tally::rules(&game.0)
    }

    /// The id and name of each side and faction.
    pub fn camps(game: &Matrix) -> Vec<(String, String)> {
        v2::Tally::camps(&game.0)
    }

    /// The turn after which play stops, if one is set.
    pub fn last_turn(game: &Matrix) -> Option<u32> {
        v2::Tally::last_turn(&game.0)
    }
}
