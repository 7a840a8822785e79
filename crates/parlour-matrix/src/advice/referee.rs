//! A referee's rules of thumb. They read effects, never free text.

use parlour_core::Advice;

use super::because;
use crate::{
    scenario::Adjudication,
    wire::{Action, Effect, Rating, Ruling, Suggestion},
    world::{Argument, Key, Mind},
};

/// How many steps weaker than average an effect is, and why.
fn difficulty(mind: &Mind, effect: &Effect<Key>) -> (i32, &'static str) {
    match *effect {
        Effect::Move { character, to } => {
            let near = |from| mind.board.outwards(from).last() == mind.board.outwards(to).last();
            if mind.board.at(character).key().is_some_and(near) {
                (-1, "The journey is short")
            } else {
                (0, "It is a long way")
            }
        }
        Effect::Recruit { character } if mind.board.controller(character).is_some() => {
            (1, "They already serve someone")
        }
        Effect::Recruit { .. } => (0, "They serve nobody yet"),
        Effect::Steal { .. } => (0, "The thief has access, but must not be seen"),
        Effect::Arrest { .. } => (-1, "There is a crime, evidence and an officer on the spot"),
        Effect::Release { .. } => (1, "Prisons are built to keep people in"),
        Effect::Remove { .. } => (2, "Nobody leaves the story easily"),
        Effect::Track { by, .. } => (by.unsigned_abs().min(4) as i32 - 1, "A bigger change is less likely"),
        _ => (0, "It could go either way"),
    }
}

pub(crate) fn suggestion(mind: &Mind, argument: &Argument) -> Suggestion {
    let effects = &argument.plea.effects;
    let Some((hardest, why)) = effects.iter().map(|effect| difficulty(mind, effect)).max_by_key(|it| it.0) else {
        return Suggestion {
            rating: Rating::Average,
            why: "It has no effects, and the program cannot read free text.".into(),
            ruling: Ruling { argument: Some(argument.id), rating: Some(Rating::Average), ..Ruling::default() },
        };
    };
    let (extra, cited) = (effects.len() as i32 - 1, !argument.plea.cites.is_empty());
    let rating = Rating::ALL[(2 + hardest + extra - i32::from(cited)).clamp(0, 4) as usize];
    let more = if extra > 0 { "; it asks for several things at once" } else { "" };
    let ruling = Ruling { argument: Some(argument.id), rating: Some(rating), ..Ruling::default() };
    Suggestion { ruling, rating, why: format!("{why}{more}{}.", if cited { "; it builds on a fact" } else { "" }) }
}

pub(super) fn rate(mind: &Mind, argument: &Argument) -> Advice<Action> {
    let ruling = Ruling { argument: Some(argument.id), ..Ruling::default() };
    if mind.book.settings.adjudication == Adjudication::ProsAndCons {
        // Padding gains nothing: each player's first pro and first con count.
        let points = &argument.points;
        let first = |&n: &usize| !points[..n].iter().any(|it| (it.by, it.pro) == (points[n].by, points[n].pro));
        let accept = Some((0..points.len()).filter(first).collect());
        return because(Action::Rate(Ruling { accept, ..ruling }), "Count each player's first pro and first con.");
    }
    let Suggestion { rating, why, .. } = suggestion(mind, argument);
    because(Action::Rate(Ruling { rating: Some(rating), ..ruling }), why)
}

pub(super) fn leave(mind: &Mind) -> Option<Advice<Action>> {
    let petition = mind.private.petitions.first()?;
    let grant = petition.text.is_some();
    let action = Action::Leave { character: mind.id(petition.character), place: mind.id(petition.place), grant };
    Some(because(
        action,
        if grant { "They gave a reason for the visit." } else { "They gave no reason for the visit." },
    ))
}
