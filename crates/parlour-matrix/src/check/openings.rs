//! When a seat may argue or pass, and what that would mean.

use super::{Checked, illegal};
use crate::v2::{
    scenario::Switch,
    wire::{ArgumentId, Ask, Case, LIMITS, Phase, Stage},
    world::{Argument, Key, Kind, Mind, Sort, Step},
};

/// What an argument sent now would be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Opening {
    Revise(ArgumentId),
    Counter(ArgumentId),
    Conflict(ArgumentId),
    /// Kept unseen until its turn.
    Write,
    /// Heard at once.
    Floor,
}

impl Mind<'_> {
    pub fn writes_ahead(&self) -> bool {
        self.before_hearing() && !self.book.settings.by_the_turn()
    }

    fn before_hearing(&self) -> bool {
        matches!(self.common.clock.phase, Phase::Moves | Phase::Writing)
    }

    pub fn opening(&self) -> Option<Opening> {
        let (me, counters) = (self.me?, self.book.settings.counter_arguments == Switch::On);
        let asked = self.asks().into_iter().find_map(|ask| match ask {
            Ask::Revise { argument } => Some(Opening::Revise(argument)),
            Ask::Answer { argument } if counters => Some(Opening::Counter(argument)),
            // A conflict's parts are numbered in sixteen bits.
            Ask::Conflict { argument } if self.parts(argument.number).len() < usize::from(u16::MAX) => {
                Some(Opening::Conflict(argument))
            }
            _ => None,
        });
        asked.or_else(|| {
            let step = self.step(me)?;
            let room = self.common.live().filter(|docket| docket.by == me).count() < LIMITS.list;
            let submits = self.book.settings.by_the_turn() && self.before_hearing() && step != Step::Done;
            let heard = submits || self.floor() == Some(me) || (self.common.clock.phase == Phase::Scene && room);
            if self.writes_ahead() && step != Step::Done {
                Some(Opening::Write)
            } else {
                heard.then_some(Opening::Floor)
            }
        })
    }

    /// The number of the argument that this opening belongs under, if it is not an argument in its own right.
    pub fn parent(&self, opening: Opening) -> Option<u32> {
        match opening {
            Opening::Revise(id) => self.argument(id).filter(|it| it.sort != Sort::Main).map(|_| id.number),
            Opening::Counter(id) | Opening::Conflict(id) => Some(id.number),
            Opening::Write | Opening::Floor => None,
        }
    }

    /// A counter or free argument is as secret as the argument that it is under.
    pub fn fitted(&self, case: &Case, opening: Opening) -> Checked<Case> {
        let Some(number) = self.parent(opening) else { return Ok(case.clone()) };
        let secret = !self.common.is_open(number);
        if case.secret && !secret {
            return illegal("M10", "An answer to an open argument cannot be secret.");
        }
        Ok(Case { secret, under: None, ..case.clone() })
    }

    /// This seat's argument, about to be thrown, whose effects the referee proposed and it may decline (M5).
    pub fn proposal(&self, id: Option<ArgumentId>) -> Option<&Argument> {
        let mut waiting =
            self.unsettled().filter(|it| Some(it.by) == self.me && !it.by.is_referee() && it.stage == Stage::Throwing);
        waiting.find(|it| it.proposed && !it.plea.effects.is_empty() && id.is_none_or(|id| it.id == id))
    }

    /// The characters that this seat may speak as.
    pub fn voices(&self) -> Vec<Key> {
        let mine = |&key: &Key| {
            self.me.is_some() && [&*self.board, self.seen()].iter().any(|it| it.controller(key) == self.me)
        };
        let people = self.board.all(Kind::Character).filter(|&key| self.board.token(key).is_none());
        people.filter(|key| self.is_referee() || mine(key)).collect()
    }

    /// The secrets that this seat may show (M10e).
    pub fn revealable(&self) -> Vec<u32> {
        self.common.secrets().filter(|&number| self.may_reveal(number)).collect()
    }

    pub fn may_reveal(&self, number: u32) -> bool {
        let own =
            self.common.docket(number).is_some_and(|it| !it.live && (self.is_referee() || self.me == Some(it.by)));
        own && !self.common.is_open(number) && self.secret_card(number).is_some()
    }

    /// The question that a pass would answer.
    pub fn passable(&self) -> Option<Ask> {
        self.asks().into_iter().find(|ask| match ask {
            Ask::Pick { .. } | Ask::Move | Ask::Argue | Ask::Revise { .. } => true,
            Ask::Answer { .. } | Ask::Vote { .. } | Ask::Conflict { .. } => true,
            Ask::Throw { .. } | Ask::Begin | Ask::Rate { .. } | Ask::Leave | Ask::NextTurn | Ask::Verdict => false,
            Ask::Hear { .. } | Ask::ThrowAll | Ask::Report => false,
        })
    }
}
