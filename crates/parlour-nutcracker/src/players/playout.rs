//! Whole games between computer players, for studies and searches.

use std::sync::LazyLock;

use parlour_core::{
    Game, PlayerRng, Sink, Stop, Unheard,
    dice::{Dice, Seeded},
    pausing::{finish, pause},
};
use rand::SeedableRng;

use super::{Hand, Level, Player};
use crate::v2::{
    Battle, Ending, Event, Names, Position, Side, State,
    rules::{Referee, Story, retell},
};

/// Games that nobody hears tell no story, so any names will do.
pub(super) static NAMES: LazyLock<Names> = LazyLock::new(Names::default);

/// A game with no clock is given up as unfinished after this many turns.
pub const PLAYOUT_TURN_LIMIT: u32 = 1000;

/// How a game between computer players went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How it ended, unless it had no clock and was given up.
    pub ending: Option<Ending>,
    /// The turn in which it ended.
    pub turns: u32,
    /// How many times a figure changed square, by choice or by force.
    pub figure_moves: u64,
}

impl Summary {
    fn of<D, S>(referee: &Referee<'_, D, S>, last_turn: u32) -> Self {
        let affairs = &referee.position.affairs;
        Self { ending: affairs.ending, turns: affairs.turn.min(last_turn), figure_moves: referee.figure_moves }
    }
}

impl Battle {
    /// Plays one whole game, which follows from `seed` alone, and tells `events` its story as [`Event::Told`].
    ///
    /// ```
    /// use parlour_core::{Game, Unheard, scenario::{Options, load}};
    /// use parlour_nutcracker::v2::{Battle, Level, Side};
    /// let scenario = load::<Battle>(Battle::SCENARIOS[0].1, &Options::default()).unwrap();
    /// let summary = scenario.game.play(7, Level::Quick, Level::Random, &mut Unheard).unwrap();
    /// assert_eq!(summary.ending.unwrap().winner, Some(Side::Toys));
    /// ```
    ///
    /// # Errors
    /// If the rules refuse what a computer player chose, which would be a bug.
    pub fn play<S: Sink<Event>>(&self, seed: u64, toys: Level, mice: Level, events: &mut S) -> Result<Summary, Stop> {
        if S::LISTENS {
            finish(self.play_pausing(seed, toys, mice, events))
        } else {
            self.play_unheard(seed, toys, mice)
        }
    }

    /// Not generic, so that it is compiled here, where all the rules can be inlined into it.
    fn play_unheard(&self, seed: u64, toys: Level, mice: Level) -> Result<Summary, Stop> {
        self.play_between(seed, toys, mice, &mut Unheard)
    }

    /// [`Self::play`], for any two players.
    pub(crate) fn play_between(
        &self,
        seed: u64,
        toys: impl Player,
        mice: impl Player,
        events: &mut impl Sink<Event>,
    ) -> Result<Summary, Stop> {
        let (mut position, mut dice) = (self.opening.clone(), Seeded::new(seed));
        let mut referee = Referee::new(&mut position, &self.names, &mut dice, events);
        referee.begin(&self.presents)?;
        let (last_turn, mut rng) = (self.last_turn_played(), PlayerRng::seed_from_u64(!seed));
        play_while(&mut referee, toys, mice, &mut rng, |position| position.affairs.turn <= last_turn)?;
        Ok(Summary::of(&referee, last_turn))
    }

    /// The game of [`Self::play`], with a [`pause`] before each answer.
    pub(crate) async fn play_pausing<S: Sink<Event>>(
        &self,
        seed: u64,
        toys: Level,
        mice: Level,
        events: &mut S,
    ) -> Result<Summary, Stop> {
        let (mut dice, rng) = (Seeded::new(seed), PlayerRng::seed_from_u64(!seed));
        let mut game = Playout { battle: self, state: self.opening(), toys, mice, rng, figure_moves: 0 };
        let mut story = Story::new();
        loop {
            let summary =
                if S::LISTENS { game.step_heard(&mut dice, &mut story) } else { game.step(&mut dice, &mut Unheard) };
            retell(&mut story, events);
            match summary? {
                Some(summary) => return Ok(summary),
                None => pause().await,
            }
        }
    }

    fn last_turn_played(&self) -> u32 {
        if self.house_rules().turn_limit.turns().is_some() { u32::MAX } else { PLAYOUT_TURN_LIMIT }
    }
}

/// A game that can be put down between answers.
struct Playout<'a> {
    battle: &'a Battle,
    state: State,
    toys: Level,
    mice: Level,
    rng: PlayerRng,
    figure_moves: u64,
}

impl Playout<'_> {
    /// Begins the game or plays its next answer, and sums it up if that was the last.
    fn step(&mut self, dice: &mut impl Dice, events: &mut impl Sink<Event>) -> Result<Option<Summary>, Stop> {
        let mut referee = Referee::new(&mut self.state.position, &self.battle.names, dice, events);
        (referee.seals, referee.figure_moves) = (std::mem::take(&mut self.state.seals), self.figure_moves);
        if referee.position.affairs.turn == 0 {
            referee.begin(&self.battle.presents)?;
        } else {
            let mut first = true;
            play_while(&mut referee, self.toys, self.mice, &mut self.rng, |_| std::mem::take(&mut first))?;
        }
        let (affairs, last_turn) = (&referee.position.affairs, self.battle.last_turn_played());
        let is_over = Side::of(affairs.waiting).is_none() || affairs.turn > last_turn;
        let summary = is_over.then(|| Summary::of(&referee, last_turn));
        (self.state.seals, self.figure_moves) = (referee.seals, referee.figure_moves);
        Ok(summary)
    }

    fn step_heard(&mut self, mut dice: &mut dyn Dice, story: &mut Story) -> Result<Option<Summary>, Stop> {
        self.step(&mut dice, story)
    }
}

/// Lets two players answer each question that is asked in a position that `goes_on`, until the game is over.
#[inline]
pub(crate) fn play_while<D: Dice, S: Sink<Event>>(
    referee: &mut Referee<'_, D, S>,
    mut toys: impl Player,
    mut mice: impl Player,
    rng: &mut PlayerRng,
    mut goes_on: impl FnMut(&Position) -> bool,
) -> Result<(), Stop> {
    while let Some(side) = Side::of(referee.position.affairs.waiting).filter(|_| goes_on(referee.position)) {
        let closing = referee.lend(|stand_in| {
            let hand = &mut Hand::new(stand_in, side.roles());
            if side == Side::Toys { toys.play(hand, rng) } else { mice.play(hand, rng) }
        });
        if referee.position.affairs.ending.is_none() {
            referee.perform(side.roles(), &closing)?;
        }
    }
    Ok(())
}
