//! One seat: what it has heard, and the view, prompt and log made from that alone.

mod abridged;
mod arguments;
mod cards;
mod desk;
mod log;
mod may;
mod offers;
mod prompt;
mod score;
mod view;
mod words;

use std::sync::Arc;

use parlour_core::{Advice, Knowledge, Line, PlayerRng, Refusal, Status, consult::Question};
pub(crate) use words::{capital, is_plural, joined, midsentence, name_on, role_id};

use crate::{
    Event, Matrix, advice,
    scenario::PublicScenario,
    wire::{Action, Answer, Detail, Preview, View, Who},
    world::{Common, Happened, Mind, Private},
};

/// What one seat, or the public, knows of a Matrix Game.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub(crate) book: Arc<PublicScenario>,
    pub(crate) common: Common,
    pub(crate) private: Private,
    pub(crate) me: Option<Who>,
}

impl Seat {
    pub(crate) fn mind(&self) -> Mind<'_> {
        Mind::new(&self.book, &self.common, &self.private, self.me)
    }
}

impl Knowledge for Seat {
    type Game = Matrix;
    type View = View;
    type Detail = Detail;
    type Preview = Preview;
    type Shown = abridged::Shown;

    fn hear(&mut self, events: &[&Event]) -> Vec<Line<Detail>> {
        for Event(event) in events {
            self.common.fold(&self.book, event);
            self.private.fold(&self.book, event);
        }
        let mind = self.mind();
        let told = events.iter().filter_map(|Event(event)| match event {
            Happened::News { news, private } => mind.line(news, *private),
            _ => None,
        });
        told.collect()
    }

    fn view(&self) -> View {
        self.mind().view()
    }

    fn abridge(view: &mut View, shown: &mut Self::Shown) -> Vec<&'static str> {
        shown.abridge(view)
    }

    fn status(&self) -> Status {
        self.mind().status()
    }

    fn advise(&self, _level: Option<&str>, rng: &mut PlayerRng) -> Option<Advice<Action>> {
        advice::advise(&self.mind(), rng)
    }

    fn consult(&self, rng: &mut PlayerRng) -> Option<Question<Action>> {
        crate::consult::question(self, rng)
    }

    fn forfeit(&self) -> Option<Action> {
        let mind = self.mind();
        mind.asks().first().filter(|_| !mind.is_referee()).map(|ask| ask.forfeit())
    }

    fn preview(&self, action: &Action) -> Result<Option<Preview>, Refusal> {
        let mind = self.mind();
        let (effects, warnings) = match action {
            Action::Argue(case) | Action::Answer(Answer { counter: Some(case), .. }) => {
                let case = mind.opening().map_or_else(|| Ok(case.clone()), |opening| mind.fitted(case, opening))?;
                mind.weigh(&case).map(|(plea, warnings)| (plea.effects, warnings))?
            }
            Action::Amend { effects, .. } => (mind.read_effects(effects)?, Vec::new()),
            _ => return Ok(None),
        };
        let effects = effects.iter().map(|effect| mind.effect_words(effect)).collect();
        Ok(Some(Preview { effects, warnings }))
    }
}
