//! Plays a chapter against `gentle` as a child might, through the views, hints and actions that her page has.

use parlour_core::{AddressedEvent, Game, Knowledge, PlayerRng, Stop, dice::Seeded};
use parlour_nutcracker::v2::{Action, Battle, Detail, Event, FigureId, Position, Prize, Progress, Seat, Side, Task};
use rand::SeedableRng;

/// The page's `BY_HAND`: a hint with more moves of troops than this is played by the bugle.
const BY_HAND: usize = 2;

/// What a young child is taken to need, in seconds.
const TAP: u32 = 5;
const THROW: u32 = 4;
const ENEMY_GO: u32 = 3;
const CURTAINS: u32 = 40;

/// A way of playing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Child {
    /// Plays each hint whole.
    Hints,
    /// Follows the pointing hand, which takes a hint one move at a time.
    Hand,
    /// Follows the hand, but first picks up whatever earns a star.
    Collector,
    /// Only ends turns.
    Idle,
}

/// How one game went.
#[derive(Default)]
pub struct Played {
    pub won: bool,
    /// Whether she earned each star, in the file's order.
    pub stars: Vec<bool>,
    pub turns: u32,
    pub taps: u32,
    /// Fights, shots, shoes and rounds of a duel.
    pub throws: u32,
}

impl Played {
    /// How long it would have taken her.
    pub fn seconds(&self) -> u32 {
        CURTAINS + TAP * self.taps + THROW * self.throws + ENEMY_GO * self.turns
    }
}

/// The child's side is the one with stars to earn.
fn stars(position: &Position) -> impl Iterator<Item = (usize, Side)> {
    let goals = position.script().goals.iter().enumerate();
    goals.filter(|(_, goal)| goal.prize == Prize::Star).map(|(number, goal)| (number, goal.side))
}

pub fn play(battle: &Battle, child: Child, seed: u64) -> Result<Played, Stop> {
    let (mut state, mut dice, mut rng) = (battle.opening(), Seeded::new(seed), PlayerRng::seed_from_u64(seed));
    let (mut events, mut played) = (Vec::<AddressedEvent<Event>>::new(), Played::default());
    let own = stars(state.position()).next().map_or(Side::Toys, |(_, side)| side);
    battle.begin(&mut state, &mut dice, &mut events)?;
    while let Some(side) = Side::of(state.position().affairs().waiting) {
        let seat = battle.knowledge(&state, side.roles());
        let mut advice = |level| seat.advise(level, &mut rng).map(|advice| advice.action);
        let action = match child {
            _ if side != own => advice(Some("gentle")),
            Child::Hints => advice(None),
            Child::Hand => advice(None).and_then(|hint| next_step(&seat, hint)),
            Child::Collector => detour(&seat, own).or_else(|| next_step(&seat, advice(None)?)),
            Child::Idle => seat.forfeit(),
        };
        let action = action.unwrap_or(Action::End {});
        played.taps += if side == own { taps(&seat, &action) } else { 0 };
        battle.act(&mut state, side.roles(), &action, &mut dice, &mut events)?;
    }
    let is_throw = |told: &&AddressedEvent<Event>| {
        use Detail::{DuelRound, Fight, Shoe, Shot};
        matches!(told.event, Event::Told(Fight { .. } | Shot(_) | Shoe { .. } | DuelRound { .. }))
    };
    let position = state.position();
    let won = position.affairs().ending.is_some_and(|ending| ending.winner == Some(own));
    let stars = stars(position).map(|(goal, _)| won && position.progress(goal) == Progress::Met).collect();
    let throws = events.iter().filter(is_throw).count() as u32;
    Ok(Played { won, stars, turns: position.affairs().turn, throws, ..played })
}

/// The part of a hint that the hand points at.
fn next_step(seat: &Seat, hint: Action) -> Option<Action> {
    let position = seat.position();
    let mut steps: Vec<Action> = Vec::new();
    for action in hint.parts().iter().filter(|action| !matches!(action, Action::Next {} | Action::End {})) {
        let Action::Move { figures, to } = action else {
            steps.push(action.clone());
            continue;
        };
        for &id in figures {
            let is_like =
                |other: FigureId| (position[other].at, position[other].part) == (position[id].at, position[id].part);
            let stack = steps.iter_mut().find_map(|step| match step {
                Action::Move { figures, to: bound } if bound == to && is_like(figures[0]) => Some(figures),
                _ => None,
            });
            match stack {
                Some(figures) => figures.push(id),
                None => steps.push(Action::Move { figures: vec![id], to: *to }),
            }
        }
    }
    if steps.len() > BY_HAND { Some(hint) } else { steps.into_iter().next() }
}

/// The move that brings somebody nearest to a thing that earns a star. Principals go if there are any.
fn detour(seat: &Seat, side: Side) -> Option<Action> {
    let position = seat.position();
    let goals = position.open_goals(side).map(|goal| &position.script().goals[goal]);
    let things = goals.filter(|goal| (goal.task, goal.prize) == (Task::Fetch, Prize::Star));
    let (wanted, _) = things.filter_map(|goal| position.whereabouts(goal.thing?)).next()?;
    let stacks = seat.view().offers?.stacks;
    let has_principals = [FigureId::CLARA, side.leader_id()].iter().any(|&id| position.is_here(id));
    let stack = stacks.iter().filter(|stack| stack.part.is_troops() != has_principals);
    let stack = stack.min_by_key(|stack| stack.from.distance(wanted))?;
    let (to, _) = stack.to.iter().min_by_key(|(to, _)| to.distance(wanted))?;
    Some(Action::Move { figures: vec![stack.figures[0]], to: *to })
}

/// A move takes two taps, and a third to agree to a fight or a shot. Anything else is a button.
fn taps(seat: &Seat, action: &Action) -> u32 {
    match action {
        Action::Move { figures, .. } => {
            let fights = seat.forecast(action).map(|preview| preview.fights).unwrap_or_default();
            2 + u32::from(
                fights.iter().any(|fight| fight.figure == figures[0] || fight.attackers.contains(&figures[0])),
            )
        }
        Action::Haul { .. } | Action::HaulFrom { .. } | Action::Drag { .. } | Action::Carry { .. } => 2,
        _ if action.is_shot() => 3,
        _ => 1,
    }
}
