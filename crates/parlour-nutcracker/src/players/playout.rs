//! Whole games between computer players, for studies and searches.

use std::sync::LazyLock;

use parlour_core::{
    PlayerRng, Sink, Stop, Unheard,
    dice::{Dice, Seeded},
    pausing::pause,
};
use rand::SeedableRng;

use super::{Hand, Level, Player};
use crate::v2::{Battle, Ending, Event, Names, Position, Side, rules::Referee};

/// Games that nobody hears tell no story, so any names will do.
pub(super) static NAMES: LazyLock<Names> = LazyLock::new(Names::default);

/// A game with no clock is given up as unfinished after this many turns.
pub const PLAYOUT_TURN_LIMIT: u32 = 1000;

/// How a game between computer players went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        if S::LISTENS { self.play_between(seed, toys, mice, events) } else { self.play_unheard(seed, toys, mice) }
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
        play_until(&mut referee, self.last_turn_played(), toys, mice, &mut PlayerRng::seed_from_u64(!seed))
    }

    /// The game of [`Self::play`], with a [`pause`] before each answer.
    pub(crate) async fn play_pausing(
        &self,
        seed: u64,
        toys: Level,
        mice: Level,
        events: &mut impl Sink<Event>,
    ) -> Result<Summary, Stop> {
        let (mut position, mut dice) = (self.opening.clone(), Seeded::new(seed));
        let mut referee = Referee::new(&mut position, &self.names, &mut dice, events);
        referee.begin(&self.presents)?;
        let (last_turn, mut rng) = (self.last_turn_played(), PlayerRng::seed_from_u64(!seed));
        while Side::of(referee.position.affairs.waiting).is_some() && referee.position.affairs.turn <= last_turn {
            pause().await;
            let mut first = true;
            play_while(&mut referee, toys, mice, &mut rng, |_| std::mem::take(&mut first))?;
        }
        Ok(Summary::of(&referee, last_turn))
    }

    fn last_turn_played(&self) -> u32 {
        if self.house_rules().turn_limit.turns().is_some() { u32::MAX } else { PLAYOUT_TURN_LIMIT }
    }
}

/// Lets two players answer every question until the game or `last_turn` is over.
pub(crate) fn play_until<D: Dice, S: Sink<Event>>(
    referee: &mut Referee<'_, D, S>,
    last_turn: u32,
    toys: impl Player,
    mice: impl Player,
    rng: &mut PlayerRng,
) -> Result<Summary, Stop> {
    play_while(referee, toys, mice, rng, |position| position.affairs.turn <= last_turn)?;
    Ok(Summary::of(referee, last_turn))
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
