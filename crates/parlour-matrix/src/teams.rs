//! What a host needs to seat teams and to moderate them: which actions are talk, arguments and votes.

use parlour_core::{Nature, PlayerRng};
use rand::seq::IteratorRandom;

use crate::{
    check::Wanted,
    wire::{Action, Answer, Ask, Manner},
    world::Mind,
};

#[rustfmt::skip]
pub const WORD_FIELDS: &[&str] = &[
    "text", "reasons", "pros", "cons", "note", "spot", "name", "description", "status", "why", "replied", "replies", "verdict",
    "narration", "success", "triumph", "failure", "near_miss", "in_vain",
];

/// A team in which everyone has passed abstains.
pub fn count(ballots: &[Action]) -> Option<Action> {
    let vote = |ballot: &Action| {
        if let Action::Vote { percent, argument } = *ballot { Some((percent, argument)) } else { None }
    };
    let (percents, arguments): (Vec<_>, Vec<_>) = ballots.iter().filter_map(vote).unzip();
    match arguments.first() {
        Some(&argument) => Some(Action::Votes { percents, argument }),
        None => ballots.first().cloned(),
    }
}

impl Mind<'_> {
    pub fn nature(&self, action: &Action) -> Nature {
        let poll = |ask| if let Ask::Vote { argument } = ask { Some(argument) } else { None };
        let ballot = match action {
            Action::Vote { argument, .. } => argument.or_else(|| self.asks().into_iter().find_map(poll)),
            Action::Pass => self.passable().and_then(poll),
            _ => None,
        };
        if let Some(argument) = ballot {
            return Nature::Ballot(argument.to_string());
        }
        match action {
            Action::Argue(case) => {
                let parent = self.opening().and_then(|opening| self.parent(opening));
                Nature::Argument {
                    open: parent.map_or(!case.secret && !self.book.settings.by_the_turn(), |number| {
                        self.common.is_open(number)
                    }),
                }
            }
            Action::Answer(Answer { counter: Some(_), .. }) => Nature::Argument { open: true },
            Action::Answer(_) => Nature::Move { open: true },
            Action::Move(wish) => {
                let known = self.find("character", &wish.character, Wanted::Character);
                let unseen = known.is_ok_and(|key| self.manners(key).contains(&Some(Manner::Unseen)));
                Nature::Move { open: wish.manner.map_or(!unseen, |manner| manner != Manner::Unseen) }
            }
            Action::Say { to, .. } => Nature::Talk { open: to.is_none() },
            Action::Narrate { .. } => Nature::Talk { open: true },
            Action::Whisper { .. } => Nature::Talk { open: false },
            Action::Parley(parley) => Nature::Bargain(parley.text.as_deref().unwrap_or_default().to_owned()),
            Action::Votes { .. } => Nature::Count,
            Action::For { action, .. } => self.nature(action),
            _ => Nature::Move { open: false },
        }
    }

    /// Any character who is free, if it is this seat's pick (M1).
    pub fn pick_by_lot(&self, rng: &mut PlayerRng) -> Option<Action> {
        self.me.filter(|&me| self.picker() == Some(me))?;
        let character = self.seen().unpicked().choose(rng)?;
        Some(Action::Pick { character: Some(self.id(character)), side: None })
    }
}
