//! What a computer player plays with, and how its play becomes an action for a table.

use parlour_core::{AddressedEvent, Advice, PlayerRng, Roles, Sink};

use super::Player;
use crate::v2::{
    Action, Detail, Event, FigureId, Gait, Names, Part, Position, Side, Square, Step,
    rules::{NoDice, Referee},
};

/// Makes moves by the real rules, for the parts that are asked. Each method says whether the move was allowed.
pub(crate) struct Hand<'h, 'r, S> {
    referee: &'h mut Referee<'r, NoDice, S>,
    asked: Roles,
    why: Option<&'static str>,
}

impl<'h, 'r, S: Sink<Event>> Hand<'h, 'r, S> {
    pub(crate) fn new(referee: &'h mut Referee<'r, NoDice, S>, roles: Roles) -> Self {
        Self { asked: roles.intersection(referee.position.affairs.waiting), referee, why: None }
    }

    /// The position, with the moves made so far.
    #[inline]
    pub(crate) fn position(&self) -> &Position {
        self.referee.position
    }

    /// Whether this hand is asked to play `part`.
    #[inline]
    pub(crate) fn holds(&self, part: Part) -> bool {
        self.asked.contains(part.role())
    }

    /// Whose troops this hand moves, in the step for troops.
    #[inline]
    pub(crate) fn marching_side(&self) -> Side {
        if self.holds(Part::Soldiers) { Side::Toys } else { Side::Mice }
    }

    /// Gives a reason, as a sentence for [`Names::say`]. The first one given is the hint's.
    #[inline]
    pub(crate) fn because(&mut self, why: &'static str) {
        self.why.get_or_insert(why);
    }

    #[inline]
    fn may_move(&self, part: Part) -> bool {
        let affairs = &self.position().affairs;
        self.holds(part) && affairs.step == part.moves_in() && affairs.ending.is_none()
    }

    #[inline(always)]
    pub(crate) fn walk(&mut self, id: FigureId, to: Square) -> bool {
        self.may_move(self.position()[id].part) && self.referee.walk(id, to).is_ok()
    }

    /// Takes each of one part's steps that is allowed.
    #[inline(always)]
    pub(crate) fn walk_all(&mut self, part: Part, steps: &[(FigureId, Square)]) {
        if self.may_move(part) {
            for &(id, to) in steps {
                if self.position()[id].part == part {
                    let _ = self.referee.walk(id, to);
                }
            }
        }
    }

    /// Hauls the cannon at `from`.
    pub(crate) fn haul(&mut self, from: Square, to: Square) -> bool {
        let side = self.marching_side();
        self.may_move(side.troops()) && self.referee.haul_from(side, from, to).is_ok()
    }

    pub(crate) fn drag(&mut self, to: Square) -> bool {
        self.may_move(Part::Mice) && self.referee.drag(to).is_ok()
    }

    pub(crate) fn carry(&mut self, mouse: FigureId, to: Square) -> bool {
        self.may_move(Part::Mice) && self.referee.carry(mouse, to).is_ok()
    }

    /// Drags Clara toward the door, clearing the way first.
    pub(crate) fn lead_clara_off(&mut self) -> bool {
        self.may_move(Part::Mice) && self.referee.lead_clara_off(|_| true)
    }
}

/// The actions that make the chosen moves among `events`, in a battle with so many `cannon`.
fn chosen_moves(events: &[AddressedEvent<Event>], cannon: usize, actions: &mut Vec<Action>) {
    for happening in events {
        let Event::Told(Detail::Moved { how, arrows, .. }) = &happening.event else { continue };
        match (how, arrows.first()) {
            (Gait::Walk, _) => actions.extend(arrows.chunk_by(|a, b| a.to == b.to).map(|group| Action::Move {
                figures: group.iter().map(|arrow| arrow.figure).collect(),
                to: group[0].to,
            })),
            (Gait::Haul, Some(arrow)) if cannon > 1 => {
                actions.push(Action::HaulFrom { from: arrow.from, to: arrow.to })
            }
            (Gait::Haul, Some(arrow)) => actions.push(Action::Haul { to: arrow.to }),
            (Gait::Drag, Some(arrow)) => actions.push(Action::Drag { to: arrow.to }),
            (Gait::Carry, Some(arrow)) => actions.push(Action::Carry { mouse: arrow.figure, to: arrow.to }),
            _ => {}
        }
    }
}

/// What `player` would do for `roles`, as one action: the `whole_go` up to its first die, or else, as a hint, the next
/// step in which it does anything. A hint that moves figures leaves the go open, so that it can be undone.
pub(crate) fn advise(
    mut player: impl Player,
    mut position: Position,
    names: &Names,
    roles: Roles,
    whole_go: bool,
    rng: &mut PlayerRng,
) -> Option<Advice<Action>> {
    let (mut dice, mut events) = (NoDice, Vec::new());
    let mut referee = Referee::rehearsing(&mut position, names, &mut dice, &mut events);
    let (mut actions, mut why) = (Vec::new(), None);
    while referee.position.affairs.waiting.meets(roles) {
        referee.events.clear();
        let mut hand = Hand::new(&mut referee, roles);
        let closing = player.play(&mut hand, rng);
        let reason = hand.why;
        referee.pause();
        let earlier = actions.len();
        chosen_moves(referee.events, referee.position.cannons().count(), &mut actions);
        let (moved, passes) = (actions.len() > earlier, closing == Action::Next {});
        why = if moved || !passes { why.or(reason) } else { why };
        if referee.position.affairs.ending.is_some() || (moved && !whole_go) {
            break;
        }
        let needs_chance =
            referee.position.affairs.step == Step::Combat || closing.is_shot() || closing == Action::Rally {};
        let goes_on = !needs_chance && (passes || whole_go) && referee.rehearse(roles, &closing).is_ok();
        actions.push(closing);
        if !goes_on {
            break;
        }
    }
    let why = names.say(why.unwrap_or("Everyone is well placed as they are."));
    (!actions.is_empty()).then(|| Advice { action: Action::of(actions), why })
}
