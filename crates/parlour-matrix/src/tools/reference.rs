//! What a printed kit says of one scenario's dice and injects.

use parlour_core::Game;

use crate::v2::{
    scenario::Matrix,
    wire::{Reference, Test, Who},
    world::{Mind, Private},
};

pub fn of(game: &Matrix) -> Reference {
    let (procedure, common) = (&game.book.procedure, game.opening().common);
    let private = Private { script: game.script.clone(), ..Private::default() };
    let said = |test| procedure.trial(test, 0).described();
    let ratings = procedure.ladder(0).filter(|_| procedure.own_dice).map(|it| it.described());
    Reference {
        own_ratings: ratings.map(|it| (it.label, format!("{} ({:.0}%)", it.needs, 100.0 * it.chance))).collect(),
        own_weighed: procedure.own_dice.then(|| said(Test::ProsAndCons { pros: 0, cons: 0 }).needs),
        injects: Mind::new(&game.book, &common, &private, Some(Who::REFEREE)).running(&[]).injects,
        ..Reference::of_the_rules()
    }
}
