//! What one seat knows, and all that is made from it: view, prompt, log, previews and advice.

mod forecast;
mod news;
mod offers;
mod preview;
mod prompt;
mod reference;
mod script_view;
mod story;
mod view;
mod warning;

use std::sync::Arc;

pub use forecast::{Aim, FightOdds, Landing, Preview};
use parlour_core::{Advice, Knowledge, Line, PlayerRng, Refusal, Roles, Sorting, Status, Unheard, keep_changed};
#[cfg(test)]
pub(crate) use reference::Reference;
pub use script_view::{ArrivalView, Battery, GoalView, ScriptView, ThingView};
pub use view::*;

use crate::v2::{
    Action, Battle, Combat, Detail, Event, FigureId, Level, Names, Order, Part, Position, Sequence, Side, Stage, State,
    Step, players,
    rules::{NoDice, Referee},
};

/// What a seat knows: all that is on the table, and its own signs.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    names: Arc<Names>,
    roles: Roles,
    known: State,
}

impl Seat {
    pub(crate) fn new(names: Arc<Names>, roles: Roles, known: State) -> Self {
        Self { names, roles, known }
    }

    /// What everyone sees.
    pub fn position(&self) -> &Position {
        &self.known.position
    }

    /// The parts of this seat that are asked in `position`.
    fn asked(&self, position: &Position) -> Roles {
        self.roles.intersection(position.affairs.waiting)
    }

    /// Visits the present step, and each later one of this go that the seat could pass straight on to.
    /// Gives the action that would finish them all.
    fn each_step(&self, mut visit: impl FnMut(&Position)) -> Action {
        let mut position = self.position().clone();
        let mut passes = Vec::new();
        loop {
            visit(&position);
            passes.push(Action::Next {});
            let (mut dice, mut events) = (NoDice, Unheard);
            let passed = Referee::rehearsing(&mut position, &self.names, &mut dice, &mut events)
                .rehearse(self.roles, &Action::Next {});
            if position.affairs.step == Step::Combat || position.affairs.ending.is_some() {
                return Action::End {};
            }
            if passed.is_err() || self.asked(&position).is_empty() {
                return Action::of(passes);
            }
        }
    }

    fn duel(&self) -> Option<DuelView> {
        let fray = &self.position().affairs.fray;
        let chosen = self.known.seals.first().and_then(|seal| seal.signs.first()?[0]);
        (fray.stage == Stage::Duel).then(|| DuelView { rounds: fray.rounds.clone(), chosen })
    }

    fn bouts(&self) -> Vec<BoutView> {
        let position = self.position();
        let bout = |pair @ [toy, mouse]: [FigureId; 2]| BoutView {
            toy,
            mouse,
            mine: position.signer(pair, self.roles).is_some(),
        };
        let signs = position.settings.combat == Combat::CutParryThrust;
        let mut bouts: Vec<_> = signs.then(|| position.bouts()).into_iter().flatten().map(bout).collect();
        bouts.order_by_key(|bout| !bout.mine);
        bouts
    }

    fn figures(&self) -> Vec<FigureView> {
        let side = Side::of(self.roles);
        let figures = self.position().figures().iter().zip(0..);
        let view = figures.map(|(figure, id)| FigureView {
            id: FigureId(id),
            part: figure.part,
            at: figure.at,
            condition: figure.condition,
            feast: (figure.condition == crate::v2::Condition::Feasting).then_some(figure.feast),
            order: Some(figure.order).filter(|&order| order != Order::Hold && side == Some(figure.part.side())),
        });
        view.collect()
    }
}

impl Knowledge for Seat {
    type Game = Battle;
    type View = View;
    type Detail = Detail;
    type Preview = Preview;
    type Shown = Vec<FigureView>;

    fn hear(&mut self, events: &[&Event]) -> Vec<Line<Detail>> {
        let mut lines = Vec::with_capacity(events.len());
        for &event in events {
            match event {
                Event::Told(detail) => lines.push(self.tell(detail)),
                _ => self.known.fold(event),
            }
        }
        lines
    }

    fn view(&self) -> View {
        let position = self.position();
        let (affairs, settings) = (&position.affairs, &position.settings);
        let parts = |roles| Part::among(roles).collect();
        let leads = |side: Side| self.roles.contains(side.leader().role());
        let (offers, batteries) = (!self.asked(position).is_empty()).then(|| self.offers()).unzip();
        View {
            names: Arc::clone(&self.names),
            board: Arc::clone(position.floor.layout()),
            parts: parts(self.roles),
            sequence: settings.sequence,
            turn: affairs.turn,
            turn_limit: settings.turn_limit.turns(),
            go: parts(affairs.go),
            step: affairs.step,
            waiting: parts(affairs.waiting),
            cards_left: parts(if settings.sequence == Sequence::Cards { affairs.to_come } else { Roles::NONE }),
            figures: self.figures(),
            cannon: affairs.cannon.map(CannonView::from),
            clara: affairs.clara,
            shoes: affairs.shoes,
            box_open: affairs.box_open,
            warning: warning::warning(position, &self.names),
            duel: self.duel(),
            mercy: matches!(affairs.fray.stage, Stage::Mercy | Stage::Rush),
            bouts: self.bouts(),
            offers,
            may_resign: affairs.ending.is_none() && Side::of(self.roles).is_some_and(leads),
            ending: affairs.ending,
            script: ScriptView::of(position, &self.names, batteries.unwrap_or_default()),
        }
    }

    fn abridge(view: &mut View, shown: &mut Vec<FigureView>) -> Vec<&'static str> {
        if keep_changed(&mut view.figures, shown, |a, b| a.id == b.id) { vec!["figures"] } else { Vec::new() }
    }

    fn status(&self) -> Status {
        match self.position().affairs.ending {
            Some(ending) => Status::Over(self.outcome(ending)),
            None if self.asked(self.position()).is_empty() => Status::Waiting(self.waiting()),
            None => Status::Asked { text: self.question(), topic: self.topic() },
        }
    }

    fn advise(&self, level: Option<&str>, rng: &mut PlayerRng) -> Option<Advice<Action>> {
        let (position, names, roles) = (self.position().clone(), &self.names, self.roles);
        match level {
            Some(level) => players::advise(level.parse().unwrap_or(Level::Quick), position, names, roles, true, rng),
            None => players::advise(players::Hints, position, names, roles, false, rng),
        }
    }

    fn forfeit(&self) -> Option<Action> {
        let affairs = &self.position().affairs;
        let action =
            if affairs.step == Step::Combat { players::settle_by_chance(self.position()) } else { Action::End {} };
        (!self.asked(self.position()).is_empty()).then_some(action)
    }

    fn awaited(&self) -> (Roles, u64) {
        (self.position().affairs.waiting, self.topic())
    }

    fn turn(&self) -> Option<(u64, u64)> {
        let affairs = &self.position().affairs;
        Some((affairs.turn.into(), affairs.go.iter().map(|role| 1 << role.0).sum()))
    }

    fn preview(&self, action: &Action) -> Result<Option<Preview>, Refusal> {
        self.forecast(action).map(Some)
    }
}
