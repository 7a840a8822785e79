//! What the computer would do in a seat. It is given one seat's [`Mind`] and nothing else.

mod player;
mod referee;

use parlour_core::{Advice, Whim, scenario::Choice};
pub(crate) use referee::suggestion;

use crate::{
    wire::{Action, Ask, Verdict},
    world::Mind,
};

pub(crate) const LEVELS: &[Choice] = &[Choice { value: "quick", label: "Follows its goals by rule of thumb" }];

fn because(action: Action, why: impl Into<String>) -> Advice<Action> {
    Advice { action, why: why.into() }
}

pub(crate) fn advise(mind: &Mind, whim: &mut Whim) -> Option<Advice<Action>> {
    let me = mind.me?;
    Some(match *mind.asks().first()? {
        Ask::Pick { character, side } => player::pick(mind, me, character, side, whim),
        Ask::Move => player::free_move(mind, me),
        Ask::Argue => player::argue(mind, me, whim),
        Ask::Revise { .. } => because(Action::Pass, "The referee did not like it, so let it go."),
        Ask::Answer { argument } => player::answer(mind, me, mind.argument(argument)?),
        Ask::Vote { argument } => {
            let opinion = suggestion(mind, mind.argument(argument)?);
            let percent = (7 - opinion.rating.needs()) * 16;
            because(Action::Vote { percent, argument: Some(argument) }, opinion.why)
        }
        Ask::Throw { argument } => because(Action::Throw { argument: Some(argument) }, "Only the dice are left."),
        Ask::Conflict { argument } => player::fight(mind, me, mind.argument(argument)?),
        Ask::Begin if mind.one_sided().is_some() => because(Action::DealSides, "Everyone picked the same side."),
        Ask::Begin => because(Action::Begin, "Everyone has picked."),
        Ask::Rate { argument } => referee::rate(mind, mind.argument(argument)?),
        Ask::Leave => referee::leave(mind)?,
        Ask::NextTurn => because(Action::NextTurn, "Everyone has had a say."),
        Ask::Verdict => because(Action::Verdict(Verdict::default()), "The score stands."),
    })
}
