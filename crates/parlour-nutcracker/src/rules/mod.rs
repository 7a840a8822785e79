//! The one copy of the rules, in files named after the rulebook's headings.
//!
//! Questions ("may this figure move there?") are methods of [`Position`], so that views and computer players ask
//! the same ones. Deeds are methods of [`Referee`], and check everything before they change anything.

mod arrivals;
mod bouts;
mod cannon;
mod captures;
mod combat;
mod duel;
mod ending;
mod foul;
mod goals;
mod hauling;
mod movement;
mod narration;
mod orders;
mod rallying;
mod routing;
mod sequence;
mod shooting;
mod stage;
#[cfg(test)]
pub(crate) mod tests;
mod things;

use std::fmt;

pub(crate) use cannon::stuns;
pub(crate) use combat::Attack;
pub(crate) use ending::OVERTIME;
pub(crate) use foul::Foul;
pub use goals::Progress;
pub(crate) use hauling::Gang;
use narration::Narration;
pub(crate) use narration::{Story, retell};
use parlour_core::{
    Audience, Roles, Sink, Stop,
    dice::{Dice, Throw},
};
pub(crate) use stage::Presents;

use crate::v2::{Action, Event, FigureId, Names, Part, Position, Rescue, Seal, Side, Square, Step};

/// The most actions in a plan.
const PLAN_LIMIT: usize = 1000;

/// Plays the rules on a position, with dice from `D`, telling `S` what happens.
pub(crate) struct Referee<'a, D, S> {
    pub(crate) position: &'a mut Position,
    pub(crate) seals: Vec<Seal>,
    /// Whether any have been shown, after which there is no going back.
    pub(crate) signs_shown: bool,
    /// How many times a figure has changed square.
    pub(crate) figure_moves: u64,
    names: &'a Names,
    dice: &'a mut D,
    pub(crate) events: &'a mut S,
    narration: Narration,
    /// A rehearsal stops where the go would end, short of any combat.
    rehearsal: bool,
    /// Nobody has had a choice yet, so nobody is there to throw for a fight.
    opening: bool,
}

/// The dice of a rehearsal, which never reaches a throw.
pub(crate) struct NoDice;

impl Dice for NoDice {
    fn throw(&mut self, throw: Throw<'_>, faces: &mut [u8]) -> Result<(), Stop> {
        parlour_core::dice::Scripted::default().throw(throw, faces)
    }

    fn lot(&mut self, _: u32, _: fmt::Arguments<'_>, _: Audience) -> u32 {
        0
    }
}

impl<'a, S: Sink<Event>> Referee<'a, NoDice, S> {
    /// A referee for trying moves out.
    pub(crate) fn rehearsing(
        position: &'a mut Position,
        names: &'a Names,
        dice: &'a mut NoDice,
        events: &'a mut S,
    ) -> Self {
        Self { rehearsal: true, ..Self::new(position, names, dice, events) }
    }

    /// Plays as much of one action as needs no die, and goes on to the next choice within the go.
    pub(crate) fn rehearse(&mut self, roles: Roles, action: &Action) -> Result<(), Foul> {
        self.decide(roles, action)?;
        // A rehearsal stops short of every throw, and only a throw can stop the rules.
        let _ = self.advance();
        self.pause();
        Ok(())
    }
}

impl<'a, D: Dice, S: Sink<Event>> Referee<'a, D, S> {
    pub(crate) fn new(position: &'a mut Position, names: &'a Names, dice: &'a mut D, events: &'a mut S) -> Self {
        let narration = Narration::default();
        Self {
            position,
            seals: Vec::new(),
            signs_shown: false,
            figure_moves: 0,
            names,
            dice,
            events,
            narration,
            rehearsal: false,
            opening: false,
        }
    }

