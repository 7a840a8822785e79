//! What the computer would do in a seat. It is given one seat's [`Mind`] and nothing else, and keeps nothing between
//! turns: a plan goes on because each step done makes the rest of it the cheapest way to score.
//!
//! | module | job |
//! |---|---|
//! | `judge` | how likely an argument is, and why |
//! | `referee` | rulings and narration, made from that |
//! | `player` | plans, free moves, arguments, answers and talk |
//! | `phrase`, `retorts` | sentences with blanks |
//! | `heard`, `names` | finding words in what has been read, and cards in a text |

#[cfg(test)]
mod effort;
mod heard;
mod judge;
mod level;
mod names;
mod phrase;
mod player;
mod referee;
mod retorts;

pub(crate) use level::LEVELS;
use level::Level;
use parlour_core::{Advice, PlayerRng};
pub(crate) use player::{stance_in, would_speak};
pub(crate) use referee::{check_reasons, drafted_report, suggestion};

use crate::v2::{
    wire::{Action, Ask},
    world::{Mind, Sort},
};

/// How many free arguments the computer makes for one party before it lets a conflict go.
const TRIES: usize = 3;

fn because(action: Action, why: impl Into<String>) -> Advice<Action> {
    Advice { action, why: why.into() }
}

pub(crate) fn advise(mind: &Mind, level: Option<&str>, rng: &mut PlayerRng) -> Option<Advice<Action>> {
    let (me, level) = (mind.me?, Level::called(level));
    if let Some(advice) =
        (level != Level::Hint).then(|| player::speak(mind, me, level).or_else(|| player::volunteer(mind))).flatten()
    {
        return Some(advice);
    }
    let ask = *mind.asks().first()?;
    if let Some(advice) = player::spend(mind) {
        return Some(advice);
    }
    if let Some(advice) = referee::call_time(mind) {
        return Some(advice);
    }
    Some(match ask {
        Ask::Pick { character, side } => player::pick(mind, character, side, level, rng),
        Ask::Move => player::free_move(mind, me, level, rng)
            .unwrap_or_else(|| because(Action::Ready, "Everyone is where they can do most.")),
        Ask::Argue => player::free_move(mind, me, level, rng).unwrap_or_else(|| player::argue(mind, me, level, rng)),
        Ask::Revise { argument } => player::revise(mind, me, level, mind.argument(argument)?, rng),
        Ask::Answer { argument } => player::answer(mind, me, level, mind.argument(argument)?, rng),
        Ask::Vote { argument } => player::vote(mind, me, mind.argument(argument)?),
        Ask::Throw { argument } => because(Action::Throw { argument: Some(argument) }, "Only the dice are left."),
        Ask::Conflict { argument } => {
            let cause = mind.argument(argument)?;
            let conflict = cause.conflict.as_ref()?;
            let party = conflict.parties.get(conflict.up)?.1;
            match mind.parts(argument.number).iter().filter(|it| it.sort == Sort::Free(conflict.up)).count() {
                TRIES.. => because(Action::Pass, "This has gone on long enough."),
                _ if me.is_referee() => referee::fight(mind, cause, party, rng),
                _ => player::fight(mind, me, level, cause, party, rng),
            }
        }
        Ask::Begin if mind.one_sided().is_some() => because(Action::DealSides, "Everyone picked the same side."),
        Ask::Begin => because(Action::Begin, "Everyone has picked."),
        Ask::Rate { argument } => referee::rate(mind, mind.argument(argument)?, level != Level::Hint),
        Ask::Leave => referee::leave(mind)?,
        Ask::NextTurn => because(Action::NextTurn, "Everyone has had a say."),
        Ask::Hear { player } => because(Action::Skip { player }, "If they have nothing to say, pass for them."),
        Ask::ThrowAll => because(Action::ThrowAll, "Every submission is rated."),
        Ask::Report => because(Action::Report(drafted_report(mind)), "This says what came of each submission."),
        Ask::Verdict => referee::verdict(mind),
    })
}
