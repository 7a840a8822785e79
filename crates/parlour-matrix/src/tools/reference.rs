//! What a printed kit says of one scenario's dice and injects.

use parlour_core::Game;
use serde::Serialize;

use crate::v2::{
    scenario::Matrix,
    wire::{InjectView, Rating, Test, Who},
    world::{Mind, Private},
};

/// What a printed kit says of the dice.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reference {
    /// The ratings, strongest first (M5).
    ratings: Vec<RatingFaces>,
    /// The least that succeeds on two dice, once pros are added and cons taken off (M15).
    weighed: u8,
    /// If the scenario has its own dice (M20), each rating's name and what it needs, in place of the usual.
    own_ratings: Vec<(String, String)>,
    /// Likewise, what pros and cons need.
    own_weighed: Option<String>,
    /// The injects (M23).
    injects: Vec<InjectView>,
}

/// A rating, and what it must throw.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RatingFaces {
    /// Its name in words.
    label: &'static str,
    /// The faces that succeed, lowest first.
    faces: Vec<u8>,
}

/// The totals that pass a test, lowest first.
fn passing(test: Test) -> impl Iterator<Item = u8> {
    let (count, sides) = test.dice();
    (1..=count as u8 * sides).filter(move |&total| test.passed_by(total))
}

pub(super) fn of(game: &Matrix) -> Reference {
    let (procedure, common) = (&game.book.procedure, game.opening().common);
    let private = Private { script: game.script.clone(), ..Private::default() };
    let faces =
        |rating: Rating| RatingFaces { label: rating.label(), faces: passing(Test::Rated { rating }).collect() };
    let balanced = Test::ProsAndCons { pros: 0, cons: 0 };
    let own_ratings = procedure.ladder(0).filter(|_| procedure.own_dice).map(|it| it.described());
    Reference {
        ratings: Rating::ALL.map(faces).into(),
        weighed: passing(balanced).next().unwrap_or_default(),
        own_ratings: own_ratings.map(|it| (it.label, format!("{} ({:.0}%)", it.needs, 100.0 * it.chance))).collect(),
        own_weighed: procedure.own_dice.then(|| procedure.trial(balanced, 0).described().needs),
        injects: Mind::new(&game.book, &common, &private, Some(Who::REFEREE)).running(&[]).injects,
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::scenario::{Options, load};

    use super::*;

    #[test]
    fn the_printed_faces_are_the_rulebooks() {
        let reference = of(&load::<Matrix>(Matrix::SCENARIOS[0].1, &Options::default()).unwrap().game);
        let least: Vec<_> = reference.ratings.iter().map(|rating| rating.faces.first().copied()).collect();
        assert_eq!(least, [Some(2), Some(3), Some(4), Some(5), Some(6), None]);
        assert_eq!(reference.weighed, 7);
    }
}
