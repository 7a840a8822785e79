//! Changes a figure and tells of it, gathering what happens together into one detail.

use parlour_core::{AddressedEvent, Audience, Sink, dice::Dice};

use super::Referee;
use crate::v2::{
    Arrow, CannonMove, Cause, Condition, Deed, Detail, Event, Figure, FigureId, Gait, News, Order, Part, Side, Square,
};

/// What the rules tell to, whoever listens, with a `&mut dyn Dice` to throw. They and the computer players are
/// compiled once for each type of sink and dice, which takes long, so every other listener is [told again](retell).
pub(crate) type Story = Vec<AddressedEvent<Event>>;

/// Empties `story` into `events`.
pub(crate) fn retell(story: &mut Story, events: &mut impl Sink<Event>) {
    story.drain(..).for_each(|told| events.emit(told.audience, told.event));
}

/// What has happened and not yet been told. It stays empty if nobody listens.
#[derive(Default)]
pub(super) struct Narration {
    /// The manner of the moves, and whose they are if they are walking.
    group: Option<(Gait, Option<Part>)>,
    arrows: Vec<Arrow>,
    pub(super) cannon: Option<CannonMove>,
    changes: Vec<(Condition, Cause, Vec<FigureId>)>,
}

impl<D: Dice, S: Sink<Event>> Referee<'_, D, S> {
    /// Tells one detail, after whatever came before it.
    #[inline]
    pub(super) fn tell(&mut self, detail: impl FnOnce() -> Detail) {
        if S::LISTENS {
            self.pause();
            self.events.emit(Audience::All, Event::Told(detail()));
        }
    }

    pub(super) fn announce(&mut self, news: impl FnOnce() -> News) {
        self.tell(|| Detail::News { news: news() });
    }

    /// Tells what has been gathered: the moves, then the changes of condition.
    #[inline]
    pub(crate) fn pause(&mut self) {
        if !S::LISTENS {
            return;
        }
        let Narration { group, arrows, cannon, changes } = std::mem::take(&mut self.narration);
        if let Some((how, _)) = group {
            self.events.emit(Audience::All, Event::Told(Detail::Moved { how, arrows, cannon }));
        }
        for (condition, cause, figures) in changes {
            self.events.emit(Audience::All, Event::Told(Detail::Became { figures, condition, cause }));
        }
    }

    /// Puts a figure in another square, by choice or by force, and gives it to be marked.
    #[inline(always)]
    pub(super) fn shift(&mut self, id: FigureId, to: Square, how: Gait) -> &mut Figure {
        let figure = self.position[id];
        if S::LISTENS {
            let group = Some((how, (how == Gait::Walk).then_some(figure.part)));
            if self.narration.group != group {
                self.pause();
            }
            self.narration.group = group;
            self.narration.arrows.push(Arrow { figure: id, from: figure.at, to });
        }
        self.figure_moves += 1;
        if !figure.entered & (figure.at == Square::KITCHEN) {
            self.position.mark(id).entered = true;
            self.position.affairs.intruders += 1;
        }
        self.position.place(id, to)
    }

    /// Changes a figure's condition. One that goes down or runs forgets its order.
    pub(super) fn make(&mut self, id: FigureId, condition: Condition, cause: Cause) {
        self.position.set_condition(id, condition);
        let figure = self.position.mark(id);
        figure.feast = 0;
        figure.just_down = matches!(condition, Condition::Fallen | Condition::Stunned);
        if !condition.is_standing() {
            self.position.set_order(id, Order::Hold);
        }
        if !self.position.is_plain() {
            self.credit_change(id, condition, cause);
        }
        if S::LISTENS {
            let changes = &mut self.narration.changes;
            match changes.iter_mut().find(|change| (change.0, change.1) == (condition, cause)) {
                Some((.., figures)) => figures.push(id),
                None => changes.push((condition, cause, vec![id])),
            }
        }
    }

    /// Counts the deeds that a change of condition stands for (N42).
    fn credit_change(&mut self, id: FigureId, condition: Condition, cause: Cause) {
        let position = &mut *self.position;
        if matches!(condition, Condition::Fallen | Condition::Stunned | Condition::Fleeing) && cause != Cause::Rout {
            position.note_beaten(id);
            position.credit(position[id].part.side().other(), Deed::Beat);
        }
        match (cause, condition) {
            (Cause::Cheese, Condition::Stunned) => position.credit(Side::Toys, Deed::Stun),
            (Cause::Clara | Cause::Prince, _) => position.credit(Side::Toys, Deed::HelpUp),
            (Cause::Shoe, _) => position.credit(Side::Toys, Deed::SavePrince),
            (Cause::Roused | Cause::Rallied, _) => position.credit(Side::Mice, Deed::Rouse),
            _ => {}
        }
    }
}
