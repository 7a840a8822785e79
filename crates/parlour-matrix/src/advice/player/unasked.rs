//! What a computer player does with no prompt: spending a bonus, joining an ally (M21) and assessing itself (M32).

use parlour_core::Advice;

use super::{outlook::Outlook, talk::has_errand};
use crate::v2::{
    advice::{because, judge::public, level::Level},
    grammar::capital,
    scenario::{Aim, Condition},
    wire::{Action, DealState, Fate, Grade, Phase, Terms, Who},
    world::{Argument, Change, Mind, Sort},
};

/// A player gives up its own argument for an ally's at most once in this many turns.
const TURNS_BETWEEN_JOINS: u32 = 3;

/// Whether a computer in this seat has something to say or do at once.
pub(crate) fn would_speak(mind: &Mind) -> bool {
    has_errand(mind) || volunteer(mind).is_some()
}

pub(in crate::v2::advice) fn volunteer(mind: &Mind) -> Option<Advice<Action>> {
    let me = mind.me.filter(|me| !me.is_referee())?;
    spend(mind).or_else(|| join(mind, me)).or_else(|| assess(mind, me))
}

/// Spends a bonus on an argument that has been rated, and is in real doubt.
pub(in crate::v2::advice) fn spend(mind: &Mind) -> Option<Advice<Action>> {
    let doubtful = |it: &Argument| it.trial(&mind.book.procedure).is_some_and(|it| (0.1..0.6).contains(&it.chance()));
    let mut arguments = mind.may_spend().into_iter().filter_map(|id| mind.argument(id));
    let argument = arguments.find(|it| it.rider.spent == 0 && !it.plea.effects.is_empty() && doubtful(it))?.id;
    Some(because(Action::Spend { argument }, "This throw could go either way."))
}

/// Backs an ally's open argument that suits the player too.
fn join(mind: &Mind, me: Who) -> Option<Advice<Action>> {
    let allied = |&who: &Who| {
        mind.deals_between(me, who).any(|it| it.terms == Terms::Alliance && mind.deal_state(it) == DealState::Standing)
    };
    let ally = mind.may_join().into_iter().filter(allied).find(|&who| {
        let mut theirs = mind.unsettled().filter(|it| it.by == who && it.sort == Sort::Main && it.is_unthrown());
        let open = theirs.next().filter(|it| mind.common.is_open(it.id.number));
        open.is_some_and(|it| Outlook::new(mind, me, Level::Quick).harm(&public(mind), &it.plea.effects) < 0.0)
    })?;
    let turn = mind.common.clock.turn;
    let recent = mind.common.dockets.iter().rev().take_while(|it| it.turn + TURNS_BETWEEN_JOINS > turn);
    let joined = recent.flat_map(|it| mind.parts(it.number)).any(|it| it.rider.partners.contains(&me));
    (!joined).then(|| because(Action::Join { player: ally }, "An ally is arguing for what you want."))
}

/// Says how the next of a faction's objectives went, while the referee considers the verdict.
fn assess(mind: &Mind, me: Who) -> Option<Advice<Action>> {
    let faction = (mind.common.clock.phase == Phase::Verdict).then(|| mind.faction_id(me))??;
    let assessed = |aim: &Aim| mind.notes().assessments.iter().any(|it| it.by == me && it.goal == aim.id);
    let aim = mind.aims().find(|aim| aim.owner == faction && !assessed(aim))?;
    let (nearer, text) = match aim.when {
        Some(Condition::Track { track: n, at_least, at_most }) => {
            let (track, now) = (mind.track(n), mind.board.track(n, mind.track(n)));
            let short = |value: i32| value.abs_diff(value.max(at_least).min(at_most));
            let level = |value: i32| {
                let step = track.steps.get(value.abs_diff(track.min) as usize);
                step.map_or_else(|| value.to_string(), |step| format!("“{step}”"))
            };
            let text = format!("{} began at {} and ended at {}.", track.name, level(track.start), level(now));
            (short(now) < short(track.start), text)
        }
        Some(Condition::Reaches { card, place }) => {
            let bearer = mind.bearers(card).into_iter().find(|&it| mind.within(it, place)).unwrap_or(card);
            let spot = mind.board.place_of(bearer);
            let known = spot.key().map(|_| capital(&format!("{}.", mind.told(&Change::at(bearer, spot)))));
            (false, known.unwrap_or_default())
        }
        None => {
            let mut own = mind.common.dockets.iter().filter(|it| it.by == me).flat_map(|it| mind.parts(it.number));
            let argued = own.any(|it| it.fate == Some(Fate::Succeeded) && it.plea.text.contains(&*aim.text));
            (
                argued,
                if argued { "We argued for it, and the dice agreed." } else { "We won no argument for it." }.into(),
            )
        }
    };
    let grade = match aim.when {
        Some(when) if mind.holds(when) => Grade::Achieved,
        _ if nearer => Grade::Partly,
        _ => Grade::Missed,
    };
    Some(because(Action::Assess { goal: aim.id.clone(), grade, text: Some(text.into()) }, "Play has stopped."))
}
