//! A seat as the core sees it.

use parlour_core::{
    Advice, Knowledge, Line, PlayerRng, Refusal, Roles, Status,
    consult::Question,
    nature::Nature,
    table::{Row, RowChange},
};

use crate::v2::{
    Event, Matrix, advice,
    check::line,
    consult,
    reading::{self, Readings},
    seat::{Seat, Shown},
    wire::{Action, Answer, Detail, LIMITS, Phase, Preview, View, Wanted},
    world::Happened,
};

impl Knowledge for Seat {
    type Game = Matrix;
    type View = View;
    type Detail = Detail;
    type Preview = Preview;
    type Shown = Shown;

    fn hear(&mut self, events: &[&Event]) -> Vec<Line<Detail>> {
        for Event(event) in events {
            self.common.fold(&self.book, event);
            self.private.fold(&self.book, event);
            if matches!(event, Happened::AuthorBeliefs(..)) {
                self.private.redraw(&self.common.board, event);
            }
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

    fn linked_view(&self) -> View {
        self.mind().view_with(true)
    }

    fn outline(&self, linked: bool) -> Option<View> {
        Some(self.mind().outline(linked))
    }

    fn rows(&self) -> Vec<Row> {
        self.mind().rows()
    }

    fn row_changes(&self, before: &Self, linked: bool) -> Option<Vec<RowChange>> {
        self.mind().row_changes(&before.mind(), linked)
    }

    fn status(&self) -> Status {
        self.mind().status()
    }

    fn advise(&self, level: Option<&str>, rng: &mut PlayerRng) -> Option<Advice<Action>> {
        advice::advise(&self.mind(), level, rng)
    }

    fn would_speak(&self) -> bool {
        advice::would_speak(&self.mind())
    }

    fn consult(&self, rng: &mut PlayerRng) -> Option<Question<Action>> {
        consult::question(self, rng)
    }

    fn forfeit(&self) -> Option<Action> {
        let mind = self.mind();
        mind.asks()
            .first()
            .filter(|_| self.me.is_some_and(|me| !me.is_referee() && !self.common.in_room(me)))
            .map(|ask| ask.forfeit())
    }

    fn nature(&self, action: &Action) -> Nature {
        self.mind().nature(action)
    }

    fn by_lot(&self, rng: &mut PlayerRng) -> Option<Action> {
        self.mind().pick_by_lot(rng)
    }

    fn awaited(&self) -> (Roles, u64) {
        self.mind().awaited()
    }

    fn turn(&self) -> Option<(u64, u64)> {
        // The picks come before the practice turn, and both are turn 0.
        let clock = &self.common.clock;
        Some((u64::from(clock.turn) + u64::from(clock.phase != Phase::Picking), 0))
    }

    fn preview(&self, action: &Action) -> Result<Option<Preview>, Refusal> {
        let mind = self.mind();
        let mut reasons = Vec::new();
        let (effects, warnings, Readings { readings, obstacles }) = match action {
            Action::Argue(case) | Action::Answer(Answer { counter: Some(case), .. }) => {
                let case = mind.opening().map_or_else(|| Ok(case.clone()), |opening| mind.fitted(case, opening))?;
                let (plea, warnings) = mind.weigh(&case)?;
                reasons = advice::check_reasons(&mind, &plea);
                (plea.effects, warnings, reading::read(&mind, &plea.text))
            }
            Action::Amend { argument, effects, .. } => {
                (mind.read_effects(effects)?, Vec::new(), reading::read_made(&mind, *argument))
            }
            Action::Outcome { argument, text, .. } if mind.is_referee() => {
                (Vec::new(), Vec::new(), reading::read_outcome(&mind, *argument, text))
            }
            Action::Place { counter, position } => (
                Vec::new(),
                Vec::new(),
                reading::read_drop(&mind, mind.find("counter", counter, Wanted::Character)?, *position),
            ),
            Action::Hear(hearing) if mind.is_referee() => {
                let speaker = if hearing.player.is_referee() { self.mind() } else { mind.author(hearing.player) };
                let text = line("text", &Some(hearing.case.text.clone()), LIMITS.text)?.unwrap_or_default();
                (Vec::new(), Vec::new(), reading::read(&speaker, &text))
            }
            Action::For { player, action } if self.me == Some(*player) => return self.preview(action),
            _ => return Ok(None),
        };
        let effects = effects.iter().map(|effect| mind.effect_words(effect)).collect();
        Ok(Some(Preview { effects, warnings, readings, obstacles, reasons }))
    }
}