    /// Lends the position and the sink, but neither dice nor secrets, for moves that need none.
    pub(crate) fn lend<T>(&mut self, play: impl FnOnce(&mut Referee<'_, NoDice, S>) -> T) -> T {
        let mut dice = NoDice;
        let mut stand_in = Referee::rehearsing(self.position, self.names, &mut dice, self.events);
        let played = play(&mut stand_in);
        stand_in.pause();
        self.figure_moves += stand_in.figure_moves;
        played
    }

    /// Plays an action for a seat holding `roles`, then every step that needs no choice.
    pub(crate) fn perform(&mut self, roles: Roles, action: &Action) -> Result<(), Stop> {
        check_plan(action).map_err(|foul| self.refuse(foul))?;
        for action in action.parts() {
            self.decide(roles, action).map_err(|foul| self.refuse(foul))?;
            self.throw_for(action)?;
            self.advance()?;
            if self.position.affairs.ending.is_some() {
                break;
            }
        }
        self.pause();
        Ok(())
    }

    fn refuse(&self, foul: Foul) -> Stop {
        foul.refusal(self.names).into()
    }

    /// Checks an action, and does all of it that needs no die.
    pub(crate) fn decide(&mut self, roles: Roles, action: &Action) -> Result<(), Foul> {
        let affairs = &self.position.affairs;
        if affairs.ending.is_some() {
            return Err(Foul::GameOver);
        }
        if let Action::Resign {} = action {
            return self.resign(roles);
        }
        let side = Side::of(roles.intersection(affairs.waiting)).ok_or(Foul::NotAsked)?;
        match *action {
            Action::Move { ref figures, to } => {
                self.check_square(to)?;
                figures.first().ok_or(Foul::NobodyNamed)?;
                figures.iter().try_for_each(|&id| {
                    let part = self.part_of(id)?;
                    // Its own state is a better reason than the step that passed because of it.
                    self.reach(roles, part, part.moves_in()).map_err(|foul| match foul {
                        Foul::TooLate(_) => self.position.check_mover(id).err().unwrap_or(foul),
                        _ => foul,
                    })?;
                    self.walk(id, to)
                })
            }
            Action::Order { order, ref figures } => {
                figures.iter().flatten().try_for_each(|&id| self.part_of(id).map(drop))?;
                self.reach(roles, side.troops(), Step::Troops)?;
                self.give_order(side, order, figures.as_deref())
            }
            Action::Haul { to } => {
                self.check_square(to)?;
                self.reach(roles, side.troops(), Step::Troops)?;
                self.haul(side, to)
            }
            Action::HaulFrom { from, to } => {
                self.check_square(from).and(self.check_square(to))?;
                self.reach(roles, side.troops(), Step::Troops)?;
                self.haul_from(side, from, to)
            }
            Action::Drag { to } => {
                self.check_square(to)?;
                self.reach(roles, Part::Mice, Step::Troops)?;
                self.drag(to)
            }
            Action::Carry { mouse, to } => {
                self.check_square(to)?;
                self.part_of(mouse)?;
                self.reach(roles, Part::Mice, Step::Troops)?;
                self.carry(mouse, to)
            }
            Action::Help { by, figure } => {
                self.part_of(figure)?;
                self.reach(roles, self.part_of(by)?, Step::Rally)?;
                self.help(by, figure)
            }
            Action::Rouse {} => self.reach(roles, Part::King, Step::Rally).and_then(|()| self.rouse()),
            Action::Rally {} => self.reach(roles, Part::King, Step::Rally).and_then(|()| self.position.check_rally()),
            Action::OpenBox {} => self.reach(roles, Part::Prince, Step::Orders).and_then(|()| self.order_box_open()),
            Action::Fire { target, .. } | Action::FireFrom { target, .. } => {
                self.check_square(target)?;
                self.reach(roles, Part::Soldiers, Step::Cannon)?;
                self.position.check_shot(action).map(drop)
            }
            Action::Sign { sign } => self.seal_duel(roles, sign),
            Action::Signs { ref bouts } => self.seal_bouts(roles, bouts),
            Action::Rescue { by } => self.choose_rescue(by),
            Action::Next {} => self.finish(roles, false),
            Action::End {} => self.finish(roles, true),
            Action::Resign {} | Action::Plan { .. } => Err(Foul::BadPlan),
        }
    }

    /// The rest of an action that [`Self::decide`] has allowed.
    fn throw_for(&mut self, action: &Action) -> Result<(), Stop> {
        match *action {
            Action::Rally {} => self.rally(),
            Action::Fire { target, .. } | Action::FireFrom { target, .. } => {
                let (from, facing) = self.position.check_shot(action).map_err(|foul| self.refuse(foul))?;
                self.fire(from, target, facing)
            }
            Action::Rescue { by: Rescue::Shoe } => self.throw_shoe(),
            _ => Ok(()),
        }
    }

    fn part_of(&self, id: FigureId) -> Result<Part, Foul> {
        self.position.figures.get(id.index()).map(|figure| figure.part).ok_or(Foul::NoSuchFigure(id))
    }

    fn check_square(&self, square: Square) -> Result<(), Foul> {
        let known = !square.is_on_floor() || self.position.floor.layout().holds(square);
        known.then_some(()).ok_or(Foul::NoSuchSquare(square))
    }

    fn ask(&mut self, roles: Roles) {
        self.position.affairs.waiting = roles;
    }

    /// `roles` have given their answer.
    fn dismiss(&mut self, roles: Roles) {
        let waiting = &mut self.position.affairs.waiting;
        *waiting = waiting.less(roles);
    }
}

/// Checks the shape of a plan.
pub(crate) fn check_plan(action: &Action) -> Result<(), Foul> {
    let Action::Plan { actions } = action else { return Ok(()) };
    let unfit = |action: &Action| matches!(action, Action::Plan { .. } | Action::Resign {});
    if (1..=PLAN_LIMIT).contains(&actions.len()) && !actions.iter().any(unfit) { Ok(()) } else { Err(Foul::BadPlan) }
}

/// A text for [`Names::say`] that is made into words only if a person or a record needs them.
struct Said<'a>(&'a Names, fmt::Arguments<'a>);

impl fmt::Display for Said<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.fill(&self.1.to_string()))
    }
}
