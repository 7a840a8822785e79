//! What must be thrown, for playing on a real table.

use serde::Serialize;
use ts_rs::TS;

use super::{Rating, Test};

/// What a printed kit says of the dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Reference {
    /// The ratings, strongest first (M5).
    pub ratings: Vec<RatingFaces>,
    /// The least that succeeds on two dice, once pros are added and cons taken off (M15).
    pub weighed: u8,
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

impl Reference {
    /// Found by trying every throw against each test.
    ///
    /// ```
    /// let reference = parlour_matrix::wire::Reference::of_the_rules();
    /// let least: Vec<_> = reference.ratings.iter().map(|rating| rating.faces.first().copied()).collect();
    /// assert_eq!(least, [Some(2), Some(3), Some(4), Some(5), Some(6), None]);
    /// assert_eq!(reference.weighed, 7);
    /// ```
    pub fn of_the_rules() -> Self {
        let passing = |test: Test| {
            let (count, sides) = test.dice();
            (1..=count as u8 * sides).filter(move |&total| test.passed_by(total))
        };
        let faces =
            |rating: Rating| RatingFaces { label: rating.label(), faces: passing(Test::Rated { rating }).collect() };
        let weighed = passing(Test::ProsAndCons { pros: 0, cons: 0 }).next().unwrap_or_default();
        Self { ratings: Rating::ALL.map(faces).into(), weighed }
    }
}
